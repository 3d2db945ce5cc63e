"""Detects how a delimited file writes a quote inside a cell, and parses the file accordingly."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from ingest_pipelines.connectors.file.settings import Quoting
from ingest_pipelines.connectors.file.text import Text

_ESCAPE = re.compile(r"\\(.?)", re.S)


def parse(lines: Iterable[str], separator: str, quoting: Quoting) -> Iterator[list[str]]:
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True, strict=True)
    if quoting != "backslash":
        return reader(lines, quoting=csv.QUOTE_NONE if quoting == "none" else csv.QUOTE_MINIMAL)

    def keep_literal(found: re.Match[str]) -> str:
        """A backslash before anything else is part of the text, as in a path."""
        return found[0] if found[1] in ('"', "\\", separator) else f"\\{found[0]}"

    return reader(map(partial(_ESCAPE.sub, keep_literal), lines), escapechar="\\")


def find_quoting(text: Text, separator: str, width: int) -> Quoting:
    """Return standard quoting, unless another style gives more whole rows on the lines where the two differ."""

    def fits_better(other: Quoting, lines: list[str]) -> bool:
        return _misfits(lines, separator, other, width) < _misfits(lines, separator, "double", width)

    if fits_better("backslash", text.lines_with('\\"')):
        return "backslash"
    return "none" if separator == "\t" and fits_better("none", text.lines_with('"')) else "double"


def _misfits(lines: list[str], separator: str, quoting: Quoting, width: int) -> float:
    """Count the broken rows. A cell with a separator and a line end may have swallowed a row, and counts half."""
    rows, misfits = parse(lines, separator, quoting), 0.0
    with suppress(StopIteration):
        while True:
            try:
                row = next(rows)
                misfits += (len(row) != width) + any(separator in cell and "\n" in cell for cell in row) / 2
            except csv.Error:
                misfits += 1
    return misfits
