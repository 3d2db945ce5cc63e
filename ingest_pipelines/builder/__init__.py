"""Running the SQL or the Python of a model or a publication over pinned revisions. Nothing is stored here."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC
from tempfile import gettempdir
from typing import Any

from ingest_pipelines.builder import values
from ingest_pipelines.builder.function import result_and_summary
from ingest_pipelines.builder.spool import BATCH_ROWS, Settled, settle
from ingest_pipelines.domain import ResultType, Table, changeset, exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import (
    DeadlineError,
    DefinitionError,
    IngestError,
    QueryError,
    UserCodeError,
    suggest,
)
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.models import StagedTable
from ingest_pipelines.store.data.queries import PinnedTables
from ingest_pipelines.store.data.results import Staged
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.store.data.streams import Stream, stream_of_view, values_of
from ingest_pipelines.sync.normalize.schema import conform

_LONGEST_NAME = 63
_ROWS_WORTH_ARROW = 20_000


class BuildError(IngestError):
    """The node's own code gave no result that can be used. The message is one sentence."""


@dataclass(frozen=True)
class Built:
    """A publication's result."""

    result: Staged
    summary: Table
    """The headline figures, as one row. The table has no columns if there is no summary."""
    rows: Settled
    """The result as it waits on disk, from where it can be read again."""


def pinned_tables(
    store: Store,
    catalog: Catalog,
    node: Model | Publication,
    revisions: Mapping[str, int],
    staged: Mapping[str, StagedTable] | None = None,
) -> PinnedTables:
    """Return what a node can read: these revisions, except where a `staged` table takes a model's place."""
    # Only a name that the node uses gives the union of its variants: a part of one would be a wrong total.
    families = {name: catalog.families[name] for name in node.inputs if name in catalog.families}
    sources = [name for name in revisions if catalog.kinds.get(name) == "source"]
    # A source that has been read and has never had a row has no table, and shows its declared columns.
    rowless = [name for name in sources if not store.rows(name).state().schema.exists]
    return PinnedTables(
        {name: revision for name, revision in revisions.items() if name not in (staged or {})},
        families,
        empty={name: conform(TableSchema(), catalog.source(name)) for name in rowless},
        # A column that the upstream has dropped or renamed holds only nulls, which would count as zero.
        hidden={name: store.sources.get(name).dropped_columns for name in sources},
        temporary={name: table.view for name, table in (staged or {}).items()},
    )


def build_publication(
    store: Store, catalog: Catalog, publication: Publication, tables: PinnedTables, deadline: Deadline
) -> Built:
    """Build a publication's result, which keeps the order of its rows."""
    settings = publication.settings
    with _explained(publication, publication.file):
        if settings.python:
            result, figures = _call(store, catalog, publication, tables, deadline)
        elif settings.sql and (staged := _stage_large(store, settings.sql, tables, deadline)):
            return Built(staged, _summary(store, settings.summary, tables, deadline).table(), _settled(staged.stream))
        else:
            assert settings.sql
            result = settle(_batches(store, settings.sql, "Its SQL", tables, deadline, BATCH_ROWS))
            figures = _summary(store, settings.summary, tables, deadline)
        with _holding():
            staged = store.results(publication.name).stage(result.columns, result.types, result.batches())
        return Built(staged, figures.table(), result)


def _stage_large(store: Store, sql: str, tables: PinnedTables, deadline: Deadline) -> Staged | None:
    """Stage a result on the columnar path, if it is likely to be large.

    Where that path gives up, the SQL runs twice. So it is not tried for small inputs, or for SQL that groups.
    """
    revisions = filter(None, map(store.revisions.get, tables.revisions, tables.revisions.values()))
    is_small = sum(revision.rows for revision in revisions) < _ROWS_WORTH_ARROW
    if is_small or tables.temporary:
        return None
    from ingest_pipelines.store.data.large_results import stage_query

    try:
        if "group" in store.queries.names_in(sql):
            return None
        query = store.queries.over(tables, sql, deadline)
    except QueryError:  # the row path explains it
        return None
    return stage_query(store.database, query)


def _settled(stream: Stream) -> Settled:
    return Settled(
        stream.columns,
        stream.types,
        lambda: (list(map(values_of, batch.columns, stream.types)) for batch in stream.batches()),
    )


def build_model(store: Store, catalog: Catalog, model: Model, tables: PinnedTables, deadline: Deadline) -> StagedTable:
    """Build a model into a temporary table, which the caller drops. This takes no lock, and writes no stored table."""
    place = model.sql.place() if model.sql else model.place("python")
    try:
        with _explained(model, model.place("deadline") if "deadline" in model.places else ""):
            if model.sql:
                query = store.queries.over(tables, model.sql.text, deadline)
                if store.database.sqlglot_dialect == "sqlite":
                    query = replace(query, sql=model.sql.for_sqlite(query.views))
                staged = store.model_table(model.name).stage_query(query)
            else:
                staged = stage_result(store, model.name, _call(store, catalog, model, tables, deadline)[0])
    except QueryError as error:
        place = model.sql.place_of(str(error), error.position) if model.sql else place
        raise BuildError(f"{place}: its SQL failed: {error}.") from error
    except BuildError as error:
        raise BuildError(f"{place}: {error}") from error.__cause__
    try:
        staged = replace(staged, columns=_named(staged.columns, place))
        _require_key(model, staged)
    except BuildError:
        staged.drop()
        raise
    return staged


def stage_result(store: Store, name: str, result: Settled) -> StagedTable:
    """Load a result that was computed outside the database into a model's temporary table."""
    if not result.columns:
        raise BuildError("Its result has no columns.")
    pairs = zip(result.columns, result.types, strict=True)
    columns = [Column(column, (column,), "timestamp" if kind == "local_time" else kind) for column, kind in pairs]
    with _holding():
        batches = (list(map(_storable, result.types, batch)) for batch in result.batches())
        return store.model_table(name).stage_rows(columns, batches)


def key_columns(model: Model, staged: StagedTable) -> list[Column]:
    """Return the columns that a model's `key` names."""
    schema = TableSchema(columns=staged.columns)
    for setting in model.settings.key:
        if schema.find(setting) is None:
            advice = suggest(setting, [column.name for column in staged.columns])
            raise BuildError(f"{model.place('key')}: the result has no column {setting} for its key. {advice}")
    return list(filter(None, map(schema.find, model.settings.key)))


def _require_key(model: Model, staged: StagedTable) -> None:
    key, place = key_columns(model, staged), model.place("key")
    for column in key:
        if count := staged.count_without(column):
            raise BuildError(f"{place}: the key {column.name} is null in {count:,} of its rows.")
    if key and (repeated := staged.repeated(key)):
        *parts, count = repeated
        value = ", ".join(f"{column.name} = {str(part)[:80]!r}" for column, part in zip(key, parts, strict=True))
        raise BuildError(f"{place}: the key is repeated: {count:,} rows have {value}.")


def _named(columns: Sequence[Column], place: str) -> tuple[Column, ...]:
    """Give each column a name that every destination accepts. `sum(amount)` becomes `sum_amount`."""

    def plain(name: str) -> str:
        is_plain = re.fullmatch(r"\w+", name) and len(name.encode()) <= _LONGEST_NAME and name != changeset.KEY
        return name if is_plain else column_name([name])

    names = [plain(column.name) for column in columns]
    for name, times in Counter(map(str.lower, names)).items():
        if times > 1:
            raise BuildError(f"{place}: the result has {times} columns named {name}. Name each with as.")
    return tuple(replace(column, name=name, path=(name,)) for column, name in zip(columns, names, strict=True))


def _storable(kind: ResultType | None, cells: Sequence[Any]) -> Sequence[Any]:
    if kind == "json":
        return [None if cell is None else exact_json.document(cell).decode() for cell in cells]
    return [cell and cell.replace(tzinfo=UTC) for cell in cells] if kind == "local_time" else cells


@contextmanager
def _explained(node: Model | Publication, deadline_place: str) -> Iterator[None]:
    try:
        yield
    except (DefinitionError, UserCodeError, values.UnfitError) as error:
        raise BuildError(str(error)) from error
    except OSError as error:
        raise BuildError(f"Its result could not be kept in {gettempdir()}: {error.strerror}. Set TMPDIR.") from error
    except DeadlineError as error:
        limit = f"the deadline in {deadline_place}" if deadline_place else "the default deadline"
        raise BuildError(f"It was not built within {spell_duration(node.settings.deadline)}, {limit}.") from error


@contextmanager
def _holding() -> Iterator[None]:
    try:
        yield
    except QueryError as error:
        raise BuildError(f"The store cannot hold its result: {error}.") from error


def _batches(
    store: Store, sql: str, what: str, tables: PinnedTables, deadline: Deadline, size: int | None = None
) -> Iterator[Table]:
    try:
        query = store.queries.over(tables, sql, deadline, size)
        if query.views.keys() & tables.temporary.keys():  # Only the store's own connection can read those.
            staged = store.model_table("_query").stage_query(query)
            yield from _read_staged(store, staged, size)
        else:
            yield from store.database.query(query)
    except QueryError as error:
        raise BuildError(f"{what} failed: {error}.") from error


def _read_staged(store: Store, staged: StagedTable, size: int | None) -> Iterator[Table]:
    """Yield a staged table in at least one batch, or without a `size` in exactly one. Its names may repeat."""
    names = tuple(column.name for column in staged.columns)
    by_place = replace(staged, columns=tuple(replace(column, name=column.stored_as) for column in staged.columns))
    stream = stream_of_view(store.database, by_place.view)
    if size is None or not staged.size:
        yield Table(names, stream.table().rows)
        return
    for batch in stream.batches():
        yield Table(names, list(zip(*map(values_of, batch.columns, stream.types), strict=True)))


def _summary(store: Store, sql: str | None, tables: PinnedTables, deadline: Deadline) -> Settled:
    (summary,) = _batches(store, sql, "The SQL of its summary", tables, deadline) if sql else [Table((), [])]
    if len(summary.rows) > 1:
        raise BuildError(f"The SQL of its summary gave {counted(len(summary.rows), 'row')}, and should give one.")
    return settle([Table(summary.columns, summary.rows or [(None,) * len(summary.columns)])], "The summary figure")


def _call(
    store: Store, catalog: Catalog, node: Model | Publication, tables: PinnedTables, deadline: Deadline
) -> tuple[Settled, Settled]:
    """Call a node's function with its sources, and return its result and its summary."""

    def read(name: str) -> Table:
        if view := tables.temporary.get(name):
            return stream_of_view(store.database, view).table()
        (table,) = _batches(store, f"select * from {quote(name)}", f"Reading {name}", tables, deadline)
        return table

    assert node.settings.python
    names = [table for name in node.settings.sources for table in catalog.databases.get(name, [name])]
    inputs = {name: read(name) for name in names}
    with UserCode(node, node.settings.python, node.secrets, deadline) as code:
        result, figures = (settle([Table(*table)]) for table in code.run(result_and_summary, inputs))
    return result, figures
