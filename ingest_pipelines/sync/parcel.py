"""Pages made ready for one commit, and storing them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, repeat

from ingest_pipelines.columnar import Joined
from ingest_pipelines.model import Counts, Page, Reject
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.sync.ahead import typed_ahead
from ingest_pipelines.sync.headings import under_known_headings
from ingest_pipelines.sync.keys import key_of
from ingest_pipelines.sync.letters import Mail, letter_for, sort_mail, stamp_of, stored_stamps
from ingest_pipelines.sync.normalise import Normalised, normalise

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
    """Entries of a key listing that are not stored, or only in an older version."""

    @property
    def is_mass_failure(self) -> bool:
        return self.read >= _LEAST_FOR_A_MASS_FAILURE and self.mail.unknown * 2 > self.read


def pack(
    store: Store, source: Source, pages: Sequence[Page], slot: datetime | None = None, *, keys_only: bool = False
) -> Parcel:
    """All the work that needs no write transaction."""
    now, table = store.now(), store.rows(source.name).state()
    pages = list(under_known_headings(pages, table.layout))
    records = Joined([page.records for page in pages])
    hints = {name: kind for page in pages for name, kind in page.types.items()}
    ahead = None if keys_only else typed_ahead(pages, table.layout)
    good = normalise([] if keys_only else records, table.layout, source, now, slot, hints, ahead)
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
    return Parcel(
        good,
        sort_mail(store, source, found, good, deleted, table.open),
        read=len(records) + len(rejects) + sum(page.skipped for page in pages),
        seen=seen,
        deleted=sorted(deleted) if layout.mode == "merge" else [],
        unreadable=any(letter.key is None for letter in found[len(problems) :]),
        missed=_missed(store, source, dict(zip(listed, records, strict=True))) if keys_only else 0,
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


def _missed(store: Store, source: Source, listed: dict[str | None, object]) -> int:
    rows, keys = store.rows(source.name), list(filter(None, listed))
    layout, stamps = rows.state().layout, stored_stamps(store, source, keys)
    accounted = {*rows.written_in(keys)} | {
        letter.key for letter in store.dead_letters.open_for_keys(source.name, keys)
    }
    drifted = (key for key, stamp in stamps.items() if stamp_of(listed[key], layout, source) not in (None, stamp))
    return len({*keys} - accounted) + sum(1 for _ in drifted)


def deliver(store: Store, source: Source, parcel: Parcel, sweep_name: str) -> Counts:
    """Write a parcel, inside the caller's transaction."""
    rows, deletions = store.rows(source.name), store.deletions(source.name)
    written = rows.write(parcel.good.batch)
    store.dead_letters.put(parcel.mail.letters)
    if parcel.mail.resolved:
        store.dead_letters.close(parcel.mail.resolved, "resolved", rows.state().open)
    deletions.spare(parcel.seen)
    deletions.propose(sweep_name, parcel.deleted)
    failed = len(parcel.mail.failed)
    return Counts(written, parcel.read - written - failed, failed)
