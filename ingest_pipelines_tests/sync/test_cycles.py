import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import pairwise
from unittest.mock import Mock

import psycopg
import pytest
import sqlalchemy as sa

from ingest_pipelines import __version__
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, StoreError, UpstreamError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines.store.locks import Lock
from ingest_pipelines.sync import cycle
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import Response, make_tickets


def runs(project):
    with project.store() as store:
        return store.runs.recent("tickets", 100)[::-1]


def fail(project):
    serve(project, UpstreamError("HTTP 500"))
    return project.sync()


def test_every_run_is_recorded(project):
    declare(project, cursor={"number": "id"})
    load(project, {"id": 1}, {"id": None})
    fail(project)
    load(project)
    first, failed, quiet = runs(project)
    assert [run.outcome for run in (first, failed, quiet)] == ["degraded", "failed", "ok"]
    assert (first.counts.read, first.cursor.watermark, first.revision, first.version) == (2, 1, 1, __version__)
    assert first.reasons == {"it has no cursor value in id": 1}
    assert (failed.error, first.timings.commit > 0) == ("HTTP 500", True)


def test_under_a_slow_upstream_cycles_make_progress_and_never_overlap(project, api, deadlines):
    def slowly(call):
        if call.number % 5 == 0:
            deadlines.expire()
            return Response(delay=600)
        return None

    api.put(*make_tickets(120))
    api.order, api.hook = "descending", slowly
    project.source(api, deadline=MANUAL)
    with ThreadPoolExecutor(3) as pool:
        outcomes = [loaded.outcome for loaded in pool.map(lambda _: project.sync(), range(3))]
    cycles = runs(project)
    assert "ok" in outcomes and project.mirrors(api)
    assert cycles[0].abandoned and cycles[0].outcome == "degraded"
    assert all(earlier.ended_at <= later.started_at for earlier, later in pairwise(cycles))
    with project.store() as store:
        assert store.runs.totals()["tickets"].abandoned == sum(run.abandoned for run in cycles)


def test_a_sweep_that_gets_nowhere_within_its_deadline_is_stalled(project, api):
    api.answer_with({"data": []}, delay=60)
    project.source(api, deadline="100ms")
    assert project.sync(once=True).outcome == "degraded"
    stalled = project.sync()
    assert (stalled.outcome, project.status().stalled) == ("failed", True)
    assert "Raise deadline in sources/tickets.yaml" in stalled.message


def test_a_store_that_fails_as_the_work_begins_is_recorded_with_its_cause(project, monkeypatch):
    declare(project)
    monkeypatch.setattr(cycle, "Pipeline", Mock(side_effect=StoreError("The disk is full.")))
    assert load(project, {"id": 1}).message == "The disk is full."
    with project.store() as store:
        assert store.sources.get("tickets").health.last_error == "The disk is full."


def test_work_that_does_not_unwind_is_reported_and_keeps_the_source_locked(project, monkeypatch, caplog, deadlines):
    release = threading.Event()

    def deaf(window, resume, deadline):
        yield Page([{"id": 1}], resume="2")
        deadlines.expire()
        release.wait(600)

    monkeypatch.setattr(cycle, "UNWIND_GRACE", timedelta(milliseconds=50))
    declare(project, deadline=MANUAL)
    serve(project).script = deaf
    assert (project.sync().outcome, len(project.rows())) == ("degraded", 1)
    assert "still at work" in caplog.text
    assert project.sync().outcome == "busy"
    release.set()
    with project.store() as store, store.locked(Lock("tickets.incremental", 30, "the lock was never released")):
        pass
    assert load(project).outcome == "ok"


def test_a_long_backfill_gives_the_incremental_sweep_its_turn(project):
    backfilling, synced = threading.Event(), threading.Event()

    def script(window, resume, deadline):
        if window.until and not synced.is_set():
            backfilling.set()
            yield Page(resume=f"{resume}.")
            raise DeadlineError
        yield Page(done=True)

    declare(project, cursor={"time": "at"})
    serve(project).script = script
    with ThreadPoolExecutor(1) as pool:
        backfill = pool.submit(loads.backfill, project.context, "tickets", date(2026, 1, 1), date(2026, 1, 2))
        backfilling.wait(30)
        outcome = project.sync().outcome
        synced.set()
    assert (outcome, backfill.result().outcome) == ("ok", "ok")


def test_a_providers_wait_outlives_the_cycle(project, api):
    api.answer_with({}, 429, {"Retry-After": "3600"})
    project.source(api)
    assert project.sync().outcome == "degraded"
    api.hook = None
    assert (project.sync().exit_code, len(api.calls)) == (3, 1)
    project.clock.advance(minutes=61)
    assert project.sync().outcome == "ok"


def test_it_pauses_on_the_seventh_day_with_a_failure(project):
    declare(project, cursor={"time": "at"})
    for _ in range(6):
        fail(project)
        fail(project)
        project.clock.advance(days=7)
    assert project.status().state == "failed"
    fail(project)
    assert (project.status().state, project.status().last_error) == ("paused", "auto-paused after 7d failures")
    paused = load(project)
    assert (paused.outcome, paused.exit_code, project.connect.calls) == ("paused", 3, [])
    assert loads.backfill(project.context, "tickets", date(2026, 1, 1), date(2026, 1, 1)).outcome == "ok"
    repairs.reset(project.context, "tickets")
    assert project.status().last_error is None
    assert (fail(project).outcome, project.status().state) == ("failed", "failed")


def test_a_success_starts_the_count_of_days_anew(lite):
    declare(lite)
    for day in range(13):
        load(lite) if day == 6 else fail(lite)
        lite.clock.advance(days=1)
    assert lite.status().state == "failed"


@contextmanager
def halfway(project, api):
    """A real `ingest sync`, blocked on its third page with the first two committed."""
    api.put(*make_tickets(50))
    api.hook = lambda call: Response({}, delay=60) if call.number == 3 else None
    project.source(api)
    process = project.start("sync", "tickets", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    try:
        while process.poll() is None and (len(api.calls) < 3 or len(project.rows()) < 20):
            api.closing.wait(0.05)
        yield process
    finally:
        process.kill()
        process.wait()


def test_a_killed_run_is_recorded_and_the_next_goes_on_at_once(project, api):
    with halfway(project, api) as process:
        assert project.sync().outcome == "busy"
        os.killpg(process.pid, signal.SIGKILL)
    while project.status().state != "failed":  # PostgreSQL takes a moment to notice
        api.closing.wait(0.02)
    assert project.sync().counts.read == 30
    assert [(run.outcome, run.counts.written) for run in runs(project)] == [("failed", 20), ("ok", 30)]


def test_ctrl_c_is_no_failure(lite, api):
    with halfway(lite, api) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    assert [(run.outcome, run.counts.written) for run in runs(lite)] == [("degraded", 20)]


def test_an_interrupt_inside_a_statement_leaves_the_store_usable(project):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    with project.store() as store:
        sa.event.listen(store.database.connection.engine, "do_execute", interrupt, once=True)
        with pytest.raises(KeyboardInterrupt):
            store.sources.get("tickets")
        assert store.sources.all() == {}


def test_a_full_disk_fails_the_run_and_loses_nothing(lite):
    class Cramped(Context):
        def open_store(self):
            store = super().open_store()
            ((pages,),) = store.database.fetch("pragma page_count")
            store.database.fetch(f"pragma max_page_count = {pages + 20}")
            return store

    declare(lite, cursor={"number": "id"})
    load(lite, {"id": 0})
    records = [{"id": n, "text": "x" * 1000} for n in range(1, 500)]
    failed = loads.sync(Cramped(lite.folder, {}, connect=serve(lite, Page(records, done=True))), "tickets")
    assert (failed.outcome, "disk is full" in failed.message, lite.status().watermark) == ("failed", True, 0)
    assert (lite.sync().counts.written, lite.status().rows) == (499, 500)


def test_a_lost_connection_fails_the_run_and_loses_nothing(tmp_path, postgres_url):
    def cutting(window, resume, deadline):
        with psycopg.connect(postgres_url, autocommit=True) as admin:
            others = "from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()"
            admin.execute(f"select pg_terminate_backend(pid, 10000) {others}")
        yield Page([{"id": 1}], done=True)

    project = Scratch(tmp_path, postgres_url)
    declare(project, cursor={"number": "id"})
    serve(project).script = cutting
    failed = project.sync()
    assert (failed.outcome, "What was committed is safe" in failed.message) == ("failed", True)
    assert load(project, {"id": 1}).counts.written == 1
    assert [run.outcome for run in runs(project)] == ["failed", "ok"]


def test_waiting_for_sqlites_one_writer_is_no_failure(lite):
    declare(lite)
    with lite.store() as other, ThreadPoolExecutor(1) as pool:
        with other.transaction():
            waiting = pool.submit(load, lite, {"id": 1})
            with pytest.raises(TimeoutError):
                waiting.result(1.3)  # past the driver's own patience
        assert waiting.result().outcome == "ok"
