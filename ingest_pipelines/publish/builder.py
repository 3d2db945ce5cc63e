"""Running a publication's SQL or Python over pinned revisions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from tempfile import gettempdir

from ingest_pipelines.domain import Table
from ingest_pipelines.errors import DeadlineError, DefinitionError, IngestError, QueryError, UserCodeError
from ingest_pipelines.publish import values
from ingest_pipelines.publish.function import result_and_summary
from ingest_pipelines.publish.spool import BATCH_ROWS, Settled, settle
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.results import Staged
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.publications import Pin
from ingest_pipelines.sync.normalize.schema import conform


class BuildError(IngestError):
    """The publication's own code gave no result that can be published. The message is one sentence."""


@dataclass(frozen=True)
class Built:
    result: Staged
    summary: Table
    """The headline figures, as one row. The table has no columns if there is no summary."""


def build(store: Store, catalog: Catalog, publication: Publication, pins: Sequence[Pin], deadline: Deadline) -> Built:
    try:
        return _build(store, catalog, publication, pins, deadline)
    except (DefinitionError, UserCodeError, values.UnfitError) as error:
        raise BuildError(str(error)) from error
    except OSError as error:
        raise BuildError(f"Its result could not be kept in {gettempdir()}: {error.strerror}. Set TMPDIR.") from error
    except DeadlineError as error:
        limit = spell_duration(publication.settings.deadline)
        raise BuildError(f"It was not built within {limit}, the deadline in {publication.file}.") from error


def _build(store: Store, catalog: Catalog, publication: Publication, pins: Sequence[Pin], deadline: Deadline) -> Built:
    settings = publication.settings
    revisions = {pin.source: pin.revision for pin in pins}
    # Only a declared name gives the union of its variants: a part of one would be a wrong total.
    families = {name: catalog.families[name] for name in settings.sources if name in catalog.families}
    # A source that has been read and has never had a row has no table, and shows its declared columns.
    rowless = [name for name in revisions if not store.rows(name).state().schema.exists]
    empty = {name: conform(TableSchema(), catalog.source(name)) for name in rowless}

    # A column that the upstream has dropped or renamed holds only nulls, which would count as zero.
    dropped = {name: store.sources.get(name).dropped_columns for name in revisions}

    def batches(sql: str, what: str, size: int | None = None) -> Iterator[Table]:
        try:
            yield from store.queries.batches(
                sql, revisions, families, confined=True, empty=empty, hidden=dropped, deadline=deadline, size=size
            )
        except QueryError as error:
            raise BuildError(f"{what} failed: {error}.") from error

    def query(sql: str, what: str) -> Table:
        (table,) = batches(sql, what)
        return table

    def staged(result: Settled) -> Staged:
        try:
            return store.results(publication.name).stage(result.columns, result.types, result.batches())
        except QueryError as error:
            raise BuildError(f"The store cannot hold its result: {error}.") from error

    if settings.python:
        names = [table for name in settings.sources for table in catalog.databases.get(name, [name])]
        inputs = {name: query(f"select * from {quote(name)}", f"Reading {name}") for name in names}
        with UserCode(publication, settings.python, publication.secrets, deadline) as code:
            result, figures = (settle([Table(*table)]) for table in code.run(result_and_summary, inputs))
        return Built(staged(result), figures.table())
    assert settings.sql
    result = settle(batches(settings.sql, "Its SQL", BATCH_ROWS))
    summary = query(settings.summary, "The SQL of its summary") if settings.summary else Table((), [])
    if len(summary.rows) > 1:
        raise BuildError(f"The SQL of its summary gave {len(summary.rows)} rows, and should give one.")
    summary = Table(summary.columns, summary.rows or [(None,) * len(summary.columns)])
    return Built(staged(result), settle([summary], "The summary figure").table())
