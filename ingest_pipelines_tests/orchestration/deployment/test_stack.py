import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta

import httpx
import psutil
import pytest

from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.orchestration.front import BY_DAY, FAILING, day, days
from ingest_pipelines_tests.orchestration.stack import CHECKOUT, Ui, alive, family, kill, started, until, up
from ingest_pipelines_tests.postgres import free_port
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets

pytestmark = pytest.mark.slow

NEVER = "0 0 29 2 *"


def hold_once(api, number):
    """Leaves one request unanswered. Returns the event of its arrival."""
    arrived = threading.Event()
    api.hook = lambda call: (arrived.set() or Response(delay=600)) if call.number == number else None
    return arrived


def test_the_daemon_loads_on_schedule_finishes_a_sweep_blocks_a_publication_and_backfills(lite, api):
    api.put(*make_tickets(25))
    api.hook = lambda call: Response({}, 429, {"Retry-After": 1}) if call.number == 2 else None  # ends the first cycle
    lite.source(api, schedule="* * * * *", verify=FAILING)
    lite.write("sources/typo.yaml", "rest: [")
    with ExitStack() as stack:
        old = stack.enter_context(TicketApi(make_tickets(25, apart=timedelta(hours=9))))
        lite.source(old, "archive", rest=old.rest(params=BY_DAY), cursor=old.cursor(start=str(day(9))), schedule=NEVER)
        lite.publication("select count(*) from archive", "history", sources=["archive"], schedule=NEVER)
        ui = stack.enter_context(up(lite))
        ui.backfill(["archive", "history"], days(5, 3))
        lite.publication()  # the UI and the daemon see it with no restart
        assert "already up" in lite.run("up", "--port", str(free_port()), exits=3).stderr
        assert "is not valid YAML" in until(lambda: "report" in (found := ui.assets()) and found)["typo"]

        until(lambda: ui.runs("report_publish", "dagster/sensor_name", "FAILURE"))
        scheduled, continued, *_ = ui.runs("tickets_incremental")
        assert scheduled["status"] == "SUCCESS" and "dagster/schedule_name" in scheduled["tags"]
        assert continued["tags"]["dagster/sensor_name"] == "ingest_cursor"
        assert lite.mirrors(api) and lite.shown() == ("none", [])

        # The backfill's days are read, but they make the source no fresher, so its second run may not publish.
        (publish,) = until(lambda: ui.runs(tag="dagster/backfill", status="FAILURE"))
        (load,) = ui.runs(tag="dagster/backfill", status="SUCCESS")
        assert [load["assetSelection"], publish["assetSelection"]] == [[{"path": ["archive"]}], [{"path": ["history"]}]]
        assert ui.marked("archive") == days(5, 3) and lite.rows("archive")
        assert lite.status("archive").watermark is None and lite.shown("history") == ("none", [])

        processes = family(ui.process)
        ui.process.terminate()
        assert ui.process.wait(30) == 0 and not alive(processes)


def test_a_bulk_load_delays_no_small_one_and_goes_on_after_the_whole_stack_is_killed(lite, api):
    api.put(*make_tickets(5))
    for name in ("first", "second"):
        lite.source(api, name, schedule=NEVER)
    bulk = make_tickets(1000, apart=timedelta(seconds=1))
    last_page = [10**9]

    def endless(call):
        page = int(call.query.get("page", 0))
        following = f"{flood.url}?page={page + 1}" if page < last_page[0] else None
        return Response({"data": [one | {"id": page * 1000 + one["id"]} for one in bulk], "next": following}, delay=0.1)

    with TicketApi() as flood:
        flood.hook = endless
        lite.source(flood, "bulk", rest=flood.rest(params={}), cursor=None, schedule=NEVER, deadline="10m")
        lite.publication("select count(*) as n, max(id) as last from bulk", sources=["bulk"])
        with up(lite) as ui:
            killed = ui.launch("bulk_incremental")
            until(lambda: len(flood.calls) > 3)
            ui.launch("first_incremental"), ui.launch("second_incremental")
            until(lambda: len(ui.runs(status="SUCCESS")) == 2)
            assert lite.mirrors(api, "first") and lite.mirrors(api, "second")
            api.delete(3)
            ui.launch("first_reconcile")
            until(lambda: ui.runs("first_reconcile", status="SUCCESS"))
            assert lite.mirrors(api, "first")
            (under_way,) = ui.runs("bulk_incremental", status="STARTED")
            assert under_way["tags"]["ingest/work"] == "bulk incremental"
            kill(family(ui.process))
        last_page[0] = len(flood.calls) + 2
        with up(lite) as ui:
            assert [run["runId"] for run in ui.runs(status="FAILURE")] == [killed]
            until(lambda: ui.runs("report_publish", status="SUCCESS"))
            processes = family(ui.process)
    total = (last_page[0] + 1) * 1000
    assert lite.shown() == ("current", [{"n": total, "last": total}])
    assert sum("page" not in call.query for call in flood.calls) == 1
    until(lambda: not alive(processes), 30)  # only `ingest up` itself was killed this time


@contextmanager
def redis_server(folder):
    program, port = require(shutil.which("redis-server"), "redis-server"), free_port()
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Ready to accept" in line for line in server.stdout)
            yield f"redis://127.0.0.1:{port}/0"
        finally:
            server.terminate()


def executes(ui, worker, run_id):
    query = """query ($id: ID!) { logsForRun(runId: $id) {
        ... on EventConnection { events { ... on MessageEvent { message } } } } }"""
    said = {event["message"] for event in ui.ask(query, id=run_id)["events"]}
    return any(f"Started process for run (pid: {process.pid})." in said for process in family(worker))


def test_six_sources_load_on_two_workers_of_which_one_is_killed_in_mid_sweep(lite, postgres_url, tmp_path):
    with ExitStack() as stack:
        broker = stack.enter_context(redis_server(tmp_path))
        lite.variables = {"INGEST_STORE_URL": postgres_url, "INGEST_DAGSTER_URL": postgres_url}
        lite.variables |= {"INGEST_BROKER_URL": broker, "INGEST_MAX_RUNS": "2"}
        apis = {f"source_{number}": stack.enter_context(TicketApi(make_tickets(45))) for number in range(6)}
        for name, api in apis.items():
            lite.source(api, name, mode="append", schedule=NEVER, deadline="10m")
        held = hold_once(apis["source_0"], 3)
        workers = [stack.enter_context(started(lite, "up", "--worker")) for _ in range(2)]
        ui = stack.enter_context(up(lite))
        doomed, *_ = [ui.launch(f"{name}_incremental") for name in apis]
        assert held.wait(240)
        until(lambda: lite.status("source_0").rows == 20)
        # A run that is killed before its cycle begins waits for its schedule, which here never comes.
        until(lambda: len(ui.runs(status="SUCCESS")) == 5)
        (victim,) = [worker for worker in workers if executes(ui, worker, doomed)]
        kill(family(victim))
        until(lambda: all(lite.status(name).state == "ok" for name in apis))
        assert all(lite.mirrors(api, name) for name, api in apis.items())
        assert doomed in [run["runId"] for run in ui.runs(status="FAILURE")]
        with lite.store() as store:
            assert {store.runs.totals()[name].records_written for name in apis} == {45}


def test_plain_dagster_dev_loads_a_folder_without_sources_and_says_what_to_do(lite, tmp_path):
    for file in ("workspace.yaml", "dagster.yaml"):
        shutil.copy(CHECKOUT / file, tmp_path)
    port = free_port()
    command = [sys.executable, "-m", "dagster", "dev", "--port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, env=lite.environment) as process:

        def assets():
            assert process.poll() is None
            with suppress(httpx.TransportError):
                return Ui(port, process).assets()

        try:
            assert "set `INGEST_PROJECT`" in until(assets)["start_here"]
        finally:
            with suppress(psutil.NoSuchProcess):
                kill(family(process))


def test_a_port_that_is_taken_is_one_sentence(lite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = lite.run("up", "--port", str(taken.getsockname()[1]), exits=1)
    assert done.stderr.endswith("Address already in use. Choose another --port.\n")
