"""Convert a whole Arrow column to its stored type.

Arrow's casts accept more than ours, so each check passes only values that `coercion` would store identically. The
remaining values, called suspects, are converted one by one.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.arrow import UTC_TIME, all_match, arrow_type
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize.coercion import TRUTH
from ingest_pipelines.sync.normalize.inference import EXACT_IN_A_FLOAT

_DAY = r"[1-9][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_TIME = rf"{_DAY}[T ]([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]{{1,6}})?"
_ZONE = "(Z|[+-](0[0-9]|1[0-4])(:[0-5][0-9])?)"
_PATTERNS = {
    "integer": "-?[0-9]{1,18}",
    "float": r"-?[0-9]{1,30}(\.[0-9]{1,30})?",
    "decimal": r"-?(0|[1-9][0-9]{0,59})(\.[0-9]{1,60})?",
    "date": _DAY,
}
_LIMITS = {
    "date": (date(1000, 1, 1), date(9998, 1, 1)),
    "timestamp": (datetime(1000, 1, 1, tzinfo=UTC), datetime(9998, 1, 1, tzinfo=UTC)),
}


@dataclass(frozen=True)
class ValidatedColumn:
    array: Any
    """The values in the column's type, with decimals as text and nulls in place of the suspects."""
    suspects: Sequence[int]
    is_decimal: bool

    def completed(self, values: Sequence[Any]) -> Sequence[Any]:
        """Return the column with the converted suspects, given in `values`, filled in."""
        array = self.array
        if any(value is not None for value in values):
            given = [None if value is None else f"{value:f}" for value in values] if self.is_decimal else values
            places = pa.array(self.suspects, pa.int64())
            is_suspect = pc.is_in(pa.array(range(len(array)), pa.int64()), places)
            array = pc.replace_with_mask(array, is_suspect, pa.array(given, array.type))
        return ArrowValues(array, Decimal if self.is_decimal else None)


def validate_column(column: Column, values: ArrowValues, source: Source, *, declared: bool) -> ValidatedColumn | None:
    """Convert the values that pass a vectorized check. Return None if there is no check for these types."""
    array = values.array
    with suppress(pa.ArrowInvalid):  # such as the thirtieth of February
        if values.decode is Decimal:
            checked = _from_text(array, "decimal") if column.type == "decimal" else None
        elif values.decode is None and pa.types.is_string(array.type):
            checked = _text(column, array, source, declared)
        else:
            checked = None if values.decode else _native(column, array)
        if checked is not None:
            typed, is_valid = checked
            suspects = [] if is_valid is None else pc.indices_nonzero(pc.invert(is_valid)).to_pylist()
            return ValidatedColumn(typed, suspects, column.type == "decimal")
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
        raw = array.buffers()[2].to_pybytes() if array.buffers()[2] else b""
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
    if column.type != "timestamp" or source.times.pattern != "iso":
        return None
    if (is_zoned := _matches(array, _TIME + _ZONE)).true_count or source.times.zone != "UTC":
        return _within(_only(array, is_zoned).cast(UTC_TIME), "timestamp", is_zoned)
    is_naive = _matches(array, _TIME)
    return _only(array, is_naive).cast(pa.timestamp("us")).cast(UTC_TIME), is_naive


def _within(array: Any, kind: str, is_valid: Any = None) -> _Checked:
    first, last = (pa.scalar(end, array.type) for end in _LIMITS[kind])
    fits = pc.and_(pc.greater_equal(array, first), pc.less(array, last))
    return _only(array, fits), fits if is_valid is None else pc.and_kleene(is_valid, fits)


def _native(column: Column, array: Any) -> _Checked | None:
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
    return (array, None) if (kind, column.type) == (pa.bool_(), "boolean") else None


def longest(values: ArrowValues) -> int:
    return int(pc.max(pc.binary_length(values.array)).as_py() or 0)


def key_texts(values: ArrowValues) -> list[str | None] | None:
    """Return an integer key column as text, or None for other types."""
    return list(values.array.cast(pa.string()).to_pylist()) if values.array.type == pa.int64() else None
