"""One wrong reading of the clock does no lasting harm."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines.errors import RateLimitedError
from ingest_pipelines.operations.scheduler import due_publications
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines.store.backends.postgres import database
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import make_ticket, make_tickets, stamp

NEWEST = "select id, balance from tickets where snapshot_at = (select max(snapshot_at) from tickets)"


@contextmanager
def off_by(project, days):
    project.clock.advance(days=days)
    yield
    project.clock.advance(days=-days)


def test_a_snapshot_dated_next_year_gives_way_to_the_next_one(project):
    declare(project, mode="snapshot", schedule="0 0 1 1 *")
    project.publication(NEWEST)
    load(project, {"id": 9, "balance": 1})
    with off_by(project, 366):
        load(project, {"id": 1, "balance": 100})
    assert load(project, {"id": 1, "balance": 5}).outcome == "ok"
    project.publish()
    assert project.shown() == ("current", [{"id": 1, "balance": 5}])
    assert project.query(NEWEST, as_of=2) == [{"id": 1, "balance": 100}]


def test_a_clock_that_is_behind_removes_no_snapshot_and_its_advice_works(project):
    declare(project, mode="snapshot")
    for balance in (1, 2, 3):
        project.clock.advance(days=1)
        load(project, {"id": 1, "balance": balance})
    with off_by(project, -1.5):
        assert "ingest rewind tickets --to 1 --yes" in load(project, {"id": 1, "balance": 4}).message
        assert len(project.rows()) == 3
        repairs.rewind(project.context, "tickets", 1, lambda loss: True)
        assert (load(project, {"id": 1, "balance": 4}).outcome, len(project.rows())) == ("ok", 2)


@pytest.mark.parametrize("days", [365, -365])
def test_no_revision_run_or_version_is_pruned_and_pruning_goes_on_afterwards(project, days):
    def refresh():
        load(project, {"id": 1, "at": str(project.clock())})
        project.publish()
        with project.store() as store:
            return len(store.revisions.recent("tickets")), len(store.runs.recent("tickets"))

    declare(project, keep={"runs": "30d"})
    project.publication()
    refresh(), refresh()
    with off_by(project, days):
        refresh()
    for expected in (4, 5):
        assert refresh() == (expected, expected)
        project.clock.advance(days=1)
    assert (project.folder / "published/report/v000001").exists()
    project.clock.advance(days=40)
    refresh()
    project.clock.advance(days=1)
    assert refresh() == (3, 2)


def test_a_providers_wait_is_not_put_off_by_a_year(project):
    declare(project)
    with off_by(project, 365):
        serve(project, RateLimitedError("Wait.", project.clock() + timedelta(hours=1)))
        project.sync(once=True)
        assert load(project, {"id": 1}).outcome == "busy"
    assert load(project, {"id": 1}).outcome == "ok"


def test_a_gap_that_never_was_is_withdrawn_and_what_it_skipped_is_read(project, api):
    api.put(*make_tickets(3))
    project.source(api, history={"window": "7d"})
    project.sync()
    api.put(make_ticket(4, stamp(minutes=20)))
    with off_by(project, 365):
        assert project.sync().outcome == "degraded"
    assert (project.sync().outcome, project.mirrors(api)) == ("ok", True)


def test_a_rewind_to_a_revision_dated_next_year_reads_again_what_it_undid(project, api):
    def with_no_date(call):
        reply = api.respond(call)
        reply.headers |= {"Date": ""}
        return reply

    api.hook = with_no_date
    api.put(make_ticket(1, stamp(hours=3)))
    project.source(api)
    project.sync()
    with off_by(project, 365):
        misdated = project.sync().revision
    api.put(make_ticket(2, stamp(hours=2)), make_ticket(3, stamp(hours=1)))
    project.sync()
    repairs.rewind(project.context, "tickets", misdated, lambda loss: True)
    assert (project.sync().outcome, project.mirrors(api)) == ("ok", True)


def test_a_rewind_brings_back_no_gap_that_a_wrong_clock_made(project, api):
    sliced, cursor = api.rest(params={"since": "{since}", "until": "{until}"}), {"time": "updated_at", "slice": "1d"}
    api.put(make_ticket(1, stamp(days=6)))
    project.source(api, rest=sliced, cursor=cursor | {"start": stamp(days=7)}, history={"window": "30d"})
    with off_by(project, -5):
        project.sync()
    api.put(make_ticket(2, stamp(days=3)))
    with off_by(project, 365):
        misdated = project.sync().revision
    repairs.rewind(project.context, "tickets", misdated, lambda loss: True)
    assert (project.sync().outcome, project.mirrors(api)) == ("ok", True)


def test_no_day_of_next_year_stays_read_and_the_version_of_then_is_renewed(project):
    declare(project)
    project.publication()
    with off_by(project, 365):
        load(project, {"id": 1})
        project.publish()
    load(project, {"id": 1})
    with project.store() as store:
        assert max(store.partitions.read("tickets")) <= datetime.now(UTC).date()
        version, revision = store.publications.current("report"), store.revisions.latest("tickets")
    assert due_publications.is_behind(version, [revision], project.clock())


def test_no_snapshot_is_taken_while_the_stores_clock_and_the_machines_disagree(tmp_path, postgres_url, monkeypatch):
    project = Scratch(tmp_path / "project", postgres_url)
    declare(project, mode="snapshot")
    project.clock = None
    monkeypatch.setattr(database, "system_clock", lambda: datetime.now(UTC) + timedelta(days=365))
    assert "cannot be dated" in load(project, {"id": 1}).message
    monkeypatch.undo()
    assert load(project, {"id": 1}).counts.written == 1
