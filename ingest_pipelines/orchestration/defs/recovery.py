"""Fail the Dagster runs whose process is gone. Otherwise each would stay started and keep its slot in the queue."""

from datetime import UTC, datetime, timedelta

import dagster as dg

from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.scheduler import liveness
from ingest_pipelines.orchestration.runs import BY_COMMAND, CAUSE, LIVENESS, NO_LIVENESS, UNDER_WAY, WORK
from ingest_pipelines.store import Store
from ingest_pipelines.sync.state.source_lock import KILLED

_LONGEST_WITHOUT_A_STEP = timedelta(minutes=5)


def fail_dead_runs(context: Context, store: Store, instance: dg.DagsterInstance, *, restarted: bool = False) -> int:
    """Fail the dead runs and return their number. `restarted` means that all the daemon's processes are gone."""
    dead = 0
    for record in instance.get_run_records(dg.RunsFilter(statuses=UNDER_WAY)):
        run = record.dagster_run
        lock = run.tags.get(LIVENESS, NO_LIVENESS)
        if lock != NO_LIVENESS:
            gone = not liveness.is_held(context, store, lock)
        elif restarted and run.tags.get(CAUSE) != BY_COMMAND:
            gone = True
        else:  # a job of ours has one step, which follows its start at once
            waited = datetime.now(UTC) - record.update_timestamp.replace(tzinfo=UTC)
            gone = WORK in run.tags and run.status == dg.DagsterRunStatus.STARTED and waited > _LONGEST_WITHOUT_A_STEP
        # A step that ends well changes the tag before it lets go of the lock.
        now = instance.get_run_by_id(run.run_id) if gone else None
        if now and not now.is_finished and now.tags.get(LIVENESS, NO_LIVENESS) == lock:
            instance.report_run_failed(now, KILLED)
            dead += 1
    return dead
