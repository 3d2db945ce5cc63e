"""Retry dead letters under the current definition."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ingest_pipelines.domain import Page, Reject, exact_json
from ingest_pipelines.errors import DeadlineError, RecordError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import with_key
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import RowBatch, TableSchema
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.sync.load.dead_letters import is_after, stored_cursor_values
from ingest_pipelines.sync.load.refusals import refused_records
from ingest_pipelines.sync.normalize.rows import normalize
from ingest_pipelines.sync.seal.revisions import seal
from ingest_pipelines.sync.state.source_lock import source_lock
from ingest_pipelines.sync.sweeps import fit_table
from ingest_pipelines.sync.transform.mask import Mask
from ingest_pipelines.sync.transform.shape import Shaper

_LETTERS_PER_COMMIT = 2000


@dataclass(frozen=True)
class Replayed:
    resolved: int = 0
    written: int = 0
    still_open: int = 0


def replay_dead_letters(store: Store, source: Source, ids: Sequence[int] = ()) -> Replayed:
    """Retry the open dead letters with these ids, or all of them."""
    source.require_variables()
    resolved = written = after = 0
    with source_lock(store, source.name):
        stored = store.rows(source.name).state().schema
        source = with_key(source, stored.key, stored.mode)
        with store.transaction():
            fit_table(store, source)
        while letters := store.dead_letters.open(source.name, after, _LETTERS_PER_COMMIT):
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
    """Return one shaped page for each letter."""
    mask, raws = Mask(source, again=True), (exact_json.decode(letter.raw) for letter in letters)
    try:
        with Shaper(source, Deadline.after(source.deadline)) as shape:
            return [
                shape(Page([raw])) if letter.unshaped else Page([mask(raw)])
                for letter, raw in zip(letters, raws, strict=True)
            ]
    except DeadlineError as error:
        raise DeadlineError(
            f"The replay of {source.name} passed its deadline. {error} Fix it, or raise deadline in {source.file}."
        ) from error


def _replay_some(store: Store, source: Source, letters: list[DeadLetter], pages: list[Page]) -> tuple[int, int]:
    """Returns how many letters were resolved, and how many rows written."""
    records = {at: page.records[0] for at, page in enumerate(pages) if page.records}

    def batch_of(places: Sequence[int], schema: TableSchema) -> RowBatch:
        return normalize([records[at] for at in places], schema, source, store.now()).batch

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
    skipped = [letter for letter, page in zip(letters, pages, strict=True) if page.skipped]
    deleted = _delete_replaced(store, source, skipped)
    reasons = [(letter, page.rejects[0].reason) for letter, page in zip(letters, pages, strict=True) if page.rejects]
    letters = [letter for letter, page in zip(letters, pages, strict=True) if page.records]
    records = [record for page in pages for record in page.records]
    tried = normalize(records, table.schema, source, now)
    reasons += [(letters[at], reason) for at, reason in tried.problems.items()]
    store.dead_letters.put(
        [
            replace(letter, reason=source.secrets.printable(reason), attempts=letter.attempts + 1)
            for letter, reason in reasons
        ]
    )
    fixed = {at: key for at, key in enumerate(tried.keys) if key}
    # If the cursor values do not show which version is newer, the one that was fetched later wins.
    written_in = rows.written_in(list(fixed.values()))
    stored = stored_cursor_values(store, source, list(written_in))
    current = [
        records[at]
        for at, key in fixed.items()
        if written_in.get(key, 0) < letters[at].revision or is_after(tried.cursor_values[at], stored.get(key))
    ]
    written = rows.write(normalize(current, table.schema, source, now).batch)
    store.dead_letters.close(
        [letter.id for letter in (*skipped, *(letters[at] for at in fixed))], "resolved", table.open
    )
    return len(skipped) + len(fixed), written.count + deleted


def _delete_replaced(store: Store, source: Source, skipped: Sequence[DeadLetter]) -> int:
    """Delete the rows that are older versions of letters which shaping now leaves out."""
    rows = store.rows(source.name)
    letters = {letter.key: letter for letter in skipped if letter.key and source.settings.mode == "merge"}
    written_in = rows.written_in(list(letters)) if letters else {}
    stored = stored_cursor_values(store, source, list(written_in))
    older = [
        key
        for key, revision in written_in.items()
        if not is_after(stored.get(key), letters[key].cursor_value)
        and (revision < letters[key].revision or is_after(letters[key].cursor_value, stored.get(key)))
    ]
    return rows.delete_keys(older)
