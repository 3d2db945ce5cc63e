"""Decide which tables of a tap or an Airbyte connector one command reads in a single process."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime

from ingest_pipelines.connectors.programs.common_settings import StreamSettings
from ingest_pipelines.errors import BusyError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store import Store
from ingest_pipelines.sync.cycle import require_callable
from ingest_pipelines.sync.state.plan import Task


@contextmanager
def shared_reads(
    context: Context, names: Sequence[str], task: Task, open_store: Callable[[], AbstractContextManager[Store]]
) -> Iterator[None]:
    """Let these sources of one file share their program inside the block. Other kinds of source are not affected."""
    streams: list[tuple[Source, StreamSettings]] = []
    for name in names:
        with suppress(UsageError):  # loading that source reports the error
            source = context.catalog.source(name)
            streams += [(source, source.upstream)] if isinstance(source.upstream, StreamSettings) else []
    if not streams:
        yield
        return
    from ingest_pipelines.connectors.programs.sharing import Table, together

    with open_store() as store:
        began, ready = store.now(), [stream for stream in streams if _is_ready(store, stream[0], task)]
        ready.sort(key=lambda stream: _state_time(store, stream[0].name))
        tables = [Table(source, upstream, _expected_token(store, source, task)) for source, upstream in ready]
    with together(streams[0][0], tables, began):
        yield


def _is_ready(store: Store, source: Source, task: Task) -> bool:
    """A table whose last read failed or was cut is read alone, so that it does not spoil the shared read again."""
    state = store.sources.get(source.name)
    try:
        require_callable(store, source, task, state)
    except BusyError:
        return False
    is_troubled = state.health.failures_in_a_row or task.name in store.sweeps.open(source.name)
    return not (is_troubled or source.unset or source.sample)


def _state_time(store: Store, name: str) -> datetime:
    """Return when the sync ended that left the source's state. A rewind goes back to an earlier sync's state."""
    revision = store.revisions.latest(name)
    while revision and revision.cause != "incremental":
        revision = store.revisions.get(name, revision.rewound_to or revision.number - 1)
    return revision.sealed_at if revision else EPOCH


def _expected_token(store: Store, source: Source, task: Task) -> str | None:
    """Predict the state that the source's sweep will start from. If it starts from another, it is read alone."""
    cursor = store.sources.get(source.name).cursor
    goes_on = task.kind == "incremental" and not source.reads_whole and cursor.upstream_hash == source.upstream_hash
    return source.secrets.unseal(cursor.token) if goes_on and cursor.token else None
