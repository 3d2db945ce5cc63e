"""A source as a daily-partitioned asset. A day is materialized only if the store says that it was read."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import cache

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications
from ingest_pipelines.operations.scheduler import due_sweeps
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.operations.sources.loads import Loaded, Progress
from ingest_pipelines.orchestration.defs import checks, metadata, present
from ingest_pipelines.orchestration.defs.jobs import job_name, today
from ingest_pipelines.orchestration.defs.specs import (
    asset_key,
    asset_spec,
    described,
    ports,
)
from ingest_pipelines.orchestration.defs.steps import failure, step, unmasked_interrupts
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.orchestration.runs import (
    BACKFILL,
    BY_COMMAND,
    CAUSE,
    FAILURE_ELSEWHERE,
    OPEN_SWEEP,
    WORK,
    was_cancelled,
    work,
)
from ingest_pipelines.spec.source import Source
from ingest_pipelines.sync.state.plan import Task

DAYS_REPORTED_BY_A_RUN = 60
"""The most days that a run reports, at about 10 ms each. The cursor sensor reports the older ones."""

_LAUNCH = "To load it with `dg launch --assets`, add `--partition $(date -u +%F)`."

Result = dg.MaterializeResult[None] | dg.AssetCheckResult


def first_partition(source: Source | UsageError, first_read: date) -> date:
    """Return the first day of a source's partitions: `cursor.start` if it is set, or else `first_read`."""
    start = source.time_cursor.start_value() if isinstance(source, Source) and source.time_cursor else None
    latest = min(first_read, date.fromisoformat(today()))  # the store's clock may be ahead of Dagster's
    return min(start.date(), latest) if isinstance(start, datetime) else latest


def source_asset(
    project: LiveProject, name: str, source: Source | UsageError, first_day: date, parent: str | None = None
) -> dg.AssetsDefinition:
    """Return the asset of a source or an enrichment. An enrichment has a `parent`, whose partitions it shares."""
    if isinstance(source, Source):
        description, kinds = _description(source), set(source.settings.declared())
    else:
        description, kinds = metadata.broken(source), {"broken"}

    spec = described(asset_spec(project, name), description, kinds)

    # The checks share the asset's step, so that they also show why a load failed.
    @dg.multi_asset(
        name=f"{name}__load",
        **ports(project, spec, [parent] if parent else []),
        partitions_def=_days_from(first_day),
        check_specs=checks.specs(spec.key, checks.gates_of(project.context().graph, name)),
        can_subset=True,
        backfill_policy=dg.BackfillPolicy.single_run(),
    )
    def asset(context: dg.AssetExecutionContext):  # type: ignore[no-untyped-def]  # Dagster reads a return type as outputs
        with step(project, context.op_execution_context, name) as ours:
            yield from _execute(project, context, ours, ours.catalog.source(name))

    return asset


@cache
def _days_from(first: date) -> dg.DailyPartitionsDefinition:
    return dg.DailyPartitionsDefinition(start_date=first.isoformat(), end_offset=1)


def _description(source: Source) -> str:
    text = source.secrets.hide(source.settings.description) or f"The records that `{source.file}` reads."
    if source.settings.mode == "snapshot":
        return f"{text}\n\nIt keeps snapshots, so a past day cannot be backfilled.\n\n{_LAUNCH}"
    cost = "Today's partition loads what is new. Any other day, and Materialize all, reads the upstream again."
    return "\n\n".join((text, loads.backfill_caveat(source) or cost, _LAUNCH))


def _execute(
    project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, source: Source
) -> Iterator[Result]:
    name, loaded, task, shared = source.name, None, None, project.tables.of(dagster.run.run_id)
    if dagster.run.tags.get(CAUSE) == FAILURE_ELSEWHERE:
        yield from _repeat_failure(project, dagster, context, source)
        return
    if dagster.selected_asset_keys:
        with context.open_store() as store:
            began, open_sweeps = store.now(), store.sweeps.open(name)
        task = Task() if source.parent else _task(dagster, source.database or name, began.date())
        if source.database and not task.days:
            began = shared.began = shared.began or began
            loaded = _load_with_its_file(project, dagster.op_execution_context, context, source, task)
        else:
            loaded = load(dagster.op_execution_context, context, source, task, project.progress)
        if loaded is None:
            return
        (project.notes.comparisons if task.kind == "reconcile" else project.notes.loads)[name] = loaded
        began = open_sweeps[task.name].started_at if task.name in open_sweeps else began
    was_cut = loaded and loaded.outcome == "degraded" and not loaded.finished
    was_cut = was_cut and not (source.log and loaded and loaded.revision)  # a log is sealed while it is compared
    if dagster.selected_asset_check_keys and not was_cut:  # a cut cycle has sealed nothing new to judge
        _verify(project, dagster, context, source)
    with context.open_store() as store:
        shown = present.of_node(project, store, name)
    # A failed check fails the run, which would be misleading for a backfill or a cut cycle.
    enforced = not (was_cut or (task and task.days))
    if loaded and loaded.runs:
        yield from _report_days(dagster, context, loaded, began, shown, is_failing=enforced and shown.is_unwell)
    yield from checks.selected(dagster, shown.checks, enforced=enforced)
    if loaded and task and (loaded.outcome == "failed" or (task.days and not loaded.finished)):
        raise failure(why_unfinished(loaded))


def _verify(project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, source: Source) -> None:
    """Verify a source. The tables of a change log are verified together, by the first of their steps."""
    name, shared = source.name, project.tables.of(dagster.run.run_id)
    if not (source.log and name in shared.verdicts):
        for judged in publications.verify(context, source):
            shared.verdicts[judged.source.name] = judged.verdicts
            project.notes.holds[judged.source.name] = judge_inputs(judged.source.name, [judged])
    project.notes.verdicts[name] = shared.verdicts[name]


def _repeat_failure(
    project: LiveProject, dagster: dg.AssetExecutionContext, context: Context, source: Source
) -> Iterator[Result]:
    """Verify a source without loading it, and fail if it is still unwell."""
    _verify(project, dagster, context, source)
    with context.open_store() as store:
        shown = present.of_node(project, store, source.name)
    yield from checks.selected(dagster, shown.checks)
    if shown.is_unwell:
        raise failure(f"{shown.metadata['reason']} This run only shows that in the catalog, and has loaded nothing.")


def _task(dagster: dg.AssetExecutionContext, name: str, current: date) -> Task:
    """Return the task of a run.

    A job states its task. For a run from the asset graph, today's partition means an incremental load, and other days
    mean a backfill.
    """
    if dagster.job_name == job_name(name, "reconcile"):
        return Task("reconcile", is_scheduled=CAUSE in dagster.run.tags)
    days, tags = _requested_days(dagster), dagster.run.tags
    # A run that we launched has yesterday's partition if it waited in the queue past midnight.
    is_ours = CAUSE in tags
    if is_ours or not days or (days == [current] and BACKFILL not in tags):
        return Task()
    return Task("backfill", (days[0], days[-1]))


def _requested_days(dagster: dg.AssetExecutionContext) -> list[date]:
    if not (dagster.has_partition_key or dagster.has_partition_key_range):
        return []
    return [date.fromisoformat(key) for key in dagster.partition_keys]


def load(
    dagster: dg.OpExecutionContext, context: Context, source: Source, task: Task, progress: Progress | None = None
) -> Loaded | None:
    """Load a source. Return None if the run was only meant to continue a sweep that has ended meanwhile."""
    name, cause = source.name, dagster.run.tags.get(CAUSE)
    if cause == OPEN_SWEEP:
        with context.open_store() as store:
            if task.name not in store.sweeps.open(name):
                dagster.log.info(f"The {task.name} sweep of {name} has ended meanwhile.")
                return None
    if task.days:
        loaded = _backfill(dagster, context, source, *task.days)
    else:  # one cycle frees the run's slot for other sources, and the cursor sensor goes on with what is left
        loaded = loads.load(context, name, task, once=cause != BY_COMMAND, progress=progress)
    return logged(dagster, loaded)


def _load_with_its_file(
    project: LiveProject, dagster: dg.OpExecutionContext, context: Context, source: Source, task: Task
) -> Loaded:
    shared = project.tables.of(dagster.run_id)
    if source.name not in shared.loads:
        selected = dagster.job_def.asset_layer.executable_asset_keys
        members = [name for name in context.catalog.members(source.database) if asset_key(project, name) in selected]
        once = dagster.run.tags.get(CAUSE) != BY_COMMAND
        done = loads.load_each(context, source.database, members, task, once=once, progress=project.progress)
        shared.loads |= {part.source: part for part in done.parts}
    return logged(dagster, shared.loads[source.name])


def logged(dagster: dg.OpExecutionContext, loaded: Loaded) -> Loaded:
    dagster.log.info(loads.describe(loaded))
    for warning in loads.warnings(loaded):
        dagster.log.warning(warning)
    return loaded


def why_unfinished(loaded: Loaded) -> str:
    return loaded.message or f"The sweep of {loaded.source} was cut. The cursor sensor goes on with it."


def _backfill(dagster: dg.OpExecutionContext, context: Context, source: Source, first: date, last: date) -> Loaded:
    """Run all cycles of a backfill in one Dagster run. Other work on the source takes its turn between the cycles."""
    # A backfill that is launched from the incremental job would take that job's place in the queue.
    dagster.instance.add_run_tags(dagster.run_id, {WORK: work(source.name, "backfill")})
    if caveat := loads.backfill_caveat(source):
        dagster.log.warning(caveat)
    try:
        with unmasked_interrupts():
            return loads.backfill(context, source.name, first, last)
    except dg.DagsterExecutionInterruptedError:
        if was_cancelled(dagster.instance, dagster.run_id):  # after a shutdown, in contrast, it goes on
            due_sweeps.cancel_backfill(context, source.name, Task("backfill", (first, last)))
        raise


def _report_days(
    dagster: dg.AssetExecutionContext,
    context: Context,
    loaded: Loaded,
    began: datetime,
    shown: present.Present,
    *,
    is_failing: bool,
) -> Iterator[Result]:
    """Report the days that were read. A run that `is_failing` its checks leaves its own partition to show as failed.

    A result marks every requested day and starts the downstream steps, so it is yielded only if all days were read.
    """
    name, requested, facts = loaded.source, set(_requested_days(dagster)), shown.metadata
    with context.open_store() as store:
        read = store.partitions.read_since(name, began)
        whole = bool(requested) and loaded.finished and requested <= read and not is_failing
        untold = {*store.partitions.unreported(name, DAYS_REPORTED_BY_A_RUN), *(requested & read)}
        days, brief = sorted(untold - requested if whole or is_failing else untold), metadata.in_brief(facts)
        for day in days:
            latest = not whole and day == days[-1]
            dagster.log_event(
                dg.AssetMaterialization(shown.key, partition=str(day), metadata=facts if latest else brief)
            )
        if whole:
            yield dg.MaterializeResult(asset_key=shown.key, metadata=facts if len(requested) == 1 else brief)
        elif not days:  # The plots get the counts of this cycle too.
            dagster.log_event(dg.AssetObservation(shown.key, metadata=facts))
        store.partitions.mark_reported(name, sorted(untold))
