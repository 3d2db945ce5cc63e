"""The production store: PostgreSQL, with advisory locks on the writing connection."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, ClassVar

import msgspec
import psycopg
import sqlalchemy as sa
from psycopg.types.json import set_json_dumps
from sqlalchemy.dialects.postgresql import insert

from ingest_pipelines.domain import ColumnType, Table
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.errors import DefinitionError, LockTimeoutError, RecordError, StoreError
from ingest_pipelines.store.backends.connection import Clock, system_clock
from ingest_pipelines.store.backends.database import VERIFIED, ArrowResult, Database, Location, Query, View, quote
from ingest_pipelines.store.backends.postgres import errors as postgres_errors
from ingest_pipelines.store.backends.postgres import locks as postgres_locks
from ingest_pipelines.store.backends.postgres import pg_tools
from ingest_pipelines.store.backends.postgres import query as postgres_query
from ingest_pipelines.store.backends.postgres import tables as postgres_tables
from ingest_pipelines.store.backends.postgres import views as postgres_views
from ingest_pipelines.store.backends.postgres.keys import DeferredKeys
from ingest_pipelines.store.backends.postgres.server import POOLED, Server
from ingest_pipelines.store.data.schema import Column

_KEYS_SAMPLED = 500
_MOST_DROPPED = 64
"""The most dropped columns to tolerate. They count towards PostgreSQL's limit of 1,600 columns in a table."""
_ALWAYS_FITS = 250
"""A row with this many columns always fits a page of 8 kB, because a toasted value takes at most 24 bytes there."""
_SPARE_BYTES = 256
"""The bytes that are reserved for the history's own column, and for the null bits of future columns."""
_DECIMAL_SUM = """
create or replace function _ingest_add(numeric, anyelement) returns numeric language sql stable
    as 'select coalesce($1 + $2::text::numeric, $1, $2::text::numeric)';
create or replace aggregate decimal_sum(anyelement) (sfunc = _ingest_add, stype = numeric)
"""
_CLEAR_DIGEST = """
create or replace function _ingest_clear_digest() returns trigger language plpgsql
    as 'begin new._digest = null; return new; end'
"""


class Postgres(Database):
    types: ClassVar[Mapping[ColumnType | None, str]] = {
        None: "text",
        "integer": "bigint",
        "float": "float8",
        "text": "text",
        "decimal": "numeric",
        "boolean": "boolean",
        "timestamp": "timestamptz",
        "date": "date",
        "json": "jsonb",
        "uuid": "uuid",
        "binary": "bytea",
    }
    key_type = 'text collate "C"'
    differs = "is distinct from"
    elements = "jsonb_array_elements"
    driver_error = psycopg.Error
    sqlglot_dialect = "postgres"
    temporary_schema = "pg_temp"
    row_number = "row_number() over ()"

    def __init__(self, url: str, clock: Clock | None) -> None:
        self._server = Server(url)
        driver = self._server.connect(is_first=True)
        super().__init__("postgresql+psycopg", driver, self._server.shown_as, clock or system_clock, server=url)
        self._has_repeats: set[str] = set()
        self._keys = DeferredKeys(self)
        set_json_dumps(str.encode, driver)  # values arrive encoded
        ((self._schema, server_time, self._pid),) = self.fetch(
            "select current_schema(), clock_timestamp(), pg_backend_pid()"
        )
        if clock is None:
            ahead = self.clock_gap = server_time - system_clock()
            self.now = lambda: datetime.now(UTC) + ahead

    def _begin(self) -> None:
        """Begin a transaction, and check the session again.

        A busy pool can pass that check once, but not every time.
        """
        self.run("begin")
        if self._pid != self._driver.info.backend_pid and self.fetch("select pg_backend_pid()") != [(self._pid,)]:
            self.run("rollback")
            raise DefinitionError(POOLED.format(self.shown_as))

    def _begin_reading(self) -> None:
        self.run("begin isolation level repeatable read, read only")

    def _explain(self, error: Exception) -> StoreError:
        sqlstate = getattr(error, "sqlstate", None)
        if reason := postgres_errors.record_fault(sqlstate):
            return RecordError(reason)
        if isinstance(error, psycopg.errors.LockNotAvailable):
            return self._blocked(())
        return self._failure(error, postgres_errors.advice(sqlstate))

    def _blocked(self, relations: Sequence[str]) -> StoreError:
        with self.explained(), closing(self._server.connect()) as observer:
            blocker = postgres_locks.blocker(observer, list(map(self.qualified, relations)), self._pid)
        return LockTimeoutError(*self._failure(f"it got no lock within {self._patience:g} s", blocker).args)

    def limit_waits(self, deadline: timedelta | None) -> None:
        before = self._patience
        super().limit_waits(deadline)
        if self._patience != before:
            self.run(f"set lock_timeout = '{self._patience}s'")

    def lock_exclusively(self, relations: Sequence[str]) -> None:
        relations = self._usable(relations)
        with self.explained():
            if not postgres_locks.lock_exclusively(self._driver, list(map(self.qualified, relations)), self._patience):
                raise self._blocked(relations)

    def move_rows(self, table: str, condition: str, insert: Callable[[str], str]) -> int:
        """Move the rows in one statement, which finds each of them once."""
        moved = f"moved as (delete from {quote(table)} where {condition} returning *)"
        return int(self.fetch(f"with {moved}, kept as ({insert('moved')}) select count(*) from moved")[0][0])

    def empty(self, table: str) -> None:
        self.run(f"truncate {quote(table)}")  # nothing vacuums a temporary table

    @staticmethod
    def insert(table: sa.Table) -> Any:
        return insert(table)

    def location(self, table: str) -> Location:
        ((storage, started),) = self.fetch(
            f"select oid || '/' || {self.text(quote(table))}::regclass::oid,"
            " extract(epoch from pg_postmaster_start_time())::text from pg_database where datname = current_database()"
        )
        parameters = self._server.parameters
        return Location(storage, f"{parameters.get('host', '')}:{parameters.get('port', '')}", started)

    def has(self, relation: str) -> bool:
        found = "select from pg_class c join pg_namespace n on n.oid = relnamespace where nspname = %s::name"
        return bool(self._ask(f"{found} and relname = %s::name", *self._place(relation)))

    def _place(self, name: str) -> tuple[str, str]:
        verified = "verified" if self._schema == "public" else f"{self._schema}_verified"
        return verified if name.startswith(VERIFIED) else self._schema, name.removeprefix(VERIFIED)

    def qualified(self, name: str) -> str:
        return ".".join(map(quote, self._place(name)))

    def verified_schema(self) -> str | None:
        schema, _ = self._place(VERIFIED)
        ((may_create,),) = self._ask("select has_schema_privilege(to_regnamespace(%s), 'create')", quote(schema))
        if may_create is None:
            ((may_create,),) = self.fetch("select has_database_privilege(current_database(), 'create')")
            if may_create:
                self.run(f"create schema if not exists {quote(schema)}")
        return schema if may_create else None

    def _usable(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not name.startswith(VERIFIED) or self.can_keep(name)]

    def can_keep(self, view: str) -> bool:
        with self.explained():
            return bool(self.verified_schema()) and not postgres_views.is_foreign(self._driver, self.qualified(view))

    def try_lock(self, name: str) -> bool:
        return bool(self._ask("select pg_try_advisory_lock(%s::bigint)", self._lock_number(name))[0][0])

    def unlock(self, name: str) -> None:
        self._keys.forget()
        if not self._driver.closed:
            self._ask("select pg_advisory_unlock(%s::bigint)", self._lock_number(name))

    def _lock_number(self, name: str) -> int:
        return int.from_bytes(hashlib.sha256(f"ingest/{self._schema}/{name}".encode()).digest()[:8], signed=True)

    def install(self) -> None:
        self.run(f"{_DECIMAL_SUM}; {_CLEAR_DIGEST}; {postgres_views.REFUSE}")
        self.run("alter table if exists _ingest_listed_keys alter listed set storage external")  # not compressed
        ours = f"{pg_tools.IN_SCHEMA} and c.relname ~ '^({'|'.join(pg_tools.TABLE_PREFIXES)})'"
        for (table,) in self.fetch(postgres_tables.without_replica_identity(ours)):  # from a store of an older format
            self.run(postgres_tables.full_replica_identity(table))

    def create_keyless_table(self, table: str, definitions: str = "") -> None:
        super().create_keyless_table(table, definitions)
        self.run(postgres_tables.full_replica_identity(quote(table)))

    def stored(self, column: Column) -> Column:
        name = postgres_tables.column_name(column.stored_as or column.name)
        return column if name == column.name else replace(column, name=name)

    def load(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> None:
        statement = f"copy {quote(table)} ({', '.join(map(self.stored_name, columns))}) from stdin"
        if ArrowValues in map(type, values):  # converting Python values to Arrow costs more than it saves
            from ingest_pipelines.store.backends.arrow_loading import for_postgres

            with self.explained(), self._driver.cursor().copy(f"{statement} binary") as copy:
                for part in for_postgres(columns, values):
                    copy.write(part)
            return
        with self.explained(), self._driver.cursor().copy(f"{statement} binary") as copy:
            copy.set_types([self.types[column.type] for column in columns])
            for row in zip(*values, strict=True):
                copy.write_row(row)

    def _as_parameters(self, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> tuple[list[str], list[Any]]:
        places = [f"%s::{self.types[column.type]}" for column in columns]
        return places, [value for row in zip(*values, strict=True) for value in row]

    def lookup(self, table: str, select: str, keys: Sequence[str], limit: int | None = None) -> list[tuple[Any, ...]]:
        if not keys or self._keys.lacks_all(table, keys):
            return []
        if self._keys.lacks_index(table):  # `is true` makes the server hash the keys and scan the table once
            is_wanted = "(r._key in (select json_array_elements_text(%s::json))) is true"
            sql = f"select {select} from {quote(table)} as r where {is_wanted} limit %s"
            return self._ask(sql, msgspec.json.encode(keys).decode(), limit)
        # A lateral subquery with its own limit is always an index probe, whatever the statistics say.
        found = f"select {select} from {quote(table)} as r where r._key = _wanted.value limit 1"
        sql = (
            f"select f.* from json_array_elements_text(%s::json) as _wanted cross join lateral ({found}) as f limit %s"
        )
        return self._ask(sql, msgspec.json.encode(keys).decode(), limit)

    def gather(self, table: str, column: str, keys: Sequence[str]) -> list[Any]:
        if self._keys.lacks_index(table):
            return [value for (value,) in self.lookup(table, column, keys)]
        wanted = "array(select json_array_elements_text(%s::json))"
        sql = f"select json_agg({column}) from {quote(table)} where _key = any({wanted})"
        return self._ask(sql, msgspec.json.encode(keys).decode())[0][0] or []

    def clear_digest_on_update(self, table: str) -> None:
        self.run(
            f"create trigger _digest before update on {quote(table)} for each row when (new._digest = old._digest) "
            "execute function _ingest_clear_digest()"
        )

    def load_if_new(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> bool:
        """Load the rows unless a key exists. Looking up all keys takes half as long as a load, so a sample is used.

        After a load of a table has failed, all its keys are looked up, because each failure adds a line to the log.
        """
        if self._keys.admit(table, values[0]):
            self.load(table, columns, values)
            return True
        if table in self._has_repeats:
            return super().load_if_new(table, columns, values)
        if self.lookup(table, "1", keys := values[0][:: len(values[0]) // _KEYS_SAMPLED + 1], limit=1):
            return False
        if len(keys) == len(values[0]):
            self.load(table, columns, values)
            return True
        try:
            with self.savepoint():
                self.load(table, columns, values)
        except StoreError as error:
            if not isinstance(error.__cause__, psycopg.errors.UniqueViolation):
                raise
            self._has_repeats.add(table)
        return table not in self._has_repeats

    def has_rows(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> bool:
        return not self._keys.lacks_index(table) and super().has_rows(table, columns, values)

    def defer_key(self, table: str) -> None:
        self._keys.defer(table)

    def index_key(self, table: str, *, is_final: bool = False) -> None:
        (self._keys.finish if is_final else self._keys.build)(table)

    def prefer_indexes(self) -> None:
        self.run("set local enable_hashjoin = off; set local enable_mergejoin = off; set local enable_seqscan = off")

    def alter(self, table: str, added: Sequence[Column], widened: Sequence[tuple[Column, Column]]) -> None:
        """Add and widen columns in one statement, so that the table is rewritten once at most."""
        added = list(map(self.stored, added))
        widened = [(self.stored(old), self.stored(new)) for old, new in widened]
        count = "select count(*) from pg_attribute where attrelid = %s::regclass and attisdropped"
        is_all_null = widened and all(old.type is None for old, _ in widened)
        if is_all_null and self._ask(count, quote(table))[0][0] + len(widened) <= _MOST_DROPPED:
            changes, added = [f"drop {quote(old.name)}" for old, _ in widened], [*(new for _, new in widened), *added]
        else:
            changes = [
                f"alter {quote(old.name)} type {self.types[new.type]} using {self.widened(old, new)}"
                for old, new in widened
            ]
        changes += [f"add {quote(column.name)} {self.types[column.type]}" for column in added]
        if changes:
            self.run(f"alter table {quote(table)} {', '.join(changes)}")

    def require_room(self, table: str, width: int, keys: Sequence[str]) -> None:
        if width > _ALWAYS_FITS:
            self._keys.build(table)  # without the index, each commit's trial would scan the whole table
            spare = ", ".join(f"0::bigint as _spare_{n}" for n in range(_SPARE_BYTES // 8))
            self.run(f"create temp table _trial as select *, {spare} from {quote(table)} limit 0")
            trial = f"insert into _trial select *, {spare} from {quote(table)} where _key = any(%s) returning 1"
            self._ask(trial, list(keys))
            self.run("drop table _trial")

    @contextmanager
    def changing_views(
        self,
        views: Mapping[str, View],
        renamed: Mapping[str, str] | None = None,
        *,
        detach: bool = False,
        drops_columns: bool = False,
    ) -> Iterator[None]:
        wanted = {
            self.qualified(name): (self.types_of(views[name]), views[name].select) for name in self._usable(views)
        }
        with self.explained(), postgres_views.changing(self._driver, wanted, renamed or {}, detach, drops_columns):
            yield

    def drop_views(self, names: Sequence[str], reason: str) -> None:
        with self.explained():
            for name in self._usable(names):
                postgres_views.drop(self._driver, self.qualified(name), reason)

    def fetch_in_batches(self, sql: str, size: int) -> Iterator[list[tuple[Any, ...]]]:
        self.run(f"declare batches no scroll cursor for {sql}")
        while batch := self.fetch(f"fetch {size} from batches"):
            yield batch
        self.run("close batches")

    def rename_views(self, names: Mapping[str, str]) -> None:
        """Rename the views in place, so that they keep their grants and the views that users have built on them."""
        for old, new in names.items():
            if self.is_taken(old) and not postgres_views.is_foreign(self._driver, self.qualified(old)):
                self.run(f"alter view {self.qualified(old)} rename to {quote(new.removeprefix(VERIFIED))}")

    def is_taken(self, name: str) -> bool:
        with self.explained():
            return self.has(name) and not postgres_views.is_a_stand_in(self._driver, self.qualified(name))

    def indexes(self, table: str) -> list[str]:
        found = "select relname from pg_index join pg_class on oid = indexrelid where indrelid = to_regclass(%s)"
        return [name for (name,) in self._ask(found, self.qualified(table))]

    def literal(self, value: datetime | float) -> str:
        return f"timestamptz '{value.isoformat()}'" if isinstance(value, datetime) else repr(value)

    def readable(self, value: str, column: Column) -> str:
        return value

    def member(self, json_object: str, column: Column) -> str:
        return f"({json_object} ->> '{column.name}')::{self.types[column.type]}"

    def widened(self, old: Column, new: Column) -> str:
        return f"(to_json({quote(old.name)}) #>> '{{}}')::{self.types[new.type]}"

    def query(self, query: Query) -> Iterator[Table]:
        # Use a separate connection, so that a query cannot release the writer's locks.
        with closing(self._server.connect()) as reader:
            yield from postgres_query.run(reader, query)

    def materialize(self, query: Query, table: str) -> tuple[tuple[Column, ...], int]:
        with self.explained():
            return postgres_query.materialize(self._driver, query, table, self.types)

    @contextmanager
    def query_into(self, query: Query, table: str) -> Iterator[ArrowResult]:
        from ingest_pipelines.store.backends.postgres.results import query_into

        with closing(self._server.connect()) as reader, query_into(self, reader, query, table) as result:
            yield result

    def index_for_lookups(self, name: str, table: str, column: str) -> None:
        self.run(f"create index if not exists {quote(name)} on {quote(table)} using hash ({column})")

    def analyze(self, table: str) -> None:
        self.run(f"analyze {quote(table)}")

    def row_text(self, values: Sequence[str]) -> str:
        return f"cast(row({', '.join(values)}) as text)"

    def backup(self, file: Path) -> None:
        pg_tools.dump(self, self._server.parameters, file)

    def restore(self, file: Path) -> None:
        pg_tools.restore(self, self._driver, self._server.parameters, file)
