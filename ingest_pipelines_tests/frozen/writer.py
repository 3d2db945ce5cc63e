"""Freezes a store of the current format on each database: `python -m ingest_pipelines_tests.frozen.writer`.

Run it once, at the commit that releases a format. The files of earlier formats are never written again.
"""

import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import approvals, enrichments, loads
from ingest_pipelines.store.migrations import FORMAT
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.frozen.project import ALL, FIRST, SOURCES, upstreams
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import Scripted


def write(project):
    with upstreams(project) as fill:
        fill(FIRST)
        first = fill.api.tickets[1]
        fill.api.put(first | {"amount": "0.01", "updated_at": "2026-01-01T00:00:00Z"})
        project.sync()
        fill.api.put(first | {"updated_at": fill.api.tickets[FIRST]["updated_at"]})
        fill.api.put(fill.api.tickets[FIRST] | {"id": 99, "amount": "a lot"})
        for name in (*SOURCES[:-1], "balances"):
            assert project.sync(name).finished
        enrichments.enrich(project.context, "tickets")
        approvals.approve(project.context, "tickets", "a known record", by="operator")
        assert project.publish().published and project.publish("counts").published
        fill.api.delete(99)
        fill(ALL - 6)
        assert project.sync().finished  # for the enrichment to be behind on
        fill(ALL)
        fill.api.page_size = 2
        with patch.object(keyset, "PAGE_ROWS", 6), patch.object(loads, "_connector_of", _cut(loads._connector_of)):
            for name in SOURCES:
                assert project.sync(name).outcome == "failed", name
    with project.store() as store:
        assert all(store.sweeps.open(name)["incremental"].progressed for name in SOURCES)


def _cut(connector_of):
    """Every connector fails once it has got somewhere."""

    def connector_that_fails(context, source):
        def connect(*arguments):
            def pages(*asked):
                for page in connector_of(context, source)(*arguments).pages(*asked):
                    yield page
                    if page.records or (source.name == "pay" and page.resume):
                        raise UpstreamError("The connection was lost.")

            return Scripted(pages)

        return connect

    return connector_that_fails


def _sqlite_dump(folder):
    write(Scratch(folder))
    with closing(sqlite3.connect(folder / ".ingest/store.db")) as database:
        return "\n".join(database.iterdump()) + "\n"


def _postgres_dump(folder):
    with postgres.cluster() as url:
        write(Scratch(folder, url))
        command = [postgres.binaries() / "pg_dump", "--no-owner", "--inserts", "--rows-per-insert=100", url]
        return re.sub(r"(?m)^(--.*|\\.*|)\n", "", subprocess.check_output(command, text=True))


if __name__ == "__main__":
    for dialect, dump in {"sqlite": _sqlite_dump, "postgres": _postgres_dump}.items():
        with tempfile.TemporaryDirectory() as scratch:
            text = dump(Path(scratch)).replace(scratch, "/project")
        with (Path(__file__).parent / f"format_{FORMAT}.{dialect}.sql").open("x") as file:
            file.write(text)
