from dataclasses import replace
from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest

from ingest_pipelines.operations.scheduler import due_sweeps, liveness
from ingest_pipelines.operations.sources import approvals
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import Health, SourceState
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.orchestration.front import FAILING
from ingest_pipelines_tests.upstream import make_ticket

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
CUT = Run("tickets", "reconcile", NOON, "", "", ended_at=NOON, outcome="degraded", abandoned=True)
FAILED = replace(CUT, outcome="failed", abandoned=False, error="HTTP 500")
CRASHED = replace(FAILED, error_code="killed")


@pytest.mark.parametrize(
    ("cycles", "state", "seconds"),
    [
        ([CUT, FAILED, FAILED], SourceState(), 2),
        ([FAILED, CUT], SourceState(), 60),
        ([FAILED] * 3, SourceState(), 240),
        ([CRASHED], SourceState(), 0),
        ([CRASHED] * 2, SourceState(), 120),
        ([CUT], SourceState(not_before=NOON + timedelta(seconds=90)), 90),
        ([CUT], SourceState(health=Health(paused_at=NOON)), None),
        ([replace(CUT, outcome=None)], SourceState(), None),
    ],
)
def test_how_long_a_sweep_waits(cycles, state, seconds):
    due = (after for after in range(600) if due_sweeps.is_due(state, cycles, NOON + timedelta(seconds=after)))
    assert next(due, None) == seconds


def test_a_cut_sweep_is_finished_with_no_back_off(lite, front, tickets, deadlines):
    lite.source(tickets, deadline=MANUAL)
    deadlines.expire_at_request(tickets, 2)
    front.run()
    lite.clock.advance(seconds=2)
    assert front.follow("retry") == []
    assert front.follow("cursor") == ["tickets_incremental"]
    assert lite.mirrors(tickets) and front.follow("cursor") == []


def test_an_enrichment_has_a_schedule_and_a_retry_of_its_own_in_its_sources_job(lite, front, tickets):
    lite.source(tickets, enrich={name: {"python": f"{name}:run", "fields": "subject"} for name in ("good", "late")})
    lite.write("good.py", "def run(rows):\n    return rows.subject.str.len()")
    front.run()
    (request,) = front.schedule("tickets_good_enrich").run_requests
    assert request.asset_selection == [dg.AssetKey("tickets_good")]
    assert lite.sync("tickets_late").outcome == "failed"
    lite.write("late.py", "from good import run")
    lite.clock.advance(seconds=60)
    assert front.follow("retry") == ["tickets_enrich"]
    assert (lite.status("tickets_late").rows, lite.status("tickets_good").state) == (25, "never")
    assert front.instance.get_materialized_partitions(dg.AssetKey("tickets_late"))


def test_checks_stay_shown_after_days_are_marked_outside_a_run(lite, front, tickets):
    front.run()
    lite.sync()
    front.tick("cursor")
    marked = front.instance.get_latest_materialization_event(dg.AssetKey("tickets"))
    check = front.instance.get_latest_asset_check_evaluation_record(dg.AssetCheckKey(dg.AssetKey("tickets"), "refresh"))
    assert (marked.run_id, check.event.timestamp > marked.timestamp) == ("", True)


def test_the_alert_sensor_calls_the_heartbeat(lite, front, tickets):
    lite.write("ingest.yaml", {"alerts": {"heartbeat": f"{tickets.origin}/alive"}})
    front.tick("alerts")
    assert [call.path for call in tickets.calls] == ["/alive"]


def test_a_run_for_a_sweep_that_has_ended_meanwhile_starts_no_other(lite, front, tickets):
    assert front.run("tickets_reconcile", tags={"ingest/cause": "open sweep"}).success
    assert tickets.calls == []


def test_a_failed_load_is_retried_with_a_growing_back_off(lite, front, tickets):
    tickets.answer_with({}, 500)
    front.run()
    for wait in (60, 120):
        lite.clock.advance(seconds=wait - 30)
        assert front.follow("retry") == front.follow("cursor") == []
        assert "backing off" in front.schedule("tickets_incremental").skip_message
        lite.clock.advance(seconds=30)
        assert front.follow("retry") == ["tickets_incremental"]


def test_a_pause_is_announced_once_and_holds_until_a_reset(lite, front, tickets):
    tickets.answer_with({}, 500)
    for _ in range(7):
        lite.sync()
        lite.clock.advance(days=1)
    front.tick("pauses")
    front.tick("pauses")
    (notice,) = front.instance.fetch_observations(dg.AssetKey("tickets"), limit=9).records
    assert "HTTP 500" in notice.asset_observation.metadata["last_error"].value
    assert "auto-paused" in front.schedule("tickets_incremental").skip_message
    assert front.follow("retry") == []
    tickets.hook = None
    assert front.by_hand("reset", source="tickets").success
    assert front.follow("retry") == ["tickets_incremental"] and lite.mirrors(tickets)


def test_a_scheduled_run_that_starts_after_midnight_still_loads_what_is_new(lite, front, tickets):
    (request,) = front.schedule("tickets_incremental").run_requests
    lite.clock.advance(days=1)
    assert front.run(tags=request.tags, partition_key=request.partition_key).success
    assert lite.mirrors(tickets) and lite.status().watermark


def test_dead_letters_are_replayed_when_the_definition_changes(lite, front, tickets):
    lite.source(tickets, columns={"amount": "integer"})
    tickets.put(make_ticket(26, amount="many"))
    lite.sync()
    assert front.follow("dead_letters") == []
    lite.source(tickets, columns={"amount": "text"})
    assert lite.status().open_dead_letters == 1
    assert front.follow("dead_letters") == ["ingest_replay_dead_letters"]
    assert lite.status().open_dead_letters == 0 and front.follow("dead_letters") == []


def test_the_freshness_check_warns_and_then_fails_with_no_run(lite, front, tickets):
    front.run()
    front.tick("freshness")
    key = dg.AssetCheckKey(dg.AssetKey("tickets"), "freshness")
    assert len(front.instance.event_log_storage.get_asset_check_execution_history(key, 9)) == 1
    for hours, severity in ((37, dg.AssetCheckSeverity.WARN), (12, dg.AssetCheckSeverity.ERROR)):
        lite.clock.advance(hours=hours)
        front.tick("freshness")
        assert (front.check("freshness").passed, front.check("freshness").severity) == (False, severity)


def test_checks_follow_a_load_by_command(lite, front, tickets):
    tickets.answer_with({}, 500)
    front.run()
    assert not front.check("refresh").passed
    tickets.hook = None
    lite.sync()
    front.tick("freshness")
    assert front.check("refresh").passed and front.check("freshness").passed


def test_a_blip_delays_a_scheduled_publication_and_does_not_cancel_it(lite, front, tickets):
    lite.publication(schedule="0 7 1 1 *")
    lite.sync()
    assert front.follow("publications") == []
    tickets.answer_with({}, 500)
    lite.sync()
    assert not front.run("report_publish").success
    assert front.follow("publications") == []
    tickets.hook = None
    lite.sync()
    assert front.follow("publications") == ["report_publish"]
    assert lite.shown() == ("current", [{"n": 25}])
    tickets.put(make_ticket(26))
    lite.sync()
    assert front.follow("publications") == []


def test_a_slot_whose_run_was_lost_is_made_up_for(lite, front, tickets):
    lite.publication(schedule="0 7 * * *")
    lite.sync()
    lite.publish()
    lite.clock.advance(days=1, minutes=6)
    assert front.follow("publications") == ["report_publish"]
    assert front.follow("publications") == []


def test_a_publication_without_a_schedule_follows_its_inputs(lite, front, tickets):
    assert front.follow("publications") == []
    lite.sync()
    assert front.follow("publications") == ["report_publish"]
    lite.sync()
    assert front.follow("publications") == []
    tickets.put(make_ticket(26))
    lite.sync()
    assert front.follow("publications") == ["report_publish"]
    lite.publication("select max(id) as n from tickets where id < 9")
    assert front.follow("publications") == ["report_publish"]
    assert lite.shown() == ("current", [{"n": 8}])


def test_a_quiet_input_renews_its_publication_before_that_turns_stale(lite, front, tickets):
    lite.sync()
    front.follow("publications")
    for _ in range(2):
        lite.clock.advance(hours=25)
        tickets.hook = lambda call: replace(tickets.respond(call), headers={"Date": None})
        lite.sync()
        assert front.follow("publications") == ["report_publish"]
    assert lite.shown()[0] == "current"


def test_a_block_is_recorded_once_and_an_approval_clears_it(lite, front, tickets):
    lite.source(tickets, verify=FAILING)
    lite.sync()
    assert front.follow("publications") == ["report_publish"]
    lite.sync()
    assert front.follow("publications") == [] and lite.shown() == ("none", [])
    (finding,) = approvals.findings(lite.context, "report")
    approvals.approve(lite.context, "report", "Known", [finding.id], "the on-call engineer")
    assert front.follow("publications") == ["report_publish"] and lite.shown()[0] == "current"


def test_ticks_share_one_open_instance_until_they_are_given_another(lite, tmp_path):
    project, seen = LiveProject(lite.folder), []
    for home in ("first", "first", "second"):
        (tmp_path / home).mkdir(exist_ok=True)
        with dg.DagsterInstance.local_temp(str(tmp_path / home), {"telemetry": {"enabled": False}}) as instance:
            seen.append(project.instance_for(dg.build_sensor_context(instance_ref=instance.get_ref())))
    assert seen[0] is seen[1] and seen[2].root_directory == str(tmp_path / "second")


def test_a_run_fails_when_its_process_is_gone_and_not_before(lite, front, tickets):
    job = front.definitions.resolve_job_def("tickets_incremental")
    run = front.instance.create_run_for_job(job, status=dg.DagsterRunStatus.STARTED, tags={"ingest/presence": "some"})
    with liveness.held(lite.context, "some"):
        front.tick("crashes")
        assert not front.instance.get_run_by_id(run.run_id).is_finished
    front.tick("crashes")
    assert front.instance.get_run_by_id(run.run_id).is_failure
    assert not list(lite.folder.glob(".ingest/locks/_presence*"))
