"""What syncs have found of the tables that a database has and its file lacks.

The finding is kept as an event, which is written only when it changes. The alerts read it from the store.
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
