"""A publication as an asset downstream of its sources. However it is launched, it goes through its own gates."""

from collections.abc import Iterator, Sequence

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications
from ingest_pipelines.orchestration.defs import checks, metadata, present
from ingest_pipelines.orchestration.defs.sources import Result
from ingest_pipelines.orchestration.defs.specs import (
    asset_spec,
    described,
    ports,
)
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.publication import Publication


def publication_asset(
    project: LiveProject, name: str, publication: Publication | UsageError, inputs: Sequence[str]
) -> dg.AssetsDefinition:
    if isinstance(publication, Publication):
        text = publication.settings.description or publication.settings.title
        description, kinds = publication.secrets.hide(text) or _default_description(publication), set()
    else:
        description, kinds = metadata.broken(publication), {"broken"}
    spec = described(asset_spec(project, name), description, kinds)

    @dg.multi_asset(
        name=f"{name}__build",
        **ports(project, spec, inputs),
        check_specs=checks.specs(spec.key, [checks.PUBLICATION]),
        can_subset=True,
    )
    def asset(context: dg.AssetExecutionContext):  # type: ignore[no-untyped-def]  # Dagster reads a return type as outputs
        with step(project, context.op_execution_context, name) as ours:
            yield from _execute(project, context, ours, ours.catalog.publication(name))

    return asset


def _execute(
    project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, publication: Publication
) -> Iterator[Result]:
    name = publication.name
    # The check alone must not publish, so it shows the present state.
    attempt = publications.publish(context, name) if dagster.selected_asset_keys else None
    with context.open_store() as store:
        shown = present.of_node(project, store, name)
    if attempt:
        project.notes.attempts[name] = attempt
    if attempt and attempt.published:
        dagster.log.info(publications.describe(attempt))
        yield dg.MaterializeResult(asset_key=shown.key, metadata=shown.metadata)
    yield from checks.selected(dagster, shown.checks)
    if attempt and not attempt.published:
        raise failure(publications.describe(attempt))


def _default_description(publication: Publication) -> str:
    sources = ", ".join(publication.settings.sources)
    return f"Built from {sources} and published once they pass their checks, as `{publication.file}` says."
