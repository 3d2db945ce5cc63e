"""Remember the tables that a database has and its file does not declare.

A sync stores them as an event whenever they change, and the alert rules read that event.
"""

from ingest_pipelines.connectors.sql.table_names import FoundTables
from ingest_pipelines.store import Store

_EVENT = "new tables"


def recall(store: Store, file: str) -> FoundTables:
    if not (events := store.events.of_kind(_EVENT, file)):
        return FoundTables()
    detail = events[-1].detail
    return FoundTables(detail["default_schema"], tuple((schema, name) for schema, name in detail["tables"]))


def remember(store: Store, file: str, found: FoundTables) -> None:
    if found.tables != recall(store, file).tables:
        store.events.record(file, _EVENT, default_schema=found.default_schema, tables=found.tables)
