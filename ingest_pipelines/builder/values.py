"""Convert a result's values to types that every file format can hold."""

import base64
import math
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from operator import attrgetter, itemgetter
from typing import Any

from ingest_pipelines.domain import ResultType, Table, exact_json

_KINDS: dict[type, ResultType] = {bool: "boolean", int: "integer", float: "float", Decimal: "decimal", str: "text"}
_KINDS |= {date: "date"}
_SPELLED = ("uuid", "ipaddress", "psycopg")
"""The packages whose values can be published as their text."""


class UnfitError(ValueError):
    """A value that cannot be published."""


def cell_text(value: Any) -> str:
    plain = exact_json.for_output(value)
    if isinstance(plain, list | dict | bool):
        return exact_json.document(plain).decode()
    return "" if plain is None else str(plain)


def columns_of(table: Table) -> list[list[Any]]:
    return [list(map(itemgetter(at), table.rows)) for at in range(len(table.columns))]


def kind_of(values: Sequence[Any]) -> ResultType | None:
    """Return the type of a settled column, or None if it holds only nulls."""
    kinds = kinds_in(values, set(map(type, values)))
    return "json" if len(kinds) > 1 else next(iter(kinds), None)


def kinds_in(values: Sequence[Any], types: set[type]) -> set[ResultType]:
    kinds = {_KINDS.get(python_type, "json") for python_type in types - {datetime, type(None)}}
    zones = {value.tzinfo for value in values if type(value) is datetime} if datetime in types else ()
    return kinds | {"timestamp" if zone else "local_time" for zone in zones}


def plain(values: Sequence[Any]) -> Sequence[Any]:
    """Return the values in publishable types, or raise `UnfitError`."""
    try:
        return values if _is_plain(values) else list(map(_plain, values))
    except RecursionError:
        raise UnfitError("a value that is nested too deeply") from None


def _is_plain(values: Sequence[Any]) -> bool:
    """Whether `_plain` would change none of them."""
    types = set(map(type, values)) - {type(None)}
    if types == {str}:
        return all(map(str.isascii, filter(None, values)))
    if types == {float}:
        return all(map(math.isfinite, filter(None, values)))
    if types == {datetime}:
        return set(map(attrgetter("tzinfo"), filter(None, values))) <= {UTC, None}
    return types <= {int, bool, date}


def _plain(value: Any) -> Any:
    if value is None or type(value) in (int, bool, date):
        return value
    package, name = type(value).__module__.partition(".")[0], type(value).__name__
    if name in ("NAType", "NaTType"):
        return None
    if package == "numpy" and name in ("datetime64", "timedelta64"):
        return _plain(value.astype(f"{name}[us]").item())
    if package == "numpy" and hasattr(value, "tolist"):
        return _plain(float(value) if name == "longdouble" else value.tolist())
    if isinstance(value, str):
        if not value.isascii() and value.encode(errors="ignore").decode() != value:
            raise UnfitError("text that is not valid Unicode")
        return str.__str__(value)
    if isinstance(value, float | Decimal):
        if value.is_nan() if isinstance(value, Decimal) else math.isnan(value):
            return None
        if abs(value) == math.inf:
            raise UnfitError("infinity, which is often a division by zero")
        return value
    if isinstance(value, datetime):
        moment = datetime.combine(value.date(), value.timetz())  # a plain one, where it was pandas'
        return moment.astimezone(UTC) if moment.tzinfo else moment
    if isinstance(value, timedelta):
        return Decimal(value // timedelta(microseconds=1)) / 1_000_000
    if isinstance(value, bytes | bytearray | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, dict):
        return {cell_text(_plain(key)): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, time) or package in _SPELLED or (package == "pandas" and name in ("Period", "Interval")):
        return str(value)
    raise UnfitError(f"a value of the type {name}, which has no published form")
