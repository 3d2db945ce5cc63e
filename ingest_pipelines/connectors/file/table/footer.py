"""Pure rules that find the totals and notes among a grid's last rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ingest_pipelines.connectors.file.table.cells import Columns, Row, filled
from ingest_pipelines.connectors.file.table.totals import Verdict, may_be_total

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
    """The columns of the table's first records."""
    named: Sequence[int]
    keys: Sequence[int]
    width: int

    def may_hold(self, row: Row) -> bool:
        """Whether a row may be part of the footer if no record follows it."""
        cells = filled(row)
        if len(cells) <= 1 or may_be_total(row, self.columns) or (len(cells) == 2 and _NOTE.match(f"{cells[0]} ")):
            return True
        evidence = self.columns.weigh(row)
        is_sparse = len(cells) * 2 <= len(self.named) or len(row) != self.width
        if _NOTE.match(f"{cells[0]} "):
            return not evidence.record or len(row) != self.width or evidence.heading > 0
        return is_sparse and (not evidence.record or evidence.heading > 0)

    def records_among(self, rows: Sequence[Row], judge: Callable[[Row], Verdict]) -> Iterator[tuple[int, Verdict]]:
        """Yield the index of each of these last rows that is, or may be, a record. `judge` recognizes totals."""
        is_apart = in_notes = False
        for has_cells, group in groupby(enumerate(rows), lambda entry: bool(filled(entry[1]))):
            paragraph = list(group) if has_cells else []
            in_notes = in_notes or self._is_scattered([row for _, row in paragraph])
            for at, row in paragraph:
                is_note = self._is_note(row, is_apart=is_apart)
                in_notes = in_notes or (is_note and (is_apart or len(row) < self.width))
                verdict = "total" if in_notes or is_note else judge(row)
                if not (is_apart := verdict == "total"):
                    yield at, verdict
            is_apart = True

    def _is_note(self, row: Row, *, is_apart: bool) -> bool:
        """Whether a row is a remark. `is_apart` says that an empty row or a total separates it from the records."""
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
        """Whether these rows are remarks typed anywhere below a table, also under its figures."""
        weighed = [(row, self.columns.weigh(row)) for row in rows]
        is_astray = any(row[0] == "" and evidence.heading for row, evidence in weighed)
        return len(rows) > 1 and is_astray and not any(evidence.record for _, evidence in weighed)
