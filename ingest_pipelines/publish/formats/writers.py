"""Writes Arrow batches as JSON, JSON Lines, CSV or Parquet, for publications and exports alike."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import IO, Any, Literal

from ingest_pipelines.domain import ResultType, exact_json
from ingest_pipelines.store.data.streams import Stream

Format = Literal["jsonl", "csv", "parquet"]
Progress = Callable[[int], None]
"""A callback that receives the number of rows written so far."""

_THREADS = 2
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
    for at, objects in enumerate(_encoded(partial(_json_objects, stream, ","), stream.batches())):
        sink.writelines([b"," if at else b"", objects[:-1]])
    sink.write(b"]")


def _json_objects(stream: Stream, end: str, batch: Any) -> Any:
    from ingest_pipelines.publish.formats.cells import json_objects

    return json_objects(batch, stream.columns, stream.types, end)


def _encoded(encode: Callable[[Any], Any], batches: Iterator[Any]) -> Iterator[Any]:
    """Encode the batches in their order, two at a time. Arrow does that work without the interpreter's lock."""
    with ThreadPoolExecutor(_THREADS) as threads:
        pending: deque[Future[Any]] = deque()
        for batch in filter(len, batches):
            pending.append(threads.submit(encode, batch))
            if len(pending) > _THREADS:
                yield pending.popleft().result()
        yield from map(Future.result, pending)


def _as_json_lines(stream: Stream, batches: Iterator[Any], sink: IO[bytes]) -> None:
    sink.writelines(_encoded(partial(_json_objects, stream, "\n"), batches))


def _as_csv(stream: Stream, batches: Iterator[Any], sink: IO[bytes]) -> None:
    from ingest_pipelines.publish.formats import spreadsheet

    sink.write(spreadsheet.header(stream.columns))
    sink.writelines(_encoded(lambda batch: spreadsheet.lines(batch.columns, stream.types), batches))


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

    def table_of(batch: Any) -> Any:
        return pa.table(list(map(converted, batch.columns, stream.types, types)), schema=schema)

    with pq.ParquetWriter(sink, schema) as writer:
        for table in _encoded(table_of, batches):
            writer.write_table(table)


def _decimal_types(decimals: Stream) -> list[Any]:
    """Return the type that holds each column exactly. Parquet needs it before the first row, so this is a pass more."""
    import pyarrow as pa
    import pyarrow.compute as pc

    def longest_parts(array: Any) -> list[int]:
        unsigned = pc.ascii_ltrim(array, "-0")
        lengths, points = pc.binary_length(unsigned), pc.find_substring(unsigned, ".")
        whole = pc.if_else(pc.less(points, 0), lengths, points)
        return [pc.max(whole).as_py() or 0, (pc.max(pc.subtract(lengths, whole)).as_py() or 1) - 1]

    wholes, scales = [1] * len(decimals.columns), [0] * len(decimals.columns)
    for batch in decimals.batches():
        for at, array in enumerate(batch.columns):
            wholes[at], scales[at] = map(max, (wholes[at], scales[at]), longest_parts(array))

    def holding(whole: int, scale: int) -> Any:
        if whole + scale <= _MOST_DIGITS_IN_128_BITS:
            return pa.decimal128(_MOST_DIGITS_IN_128_BITS, scale)
        fits = whole + scale <= _MOST_DIGITS_IN_256_BITS
        return pa.decimal256(_MOST_DIGITS_IN_256_BITS, scale) if fits else pa.string()

    return list(map(holding, wholes, scales))
