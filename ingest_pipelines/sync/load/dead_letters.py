"""Dead letters' lives: opened by a bad record, counted when it is read again, resolved by a good version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from ingest_pipelines.model import CLOCK_SKEW, Reject, Stamp, exact_json
from ingest_pipelines.runtime.redaction import inert
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Layout
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.sync.normalize.coercion import number_stamp
from ingest_pipelines.sync.normalize.keys import key_of, read_field
from ingest_pipelines.sync.normalize.rows import Normalised
from ingest_pipelines.sync.seal.deletes import UNLISTED


@dataclass(frozen=True)
class Mail:
    """What one commit does to the dead letters."""

    letters: list[DeadLetter]
    """New and updated ones."""
    failed: list[str]
    """The reason of each record that counts as failed. One whose letter is closed counts as skipped."""
    unknown: int
    """How many of those had no letter before."""
    resolved: list[int]
    outdated: Sequence[str] = ()
    """The keys of the bad records that need no letter, since a newer version is stored."""


def stamp_of(record: Any, layout: Layout, source: Source) -> Stamp | None:
    cursor = source.settings.cursor
    if cursor is None or cursor.token:
        return None
    value = read_field(record, cursor.field, layout, source)
    return number_stamp(value) if cursor.number else value


def stored_stamps(store: Store, source: Source, keys: Sequence[str]) -> dict[str, Stamp | None]:
    """The cursor value of each of these keys that is stored and not future-dated."""
    cursor, rows = source.settings.cursor, store.rows(source.name)
    column = rows.state().layout.find(cursor.field) if cursor and not cursor.token and keys else None
    if cursor is None or column is None:
        return {}
    found = rows.versions(column.name, keys)
    return {key: number_stamp(value) for key, value in found.items()} if cursor.number else found


def letter_for(reject: Reject, layout: Layout, source: Source, now: datetime, *, is_record: bool) -> DeadLetter:
    try:
        raw = exact_json.canonical(source.secrets.hide_in_data(reject.raw))
    except RecursionError:
        raw, is_record = '"nested too deeply to be kept"', False
    stamp = stamp_of(reject.raw, layout, source)
    if isinstance(stamp, datetime) and stamp > now + CLOCK_SKEW:
        stamp = None
    return DeadLetter(
        source.name,
        raw,
        printable(reject.reason, source),
        printable(reject.place, source),
        first_seen_at=now,
        last_seen_at=now,
        revision=0,
        key=key_of(reject.raw, layout, source),
        stamp=stamp,
        replayable=is_record and layout.mode != "snapshot",  # a sealed snapshot takes no more rows
        unshaped=reject.unshaped,
        approved=bool(source.parent),  # an enrichment's failures are judged together, when its sweep ends
    )


def printable(text: str, source: Source) -> str:
    return inert(source.secrets.hide(text))


def sort_mail(
    store: Store, source: Source, found: Sequence[DeadLetter], good: Normalised, deleted: set[str], revision: int
) -> Mail:
    known = store.dead_letters.with_digests(source.name, [letter.digest for letter in found])
    waiting = store.dead_letters.open_for_keys(source.name, [*filter(None, good.keys), *deleted])
    if not found and not waiting:
        return Mail([], [], 0, [])
    arrived: dict[str | None, list[Stamp | None]] = {}
    for key, stamp in zip(good.keys, good.stamps, strict=True):
        if key is not None:
            arrived.setdefault(key, []).append(stamp)
    stored = stored_stamps(store, source, [letter.key for letter in found if letter.key])
    for key in store.deletions(source.name).among(UNLISTED, list(stored)):  # the upstream has that version no more
        del stored[key]
    letters: dict[str, DeadLetter] = {}
    failed, unknown = [], 0
    for letter in found:
        old = known.get(letter.digest)
        is_open = old and old.state == "open"
        versions = [*arrived.get(letter.key, []), None if is_open else stored.get(letter.key or "")]
        outdated = any(is_after(version, letter.stamp) for version in versions)
        if old and (old.state != "resolved" or outdated):
            letter = replace(old, last_seen_at=letter.last_seen_at, attempts=old.attempts + 1, reason=letter.reason)
        else:
            letter = replace(letter, revision=revision, attempts=old.attempts + 1 if old else 1)
        if letter.state == "open":
            failed.append(letter.reason)
            unknown += old is None
            if outdated:
                letter = replace(letter, state="resolved", closed_in=revision)
        letters[letter.digest] = letter
    resolved = [
        letter.id
        for letter in waiting
        if letter.digest not in letters
        and (letter.key in deleted or not all(is_after(letter.stamp, stamp) for stamp in arrived[letter.key]))
    ]
    closed = [one.key for one in letters.values() if one.key and one.state == "resolved" and one.key not in arrived]
    return Mail(list(letters.values()), failed, unknown, resolved, closed)


def is_after(one: Any, other: Any) -> bool:
    comparable = None not in (one, other) and isinstance(one, datetime) == isinstance(other, datetime)
    return comparable and bool(one > other)
