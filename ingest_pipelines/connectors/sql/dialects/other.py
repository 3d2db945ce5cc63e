"""Describes the columns of any other database, using SQLAlchemy's reflection."""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn, from_json
from ingest_pipelines.domain import ColumnType

_TYPES: dict[type, ColumnType] = {
    sa.Boolean: "boolean",
    sa.Integer: "integer",
    sa.Float: "float",
    sa.Numeric: "decimal",
    sa.DateTime: "timestamp",
    sa.Date: "date",
    sa.JSON: "json",
    sa.String: "text",
}


def column(name: str, reflected: Any, dialect: sa.Dialect) -> UpstreamColumn:
    kind = next((kind for base, kind in _TYPES.items() if isinstance(reflected, base)), None)
    zoned = bool(getattr(reflected, "timezone", False))
    plain = UpstreamColumn(name, kind, zoned, decode=from_json if kind == "json" else None)
    if kind == "timestamp" and dialect.name == "mssql":
        # SQL Server's ticks of 1/300 s and 100 ns are not whole microseconds, so positions must keep the column's type.
        return replace(
            plain,
            spell=lambda c: sa.func.convert(sa.literal_column("varchar(40)"), c, sa.literal_column("126")),
            read=lambda value: sa.cast(value, reflected),
        )
    if kind == "timestamp" and dialect.name == "oracle":
        # The drivers send a time as a DATE, which has no fractions of a second.
        form: Expression = sa.literal_column(f"'YYYY-MM-DD HH24:MI:SS.FF9{' TZH:TZM' * zoned}'")
        is_date = type(reflected).__name__ == "DATE"
        parse = sa.func.to_timestamp_tz if zoned else sa.func.to_timestamp
        return replace(
            plain,
            spell=lambda c: sa.func.to_char(sa.cast(c, sa.TIMESTAMP) if is_date else c, form),
            read=lambda value: parse(value, form),
        )
    return plain
