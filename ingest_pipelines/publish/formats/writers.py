"""A table as JSON Lines, CSV or Parquet, a batch at a time, so that memory stays flat."""

from typing import Any, BinaryIO, Literal

from ingest_pipelines.domain import Table, exact_json
from ingest_pipelines.publish.formats import spreadsheet
from ingest_pipelines.publish.formats.parquet import decimal_types
from ingest_pipelines.publish.result import Cells
from ingest_pipelines.publish.values import cell_text
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.data.streams import Batches, Stream

Format = Literal["jsonl", "csv", "parquet"]


def write(form: Format, stream: Stream, batches: Batches, sink: BinaryIO) -> None:
    """`batches` are the stream's, which Parquet may read once more beforehand."""
    {"jsonl": _as_json_lines, "csv": _as_csv, "parquet": _as_parquet}[form](stream, batches, sink)


def _names(stream: Stream) -> tuple[str, ...]:
    return tuple(column.name for column in stream.columns)


def _as_json_lines(stream: Stream, batches: Batches, sink: BinaryIO) -> None:
    for batch in batches:
        sink.write(b"".join(exact_json.document(one) + b"\n" for one in Table(_names(stream), batch).records()))


def _as_csv(stream: Stream, batches: Batches, sink: BinaryIO) -> None:
    sink.write(spreadsheet.header(_names(stream)))
    sink.writelines(spreadsheet.lines(list(map(Cells.of, zip(*batch, strict=True)))) for batch in batches)


def _as_parquet(stream: Stream, batches: Batches, sink: BinaryIO) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    plain = {"integer": pa.int64(), "float": pa.float64(), "boolean": pa.bool_(), "date": pa.date32()}
    plain |= {"timestamp": pa.timestamp("us", "UTC"), "binary": pa.binary()}
    types = [plain.get(column.type or "", pa.string()) for column in stream.columns]
    decimals = [at for at, column in enumerate(stream.columns) if column.type == "decimal"]
    numbers = ([[row[at] for row in batch] for at in decimals] for batch in stream.batches())
    for at, kind in zip(decimals, decimal_types(len(decimals), numbers), strict=True):
        types[at] = kind

    def array(column: Column, kind: Any, values: tuple[Any, ...]) -> Any:
        if column.type == "json":
            return pa.array([None if one is None else exact_json.document(one).decode() for one in values], kind)
        if column.type in ("decimal", "uuid") and kind == pa.string():
            return pa.array([None if one is None else cell_text(one) for one in values], kind)
        return pa.array(values, kind)

    schema = pa.schema(list(zip(_names(stream), types, strict=True)))
    with pq.ParquetWriter(sink, schema) as writer:
        for batch in batches:
            arrays = map(array, stream.columns, types, zip(*batch, strict=True))
            writer.write_table(pa.table(list(arrays), schema=schema))
