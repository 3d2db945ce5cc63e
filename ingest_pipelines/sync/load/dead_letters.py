"""Open a dead letter for a bad record, count its repeats, and resolve it when a good version arrives."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, CursorValue, Reject, exact_json
from ingest_pipelines.domain.columnar import take
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import UNLISTED
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.sync.normalize.coercion import number_value, stands_for_null
from ingest_pipelines.sync.normalize.keys import key_of, read_field
from ingest_pipelines.sync.normalize.normalizer import Normalized


@dataclass(frozen=True)
class DeadLetterChanges:
    """What one commit does to the dead letters."""

    letters: list[DeadLetter]
    """The letters that are new or updated."""
    failed: list[str]
    """The reason of each record that counts as failed. One whose letter is closed counts as skipped."""
    unknown: int
    """The number of failed records that had no letter before."""
    resolved: list[int]
    outdated: Sequence[str] = ()
    """The keys of the bad records that need no letter, since a newer version is stored."""


def cursor_value_of(record: Any, schema: TableSchema, source: Source) -> CursorValue | None:
    cursor = source.settings.cursor
    if cursor is None or cursor.token:
        return None
    value = read_field(record, cursor.field, schema, source)
    return number_value(value) if cursor.number else value


def stored_cursor_values(store: Store, source: Source, keys: Sequence[str]) -> dict[str, CursorValue | None]:
    """Return the stored cursor value of each key, leaving out rows that are dated in the future."""
    cursor, rows = source.settings.cursor, store.rows(source.name)
    column = rows.state().schema.find(cursor.field) if cursor and not cursor.token and keys else None
    if cursor is None or column is None:
        return {}
    values = rows.versions(column.name, keys)
    return {key: number_value(value) for key, value in values.items()} if cursor.number else values


def dead_letter_for(
    reject: Reject, schema: TableSchema, source: Source, now: datetime, *, is_record: bool
) -> DeadLetter:
    try:
        raw = exact_json.canonical(source.secrets.hide_in_data(_with_numbers_spelled(reject.raw, source)))
    except RecursionError:
        raw, is_record = '"nested too deeply to be kept"', False
    if isinstance(reject.raw, dict) and any(value is exact_json.JsonNull.NULL for value in reject.raw.values()):
        is_record = False  # a replay could not tell its JSON null from an SQL null, so it has to be read again
    cursor_value = cursor_value_of(reject.raw, schema, source)
    if isinstance(cursor_value, datetime) and cursor_value > now + CLOCK_SKEW:
        cursor_value = None
    return DeadLetter(
        source.name,
        raw,
        source.secrets.printable(reject.reason),
        source.secrets.printable(reject.place),
        first_seen_at=now,
        last_seen_at=now,
        revision=0,
        key=key_of(reject.raw, schema, source),
        cursor_value=cursor_value,
        replayable=is_record and not source.reads_whole,  # a sealed snapshot or replacement takes no more rows
        unshaped=reject.unshaped,
        approved=bool(source.parent),  # an enrichment's failures are judged together, when its sweep ends
    )


def _with_numbers_spelled(record: Any, source: Source) -> Any:
    """Spell NaN and the infinities as text. JSON would write them as null, which a replay would then store."""

    def spelled(value: Any) -> Any:
        if isinstance(value, float) and not math.isfinite(value) and not stands_for_null(value, source):
            return str(Decimal(value))
        return str(value) if isinstance(value, Decimal) and not value.is_finite() else value

    return {name: spelled(value) for name, value in record.items()} if isinstance(record, dict) else record


def dead_letter_changes(
    store: Store, source: Source, incoming: Sequence[DeadLetter], good: Normalized, deleted: set[str], revision: int
) -> DeadLetterChanges:
    known = store.dead_letters.with_digests(source.name, [letter.digest for letter in incoming])
    waiting = store.dead_letters.open_for_keys(source.name, [*filter(None, good.keys), *deleted])
    if not incoming and not waiting:
        return DeadLetterChanges([], [], 0, [])
    arrived: dict[str | None, list[CursorValue | None]] = {}
    with_letters = {letter.key for letter in (*incoming, *waiting) if letter.key is not None}
    places = [at for at, key in enumerate(good.keys) if key in with_letters]
    for at, cursor_value in zip(places, take(good.cursor_values, places), strict=True):
        arrived.setdefault(good.keys[at], []).append(cursor_value)
    stored = stored_cursor_values(store, source, [letter.key for letter in incoming if letter.key])
    for key in store.deletions(source.name).among(UNLISTED, list(stored)):  # the upstream no longer has that version
        del stored[key]
    letters: dict[str, DeadLetter] = {}
    failed, unknown = [], 0
    for letter in incoming:
        old = known.get(letter.digest)
        is_open = old and old.state == "open"
        versions = [*arrived.get(letter.key, []), None if is_open else stored.get(letter.key or "")]
        outdated = any(is_after(version, letter.cursor_value) for version in versions)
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
        and (
            letter.key in deleted
            or not all(is_after(letter.cursor_value, cursor_value) for cursor_value in arrived[letter.key])
        )
    ]
    closed = [new.key for new in letters.values() if new.key and new.state == "resolved" and new.key not in arrived]
    for letter in _superseded(store, source, letters):
        if letter.digest in letters:
            letters[letter.digest] = replace(letter, state="resolved", closed_in=revision)
        else:
            resolved.append(letter.id)
    return DeadLetterChanges(list(letters.values()), failed, unknown, resolved, closed)


def _superseded(store: Store, source: Source, letters: Mapping[str, DeadLetter]) -> list[DeadLetter]:
    """Return all open letters but the newest of each key, so that a record which keeps changing counts once.

    As with rows, the latest fetch is the newest where cursor values do not decide.
    """
    arrived = [letter for letter in letters.values() if letter.key and letter.state == "open"]
    if source.reads_whole or not arrived:
        return []
    stored = store.dead_letters.open_for_keys(source.name, list({letter.key or "" for letter in arrived}))
    newest: dict[str | None, DeadLetter] = {}
    older = []
    for letter in (*(old for old in stored if old.digest not in letters), *arrived):
        held = newest.setdefault(letter.key, letter)
        if is_after(held.cursor_value, letter.cursor_value):
            older.append(letter)
        elif held is not letter:
            older.append(held)
            newest[letter.key] = letter
    return older


def is_after(value: Any, other: Any) -> bool:
    comparable = None not in (value, other) and isinstance(value, datetime) == isinstance(other, datetime)
    return comparable and bool(value > other)
