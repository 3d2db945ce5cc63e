"""Runs a tap: once to discover its streams, and once to read one."""

import json
import logging
import os
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path

from ingest_pipelines.connectors.programs import PAGE_SECONDS, PAGE_SIZE, secrets_in_reach
from ingest_pipelines.connectors.singer import catalog
from ingest_pipelines.connectors.singer.messages import Collector, parse
from ingest_pipelines.connectors.singer.settings import Singer
from ingest_pipelines.domain import Order, Page, Window, exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Child, Supervisor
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
        # A tap must not see the settings of the store or the scheduler.
        ours = ("INGEST_", "DAGSTER_")
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self._environment["PYTHONUNBUFFERED"] = "1"

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        stream = self._singer.stream
        with Supervisor(self._source, self._secrets, deadline, logging.DEBUG) as supervisor:
            settings = json.dumps(self._singer.config, default=str).encode()
            config = supervisor.write("config.json", settings)
            program, *arguments = self._singer.command
            command: list[str | Path] = [os.path.expanduser(program), *arguments, "--config", config]  # noqa: PTH111 - keeps ./
            names, entries = {stream}, self._discover(supervisor, command)
            usual = Page(place=self._label, listing=None)
            if entries is not None:
                entry = catalog.select(entries, stream, self._source)
                names, is_whole = catalog.names_of(entry), entry["replication_method"] == "FULL_TABLE"
                usual = replace(usual, columns=catalog.columns_of(entry), listing="" if is_whole else None)
                command += ["--catalog", supervisor.write("catalog.json", exact_json.document({"streams": entries}))]
            if window.token:
                command += ["--state", supervisor.write("state.json", window.token.encode())]
            collector = Collector(self._source, names, usual, self._secrets.hide)
            with supervisor.run(command, self._environment, self._label) as child:
                unended = yield from self._receive(child, collector)
                code = child.wait()
            if _is_rewritten(config, settings):
                log.warning("%s: %s", self._source.name, _REWRITTEN)
                collector.assumptions.add(_REWRITTEN)
        if code:
            raise UpstreamError(f"{self._label} failed: it {child.ending}.", code="tap")
        if page := collector.take(unended):  # only after a clean exit can a last line without a line break be trusted
            yield page
        if not (window.token or collector.streams & names):
            if entries is not None:
                raise UpstreamError(
                    f"{self._label} sent nothing of {stream}, not even its schema: it {child.ending}.", code="tap"
                )
            if collector.streams:
                raise catalog.unknown_stream(stream, collector.streams, self._source)
        yield collector.page(done=True)

    def _discover(self, supervisor: Supervisor, command: list[str | Path]) -> list[catalog.Entry] | None:
        """Return the catalog's streams, or None if the tap does not support discovery."""
        printed = bytearray()
        with supervisor.run([*command, "--discover"], self._environment, self._label) as child:
            for piece in child.output():
                printed += piece
                self._require_bounded(printed)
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

    def _receive(self, child: Child, collector: Collector) -> Generator[Page, None, bytes]:
        """Yield pages from the tap's output, and return any text after the last line break."""
        unended, due = bytearray(), time.monotonic() + PAGE_SECONDS
        for piece in child.output():
            *lines, rest = piece.split(b"\n")
            if lines:
                lines[0], unended = bytes(unended) + lines[0], bytearray()
            unended += rest
            self._require_bounded(unended)
            yield from filter(None, map(collector.take, lines))
            if collector.size >= PAGE_SIZE or (collector.size and time.monotonic() >= due):
                yield collector.page()
                due = time.monotonic() + PAGE_SECONDS
        if collector.size:
            yield collector.page()
        return bytes(unended)

    def _require_bounded(self, message: bytearray) -> None:
        if len(message) > (limit := self._source.settings.limits.reply_size):
            raise UpstreamError(
                f"{self._label} sent more than {limit:,} bytes in one message. "
                f"Raise limits.reply_size in {self._source.file}.",
                code="tap",
            )


def _has_messages(printed: bytearray) -> bool:
    messages = (parse(bytes(line)) for line in printed.splitlines() if line.startswith(b"{"))
    return any(message and message[0] in ("SCHEMA", "RECORD", "STATE") for message in messages)


def _is_rewritten(config: Path, settings: bytes) -> bool:
    try:
        return bool(json.loads(config.read_bytes()) != json.loads(settings))
    except (OSError, ValueError):
        return True
