"""The size of every source's table in one query, for readers that look at all sources at once."""

from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.database import Database
from ingest_pipelines.store.rows import tables


@dataclass(frozen=True)
class TableSize:
    rows: int = 0
    sealed: int = 0
    """The last sealed revision."""


def table_sizes(database: Database) -> dict[str, TableSize]:
    found = database.execute(sa.select(tables.c.name, tables.c.rows, tables.c.sealed))
    return {name: TableSize(rows, sealed) for name, rows, sealed in found}
