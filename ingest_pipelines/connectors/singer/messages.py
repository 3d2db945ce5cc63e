"""Turns a tap's messages into pages."""

from collections.abc import Callable, Sequence
from typing import Any

from ingest_pipelines.connectors.programs.json_schema import column_types
from ingest_pipelines.connectors.programs.messages import PageBuilder, parse
from ingest_pipelines.domain import Page, Reject, exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source

_VERSIONS = "The tap replaces its table by versions. Rows that it no longer sends stay until a reconcile."


class Collector(PageBuilder):
    """Collects the messages of one stream, known by any of `names`. A state is never saved before its records."""

    def __init__(self, source: Source, usual: Page, names: set[str]) -> None:
        super().__init__(source, usual)
        self.names = names
        self._records_since_state = False

    def take(self, kind: str, message: dict[str, Any]) -> None:
        if kind == "RECORD":
            record, self._records_since_state = message["record"], True
            self.add(record, is_deleted=isinstance(record, dict) and bool(record.get("_sdc_deleted_at")))
        elif kind == "SCHEMA":
            self.types = {**self.types, **column_types(message.get("schema"))}
        elif kind == "ACTIVATE_VERSION":
            self.assumptions.add(_VERSIONS)

    def note_state(self, state: str) -> None:
        # A state that follows no record may be ahead of its records, so it is saved only after a clean exit.
        if self._records_since_state:
            self.token, self._records_since_state = state, False


class Dispatcher:
    """Hands each line of a tap's output to the collectors that it concerns."""

    def __init__(self, collectors: Sequence[Collector], label: str, hide: Callable[[str], str]) -> None:
        self._collectors, self._label, self._hide = collectors, label, hide
        self._by_stream: dict[str, list[Collector]] = {}
        self.last_state: str | None = None

    @property
    def streams(self) -> set[str]:
        """The names of all streams that the tap has mentioned."""
        return set(self._by_stream)

    def take(self, line: bytes) -> None:
        kind, message = parse(line) or ("", {})
        stream = message.get("stream")
        if kind == "STATE":
            self._note_state(message.get("value"))
        elif not kind or (kind == "RECORD" and not (isinstance(stream, str) and "record" in message)):
            self._reject(line)
        elif kind == "BATCH" and (not isinstance(stream, str) or self._collectors_of(stream)):
            raise UpstreamError(
                f"{self._label} sent a BATCH message, and files of records are not read. "
                f"Remove batch_config from singer.config in {self._collectors[0].source.file}.",
                code="tap",
            )
        elif isinstance(stream, str):
            for collector in (collectors := self._collectors_of(stream)):
                collector.take(kind, message)
            self._collectors[0].skipped += kind == "RECORD" and not collectors

    def _collectors_of(self, stream: str) -> list[Collector]:
        if stream not in self._by_stream:
            self._by_stream[stream] = [collector for collector in self._collectors if stream in collector.names]
        return self._by_stream[stream]

    def _note_state(self, value: Any) -> None:
        if value is not None:
            self.last_state = exact_json.canonical(value)
            for collector in self._collectors:
                collector.note_state(self.last_state)

    def _reject(self, line: bytes) -> None:
        """Make a dead letter in every table, because the line may be a damaged record of any of them."""
        if text := self._hide(line.decode(errors="replace")).strip():
            for collector in self._collectors:
                collector.rejects.append(Reject(text, "it is a line of output that is no Singer message", self._label))
