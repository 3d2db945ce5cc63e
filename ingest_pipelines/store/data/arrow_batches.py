"""The result of a query as Arrow batches. Decimals and JSON come as text."""

from collections.abc import Generator, Iterator, Sequence
from operator import itemgetter, length_hint
from typing import Any

import pyarrow as pa

from ingest_pipelines.domain.arrow import from_postgres_csv
from ingest_pipelines.store.backends.database import Database, quote

ROWS_A_BATCH = 10_000
BYTES_A_BATCH = 4 * 2**20
_ROWS_A_FETCH = 16
"""The rows in one fetch from SQLite. A batch can exceed its size by this much."""


def read(database: Database, select: str, schema: Any) -> Iterator[Any]:
    driver: Any = database.connection.connection.driver_connection
    tables = _from_sqlite if database.sqlglot_dialect == "sqlite" else from_postgres
    with database.explained():
        for table in tables(driver, select, schema):
            yield from table.to_batches()


def _from_sqlite(driver: Any, select: str, schema: Any) -> Iterator[Any]:
    # The plus hides a column's declared type, so that the driver converts nothing.
    cursor = driver.execute(f"select {', '.join(f'+{quote(name)}' for name in schema.names)} from ({select})")
    stored = pa.struct((field.name, _as_sqlite_stores(field.type)) for field in schema)
    unbounded = [at for at, kind in enumerate(schema.types) if kind in (pa.string(), pa.binary())]
    for rows in _batches_by_size(cursor, unbounded):
        yield pa.Table.from_struct_array(pa.array(rows, stored)).cast(schema)


def _batches_by_size(cursor: Any, unbounded: Sequence[int]) -> Iterator[list[Any]]:
    """Yield batches of rows. Only the columns at the `unbounded` positions count towards a batch's bytes."""
    getters = list(map(itemgetter, unbounded))
    batch: list[Any] = []
    size = 0
    while rows := cursor.fetchmany(min(_ROWS_A_FETCH, ROWS_A_BATCH - len(batch))):
        batch += rows
        size += sum(sum(map(length_hint, filter(None, map(cell, rows)))) for cell in getters)
        if len(batch) >= ROWS_A_BATCH or size >= BYTES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _as_sqlite_stores(kind: Any) -> Any:
    return pa.int64() if pa.types.is_boolean(kind) else pa.string() if pa.types.is_temporal(kind) else kind


def from_postgres(driver: Any, select: str, schema: Any) -> Generator[Any, None, None]:
    from ingest_pipelines.runtime.postgres_copy import copied_lines

    lines = bytearray()
    with driver.cursor().copy(f"copy ({select}) to stdout (format csv)") as copy:
        for line in copied_lines(copy):
            lines += line
            if len(lines) >= BYTES_A_BATCH:
                yield from_postgres_csv(lines, schema)
                lines = bytearray()
    if lines:
        yield from_postgres_csv(lines, schema)
