"""Reading whole tables as Arrow batches, from one state of the store, while loads go on."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ingest_pipelines.domain import ResultType, Table, exact_json
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.store.backends.database import Database, View, quote
from ingest_pipelines.store.data.rows import Rows

_PARSERS: dict[ResultType | None, Callable[[str], Any]] = {"decimal": Decimal, "json": exact_json.decode}


@dataclass(frozen=True)
class Stream:
    """Rows that can be read any number of times. In the Arrow batches, decimals and JSON are text."""

    columns: tuple[str, ...]
    types: tuple[ResultType | None, ...]
    """A column of nulls has the type None."""
    read: Callable[[Sequence[int], int | None], Iterator[Any]]
    """A function that reads the columns at the given positions, of all rows or of a given number."""

    def batches(self, most: int | None = None) -> Iterator[Any]:
        return self.read(range(len(self.columns)), most) if self.columns else iter(())

    def table(self, most: int | None = None) -> Table:
        """Return the first rows, or all, as Python values."""
        rows: list[tuple[Any, ...]] = []
        for batch in self.batches(most):
            rows += zip(*map(values_of, batch.columns, self.types), strict=True)
        return Table(self.columns, rows)

    def only(self, places: Sequence[int]) -> "Stream":
        columns, types = tuple(self.columns[at] for at in places), tuple(self.types[at] for at in places)
        return Stream(columns, types, lambda wanted, most: self.read([places[at] for at in wanted], most))


def values_of(array: Any, kind: ResultType | None) -> list[Any]:
    """Return one column of a batch as Python values."""
    from ingest_pipelines.domain.arrow import to_list

    values, parse = to_list(array), _PARSERS.get(kind)
    return [None if text is None else parse(text) for text in values] if parse else values


def stream_of(
    database: Database,
    columns: Sequence[str],
    types: Sequence[ResultType | None],
    select: Callable[[Sequence[int], int | None], str],
) -> Stream:
    """Return a stream over a query. `select` builds its SQL, and names each column by its position, as in `c0`."""

    def read(places: Sequence[int], most: int | None) -> Iterator[Any]:
        import pyarrow as pa

        from ingest_pipelines.domain.arrow import arrow_type
        from ingest_pipelines.store.data import arrow_batches

        schema = pa.schema((f"c{at}", arrow_type(types[at])) for at in places)
        return arrow_batches.read(database, select(places, most), schema)

    return Stream(tuple(columns), tuple(types), read)


def spooled(columns: Sequence[str], types: Sequence[ResultType | None], batches: Iterable[Any]) -> Stream:
    """Return a stream over a temporary copy of these batches, which is far cheaper to read than the database."""
    import pyarrow as pa

    spans: list[tuple[int, int, Any]] = []

    def read(places: Sequence[int], most: int | None) -> Iterator[Any]:
        for start, size, schema in spans if places else ():
            file.seek(start)
            batch = pa.ipc.read_record_batch(pa.py_buffer(file.read(size)), schema).select(list(places))
            if most is not None and (most := most - batch.num_rows) <= 0:
                yield batch.slice(0, batch.num_rows + most)
                return
            yield batch

    with ExitStack() as held:
        file = held.enter_context(temporary_file())
        for batch in batches:
            spans.append((file.tell(), file.write(batch.serialize()), batch.schema))
        file.flush()
        weakref.finalize(read, held.pop_all().close)
    return Stream(tuple(columns), tuple(types), read)


def stream_of_view(database: Database, view: View) -> Stream:
    names = [column.name for column in view.columns]

    def select(places: Sequence[int], most: int | None) -> str:
        listed = ", ".join(f"{quote(names[at])} as c{at}" for at in places)
        return f"select {listed} from ({view.select}) as shown" + ("" if most is None else f" limit {most}")

    return stream_of(database, names, [column.type or "text" for column in view.columns], select)


@contextmanager
def snapshot(database: Database, sources: Sequence[str]) -> Iterator[None]:
    """Make all reads of these sources in the block see one moment."""
    tables = [Rows(database, source) for source in sources]
    stored = [quote(name) for rows in tables for name in (rows.current_table, rows.past_table) if database.has(name)]
    with database.snapshot():
        if stored and database.sqlglot_dialect == "postgres":
            # A table that is rewritten to widen a column would look empty to an older snapshot.
            database.run(f"lock table {', '.join(stored)} in access share mode")
        yield
