from datetime import timedelta

import pytest

from ingest_pipelines.cli import main
from ingest_pipelines.cli.render import progress
from ingest_pipelines.domain import Counts
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.upstream import make_tickets


def test_a_line_has_rows_rate_and_the_time_left_at_the_pace_since_resuming():
    now, share = 0, 0.5
    meter = progress.Meter("tickets", lambda name: share, lambda: now)
    now = 10
    assert meter.line() == "tickets: no rows yet, 0:10 so far"
    meter("tickets", Counts(written=15_000, skipped=5000))
    assert meter.line() == "tickets: 20,000 rows, 2,000/s, 0:10 so far"
    now, share = 40, 0.6
    assert meter.line() == "tickets: 20,000 rows, 500/s, 0:40 so far, about 2:00 left"
    share = 1.2
    assert "left" not in meter.line()


def test_quick_work_shows_nothing(capsys):
    with progress.Meter("tickets") as meter:
        meter.count("tickets", 5)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("kind", "work"), [("incremental", loads.sync), ("reconcile", loads.reconcile)])
def test_the_time_left_is_known_for_an_ascending_sync_and_a_reconciliation(lite, api, monkeypatch, kind, work):
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 10)
    monkeypatch.setattr(extract_loop, "_REREAD_FACTOR", 1)
    api.put(*make_tickets(60, apart=timedelta(hours=1)))
    lite.source(api)
    if kind == "reconcile":
        lite.sync()
    meter, lines = progress.of_load(lite.context, "tickets", kind), []
    work(lite.context, "tickets", progress=lambda *so_far: (meter(*so_far), lines.append(meter.line())))
    assert lines[2].startswith("tickets: 30 rows")
    assert lines[2].endswith(" left")


def test_the_main_job_shows_the_progress_of_its_loads(lite, api, monkeypatch):
    counted = []
    monkeypatch.setattr(progress.Meter, "count", lambda meter, *so_far: counted.append(so_far))
    monkeypatch.chdir(lite.folder)
    api.put(*make_tickets(3))
    lite.source(api)
    assert main(["run"]) == 0
    assert counted[-1] == ("tickets", 3)
