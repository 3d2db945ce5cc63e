"""Runs a tap: once to discover its streams, and once to read them."""

import json
import logging
import os
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ingest_pipelines.connectors.programs import foreign_environment, secrets_in_reach, sharing
from ingest_pipelines.connectors.programs.json_schema import columns_of
from ingest_pipelines.connectors.programs.messages import Lines, TablePage, pages_from, parse, require_bounded
from ingest_pipelines.connectors.singer import catalog
from ingest_pipelines.connectors.singer.messages import Collector, Dispatcher
from ingest_pipelines.connectors.singer.settings import Singer
from ingest_pipelines.domain import Order, Page, Window, exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Supervisor
from ingest_pipelines.spec.source import Source

log = logging.getLogger(__name__)

_USAGE_ERROR = 2
_ENOUGH_TO_TELL = 2**17
_REWRITTEN = "The tap rewrote its config, and the change was not kept. A token that it rotated is lost."


class SingerConnector:
    def __init__(self, source: Source, upstream: Singer, order: Order = "unordered") -> None:
        source.require_variables()
        self._source, self._singer, self._secrets = source, upstream, secrets_in_reach(source)
        self._label = f"The tap {self._secrets.hide(Path(upstream.command[0]).name)}"
        self._environment = foreign_environment()

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        return sharing.pages(self, sharing.Table(self._source, self._singer, window.token), deadline)

    def can_share(self, token: str | None, other: str | None) -> bool:
        """A tap has one state for all its streams, so a table that has none cannot join those that have one."""
        return (token is None) == (other is None)

    def read(self, tables: Sequence[sharing.Table], deadline: Deadline) -> Generator[TablePage, None, None]:
        state = tables[0].token  # the oldest state, from which no table misses a record
        with Supervisor(self._source, self._secrets, deadline, logging.DEBUG) as supervisor:
            settings = json.dumps(self._singer.config, default=str).encode()
            config = supervisor.write("config.json", settings)
            program, *arguments = self._singer.command
            command: list[str | Path] = [os.path.expanduser(program), *arguments, "--config", config]  # noqa: PTH111 - keeps ./
            entries = self._discover(supervisor, command)
            collectors = self._collectors(tables, entries)
            if entries is not None:
                command += ["--catalog", supervisor.write("catalog.json", exact_json.document({"streams": entries}))]
            if state:
                command += ["--state", supervisor.write("state.json", state.encode())]
            dispatcher = Dispatcher(collectors, self._label, self._secrets.hide)
            with supervisor.run(command, self._environment, self._label) as child:
                lines = Lines(child, self._source, self._label)
                yield from pages_from(lines, dispatcher.take, collectors)
                code = child.wait()
            if _is_rewritten(config, settings):
                log.warning("%s: %s", self._source.name, _REWRITTEN)
                for collector in collectors:
                    collector.assumptions.add(_REWRITTEN)
        if code:
            raise UpstreamError(f"{self._label} failed: it {child.ending}.", code="tap")
        dispatcher.take(bytes(lines.unended))  # a last line without a line break is trusted only after a clean exit
        for table, collector in zip(tables, collectors, strict=True):
            if not (state or dispatcher.streams & collector.names):
                if entries is not None:
                    raise UpstreamError(
                        f"{self._label} sent nothing of {table.upstream.stream}, not even its schema: "
                        f"it {child.ending}.",
                        code="tap",
                    )
                if dispatcher.streams:
                    raise catalog.unknown_stream(table.upstream.stream, dispatcher.streams, table.source)
            yield from collector.finish(dispatcher.last_state)

    def _collectors(self, tables: Sequence[sharing.Table], entries: list[catalog.Entry] | None) -> list[Collector]:
        usual = Page(place=self._label, listing=None)
        if entries is None:
            return [Collector(table.source, usual, {table.upstream.stream}) for table in tables]
        chosen = catalog.select(entries, [(table.upstream.stream, table.source) for table in tables])
        collectors = []
        for table, entry in zip(tables, chosen, strict=True):
            listing = "" if entry["replication_method"] == "FULL_TABLE" else None
            page = replace(usual, columns=columns_of(entry["schema"]), listing=listing)
            collectors.append(Collector(table.source, page, catalog.names_of(entry)))
        return collectors

    def _discover(self, supervisor: Supervisor, command: list[str | Path]) -> list[catalog.Entry] | None:
        """Return the catalog's streams, or None if the tap does not support discovery."""
        printed = bytearray()
        with supervisor.run([*command, "--discover"], self._environment, self._label) as child:
            for piece in child.output():
                printed += piece
                require_bounded(printed, self._source, self._label)
                if _has_messages(printed[:_ENOUGH_TO_TELL]):
                    return None  # the tap ignored --discover and has started to sync
            code = child.wait()
        if code == _USAGE_ERROR or (code and any("--discover" in line for line in child.last_lines)):
            return None
        if code:
            raise UpstreamError(f"{self._label} failed to list its streams: it {child.ending}.", code="tap")
        if b'"streams"' not in printed:
            return None
        try:
            start = 0 if printed.lstrip().startswith(b"{") else printed.index(b"\n{")  # past any banner
            return [dict(entry) for entry in exact_json.decode(bytes(printed[start:]))["streams"]]
        except (ValueError, LookupError, TypeError):
            raise UpstreamError(
                f"{self._label} sent a catalog that is not valid. Run it with --discover.", code="tap"
            ) from None


def _has_messages(printed: bytearray) -> bool:
    messages = (parse(bytes(line)) for line in printed.splitlines() if line.startswith(b"{"))
    return any(message and message[0] in ("SCHEMA", "RECORD", "STATE") for message in messages)


def _is_rewritten(config: Path, settings: bytes) -> bool:
    try:
        return bool(json.loads(config.read_bytes()) != json.loads(settings))
    except (OSError, ValueError):
        return True
