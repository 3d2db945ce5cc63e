"""Compare a log's tables with the upstream's, a batch at a time, while the log keeps flowing.

A batch is read from the table, and then the log is replayed up to a place after that read. Rows that the log changed
in between are left to the log. Every other row of the batch is what the upstream had at that place, so a difference
is a change that the log has missed, and writing it cannot undo a newer change.

That holds if the read saw all that had been replayed before it, and a server logs a commit before it shows it. So a
batch that differs is read again, after waiting for such commits, and only then written.
"""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial

from ingest_pipelines.domain import Counts, Page, Reconciliation, Record, Window
from ingest_pipelines.domain.changes import TableChanges
from ingest_pipelines.errors import DeadlineError, IngestError, ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import Slice, Sweep
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines.sync.log.table_loader import TableLoader
from ingest_pipelines.sync.normalize.keys import key_of
from ingest_pipelines.sync.seal.reconciliations import close_reconciliation
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.state.checksums import narrowed, upstream_checksums
from ingest_pipelines.sync.state.plan import DISCARDED, Task
from ingest_pipelines.sync.state.recorder import Cycle, Recorder

SECONDS_A_CYCLE = 15.0
"""After this long, the tables are sealed and any sync that waits has its turn."""
PAGES_A_BATCH = 11
"""A read begins with one small page. This takes in the ten pages of its next statement too."""
_LONGEST_SECONDS = 600.0


class _DiffersError(Exception):
    """Rolls back a batch that differs, because it is not yet certain that it may be written."""


class _UnreadError(Exception):
    """The table could not be read for its comparison, which does not stop the log."""

    def __init__(self, cause: IngestError) -> None:
        self.cause = cause


def compare(follower: Follower, comparisons: Sequence["Comparison"], deadline: Deadline) -> None:
    """Work on these comparisons for one cycle, and leave half of the time for the log to catch up afterwards."""
    limit = Deadline(min(deadline.remaining() / 2, _LONGEST_SECONDS))
    pause_at = time.monotonic() + min(SECONDS_A_CYCLE, limit.remaining() / 2)
    for comparison in comparisons:
        comparison.open()
    for comparison in comparisons:
        if not comparison.work(follower, limit, pause_at) or time.monotonic() > pause_at:
            return


class Comparison:
    """One cycle's work on the comparison of one table. Its progress is kept in a sweep, and it has a run of its own."""

    def __init__(
        self, store: Store, loader: TableLoader, task: Task, connect: Connect, report: Callable[[Run], None]
    ) -> None:
        """`loader` carries the comparison's run, and is not the one that the log's changes go through."""
        self._store, self._loader, self._source, self._task = store, loader, loader.source, task
        self._connect, self._report, self.name = connect, report, loader.source.name
        self._problem: IngestError | None = None
        self._was_opened = self._progressed = self._is_finished = False

    @property
    def _sweep(self) -> Sweep | None:
        """Return the stored sweep. There is none once the table needs a new copy, which takes over its listing."""
        return self._store.sweeps.open(self._source.name).get(self._task.name)

    def _save(self, sweep: Sweep) -> None:
        self._store.sweeps.put(self._source.name, sweep)

    def open(self) -> None:
        store, task = self._store, self._task
        cursor = store.sources.get(self._source.name).cursor
        sweep = self._sweep or Sweep(task.name, task.kind, store.now(), DISCARDED, cursor, None, None, ())
        self._save(replace(sweep, is_scheduled=task.is_scheduled and (sweep.is_scheduled or not sweep.slices)))
        self._was_opened = True

    def work(self, follower: Follower, limit: Deadline, pause_at: float) -> bool:
        """Compare at least one batch, and more until `pause_at`. Return False if the time limit has passed."""
        try:
            while (sweep := self._sweep) and follower.has_copy(self._source.name):
                if sweep.slices:
                    self._compare_batch(follower, sweep, limit)
                else:
                    self._begin(follower, sweep, limit)
                if self._progressed and time.monotonic() > pause_at:
                    break
        except _UnreadError as error:
            self._problem = error.cause
        return not limit.passed

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (UpstreamError, DeadlineError) as error:
            raise _UnreadError(error) from None

    def _begin(self, follower: Follower, sweep: Sweep, limit: Deadline) -> None:
        store, source = self._store, self._source
        started_at = store.now()
        with self._reading():  # only a full read shows which dead letters are obsolete
            has_letters = store.dead_letters.open(source.name, limit=1)
            upstream = None if has_letters else upstream_checksums(source, self._connect, limit)
        follower.advance()
        if follower.has_copy(source.name):
            with store.transaction():
                sweep, unchanged = narrowed(store, source, sweep, upstream)
                store.deletions(source.name).start_listing()
                self._loader.count(Counts(skipped=unchanged))
                self._save(replace(sweep, started_at=started_at, progressed=True, slices=(Slice(None, None),)))

    def _compare_batch(self, follower: Follower, sweep: Sweep, limit: Deadline) -> None:
        attempt = partial(self._attempt, follower, sweep, limit)
        with suppress(_DiffersError):
            if not sweep.confirming:
                return attempt(may_repair=False)
        with self._reading():
            follower.wait_until_visible(self._source.name, limit)
        return attempt(may_repair=True)

    def _attempt(self, follower: Follower, sweep: Sweep, limit: Deadline, *, may_repair: bool) -> None:
        store, loader = self._store, self._loader
        with self._reading():
            pages = self._read(sweep, limit)
        changes = follower.advance(watched=self._source.name)
        if not (follower.has_copy(self._source.name) and (pages := self._without(pages, changes))):
            return
        loader.open()
        shaped, before = list(map(loader.shape, pages)), loader.run
        try:
            with store.transaction():
                for page in shaped:
                    loader.write([page])
                found = loader.run.counts
                written, deleted = found.written - before.counts.written, found.deleted - before.counts.deleted
                if (written or deleted) and not may_repair:
                    raise _DiffersError
                self._note(replace(sweep, repaired=sweep.repaired + written + deleted, idle_cycles=0), pages[-1])
        except BaseException:
            loader.run, self._is_finished = before, False
            raise
        self._progressed = True
        self._report(loader.run)

    def _read(self, sweep: Sweep, limit: Deadline) -> list[Page]:
        source, resume, batch = self._source, sweep.slices[0].resume, list[Page]()
        connector = self._connect(source, source.upstream, "unordered")
        pages = connector.pages(Window(key_ranges=sweep.key_ranges), resume and source.secrets.unseal(resume), limit)
        with closing(page for page in pages) as stream:
            for page in stream:
                batch.append(page)
                if len(batch) == PAGES_A_BATCH or limit.remaining() < SECONDS_A_CYCLE / 10:
                    break
        return batch

    def _without(self, pages: list[Page], changes: Sequence[TableChanges]) -> list[Page]:
        """Leave out the rows that the log has changed. Return nothing if it is not known which those are."""
        schema = self._store.rows(self._source.name).state().schema

        def key(record: Record) -> str | None:
            return key_of(record, schema, self._source)

        changed: Collection[str | None] = {key(row) for part in changes for row in (*part.rows, *part.deleted)}
        if any(part.truncated for part in changes):
            return []
        return [
            replace(
                page,
                records=[record for record in page.records if key(record) not in changed],
                rejects=[reject for reject in page.rejects if key(reject.raw) not in changed],
            )
            if changed
            else page
            for page in pages
        ]

    def _note(self, sweep: Sweep, last: Page) -> None:
        """Save the progress up to this page. Rows are deleted only if a second listing lacks them too."""
        store, source = self._store, self._source
        if not last.done:
            resume = last.resume and source.secrets.seal(last.resume)
            return self._save(replace(sweep, slices=(Slice(None, None, resume=resume),)))
        gone = store.deletions(source.name).unlisted(None, None, None, sweep.key_ranges)
        if gone and not sweep.confirming:
            return self._save(replace(sweep, confirming=True, slices=(Slice(None, None),)))
        rows = store.rows(source.name)
        self._loader.count(Counts(deleted=(deleted := rows.delete_keys(gone))))
        if sweep.key_ranges is None:
            store.dead_letters.resolve_unseen(source.name, sweep.started_at, store.now(), rows.state().open)
        close_reconciliation(store, source, sweep, deleted)
        drop_sweep(store, source.name, sweep)
        if sweep.repaired or deleted:
            store.events.record(source.name, "missed", repaired=sweep.repaired, deleted=deleted)
        self._is_finished = True
        return None

    def record(self, log_cycle: Cycle) -> Cycle:
        """End the comparison's run, after the run of the log's own cycle has ended."""
        recorder, sweep = Recorder(self._store, [self._source]), self._sweep
        runs = [replace(self._loader.run, revision=log_cycle.run.revision)]
        if log_cycle.run.outcome == "failed":
            failure = IngestError(log_cycle.run.error, code=log_cycle.run.error_code)
            return replace(recorder.failed(runs, failure)[0], exit_code=log_cycle.exit_code)
        if self._was_opened and not (sweep or self._is_finished) and log_cycle.finished:  # it was copied again instead
            state, began = self._store.sources.get(self._source.name), runs[0].started_at
            state = replace(state, reconciliation=Reconciliation(began, is_load=True), reconcile_after=began)
            self._store.sources.put(self._source.name, state)
            self._is_finished = True
        if self._is_finished:
            return recorder.finished(runs)[0]
        if isinstance(self._problem, DeadlineError) and sweep and not self._progressed:
            self._save(replace(sweep, idle_cycles=sweep.idle_cycles + 1))
            return recorder.cut(runs, self._problem, sweep.idle_cycles + 1)[0]
        if isinstance(self._problem, UpstreamError):
            if sweep and isinstance(self._problem, ResumeExpiredError):
                self._save(replace(sweep, slices=(Slice(None, None),)))
            return recorder.failed(runs, self._problem)[0]
        return recorder.unfinished(runs, log_cycle.run.error or "", progressed=self._progressed)[0]
