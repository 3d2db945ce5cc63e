"""What every step does around its work: prove that it is alive, and fail with one sentence that holds no secret."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import dagster as dg

from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.scheduler import liveness
from ingest_pipelines.orchestration.defs.specs import definition_of
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import LIVENESS, NO_LIVENESS


@contextmanager
def step(project: LiveProject, dagster: dg.OpExecutionContext, subject: str) -> Iterator[Context]:
    context, lock = None, uuid.uuid4().hex
    try:
        context = project.context()
        with liveness.held(context, lock):
            dagster.instance.add_run_tags(dagster.run_id, {LIVENESS: lock})
            try:
                with unmasked_interrupts():
                    yield context
            finally:
                dagster.instance.add_run_tags(dagster.run_id, {LIVENESS: NO_LIVENESS})
    except dg.DagsterExecutionInterruptedError:
        project.notes.interrupted = True
        raise
    except dg.Failure:
        raise
    except IngestError as error:
        project.notes.errors[subject] = error
        raise failure(str(error)) from None
    except Exception as error:  # noqa: BLE001 - the step fails with it, once its secrets are removed
        message = _hidden(
            context, subject, f"{type(error).__name__}: {error}. This was not foreseen: please report it."
        )
        project.notes.errors[subject] = IngestError(message)
        raise failure(message) from None


@contextmanager
def unmasked_interrupts() -> Iterator[None]:
    """Raise the interrupt that caused an error.

    An interrupted query breaks the connection, so the clean-up fails too.
    """
    try:
        yield
    except Exception as error:
        cause = error.__context__
        while cause and not isinstance(cause, dg.DagsterExecutionInterruptedError):
            cause = cause.__context__
        if cause:
            raise dg.DagsterExecutionInterruptedError from None
        raise


def failure(message: str) -> dg.Failure:
    """Return a failure that Dagster does not retry, because retries follow the store's back-off."""
    return dg.Failure(message, allow_retries=False)


def _hidden(context: Context | None, subject: str, text: str) -> str:
    if context is None:
        return text
    with suppress(UsageError):  # A definition that cannot be read has given its secrets to nothing.
        catalog = context.catalog
        for name in catalog.members(subject) if subject in catalog.loadable_names else [subject]:
            if not isinstance(definition := definition_of(catalog, name), UsageError):
                text = definition.secrets.hide(text)
    return text
