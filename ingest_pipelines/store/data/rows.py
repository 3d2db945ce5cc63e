"""A source's rows: the current versions, the replaced ones, and the view that users read.

Every version carries the revision in which it was written, `_rev`. A replaced one also carries the first
revision that lacks it, `_until`. Writes go to the open revision, one past the last sealed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import repeat
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import changeset
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import VERIFIED, Database, View, quote
from ingest_pipelines.store.data.digests import DIGEST, Digests
from ingest_pipelines.store.data.merging import Written, merge
from ingest_pipelines.store.data.schema import SNAPSHOT_AT, Column, RowBatch, TableSchema
from ingest_pipelines.store.data.sql_parts import column_list, name_suffix
from ingest_pipelines.store.data.views import history_of, views_of
from ingest_pipelines.store.lifecycle import Drop, Scope, delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef, Nodes
from ingest_pipelines.store.state.verified import Verified, pointers

KEY = Column("_key", (), "text")
_BOOKKEEPING = (KEY, Column("_rev", (), "integer"), Column("_future", (), "boolean"))
VERSION_COLUMNS = "_rev bigint not null, _future boolean not null"
_NEVER = 2**62
_FEW_VALUES = 900
_WRITTEN_IN = "_rev + 0"
"""The revision is indexed as an expression, or SQLite would also use the index to read whole revisions."""
IS_CHANGE = f"{_WRITTEN_IN} > 1"
"""The index on the revision leaves out the first revision, which has most of the rows and is never read as a change."""
_LARGE_LOAD = 10_000
"""The number of rows from which a first load builds the key's index at its end."""

tables = table(
    "tables",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("schema", Stored(TableSchema), nullable=False),
    sa.Column("sealed", sa.Integer, nullable=False),
    sa.Column("changed_in", sa.Integer, nullable=False),
    sa.Column("rows", sa.BigInteger, nullable=False),
)
_STATE = sa.select(tables.c.schema, tables.c.sealed, tables.c.changed_in, tables.c.rows).where(
    tables.c.name == sa.bindparam("node")
)


def _drop(scope: Scope, event: Drop) -> None:
    rows = Rows(scope.db, scope.node)
    rows.erase()
    for scratch in (rows.seen_table, rows.copies_table):
        scope.db.run(f"drop table if exists {scope.db.qualified(scratch)}")
    delete(scope, event)


lifecycle(
    tables,
    drop=_drop,
    reset=lambda scope, event: Rows(scope.db, scope.node).erase(),
    rewind=lambda scope, event: Rows(scope.db, scope.node).restore(event.to.number),
    erase=keep,
    prune=lambda scope, event: Rows(scope.db, scope.node).prune(event.oldest_revision, event.pinned),
)


@dataclass(frozen=True)
class TableState:
    schema: TableSchema = TableSchema()
    sealed: int = 0
    """The last sealed revision."""
    changed_in: int = 0
    rows: int = 0

    @property
    def open(self) -> int:
        return self.sealed + 1


class Rows(Repository):
    """The rows of one source. Writing needs the source's lock, and a transaction around each call."""

    def __init__(self, database: Database, name: str) -> None:
        super().__init__(database)
        self.name = name
        self.id = Nodes(database).id_of(name) or ""
        """The node's id, which names its tables. It is empty for a name that the store does not know."""
        self.current_table, self.past_table = f"_rows_{self.id}", f"_past_{self.id}"
        self.seen_table, self.copies_table = f"_seen_{self.id}", f"_copies_{self.id}"
        self._current, self._past = quote(self.current_table), quote(self.past_table)
        self.digests = Digests(database, self.current_table)

    def state(self) -> TableState:
        return self._db.memory.recall(
            tables, self.name, lambda: TableState(*self._db.execute(_STATE, node=self.name).first() or ())
        )

    def _save(self, state: TableState) -> None:
        with self._db.memory.writing(tables, self.name, state):
            self._put(tables, name=self.name, **vars(state))

    def _changed(self, state: TableState, more_rows: int) -> None:
        self._save(replace(state, changed_in=state.open, rows=state.rows + more_rows))

    def is_unused(self) -> bool:
        """Whether it holds no row and no history, so that any change of shape is harmless."""
        if not self._db.has(self.current_table):
            return True
        return not any(self._db.fetch(f"select 1 from {name} limit 1") for name in (self._current, self._past))

    def evolve(self, schema: TableSchema, *, is_trial: bool = False) -> None:
        """Create the table, or add and widen columns, so that it has this schema.

        A trial will be rolled back, so it changes the views only if they stand in the way of the change.
        """
        state = self.state()
        if schema == state.schema:
            return
        known = self.view_names(state.schema) if state.schema.exists else []
        for name in self.view_names(schema):
            if name not in known and self._db.is_taken(name):
                raise StoreError(f"The database already has a table or view {name}. Rename it, or the source's file.")
        if not state.schema.exists:
            self.create()
            self.digests.install()
        self.digests.follow(state.schema, schema)
        self._save(replace(state, schema=schema))
        # A column keeps its place in the schema for good, whereas its name and its path can change.
        added, types = list(schema.columns[len(state.schema.columns) :]), self._db.types
        kept = list(zip(state.schema.columns, schema.columns, strict=False))
        renamed = [(old, new) for old, new in kept if old.name != new.name]
        widened = [(replace(old, name=new.name), new) for old, new in kept if types[old.type] != types[new.type]]
        views = {} if is_trial and not (renamed or widened) else self.stored_views(schema)
        if known and not (added or renamed or widened) and views == self.stored_views(state.schema):
            return
        self._db.lock_exclusively([*views, self.current_table, self.past_table])
        new_names = {prefix + old.name: prefix + new.name for old, new in renamed for prefix in ("", "_parent_")}
        with self._db.changing_views(views, new_names, detach=bool(widened)):
            for old, _ in (*renamed, *widened):
                self._db.run(f"drop index if exists {self._index_name(old)}")
            if widened:
                self.keep_indexes([])
            for target in (self.current_table, self.past_table):
                for old, new in renamed:
                    old_name, new_name = map(self._db.stored_name, (old, new))
                    self._db.run(f"alter table {quote(target)} rename {old_name} to {new_name}")
                self._db.alter(target, added, widened)

    def stored_views(self, schema: TableSchema) -> dict[str, View]:
        if self.name.startswith("_"):  # a hidden table
            return {}
        own = views_of(self._db, self.name, schema, self._committed(schema), stored=True)
        return own | self.verified_views(schema, stored=True)

    def verified_views(self, schema: TableSchema, *, stored: bool, at: int | None = None) -> dict[str, View]:
        """Return the views of the revision `at`. Without it they follow the pointer, and are empty until it is set."""
        revision = f"(select revision from {pointers.name} where name = '{self.id}')" if at is None else str(at)
        if schema.earlier:
            schema = schema.at(Verified(self._db).revision(self.name) if at is None else at)
        views = views_of(self._db, self.name, schema, self.following(schema, revision), stored=stored)
        views[f"{self.name}__history"] = history_of(self._db, self.id, schema, revision, stored=stored)
        return {VERIFIED + name: views[name] for name in sorted(views)}

    def view_names(self, schema: TableSchema) -> list[str]:
        return [self.name, *(f"{self.name}__{child.name}" for child in schema.children)]

    def create(self) -> None:
        self._db.run(f"create table {self._current} (_key {self._db.key_type} primary key, {VERSION_COLUMNS})")
        self.create_history()

    def create_history(self) -> None:
        self._db.create_keyless_table(
            self.past_table, f"_key {self._db.key_type}, {VERSION_COLUMNS}, _until bigint not null"
        )
        self._db.run(f"create index {quote(f'_until_{self.id}')} on {self._past} (_until)")

    def erase(self) -> None:
        """Drop the rows and their history. Revision numbers go on counting."""
        if (state := self.state()).schema.exists:
            views = list(self.stored_views(state.schema))
            self._db.lock_exclusively([*views, self.current_table, self.past_table])
            self._db.drop_views(views, f"{self.name} was erased, and has not been loaded again.")
            self._db.run(f"drop table {self._current}")
            self._db.run(f"drop table {self._past}")
        self._save(TableState(sealed=state.sealed, changed_in=state.open))

    def index(self, column: Column) -> None:
        name = self._db.stored_name(column)
        self._db.run(f"create index if not exists {self._index_name(column)} on {self._current} ({name})")

    def keep_indexes(self, declared: Sequence[Sequence[Column]]) -> None:
        """Create those that are missing, with the one that finds changes, and drop those that were declared before."""
        wanted = {f"_declared_{name_suffix(self.id, [c.path for c in columns])}": columns for columns in declared}
        indexes = self._db.indexes(self.current_table)
        if (by_revision := f"_revs_{self.id}") not in indexes:
            self._db.run(f"create index {quote(by_revision)} on {self._current} (({_WRITTEN_IN})) where {IS_CHANGE}")
        present = {name for name in indexes if name.startswith("_declared_")}
        for name in present - wanted.keys():
            self._db.run(f"drop index {name}")
        for name in wanted.keys() - present:
            listed = ", ".join(map(self._db.stored_name, wanted[name]))
            self._db.run(f"create index {name} on {self._current} ({listed})")

    def _index_name(self, column: Column) -> str:
        return f"_index_{name_suffix(self.id, column.name)}"

    def write(self, batch: RowBatch, *, overwrite: bool = False, counts_only: bool = False) -> Written:
        """Store what is new or newer, or with `overwrite` all that differs.

        With `counts_only`, an overwrite does not look up which keys were differing or outdated.
        """
        if (state := self.state()).schema != batch.schema:
            self.evolve(batch.schema)
            state = self.state()
        if not batch.keys or (state.rows and self._has_already(batch)):
            return Written()
        columns = [*_BOOKKEEPING, *(column for column in batch.schema.columns if column.name in batch.values)]
        revisions = list(repeat(state.open, len(batch.keys)))
        values = [batch.keys, revisions, batch.future, *(batch.values[column.name] for column in columns[3:])]
        if batch.digests:
            columns, values = [*columns, DIGEST], [*values, batch.digests]
        is_growing_large = state.rows < _LARGE_LOAD <= state.rows + len(batch.keys)
        if is_growing_large and self.newer_than(state.sealed) == state.rows:
            self._db.defer_key(self.current_table)
        if self._db.load_if_new(self.current_table, columns, values):
            written, replaced = Written(len(batch.keys)), 0
        else:
            written, replaced = merge(self._db, self, batch, columns, values, state.open, overwrite, counts_only)
        if written.count:
            self._db.require_room(self.current_table, len(batch.schema.columns), batch.keys)
            self._changed(state, written.count - replaced)
        return written

    def _has_already(self, batch: RowBatch) -> bool:
        """Return whether a small batch changes nothing. A quiet sync then needs none of a merge's scratch tables."""
        columns, size = batch.schema.columns, len(batch.keys)
        if batch.digests or size * (len(columns) + 1) > _FEW_VALUES or ArrowValues in map(type, batch.values.values()):
            return False
        values = [batch.values.get(column.name, [None] * size) for column in columns]
        return self._db.has_rows(self.current_table, [KEY, *columns], [batch.keys, *values])

    def retire(self, schema: TableSchema, condition: str, revision: int) -> int:
        """Remove current versions, keeping those that a sealed revision shows."""
        self._db.index_key(self.current_table)
        names = column_list(self._db, schema)
        insert = f"insert into {self._past} ({names}, _until) select {names}, {revision}"
        return self._db.move_rows(
            self.current_table, condition, lambda rows: f"{insert} from {rows} where _rev < {revision}"
        )

    def delete(self, keys_query: str) -> int:
        """Delete the rows whose key a query gives."""
        state = self.state()
        if deleted := self.retire(state.schema, f"_key in ({keys_query})", state.open):
            self._changed(state, -deleted)
        return deleted

    def delete_keys(self, keys: Sequence[str]) -> int:
        if not keys:
            return 0
        self._db.run(f"create temp table if not exists _doomed (_key {self._db.key_type})")
        self._db.load("_doomed", [KEY], [keys])
        self._db.prefer_indexes()
        deleted = self.delete("select _key from _doomed")
        self._db.empty("_doomed")
        return deleted

    def versions(self, column: str, keys: Sequence[str]) -> dict[str, Any]:
        """Return the stored value of a column by key, for rows that are not future-dated."""
        name = self._db.stored_name(Column(column, ()))
        found = self._db.lookup(self.current_table, f"r._key, r._future, r.{name}", keys)
        return {key: value for key, future, value in found if not future}

    def written_in(self, keys: Sequence[str]) -> dict[str, int]:
        """Return the revision in which each of these keys was last written, for the keys that are stored."""
        return dict(self._db.lookup(self.current_table, "r._key, r._rev", keys))

    def restore(self, revision: int) -> None:
        """Make the open revision equal to a sealed one. What that replaces stays in the history."""
        state = self.state()
        if not state.schema.exists:
            return
        data = column_list(self._db, state.schema).removeprefix("_key, _rev, ")
        removed = self.retire(state.schema, f"_rev > {revision}", state.open)
        restored = self._db.run(
            f"insert into {self._current} (_key, _rev, {data}) select _key, {state.open}, {data} "
            f"from {self._past} where _rev <= {revision} and _until > {revision}"
        )
        if removed or restored:
            self._changed(state, restored - removed)

    def discard_unsealed(self) -> None:
        if (state := self.state()).changed_in > state.sealed:
            self.restore(state.sealed)

    def newer_than(self, revision: int) -> int:
        """Return how many current rows were written after a revision."""
        if not self._db.has(self.current_table):
            return 0
        return int(self._db.fetch(f"select count(*) from {self._current} where _rev > {revision}")[0][0])

    def snapshots_since(self, slot: datetime) -> dict[datetime, int]:
        """Return the number of rows in each snapshot of this slot or a later one."""
        if not self._db.has(self.current_table):
            return {}
        since = f"from {self._current} where _key >= '{snapshot_prefix(slot)}'"
        return dict(self._db.fetch(f"select {SNAPSHOT_AT}, count(*) {since} group by 1"))

    def span(self, column: Column) -> list[Any]:
        """Return the lowest and the highest value of a column, or an empty list if it has no values."""
        name = self._db.stored_name(column)
        ends = (f"select {name} from {self._current} where {name} is not null order by 1 {way}" for way in ("", "desc"))
        return [value for end in ends for (value,) in self._db.fetch(f"{end} limit 1")]

    def unaccounted(self) -> int:
        """Return how many more rows the table holds than we wrote to it.

        One statement counts both, so no load skews it.
        """
        if not self._db.has(self.current_table):
            return 0
        counted = f"select (select count(*) from {self._current}) - t.rows from {tables.name} as t"
        return int(self._db.fetch(f"{counted} where name = '{self.id}'")[0][0])

    def seal(self) -> TableState:
        state = self.state()
        self._save(sealed := replace(state, sealed=state.open))
        return sealed

    def prune(self, oldest: int, pinned: Sequence[int]) -> int:
        """Drop the versions that neither a revision from `oldest` on nor a pinned one shows."""
        if not self._db.has(self.past_table):
            return 0
        unpinned = "".join(f" and not (_rev <= {pin} and _until > {pin})" for pin in pinned if pin < oldest)
        with self._db.transaction():
            return self._db.run(f"delete from {self._past} where _until <= {oldest}{unpinned}")

    def parts(self, revision: int, alias: str = "r") -> list[str]:
        """Return the two `from ... where ...` clauses that together give a sealed revision."""
        return [
            f"from {self._current} as {alias} where _rev <= {revision}",
            f"from {self._past} as {alias} where _rev <= {revision} and _until > {revision}",
        ]

    def parts_since(self, earlier: int, revision: int) -> list[str]:
        """Return clauses like those of `parts`, for the rows that were written after an earlier revision."""
        current, past = self.parts(revision)
        if earlier:
            current += f" and {IS_CHANGE} and {_WRITTEN_IN} > {earlier} and {_WRITTEN_IN} <= {revision}"
        return [current, f"{past} and _rev > {earlier} and _until < {_NEVER}"]

    def keys_retired(self, earlier: int, revision: int) -> str:
        """Return a query for the keys of an earlier revision whose rows this revision has replaced or deleted."""
        retired = f"_rev <= {earlier} and _until > {earlier} and _until <= {revision}"
        return f"select _key as {changeset.KEY} from {self._past} where {retired}"

    def following(self, schema: TableSchema, revision: str) -> list[str]:
        """Return `parts` as one clause, for a revision that a subquery gives.

        With the conditions outside the union, PostgreSQL can scan in parallel. With a second bound on `_until`, it uses
        the history's index although it does not know the first.
        """
        names, lasts = column_list(self._db, schema), f"_until is null or _until > {revision} and _until < {_NEVER}"
        current = f"select {names}, cast(null as bigint) as _until from {self._current}"
        versions = f"{current} union all select {names}, _until from {self._past}"
        return [f"from ({versions}) as r where _rev <= {revision} and ({lasts})"]

    def views(self, schema: TableSchema, revision: int | None = None) -> dict[str, View]:
        """Return the views that a query sees, by name. They show the committed rows, or those of a sealed revision."""
        parts = self._committed(schema) if revision is None else self.parts(revision)
        return views_of(self._db, self.name, schema.at(revision), parts, stored=False)

    def _committed(self, schema: TableSchema) -> list[str]:
        """Return the clauses for the committed rows. A snapshot or a replacement becomes visible all at once."""
        sealed = f"(select sealed from {tables.name} where name = '{self.id}')"
        if schema.mode == "replace":
            return self.following(schema, sealed)
        return [f"from {self._current}" + (f" where _rev <= {sealed}" if schema.mode == "snapshot" else "")]


def snapshot_prefix(slot: datetime) -> str:
    """Return the prefix of the keys of a snapshot's rows."""
    return f"{slot:%Y%m%dT%H%M}/"
