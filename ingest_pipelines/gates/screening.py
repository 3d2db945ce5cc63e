"""A quick proof that a revision passes the checks that every table has. It reads only rows that it has not seen."""

from datetime import datetime
from functools import partial

from ingest_pipelines.domain import CLOCK_SKEW
from ingest_pipelines.gates.protocol import CheckedTable
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.rows import snapshot_prefix
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.store.state.verdicts import Screening


def is_missing(table: CheckedTable, setting: str, column: Column) -> str:
    name, may_be_blank = quote(column.name), table.allows_blank_keys and setting not in table.rules.required
    return f"({name} is null or trim({name}) = '')" if column.type == "text" and not may_be_blank else f"{name} is null"


def passes(store: Store, table: CheckedTable, schema: TableSchema, revision: int) -> bool:
    """Return True if no row lacks a key or a required field, repeats a key or is future-dated. False proves nothing."""
    fields = list(map(schema.find, settings := (*schema.key, *table.rules.required)))
    if not (schema.exists and all(fields)):
        return False
    now, columns = store.now(), [store.database.stored(column) for column in fields if column]
    suspect = [
        *map(partial(is_missing, table), settings, columns),
        _has_another_key(schema, columns[: len(schema.key)], now),
    ]
    dated = schema.find(table.record_time) if table.record_time else None
    condition, last = fingerprint([suspect, repr(dated)]), store.verdicts.screening(table.name)
    if dated and dated.type == "timestamp":
        suspect.append(f"{store.database.stored_name(dated)} > {store.database.literal(now + CLOCK_SKEW)}")
    seen = last.revision if last and last.condition == condition and last.at <= now and last.revision <= revision else 0
    if seen == revision:
        return True
    for part in store.rows(table.name).parts_since(seen, revision):
        if store.database.fetch(f"select 1 {part} and ({' or '.join(suspect)}) limit 1"):
            return False
    store.verdicts.mark_screened(table.name, Screening(revision, condition, now))
    return True


def _has_another_key(schema: TableSchema, key: list[Column], now: datetime) -> str:
    """Return SQL for rows whose `_key` does not spell their key columns. Only those can repeat a key."""
    if not key:
        return "false"
    if not all(column.type in ("integer", "text") for column in key):
        return "true"
    spelled = """ || '", "' || """.join(f"cast({quote(column.name)} as text)" for column in key)
    stored = f"substr(_key, {len(snapshot_prefix(now)) + 1})" if schema.mode == "snapshot" else "_key"
    return f"{stored} <> " + (f"""('["' || {spelled} || '"]')""" if key[1:] else spelled)
