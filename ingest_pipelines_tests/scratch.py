"""A scratch project, driven through the operations in this process or through the `ingest` command."""

import json
import os
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import yaml

from ingest_pipelines import connectors
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project import status
from ingest_pipelines.operations.results import publications, queries
from ingest_pipelines.operations.sources import loads

INGEST = [sys.executable, "-m", "ingest_pipelines"]


def without_progress(stderr):
    """Whether a command lasts long enough to print its progress depends on the machine."""
    return re.sub(r"(?m)^\w+: .*\d:\d\d so far.*\n", "", stderr)


class Clock:
    """The real time, moved by as much as the test has asked for."""

    def __init__(self):
        self.ahead = timedelta(0)

    def __call__(self):
        return datetime.now(UTC) + self.ahead

    def advance(self, **span):
        self.ahead += timedelta(**span)


class Scratch:
    """Definitions are read anew for every call. `clock` and `connect` do not reach the command line."""

    def __init__(self, folder, store_url=None):
        self.folder = folder
        (folder / "sources").mkdir(parents=True, exist_ok=True)
        self.store_url = store_url
        self.variables = {"INGEST_STORE_URL": store_url} if store_url else {}
        self.clock = Clock()
        self.connect = connectors.connect

    @property
    def context(self):
        return Context(self.folder, self.variables, self.clock, self.connect)

    def store(self):
        return self.context.open_store()

    def node_id(self, name="tickets"):
        """The id that names a node's physical tables, such as `_rows_ID`."""
        with self.store() as store:
            return store.nodes.id_of(name)

    def write(self, path, content):
        """Text as it is, anything else as YAML."""
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False))
        return file

    def source(self, api, name="tickets", **settings):
        """Declare a source that reads a `TicketApi`. A setting that is None is left out."""
        usual = {"rest": api.rest(), "key": "id", "cursor": api.cursor(), "retry": {"attempts": 1}}
        self.write(f"sources/{name}.yaml", {k: v for k, v in (usual | settings).items() if v is not None})

    def publication(self, sql="select count(*) as n from tickets", name="report", **settings):
        self.write(f"publications/{name}.yaml", {"sources": ["tickets"], "sql": sql} | settings)

    def sync(self, name="tickets", **options):
        return loads.sync(self.context, name, **options)

    def query(self, sql, as_of=None):
        return queries.query(self.context, sql, as_of).records()

    def rows(self, name="tickets"):
        return self.query(f"select * from {name} order by 1")

    def status(self, name="tickets"):
        return status.status(self.context).sources[name]

    def publish(self, name="report"):
        return publications.publish(self.context, name)

    def shown(self, name="report"):
        shown = publications.show(self.context, name)
        return shown.publication_state.state, shown.result.records()

    def mirrors(self, api, name="tickets"):
        stored = [(row["id"], row["subject"]) for row in self.query(f"select id, subject from {name} order by id")]
        return stored == sorted((ticket["id"], ticket["subject"]) for ticket in api.tickets.values())

    @property
    def environment(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("INGEST_", "DAGSTER_"))}
        return inherited | self.variables

    def start(self, *arguments, **options):
        """Start a command in a process group of its own."""
        options = {"stdin": subprocess.DEVNULL, "text": True, "start_new_session": True} | options
        return subprocess.Popen([*INGEST, *arguments], cwd=self.folder, env=self.environment, **options)

    def run(self, *arguments, exits=0, timeout=180):
        done = subprocess.run(
            [*INGEST, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
            check=False,
        )
        done.stderr = without_progress(done.stderr)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == exits, done.stdout + done.stderr
        return done

    def ask(self, *arguments, exits=0):
        return json.loads(self.run(*arguments, "--json", exits=exits).stdout)
