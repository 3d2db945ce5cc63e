"""Models in Dagster's definitions, in alerts and on the public status page."""

import dagster as dg

from ingest_pipelines.alerts.survey import queue_news
from ingest_pipelines.operations.project import status
from ingest_pipelines.orchestration import build_definitions
from ingest_pipelines.web import public
from ingest_pipelines_tests.models.kit import chain, model, verify


def test_the_definitions_load_and_their_sensors_run(lite):
    chain(lite)
    lite.publication("select total from revenue", sources=["revenue"], verify={"min_rows": 1})
    lite.write("destinations/lake.yaml", {"sources": ["paid", "report"], "duckdb": {"path": "lake.duckdb"}})
    lite.publish()
    definitions = build_definitions(lite.folder)
    dg.Definitions.validate_loadable(definitions)
    with dg.DagsterInstance.ephemeral() as instance:
        ticks = [
            sensor.evaluate_tick(dg.build_sensor_context(instance=instance, definitions=definitions))
            for sensor in definitions.sensors
        ]
    assert "lake_deliver" in [request.job_name for tick in ticks for request in tick.run_requests]


def test_a_failed_build_raises_one_alert_and_shows_no_value_in_public(lite):
    chain(lite)
    model(lite, "paid", "select min(email) over () as id from orders")
    assert "ann@example.com" in verify(lite, "revenue").held_by.reason
    shown = public.status(status.status(lite.context))
    assert shown.models["revenue"].reason == "The query of paid failed" and "ann@" not in str(shown.as_json())
    with lite.store() as store:
        queue_news(store, lite.context.catalog)
        assert [incident.subject for incident in store.outbox.incidents()] == ["paid"]
