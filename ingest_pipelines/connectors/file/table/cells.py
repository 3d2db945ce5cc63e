"""Pure rules that classify a cell's value, and judge whether a row looks like the records below it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from functools import lru_cache
from typing import Any

from ingest_pipelines.connectors.file.locales import date_readings, number_readings, without_currency

Row = Sequence[Any]

_FIGURES = ("number", "year", "date", "boolean", "address")
_MISSING = re.compile(
    r"[-\u2013\u2014.?:*]+|#?n/?a|nan|null|none|nil|\\n|unknown|missing|pending|tb[acd]|#\w+(/0)?[!?]", re.I
)
_ADDRESS = re.compile(r"https?://\S+|[\w.+-]+@[\w-]+\.[\w.]+")
_DATE = re.compile(r"\d{1,4}[-/.:]\d[\d\s/.:TZ+-]*([AP]M)?", re.I)
_YEARS = range(1800, 2101)


def label(cell: Any) -> str:
    return " ".join(unicodedata.normalize("NFC", str(cell)).replace("\ufeff", "").split())


def filled(row: Row) -> list[Any]:
    return [cell for cell in row if cell != ""]


def extent(row: Row) -> int:
    """Return the row's length without its trailing empty cells."""
    return max((place for place, cell in enumerate(row, 1) if cell != ""), default=0)


def usual_length(rows: Sequence[Row]) -> int:
    """Return the most common row length, unless it belongs to a title that has more lines than its table."""
    lengths = Counter(len(row) for row in rows if filled(row))
    commonest = max(lengths, key=lambda length: (lengths[length], length), default=0)
    widest = max(lengths, key=lambda length: (lengths[length] - 1) * length, default=0)
    return widest if widest > 2 * commonest and lengths[widest] > 1 else commonest


def is_figure(cell: Any) -> bool:
    return kind_of(cell) in _FIGURES


def kind_of(cell: Any) -> str:
    """Return one of `_FIGURES`, `word`, `missing` or "". A code such as `INV-104` gives its pattern, `INV-9`."""
    if isinstance(cell, str):
        return _kind_of_text(cell.strip()[:100])
    if isinstance(cell, date | time | bool):
        return "boolean" if isinstance(cell, bool) else "date"
    return "year" if type(cell) is int and cell in _YEARS else "number"


@lru_cache(maxsize=4096)
def _kind_of_text(text: str) -> str:
    if not text or _MISSING.fullmatch(text):
        return text and "missing"
    if _ADDRESS.fullmatch(text):
        return "address"
    if "9" not in (pattern := re.sub(r"\d+", "9", text)):
        return "boolean" if text.lower() in ("true", "false") else "word"
    if len(text) == 4 and text.isdecimal() and int(text) in _YEARS:
        return "year"
    if number_readings(text.rstrip("% ")) or number_readings(without_currency(text, codes=False)[0]):
        return "number"
    return "date" if _DATE.fullmatch(text) or date_readings(text) else pattern


@dataclass(frozen=True)
class Evidence:
    """Counts of a row's cells that look like values of a record, and of those that look like headings."""

    record: int = 0
    heading: int = 0
    years: int = 0
    """How many of the headings are years above other numbers, and so could be values too."""

    @property
    def is_record(self) -> bool:
        return self.record >= max(1, self.heading)


class Columns:
    """The kinds of values in a sample of records, against which other rows are compared."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows, width = rows, max(map(len, rows), default=0)
        self._cells = [[row[at] for row in rows if at < len(row) and row[at] != ""] for at in range(width)]
        self.kinds = list(map(_usual_kind, self._cells))
        """The usual kind of each column. It is empty for a column of words."""
        self.figures = [place for place, kind in enumerate(self.kinds) if kind in _FIGURES]

    def weigh(self, row: Row) -> Evidence:
        found = Counter(self._verdict(place, cell) for place, cell in enumerate(row) if cell != "")
        if self._counts_the_columns(row):
            return Evidence(heading=found["heading"] + found["record"])
        if found["record"]:
            return Evidence(found["record"] + found["year"], found["heading"])
        if heading := found["heading"] + found["year"]:
            return Evidence(heading=heading, years=found["year"])
        return Evidence(found["missing"] or int(found["repeated"] * 2 >= len(filled(row)) > 1))

    def has_gaps(self, row: Row) -> bool:
        """Whether a row has no value in a column that all of these rows fill."""
        required = (place for place, cells in enumerate(self._cells) if len(cells) == len(self.rows))
        return any(place >= len(row) or kind_of(row[place]) in ("", "missing") for place in required)

    def is_detail(self, place: int, cell: Any) -> bool:
        """Whether a cell describes a single record: it is a date, or a word in a column whose values vary."""
        column = self._cells[place] if place < len(self._cells) else []
        if (kind := kind_of(cell)) in ("", "missing", "number", "year"):
            return False
        return kind == "date" or any(other != cell for other in column)

    def has_category_of(self, row: Row) -> bool:
        """Whether one of a row's cells is a common value of its column, which a column's name would not be."""
        pairs = zip(row, self._cells, strict=False)
        return any(column.count(cell) >= max(2, len(column) / 5) for cell, column in pairs)

    def _verdict(self, place: int, cell: Any) -> str:
        below = self._cells[place] if place < len(self._cells) else []
        own, usual = kind_of(cell), self.kinds[place] if below else ""
        if not below:
            return "record" if own in ("number", "date") else ""
        if own == "year" and usual == "number":
            return "year"
        if own == usual or (own, usual) == ("number", "year"):
            return "record"
        if usual and own == "missing":
            return "missing"
        if below.count(cell) > (not usual):
            return "repeated"
        return "heading" if usual in _FIGURES or (usual and own == "word") else ""

    def _counts_the_columns(self, row: Row) -> bool:
        """Whether a row numbers the columns 1, 2, 3, as statistical tables do below their header."""

        def counts(cells: Row) -> bool:
            numbers = [str(cell) for cell in cells if is_figure(cell)]
            return len(numbers) > 2 and any(numbers == [*map(str, range(n, n + len(numbers)))] for n in (0, 1))

        return (
            counts(row)
            and "year" not in self.kinds
            and not all(map(is_figure, row[:1]))
            and not any(map(counts, self.rows))
        )


def _usual_kind(cells: Sequence[Any]) -> str:
    kinds = Counter(kind for kind in map(kind_of, cells) if kind != "missing")
    if kinds["year"] * 2 <= kinds.total():
        kinds["number"] += kinds.pop("year", 0)
    usual = max(kinds, key=lambda kind: (kind != "word", kinds[kind]), default="word")
    is_shown = kinds[usual] > (usual not in _FIGURES) and kinds[usual] * 2 >= kinds.total()
    return usual if is_shown and usual != "word" else ""
