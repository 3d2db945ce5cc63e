import dagster as dg
import duckdb
import pytest

from ingest_pipelines.alerts import survey
from ingest_pipelines_tests.destinations.places import in_duckdb
from ingest_pipelines_tests.orchestration.front import FAILING, failure
from ingest_pipelines_tests.upstream import make_tickets


@pytest.fixture
def lake(lite, tickets, tmp_path):
    example = in_duckdb(tmp_path)
    lite.write("destinations/lake.yaml", {"sources": "tickets", **example.settings})
    return example


def test_each_table_is_an_asset_downstream_of_its_source(front, tickets, lake):
    front.project.source(tickets, shape={"children": "lines"})
    graph = front.definitions.resolve_asset_graph()
    assert {dg.AssetKey(["lake", "tickets"]), dg.AssetKey(["lake", "tickets__lines"])} <= graph.get(
        dg.AssetKey("tickets")
    ).child_keys


def test_the_sensor_follows_each_verified_revision_once(front, tickets, lake):
    assert front.follow("destinations") == []
    for count in (25, 26):
        tickets.put(*make_tickets(count)[-1:])
        front.run("tickets_reconcile" if count > 25 else "tickets_incremental")
        assert [front.follow("destinations") for _ in range(2)] == [["lake_deliver"], []]
        assert len(lake.read("tickets")) == count
    assert front.facts(["lake", "tickets"])["state"] == "current"


def test_a_held_source_reaches_it_and_is_no_materialization(front, tickets, lake):
    front.run()
    front.follow("destinations")
    front.project.source(tickets, verify=FAILING)
    front.run()
    assert [front.follow("destinations") for _ in range(2)] == [["lake_deliver"], []]
    assert lake.read("_ingest_freshness")[0]["state"] == "retained"
    result = front.materialize([dg.AssetKey(["lake", "tickets"])])
    assert "held for lake" in failure(result) and not result.get_asset_materialization_events()


def test_a_failed_delivery_is_retried_after_a_back_off_and_alerts(front, tickets, lake, tmp_path):
    def incidents():
        with front.project.store() as store:
            survey.queue_news(store, front.project.context.catalog)
            return [one.headline for one in store.outbox.incidents()]

    front.project.write("destinations/lake.yaml", {"sources": "tickets", "schedule": "@monthly", **lake.settings})
    (tmp_path / "lake.duckdb").write_text("not a database")
    front.run()
    assert front.follow("destinations") == []
    assert front.schedule("lake_deliver").run_requests and not front.run("lake_deliver").success
    assert front.follow("destinations") == incidents() == []
    front.project.clock.advance(minutes=1)
    assert front.follow("destinations") == ["lake_deliver"]
    assert incidents() == ["fails to deliver"]
    (tmp_path / "lake.duckdb").unlink()
    front.project.clock.advance(minutes=2)
    assert front.follow("destinations") == ["lake_deliver"]
    assert len(lake.read("tickets")) == 25 and incidents() == []


def test_a_broken_file_shows_as_an_asset(front, tickets):
    front.project.write("destinations/lake.yaml", {"sources": "tickets"})
    assert "needs exactly one of" in front.definitions.resolve_asset_graph().get(dg.AssetKey("lake")).description
    assert front.follow("destinations") == []


def test_the_sensor_reconciles_once_a_day_and_observes_the_result(front, tickets, lake, tmp_path):
    front.run()
    front.follow("destinations")
    with duckdb.connect(tmp_path / "lake.duckdb") as database:
        database.execute("update tickets set subject = 'edited' where id = 3")
    front.project.clock.advance(days=1)
    assert "lake_reconcile" in front.follow("destinations")
    assert "lake_reconcile" not in front.follow("destinations")
    (observed,) = front.instance.fetch_observations(dg.AssetKey(["lake", "tickets"]), limit=9).records
    assert observed.asset_observation.metadata["rows_repaired"].value == 1
    assert "edited" not in [row["subject"] for row in lake.read("tickets")]
