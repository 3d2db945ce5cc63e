"""An upstream changes in ways that no cursor shows, and nobody does anything but run the scheduler."""

from datetime import timedelta

import pytest

from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.scheduler import due_reconciliations
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines_tests.simulation.schedule import KINDS, Schedule


def late_record(upstream):
    upstream.records = upstream.records | {11: upstream.records[0] | {"id": 11}}
    upstream.write(11, stamped=False)


def edit(upstream):
    upstream.write(1, stamped=False)


def revert(upstream):
    upstream.restore(upstream.records | {2: upstream.states[3][1][2]})


def delete(upstream):
    upstream.delete(3)


def one_day(schedule):
    """Load, reconcile if that is due, and verify. Return the state and the verified rows."""
    project = schedule.project
    schedule.upstream.now += timedelta(days=1)
    project.sync()
    with project.store() as store:
        due = due_reconciliations.due(store, project.context.catalog, ["tickets"])
    for name in due:
        assert loads.load(project.context, name, Task("reconcile", is_scheduled=True)).finished
    verified_tables.verify(project.context, "tickets")
    (status,) = project.query("select * from verified._freshness where name = 'tickets'")
    return status, {row["id"]: row["value"] for row in project.query("select id, value from verified.tickets")}


@pytest.mark.parametrize("change", [late_record, edit, revert, delete])
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "snapshot"])
def test_the_default_schedule_repairs_or_holds_a_silent_change_within_a_week(lite, kind, change):
    schedule = Schedule(lite, 0, kind)
    upstream = schedule.upstream
    for key in (*range(8), 2):
        upstream.write(key)
    upstream.now += timedelta(days=1)
    upstream.write(7)
    _, before = one_day(schedule)
    change(upstream)
    changed_at, truth = upstream.now, {key: record["value"] for key, record in upstream.records.items()}
    assert truth != before

    upstream.now += timedelta(days=6)
    status, rows = one_day(schedule)

    if change is delete:
        assert (status["state"], rows, len(lite.rows())) == ("retained", before, 8)
    else:
        assert (status["state"], rows) == ("current", truth) and status["reconciled_at"] >= changed_at
