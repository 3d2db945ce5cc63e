"""A publication as an asset downstream of its sources. However it is launched, it goes through its own gates."""

from collections.abc import Iterator, Sequence

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates.publication import GATE
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications
from ingest_pipelines.orchestration.defs import checks, metadata
from ingest_pipelines.orchestration.defs.sources import Result, output
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store.state.publications import Version


def publication_asset(
    project: LiveProject, name: str, publication: Publication | UsageError, inputs: Sequence[str]
) -> dg.AssetsDefinition:
    if isinstance(publication, Publication):
        own = publication.settings.description or publication.settings.title
        description, kinds = publication.secrets.hide(own) or f"Declared in `{publication.file}`.", set()
    else:
        description, kinds = metadata.broken(publication), {"broken"}

    @dg.multi_asset(
        name=f"{name}__build",
        ins={f"from_{source}": dg.AssetIn(key=source, dagster_type=dg.Nothing) for source in inputs},
        outs=output(name, description, kinds),
        check_specs=checks.specs(name, [GATE]),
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
            yield from (checks.result(one.verdict, publication.secrets) for one in store.verdicts.latest(name))
        return
    project.notes.attempts[name] = attempt = publications.publish(context, name)
    if attempt.published and attempt.version:
        dagster.log.info(publications.describe(attempt))
        yield dg.MaterializeResult(asset_key=name, metadata=_facts(context, publication, attempt.version))
    if dagster.selected_asset_check_keys:
        yield checks.result(attempt.verdict, publication.secrets)
    if not attempt.published:
        raise failure(publications.describe(attempt))


def _facts(context: Context, publication: Publication, version: Version) -> metadata.Metadata:
    result = publications.show(context, publication.name).result
    return {
        "version": version.number,
        "dagster/row_count": version.row_count,
        "dagster/column_schema": dg.TableSchema([dg.TableColumn(name, "unknown") for name in version.columns]),
        "built_from": ", ".join(f"{pin.source} revision {pin.revision}" for pin in version.pins),
        "current_until": dg.MetadataValue.timestamp(version.expires_at),
        "preview": metadata.rows(result.records()[: metadata.PREVIEW_ROWS], publication.secrets),
    }
