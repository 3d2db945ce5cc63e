"""Samples and totals of the rows that a table's revisions wrote. Each query reads only the revisions that it names."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from ingest_pipelines.spec.times import midnight
from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.rows import IS_CHANGE, Rows
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.baselines import Span

NUMBERS = ("integer", "float", "decimal")
TIMES = ("timestamp", "date")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_TEXT_LENGTH = 64
_HASHES = 2**31
_NEVER = 2**62
"""A second bound on `_until`, which makes PostgreSQL use the history's index."""


@dataclass(frozen=True)
class Sample:
    """Some rows, column by column, in the order in which they were stored.

    A number is a float, also if it is stored as text, as in an undeclared column of a CSV file. A time is its UTC day.
    Any other text is its beginning, or None if it is empty.
    """

    values: Mapping[str, Sequence[Any]]
    size: int
    """The number of rows that the sample was drawn from."""
    previous: Mapping[str, Mapping[int, Any]] = field(default_factory=dict)
    """The values that the updated rows had before, by column and by position in the sample."""


class Samples:
    """Reads the rows of one revision. Use it within `Database.snapshot`, since a load moves rows between tables."""

    def __init__(self, database: Database, rows: Rows, revision: int, columns: Mapping[str, Column]) -> None:
        self._db, self._rows, self._revision, self._columns = database, rows, revision, columns
        self._current, self._past = quote(rows.current_table), quote(rows.past_table)
        self._is_postgres = database.sqlglot_dialect == "postgres"
        self._position = "ctid" if self._is_postgres else "_rowid_"
        self._listed = ", ".join(["_key", *map(self._value, columns.values())])

    def at(self, revision: int) -> "Samples":
        return Samples(self._db, self._rows, revision, self._columns)

    def written(self, after: int) -> list[tuple[int, int]]:
        """Return each later revision, oldest first, with the number of its rows that this one still shows."""
        counts = Counter[int]()
        for part in self._parts(Span(after, self._revision)):
            counts.update(dict(self._db.fetch(f"select _rev + 0, count(*) {part} group by _rev + 0")))
        return sorted(counts.items())

    def draw(self, span: Span, size: int, about: int, before: int = 0) -> Sample:
        """Return about so many of a span's `size` rows, always the same, with their values in the revision `before`."""
        return self._draw(self._parts(span), size, about, before)

    def remaining(self, span: Span, column: str, about: int, before: int) -> Sample:
        """Draw from the rows of a span that still have its value in a column, even if they were updated since."""
        pair = f"_key, coalesce(cast({self._db.stored_name(self._columns[column])} as text), '')"
        replaced = f"_rev > {span.after} and _rev <= {span.through} and _until > {span.through} and _until < {_NEVER}"
        later = self._parts(Span(span.through, self._revision))
        same = [f"{part} and ({pair}) in (select {pair} from {self._past} where {replaced})" for part in later]
        parts = [*self._parts(span), *same]
        return self._draw(parts, sum(self._db.fetch(f"select count(*) {part}")[0][0] for part in parts), about, before)

    def _draw(self, parts: Sequence[str], size: int, about: int, before: int) -> Sample:
        spread = "(hashtext(_key) & 2147483647)" if self._is_postgres else f"(_rowid_ * 1327217885) % {_HASHES}"
        chosen = f" and {spread} < {_HASHES * about // size}" if size > about else ""
        rows = [
            row
            for part in parts
            for row in self._db.fetch(f"select {self._listed} {part}{chosen} order by _rev + 0, {self._position}")
        ]
        places = {row[0]: at for at, row in enumerate(rows)}
        earlier = []
        if before and rows:
            keys = ", ".join(map(self._db.text, places))
            earlier = self._db.fetch(f"select {self._listed} {self._retired(before)} and _key in ({keys})")
        positions = [places[row[0]] for row in earlier]
        previous = {name: dict(zip(positions, old, strict=True)) for name, old in self._by_column(earlier).items()}
        return Sample(self._by_column(rows), size, previous)

    def newest(self, count: int, order: Column | None) -> Sample:
        """Return the last rows in the order of a column, or else those that were stored last."""
        rank = self._db.stored_name(order) if order else self._position
        parts = (
            f"select {self._listed}, {rank} as _rank {part} and {rank} is not null"
            for part in self._parts(Span(0, self._revision))
        )
        rows = self._db.fetch(f"select * from ({' union all '.join(parts)}) as r order by _rank desc limit {count}")
        return Sample(self._by_column(rows), len(rows))

    def some_days(self, column: Column) -> list[str]:
        """Return the UTC days of a few rows, without reading the table."""
        some = f"select {self._day(column)} {self._rows.parts(self._revision)[0]} order by _key desc limit 100"
        return [str(day) for (day,) in self._db.fetch(some) if day]

    def days(self, column: Column, after: int, first: date) -> dict[str, float]:
        """Return by how much the number of rows of each UTC day from `first` on has changed since a revision."""
        start = f"'{first}'" if column.type == "date" else self._db.literal(midnight(first))
        counts, recent = Counter[str](), f"{self._db.stored_name(column)} >= {start}"
        for sign, part in self._changes(after):
            grouped = f"select {self._day(column)}, count(*) {part} and {recent} group by 1"
            counts.update({str(day): sign * count for day, count in self._db.fetch(grouped) if day})
        return dict(counts)

    def totals(self, columns: Mapping[str, Column], after: int, *, last_snapshot: bool = False) -> dict[str, float]:
        """Return by how much `count(NAME)` and `sum(NAME)` of these columns have changed since an earlier revision."""
        wanted = {f"count({name})": f"count({self._db.stored_name(column)})" for name, column in columns.items()}
        for name, column in columns.items():
            if column.type in NUMBERS:
                number = self._db.stored_name(column)
                wanted[f"sum({name})"] = f"sum({number})" if self._is_postgres else f"total({number})"
        totals, among = dict.fromkeys(wanted, 0.0), self._last_snapshot() if last_snapshot else ""
        for sign, part in self._changes(after) if wanted else ():
            (found,) = self._db.fetch(f"select {', '.join(wanted.values())} {part}{among}")
            totals = {name: totals[name] + sign * float(value or 0) for name, value in zip(wanted, found, strict=True)}
        return totals

    def _last_snapshot(self) -> str:
        """Return the condition for the rows of the newest snapshot, whose keys all start with its time."""
        ends = (f"select _key {part} order by _key desc limit 1" for part in self._rows.parts(self._revision))
        last = max((key for end in ends for (key,) in self._db.fetch(end)), default="")
        return f" and _key >= {self._db.text(last.partition('/')[0])}"

    def _parts(self, span: Span) -> list[str]:
        """Return the two `from ... where ...` clauses of a span. `_rev + 0` is the expression that has an index."""
        written = f"_rev + 0 > {span.after} and _rev + 0 <= {min(span.through, self._revision)}"
        written += f" and {IS_CHANGE}" if span.after else ""
        shown = f"_until > {self._revision} and _until < {_NEVER}"
        return [f"from {self._past} where {written} and {shown}", f"from {self._current} where {written}"]

    def _retired(self, earlier: int) -> str:
        return f"from {self._past} where _rev <= {earlier} and _until > {earlier} and _until <= {self._revision}"

    def _changes(self, after: int) -> list[tuple[int, str]]:
        """Return the clauses of the rows that were added and removed since a revision, each with its sign."""
        added = [(1, part) for part in self._rows.parts_since(after, self._revision)]
        return [*added, (-1, self._retired(after))] if after else added

    def _day(self, column: Column) -> str:
        name = self._db.stored_name(column)
        if not self._is_postgres:
            return f"substr({name}, 1, 10)"
        return name if column.type == "date" else f"cast({name} at time zone 'UTC' as date)"

    def _value(self, column: Column) -> str:
        name = self._db.stored_name(column)
        if column.type in NUMBERS:
            return name
        if column.type in TIMES:
            return f"cast({self._day(column)} as text)"
        if column.type in ("json", "binary"):
            return f"case when {name} is not null then 1 end"
        return f"nullif(substr(cast({name} as text), 1, {_TEXT_LENGTH}), '')"

    def _by_column(self, rows: Iterable[Sequence[Any]]) -> dict[str, Sequence[Any]]:
        columns = list(zip(*rows, strict=True))[1:] or [()] * len(self._columns)
        return {
            name: _with_floats(column, values)
            for (name, column), values in zip(self._columns.items(), columns, strict=False)
        }


def _with_floats(column: Column, values: Sequence[Any]) -> Sequence[Any]:
    if column.type in NUMBERS:
        return [None if value is None else float(value) for value in values]
    if column.type == "text":
        return [float(value) if value and _NUMBER.fullmatch(value) else value for value in values]
    return values
