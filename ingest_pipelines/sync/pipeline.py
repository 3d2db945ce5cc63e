"""The one transaction: rows, dead letters, counts, the resume token and the cursor commit together."""

import logging
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ingest_pipelines.errors import RecordError, UpstreamError
from ingest_pipelines.model import Counts, Finding, Page
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run, Timings
from ingest_pipelines.store.state.sources import Slice, Sweep
from ingest_pipelines.sync.load.batch import Parcel, deliver, pack
from ingest_pipelines.sync.load.collisions import listed_keys
from ingest_pipelines.sync.load.dead_letters import printable, stored_stamps
from ingest_pipelines.sync.load.schema_changes import SchemaChangedError, is_from_start, note_columns
from ingest_pipelines.sync.seal.deletes import UNLISTED, unlisted
from ingest_pipelines.sync.seal.revisions import Closed, close_sweep
from ingest_pipelines.sync.seal.snapshots import begin_snapshot, slot_of
from ingest_pipelines.sync.state import plan, progress, watermark
from ingest_pipelines.sync.sweeps import DISCARDED, record_gap

log = logging.getLogger(__name__)

_TOP_REASONS = 5


class Committer:
    """Carries a sweep and its run from commit to commit. Both change only once a commit has succeeded."""

    def __init__(self, store: Store, source: Source, sweep: Sweep, run: Run) -> None:
        self._store, self._source = store, source
        self.sweep, self.run = sweep, run
        self.closed: Closed | None = None
        self.layout = store.rows(source.name).state().layout

    def commit(self, arrivals: Sequence[tuple[int, Page]], waited: float) -> None:
        """Store whole pages, each given with its slice's number. `waited` is the seconds that reading them took."""
        try:
            self._commit(arrivals, waited, is_retry=False)
        except RecordError:
            self._commit(arrivals, waited, is_retry=True)
        if self.sweep.sweep_hash == DISCARDED:
            raise SchemaChangedError(f"The columns of {self._source.name} changed upstream, so it is read again.")

    def _commit(self, arrivals: Sequence[tuple[int, Page]], waited: float, *, is_retry: bool) -> None:
        store, source, began = self._store, self._source, time.perf_counter()
        pages, slot = [page for _, page in arrivals], slot_of(source, self.sweep)
        endpoints = {part.endpoint for part in self.sweep.slices}
        parcel = pack(store, source, pages, slot, keys_only="keys" in endpoints, is_retry=is_retry)
        if parcel.is_mass_failure and not source.parent:
            self._refuse_unless_approved(parcel)
        sweep = self._after(arrivals, parcel)
        packed = time.perf_counter()
        with store.transaction():
            columns = pages[-1].columns if endpoints == {"main"} and not source.history_upstream else None
            may_differ = columns is not None or parcel.good.batch.layout != self.layout
            if may_differ and note_columns(store, source, sweep, columns, parcel.good):
                sweep = self._after_schema_change(sweep)
            counts, written = deliver(store, source, parcel, sweep)
            if "keys" not in endpoints:
                parts = listed_keys(source, self.sweep, arrivals, parcel.good, written.differing)
                store.collisions(source.name).log(sweep.name, parts)
            self._note_progress(sweep, pages)
            is_over = sweep.finished and sweep.kind != "reconcile" and sweep.sweep_hash != DISCARDED
            closed = close_sweep(store, source, sweep) if is_over else None
            spent = Timings(waited, packed - began, time.perf_counter() - packed)
            run = self._run_after(counts, closed, parcel.mail.failed, spent)
        self.sweep, self.run, self.closed, self.layout = sweep, run, closed, parcel.good.batch.layout

    def _after_schema_change(self, sweep: Sweep) -> Sweep:
        """An incremental sweep starts over, unless it has only just begun to read everything."""
        if sweep.kind != "incremental":
            return sweep
        if self.sweep.read or not is_from_start(sweep):
            return replace(sweep, sweep_hash=DISCARDED)
        state = self._store.sources.get(self._source.name)
        cursor = replace(state.cursor, schema_version=state.schema_version)
        self._store.sources.put(self._source.name, replace(state, cursor=cursor))
        return replace(sweep, before=replace(sweep.before, schema_version=state.schema_version))

    def conclude_listing(self) -> None:
        """Close a finished reconciliation, or have it list once more.

        A row can slip between two pages while the source changes. So it is deleted only if two listings lack it, and
        goes back to an older version only if both show that.
        """
        store, source, sweep = self._store, self._source, self.sweep
        gone = unlisted(store, source, sweep)
        if sweep.has_gaps:
            log.warning("%s: part of the listing was missing or unreadable, so no row is deleted.", source.name)
        if (gone or sweep.missed) and not sweep.confirming:
            task = plan.Task.of(sweep)
            again, _ = plan.plan(source, task, sweep.before, store.now(), full_records=bool(sweep.missed))
            again = replace(again, confirming=True, progressed=True, committed_at=store.now(), begun=sweep.begun)
            again = replace(again, refusal=sweep.refusal, was_interrupted=sweep.was_interrupted)
            with store.transaction():
                store.deletions(source.name).propose(UNLISTED, gone)
                store.sweeps.put(source.name, again)
            self.sweep = again
            return
        with store.transaction():
            store.deletions(source.name).propose(sweep.name, gone)
            closed = close_sweep(store, source, sweep)
            run = self._run_after(Counts(), closed, [], Timings())
        self.run, self.closed = run, closed

    def restart(self, part: Slice) -> None:
        """Replace a slice by one that starts over."""
        sweep = replace(self.sweep, slices=tuple(part if p.number == part.number else p for p in self.sweep.slices))
        with self._store.transaction():
            if slot := slot_of(self._source, sweep):
                begin_snapshot(self._store, self._source, slot)
            self._store.sweeps.put(self._source.name, sweep)
        self.sweep = sweep

    def _refuse_unless_approved(self, parcel: Parcel) -> None:
        source, earlier = self._source, self.sweep.refusal
        if earlier and self._store.findings.is_approved(earlier):
            return
        ((reason, _),) = Counter(parcel.mail.failed).most_common(1)
        summary = f"{len(parcel.mail.failed)} of {parcel.read} records would be dead letters, most because {reason}."
        name = earlier.id if earlier else f"mass-failure-{fingerprint([source.name, self.sweep.started_at])[:8]}"
        refusal = Finding(name, source.name, "mass-failure", summary)
        self.sweep = replace(self.sweep, refusal=refusal)
        with self._store.transaction():
            self._store.findings.record(refusal)
            self._store.sweeps.put(source.name, self.sweep)
        raise UpstreamError(f"{summary} Mend {source.file}, or accept them as such: {refusal.approval_command}")

    def _after(self, arrivals: Sequence[tuple[int, Page]], parcel: Parcel) -> Sweep:
        """The sweep as it will be once these pages are stored."""
        source, sweep, good = self._source, self.sweep, parcel.good
        slices = {part.number: part for part in sweep.slices}
        stored = cache(lambda: stored_stamps(self._store, source, good.batch.keys))
        start = 0

        def is_repeat(offset: int) -> bool:
            key, stamp = good.keys[start + offset], good.stamps[start + offset]
            return key in good.keys[:start] or stored().get(key or "") == stamp

        for number, page in arrivals:
            stamps = good.stamps[start : start + len(page.records)]
            if not slices[number].done:
                slices[number] = replace(slices[number], order=page.order or slices[number].order)
                progress.check_order(slices[number], stamps, is_repeat, source)
                slices[number] = progress.after_page(slices[number], page, stamps, sweep, source)
            start += len(page.records)
        assumed = (printable(text, source) for _, page in arrivals for text in page.assumptions)
        if sweep.kind == "sample" and sweep.read + parcel.read >= (source.sample or 0):
            sweep, slices = replace(sweep, ahead=()), {}
        return watermark.settle(
            replace(
                sweep,
                read=sweep.read + parcel.read,
                failed=sweep.failed + len(parcel.mail.failed),
                slices=tuple(slices.values()),
                progressed=True,
                committed_at=self._store.now(),
                assumptions=tuple(dict.fromkeys([*sweep.assumptions, *assumed])),
                has_gaps=sweep.has_gaps or parcel.unreadable or any(page.gaps for _, page in arrivals),
                missed=sweep.missed + parcel.missed,
            )
        )

    def _note_progress(self, sweep: Sweep, pages: Sequence[Page]) -> None:
        store, source = self._store, self._source
        store.sweeps.put(source.name, sweep)
        state = store.sources.get(source.name)
        state = replace(state, not_before=pages[-1].not_before, wait_asked_at=sweep.committed_at)
        store.sources.put(source.name, replace(state, cursor=watermark.advance(state.cursor, sweep)))
        days = watermark.days_read(self.sweep, sweep, by_cursor_time=source.time_cursor is not None)
        store.partitions.mark_read(source.name, [] if source.parent else days)
        for gap in (printable(gap, source) for page in pages for gap in page.gaps):
            record_gap(store, source, gap, identity=gap)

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
