"""Which sources have not been reconciled since the last time on their schedule."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from ingest_pipelines.domain import CLOCK_SKEW
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.scheduler import due_sweeps
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.reconciliation import schedule_of
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import SourceState


def due(store: Store, catalog: Catalog, names: Iterable[str], late_by: timedelta = timedelta(0)) -> list[str]:
    """Return the sources whose reconciliation has been due for `late_by`, and which nothing has to wait for."""
    states, sweeps, now, found = store.sources.all(), store.sweeps.all_open(), store.now(), []
    for name in names:
        state, sweep = states.get(name, SourceState()), sweeps.get(name, {}).get("reconcile")
        with suppress(UsageError):  # a broken definition is reported elsewhere
            if _has_missed_a_slot(catalog.source(name), state, now, late_by) and _is_loaded(state):
                found += [] if (sweep and sweep.waits(now)) or _backs_off(store, name, state, now) else [name]
    return found


def reason_to_put_off(catalog: Catalog, name: str, state: SourceState) -> str | None:
    """Return why a default schedule should skip its time. The reconciliation then stays due."""
    with suppress(UsageError):  # the run reports a broken definition
        if not (catalog.source(name).settings.reconcile.schedule or _is_loaded(state)):
            return f"{name} is reconciled once its load has caught up."
    return None


def _is_loaded(state: SourceState) -> bool:
    """Return whether the incremental load has nothing more urgent to do than a reconciliation."""
    return state.fresh_as_of is not None and not state.health.failures_in_a_row and state.health.caught_up


def _has_missed_a_slot(source: Source, state: SourceState, now: datetime, late_by: timedelta) -> bool:
    schedule, after = schedule_of(source), state.reconcile_after or state.fresh_as_of
    if schedule is None or after is None:
        return False
    return after > now + CLOCK_SKEW or schedule.slot(now - late_by) > after


def _backs_off(store: Store, name: str, state: SourceState, now: datetime) -> bool:
    cycles = store.runs.recent_of_kind(name, "reconcile")
    if cycles and cycles[0].outcome in (None, "failed"):
        return not due_sweeps.is_due(state, cycles, now)
    return due_sweeps.reason_to_wait(name, state, "reconcile", now) is not None
