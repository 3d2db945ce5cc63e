"""Recognising rows that were already read, in a list that shifts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from itertools import islice, pairwise
from typing import Any

from ingest_pipelines.connectors.rest.pagination.paginator import digest
from ingest_pipelines.connectors.rest.response_body import find
from ingest_pipelines.domain import CursorValue, Order
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH

_IN_MEMORY = 50_000
_IN_TOKEN = 16
_MICROSECOND = timedelta(microseconds=1)


@dataclass(frozen=True, slots=True)
class Row:
    record: Any
    name: str
    """A digest of the record's key and cursor value."""
    content: str
    """A digest of all fields. It is empty if the cursor value already reveals an edit."""
    rank: Decimal | None
    """The cursor value as a number that grows along the list. It is None if unreadable, or if there is no order."""


class OverlapDetector:
    """Remembers recent rows. An unchanged row has kept its relative place, so all rows before it have been read."""

    def __init__(self, source: Source, order: Order, tail: Sequence[tuple[str, str]]) -> None:
        cursor = source.settings.cursor
        self._key = source.settings.key
        self._field = (cursor.time or cursor.number) if cursor else None
        self._times = source.times if source.time_cursor else None
        self._direction = {"ascending": 1, "descending": -1}.get(order, 0) if self._field else 0
        self._seen = dict(tail)
        self._places: dict[str, tuple[int, int]] = {}
        self._batches = 0
        self._forgetful = len(tail) >= _IN_TOKEN
        self.by_name = False
        """Whether content is ignored, for an API whose rows differ in every response."""

    @property
    def tail(self) -> list[tuple[str, str]]:
        return list(islice(reversed(self._seen.items()), _IN_TOKEN))[::-1]

    def rows(self, records: Sequence[Any]) -> list[Row]:
        return [self._row(record) for record in records]

    def knows(self, row: Row) -> bool:
        return row.name in self._seen and (self.by_name or self._seen[row.name] == row.content)

    def all_changed(self, rows: Sequence[Row]) -> bool:
        """Return whether these rows were all read before, but every one has changed."""
        named = sum(row.name in self._seen for row in rows)
        return 0 < min(len(rows), len(self._seen)) <= named and not any(map(self.knows, rows))

    def are_shuffled(self, rows: Sequence[Row]) -> bool:
        """Return whether unchanged rows from one earlier response now come in a different order."""
        names = Counter(row.name for row in rows)
        latest: dict[int, int] = {}
        for row in rows:
            if names[row.name] == 1 and row.name in self._places and self.knows(row):
                batch, index = self._places[row.name]
                if index < latest.get(batch, 0):
                    return True
                latest[batch] = index
        return False

    def unread(self, rows: Sequence[Row]) -> list[Row]:
        if self._forgetful:
            # Rows before the oldest remembered ones were read too, but are no longer in memory.
            oldest, names = list(islice(self._seen, 2)), [row.name for row in rows]
            at = names.index(oldest[0]) if oldest[0] in names else 0
            if names[at : at + 2] in (oldest, oldest[:1]) and self.knows(rows[at]):
                rows = rows[at:]
        return [row for row in rows if not self.knows(row)]

    def remember(self, rows: Sequence[Row]) -> None:
        self._batches += 1
        for index, row in enumerate(rows):
            self._places[row.name] = (self._batches, index)
            self._seen.pop(row.name, None)
            self._seen[row.name] = row.content
        if len(self._seen) > 2 * _IN_MEMORY:
            self._seen, self._forgetful = dict(list(self._seen.items())[-_IN_MEMORY:]), True
            self._places.clear()

    def just_before(self, rank: Decimal) -> str:
        """Return a `{since}` value that includes this rank of an ascending list, even if the filter is exclusive."""
        if self._times is None:
            return f"{rank:f}"
        return self._times.write(EPOCH + (max(int(rank), 1) - 1) * _MICROSECOND)

    def value(self, rank: Decimal) -> CursorValue:
        """Return the cursor value that has this rank."""
        number = rank if self._direction > 0 else rank.copy_negate()
        if self._times:
            return EPOCH + int(number) * _MICROSECOND
        return int(number) if number == int(number) else float(number)

    def rank_of(self, record: Any) -> Decimal | None:
        return self.rank(find(record, self._field))

    def rank(self, value: Any) -> Decimal | None:
        if not self._direction:
            return None
        try:
            number = Decimal((self._times.read(value) - EPOCH) // _MICROSECOND if self._times else str(value))
        except (ValueError, ArithmeticError):
            return None
        if not number.is_finite() or abs(number.adjusted()) > 100:
            return None
        return number if self._direction > 0 else number.copy_negate()

    def _row(self, record: Any) -> Row:
        key = [find(record, name) for name in self._key]
        if not key or None in key:
            key = [record]
        if not self._field:
            return Row(record, digest(key), digest(record), None)
        value = find(record, self._field)
        return Row(record, digest((key, value)), "", self.rank(value))


def ranks_in_order(rows: Sequence[Row]) -> list[Decimal]:
    """Return the rows' ranks, or an empty list if they break the declared order and so prove nothing."""
    ranks = [row.rank for row in rows if row.rank is not None]
    return ranks if all(earlier <= later for earlier, later in pairwise(ranks)) else []
