"""Reads one sheet of a workbook as a grid."""

import zipfile
from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, islice, repeat
from typing import Any

from ingest_pipelines.connectors.file.batch import BATCH_RECORDS
from ingest_pipelines.connectors.file.formats import xlsx
from ingest_pipelines.connectors.file.formats.error_cells import ErrorCells
from ingest_pipelines.connectors.file.table.grid import Block
from ingest_pipelines.errors import UpstreamError

_LARGEST_SPARSE_AREA = 10**7


class Sheet:
    """A sheet's rows. In xlsx, `part` is its member of `archive`. In other formats, `errors` are its error cells."""

    def __init__(
        self, book: Any, name: str, shown: str, archive: zipfile.ZipFile | None, part: str | None, errors: ErrorCells
    ) -> None:
        survey = xlsx.survey(archive, part) if archive and part else xlsx.SheetSurvey(dict(errors))
        rows: dict[int, int] = {}
        columns: dict[int, int] = {}
        if archive and part and survey.is_sparse:
            rows, columns = xlsx.closed_up(survey.rows), xlsx.closed_up(survey.columns)
            if max(rows.values()) * max(columns.values()) > max(_LARGEST_SPARSE_AREA, 20 * survey.cells):
                raise UpstreamError(
                    f"{shown} has cells scattered over too large an area. Copy its table to a new sheet."
                )
            book = book.from_filelike(xlsx.with_cells_moved(archive, part, rows, columns))
        self._sheet = book.get_sheet_by_name(name)
        self._lines = {new: own for own, new in rows.items()}
        self._special: dict[int, dict[int, Any]] = {}
        for (row, column), value in survey.special.items():
            self._special.setdefault(rows.get(row, row), {})[columns.get(column, column)] = value
        self._merged = {
            (rows.get(top, top), columns.get(left, left)): rows.get(bottom, bottom)
            for (top, left), (bottom, _) in self._sheet.merged_cell_ranges or ()
            if bottom > top
        }
        """The last row of each merge that spans rows, by the merge's first cell. Every row gets that cell's value."""

    def blocks(self, position: int) -> Iterator[Block]:
        numbered = ((line, row) for line, row in self._rows() if line > position)
        while block := list(islice(numbered, BATCH_RECORDS)):
            yield Block([list(map(_cell, row)) for _, row in block], [line for line, _ in block], block[-1][0])

    def _rows(self) -> Iterator[tuple[int, list[Any]]]:
        if self._sheet.start is None:
            return
        (_, first), (bottom, last) = self._sheet.start, self._sheet.end
        special = [column for cells in self._special.values() for column in cells]
        left, right = min([first, *special]), max([last, *special])
        before, after = [""] * (first - left), [""] * (right - last)
        beyond = repeat([""] * (last - first + 1), max(self._special, default=0) - bottom)
        starts: dict[int, list[int]] = {}
        for top, column in (cell for cell in self._merged if left <= cell[1] <= right):
            starts.setdefault(top, []).append(column)
        merging: dict[int, tuple[Any, int]] = {}
        line = 0
        for at, cells in enumerate(chain(self._sheet.iter_rows(), beyond)):
            row, line = [*before, *cells, *after], self._lines.get(at, line) + 1
            for column, value in self._special.get(at, {}).items():
                row[column - left] = value
            # A row that holds nothing else is part of the one above, not a copy of it.
            if merging := {column: held for column, held in merging.items() if held[1] >= at}:
                for column, (value, _) in merging.items() if any(cell != "" for cell in row) else ():
                    row[column - left] = value
            merging |= {column: (row[column - left], self._merged[at, column]) for column in starts.get(at, ())}
            yield line, row


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) <= 2**53 else value
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(value).total_seconds(), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:02g}"
    return value.strip(" \t") if isinstance(value, str) else value
