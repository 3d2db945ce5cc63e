"""A model's table. It is stored like a source in mode replace, as its difference from the revision before.

A build first fills a temporary table, where it can be read without anything being stored. `ModelTable.add` then
stores the difference. Every revision has its own columns: a column that changes its type is stored in a new one.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from ingest_pipelines.domain import Cursor, Finding, Revision
from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import DependentViewError, QueryError, RecordError
from ingest_pipelines.store.backends.database import Database, Query, View, quote
from ingest_pipelines.store.data.rows import VERSION_COLUMNS, Rows, TableState, tables
from ingest_pipelines.store.data.schema import Column, Layout, TableSchema
from ingest_pipelines.store.data.sql_parts import name_suffix
from ingest_pipelines.store.repository import Repository
from ingest_pipelines.store.state.baselines import Baselines
from ingest_pipelines.store.state.builds import Builds
from ingest_pipelines.store.state.findings import Findings
from ingest_pipelines.store.state.revisions import Revisions, revisions
from ingest_pipelines.store.state.verified import Verified

_SCRATCH = ("_model_surplus", "_model_added", "_model_gone")


@dataclass(frozen=True)
class StagedTable:
    """A result in a temporary table, which only the store's own connection can read."""

    database: Database
    table: str
    columns: tuple[Column, ...]
    """The temporary table stores them as `c0`, `c1` and so on."""
    size: int

    @property
    def view(self) -> View:
        listed = (f"{self.database.readable(c.stored_as, c)} as {quote(c.name)}" for c in self.columns)
        return View(f"select {', '.join(listed)} from {self.table}", self.columns)

    def count_without(self, column: Column) -> int:
        return int(self.database.fetch(f"select count(*) from {self.table} where {column.stored_as} is null")[0][0])

    def repeated(self, key: Sequence[Column]) -> Sequence[Any] | None:
        """Return one value of the key that several rows have, followed by their number."""
        listed = ", ".join(self.database.readable(column.stored_as, column) for column in key)
        repeats = f"select {listed}, count(*) from {self.table} group by {listed} having count(*) > 1 limit 1"
        return next(iter(self.database.fetch(repeats)), None)

    def drop(self) -> None:
        self.database.drop_temporary(self.table)


class ModelTable(Repository):
    """Staging needs neither a lock nor a stored node. All else needs the model's lock and a transaction."""

    def __init__(self, database: Database, name: str) -> None:
        super().__init__(database)
        self.name = name
        self._rows = Rows(database, name)
        self._current, self._staging = quote(self._rows.current_table), f"_staged_{name_suffix(name)}"

    def stage_query(self, query: Query) -> StagedTable:
        """Run a query into a temporary table. Its rows do not leave the database."""
        self._db.drop_temporary(self._staging)
        return StagedTable(self._db, self._staging, *self._db.materialize(query, self._staging))

    def stage_rows(self, columns: Sequence[Column], batches: Iterable[Sequence[Sequence[Any]]]) -> StagedTable:
        """Load batches, given column by column. Raise `QueryError` if the database cannot hold a value."""
        database, size = self._db, 0
        columns = tuple(replace(column, stored_as=f"c{at}") for at, column in enumerate(columns))
        database.drop_temporary(self._staging)
        definitions = ", ".join(f"{column.stored_as} {database.types[column.type]}" for column in columns)
        database.run(f"create temp table {self._staging} ({definitions})")
        try:
            for batch in batches:
                database.load(self._staging, list(map(database.stored, columns)), batch)
                size += len(batch[0])
        except RecordError as error:
            raise QueryError(first_line(error.__cause__).rstrip(".")) from error
        return StagedTable(database, self._staging, columns, size)

    def add(self, staged: StagedTable, key: Sequence[str], fresh_as_of: datetime) -> Revision:
        """Seal the staged rows as a revision. `key` names columns that are never null and have no repeats."""
        state = self._rows.state()
        before, number = state.schema, state.open
        schema = self._schema_for(staged, key, before, number)
        if is_reshaped := schema != before:
            self._reshape(before, schema, number)
        if is_reshaped or not state.rows:
            changes = self._insert(schema, staged.table, staged, number)
        else:
            changes = self._apply_difference(schema, staged, number)
        changed_in = number if is_reshaped or changes else state.changed_in
        self._put(tables, name=self.name, **vars(TableState(schema, number, changed_in, staged.size)))
        revision = Revision(self.name, number, self._db.now(), "build", staged.size, changed_in, Cursor(), fresh_as_of)
        Revisions(self._db).add(revision)
        if is_reshaped:
            self._put_views(schema)
        return revision

    def _schema_for(self, staged: StagedTable, key: Sequence[str], before: TableSchema, number: int) -> TableSchema:
        """A column without a type, which holds only nulls, keeps the type that it had."""
        known = {column.name: column.type for column in before.columns}
        types = {column.name: column.type or known.get(column.name) for column in staged.columns}
        columns = tuple(
            Column(name, (name,), kind, stored_as=f"{name[:12].lower()}_{name_suffix(name, kind)[:8]}")
            for name, kind in types.items()
        )
        schema = TableSchema("replace", tuple(key), columns, earlier=before.earlier)
        if schema == before or not before.exists:
            return schema
        return replace(schema, earlier=(*before.earlier, Layout(number, before.key, before.columns)))

    def _reshape(self, before: TableSchema, schema: TableSchema, number: int) -> None:
        """Add the columns that are missing, and move all rows to the history."""
        database, stored = self._db, [self._rows.current_table, self._rows.past_table]
        if before.exists:
            database.lock_exclusively([*filter(database.has, self._rows.stored_views(before)), *stored])
            self._rows.retire(before, "true", number)
        elif database.is_taken(self.name):
            raise QueryError(f"the database already has a table or view named {self.name}. Rename one of them")
        else:
            database.create_keyless_table(stored[0], f"_key {database.key_type}, {VERSION_COLUMNS}")
            self._rows.create_history()
        present = {column.stored_as for layout in schema.earlier for column in layout.columns}
        for target in stored:
            database.alter(target, [database.stored(c) for c in schema.columns if c.stored_as not in present], [])

    def _put_views(self, schema: TableSchema) -> None:
        views = self._rows.stored_views(schema)
        if present := list(filter(self._db.has, views)):
            self._db.lock_exclusively(present)
        try:
            with self._db.changing_views(views, drops_columns=True):
                pass
        except DependentViewError as error:
            raise QueryError(error.reason) from error

    def follow_pointer(self, previous: int | None) -> None:
        """Give the verified views the columns of the revision to which the pointer has moved from `previous`."""
        schema = self._rows.state().schema
        if schema.earlier and (previous is None or schema.at(previous) != schema.at(None)):
            self._put_views(schema)

    def _insert(self, schema: TableSchema, origin: str, staged: StagedTable, number: int) -> int:
        """Copy rows from a table with the staged columns. Without a key, a row is named by its revision and place."""
        key = self._staged_key(schema, staged) if schema.key else f"'{number}/' || {self._db.row_number}"
        names = ", ".join(map(self._db.stored_name, schema.columns))
        return self._db.run(
            f"insert into {self._current} (_key, _rev, _future, {names}) "
            f"select {key}, {number}, false, {', '.join(self._staged_values(schema, staged))} from {origin} as s"
        )

    def _staged_values(self, schema: TableSchema, staged: StagedTable) -> list[str]:
        pairs = zip(staged.columns, schema.columns, strict=True)
        return [f"s.{given.stored_as}" if given.type else self._db.null(column) for given, column in pairs]

    def _staged_key(self, schema: TableSchema, staged: StagedTable) -> str:
        values = dict(zip((c.name for c in schema.columns), self._staged_values(schema, staged), strict=True))
        parts = [values[name] for name in schema.key]
        is_plain = len(parts) == 1 and schema.identity[0].type not in ("float", "binary")
        return f"cast({parts[0]} as text)" if is_plain else self._db.row_text(parts)

    def _apply_difference(self, schema: TableSchema, staged: StagedTable, number: int) -> int:
        """Return how many rows were added or removed. A model that never changes needs no index, so it gets none."""
        database = self._db
        self._rows.keep_indexes([])
        database.index_for_lookups(f"_keys_{self._rows.id}", self._rows.current_table, "_key")
        database.analyze(staged.table)
        added, gone = self._keyed_difference(schema, staged) if schema.key else self._bag_difference(schema, staged)
        for scratch, select in (("_model_added", added), ("_model_gone", gone)):
            database.run(f"create temp table {scratch} as {select}")
            database.analyze(scratch)
        changes = self._rows.retire(schema, "_key in (select _key from _model_gone)", number)
        changes += self._insert(schema, "_model_added", staged, number)
        for scratch in _SCRATCH:
            database.drop_temporary(scratch)
        return changes

    def _keyed_difference(self, schema: TableSchema, staged: StagedTable) -> tuple[str, str]:
        """Return queries for the staged rows that are new or changed, and for the stored keys that they supersede."""
        database, key = self._db, self._staged_key(schema, staged)

        def compared(values: Sequence[str]) -> str:  # 1.10 differs from 1.1
            pairs = zip(values, schema.columns, strict=True)
            return ", ".join(f"cast({value} as text)" if c.type == "decimal" else value for value, c in pairs)

        old, new = compared(self._stored_values(schema)), compared(self._staged_values(schema, staged))
        same = f"select 1 from {self._current} as r where r._key = {key} and not (({old}) {database.differs} ({new}))"
        missing = f"select _key from {self._current} except select {key} from {staged.table} as s"
        return (
            f"select * from {staged.table} as s where not exists ({same})",
            f"{missing} union all select {key} from _model_added as s",
        )

    def _bag_difference(self, schema: TableSchema, staged: StagedTable) -> tuple[str, str]:
        """Return the same two queries for rows without a key, by counting the copies of each row on both sides."""
        old, new = map(self._db.row_text, (self._stored_values(schema), self._staged_values(schema, staged)))
        both = f"select {old} as content, -1 as n from {self._current} as r "
        both += f"union all select {new}, 1 from {staged.table} as s"
        self._db.run(
            f"create temp table _model_surplus as select content, sum(n) as n from ({both}) as counted "
            "group by content having sum(n) <> 0"
        )
        self._db.index_for_lookups("_model_surplus_content", "_model_surplus", "content")
        self._db.analyze("_model_surplus")

        def copies(listed: str, origin: str, content: str, count: str) -> str:
            numbered = f"select {listed}, {count} as n, row_number() over (partition by d.content) as copy_number"
            matched = f"from {origin} cross join _model_surplus as d where d.content = {content} and {count} > 0"
            return f"select {listed} from ({numbered} {matched}) as numbered where copy_number <= n"

        staged_names = ", ".join(column.stored_as for column in staged.columns)
        return (
            copies(staged_names, f"{staged.table} as s", new, "d.n"),
            copies("_key", f"{self._current} as r", old, "-d.n"),
        )

    def _stored_values(self, schema: TableSchema) -> list[str]:
        return [f"r.{self._db.stored_name(column)}" for column in schema.columns]

    def purge(self, kept: Collection[int] = ()) -> None:
        """Remove all revisions but the `kept` ones, with their rows. The views stay, and so do their grants."""
        state = self._rows.state()
        if not state.schema.exists:
            return
        self._keep_drift_findings()
        if kept:
            self._rows.retire(state.schema, "true", state.open)
        self._db.run(f"delete from {self._current}")
        shown = " or ".join(f"(_rev <= {number} and _until > {number})" for number in kept) or "false"
        self._db.run(f"delete from {quote(self._rows.past_table)} where not ({shown})")
        self._write(revisions.delete().where(revisions.c.source == self.name, revisions.c.number.not_in(kept)))
        if kept:  # An empty revision follows them, so that none of them passes for the model's present rows.
            now, is_open = self._db.now(), revisions.c.verified_until.is_(None)
            self._write(revisions.update().filter_by(source=self.name).where(is_open).values(verified_until=now))
            Revisions(self._db).add(Revision(self.name, state.open, now, "erasure", 0, state.open, Cursor(), None))
            state = replace(state, sealed=state.open)
        self._put(tables, name=self.name, **vars(replace(state, changed_in=state.open, rows=0)))
        Builds(self._db).forget(self.name, kept)
        Verified(self._db).forget(self.name)

    def _keep_drift_findings(self) -> None:
        """Record the open findings about drift, which the gate cannot find again without the verified revision."""
        findings, baseline = Findings(self._db), Baselines(self._db).get(self.name)
        summary = f"{self.name} had drifted from its verified rows, which have been removed since."
        for finding_id in (*(hold.id for hold in baseline.holds), *baseline.exceeded):
            if not findings.is_approved(finding := Finding(finding_id, self.name, "drift", summary)):
                findings.record(finding)
