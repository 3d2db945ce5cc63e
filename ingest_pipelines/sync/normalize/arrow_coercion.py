"""Convert a whole Arrow column to its stored type.

Arrow's casts accept more than ours, so each check passes only values that `coercion` would store identically. The
remaining values, called suspects, are converted one by one.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.arrow import UTC_TIME, all_match, arrow_type, to_array
from ingest_pipelines.domain.arrow_text import bytes_of, from_numpy
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize.coercion import TRUTH
from ingest_pipelines.sync.normalize.inference import EXACT_IN_A_FLOAT

_DAY = r"[1-9][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|[12][0-9])|(0[13-9]|1[0-2])-30|(0[13578]|1[02])-31)"
_CLOCK = r"[T ]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?"
_ZONE = "(Z|[+-](0[0-9]|1[0-4])(:?[0-5][0-9])?)"
_PATTERNS = {
    "integer": "-?[0-9]{1,18}",
    "float": r"-?[0-9]{1,30}(\.[0-9]{1,30})?([eE][+-]?[0-9]{1,2})?",
    "decimal": r"-?(0|[1-9][0-9]{0,59})(\.[0-9]{1,60})?",
    "uuid": "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
}
_LOCAL_TIME = pa.timestamp("us")
_DECODERS: dict[ColumnType | None, Callable[[str], Any]] = {"decimal": Decimal, "uuid": UUID}
_LIMITS = {
    "date": (date(1000, 1, 1), date(9998, 1, 1)),
    "timestamp": (datetime(1000, 1, 1, tzinfo=UTC), datetime(9998, 1, 1, tzinfo=UTC)),
}


@dataclass(frozen=True)
class ValidatedColumn:
    array: Any
    """The values in the column's type, with decimals and UUIDs as text, and nulls in place of the suspects."""
    suspects: Sequence[int]
    kind: ColumnType | None

    def completed(self, values: Sequence[Any]) -> Sequence[Any]:
        """Return the column with the converted suspects, given in `values`, filled in."""
        typed = ArrowValues(self.array, _DECODERS.get(self.kind))
        if any(value is not None for value in values):
            is_suspect = np.zeros(len(typed), bool)
            is_suspect[self.suspects] = True
            filled = pc.replace_with_mask(self.array, from_numpy(is_suspect), to_array(values, self.array.type))
            return ArrowValues(filled, typed.decode)
        return typed


def validate_column(column: Column, values: ArrowValues, source: Source, *, declared: bool) -> ValidatedColumn | None:
    """Convert the values that pass a vectorized check. Return None if there is no check for these types."""
    array = values.array
    with suppress(pa.ArrowInvalid):  # such as a leap day in another year
        if values.decode is Decimal:
            checked = _from_text(array, "decimal") if column.type == "decimal" else None
        elif values.decode is None and pa.types.is_string(array.type):
            checked = _text(column, array, source, declared)
        else:
            checked = None if values.decode else _native(column, array, source)
        if checked is not None:
            typed, is_valid = checked
            suspects = [] if is_valid is None else pc.indices_nonzero(pc.invert(is_valid)).to_pylist()
            return ValidatedColumn(typed, suspects, column.type)
    return None


_Checked = tuple[Any, Any]
"""The converted values and a mask of the valid ones. A null counts as valid, and None means all are valid."""


def _only(array: Any, is_valid: Any) -> Any:
    return array if is_valid.false_count == 0 else pc.if_else(is_valid, array, pa.nulls(len(array), array.type))


def _matches(array: Any, pattern: str) -> Any:
    if all_match(array, pattern):
        return pc.greater_equal(pc.binary_length(array), 0)  # true, and null for a null
    return pc.match_substring_regex(array, f"^{pattern}$")


def _from_text(array: Any, kind: ColumnType) -> _Checked:
    is_valid = _matches(array, _PATTERNS[kind])
    return _only(array, is_valid).cast(arrow_type(kind)), is_valid


def _text(column: Column, array: Any, source: Source, declared: bool) -> _Checked | None:
    if column.type == "text":
        raw = bytes_of(array)[0].tobytes()
        is_suspect = b"\0" in raw or source.secrets.may_be_in(raw)
        return None if is_suspect else (array, None)
    if not (declared or column.type in ("timestamp", "date")):
        return None
    array = _only(array, pc.cast(pc.binary_length(array), pa.bool_()))  # a blank is null
    if column.type in _PATTERNS:
        return _from_text(array, column.type)
    if column.type == "boolean":
        truths = pa.array(list(TRUTH.values())).take(pc.index_in(pc.ascii_lower(array), pa.array(list(TRUTH))))
        return truths, pc.equal(truths.is_null(), array.is_null())
    if column.type == "date":
        is_day = _matches(array, f"{_DAY}([T ]00:00:00)?")
        days = pc.binary_slice(_only(array, is_day).view(pa.binary()), 0, len("2024-01-01")).view(pa.string())
        return days.cast(pa.date32()), is_day
    if column.type != "timestamp" or source.times.pattern != "iso":
        return None
    is_zoned = _matches(array, _DAY + _CLOCK + _ZONE)
    times = _only(array, is_zoned).cast(UTC_TIME)
    if is_zoned.false_count:
        local = _only(array, _matches(array, f"{_DAY}({_CLOCK})?")).cast(_LOCAL_TIME)
        times = pc.coalesce(times, _in_zone(local, source.times.zone))
    return _within(times, "timestamp", pc.equal(times.is_null(), array.is_null()))


def _in_zone(times: Any, zone: str) -> Any:
    """Return local times in UTC, with nulls for those of a day on which the zone's clocks change."""
    if zone != "UTC":
        days = times.cast(pa.date32(), safe=False).dictionary_encode()
        offsets = pa.array([_offset(day, zone) for day in days.dictionary.to_pylist()], pa.duration("us"))
        times = pc.subtract(times, offsets.take(days.indices))
    return times.cast(UTC_TIME)


@lru_cache(2**15)
def _offset(day: date, zone: str) -> timedelta | None:
    first, last = (datetime.combine(day, clock, ZoneInfo(zone)).utcoffset() for clock in (time.min, time.max))
    return first if first == last else None


def _within(array: Any, kind: str, is_valid: Any = None) -> _Checked:
    first, last = (pa.scalar(end, array.type) for end in _LIMITS[kind])
    fits = pc.and_(pc.greater_equal(array, first), pc.less(array, last))
    return _only(array, fits), fits if is_valid is None else pc.and_kleene(is_valid, fits)


def _native(column: Column, array: Any, source: Source) -> _Checked | None:
    kind, types = array.type, pa.types
    if types.is_signed_integer(kind) and column.type in ("integer", "float"):
        array = array.cast(pa.int64())
        if column.type == "integer" and column.large:
            return array, None
        is_small = pc.and_(pc.greater_equal(array, -EXACT_IN_A_FLOAT), pc.less_equal(array, EXACT_IN_A_FLOAT))
        return _only(array, is_small).cast(arrow_type(column.type)), is_small
    if kind == pa.float64() and column.type == "float" and not column.large:
        return _only(array, is_finite := pc.is_finite(array)), is_finite
    if types.is_decimal(kind) and column.type == "decimal":
        return _from_text(array.cast(pa.string()), "decimal")
    if (kind, column.type) in ((UTC_TIME, "timestamp"), (pa.date32(), "date")):
        return _within(array, column.type or "")
    if (kind, column.type) == (_LOCAL_TIME, "timestamp"):
        times = _in_zone(array, source.times.zone)
        return _within(times, "timestamp", pc.equal(times.is_null(), array.is_null()))
    return (array, None) if (kind, column.type) == (pa.bool_(), "boolean") else None


def longest(values: ArrowValues) -> int:
    return int(pc.max(pc.binary_length(values.array)).as_py() or 0)


def key_texts(values: ArrowValues) -> list[str | None] | None:
    """Return a key column as text. Return None unless it holds integers, UUIDs, or texts that are not blank."""
    array = values.array
    if array.type == pa.int64():
        return list(array.cast(pa.string()).to_pylist())
    if array.type != pa.string() or values.decode is Decimal:
        return None
    texts: list[Any] = array.to_pylist()
    return texts if all(texts) and not any(map(str.isspace, texts)) else None
