"""Closing a sweep, sealing a revision, and pruning what is older than it must be."""

from dataclasses import dataclass, replace

from ingest_pipelines.model import Finding, Revision
from ingest_pipelines.spec.deriving import covered_by
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.sources import Sweep
from ingest_pipelines.sync.deleting import delete_or_hold
from ingest_pipelines.sync.watermark import fresh_as_of


@dataclass(frozen=True)
class Closed:
    revision: int | None
    deleted: int = 0
    held: Finding | None = None


def close_sweep(store: Store, source: Source, sweep: Sweep) -> Closed:
    """Inside the transaction of the sweep's last commit."""
    deleted, held = delete_or_hold(store, source, sweep.name)
    drop_sweep(store, source.name, sweep)
    size = None
    if sweep.kind == "incremental":
        state = replace(store.sources.get(source.name), fresh_as_of=fresh_as_of(sweep), assumptions=sweep.assumptions)
        if source.settings.mode == "snapshot":
            state = replace(state, snapshot_ended_at=store.now())
            size = store.rows(source.name).state().rows - sweep.rows_before
        store.sources.put(source.name, state)
    if source.parent:
        _judge_failures(store, source, sweep)
    revision = seal(store, source, sweep.kind, size=size)
    if source.parent and (
        base := store.revisions.get(source.parent, covered_by(source, store.revisions.latest(source.name)))
    ):
        store.partitions.follow(source.name, source.parent, base.sealed_at)
    return Closed(revision, deleted, held)


def _judge_failures(store: Store, source: Source, sweep: Sweep) -> None:
    """Once over half of a sweep's rows fail, an enrichment is degraded until one does better or that is approved."""
    if sweep.failed * 2 > sweep.read:
        store.dead_letters.question(source.name, opened_in=store.rows(source.name).state().open)
    else:
        store.dead_letters.approve(source.name, store.dead_letters.count(source.name).newest_unapproved)


def drop_sweep(store: Store, source: str, sweep: Sweep) -> None:
    store.sweeps.close(source, sweep.name)
    store.deletions(source).withdraw(sweep.name)
    if sweep.kind == "reconcile":
        store.deletions(source).end_listing()
    if sweep.refusal:
        store.findings.withdraw(sweep.refusal)


def seal(
    store: Store, source: Source, cause: str, *, size: int | None = None, rewound_to: int | None = None
) -> int | None:
    """Seal the open revision, unless an incremental sweep is half done: its end will seal this change too."""
    incremental = store.sweeps.open(source.name).get("incremental")
    if incremental and incremental.progressed:
        return None
    rows, state = store.rows(source.name), store.sources.get(source.name)
    table = rows.seal()
    if store.verdicts.accepted_terms(source.name) is None:
        store.verdicts.accept_terms(source.name, source.terms)
    dated = table.layout.find(source.record_time) if source.record_time else None
    if dated and source.settings.freshness.newest_record:
        rows.index(dated)  # status asks for the newest record every time that it is read
    store.revisions.add(
        Revision(
            source.name,
            table.sealed,
            store.now(),
            cause,
            table.rows if size is None else size,
            table.changed_in,
            state.cursor,
            None if cause == "sample" else state.fresh_as_of,
            rewound_to,
        )
    )
    return table.sealed


def prune(store: Store, source: Source) -> None:
    """Once a day, under the source's lock. Summaries, events, approvals and pinned revisions stay."""
    now, keep, state = store.now(), source.settings.keep, store.sources.get(source.name)
    if state.pruned_on == now.date():
        return
    oldest = store.revisions.latest(source.name, sealed_by=now - keep.revisions)
    pinned = store.publications.pinned(source.name) if oldest else []
    with store.transaction():
        if oldest:
            store.rows(source.name).prune(oldest.number, pinned)
            store.revisions.prune(source.name, oldest.number, pinned)
            store.verdicts.prune(source.name, oldest.number)
        store.runs.prune(source.name, now - keep.runs)
        store.dead_letters.prune(source.name, now - keep.runs)
        store.sources.put(source.name, replace(state, pruned_on=now.date()))
