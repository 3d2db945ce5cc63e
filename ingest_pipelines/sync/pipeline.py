"""Pass extracted pages through the remaining stages: transform, normalize, load and seal.

Rows, dead letters, counts, the resume token and the cursor commit in one transaction.
"""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.domain import Counts, Finding, Page
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DependentViewError, RecordError, UpstreamError
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import RowBatch, TableSchema
from ingest_pipelines.store.state.runs import Run, Timings
from ingest_pipelines.store.state.sources import Slice, Sweep
from ingest_pipelines.sync.load.batch import LoadBatch, prepare_batch, write_batch
from ingest_pipelines.sync.load.checkpoint import save_checkpoint, sweep_after
from ingest_pipelines.sync.load.collisions import listed_keys
from ingest_pipelines.sync.load.erased import erased_test, without_erased
from ingest_pipelines.sync.load.refusals import refused_records
from ingest_pipelines.sync.load.schema_changes import SchemaChangedError, after_schema_change, note_columns
from ingest_pipelines.sync.normalize.normalizer import Normalizer
from ingest_pipelines.sync.seal.deletes import second_listing, unlisted
from ingest_pipelines.sync.seal.full_listings import note_full_listing
from ingest_pipelines.sync.seal.reconciliations import dispose_of, repairs_among, unaccepted
from ingest_pipelines.sync.seal.replacements import begin_replacement
from ingest_pipelines.sync.seal.revisions import Closed, close_sweep
from ingest_pipelines.sync.seal.snapshots import begin_snapshot
from ingest_pipelines.sync.state.plan import DISCARDED, slot_of
from ingest_pipelines.sync.transform.shape import Shaper

_TOP_REASONS = 5


class Pipeline:
    """Carries a sweep and its run from commit to commit. Both change only once a commit has succeeded."""

    def __init__(
        self, store: Store, source: Source, sweep: Sweep, run: Run, shaper: Shaper, normalizer: Normalizer
    ) -> None:
        self._store, self._source, self._shaper, self._normalizer = store, source, shaper, normalizer
        self.sweep, self.run = sweep, run
        self.closed: Closed | None = None
        self._schema = store.rows(source.name).state().schema
        self._erased = store.erasures.of(source.name)

    @property
    def is_closed(self) -> bool:
        return self.closed is not None

    def prepare(self, page: Page, part: Slice) -> Page:
        """Shape and convert a page. This runs on the reader's thread, during the previous commit."""
        page = self._shaper(page, erased_test(self._erased, self._schema, self._source))
        page = without_erased(page, self._erased, self._schema, self._source)
        return page if part.endpoint == "keys" else self._normalizer.prepare(page, self._schema)

    def commit(self, arrivals: Sequence[tuple[int, Page]], waited: float) -> None:
        """Store whole pages, each given with its slice's number. `waited` is the seconds that reading them took."""
        try:
            self._commit(arrivals, waited, refused={})
        except RecordError as error:  # a dependent view never fails a load, however many records it blocks
            refused = self._refused([page for _, page in arrivals])
            self._commit(arrivals, waited, refused, may_all_fail=isinstance(error, DependentViewError))
        if self.sweep.sweep_hash == DISCARDED:
            raise SchemaChangedError(f"The columns of {self._source.name} changed upstream, so it is read again.")

    def _commit(
        self,
        arrivals: Sequence[tuple[int, Page]],
        waited: float,
        refused: Mapping[int, str],
        *,
        may_all_fail: bool = False,
    ) -> None:
        store, source, began, now = self._store, self._source, time.perf_counter(), self._store.now()
        pages, keys_only = [page for _, page in arrivals], any(part.endpoint == "keys" for part in self.sweep.slices)
        good = self._normalizer.normalize([] if keys_only else pages, self._schema, now, self._slot, refused)
        batch = prepare_batch(store, source, pages, good, keys_only=keys_only)
        if batch.is_mass_failure and not (source.parent or may_all_fail):
            self._refuse_unless_approved(batch)
        sweep, prepared = sweep_after(store, source, self.sweep, arrivals, batch), time.perf_counter()
        with store.transaction():
            columns = None if keys_only or source.history_upstream else pages[-1].columns
            if (columns or good.batch.schema != self._schema) and note_columns(store, source, sweep, columns, good):
                sweep = after_schema_change(store, source, self.sweep, sweep)
            sweep = note_full_listing(store, source, sweep, pages, batch.seen)
            counts, written = write_batch(store, source, batch, sweep)
            if sweep.kind == "reconcile":
                sweep = replace(sweep, repaired=sweep.repaired + repairs_among(store, source, good, counts.written))
            listed = [] if keys_only else listed_keys(source, self.sweep, arrivals, good, written.differing)
            store.collisions(source.name).log(sweep.name, listed)
            save_checkpoint(store, source, self.sweep, sweep, pages)
            is_over = sweep.finished and sweep.kind != "reconcile" and sweep.sweep_hash != DISCARDED
            closed = close_sweep(store, source, sweep) if is_over else None
            spent = Timings(waited, prepared - began, time.perf_counter() - prepared)
            run = self._run_after(counts, closed, batch.dead_letters.failed, spent)
        self.sweep, self.run, self.closed, self._schema = sweep, run, closed, good.batch.schema

    def conclude_listing(self) -> None:
        """Close a finished reconciliation, or have it list once more."""
        store, source, sweep = self._store, self._source, self.sweep
        gone = unaccepted(store, source, sweep, unlisted(store, source, sweep))
        if (gone or sweep.missed) and not sweep.confirming:
            self.sweep = second_listing(store, source, sweep, gone)
            return
        with store.transaction():
            dispose_of(store, source, sweep, gone)
            closed = close_sweep(store, source, sweep)
            run = self._run_after(Counts(), closed, [], Timings())
        self.run, self.closed = run, closed

    def restart(self, part: Slice) -> None:
        """Replace a slice by one that starts over."""
        sweep = replace(self.sweep, slices=tuple(part if p.number == part.number else p for p in self.sweep.slices))
        with self._store.transaction():
            if slot := self._slot:
                begin_snapshot(self._store, self._source, slot)
            elif self._source.settings.mode == "replace":
                begin_replacement(self._store, self._source)
            self._store.sweeps.put(self._source.name, sweep)
        self.sweep = sweep

    @property
    def _slot(self) -> datetime | None:
        return slot_of(self._source, self.sweep)

    def _refused(self, pages: Sequence[Page]) -> dict[int, str]:
        now, types = self._store.now(), {name: kind for page in pages for name, kind in page.types.items()}
        records = self._normalizer.normalize(pages, self._schema, now, self._slot).records

        def batch_of(places: Sequence[int], schema: TableSchema) -> RowBatch:
            some = Page([records[at] for at in places], types=types)
            return self._normalizer.normalize([some], schema, now, self._slot).batch

        return refused_records(self._store, self._source.name, range(len(records)), batch_of)

    def _refuse_unless_approved(self, batch: LoadBatch) -> None:
        source, earlier, failed = self._source, self.sweep.refusal, batch.dead_letters.failed
        if earlier and self._store.findings.is_approved(earlier):
            return
        ((reason, _),) = Counter(failed).most_common(1)
        summary = f"{len(failed)} of {counted(batch.read, 'record')} would be dead letters, most because {reason}."
        name = earlier.id if earlier else f"mass-failure-{fingerprint([source.name, self.sweep.started_at])[:8]}"
        refusal = Finding(name, source.name, "mass-failure", summary)
        self.sweep = replace(self.sweep, refusal=refusal)
        with self._store.transaction():
            self._store.findings.record(refusal)
            self._store.sweeps.put(source.name, self.sweep)
        raise UpstreamError(
            f"{summary} Fix {source.file}, or accept them as such: {refusal.approval_command}", code="dead_letters"
        )

    def _run_after(self, counts: Counts, closed: Closed | None, reasons: list[str], spent: Timings) -> Run:
        before = self.run.timings
        run = replace(
            self.run,
            ended_at=self._store.now(),
            counts=self.run.counts + counts + Counts(deleted=closed.deleted if closed else 0),
            timings=Timings(before.read + spent.read, before.transform + spent.transform, before.commit + spent.commit),
            revision=closed.revision if closed else None,
            reasons=dict((Counter(self.run.reasons) + Counter(reasons)).most_common(_TOP_REASONS)),
        )
        self._store.runs.update(run)
        return run
