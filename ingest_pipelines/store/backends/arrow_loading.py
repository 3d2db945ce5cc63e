"""Convert Arrow arrays to the form that each database loads fastest."""

from collections.abc import Iterator, Sequence
from typing import Any

import pgpq
import pyarrow as pa

from ingest_pipelines.domain.arrow import as_postgres_csv, isoformats
from ingest_pipelines.domain.changeset import Field, arrow_schema
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.store.data.schema import Column

_ROWS_A_MESSAGE = 1000
"""The rows in one COPY message. The server works on one message while the next is encoded."""


def for_postgres(columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> tuple[str, Iterator[Any]]:
    """Return COPY's format and data. The server reads binary twice as fast, but Arrow has some types only as text."""
    schema = arrow_schema([Field(column.name, column.type or "text") for column in columns])
    table = pa.table(list(map(_array, columns, values, schema.types)), schema=schema)
    batches = table.to_batches(_ROWS_A_MESSAGE)
    if any(column.type in ("decimal", "uuid", "json") for column in columns):
        return "csv", map(as_postgres_csv, batches)
    encoder = pgpq.ArrowToPostgresBinaryEncoder(schema)

    def binary() -> Iterator[bytes]:
        yield encoder.write_header()
        yield from map(encoder.write_batch, batches)
        yield encoder.finish()

    return "binary", binary()


def _array(column: Column, values: Sequence[Any], kind: Any) -> Any:
    if isinstance(values, ArrowValues):
        return values.array
    is_spelled = column.type in ("decimal", "uuid")
    return pa.array([None if value is None else str(value) for value in values] if is_spelled else values, kind)


def for_sqlite(column: Column, values: ArrowValues) -> list[Any]:
    array = values.array
    if column.type in ("timestamp", "date"):
        array = isoformats(array)
    elif column.type == "boolean":
        array = array.cast(pa.int8())
    return list(array.to_pylist())
