"""Parses a stretch of CSV into Arrow arrays, if it is so plain that Arrow and the row reader agree on it."""

from collections.abc import Callable
from contextlib import suppress

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ingest_pipelines.domain.arrow import all_match
from ingest_pipelines.domain.columnar import ArrowRows, ArrowValues


def _has(text: bytes, pattern: str) -> bool:
    offsets = pa.py_buffer((0).to_bytes(4, "little") + len(text).to_bytes(4, "little"))
    whole = pa.Array.from_buffers(pa.binary(), 1, [None, offsets, pa.py_buffer(text)])
    return bool(pc.match_substring_regex(whole, pattern)[0].as_py())


def csv_rows(text: str, separator: str, width: int) -> ArrowRows | None:
    """Return None unless each line is one row of this width, with no padding and no misplaced quote."""
    sign = f"\\x{ord(separator):02x}"
    edge = f'[^{sign}"\\r\\n \\t]'
    cell = f'(?:{edge}(?:[^{sign}"\\r\\n]*{edge})?|"(?:[^"\\r\\n]|"")*")?'
    with suppress(UnicodeError, pa.ArrowInvalid):
        data, names = text.encode(), list(map(str, range(width)))
        if text[0] == "\ufeff" or '="' in text or not _has(data, f"\\A(?:{cell}(?:{sign}{cell})+\\r?(?:\\n|\\z))+\\z"):
            return None
        table = pyarrow.csv.read_csv(
            pa.BufferReader(data),
            pyarrow.csv.ReadOptions(column_names=names, block_size=len(data) + 1, use_threads=False),
            pyarrow.csv.ParseOptions(delimiter=separator),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
        return ArrowRows([ArrowValues(column.combine_chunks()) for column in table.columns])
    return None


def lacks_leading_zeros(values: ArrowValues) -> bool:
    """Whether no value is a text of digits that begins with a zero, such as 0077."""
    is_text = pa.types.is_string(values.array.type)
    return not (is_text and pc.match_substring_regex(values.array, "^0[0-9]+$").true_count)


def is_plain(values: ArrowValues, *, is_dated: bool, has_point: Callable[[], bool]) -> bool:
    """Whether all of these values are already in the plain spelling, in every locale."""
    if not pa.types.is_string(values.array.type):
        return True
    if is_dated:
        return all_match(values.array, r"(\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.+Z-]*)?)?")
    if all_match(values.array, r"(-?\d+(\.(\d\d?|\d{4,}))?)?"):  # three digits may be a group of thousands
        return True
    return all_match(values.array, r"(-?\d+(\.\d+)?)?") and has_point()
