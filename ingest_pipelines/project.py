"""The operations of the `ingest` command, for Python programs."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ingest_pipelines.errors import IngestError
from ingest_pipelines.frames import as_frame
from ingest_pipelines.operations import approving, enriching, loading, publishing, reading, repairing, status
from ingest_pipelines.operations.context import Context

if TYPE_CHECKING:
    import pandas as pd


class Project:
    """A project folder. Its files are read anew for each call.

    A method returns what its command prints with `--json`, and raises `IngestError` where that would exit with
    anything but 0.
    """

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        self._folder = Path(folder).resolve()

    @property
    def _context(self) -> Context:
        return Context(self._folder)

    def sync(self, source: str, *, once: bool = False) -> dict[str, Any]:
        return _succeeded(loading.sync(self._context, source, once=once))

    def reconcile(self, source: str) -> dict[str, Any]:
        return _succeeded(loading.reconcile(self._context, source))

    def backfill(self, source: str, first: date, last: date) -> dict[str, Any]:
        return _succeeded(loading.backfill(self._context, source, first, last))

    def enrich(self, source: str) -> dict[str, Any]:
        return _succeeded(enriching.enrich(self._context, source))

    def nearest(self, embedding: str, text: str, *, limit: int = 10) -> "pd.DataFrame":
        return as_frame(enriching.nearest(self._context, embedding, text, limit))

    def publish(self, name: str) -> dict[str, Any]:
        attempt = publishing.publish(self._context, name)
        if not attempt.published:
            raise IngestError(publishing.describe(attempt))
        return self.show(name)

    def show(self, name: str) -> dict[str, Any]:
        return publishing.show(self._context, name).as_json()

    def status(self) -> dict[str, Any]:
        return status.status(self._context).as_json()

    def read(self, name: str) -> "pd.DataFrame":
        """A source's rows, or a publication's. A publication's `attrs` hold its `state` and `verified_at`."""
        context = self._context
        if name not in context.catalog.publication_names:
            return as_frame(reading.rows(context, name))
        shown = publishing.show(context, name)
        frame = as_frame(shown.result)
        frame.attrs = {"state": shown.standing.state, "verified_at": shown.version and shown.version.verified_at}
        return frame

    def query(self, sql: str, *, as_of: int | str | None = None) -> "pd.DataFrame":
        return as_frame(reading.query(self._context, sql, as_of))

    def approve(self, name: str, reason: str, *, findings: Sequence[str] = (), by: str | None = None) -> dict[str, Any]:
        return approving.approve(self._context, name, reason, findings, by).as_json()

    def reset(self, source: str) -> None:
        repairing.reset(self._context, source)

    def rewind(self, source: str, to: int, *, yes: bool = False) -> int:
        """Returns the new revision. `yes` agrees to drop rows that the upstream cannot send again."""
        return repairing.rewind(self._context, source, to, confirm=lambda loss: yes)


def _succeeded(loaded: loading.Loaded) -> dict[str, Any]:
    if loaded.exit_code:
        raise IngestError(loaded.message)
    return loaded.as_json()
