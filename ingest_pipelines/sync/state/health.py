"""A source's health after each run: failures in a row, auto-pause and back-off."""

from dataclasses import replace
from datetime import datetime, timedelta

from ingest_pipelines.error_codes import DAYS_TO_PAUSE, PHRASES
from ingest_pipelines.runtime.retry import backoff
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import Health
from ingest_pipelines.store.state.tokens import abridged

PAUSE_MESSAGE = PHRASES["auto_paused"]
_FIRST_BACK_OFF, _LONGEST_BACK_OFF = timedelta(minutes=1), timedelta(hours=6)


def record_end(store: Store, run: Run, *, progressed: bool) -> None:
    """Store a run that has ended, and update the health of its source."""
    with store.transaction():
        state = store.sources.get(run.source)
        store.runs.finish(replace(run, cursor=abridged(state.cursor)))
        if run.kind == "incremental":
            health = after_run(state.health, run, progressed=progressed)
            store.sources.put(run.source, replace(state, health=health))
            if health.paused_at and not state.health.paused_at:
                store.events.record(run.source, "paused", error=run.error)


def after_run(health: Health, run: Run, *, progressed: bool) -> Health:
    """Days with a failure are counted, not runs, so that one bad hour does not pause a five-minute source."""
    ended = run.ended_at or run.started_at
    if run.outcome != "failed":
        if progressed:
            return Health(run.outcome, ended, caught_up=not run.abandoned)
        # With nothing to show for it, a cycle does not prove that the failures are over.
        return replace(health, outcome=run.outcome, ended_at=ended, caught_up=not run.abandoned)
    days = tuple(sorted({*health.failure_days, ended.date()}))
    paused = len(days) >= DAYS_TO_PAUSE
    return Health(
        "failed",
        ended,
        PAUSE_MESSAGE if paused else run.error,
        health.failures_in_a_row + 1,
        days,
        (health.paused_at or ended) if paused else None,
        stalled=run.error_code == "stalled",
        error_code="auto_paused" if paused else run.error_code,
        failing_since=health.failing_since if health.failures_in_a_row else ended,
    )


def retry_at(failures_in_a_row: int, failed_at: datetime) -> datetime:
    return failed_at + backoff(failures_in_a_row, _FIRST_BACK_OFF, _LONGEST_BACK_OFF)
