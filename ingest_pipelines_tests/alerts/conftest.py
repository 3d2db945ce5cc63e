import pytest

from ingest_pipelines_tests.alerts.servers import Mailbox, Webhook


@pytest.fixture(autouse=True)
def no_time_budgets(monkeypatch):
    """A delivery leaves work for the next one after a few seconds, which a slow machine would reach."""
    monkeypatch.setattr("ingest_pipelines.operations.project.notifications._SECONDS_FOR_GATES", 600)
    monkeypatch.setattr("ingest_pipelines.alerts.delivery._SECONDS_TO_BEGIN", 600)
    monkeypatch.setattr("ingest_pipelines.publish.digest.mailer._SECONDS_TO_BEGIN", 600)


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def mailbox():
    with Mailbox() as server:
        yield server
