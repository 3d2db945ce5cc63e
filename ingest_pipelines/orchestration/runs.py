"""The tags that say what a Dagster run is for, and the runs that have not ended."""

from collections.abc import Collection, Mapping

import dagster as dg

WORK = "ingest/work"
"""The tag that names a node and a kind of work on it. Runs with the same value take turns in the queue."""
CAUSE = "ingest/cause"
"""The tag that says why a run was launched.

A `command` loads until it has caught up, and an `open sweep` only continues a sweep. A `failure elsewhere` loads
nothing and fails if the source is unwell, because Dagster's catalog shows only that a partition has failed.
"""
LIVENESS = "ingest/presence"
"""The tag that names the lock which the running step holds. Between steps it is `none`."""
BACKFILL = "dagster/backfill"

BY_COMMAND, OPEN_SWEEP, NO_LIVENESS = "command", "open sweep", "none"
FAILURE_ELSEWHERE, OVERDUE = "failure elsewhere", "overdue"

_STATUS = dg.DagsterRunStatus
UNDER_WAY = (_STATUS.NOT_STARTED, _STATUS.STARTING, _STATUS.STARTED, _STATUS.CANCELING)
_UNFINISHED = (_STATUS.QUEUED, *UNDER_WAY)


def work(subject: str, kind: str) -> str:
    return f"{subject} {kind}"


def is_active(instance: dg.DagsterInstance, subject: str, kind: str, assets: Collection[dg.AssetKey]) -> bool:
    """Return whether an unfinished run does this work on all of these assets."""
    runs = instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED, tags={WORK: work(subject, kind)}))
    return any(not run.asset_selection or run.asset_selection >= {*assets} for run in runs)


def was_cancelled(instance: dg.DagsterInstance, run_id: str) -> bool:
    """Return whether a run was cancelled. The Celery launcher does not mark the run, so its backfill is checked too."""
    run = instance.get_run_by_id(run_id)
    backfill = instance.get_backfill(run.tags[BACKFILL]) if run and BACKFILL in run.tags else None
    return any(launch.status.value in ("CANCELING", "CANCELED") for launch in (run, backfill) if launch)


def active_work(instance: dg.DagsterInstance, names: Mapping[dg.AssetKey, str]) -> set[str]:
    """Return the work of all unfinished runs. `names` has the node or output that each asset belongs to."""
    active = set()
    for run in instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED)):
        if WORK in run.tags:
            active.add(run.tags[WORK])
        else:  # A run launched from the asset graph has no tag. It backfills, publishes or delivers its assets.
            selected = [names[key] for key in run.asset_selection or () if key in names]
            active |= {work(name, kind) for name in selected for kind in ("backfill", "build", "publish", "deliver")}
    return active


def busy_runs(instance: dg.DagsterInstance) -> list[dg.DagsterRun]:
    """Return the unfinished runs that will soon report the state of their assets. A backfill can take hours."""
    runs = instance.get_runs(dg.RunsFilter(statuses=_UNFINISHED))
    return [run for run in runs if not run.tags.get(WORK, "").endswith(" backfill")]


def stopped_schedules(instance: dg.DagsterInstance, location: str | None = None) -> set[str]:
    """Return the names of the stopped schedules, of one code location or of all."""
    return {
        state.instigator_name
        for state in (instance.all_instigator_state() if instance.schedule_storage else ())
        if state.status.value == "STOPPED"
        and location in (None, state.origin.repository_origin.code_location_origin.location_name)
    }
