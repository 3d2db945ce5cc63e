"""What an operator does to a source by hand. Each takes the source's turn and is one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ingest_pipelines.errors import DeadlineError, RecordError, UsageError
from ingest_pipelines.model import Page, Reject, Revision, exact_json
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Batch, Layout
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.store.state.findings import Approval
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.load.dead_letters import is_after, printable, stored_stamps
from ingest_pipelines.sync.load.refusals import refused_records
from ingest_pipelines.sync.normalize.rows import normalise
from ingest_pipelines.sync.seal.revisions import drop_sweep, seal
from ingest_pipelines.sync.state.source_lock import turn
from ingest_pipelines.sync.sweeps import fit_table
from ingest_pipelines.sync.transform.mask import Mask
from ingest_pipelines.sync.transform.shape import Shaper

_LETTERS_A_COMMIT = 2000


@dataclass(frozen=True)
class Replayed:
    resolved: int = 0
    written: int = 0
    still_open: int = 0


def reset(store: Store, source: Source) -> None:
    """Clear the pause, the back-off and a provider's wait. A failed retrieval still blocks until one succeeds."""
    with turn(store, source.name), store.transaction():
        state = store.sources.get(source.name)
        health = replace(state.health, last_error=None, failure_days=(), paused_at=None, stalled=False)
        health = replace(health, failures_in_a_row=min(1, health.failures_in_a_row))
        store.sources.put(source.name, replace(state, health=health, not_before=None))
        store.events.record(source.name, "reset", was_paused=bool(state.health.paused_at))


def erase(store: Store, source: str) -> None:
    """Drop the rows, their history, the dead letters and the cursor, so that the next sync starts over."""
    with turn(store, source), store.transaction():
        rows = store.rows(source)
        table = rows.state()
        _abandon_work(store, source)
        rows.erase()
        store.revisions.prune(source, table.open)
        store.dead_letters.erase(source)
        store.collisions(source).erase()
        store.derived.forget(source)
        store.partitions.forget(source)
        store.sources.put(source, SourceState())
        store.events.record(source, "erased", rows=table.rows)


def irreplaceable_rows(store: Store, source: Source, revision: Revision) -> int:
    """How many of the rows that a rewind would drop the upstream may be unable to send again."""
    settings, history = source.settings, source.settings.history
    forgets = settings.mode == "snapshot" or not source.upstream.abilities().lists_everything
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
    with turn(store, source.name), store.transaction():
        revision, rows = find_revision(store, source.name, number), store.rows(source.name)
        _abandon_work(store, source.name)
        rows.restore(number)
        store.dead_letters.rewind(source.name, number, rows.state().open)
        store.collisions(source.name).rewind(number)
        cursor = store.revisions.whole_cursor(source.name, revision.cursor)
        state = replace(store.sources.get(source.name), cursor=cursor, fresh_as_of=revision.fresh_as_of)
        store.sources.put(source.name, replace(state, snapshot_ended_at=None))
        store.events.record(source.name, "rewound", to=number)
        seal(store, source, "rewind", size=revision.rows, rewound_to=number)
        return rows.state().sealed


def _abandon_work(store: Store, source: str) -> None:
    for sweep in store.sweeps.open(source).values():
        drop_sweep(store, source, sweep)
    store.deletions(source).withdraw()
    for held in store.findings.unapproved(source, "mass-delete"):
        store.findings.withdraw(held)


def release_delete(store: Store, source: Source, approval: Approval) -> int:
    """Approve a held mass delete and carry it out. Rows that were seen again meanwhile stay."""
    held = approval.finding
    with turn(store, source.name), store.transaction():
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


def discard(store: Store, source: Source, letters: Sequence[DeadLetter]) -> None:
    with turn(store, source.name):
        store.dead_letters.close([letter.id for letter in letters], "discarded", store.rows(source.name).state().open)


def replay(store: Store, source: Source, ids: Sequence[int] = ()) -> Replayed:
    """Try open dead letters, all or those named, under the definition as it is now."""
    source.require_variables()
    resolved = written = after = 0
    with turn(store, source.name):
        with store.transaction():
            fit_table(store, source)
        while letters := store.dead_letters.open(source.name, after, _LETTERS_A_COMMIT):
            after = letters[-1].id
            chosen = [letter for letter in letters if letter.replayable and (not ids or letter.id in ids)]
            some_resolved, some_written = _replay_some(store, source, chosen, _shaped(source, chosen))
            resolved, written = resolved + some_resolved, written + some_written
        with store.transaction():
            if written:
                seal(store, source, "replay")
            if not ids:
                state = store.sources.get(source.name)
                store.sources.put(source.name, replace(state, replayed_hash=source.definition_hash))
    return Replayed(resolved, written, store.dead_letters.count(source.name).open)


def _shaped(source: Source, letters: list[DeadLetter]) -> list[Page]:
    """A page for each letter."""
    mask, raws = Mask(source, again=True), (exact_json.decode(letter.raw) for letter in letters)
    try:
        with Shaper(source, Deadline.after(source.deadline)) as shape:
            return [
                shape(Page([raw])) if one.unshaped else Page([mask(raw)])
                for one, raw in zip(letters, raws, strict=True)
            ]
    except DeadlineError as error:
        raise DeadlineError(
            f"The replay of {source.name} passed its deadline. {error} Mend it, or raise deadline in {source.file}."
        ) from error


def _replay_some(store: Store, source: Source, letters: list[DeadLetter], pages: list[Page]) -> tuple[int, int]:
    """Returns how many letters were resolved, and how many rows written."""
    records = {at: page.records[0] for at, page in enumerate(pages) if page.records}

    def batch_of(places: Sequence[int], layout: Layout) -> Batch:
        return normalise([records[at] for at in places], layout, source, store.now()).batch

    try:
        with store.transaction():
            return _store_replayed(store, source, letters, pages)
    except RecordError:
        refused = refused_records(store, source.name, list(records), batch_of)
    pages = [Page(rejects=[Reject(None, refused[at])]) if at in refused else page for at, page in enumerate(pages)]
    with store.transaction():
        return _store_replayed(store, source, letters, pages)


def _store_replayed(store: Store, source: Source, letters: list[DeadLetter], pages: list[Page]) -> tuple[int, int]:
    rows, now = store.rows(source.name), store.now()
    table = rows.state()
    skipped = [letter.id for letter, page in zip(letters, pages, strict=True) if page.skipped]
    reasons = [(letter, page.rejects[0].reason) for letter, page in zip(letters, pages, strict=True) if page.rejects]
    letters = [letter for letter, page in zip(letters, pages, strict=True) if page.records]
    records = [record for page in pages for record in page.records]
    tried = normalise(records, table.layout, source, now)
    reasons += [(letters[at], reason) for at, reason in tried.problems.items()]
    store.dead_letters.put(
        [replace(one, reason=printable(why, source), attempts=one.attempts + 1) for one, why in reasons]
    )
    mended = {at: key for at, key in enumerate(tried.keys) if key}
    # Where stamps cannot say which version is newer, the one that was fetched later is.
    written_in = rows.written_in(list(mended.values()))
    stored = stored_stamps(store, source, list(written_in))
    current = [
        records[at]
        for at, key in mended.items()
        if written_in.get(key, 0) < letters[at].revision or is_after(tried.stamps[at], stored.get(key))
    ]
    written = rows.write(normalise(current, table.layout, source, now).batch)
    store.dead_letters.close([*skipped, *(letters[at].id for at in mended)], "resolved", table.open)
    return len(skipped) + len(mended), written.count
