"""A destination's tables as assets downstream of their sources. However it is launched, a delivery verifies them."""

from collections.abc import Iterator

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.results import deliveries, reconciliations
from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.orchestration.defs.jobs import job_name
from ingest_pipelines.orchestration.defs.specs import asset_key, asset_spec, described, read
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import WORK, work
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.sync.normalize.schema import child_fields

_TIMES = ("data_as_of", "expires_at", "reconciled_at")


def destination_assets(project: LiveProject, name: str, destination: Destination | UsageError) -> dg.AssetsDefinition:
    """Return an asset for each table. All of them are delivered together, whichever are selected."""
    if isinstance(destination, Destination):
        catalog, text = project.context().catalog, destination.secrets.hide(destination.settings.description)
        specs = [
            described(
                asset_spec(project, name, table).merge_attributes(deps=[asset_key(project, source)]),
                text or f"The verified revision of {table}, delivered as `{destination.file}` says.",
                {destination.kind},
            )
            for source in destination.sources
            for table in _tables(catalog, source)
        ]
    else:
        specs = [described(asset_spec(project, name), metadata.broken(destination), {"broken"})]
    specs = [spec.replace_attributes(skippable=True) for spec in specs]

    @dg.multi_asset(name=f"{name}__write", specs=specs, can_subset=True)
    def assets(context: dg.AssetExecutionContext) -> Iterator[dg.MaterializeResult[None]]:
        with step(project, context.op_execution_context, name) as ours:
            project.notes.deliveries[name] = done = deliveries.deliver(ours, name)
            context.log.info(deliveries.describe(done))
            for table, source in done.tables.items():
                key = asset_key(project, name, table)
                if key in context.selected_asset_keys and source not in done.held:
                    facts = deliveries.table_facts(done, table)
                    facts |= {time: dg.MetadataValue.timestamp(facts[time]) for time in _TIMES if facts[time]}
                    yield dg.MaterializeResult(asset_key=key, metadata=facts)
            if done.held:
                raise failure("\n".join(deliveries.holds(done)))

    return assets


def reconciliation_job(project: LiveProject, name: str) -> dg.JobDefinition:
    """Return the job that reconciles a destination. It observes the assets, since it brings them no newer data."""

    @dg.op(name=f"{name}__reconcile")
    def reconcile(context: dg.OpExecutionContext) -> None:
        with step(project, context, name) as ours:
            project.notes.reconciliations[name] = done = reconciliations.reconcile(ours, name)
            (context.log.warning if done.rows_repaired else context.log.info)(reconciliations.describe(done))
            for table, result in done.tables.items():
                if not result.skipped:
                    facts = {f"rows_{kind}": count for kind, count in vars(result.damage).items()}
                    facts["rows_repaired"] = result.damage.rows
                    facts["reconciled_at"] = dg.MetadataValue.timestamp(done.began_at)
                    context.log_event(dg.AssetObservation(asset_key(project, name, table), metadata=facts))

    @dg.job(
        name=job_name(name, "reconcile"),
        description=f"Compare the tables of {name} with the revisions that they hold, and repair what differs. "
        "The sensor ingest_destinations starts it when it is due.",
        tags={WORK: work(name, "reconcile")},
        executor_def=dg.in_process_executor,
    )
    def job() -> None:
        reconcile()

    return job


def _tables(catalog: Catalog, name: str) -> list[str]:
    """Return the names of a source's table and of its child tables."""
    source = read(catalog.source, name)
    return [name, *(f"{name}__{child}" for child in (child_fields(source) if isinstance(source, Source) else ()))]
