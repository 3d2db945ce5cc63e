"""Turns the output of a program that prints one JSON message on each line into pages."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ingest_pipelines.connectors.programs import PAGE_SECONDS, PAGE_SIZE
from ingest_pipelines.domain import Page, Reject, exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.process import Child
from ingest_pipelines.spec.source import Source

TablePage = tuple[str, Page]
"""A page with the name of the source that it belongs to."""


def parse(line: bytes) -> tuple[str, dict[str, Any]] | None:
    """Return a message's type and fields, or None if the line is not a message."""
    try:
        message = exact_json.decode(line)
    except ValueError:
        return None
    if isinstance(message, dict) and isinstance(kind := message.get("type"), str):
        return kind.upper(), message
    return None


class PageBuilder:
    """Collects the records of one source until they are taken as pages."""

    def __init__(self, source: Source, usual: Page) -> None:
        """`usual` is a template with the fields that all pages share."""
        self.source, self._usual, self.types = source, usual, usual.types
        self.assumptions: set[str] = set()
        self._ready: list[Page] = []
        self._begin_page()

    def _begin_page(self) -> None:
        self._records: list[Any] = []
        self._deletions: list[Any] = []
        self.rejects: list[Reject] = []
        self.skipped = 0
        self.token: str | None = None

    def _end_page(self, *, done: bool = False) -> None:
        content: dict[str, Any] = {"records": self._records, "deletions": self._deletions, "rejects": self.rejects}
        content |= {"skipped": self.skipped, "types": self.types, "assumptions": sorted(self.assumptions)}
        self._ready.append(replace(self._usual, done=done, token=self.token, **content))
        self._begin_page()

    def add(self, record: Any, *, is_deleted: bool = False) -> None:
        if not is_deleted or self.source.settings.mode == "append":
            # Deletions are applied last within a page, so a record that follows one starts a new page.
            if self._deletions or len(self._records) >= PAGE_SIZE:
                self._end_page()
            self._records.append(record)
        elif self.source.settings.mode == "merge":
            self._deletions.append(record)
        else:
            self.skipped += 1

    def pages(self, *, flush: bool) -> Iterator[TablePage]:
        """Yield the pages that are full, and with `flush` also the one that is not."""
        if flush and (self._records or self._deletions or self.rejects or self.skipped or self.token):
            self._end_page()
        while self._ready:
            yield self.source.name, self._ready.pop(0)

    def finish(self, token: str | None) -> Iterator[TablePage]:
        self.token = token
        self._end_page(done=True)
        return self.pages(flush=False)


class Lines:
    """A program's output as batches of lines. While the program is silent, an empty batch comes regularly."""

    def __init__(self, child: Child, source: Source, label: str) -> None:
        self._child, self._source, self._label = child, source, label
        self.unended = bytearray()
        """The text after the last line break."""

    def __iter__(self) -> Iterator[list[bytes]]:
        for piece in self._child.output():
            *lines, rest = piece.split(b"\n")
            if lines:
                lines[0], self.unended = bytes(self.unended) + lines[0], bytearray()
            self.unended += rest
            require_bounded(self.unended, self._source, self._label)
            yield lines

    def with_last(self) -> Iterator[list[bytes]]:
        yield from self
        yield [bytes(self.unended)]


def pages_from(
    batches: Iterable[list[bytes]], take: Callable[[bytes], None], builders: Sequence[PageBuilder]
) -> Iterator[TablePage]:
    """Pass each line to `take`, and yield the pages that it puts into the builders."""
    due = time.monotonic() + PAGE_SECONDS
    for lines in batches:
        for line in lines:
            take(line)
        is_due = time.monotonic() >= due
        yield from (page for builder in builders for page in builder.pages(flush=is_due))
        due = time.monotonic() + PAGE_SECONDS if is_due else due
    yield from (page for builder in builders for page in builder.pages(flush=True))


def require_bounded(message: bytearray, source: Source, label: str) -> None:
    if len(message) > (limit := source.settings.limits.reply_size):
        raise UpstreamError(
            f"{label} sent more than {limit:,} bytes in one message. Raise limits.reply_size in {source.file}.",
            code="too_large",
        )
