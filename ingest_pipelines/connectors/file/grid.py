"""A grid of cells as records. CSV files and sheets share this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

from ingest_pipelines.connectors.file import header
from ingest_pipelines.connectors.file.batch import EmptyFileError, Expected, FileBatch
from ingest_pipelines.connectors.file.header import Row, filled, label
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.model import ColumnType, Reject
from ingest_pipelines.model.columnar import Columnar

_LONGEST_FOOTER = 30
_TITLE = "The rows above a header are a title. If the header is another row, set file.header_line."
_FOOTER = "Totals and notes below a table are no records. They count as skipped."


@dataclass(frozen=True)
class Block:
    """Rows that follow one another. An empty cell is an empty string."""

    rows: Sequence[Row]
    lines: Sequence[int]
    end: int
    """The last line that it covers."""
    rejects: Sequence[tuple[int, Reject]] = ()


Blocks = Callable[[int], Iterator[Block]]
"""Gives the blocks after so many lines."""


class Grid:
    def __init__(self, grid: Blocks, name: str, expected: Expected, header_line: int | None) -> None:
        self._grid, self._name = grid, name
        top = _top(grid((header_line or 1) - 1))
        at = 0 if header_line else header.find_header(top.rows, expected)
        if header_line and not (top.rows and filled(top.rows[0])):
            raise UpstreamError(f"{name}:{header_line} is empty, so it is no header. Check file.header_line.")
        if top.rejects and (at is None or top.rejects[0][0] < top.lines[at]) and not _names_key(top, at, expected):
            reject = top.rejects[0][1]
            raise UpstreamError(f"{reject.place}: {reject.reason}. Fix the header, or set file.header_line.")
        if at is None:
            raise EmptyFileError(name)
        row = top.rows[at]
        self._start = top.lines[at + 1] - 1 if at + 1 < len(top.rows) else top.end
        self._start = min([self._start, *(line - 1 for line, _ in top.rejects if line > top.lines[at])])
        self._names = header.column_names(row)
        self._labels = [label(cell).casefold() for cell in row]
        self._named = [place for place, text in enumerate(self._labels) if text] or [0]
        self._keys = [place for place in self._named if expected.is_key(self._names[place])]
        self._usual = header.usual_length(top.rows[at + 1 :])
        self._assumed = [_TITLE] if not header_line and any(map(filled, top.rows[:at])) else []
        self._types: dict[str, ColumnType] = {name: "text" for name in self._names if not expected.is_typed(name)}
        self.names = [self._names[place] for place in self._named]

    def batches(self, position: int) -> Iterator[FileBatch]:
        held = Block([], [], max(position, self._start))
        for block in self._grid(held.end):
            if held.rows or held.rejects:
                rejects = [*held.rejects, *block.rejects]
                block = Block([*held.rows, *block.rows], [*held.lines, *block.lines], block.end, rejects)
            body, held = _split(block, self._tail(block.rows))
            if body.rows or body.rejects:
                yield self._batch(body)
        if held.rows or held.rejects:
            yield self._last_batch(held)

    def _tail(self, rows: Sequence[Row]) -> int:
        """Where the rows begin that are a footer if nothing follows them."""
        at, least = len(rows), max(0, len(rows) - _LONGEST_FOOTER) if len(self._named) > 1 else len(rows)
        while at > least and header.may_be_footer(rows[at - 1], self._keys):
            at -= 1
        return at

    def _last_batch(self, tail: Block) -> FileBatch:
        kept, footers, set_apart = [], 0, False
        for at, row in enumerate(tail.rows):
            if not filled(row):
                set_apart = True
            elif header.is_footer(row, self._keys, len(self._names), set_apart=set_apart):
                footers, set_apart = footers + 1, True
            else:
                kept.append(at)
                set_apart = False
        batch = self._batch(replace(tail, rows=[tail.rows[at] for at in kept], lines=[tail.lines[at] for at in kept]))
        assumed = [*batch.assumptions, _FOOTER] if footers else batch.assumptions
        return replace(batch, skipped=batch.skipped + footers, assumptions=assumed)

    def _batch(self, block: Block) -> FileBatch:
        rows, lines, repeats = block.rows, block.lines, 0
        rejects = [reject for _, reject in block.rejects]
        if not self._is_regular(rows):
            rows, lines, ragged, repeats = self._sort_out(block)
            rejects += ragged
        records: Sequence[Any] = Columnar(self._names, rows)
        if unlabelled := {name for name, text in zip(self._names, self._labels, strict=True) if not text}:
            records = [{k: v for k, v in record.items() if v != "" or k not in unlabelled} for record in records]
        return FileBatch(records, lines, block.end, rejects, repeats, self._names, self._types, self._assumed)

    def _is_regular(self, rows: Sequence[Row]) -> bool:
        """Whether no row is ragged, empty or a header, judged without a step of Python for each."""
        if set(map(len, rows)) != {len(self._names)}:
            return False
        first = "\n".join(map(str, map(itemgetter(self._named[0]), rows))).casefold()
        return "\ufeff" not in first and {"", *self._labels}.isdisjoint(first.split("\n"))

    def _sort_out(self, block: Block) -> tuple[Sequence[Row], list[int], list[Reject], int]:
        rows, lines, rejects, repeats = [], [], [], 0
        width, labels = len(self._names), {*filter(None, self._labels)}
        for row, line in zip(block.rows, block.lines, strict=True):
            if not (cells := filled(row)):
                continue
            if label(cells[0]).strip('"').casefold() in labels and self._repeats_header(row, line):
                repeats += 1
            # An empty cell too many may be the last of a row that a stray separator has shifted.
            elif self._named[-1] < len(row) <= width or (width < len(row) == self._usual and not filled(row[width:])):
                rows.append([*row[:width], *[""] * (width - len(row))])
                lines.append(line)
            else:
                reason = f"the row has {len(row)} field{'s' * (len(row) != 1)}, but the header has {width}"
                rejects.append(Reject(list(row), reason, f"{self._name}:{line}"))
        return rows, lines, rejects, repeats

    def _repeats_header(self, row: Row, line: int) -> bool:
        own, first = [label(cell).strip('"').casefold() for cell in filled(row)], filled(self._labels)
        if own != first and len(own) > 1 and (set(own) >= set(first) or sorted(own) == sorted(first)):
            raise UpstreamError(f"{self._name}:{line} is a second header, with other columns. Split the file there.")
        return own == first


def _names_key(top: Block, at: int | None, expected: Expected) -> bool:
    return at is not None and bool(header.named(top.rows[at], expected))


def _top(blocks: Iterator[Block]) -> Block:
    """The first rows, from the first that is not empty."""
    top = Block([], [], 0)
    for block in blocks:
        start = 0 if top.rows else next((at for at, row in enumerate(block.rows) if filled(row)), len(block.rows))
        rows, lines = [*top.rows, *block.rows[start:]], [*top.lines, *block.lines[start:]]
        top = Block(rows, lines, block.end, [*top.rejects, *block.rejects])
        if len(top.rows) > header.HEADER_WITHIN or len(top.rejects) > header.HEADER_WITHIN:
            break
    return _split(top, min(len(top.rows), header.HEADER_WITHIN + 1))[0]


def _split(block: Block, at: int) -> tuple[Block, Block]:
    if at == len(block.rows):
        return block, Block([], [], block.end)
    end = block.lines[at] - 1
    return (
        Block(block.rows[:at], block.lines[:at], end, [one for one in block.rejects if one[0] <= end]),
        Block(block.rows[at:], block.lines[at:], block.end, [one for one in block.rejects if one[0] > end]),
    )
