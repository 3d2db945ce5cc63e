"""Names and expressions that the SQL on tables of rows has in common."""

import hashlib

from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.schema import Column, TableSchema


def ordinal(column: Column, alias: str) -> str:
    """Return a cursor column as SQL that compares in cursor order, even where its numbers are stored as text."""
    name = f"{alias}.{quote(column.name)}"
    return f"cast({name} as numeric)" if column.type in ("text", "decimal", None) else name


def column_list(database: Database, schema: TableSchema) -> str:
    """Return the columns that the current table and the history share, as SQL."""
    return ", ".join(["_key", "_rev", "_future", *map(database.stored_name, schema.columns)])


def name_suffix(*parts: object) -> str:
    """Return a hash for the name of a table, a column or an index. Stored names contain it, so it must not change."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
