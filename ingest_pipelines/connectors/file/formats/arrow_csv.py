"""Splits a stretch of CSV into Arrow arrays, with the same cells that the row reader would give.

Arrow's own parser cannot be used. It does not say which cells were quoted, which decides whether their padding is
kept, nor on which line a row begins. Rows that need more than splitting and trimming are left to the row reader.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow.compute as pc

from ingest_pipelines.connectors.file.settings import Quoting
from ingest_pipelines.domain.arrow_text import Spans, from_numpy

_QUOTE, _SPACE, _TAB, _LF, _CR, _BACKSLASH = b'" \t\n\r\\'
_MOST_SPACES_BEFORE_A_QUOTE = 200


@dataclass(frozen=True)
class Stretch:
    columns: list[Any]
    """The cells of each column. Those of an irregular row mean nothing."""
    lines: list[int]
    """The number of lines before each row, and then the number of lines in all rows."""
    irregular: dict[int, str]
    """The text of each row that has another width or a misplaced quote, by index."""
    rest: str
    """The beginning of a last row whose quoted cell goes on after the stretch."""


@dataclass(frozen=True)
class _Quotes:
    """The runs of adjacent quotes in a text."""

    starts: Any
    ends: Any
    opens: Any
    """Whether each run begins a quoted cell."""
    closes: Any
    is_inside: Any
    """Whether the text that follows each run is inside a quoted cell."""


def split(text: str, separator: str, width: int, quoting: Quoting) -> Stretch | None:
    """Split whole lines into rows. Return None if the text is not valid Unicode, or has no complete row."""
    try:
        raw = (text if text.endswith(("\n", "\r")) else f"{text}\n").encode()
    except UnicodeError:
        return None
    data = np.frombuffer(raw, np.uint8)
    is_mark = (data == ord(separator)) | (data == _LF) | (data == _CR)
    marks = np.flatnonzero(is_mark)
    if (quotes := _find_quotes(data, is_mark, quoting)) is None:
        return None
    starts, ends, last_cells, breaks = _find_cells(data, marks, quotes, ord(separator))
    if not len(last_cells):
        return None
    row_starts, size = starts[np.append(0, last_cells + 1)], last_cells[-1] + 1
    starts, ends = starts[:size], ends[:size]

    faults = quotes.ends[quotes.closes & ~is_mark[quotes.ends]]
    if quoting == "backslash":
        faults = np.append(faults, np.flatnonzero(data == _BACKSLASH))
    is_irregular = np.diff(last_cells, prepend=-1) != width
    is_irregular[np.searchsorted(ends[last_cells], faults[faults < row_starts[-1]])] = True
    places = np.maximum(last_cells - np.arange(width)[::-1, None], 0)
    columns = _columns(data, starts, ends, quotes, places)
    if b"=" in raw and b'="' in raw:
        columns = [_unwrapped(column) for column in columns]
    irregular = {at: raw[row_starts[at] : row_starts[at + 1]].decode() for at in np.flatnonzero(is_irregular).tolist()}
    rest = raw[row_starts[-1] :].decode()
    return Stretch(columns, np.searchsorted(breaks, row_starts).tolist(), irregular, rest)


def _find_quotes(data: Any, is_mark: Any, quoting: Quoting) -> _Quotes | None:
    """Find out what each run of quotes does, without walking through the text.

    A run of even length never changes sides. An odd one that follows a separator either opens or closes a cell. Any
    other odd run is followed by unquoted text: it closes a cell, or is part of an unquoted one, as in `5" disk`.
    """
    found = np.flatnonzero(data == _QUOTE) if quoting != "none" else np.empty(0, np.int64)
    if quoting == "backslash":
        found = found[data[found - 1] != _BACKSLASH]
    firsts = np.flatnonzero(np.diff(found, prepend=-2) != 1)
    starts, lengths = found[firsts], np.diff(firsts, append=len(found))
    before = starts - 1  # The byte before the first is the last, which is a line break.
    spaced = np.arange(len(starts))
    for _ in range(_MOST_SPACES_BEFORE_A_QUOTE):
        if not len(spaced := spaced[data[before[spaced]] == _SPACE]):
            break
        before[spaced] -= 1
    else:
        return None
    follows_mark, is_odd = is_mark[before], (lengths & 1).astype(bool)
    switches = np.cumsum(is_odd & follows_mark, dtype=np.int32)
    is_inside = ((switches - np.maximum.accumulate(switches * (is_odd & ~follows_mark))) & 1).astype(bool)
    was_inside = np.append(False, is_inside)[:-1]
    opens = follows_mark & ~was_inside
    return _Quotes(starts, starts + lengths, opens, (was_inside | opens) & ~is_inside, is_inside)


def _find_cells(data: Any, marks: Any, quotes: _Quotes, separator: int) -> tuple[Any, Any, Any, Any]:
    """Return where the cells start and end, the index of each row's last cell, and where the lines end.

    There is one start more than there are ends.
    """
    signs = data[marks]
    is_first_half = np.append((signs[:-1] == _CR) & (signs[1:] == _LF) & (np.diff(marks) == 1), False)
    is_second_half = np.roll(is_first_half, 1)
    marks_between = np.diff(np.searchsorted(marks, quotes.starts), prepend=0, append=len(marks))
    is_outside = np.repeat(np.append(True, ~quotes.is_inside), marks_between)
    is_end = is_outside & ~is_second_half
    starts = np.append(0, marks[is_outside & ~is_first_half] + 1)
    breaks = marks[(signs != separator) & ~is_second_half]
    return starts, marks[is_end], np.flatnonzero(signs[is_end] != separator), breaks


def _columns(data: Any, starts: Any, ends: Any, quotes: _Quotes, places: Any) -> list[Any]:
    """Return the cells at each column's places, with quoted ones unquoted and the others trimmed."""
    cell_of_run = np.searchsorted(ends, quotes.starts)
    is_complete = cell_of_run < len(ends)
    quoted = cell_of_run[quotes.opens & is_complete]
    is_quoted, has_quotes = np.zeros((2, len(ends)), bool)
    is_quoted[quoted] = True
    has_quotes[cell_of_run[(quotes.ends - quotes.starts > quotes.opens * 1 + quotes.closes) & is_complete]] = True
    first, last = data[starts], data[ends - 1]
    is_padded = ((first == _SPACE) | (first == _TAB) | (last == _SPACE) | (last == _TAB)) & (starts < ends) & ~is_quoted
    starts[quoted], ends[quoted] = quotes.starts[quotes.opens & is_complete] + 1, ends[quoted] - 1
    cells, columns = Spans(data, starts, ends), []
    for own in places:
        column = cells.texts(own)
        if (trims := is_padded[own]).any():
            column = pc.if_else(from_numpy(trims), pc.ascii_trim(column, " \t"), column)
        if (unescapes := has_quotes[own] & is_quoted[own]).any():
            mask = from_numpy(unescapes)
            column = pc.replace_with_mask(column, mask, pc.replace_substring(column.filter(mask), '""', '"'))
        columns.append(column)
    return columns


def _unwrapped(column: Any) -> Any:
    if not pc.starts_with(column, '="').true_count:
        return column
    return pc.replace_substring_regex(column, '^="([^"]*)"$', r"\1")
