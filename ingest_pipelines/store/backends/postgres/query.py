"""A user's SQL on PostgreSQL: read-only, and confined to its sources."""

import math
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

import psycopg
from psycopg.pq import ExecStatus

from ingest_pipelines.domain import ColumnType, Table
from ingest_pipelines.errors import DeadlineError, QueryError
from ingest_pipelines.store.backends.database import Query, as_subquery, quote
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.nodes import first_name_in

_LONGEST_TIMEOUT = 2**31 - 1
_ROWS_A_MESSAGE = 1000 if psycopg.capabilities.has_stream_chunked() else 1
_STORED_AS: dict[str, tuple[ColumnType, str]] = {
    **dict.fromkeys(("smallint", "integer", "bigint"), ("integer", "{}")),
    **dict.fromkeys(("timestamp with time zone", "timestamp without time zone"), ("timestamp", "{}")),
    "real": ("float", "{}::text::float8"),
    "double precision": ("float", "{}"),
    "numeric": ("decimal", "{}"),
    "interval": ("decimal", "extract(epoch from {})"),
    "boolean": ("boolean", "{}"),
    "date": ("date", "{}"),
    "json": ("json", "to_jsonb({})"),
    "jsonb": ("json", "{}"),
    "uuid": ("uuid", "{}"),
    "bytea": ("binary", "{}"),
}
"""The column type for each type of a result, with the SQL that converts a value. Any other type becomes text."""
_RELATIONS_READ = """
select c.relname, c.relnamespace = (select oid from pg_catalog.pg_namespace where nspname = pg_catalog.current_schema())
from pg_catalog.pg_locks l join pg_catalog.pg_class c on c.oid = l.relation
where l.pid = pg_catalog.pg_backend_pid() and c.relkind in ('r', 'v', 'm', 'f', 'p')
    and c.relnamespace not in (
        pg_catalog.pg_my_temp_schema(), 'pg_catalog'::regnamespace, 'information_schema'::regnamespace
    )
order by c.relname desc
"""
"""A query for the relations that a transaction has read. It locks them all, even through a function or dynamic SQL."""


def run(reader: psycopg.Connection[Any], query: Query) -> Iterator[Table]:
    """Run a user's query and yield its batches. Nothing is committed."""
    with read_only(reader, query):
        yield from _batches(reader, query)


@contextmanager
def read_only(reader: psycopg.Connection[Any], query: Query) -> Iterator[None]:
    """Let the block run a user's query, and afterwards refuse it if it has read more than its sources."""
    with _explained(query):
        reader.execute("begin read write" if query.views else "begin")  # A role may be read-only by default.
        _prepare(reader, query)
        reader.execute("set transaction read only")
        yield
        _require_confined(reader, query)


def materialize(
    driver: psycopg.Connection[Any], query: Query, table: str, types: Mapping[ColumnType | None, str]
) -> tuple[tuple[Column, ...], int]:
    """Run a user's query into a temporary table. A read-only transaction can fill one, and change nothing else."""
    with _explained(query), driver.transaction():
        _prepare(driver, query)
        columns, values = [], []
        for at, (name, oid) in enumerate(describe(driver, query.sql)):
            ((sql_type,),) = driver.execute("select pg_catalog.format_type(%s, null)", [oid])
            kind, conversion = _STORED_AS.get("json" if sql_type.endswith("[]") else sql_type, ("text", "{}::text"))
            columns.append(Column(name, (name,), kind, stored_as=f"c{at}"))
            values.append(conversion.format(f"c{at}"))
        definitions = ", ".join(f"{column.stored_as} {types[column.type]}" for column in columns)
        driver.execute(f"create temp table {table} ({definitions})".encode())
        names = ", ".join(column.stored_as for column in columns)
        with driver.transaction():  # The savepoint's end makes the transaction writable again.
            driver.execute("set transaction read only")
            select = f"select {', '.join(values)} from {as_subquery(query.sql, 'postgres')} as result ({names})"
            size = driver.execute(f"insert into pg_temp.{table} {select}".encode()).rowcount
        _require_confined(driver, query)
        for name in reversed(list(query.views)):
            driver.execute(f"drop view pg_temp.{quote(name)}".encode())
        return tuple(columns), size


@contextmanager
def _explained(query: Query) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        if isinstance(error, psycopg.errors.QueryCanceled) and query.deadline.passed:
            raise DeadlineError from error
        raise _refusal(error) from error


def _refusal(error: psycopg.Error) -> QueryError:
    return QueryError((error.diag.message_primary or str(error)).rstrip("."))


def _prepare(connection: psycopg.Connection[Any], query: Query) -> None:
    """Create a query's views. The server keeps its deadline, so it ends also if this process is killed."""
    milliseconds = math.ceil(min(query.deadline.remaining() * 1000 + 1, _LONGEST_TIMEOUT))
    connection.execute(f"set local statement_timeout = {milliseconds}".encode())
    for name, view in query.views.items():
        connection.execute(f"create temp view {quote(name)} as {view.select}".encode())


def _require_confined(connection: psycopg.Connection[Any], query: Query) -> None:
    for name, is_in_store in connection.execute(_RELATIONS_READ) if query.only is not None else ():
        if not (is_in_store and query.only and name in query.only):
            raise QueryError(f"it reads {first_name_in(name)}, which is not among its sources")


def describe(connection: psycopg.Connection[Any], sql: str) -> list[tuple[str, int]]:
    """Return the name and the type of each column of a query, without running it."""
    prepared = connection.pgconn.prepare(b"", sql.encode())  # this is what refuses a second statement
    described = connection.pgconn.describe_prepared(b"") if prepared.status == ExecStatus.COMMAND_OK else prepared
    if described.status != ExecStatus.COMMAND_OK:
        error = psycopg.errors.error_from_result(described)
        refusal, position = _refusal(error), error.diag.statement_position
        refusal.position = int(position) - 1 if position else None
        raise refusal from error
    if not described.nfields:
        raise QueryError("only a select statement is allowed")
    return [((described.fname(at) or b"").decode(), described.ftype(at)) for at in range(described.nfields)]


def _batches(reader: psycopg.Connection[Any], query: Query) -> Iterator[Table]:
    """Yield a query's batches. A server-side cursor is avoided, because it would rule out parallel workers."""
    names = tuple(name for name, _ in describe(reader, query.sql))
    stream: Any = reader.cursor().stream(query.sql.encode(), size=_ROWS_A_MESSAGE)
    with closing(stream):  # which cancels the query, if it is not read to its end
        while True:
            yield Table(names, rows := list(islice(stream, query.batch_rows)))
            if len(rows) != query.batch_rows:
                return
