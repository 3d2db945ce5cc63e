"""Runs a dlt source in a separate process, and keeps its state only if the read shows no sign of lost records."""

import importlib.util
import logging
import pickle
import sys
import tomllib
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace

from ingest_pipelines.connectors.dlt.settings import Dlt
from ingest_pipelines.connectors.programs import foreign_environment, leaves, secrets_in_reach
from ingest_pipelines.connectors.programs.watch import Watch
from ingest_pipelines.connectors.python.connector import run_worker
from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Supervisor
from ingest_pipelines.runtime.wire import Function
from ingest_pipelines.spec.loader.environment import names_a_credential, read_environment
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import awaits_key, with_upstream_key

_WORKER = (sys.executable, "-P", "-u", "-m", "ingest_pipelines.connectors.dlt.worker")


class DltConnector:
    def __init__(self, source: Source, upstream: Dlt, order: Order = "unordered") -> None:
        source.require_variables()
        if importlib.util.find_spec("dlt") is None:
            raise DefinitionError(f"{source.file}: dlt is not installed. Install the extra: ingest-pipelines[dlt]")
        self._source, self._dlt = source, upstream
        self._environment = foreign_environment(read_environment(source.folder))
        with suppress(OSError, ValueError):  # dlt reports a file that it cannot read
            for path, value in leaves(tomllib.loads((source.folder / ".dlt/secrets.toml").read_text())):
                if isinstance(value, str):
                    source.secrets.add(str(path[-1]).upper(), value, credential=names_a_credential(str(path[-1])))
        self._secrets = secrets_in_reach(source)

    def keyed_source(self, deadline: Deadline) -> Source:
        if not awaits_key(self._source):
            return self._source
        (described,) = (record for page in self._run("describe", None, deadline) for record in page.records)
        return with_upstream_key(self._source, tuple(described["key"]))

    def check(self, deadline: Deadline) -> None:
        """dlt has no connection test of its own."""

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        return self._run("read", window.token, deadline)

    def _run(self, task: str, state: str | None, deadline: Deadline) -> Generator[Page, None, None]:
        source, name = self._source, self._dlt.source
        function = Function(source.folder.resolve(), name, self._secrets)
        options: dict[str, object] = {"arguments": self._dlt.arguments, "resource": self._dlt.resource, "state": state}
        options |= {"mode": source.settings.mode, "grants": source.state_folder.resolve() / "grants"}
        with Supervisor(source, self._secrets, deadline, logging.DEBUG) as supervisor:
            watch = Watch(source, self._dlt, f"The dlt source {name}", self._secrets, supervisor)
            command = (*_WORKER, supervisor.write("call", pickle.dumps((function, task, options))))
            last = yield from run_worker(supervisor, command, watch.environment(self._environment), name)
            watch.require_sound_responses()
        yield replace(last, assumptions=sorted({*last.assumptions, *watch.assumptions}))
