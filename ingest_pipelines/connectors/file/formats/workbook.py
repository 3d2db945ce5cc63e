"""The sheets of an xlsx workbook as tables."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property, partial, reduce
from itertools import islice
from typing import Any
from xml.etree import ElementTree

from ingest_pipelines.connectors.file.batch import BATCH_RECORDS, EmptyFileError, Expected, FileBatch, require
from ingest_pipelines.connectors.file.content import CHUNK, Content, damaged
from ingest_pipelines.connectors.file.grid import Block, Grid
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.model import ColumnType
from ingest_pipelines.spec.fields import folded

_ROWS_A_SHEET = 2**21
"""More than a sheet can have, so that one number says both the sheet and the row."""
_ERROR_CELL = re.compile(rb'<(?:\w+:)?c (?=[^>]*\bt="e")[^>]*?\br="([A-Z]+)(\d+)".*?v>(#[^<]*)<', re.S)
_TYPES: dict[frozenset[type], ColumnType] = {
    frozenset({int}): "integer",
    frozenset({float}): "float",
    frozenset({int, float}): "float",
    frozenset({bool}): "boolean",
    frozenset({date}): "date",
    frozenset({datetime}): "timestamp",
    frozenset({date, datetime}): "timestamp",
}


class Workbook:
    def __init__(self, content: Content, dialect: Dialect, expected: Expected) -> None:
        self._content, self._expected = content, expected
        calamine = require("python_calamine", "xlsx", content.name)
        self._tables: dict[str, Grid] = {}
        try:
            book = calamine.CalamineWorkbook.from_filelike(content.open())
            sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == calamine.SheetTypeEnum.WorkSheet]
            names = [sheet.name for sheet in sheets if sheet.visible == calamine.SheetVisibleEnum.Visible]
            if dialect.sheet:
                names = [self._chosen(dialect.sheet, [sheet.name for sheet in sheets])]
            for name in names:
                grid = partial(_blocks, book.get_sheet_by_name(name), _error_cells(content, name))
                with suppress(EmptyFileError):
                    self._tables[name] = Grid(grid, f"{content.name}[{name}]", expected, dialect.header_line)
        except (calamine.CalamineError, zipfile.BadZipFile, ElementTree.ParseError, KeyError) as error:
            raise damaged(content.name, error) from None
        self._assumed = self._leave_out_notes()
        if not self._tables:
            raise EmptyFileError(content.name)
        if len({frozenset(map(folded, table.names)) for table in self._tables.values()}) > 1:
            problem = f"has sheets with different headers: {', '.join(self._tables)}"
            raise UpstreamError(f"{content.name} {problem}. Choose one with file.sheet.")

    def _chosen(self, wanted: str, names: list[str]) -> str:
        if found := next((name for name in names if folded(name) == folded(wanted)), None):
            return wanted if wanted in names else found
        raise UpstreamError(
            f"{self._content.name} has no sheet {wanted}. Set file.sheet to one of: {', '.join(names)}."
        )

    def _leave_out_notes(self) -> list[str]:
        """A sheet of one column that is not the key is no table, beside one that is."""
        tables = {n: t for n, t in self._tables.items() if len(t.names) > 1 or self._expected.is_key(t.names[0])}
        if not tables or len(tables) == len(self._tables):
            return []
        self._tables = tables
        return ["A sheet with a single column holds notes, not records. To read it, set file.sheet."]

    def batches(self, position: int) -> Iterator[FileBatch]:
        first, row = divmod(position, _ROWS_A_SHEET)
        for number, table in islice(enumerate(self._tables.values()), first, None):
            for batch in table.batches(row if number == first else 0):
                types = {name: self._types.get(name, "text") for name in batch.types}
                records = list(batch.records)
                for name in (name for name, kind in types.items() if kind != "text"):
                    for record in records:
                        if record.get(name) == "":
                            record[name] = None
                for name in filter(self._expected.is_dated, batch.header):
                    for record in records:
                        if type(record.get(name)) in (int, float):  # a date that has lost its cell's format
                            record[name] = str(record[name])
                after, assumed = number * _ROWS_A_SHEET + batch.position, [*batch.assumptions, *self._assumed]
                yield replace(batch, records=records, position=after, types=types, assumptions=assumed)

    @cached_property
    def _types(self) -> dict[str, ColumnType]:
        """A column keeps its cells' type if they all have the same one. Otherwise it is text, which loses nothing."""
        kinds: dict[str, set[type]] = {}
        for batch in (batch for table in self._tables.values() for batch in table.batches(0)):
            self._content.deadline.check(f"reading {self._content.name}")
            records = list(batch.records)
            for name in batch.types:
                cells = (record.get(name, "") for record in records)
                kinds.setdefault(name, set()).update(type(cell) for cell in cells if cell != "")
        return {name: _TYPES.get(frozenset(found), "text") for name, found in kinds.items()}


def _blocks(sheet: Any, errors: dict[int, dict[int, str]], position: int) -> Iterator[Block]:
    if sheet.start is None:
        return
    rows, indent = islice(sheet.iter_rows(), position, None), sheet.start[1]
    while block := [list(map(_cell, row)) for row in islice(rows, BATCH_RECORDS)]:
        lines = range(position + 1, position + len(block) + 1)
        for line in errors.keys() & lines:
            for column, text in errors[line].items():
                block[line - lines[0]][column - indent] = text
        position = lines[-1]
        yield Block(block, lines, position)


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) <= 2**53 else value
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(value).total_seconds(), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:02g}"
    return value.strip(" \t") if isinstance(value, str) else value


def _error_cells(content: Content, sheet: str) -> dict[int, dict[int, str]]:
    """Cells such as #DIV/0!, by row and column. calamine gives them as empty, which would hide them."""
    found: dict[int, dict[int, str]] = {}
    with zipfile.ZipFile(content.open()) as archive:
        book, links = (ElementTree.XML(archive.read(f"xl/{n}")) for n in ("workbook.xml", "_rels/workbook.xml.rels"))
        entry = {node.get("name"): node for node in book.iterfind(".//{*}sheet")}[sheet]
        link = next(value for name, value in entry.items() if name.endswith("}id"))
        target = {node.get("Id"): node.get("Target", "") for node in links}[link]
        with archive.open(target[1:] if target.startswith("/") else f"xl/{target}") as stream:
            rest = b""
            while chunk := stream.read(CHUNK):
                whole, _, rest = (rest + chunk).rpartition(b"row>")
                for letters, row, text in _ERROR_CELL.findall(whole) if b't="e"' in whole else ():
                    column = reduce(lambda number, letter: number * 26 + letter - ord("@"), letters, 0) - 1
                    found.setdefault(int(row), {})[column] = text.decode(errors="replace")
    return found
