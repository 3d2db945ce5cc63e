"""Reading a database's catalog for the tables that a file's `include` and `exclude` cover."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.settings import Sql, sql_of
from ingest_pipelines.connectors.sql.store_tables import is_store_table, store_schemas
from ingest_pipelines.connectors.sql.table_names import FoundTables, TableName, is_covered, reaches_other_schemas
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.policies import Retry
from ingest_pipelines.spec.source import Source

_SECONDS = 15.0
_SYSTEM_SCHEMAS = ("information_schema", "mysql", "performance_schema", "sys")
_PARTITIONS = "select nspname, relname from pg_class c join pg_namespace n on n.oid = relnamespace where relispartition"


def matching(connection: sa.Connection, sql: Sql) -> list[TableName]:
    """Return the covered tables. A partitioned table stands for its partitions, and a store's are left out."""
    inspector = sa.inspect(connection)
    default, schemas = inspector.default_schema_name, list[str | None]([None])
    if reaches_other_schemas(sql):
        schemas += [schema for schema in inspector.get_schema_names() if schema not in (default, *_SYSTEM_SCHEMAS)]
    is_postgres = connection.dialect.name == "postgresql"
    partitions = {*map(tuple, connection.exec_driver_sql(_PARTITIONS))} if is_postgres else set()
    stores = store_schemas(connection)
    return [
        (schema, name)
        for schema in schemas
        for name in sorted(inspector.get_table_names(schema))
        if (schema or default, name) not in partitions and is_covered((schema, name), default, sql)
        if not is_store_table(schema or default, name, stores)
    ]


def without_retries(source: Source) -> Source:
    return replace(source, settings=source.settings.model_copy(update={"retry": Retry(attempts=1)}))


def look_for_new_tables(sources: Sequence[Source]) -> FoundTables:
    """Ask the database for the tables that the file of these sources covers but does not declare."""
    sql = sql_of(sources[0])

    def look(connection: sa.Connection) -> FoundTables:
        return FoundTables(connection.dialect.default_schema_name, tuple(matching(connection, sql)))

    with closing(UpstreamDatabase(without_retries(sources[0]), sql.url, Deadline(_SECONDS))) as database:
        found = database.run(look)
    return replace(found, tables=found.not_declared_by(sources))
