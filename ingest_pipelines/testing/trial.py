"""Run one source's connector, alone or through the engine."""

import os
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ingest_pipelines import connectors
from ingest_pipelines.domain import CursorValue, Order, Page, Record, Window, exact_json
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import queries
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect, ConnectorSettings
from ingest_pipelines.spec.loader.environment import read_environment
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import keyed
from ingest_pipelines.store.data.schema import SNAPSHOT_AT, TableSchema
from ingest_pipelines.sync.normalize.keys import key_texts
from ingest_pipelines.sync.normalize.rows import normalize
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.transform.shape import Shaper

_DEPLOYMENT_VARIABLES = ("INGEST_STORE_URL", "INGEST_ENV")


@dataclass(frozen=True)
class Example:
    """A source, and what loading it should give: its `keys` (tuples for a composite key) or its number of `rows`."""

    folder: str | os.PathLike[str]
    source: str
    keys: Collection[Any] | None = None
    rows: int | None = None
    variables: Mapping[str, str] = field(default_factory=dict)
    """Values for `${NAME}` in the source's file. They override the environment and the project's `.env`."""

    def __post_init__(self) -> None:
        if not (self.keys or self.rows):
            raise ValueError("An Example needs keys or rows, for at least one record.")


@dataclass(frozen=True)
class RecordVersion:
    """A record as the engine would see it."""

    key: str
    cursor_value: CursorValue | None
    content: str


class Trial:
    def __init__(self, example: Example, scratch: Path) -> None:
        self._folder, self._scratch = Path(example.folder).resolve(), scratch
        variables = read_environment(self._folder) | dict(example.variables)
        self._variables = {name: value for name, value in variables.items() if name not in _DEPLOYMENT_VARIABLES}
        self._reading = self.new_store()
        source = self._reading.catalog.source(example.source)
        source.require_variables()
        self.source = keyed(source, self._reading.connect, Deadline.after(source.deadline))
        cursor = self.source.settings.cursor
        self.order: Order = cursor.order if cursor else "unordered"
        self.whole = Window(
            cursor.start_value() if cursor else None,
            datetime.now(UTC) if self.source.upstream.capabilities().takes_until else None,
            cursor.start if cursor and cursor.token else None,
        )

    def read(
        self, window: Window | None = None, resume: str | None = None, deadline: Deadline | None = None
    ) -> list[Page]:
        """Read all pages with a new connector, as each cycle does."""
        deadline = deadline or Deadline(self.source.deadline.total_seconds() if self.source.deadline else None)
        connector = self._reading.connect(self.source, self.source.upstream, self.order)
        return list(connector.pages(window or self.whole, resume, deadline))

    def versions(self, pages: Sequence[Page]) -> list[RecordVersion]:
        """Return the storable records, in their order."""
        with Shaper(self.source, Deadline.after(self.source.deadline)) as shape:
            shaped = list(map(shape, pages))
        records = [record for page in shaped for record in page.records]
        types = {name: kind for page in shaped for name, kind in page.types.items()}
        good = normalize(records, conform(TableSchema(), self.source), self.source, datetime.now(UTC), hints=types)
        versions = zip(good.keys, good.cursor_values, map(exact_json.canonical, records), strict=True)
        return [RecordVersion(key, cursor_value, content) for key, cursor_value, content in versions if key]

    def new_store(self) -> Context:
        context = Context(self._folder, self._variables, connect=connectors.connect)
        context.state_folder = Path(tempfile.mkdtemp(dir=self._scratch))
        return context

    def sync(self, context: Context) -> loads.Loaded:
        loaded = loads.sync(context, self.source.name)
        assert loaded.finished, f"The sync did not finish: {loaded.message}"
        return loaded

    def sync_until_cut(self, context: Context, pages: int) -> None:
        connect = context.connect
        context.connect = _Cut(connect, pages)
        loads.sync(context, self.source.name, once=True)
        context.connect = connect

    def rows(self, context: Context) -> list[Record]:
        records = queries.rows(context, self.source.name).records()
        return sorted((row | {SNAPSHOT_AT: None} for row in records), key=exact_json.canonical)

    def keys(self, context: Context) -> set[str | None]:
        with context.open_store() as store:
            schema = store.rows(self.source.name).state().schema
        rows, columns = self.rows(context), filter(None, map(schema.find, schema.key))
        return set(key_texts([[row[column.name] for row in rows] for column in columns])) if rows else set()


class _Cut:
    """Wraps the real connector, and raises `DeadlineError` after a given number of pages."""

    def __init__(self, connect: Connect, pages: int) -> None:
        self._connect, self._most, self._read = connect, pages, count(1)

    def __call__(self, source: Source, upstream: ConnectorSettings, order: Order) -> "_Cut":
        self._connector = self._connect(source, upstream, order)
        return self

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connector, name)

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        for page in self._connector.pages(window, resume, deadline):
            if next(self._read) > self._most:
                raise DeadlineError
            yield page
