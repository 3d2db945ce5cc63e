"""What the SQL databases share: a table of records, a view of freshness, and the statements of a changeset."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from types import MappingProxyType
from typing import Any, ClassVar
from uuid import uuid4

from ingest_pipelines.destinations.hashing import MODULUS, Obstacles, Rows, in_batches
from ingest_pipelines.domain import ColumnType, FreshnessStatus
from ingest_pipelines.domain.changeset import KEY, PRECISION, Changeset, Field
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.spec.destination import FRESHNESS

RECORDS, STANDINGS = "_ingest_records", "_ingest_standings"
KEYS = (Field(KEY, "text"),)
STANDING_FIELDS = (
    Field("name", "text"),
    Field("state", "text"),
    Field("revision", "integer"),
    Field("data_as_of", "timestamp"),
    Field("expires_at", "timestamp"),
    Field("reconciled_at", "timestamp"),
)
RACE = "another delivery changed it meanwhile"
_TABLES_COUNTED_AT_ONCE = 50
_BOOKKEEPING = {RECORDS: (Field("name", "text"), Field("record", "text")), STANDINGS: STANDING_FIELDS}


class SqlWriter(ABC):
    types: ClassVar[Mapping[ColumnType, str]]
    now: ClassVar[str] = "current_timestamp"

    @abstractmethod
    def run(self, sql: str) -> Sequence[Sequence[Any]]: ...

    @abstractmethod
    def qualified(self, table: str) -> str: ...

    @abstractmethod
    def columns(self, tables: Sequence[str]) -> Mapping[str, Sequence[str]]:
        """Return the column names of each of these tables and views that exists."""

    @abstractmethod
    def create_schema(self) -> None: ...

    @abstractmethod
    def hash_of(self, values: Sequence[str]) -> str:
        """Return SQL for a signed 64-bit hash of these values, in which their order and their nulls count."""

    @abstractmethod
    def relation(self, rows: Rows, fields: Sequence[Field]) -> AbstractContextManager[str]:
        """Make a table or rows from the store readable within the block, and give their name as SQL."""

    @abstractmethod
    def stream(self, select: str) -> Iterable[Sequence[Any]]:
        """Yield a query's rows without holding them all. This is called within `relation`."""

    def quote(self, name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    def literal(self, value: str | int | datetime | None) -> str:
        if isinstance(value, datetime):
            return f"cast('{value.isoformat()}' as {self.types['timestamp']})"
        if isinstance(value, str):
            return "'" + value.replace("'", "''") + "'"
        return "null" if value is None else str(value)

    def type_of(self, field: Field) -> str:
        return self.types[field.type] if field.scale is None else f"decimal({PRECISION}, {field.scale})"

    def names(self, fields: Sequence[Field]) -> str:
        return ", ".join(self.quote(field.name) for field in fields)

    def definitions(self, fields: Sequence[Field]) -> str:
        return ", ".join(f"{self.quote(field.name)} {self.type_of(field)}" for field in fields)

    def records(self, tables: Sequence[str]) -> dict[str, str | None]:
        """Return each existing table's record. A table without our key column is someone else's, and gets None."""
        columns = self.columns([*tables, RECORDS])
        kept = self._kept_records() if RECORDS in columns else {}
        return {table: kept.get(table) if KEY in columns[table] else None for table in tables if table in columns}

    def count_rows(self, tables: Sequence[str]) -> dict[str, int]:
        counts: dict[str, int] = {}
        for start in range(0, len(tables), _TABLES_COUNTED_AT_ONCE):
            group = tables[start : start + _TABLES_COUNTED_AT_ONCE]
            selects = (f"select {self.literal(table)}, count(*) from {self.qualified(table)}" for table in group)
            counts |= {row[0]: int(row[1]) for row in self.run(" union all ".join(selects))}
        return counts

    def obstacles(self, table: str, fields: Sequence[Field]) -> Obstacles:
        present = self.columns([table]).get(table, ())
        return Obstacles(tuple(field for field in fields if self.column_name(field) not in present))

    def column_name(self, field: Field) -> str:
        return field.name

    def row_hash(self, fields: Sequence[Field]) -> str:
        """Return SQL for a row's hash. The casts keep it the same if someone has widened a column."""
        return self.hash_of([f"cast({self.quote(self.column_name(f))} as {self.type_of(f)})" for f in fields])

    def checksum(self, rows: Rows, fields: Sequence[Field]) -> int:
        with self.relation(rows, fields) as name:
            return self.checksum_of(name, fields)

    def checksum_of(self, relation: str, fields: Sequence[Field]) -> int:
        total = f"cast(sum({self.row_hash(fields)}) as {self.types['text']})"
        ((text,),) = self.stream(f"select {total} from {relation}")
        return int(text or 0) % MODULUS

    def hashes(self, rows: Rows, fields: Sequence[Field]) -> Iterator[Any]:
        with self.relation(rows, fields) as name:
            key = f"coalesce({self.quote(KEY)}, '')"
            yield from in_batches(
                self.stream(f"select {key} as row_key, {self.row_hash(fields)} as row_hash from {name}")
            )

    def _kept_records(self) -> dict[str, str]:
        return {row[0]: row[1] for row in self.run(f"select name, record from {self.qualified(RECORDS)}")}

    def require_unchanged(self, changesets: Sequence[Changeset]) -> None:
        records = self.records([change.table for change in changesets]) if changesets else {}
        if any(
            records.get(change.table, False) != (False if change.before is None else change.before)
            for change in changesets
        ):
            raise DestinationError(RACE)

    def prepare(self) -> None:
        present = self.columns([*_BOOKKEEPING, FRESHNESS])
        if not present:
            self.create_schema()
        for table in _BOOKKEEPING.keys() - present.keys():
            self.run(f"create table if not exists {self.qualified(table)} ({self.definitions(_BOOKKEEPING[table])})")
        if STANDINGS in present:
            self.add_columns(STANDINGS, [field for field in STANDING_FIELDS if field.name not in present[STANDINGS]])
        if "reconciled_at" not in present.get(FRESHNESS, ()):
            state = f"case when {self.now} > expires_at then 'retained' else state end as state"
            columns = f"name, {state}, revision, data_as_of, expires_at, reconciled_at"
            select = f"select {columns} from {self.qualified(STANDINGS)}"
            if FRESHNESS in present:
                self.extend_view(FRESHNESS, select)
            else:
                self.run(f"create view {self.qualified(FRESHNESS)} as {select}")

    def extend_view(self, view: str, select: str) -> None:
        """Give a view a definition with further columns at the end, and keep its grants."""
        self.run(f"create or replace view {self.qualified(view)} as {select}")

    def alter(self, table: str, change: str) -> None:
        self.run(f"alter table {self.qualified(table)} {change}")

    def add_columns(self, table: str, fields: Sequence[Field]) -> None:
        for field in fields:
            self.alter(table, f"add column if not exists {self.definitions([field])}")

    def removal(self, changeset: Changeset, deletes: str) -> str:
        """Return the statement that removes a changeset's rows. `deletes` names the table that has a merge's keys."""
        key = self.quote(KEY)
        matched = f"coalesce({key}, '')" if changeset.removes_keyless else key
        condition = f"{matched} in (select {key} from {deletes})" if changeset.action == "merge" else "true"
        return f"delete from {self.qualified(changeset.table)} where {condition}"

    def insertion(self, changeset: Changeset, inserts: str) -> str:
        names = self.names(changeset.fields)
        return f"insert into {self.qualified(changeset.table)} ({names}) select {names} from {inserts}"

    def bookkeeping(self, records: Mapping[str, str], freshness: Sequence[FreshnessStatus]) -> Iterator[str]:
        standings = [tuple(getattr(standing, field.name) for field in STANDING_FIELDS) for standing in freshness]
        for table, rows in ((RECORDS, list(records.items())), (STANDINGS, standings)):
            if rows:
                names = ", ".join(self.literal(row[0]) for row in rows)
                values = ", ".join(f"({', '.join(map(self.literal, row))})" for row in rows)
                yield f"delete from {self.qualified(table)} where name in ({names})"
                yield f"insert into {self.qualified(table)} ({self.names(_BOOKKEEPING[table])}) values {values}"


class TransactionalWriter(SqlWriter):
    """A writer for a database whose transactions cover DDL, so that a whole delivery is one transaction."""

    written_checksums: Mapping[str, int] = MappingProxyType({})
    """The checksum of each table that the last `apply` wrote whole."""

    @abstractmethod
    def change(self, changeset: Changeset) -> None: ...

    @abstractmethod
    def checksum_written(self, changeset: Changeset) -> int:
        """Return the checksum of a table that the open transaction has written whole."""

    @contextmanager
    def transaction(self, end: str = "commit") -> Iterator[None]:
        """Run the block in a transaction. After a failure, closing the connection rolls it back."""
        self.run("begin")
        yield
        self.run(end)

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        with self.transaction():
            self.prepare()
            self.require_unchanged(changesets)
            for changeset in changesets:
                self.change(changeset)
            whole = (changeset for changeset in changesets if changeset.action != "merge")
            self.written_checksums = {changeset.table: self.checksum_written(changeset) for changeset in whole}
            for statement in self.bookkeeping({change.table: change.record for change in changesets}, freshness):
                self.run(statement)

    def check(self) -> None:
        with self.transaction("rollback"):
            self.prepare()
            self.run(f"create table {self.qualified(scratch_name())} ({self.definitions(KEYS)})")
            self.run(f"delete from {self.qualified(RECORDS)} where false")


def scratch_name() -> str:
    return f"_ingest_staging_{uuid4().hex}"
