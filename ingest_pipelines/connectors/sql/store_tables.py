"""Refuses to read a store as an upstream.

A source counts as fresh when it has just been read. Rows in a store may be retained or unverified, so a copy of them
would look fresher than it is. A store is recognised by its tables, because any number of addresses can lead to it.
"""

import sqlite3
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.source import Source

_PREFIXES = ("_ingest_", "_rows_", "_past_", "_seen_", "_copies_", "_published_")
_STORE_SCHEMAS = {
    "sqlite": "select 'main' from sqlite_master where name = '_ingest_sources'",
    "postgresql": "select nspname from pg_class c join pg_namespace n on n.oid = relnamespace "
    "where relname = '_ingest_sources'",
}
_UNDERLYING_RELATIONS = sa.text("""
with recursive reached(oid) as (
    select c.oid from pg_class c join pg_namespace n on n.oid = relnamespace
    where (nspname::text, relname::text) in (select * from unnest(cast(:schemas as text[]), cast(:names as text[])))
    union
    select refobjid from reached join pg_rewrite r on ev_class = reached.oid
    join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass
)
select nspname, relname from reached join pg_class c on c.oid = reached.oid join pg_namespace n on n.oid = relnamespace
""")
"""A query plan expands ordinary views. This also follows materialized ones to their tables."""


class ReadsStoreError(DefinitionError):
    """A source's table or query reads the tables of a store."""


def store_schemas(connection: sa.Connection) -> set[str]:
    """Return the schemas of this database that hold a store."""
    query = _STORE_SCHEMAS.get(connection.dialect.name)
    return set(connection.exec_driver_sql(query).scalars()) if query else set()


def is_store_table(schema: str | None, table: str, schemas: set[str]) -> bool:
    return schema in schemas and table.startswith(_PREFIXES)


def refuse_store(connection: sa.Connection, select: sa.Select[Any], shown: str, source: Source) -> None:
    """Raise `ReadsStoreError` if the statement reads a store's tables, directly or through views."""
    if not (schemas := store_schemas(connection)):
        return
    read = _read_in_sqlite if connection.dialect.name == "sqlite" else _read_in_postgres
    if any(
        is_store_table(schema, table, schemas) for schema, table in read(connection, f"{select.compile(connection)}")
    ):
        raise ReadsStoreError(
            f"{source.file}: {shown} reads from an ingest store. A copy would count as fresh even when the original "
            "is out of date. To derive a table from sources, write a publication. To load the same data again, "
            "read its original upstream."
        )


def _read_in_sqlite(connection: sa.Connection, sql: str) -> list[tuple[str, str]]:
    """Return the tables that a statement reads, which SQLite reports to an authorizer while it compiles."""
    driver: Any = connection.connection.driver_connection
    tables = []

    def note(action: int, table: str, *_: object) -> int:
        if action == sqlite3.SQLITE_READ:
            tables.append(("main", table.lower()))
        return sqlite3.SQLITE_OK

    driver.set_authorizer(note)
    try:
        connection.exec_driver_sql(f"explain {sql}").close()
    finally:
        driver.set_authorizer(None)
    return tables


def _read_in_postgres(connection: sa.Connection, sql: str) -> list[tuple[str, str]]:
    plan = connection.exec_driver_sql(f"explain (verbose, format json) {sql}").scalar_one()
    scans = list(_scans(plan[0]["Plan"]))
    names = {"schemas": [scan["Schema"] for scan in scans], "names": [scan["Relation Name"] for scan in scans]}
    return [(schema, table) for schema, table in connection.execute(_UNDERLYING_RELATIONS, names)]


def _scans(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "Relation Name" in node:
        yield node
    for child in node.get("Plans", ()):
        yield from _scans(child)
