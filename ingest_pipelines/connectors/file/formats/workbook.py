"""Reads the sheets of an xlsx, xlsb, xls or ods workbook as one table."""

import struct
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import Any
from xml.etree import ElementTree

from ingest_pipelines.connectors.file.batch import EmptyFileError, Expected, FileBatch, require
from ingest_pipelines.connectors.file.content import Content, damaged
from ingest_pipelines.connectors.file.formats.cell_types import ColumnSurvey, TypedColumn, typed_columns
from ingest_pipelines.connectors.file.formats.error_cells import error_cells
from ingest_pipelines.connectors.file.formats.sheet import Sheet
from ingest_pipelines.connectors.file.formats.xlsx import Uncalculated, sheet_parts
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.file.table.grid import Grid
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import folded

_ROWS_A_SHEET = 2**21
"""This exceeds the rows of any sheet, so that one position can encode both the sheet and the row."""


class Workbook:
    def __init__(self, content: Content, dialect: Dialect, expected: Expected) -> None:
        self._content, self._dialect, self._expected = content, dialect, expected
        calamine = require("python_calamine", "xlsx", content.name)
        self._tables: dict[str, Grid] = {}
        try:
            book = calamine.CalamineWorkbook.from_filelike(content.open())
            sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == calamine.SheetTypeEnum.WorkSheet]
            names = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            if dialect.sheet:
                names = [self._chosen(dialect.sheet, [sheet.name for sheet in sheets])]
            archive = zipfile.ZipFile(content.open()) if content.head(2) == b"PK" else None
            parts = sheet_parts(archive) if archive else {}
            try:
                errors = error_cells(content.open(), archive, book.sheet_names)
            except (ValueError, struct.error) as error:
                raise damaged(content.name, error) from None
            for name in names:
                shown = f"{content.name}[{name}]"
                with suppress(EmptyFileError):
                    sheet = Sheet(book, name, shown, archive, parts.get(name), errors.get(name, {}))
                    self._tables[name] = Grid(sheet.blocks, shown, expected, dialect)
        except calamine.PasswordError:
            raise UpstreamError(f"{content.name} has a password. Save a copy without one.") from None
        except (calamine.CalamineError, zipfile.BadZipFile, ElementTree.ParseError, KeyError) as error:
            if "detect file format" in str(error):
                problem = "is cut short or damaged, has a password, or is not a workbook"
                raise UpstreamError(
                    f"{content.name} {problem}. Save it again as plain xlsx or CSV.", code="file_damaged"
                ) from None
            raise damaged(content.name, error) from None
        self._assumed = self._leave_out_notes()
        if not self._tables:
            raise EmptyFileError(content.name)
        if len({frozenset(map(folded, table.names)) for table in self._tables.values()}) > 1:
            problem = f"has sheets with different headers: {', '.join(self._tables)}"
            raise UpstreamError(f"{content.name} {problem}. Choose one with file.sheet.", code="file_setting")

    def _chosen(self, wanted: str, names: list[str]) -> str:
        if found := next((name for name in names if folded(name) == folded(wanted)), None):
            return wanted if wanted in names else found
        raise UpstreamError(
            f"{self._content.name} has no sheet {wanted}. Set file.sheet to one of: {', '.join(names)}.",
            code="file_setting",
        )

    def _leave_out_notes(self) -> list[str]:
        """Drop each sheet whose single column is not the key, provided that another sheet holds a table."""
        tables = {
            name: table
            for name, table in self._tables.items()
            if len(table.names) > 1 or self._expected.is_key(table.names[0])
        }
        if not tables or len(tables) == len(self._tables):
            return []
        self._tables = tables
        return ["A sheet with a single column holds notes, not records. To read it, set file.sheet."]

    def batches(self, position: int) -> Iterator[FileBatch]:
        first, row = divmod(position, _ROWS_A_SHEET)
        for number, table in islice(enumerate(self._tables.values()), first, None):
            columns = self._columns
            for batch in table.batches(row if number == first else 0):
                types = {name: columns[name].kind for name in batch.types}
                records = list(batch.records)
                for name in (name for name, kind in types.items() if kind != "text"):
                    for record in records:
                        if type(cell := record.get(name)) is str:
                            record[name] = columns[name].values[cell]
                for name in filter(self._expected.is_dated, batch.header):
                    for record in records:
                        if type(record.get(name)) in (int, float):  # a date that has lost its cell's format
                            record[name] = str(record[name])
                after, assumed = number * _ROWS_A_SHEET + batch.position, [*batch.assumptions, *self._assumed]
                yield replace(batch, records=records, position=after, types=types, assumptions=assumed)

    @cached_property
    def _columns(self) -> dict[str, TypedColumn]:
        """The type of each undeclared column, judged from all of its cells."""
        surveys: dict[str, ColumnSurvey] = {}
        for batch in (batch for table in self._tables.values() for batch in table.batches(0)):
            self._content.deadline.check(f"reading {self._content.name}")
            records = list(batch.records)
            cells: Iterator[Any] = chain.from_iterable(map(dict.values, records))
            if formula := next((cell for cell in cells if type(cell) is Uncalculated), None):
                raise UpstreamError(
                    f"{self._content.name}: the formula in {formula.cell} (={formula.formula[:60]}) was never "
                    "calculated, so it has no value. Open the workbook in a spreadsheet program, and save it."
                )
            for name in batch.header:
                survey = ColumnSurvey(self._expected.is_key(name), is_declared=name not in batch.types)
                surveys.setdefault(name, survey).add(record.get(name, "") for record in records)
        return typed_columns(surveys, self._dialect, self._content.name)
