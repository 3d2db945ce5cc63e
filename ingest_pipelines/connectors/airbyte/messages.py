"""Turns the messages of an Airbyte connector's `read` into pages, and notices the signs of lost records."""

from collections.abc import Sequence
from typing import Any

from ingest_pipelines.connectors.airbyte.catalog import Stream
from ingest_pipelines.connectors.programs.json_schema import column_types, columns_of
from ingest_pipelines.connectors.programs.messages import PageBuilder
from ingest_pipelines.connectors.programs.watch import Watch
from ingest_pipelines.domain import Page, exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source


def error_in(kind: str, message: dict[str, Any]) -> str | None:
    """Return the text of an error log or an error trace, or None for any other message."""
    if kind == "LOG" and message["log"].get("level") in ("ERROR", "FATAL"):
        return str(message["log"].get("message"))
    if kind == "TRACE" and message["trace"].get("type") == "ERROR":
        error = message["trace"].get("error") or {}
        return " ".join(dict.fromkeys(filter(None, map(error.get, ("message", "internal_message"))))) or "no reason"
    return None


class StreamReader(PageBuilder):
    """Collects one stream. Its state is held back, because only the end of the read shows that it can be trusted."""

    def __init__(self, source: Source, stream: Stream, label: str) -> None:
        self.stream, self.configured = stream, stream.configured(source)
        self.is_incremental = self.configured["sync_mode"] == "incremental"
        columns, types = columns_of(stream.schema), column_types(stream.schema)
        listing = None if self.is_incremental else ""
        super().__init__(source, Page(place=label, types=types, columns=columns, listing=listing))
        self.state: dict[str, Any] | None = None
        self.status: str | None = None
        self.received = self.announced = 0

    @property
    def final_token(self) -> str | None:
        """The state of a full refresh says only that it has ended, and would make the next one read nothing."""
        return exact_json.canonical(self.state) if self.state and self.is_incremental else None


class Dispatcher:
    """Hands each message to the reader of its stream."""

    def __init__(self, readers: Sequence[StreamReader], watch: Watch) -> None:
        self._readers, self._watch = readers, watch
        self._by_name = {(reader.stream.namespace, reader.stream.name): reader for reader in readers}
        for reader in readers:  # some connectors leave the namespace out of their messages
            self._by_name.setdefault((None, reader.stream.name), reader)
        self.failure: UpstreamError | None = None

    def take(self, kind: str, message: dict[str, Any]) -> None:
        if self.failure:
            return
        if kind == "RECORD":
            self._take_record(message["record"])
        elif kind == "STATE":
            self._take_state(message["state"])
        elif (error := error_in(kind, message)) is not None:
            self.failure = self._watch.judge_error(f"it reported an error: {error}")
        elif kind == "TRACE" and (status := message["trace"].get("stream_status")):
            reader = self._reader(status["stream_descriptor"])
            if reader and reader.status != "INCOMPLETE" and status["status"] in ("STARTED", "COMPLETE", "INCOMPLETE"):
                reader.status = status["status"]

    def _reader(self, descriptor: dict[str, Any], name: str = "name") -> StreamReader | None:
        return self._by_name.get((descriptor.get("namespace") or None, descriptor[name]))

    def _take_record(self, record: dict[str, Any]) -> None:
        if reader := self._reader(record, "stream"):
            reader.received += 1
            reader.add(data := record["data"], is_deleted=bool(data.get("_ab_cdc_deleted_at")))
        elif (None, record["stream"]) in self._by_name:
            self.failure = self._watch.loss(f"it sent {record['stream']} in a namespace that its catalog lacks")
        else:
            self._readers[0].skipped += 1

    def _take_state(self, state: dict[str, Any]) -> None:
        kept = {name: value for name, value in state.items() if name in ("type", "stream", "global", "data")}
        if state.get("type") != "STREAM":
            for reader in self._readers:
                reader.state = kept
        elif own := self._reader(state["stream"]["stream_descriptor"]):
            own.state = {"type": "STREAM", "stream": state["stream"]}
            own.announced += int((state.get("sourceStats") or {}).get("recordCount") or 0)

    def require_complete(self) -> None:
        for reader in self._readers:
            if reader.status != "COMPLETE":
                raise self._watch.loss(f"it ended without reporting the stream {reader.stream.name} as complete")
            if reader.announced > reader.received:
                counts = (
                    f"{counted(reader.announced, 'record')} of {reader.stream.name}, and {reader.received:,} arrived"
                )
                raise self._watch.loss(f"it counted {counts}")
