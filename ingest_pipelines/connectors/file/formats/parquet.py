"""Reading Parquet files in batches, with the types that they declare."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from importlib import import_module
from typing import Any

from ingest_pipelines.connectors.file.batch import BATCH_CHARACTERS, BATCH_RECORDS, FileBatch, TooManyColumnsError
from ingest_pipelines.connectors.file.content import CHUNK, Content, damaged
from ingest_pipelines.domain import ColumnType, columnar
from ingest_pipelines.domain.columnar import ArrowValues, Columnar
from ingest_pipelines.errors import UpstreamError

_TYPES: dict[str, ColumnType] = {
    "boolean": "boolean",
    "signed_integer": "integer",
    "floating": "float",
    "decimal": "decimal",
    "duration": "decimal",
    "timestamp": "timestamp",
    "date": "date",
    "string": "text",
    "large_string": "text",
    "list": "json",
    "large_list": "json",
    "map": "json",
}
_DIGITS = {"s": 0, "ms": 3, "us": 6, "ns": 9}
_PROBE_ROWS = 256
_BATCH_BYTES = 16 * BATCH_CHARACTERS


def parquet_records(content: Content, column_limit: int | None, position: int) -> Iterator[FileBatch]:
    arrow, parquet = import_module("pyarrow"), import_module("pyarrow.parquet")
    try:
        file = parquet.ParquetFile(
            content.open(), buffer_size=CHUNK, pre_buffer=False, coerce_int96_timestamp_unit="us"
        )
        names, row = file.schema_arrow.names, 0
        if column_limit and len(names) > column_limit:
            raise TooManyColumnsError(content.name, column_limit)
        types = {field.name: kind for field in file.schema_arrow if (kind := _type_of(arrow, field.type))}
        types |= {path: "json" for field in file.schema_arrow for path in _maps_in(arrow, field.type, field.name)}
        for number in range(file.num_row_groups):
            group = file.metadata.row_group(number)
            if row + group.num_rows <= position:
                row += group.num_rows
                continue
            by_arrow = file.metadata.num_rows > columnar.ARROW_FROM
            size = min(
                columnar.ARROW_RECORDS if by_arrow else BATCH_RECORDS,
                1 + _BATCH_BYTES // _row_size(content, file.metadata, number),
            )
            arrow.default_memory_pool().release_unused()  # a row group's pages can be far larger than a batch
            for part in file.iter_batches(size, [number], use_threads=False):
                first, row = max(row, position), row + len(part)
                if row > first:
                    unread = part.slice(len(part) - (row - first))
                    columns = (_values(arrow, column, by_arrow) for column in unread.columns)
                    records: Sequence[Any] = Columnar(dict(zip(names, columns, strict=True)), row - first)
                    records = records if by_arrow else list(records)
                    yield FileBatch(records, range(first + 1, row + 1), row, header=names, types=types)
    except MemoryError:
        advice = "Give the process more memory, or export the file with smaller values."
        raise UpstreamError(f"There is not enough memory to read {content.name}. {advice}") from None
    except (arrow.ArrowException, OSError, OverflowError, KeyError) as error:
        raise damaged(content.name, error) from None


def _row_size(content: Content, metadata: Any, number: int) -> int:
    """Estimate the bytes that one row of a row group takes in memory.

    The size in the metadata counts a dictionary's value once, however often it is repeated. So each dictionary is
    read, and every row is assumed to hold its longest value.
    """
    group = metadata.row_group(number)
    total = 2 * group.total_byte_size
    chunks = [
        chunk
        for chunk in map(group.column, range(group.num_columns))
        if chunk.physical_type == "BYTE_ARRAY" and chunk.has_dictionary_page and chunk.total_uncompressed_size > 1024
    ]
    paths = [chunk.path_in_schema for chunk in chunks]
    file = import_module("pyarrow.parquet").ParquetFile(
        content.open(), metadata=metadata, read_dictionary=paths, buffer_size=CHUNK, pre_buffer=False
    )
    for chunk, path in zip(chunks, paths, strict=True):
        # The whole dictionary comes with the first batch that has a value in this column.
        parts = file.iter_batches(_PROBE_ROWS, [number], [path], use_threads=False)
        longest = (_longest_in_dictionary(column) for part in parts for column in part.columns)
        total += chunk.num_values * next(filter(None, longest), 0)
    return int(1 + total // max(1, group.num_rows))


def _longest_in_dictionary(array: Any) -> int:
    """Return the size of the longest dictionary value in an array, at any depth of lists and structs."""
    types, compute = import_module("pyarrow").types, import_module("pyarrow.compute")
    if types.is_dictionary(array.type):
        return compute.max(compute.binary_length(array.dictionary)).as_py() or 0
    if types.is_struct(array.type):
        return max(map(_longest_in_dictionary, array.flatten()), default=0)
    return _longest_in_dictionary(array.values) if types.is_nested(array.type) else 0


def _type_of(arrow: Any, kind: Any) -> ColumnType | None:
    kind = kind.value_type if arrow.types.is_dictionary(kind) else kind
    return next((ours for theirs, ours in _TYPES.items() if getattr(arrow.types, f"is_{theirs}")(kind)), None)


def _maps_in(arrow: Any, kind: Any, path: str) -> Iterator[str]:
    """Yield the paths of maps. Their keys are data, and must not become columns as a struct's fields do."""
    if arrow.types.is_map(kind):
        yield path
    for field in kind if arrow.types.is_struct(kind) else ():
        yield from _maps_in(arrow, field.type, f"{path}.{field.name}")


def _plain_type(arrow: Any, column: Any) -> Any:
    """Return the type in which a column can stay an Arrow array, if any. Raise if Python could not hold a value."""
    kind, types = column.type, arrow.types
    kind = kind.value_type if types.is_dictionary(kind) else kind
    if types.is_string(kind) or types.is_large_string(kind):
        column.validate(full=True)
        return arrow.string()
    if types.is_date32(kind) or (types.is_timestamp(kind) and kind.tz in ("UTC", None)):
        import_module("pyarrow.compute").min_max(column).as_py()  # this overflows if any value would
        return kind if types.is_date32(kind) else arrow.timestamp("us", kind.tz)
    if types.is_float32(kind):
        return arrow.float64()
    is_plain = (
        types.is_signed_integer(kind) or types.is_boolean(kind) or types.is_decimal(kind) or types.is_float64(kind)
    )
    return kind if is_plain else None


def _values(arrow: Any, column: Any, by_arrow: bool) -> Any:
    kind = column.type
    if arrow.types.is_duration(kind):  # in seconds
        ticks = column.cast(arrow.int64()).to_pylist()
        return [None if tick is None else Decimal(tick).scaleb(-_DIGITS[kind.unit]) for tick in ticks]
    if arrow.types.is_timestamp(kind) and kind.unit == "ns":  # the store keeps microseconds
        column = column.cast(arrow.timestamp("us", kind.tz), safe=False)
    if by_arrow and (plain := _plain_type(arrow, column)):
        return ArrowValues(column.cast(plain))
    return column.to_pylist(maps_as_pydicts="strict") if arrow.types.is_nested(kind) else column.to_pylist()
