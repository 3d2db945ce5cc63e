"""What the pipeline asks of a normalizer. `rows` has the one that defines what is right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from ingest_pipelines.domain import CursorValue, Page
from ingest_pipelines.store.data.schema import RowBatch, TableSchema


@dataclass(frozen=True)
class Normalized:
    """`keys` and `cursor_values` have one entry for each record that was given, in its place."""

    records: Sequence[Any]
    """As they were given, for dead letters."""
    batch: RowBatch
    keys: Sequence[str | None]
    """None for a record that failed."""
    cursor_values: Sequence[CursorValue | None]
    """None also without a time or number cursor, and for a record dated in the future."""
    problems: dict[int, str]
    collisions: Sequence[tuple[int, int]] = ()
    """The places of each two records that differ, and share their key and their cursor value."""
    outdates_stored_rows: bool = False
    """The records bring a new field, which the upstream has given its old records too."""


class Normalizer(Protocol):
    def prepare(self, page: Page, schema: TableSchema) -> Page:
        """Do ahead, on a reader's thread, what holds if the schema stays as it is. This changes no result."""
        ...

    def normalize(
        self,
        pages: Sequence[Page],
        schema: TableSchema,
        now: datetime,
        slot: datetime | None,
        refused: Mapping[int, str] | None = None,
    ) -> Normalized:
        """The rows of one commit. `slot` is a snapshot's, and `refused` says why some records are known to fail."""
        ...
