import pytest

from ingest_pipelines_tests.alerts.conftest import hook
from ingest_pipelines_tests.connectors.stripe.stand_in import Stripe
from ingest_pipelines_tests.orchestration.conftest import front
from ingest_pipelines_tests.web.conftest import visit

__all__ = ["front", "hook", "visit"]


@pytest.fixture
def stripe(lite):
    with Stripe(lite.clock) as server:
        yield server
