"""Prepare a cycle: fit the table and the cursor to the definition, and resume or plan the sweep."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Cursor, Revision
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.reconciliation import schedule_of
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import UNLISTED
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.missing_columns import refill_after_rename
from ingest_pipelines.sync.masking import mask_stored
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.seal.replacements import begin_replacement
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.seal.snapshots import begin_snapshot
from ingest_pipelines.sync.state import plan, watermark
from ingest_pipelines.sync.state.gaps import note_planned_gaps
from ingest_pipelines.sync.state.parents import can_keep_parents, current_parent
from ingest_pipelines.sync.state.plan import Task

_LONGEST_PAUSE = timedelta(minutes=15)
"""A listing that pauses longer than this between commits no longer counts as the present state."""


def fit_table(store: Store, source: Source) -> None:
    rows = store.rows(source.name)
    if rows.state().changed_in > rows.state().sealed:  # an interrupted first load may have left no index for lookups
        store.database.index_key(rows.current_table)
    mask_stored(store, source)
    stored, state = rows.state().schema, store.sources.get(source.name)
    try:
        schema = conform(stored, source, has_loaded=state.fresh_as_of is not None, catalog=state.columns)
    except DefinitionError:
        if not rows.is_unused():
            raise
        rows.erase()
        store.logs.lose_track_of(source.name)
        schema = conform(stored := TableSchema(), source)
    rows.evolve(schema)
    refill_after_rename(store, source, stored, schema)


def open_sweep(store: Store, source: Source, task: Task) -> Sweep | None:
    """Resume or plan a sweep, and return it. Return None if this slot's snapshot already exists."""
    fit_table(store, source)
    # The source used to follow a change log, and that log's token is now meaningless.
    if source.has_catalog and store.logs.lose_track_of(source.name):
        store.sources.put(source.name, replace(store.sources.get(source.name), cursor=Cursor()))
    if task.kind != "reconcile":
        drop_unscheduled(store, source, store.sweeps.open(source.name).get("reconcile"))
    stored = store.sweeps.open(source.name).get(task.name)
    task = replace(task, is_scheduled=task.is_scheduled and (stored is None or stored.is_scheduled))
    starts_over = _fit_cursor(store, source, task)
    state, now, schedule = store.sources.get(source.name), store.now(), source.settings.schedule
    if stored and stored.progressed and not starts_over and _can_resume(store, source, stored):
        slices = (part if part.done or part.resume else plan.restart(part, source) for part in stored.slices)
        idle_since = watermark.greatest(stored.committed_at or stored.started_at, state.not_before)
        has_failed = any(part.failures for part in stored.slices) and not stored.is_repeat
        interrupted = stored.was_interrupted or has_failed or now - idle_since > _LONGEST_PAUSE
        return replace(stored, slices=tuple(slices), was_interrupted=interrupted, is_scheduled=task.is_scheduled)
    if source.settings.mode == "snapshot" and schedule:
        if state.snapshot_ended_at and schedule.slot(now) <= state.snapshot_ended_at <= now:
            return None
        begin_snapshot(store, source, schedule.slot(now))
    if source.settings.mode == "replace":
        begin_replacement(store, source)
    if stored and stored.kind == "incremental" and any(_order_changed(source, part.order) for part in stored.slices):
        fall_back(store, source, stored)
    sweep, gaps = plan.plan_sweep(source, task, store.sources.get(source.name).cursor, now)
    sweep = replace(sweep, rows_before=store.rows(source.name).state().rows, parent=current_parent(store, source))
    if source.settings.history and task.kind == "incremental":
        note_planned_gaps(store, source, sweep, gaps)
    if stored:
        sweep = replace(sweep, progressed=stored.progressed, idle_cycles=stored.idle_cycles, refusal=stored.refusal)
        store.collisions(source.name).drop_log(task.name)
    sweep = replace(sweep, progressed=sweep.progressed or starts_over)  # so that nothing is sealed before its end
    if task.kind == "reconcile":
        store.deletions(source.name).withdraw(UNLISTED)
        store.deletions(source.name).start_listing()
    store.sweeps.put(source.name, sweep)
    return sweep


def drop_unscheduled(store: Store, source: Source, sweep: Sweep | None) -> None:
    """Drop a half-done reconciliation if the schedule that started it has been turned off."""
    if sweep and sweep.is_scheduled and not schedule_of(source):
        drop_sweep(store, source.name, sweep)


def _order_changed(source: Source, order: str) -> bool:
    return order == "ascending" and getattr(source.settings.cursor, "order", None) != order


def _can_resume(store: Store, source: Source, sweep: Sweep) -> bool:
    now, schedule = store.now(), source.settings.schedule
    if sweep.sweep_hash != source.sweep_hash or watermark.lies_in_future(Cursor(sweep.started_at), now):
        return False
    if not can_keep_parents(store, source, sweep):
        return False
    if source.reads_whole:
        # Joining halves from before and after an outage would give a state that never existed.
        is_overdue = not schedule or schedule.slot(now) > sweep.started_at
        outage = store.sources.get(source.name).health.failures_in_a_row and is_overdue
        return not outage and all(part.resume for part in sweep.slices)
    return True


def _fit_cursor(store: Store, source: Source, task: Task) -> bool:
    """Reset the cursor where needed, and return whether a column change forces a full read."""
    state, now = store.sources.get(source.name), store.now()
    cursor, is_misdated = state.cursor, _undo_wrong_clock(store, source, now)
    if cursor.upstream_hash != source.upstream_hash:
        if cursor.upstream_hash:
            store.events.record(source.name, "replaced", **extent(store, source))
            store.sources.put(source.name, state := replace(state, reconciliation=None))
        cursor = Cursor(upstream_hash=source.upstream_hash, schema_version=cursor.schema_version)
    elif watermark.lies_in_future(cursor, now) or (is_misdated and source.settings.history):
        sealed = (
            revision.cursor
            for revision in store.revisions.recent(source.name)
            if not (_is_misdated(store, revision, now) or store.revisions.was_undone(source.name, revision.number))
        )
        cursor = store.revisions.whole_cursor(source.name, watermark.last_trusted(sealed, source.upstream_hash, now))
    if starts_over := task.kind == "incremental" and cursor.schema_version != state.schema_version:
        cursor = Cursor(upstream_hash=source.upstream_hash, schema_version=state.schema_version)
    replayed = state.replayed_hash if store.dead_letters.open(source.name, limit=1) else source.definition_hash
    if (fitted := replace(state, cursor=cursor, replayed_hash=replayed)) != state:
        store.sources.put(source.name, fitted)
    return starts_over


def _undo_wrong_clock(store: Store, source: Source, now: datetime) -> bool:
    """Return whether the last revision is dated in the future. If no other is, unmark the future days."""
    in_future = [_is_misdated(store, revision, now) for revision in store.revisions.recent(source.name, 2)]
    if in_future in ([True], [True, False]):
        store.partitions.forget(source.name, since=now.date() + timedelta(days=1))
    return any(in_future[:1])


def _is_misdated(store: Store, revision: Revision, now: datetime) -> bool:
    """Return whether a revision was sealed in the future, or restores one that was."""
    restored = store.revisions.get(revision.source, revision.rewound_to) if revision.rewound_to else None
    return revision.sealed_at > now + CLOCK_SKEW or bool(restored and _is_misdated(store, restored, now))


def extent(store: Store, source: Source) -> dict[str, Any]:
    """Return the number of stored rows, and the dates of the first and the last."""
    rows = store.rows(source.name)
    table = rows.state()
    dated = table.schema.find(source.record_time) if source.record_time else None
    return {"rows": table.rows, "dates": [str(moment)[:10] for moment in rows.span(dated)] if dated else []}


def fall_back(store: Store, source: Source, sweep: Sweep) -> None:
    """Undo a sweep's cursor progress, because the records were not in the declared order."""
    state = store.sources.get(source.name)
    reads = {(cursor.upstream_hash, cursor.schema_version) for cursor in (sweep.before, state.cursor)}
    if sweep.kind == "incremental" and len(reads) == 1:
        store.sources.put(source.name, replace(state, cursor=sweep.before))
        if read_through := sweep.before.read_through:
            store.partitions.forget(source.name, since=read_through.date())
        else:
            store.partitions.forget(source.name)
