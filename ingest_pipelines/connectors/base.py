"""What the engine asks of a connector."""

from collections.abc import Iterator
from typing import Protocol

from ingest_pipelines.model import Page, Window
from ingest_pipelines.runtime.deadline import Deadline


class Connector(Protocol):
    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        """Yield the window's pages, from its start or from the page after the one that gave `resume`.

        The last page must be `done`. Every wait must end when the deadline passes, with `DeadlineError`.
        Failures are `UpstreamError`s, and `ResumeExpiredError` if reading the window anew would help.
        Several windows may be read at once, each on its own thread.
        """
        ...
