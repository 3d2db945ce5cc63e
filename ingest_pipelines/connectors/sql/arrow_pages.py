"""Keyset paging on PostgreSQL with COPY, whose rows become Arrow arrays."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial, reduce
from itertools import islice
from typing import Any

import psycopg
import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import UpstreamColumn, as_is
from ingest_pipelines.connectors.sql.database import Row, UpstreamDatabase
from ingest_pipelines.connectors.sql.keyset import MOST_ROWS, Chunk, beyond, select_all, unfit_key
from ingest_pipelines.connectors.sql.relation import Relation
from ingest_pipelines.connectors.sql.scans import Scan
from ingest_pipelines.domain import columnar
from ingest_pipelines.domain.arrow import arrow_type, from_postgres_csv
from ingest_pipelines.domain.columnar import ArrowRows, ArrowValues
from ingest_pipelines.runtime.postgres_copy import copied_lines

_BYTES_A_STATEMENT = 8 * 2**20
_READ_AS_VALUES = ("integer", "float", "boolean")
_OWN_POSITION = ("int2", "int4", "int8", "text", "varchar", "uuid", "date", "timestamptz")
"""The types whose fetched value is also their paging position, which then need not be selected again."""


def chunks(database: UpstreamDatabase, relation: Relation, scan: Scan, after: Row, limit: int) -> Iterator[Chunk]:
    """Yield the rest of a scan. `with ties` keeps rows that the database's collation sees as equal in one chunk."""
    order = [column.sort(column.sql) for column in scan.position]
    fetched = {c.name: at for at, c in enumerate(relation.columns) if c.native in _OWN_POSITION and not c.is_withheld}
    spelled = [column for column in scan.position if column.name not in fetched or column.sort is not as_is]
    places = [column.spell(column.sort(column.sql)).label(f"place_{at}") for at, column in enumerate(spelled)]
    ordered = select_all(relation, scan).add_columns(*places).order_by(*order)
    kinds = [*map(_arrow_type, relation.columns), *[pa.string()] * len(places)]
    schema, width = pa.schema((str(at), kind) for at, kind in enumerate(kinds)), len(relation.columns)
    fetched |= {column.name: at for at, column in enumerate(spelled, width)}
    while True:
        limit = min(limit, columnar.ARROW_RECORDS)
        statement = ordered.where(beyond(scan.position, after, "postgresql")).fetch(limit, with_ties=True)
        if not (lines := database.run(partial(_copy, statement, limit + MOST_ROWS, relation))):
            yield Chunk([], None)
            return
        table = from_postgres_csv(lines, schema)
        arrays = [column.combine_chunks() for column in table.columns]
        positions = [arrays[fetched[column.name]] for column in scan.position]
        after = [array[-1].cast(pa.string()).as_py() for array in positions]
        has_ties = reduce(pc.and_, (pc.equal(array[1:], array[:-1]) for array in positions)).true_count > 0
        rows = ArrowRows(
            [
                ArrowValues(array, Decimal if column.type == "decimal" else None)
                for column, array in zip(relation.columns, arrays, strict=False)
            ]
        )
        yield Chunk(rows, after if len(table) >= limit else None, has_ties)
        if len(table) < limit:
            return
        limit = max(2, _BYTES_A_STATEMENT * len(table) // len(lines))


def _arrow_type(column: UpstreamColumn) -> Any:
    kind = column.type if column.type in _READ_AS_VALUES else "text"
    return arrow_type("binary" if column.native == "bytea" else kind)


def _copy(statement: sa.Select[Any], most: int, relation: Relation, connection: sa.Connection) -> bytes:
    """Run a statement through COPY. COPY takes no parameters, so the driver writes them into the text."""
    driver: Any = connection.connection.driver_connection
    compiled = statement.compile(connection, compile_kwargs={"render_postcompile": True})
    with psycopg.ClientCursor(driver).copy(
        f"copy ({compiled}) to stdout (format csv)".encode(), compiled.params
    ) as copy:
        lines = list(islice(copied_lines(copy), most))
        if len(lines) == most:
            raise unfit_key(relation, "the same key")
    return b"".join(lines)
