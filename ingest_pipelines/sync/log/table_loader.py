"""Storing what a log or a copy brings of one table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest_pipelines.domain import Counts, Page
from ingest_pipelines.errors import RecordError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import RowBatch, TableSchema
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.batch import prepare_batch
from ingest_pipelines.sync.load.erased import erased_test, without_erased
from ingest_pipelines.sync.load.refusals import refused_records
from ingest_pipelines.sync.load.schema_changes import note_catalog
from ingest_pipelines.sync.normalize.rows import RowNormalizer
from ingest_pipelines.sync.state.plan import DISCARDED, Task
from ingest_pipelines.sync.transform.shape import Shaper

_TOP_REASONS = 5


class TableLoader:
    """Each call is within the caller's transaction. Deletes apply at once: the log is the upstream's own word."""

    def __init__(self, store: Store, source: Source, run: Run, shaper: Shaper) -> None:
        self._store, self.source, self.run, self._shaper = store, source, run, shaper
        self._rows, self._normalizer = store.rows(source.name), RowNormalizer(source)
        self._is_open = False

    def open(self) -> None:
        """Open a sweep, which keeps anything else from sealing this table until all tables are sealed together."""
        if not self._is_open:
            cursor = self._store.sources.get(self.source.name).cursor
            sweep = Sweep(
                Task().name, "incremental", self.run.started_at, DISCARDED, cursor, None, None, (), progressed=True
            )
            self._store.sweeps.put(self.source.name, sweep)
            self._is_open = True

    def count(self, counts: Counts, reasons: Sequence[str] = ()) -> None:
        commonest = dict((Counter(self.run.reasons) + Counter(reasons)).most_common(_TOP_REASONS))
        self.run = replace(self.run, counts=self.run.counts + counts, reasons=commonest, ended_at=self._store.now())
        self._store.runs.update(self.run)

    def truncate(self) -> None:
        self.open()
        self._store.dead_letters.resolve_all(self.source.name, self._rows.state().open)
        self.count(Counts(deleted=self._rows.delete(f'select _key from "{self._rows.current_table}"')))

    def shape(self, page: Page) -> Page:
        erased = self._store.erasures.of(self.source.name)
        return self._shaper(page, erased_test(erased, self._rows.state().schema, self.source))

    def write(self, pages: Sequence[Page], superseded: int = 0) -> None:
        """`pages` are shaped. `superseded` changes were read too, but followed by another to the same row."""
        self.open()
        if erased := self._store.erasures.of(self.source.name):
            pages = [without_erased(page, erased, self._rows.state().schema, self.source) for page in pages]
        try:
            with self._store.database.savepoint():
                self._write(pages, superseded, {})
        except RecordError:
            records, types = [record for page in pages for record in page.records], pages[-1].types

            def batch_of(places: Sequence[int], schema: TableSchema) -> RowBatch:
                some = Page([records[at] for at in places], types=types, columns=pages[-1].columns)
                return self._normalizer.normalize([some], schema, self._store.now(), None).batch

            self._write(
                pages, superseded, refused_records(self._store, self.source.name, range(len(records)), batch_of)
            )

    def _write(self, pages: Sequence[Page], superseded: int, refused: Mapping[int, str]) -> None:
        store, table = self._store, self._rows.state()
        good = self._normalizer.normalize(pages, table.schema, store.now(), None, refused)
        batch = prepare_batch(store, self.source, pages, good, keys_only=False)
        if (columns := pages[-1].columns) is not None:
            note_catalog(store, self.source, columns, good.batch.schema)
        written, letters = self._rows.write(good.batch, overwrite=True, counts_only=True).count, batch.dead_letters
        store.dead_letters.put(letters.letters)
        if letters.resolved:
            store.dead_letters.close(letters.resolved, "resolved", table.open)
        store.deletions(self.source.name).spare(batch.seen)
        deleted = self._rows.delete_keys(sorted({*batch.deleted}.difference(batch.seen)))
        failed = len(letters.failed)
        self.count(Counts(written, batch.read + superseded - written - failed, failed, deleted), letters.failed)
