"""The interface between the pipeline and a normalizer. `rows` has the reference implementation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from ingest_pipelines.domain import CursorValue, Page
from ingest_pipelines.store.data.schema import RowBatch, TableSchema


@dataclass(frozen=True)
class Normalized:
    """The result of normalizing. `keys` and `cursor_values` have one entry for each input record, in order."""

    records: Sequence[Any]
    """The unchanged input records, which dead letters need."""
    batch: RowBatch
    keys: Sequence[str | None]
    """Each record's key, or None if the record failed."""
    cursor_values: Sequence[CursorValue | None]
    """A value is None if the record failed or is future-dated, or if there is no time or number cursor."""
    problems: dict[int, str]
    collisions: Sequence[tuple[int, int]] = ()
    """The positions of each pair of different records that share a key and a cursor value."""
    outdates_stored_rows: bool = False
    """True if the records bring a new field that the upstream has also added to its old records."""
    unchanged: Sequence[str] = ()
    """The keys of the records that are not in `batch`, because their digests show that they are stored already."""

    @property
    def row_keys(self) -> Sequence[str]:
        """Return the keys of the rows that the records give, whether or not they have to be written."""
        return [*self.batch.keys, *self.unchanged] if self.unchanged else self.batch.keys


class Normalizer(Protocol):
    def prepare(self, page: Page, schema: TableSchema) -> Page:
        """Precompute on a reader's thread, assuming that the schema stays the same. This changes no result."""
        ...

    def normalize(
        self,
        pages: Sequence[Page],
        schema: TableSchema,
        now: datetime,
        slot: datetime | None,
        refused: Mapping[int, str] | None = None,
    ) -> Normalized:
        """Return the rows of one commit. `slot` is a snapshot's time, and `refused` has known failures by position."""
        ...
