"""A destination's tables as assets downstream of their sources. However it is launched, a delivery verifies them."""

from collections.abc import Iterator

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import deliveries, reconciliations
from ingest_pipelines.orchestration.defs import checks, metadata, present
from ingest_pipelines.orchestration.defs.jobs import job_name
from ingest_pipelines.orchestration.defs.sources import Result
from ingest_pipelines.orchestration.defs.specs import asset_key, asset_spec, described
from ingest_pipelines.orchestration.defs.steps import failure, step
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import WORK, work
from ingest_pipelines.spec.destination import Destination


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
            for table in metadata.delivered_tables(catalog, source)
        ]
    else:
        specs = [described(asset_spec(project, name), metadata.broken(destination), {"broken"})]
    specs = [spec.replace_attributes(skippable=True) for spec in specs]
    check_specs = [check for spec in specs for check in checks.specs(spec.key, [checks.DELIVERY])]

    @dg.multi_asset(name=f"{name}__write", specs=specs, check_specs=check_specs, can_subset=True)
    def assets(context: dg.AssetExecutionContext):  # type: ignore[no-untyped-def]  # Dagster reads a return type as outputs
        with step(project, context.op_execution_context, name) as ours:
            yield from _execute(project, context, ours, name)

    return assets


def _execute(project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, name: str) -> Iterator[Result]:
    # The checks alone must not deliver, so they show the present state.
    done = deliveries.deliver(context, name) if dagster.selected_asset_keys else None
    with context.open_store() as store:
        shown = {table.key: table for table in present.of(project, store, name)}
    if done:
        project.notes.deliveries[name] = done
        dagster.log.info(deliveries.describe(done))
        for table, source in done.tables.items():
            key = asset_key(project, name, table)
            if key in dagster.selected_asset_keys and key in shown and source not in done.held:
                facts = deliveries.table_facts(done, table)
                change = {label: facts[label] for label in metadata.OF_ONE_DELIVERY}
                yield dg.MaterializeResult(asset_key=key, metadata=shown[key].metadata | change)
    yield from checks.selected(dagster, (result for table in shown.values() for result in table.checks))
    if done and done.held:
        raise failure("\n".join(deliveries.holds(done)))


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
