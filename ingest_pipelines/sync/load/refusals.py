"""Finding the records that the database itself refuses, so that they become dead letters and cost no others."""

from collections.abc import Callable, Sequence

from ingest_pipelines.errors import RecordError, UpstreamError
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import RowBatch, TableSchema

BatchOf = Callable[[Sequence[int], TableSchema], RowBatch]
"""Makes rows of the records at some places."""

_MOST_IF_MOST_FAIL = 100


def refused_records(store: Store, source: str, places: Sequence[int], batch_of: BatchOf) -> dict[int, str]:
    """The reason for each, by its place. They are found by halving, in transactions that are rolled back."""
    rows, refused = store.rows(source), dict[int, str]()
    schema = rows.state().schema
    while True:  # a row that fitted may not once a later record has added columns
        with store.database.rolled_back():
            rows.evolve(schema)
            refused |= _halve(store, source, [place for place in places if place not in refused], batch_of)
            before, schema = schema, rows.state().schema
        if schema == before:
            return refused


def _halve(store: Store, source: str, places: Sequence[int], batch_of: BatchOf) -> dict[int, str]:
    rows, refused, accepted, waiting = store.rows(source), dict[int, str](), 0, [places]
    while waiting:
        some = waiting.pop()
        try:
            with store.database.savepoint():
                rows.write(batch_of(some, rows.state().schema))
            accepted += len(some)
        except RecordError as error:
            if len(some) > 1:
                waiting += [some[len(some) // 2 :], some[: len(some) // 2]]
                continue
            refused |= dict.fromkeys(some, error.reason)
            if len(refused) > max(_MOST_IF_MOST_FAIL, accepted):
                raise UpstreamError(f"The store refuses most records of {source}. Of one: {error.reason}.") from error
    return refused
