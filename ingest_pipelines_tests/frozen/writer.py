"""Freeze stores of the current format on each database: `python -m ingest_pipelines_tests.frozen.writer [FIXTURE]`.

Run it once, at the commit that releases a format. The files of earlier formats are never written again.
"""

import gzip
import json
import shutil
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import approvals, enrichments, loads
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.migrations import FORMAT
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.frozen.dumps import dialect_of, dump_postgres, dump_store
from ingest_pipelines_tests.frozen.modelled import write_modelled
from ingest_pipelines_tests.frozen.operated import observe, operate
from ingest_pipelines_tests.frozen.project import ALL, FIRST, SOURCES, upstreams
from ingest_pipelines_tests.frozen.upstream_server import upstream_server
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import Scripted

HERE = Path(__file__).parent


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


def freeze_connectors(project):
    write(project)
    write_modelled(project)
    with (HERE / f"format_{FORMAT}.{dialect_of(project)}.sql").open("x") as file:
        file.write(dump_store(project))


def freeze_operated(project):
    folder = HERE / f"format_{FORMAT}.operated.{dialect_of(project)}"
    folder.mkdir()
    with upstream_server() as upstream:
        operate(project, upstream)
        write_modelled(project)
        (folder / "warehouse.sql").write_text(dump_postgres(upstream.url("warehouse")))
        inputs = {str(file.relative_to(project.folder)): file for file in project.folder.glob("*.json")}
        inputs |= {f"stock/{file.name}": file for file in project.folder.glob("stock/*")}
        files = {name: [file.read_text(), file.stat().st_mtime_ns] for name, file in sorted(inputs.items())}
        facts = {"slots": upstream.slots(), "files": files, "queries": observe(project)}
        with project.store() as store:
            facts["identity"] = store.identity.current().id
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")
    (folder / "store.sql").write_text(dump_store(project))
    (folder / "local.duckdb.gz").write_bytes(gzip.compress((project.folder / "local.duckdb").read_bytes(), mtime=0))
    shutil.copytree(project.folder / "lake", folder / "lake")
    shutil.copytree(project.folder / "published", folder / "publications", symlinks=True)


FIXTURES = {"connectors": freeze_connectors, "operated": freeze_operated}

if __name__ == "__main__":
    for name in sys.argv[1:] or FIXTURES:
        # Slots and destinations record their store's description, which would name this machine and a path on it.
        anonymous = patch.object(Database, "described", "a frozen store")
        with tempfile.TemporaryDirectory() as scratch, postgres.cluster() as url, anonymous:
            FIXTURES[name](Scratch(Path(scratch, "sqlite")))
            FIXTURES[name](Scratch(Path(scratch, "postgres"), url))
