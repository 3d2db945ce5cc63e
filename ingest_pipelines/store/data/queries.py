"""Reading sources with SQL, as they stand or at pinned revisions."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Table
from ingest_pipelines.errors import IngestError, QueryError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.backends.database import Database, Query, View, quote, words_in
from ingest_pipelines.store.data.results import Results
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import PLACEHOLDER, Column, TableSchema
from ingest_pipelines.store.data.views import history_of, union_of
from ingest_pipelines.store.state.revisions import change_times

Families = Mapping[str, Mapping[str, str]]
"""The sources of each file with variants, by variant."""


class UnstoredHistoryError(IngestError):
    """A query reads the history of a result that is only in a temporary table."""


@dataclass(frozen=True)
class PinnedTables:
    """The tables that the code and the checks of a model or a publication can read."""

    revisions: Mapping[str, int] = field(default_factory=dict)
    families: Families = field(default_factory=dict)
    empty: Mapping[str, TableSchema] = field(default_factory=dict)
    """The columns of sources that have no table yet."""
    hidden: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The top-level fields of each source whose columns are left out."""
    temporary: Mapping[str, View] = field(default_factory=dict)
    """Views of temporary tables. Only `Database.materialize` can run a query that reads one."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Further names for nodes in `revisions`."""


class Queries:
    def __init__(self, database: Database) -> None:
        self._db = database

    def names_in(self, sql: str) -> set[str]:
        """Return every word that may name a table. A child table such as `invoices__lines` also adds its source."""
        words = words_in(sql, self._db.sqlglot_dialect)
        names = (word for word in words if "__" in word and word.isidentifier())
        return words | {word[:at] for word in names for at in range(len(word)) if word.startswith("__", at)}

    def query(self, sql: str, revisions: Mapping[str, int | None], families: Families, **options: Any) -> Table:
        """Return the whole result of `batches` as one table."""
        (table,) = self.batches(sql, revisions, families, **options)
        return table

    def over(self, tables: PinnedTables, sql: str, deadline: Deadline | None = None, size: int | None = None) -> Query:
        """Return a query that is confined to these tables."""
        words, stored = self.names_in(sql), set()
        others = {name: view for name, view in tables.temporary.items() if name in words}
        if histories := [name for name in others if f"{name}__history" in words]:
            raise UnstoredHistoryError(f"It reads the history of {histories[0]}, which only a stored build has.")
        for alias, name in tables.aliases.items():
            rows = Rows(self._db, name)
            others[alias] = rows.views(rows.state().schema, tables.revisions[name])[name]
            stored |= {rows.current_table, rows.past_table}
        query = self._prepare(
            sql,
            tables.revisions,
            tables.families,
            confined=True,
            empty=tables.empty,
            hidden=tables.hidden,
            others=others,
            deadline=deadline,
            size=size,
        )
        return replace(query, only=frozenset({*(query.only or ()), *stored}))

    def batches(
        self, sql: str, revisions: Mapping[str, int | None], families: Families, **options: Any
    ) -> Iterator[Table]:
        """Run a user's SQL, with the options of `_prepare`."""
        return self._db.query(self._prepare(sql, revisions, families, **options))

    def _prepare(
        self,
        sql: str,
        revisions: Mapping[str, int | None],
        families: Families,
        *,
        confined: bool,
        empty: Mapping[str, TableSchema] | None = None,
        hidden: Mapping[str, Collection[str]] | None = None,
        others: Mapping[str, View] | None = None,
        deadline: Deadline | None = None,
        size: int | None = None,
    ) -> Query:
        """Give a user's SQL its views. Each name in `revisions` gives that revision, or with None its committed rows.

        A `confined` query can read nothing else. `empty` gives the columns of sources that have no table yet, and
        `hidden` the top-level fields of each source whose columns are left out. `others` are further views, by name.
        """
        words = self.names_in(sql)
        unions = {name: members for name, members in families.items() if name in words and "" not in members}
        used = (words | {member for members in unions.values() for member in members.values()}) & revisions.keys()
        tables = {name: Rows(self._db, name) for name in sorted(used)}
        stored = frozenset(name for rows in tables.values() for name in (rows.current_table, rows.past_table))
        if confined and (own := [word for word in words if word.startswith(("_rows_", "_past_"))]):
            raise QueryError(f"it reads {own[0]}, which is not among its sources")
        schemas = {name: schema for name, rows in tables.items() if (schema := rows.state().schema).exists}
        for name, fields in (hidden or {}).items():
            if name in schemas:
                shown = tuple(column for column in schemas[name].columns if column.path[0] not in fields)
                schemas[name] = replace(schemas[name], columns=shown)
        views = {
            name: view
            for source, schema in schemas.items()
            for name, view in tables[source].views(schema, revisions[source]).items()
            if name == source or name in words
        }
        for name, rows in tables.items():
            if (revision := revisions[name]) is None:
                continue
            if name not in schemas and (results := Results(self._db, name)).columns(revision) is not None:
                views[name] = results.view(revision)
            elif name in schemas and (history := f"{name}__history") in words and history not in views:
                views[history] = history_of(self._db, rows.id, schemas[name].at(revision), str(revision), stored=False)
                stored |= {change_times.name}
        for name, schema in (empty or {}).items():
            columns = schema.visible or (PLACEHOLDER,)
            nulls = (f"{self._db.null(column)} as {quote(column.name)}" for column in columns)
            schemas[name], views[name] = schema, View(f"select {', '.join(nulls)} where false", columns)
        for name, members in unions.items():
            if parts := {
                v: (quote(member), schemas[member].visible) for v, member in members.items() if member in schemas
            }:
                views[name] = union_of(self._db, parts)
        views |= others or {}
        return Query(sql, views, stored if confined else None, deadline or Deadline(), size)

    def newest(self, source: str, revision: int, column: Column, now: datetime) -> datetime | None:
        """Return the latest time in a column of a revision, ignoring future-dated rows."""
        name, limit = self._db.stored_name(column), self._db.literal(now + CLOCK_SKEW)
        found = [
            value
            for part in Rows(self._db, source).parts(revision)
            for (value,) in self._db.fetch(
                f"select {name} {part} and not _future and {name} <= {limit} order by {name} desc limit 1"
            )
        ]
        newest: datetime | None = max(found, default=None)
        return newest
