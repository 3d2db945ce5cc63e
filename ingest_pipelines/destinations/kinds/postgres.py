"""A schema of a PostgreSQL database."""

import re
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ingest_pipelines.destinations.hashing import ROWS_PER_BATCH, Rows
from ingest_pipelines.destinations.kinds.sql import KEYS, RECORDS, STANDINGS, TransactionalWriter, scratch_name
from ingest_pipelines.destinations.settings import Postgres
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.domain.arrow import as_postgres_csv
from ingest_pipelines.domain.changeset import KEY, Batches, Changeset, Field
from ingest_pipelines.errors import DependentViewError, DestinationError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.backends.postgres import Postgres as PostgresStore
from ingest_pipelines.store.backends.postgres import tables as postgres_tables
from ingest_pipelines.store.backends.postgres import views as postgres_views
from ingest_pipelines.store.backends.postgres.server import CLIENT

_SETTINGS = "set local lock_timeout = '60s'; set local standard_conforming_strings = on; set local jit = off"
_HAS_CHUNKS = psycopg.capabilities.has_stream_chunked()


@contextmanager
def connect(settings: Postgres, folder: Path, deadline: Deadline) -> Iterator["PostgresWriter"]:
    try:
        parameters: dict[str, Any] = CLIENT | conninfo_to_dict(re.sub(r"^(\w+)\+\w+:", r"\1:", settings.url))
    except psycopg.Error:  # its message would quote the password
        raise DestinationError("postgres.url should be postgresql://USER:PASSWORD@HOST/DATABASE") from None
    parameters["client_encoding"] = "utf8"
    with closing(psycopg.connect(autocommit=True, prepare_threshold=None, **parameters)) as driver:

        def interrupt() -> None:
            with (
                suppress(OSError, psycopg.Error),
                socket.fromfd(driver.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate,
            ):
                duplicate.shutdown(socket.SHUT_RDWR)

        with deadline.interrupting(interrupt):
            yield PostgresWriter(driver, settings.schema_name)


class PostgresWriter(TransactionalWriter):
    """The writer keeps nothing in its session, so it also works through a pooler in transaction mode."""

    types: ClassVar[Mapping[ColumnType, str]] = {kind: name for kind, name in PostgresStore.types.items() if kind}
    now = "statement_timestamp()"

    def __init__(self, driver: psycopg.Connection[Any], schema: str | None) -> None:
        self._driver = driver
        self._schema = schema or self.run("select coalesce(current_schema(), 'public')")[0][0]

    def run(self, sql: str) -> Sequence[Sequence[Any]]:
        cursor = self._driver.execute(sql.encode())
        return cursor.fetchall() if cursor.description else []

    def qualified(self, table: str) -> str:
        return f"{self.quote(self._schema)}.{self.quote(table)}"

    def columns(self, tables: Sequence[str]) -> dict[str, Sequence[str]]:
        by_table = {table: postgres_views.columns(self._driver, self.qualified(table)) for table in tables}
        return {table: list(columns) for table, columns in by_table.items() if columns is not None}

    def prepare(self) -> None:
        self.run(f"{_SETTINGS}; select pg_advisory_xact_lock(hashtext({self.literal(f'deliver to {self._schema}')}))")
        super().prepare()
        self._allow_publishing([RECORDS, STANDINGS])

    def _allow_publishing(self, tables: Sequence[str]) -> None:
        """Give a replica identity to those of these tables that a publication includes, or no row could be deleted."""
        published = (
            "select format('%I.%I', schemaname, tablename)::regclass from pg_publication_tables "
            f"where schemaname = {self.literal(self._schema)} and tablename in ({', '.join(map(self.literal, tables))})"
        )
        for (table,) in self.run(postgres_tables.without_replica_identity(f"c.oid in ({published})")):
            self.run(postgres_tables.full_replica_identity(table))

    def _require_all_rows(self, tables: Sequence[str]) -> None:
        """Refuse a table whose row-level security applies to us, since a delete would miss the rows that it hides."""
        for table in tables:
            if self.run(f"select row_security_active(to_regclass({self.literal(self.qualified(table))}))")[0][0]:
                raise DestinationError(
                    f"the row-level security of {table} also applies to the role that delivers, which must see every "
                    "row. Give that role BYPASSRLS, or make it the table's owner with NO FORCE ROW LEVEL SECURITY"
                )

    def records(self, tables: Sequence[str]) -> dict[str, str | None]:
        records = super().records(tables)
        self._require_all_rows([table for table, record in records.items() if record is not None])
        return records

    def create_schema(self) -> None:
        """Look for the schema first, because even `if not exists` needs the right to create one."""
        if self.run(f"select to_regnamespace({self.literal(self.quote(self._schema))})") == [(None,)]:
            self.run(f"create schema {self.quote(self._schema)}")

    def change(self, changeset: Changeset) -> None:
        table = self.qualified(changeset.table)
        changeset = replace(changeset, fields=_storable(changeset.fields), added=_storable(changeset.added))
        self._allow_publishing([changeset.table])
        self._rename_columns(changeset)
        if changeset.before is None:
            self.run(f"create table {table} ({self.definitions(changeset.fields)})")
            self._copy(table, changeset.fields, changeset.inserts)
            self.run(f"create index on {table} ({KEY}); analyze {table} ({KEY})")
        elif changeset.action == "create" or changeset.renamed:
            self._redefine(table, changeset)
        else:
            self.add_columns(changeset.table, changeset.added)
            self.run(f"create temp table {(deletes := scratch_name())} ({self.definitions(KEYS)}) on commit drop")
            self._copy(deletes, KEYS, changeset.deletes)
            self.run(f"analyze {deletes}; {self.removal(changeset, deletes)}")  # a reader's snapshot survives a delete
            self._copy(table, changeset.fields, changeset.inserts)

    def definitions(self, fields: Sequence[Field]) -> str:
        """Return the column definitions. Keys use bytewise collation, whose index is much faster to build."""
        return super().definitions(fields).replace(f'"{KEY}" text', f'"{KEY}" text collate "C"')

    def _rename_columns(self, changeset: Changeset) -> None:
        """Rename columns in place, so that grants, policies and security labels stay with the values they protect."""
        if not changeset.renamed:
            return
        present = set(self.columns([changeset.table])[changeset.table])
        pairs = (map(postgres_tables.column_name, pair) for pair in changeset.renamed.items())
        moves = [(old, scratch_name(), new) for old, new in pairs if old in present]
        for old, temporary, _ in moves:  # One column may be taking the name of another.
            self.alter(changeset.table, f"rename {self.quote(old)} to {temporary}")
            present.remove(old)
        for _, temporary, new in moves:
            if new in present:  # The field that it held is gone, so `_redefine` drops it.
                self.alter(changeset.table, f"rename {self.quote(new)} to {scratch_name()}")
            self.alter(changeset.table, f"rename {temporary} to {self.quote(new)}")

    def _redefine(self, table: str, changeset: Changeset) -> None:
        """Change the table's columns in place, so that it keeps its grants, policies and indexes."""
        old = postgres_views.columns(self._driver, table) or {}
        new = {field.name: self.type_of(field) for field in changeset.fields}
        changes = [f"drop {self.quote(name)}" for name in old if name not in new]
        changes += [
            f"alter {self.quote(name)} type {kind} using null"
            for name, kind in new.items()
            if old.get(name, kind) != kind
        ]
        try:
            with postgres_views.rebuilding_dependents(self._driver, table) if changes else nullcontext():
                self.run(self.removal(changeset, ""))
                if changes := changes + [f"add {self.quote(name)} {new[name]}" for name in new if name not in old]:
                    self.run(f"alter table {table} {', '.join(changes)}")
                self._copy(table, changeset.fields, changeset.inserts)
        except DependentViewError as error:
            raise DestinationError(error.reason) from None

    def _copy(self, table: str, fields: Sequence[Field], rows: Batches) -> None:
        statement = f"copy {table} ({self.names(fields)}) from stdin (format csv)".encode()
        with self._driver.cursor().copy(statement) as copy:
            for batch in rows.read():
                copy.write(as_postgres_csv(batch))

    def extend_view(self, view: str, select: str) -> None:
        self.run(postgres_views.in_place(self._driver, self.qualified(view), select))

    def column_name(self, field: Field) -> str:
        return postgres_tables.column_name(field.name)

    def hash_of(self, values: Sequence[str]) -> str:
        """Hash the row's binary form. The hash functions of the types would miss changes, such as a number's sign."""
        return f"hash_array_extended(array[record_send(row({', '.join(values)}))], 0)"

    @contextmanager
    def relation(self, rows: Rows, fields: Sequence[Field]) -> Iterator[str]:
        with self.transaction():
            self.run(_SETTINGS)
            if isinstance(rows, str):
                yield self.qualified(rows)
            else:
                name, fields = scratch_name(), _storable(fields)
                self.run(f"create temp table {name} ({self.definitions(fields)}) on commit drop")
                self._copy(name, fields, rows)
                yield name

    def stream(self, select: str) -> Iterator[Sequence[Any]]:
        yield from self._driver.cursor().stream(select.encode(), size=ROWS_PER_BATCH if _HAS_CHUNKS else 1)

    def checksum_written(self, changeset: Changeset) -> int:
        return self.checksum_of(self.qualified(changeset.table), changeset.fields)

    def erase(self, tables: Sequence[str]) -> str:
        for table in self.columns(tables):
            self.run(f"vacuum (full, analyze) {self.qualified(table)}")
        return "the server's write-ahead log, replicas and backups"


def _storable(fields: Sequence[Field]) -> tuple[Field, ...]:
    return tuple(replace(field, name=postgres_tables.column_name(field.name)) for field in fields)
