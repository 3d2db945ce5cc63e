import signal
import subprocess

import dagster as dg
import pytest

from ingest_pipelines.errors import UsageError
from ingest_pipelines.orchestration.deployment.instance import open_instance
from ingest_pipelines.orchestration.deployment.run import run_project
from ingest_pipelines.store.locks import Lock
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.orchestration.front import FAILING, stall_from
from ingest_pipelines_tests.orchestration.stack import until
from ingest_pipelines_tests.scratch import without_progress
from ingest_pipelines_tests.upstream import Response, make_tickets


def test_run_publishes_and_then_retains_when_the_upstream_is_down(lite, tickets):
    done = lite.run("run")
    assert done.stderr == "" and "25 written" in done.stdout and "report: current" in done.stdout
    tickets.close()
    done = lite.run("run", "--json", exits=1)
    assert '"state":"retained"' in done.stdout.replace(" ", "")
    assert len(done.stderr.splitlines()) == 3 and "dagster" not in done.stderr.lower()
    assert done.stderr.count("could not be read") == 1
    with open_instance(lite.context) as instance:
        assert [(run.job_name, run.is_success) for run in reversed(instance.get_runs())] == [
            ("tickets_incremental", True),
            ("report_publish", True),
            ("tickets_incremental", False),
            ("report_publish", False),
        ]


def test_a_publication_brings_its_sources_and_no_other(lite, tickets):
    lite.write("sources/typo.yaml", "rest: [")
    done = run_project(lite.context, ["report"])
    assert (done.exit_code, list(done.parts)) == (0, ["tickets", "report"])
    assert done.as_json()["publications"]["report"]["rows"] == [{"n": 25}]
    with pytest.raises(UsageError, match="Did you mean report"):
        run_project(lite.context, ["reprot"])


def test_the_reason_of_a_hold_is_given_once(lite, tickets):
    lite.source(tickets, verify={"min_rows": 100})
    done = run_project(lite.context)
    reason, blocked = done.problems
    assert "100" in reason and blocked == "report is blocked by tickets. Nothing is published."
    assert "100" in done.as_json()["publications"]["report"]["error"]


def test_failing_and_broken_sources_stop_no_other(lite, tickets):
    lite.source(tickets, "a_gone", rest=tickets.rest(url=f"{tickets.origin}/gone"))
    lite.source(tickets, "b_typo", kye="id")
    lite.publication("select 1", "held", sources=["a_gone"])
    tickets.hook = lambda call: Response({}, 404) if call.path == "/gone" else None
    done = run_project(lite.context)
    assert {name: done.parts[name].exit_code for name in done.as_json()["sources"]} == {
        "a_gone": 1,
        "b_typo": 2,
        "tickets": 0,
    }
    assert done.exit_code == 2 and lite.shown() == ("current", [{"n": 25}])
    with lite.store() as store:
        assert [event.subject for event in store.events.of_kind("blocked")] == ["held"]


def test_a_failed_verification_is_exit_1_and_a_busy_source_exit_3(lite, tickets):
    lite.source(tickets, verify=FAILING)
    assert run_project(lite.context, ["tickets"]).exit_code == 1
    with lite.store() as store, store.locked(Lock("tickets.incremental", 0, "taken")):
        assert run_project(lite.context, ["tickets"]).exit_code == 3


def test_run_goes_on_across_deadlines_until_caught_up(lite, tickets, deadlines):
    lite.source(tickets, deadline=MANUAL)
    deadlines.expire_at_request(tickets, 2)
    assert run_project(lite.context).exit_code == 0 and lite.mirrors(tickets)


def test_progress_names_what_is_at_work(lite, tickets):
    told = []
    run_project(lite.context, progress=lambda name, counts: told.append((name, counts.read)))
    assert (told[0], *told[-2:]) == (("tickets", 0), ("tickets", 25), ("report", 0))


def test_ctrl_c_stops_the_whole_command(lite, tickets):
    stall_from(tickets, 2)
    with lite.start("run", stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)) as process:
        until(lambda: len(tickets.calls) == 2)
        process.send_signal(signal.SIGINT)
        assert without_progress(process.stderr.read()).startswith("Stopped.") and process.wait() == 130
    assert lite.shown() == ("none", [])


def test_dagsters_tables_do_not_collide_with_a_source_in_the_same_database(lite, api, postgres_url):
    lite.variables = {"INGEST_STORE_URL": postgres_url, "INGEST_DAGSTER_URL": postgres_url}
    api.put(*make_tickets(3))
    lite.source(api, "runs")
    assert run_project(lite.context).exit_code == 0 and lite.mirrors(api, "runs")
    assert lite.query("select pipeline_name from dagster_public.runs") == [{"pipeline_name": "runs_incremental"}]
    with open_instance(lite.context) as instance:
        assert instance.get_materialized_partitions(dg.AssetKey("runs"))
        assert "127.0.0.1" not in instance.info_str()


def test_a_snapshot_source_passes_its_checks(lite, api):
    api.put(*make_tickets(3))
    lite.source(api, mode="snapshot", cursor=None)
    run = run_project(lite.context).parts["tickets"]
    assert (run.exit_code, run.problems) == (0, [])
    assert {verdict.level for verdict in run.verdicts} == {"proceed"}
