"""Runs a user's SQL on SQLite into a temporary table, and reads that as Arrow batches."""

import re
import sqlite3
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from ingest_pipelines.domain import ResultType
from ingest_pipelines.domain.arrow import arrow_type
from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import (
    POSITION_DIGITS,
    ArrowResult,
    Database,
    Query,
    RowsNeededError,
    words_in,
)
from ingest_pipelines.store.backends.sqlite import query as sqlite_query
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.store.data.schema import Column

_DOUBTFUL_WORDS = ("union", "intersect", "except", "values", "collate", "main", "temp")
"""Words that may give a view other column names or types than its query, or that may name the store's schemas."""
_STORAGE_CLASSES: dict[str, ResultType] = {"integer": "integer", "real": "float", "text": "text"}


def query_into(
    database: Database, driver: sqlite3.Connection, query: Query, table: str, faults: list[str]
) -> ArrowResult:
    if not words_in(query.sql, "sqlite").isdisjoint(_DOUBTFUL_WORDS):
        raise RowsNeededError
    filled = sqlite_query.fill(driver, query, table, database.types, faults)
    if any(re.search(r":\d+$|^column\d+$", name) for name in filled.names):  # SQLite may have made the name up
        raise RowsNeededError
    types = [_type_of(database, table, *column) for column in zip(filled.columns, filled.decimals, strict=True)]
    schema = pa.schema((f"c{at}", arrow_type(kind)) for at, kind in enumerate(types))
    position = f"rowid as rowid, printf('%0{POSITION_DIGITS}d', rowid - 1) as _key"
    return ArrowResult(filled.names, types, _batches(database, table, schema), position)


def _batches(database: Database, table: str, schema: Any) -> Iterator[Any]:
    try:
        yield from arrow_batches.read(database, f"select * from {table}", schema)
    except StoreError as error:
        if getattr(error.__cause__, "sqlite_errorcode", None):
            raise
        raise RowsNeededError from error  # the driver refused a value, such as text that is not UTF-8


def _type_of(database: Database, table: str, column: Column, is_decimal: bool) -> ResultType | None:
    """Return the type of a column. An expression has the storage class that all its values have."""
    if column.type == "json":
        raise RowsNeededError
    if column.type not in (None, "decimal"):
        return column.type
    classes = f"select typeof({column.stored_as}) from {table} where {column.stored_as} is not null"
    for (first,) in database.fetch(f"{classes} limit 1"):
        is_mixed = database.fetch(f"{classes} and typeof({column.stored_as}) <> '{first}' limit 1")
        if is_mixed or first not in (("text",) if is_decimal else _STORAGE_CLASSES):
            raise RowsNeededError
        return "decimal" if is_decimal else _STORAGE_CLASSES[first]
    return None
