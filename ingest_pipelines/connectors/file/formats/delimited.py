"""CSV and its kin as a grid."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from ingest_pipelines.connectors.file import header
from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.connectors.file.grid import Block
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.file.text import Text, next_lines
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.model import Reject

_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(\r|\n|$)', re.I)
_LONGEST_CELL = 2**24

csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))


class Delimited:
    def __init__(self, text: Text, head: str, dialect: Dialect, expected: Expected) -> None:
        self._text, self._name = text, text.content.name
        announced = _SEP_LINE.match(head)
        self._preamble = int(bool(announced))
        self.separator = dialect.separator or (announced[1] if announced else _separator(head, dialect, expected))
        sign = re.escape(self.separator)
        self._space_after_quote = re.compile(rf'" +(?={sign}|[\r\n]|$)')
        self._paddings = [f" {self.separator}", " \r", " \n", *(["\t"] if self.separator != "\t" else [])]

    def blocks(self, position: int) -> Iterator[Block]:
        position = max(position, self._preamble)
        with self._text.open(position) as stream:
            while lines := next_lines(stream):
                block = self._at_once(lines, position) or self._row_by_row(lines, stream, position)
                position = block.end
                yield block

    def _parse(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)

    def _at_once(self, lines: list[str], position: int) -> Block | None:
        """The usual case: one line a row, and nothing to trim."""
        whole = "".join(lines)
        # A search for one character is many times as fast as one for two.
        if whole.endswith(" ") or any(padding[-1] in whole and padding in whole for padding in self._paddings):
            return None
        with suppress(csv.Error):
            # Tuples of text drop out of the garbage collector's sight, which lists never do.
            if len(rows := list(map(tuple, self._parse(lines)))) == len(lines):
                return Block(rows, range(position + 1, position + len(rows) + 1), position + len(rows))
        return None

    def _row_by_row(self, lines: list[str], rest: Iterable[str], position: int) -> Block:
        """Reads on into `rest` if a quoted cell runs past `lines`."""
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
                row = self._mended("".join(taken))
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
                rows.append(
                    [cell if (bare := cell.strip(" \t")) == cell or _quoted(cell) in raw else bare for cell in row]
                )
                starts.append(position + 1)
            position += len(taken)
            taken.clear()
        return Block(rows, starts, position, rejects)

    def _mended(self, raw: str) -> list[str] | None:
        """A row whose only fault is spaces after a closing quote."""
        with suppress(csv.Error):
            return next(self._parse([self._space_after_quote.sub('"', raw)]))
        return None


def _quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""'))


def _separator(head: str, dialect: Dialect, expected: Expected) -> str:
    """The one that gives a header with the definition's fields, and most rows of that header's width."""
    lines = list(islice(io.StringIO(head, newline=""), (dialect.header_line or 1) - 1, None))

    def fit(separator: str) -> tuple[int, int, int]:
        rows = list(islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), header.HEADER_WITHIN))
        at = 0 if dialect.header_line and rows else header.find_header(rows, expected)
        if at is None:
            return 0, 0, 0
        width = len(rows[at])
        agreeing = sum(len(row) == width for row in rows[at:]) if width > 1 else 0
        return header.named(rows[at], expected), agreeing, width

    present = [separator for separator in _SEPARATORS if separator in head] or [","]
    if len(present) > 1:
        return max(present, key=fit)
    return present[0] if present[0] == "," or fit(present[0])[2] > 1 else ","
