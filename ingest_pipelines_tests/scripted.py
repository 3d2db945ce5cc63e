"""Connectors that need no server, for tests of the engine alone."""

from ingest_pipelines.domain import Page
from ingest_pipelines.spec.source_model import model_for

NOWHERE = {"url": "http://127.0.0.1:9/never-called", "params": {"since": "{since}"}}


class Scripted:
    """Stands in for any connector. `script(window, resume, deadline)` gives the pages."""

    def __init__(self, script):
        self.script = script
        self.calls = []

    def __call__(self, source, upstream, order):
        return self

    def pages(self, window, resume, deadline):
        self.calls.append((window, resume))
        yield from self.script(window, resume, deadline)


def settings_from(data):
    return model_for(data).model_validate(data)


def declare(project, name="tickets", **settings):
    project.write(f"sources/{name}.yaml", {"rest": NOWHERE, "key": "id"} | settings)


def serve(project, *pages):
    """Have every read give these pages. One that is an exception is raised."""

    def script(window, resume, deadline):
        for page in pages:
            if isinstance(page, BaseException):
                raise page
            yield page

    project.connect = Scripted(script)
    return project.connect


def load(project, *records, name="tickets", **page):
    """Sync one page that holds these records."""
    serve(project, Page(list(records), done=True, **page))
    return project.sync(name)
