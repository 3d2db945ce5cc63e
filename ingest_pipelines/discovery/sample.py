"""A bounded read of an upstream that stores nothing."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from ingest_pipelines import connectors
from ingest_pipelines.domain import Page, Window
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.extract.readers import Readers
from ingest_pipelines.sync.normalize.headings import under_known_headings
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.normalize.rows import normalize
from ingest_pipelines.sync.normalize.schema import conform

MOST_RECORDS, _MOST_PAGES = 20_000, 8
_SECONDS_TO_UNWIND = 2


@dataclass(frozen=True)
class Sample:
    pages: Sequence[Page]

    @cached_property
    def records(self) -> list[Any]:
        pages = under_known_headings(self.pages, TableSchema())
        return [record for page in pages for record in page.records][:MOST_RECORDS]

    @property
    def is_whole(self) -> bool:
        return self.pages[-1].done and sum(len(page.records) for page in self.pages) <= MOST_RECORDS

    @property
    def assumptions(self) -> list[str]:
        return list(dict.fromkeys(text for page in self.pages for text in page.assumptions))

    def typed(self, source: Source) -> Normalized:
        """Return the sample as a first load would store it."""
        hints = {name: kind for page in self.pages for name, kind in page.types.items()}
        return normalize(self.records, conform(TableSchema(), source), source, datetime.now(UTC), hints=hints)

    def coercion_errors(self, typed: Normalized) -> list[str]:
        """Return a reason for each record that would be a dead letter."""
        return [*typed.problems.values(), *(reject.reason for page in self.pages for reject in page.rejects)]


def take(
    source: Source,
    deadline: Deadline,
    window: Window | None = None,
    connect: Connect = connectors.connect,
    enough: Callable[[Page], bool] = lambda page: False,
) -> Sample:
    """Read the first pages of a window. The deadline is an error only if no page has arrived by then."""
    cursor = source.settings.cursor
    connector = connect(source, source.upstream, cursor.order if cursor else "unordered")
    pages: list[Page] = []

    def bounded(reader_deadline: Deadline) -> Generator[Page, None, None]:
        size = 0
        for number, page in enumerate(connector.pages(window or Window(), None, reader_deadline), 1):
            yield page
            size += len(page.records)
            if number >= _MOST_PAGES or size >= MOST_RECORDS or enough(page):
                raise _EnoughError

    readers = Readers(deadline)
    readers.start(0, bounded)
    try:
        while readers.working and (arrival := readers.take(deadline.remaining())):
            if isinstance(arrival.result, Page):
                pages.append(arrival.result)
            elif not isinstance(arrival.result, _EnoughError | DeadlineError):
                raise arrival.result
    finally:
        readers.stop()
        readers.wait(_SECONDS_TO_UNWIND)
    if not pages:
        raise DeadlineError("The upstream gave no page in the time allowed for a sample. Check it, and try again.")
    return Sample(pages)


class _EnoughError(Exception):
    """Ends the reader before it asks for a page that nobody will look at."""
