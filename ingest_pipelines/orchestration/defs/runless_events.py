"""Report to Dagster what has happened in the store outside a run: the days that were read, and each asset's state."""

import time
from collections.abc import Collection, Mapping
from datetime import date

import dagster as dg

from ingest_pipelines.orchestration._compat import report_materialization_at
from ingest_pipelines.orchestration.defs import checks, metadata, present
from ingest_pipelines.orchestration.defs.present import Present
from ingest_pipelines.orchestration.defs.specs import asset_key, asset_kinds, read
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import work
from ingest_pipelines.spec.loader.catalog import NAME
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import table_sizes
from ingest_pipelines.sync.state.health import PAUSE_MESSAGE

_DAYS_A_TICK, _SECONDS_FOR_DAYS = 250, 3.0
_NOT_COMPARED = {"cursor_lag_seconds", *metadata.OF_ONE_DELIVERY}
"""The labels that change with the clock, or that only a run can know."""
_RESTATED = "The state of the asset has changed outside a run."
_AN_INSTANT = 0.002
"""An open page reads the metadata again only if the latest materialization has another time, in milliseconds."""


def report_days(store: Store, project: LiveProject, instance: dg.DagsterInstance, active: Collection[str]) -> int:
    """Report a batch of the days that Dagster does not know as read, and return how many. Active runs report theirs."""
    catalog, unreported = project.context().catalog, store.partitions.sources_with_unreported()
    names = [name for name in unreported if work(catalog.loaded_as(name), "incremental") not in active]
    reported, give_up = 0, time.monotonic() + _SECONDS_FOR_DAYS
    for name in names:
        if not isinstance(read(catalog.source, name), Source) or time.monotonic() > give_up:
            continue
        days = store.partitions.unreported(name, max(10, _DAYS_A_TICK // len(names)))
        now = present.of_node(project, store, name)
        for day in reversed(days):
            # The asset's page shows the last event's metadata, so only that event carries the tables.
            facts = now.metadata if day == days[0] else metadata.in_brief(now.metadata)
            instance.report_runless_asset_event(dg.AssetMaterialization(now.key, partition=str(day), metadata=facts))
        show(instance, now)
        store.partitions.mark_reported(name, days)
        reported += len(days)
    return reported


def align_days(
    store: Store, project: LiveProject, instance: dg.DagsterInstance, name: str, *, erased: bool = False
) -> None:
    """Mark days as unreported if this Dagster instance is new, or if the source's history was erased."""
    if erased:
        instance.wipe_assets([asset_key(project, name)])
    known = instance.get_materialized_partitions(asset_key(project, name))
    store.partitions.mark_unreported(name, [day for day in store.partitions.read(name) if str(day) not in known])


def failed_days(instance: dg.DagsterInstance, key: dg.AssetKey) -> set[date]:
    """Return the partitions that Dagster shows as failed."""
    attempts = instance.event_log_storage.get_latest_asset_partition_materialization_attempts_without_materializations(
        key
    )
    run_ids = list({run_id for run_id, _ in attempts.values()})
    runs = instance.get_runs(dg.RunsFilter(run_ids, statuses=[dg.DagsterRunStatus.FAILURE])) if run_ids else []
    failed = {run.run_id for run in runs}
    return {date.fromisoformat(day) for day, (run_id, _) in attempts.items() if run_id in failed}


def clear_failed_days(store: Store, source: Source, days: Collection[date]) -> None:
    """Have the cursor sensor mark those failed days again that a source has read, now that it is well."""
    name, fresh_as_of = source.name, store.sources.get(source.name).fresh_as_of
    if not (days and fresh_as_of) or store.sweeps.open(name):  # An open backfill has yet to read its failed days.
        return
    store.partitions.mark_unreported(name, sorted(days))
    if not source.time_cursor and source.settings.mode != "snapshot":  # A complete read makes up for any earlier day.
        store.partitions.mark_read(name, sorted(day for day in days if day <= fresh_as_of.date()))


def marks(store: Store, project: LiveProject) -> dict[str, str]:
    """Return for each node and output a text that changes whenever its present state may have. This reads no rows."""
    graph, config = project.context().graph, project.config_fingerprint()
    verdicts: dict[str, list[object]] = {}
    for judgement in store.verdicts.latest():
        verdicts.setdefault(judgement.verdict.subject, []).append(judgement.at)
    facts: list[Mapping[str, object]] = [
        store.verified.explained(),
        store.sources.all(),
        table_sizes(store.database),
        store.dead_letters.counts(),
        dict.fromkeys(store.partitions.sources_with_unreported(), True),
        verdicts,
    ]
    found: dict[str, str] = {}
    for name in filter(NAME.fullmatch, asset_kinds(graph)):
        own = [fact.get(name) for fact in facts]
        if output := graph.outputs.get(name):
            state = store.outputs.get(name)
            own += [state, [row.at(store.now()).state for row in state.freshness], [*map(found.get, output.inputs)]]
        inputs = graph.nodes[name].inputs if name in graph.nodes else ()
        found[name] = fingerprint([config, repr(own), [*map(found.get, inputs)]])
    return found


def show(instance: dg.DagsterInstance, now: Present) -> None:
    """Report whatever differs between an asset's present state and what Dagster's pages show of it."""
    last = _last_materialization(instance, now.key)
    if _show_metadata(instance, now, last):
        last = _last_materialization(instance, now.key)
    for result in now.checks:
        evaluation = checks.evaluation(result)
        if not _is_shown(instance, evaluation, last):
            instance.report_runless_asset_event(evaluation)


def _last_materialization(instance: dg.DagsterInstance, key: dg.AssetKey) -> dg.EventLogRecord | None:
    return next(iter(instance.fetch_materializations(key, limit=1).records), None)


def _show_metadata(instance: dg.DagsterInstance, now: Present, last: dg.EventLogRecord | None) -> bool:
    """Report an asset's metadata if the Overview shows other values, and return whether that took a materialization.

    The page shows the last materialization, or an observation only if there is none. So a new state needs a new
    materialization. It is dated when the data was last written, so that the asset looks no fresher than it is, and so
    that a run which has failed since then is still shown.
    """
    event = dg.AssetMaterialization(now.key, _RESTATED, now.metadata)
    written = min(now.written_at.timestamp(), time.time()) if now.written_at else 0.0
    if last and last.asset_materialization:
        if _compared(last.asset_materialization.metadata) == _compared(event.metadata):
            return False
        report_materialization_at(instance, event, max(last.timestamp + _AN_INSTANT, 0 if now.is_unwell else written))
        return True
    if written:
        report_materialization_at(instance, event, written)
        return True
    observed = [record.asset_observation for record in instance.fetch_observations(now.key, limit=1).records]
    if not any(shown and _compared(shown.metadata) == _compared(event.metadata) for shown in observed):
        instance.report_runless_asset_event(dg.AssetObservation(now.key, metadata=now.metadata))
    return False


def _compared(facts: Mapping[str, object]) -> dict[str, object]:
    return {label: value for label, value in facts.items() if label not in _NOT_COMPARED}


def _is_shown(instance: dg.DagsterInstance, now: dg.AssetCheckEvaluation, last: dg.EventLogRecord | None) -> bool:
    """Return whether the UI shows this result. It hides any that belongs to an earlier materialization."""
    record = instance.get_latest_asset_check_evaluation_record(now.asset_check_key)
    # A check has no evaluation if it was only planned, by a run that did not reach it.
    if not (record and isinstance(shown := record.evaluation, dg.AssetCheckEvaluation)):
        return False
    if last and last.run_id != record.run_id:
        target = shown.target_materialization_data
        if not (target.storage_id == last.storage_id if target else last.timestamp < record.create_timestamp):
            return False
    return _gist(shown) == _gist(now)


def _gist(evaluation: dg.AssetCheckEvaluation) -> object:
    """A passed check's description changes with the clock, but its numbers are plotted, so each new set is reported."""
    return evaluation.passed or (evaluation.severity, evaluation.description), evaluation.metadata


def pause_notice(project: LiveProject, name: str, error: str | None) -> dg.AssetObservation:
    facts = {"state": "paused", "last_error": error or "", "next_step": f"ingest reset {name}"}
    return dg.AssetObservation(asset_key(project, name), description=f"{name} is {PAUSE_MESSAGE}.", metadata=facts)
