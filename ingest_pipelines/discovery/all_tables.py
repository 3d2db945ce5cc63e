"""Drafting all of a database's tables from its catalog."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.coverage import matching
from ingest_pipelines.connectors.sql.database import MYSQL, UpstreamDatabase
from ingest_pipelines.connectors.sql.dialects import other
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.connectors.sql.table_names import TableName, spelled
from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.draft import Draft, can_be_named, require_room_for_tables
from ingest_pipelines.discovery.entry_names import take_entry_name
from ingest_pipelines.discovery.fields import follows_edits
from ingest_pipelines.errors import UsageError
from ingest_pipelines.runtime.deadline import Deadline

_SECONDS = 120


def draft_tables(draft: Draft, sql: dict[str, Any], taken: Sequence[str]) -> None:
    """Add an entry for each table to the draft, avoiding the source names in `taken`."""
    source = draft.source(sql=sql | {"table": "not known yet"})
    settings = sql_of(source)

    def look(connection: sa.Connection) -> dict[str, dict[str, Any]]:
        inspector, names, entries = sa.inspect(connection), {*taken}, {}
        for table in matching(connection, settings):
            if not can_be_named(spelled(table)):
                draft.doubts.append(f"The table {spelled(table)!r} is left out, as no setting can hold its name.")
                continue
            entry = take_entry_name(draft, spelled(table), names)
            entries[entry] = _entry(draft, inspector, table, follows_log=bool(settings.changes))
            entries[entry] |= _without_credentials(draft, inspector, table, entries[entry].get("key", []))
            entries[entry] |= {"sql": {"table": spelled(table)}} if entry != spelled(table) else {}
        return entries

    require_room_for_tables(draft)
    with closing(UpstreamDatabase(source, settings.url, Deadline(_SECONDS))) as database:
        if not (entries := database.run(look)):
            which = " that the patterns leave" * bool(settings.include or settings.exclude)
            raise UsageError(f"{database.shown} has no table{which}. For another schema, add --include 'SCHEMA.*'.")
    draft.put("sql", sql, "Read in short transactions, with the database's types.")
    draft.put(
        "tables",
        entries,
        f"Each is the source {draft.name}_TABLE, and may override any setting. In mode replace a table is read whole "
        "each time, and rows that are gone are deleted.",
    )


def _without_credentials(
    draft: Draft, inspector: sa.Inspector, table: TableName, key: str | list[str]
) -> dict[str, Any]:
    schema, name = table
    columns = [other.column(c["name"], c["type"], inspector.dialect) for c in inspector.get_columns(name, schema)]
    secret_fields = credentials.among({column.name: credentials.Field(type=column.type) for column in columns}, name)
    shape = credentials.shape_without(draft, secret_fields, [key] if isinstance(key, str) else key, spelled(table))
    return {"shape": shape} if shape else {}


def _entry(draft: Draft, inspector: sa.Inspector, table: TableName, *, follows_log: bool) -> dict[str, Any]:
    schema, name = table
    key = inspector.get_pk_constraint(name, schema)["constrained_columns"]
    if not (key and all(map(can_be_named, key))):
        if follows_log:
            draft.doubts.append(f"{spelled(table)} has no key, so it is read whole, and apart from the log.")
        return {"mode": "replace"}
    entry: dict[str, Any] = {"key": key[0] if len(key) == 1 else key}
    if follows_log:
        return entry
    for column in inspector.get_columns(name, schema):
        if isinstance(column["type"], sa.DateTime) and not column["nullable"] and follows_edits(column["name"]):
            is_in_utc = inspector.dialect.name in MYSQL and isinstance(column["type"], sa.TIMESTAMP)
            if not (column["type"].timezone or is_in_utc):
                draft.doubts.append("A cursor that names no time zone is taken as UTC. If not, set cursor.timezone.")
            return entry | {"cursor": {"time": column["name"]}, "reconcile": {"schedule": "30 2 * * *"}}
    return entry | {"mode": "replace"}
