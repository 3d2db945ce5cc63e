"""Finds cells such as #DIV/0! in ods, xls and xlsb workbooks. calamine reads them as empty cells."""

import re
import struct
import zipfile
from collections.abc import Iterator
from itertools import product
from typing import IO
from xml.etree import ElementTree

from ingest_pipelines.connectors.file.formats import xlsx

ErrorCells = dict[tuple[int, int], str]
"""The text of each error, by its row and column counted from 0."""

_CODES = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ERROR_TEXT = re.compile(r"#[A-Z]+(/0|/A)?[!?]|#N/A|Err:\d+")
_MOST_ERRORS = 10**7
_XLS_FORMULA, _XLS_END, _XLS_SHEET, _XLS_BOOLEAN_OR_ERROR, _XLS_BEGIN = 0x06, 0x0A, 0x85, 0x205, 0x809
_XLSB_ROW, _XLSB_ERROR, _XLSB_FORMULA_ERROR, _XLSB_SHEET = 0, 3, 11, 156
_LAST_SECTOR = 0xFFFFFFFA


def error_cells(stream: IO[bytes], archive: zipfile.ZipFile | None, names: list[str]) -> dict[str, ErrorCells]:
    """Return the errors of each sheet. `names` lists all sheets in order. For xlsx, `xlsx.survey` finds them."""
    if archive is None:
        return dict(zip(names, _in_xls(_workbook_stream(stream.read())), strict=False))
    if "content.xml" in archive.namelist():
        return dict(_in_ods(archive))
    if "xl/workbook.bin" in archive.namelist():
        return dict(zip(names, _in_xlsb(archive), strict=False))
    return {}


def _text(code: int) -> str:
    return _CODES.get(code, "#ERROR!")


def _in_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, ErrorCells]]:
    found: ErrorCells = {}
    top = 0
    with archive.open("content.xml") as content:
        for _, node in ElementTree.iterparse(content):
            if node.tag == f"{_TABLE}table":
                yield node.get(f"{_TABLE}name", ""), found
                found, top = {}, 0
            elif node.tag == f"{_TABLE}table-row":
                height, left = int(node.get(f"{_TABLE}number-rows-repeated", 1)), 0
                for cell in node:
                    width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                    if text := _ods_error(cell):
                        if len(found) + height * width > _MOST_ERRORS:
                            raise ValueError(f"it has over {_MOST_ERRORS:,} cells with an error")
                        found |= dict.fromkeys(product(range(top, top + height), range(left, left + width)), text)
                    left += width
                top += height
                node.clear()


def _ods_error(cell: ElementTree.Element) -> str | None:
    """LibreOffice and Excel mark an error by its type. OpenOffice only shows it as the text of a formula."""
    is_marked = any(name.endswith("}value-type") and value == "error" for name, value in cell.items())
    if not (is_marked or cell.get(f"{_TABLE}formula")):
        return None
    text = "".join(part for paragraph in cell.iterfind("{*}p") for part in paragraph.itertext())
    return (text or "#ERROR!") if is_marked or _ERROR_TEXT.fullmatch(text) else None


def _in_xlsb(archive: zipfile.ZipFile) -> Iterator[ErrorCells]:
    parts = xlsx.linked_parts(archive, "xl/", "workbook.bin")
    for sheet in (body for kind, body in _xlsb_records(archive.read("xl/workbook.bin")) if kind == _XLSB_SHEET):
        link = sheet[12 : 12 + 2 * int.from_bytes(sheet[8:12], "little")].decode("utf-16-le", "replace")
        found, row = {}, 0
        for kind, body in _xlsb_records(archive.read(parts[link]) if link in parts else b""):
            if kind == _XLSB_ROW:
                (row,) = struct.unpack_from("<I", body)
            elif kind in (_XLSB_ERROR, _XLSB_FORMULA_ERROR):
                column, code = struct.unpack_from("<I4xB", body)
                found[row, column] = _text(code)
        yield found


def _xlsb_records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each record's type and body. Its type and its length are written with seven bits to a byte."""

    def number(at: int) -> tuple[int, int]:
        value = 0
        for place, byte in enumerate(data[at : at + 4]):
            value |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                return value, at + place + 1
        raise ValueError("a record is cut short")

    at = 0
    while at < len(data):
        kind, at = number(at)
        size, at = number(at)
        yield kind, data[at : at + size]
        at += size


def _in_xls(data: bytes) -> Iterator[ErrorCells]:
    for start in [struct.unpack_from("<I", body)[0] for kind, body in _xls_records(data, 0) if kind == _XLS_SHEET]:
        found = {}
        for kind, body in _xls_records(data, start):
            if kind == _XLS_BOOLEAN_OR_ERROR and body[7:8] == b"\x01":
                found[struct.unpack_from("<HH", body)] = _text(body[6])
            elif kind == _XLS_FORMULA and body[12:14] == b"\xff\xff" and body[6] == 2:
                found[struct.unpack_from("<HH", body)] = _text(body[8])
        yield found


def _xls_records(data: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """Yield the type and body of each record of the section that begins here, but not of the charts inside it."""
    depth = 0
    while at + 4 <= len(data):
        kind, size = struct.unpack_from("<HH", data, at)
        depth += (kind == _XLS_BEGIN) - (kind == _XLS_END)
        if depth <= 0:
            return
        if depth == 1:
            yield kind, data[at + 4 : at + 4 + size]
        at += 4 + size


def _workbook_stream(file: bytes) -> bytes:
    """Return the workbook's stream from the compound file that holds it, in which streams are chains of sectors."""
    shift, directory, cutoff, small_table, more_tables = struct.unpack_from("<H16xI4xII4xI", file, 30)
    size = 1 << shift
    sectors = file[size:]

    def numbers(data: bytes) -> list[int]:
        return list(struct.unpack_from(f"<{len(data) // 4}I", data))

    def chain(first: int, table: list[int], data: bytes = sectors, size: int = size) -> bytes:
        parts: list[bytes] = []
        while first < len(table) and len(parts) * size < len(data):
            parts.append(data[first * size : (first + 1) * size])
            first = table[first]
        return b"".join(parts)

    places = numbers(file[76:512])
    while more_tables < _LAST_SECTOR and len(places) * 4 < len(file):
        *listed, more_tables = numbers(sectors[more_tables * size : (more_tables + 1) * size])
        places += listed
    table = numbers(b"".join(sectors[at * size : (at + 1) * size] for at in places[: len(file) // size]))
    entries = list(struct.iter_unpack("<64sH50xII4x", chain(directory, table)))
    streams = {name[: length - 2].decode("utf-16-le", "replace").lower(): rest for name, length, *rest in entries[::-1]}
    first, length = streams.get("workbook") or streams["book"]
    if length >= cutoff:
        return chain(first, table)[:length]
    return chain(first, numbers(chain(small_table, table)), chain(entries[0][2], table), 64)[:length]
