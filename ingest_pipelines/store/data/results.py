"""The result of a query or a function, kept as a revisioned table.

A result is first loaded into a temporary table, where it can be read and judged. `Results.add` then stores its
difference from the revision before, in the same two tables that hold a source's rows. A row's key is its position.

Every revision records its own columns, so they can change in any way. A result's second integer column is stored in
`integer_2`, whatever it is called. So any name can be used, and the table is only as wide as its widest result.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import ColumnType, Cursor, ResultType, Revision, exact_json
from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import DependentViewError, QueryError, RecordError
from ingest_pipelines.store.backends.database import POSITION_DIGITS, VERIFIED, Database, View, quote
from ingest_pipelines.store.data.differences import view_of
from ingest_pipelines.store.data.rows import KEY, Rows
from ingest_pipelines.store.data.schema import PLACEHOLDER, Column, TableSchema
from ingest_pipelines.store.data.streams import Stream, stream_of
from ingest_pipelines.store.lifecycle import Drop, Scope, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.revisions import Revisions, revisions
from ingest_pipelines.store.state.verified import Verified, VerifiedSpan, pointers

STAGING = "_staged_result"
_key_at = f"{{:0{POSITION_DIGITS}}}".format
_KEPT_AS_TEXT: dict[ResultType | None, str] = {"json": "jsonb", "local_time": "timestamp"}
"""The PostgreSQL type to read, for each type that is stored as text.

Storing `jsonb` would reorder an object's fields.
"""


@dataclass(frozen=True)
class ResultColumn:
    name: str
    type: ResultType | None
    stored_in: str | None = None
    """The table's column that holds the values. It is None if they are all null."""


@dataclass(frozen=True)
class Staged:
    """A result in the temporary table. It lasts until the next one is staged on the same connection."""

    columns: tuple[ResultColumn, ...]
    size: int
    stream: Stream
    rows: str = STAGING
    """The table or subquery that has the rows, with their keys and under the names of their stored columns."""


results = table(
    "results",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("fields", Stored(tuple[ResultColumn, ...]), nullable=False),
    sa.Column("added_at", Moment, nullable=False),
    sa.Column("replaced_at", Moment),
)


def _drop(scope: Scope, event: Drop) -> None:
    Results(scope.db, scope.node).drop()


lifecycle(results, drop=_drop, reset=keep, rewind=keep, erase=keep, prune=keep)


class Results(Repository):
    """The revisions of one node's result. Writing needs the node's lock, and all but `stage` a transaction."""

    def __init__(self, database: Database, name: str) -> None:
        super().__init__(database)
        self.name = name
        self._rows = Rows(database, name)
        self._tables = [self._rows.current_table, self._rows.past_table]
        self._is_postgres = database.sqlglot_dialect == "postgres"

    def stage(
        self, names: Sequence[str], types: Sequence[ResultType | None], batches: Iterable[Sequence[Sequence[Any]]]
    ) -> Staged:
        """Load batches, given column by column. Raise `QueryError` if the database cannot hold a value."""
        database, size, columns = self._db, 0, with_places(names, types)
        stored = [column for column in columns if column.stored_in]
        definitions = "".join(f", {column.name} {database.types[column.type]}" for column in self._physical(columns))
        loaded = [Column(column.stored_in or "", (), _loaded_as(column.type)) for column in stored]
        database.drop_temporary(STAGING)
        database.run(f"create temp table {STAGING} (_key {database.key_type} primary key{definitions})")
        try:
            for batch in batches:
                keys = list(map(_key_at, range(size, size := size + len(batch[0]))))
                values = [_storable(c.type, cells) for c, cells in zip(columns, batch, strict=True) if c.stored_in]
                database.load(STAGING, [KEY, *loaded], [keys, *values])
            for column in stored:
                if column.type == "json" and self._is_postgres:  # fail now, rather than when the view is read
                    database.fetch(f"select count({self._shown(column)}) from {STAGING}")
        except RecordError as error:
            raise QueryError(first_line(error.__cause__).rstrip(".")) from error
        return Staged(columns, size, self._stream(columns, [f"from {STAGING} where true"]))

    def add(self, revision: int, staged: Staged, at: datetime) -> None:
        """Store a staged result under a number that is higher than any before.

        A column of nulls keeps the type that it had, and a result without columns keeps them all.
        """
        database, before = self._db, self.columns() or ()
        known = {column.name: column.type for column in before}
        columns = tuple(replace(column, type=column.type or known.get(column.name)) for column in staged.columns)
        columns = columns or tuple(replace(column, stored_in=None) for column in before)
        used = self._physical(columns)
        schema, current = self._make_room(used), quote(self._rows.current_table)

        def compared(alias: str, column: Column) -> str:
            value = f"{alias}.{column.name}" if alias != "s" or column in used else database.null(column)
            return f"cast({value} as text)" if column.type == "decimal" else value  # 1.10 differs from 1.1

        old, new = (", ".join(["1", *(compared(alias, c) for c in schema.columns)]) for alias in (current, "s"))
        # SQLite would need an index to join by key, and a staged row's rowid follows from its key.
        joined = f"s._key = {current}._key" if self._is_postgres else f"s.rowid = cast({current}._key as integer) + 1"
        same = f"{joined} and not (({old}) {database.differs} ({new}))"
        changes = self._rows.retire(schema, f"not exists (select 1 from {staged.rows} as s where {same})", revision)
        is_new = f"not exists (select 1 from {current} as r where r._key = s._key)"
        is_empty = not database.fetch(f"select 1 from {current} limit 1")
        listed = "".join(f", {column.name}" for column in used)
        changes += database.run(
            f"insert into {current} (_key, _rev, _future{listed}) select _key, {revision}, false{listed} "
            f"from {staged.rows} as s where {'true' if is_empty else is_new}"
        )
        self._write(results.update().filter_by(name=self.name, replaced_at=None).values(replaced_at=at))
        self._put(results, name=self.name, revision=revision, fields=columns, added_at=at, replaced_at=None)
        last = Revisions(database).latest(self.name)
        # After an erasure, the last revision can be a tagged one, which has rows that the current table lacks.
        is_same = last and not changes and (columns, staged.size) == (before, last.rows)
        changed_in = last.changed_in if last and is_same else revision
        Revisions(database).add(Revision(self.name, revision, at, "build", staged.size, changed_in, Cursor(), None))

    def _make_room(self, used: Sequence[Column]) -> TableSchema:
        """Create the tables or the columns that are missing, and return all the columns that the tables have."""
        database = self._db
        if not database.has(self._tables[0]):
            self._rows.create()
        names = database.execute(sa.text(f"select * from {quote(self._tables[0])} limit 0")).keys()
        types: dict[str, Any] = {name: name.rpartition("_")[0] for name in names if not name.startswith("_")}
        if added := [column for column in used if column.name not in types]:
            database.lock_exclusively([*filter(database.has, self._view_names()), *self._tables])
            for target in self._tables:
                database.alter(target, added, [])
        present = self._physical([ResultColumn(name, kind, name) for name, kind in types.items()])
        return TableSchema(columns=(*present, *added))

    def columns(self, revision: int | None = None) -> tuple[ResultColumn, ...] | None:
        """Return the columns of a revision, by default the newest. Return None if it is not kept."""
        query = sa.select(results.c.fields).filter_by(name=self.name).order_by(results.c.revision.desc()).limit(1)
        columns: tuple[ResultColumn, ...] | None = self._db.execute(
            query if revision is None else query.filter_by(revision=revision)
        ).scalar()
        return columns

    def schema(self, revision: int) -> TableSchema:
        """Describe a revision as a source's table, so that it can be delivered. It is blank if that is not kept."""
        return TableSchema() if (columns := self.columns(revision)) is None else _schema_of(columns)

    def staged_view(self, staged: Staged) -> View:
        """Return a staged result in the form in which `schema` describes a stored one."""
        return view_of(self._db, _schema_of(staged.columns), [f"from {staged.rows} as staged"])

    def spans(self) -> list[VerifiedSpan]:
        """Return the kept revisions, newest first, each with the time during which it was the newest."""
        query = sa.select(results.c.revision, results.c.added_at, results.c.replaced_at).filter_by(name=self.name)
        return [VerifiedSpan(*row) for row in self._db.execute(query.order_by(results.c.revision.desc()))]

    def stream(self, revision: int) -> Stream:
        """Return a revision's rows in their order."""
        return self._stream(self.columns(revision) or (), self._rows.parts(revision))

    def _stream(self, columns: Sequence[ResultColumn], parts: Sequence[str]) -> Stream:
        listed = "".join(f", {column.stored_in or 'null'} as c{at}" for at, column in enumerate(columns))

        def select(places: Sequence[int], most: int | None) -> str:
            first_rows = "" if most is None else f" and _key < '{_key_at(most)}'"
            rows = " union all ".join(f"select _key{listed} {part}{first_rows}" for part in parts)
            return f"select {', '.join(f'c{at}' for at in places)} from ({rows}) as numbered order by _key"

        types = [column.type if column.stored_in else None for column in columns]
        return stream_of(self._db, [column.name for column in columns], types, select)

    def view(self, revision: int | None = None) -> View:
        """Return what SQL sees of a revision. Without one, the view follows the verified pointer."""
        columns = self.columns(revision) or ()
        if revision is None:
            pointer = f"(select revision from {pointers.name} where name = '{self._rows.id}')"
            parts = self._rows.following(TableSchema(columns=tuple(self._physical(columns))), pointer)
        else:
            parts = self._rows.parts(revision)
        listed = ", ".join(f"{self._shown(column)} as {quote(column.name)}" for column in columns)
        listed = listed or f"{self._db.null(PLACEHOLDER)} as {PLACEHOLDER.name}"
        return View(
            " union all ".join(f"select {listed} {part}" for part in parts),
            tuple(Column(column.name, (), _read_as(column.type)) for column in columns) or (PLACEHOLDER,),
            sql_types={column.name: "timestamp" for column in columns if column.type == "local_time"},
        )

    def _shown(self, column: ResultColumn) -> str:
        closest = Column(column.name, (), _read_as(column.type))
        if self._is_postgres and column.type in _KEPT_AS_TEXT:
            return f"cast({column.stored_in or 'null'} as {_KEPT_AS_TEXT[column.type]})"
        return self._db.readable(column.stored_in or self._db.null(closest), closest)

    def _physical(self, columns: Sequence[ResultColumn]) -> list[Column]:
        """Return the stored columns.

        On SQLite a text column is declared with its closest type, so that queries convert it.
        """
        declared = _loaded_as if self._is_postgres else _read_as
        return [Column(column.stored_in, (), declared(column.type)) for column in columns if column.stored_in]

    def _has_tables(self) -> bool:
        """Return whether this node has the tables of a result. They stay when all its revisions are erased."""
        return self._db.has(self._tables[0]) and not self._rows.state().schema.exists

    def _view_names(self) -> list[str]:
        return [self.name, VERIFIED + self.name] if self._is_postgres else []

    def add_verified(self, revision: int, staged: Staged, at: datetime) -> None:
        """Add a revision to which the caller moves the verified pointer, and give the views its columns.

        Readers wait only if the columns change. Raise `QueryError` if someone's table or view is in the way.
        """
        database, names = self._db, self._view_names()
        if names and database.is_taken(self.name) and not database.has(self._tables[0]):
            raise QueryError(f"the database already has a table or view named {self.name}")
        before = self.view() if Verified(database).revision(self.name) else None
        self.add(revision, staged, at)
        if names and (self.view() != before or not all(map(database.has, names[: 1 + database.can_keep(names[1])]))):
            database.lock_exclusively(list(filter(database.has, names)))
            try:
                self.put_views()
            except DependentViewError as error:
                raise QueryError(error.reason) from error

    def put_views(self) -> None:
        with self._db.changing_views(dict.fromkeys(self._view_names(), self.view()), drops_columns=True):
            pass

    def take_views_of(self, old_name: str) -> None:
        """Rename the views of a node that has been renamed."""
        if self._is_postgres and self._has_tables():
            self._db.rename_views({old_name: self.name, VERIFIED + old_name: VERIFIED + self.name})

    def remove(self, revision: int) -> None:
        """Remove a revision, and the rows that no other revision shows."""
        self._write(results.delete().filter_by(name=self.name, revision=revision))
        self._write(revisions.delete().filter_by(source=self.name, number=revision))
        if self._db.has(self._tables[0]):
            kept = f"select 1 from {results.name} as k where k.name = '{self._rows.id}'"
            current, past = map(quote, self._tables)
            self._db.run(f"delete from {past} where not exists ({kept} and k.revision >= _rev and k.revision < _until)")
            self._db.run(f"delete from {current} where not exists ({kept} and k.revision >= _rev)")

    def drop(self) -> None:
        """Drop the tables and the views, if this node has a result."""
        if self._has_tables():
            self._db.lock_exclusively([*filter(self._db.has, self._view_names()), *self._tables])
            self._db.drop_views(self._view_names(), f"{self.name} was dropped.")
            for name in self._tables:
                self._db.run(f"drop table {quote(name)}")
        self._write(results.delete().filter_by(name=self.name))


def _schema_of(columns: Sequence[ResultColumn]) -> TableSchema:
    described = [
        Column(c.name, (c.name, c.stored_in or ""), _loaded_as(c.type), stored_as=c.stored_in or "") for c in columns
    ]
    stored = tuple(column for column in described if column.stored_as)
    return TableSchema("replace", (), stored, tuple(column for column in described if column not in stored))


def renew_views(database: Database) -> None:
    for name in database.execute(sa.select(results.c.name).distinct()).scalars().all():
        Results(database, name).put_views()


def with_places(names: Sequence[str], types: Sequence[ResultType | None]) -> tuple[ResultColumn, ...]:
    counts, columns = Counter[ResultType | None](), []
    for name, kind in zip(names, types, strict=True):
        counts[kind] += 1
        columns.append(ResultColumn(name, kind, kind and f"{kind}_{counts[kind]}"))
    return tuple(columns)


def _loaded_as(kind: ResultType | None) -> ColumnType | None:
    return "text" if kind in _KEPT_AS_TEXT else _read_as(kind)


def _read_as(kind: ResultType | None) -> ColumnType | None:
    return "timestamp" if kind == "local_time" else kind


def _storable(kind: ResultType | None, values: Sequence[Any]) -> Sequence[Any]:
    if kind == "json":
        return [None if value is None else exact_json.document(value).decode() for value in values]
    return exact_json.isoformats(values) if kind == "local_time" else values
