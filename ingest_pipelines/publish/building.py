"""Running a publication's SQL or Python over pinned revisions."""

import inspect
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from ingest_pipelines import frames
from ingest_pipelines.errors import DefinitionError, IngestError, QueryError
from ingest_pipelines.model import Table
from ingest_pipelines.publish import values
from ingest_pipelines.spec.catalog import Catalog
from ingest_pipelines.spec.functions import describe_failure, load_function
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.store import Store
from ingest_pipelines.store.database import quote
from ingest_pipelines.store.layout import Layout
from ingest_pipelines.store.publications import Pin
from ingest_pipelines.sync.columns import conform


class BuildError(IngestError):
    """The publication's own code gave no result that can be published. The message is one sentence."""


@dataclass(frozen=True)
class Built:
    result: Table
    summary: Table
    """One row, or no columns."""


def build(store: Store, catalog: Catalog, publication: Publication, pins: Sequence[Pin]) -> Built:
    settings = publication.settings
    revisions = {pin.source: pin.revision for pin in pins}
    # Only a declared name gives the union of its variants: a part of one would be a wrong total.
    families = {name: catalog.families[name] for name in settings.sources if name in catalog.families}
    # A source that has been read and has never had a row has no table, and shows its declared columns.
    rowless = [name for name in revisions if not store.rows(name).state().layout.key]
    empty = {name: conform(Layout(), catalog.source(name)) for name in rowless}

    def query(sql: str, what: str) -> Table:
        try:
            return store.reading.query(sql, revisions, families, confined=True, empty=empty)
        except QueryError as error:
            raise BuildError(f"{what} failed: {error}.") from error

    if settings.python:
        inputs = {name: query(f"select * from {quote(name)}", f"Reading {name}") for name in settings.sources}
        with redirect_stdout(sys.stderr):  # a stray print must not spoil --json
            result, summary = _call(publication, settings.python, inputs)
    else:
        assert settings.sql
        result = query(settings.sql, "Its SQL")
        summary = query(settings.summary, "The SQL of its summary") if settings.summary else Table((), [])
        if len(summary.rows) > 1:
            raise BuildError(f"The SQL of its summary gave {len(summary.rows)} rows, and should give one.")
        summary = Table(summary.columns, summary.rows or [(None,) * len(summary.columns)])
    return Built(_settled(result, "The column"), _settled(summary, "The summary figure"))


def _settled(table: Table, part: str) -> Table:
    try:
        return values.settle(table)
    except values.UnfitError as error:
        raise BuildError(f"{part} {error}.") from error


def _call(publication: Publication, name: str, inputs: Mapping[str, Table]) -> tuple[Table, Table]:
    import pandas as pd

    try:
        function = load_function(publication.folder, name, publication.secrets.hide)
        inspect.signature(function).bind(**inputs)
    except DefinitionError as error:
        raise BuildError(str(error)) from error
    except (TypeError, ValueError) as error:
        raise BuildError(f"{name} should take its sources by name ({', '.join(inputs)}): {error}.") from error
    arguments = {source: frames.as_frame(table) for source, table in inputs.items()}
    try:
        returned: Any = function(**arguments)
    except (Exception, SystemExit) as error:  # a user's function can fail in any way
        failure = describe_failure(publication.folder, error, publication.secrets.hide)
        raise BuildError(f"{name} failed: {failure}.") from error
    parts = returned if isinstance(returned, tuple) else (returned, {})
    if len(parts) != 2 or not isinstance(parts[0], pd.DataFrame) or not isinstance(parts[1], Mapping):
        found = ", ".join(type(part).__name__ for part in (returned if isinstance(returned, tuple) else [returned]))
        raise BuildError(f"{name} returned {found}, and should return a DataFrame, or a DataFrame and a dict.")
    return frames.as_table(parts[0]), Table(tuple(map(str, parts[1])), [tuple(parts[1].values())])
