"""Pure rules: which of a grid's last rows are totals and notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ingest_pipelines.connectors.file.table.cells import Columns, Row, filled, kind_of

_TOTAL = re.compile(r"(grand |sub-?)?(totals?|totale?|totaal|sum|summe|gesamt|итого|合计|合計)\b.{0,20}", re.I)
_NOTE = re.compile(
    r"(sources?|(foot)?notes?|count|rows|records|quelle|fuente|bron)\s*:"
    r"|(generated|exported|printed|created|downloaded|last updated)[ :]"
    r"|end of |copyright |©|#\s|[*†‡]+\s|```|\x1a|\(?\d+ (rows?|records?)\b|page \d+ of |[-=_*]{4}"
    r"|(\(?\w\)|\[\w{1,6}( \d+)?\]|[¹²³⁴-⁹]) \S+ \S+ ",
    re.I,
)


@dataclass(frozen=True)
class Footer:
    columns: Columns
    """Of the table's first records."""
    named: Sequence[int]
    keys: Sequence[int]
    width: int

    def may_hold(self, row: Row) -> bool:
        """Whether a row would need a closer look, were it the last."""
        cells = filled(row)
        if len(cells) <= 1 or self._is_total(row) or (len(cells) == 2 and _NOTE.match(f"{cells[0]} ")):
            return True
        evidence = self.columns.weigh(row)
        is_sparse = len(cells) * 2 <= len(self.named) or len(row) != self.width
        if _NOTE.match(f"{cells[0]} "):
            return not evidence.record or len(row) != self.width or evidence.heading > 0
        return is_sparse and (not evidence.record or evidence.heading > 0)

    def records_among(self, rows: Sequence[Row]) -> Iterator[int]:
        """The places of those last rows that are records after all: ones that were cut short, or have only a key."""
        is_apart = in_notes = False
        for has_cells, group in groupby(enumerate(rows), lambda entry: bool(filled(entry[1]))):
            paragraph = list(group) if has_cells else []
            in_notes = in_notes or self._is_scattered([row for _, row in paragraph])
            for at, row in paragraph:
                is_note = self._is_note(row, is_apart=is_apart)
                in_notes = in_notes or (is_note and (is_apart or len(row) < self.width))
                if not (is_apart := in_notes or is_note or self._is_total(row)):
                    yield at
            is_apart = True

    def _is_total(self, row: Row) -> bool:
        """A word for a sum and then only figures, in a row that has no key of its own."""
        first, *rest = filled(row) or [""]
        is_of_something = _TOTAL.fullmatch(str(first).partition(" ")[2]) and self.columns.weigh(row).heading
        return (
            bool(_TOTAL.fullmatch(str(first)) or is_of_something)
            and all(kind_of(cell) in ("number", "year", "date", "missing") for cell in rest)
            and all(row[at] in ("", first) for at in self.keys if at < len(row))
            and (row[0] != first or 0 not in self.keys or len(first.split()) == 1 or first.lower().startswith("grand "))
        )

    def _is_note(self, row: Row, *, is_apart: bool) -> bool:
        cells, evidence = filled(row), self.columns.weigh(row)
        first, is_short = str(cells[0]), len(row) < self.width
        words = len(first.split())
        if _NOTE.match(f"{first} "):
            return len(cells) != self.width or evidence.heading > 0
        if not is_apart:
            return len(cells) == 1 and words > 3 and (evidence.heading > 0 or first.endswith("."))
        is_outside = all(at >= len(row) or row[at] == "" for at in self.named)
        is_prose = words > (1 if is_short else 3) or any(len(str(cell).split()) > 5 for cell in cells)
        is_key = len(cells) == 1 and row.index(cells[0]) in self.keys
        is_misplaced = evidence.heading > 0 and not is_key
        return is_outside or (is_prose and not evidence.record) or is_misplaced or first.endswith(":")

    def _is_scattered(self, rows: Sequence[Row]) -> bool:
        """Remarks typed anywhere below a table, also under its figures."""
        weighed = [(row, self.columns.weigh(row)) for row in rows]
        is_astray = any(row[0] == "" and evidence.heading for row, evidence in weighed)
        return len(rows) > 1 and is_astray and not any(evidence.record for _, evidence in weighed)
