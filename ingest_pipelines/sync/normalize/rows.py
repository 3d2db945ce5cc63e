"""Turn records into a batch of typed rows, with a reason for each record that fails."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Page, exact_json
from ingest_pipelines.domain.columnar import ArrowValues, Columnar, Joined, highest, joined, take, without_nulls
from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.rows import snapshot_prefix
from ingest_pipelines.store.data.schema import SNAPSHOT_AT, RowBatch, TableSchema
from ingest_pipelines.sync.normalize.coercion import number_value
from ingest_pipelines.sync.normalize.digests import digests_of
from ingest_pipelines.sync.normalize.flatten import ColumnLimitError
from ingest_pipelines.sync.normalize.headings import under_known_headings
from ingest_pipelines.sync.normalize.json_decoding import decode_only
from ingest_pipelines.sync.normalize.keys import LONGEST_KEY, content_keys, key_texts
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.normalize.renamed_fields import follow_renames
from ingest_pipelines.sync.normalize.speculation import normalize_speculatively, speculative_result
from ingest_pipelines.sync.normalize.tabulate import Hints, Tabulated, tabulate, to_columns
from ingest_pipelines.sync.transform.mask import Mask


class RowNormalizer:
    """A `Normalizer` that handles each value as a Python object."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def prepare(self, page: Page, schema: TableSchema) -> Page:
        return normalize_speculatively(page, schema, self._source)

    def normalize(
        self,
        pages: Sequence[Page],
        schema: TableSchema,
        now: datetime,
        slot: datetime | None,
        refused: Mapping[int, str] | None = None,
    ) -> Normalized:
        pages = list(under_known_headings(pages, schema))
        schema = follow_renames(schema, pages[-1].columns if pages else None, self._source)
        records = joined([page.records for page in pages])
        if not records and pages and pages[-1].columns and not self._source.settings.shape.python:
            mask = Mask(self._source)  # an empty table still has its columns
            records = Columnar.of([name for name in pages[-1].columns if not mask.drops((name,))], [])
        hints = {name: kind for page in pages for name, kind in page.types.items()}
        return normalize(records, schema, self._source, now, slot, hints, speculative_result(pages, schema), refused)


def normalize(
    records: Sequence[Any],
    schema: TableSchema,
    source: Source,
    now: datetime,
    slot: datetime | None = None,
    hints: Hints | None = None,
    ahead: Tabulated | None = None,
    refused: Mapping[int, str] | None = None,
) -> Normalized:
    """Convert records to rows. A record that fails does not affect the schema.

    `slot` is the schedule slot of a snapshot. `ahead` is the result of `tabulate` for these records, if it is already
    known. `refused` has the reasons for known failures, by position.
    """
    places: Sequence[int] = range(len(records))
    problems: dict[int, str] = {}
    given, failed = records, refused
    while True:
        if failed:
            problems |= {places[at]: reason for at, reason in failed.items()}
            left = [at for at in range(len(places)) if at not in failed]
            places = take(places, left)
            records = records.take(left) if isinstance(records, Joined) else take(records, left)
            if ahead:  # it left the schema as it was, so the other records' values do not depend on those that failed
                values = {name: take(column, left) for name, column in ahead.values.items()}
                ahead = None if refused else Tabulated(ahead.schema, values, longest=ahead.longest)
        typed = ahead or tabulate(records, schema, source, hints or {})
        typed.problems = _oversized(records, typed, source) | typed.problems
        keys, dated = _identify(typed, records, source)
        if not (failed := typed.problems or typed.doubts):
            break
    cursor_values, future = without_future(dated or [None] * len(places), now)
    row_keys, size = keys, len(places) + len(problems)
    if slot:
        typed.values[SNAPSHOT_AT] = [slot] * len(places)
        prefix = snapshot_prefix(slot)
        row_keys = [prefix + key for key in keys]
    cursor = source.settings.cursor
    version = typed.schema.find(cursor.field) if cursor and not cursor.token else None
    digests = digests_of(records, source)
    batch = RowBatch(typed.schema, row_keys, typed.values, future, version.name if version else None, digests)
    has_repeats = len(set(keys)) < len(keys)
    return Normalized(
        given,
        _deduplicate(batch, list(dated)) if has_repeats else batch,
        _in_place(keys, places, size),
        _in_place(cursor_values, places, size),
        dict(sorted(problems.items())),
        [(places[first], places[second]) for first, second in _collisions(batch, dated)] if has_repeats else (),
    )


def identify(records: JsonRecords, schema: TableSchema, source: Source) -> tuple[list[Any], Sequence[Any]] | None:
    """Return each record's key and cursor value without decoding its other fields, or None if that is not possible."""
    cursor = source.settings.cursor
    settings = (*schema.key, *([cursor.field] if cursor and not cursor.token else []))
    columns = list(filter(None, map(schema.find, settings)))
    if len(columns) < len(settings) or not (fields := decode_only(records, columns, source)):
        return None
    try:
        keys, cursor_values = _identify(to_columns(fields, schema, source, {}), records, source)
    except ColumnLimitError:
        return None
    return keys, cursor_values or [None] * len(keys)


def _identify(typed: Tabulated, records: Sequence[Any], source: Source) -> tuple[list[Any], Sequence[Any]]:
    """Return each record's key and cursor value. If one is missing after a coercion error, report that error."""

    def values_of(setting: str) -> Sequence[Any]:
        column = typed.schema.find(setting)
        return typed.values.get(column.name if column else "", [None] * len(records))

    def fail_where_null(values: Sequence[Any], reason: str) -> None:
        if len(without_nulls(values)) < len(values):
            nulls = {at: typed.doubts.get(at, reason) for at, value in enumerate(values) if value is None}
            typed.problems = nulls | typed.problems

    cursor_values: Sequence[Any] = ()
    if (cursor := source.settings.cursor) and not cursor.token:
        cursor_values = values_of(cursor.field)
        is_typed_at_once = isinstance(cursor_values, ArrowValues) and cursor_values.array.type == "int64"
        if cursor.number and not is_typed_at_once:
            cursor_values = list(map(number_value, cursor_values))
        fail_where_null(cursor_values, f"it has no cursor value in {cursor.field}")
    if not typed.schema.key:  # after a failure, the caller tries again with the remaining records
        return [] if typed.problems else content_keys(records), cursor_values
    keys = key_texts([values_of(setting) for setting in typed.schema.key], allows_blanks=source.has_catalog)
    fail_where_null(keys, no_key_reason(source))
    if max(map(len, filter(None, keys)), default=0) > LONGEST_KEY:
        reason = f"its key is longer than {LONGEST_KEY} characters"
        typed.problems |= {at: reason for at, key in enumerate(keys) if key and len(key) > LONGEST_KEY}
    return keys, cursor_values


def _oversized(records: Sequence[Any], typed: Tabulated, source: Source) -> dict[int, str]:
    limit = source.settings.limits.record_size
    names = sum(len(column.path[-1]) + 40 for column in typed.schema.columns)
    if 6 * typed.longest + names <= limit:  # JSON needs at most six bytes for a character
        return {}
    return {
        at: f"it is larger than {limit} bytes (limits.record_size)"
        for at, record in enumerate(records)
        if at not in typed.problems and at not in typed.doubts and len(exact_json.canonical(record).encode()) > limit
    }


def without_future(cursor_values: Sequence[Any], now: datetime) -> tuple[Sequence[Any], Sequence[bool]]:
    """Return the cursor values with future ones replaced by None, and a mask of the future ones."""
    latest = now + CLOCK_SKEW
    if not isinstance(newest := highest(without_nulls(cursor_values)), datetime) or newest <= latest:
        return cursor_values, [False] * len(cursor_values)
    future = [value is not None and value > latest for value in cursor_values]
    return [None if is_future else value for value, is_future in zip(cursor_values, future, strict=True)], future


def _deduplicate(batch: RowBatch, cursor_values: Sequence[Any]) -> RowBatch:
    """Keep one version of each key, by the same rule that the store applies between batches."""
    winners: dict[str, int] = {}
    for at, key in enumerate(batch.keys):
        held = winners.setdefault(key, at)
        if batch.schema.mode != "append" and (
            not cursor_values or batch.future[held] or cursor_values[at] >= cursor_values[held]
        ):
            winners[key] = at
    return batch.only(list(winners.values()))


def _collisions(batch: RowBatch, cursor_values: Sequence[Any]) -> Iterator[tuple[int, int]]:
    last: dict[tuple[str, Any], int] = {}
    for at, version in enumerate(zip(batch.keys, cursor_values or [None] * len(batch.keys), strict=True)):
        if (before := last.get(version)) is not None and any(
            column[before] != column[at] for column in batch.values.values()
        ):
            yield before, at
        last[version] = at


def _in_place(values: Sequence[Any], places: Sequence[int], size: int) -> Sequence[Any]:
    if len(places) == size:
        return values
    if isinstance(values, ArrowValues):
        return values.take(_in_place(range(len(places)), places, size))
    spread = [None] * size
    for place, value in zip(places, values, strict=True):
        spread[place] = value
    return spread


def no_key_reason(source: Source) -> str:
    """Return why a record without a key becomes a dead letter."""
    return f"it has no key in {', '.join(source.settings.key)}"
