import signal
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest

from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.orchestration.front import BY_DAY, FAILING, day, days, failure
from ingest_pipelines_tests.upstream import Response, make_ticket


@pytest.fixture
def by_day(lite, tickets):
    lite.source(tickets, rest=tickets.rest(params=BY_DAY), cursor=tickets.cursor(start=str(day(9))))
    return tickets


def test_a_load_marks_the_days_that_it_read_and_shows_what_it_did(lite, front, by_day):
    assert front.run().success
    assert front.marked() == days(9, 0)
    facts = front.facts()
    assert (facts["records_written"], facts["dagster/row_count"], facts["revision"]) == (25, 25, 1)
    assert facts["cursor"] == lite.status().watermark.isoformat() and facts["cursor_lag_seconds"] >= 3600
    assert facts["dagster/column_schema"].columns[0] == dg.TableColumn("id", "integer")
    assert len(facts["preview"].records) == 5
    assert all(front.check(gate).passed for gate in ("freshness", "post_load", "refresh"))


def test_a_long_history_is_reported_a_little_by_the_run_and_the_rest_by_the_sensor(lite, front, tickets):
    lite.source(tickets, cursor=tickets.cursor(start=str(day(99))))
    front.run()
    assert front.marked() == days(59, 0)
    front.tick("cursor")
    assert front.marked() == days(99, 0)


def test_days_read_by_a_command_are_marked_and_an_erase_unmarks_them(lite, front, by_day):
    lite.sync()
    front.tick("cursor")
    assert front.marked() == days(9, 0) and front.facts()["dagster/row_count"] == 25
    repairs.erase(lite.context, "tickets", lambda loss: True)
    front.tick("cursor")
    assert front.marked() == set()


def test_a_new_instance_learns_the_days_that_the_old_one_was_told(front, by_day):
    front.run()
    front.instance.wipe()
    front.tick("cursor")
    assert front.marked() == days(9, 0)


def test_a_backfill_reads_just_its_days_and_leaves_watermark_and_freshness_alone(lite, front, by_day):
    lite.sync()
    before, by_day.calls = lite.status(), []
    with lite.store() as store:
        store.partitions.mark_reported("tickets", store.partitions.read("tickets"))
    assert front.backfill(5, 3).success
    assert front.marked() == days(5, 3)
    assert min(call.query["since"] for call in by_day.calls).startswith(str(day(5)))
    assert max(call.query["until"] for call in by_day.calls).startswith(str(day(2)))
    assert (lite.status().watermark, lite.status().fresh_as_of) == (before.watermark, before.fresh_as_of)


def test_a_failed_backfill_marks_only_its_finished_days_and_the_retry_reads_the_rest(lite, front, by_day):
    by_day.hook = lambda call: Response({}, 500) if call.number >= 3 else None
    assert "HTTP 500" in failure(front.backfill(7, 3))
    assert front.marked() == days(7, 6)
    by_day.hook = None
    assert front.follow("retry") == []
    lite.clock.advance(seconds=61)
    assert front.follow("retry") == ["ingest_backfill"]
    front.tick("cursor")
    assert front.marked() == days(7, 3) and len(by_day.calls) == 6


def test_a_backfill_goes_on_across_deadlines(lite, front, by_day, deadlines):
    lite.source(by_day, rest=by_day.rest(params=BY_DAY), cursor=by_day.cursor(start=str(day(9))), deadline=MANUAL)
    deadlines.expire_at_request(by_day, 2)
    front.backfill(5, 3)
    assert front.marked() == days(5, 3)
    with lite.store() as store:
        assert store.runs.recent("tickets")[-1].abandoned


@pytest.mark.parametrize("cancelled", [True, False])
def test_a_cancelled_backfill_stays_stopped_and_an_interrupted_one_goes_on(lite, front, by_day, cancelled):
    def interrupt(call):
        if cancelled:
            front.instance.report_run_canceling(front.instance.get_runs(limit=1)[0])
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return Response(delay=600)

    by_day.hook = lambda call: interrupt(call) if call.number == 2 else None
    with suppress(dg.DagsterExecutionInterruptedError):
        front.backfill(5, 3)
    lite.clock.advance(seconds=2)
    assert front.follow("cursor") == ([] if cancelled else ["ingest_backfill"])


def test_a_backfill_does_not_hold_the_incremental_jobs_place(front, by_day):
    result = front.run(partition_key=str(day(4)))
    assert front.instance.get_run_by_id(result.run_id).tags["ingest/work"] == "tickets backfill"


def test_a_source_that_cannot_be_read_by_day_says_so_and_marks_no_past_day(lite, front, tickets):
    lite.source(tickets, rest=tickets.rest(params={}), cursor=None)
    lite.clock.advance(days=-3)
    lite.sync()
    lite.clock.advance(days=3)
    result = front.backfill(2, 1)
    assert any("cannot be read by day" in entry.user_message for entry in front.instance.all_logs(result.run_id))
    assert front.marked() == {str(day(3)), str(day())}


def test_a_staging_sample_marks_no_day_and_publishes_nothing(lite, front, by_day):
    lite.variables |= {"INGEST_ENV": "staging", "INGEST_SAMPLE_RECORDS": "10"}
    assert not front.materialize(["tickets", "report"], partition_key=str(day())).success
    assert (front.marked(), lite.shown()) == (set(), ("none", []))


def test_a_cut_cycle_is_no_failed_run(lite, front, tickets, deadlines):
    lite.source(tickets, deadline=MANUAL)
    deadlines.expire_at_request(tickets, 2)
    assert front.run().success and len(lite.rows()) == 10


def test_a_failed_check_shows_its_rows_and_stops_the_publication_in_the_same_run(lite, front, tickets):
    lite.source(tickets, verify=FAILING)
    result = front.materialize(["tickets", "report"], partition_key=str(day()))
    assert not result.success and result.is_node_untouched("report__build")
    check = front.check("post_load")
    assert not check.passed and check.severity == dg.AssetCheckSeverity.ERROR
    assert [record.data["id"] for record in check.metadata["offending_rows"].records] == ["1"]


@pytest.mark.parametrize(
    "selection",
    [
        dg.AssetSelection.assets("report"),
        dg.AssetSelection.assets("report").without_checks(),
        dg.AssetSelection.assets("tickets", "report").without_checks(),
    ],
    ids=["alone", "alone without checks", "both without checks"],
)
def test_no_selection_publishes_unverified_data(lite, front, tickets, selection):
    lite.source(tickets, verify=FAILING)
    lite.sync()
    result = front.materialize(selection, tags={"dagster/partition": str(day())})
    assert "report is blocked: tickets has 1 row" in failure(result)
    assert (
        lite.shown() == ("none", []) and front.instance.get_latest_materialization_event(dg.AssetKey("report")) is None
    )


def test_running_the_checks_alone_loads_and_publishes_nothing(lite, front, tickets):
    lite.sync()
    tickets.calls.clear()
    assert front.materialize(dg.AssetSelection.all_asset_checks()).success
    assert front.check("freshness").passed and not tickets.calls and lite.shown() == ("none", [])


def test_no_secret_reaches_the_definitions_or_the_event_log(lite, front, tickets, monkeypatch):
    secret = lite.variables["HELPDESK_TOKEN"] = "s3cr3t/value+of-the-token"
    params = {"since": "{since}", "token": "${HELPDESK_TOKEN}"}
    lite.source(tickets, rest=tickets.rest(params=params), verify=FAILING, description="Uses ${HELPDESK_TOKEN}")
    tickets.put(make_ticket(1, subject=f"echoes {secret}"))
    runs = [front.run()]
    tickets.answer_with({"error": f"{secret} has expired"}, 401)
    runs += [front.run(), front.run("report_publish")]
    monkeypatch.setattr("ingest_pipelines.operations.results.publications.verify", lambda *_: int(secret))
    runs.append(front.run())
    assert "not foreseen" in failure(runs[-1])
    shown = [entry.to_json() for run in runs for entry in front.instance.all_logs(run.run_id)]
    shown += [repr(spec) for spec in front.definitions.resolve_all_asset_specs()]
    assert "${HELPDESK_TOKEN}" in "".join(shown) and "s3cr3t" not in "".join(shown)


def test_a_late_tick_still_runs(lite, front, tickets):
    lite.publication(schedule="0 7 * * *")
    for job in ("tickets_incremental", "report_publish"):
        assert front.schedule(job, at=datetime.now(UTC) - timedelta(hours=9)).run_requests


@pytest.mark.parametrize("copied", ["run_tags", "tags"], ids=["by the daemon", "through GraphQL"])
def test_a_schedule_does_not_pile_runs_on_one_that_was_launched(front, tickets, copied):
    job = front.definitions.resolve_job_def("tickets_incremental")
    front.instance.create_run_for_job(job, tags=getattr(job, copied))
    assert "already queued or under way" in front.schedule("tickets_incremental").skip_message


@pytest.mark.parametrize("tags", [{}, {"ingest/work": "edited in the launchpad"}])
def test_the_reconcile_job_deletes_what_is_gone(lite, front, tickets, tags):
    front.run()
    tickets.delete(3)
    assert front.run("tickets_reconcile", tags=tags).success and lite.mirrors(tickets)


def test_an_operator_approves_from_the_launchpad(lite, front, tickets):
    lite.source(tickets, verify=FAILING)
    front.run()
    approval = {"name": "report", "reason": "Known", "by": "the on-call engineer"}
    assert "Nothing was approved" in failure(front.by_hand("approve", **approval))
    assert front.by_hand("approve", **approval, findings=[front.check("post_load").metadata["findings"].value]).success
    assert front.run("report_publish").success


def test_an_operator_rewinds_from_the_launchpad(lite, front, tickets):
    front.run()
    tickets.put(make_ticket(26))
    front.run()
    assert "has no revision 9" in failure(front.by_hand("rewind", source="tickets", to=9))
    assert front.by_hand("rewind", source="tickets", to=1).success and len(lite.rows()) == 25


def test_the_launchpad_refuses_wrong_settings(front, tickets):
    with pytest.raises(dg.DagsterInvalidConfigError):
        front.by_hand("rewind", source="tickets", to="latest")
    assert "Did you mean tickets?" in failure(front.by_hand("reset", source="tikets"))
    assert "days such as" in failure(front.by_hand("backfill", source="tickets", first_day="May", last_day="June"))


def test_the_drift_check_has_numbers_to_plot(lite, front, tickets):
    tickets.put(*(make_ticket(number) | {"amount": 12.5} for number in range(1, 61)))
    lite.source(tickets)
    assert front.run().success
    check = front.check("drift")
    assert check.passed and check.metadata["median(amount)"] == dg.FloatMetadataValue(12.5)
