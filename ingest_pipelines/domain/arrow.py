"""Convert quickly and losslessly between Arrow and Python values or CSV."""

from collections.abc import Sequence
from datetime import UTC, datetime
from decimal import Decimal
from itertools import repeat
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ingest_pipelines.domain import ResultType

UTC_TIME = pa.timestamp("us", "UTC")
_TYPES: dict[ResultType | None, Any] = {
    "integer": pa.int64(),
    "float": pa.float64(),
    "boolean": pa.bool_(),
    "date": pa.date32(),
    "timestamp": UTC_TIME,
    "local_time": pa.timestamp("us"),
    "binary": pa.binary(),
}


def arrow_type(kind: ResultType | None) -> Any:
    """Return the Arrow type that holds one of ours. Decimals, JSON and UUIDs are held as text."""
    return _TYPES.get(kind, pa.string())


def isoformats(array: Any) -> Any:
    """Spell dates or times as Python's `isoformat` does."""
    if array.type == pa.date32():
        return array.cast(pa.string())
    spelled = pc.binary_replace_slice(array.cast(pa.timestamp("us")).cast(pa.string()), 10, 11, "T")
    return pc.binary_join_element_wise(
        pc.replace_substring(spelled, ".000000", ""), "+00:00" if array.type.tz else "", ""
    )


def to_list(array: Any) -> list[Any]:
    if array.type == UTC_TIME and not array.null_count:  # Arrow's own time zone conversion is slow
        times = array.cast(pa.timestamp("us")).to_pylist()
        return list(map(datetime.combine, times, map(datetime.time, times), repeat(UTC)))
    return list(array.to_pylist())


def to_array(values: Sequence[Any], kind: Any) -> Any:
    """Return typed Python values as an array. Decimals and UUIDs become text."""
    if kind == pa.string() and not set(map(type, values)) <= {str, type(None)}:
        values = [f"{v:f}" if isinstance(v, Decimal) else None if v is None else str(v) for v in values]
    return pa.array(values, kind)


def indices(places: Sequence[int | None]) -> Any:
    return pa.array(places, pa.int64())


def all_match(texts: Any, pattern: str) -> bool:
    """Return whether every text fully matches an ASCII pattern. One search of the joined texts is fastest."""
    whole = pa.ListArray.from_arrays([0, len(texts) - texts.null_count], texts.drop_null().view(pa.binary()))
    joined = pc.binary_join(whole, b"\xff")  # this byte never occurs in UTF-8
    return bool(pc.match_substring_regex(joined, rf"\A(?:{pattern})(?:\xff(?:{pattern}))*\z").true_count)


def as_postgres_csv(batch: Any) -> memoryview:
    """Encode a batch as CSV for COPY. Arrow quotes all text and leaves nulls empty, as PostgreSQL expects."""
    for at in (at for at, kind in enumerate(batch.schema.types) if kind == pa.binary()):
        spelled = [None if value is None else f"\\x{value.hex()}" for value in batch[at].to_pylist()]
        batch = batch.set_column(at, batch.schema.names[at], pa.array(spelled, pa.string()))
    for at in (at for at, kind in enumerate(batch.schema.types) if kind == UTC_TIME):
        naive = batch[at].cast(pa.timestamp("us"))  # formatting with a zone takes ten times as long
        spelled = pc.binary_join_element_wise(naive.cast(pa.string()), "Z", "")
        batch = batch.set_column(at, batch.schema.names[at], spelled)
    pyarrow.csv.write_csv(batch, lines := pa.BufferOutputStream(), pyarrow.csv.WriteOptions(include_header=False))
    return memoryview(lines.getvalue()).cast("B")


def from_postgres_csv(lines: bytes | bytearray, schema: Any) -> Any:
    """Parse COPY's CSV. A blank line is prepended so that Arrow keeps a byte-order mark in the first value."""
    table = pyarrow.csv.read_csv(
        pa.BufferReader(b"\n" + lines),
        pyarrow.csv.ReadOptions(column_names=schema.names, skip_rows=1, block_size=len(lines) + 1, use_threads=False),
        pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        pyarrow.csv.ConvertOptions(
            column_types=schema,
            null_values=[""],
            true_values=["t"],
            false_values=["f"],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
        ),
    )
    for at in (at for at, kind in enumerate(schema.types) if kind == pa.binary()):
        values = [value and bytes.fromhex(value[2:].decode()) for value in table[at].to_pylist()]
        table = table.set_column(at, schema[at], pa.array(values, pa.binary()))
    return table
