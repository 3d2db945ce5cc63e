import os
import pty
import queue
import re
import termios

import httpx
import pytest

from ingest_pipelines.demo import faults, setup
from ingest_pipelines.demo.api import SampleApi
from ingest_pipelines.demo.controls import Controls, keyboard
from ingest_pipelines.demo.watcher import Watcher
from ingest_pipelines.operations.project import status
from ingest_pipelines.orchestration.definitions import definitions_of
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines_tests.models.kit import approve_all
from ingest_pipelines_tests.scratch import Scratch


class Show:
    """The demo's own project and watcher, on the test's clock."""

    def __init__(self, project, api):
        self.project, self.controls = project, api.controls
        self.stopped = set()
        self.watcher = Watcher(lambda: project.context, api.controls, lambda: self.stopped)

    def after(self, seconds=15):
        self.project.clock.advance(seconds=seconds)
        self.watcher.load()
        self.watcher.look()
        found = status.status(self.project.context)
        return found.sources["orders"], found.publications["revenue"]

    def heals(self):
        self.controls.choose(faults.HEALED)
        orders, revenue = self.after()
        assert (orders.state, orders.stale, orders.open_dead_letters, revenue.state) == ("ok", False, 0, "current")
        assert self.controls.story[-1].endswith("revenue: current.")


@pytest.fixture
def show(tmp_path):
    project = Scratch(tmp_path / "demo")
    with SampleApi(clock=project.clock) as api:
        setup._write_project(project.folder, api.url)
        project.clock.advance(hours=-1)
        start = project.clock().isoformat()
        project.clock.advance(hours=1)
        project.variables |= {"INGEST_ENV": "development", "DEMO_API": api.url, "DEMO_START": start}
        project.sync("products")
        show = Show(project, api)
        assert show.after()[1].state == "current"
        yield show


def test_a_working_api_stays_current_and_nothing_is_told_twice(show):
    told = list(show.controls.story)
    assert [show.after()[1].state for _ in range(6)] == ["current"] * 6
    assert list(show.controls.story) == told


def test_an_outage_fails_the_source_and_retains_the_value(show):
    show.controls.choose(faults.OUTAGE)
    orders, revenue = show.after()
    assert (orders.state, revenue.state) == ("failed", "retained")
    assert re.search(r"revenue: retained.*503", show.controls.story[-1])
    show.heals()


def test_frozen_data_is_caught_though_every_load_succeeds(show):
    show.controls.choose(faults.FROZEN)
    orders, revenue = show.after(76)
    assert (orders.state, orders.stale, revenue.state) == ("ok", True, "retained")
    assert "looks frozen" in revenue.reason
    show.heals()


def test_a_future_date_blocks_and_leaves_the_watermark_in_the_present(show):
    show.controls.choose(faults.FUTURE)
    orders, revenue = show.after()
    assert revenue.state == "retained"
    assert "updated_at outside its declared range" in revenue.reason
    assert orders.watermark <= show.project.clock()
    show.after(600)
    show.heals()


def test_malformed_rows_become_dead_letters_that_healing_resolves(show):
    show.controls.choose(faults.MALFORMED)
    orders, revenue = show.after()
    assert (orders.state, orders.open_dead_letters, revenue.state) == ("degraded", 2, "retained")
    show.after(600)
    show.heals()


@pytest.mark.parametrize("fault", [faults.MALFORMED, faults.FUTURE], ids=lambda fault: fault.name)
def test_an_approval_lasts_as_long_as_the_fault(show, fault):
    show.controls.choose(fault)
    assert show.after()[1].state == "retained"
    approve_all(show.project, "orders")
    assert [show.after(31)[1].state for _ in range(3)] == ["current"] * 3


def test_a_stopped_schedule_stops_the_demos_own_loads_too(show):
    schedules = definitions_of(LiveProject(show.project.folder, show.project.context)).schedules
    show.stopped = {schedule.name for schedule in schedules}
    before = show.after()
    orders, revenue = show.after()
    assert (orders.revision, revenue.verified_at) == (before[0].revision, before[1].verified_at)
    assert any("stopped, so the demo" in line for line in show.controls.story)
    show.stopped = set()
    assert show.after()[0].revision > orders.revision


def test_a_slow_api_is_cut_and_then_stalls(show):
    file = show.project.folder / "sources/orders.yaml"
    usual = file.read_text()
    file.write_text(usual.replace("deadline: 10s", "deadline: 300ms"))
    show.controls.choose(faults.SLOW)
    assert show.after()[0].state == "degraded"
    orders, revenue = show.after()
    assert (orders.state, orders.stalled, revenue.state) == ("failed", True, "retained")
    file.write_text(usual)
    show.heals()


def test_only_the_control_pages_own_form_changes_the_fault():
    with SampleApi() as api, httpx.Client(base_url=api.url, trust_env=False) as browser:
        api.controls.tell("<b>upstream text</b>")
        page = browser.get("/control")
        assert "<b>" not in page.text
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
        form = {"token": re.search(r'name="token" value="(.+?)"', page.text)[1], "fault": "outage"}
        assert browser.get("/control", params=form).status_code == 200
        assert browser.post("/control", data={"fault": "outage"}).status_code == 403
        assert browser.post("/control", data=form | {"token": "é"}).status_code == 403
        assert browser.post("/control", data=form | {"fault": "fire"}).status_code == 400
        assert browser.get("/control", headers={"Host": "other.invalid"}).status_code == 403
        assert browser.post("/control", data=form, headers={"Host": "other.invalid"}).status_code == 403
        assert browser.get("/orders").status_code == 200
        assert browser.post("/control", data=form).status_code == 303
        assert [browser.get(path).status_code for path in ("/orders", "/products")] == [503, 200]


@pytest.mark.parametrize(("ends", "typed"), [(lambda: os.pipe()[::-1], b"Frozen\n"), (pty.openpty, b"2")])
def test_a_line_in_a_pipe_or_a_key_on_a_terminal_chooses_a_fault(lite, ends, typed):
    (ours, theirs), said = ends(), queue.Queue()
    controls = Controls(lite.clock)
    controls.say = said.put
    with keyboard(controls, theirs):
        os.write(ours, typed)
        assert faults.FROZEN.watch in said.get(timeout=30)
    assert controls.fault is faults.FROZEN
    if os.isatty(theirs):
        assert termios.tcgetattr(theirs)[3] & termios.ECHO
    os.close(ours)
