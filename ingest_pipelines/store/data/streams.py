"""Reading whole tables a batch at a time, from one state of the store, while loads go on."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from operator import length_hint
from typing import Any

from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import Column

ROWS_A_BATCH = 5000
BYTES_A_BATCH = 4 * 2**20
ROWS_A_SQLITE_FETCH, _ROWS_A_POSTGRES_FETCH = 16, 100
"""A batch can exceed its size by one fetch. Each fetch from PostgreSQL is a round trip."""
Batches = Iterator[Sequence[Sequence[Any]]]


def batches_by_size(fetch: Callable[[int], Sequence[Any]], rows_a_fetch: int, most_rows: int) -> Iterator[list[Any]]:
    """Gather fetched rows into batches, each of which ends at `most_rows` or at about `BYTES_A_BATCH` of values."""
    batch: list[Any] = []
    size = 0
    while rows := fetch(min(rows_a_fetch, most_rows - len(batch))):
        batch += rows
        size += sum(map(length_hint, chain.from_iterable(rows)))
        if len(batch) >= most_rows or size >= BYTES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@dataclass(frozen=True)
class Stream:
    columns: tuple[Column, ...]
    batches: Callable[[], Batches]
    """Every call reads the same rows anew."""


class Snapshot:
    def __init__(self, database: Database) -> None:
        self._db = database

    def stream(self, source: str, table: str, revision: int | None) -> Stream | None:
        """`table` is the source's own or one of its child tables. None if the store has no such table."""
        rows = Rows(self._db, source)
        schema = rows.state().schema
        if not schema.exists or (view := rows.views(schema, revision).get(table)) is None:
            return None
        columns = view.columns
        read = self._from_sqlite if _is_sqlite(self._db) else self._from_postgres
        return Stream(columns, lambda: read(view.select, columns))

    def _from_postgres(self, select: str, columns: Sequence[Column]) -> Batches:
        self._db.run(f"close all; declare streamed no scroll cursor for {select}")
        yield from batches_by_size(
            lambda count: self._db.fetch(f"fetch {count} from streamed"), _ROWS_A_POSTGRES_FETCH, ROWS_A_BATCH
        )

    def _from_sqlite(self, select: str, columns: Sequence[Column]) -> Batches:
        # The plus hides a column's declared type, which a child table's lacks, so that all are converted alike.
        listed = ", ".join(f"+{quote(column.name)}" for column in columns)
        readers = [(at, read) for at, column in enumerate(columns) if (read := self._reader(column))]
        driver: Any = self._db.connection.connection.driver_connection
        with self._db.explained():
            cursor = driver.execute(f"select {listed} from ({select})")
            for rows in batches_by_size(cursor.fetchmany, ROWS_A_SQLITE_FETCH, ROWS_A_BATCH):
                batch = list(map(list, rows))
                for at, read in readers:
                    for row in batch:
                        if row[at] is not None:
                            row[at] = read(row[at])
                yield batch

    def _reader(self, column: Column) -> Callable[[Any], Any] | None:
        if column.type == "decimal":
            return Decimal
        convert = sqlite3.converters.get(self._db.types[column.type].upper())
        return (lambda value: convert(str(value).encode())) if convert else None


@contextmanager
def snapshot(database: Database, sources: Sequence[str]) -> Iterator[Snapshot]:
    """Within it, all that is read on this connection is of one moment."""
    tables = [Rows(database, source) for source in sources]
    stored = [quote(name) for rows in tables for name in (rows.current_table, rows.past_table) if database.has(name)]
    with database.snapshot():
        if stored and not _is_sqlite(database):
            # A table that is rewritten to widen a column would look empty to an older snapshot.
            database.run(f"lock table {', '.join(stored)} in access share mode")
        yield Snapshot(database)


def _is_sqlite(database: Database) -> bool:
    return database.connection.dialect.name == "sqlite"
