"""One writer a source, and fair turns between its kinds of work."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.tokens import abridged
from ingest_pipelines.sync.state.health import after_run

KILLED = "The run was killed or crashed. What it had committed is kept, and the next run goes on from there."


@contextmanager
def source_lock(store: Store, source: str) -> Iterator[None]:
    """Hold the source's lock, waiting for it in line.

    Whoever waits holds the head of the line, so the writer cannot take a second turn before them.
    """
    with store.locked(locks.source_queue(source)):
        store.database.acquire(locks.source(source))
    try:
        _record_killed(store, source)
        yield
    finally:
        store.database.unlock(locks.source(source).name)


@contextmanager
def source_locks(store: Store, sources: Iterable[str]) -> Iterator[None]:
    """Of several sources, in one order so that no two takers wait for each other. Only a busy one is queued for."""
    with ExitStack() as held:
        for source in (names := sorted(sources)):
            if store.database.try_lock(locks.source(source).name):
                held.callback(store.database.unlock, locks.source(source).name)
            else:
                held.enter_context(source_lock(store, source))
        for source in {run.source for run in store.runs.unfinished()}.intersection(names):
            _record_killed(store, source)
        yield


def reap(store: Store) -> list[str]:
    """Record as failed the runs whose process is gone, and return their sources."""
    found = []
    for source in sorted({run.source for run in store.runs.unfinished()}):
        if store.database.try_lock(locks.source(source).name):
            try:
                found += [source] if _record_killed(store, source) else []
            finally:
                store.database.unlock(locks.source(source).name)
    return found


def _record_killed(store: Store, source: str) -> bool:
    """The lock is ours, so whoever started an unfinished run is dead."""
    killed = store.runs.unfinished(source)
    for run in killed:
        record_end(store, replace(run, outcome="failed", error=KILLED), progressed=False)
    return bool(killed)


def record_end(store: Store, run: Run, *, progressed: bool, stalled: bool = False) -> None:
    with store.transaction():
        state = store.sources.get(run.source)
        store.runs.finish(replace(run, cursor=abridged(state.cursor)))
        if run.kind == "incremental":
            health = after_run(state.health, run, progressed=progressed, stalled=stalled)
            store.sources.put(run.source, replace(state, health=health))
            if health.paused_at and not state.health.paused_at:
                store.events.record(run.source, "paused", error=run.error)
