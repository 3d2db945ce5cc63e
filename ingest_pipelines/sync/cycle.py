"""One cycle: take the source's lock, work on a sweep until the deadline, and record what came of it."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from datetime import datetime

from ingest_pipelines import connectors
from ingest_pipelines.domain import Counts
from ingest_pipelines.errors import (
    BusyError,
    DeadlineError,
    IngestError,
    RateLimitedError,
    ShareSpentError,
    StalledError,
)
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import UNWIND_GRACE, Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.spec.upstream_keys import keyed
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState, Sweep
from ingest_pipelines.sync.extract.extract_loop import ExtractLoop
from ingest_pipelines.sync.load.collisions import describe_collisions
from ingest_pipelines.sync.load.schema_changes import SchemaChangedError
from ingest_pipelines.sync.old_records import ProbingNormalizer
from ingest_pipelines.sync.pipeline import Pipeline
from ingest_pipelines.sync.seal.retention import prune
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.state import checksums, plan
from ingest_pipelines.sync.state.parents import current_parent
from ingest_pipelines.sync.state.plan import DISCARDED, Task
from ingest_pipelines.sync.state.progress import OrderError, position
from ingest_pipelines.sync.state.recorder import Cycle, Recorder
from ingest_pipelines.sync.state.source_lock import source_lock
from ingest_pipelines.sync.sweeps import fall_back, open_sweep
from ingest_pipelines.sync.transform.shape import Shaper
from ingest_pipelines.sync.unchanged_records import SkippingNormalizer

log = logging.getLogger(__name__)

_FAILURES_TO_DISTRUST_A_TOKEN = 3


class PausedError(BusyError):
    """The source is paused, by a person or after a week of failures."""


class ProviderWaitError(BusyError):
    """The provider asked not to be called yet."""

    def __init__(self, source: str, until: datetime, now: datetime) -> None:
        super().__init__(f"The provider of {source} asked not to be called before {spell_time(until)}. Try again then.")
        self.wait = until - now


def run_cycle(
    open_store: Callable[[], AbstractContextManager[Store]],
    source: Source,
    task: Task,
    *,
    connect: Connect = connectors.connect,
    report: Callable[[Run], None] = lambda run: None,
) -> Cycle:
    """Raises `BusyError` if nothing ran. `report` is called after each commit."""
    if source.sample:
        task = Task("sample")
    elif source.parent or source.settings.mode == "replace":  # whatever is asked, these have one kind of sweep
        task = Task()
    with ExitStack() as held:
        store = held.enter_context(open_store())
        store.database.limit_waits(source.deadline)
        require_callable(store, source, task)
        held.enter_context(store.locked(locks.sweep(source.name, task.name)))
        held.enter_context(source_lock(store, source.name))
        held.enter_context(store.database.memory.of([source.name]))
        require_callable(store, source, task)
        sealed, work = store.rows(source.name).state().sealed, _CycleRun(store, source, task)
        try:
            cycle = work.do(connect, report)
        finally:
            if not (unwound := work.unwind()):
                threading.Thread(target=work.release_when_unwound, args=[held.pop_all()], daemon=True).start()
        return replace(cycle, unwound=unwound, sealed=cycle.run.revision or sealed or None)


def require_callable(store: Store, source: Source, task: Task, state: SourceState | None = None) -> None:
    state = state or store.sources.get(source.name)
    if state.pause:
        raise PausedError(state.pause.describe(source.name))
    if state.health.paused_at and task.kind != "backfill":
        raise PausedError(
            f"{source.name} is {state.health.last_error}. Fix the cause, then: ingest reset {source.name}"
        )
    if source.parent and store.revisions.latest(source.parent) is None:
        raise BusyError(f"{source.parent} has nothing to enrich yet. Next: ingest sync {source.parent}")
    if source.parent_table and current_parent(store, source) is None:
        parent = source.parent_table.name
        raise BusyError(f"{parent} has no verified rows to take parents from yet. Next: ingest run {parent}")
    if not_before := state.wait_until(now := store.now()):
        raise ProviderWaitError(source.name, not_before, now)


class _CycleRun:
    def __init__(self, store: Store, source: Source, task: Task) -> None:
        self._store, self._source, self._task = store, source, task
        self._recorder = Recorder(store, [source], self._note_failure)
        self._extract_loop: ExtractLoop | None = None

    def do(self, connect: Connect, report: Callable[[Run], None]) -> Cycle:
        store, source = self._store, self._source
        run = self._recorder.start(source, self._task.kind)
        try:
            source.require_variables()
            deadline = Deadline.after(source.deadline)
            source = self._source = keyed(source, connect, deadline)
            if source.settings.mode == "replace" and not source.sample:  # the upstream may have no key
                self._task = Task()
            maskings = store.events.of_kind("masked", source.name)
            with store.transaction():
                sweep = open_sweep(store, source, self._task)
            if store.events.of_kind("masked", source.name) != maskings:
                store.database.scrub()
            shaper = Shaper(source, deadline)
            pipeline = None
            if sweep:
                normalizer = ProbingNormalizer(store, source, sweep, connect, shaper, deadline)
                pipeline = Pipeline(store, source, sweep, run, shaper, SkippingNormalizer(normalizer, store, source))
        except DeadlineError as cut:
            return self._recorder.cut([run], cut, idle_cycles=1, resumes=False)[0]
        except IngestError as error:
            return self._recorder.failed([run], error)[0]
        if pipeline is None:
            return self._recorder.finished([run], progressed=False)[0]
        start = position(pipeline.sweep)
        reader = replace(source, shares_rate=True) if pipeline.sweep.is_scheduled else source
        self._extract_loop = ExtractLoop(pipeline, reader, connect, deadline, report)
        try:
            self._use_checksums(pipeline, connect, deadline)
            with shaper:
                self._extract_loop.run()
        except (DeadlineError, RateLimitedError) as cut:
            return self._abandoned(pipeline, position(pipeline.sweep) != start, cut)
        except SchemaChangedError as change:
            return self._to_be_continued(pipeline.run, str(change))
        except Exception as error:  # noqa: BLE001 - it is recorded, and the cycle fails with it
            return self._recorder.failed([pipeline.run], error)[0]
        except BaseException:
            self._recorder.interrupted()
            raise
        return self._finished(pipeline)

    def _use_checksums(self, pipeline: Pipeline, connect: Connect, deadline: Deadline) -> None:
        """Take the upstream's checksums before a sweep reads its first page."""
        store, source, sweep = self._store, self._source, pipeline.sweep
        if sweep.begun or not source.has_catalog:
            return
        if sweep.kind == "incremental":
            checksums.before_first_read(store, source, connect, deadline)
        elif sweep.kind == "reconcile":
            upstream = checksums.upstream_checksums(source, connect, deadline)
            pipeline.sweep, unchanged = checksums.narrowed(store, source, sweep, upstream)
            pipeline.run = replace(pipeline.run, counts=Counts(skipped=unchanged))

    def _finished(self, pipeline: Pipeline) -> Cycle:
        store, name, closed = self._store, self._source.name, pipeline.closed
        assert closed
        held, error = closed.held, describe_collisions(self._source, closed.collisions) if closed.collisions else None
        if held:
            error = f"{held.summary} They stay until deleting them is approved: {held.approval_command}"
        elif self._task.kind == "reconcile" and pipeline.sweep.was_interrupted and not pipeline.sweep.is_scheduled:
            with store.transaction():
                open_sweep(store, self._source, Task.of(pipeline.sweep))
                self._change_sweep(lambda sweep: replace(sweep, is_repeat=True))
            return self._to_be_continued(pipeline.run, f"The listing of {name} was interrupted, so it is made again.")
        [cycle] = self._recorder.finished([pipeline.run], error, has_gaps=bool(store.findings.unapproved(name, "gap")))
        prune(store, self._source)
        return replace(cycle, held=held, exit_code=int(bool(held)))

    def _to_be_continued(self, run: Run, why: str) -> Cycle:
        return self._recorder.unfinished([run], why, progressed=True)[0]

    def _abandoned(self, pipeline: Pipeline, progressed: bool, cut: IngestError) -> Cycle:
        store, source = self._store, self._source
        idle = 0 if progressed else pipeline.sweep.idle_cycles + 1
        with store.transaction():
            self._change_sweep(lambda sweep: replace(sweep, idle_cycles=idle))
            if isinstance(cut, ShareSpentError):
                self._change_sweep(lambda sweep: replace(sweep, not_before=cut.not_before))
            elif isinstance(cut, RateLimitedError):
                state = replace(store.sources.get(source.name), not_before=cut.not_before, wait_asked_at=store.now())
                store.sources.put(source.name, state)
        return self._recorder.cut([pipeline.run], cut, idle, resumes=source.upstream.capabilities().resumes)[0]

    def _note_failure(self, error: IngestError) -> None:
        self._change_sweep(lambda sweep: self._after_failure(sweep, error))
        store, name = self._store, self._source.name
        sweep = store.sweeps.open(name).get(self._task.name)
        if sweep and sweep.is_scheduled and (isinstance(error, StalledError) or self._keeps_starting_over()):
            # Each retry could hold the source for a whole deadline, so it waits for its next scheduled time.
            drop_sweep(store, name, sweep)
            store.sources.put(name, replace(store.sources.get(name), reconcile_after=store.now()))

    def _keeps_starting_over(self) -> bool:
        """Return whether the connector cannot resume, and the reconciliation before this one failed too."""
        earlier = self._store.runs.recent_of_kind(self._source.name, "reconcile", 2)[1:]
        return not self._source.upstream.capabilities().resumes and any(run.outcome == "failed" for run in earlier)

    def _after_failure(self, sweep: Sweep, error: Exception) -> Sweep:
        if isinstance(error, OrderError):
            fall_back(self._store, self._source, sweep)
            return replace(sweep, sweep_hash=DISCARDED, slices=())
        slices = list(sweep.slices)
        for at, part in enumerate(slices):
            if self._extract_loop and part.number == self._extract_loop.failed_slice:
                # Not every provider says that a token has expired. Some only ever fail on it.
                slices[at] = replace(part, failures=part.failures + 1)
                if slices[at].failures >= _FAILURES_TO_DISTRUST_A_TOKEN:
                    slices[at] = replace(plan.restart(part, self._source), restarts=0)
        return replace(sweep, slices=tuple(slices))

    def _change_sweep(self, change: Callable[[Sweep], Sweep]) -> None:
        if sweep := self._store.sweeps.open(self._source.name).get(self._task.name):
            self._store.sweeps.put(self._source.name, change(sweep))

    def unwind(self) -> bool:
        """Give the readers their time to stop. Returns whether they did."""
        if self._extract_loop is None:
            return True
        self._extract_loop.readers.wait(UNWIND_GRACE.total_seconds())
        if not self._extract_loop.readers.unwound:
            log.error(
                "%s: the connector is still at work %s after it was told to stop. No other cycle starts until it "
                "does or this process ends.",
                self._source.name,
                spell_duration(UNWIND_GRACE),
            )
        return self._extract_loop.readers.unwound

    def release_when_unwound(self, locks: ExitStack) -> None:
        with locks:
            if self._extract_loop:
                self._extract_loop.readers.wait(None)
