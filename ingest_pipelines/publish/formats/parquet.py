"""A result as Parquet, with every value exact."""

from collections.abc import Iterable
from decimal import Decimal
from typing import IO, Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.publish.result import Cells, Result


def write(result: Result, sink: IO[bytes]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    plain = {"integer": pa.int64(), "float": pa.float64(), "boolean": pa.bool_(), "date": pa.date32(), None: pa.null()}
    plain |= {"timestamp": pa.timestamp("us", "UTC"), "local_time": pa.timestamp("us")}
    types = [plain.get(kind, pa.string()) for kind in result.kinds]
    decimals = [at for at, kind in enumerate(result.kinds) if kind == "decimal"]
    numbers = ([batch[at].values() for at in decimals] for batch in result.batches())
    for at, kind in zip(decimals, decimal_types(len(decimals), numbers), strict=True):
        types[at] = kind

    def array(cells: Cells, ours: str | None, kind: Any) -> Any:
        if ours == "json":
            return pa.array([None if one is None else exact_json.document(one).decode() for one in cells.held], kind)
        if pa.types.is_temporal(kind):
            return pa.array(cells.held, pa.string()).cast(kind)
        return pa.array(cells.values() if pa.types.is_decimal(kind) else cells.held, kind)

    schema = pa.schema(list(zip(result.columns, types, strict=True)))
    with pq.ParquetWriter(sink, schema) as writer:
        for batch in result.batches():
            writer.write_table(pa.table(list(map(array, batch, result.kinds, types)), schema=schema))


def decimal_types(width: int, batches: Iterable[Iterable[Iterable[Decimal | None]]]) -> list[Any]:
    """For columns of decimals, given by batch. Parquet needs their digits first, hence this extra pass."""
    import pyarrow as pa

    wholes, scales = [1] * width, [0] * width
    for batch in batches if width else ():
        for at, column in enumerate(batch):
            numbers = [number for number in column if number is not None]
            wholes[at] = max([wholes[at], *(number.adjusted() + 1 for number in numbers)])
            scales[at] = max([scales[at], *(-int(number.as_tuple().exponent) for number in numbers)])

    def holding(whole: int, scale: int) -> Any:
        if whole + scale > 76:  # more than any Parquet decimal holds
            return pa.string()
        return pa.decimal128(38, scale) if whole + scale <= 38 else pa.decimal256(76, scale)

    return list(map(holding, wholes, scales))
