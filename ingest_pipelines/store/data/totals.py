"""The sum of each numeric column of a revision, at a cost that follows the change since the sums were last stored."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from decimal import MAX_PREC, Context, Decimal
from functools import reduce

import sqlalchemy as sa

from ingest_pipelines.store.backends.database import Database, View, quote
from ingest_pipelines.store.data.differences import only_in, view_of
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.events import Events
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.revisions import Revisions, revisions

Sums = dict[str, Decimal]

LARGE = 10_000
"""A table with fewer rows is summed whenever it is asked for."""
_NUMERIC = ("integer", "float", "decimal")
_EXACT = Context(prec=MAX_PREC, traps=[])


@dataclass(frozen=True)
class _Stored:
    revision: int
    columns: tuple[Column, ...]
    rewrites: int
    """How often rows had been forgotten or masked, which changes sealed revisions."""
    sums: Sums


totals = table(
    "totals",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("totals", Stored(_Stored), nullable=False),
)
lifecycle(totals, drop=delete, reset=delete, rewind=keep, erase=delete, prune=keep)


def sums_of(database: Database, view: View, key: Collection[str] = ()) -> Sums:
    """Return the sum of each numeric column that is not part of the key. Integers and decimals are exact."""
    columns = [column for column in view.columns if column.type in _NUMERIC and column.name not in key]
    rows = f"from ({view.select}) as summed"
    if database.sqlglot_dialect == "sqlite":
        return {column.name: _sum_on_sqlite(database, column, rows) for column in columns}
    listed = (f"coalesce(sum(cast({quote(column.name)} as numeric)), 0)" for column in columns)
    (found,) = database.fetch(f"select {', '.join(listed)} {rows}") if columns else [()]
    return {column.name: total for column, total in zip(columns, found, strict=True)}


def _sum_on_sqlite(database: Database, column: Column, rows: str) -> Decimal:
    """Add a number's digits as two integers, which cannot overflow. Only very long numbers pass through Python."""
    value = quote(column.name)
    if column.type == "float":
        ((total,),) = database.fetch(f"select total({value}) {rows}")
        return Decimal("nan" if total is None else repr(total))
    digits, scale, fits = value, "0", f"{value} is not null"
    if column.type == "decimal":
        digits = f"cast(replace({value}, '.', '') as integer)"
        scale = f"case instr({value}, '.') when 0 then 0 else length({value}) - instr({value}, '.') end"
        fits = f"length({value}) <= 18"
    halves = f"sum({digits} >> 32), sum({digits} & 4294967295)"
    groups = database.fetch(f"select {scale}, {halves} {rows} where {fits}" + " group by 1" * (scale != "0"))
    parts = [_EXACT.scaleb((high << 32) + low, -places) for places, high, low in groups if high is not None]
    if column.type == "decimal":
        ((rest,),) = database.fetch(f"select decimal_total({value}) {rows} where not {fits}")
        parts.append(Decimal(rest or 0))
    return _added(parts)


def _added(numbers: Iterable[Decimal]) -> Decimal:
    return reduce(_EXACT.add, numbers, Decimal(0))


def adjusted(sums: Mapping[str, Decimal], removed: Mapping[str, Decimal], added: Mapping[str, Decimal]) -> Sums:
    return {name: _added([total, removed[name].copy_negate(), added[name]]) for name, total in sums.items()}


class Totals(Repository):
    """The sums of one node. Those of one recent revision are stored, and any other follows from its difference."""

    def __init__(self, database: Database, name: str) -> None:
        super().__init__(database)
        self._name, self._rows = name, Rows(database, name)

    def at(self, revision: int, schema: TableSchema) -> Sums:
        """Return the sums of a kept revision, which has this schema."""
        key = [column.name for column in schema.identity]

        def only(number: int, other: int) -> Sums:
            return sums_of(self._db, view_of(self._db, schema, only_in(self._rows, number, other)), key)

        if (stored := self._stored()) is None or not self._is_usable(stored, schema):
            return only(revision, 0)
        removed = only(stored.revision, revision)
        found = adjusted(stored.sums, removed, only(revision, stored.revision))
        # A huge float that has since been removed has rounded the other rows out of the stored sum.
        floats = (column.name for column in schema.visible if column.type == "float" and column.name in found)
        is_rounded = any(abs(float(removed[name])) > 100 * abs(float(found[name])) for name in floats)
        return only(revision, 0) if is_rounded or not all(total.is_finite() for total in found.values()) else found

    def follow(self) -> None:
        """Store the sums of a large table's latest revision. A table pays nothing until its first change."""
        latest = Revisions(self._db).latest(self._name)
        if (
            latest is None
            or latest.rows < LARGE
            or ((stored := self._stored()) and stored.revision == latest.changed_in)
        ):
            return
        earlier = (
            sa.select(revisions.c.number).filter_by(source=self._name).where(revisions.c.number < latest.changed_in)
        )
        rewrites = self._rewrites()
        schema = self._rows.state().schema.at(latest.number).with_hidden()
        if schema.exists and self._db.execute(earlier.limit(1)).first():
            with self._db.snapshot():
                sums = self.at(latest.number, schema)
            self._put(totals, name=self._name, totals=_Stored(latest.changed_in, schema.visible, rewrites, sums))

    def _stored(self) -> _Stored | None:
        stored: _Stored | None = self._db.execute(sa.select(totals.c.totals).filter_by(name=self._name)).scalar()
        return stored

    def _is_usable(self, stored: _Stored, schema: TableSchema) -> bool:
        key = {column.name for column in schema.identity}
        summed = {column.name for column in schema.visible if column.type in _NUMERIC} - key
        is_same = (stored.columns, {*stored.sums}, stored.rewrites) == (schema.visible, summed, self._rewrites())
        has_same_layout = self._rows.state().schema.at(stored.revision).columns == schema.columns
        is_kept = Revisions(self._db).last_unchanged_since(self._name, stored.revision)
        return bool(is_same and has_same_layout and is_kept)

    def _rewrites(self) -> int:
        return len(Events(self._db).of_kind(("forgot", "masked"), self._name))
