"""Pages made ready for one commit, and storing them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, repeat

from ingest_pipelines.model import Counts, Page, Reject
from ingest_pipelines.model.columnar import Joined
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.rows import Written
from ingest_pipelines.store.data.schema import Batch, Layout
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.dead_letters import Mail, is_after, letter_for, sort_mail, stamp_of, stored_stamps
from ingest_pipelines.sync.load.refusals import refused_records
from ingest_pipelines.sync.load.schema_changes import is_from_start
from ingest_pipelines.sync.normalize.headings import under_known_headings
from ingest_pipelines.sync.normalize.keys import key_of
from ingest_pipelines.sync.normalize.rows import Normalised, normalise
from ingest_pipelines.sync.normalize.speculation import typed_ahead
from ingest_pipelines.sync.seal.deletes import UNLISTED
from ingest_pipelines.sync.state.watermark import least

_LEAST_FOR_A_MASS_FAILURE = 100


@dataclass(frozen=True)
class Parcel:
    good: Normalised
    mail: Mail
    read: int
    seen: Sequence[str]
    """The keys that the upstream still has."""
    deleted: Sequence[str]
    unreadable: bool = False
    """Some input gave no key, and may be a row that is stored."""
    missed: int = 0
    """Entries of a key listing that are not stored, or only in another version."""
    outdated: Sequence[str] = ()
    """Entries of a key listing that are stored in a newer version."""

    @property
    def is_mass_failure(self) -> bool:
        return self.read >= _LEAST_FOR_A_MASS_FAILURE and self.mail.unknown * 2 > self.read


def pack(
    store: Store, source: Source, pages: Sequence[Page], slot: datetime | None, *, keys_only: bool, is_retry: bool
) -> Parcel:
    """All the work that needs no write transaction. A retry first finds the records that the database refuses."""
    now, table = store.now(), store.rows(source.name).state()
    pages = list(under_known_headings(pages, table.layout))
    records = Joined([page.records for page in pages])
    hints = {name: kind for page in pages for name, kind in page.types.items()}

    def batch_of(places: Sequence[int], layout: Layout) -> Batch:
        return normalise([records[at] for at in places], layout, source, now, slot, hints).batch

    refused = refused_records(store, source.name, range(len(records)), batch_of) if is_retry else None
    ahead = None if keys_only else typed_ahead(pages, table.layout)
    good = normalise([] if keys_only else records, table.layout, source, now, slot, hints, ahead, refused)
    layout, problems = good.batch.layout, good.problems
    listed = [key_of(record, layout, source) for record in records] if keys_only else []
    problems |= {at: "its entry in the key listing has no key" for at, key in enumerate(listed) if key is None}
    places = list(chain.from_iterable(repeat(page.place, len(page.records)) for page in pages)) if problems else []
    found = [
        letter_for(Reject(records[at], reason, places[at]), layout, source, now, is_record=not keys_only)
        for at, reason in problems.items()
    ]
    rejects = [reject for page in pages for reject in page.rejects]
    deleted: set[str] = set()
    if any(page.deletions for page in pages):
        deleted, nameless = _deletions(pages, good, source)
        rejects += nameless
    found += [letter_for(reject, layout, source, now, is_record=reject.unshaped) for reject in rejects]
    seen = [*good.batch.keys, *filter(None, listed), *(letter.key for letter in found if letter.key)]
    missed, outdated = _compare(store, source, dict(zip(listed, records, strict=True))) if keys_only else (0, [])
    return Parcel(
        good,
        sort_mail(store, source, found, good, deleted, table.open),
        read=len(records) + len(rejects) + sum(page.skipped for page in pages),
        seen=seen,
        deleted=sorted(deleted) if layout.mode == "merge" else [],
        unreadable=any(letter.key is None for letter in found[len(problems) :]),
        missed=missed,
        outdated=outdated,
    )


def _deletions(pages: Sequence[Page], good: Normalised, source: Source) -> tuple[set[str], list[Reject]]:
    """The keys whose last word is a deletion. Within a page, deletions come after records."""
    deleted: set[str] = set()
    nameless = []
    start = 0
    for page in pages:
        deleted.difference_update(good.keys[start : start + len(page.records)])
        start += len(page.records)
        for record in page.deletions:
            if key := key_of(record, good.batch.layout, source):
                deleted.add(key)
            else:
                nameless.append(Reject(record, "it is a deletion without a key", page.place))
    return deleted, nameless


def _compare(store: Store, source: Source, listed: Mapping[str | None, object]) -> tuple[int, list[str]]:
    """A key listing's `missed` and `outdated`."""
    rows, keys = store.rows(source.name), list(filter(None, listed))
    layout, stamps = rows.state().layout, stored_stamps(store, source, keys)
    accounted = {*rows.written_in(keys)} | {
        letter.key for letter in store.dead_letters.open_for_keys(source.name, keys)
    }
    theirs = {key: stamp_of(listed[key], layout, source) for key in stamps}
    drifted = [key for key, stamp in stamps.items() if theirs[key] not in (None, stamp)]
    return len({*keys} - accounted) + len(drifted), [key for key in drifted if is_after(stamps[key], theirs[key])]


def deliver(store: Store, source: Source, parcel: Parcel, sweep: Sweep) -> tuple[Counts, Written]:
    """Write a parcel, inside the caller's transaction."""
    rows, deletions, seen = store.rows(source.name), store.deletions(source.name), parcel.seen
    is_reread = source.settings.mode == "append" and sweep.before.schema_version > 0 and is_from_start(sweep)
    written = rows.write(parcel.good.batch, overwrite=is_reread)
    count = written.count
    if sweep.kind == "reconcile" and (
        outdated := _outdated(store, source, sweep, [*written.outdated, *parcel.outdated, *parcel.mail.outdated])
    ):
        if sweep.confirming:
            confirmed = set(deletions.among(UNLISTED, outdated))
            places = [at for at, key in enumerate(parcel.good.batch.keys) if key in confirmed]
            count += rows.write(parcel.good.batch.only(places), overwrite=True).count
        else:  # the stored version has not been seen, so the listing will be made again
            seen = list(set(seen).difference(outdated))
    store.dead_letters.put(parcel.mail.letters)
    if parcel.mail.resolved:
        store.dead_letters.close(parcel.mail.resolved, "resolved", rows.state().open)
    deletions.spare(seen)
    deletions.propose(sweep.name, parcel.deleted)
    failed = len(parcel.mail.failed)
    return Counts(count, parcel.read - count - failed, failed), written


def _outdated(store: Store, source: Source, sweep: Sweep, keys: Sequence[str]) -> list[str]:
    """Of the keys that came in an older version, those for which no lag of a cache or a replica explains it."""
    as_of = least(sweep.as_of, *(part.as_of for part in sweep.slices))
    return [key for key, stamp in stored_stamps(store, source, keys).items() if not is_after(stamp, as_of)]
