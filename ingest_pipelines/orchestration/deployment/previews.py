"""Erasing records from the events that Dagster stores. Dagster has no call for that, so this uses SQL."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.orchestration.deployment.storage import STORAGE, home, own_schema
from ingest_pipelines.store.state.erasures import is_distinctive

_EVENTS = {
    "event_logs": "event",
    "asset_keys": "last_materialization",
    "asset_check_executions": "evaluation_event",
    "job_ticks": "tick_body",
}
"""The tables that hold events, each with the column that has the event as JSON."""
_WITH_ROWS = ("preview", "offending_rows", "dead_letters")
"""The labels of the metadata that shows rows."""
_STRUCTURE = re.compile(r"__\w+__|path|status|partition|(\w+_)?(name|key|id|type|type_value|kind_value)s?")
"""The keys of an event whose values Dagster interprets. They never quote a record."""


def erase_previews(context: Context, assets: Sequence[str], value: str) -> None:
    """Delete the events that show rows of these assets, and hide the value in their other events."""
    urls: list[str | sa.URL] = [sa.URL.create("sqlite", database=str(file)) for file in home(context).rglob("*.db")]
    if storage := context.catalog.environment.get(STORAGE, "").strip():
        urls.append(own_schema(storage))
    value = value.strip()
    for url in urls:
        with _connected(url) as connection:
            for name in _EVENTS.keys() & sa.inspect(connection).get_table_names():
                _erase_in(connection, name, assets, value)
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("vacuum")
                if connection.exec_driver_sql("pragma wal_checkpoint(truncate)").scalar():
                    raise IngestError("Dagster's storage is being read, and may still show the records. Run again.")
    for log in home(context).glob("*.log*") if is_distinctive(value) else ():
        text = log.read_bytes().decode(errors="surrogateescape")
        log.write_bytes(_hidden(text, value).encode(errors="surrogateescape"))


def _erase_in(connection: sa.Connection, name: str, assets: Sequence[str], value: str) -> None:
    table = sa.table(name, sa.column("id"), sa.column("run_id"), event := sa.column(_EVENTS[name], sa.Text))
    names_an_asset = event.contains('"AssetKey"')
    names_ours = sa.or_(*(event.contains(f'"{asset}"]', autoescape=True) for asset in assets))
    may_be_ours = sa.true() if name == "job_ticks" else names_ours | ~names_an_asset
    if name == "event_logs":
        # A step's output and its errors name no asset. They are left alone in runs that only built other assets.
        runs = sa.select(table.c.run_id).where(table.c.run_id.is_not(None)).correlate(None)
        may_be_ours &= (
            names_ours | table.c.run_id.in_(runs.where(names_ours)) | table.c.run_id.not_in(runs.where(names_an_asset))
        )
    has_rows = sa.or_(*(event.contains(f'"{label}"', autoescape=True) for label in _WITH_ROWS))
    if is_distinctive(value):
        quotes = sa.func.lower(event).contains(json.dumps(value)[1:-1].lower(), autoescape=True)
        for row_id, text in connection.execute(sa.select(table.c.id, event).where(may_be_ours, quotes)).all():
            if (hidden := _hidden(stored := json.loads(text), value)) != stored:
                connection.execute(table.update().where(table.c.id == row_id).values({event: json.dumps(hidden)}))
    connection.execute(table.delete().where(may_be_ours, has_rows))


def _hidden(part: Any, value: str) -> Any:
    """Return a part of an event in which the value is replaced wherever it is a word of free text."""
    if isinstance(part, str):
        flags = re.IGNORECASE if "@" in value else 0
        return re.sub(rf"(?:(?<!\w)|(?<=\\[nt])){re.escape(value)}(?!\w)", "[erased]", part, flags=flags)
    if isinstance(part, dict):
        return {key: item if _STRUCTURE.fullmatch(key) else _hidden(item, value) for key, item in part.items()}
    return [_hidden(item, value) for item in part] if isinstance(part, list) else part


@contextmanager
def _connected(url: str | sa.URL) -> Iterator[sa.Connection]:
    try:
        with sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool).connect() as connection:
            yield connection
    except sa.exc.DBAPIError as error:
        cause = first_line(error.orig)
        raise IngestError(f"Dagster's storage may still show the records: {cause}. Run again.") from None
