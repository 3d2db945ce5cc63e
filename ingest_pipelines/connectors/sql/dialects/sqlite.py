"""Describes how to read each type of column in SQLite."""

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
    """Describe the columns through a temporary view, which has declared types even for a query and changes no file."""
    connection.exec_driver_sql("drop view if exists temp.ingest_view")
    connection.exec_driver_sql(f"create temp view ingest_view as {everything.compile(connection)}")
    described = []
    for name, declared in connection.exec_driver_sql("select name, upper(type) from pragma_table_info('ingest_view')"):
        kind = next((kind for pattern, kind in _TYPES.items() if re.search(pattern, declared)), None)
        decode: Callable[[Any], Any] | None = from_json if kind == "json" else None
        if kind == "decimal" and (scale := re.search(r",\s*(\d{1,2})\s*\)", declared)):
            decode = partial(_with_scale, int(scale[1]))
        described.append(UpstreamColumn(name, kind, decode=decode))
    return described


def _with_scale(scale: int, value: Any) -> Any:
    """Pad a number to its declared scale, because SQLite stores 2.50 as 2.5. No digit is rounded away."""
    if not isinstance(value, int | float):
        return value
    exact = Decimal(repr(value))
    padded = Decimal(f"{exact:.{scale}f}")
    return padded if padded == exact else exact
