"""Driving a connector without the engine."""

from contextlib import closing

from ingest_pipelines.connectors import connect
from ingest_pipelines.domain import Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.source import Source
from ingest_pipelines_tests.scripted import settings_from

KEY = "s3cret/key+0123456789"
EVERYTHING = Window()


def source_with(rest, **settings):
    """A source that knows `KEY` as the credential `API_KEY`, and retries without waiting."""
    usual = {"rest": rest, "key": "id", "retry": {"attempts": 2, "first_wait": "0"}}
    secrets = Secrets({"API_KEY": KEY}, ["API_KEY"])
    return Source("tickets", settings_from(usual | settings), secrets=secrets)


def open_pages(source, window=EVERYTHING, resume=None):
    order = source.settings.cursor.order if source.settings.cursor else "unordered"
    return connect(source, source.upstream, order).pages(window, resume, Deadline(30))


def read(source, window=EVERYTHING, resume=None):
    return list(open_pages(source, window, resume))


def read_in_cycles(source, window=EVERYTHING):
    """Read each page with a new connector, from nothing but the resume token."""
    pages = []
    while not (pages and pages[-1].done):
        assert len(pages) < 2000, "the read does not end"
        with closing(open_pages(source, window, pages[-1].resume if pages else None)) as cycle:
            pages.append(next(cycle))
    return pages


def ids(pages):
    return [record["id"] for page in pages for record in page.records]
