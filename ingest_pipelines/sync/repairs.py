"""What an operator does to a source by hand. Each takes the source's lock and is one transaction."""

from collections.abc import Sequence
from dataclasses import replace

from ingest_pipelines.domain import Revision
from ingest_pipelines.errors import UsageError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import GONE, KEPT
from ingest_pipelines.store.lifecycle import Reset, Rewind
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.store.state.findings import Approval
from ingest_pipelines.store.state.sources import Pause
from ingest_pipelines.sync.load.missing_columns import accept_missing
from ingest_pipelines.sync.seal.open_work import abandon_work
from ingest_pipelines.sync.seal.revisions import seal
from ingest_pipelines.sync.state.source_lock import source_lock, source_locks


def reset(store: Store, source: Source) -> None:
    """Clear the pause, the back-off and a provider's wait. A failed retrieval still blocks until one succeeds."""
    with source_lock(store, source.name), store.transaction():
        state = store.sources.get(source.name)
        health = replace(state.health, last_error=None, error_code=None, failure_days=(), paused_at=None, stalled=False)
        health = replace(health, failures_in_a_row=min(1, health.failures_in_a_row))
        store.sources.put(source.name, replace(state, health=health, not_before=None))
        store.events.record(source.name, "reset", was_paused=bool(state.health.paused_at))


def set_pause(store: Store, sources: Sequence[str], pause: Pause | None, by: str) -> None:
    """Pause or resume sources. This waits for running cycles, so no upstream is being called once it returns."""
    with source_locks(store, sources), store.transaction():
        for name in sources:
            if (state := store.sources.get(name)).pause or pause:
                store.sources.put(name, replace(state, pause=pause))
                store.events.record(name, "pause" if pause else "resume", by=by, reason=pause.reason if pause else "")


def erase(store: Store, source: str) -> None:
    """Drop the rows, their history, the dead letters and the cursor, so that the next sync starts over."""
    with source_lock(store, source):
        erase_locked(store, source)


def erase_locked(store: Store, source: str) -> None:
    with store.transaction():
        store.tags.require_none([source])
        table = store.rows(source).state()
        abandon_work(store, source)
        store.lifecycle.apply(source, Reset(table.open))
        store.events.record(source, "erased", rows=table.rows)


def irreplaceable_rows(store: Store, source: Source, revision: Revision) -> int:
    """How many of the rows that a rewind would drop the upstream may be unable to send again."""
    history = source.settings.history
    forgets = source.reads_whole or not source.upstream.capabilities().lists_everything
    if history:
        reach = history.reaches_back if source.history_upstream else history.window
        read_through = revision.cursor.read_through
        forgets = reach is not None and (read_through is None or read_through < store.now() - reach)
    return store.rows(source.name).newer_than(revision.number) if forgets else 0


def find_revision(store: Store, source: str, number: int) -> Revision:
    if revision := store.revisions.get(source, number):
        return revision
    kept = store.revisions.recent(source)
    have = f"It has revisions {kept[-1].number} to {kept[0].number}." if kept else "It has none yet."
    raise UsageError(f"{source} has no revision {number}. {have}")


def rewind(store: Store, source: Source, number: int) -> int:
    """Seal a new revision with the rows and the cursor of an old one, so that a rewind can itself be undone."""
    with source_lock(store, source.name), store.transaction():
        revision, rows = find_revision(store, source.name, number), store.rows(source.name)
        abandon_work(store, source.name)
        cursor = store.revisions.whole_cursor(source.name, revision.cursor)
        store.lifecycle.apply(source.name, Rewind(replace(revision, cursor=cursor), rows.state().open))
        store.events.record(source.name, "rewound", to=number)
        seal(store, source, "rewind", size=revision.rows, rewound_to=number)
        return rows.state().sealed


def release_delete(store: Store, source: Source, approval: Approval) -> int:
    """Approve a held mass delete and carry it out. Rows that were seen again meanwhile stay."""
    held = approval.finding
    with source_lock(store, source.name), store.transaction():
        if held not in store.findings.unapproved(source.name):
            raise UsageError(f"{held.id} is no longer held. See what is: ingest approve {source.name}")
        store.findings.approve(approval)
        deleted = store.deletions(source.name).apply(held.id)
        # The shrink is what was approved, so verification must not ask about it again.
        revision = store.rows(source.name).state().open
        if last := store.verdicts.last_verified(source.name, revision):
            store.verdicts.mark_verified(source.name, revision, last.rows - deleted)
        seal(store, source, "approval")
        return deleted


def keep_gone_rows(store: Store, source: Source, approval: Approval) -> None:
    """Approve that the rows which are gone upstream stay. No later reconciliation reports them again."""
    with source_lock(store, source.name), store.transaction():
        deletions = store.deletions(source.name)
        store.findings.approve(approval)
        deletions.propose(KEPT, deletions.keys(GONE))
        deletions.withdraw(GONE)


def release_missing_column(store: Store, source: Source, approval: Approval) -> None:
    """Approve the loss of a column. Nothing is approved if someone's view still reads it."""
    with source_lock(store, source.name), store.transaction():
        store.findings.approve(approval)
        accept_missing(store, source, approval.finding)


def discard(store: Store, source: Source, letters: Sequence[DeadLetter]) -> None:
    with source_lock(store, source.name):
        store.dead_letters.close([letter.id for letter in letters], "discarded", store.rows(source.name).state().open)
