"""Turns a tap's messages into pages."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ingest_pipelines.connectors.singer.catalog import column_types
from ingest_pipelines.domain import ColumnType, Page, Reject, exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source

_VERSIONS = "The tap replaces its table by versions. Rows that it no longer sends stay until a reconcile."


def parse(line: bytes) -> tuple[str, dict[str, Any]] | None:
    """Return a message's type and fields, or None if the line is not a message."""
    try:
        message = exact_json.decode(line)
    except ValueError:
        return None
    if isinstance(message, dict) and isinstance(kind := message.get("type"), str):
        return kind.upper(), message
    return None


class Collector:
    """Collects the messages of one stream, known by any of `names`. A state is never saved before its records."""

    def __init__(self, source: Source, names: set[str], usual: Page, hide: Callable[[str], str]) -> None:
        """`usual` is a template with the fields that all pages share."""
        self._source, self._names, self._usual, self._label, self._hide = source, names, usual, usual.place, hide
        self.streams: set[str] = set()
        """The names of all streams that the tap has mentioned."""
        self.assumptions: set[str] = set()
        self._types: dict[str, ColumnType] = {}
        self._last_state: str | None = None
        self._records_since_state = False
        self._begin_page()

    def _begin_page(self) -> None:
        self._records: list[Any] = []
        self._deletions: list[Any] = []
        self._rejects: list[Reject] = []
        self._skipped = 0
        self._state: str | None = None

    @property
    def size(self) -> int:
        return len(self._records) + len(self._deletions) + len(self._rejects) + self._skipped + bool(self._state)

    def page(self, *, done: bool = False) -> Page:
        page = replace(
            self._usual,
            records=self._records,
            done=done,
            deletions=self._deletions,
            rejects=self._rejects,
            token=self._last_state if done else self._state,
            types=self._types,
            skipped=self._skipped,
            assumptions=sorted(self.assumptions),
        )
        self._begin_page()
        return page

    def take(self, line: bytes) -> Page | None:
        """Handle one line. Return the current page if the line has to start a new one."""
        kind, message = parse(line) or ("", {})
        stream = message.get("stream")
        if kind == "STATE":
            self._note_state(message.get("value"))
        elif not kind or (kind == "RECORD" and not (isinstance(stream, str) and "record" in message)):
            if text := self._hide(line.decode(errors="replace")).strip():
                self._rejects.append(Reject(text, "it is a line of output that is no Singer message", self._label))
        elif isinstance(stream, str):
            self.streams.add(stream)
            if stream not in self._names:
                self._skipped += kind == "RECORD"
            elif kind == "RECORD":
                return self._note_record(message["record"])
            elif kind == "SCHEMA":
                self._types = self._types | column_types(message.get("schema"))
            elif kind == "ACTIVATE_VERSION":
                self.assumptions.add(_VERSIONS)
        if kind == "BATCH" and (not isinstance(stream, str) or stream in self._names):
            raise UpstreamError(
                f"{self._label} sent a BATCH message, and files of records are not read. "
                f"Remove batch_config from singer.config in {self._source.file}.",
                code="tap",
            )
        return None

    def _note_state(self, value: Any) -> None:
        if value is not None:
            self._last_state = exact_json.canonical(value)
            # A state that follows no record may be ahead of its records, so it is saved only after a clean exit.
            if self._records_since_state:
                self._state, self._records_since_state = self._last_state, False

    def _note_record(self, record: Any) -> Page | None:
        self._records_since_state, mode = True, self._source.settings.mode
        if mode == "append" or not (isinstance(record, dict) and record.get("_sdc_deleted_at")):
            # deletions are applied last within a page, so a record after one starts a new page
            earlier = self.page() if self._deletions else None
            self._records.append(record)
            return earlier
        if mode == "merge":
            self._deletions.append(record)
        else:
            self._skipped += 1
        return None
