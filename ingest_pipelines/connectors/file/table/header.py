"""Pure rules that find a grid's header, if it has one, and name its columns."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, pairwise, zip_longest
from statistics import median_low

from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.connectors.file.table.cells import (
    Columns,
    Evidence,
    Row,
    extent,
    filled,
    is_figure,
    kind_of,
    label,
    usual_length,
)
from ingest_pipelines.spec.fields import folded

HEADER_WITHIN = 100
_MOST_ROWS = 4
_RECORDS_THAT_END_THE_SEARCH = 3
_NAMES_THE_SERIES = re.compile(r"|(series )?(title|name)|series( id)?", re.I)


@dataclass(frozen=True)
class Header:
    """Rows before `first` are a title, and records begin at `stop`. Without a header the two are the same."""

    first: int
    stop: int
    labels: Sequence[str]
    is_doubtful: bool = False
    """Whether nothing but its position distinguishes the header from a record."""
    descriptions: int = 0
    """How many rows between `first` and `stop` describe the columns and are no part of their names."""


def named(row: Row, expected: Expected) -> int:
    """Count the definition's fields that a row names."""
    words = {label(cell) for cell in row if isinstance(cell, str) and cell and not is_figure(cell)}
    return sum(expected.is_key(word) or expected.is_typed(word) for word in words)


def declared_header(rows: Sequence[Row], first: int, size: int) -> Header:
    labels = _combined(rows[first : first + size]) if size else [""] * usual_length(rows[first:])
    return Header(first, min(first + size, len(rows)), labels)


def find_header(rows: Sequence[Row], expected: Expected, prose: Collection[int] = ()) -> Header | None:
    """Find the row that names the definition's fields, or else the one that differs from the rows below it.

    `prose` holds the rows whose separators read like the commas of a sentence. Return None if all rows are empty.
    """
    if not any(map(filled, rows)):
        return None
    found = _Search(rows, prose).header()
    described = _series_header(rows, expected)
    is_plain = described and found.first + 1 == found.stop == described.stop  # One row, right above the figures.
    if described and not is_plain and named(described.labels, expected) >= named(found.labels, expected):
        return described
    (score, _), before = max(((named(row, expected), len(filled(row))), -at) for at, row in enumerate(rows))
    best, own = -before, named(found.labels, expected)
    is_inside = found.first <= best < found.stop
    if not score or score < own or (score == own and not is_inside):
        return found
    keys = [place for place, cell in enumerate(rows[best]) if expected.is_key(label(cell))]
    has_key = (at for at in range(best + 1, found.stop) if keys and filled(rows[at][keys[0] : keys[0] + 1]))
    return Header(best, next(has_key, found.stop) if is_inside else best + 1, list(map(label, rows[best])))


def _series_header(rows: Sequence[Row], expected: Expected) -> Header | None:
    """Find the header of a table of time series, in which rows such as Unit and Frequency describe each column.

    Such rows have a word in the first column, where the records have their period, and are too many for a header.
    """
    has_period = [bool(row) and any(map(str.isdigit, str(row[0]))) for row in rows]
    stop = next((at for at in range(len(rows)) if has_period[at] and all(has_period[at : at + 3])), 0)
    width, below = usual_length(rows[stop:]), Columns(rows[stop:])
    block = [at for at in range(stop) if len(rows[at]) == width and len(filled(rows[at][1:])) * 2 >= width > 1]
    captions = [label(rows[at][0]) for at in block]
    if len(block) < 3 or not _are_distinct(captions) or not any(below.figures):
        return None
    if sum(has_period[stop:]) * 2 <= len(rows) - stop or sum(not below.weigh(rows[at]).record for at in block[1:]) < 2:
        return None  # The first column holds words, and these rows are records.
    is_titled = _NAMES_THE_SERIES.fullmatch(captions[0])
    if (width == 2 and not is_titled) or (len(block) <= _MOST_ROWS and not (is_titled and all(captions))):
        return None  # They are the details of an export, or a header of several rows.

    def fitness(at: int) -> tuple[int, bool]:
        return named(rows[at], expected), _are_distinct(rows[at]) and not below.weigh(rows[at]).record

    descriptions = sum(bool(filled(row)) for row in rows[block[0] : stop]) - 1
    return Header(block[0], stop, list(map(label, rows[max(block, key=fitness)])), descriptions=descriptions)


class _Search:
    """Finds a header by comparing each of a grid's first rows with the rows below it."""

    def __init__(self, rows: Sequence[Row], prose: Collection[int]) -> None:
        self._rows, self._prose, self._usual = rows, prose, usual_length(rows)
        self._sizes = [len(filled(row)) for row in rows]
        usual = [size for size, row in zip(self._sizes, rows, strict=True) if len(row) == self._usual]
        self._full = median_low(size for size in usual for _ in range(size))
        """How many cells a record fills. Rows are weighted by their size, so a long title does not decide."""
        self._below = cache(self._columns_below)

    def header(self) -> Header:
        records: list[int] = []
        for at in filter(self._spans, range(len(self._rows))):
            evidence = self._weigh(at)
            if evidence.is_record:
                records.append(at)
                if len(records) == _RECORDS_THAT_END_THE_SEARCH:
                    break
            elif not records or (not evidence.record and evidence.heading + (not self._sizes[at - 1]) > 1):
                return self._ending_at(self._last_line(at))
        return self._above(records[0]) if records else self._ending_at(self._sizes.index(max(self._sizes)))

    def _columns_below(self, at: int) -> Columns:
        own = [label(cell).casefold() for cell in filled(self._rows[at])]
        rest = (row for row in self._rows[at + 1 :] if len(row) == self._usual)
        is_repeated = not any(map(is_figure, own))  # as a header is, where files were joined
        return Columns([row for row in rest if not is_repeated or own != [label(c).casefold() for c in filled(row)]])

    def _weigh(self, at: int) -> Evidence:
        row = self._rows[at]
        values = sum(kind_of(cell) in ("number", "date") for cell in row)
        if 1 < values < len(filled(row)) - 1 and self._usual not in (len(row), extent(row)):
            return Evidence(record=values)  # its cells may not stand in their columns
        return self._below(at).weigh(row)

    def _spans(self, at: int) -> bool:
        """Whether a row fills enough of the table's width to be its header or a record."""
        row, size = self._rows[at], self._sizes[at]
        if len(row) != self._usual:
            return size >= max(self._full, 2) or (size * 2 > self._full > 2 and len(row) >= self._usual - 1)
        return size * 2 > self._full and not (self._is_caption(at) and max(self._sizes) > 2 <= self._full)

    def _is_caption(self, at: int) -> bool:
        """Whether a row is a single cell at the left, or a label such as `Account:` with its value."""
        row = self._rows[at]
        return extent(row) <= 1 or (str(row[0]).endswith((":", "\uff1a")) and self._sizes[at] == 2 < self._usual)

    def _last_line(self, at: int) -> int:
        """Return the header's last row, given the first row that may belong to the header."""
        for lower in (lower for lower in range(at + 1, len(self._rows)) if self._sizes[lower]):
            if self._weigh(lower).record:
                break
            if self._is_title_of(at, lower) or (lower == at + 1 and self._goes_on(lower)):
                at = lower
        return at

    def _is_title_of(self, upper: int, lower: int) -> bool:
        above, row, sizes = self._rows[upper], self._rows[lower], self._sizes
        if not self._spans(lower) or extent(row) > self._usual or not _are_distinct(row):
            return False
        is_wider, is_apart = sizes[lower] > sizes[upper], not sizes[lower - 1]
        is_prose = upper in self._prose and lower not in self._prose
        misfits = len(above) != self._usual != extent(above)
        if heading := self._weigh(lower).heading:
            is_plainer = heading > 1 or any(map(is_figure, above)) or self._usual == 1
            is_set_off = is_prose or (is_apart and is_plainer and bool(sizes[lower + 1]))
            is_next_as_wide = max(sizes[upper + 1 : lower], default=0) < sizes[lower] == sizes[upper]
            return is_wider or misfits or (is_next_as_wide and is_set_off)
        is_next = not any(sizes[upper + 1 : lower])
        signs = is_wider + is_apart + is_prose + misfits + any(map(is_figure, above))
        return is_next and signs > 1 and not self._weigh(upper).heading

    def _goes_on(self, at: int) -> bool:
        """Whether a row is a further line of the header above it, with units or the parts of a group."""
        figures, heading = self._below(at).figures, self._weigh(at).heading
        pairs = list(zip_longest(self._rows[at - 1], self._rows[at], fillvalue=""))
        own = {place: cell for place, (upper, cell) in enumerate(pairs) if cell not in ("", upper)}
        if not (heading and own.keys() & figures):
            return False
        has_units = all(str(cell).startswith(("(", "[")) or (place and place in figures) for place, cell in own.items())
        fills_gaps = len(own) > 1 and all(pairs[place][0] == "" for place in own)
        lacks_names = not _are_distinct(self._rows[at - 1]) or any(pairs[place][0] == "" for place in figures)
        return has_units or fills_gaps or (heading >= len(figures) and (len(figures) > 1 or lacks_names))

    def _above(self, record: int) -> Header:
        """Look above the first record for a header that names only a few columns. The table may have none."""
        start = record
        for at in reversed(range(record)):
            if self._sizes[at] and len(self._rows[at]) == self._usual and not self._is_caption(at):
                evidence = self._weigh(at)
                is_over_an_index = self._rows[at][0] == "" and all(
                    row[0] != "" for row in self._rows[record:] if filled(row)
                )
                if (evidence.heading or is_over_an_index) and not evidence.record:
                    return self._ending_at(at)
                start = at if start == at + 1 and not evidence.heading else start
        return declared_header(self._rows, start, 0)

    def _ending_at(self, last: int) -> Header:
        first, rows = last, self._rows
        while first > max(0, last + 1 - _MOST_ROWS) and self._is_upper_line(first - 1):
            first -= 1
        size = len(filled(_combined(rows[first : last + 1])))
        if self._sizes[last] == size > max(self._sizes[first:last], default=0) and _are_distinct(rows[last]):
            first = last  # it names every column by itself
        evidence = self._weigh(last)
        is_doubtful = first == last and evidence.heading == evidence.years < 2 and any(self._sizes[last + 1 :])
        if is_doubtful and not evidence.heading and self._below(last).has_category_of(rows[last]):
            return declared_header(rows, last, 0)
        return Header(first, last + 1, _combined(rows[first : last + 1]), is_doubtful)

    def _is_upper_line(self, at: int) -> bool:
        fits = self._usual in (len(self._rows[at]), extent(self._rows[at])) and at not in self._prose
        return fits and not self._is_caption(at) and not self._weigh(at).record


def _are_distinct(row: Row) -> bool:
    return len({folded(label(cell)) for cell in filled(row)}) == len(filled(row))


def _combined(rows: Sequence[Row]) -> list[str]:
    """Join each column's labels from top to bottom. A group's label extends over the empty cells to its right."""
    columns = [list(map(label, column)) for column in zip_longest(*rows, fillvalue="")]
    for left, column in pairwise(columns):
        for depth in range(len(column) - 1):
            if column[depth] or not (any(column[depth + 1 :]) and set(left[depth + 1 :]) - {"", left[depth]}):
                break
            column[depth] = left[depth]
    return [" ".join(dict.fromkeys(filled(column))) for column in columns]


def column_names(labels: Sequence[str]) -> list[str]:
    """Return distinct names. A repeated label is numbered, and a missing one is named after its position."""
    own = set(map(folded, labels))
    names: dict[str, str] = {}
    for place, text in enumerate(labels, 1):
        name = base = text or f"column_{place}"
        if folded(name) in names or (not text and folded(name) in own):
            numbered = (f"{base}_{number}" for number in count(2))
            name = next(new for new in numbered if folded(new) not in own and folded(new) not in names)
        names[folded(name)] = name
    return list(names.values())
