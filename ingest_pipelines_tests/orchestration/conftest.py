import dagster as dg
import pytest

from ingest_pipelines_tests.orchestration.front import Front
from ingest_pipelines_tests.upstream import make_tickets


@pytest.fixture
def front(lite, monkeypatch):
    # A sensor leaves work for its next tick after a few seconds, which a slow machine would reach.
    monkeypatch.setattr("ingest_pipelines.orchestration.defs.sensors._SECONDS_FOR_GATES", 600)
    monkeypatch.setattr("ingest_pipelines.orchestration.defs.runless_events._SECONDS_FOR_DAYS", 600)
    with dg.DagsterInstance.ephemeral(settings={"telemetry": {"enabled": False}}) as instance:
        yield Front(lite, instance)


@pytest.fixture
def tickets(lite, api):
    """The API, with 25 tickets that the source `tickets` reads and the publication `report` counts."""
    api.put(*make_tickets(25))
    lite.source(api)
    lite.publication()
    return api
