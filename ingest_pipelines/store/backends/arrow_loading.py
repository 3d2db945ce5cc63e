"""Convert Arrow arrays to the form that each database loads fastest."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any
from uuid import UUID

import numpy as np
import pgpq
import pyarrow as pa
import pyarrow.compute as pc
from psycopg.types.numeric import DecimalBinaryDumper

from ingest_pipelines.domain.arrow import arrow_type, isoformats, to_array
from ingest_pipelines.domain.arrow_text import bytes_of, from_bytes, from_numpy, to_numpy
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.store.data.schema import Column

_ROWS_A_MESSAGE = 1000
"""The rows in one COPY message. The server works on one message while the next is encoded."""
_ORDINARY_DECIMAL = r"^-?[0-9]{1,24}(\.[0-9]{1,24})?$"
_NEGATIVE = 0x4000
_JSONB_VERSION = "\x01"


def for_postgres(columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> Iterator[bytes]:
    """Return the messages of a binary COPY, which the server reads much faster than text."""
    table = pa.table(list(map(_array, columns, values)), names=[column.name for column in columns])
    encoder = pgpq.ArrowToPostgresBinaryEncoder(table.schema)
    yield encoder.write_header()
    yield from map(encoder.write_batch, table.to_batches(_ROWS_A_MESSAGE))
    yield encoder.finish()


def _array(column: Column, values: Sequence[Any]) -> Any:
    """Return an array that pgpq encodes as the column's type. It passes bytes through, so other types go as bytes."""
    if column.type == "uuid":
        return pa.array([None if value is None else _uuid(value).bytes for value in values], pa.binary())
    kind = arrow_type(column.type)
    array = values.array.cast(kind) if isinstance(values, ArrowValues) else to_array(values, kind)
    if column.type == "json":
        return pc.binary_join_element_wise(_JSONB_VERSION, array, "")
    return _numerics(array) if column.type == "decimal" else array


def _uuid(value: UUID | str) -> UUID:
    return value if isinstance(value, UUID) else UUID(value)


def _numerics(texts: Any) -> Any:
    """Encode decimals with the scale that each is written in. Arrow's decimals have one scale for a whole column."""
    is_ordinary = pc.match_substring_regex(texts, _ORDINARY_DECIMAL).fill_null(False)
    encoded = _ordinary_numerics(pc.if_else(is_ordinary, texts, "0"))
    if not is_ordinary.false_count:
        return encoded
    is_other, dump = pc.invert(is_ordinary), DecimalBinaryDumper(Decimal).dump
    others = [text and dump(Decimal(text)) for text in texts.filter(is_other).to_pylist()]
    return pc.replace_with_mask(encoded, is_other, pa.array(others, pa.binary()))


def _ordinary_numerics(texts: Any) -> Any:
    """Encode each value as 16-bit words: their count, the first one's weight, the sign, the scale, and the digits.

    A word holds four digits. All values get the same number of words, since the server drops the zeros at either end.
    """
    unsigned = pc.ascii_ltrim(texts, "-")
    lengths, points = to_numpy(pc.binary_length(unsigned)), to_numpy(pc.find_substring(unsigned, "."))
    wholes, scales = np.where(points < 0, lengths, points), np.where(points < 0, 0, lengths - points - 1)
    before, after = (-(-int(digits.max(initial=0)) // 4) for digits in (wholes, scales))
    zeros = pc.binary_repeat("0", from_numpy(4 * before - wholes))
    aligned = pc.binary_join_element_wise(zeros, pc.replace_substring(unsigned, ".", ""), "")
    digits = bytes_of(pc.ascii_rpad(aligned, 4 * (before + after), "0"))[0].astype(np.uint16) - ord("0")
    groups = digits[::4] * 1000 + digits[1::4] * 100 + digits[2::4] * 10 + digits[3::4]
    words = np.empty((len(texts), 4 + before + after), ">i2")
    words[:, 0], words[:, 1], words[:, 3] = before + after, before - 1, scales
    words[:, 2] = _NEGATIVE * (to_numpy(pc.binary_length(texts)) - lengths)
    words[:, 4:] = groups.reshape(len(texts), before + after)
    return from_bytes(words.view(np.uint8).ravel(), np.arange(len(texts) + 1) * words.strides[0]).view(pa.binary())


def for_sqlite(column: Column, values: ArrowValues) -> list[Any]:
    array = values.array
    if column.type in ("timestamp", "date"):
        array = isoformats(array)
    elif column.type == "boolean":
        array = array.cast(pa.int8())
    return list(array.to_pylist())
