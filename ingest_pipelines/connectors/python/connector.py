"""Runs a source's function in a separate process, so that it can always be stopped."""

import logging
import pickle
import sys
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from ingest_pipelines.connectors.programs import PAGE_SECONDS, PAGE_SIZE, secrets_in_reach
from ingest_pipelines.connectors.python.settings import Python
from ingest_pipelines.domain import Order, Page, Reject, Window
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Child, Supervisor
from ingest_pipelines.runtime.wire import Function, take_frames
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.loader.environment import names_a_credential, read_environment
from ingest_pipelines.spec.source import Source

# -P keeps the project's files from shadowing standard library modules.
_WORKER = (sys.executable, "-P", "-u", "-m", "ingest_pipelines.connectors.python.worker")
_SECONDS_TO_EXIT = 1.0
_SHORTEST_CREDENTIAL = 12


class PythonConnector:
    def __init__(self, source: Source, upstream: Python, order: Order) -> None:
        source.require_variables()
        self._source, self._python, self._order = source, upstream, order
        self._token_field = source.settings.cursor.token if source.settings.cursor else None
        self._environment, self._secrets = read_environment(source.folder), secrets_in_reach(source)
        for name, value in self._environment.items():
            # The function may put a credential in a token. Records are not redacted, because the variable's name is
            # only a hint that it is one.
            if names_a_credential(name) and len(value) >= _SHORTEST_CREDENTIAL:
                source.secrets.add(name, value.strip(), credential=False)

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        newest, descending = None, self._order == "descending"
        with closing(self._run(window, resume, deadline)) as pages:
            for page in pages:
                if page.token is not None or window.token:  # only a log of changes has tokens
                    page = replace(page, listing=None)
                if page.token is not None:
                    newest = None  # a token from the function overrides those in the records
                elif self._token_field:
                    page_token = _first_token(page.records if descending else page.records[::-1], self._token_field)
                    newest = (newest or page_token) if descending else (page_token or newest)
                yield replace(page, token=newest) if newest and (page.done or self._order == "ascending") else page

    def _run(self, window: Window, resume: str | None, deadline: Deadline) -> Generator[Page, None, None]:
        name, since = self._python.function, window.token if self._token_field else window.since
        offered = {"since": since, "until": window.until, "token": window.token, "resume": resume}
        function = Function(self._source.folder.resolve(), name, self._secrets)
        with Supervisor(self._source, self._secrets, deadline, logging.WARNING) as supervisor:
            command = (*_WORKER, supervisor.write("call", pickle.dumps((function, self._python.arguments, offered))))
            last = yield from run_worker(supervisor, command, self._environment, name, resume)
        yield last


def run_worker(
    supervisor: Supervisor,
    command: Sequence[str | Path],
    environment: Mapping[str, str],
    name: str,
    resume: str | None = None,
) -> Generator[Page, None, Page]:
    """Run a worker, and yield every page except the final one, which is returned."""
    with supervisor.run(command, environment, name) as child:
        last = yield from _receive(child, name, resume)
        child.wait(_SECONDS_TO_EXIT)
    if last is None:
        raise UpstreamError(
            f"{name} did not reach its end, so records may be missing: its process {child.ending}.", code="function"
        )
    return last


def _receive(child: Child, name: str, resume: str | None) -> Generator[Page, None, Page | None]:
    pending, received, due = _PendingRecords(name), bytearray(), time.monotonic() + PAGE_SECONDS
    for piece in child.output():
        received += piece
        for kind, content in take_frames(received):
            if kind in ("record", "reject"):
                pending.add(kind, content)
            elif kind == "end":
                return pending.page(done=True)
            elif kind == "page":
                for inner in take_frames(bytearray(content.pop("records"))):
                    pending.add(*inner)
                if (page := pending.page(**content)).done:
                    return page
                resume = page.resume
                yield page
            else:
                yield from pending.rest(resume)
                message, code = content
                raise (DefinitionError if kind == "undefined" else UpstreamError)(message, code=code)
        if len(pending.records) >= PAGE_SIZE or time.monotonic() >= due:
            yield from pending.rest(resume)
            due = time.monotonic() + PAGE_SECONDS
    yield from pending.rest(resume)
    return None


class _PendingRecords:
    """Collects records until they are put in a page."""

    def __init__(self, place: str) -> None:
        self._place = place
        self.records: list[Any] = []
        self._rejects: list[Reject] = []

    def add(self, kind: str, content: Any) -> None:
        if kind == "record":
            self.records.append(content)
        else:
            self._rejects.append(Reject(content[0], content[1], self._place))

    def page(self, rejects: Sequence[dict[str, Any]] = (), place: str = "", **fields: Any) -> Page:
        rejected = [*self._rejects, *(Reject(**reject) for reject in rejects)]
        page = Page(self.records, rejects=rejected, place=place or self._place, **fields)
        self.records, self._rejects = [], []
        return page

    def rest(self, resume: str | None) -> list[Page]:
        return [self.page(resume=resume)] if self.records or self._rejects else []


def _first_token(records: Sequence[Any], field: str) -> str | None:
    for record in records:
        try:
            value = dig(record, field)
        except KeyError:
            continue
        if value not in (None, ""):
            return str(value)
    return None
