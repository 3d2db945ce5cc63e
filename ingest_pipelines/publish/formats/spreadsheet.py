"""CSV that a spreadsheet can open: text that it would run as a formula gets an apostrophe before it."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import ResultType

_SIGN = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"
_FORMULA = re.compile(rf"[\s\"]*{_SIGN}|[\t\r]")
# A spreadsheet that splits at semicolons or tabs does not honour our quotes, so a cell can begin inside a value.
_INNER_FORMULA = re.compile(rf"(?<=[;\t\r\n])(?=(?:[^\S\t\r\n]|\")*{_SIGN})")
_SUSPECTS = [re.compile(pattern) for pattern in (rf"\n[\s\"]*{_SIGN}", rf";[\s\"]*{_SIGN}", r"\t", r"\r")]
"""Patterns of which one matches a column's lines if any line needs an apostrophe. A single pattern is far slower."""
_NUMBER = re.compile(r"-\d+(\.\d+)?")


def header(columns: Sequence[str]) -> bytes:
    return lines([[name] for name in columns], ["text"] * len(columns))


def lines(columns: Sequence[Sequence[Any]], types: Sequence[ResultType | None]) -> bytes:
    """Return rows as CSV. The values are given column by column, in the form that they have in JSON."""
    buffer = io.StringIO()
    usual, quoting = csv.writer(buffer), csv.writer(buffer, quoting=csv.QUOTE_ALL)
    for cells in zip(*map(_inert_column, columns, types), strict=True):
        # A spreadsheet that splits at semicolons reads the line as one cell, so quote a leading negative number.
        (quoting if cells[0][:1] == "-" else usual).writerow(cells)
    return buffer.getvalue().encode()


def _inert_column(values: Sequence[Any], kind: ResultType | None) -> list[str]:
    if kind in ("integer", "float", "decimal", "date", "timestamp", "local_time"):
        return ["" if value is None else str(value) for value in values]
    if kind == "boolean":
        return list(map({None: "", False: "false", True: "true"}.__getitem__, values))
    if kind != "json" and not _is_suspect("\n" + "\n".join(texts := [value or "" for value in values])):
        return texts
    return list(map(_inert, values))


def _is_suspect(column: str) -> bool:
    return any(pattern.search(column) for pattern in _SUSPECTS)


def _inert(value: Any) -> str:
    text = _INNER_FORMULA.sub("'", cell_text(value))
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(text) else text
