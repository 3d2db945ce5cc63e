"""Pure rules: what the names and values in a sample say of its key, times and types."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from itertools import combinations
from typing import Any

from ingest_pipelines.connectors.file.locales import Readings, date_readings, number_readings
from ingest_pipelines.discovery.draft import can_be_named
from ingest_pipelines.model import ColumnType
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.times import TimeFormat

Fields = Mapping[str, Sequence[Any]]
"""By dotted path, one value for each record."""

_NULLS = (None, "", "NA", "N/A", "NaN", "NULL", "None", "\\N")
_OWN_ID = ("id", "uuid", "guid", "pk", "rowid")
_IDENTIFIER = re.compile(r"(.*_)?(id|uuid|guid|key|code|number|no|nr|sku|slug|sha|ref|isbn)")
_DIMENSION = re.compile(r"(.*_)?(date|day|month|year|period|time|timestamp|line|position|seq|version|name|symbol)")
_CODE = re.compile(r"(.*_)?(code|zip|zipcode|postcode|postal|phone|fax|tel|sku|isbn|ean|iban|account|version)")
_MONEY = re.compile(
    r"(.*_)?(amount|price|(sub)?total|cost|fee|tax|balance|revenue|salary|discount|refund|paid)s?"
    r"(_(usd|eur|gbp|net|gross|due))?"
)
_CHANGED = re.compile(r"(.*_)?(last_?)?(updated?|modified|changed|edited)(_(at|on|date|time|timestamp|ts|utc))?")
_HAPPENED = re.compile(r"(.*_)?(created|published|date|time|timestamp|ts|at)")
_ABOUT_SOMETHING_ELSE = re.compile(r"birth|due|expir|(^|_)(end|start)|closed|deleted|next")
_EPOCHS = {"epoch_s": range(5 * 10**8, 4 * 10**9), "epoch_ms": range(5 * 10**11, 4 * 10**12)}
_SPELLINGS = ("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d")


def leaves(value: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    for name, item in value.items():
        if not can_be_named(str(name)):
            continue
        if isinstance(item, dict) and len(path) < 4:
            yield from leaves(item, (*path, str(name)))
        else:
            yield ".".join((*path, str(name))), item


def fields_of(records: Sequence[Any]) -> dict[str, list[Any]]:
    rows = [dict(leaves(record)) for record in records if isinstance(record, dict)]
    return {name: [row.get(name) for row in rows] for name in dict.fromkeys(name for row in rows for name in row)}


def word(path: str) -> str:
    return snake_case(path.rpartition(".")[2])


def guess_key(fields: Fields, source_name: str) -> tuple[list[str], str | None]:
    """The key, empty if nothing is unique, and what is doubtful about it."""
    usable = [name for name, values in fields.items() if all(map(_may_identify, values))]
    usable.sort(key=lambda name: name.count("."))
    own = (*_OWN_ID, f"{source_name}_id", f"{source_name.removesuffix('s')}_id")
    named = sorted((name for name in fields if snake_case(name) in own), key=lambda name: own.index(snake_case(name)))
    identifiers = [name for name in usable if _IDENTIFIER.fullmatch(word(name))]
    parts = [*identifiers[:6], *[name for name in usable if _DIMENSION.fullmatch(word(name))][:4]]

    def is_unique(names: Sequence[str]) -> bool:
        return len(set(zip(*(fields[name] for name in names), strict=True))) == len(fields[names[0]])

    for name in named:
        if name in usable and is_unique([name]):
            return [name], None
    for name in (name for name in named if word(name) in _OWN_ID):
        if len(set(filter(_may_identify, fields[name]))) >= 0.9 * len(fields[name]):
            return [name], f"The key {name} is missing or repeated in a few records. Repeats count as one record."
    plain = [name for name in usable if not _MONEY.fullmatch(word(name)) and not _CHANGED.fullmatch(word(name))]
    for names, size in ((identifiers, 1), (parts, 1), (parts, 2), (parts, 3), (plain, 1), (plain[:10], 2)):
        if key := next(filter(is_unique, combinations(names, size)), None):
            return list(key), (
                f"The key {' + '.join(key)} is unique in the sample, but nothing says that it always is. "
                "Records that share a key replace each other."
            )
    return [], None


def _may_identify(value: Any) -> bool:
    return not isinstance(value, bool | float | list | dict | None) and 0 < len(str(value).strip()) <= 200


@dataclass(frozen=True)
class Times:
    """A field that dates every record."""

    field: str
    format: str
    """In which it can be read."""
    spelling: str
    """The format that writes it as the upstream does, for a filter that compares text."""
    moments: Sequence[datetime]

    @property
    def follows_edits(self) -> bool:
        return bool(_CHANGED.fullmatch(word(self.field)))


def times_in(fields: Fields) -> list[Times]:
    """Those of the last change first."""
    found = []
    for name, values in fields.items():
        dated = _CHANGED.fullmatch(word(name)) or _HAPPENED.fullmatch(word(name))
        if dated and not _ABOUT_SOMETHING_ELSE.search(word(name)):
            epochs = (unit for unit, span in _EPOCHS.items() if all(type(v) is int and v in span for v in values))
            pattern = next(epochs, "iso")
            if moments := read_times(values, pattern):
                spelling = next((one for one in _SPELLINGS if _is_spelled(values, moments, one)), pattern)
                found.append(Times(name, pattern, spelling, moments))
    return sorted(found, key=lambda times: (not times.follows_edits, times.field.count(".")))


def read_times(values: Sequence[Any], pattern: str) -> list[datetime] | None:
    """None unless every value is a time."""
    with suppress(ValueError):
        return list(map(TimeFormat(pattern).read, values))
    return None


def _is_spelled(values: Sequence[Any], moments: Sequence[datetime], pattern: str) -> bool:
    return all(moment.strftime(pattern) == value for value, moment in zip(values, moments, strict=True))


def guess_types(fields: Fields, *, from_text: bool) -> tuple[dict[str, ColumnType], list[str]]:
    """The types worth declaring, and doubts. `from_text` is for a table whose cells have no types of their own."""
    types: dict[str, ColumnType] = {}
    doubts = []
    for name, column in fields.items():
        values = [value for value in column if value not in _NULLS]
        is_money = bool(_MONEY.fullmatch(word(name)))
        if not values:
            continue
        if from_text and all(isinstance(value, str) for value in values):
            kind, setting = _type_of_text(word(name), set(values), is_money=is_money)
            if setting:
                doubts.append(f"{name} has two readings, so it stays text. Declare it {kind}, and set file.{setting}.")
            elif kind:
                types[name] = kind
        elif is_money and all(map(_is_plain_number, values)):
            types[name] = "decimal"
    return types, doubts


def _is_plain_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal | str) and bool(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", str(value)))


def _type_of_text(name: str, values: set[str], *, is_money: bool) -> tuple[ColumnType | None, str | None]:
    """The type, and the setting that it needs if the values can be read in two ways."""
    has_numbers = any(re.fullmatch(r"\d+([.,]\d+)?", value) for value in values)  # which could pass for day numbers
    if not has_numbers and (dates := _readings(values, date_readings)):
        kind: ColumnType = "timestamp" if any(":" in value for value in values) else "date"
        return kind, "date_order" if len(dates) > 1 else None
    if _CODE.fullmatch(name) or any(re.match(r"-?0\d|\+", value) for value in values):
        return None, None
    if not (numbers := _readings(values, number_readings)):
        return None, None
    plain = next(iter(numbers))
    is_whole, longest = all(number.lstrip("-").isdigit() for number in plain), max(map(len, plain))
    if _IDENTIFIER.fullmatch(name) and not (is_whole and longest < 16 and all(map(str.isdigit, values))):
        return None, None
    if is_money or longest > 16 or len(numbers) > 1:
        return "decimal", "decimal_mark" if len(numbers) > 1 else None
    return "integer" if is_whole else "float", None


def _readings(values: set[str], read: Callable[[str], Readings]) -> set[tuple[str, ...]]:
    """The different ways in which the whole column can be read."""
    columns: dict[str, list[str]] | None = None
    for readings in map(read, values):
        columns = (
            {way: [] for way in readings} if columns is None else {w: columns[w] for w in readings if w in columns}
        )
        if not columns:
            break
        for way, column in columns.items():
            column.append(readings[way])
    return set(map(tuple, (columns or {}).values()))
