import threading

import httpx
import pytest

from ingest_pipelines.web import server
from ingest_pipelines.web.site import Site
from ingest_pipelines_tests.conftest import started_chromium


@pytest.fixture(scope="package")
def chromium():
    with started_chromium() as started:
        yield started


@pytest.fixture
def browser(chromium):
    """One browser serves all these tests. Each test's pages are closed after it."""
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def visit():
    """Serves a scratch project on loopback, with the project's clock, and gives a client for it."""
    running = []

    def start(project):
        listener = server.listen("127.0.0.1", 0)
        serving = server.server_for(Site(project.folder, lambda folder: project.context))
        thread = threading.Thread(target=serving.run, args=[[listener]], daemon=True)
        thread.start()
        client = httpx.Client(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", trust_env=False, timeout=60)
        running.append((client, serving, thread))
        return client

    yield start
    for client, serving, thread in running:
        client.close()
        serving.should_exit = True
        thread.join()
