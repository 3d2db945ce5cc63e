"""Describes how to read, sort and compare each type of column in MySQL and MariaDB."""

import struct
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn, as_text, from_json

INTEGERS = ("tinyint", "smallint", "mediumint", "int", "bigint", "year")
_TYPES_BY_CODE = {
    **dict.fromkeys((1, 2, 3, 8, 9, 13), "int"),
    4: "float",
    5: "double",
    7: "timestamp",
    10: "date",
    11: "time",
    12: "datetime",
    16: "bit",
    245: "json",
    246: "decimal",
    254: "char or enum",
}
"""The protocol's type codes, which are all that is known about the columns of a query."""
_LARGEST_SINGLE = 3.4028235e38
_TYPES = sa.text("""
select column_name, data_type from information_schema.columns
where table_schema = coalesce(:schema, database()) and table_name = :name
""")


def columns(
    connection: sa.Connection, codes: Sequence[tuple[str, Any]], table: sa.TableClause | None
) -> list[UpstreamColumn]:
    known = [] if table is None else connection.execute(_TYPES, {"schema": table.schema, "name": table.name}).all()
    types = {name: kind.lower() for name, kind in known}
    natives = [(name, types.get(name) or _TYPES_BY_CODE.get(code, "")) for name, code in codes]
    return [replace(_column(name, kind), native=kind) for name, kind in natives]


def _column(name: str, kind: str) -> UpstreamColumn:
    match kind:
        case _ if kind in INTEGERS:
            return UpstreamColumn(name, "integer")
        case "bit":
            return UpstreamColumn(name, "integer", fetch=_as_number, spell=_as_number)
        case "float":  # The server would print only six digits.
            return UpstreamColumn(name, "float", fetch=_as_double, decode=shortest_single, spell=_as_double)
        case "double":
            return UpstreamColumn(name, "float")
        case "decimal":
            return UpstreamColumn(name, "decimal")
        case "timestamp":  # The session's time zone is UTC.
            return UpstreamColumn(
                name, "timestamp", True, lambda c: sa.func.concat(_unless_zero(c), "+00:00"), spell=as_text
            )
        case "datetime" | "date":
            return UpstreamColumn(name, "date" if kind == "date" else "timestamp", fetch=_unless_zero, spell=as_text)
        case "time":
            return UpstreamColumn(name, "text", fetch=as_text, spell=as_text)
        case "enum" | "set":  # These sort by their labels' numbers, but compare with a string as text.
            return UpstreamColumn(name, "text", fetch=as_text, spell=_as_number)
        case "char or enum":
            return UpstreamColumn(name, "text", sort=sa.func.concat)
        case "json":
            return UpstreamColumn(name, "json", decode=from_json)
    return UpstreamColumn(name, "text" if kind else None)


def _as_number(column: Expression) -> Expression:
    return column.op("+")(sa.literal_column("0"))


def _as_double(column: Expression) -> Expression:
    return column.op("+")(sa.literal_column("0e0"))


def _unless_zero(column: Expression) -> Expression:
    """Return a date as text, or null for the zero date."""
    return sa.case((_as_number(column) != sa.literal_column("0"), as_text(column)))


def shortest_single(value: float) -> float:
    """Return the number with the fewest digits that rounds to the same four-byte float."""
    stored = struct.pack("f", value)
    spellings = (float(f"{value:.{digits}g}") for digits in range(6, 10))
    in_range = (number for number in spellings if abs(number) <= _LARGEST_SINGLE)
    return next((number for number in in_range if struct.pack("f", number) == stored), value)
