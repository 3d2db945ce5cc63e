import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.deadlines import Deadlines
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.upstream import TicketApi

pytest.register_assert_rewrite("ingest_pipelines.testing")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def require(found, what):
    """Skip a test that needs a program which is not installed. CI installs them all, so there it fails."""
    if not found:
        (pytest.fail if os.environ.get("INGEST_TEST_REQUIRE_ALL") else pytest.skip)(f"{what} is not installed")
    return found


@pytest.fixture(scope="session")
def shared_data():
    folder = os.environ.get("INGEST_TEST_DATA")
    if not folder:
        pytest.skip("INGEST_TEST_DATA does not name a folder of public sample files")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def postgres_server():
    require(postgres.binaries(), "The PostgreSQL server")
    with postgres.cluster() as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server):
    with postgres.database(postgres_server) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def project(request, tmp_path):
    """A scratch project, once on each store."""
    return Scratch(
        tmp_path / "project", request.getfixturevalue("postgres_url") if request.param == "postgres" else None
    )


@pytest.fixture
def lite(tmp_path):
    """A scratch project on the embedded store, for what does not depend on the dialect."""
    return Scratch(tmp_path / "project")


@pytest.fixture
def deadlines(monkeypatch):
    with closing(Deadlines(monkeypatch)) as controls:
        yield controls


@pytest.fixture
def api():
    with TicketApi() as server:
        yield server


@contextmanager
def started_chromium():
    """Start Chromium so that it can reach only this machine."""
    from playwright.sync_api import sync_playwright

    program = require(shutil.which("chromium"), "Chromium")
    offline = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    offline.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=offline) as chromium:
        yield chromium
