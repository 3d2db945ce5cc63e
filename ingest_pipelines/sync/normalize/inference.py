"""The type of a column that nobody declared.

The first value decides, so the type does not depend on how records fall into commits. After that, only numbers widen.
"""

import math
import re
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.exact_json import JsonFloat, JsonNull
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize.flatten import Field

INTEGERS = range(-(2**63), 2**63)
EXACT_IN_A_FLOAT = 2**53
_ZONED_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)")
_TYPES: tuple[tuple[Any, ColumnType], ...] = (
    (bool, "boolean"),
    (int, "integer"),
    (float | JsonFloat, "float"),
    (Decimal, "decimal"),
    (datetime, "timestamp"),
    (date, "date"),
    (list | tuple | set | dict | JsonNull, "json"),
)


def infer(column: Column, field: Field) -> Column:
    """Return the column, widened if necessary to hold this field's values."""
    if not field.kinds:
        return column
    if column.type is None:
        column = replace(column, type=_type_of(next(value for value in field.values if value is not None)))
    if column.type not in ("integer", "float"):
        return column
    column = note_large(column, field)
    integers = _only(int, field)
    fractions = column.type == "float" or not field.kinds.isdisjoint((float, JsonFloat))
    if (
        Decimal in field.kinds
        or (column.large and (fractions or any(number not in INTEGERS for number in integers)))
        or (JsonFloat in field.kinds and not _floats_hold(_only(JsonFloat, field)))
    ):
        return replace(column, type="decimal")
    return replace(column, type="float") if fractions else column


def note_large(column: Column, field: Field) -> Column:
    integers = () if column.large else _only(int, field)
    if integers and (min(integers) < -EXACT_IN_A_FLOAT or max(integers) > EXACT_IN_A_FLOAT):
        return replace(column, large=True)
    return column


def _only(kind: type, field: Field) -> Any:
    if kind not in field.kinds:
        return ()
    return field.present if len(field.kinds) == 1 else [value for value in field.values if type(value) is kind]


def _type_of(value: Any) -> ColumnType:
    if isinstance(value, str) and _ZONED_TIME.fullmatch(value):
        try:
            TimeFormat().read(value)
        except ValueError:
            return "text"
        return "timestamp"
    return next((name for kind, name in _TYPES if isinstance(value, kind)), "text")


def _floats_hold(numbers: list[JsonFloat]) -> bool:
    """Return whether each number is a float printed in its shortest form or with 17 digits."""
    spelled = list(map(str, numbers))
    if max(map(len, spelled)) <= 16 and "E" not in "".join(spelled):
        return True
    return all(
        math.isfinite(near := float(number)) and number in (Decimal(repr(near)), Decimal(f"{near:.17g}"))
        for number in numbers
    )
