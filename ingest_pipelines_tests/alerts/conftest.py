import pytest

from ingest_pipelines_tests.alerts.servers import Mailbox, Webhook


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def mailbox():
    with Mailbox() as server:
        yield server
