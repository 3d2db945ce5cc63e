"""The columnar path of a publication: a large result is staged and read as Arrow batches, never as Python rows.

`builder/spool.py` types a result row by row, and defines what is right. This path gives up on any result for which it
might differ, such as one with JSON, NaN or a column of mixed types.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.domain import ResultType
from ingest_pipelines.domain.arrow import all_match
from ingest_pipelines.errors import QueryError, RecordError
from ingest_pipelines.store.backends.database import Database, Query, RowsNeededError
from ingest_pipelines.store.data.results import STAGING, Staged, with_places
from ingest_pipelines.store.data.streams import spooled

_PLAIN_DECIMAL = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?"


def stage_query(database: Database, query: Query) -> Staged | None:
    """Stage a query's result as `Results.stage` would. Return None if it needs the row path, or if the query fails."""
    database.drop_temporary(STAGING)
    try:
        with database.query_into(query, STAGING) as result:
            tally = _Tally(result.types)
            stream = spooled(result.names, result.types, tally.checked(result.batches))
    except (RowsNeededError, QueryError, RecordError, pa.ArrowInvalid, pa.ArrowTypeError):
        return None
    columns = with_places(result.names, tally.types)
    listed = "".join(f", c{at} as {column.stored_in}" for at, column in enumerate(columns) if column.stored_in)
    rows = f"(select {result.position}{listed} from {STAGING})"
    return Staged(columns, tally.size, replace(stream, types=tuple(tally.types)), rows)


class _Tally:
    """Checks the batches that pass, and notes their size and which columns have values."""

    def __init__(self, declared: Sequence[ResultType | None]) -> None:
        self._declared = declared
        self.types: list[ResultType | None] = [None] * len(declared)
        self.size = 0

    def checked(self, batches: Iterable[Any]) -> Iterator[Any]:
        for batch in batches:
            for at, (array, kind) in enumerate(zip(batch.columns, self._declared, strict=True)):
                if array.null_count < len(array):
                    self.types[at] = kind
                    if not _is_plain(array, kind):
                        raise RowsNeededError
            self.size += batch.num_rows
            yield batch


def _is_plain(array: Any, kind: ResultType | None) -> bool:
    if kind == "float":
        return not pc.is_finite(array).false_count
    return kind != "decimal" or all_match(array, _PLAIN_DECIMAL)
