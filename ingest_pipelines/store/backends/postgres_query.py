"""A user's SQL on PostgreSQL: read-only, and confined to its sources."""

import math
from collections.abc import Mapping
from typing import Any

import psycopg

from ingest_pipelines.errors import DeadlineError, QueryError
from ingest_pipelines.model import Table
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.backends.database import View, quote

_LONGEST_TIMEOUT = 2**31 - 1
_RELATIONS_READ = """
select c.relname, c.relnamespace = (select oid from pg_catalog.pg_namespace where nspname = %s)
from pg_catalog.pg_locks l join pg_catalog.pg_class c on c.oid = l.relation
where l.pid = pg_catalog.pg_backend_pid() and c.relkind in ('r', 'v', 'm', 'f', 'p')
    and c.relnamespace not in (
        pg_catalog.pg_my_temp_schema(), 'pg_catalog'::regnamespace, 'information_schema'::regnamespace
    )
order by c.relname desc
"""
"""A transaction holds a lock on all that it has read, also through a function or SQL that was built as text."""


def run(
    reader: psycopg.Connection[Any],
    sql: str,
    views: Mapping[str, View],
    only: frozenset[str] | None,
    deadline: Deadline,
) -> Table:
    """Nothing is committed."""
    try:
        ((schema,),) = reader.execute("select current_schema()")
        reader.execute("begin")
        # The server keeps the deadline, so the query ends also if this process is killed.
        reader.execute(f"set statement_timeout = {math.ceil(min(deadline.remaining() * 1000 + 1, _LONGEST_TIMEOUT))}")
        for name, view in views.items():
            reader.execute(f"create temp view {quote(name)} as {view.select}".encode())
        reader.execute("set transaction read only")
        reader.prepare_threshold = 0  # preparing is what refuses a second statement
        result = reader.execute(sql.encode(), binary=False)
        if result.description is None:
            raise QueryError("only a select statement is allowed")
        table = Table(tuple(column.name for column in result.description), result.fetchall())
        for name, is_in_store in reader.execute(_RELATIONS_READ, [schema]) if only is not None else ():
            if not (is_in_store and only and name in only):
                raise QueryError(f"it reads {name.removeprefix('_rows_')}, which is not among its sources")
    except psycopg.Error as error:
        if isinstance(error, psycopg.errors.QueryCanceled) and deadline.passed:
            raise DeadlineError from error
        raise QueryError((error.diag.message_primary or str(error)).rstrip(".")) from error
    return table
