from ingest_pipelines.cli.commands.why import _explanation
from ingest_pipelines.operations.project import metrics, status
from ingest_pipelines.operations.results import explanations
from ingest_pipelines.orchestration.defs import metadata
from ingest_pipelines.orchestration.deployment.run import run_project
from ingest_pipelines_tests.upstream import make_ticket, stamp


def a_week_later(project):
    """The upstream's clock does not move with ours, so its data has to count as fresh for that long."""
    project.clock.advance(days=7, minutes=11)


def test_run_reconciles_before_it_publishes_and_every_screen_shows_the_result(lite, tickets):
    lite.source(tickets, freshness={"block": "30d"})
    lite.publication()
    assert "reconciliation" not in run_project(lite.context).as_json()["sources"]["tickets"]
    tickets.put(make_ticket(999, stamp(days=90)))
    a_week_later(lite)
    done = run_project(lite.context)
    assert done.exit_code == 0 and done.as_json()["sources"]["tickets"]["reconciliation"]["written"] == 1
    assert lite.shown() == ("current", [{"n": len(tickets.tickets)}])

    context = lite.context
    for name in ("tickets", "report"):
        assert "1 row repaired" in "\n".join(_explanation(explanations.explain(context, name)))
    assert "1 row repaired" in next(lite.folder.rglob("report/index.html")).read_text()
    with lite.store() as store:
        assert metadata.of_source(store, context.catalog.source("tickets"))["rows_repaired"] == 1
        exposed = metrics.exposition(context, store, status.read_status(context, store)).decode()
    assert 'ingester_reconciliation_repaired_rows{source="tickets",variant=""} 1.0' in exposed


def test_the_sensor_starts_a_reconciliation_that_was_missed_and_it_deletes_nothing(lite, front, tickets):
    front.run()
    assert front.follow("retry") == []
    tickets.delete(1)
    a_week_later(lite)
    assert front.follow("retry") == ["tickets_reconcile"] and front.follow("retry") == []
    assert lite.status().reconciliation.result == "1 row gone upstream and kept"
