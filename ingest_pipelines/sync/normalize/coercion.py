"""Convert values to their column's type, and reject any that would not convert exactly."""

import base64
import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from itertools import repeat
from operator import attrgetter, itemgetter
from typing import Any
from uuid import UUID

from ingest_pipelines.domain import ColumnType, CursorValue, Repeated, exact_json
from ingest_pipelines.domain.exact_json import JsonFloat
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize.flatten import Field, too_deep
from ingest_pipelines.sync.normalize.inference import INTEGERS

_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,4})?")
_PLAIN_NUMBER = re.compile(r"(?=.{1,15}$)-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_NOT_IN_A_NUMBER = re.compile(r"[^0-9.-]")
_ISO_DATES = re.compile(r"(?:\d{4}-\d\d-\d\d)*+")
_FROM_TEXT = ("integer", "float", "decimal", "boolean", "date", "timestamp")
TRUTH = {"true": True, "t": True, "yes": True, "y": True, "1": True}
TRUTH |= {"false": False, "f": False, "no": False, "n": False, "0": False}
_NUL_IN_JSON = re.compile(r"(?<!\\)(\\\\)*\\u(0000|d[89a-f])")
_MAX_DIGITS = 1000
_KINDS = (
    (bool, "a boolean"),
    (int | float | Decimal, "a number"),
    (str, "text"),
    (dict, "an object"),
    (list, "a list"),
)


class CoercionError(ValueError):
    """A value does not fit, for a reason other than its type."""


def convert(column: Column, field: Field, source: Source, *, declared: bool) -> tuple[Sequence[Any], dict[int, str]]:
    """Return the converted values, and the reason for each failure by position.

    A reason never quotes the value, because reasons are grouped and are shown where records must not be.
    """
    if column.type is None or not field.kinds:
        return field.values, {}
    with suppress(ValueError, ArithmeticError):  # the loop below finds out which value failed
        if declared and field.kinds == {str} and column.type in _FROM_TEXT:
            if "" in field.values:
                field = Field.of([value or None for value in field.values])
            present = _from_plain_text(column.type, field.present, source)
        else:
            present = _all_at_once(column.type, field, source)
        if present is not None:
            if present is field.values or not field.has_nulls:
                return present, {}
            rest = iter(present)
            return [None if value is None else next(rest) for value in field.values], {}
    convert_value = converter(column.type, source, declared=declared)
    values: list[Any] = [None] * len(field.values)
    problems = {}
    for at, value in enumerate(field.values):
        try:
            values[at] = None if value is None else convert_value(value)
        except CoercionError as error:
            problems[at] = f"{'.'.join(column.path)}: {error}"
        except (ValueError, TypeError, ArithmeticError, LookupError):
            kind = next((name for kinds, name in _KINDS if isinstance(value, kinds)), type(value).__name__)
            problems[at] = f"{'.'.join(column.path)} is {kind} that does not fit its {column.type} column"
    return values, problems


def _all_at_once(kind: ColumnType, field: Field, source: Source) -> Sequence[Any] | None:
    """Convert a common kind of column in bulk. Return all values, only the non-null ones, or None to give up."""
    present = field.present
    if kind == "text" and field.kinds == {str}:
        joined = "".join(present)
        _check_text(joined)
        return None if source.secrets.found_in_data(joined) else field.values
    if kind == "integer" and field.kinds == {int}:
        return field.values if min(present) in INTEGERS and max(present) in INTEGERS else None
    if kind == "boolean" and field.kinds == {bool}:
        return field.values
    if kind == "float" and field.kinds <= {float, JsonFloat}:
        floats = list(map(float, present))
        return floats if math.isfinite(sum(floats)) else None
    if kind == "decimal" and field.kinds <= {Decimal, JsonFloat, int}:
        present = present if field.kinds == {Decimal} else list(map(Decimal, present))
        spelled = list(map(str, present))
        is_plain = "E" not in "".join(spelled) and max(map(len, spelled)) <= _MAX_DIGITS
        return present if is_plain and all(map(Decimal.is_finite, present)) else None
    if kind == "date" and field.kinds == {str}:
        days = list(map(date.fromisoformat, present))
        # `fromisoformat` also accepts week dates and dates without hyphens, so check the round trip.
        return days if list(map(date.isoformat, days)) == list(present) else None
    if kind == "timestamp" and field.kinds == {str}:
        return _plain_times(present, source.times)
    return None


def _from_plain_text(kind: ColumnType, texts: Sequence[str], source: Source) -> Sequence[Any] | None:
    """Convert in bulk a declared column that arrives as text, as every CSV column does."""
    if kind == "timestamp":
        return _plain_times(texts, source.times)
    if kind == "boolean":
        truths = list(map(TRUTH.get, map(str.lower, texts)))
        return None if None in truths else truths
    if kind == "date":
        return list(map(date.fromisoformat, texts)) if _ISO_DATES.fullmatch("".join(texts)) else None
    if _NOT_IN_A_NUMBER.search("".join(texts)) or max(map(len, texts)) > (18 if kind == "integer" else 100):
        return None
    return list(map(int if kind == "integer" else float if kind == "float" else Decimal, texts))


def _plain_times(texts: Sequence[str], times: TimeFormat) -> Sequence[datetime] | None:
    if times.pattern != "iso":
        return None
    moments = list(map(datetime.fromisoformat, texts))
    zones = set(map(attrgetter("tzinfo"), moments))
    if zones == {UTC}:
        return moments
    if set(map(itemgetter(slice(4, 8, 3)), texts)) != {"--"}:
        return None
    if zones == {None} and times.zone == "UTC":
        return list(map(datetime.combine, moments, map(datetime.time, moments), repeat(UTC)))
    return None if None in zones else list(map(datetime.astimezone, moments, repeat(UTC)))


def converter(kind: ColumnType, source: Source, *, declared: bool) -> Callable[[Any], Any]:
    """Return a function that converts one value to this type.

    In an undeclared column, text counts as a number only in JSON's syntax. A blank is null, except in text and JSON.
    """

    def scalar(value: Any) -> Any:
        if isinstance(value, Repeated):
            (value,) = value
        if (isinstance(value, str) and not value.strip()) or stands_for_null(value, source):
            return None
        if kind == "timestamp":
            return _time(value, source.times)
        if kind == "date":
            return _date(value, source.times)
        if isinstance(value, str) and not declared and not (kind != "boolean" and _PLAIN_NUMBER.fullmatch(value)):
            raise TypeError
        return _SCALARS[kind](value)

    if kind == "text":
        return lambda value: None if stands_for_null(value, source) else source.secrets.hide_in_data(_text(value))
    if kind == "json":
        return lambda value: _json(value, source)
    if kind == "binary":
        return _binary
    return scalar


def stands_for_null(value: Any, source: Source) -> bool:
    """Return whether this is a NaN that means null, as in data frames and files. In a database, NaN is a value."""
    return isinstance(value, float) and math.isnan(value) and not source.has_catalog


def _decimal(value: Any) -> Decimal:
    if isinstance(value, bool) or (isinstance(value, str) and not _NUMBER.fullmatch(value.strip())):
        raise TypeError
    number = Decimal(repr(float(value)) if isinstance(value, float) else value)
    if not number.is_finite():
        raise CoercionError("NaN or an infinity cannot be stored as a number; declare the column as text to keep it")
    if abs(number.adjusted()) > _MAX_DIGITS or len(str(number)) > _MAX_DIGITS:
        raise CoercionError(f"the number has over {_MAX_DIGITS} digits")
    return number


def _integer(value: Any) -> int:
    number = _decimal(value)
    if number != int(number) or int(number) not in INTEGERS:
        raise ValueError
    return int(number)


def _float(value: Any) -> float:
    near = float(_decimal(value))
    if not math.isfinite(near) or (isinstance(value, int) and near != value):
        raise ValueError
    return near


def _boolean(value: Any) -> bool:
    return TRUTH[str(value).strip().lower()]


def _binary(value: Any) -> bytes:
    """Convert a value to bytes. Text is read as Base64, which is how JSON and dead letters hold bytes."""
    return base64.b64decode(value, validate=True) if isinstance(value, str) else bytes(memoryview(value))


_SCALARS: dict[ColumnType, Callable[[Any], Any]] = {
    "integer": _integer,
    "float": _float,
    "decimal": _decimal,
    "boolean": _boolean,
    "uuid": lambda value: UUID(str(value).strip()),
}


def _time(value: Any, times: TimeFormat) -> datetime:
    try:
        return times.read(value)
    except ValueError:
        if times.pattern == "iso":
            raise
    return TimeFormat(zone=times.zone).read(value)


def _date(value: Any, times: TimeFormat) -> date:
    """Convert a date, or a time at midnight. Reject any other time, which would lose its hour."""
    if isinstance(value, str) and re.match(r"\s*\d{4}-\d\d-\d\d", value):
        value = datetime.fromisoformat(value.strip())
    elif not isinstance(value, date):
        value = TimeFormat(times.pattern).read(value)
    if not isinstance(value, datetime):
        return date.fromordinal(value.toordinal())
    if value.time() != time():
        raise CoercionError("a time of day does not fit a date column; declare it a timestamp")
    return value.date()


def _text(value: Any) -> str:
    if isinstance(value, str):
        return _check_text(str(value))
    if isinstance(value, float) and math.isnan(value):
        return "NaN"
    if isinstance(value, Repeated):
        return _text(value[0]) if len(value) == 1 else exact_json.canonical(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float | Decimal | UUID):
        return str(value)
    if isinstance(value, date | time):
        return value.isoformat()
    return base64.b64encode(value).decode()


def _check_text(text: str) -> str:
    if "\0" in text:
        raise CoercionError("text with a NUL character cannot be stored")
    if not text.isascii():
        try:
            text.encode()
        except UnicodeError:
            raise CoercionError("the text is not valid Unicode") from None
    return text


def _json(value: Any, source: Source) -> str:
    limits = source.settings.limits
    try:
        text = exact_json.canonical(value)
    except RecursionError:
        raise CoercionError(too_deep(limits)) from None
    if text.count("[") + text.count("{") >= limits.depth and _depth(value) >= limits.depth:
        raise CoercionError(too_deep(limits))
    if "\\u" in text and _NUL_IN_JSON.search(text):
        raise CoercionError("text with a NUL character or invalid Unicode cannot be stored")
    return exact_json.canonical(source.secrets.hide_in_data(value)) if source.secrets.found_in_data(text) else text


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [node for node in level if isinstance(node, dict | list | tuple)]:
        level = [item for node in level for item in (node.values() if isinstance(node, dict) else node)]
        depth += 1
    return depth


def number_value(value: Any) -> CursorValue | None:
    """Parse a number cursor's value, which may be text. Round a fraction down, so that no record is skipped."""
    if type(value) is int:
        return value
    try:
        number = _decimal(value)
    except (ValueError, TypeError, ArithmeticError):
        return None
    if number == int(number):
        return int(number)
    return near if Decimal(repr(near := float(number))) <= number else math.nextafter(near, -math.inf)
