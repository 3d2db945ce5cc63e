"""Allow one writer per source, and give its kinds of work fair turns."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from ingest_pipelines.store import Store, locks
from ingest_pipelines.sync.state.health import record_end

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
    """Hold the locks of several sources. They are taken in one order, so that two processes cannot deadlock."""
    with ExitStack() as held:
        for source in (names := sorted(sources)):
            # Queueing for the first lock gives a process that waits its turn.
            if source != names[0] and store.database.try_lock(locks.source(source).name):
                held.callback(store.database.unlock, locks.source(source).name)
            else:
                held.enter_context(source_lock(store, source))
        for source in {run.source for run in store.runs.unfinished()}.intersection(names):
            _record_killed(store, source)
        yield


def reap(store: Store) -> list[str]:
    """Record as failed the runs whose process is gone, and return their sources."""
    reaped = []
    for source in sorted({run.source for run in store.runs.unfinished()}):
        if store.database.try_lock(locks.source(source).name):
            try:
                reaped += [source] if _record_killed(store, source) else []
            finally:
                store.database.unlock(locks.source(source).name)
    return reaped


def _record_killed(store: Store, source: str) -> bool:
    """The lock is ours, so whoever started an unfinished run is dead."""
    killed = store.runs.unfinished(source)
    for run in killed:
        record_end(store, replace(run, outcome="failed", error=KILLED, error_code="killed"), progressed=False)
    return bool(killed)
