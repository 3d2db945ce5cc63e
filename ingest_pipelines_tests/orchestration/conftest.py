import pytest

from ingest_pipelines.orchestration.instance import open_instance
from ingest_pipelines_tests.orchestration.front import Front
from ingest_pipelines_tests.upstream import make_tickets


@pytest.fixture
def front(lite):
    with open_instance(lite.context) as instance:
        yield Front(lite, instance)


@pytest.fixture
def tickets(lite, api):
    """The API, with 25 tickets that the source `tickets` reads and the publication `report` counts."""
    api.put(*make_tickets(25))
    lite.source(api)
    lite.publication()
    return api
