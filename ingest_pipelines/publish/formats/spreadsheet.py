"""CSV that a spreadsheet can open: text that it would run as a formula gets an apostrophe before it."""

import re
from collections.abc import Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import ResultType
from ingest_pipelines.publish.formats.cells import as_text, concatenated, joined, may_contain, respelled
from ingest_pipelines.store.data.streams import values_of

_SIGN = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"
_FORMULA = re.compile(rf"[\s\"]*{_SIGN}|[\t\r]")
# A spreadsheet that splits at semicolons or tabs does not honour our quotes, so a cell can begin inside a value.
_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n])(?=(?:[^\S\t\r\n]|\")*{_SIGN})")
_SUSPECT = r"(?:^|[;\n])(?:[\x00-\x20\"]|[^\x00-\x7f])*[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}]|[\t\r]"
"""Arrow's pattern for every text that needs an apostrophe, and for a few more."""
_SUSPECT_BYTES = b"=+-@\t\r\xef"
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def header(columns: Sequence[str]) -> bytes:
    names = [pa.array([name], pa.string()) for name in columns]
    return bytes(lines(names, ["text"] * len(columns))) if columns else b""


def lines(columns: Sequence[Any], types: Sequence[ResultType | None]) -> Any:
    """Return a buffer with the rows of these Arrow arrays as CSV."""
    texts = list(map(_inert_column, columns, types))
    # A spreadsheet that splits at semicolons reads the line as one cell, so quote a leading negative number.
    quotes_all = pc.starts_with(texts[0], "-")
    if len(texts) == 1:  # an empty line would be no row
        quotes_all = pc.or_(quotes_all, pc.equal(texts[0], ""))
    parts = [part for cells in texts for part in (",", _quoted(cells, quotes_all))]
    return concatenated([*parts[1:], "\r\n"])


def _quoted(cells: Any, is_wanted: Any) -> Any:
    if may_contain(cells, b',"\r\n'):
        is_wanted = pc.or_(is_wanted, pc.match_substring_regex(cells, '[,"\r\n]'))
    if not is_wanted.true_count:
        return cells
    doubled = pc.replace_substring(cells, '"', '""') if may_contain(cells, b'"') else cells
    return pc.if_else(is_wanted, joined('"', doubled, '"'), cells)


def _inert_column(array: Any, kind: ResultType | None) -> Any:
    if kind == "json":
        return pa.array(map(_inert, values_of(array, kind)), pa.string())
    texts = as_text(array, kind).fill_null("")
    if kind in ("text", "uuid", "binary") and may_contain(texts, _SUSPECT_BYTES):
        return respelled(texts, pc.match_substring_regex(texts, _SUSPECT), texts, _inert)
    return texts


def _inert(value: Any) -> str:
    text = _INNER_FORMULA.sub("'", cell_text(value))
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(text) else text
