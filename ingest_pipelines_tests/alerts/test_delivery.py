"""The outbox, the channels and the heartbeat."""

import logging
import subprocess

import pytest

from ingest_pipelines.alerts import channels
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.project.notifications import Delivered, check_delivery, deliver_due
from ingest_pipelines_tests.alerts.servers import SECRET, Webhook
from ingest_pipelines_tests.scripted import declare, load, serve


def outage(project):
    declare(project)
    serve(project, UpstreamError("down"))
    project.sync()
    project.sync()


def test_with_nothing_configured_no_store_is_opened(lite):
    declare(lite)
    lite.publication()
    assert deliver_due(lite.context, heartbeat=True) == Delivered()
    assert not (lite.folder / ".ingest").exists()


def test_a_channel_that_is_down_backs_off_keeps_its_order_and_stops_no_other(project, hook, caplog):
    caplog.set_level(logging.DEBUG)
    with Webhook() as other:
        hook.attach(project, other=f"json://{other.address}")
        hook.status = 500
        outage(project)
        first = deliver_due(project.context)
        assert (first.sent, first.failed) == (1, 1)
        hook.status = 200
        load(project, {"id": 1})
        assert deliver_due(project.context) == Delivered(sent=1)
        assert hook.received == []
        project.clock.advance(minutes=10)
        assert deliver_due(project.context) == Delivered(sent=2)
    for server in (hook, other):
        assert [alert["type"] for alert in server.received] == ["failure", "success"]
    assert "Delayed" in hook.received[0]["message"]
    assert SECRET not in str(first) + caplog.text


@pytest.mark.parametrize(("url", "said"), [("", "variable OPS_URL"), (f"nosuch://{SECRET}", "no URL that Apprise")])
def test_a_missing_or_bad_url_warns_and_the_alert_stays_queued(lite, hook, url, said):
    hook.attach(lite)
    lite.variables["OPS_URL"] = url
    outage(lite)
    for (warning,) in (deliver_due(lite.context).warnings, map(str, check_delivery(lite.context))):
        assert said in warning
        assert SECRET not in warning
    hook.attach(lite)
    assert (check_delivery(lite.context), hook.received) == ([], [])
    assert deliver_due(lite.context) == Delivered(sent=1)
    assert not any(SECRET.encode() in file.read_bytes() for file in (lite.folder / ".ingest").glob("store.db*"))


def test_a_channel_that_hangs_is_given_up(lite, hook, monkeypatch):
    monkeypatch.setattr(channels, "PATIENCE", 0.5)
    hook.attach(lite)
    hook.hangs = True
    outage(lite)
    (warning,) = deliver_due(lite.context).warnings
    assert "did not answer" in warning


def test_a_channel_that_hangs_does_not_keep_a_command_from_exiting(lite, hook):
    hook.attach(lite)
    hook.hangs = True
    outage(lite)
    lite.publication()
    assert "did not answer" in lite.run("publish", "report", exits=1).stderr


def test_the_heartbeat_beats_only_when_asked(lite, hook, caplog):
    caplog.set_level(logging.INFO)
    lite.write("ingest.yaml", {"alerts": {"heartbeat": f"http://{hook.address}"}})
    deliver_due(lite.context)
    assert hook.beats == 0
    assert (deliver_due(lite.context, heartbeat=True), hook.beats) == (Delivered(), 1)
    hook.status = 404
    assert "HTTP 404" in deliver_due(lite.context, heartbeat=True).warnings[0]
    assert SECRET not in caplog.text


def test_commands_that_run_together_alert_once_and_keep_their_results(project, hook):
    hook.attach(project)
    outage(project)
    project.publication()
    started = [project.start("publish", "report", stderr=subprocess.DEVNULL) for _ in range(3)]
    assert [process.wait(120) for process in started] == [1, 1, 1]
    assert [alert["title"] for alert in hook.received] == ["Failure: tickets fails to refresh"]


def test_sync_delivers_and_a_failing_channel_only_warns(lite, hook, api):
    hook.attach(lite)
    hook.status = 500
    lite.source(api, verify={"min_rows": 10**6})
    done = lite.run("sync", "tickets", "--json")
    assert "channel ops failed" in done.stderr
    assert SECRET not in done.stderr
    assert "channel" not in done.stdout
