"""A publication as an asset downstream of its sources. However it is launched, it goes through its own gates."""

from collections.abc import Iterator, Sequence

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates.publication import GATE
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications
from ingest_pipelines.orchestration.defs import checks, metadata
from ingest_pipelines.orchestration.defs.sources import Result
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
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
        check_specs=checks.specs(spec.key, [GATE]),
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
    if not dagster.selected_asset_keys:  # the check alone must not publish, so it repeats the last attempt's verdict
        with context.open_store() as store:
            yield from (
                checks.result(project, judgement.verdict, publication.secrets)
                for judgement in store.verdicts.latest(name)
            )
        return
    project.notes.attempts[name] = attempt = publications.publish(context, name)
    if attempt.published and attempt.version:
        dagster.log.info(publications.describe(attempt))
        with context.open_store() as store:
            facts = metadata.of_publication(store, publication)
        yield dg.MaterializeResult(asset_key=asset_key(project, name), metadata=facts)
    if dagster.selected_asset_check_keys:
        yield checks.result(project, attempt.verdict, publication.secrets)
    if not attempt.published:
        raise failure(publications.describe(attempt))


def _default_description(publication: Publication) -> str:
    sources = ", ".join(publication.settings.sources)
    return f"Built from {sources} and published once they pass their checks, as `{publication.file}` says."
