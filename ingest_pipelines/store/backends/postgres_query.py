"""A user's SQL on PostgreSQL: read-only, and confined to its sources."""

import math
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

import psycopg
from psycopg.pq import ExecStatus

from ingest_pipelines.domain import Table
from ingest_pipelines.errors import DeadlineError, QueryError
from ingest_pipelines.store.backends.database import Query, quote
from ingest_pipelines.store.state.nodes import first_name_in

_LONGEST_TIMEOUT = 2**31 - 1
_ROWS_A_MESSAGE = 1000 if psycopg.capabilities.has_stream_chunked() else 1
_RELATIONS_READ = """
select c.relname, c.relnamespace = (select oid from pg_catalog.pg_namespace where nspname = %s)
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
    only, deadline = query.only, query.deadline
    try:
        ((schema,),) = reader.execute("select current_schema()")
        reader.execute("begin")
        # The server keeps the deadline, so the query ends also if this process is killed.
        reader.execute(f"set statement_timeout = {math.ceil(min(deadline.remaining() * 1000 + 1, _LONGEST_TIMEOUT))}")
        for name, view in query.views.items():
            reader.execute(f"create temp view {quote(name)} as {view.select}".encode())
        reader.execute("set transaction read only")
        yield from _batches(reader, query)
        for name, is_in_store in reader.execute(_RELATIONS_READ, [schema]) if only is not None else ():
            if not (is_in_store and only and name in only):
                raise QueryError(f"it reads {first_name_in(name)}, which is not among its sources")
    except psycopg.Error as error:
        if isinstance(error, psycopg.errors.QueryCanceled) and deadline.passed:
            raise DeadlineError from error
        raise QueryError((error.diag.message_primary or str(error)).rstrip(".")) from error


def _batches(reader: psycopg.Connection[Any], query: Query) -> Iterator[Table]:
    """Yield a query's batches. A server-side cursor is avoided, because it would rule out parallel workers."""
    cursor, connection = reader.cursor(), reader.pgconn
    prepared = connection.prepare(b"", query.sql.encode())  # this is what refuses a second statement
    described = connection.describe_prepared(b"") if prepared.status == ExecStatus.COMMAND_OK else prepared
    if described.status != ExecStatus.COMMAND_OK:
        raise psycopg.errors.error_from_result(described)
    if not (names := tuple((described.fname(at) or b"").decode() for at in range(described.nfields))):
        raise QueryError("only a select statement is allowed")
    stream: Any = cursor.stream(query.sql.encode(), size=_ROWS_A_MESSAGE)
    with closing(stream):  # which cancels the query, if it is not read to its end
        while True:
            yield Table(names, rows := list(islice(stream, query.batch_rows)))
            if len(rows) != query.batch_rows:
                return
