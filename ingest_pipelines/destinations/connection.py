"""Calling a destination's library, which may be missing, and may fail in any way."""

from collections.abc import Iterator
from contextlib import contextmanager

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import BusyError, DeadlineError, DefinitionError, DestinationError, IngestError, StoreError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import inert_line
from ingest_pipelines.spec.destination import Destination, Writer

_LONGEST_CAUSE = 800
_PATH_ERRORS = (FileExistsError, FileNotFoundError, IsADirectoryError, NotADirectoryError)


@contextmanager
def connected(destination: Destination, deadline: Deadline, command: str = "deliver") -> Iterator[Writer]:
    """Connect, and turn any failure in the block into one message that contains no credential."""
    name = destination.name
    destination.require_variables()
    try:
        with destination.target.connect(destination.folder, deadline) as writer:
            yield writer
    except (StoreError, BusyError):
        raise
    except ModuleNotFoundError as error:
        raise DefinitionError(
            f"{destination.file} needs the package {error.name}: pip install 'ingest-pipelines[{destination.kind}]'"
        ) from None
    except Exception as error:  # noqa: BLE001 - it is passed on, once its secrets are removed
        if deadline.passed or isinstance(error, DeadlineError):
            cause = "it did not end before the deadline"
            advice = f"See what slows it, or raise deadline in {destination.file}."
        elif isinstance(error, OSError) and (error.filename or isinstance(error, _PATH_ERRORS)):
            cause = os_problem(error)
            advice = f"Correct the path in {destination.file}, or fix that. Then: ingest {command} {name}"
        else:
            cause = str(error) if isinstance(error, IngestError) else f"{type(error).__name__}: {error}"
            advice = f"Fix that, then: ingest {command} {name}"
        cause = inert_line(destination.secrets.hide(cause))[:_LONGEST_CAUSE].rstrip(".")
        raise DestinationError(f"The destination {name} failed: {cause}. {advice}") from None
