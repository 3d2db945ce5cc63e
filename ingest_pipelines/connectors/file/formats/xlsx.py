"""Reads from an xlsx sheet's XML what calamine does not report: errors, missing values and its true size."""

import html
import io
import posixpath
import re
import shutil
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import IO, Any
from xml.etree import ElementTree

from ingest_pipelines.connectors.file.content import CHUNK

_CELL = rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)(\d+)")'
_ERROR = re.compile(_CELL + rb'(?=[^>]*\bt="e")[^>]*(?<!/)>.*?v>(#[^<]*)<', re.S)
_UNCALCULATED = re.compile(
    _CELL + rb"([^>]*)(?<!/)>\s*<(?:\w+:)?f\b[^>]*(?:/>|>([^<]*)</[^>]*>)\s*(<(?:\w+:)?v\s*(?:/>|></[^>]*>)\s*)?</"
)
_FILLED = re.compile(_CELL + rb"[^>]*(?<!/)>")
_COLUMN = re.compile(rb' r="([A-Z]+)\d')
_ROW = re.compile(rb'row [^>]*?\br="(\d+)"')
_PLACED = re.compile(rb'(<(?:\w+:)?(?:c|row) [^>]*?\br=")([A-Z]*)(\d+)"')
_SMALL_AREA, _CELLS_AN_AREA = 10**6, 20


@dataclass(frozen=True)
class Uncalculated:
    """A formula that was saved without its value."""

    cell: str
    formula: str


@dataclass
class SheetSurvey:
    special: dict[tuple[int, int], Any] = field(default_factory=dict)
    """Errors such as #DIV/0! and `Uncalculated` formulas, by row and column from 0. calamine gives both as empty."""
    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    cells: int = 0

    @property
    def is_sparse(self) -> bool:
        """Whether most of the rectangle around the cells is empty. calamine would hold all of it in memory."""
        area = (max(self.rows, default=0) + 1) * (max(self.columns, default=0) + 1)
        return area > max(_SMALL_AREA, self.cells * _CELLS_AN_AREA)


def sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """Return the archive member of each sheet, by the sheet's name. The result is empty for xlsb and ods."""
    members = _members(archive)
    if (folder := next((folder for folder in ("xl/", "") if f"{folder}workbook.xml" in members), None)) is None:
        return {}
    parts = linked_parts(archive, folder, "workbook.xml")
    sheets = ElementTree.XML(archive.read(members[f"{folder}workbook.xml"])).iterfind(".//{*}sheet")
    links = {sheet.get("name", ""): link for sheet in sheets for name, link in sheet.items() if name.endswith("}id")}
    return {name: parts[link] for name, link in links.items() if link in parts}


def linked_parts(archive: zipfile.ZipFile, folder: str, book: str) -> dict[str, str]:
    """Return the archive members to which a workbook links, by the id of each link."""
    members = _members(archive)
    parts: dict[str, str] = {}
    for link in ElementTree.XML(archive.read(members[f"{folder}_rels/{book}.rels"])):
        target = link.get("Target", "").replace("\\", "/").lower()
        paths = (posixpath.normpath(posixpath.join("/", folder, target))[1:], target)
        parts |= {link.get("Id", ""): members[path] for path in paths if path in members}
    return parts


def _members(archive: zipfile.ZipFile) -> dict[str, str]:
    """Index the archive's names in one spelling, because writers differ in letter case and slashes."""
    return {name.replace("\\", "/").lower(): name for name in archive.namelist()}


def survey(archive: zipfile.ZipFile, part: str) -> SheetSurvey:
    found = SheetSurvey()
    for rows in _whole_rows(archive, part):
        letters = _COLUMN.findall(rows)
        found.cells += len(letters)
        found.columns.update(map(_column, set(letters)))
        found.rows.update(int(number) - 1 for number in _ROW.findall(rows) or dict(_FILLED.findall(rows)).values())
        for column, row, text in _ERROR.findall(rows) if b't="e"' in rows else ():
            found.special[int(row) - 1, _column(column)] = text.decode(errors="replace")
        for column, row, attributes, formula, value in (
            _UNCALCULATED.findall(rows) if re.search(rb"[<:]f\b", rows) else ()
        ):
            if not (value and b't="str"' in attributes):  # that is a formula whose value is the empty text
                shown = html.unescape(formula.decode(errors="replace"))
                found.special[int(row) - 1, _column(column)] = Uncalculated((column + row).decode(), shown)
    return found


def closed_up(used: set[int]) -> dict[int, int]:
    """Assign new positions to the used rows or columns, with at most one empty one between any two."""
    places, last, place = {}, -1, -1
    for own in sorted(used):
        place += min(own - last, 2)
        places[own], last = place, own
    return places


def with_cells_moved(archive: zipfile.ZipFile, part: str, rows: dict[int, int], columns: dict[int, int]) -> IO[bytes]:
    """Return a copy of the workbook in which one sheet's rows and columns have new positions."""

    def move(found: re.Match[bytes]) -> bytes:
        letters = _letters(columns[_column(found[2])]) if found[2] else b""
        return b'%s%s%d"' % (found[1], letters, rows[int(found[3]) - 1] + 1)

    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as moved:
        for name in archive.namelist():
            with moved.open(name, "w", force_zip64=True) as target, archive.open(name) as original:
                if name == part:
                    target.writelines(_PLACED.sub(move, some) for some in _whole_rows(archive, part))
                else:
                    shutil.copyfileobj(original, target)
    copy.seek(0)
    return copy


def _whole_rows(archive: zipfile.ZipFile, part: str) -> Iterator[bytes]:
    rest = b""
    with archive.open(part) as stream:
        while chunk := stream.read(CHUNK):
            whole, end, rest = (rest + chunk).rpartition(b"row>")
            yield whole + end
    yield rest


def _column(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("@"), letters, 0) - 1


def _letters(column: int) -> bytes:
    higher, last = divmod(column, 26)
    return (_letters(higher - 1) if higher else b"") + bytes([ord("A") + last])
