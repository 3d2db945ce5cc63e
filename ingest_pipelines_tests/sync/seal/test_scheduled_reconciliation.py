from datetime import timedelta

import pytest

from ingest_pipelines.alerts.survey import _Surveyor
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, DefinitionError, ShareSpentError, UpstreamError
from ingest_pipelines.operations.results import explanations, verified_tables
from ingest_pipelines.operations.scheduler import due_reconciliations, due_sweeps
from ingest_pipelines.operations.sources import approvals, loads, renames, repairs
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.reconciliation import schedule_of
from ingest_pipelines.spec.schedule import spread
from ingest_pipelines.sync.state.plan import Task
from ingest_pipelines.transport.rate_limiter import HalfRateLimiter, RateLimiter
from ingest_pipelines_tests.scripted import NOWHERE, Scripted, declare, load, serve
from ingest_pipelines_tests.upstream import make_ticket, make_tickets, stamp

BY_TIME = {"key": "id", "cursor": {"time": "at"}}
LOG = {"sql": {"url": "postgresql://127.0.0.1:9/db", "table": "t", "changes": "log"}, "key": "id"}
WHOLE_LIST = {"rest": {"url": NOWHERE["url"]}, "key": "id"}


def on_schedule(project, name="tickets"):
    return loads.load(project.context, name, Task("reconcile", is_scheduled=True))


def due(project, names=("tickets",)):
    with project.store() as store:
        return due_reconciliations.due(store, project.context.catalog, names)


def verified(project, name="tickets"):
    verified_tables.verify(project.context, name)
    return project.query(f"select * from verified._freshness where name = '{name}'")[0]


@pytest.fixture
def gone(project, api):
    """A source with no setting, one of whose rows a scheduled reconciliation has found to be gone."""
    api.put(*make_tickets(20))
    project.source(api)
    project.sync()
    verified(project)
    api.delete(7)
    assert on_schedule(project).counts.deleted == 0
    return project


@pytest.mark.parametrize(
    ("settings", "every"),
    [
        ({"rest": NOWHERE} | BY_TIME, "week"),
        ({"rest": NOWHERE | {"lists_everything": False}} | BY_TIME, "week"),
        ({"rest": NOWHERE, "reconcile": {"schedule": "never"}} | BY_TIME, None),
        ({"rest": NOWHERE, "reconcile": {"schedule": None}} | BY_TIME, None),
        (WHOLE_LIST, "week"),
        (WHOLE_LIST | {"mode": "replace", "reconcile": {"schedule": "never"}}, None),
        (WHOLE_LIST | {"mode": "append"}, None),
        (LOG, "day"),
        ({"feed": {"url": "feed.xml"}, "key": "id"}, None),
        ({"file": {"path": "in/*.csv"}} | BY_TIME, None),
        ({"file": {"path": "a.csv"}, "key": "id"}, "week"),
        ({"stripe": {"api_key": "sk_test_x", "price_ids": ["price_1"]}}, None),
        ({"singer": {"command": ["tap"], "stream": "s"}, "key": "id"}, "week"),
        ({"singer": {"command": ["tap"], "stream": "s", "lists_everything": False}, "key": "id"}, None),
        ({"singer": {"command": ["tap"], "stream": "s", "config": {"method": "LOG_BASED"}}, "key": "id"}, None),
        ({"airbyte": {"command": ["a"], "stream": "s", "config": {"replication_method": {"method": "CDC"}}}}, None),
        ({"python": "reads:by_time"} | BY_TIME, "week"),
        ({"python": "reads:by_token"} | BY_TIME, None),
    ],
)
def test_which_sources_have_a_default_schedule(lite, settings, every):
    lite.write("reads.py", "def by_time(since): ...\ndef by_token(token): ...\n")
    lite.write("sources/tickets.yaml", settings)
    assert schedule_of(lite.context.catalog.source("tickets")) == (every and spread("tickets", every))


def test_a_schedule_that_is_neither_cron_nor_never_is_refused(lite):
    declare(lite, reconcile={"schedule": "nevr"})
    with pytest.raises(DefinitionError, match="not a cron expression"):
        lite.context.catalog.source("tickets")


def test_sources_that_were_loaded_together_fall_due_on_different_days(lite):
    names = [f"source_{number}" for number in range(8)]
    for name in names:
        declare(lite, name)
        load(lite, {"id": 1}, name=name)
    counts = []
    for _ in range(8):
        counts.append(len(due(lite, names)))
        lite.clock.advance(days=1)
    assert counts[0] <= 1 and counts[-1] == 8 and len({*counts}) > 3


def test_a_repair_is_counted_and_a_change_that_the_next_sync_would_bring_is_not(project, api):
    api.put(*make_tickets(20))
    project.source(api)
    project.sync()
    assert verified(project)["reconciled_at"] is None
    api.put(make_ticket(21, stamp(days=9)), make_ticket(22, stamp(seconds=2)))
    project.clock.advance(days=7)
    assert due(project) == ["tickets"] and on_schedule(project).counts.written == 2 and due(project) == []
    project.clock.advance(days=-7)
    assert project.status().reconciliation.result == "1 row repaired"


def test_a_row_that_is_gone_holds_the_source_until_a_person_reconciles(gone):
    (finding,) = approvals.findings(gone.context, "tickets")
    assert "reconcile: {schedule:" in finding.summary and "rest.lists_everything: false" in finding.summary
    assert (verified(gone)["state"], gone.status().state, len(gone.rows())) == ("retained", "degraded", 20)
    assert loads.reconcile(gone.context, "tickets").counts.deleted == 1
    assert verified(gone)["state"] == "current" and gone.status().reconciliation.result == "1 row deleted"


def test_the_archive_setting_ends_the_finding_and_needs_no_approval(gone, api):
    gone.source(api, rest=api.rest() | {"lists_everything": False})
    assert verified(gone)["state"] == "current" and len(gone.rows()) == 20


def test_a_declared_schedule_deletes(gone, api):
    gone.source(api, reconcile={"schedule": "30 2 * * *"})
    assert on_schedule(gone).counts.deleted == 1 and verified(gone)["state"] == "current"


def test_an_approval_keeps_those_rows_only(gone, api):
    approvals.approve(gone.context, "tickets", "it was archived", by="operator")
    on_schedule(gone)
    assert verified(gone)["state"] == "current" and len(gone.rows()) == 20
    api.delete(8)
    on_schedule(gone)
    (finding,) = approvals.findings(gone.context, "tickets")
    assert finding.summary.startswith("1 row") and gone.status().reconciliation.kept == 2


def test_the_finding_outlives_a_rewind_and_a_rename_and_ends_when_the_row_is_back(gone, api):
    repairs.rewind(gone.context, "tickets", 1, lambda loss: True)
    assert gone.status().reconciled_at is None
    (gone.folder / "sources/tickets.yaml").rename(gone.folder / "sources/cases.yaml")
    renames.rename(gone.context, "tickets", "cases", by="operator")
    assert [finding.kind for finding in approvals.findings(gone.context, "cases")] == ["gone-rows"]
    api.put(make_ticket(7, stamp(seconds=2)))
    gone.sync("cases")
    assert approvals.findings(gone.context, "cases") == []


def test_a_derived_node_has_the_oldest_comparison_of_its_sources(project):
    declare(project)
    declare(project, "people", mode="replace")
    project.publication(sources=["tickets", "people"])
    load(project, {"id": 1}, name="people")
    load(project, {"id": 1})

    def published():
        project.publish()
        return {row["name"]: row for row in project.query("select * from verified._freshness")}

    assert published()["report"]["reconciled_at"] is None
    on_schedule(project)
    rows = published()
    assert rows["report"]["reconciled_at"] == rows["people"]["data_as_of"] < rows["tickets"]["reconciled_at"]


def test_a_reconciliation_leaves_half_of_a_rate_to_the_loads(tmp_path):
    half, whole = HalfRateLimiter(tmp_path, "host", "4/h"), RateLimiter(tmp_path, "host", "4/h")
    for _ in range(2):
        half.spend("url", Deadline(5))
    with pytest.raises(ShareSpentError):
        half.spend("url", Deadline(5))
    for _ in range(2):
        whole.spend("url", Deadline(5))
    with pytest.raises(Exception, match="quota"):
        whole.spend("url", Deadline(5))


def test_a_reconciliation_that_has_used_its_share_waits_and_the_load_does_not(lite):
    declare(lite)
    load(lite, {"id": 1})
    lite.clock.advance(days=7)
    serve(lite, ShareSpentError("Later.", lite.clock() + timedelta(hours=1)))
    assert not loads.load(lite.context, "tickets", Task("reconcile", is_scheduled=True), once=True).finished
    assert load(lite, {"id": 1}, {"id": 2}).outcome == "ok" and due(lite) == []
    lite.clock.advance(hours=1)
    with lite.store() as store:
        assert [waiting.task.kind for waiting in due_sweeps.due(store)] == ["reconcile"]


def test_turning_the_schedule_off_drops_its_half_done_sweep(lite):
    declare(lite)
    load(lite, {"id": 1})
    serve(lite, RuntimeError("down"))
    assert on_schedule(lite).outcome == "failed"
    declare(lite, reconcile={"schedule": "never"})
    load(lite, {"id": 1})
    with lite.store() as store:
        assert store.sweeps.open("tickets") == {}


@pytest.mark.parametrize("mirror", [{}, {"reconcile": {"schedule": "30 2 * * *"}}])
def test_rows_that_age_out_of_a_default_window_are_not_gone(project, mirror):
    rows = [{"id": day, "at": f"2020-01-{day:02}T12:00:00+00:00"} for day in range(1, 21)]
    usual_start = "2020-01-01"

    def script(window, resume, deadline):
        since = window.since.isoformat() if window.since else usual_start
        yield Page([row for row in rows if row["at"] >= since], done=True)

    declare(project, cursor={"time": "at"}, **mirror)
    project.connect = Scripted(script)
    project.sync()
    usual_start = "2020-01-04"
    assert on_schedule(project).counts.deleted == 0 and approvals.findings(project.context, "tickets") == []
    del rows[1]
    on_schedule(project)
    assert project.status().reconciliation.result.startswith("1 row") and len(project.rows()) == 20 - bool(mirror)


def test_a_connector_that_cannot_resume_waits_for_its_next_time_after_two_failures(lite):
    lite.write("sources/tickets.yaml", {"singer": {"command": ["tap"], "stream": "s"}, "key": "id"})
    load(lite, {"id": 1})
    serve(lite, UpstreamError("The quota is spent."))
    lite.clock.advance(days=7)
    tries = 0
    for _ in range(5):
        with lite.store() as store:
            is_retried = bool(due_sweeps.due(store))
        if is_retried or due(lite):
            tries += on_schedule(lite).outcome == "failed"
        lite.clock.advance(minutes=10)
    assert tries == 2
    lite.clock.advance(days=7)
    assert due(lite) == ["tickets"]


def symptoms(project):
    with project.store() as store:
        survey = _Surveyor(store, project.context.catalog, store.now()).take({"tickets"})
    return [symptom.headline for symptom in survey.symptoms]


def test_a_stalled_reconciliation_is_shown_and_alerts_until_one_finishes_or_it_is_turned_off(project):
    declare(project)
    load(project, {"id": 1})
    serve(project, DeadlineError("waiting"))
    assert on_schedule(project).outcome == "failed" and load(project, {"id": 1}).outcome == "ok"
    (trace,) = explanations.explain(project.context, "tickets").sources
    assert "is stalled" in trace.reconciliation_error == project.status().reconciliation_error
    serve(project, DeadlineError("waiting"))
    loads.load(project.context, "tickets", Task("reconcile", is_scheduled=True), once=True)
    assert symptoms(project) == ["fails to reconcile"]
    declare(project, reconcile={"schedule": "never"})
    assert symptoms(project) == []
    declare(project)
    load(project, {"id": 1})
    on_schedule(project)
    assert symptoms(project) == [] and project.status().reconciliation_error is None
