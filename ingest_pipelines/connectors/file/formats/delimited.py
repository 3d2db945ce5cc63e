"""Reads CSV and other delimited text as a grid."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING

from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.connectors.file.formats.quoting import find_quoting, parse
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.file.table import header
from ingest_pipelines.connectors.file.table.cells import Row, extent, filled, is_figure, usual_length
from ingest_pipelines.connectors.file.table.grid import Block
from ingest_pipelines.connectors.file.text import Lines, Text
from ingest_pipelines.domain import Reject, columnar
from ingest_pipelines.errors import UpstreamError

if TYPE_CHECKING:
    from ingest_pipelines.connectors.file.formats.arrow_csv import Stretch

_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(\r|\n|$)', re.I)
_ANY_SEPARATOR = re.compile(f"[{_SEPARATORS}]")
_AS_FORMULA = re.compile(r'="([^"]*)"')
_LONGEST_CELL = 2**24

csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))


class Delimited:
    def __init__(self, text: Text, head: str, dialect: Dialect, expected: Expected) -> None:
        self._text, self._name = text, text.content.name
        announced = _SEP_LINE.match(head)
        self._preamble = int(bool(announced))
        skipped = (dialect.header_line or 1 + self._preamble) - 1
        lines = list(islice(io.StringIO(head, newline=""), skipped, None))
        self.separator = dialect.separator or (
            announced[1] if announced else _separator(head, lines, dialect, expected)
        )
        self._width = width = usual_length(_loosely(lines, self.separator))
        self.quoting = dialect.quoting or find_quoting(text, self.separator, width)
        self.prose = {at for at, line in enumerate(lines, skipped + 1) if 0 < line.count(",") == line.count(", ")}
        """The first lines in which every comma is followed by a space."""
        if self.separator != "," or len(self.prose) * 2 > len(lines):
            self.prose = set()
        sign = re.escape(self.separator)
        self._space_after_quote = re.compile(rf'"(?:(?!{sign})[ \t])+(?={sign}|[\r\n]|$)')
        self._paddings = [f" {self.separator}", " \r", " \n", '="', *(["\t"] if self.separator != "\t" else [])]

    def blocks(self, position: int) -> Iterator[Block]:
        position = max(position, self._preamble)
        with self._text.open(position) as opened:
            stream = Lines(opened)
            while block := self._by_arrow(stream, position) or self._by_lines(stream, position):
                position = block.end
                yield block

    def _by_lines(self, stream: Lines, position: int) -> Block | None:
        if not (lines := stream.batch()):
            return None
        return self._at_once(lines, position) or self._row_by_row(lines, stream, position)

    def _by_arrow(self, stream: Lines, position: int) -> Block | None:
        is_sign = self.separator.isascii() and self.separator not in ' "\\\r\n'
        if position < columnar.ARROW_FROM or self._width < 2 or not is_sign or not (text := stream.stretch()):
            return None
        from ingest_pipelines.connectors.file.formats.arrow_csv import split

        stretch = split(text, self.separator, self._width, self.quoting) if len(text) < _LONGEST_CELL else None
        if stretch and (block := self._completed(stretch, position)):
            stream.continue_with(stretch.rest)
            return block
        stream.put_back(text)
        return None

    def _completed(self, stretch: "Stretch", position: int) -> Block | None:
        """Have the row reader parse a stretch's irregular rows. Return None if it finds other rows there."""
        from ingest_pipelines.connectors.file.table.arrow_rows import RaggedRows

        *lines, after = map((position + 1).__add__, stretch.lines)
        apart: dict[int, Row] = {at: [] for at, text in stretch.irregular.items() if not text.strip("\r\n")}
        if (len(stretch.irregular) - len(apart)) * 2 > len(lines):  # the row reader is faster with all of them at once
            return None
        rejects: dict[int, tuple[int, Reject]] = {}
        for at, text in stretch.irregular.items():
            if at in apart:
                continue
            try:
                own = self._row_by_row(list(io.StringIO(text, newline="")), (), lines[at] - 1)
            except UpstreamError:  # the row reader raises it again if the following lines do not close the quote
                return None
            if len(own.rows) + len(own.rejects) != 1:
                return None
            apart.update(zip([at], own.rows, strict=False))
            rejects.update(zip([at], own.rejects, strict=False))
        rows = RaggedRows(list(map(columnar.ArrowValues, stretch.columns)), apart)
        if rejects:
            kept = [at for at in range(len(rows)) if at not in rejects]
            rows, lines = rows.take(kept), [lines[at] for at in kept]
        return Block(rows, lines, after - 1, list(rejects.values()))

    def _parse(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return parse(lines, self.separator, self.quoting)

    def _at_once(self, lines: list[str], position: int) -> Block | None:
        """Parse all lines in one call. Return None unless each line is one row and no cell needs trimming."""
        whole = "".join(lines)
        # Searching for single characters first is much faster than searching for the pair.
        if whole.endswith(" ") or any(all(sign in whole for sign in (*padding, padding)) for padding in self._paddings):
            return None
        with suppress(csv.Error):
            # The garbage collector stops tracking tuples of text, but never lists.
            if len(rows := list(map(tuple, self._parse(lines)))) == len(lines):
                return Block(rows, range(position + 1, position + len(rows) + 1), position + len(rows))
        return None

    def _row_by_row(self, lines: list[str], rest: Iterable[str], position: int) -> Block:
        """Parse one row at a time, and continue into `rest` if a quoted cell runs past `lines`."""
        taken: list[str] = []
        exhausted = False

        def feed() -> Iterator[str]:
            nonlocal exhausted
            for line in chain(lines, rest):
                taken.append(line)
                yield line
            exhausted = True

        rows, starts, rejects = [], [], []
        reader, end = self._parse(feed()), position + len(lines)
        while position < end:
            try:
                row: list[str] | None = next(reader)
            except csv.Error as error:
                row = self._without_padding("".join(taken))
                if row is None and (exhausted or len(taken) > 1 or "limit" in str(error)):
                    raise UpstreamError(
                        f"{self._name}:{position + 1}: a quote opens in this row and is not closed, so the file is "
                        'cut short or damaged. Close it, and write a quote inside a cell as "".'
                    ) from None
            raw = "".join(taken)
            if row is None:
                reason = 'a quote inside a quoted cell is not written as ""'
                rejects.append((position + 1, Reject(raw.rstrip("\r\n"), reason, f"{self._name}:{position + 1}")))
            else:
                cells = (cell if (bare := cell.strip(" \t")) == cell or _quoted(cell) in raw else bare for cell in row)
                rows.append(list(map(_unwrapped, cells) if '="' in raw else cells))
                starts.append(position + 1)
            position += len(taken)
            taken.clear()
        return Block(rows, starts, position, rejects)

    def _without_padding(self, raw: str) -> list[str] | None:
        """Parse a row whose only fault is spaces or tabs after a closing quote. Return None for any other."""
        with suppress(csv.Error):
            return next(self._parse([self._space_after_quote.sub('"', raw)]))
        return None


def _quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""'))


def _unwrapped(cell: str) -> str:
    """Unwrap `="0123"`, which exports write so that a spreadsheet keeps the text as it is."""
    return found[1] if cell[:2] == '="' and (found := _AS_FORMULA.fullmatch(cell)) else cell


def _loosely(lines: list[str], separator: str) -> list[list[str]]:
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return [[cell.strip() for cell in row] for row in islice(rows, header.HEADER_WITHIN)]


def _lines_covered(lines: list[str], separator: str, rows: set[tuple[str, ...]]) -> int:
    """Count how many of the file's first lines belong to one of these rows."""
    reader, start, covered = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0, 0
    for row in islice(reader, header.HEADER_WITHIN):
        end = min(reader.line_num, header.HEADER_WITHIN)
        covered += end - start if tuple(cell.strip() for cell in row) in rows else 0
        start = end
    return covered


def _separator(head: str, lines: list[str], dialect: Dialect, expected: Expected) -> str:
    """Choose the separator that gives the definition's fields, or else the most lines in rows of one width.

    Lines are counted, not rows, because a wrong separator breaks a cell of several lines into many rows.
    A tie goes to the separator that leaves the fewest other separators inside cells.
    """

    def fit(separator: str) -> tuple[int, int, float, int]:
        rows = _loosely(lines, separator)
        width = usual_length(rows)
        named = max((header.named(row, expected) for row in rows[: 1 if dialect.header_line else None]), default=0)
        agreeing = [row for row in rows if width > 1 and width in (len(row), extent(row), len(row) + 1) and row[1:]]
        cells = [cell for row in agreeing for cell in filled(row)]
        clean = sum(is_figure(cell) or not _ANY_SEPARATOR.search(cell) for cell in cells)
        covered = _lines_covered(lines, separator, set(map(tuple, agreeing)))
        return named, covered, clean / max(1, len(cells)), width

    present = [separator for separator in _SEPARATORS if separator in head] or [","]
    if len(present) > 1:
        return max(present, key=fit)
    return present[0] if any(row[1:] for row in _loosely(lines, present[0])[:1]) or fit(present[0])[1] else ","
