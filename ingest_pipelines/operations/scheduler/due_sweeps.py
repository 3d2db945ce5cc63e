"""Which sweeps a scheduler should go on with or try again, and when it should leave a source alone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.state.health import retry_at
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines.sync.state.source_lock import source_lock

_BETWEEN_CYCLES = timedelta(seconds=2)
"""A command such as `ingest sync` starts its next cycle sooner than this, and is not to be robbed of its sweep."""


@dataclass(frozen=True)
class Due:
    source: str
    task: Task
    last: Run
    """The latest cycle of this kind."""

    @property
    def is_retry(self) -> bool:
        return self.last.outcome == "failed" and self.last.error_code != "killed"


def reason_to_wait(name: str, state: SourceState, kind: str, now: datetime) -> str | None:
    """Why no cycle of this kind should start now. The hour on the clock is never a reason."""
    health = state.health
    if state.pause:
        return state.pause.describe(name)
    if health.paused_at and kind != "backfill":
        return f"{name} is {health.last_error}. Fix the cause, then: ingest reset {name}"
    if not_before := state.wait_until(now):
        return f"The provider of {name} asked not to be called before {spell_time(not_before)}."
    if kind == "incremental" and health.outcome == "failed" and health.ended_at:
        again = next_try(health.failures_in_a_row, health.ended_at, health.error_code)
        if health.ended_at <= now < again:
            return f"{name} is backing off after a failure. The retry sensor tries again at {spell_time(again)}."
    return None


def next_try(failures_in_a_row: int, failed_at: datetime, error_code: str | None) -> datetime:
    """Return when to retry. A single crash says nothing about the upstream, so it is retried without back-off."""
    return (
        failed_at
        if failures_in_a_row <= 1 and error_code == "killed"
        else retry_at(max(1, failures_in_a_row), failed_at)
    )


def is_due(state: SourceState, cycles: Sequence[Run], now: datetime) -> bool:
    """Return whether an open or failed sweep is due. `cycles` are the latest of its kind, newest first."""
    last = cycles[0]
    ended = last.ended_at or last.started_at
    if last.outcome is None or reason_to_wait(last.source, state, last.kind, now):
        return False
    if ended > now:  # a clock was wrong, and waiting for it could take years
        return True
    if last.outcome == "failed" and last.kind != "incremental":
        failures = len(list(takewhile(lambda run: run.outcome == "failed", cycles)))
        return now >= next_try(failures, ended, last.error_code)
    return now >= ended + _BETWEEN_CYCLES


def due(store: Store) -> list[Due]:
    """At most one sweep of each kind for a source: the oldest."""
    states, sweeps, now = store.sources.all(), store.sweeps.all_open(), store.now()
    found = []
    for name, state in states.items():
        ready = [sweep for sweep in sweeps.get(name, {}).values() if not sweep.waits(now)]
        tasks = {sweep.kind: Task.of(sweep) for sweep in reversed(ready)}
        if state.health.outcome == "failed":  # it may have failed before it could open a sweep
            tasks["incremental"] = Task()
        for kind, task in tasks.items():
            if (cycles := store.runs.recent_of_kind(name, kind)) and is_due(state, cycles, now):
                found.append(Due(name, task, cycles[0]))
    return found


def waiting_children(store: Store, catalog: Catalog) -> dict[str, int]:
    """Return the scheduled sources that need not wait for their next slot, each with its parent's latest revision.

    These have not been read from any revision of their parent table that still stands. After a failure or a cut cycle,
    `due` takes over.
    """
    waiting: dict[str, int] = {}
    for name, parent in catalog.parent_tables.items():
        state, latest = store.sources.get(name), store.revisions.latest(parent)
        if not latest or state.health.outcome == "failed" or reason_to_wait(name, state, "incremental", store.now()):
            continue
        read = state.cursor.parent
        if not (read and store.revisions.stands(parent, read.number)) and "incremental" not in store.sweeps.open(name):
            with suppress(DefinitionError):  # its asset shows this error
                source = catalog.source(name)
                waiting |= {name: latest.number} if source.settings.schedule and not source.sample else {}
    return waiting


def cancel_backfill(context: Context, name: str, task: Task) -> None:
    """What it has committed stays, and is sealed by the next sweep that ends."""
    with context.open_store() as store, source_lock(store, name), store.transaction():
        if sweep := store.sweeps.open(name).get(task.name):
            drop_sweep(store, name, sweep)
