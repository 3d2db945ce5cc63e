"""Detect whether a new field was also added to old records, which an incremental read will not fetch again."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.domain import Page, Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.schema_changes import gained_a_field, is_from_start, new_columns, unchanged_keys
from ingest_pipelines.sync.normalize.coercion import number_value
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.normalize.rows import RowNormalizer
from ingest_pipelines.sync.transform.shape import Shaper

_RECORDS_TO_COMPARE = 100


class ProbingNormalizer(RowNormalizer):
    """Reads some old records whenever a commit brings a new field.

    That happens before the commit, so a probe that fails is repeated by the next cycle.
    """

    def __init__(
        self, store: Store, source: Source, sweep: Sweep, connect: Connect, shaper: Shaper, deadline: Deadline
    ) -> None:
        super().__init__(source)
        self._store, self._sweep, self._connect = store, sweep, connect
        self._shaper, self._deadline = shaper, deadline
        self._answers: dict[tuple[str, ...], bool] = {}

    def normalize(
        self,
        pages: Sequence[Page],
        schema: TableSchema,
        now: datetime,
        slot: datetime | None,
        refused: Mapping[int, str] | None = None,
    ) -> Normalized:
        good = super().normalize(pages, schema, now, slot, refused)
        new = [column.path for column in new_columns(schema, good.batch.schema)]
        if not new or pages[-1].columns is not None or not self._may_miss_old_records():
            return good
        if any(path not in self._answers for path in new):
            is_on_old_records = gained_a_field(self._store, self._source, schema, good) or self._probe(schema, now)
            self._answers |= dict.fromkeys(new, is_on_old_records)
        return replace(good, outdates_stored_rows=any(self._answers[path] for path in new))

    def _may_miss_old_records(self) -> bool:
        source, capabilities = self._source, self._source.upstream.capabilities()
        if source.reads_whole or source.parent or source.sample or source.settings.history:
            return False
        reads_everything = is_from_start(self._sweep) or self._sweep.kind == "reconcile"
        return capabilities.takes_since and capabilities.lists_everything and not reads_everything

    def _probe(self, schema: TableSchema, now: datetime) -> bool:
        """Return whether old records have the new field. Keep reading until enough stored ones were compared."""
        store, source, compared = self._store, self._source, 0
        if not (window := self._oldest_window(schema, now)):
            return False
        pages = self._connect(source, source.upstream, "unordered").pages(window, None, self._deadline)
        with closing(page for page in pages) as stream:
            for page in stream:
                old = super().normalize([self._shaper(page)], schema, now, None)
                if gained_a_field(store, source, schema, old):
                    return True
                compared += len(unchanged_keys(store, source, old))
                if page.done or compared >= _RECORDS_TO_COMPARE:
                    break
                self._deadline.check()
        return False

    def _oldest_window(self, schema: TableSchema, now: datetime) -> Window | None:
        """Return the window that begins with the oldest stored row, or None if the rows have no order."""
        cursor = self._source.settings.cursor
        column = schema.find(cursor.field) if cursor and not cursor.token else None
        if not (cursor and column and (span := self._store.rows(self._source.name).span(column))):
            return None
        if cursor.number:
            return Window(number_value(span[0]))
        since = span[0] - cursor.overlap
        return Window(
            since, min(since + cursor.slice, now) if self._source.upstream.capabilities().takes_until else None
        )
