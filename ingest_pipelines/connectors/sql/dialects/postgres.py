"""Describes how to read each type of column in PostgreSQL."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import UpstreamColumn, as_text, from_json


def columns(connection: sa.Connection, codes: Sequence[tuple[str, Any]], zone: str) -> list[UpstreamColumn]:
    """Describe the columns. Paging positions are kept as text, which the server reads back exactly for any type."""
    catalogue = sa.text("select oid, typname, typcategory from pg_catalog.pg_type where oid = any(:oids)")
    known = connection.execute(catalogue, {"oids": [code for _, code in codes]})
    types = {oid: "array" if category in ("A", "C") else name for oid, name, category in known}
    return [replace(_column(name, types[code], zone), native=types[code], spell=as_text) for name, code in codes]


def is_sql_ascii(connection: sa.Connection) -> bool:
    driver: Any = connection.connection.driver_connection
    return hasattr(driver, "info") and bool(driver.info.parameter_status("server_encoding") == "SQL_ASCII")


def from_bytes(column: UpstreamColumn) -> UpstreamColumn:
    """Fetch text as bytes from a SQL_ASCII database, where one invalid value would fail the whole statement."""
    if column.type not in ("text", "json") or column.native == "bytea":
        return column
    return replace(
        column,
        fetch=lambda c: sa.func.convert_to(column.fetch(c), sa.text("'SQL_ASCII'")),
        decode=lambda value: (column.decode or str)(bytes(value).decode(errors="surrogateescape")),
    )


def _column(name: str, kind: str, zone: str) -> UpstreamColumn:
    """Describe one column. Times are fetched as text, so that `infinity` rejects one row and not the statement."""
    match kind:
        case "int2" | "int4" | "int8":
            return UpstreamColumn(name, "integer")
        case "float4" | "float8":
            return UpstreamColumn(name, "float")
        case "numeric" | "money":
            return UpstreamColumn(name, "decimal", fetch=lambda c: sa.cast(c, sa.Numeric))
        case "bool":
            return UpstreamColumn(name, "boolean")
        case "text" | "varchar" | "bpchar" | "bytea":
            return UpstreamColumn(name, "text")
        case "timestamp" if zone == "UTC":  # times that name their zone are read much faster
            return UpstreamColumn(name, "timestamp", fetch=lambda c: as_text(sa.func.timezone(sa.text("'UTC'"), c)))
        case "timestamp" | "timestamptz":
            return UpstreamColumn(name, "timestamp", zoned=kind == "timestamptz", fetch=as_text)
        case "date":
            return UpstreamColumn(name, "date", fetch=as_text)
        case "json" | "jsonb":
            return UpstreamColumn(name, "json", fetch=as_text, decode=from_json)
        case "array":
            return UpstreamColumn(name, "json", fetch=lambda c: as_text(sa.func.to_json(c)), decode=from_json)
    return UpstreamColumn(name, "text", fetch=as_text)


def as_spelled(column: UpstreamColumn) -> UpstreamColumn:
    """Fetch a numeric column that is declared as text in its text form, which keeps NaN and infinity."""
    return replace(column, type="text", fetch=as_text) if column.native in ("float4", "float8", "numeric") else column
