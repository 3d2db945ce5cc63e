"""Find the records that the database refuses, so that they become dead letters and the rest still load."""

from collections.abc import Callable, Sequence

from ingest_pipelines.errors import DependentViewError, RecordError, UpstreamError
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import RowBatch, TableSchema

BatchOf = Callable[[Sequence[int], TableSchema], RowBatch]
"""A function that builds a batch from the records at the given positions."""

_MIN_REFUSALS_TO_ABORT = 100


def refused_records(store: Store, source: str, places: Sequence[int], batch_of: BatchOf) -> dict[int, str]:
    """Return the reason for each refused record by position. Bisect in transactions that are rolled back."""
    rows, refused = store.rows(source), _against_views(store, source, places, batch_of)
    schema = rows.state().schema
    while True:  # a row that fitted may stop fitting once a later record adds columns
        with store.database.rolled_back():
            rows.evolve(schema, is_trial=True)
            refused |= _bisect(store, source, [place for place in places if place not in refused], batch_of)
            before, schema = schema, rows.state().schema
        if schema == before:
            return refused


def _against_views(store: Store, source: str, places: Sequence[int], batch_of: BatchOf) -> dict[int, str]:
    """Return the records that need a type change which a dependent view forbids. Try each change once."""
    rows = store.rows(source)
    schema = rows.state().schema

    def objection(wanted: TableSchema) -> str | None:
        try:
            with store.database.rolled_back():
                rows.evolve(wanted)
        except RecordError as error:
            return error.reason if isinstance(error, DependentViewError) else None
        return None

    if not objection(batch_of(places, schema).schema):
        return {}
    objections: dict[str, str | None] = {}
    refused = {}
    for place in places:
        wanted = batch_of([place], schema).schema
        if (change := repr(wanted)) not in objections:
            objections[change] = objection(wanted)
        refused[place] = objections[change]
    return {place: reason for place, reason in refused.items() if reason}


def _bisect(store: Store, source: str, places: Sequence[int], batch_of: BatchOf) -> dict[int, str]:
    rows, refused, accepted, waiting = store.rows(source), dict[int, str](), 0, [places]
    while waiting:
        some = waiting.pop()
        try:
            with store.database.savepoint():
                batch = batch_of(some, rows.state().schema)
                rows.evolve(batch.schema, is_trial=True)
                rows.write(batch)
            accepted += len(some)
        except RecordError as error:
            if len(some) > 1:
                waiting += [some[len(some) // 2 :], some[: len(some) // 2]]
                continue
            refused |= dict.fromkeys(some, error.reason)
            if len(refused) > max(_MIN_REFUSALS_TO_ABORT, accepted):
                raise UpstreamError(
                    f"The store refuses most records of {source}. Example: {error.reason}.", code="dead_letters"
                ) from error
    return refused
