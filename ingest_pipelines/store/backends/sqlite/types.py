"""Finds the type of each column of a result on SQLite, where only values have types."""

import sqlite3

from ingest_pipelines.domain import ColumnType

_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
_FITS: dict[ColumnType, str] = {
    "integer": "typeof({0}) = 'integer'",
    "float": "typeof({0}) in ('integer', 'real')",
    "binary": "typeof({0}) = 'blob'",
    "timestamp": f"{{0}} glob '{_DAY}T[0-9][0-9]:[0-9][0-9]:[0-9][0-9]*+00:00' and julianday({{0}}) is not null",
    "date": f"{{0}} glob '{_DAY}' and date({{0}}, '+0 days') is {{0}} and {{0}} > '0001'",
    "decimal": "{0} glob '*[0-9]' and {0} not glob '*[^0-9.-]*' and {0} not glob '?*-*' and {0} not glob '*.*.*'",
    "boolean": "{0} in (0, 1)",
    "json": "json_valid({0})",
}
_UNDECLARED: tuple[ColumnType, ...] = ("integer", "float", "binary", "timestamp", "date")
"""The types that an expression can have besides text. A time counts only in the spelling that the store uses."""
_STORED_AS: dict[ColumnType, str] = {"float": "real", "decimal": "text", "text": "text", "json": "text"}


def settle(connection: sqlite3.Connection, table: str, column: str, declared: ColumnType | None) -> ColumnType | None:
    """Return a type that holds all of a column's values, and convert them to it. `declared` is tried first."""

    def has(condition: str) -> bool:
        return bool(connection.execute(f"select 1 from {table} where {column} is not null and {condition}").fetchone())

    if not has("true"):
        return declared
    candidates = [*filter(None, [declared]), *_UNDECLARED]
    fitting = (kind for kind in candidates if kind == "text" or not has(f"not ({_FITS[kind].format(column)})"))
    kind: ColumnType = next(fitting, "text")
    if stored := _STORED_AS.get(kind):
        differs = f"typeof({column}) not in ('null', '{stored}')"
        connection.execute(f"update {table} set {column} = cast({column} as {stored}) where {differs}")
    return kind
