"""Models as the scheduler, dbt and Prometheus see them."""

import yaml

from ingest_pipelines.graph import models
from ingest_pipelines.operations.project import metrics, status
from ingest_pipelines.operations.results import dbt_sources
from ingest_pipelines_tests.models.kit import chain, load_orders, model, verify
from ingest_pipelines_tests.models.test_lifecycle import MORE
from ingest_pipelines_tests.scratch import Scratch


def test_a_failed_build_waits_until_something_changes_or_someone_asks(lite, monkeypatch):
    chain(lite)
    lite.publication("select * from revenue", sources=["revenue"])
    model(lite, "revenue", "select nothing from paid")
    built, build = [], models.build_model
    monkeypatch.setattr(models, "build_model", lambda *given: built.append(given[2].name) or build(*given))

    def attempts_after_two_passes():
        assert all("nothing" in lite.publish().verdict.reason for _ in range(2))
        return built.count("revenue")

    assert attempts_after_two_passes() == 1
    load_orders(lite)
    assert attempts_after_two_passes() == 1
    lite.clock.advance(minutes=31)
    assert attempts_after_two_passes() == 2
    load_orders(lite, MORE)
    assert attempts_after_two_passes() == 3
    assert verify(lite, "revenue").held_by and attempts_after_two_passes() == 4
    model(lite, "revenue", "select count(*) as n from paid")
    assert lite.publish().published


def test_metrics_cover_built_unbuilt_and_broken_models(lite):
    chain(lite)
    model(lite, "unbuilt", "select id from paid")
    model(lite, "broken", "select from from")
    with lite.store() as store:
        text = metrics.exposition(lite.context, store, status.status(lite.context)).decode()
    for name, state in (("revenue", "current"), ("unbuilt", "none"), ("broken", "none")):
        assert f'ingester_model_state{{model="{name}",state="{state}"}} 1.0' in text
    assert text.count("ingester_model_data_as_of_timestamp_seconds{") == 2


def test_dbt_is_told_of_the_views_that_models_have(tmp_path, postgres_url):
    chain(project := Scratch(tmp_path, postgres_url))
    model(project, "unbuilt", "select id from paid")
    model(project, "paid", "select id from orders", verify={"assertions": {"never": "select id from paid"}})
    assert verify(project, "paid").held_by
    tables = {
        table["name"]: table for table in yaml.safe_load(dbt_sources.document(project.context))["sources"][0]["tables"]
    }
    assert {"paid", "paid__history", "revenue"} <= tables.keys()
    with project.store() as store:
        for name, table in tables.items():
            found = store.database.fetch(
                "select column_name from information_schema.columns "
                f"where table_schema = 'verified' and table_name = '{name}'"
            )
            assert {column["name"] for column in table["columns"]} == {column for (column,) in found}, name
        assert store.database.fetch(tables["paid"]["config"]["loaded_at_query"])[0][0].year == 1970
