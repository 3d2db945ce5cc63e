"""Sync, reconcile and backfill a source by running cycles until its sweep ends."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from ingest_pipelines.connectors.sql.settings import database_tables
from ingest_pipelines.domain import Counts, Outcome
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import BusyError, IngestError, StoreError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources.shared_reads import shared_reads
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.enrichment import Enrichment
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.sync.cycle import PausedError, ProviderWaitError, run_cycle
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines.sync.state.recorder import Cycle

log = logging.getLogger(__name__)

Progress = Callable[[str, Counts], None]
"""Called after each commit, with a source's name and its counts so far."""

_OpenStore = Callable[[], AbstractContextManager[Store]]
_LONGEST_WAIT = timedelta(seconds=30)
"""The longest Retry-After that is waited for between cycles. A longer one leaves the rest to the next run."""
_WORST_FIRST: tuple[Outcome, ...] = ("failed", "degraded", "paused", "busy", "ok")


@dataclass(frozen=True)
class Loaded:
    """The cycles of one command, summed."""

    source: str
    outcome: Outcome
    counts: Counts = Counts()
    revision: int | None = None
    """The latest sealed revision."""
    finished: bool = False
    """Whether the sweep ended. If not, the next run goes on with it."""
    message: str | None = None
    """The reason that the load failed, did not run, was cut short or is held."""
    exit_code: int = 0
    runs: tuple[Run, ...] = ()
    parts: tuple["Loaded", ...] = ()
    """The result of each variant or enrichment, if the name stood for several."""

    def as_json(self) -> dict[str, Any]:
        document = {"source": self.source, "outcome": self.outcome, "read": self.counts.read, **vars(self.counts)}
        document |= {"revision": self.revision, "finished": self.finished, "error": self.message}
        return document | ({"parts": [part.as_json() for part in self.parts]} if self.parts else {})


def sync(context: Context, name: str, *, once: bool = False, progress: Progress | None = None) -> Loaded:
    return load(context, name, Task(), once=once, progress=progress)


def reconcile(context: Context, name: str, *, once: bool = False, progress: Progress | None = None) -> Loaded:
    _refuse_snapshots(context, name, "reconciled")
    return load(context, name, Task("reconcile"), once=once, progress=progress)


def backfill(
    context: Context, name: str, first: date, last: date, *, once: bool = False, progress: Progress | None = None
) -> Loaded:
    """Read the days from `first` to `last` again. The watermark and freshness stay as they are."""
    _refuse_snapshots(context, name, "backfilled")
    with context.open_store() as store:
        today = store.now().date()
    if first > min(last, today):
        raise UsageError(
            f"The first day, {first}, is after {'today' if first > today else last}. Choose an earlier one."
        )
    for source in context.sources(name):
        if caveat := backfill_caveat(source):
            log.warning(caveat)
    return load(context, name, Task("backfill", (first, min(last, today))), once=once, progress=progress)


def backfill_caveat(source: Source) -> str | None:
    """Return a warning about what a backfill does if the upstream cannot be read by day."""
    capabilities, cursor = (source.history_upstream or source.upstream).capabilities(), source.time_cursor
    cannot = f"{source.name} cannot be read by day"
    if source.parent:
        return f"{cannot}: it catches up with {source.parent}, and has the days that {source.parent} has."
    if source.log:
        return f"{cannot}: it follows a change log. The whole table is copied again."
    if source.settings.mode == "replace":
        return f"{cannot}: each sync replaces the whole table."
    if cursor is None:
        return f"{cannot}, as it has no time cursor. All of it is read again, and today is marked."
    if not capabilities.takes_since:
        return f"{cannot}, as its upstream takes no {{since}}. It is read from its beginning, and the days are marked."
    if not (capabilities.takes_until or capabilities.sorts) and cursor.order != "ascending":
        return (
            f"{cannot}, as its upstream takes no {{until}}. All from the first day on is read, and the days are marked."
        )
    return None


def _refuse_snapshots(context: Context, name: str, what: str) -> None:
    if any(source.settings.mode == "snapshot" for source in context.sources(name)):
        raise UsageError(f"{name} keeps snapshots, and a past state cannot be {what}. Take one now: ingest sync {name}")


def load(context: Context, name: str, task: Task, *, once: bool = False, progress: Progress | None = None) -> Loaded:
    """Work on one sweep of a source, or of each of its variants or tables: one that fails stops no other."""
    members = context.catalog.members(name)
    if members != [name]:
        return load_each(context, name, members, task, once=once, progress=progress)
    source = context.catalog.source(name)
    with shared_reads(context, [name], task, context.open_store):
        loaded = _load_one(context, source, task, once, progress, context.open_store)
    _notice_new_tables(context, source.database, [loaded], context.open_store)
    _tell_readers(context)
    return loaded


def _notice_new_tables(context: Context, name: str, loads: Iterable[Loaded], open_store: _OpenStore) -> None:
    """Record, for the alerts, the upstream's tables that the file `name` lacks.

    The upstream is asked only after a load that reached its end, so a paused or failing source is left alone.
    """
    catalog, has_finished = context.catalog, any(loaded.finished for loaded in loads)
    if not (name in catalog.databases and has_finished and catalog.settings.alerts.channels):
        return
    from ingest_pipelines.alerts import new_tables
    from ingest_pipelines.connectors.sql.coverage import look_for_new_tables

    try:
        if tables := database_tables(context.sources(name)):
            upstream_tables = look_for_new_tables(tables)
            with open_store() as store:
                new_tables.remember(store, name, upstream_tables)
    except IngestError as error:
        log.warning("%s was loaded, but new tables were not looked for: %s", name, error)


def _tell_readers(context: Context) -> None:
    if context.catalog.publication_names:
        from ingest_pipelines.operations.results import outputs

        try:
            with context.open_store() as store:
                outputs.follow(context, store, outputs.Change()).report()
        except StoreError as error:
            log.warning("Published files may not show how this load went: %s", error)


def load_each(
    context: Context, name: str, members: Sequence[str], task: Task, *, once: bool, progress: Progress | None
) -> Loaded:
    parts: dict[str, Loaded] = {}
    with _opener(context, name) as open_store, shared_reads(context, members, task, open_store):
        for member in (member for member in context.graph.in_order(members) if member not in parts):
            try:
                if (source := context.catalog.source(member)).log:
                    parts |= _follow_log(context, source, members, task, once, progress)
                else:
                    parts[member] = _load_one(context, source, task, once, progress, open_store)
            except UsageError as error:
                parts[member] = Loaded(member, "failed", message=str(error), exit_code=error.exit_code)
        _notice_new_tables(context, name, parts.values(), open_store)
    _tell_readers(context)
    parts = {member: parts[member] for member in members}
    told: dict[str, list[str]] = {}
    for part in parts.values():
        if part.message:
            told.setdefault(part.message, []).append(part.source)
    codes = {part.exit_code for part in parts.values()}
    return Loaded(
        name,
        min((part.outcome for part in parts.values()), key=_WORST_FIRST.index),
        sum((part.counts for part in parts.values()), Counts()),
        finished=all(part.finished for part in parts.values()),
        message="\n".join(f"{', '.join(sources)}: {message}" for message, sources in told.items()) or None,
        exit_code=next((code for code in (2, 1, 0) if code in codes), 3),
        parts=tuple(parts.values()),
    )


@contextmanager
def _opener(context: Context, name: str) -> Iterator[_OpenStore]:
    """Yield a function that opens the store. The tables of one file share their store and upstream connections."""
    if name not in context.catalog.databases:
        yield context.open_store
        return
    from ingest_pipelines.connectors.sql.sharing import shared_connections

    with shared_connections(), context.open_store() as store:
        yield lambda: nullcontext(store)


def _follow_log(
    context: Context, source: Source, asked: Sequence[str], task: Task, once: bool, progress: Progress | None
) -> dict[str, Loaded]:
    """Advance all sources of a change log together. A reconcile or a backfill applies to the `asked` ones."""
    from ingest_pipelines.sync.log.cycle import run_log_cycle

    sources, refusal = context.catalog.on_log(source), None
    cycles: dict[str, list[Cycle]] = {member.name: [] for member in sources}
    pending, work = [name for name in cycles if name in asked], task

    def report(run: Run) -> None:
        if progress:
            progress(run.source, sum((cycle.run.counts for cycle in cycles[run.source]), run.counts))

    with context.open_store() as store:
        while pending:
            try:
                ended = run_log_cycle(store, sources, work, pending, context.connect, report)
            except BusyError as error:
                refusal = error
                break
            for name, cycle in ended.items():
                if name in pending or name not in asked:
                    cycles[name].append(cycle)
            pending = [name for name in pending if not (once or _is_last(ended[name]))]
            work = Task() if task.kind == "backfill" else task  # the copies have begun
    return {name: _summed(name, member_cycles, refusal) for name, member_cycles in cycles.items()}


def _load_one(
    context: Context, source: Source, task: Task, once: bool, progress: Progress | None, open_store: _OpenStore
) -> Loaded:
    if source.log:
        return _follow_log(context, source, [source.name], task, once, progress)[source.name]
    cycles: list[Cycle] = []

    def report(run: Run) -> None:
        if progress:
            progress(source.name, sum((cycle.run.counts for cycle in cycles), run.counts))

    if source.parent_table:
        _verify_parent(context, source.parent_table.name, open_store)
    connect, refusal = _connector_of(context, source), None
    while not refusal and not (cycles and (once or _is_last(cycles[-1]))):
        try:
            cycles.append(run_cycle(open_store, source, task, connect=connect, report=report))
        except BusyError as error:
            refusal = None if not once and _waited_out(error) else error
    return _summed(source.name, cycles, refusal)


def _verify_parent(context: Context, name: str, open_store: _OpenStore) -> None:
    """Verify a parent table that has been loaded since it was last verified, because a child reads verified rows."""
    from ingest_pipelines.graph.verification import verify

    with open_store() as store:
        if (latest := store.revisions.latest(name)) and latest.number != store.verified.revision(name):
            verify(store, context.catalog, [name])


def _connector_of(context: Context, source: Source) -> Connect:
    if not isinstance(source.upstream, Enrichment):
        return context.connect
    from ingest_pipelines.enrich.connector import EnrichmentConnector

    connector = EnrichmentConnector(source, context.catalog.source(source.parent), source.upstream, context.open_store)
    return lambda *_: connector


def _is_last(cycle: Cycle) -> bool:
    return cycle.finished or cycle.run.outcome == "failed" or not cycle.unwound


def _waited_out(error: BusyError) -> bool:
    if not isinstance(error, ProviderWaitError) or error.wait > _LONGEST_WAIT:
        return False
    time.sleep(error.wait.total_seconds())
    return True


def _summed(name: str, cycles: Sequence[Cycle], refusal: BusyError | None) -> Loaded:
    if not cycles:
        outcome: Outcome = "paused" if isinstance(refusal, PausedError) else "busy"
        return Loaded(name, outcome, message=str(refusal), exit_code=BusyError.exit_code)
    last, counts = cycles[-1], sum((cycle.run.counts for cycle in cycles), Counts())
    outcome = "degraded" if last.run.outcome == "ok" and counts.failed else last.run.outcome or "failed"
    message = str(refusal) if refusal else last.run.error
    runs = tuple(cycle.run for cycle in cycles)
    return Loaded(name, outcome, counts, last.sealed, last.finished, message, last.exit_code, runs)


def describe(loaded: Loaded, written_as: str = "written") -> str:
    counts = loaded.counts
    if not loaded.runs:
        return f"{loaded.source}: {loaded.outcome}"
    deleted = f", {counts.deleted} deleted" if counts.deleted else ""
    revision = f"; revision {loaded.revision}" if loaded.revision else ""
    return (
        f"{loaded.source}: {loaded.outcome}; {counts.read} read, {counts.written} {written_as}, "
        f"{counts.skipped} skipped, {counts.failed} failed{deleted}{revision}"
    )


def warnings(loaded: Loaded) -> list[str]:
    """Return messages that say why the outcome is not ok, and what to do next."""
    name, messages = loaded.source, [loaded.message] if loaded.message else []
    if loaded.outcome == "degraded" and not loaded.finished:
        messages.append(f"The sweep of {name} was cut before its end. The next run goes on from there.")
    if loaded.counts.failed:
        records = counted(loaded.counts.failed, "record")
        messages.append(f"{records} of {name} could not be stored. See why: ingest dead-letters {name}")
    if loaded.outcome == "degraded" and not messages:
        messages.append(f"{name} has a gap that could not be read. See it: ingest approve {name}")
    return messages
