"""Pure rules that guess the key and the time fields from a sample's names and values."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import combinations
from typing import Any

from ingest_pipelines.discovery.draft import can_be_named
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.times import TimeFormat

Fields = Mapping[str, Sequence[Any]]
"""The values of each field by its dotted path, with one value for each record."""

_OWN_ID = ("id", "uuid", "guid", "pk", "rowid")
IDENTIFIER = re.compile(r"(.*_)?(id|uuid|guid|key|code|number|no|nr|sku|slug|sha|ref|isbn)")
_SURE_IDENTIFIER = re.compile(r"(.*_)?(id|uuid|guid|sku|slug|sha|isbn)")
_PART = re.compile(r"(.*_)?(line|position|seq|version)")
_ENOUGH_FOR_A_KEY = 20
_DIMENSION = re.compile(r"(.*_)?(date|day|month|year|period|time|timestamp|line|position|seq|version|name|symbol)")
MONEY = re.compile(
    r"(.*_)?(amount|price|(sub)?total|cost|fee|tax|balance|revenue|salary|discount|refund|paid)s?"
    r"(_(usd|eur|gbp|net|gross|due))?"
)
_CHANGED = re.compile(r"(.*_)?(last_?)?(updated?|modified|changed|edited)(_(at|on|date|time|timestamp|ts|utc))?")
_HAPPENED = re.compile(r"(.*_)?(created|published|date|time|timestamp|ts|at)")
_ABOUT_SOMETHING_ELSE = re.compile(r"birth|due|expir|(^|_)(end|start)|closed|deleted|next")
_EPOCHS = {"epoch_s": range(5 * 10**8, 4 * 10**9), "epoch_ms": range(5 * 10**11, 4 * 10**12)}
_SPELLINGS = ("%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d")


def leaves(
    value: Mapping[str, Any], path: tuple[str, ...] = (), whole: Collection[str] = ()
) -> Iterator[tuple[str, Any]]:
    for name, item in value.items():
        if not can_be_named(str(name)):
            continue
        if isinstance(item, dict) and len(path) < 4 and not (whole and ".".join((*path, str(name))) in whole):
            yield from leaves(item, (*path, str(name)), whole)
        else:
            yield ".".join((*path, str(name))), item


def fields_of(records: Sequence[Any], whole: Collection[str] = ()) -> dict[str, list[Any]]:
    """Return each field's values by its dotted path. The objects at the paths in `whole` count as one field each."""
    rows = [dict(leaves(record, whole=whole)) for record in records if isinstance(record, dict)]
    return {name: [row.get(name) for row in rows] for name in dict.fromkeys(name for row in rows for name in row)}


def word(path: str) -> str:
    return snake_case(path.rpartition(".")[2])


def guess_key(fields: Fields, source_name: str) -> tuple[list[str], str | None]:
    """Return the likeliest key, which is empty if nothing is unique, and any doubt about it."""
    usable = [name for name, values in fields.items() if all(map(_may_identify, values))]
    usable.sort(key=lambda name: name.count("."))
    id_names = (*_OWN_ID, f"{source_name}_id", f"{source_name.removesuffix('s')}_id")
    named = sorted(
        (name for name in fields if snake_case(name) in id_names), key=lambda name: id_names.index(snake_case(name))
    )
    identifiers = [name for name in usable if IDENTIFIER.fullmatch(word(name))]
    parts = [*identifiers[:6], *[name for name in usable if _DIMENSION.fullmatch(word(name))][:4]]

    def is_unique(names: Sequence[str]) -> bool:
        return len(set(zip(*(fields[name] for name in names), strict=True))) == len(fields[names[0]])

    for name in named:
        if name in usable and is_unique([name]):
            return [name], None
    for name in (name for name in named if word(name) in _OWN_ID):
        if len(set(filter(_may_identify, fields[name]))) >= 0.9 * len(fields[name]):
            return [name], f"The key {name} is missing or repeated in a few records. Repeats count as one record."
    plain = [name for name in usable if not MONEY.fullmatch(word(name)) and not _CHANGED.fullmatch(word(name))]
    for names, size in ((identifiers, 1), (parts, 1), (parts, 2), (parts, 3), (plain, 1), (plain[:10], 2)):
        if key := next(filter(is_unique, combinations(names, size)), None):
            return list(key), (
                f"The key {' + '.join(key)} is unique in the sample, but nothing says that it always is. "
                "Records that share a key replace each other."
            )
    return [], None


def is_safe_key(key: Sequence[str], fields: Fields) -> bool:
    """Return whether a guessed key's names and sample size are good enough to trust it with later records."""
    rows = list(zip(*(fields[name] for name in key), strict=True))
    if len(set(rows)) < len(rows) or not all(_may_identify(value) for row in rows for value in row):
        return False
    pattern = IDENTIFIER if len(rows) >= _ENOUGH_FOR_A_KEY else _SURE_IDENTIFIER
    first, *others = map(word, key)
    return bool(pattern.fullmatch(first)) and all(pattern.fullmatch(part) or _PART.fullmatch(part) for part in others)


def _may_identify(value: Any) -> bool:
    return not isinstance(value, bool | float | list | dict | None) and 0 < len(str(value).strip()) <= 200


@dataclass(frozen=True)
class Times:
    """A field that dates every record."""

    field: str
    format: str
    """The format that parses the field."""
    spelling: str
    """The format that writes it as the upstream does, for a filter that compares text."""
    moments: Sequence[datetime]

    @property
    def follows_edits(self) -> bool:
        return bool(_CHANGED.fullmatch(word(self.field)))


def follows_edits(name: str) -> bool:
    return can_be_named(name) and bool(_CHANGED.fullmatch(word(name)))


def times_in(fields: Fields) -> list[Times]:
    """Return the fields that date every record, with modification times first."""
    candidates = []
    for name, values in fields.items():
        dated = _CHANGED.fullmatch(word(name)) or _HAPPENED.fullmatch(word(name))
        if dated and not _ABOUT_SOMETHING_ELSE.search(word(name)):
            epochs = (unit for unit, span in _EPOCHS.items() if all(type(v) is int and v in span for v in values))
            pattern = next(epochs, "iso")
            if moments := read_times(values, pattern):
                spelling = next((layout for layout in _SPELLINGS if _is_spelled(values, moments, layout)), pattern)
                candidates.append(Times(name, pattern, spelling, moments))
    return sorted(candidates, key=lambda times: (not times.follows_edits, times.field.count(".")))


def read_times(values: Sequence[Any], pattern: str) -> list[datetime] | None:
    """Parse the values as times, or return None if any is not a time."""
    with suppress(ValueError):
        return list(map(TimeFormat(pattern).read, values))
    return None


def _is_spelled(values: Sequence[Any], moments: Sequence[datetime], pattern: str) -> bool:
    return all(moment.strftime(pattern) == value for value, moment in zip(values, moments, strict=True))
