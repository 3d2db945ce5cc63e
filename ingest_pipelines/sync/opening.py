"""Before a cycle reads: fit the table and the cursor to the definition, and find or plan the sweep."""

from dataclasses import replace
from typing import Any

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.model import Cursor, Finding
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.layout import Layout
from ingest_pipelines.store.sources import Sweep
from ingest_pipelines.sync import planning, watermark
from ingest_pipelines.sync.columns import conform
from ingest_pipelines.sync.planning import Task

DISCARDED = ""
"""The `sweep_hash` of a sweep that must start over. It stays stored, so that its half-read rows are not sealed."""


def fit_table(store: Store, source: Source) -> None:
    rows = store.rows(source.name)
    try:
        layout = conform(rows.state().layout, source, has_loaded=store.sources.get(source.name).fresh_as_of is not None)
    except DefinitionError:
        if not rows.is_unused():
            raise
        rows.erase()
        layout = conform(Layout(), source)
    rows.evolve(layout)


def open_sweep(store: Store, source: Source, task: Task) -> Sweep | None:
    """The sweep to work on, stored. None if this slot's snapshot is taken already."""
    fit_table(store, source)
    stored = store.sweeps.open(source.name).get(task.name)
    _fit_cursor(store, source)
    if stored and stored.progressed and _can_go_on(store, source, stored):
        slices = (part if part.done or part.resume else planning.restart(part, source) for part in stored.slices)
        return replace(stored, slices=tuple(slices))
    state, now, schedule = store.sources.get(source.name), store.now(), source.settings.schedule
    if source.settings.mode == "snapshot" and schedule:
        if state.snapshot_ended_at and schedule.slot(now) <= state.snapshot_ended_at <= now:
            return None
        drop_staged(store, source)
    if stored and stored.kind == "incremental" and any(_order_changed(source, part.order) for part in stored.slices):
        fall_back(store, source, stored)
    sweep, gaps = planning.plan(source, task, store.sources.get(source.name).cursor, now)
    sweep = replace(sweep, rows_before=store.rows(source.name).state().rows)
    for gap in gaps:
        # It grows until a sweep gets through. That is one gap, unless an earlier extent of it has been approved.
        approved = sum(approval.finding.kind == "gap" for approval in store.findings.approvals(source.name))
        record_gap(store, source, gap, identity=[sweep.before.read_through, sweep.before.upstream_hash, approved])
    if stored:
        sweep = replace(sweep, progressed=stored.progressed, idle_cycles=stored.idle_cycles, refusal=stored.refusal)
    if task.kind == "reconcile":
        store.deletions(source.name).start_listing()
    store.sweeps.put(source.name, sweep)
    return sweep


def _order_changed(source: Source, order: str) -> bool:
    return order == "ascending" and getattr(source.settings.cursor, "order", None) != order


def _can_go_on(store: Store, source: Source, sweep: Sweep) -> bool:
    now, schedule = store.now(), source.settings.schedule
    if sweep.sweep_hash != source.sweep_hash or watermark.lies_in_future(Cursor(sweep.started_at), now):
        return False
    if source.settings.mode == "snapshot" and schedule:
        # Half a snapshot from before an outage and half from after it would be a state that never was.
        outage = store.sources.get(source.name).health.failures_in_a_row and schedule.slot(now) > sweep.started_at
        return not outage and all(part.resume for part in sweep.slices)
    return True


def _fit_cursor(store: Store, source: Source) -> None:
    state, now = store.sources.get(source.name), store.now()
    cursor = state.cursor
    if cursor.upstream_hash != source.upstream_hash:
        if cursor.upstream_hash:
            store.events.record(source.name, "replaced", **extent(store, source))
        cursor = Cursor(upstream_hash=source.upstream_hash)
    elif watermark.lies_in_future(cursor, now):
        sealed = (revision.cursor for revision in store.revisions.recent(source.name) if revision.sealed_at <= now)
        cursor = watermark.last_trusted(sealed, source.upstream_hash, now)
    replayed = state.replayed_hash if store.dead_letters.open(source.name, limit=1) else source.definition_hash
    if (fitted := replace(state, cursor=cursor, replayed_hash=replayed)) != state:
        store.sources.put(source.name, fitted)


def extent(store: Store, source: Source) -> dict[str, Any]:
    """How many rows are stored, and the days of the first and the last."""
    rows = store.rows(source.name)
    table = rows.state()
    dated = table.layout.find(source.record_time) if source.record_time else None
    return {"rows": table.rows, "dates": [str(moment)[:10] for moment in rows.span(dated)] if dated else []}


def fall_back(store: Store, source: Source, sweep: Sweep) -> None:
    """Take back what a sweep did to the cursor, on the strength of an order that did not hold."""
    state = store.sources.get(source.name)
    if sweep.kind == "incremental" and sweep.before.upstream_hash == state.cursor.upstream_hash:
        store.sources.put(source.name, replace(state, cursor=sweep.before))
        if read_through := sweep.before.read_through:
            store.partitions.forget(source.name, since=read_through.date())
        else:
            store.partitions.forget(source.name)


def drop_staged(store: Store, source: Source) -> None:
    """Remove the rows of a snapshot that will not be finished."""
    rows = store.rows(source.name)
    if (state := rows.state()).changed_in > state.sealed:
        rows.restore(state.sealed)


def record_gap(store: Store, source: Source, summary: str, identity: object) -> None:
    store.findings.record(Finding(f"gap-{fingerprint([source.name, identity])[:8]}", source.name, "gap", summary))
