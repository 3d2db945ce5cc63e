"""Pure rules that tell a row of totals from a record whose name begins with a word such as Total."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from ingest_pipelines.connectors.file.locales import number_readings, without_currency
from ingest_pipelines.connectors.file.table.cells import Columns, Row, filled, kind_of

Verdict = Literal["record", "total", "undecided"]

_WORD = (
    r"(?:grand |sub-?)?(?:total[set]?|totaal|sum|summe|(?:ins)?gesamt|gesamt(?:summe|ergebnis)"
    r"|razem|celkem|toplam|итого|всего|合计|合計|总计|總計|総計)\b"
)
_LABEL = re.compile(rf"{_WORD}(?P<rest>\s*[:\uff1a].*|.{{0,60}})", re.I)
_LABEL_AT_THE_END = re.compile(rf"\S+ {_WORD}.{{0,20}}", re.I)
_LONGEST_PHRASE = 20
_LARGEST_ROUNDING = Decimal("0.02")


def has_total_label(row: Row) -> bool:
    return any(isinstance(cell, str) and _LABEL.fullmatch(cell) for cell in row)


def _amounts(cell: Any) -> dict[str, Decimal]:
    """Return a cell's number under each decimal mark with which it can be read."""
    if type(cell) not in (str, int, float) or len(text := str(cell)) > 40 or re.search(r"[eE][+-]?\d{3}", text):
        return {}
    return {mark: Decimal(number) for mark, number in number_readings(without_currency(text)[0]).items()}


class _Sums:
    """The sum of each column under each decimal mark. Rows of subtotals are left out."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._sums: dict[tuple[int, str], Decimal] = defaultdict(Decimal)
        self._largest: dict[tuple[int, str], Decimal] = defaultdict(Decimal)
        self._counts: Counter[tuple[int, str]] = Counter()
        for row in (row for row in rows if not has_total_label(row)):
            for place, cell in enumerate(row):
                for mark, amount in _amounts(cell).items():
                    self._sums[place, mark] += amount
                    self._largest[place, mark] = max(self._largest[place, mark], abs(amount))
                    self._counts[place, mark] += bool(amount)

    def agree_with(self, row: Row) -> bool:
        """Whether some cell is the sum of several numbers above it, but for their rounding."""
        for column, amount in self._numbers(row):
            unit = Decimal(1).scaleb(int(amount.as_tuple().exponent))
            rounding = min(self._counts[column] * unit / 2, abs(amount) * _LARGEST_ROUNDING)
            is_near = abs(self._sums[column] - amount) <= max(rounding, abs(amount) / 10**9)
            if amount and self._counts[column] > 1 and is_near:
                return True
        return False

    def could_include(self, row: Row) -> bool:
        """Whether some cell is at least as large as every number above it, as a total of more rows would be."""
        return any(abs(amount) >= self._largest[column] > 0 for column, amount in self._numbers(row))

    def _numbers(self, row: Row) -> Iterable[tuple[tuple[int, str], Decimal]]:
        return (((place, mark), amount) for place, cell in enumerate(row) for mark, amount in _amounts(cell).items())


@dataclass(frozen=True)
class Totals:
    """Judges a table's last rows. `rows_above` reads the table again, so it is called only if a label leaves doubt."""

    columns: Columns
    keys: Sequence[int]
    rows_above: Callable[[], Iterable[Row]]

    @cached_property
    def _sums(self) -> _Sums:
        return _Sums(self.rows_above())

    @cached_property
    def _sample(self) -> _Sums:
        return _Sums(self.columns.rows)

    def judge(self, row: Row) -> Verdict:
        first, *others = filled(row)
        if _has_colon(first):
            return "total"
        if any(cell not in ("", first) for place, cell in enumerate(row) if place in self.keys):
            return "record"  # It has a key of its own.
        if label := _LABEL.fullmatch(str(first)):
            return self._judge_labelled(row, label["rest"].strip())
        has_only_figures = all(kind_of(cell) in ("number", "year", "date", "missing") for cell in others)
        is_key = row.index(first) in self.keys
        ends_in_total = bool(_LABEL_AT_THE_END.fullmatch(str(first)))
        if ends_in_total and has_only_figures and not is_key and self.columns.weigh(row).heading:
            return "total"
        return "total" if may_be_total(row, self.columns) and not is_key and self._sums.agree_with(row) else "record"

    def _judge_labelled(self, row: Row, rest: str) -> Verdict:
        """Judge a row that begins with a word for a sum. `rest` is what follows that word in its cell."""
        first = filled(row)[0]
        place = row.index(first)
        is_name = rest[:1].isupper() or len(rest) > _LONGEST_PHRASE or (bool(rest) and place in self.keys)
        is_name = is_name and not first.lower().startswith(("grand ", "sub"))
        has_details = any(self.columns.is_detail(at, cell) for at, cell in enumerate(row) if at != place)
        is_misplaced = place in self.columns.figures and place not in self.keys
        has_gaps = self.columns.has_gaps(row)
        is_plain = not is_name and (has_gaps or not any(map(_amounts, row)) or self._sample.could_include(row))
        if not has_details and (is_misplaced or is_plain):
            return "total"
        if self._sums.agree_with(row):
            return "undecided" if is_name and has_details and not (has_gaps or is_misplaced) else "total"
        if has_details:
            return "undecided" if (has_gaps or is_misplaced) and not is_name else "record"
        if not is_name:
            return "undecided"  # It is too small for a sum, but may be an average.
        return "undecided" if place not in self.keys and (has_gaps or self._sums.could_include(row)) else "record"


def may_be_total(row: Row, columns: Columns) -> bool:
    """Whether a row has a word for a sum, or has only numbers and leaves out what every record has."""
    if not (cells := filled(row)):
        return False
    if has_total_label(row) or _LABEL_AT_THE_END.fullmatch(str(cells[0])):
        return True
    return all(kind_of(cell) in ("number", "year") for cell in cells) and row[0] == "" and columns.has_gaps(row)


def _has_colon(cell: Any) -> bool:
    """Whether a cell reads like `Total: Account`, which is never the name of a record."""
    label = _LABEL.fullmatch(str(cell))
    return bool(label and label["rest"].lstrip().startswith((":", "\uff1a")))
