"""Pure rules for a grid as people lay it out: which row is the header, and which rows are a footer."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.spec.fields import folded

Row = Sequence[Any]

HEADER_WITHIN = 100
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|totale?|totaal|sum|summe|gesamt|итого|合计|合計)\b.{0,20}", re.I)
_NOTE = re.compile(
    r"(sources?|notes?|count|rows|records)\s*:|(generated|exported|printed|created|downloaded|last updated)[ :]"
    r"|end of |copyright |©|#\s|\*+\s|```|\x1a|\(?\d+ (rows?|records?)\b|page \d+ of ",
    re.I,
)
_FIGURE = re.compile(r"[-+($€£]*\d[\d\s.,'/:%)eE+-]*")


def label(cell: Any) -> str:
    return " ".join(unicodedata.normalize("NFC", str(cell)).replace("\ufeff", "").split())


def filled(row: Row) -> list[Any]:
    return [cell for cell in row if cell != ""]


def usual_length(rows: Sequence[Row]) -> int:
    lengths = Counter(len(row) for row in rows if filled(row))
    return max(lengths, key=lambda length: (lengths[length], length), default=0)


def named(row: Row, expected: Expected) -> int:
    """How many of the definition's fields a row names."""
    words = {label(cell) for cell in row if isinstance(cell, str) and cell and not _FIGURE.fullmatch(cell)}
    return sum(expected.is_key(word) or expected.is_typed(word) for word in words)


def find_header(rows: Sequence[Row], expected: Expected) -> int | None:
    """The row that names most of the definition's fields. Failing that, the first that spans the table."""
    sizes = [len(filled(row)) for row in rows[:HEADER_WITHIN]]
    if not any(sizes):
        return None
    usual = usual_length(rows[:HEADER_WITHIN])
    widest = max(size for size, row in zip(sizes, rows, strict=False) if len(row) == usual)
    spanning = next(at for at, size in enumerate(sizes) if size and size + (rows[at][0] == "") >= widest)
    if _has_figures(rows[spanning]):  # it may be data, under a header that leaves some columns unnamed
        wordy = (at for at in range(spanning) if sizes[at] * 2 > widest and not _has_figures(rows[at]))
        spanning = max(wordy, key=sizes.__getitem__, default=spanning)
    if sizes[spanning] > 1 and named(rows[spanning], expected):
        return spanning
    score, best = max(((named(rows[at], expected), size), -at) for at, size in enumerate(sizes))
    return -best if score[0] else spanning


def _has_figures(row: Row) -> bool:
    return any(not isinstance(cell, str) or _FIGURE.fullmatch(cell) for cell in row)


def column_names(row: Row) -> list[str]:
    """Distinct names: a repeated one is numbered, and a missing one is called after its place."""
    own = {folded(label(cell)) for cell in row}
    names: dict[str, str] = {}
    for place, cell in enumerate(row, 1):
        name = base = label(cell) or f"column_{place}"
        if folded(name) in names or (not label(cell) and folded(name) in own):
            numbered = (f"{base}_{number}" for number in count(2))
            name = next(new for new in numbered if folded(new) not in own and folded(new) not in names)
        names[folded(name)] = name
    return list(names.values())


def is_total(row: Row, keys: Sequence[int]) -> bool:
    """A word for a sum and then only figures, in a row that has no key of its own."""
    first, *rest = filled(row) or [""]
    return (
        bool(_TOTAL.fullmatch(str(first)))
        and all(not isinstance(cell, str) or _FIGURE.fullmatch(cell) for cell in rest)
        and all(row[at] in ("", first) for at in keys if at < len(row))
        and (row[0] != first or 0 not in keys or len(first.split()) == 1 or first.lower().startswith("grand "))
    )


def may_be_footer(row: Row, keys: Sequence[int]) -> bool:
    cells = filled(row)
    return len(cells) <= 1 or is_total(row, keys) or (len(cells) == 2 and bool(_NOTE.match(f"{cells[0]} ")))


def is_footer(row: Row, keys: Sequence[int], width: int, *, set_apart: bool) -> bool:
    """Of a last row that `may_be_footer`. A row that was merely cut short is none, and nor is one with only a key."""
    first = str(next(iter(filled(row)), ""))
    is_prose = len(first.split()) > (1 if len(row) < width else 3)
    is_note = bool(_NOTE.match(f"{first} ")) or (set_apart and is_prose)
    return is_total(row, keys) or (is_note and len(filled(row)) < width)
