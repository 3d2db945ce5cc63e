"""Read the sizes of all sources in one query, whose cost does not grow with their history."""

from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.data.rows import tables


@dataclass(frozen=True)
class TableSize:
    rows: int = 0
    sealed: int = 0
    """The last sealed revision."""


def table_sizes(database: Database) -> dict[str, TableSize]:
    sizes = database.execute(sa.select(tables.c.name, tables.c.rows, tables.c.sealed))
    return {name: TableSize(rows, sealed) for name, rows, sealed in sizes}
