"""Writes Arrow batches as JSON, JSON Lines, CSV or Parquet, for publications and exports alike."""

from collections.abc import Callable, Iterator
from itertools import repeat
from typing import IO, Any, Literal

from ingest_pipelines.domain import ResultType, exact_json
from ingest_pipelines.publish.formats import spreadsheet
from ingest_pipelines.store.data.streams import Stream, values_of

Format = Literal["jsonl", "csv", "parquet"]
Progress = Callable[[int], None]
"""A callback that receives the number of rows written so far."""

_MOST_DIGITS_IN_128_BITS, _MOST_DIGITS_IN_256_BITS = 38, 76


def write(form: Format, stream: Stream, sink: IO[bytes], progress: Progress | None = None) -> int:
    """Return the number of rows written."""
    written = 0

    def counted() -> Iterator[Any]:
        nonlocal written
        for batch in stream.batches():
            yield batch
            written += batch.num_rows
            if progress:
                progress(written)

    {"jsonl": _as_json_lines, "csv": _as_csv, "parquet": _as_parquet}[form](stream, counted(), sink)
    return written


def write_json_list(stream: Stream, sink: IO[bytes]) -> None:
    sink.write(b"[")
    for at, batch in enumerate(stream.batches()):
        sink.writelines([b"," if at else b"", exact_json.encode(_records(stream, batch))[1:-1]])
    sink.write(b"]")


def _records(stream: Stream, batch: Any) -> list[dict[str, Any]]:
    rows = zip(*map(_for_output, batch.columns, stream.types), strict=True)
    return list(map(dict, map(zip, repeat(stream.columns), rows)))


def _for_output(array: Any, kind: ResultType | None) -> list[Any]:
    """Return a column's values as `exact_json.for_output` would."""
    from ingest_pipelines.domain.arrow import isoformats

    if kind in ("timestamp", "local_time", "date"):
        return list(isoformats(array).to_pylist())
    if kind == "binary":
        return list(map(exact_json.for_output, array.to_pylist()))
    return values_of(array, kind) if kind == "json" else list(array.to_pylist())


def _as_json_lines(stream: Stream, batches: Iterator[Any], sink: IO[bytes]) -> None:
    for batch in batches:
        sink.write(b"".join(exact_json.encode(record) + b"\n" for record in _records(stream, batch)))


def _as_csv(stream: Stream, batches: Iterator[Any], sink: IO[bytes]) -> None:
    sink.write(spreadsheet.header(stream.columns))
    for batch in batches:
        sink.write(spreadsheet.lines(list(map(_for_output, batch.columns, stream.types)), stream.types))


def _as_parquet(stream: Stream, batches: Iterator[Any], sink: IO[bytes]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    from ingest_pipelines.domain.arrow import arrow_type

    types = [arrow_type(kind) if kind else pa.null() for kind in stream.types]
    decimals = [at for at, kind in enumerate(stream.types) if kind == "decimal"]
    for at, decimal_type in zip(decimals, _decimal_types(stream.only(decimals)), strict=True):
        types[at] = decimal_type

    def converted(array: Any, kind: ResultType | None, wanted: Any) -> Any:
        if kind == "json":  # PostgreSQL puts spaces in it
            compact = [text and exact_json.encode(exact_json.decode(text)).decode() for text in array.to_pylist()]
            return pa.array(compact, wanted)
        return array.cast(wanted) if kind else pa.nulls(len(array))

    schema = pa.schema(list(zip(stream.columns, types, strict=True)))
    with pq.ParquetWriter(sink, schema) as writer:
        for batch in batches:
            writer.write_table(pa.table(list(map(converted, batch.columns, stream.types, types)), schema=schema))


def _decimal_types(decimals: Stream) -> list[Any]:
    """Return the type that holds each column exactly. Parquet needs it before the first row, so this is a pass more."""
    import pyarrow as pa
    import pyarrow.compute as pc

    wholes, scales = [1] * len(decimals.columns), [0] * len(decimals.columns)
    for batch in decimals.batches():
        for at, array in enumerate(batch.columns):
            digits = pc.extract_regex(array.drop_null(), r"^-?0*(?P<whole>\d*)\.?(?P<fraction>\d*)$")
            for longest, part in ((wholes, "whole"), (scales, "fraction")):
                longest[at] = max(longest[at], pc.max(pc.binary_length(digits.field(part))).as_py() or 0)

    def holding(whole: int, scale: int) -> Any:
        if whole + scale <= _MOST_DIGITS_IN_128_BITS:
            return pa.decimal128(_MOST_DIGITS_IN_128_BITS, scale)
        fits = whole + scale <= _MOST_DIGITS_IN_256_BITS
        return pa.decimal256(_MOST_DIGITS_IN_256_BITS, scale) if fits else pa.string()

    return list(map(holding, wholes, scales))
