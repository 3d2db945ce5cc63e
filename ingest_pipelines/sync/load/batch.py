"""Prepare pages for one commit, and write them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from ingest_pipelines.domain import Counts, Page, Reject
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import UNLISTED
from ingest_pipelines.store.data.merging import Written
from ingest_pipelines.store.data.schema import RowBatch
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.dead_letters import (
    DeadLetterChanges,
    cursor_value_of,
    dead_letter_changes,
    dead_letter_for,
    is_after,
    stored_cursor_values,
)
from ingest_pipelines.sync.load.masked_columns import refuse_unmasked_headings
from ingest_pipelines.sync.load.schema_changes import is_from_start
from ingest_pipelines.sync.load.skipped import SkippedRows, skipped_rows, spare_shared_keys
from ingest_pipelines.sync.normalize.headings import under_known_headings
from ingest_pipelines.sync.normalize.keys import keys_of
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.state.watermark import least
from ingest_pipelines.sync.transform.shape import Skipped

_MASS_FAILURE_MIN_RECORDS = 100


@dataclass(frozen=True)
class LoadBatch:
    good: Normalized
    dead_letters: DeadLetterChanges
    read: int
    seen: Sequence[str]
    """The keys that the upstream still has."""
    deleted: Sequence[str]
    unreadable: bool = False
    """True if some rejected input had no key, so it could belong to any stored row."""
    missed: int = 0
    """The number of entries in a key listing that are not stored, or are stored in another version."""
    outdated: Sequence[str] = ()
    """Entries of a key listing that are stored in a newer version."""
    skipped: SkippedRows = SkippedRows()

    @property
    def is_mass_failure(self) -> bool:
        return self.read >= _MASS_FAILURE_MIN_RECORDS and self.dead_letters.unknown * 2 > self.read


def prepare_batch(
    store: Store, source: Source, pages: Sequence[Page], good: Normalized, *, keys_only: bool
) -> LoadBatch:
    """Do the work that needs no write transaction. The records of a key listing are not in `good`."""
    now, table = store.now(), store.rows(source.name).state()
    refuse_unmasked_headings(source, pages, table.schema)
    schema, problems, records = good.batch.schema, good.problems, good.records
    if keys_only:
        records = [record for page in under_known_headings(pages, schema) for record in page.records]
    listed = keys_of(records, schema, source) if keys_only else []
    problems |= {at: "its entry in the key listing has no key" for at, key in enumerate(listed) if key is None}
    places = list(chain.from_iterable(repeat(page.place, len(page.records)) for page in pages)) if problems else []
    letters = [
        dead_letter_for(Reject(records[at], reason, places[at]), schema, source, now, is_record=not keys_only)
        for at, reason in problems.items()
    ]
    rejects = [reject for page in pages for reject in page.rejects]
    deleted: set[str] = set()
    if any(page.deletions for page in pages):
        deleted, keyless = _deletions(pages, good, source)
        rejects += keyless
    skipped = SkippedRows() if keys_only else skipped_rows(store, source, pages, good)
    letters += [dead_letter_for(reject, schema, source, now, is_record=reject.unshaped) for reject in rejects]
    seen = [*good.row_keys, *filter(None, listed), *(letter.key for letter in letters if letter.key)]
    missed, outdated = _compare(store, source, dict(zip(listed, records, strict=True))) if keys_only else (0, [])
    return LoadBatch(
        good,
        dead_letter_changes(store, source, letters, good, deleted | skipped.keys, table.open),
        read=len(records) + len(rejects) + sum(page.skipped for page in pages),
        seen=seen,
        deleted=sorted(skipped.keys | deleted if schema.mode == "merge" or source.log else skipped.keys),
        unreadable=any(letter.key is None for letter in letters[len(problems) :]),
        missed=missed,
        outdated=outdated,
        skipped=skipped,
    )


def _deletions(pages: Sequence[Page], good: Normalized, source: Source) -> tuple[set[str], list[Reject]]:
    """Return the keys whose last event is a deletion, and rejects for deletions without a key.

    Within a page, deletions come after records.
    """
    deleted: set[str] = set()
    keyless = []
    start = 0
    for page in pages:
        deleted.difference_update(good.keys[start : start + len(page.records)])
        start += len(page.records)
        records = [record for record in page.deletions if not isinstance(record, Skipped)]
        for record, key in zip(records, keys_of(records, good.batch.schema, source), strict=True):
            if key:
                deleted.add(key)
            else:
                keyless.append(Reject(record, "it is a deletion without a key", page.place))
    return deleted, keyless


def _compare(store: Store, source: Source, listed: Mapping[str | None, object]) -> tuple[int, list[str]]:
    """Compare a key listing with the stored rows, and return `LoadBatch.missed` and `LoadBatch.outdated`."""
    rows, keys = store.rows(source.name), list(filter(None, listed))
    schema, cursor_values = rows.state().schema, stored_cursor_values(store, source, keys)
    accounted = {*rows.written_in(keys)} | {
        letter.key for letter in store.dead_letters.open_for_keys(source.name, keys)
    }
    theirs = {key: cursor_value_of(listed[key], schema, source) for key in cursor_values}
    drifted = [key for key, cursor_value in cursor_values.items() if theirs[key] not in (None, cursor_value)]
    return len({*keys} - accounted) + len(drifted), [
        key for key in drifted if is_after(cursor_values[key], theirs[key])
    ]


def write_batch(store: Store, source: Source, batch: LoadBatch, sweep: Sweep) -> tuple[Counts, Written]:
    """Write the rows and dead letters of a batch. The caller must hold a transaction."""
    rows, deletions, seen = store.rows(source.name), store.deletions(source.name), batch.seen
    is_reread = source.settings.mode == "append" and sweep.before.schema_version > 0 and is_from_start(sweep)
    if source.settings.mode == "replace":
        written = rows.write(_as_copies(store, source, batch.good), overwrite=True)
    else:
        written = rows.write(batch.good.batch, overwrite=is_reread)
    count = written.count
    if sweep.kind == "reconcile" and (
        outdated := _outdated(store, source, sweep, [*written.outdated, *batch.outdated, *batch.dead_letters.outdated])
    ):
        if sweep.confirming:
            confirmed = set(deletions.among(UNLISTED, outdated))
            places = [at for at, key in enumerate(batch.good.batch.keys) if key in confirmed]
            count += rows.write(batch.good.batch.only(places), overwrite=True).count
        else:  # the stored version has not been seen, so the listing will be made again
            seen = list(set(seen).difference(outdated))
    elif written.outdated and sweep.kind != "reconcile":  # an open reconciliation has yet to judge the stored version
        seen = list(set(seen).difference(written.outdated))
    store.dead_letters.put(batch.dead_letters.letters)
    if batch.dead_letters.resolved:
        store.dead_letters.close(batch.dead_letters.resolved, "resolved", rows.state().open)
    deletions.spare(seen)
    deletions.propose(sweep.name, batch.deleted)
    spare_shared_keys(store, source, sweep, batch.skipped)
    failed = len(batch.dead_letters.failed)
    return Counts(count, batch.read - count - failed, failed), written


def _as_copies(store: Store, source: Source, good: Normalized) -> RowBatch:
    if not source.settings.key:
        return replace(good.batch, keys=store.copies(source.name).number(good.batch.keys))
    store.copies(source.name).note(good.row_keys)
    return good.batch


def _outdated(store: Store, source: Source, sweep: Sweep, keys: Sequence[str]) -> list[str]:
    """Return the keys whose older version cannot be explained by the lag of a cache or a replica."""
    as_of = least(sweep.as_of, *(part.as_of for part in sweep.slices))
    return [
        key
        for key, cursor_value in stored_cursor_values(store, source, keys).items()
        if not is_after(cursor_value, as_of)
    ]
