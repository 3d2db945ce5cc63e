"""Copies the result of a user's SQL on PostgreSQL into Arrow batches and a temporary table at once."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import psycopg
import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.domain import ColumnType, ResultType
from ingest_pipelines.domain.arrow import arrow_type, isoformats
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.store.backends.database import (
    POSITION_DIGITS,
    ArrowResult,
    Database,
    Query,
    RowsNeededError,
    as_subquery,
)
from ingest_pipelines.store.backends.postgres import query as postgres_query
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.store.data.schema import Column

_NAMES: dict[ResultType, tuple[str, ...]] = {
    "integer": ("int2", "int4", "int8"),
    "float": ("float4", "float8"),
    "decimal": ("numeric",),
    "text": ("text", "varchar", "bpchar", "uuid"),
    "boolean": ("bool",),
    "date": ("date",),
    "timestamp": ("timestamptz",),
    "local_time": ("timestamp",),
}
_TYPES = {psycopg.postgres.types[name].oid: kind for kind, names in _NAMES.items() for name in names}
_MOST_COLUMNS = 250
"""A wider row may not fit a page, which only the row path finds out before the result is stored."""


@contextmanager
def query_into(database: Database, reader: psycopg.Connection[Any], query: Query, table: str) -> Iterator[ArrowResult]:
    """The query runs on `reader`, so the server works on it while `database` loads the batch before."""
    with postgres_query.read_only(reader, query):
        names, oids = zip(*postgres_query.describe(reader, query.sql), strict=True)
        if len(oids) > _MOST_COLUMNS or not _TYPES.keys() >= set(oids):
            raise RowsNeededError
        types = [_TYPES[oid] for oid in oids]
        schema = pa.schema((f"c{at}", arrow_type(kind)) for at, kind in enumerate(types))
        select = f"select * from {as_subquery(query.sql, 'postgres')} as result"
        with closing(arrow_batches.from_postgres(reader, select, schema)) as parts:
            batches = (batch for part in parts for batch in part.to_batches())
            yield ArrowResult(names, types, _loaded(database, table, types, batches), "_key")


def _loaded(database: Database, table: str, types: Sequence[ResultType], batches: Iterator[Any]) -> Iterator[Any]:
    """Yield each batch, and load it if the caller goes on."""
    stored: list[ColumnType] = ["text" if kind == "local_time" else kind for kind in types]
    columns = [Column(f"c{at}", (), kind) for at, kind in enumerate(stored)]
    definitions = "".join(f", {column.name} {database.types[column.type]}" for column in columns)
    database.run(f"create temp table {table} (_key {database.key_type}{definitions})")
    size = 0
    for batch in batches:
        yield batch
        positions = pa.array(range(size, size := size + batch.num_rows), pa.int64()).cast(pa.string())
        arrays = [isoformats(batch[at]) if kind == "local_time" else batch[at] for at, kind in enumerate(types)]
        values = map(ArrowValues, [pc.ascii_lpad(positions, POSITION_DIGITS, "0"), *arrays])
        database.load(table, [Column("_key", (), "text"), *columns], list(values))
