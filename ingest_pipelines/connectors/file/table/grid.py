"""Turns a grid of cells into batches of records, leaving out its title, header and footer."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import TYPE_CHECKING, Any, cast

from ingest_pipelines.connectors.file.batch import Detected, EmptyFileError, Expected, FileBatch
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.connectors.file.table import header
from ingest_pipelines.connectors.file.table.cells import Columns, Row, extent, filled, label, usual_length
from ingest_pipelines.connectors.file.table.footer import Footer
from ingest_pipelines.connectors.file.table.totals import Totals, Verdict, has_total_label, may_be_total
from ingest_pipelines.domain import ColumnType, Reject
from ingest_pipelines.domain.columnar import ArrowRows, Columnar
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UpstreamError

if TYPE_CHECKING:
    from ingest_pipelines.connectors.file.table.arrow_rows import RaggedRows

_LONGEST_FOOTER = 300
_TITLE = "The rows above a table are a title. They count as skipped. If the header is one, set file.header_line."
_NO_HEADER = "The first row is a record, since it looks like the others. If it is a header, set file.header_rows to 1."
_LONG_HEADER = "The header has several rows, with words above figures. If one is a record, set file.header_rows."
_DESCRIPTIONS = "The rows that describe each series above its figures are no records. They count as skipped."
UNDECIDED_TOTAL = (
    "the row may be a total or a record, and the sums of the rows above do not settle which. "
    "Set file.total_rows to skip if it is a total, or to keep if it is a record"
)
_FOOTER = "Totals and notes below a table are no records. They count as skipped."


@dataclass(frozen=True)
class Block:
    """Consecutive rows of a grid. An empty cell is an empty string."""

    rows: Sequence[Row]
    lines: Sequence[int]
    end: int
    """The last line that it covers."""
    rejects: Sequence[tuple[int, Reject]] = ()


Blocks = Callable[[int], Iterator[Block]]
"""A function that yields the blocks that follow the given number of lines."""


class Grid:
    """The table in a grid. `prose` holds the lines whose separators read like the commas of a sentence."""

    def __init__(
        self, grid: Blocks, name: str, expected: Expected, dialect: Dialect, prose: Collection[int] = ()
    ) -> None:
        self._grid, self._name, self._pads = grid, name, dialect.short_rows == "pad"
        self._total_rows = dialect.total_rows
        top = _top(grid((dialect.header_line or 1) - 1))
        found = self._header(top, expected, dialect, {at for at, line in enumerate(top.lines) if line in prose})
        body, begins = top.rows[found.stop :], top.lines[found.first]
        self._start = top.lines[found.stop] - 1 if body else top.end
        self._start = min([self._start, *(line - 1 for line, _ in top.rejects if line > begins)])
        self._names, self._labels = header.column_names(found.labels), [text.casefold() for text in found.labels]
        self._lowered = [text.lower() for text in found.labels]
        self._named = [place for place, text in enumerate(self._labels) if text]
        self._is_headless = not self._named
        self._named = self._named or list(range(len(self._names)))
        keys = [place for place in self._named if expected.is_key(self._names[place])]
        self._usual = usual_length(body)
        records = [row for row in body if len(row) == self._usual and len(filled(row)) * 2 > len(self._named)]
        records = [row for row in records if not has_total_label(row)] or records
        self._footer = Footer(Columns(records), self._named, keys, len(self._names))
        self._title = sum(map(bool, map(filled, top.rows[: found.first]))) + sum(at < begins for at, _ in top.rejects)
        size = found.stop - found.first
        self._assumed = [_TITLE] if self._title else []
        if found.descriptions:
            self._title += found.descriptions
            self._assumed.append(_DESCRIPTIONS)
        elif dialect.header_rows is None and size != 1:
            self._assumed.append(_LONG_HEADER if size else _NO_HEADER)
        short = sum(0 < len(row) <= self._named[-1] for row in body if extent(row) > 1)
        self._detected = Detected(
            has_short_rows=short > 1 and short * 4 >= len(body),
            header_rows=size,
            doubtful_header=(*found.labels,) if found.is_doubtful else (),
        )
        self._types: dict[str, ColumnType] = {name: "text" for name in self._names if not expected.is_typed(name)}
        self.names = [self._names[place] for place in self._named]

    def _header(self, top: Block, expected: Expected, dialect: Dialect, prose: Collection[int]) -> header.Header:
        line, size = dialect.header_line, dialect.header_rows
        if line and not (top.rows and filled(top.rows[0])):
            raise UpstreamError(
                f"{self._name}:{line} is empty, so it is no header. Check file.header_line.", code="file_setting"
            )
        found = header.declared_header(top.rows, 0, 1) if line else header.find_header(top.rows, expected, prose)
        is_above = bool(top.rejects) and (found is None or top.rejects[0][0] < top.lines[found.first])
        if is_above and not (found and header.named(found.labels, expected)):
            reject = top.rejects[0][1]
            raise UpstreamError(
                f"{reject.place}: {reject.reason}. Fix the header, or set file.header_line.", code="file_setting"
            )
        if found is None:
            raise EmptyFileError(self._name)
        return found if size is None else header.declared_header(top.rows, found.first, size)

    def batches(self, position: int) -> Iterator[FileBatch]:
        title = 0 if position else self._title
        for batch in self._batches(position):
            yield replace(batch, skipped=batch.skipped + title, detected=self._detected)
            title = 0

    def _batches(self, position: int) -> Iterator[FileBatch]:
        held = Block([], [], max(position, self._start))
        for block in self._grid(held.end):
            if isinstance(block.rows, ArrowRows) and self._tail(block.rows) and (held.rows or held.rejects):
                yield self._batch(held)  # records follow, so it is no footer
            elif held.rows or held.rejects:
                rejects = [*held.rejects, *block.rejects]
                block = Block([*held.rows, *block.rows], [*held.lines, *block.lines], block.end, rejects)
            body, held = _split(block, self._tail(block.rows))
            if body.rows or body.rejects:
                yield self._batch(body)
        if held.rows or held.rejects:
            yield self._last_batch(held)

    def _tail(self, rows: Sequence[Row]) -> int:
        """Return the index of the first row that may be part of the footer if nothing follows these rows."""
        at, least = len(rows), max(0, len(rows) - _LONGEST_FOOTER) if len(self._named) > 1 else len(rows)
        while at > least and self._footer.may_hold(rows[at - 1]):
            at -= 1
        return at

    def _last_batch(self, tail: Block) -> FileBatch:
        totals = Totals(self._footer.columns, self._footer.keys, lambda: self._rows_above(tail))

        def judge(row: Row) -> Verdict:
            verdict = totals.judge(row)
            if verdict != "undecided" or self._total_rows is None:
                return verdict
            return "total" if self._total_rows == "skip" else "record"

        verdicts = dict(self._footer.records_among(tail.rows, judge))
        footers = sum(map(bool, map(filled, tail.rows))) - len(verdicts)
        kept = [at for at, verdict in verdicts.items() if verdict == "record"]
        undecided = [(tail.lines[at], tail.rows[at]) for at, verdict in verdicts.items() if verdict == "undecided"]
        rejects = [(line, Reject(list(row), UNDECIDED_TOTAL, f"{self._name}:{line}")) for line, row in undecided]
        rows, lines = [tail.rows[at] for at in kept], [tail.lines[at] for at in kept]
        batch = self._batch(Block(rows, lines, tail.end, [*tail.rejects, *rejects]))
        assumed = [*batch.assumptions, _FOOTER] if footers else batch.assumptions
        return replace(batch, skipped=batch.skipped + footers, assumptions=assumed)

    def _rows_above(self, tail: Block) -> Iterator[Row]:
        """Read the table again, up to the first of its last rows that may be a total."""
        columns = self._footer.columns
        end = next(line for line, row in zip(tail.lines, tail.rows, strict=True) if may_be_total(row, columns))
        for block in self._grid(self._start):
            yield from (row for line, row in zip(block.lines, block.rows, strict=True) if line < end)

    def _batch(self, block: Block) -> FileBatch:
        rows, lines, repeats = block.rows, block.lines, 0
        rejects = [reject for _, reject in block.rejects]
        if self._fits_arrays(rows):
            rows, lines, ragged, repeats = self._sort_out_arrays(block)
            rejects += ragged
        elif isinstance(rows, ArrowRows) or not self._is_regular(rows):
            rows, lines, ragged, repeats = self._sort_out(block)
            rejects += ragged
        records: Sequence[Any] = (table := Columnar.of(self._names, rows))
        if unlabelled := set(self._names).difference(self.names):
            if isinstance(rows, ArrowRows) and all(n in self._types and not any(table.fields[n]) for n in unlabelled):
                records = Columnar({name: table.fields[name] for name in self.names}, len(table))
            else:
                records = [{k: v for k, v in record.items() if v != "" or k not in unlabelled} for record in records]
        return FileBatch(records, lines, block.end, rejects, repeats, self._names, self._types, self._assumed)

    def _fits_arrays(self, rows: Sequence[Row]) -> bool:
        """Whether these are arrays, and the rows that fill them have a width that needs no padding."""
        width = len(self._names)
        return isinstance(rows, ArrowRows) and len(rows.columns) in (width, max(width, self._usual))

    def _is_regular(self, rows: Sequence[Row]) -> bool:
        """Whether no row is ragged, empty or a header, checked without a Python loop over the rows."""
        if set(map(len, rows)) != {len(self._names)}:
            return False
        first = "\n".join(map(str, map(itemgetter(self._named[0]), rows))).casefold()
        return "\ufeff" not in first and {"", *self._labels}.isdisjoint(first.split("\n"))

    def _sort_out_arrays(self, block: Block) -> tuple[Sequence[Row], Sequence[int], list[Reject], int]:
        """Apply `_sort_out` to the unusual rows alone, so that the others stay in their arrays."""
        given, width = cast("RaggedRows", block.rows), len(self._names)
        if not (places := given.unusual(self._named, {*self._labels, *self._lowered}, width)):
            return given, block.lines, [], 0
        place_of = {block.lines[at]: at for at in places}
        rows, lines, rejects, repeats = self._sort_out(Block(given.take(places), list(place_of), block.end))
        kept = {place_of[line]: row for line, row in zip(lines, rows, strict=True)}
        corrected, remaining = given.corrected(places, kept, width)
        return corrected, [block.lines[at] for at in remaining], rejects, repeats

    def _sort_out(self, block: Block) -> tuple[Sequence[Row], list[int], list[Reject], int]:
        """Return the records and their lines, the rejected ragged rows, and the number of repeated headers."""
        rows, lines, rejects, repeats = [], [], [], 0
        width, labels = len(self._names), {*filter(None, self._labels)}
        least = 1 if self._pads else self._named[-1] + 1
        for row, line in zip(block.rows, block.lines, strict=True):
            if not (cells := filled(row)):
                continue
            if label(cells[0]).strip('"').casefold() in labels and self._repeats_header(row, line):
                repeats += 1
            # An empty cell too many may be the last of a row that a stray separator has shifted.
            elif least <= len(row) <= width or (width < len(row) == self._usual and not filled(row[width:])):
                rows.append([*row[:width], *[""] * (width - len(row))])
                lines.append(line)
            else:
                model = "table" if self._is_headless else "header"
                reason = f"the row has {counted(len(row), 'field')}, but the {model} has {width}"
                rejects.append(Reject(list(row), reason, f"{self._name}:{line}"))
        return rows, lines, rejects, repeats

    def _repeats_header(self, row: Row, line: int) -> bool:
        own, first = [label(cell).strip('"').casefold() for cell in filled(row)], filled(self._labels)
        if own != first and len(own) > 1 and (set(own) >= set(first) or sorted(own) == sorted(first)):
            raise UpstreamError(f"{self._name}:{line} is a second header, with other columns. Split the file there.")
        return own == first


def _top(blocks: Iterator[Block]) -> Block:
    """Return the rows in which a header is looked for, starting at the first that is not empty."""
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
        Block(block.rows[:at], block.lines[:at], end, [entry for entry in block.rejects if entry[0] <= end]),
        Block(block.rows[at:], block.lines[at:], block.end, [entry for entry in block.rejects if entry[0] > end]),
    )
