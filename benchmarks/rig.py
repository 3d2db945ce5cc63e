"""Fresh stores, the feed, and timing whole processes."""

import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import psutil
import yaml

from benchmarks.data import Data
from ingest_pipelines_tests import postgres

HERE = Path(__file__).parent
RELEASE = "14648f8"
DLT = "dlt[duckdb,postgres,sqlalchemy,parquet]==1.31.*", "adbc-driver-postgresql", "connectorx", "pandas"
INGESTR = "ingestr==1.1.21"  # its package holds the program, where the latest downloads it
SLING = f"sling-{platform.system().lower()}-amd64==1.4.11"
DLT_SETTINGS = {
    "RUNTIME__DLTHUB_TELEMETRY": "false",
    "RUNTIME__LOG_LEVEL": "ERROR",
    "DATA_WRITER__DISABLE_COMPRESSION": "true",  # by default it spends much of a load on gzip
}


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float
    """The peak resident memory."""
    output: str = ""
    cpu: float = 0
    """The CPU seconds of the process and its children."""
    server_cpu: float = 0
    """The CPU seconds of the PostgreSQL server, which holds the store and any upstream table."""


class Site:
    """An empty folder and an empty store."""

    def __init__(self, folder, database, rig):
        self.folder, self.database, self._rig = folder, database, rig
        self.store = database or str(folder / "store.db")

    def measure(self, *command, **variables):
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("INGEST_", "PYTHONDONTWRITE"))}
        with tempfile.TemporaryFile("w+") as output:
            server_before, began = self._rig.server_cpu(), time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, env=environment | variables, stdout=output)
            _, status, usage = os.wait4(process.pid, 0)
            seconds, process.returncode = time.perf_counter() - began, status
            if status:
                sys.exit(f"{' '.join(map(str, command))} failed.")
            output.seek(0)
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            server_cpu = self._rig.server_cpu() - server_before
            return Measure(seconds, megabytes, output.read(), usage.ru_utime + usage.ru_stime, server_cpu)

    def write(self, path, settings):
        (self.folder / path).parent.mkdir(exist_ok=True)
        (self.folder / path).write_text(yaml.safe_dump(settings))

    def ingest(self, *arguments, expect=None):
        """`expect` holds the values or ranges that its JSON must have, so that a run which did less cannot count."""
        command = (sys.executable, "-m", "ingest_pipelines", *arguments, "--json")
        measure = self.measure(*command, INGEST_STORE_URL=self.database or "", PYTHONPATH=str(self._rig.code()))
        for name, wanted in (expect or {}).items():
            if json.loads(measure.output).get(name) not in (wanted if isinstance(wanted, range) else [wanted]):
                sys.exit(f"ingest {' '.join(arguments)} should have given {expect}: {measure.output}")
        return measure


class Rig:
    def __init__(self, options, stack: ExitStack):
        self.options, self._stack = options, stack
        self._measures = defaultdict(list)
        server = stack.enter_context(postgres.server(durable=True))
        self.server = server.url
        self._postmaster = psutil.Process(int((server.folder / "data/postmaster.pid").read_text().split()[0]))
        self.commit = ""
        """The commit that is being measured, or nothing for the working tree."""

    @cached_property
    def data(self):
        return Data(self.server, self._stack.enter_context(self.site("postgres")), self.options.records)

    def code(self):
        """Return the folder with the package to measure. An earlier commit runs on today's dependencies."""
        folder = self.options.peers / self.commit if self.commit else HERE.parent
        if not folder.exists():
            archive = subprocess.check_output(["git", "archive", self.commit, "ingest_pipelines"], cwd=HERE.parent)
            folder.mkdir(parents=True)
            subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
            subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
        return folder

    def server_cpu(self):
        """Return the CPU seconds of the server's processes so far, both running and ended."""
        for _ in range(100):
            before = self._postmaster.cpu_times()
            with suppress(psutil.NoSuchProcess):
                running = sum(sum(child.cpu_times()[:2]) for child in self._postmaster.children())
                if self._postmaster.cpu_times() == before:  # otherwise a process has ended meanwhile
                    return running + sum(before[:4])
        sys.exit("The server's processes start and end too often to be measured.")

    def feed(self, records):
        process = subprocess.Popen(
            [sys.executable, HERE / "feed.py", str(records // 1000)], stdout=subprocess.PIPE, text=True
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process.stdout.readline().strip()

    @contextmanager
    def site(self, store):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            database = stack.enter_context(postgres.database(self.server)) if store == "postgres" else None
            yield Site(Path(folder), database, self)

    def dlt(self, site, kind, upstream, table="tickets"):
        command = (self._peer("dlt", *DLT) / "bin/python", HERE / "with_dlt.py", kind, upstream, site.store, table)
        return site.measure(*command, DLT_DATA_DIR=str(site.folder), **DLT_SETTINGS)

    def ingestr(self, site, kind, upstream, table):
        origin = upstream if kind == "sql" else f"{kind}://{upstream}"
        return site.measure(
            self._peer("ingestr", INGESTR) / "bin/ingestr",
            *("ingest", "--source-uri", origin, "--source-table", f"public.{table}", "--yes"),
            *("--dest-uri", site.store, "--dest-table", f"main.{table}"),
            *("--incremental-strategy", "merge", "--primary-key", "id"),
            INGESTR_DISABLE_TELEMETRY="true",
            HOME=str(site.folder),
        )

    def sling(self, site, kind, upstream, table):
        program = next(self._peer("sling", SLING).glob("lib/**/bin/sling-*"))
        origin = ("--src-conn", f"{upstream}?sslmode=disable", "--src-stream", f"public.{table}")
        return site.measure(
            *(program, "run", *(origin if kind == "sql" else ("--src-stream", f"file://{upstream}"))),
            *("--tgt-conn", f"{site.store}?sslmode=disable", "--tgt-object", f"main.{table}"),
            *(("--src-options", '{"flatten": true}') if kind == "jsonl" else ()),
            *("--mode", "incremental", "--primary-key", "id"),
            SLING_DISABLE_TELEMETRY="true",
            SLING_USE_DUCKDB_COMPUTE="false",
            HOME=str(site.folder),
        )

    def _peer(self, name, *requirements):
        """Each has an environment of its own."""
        folder = self.options.peers / name
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([folder / "bin/pip", "install", "--quiet", *requirements], check=True)
        return folder

    def note(self, store, name, measure):
        name += f" at {self.commit}" if self.commit else ""
        self._measures[store, name].append(measure)
        cpu = f"CPU {measure.cpu:6.2f} s + {measure.server_cpu:5.2f} s"
        print(f"{store:<9}{name:<46}{measure.seconds:7.2f} s  {cpu}{measure.megabytes:6.0f} MB", file=sys.stderr)

    def medians(self):
        """Return the median of each figure and the number of runs, by store and name."""
        figures = ("seconds", "megabytes", "cpu", "server_cpu")
        return {
            key: (Measure(**{name: statistics.median(getattr(m, name) for m in found) for name in figures}), len(found))
            for key, found in self._measures.items()
        }
