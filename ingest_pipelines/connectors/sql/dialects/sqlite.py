"""SQLite's columns."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import UpstreamColumn, from_json
from ingest_pipelines.domain import ColumnType

_TYPES: dict[str, ColumnType] = {
    "BOOL": "boolean",
    "DATETIME|TIMESTAMP": "timestamp",
    "DATE": "date",
    "JSON": "json",
    r"(?<!PO)INT(?!ERVAL)": "integer",
    "CHAR|CLOB|TEXT|UUID|TIME": "text",
    "REAL|FLOA|DOUB": "float",
    "NUMERIC|DECIMAL|MONEY": "decimal",
}


def columns(connection: sa.Connection, everything: sa.Select[Any]) -> list[UpstreamColumn]:
    """A temporary view tells the declared types of a query's columns too, and leaves the file as it is."""
    connection.exec_driver_sql("drop view if exists temp.ingest_view")
    connection.exec_driver_sql(f"create temp view ingest_view as {everything.compile(connection)}")
    found = []
    for name, declared in connection.exec_driver_sql("select name, upper(type) from pragma_table_info('ingest_view')"):
        kind = next((kind for pattern, kind in _TYPES.items() if re.search(pattern, declared)), None)
        decode: Callable[[Any], Any] | None = from_json if kind == "json" else None
        if kind == "decimal" and (scale := re.search(r",\s*(\d{1,2})\s*\)", declared)):
            decode = partial(_with_scale, int(scale[1]))
        found.append(UpstreamColumn(name, kind, decode=decode))
    return found


def _with_scale(scale: int, value: Any) -> Any:
    """SQLite holds 2.50 as the float 2.5. Zeros are put back, but no digit is rounded away."""
    if not isinstance(value, int | float):
        return value
    exact = Decimal(repr(value))
    padded = Decimal(f"{exact:.{scale}f}")
    return padded if padded == exact else exact
