"""The interface that each kind of enrichment implements."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ingest_pipelines.domain import Record
from ingest_pipelines.runtime.deadline import Deadline


@dataclass(frozen=True)
class Failed:
    """The result for a row that could not be enriched. The next sweep tries the row again."""

    reason: str


class Enricher(Protocol):
    version: str
    """The version of the code or model behind the results. When it changes, every row is enriched again."""

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> Sequence[Record | Failed]:
        """Return one result for each row, in order. A row has the input fields, named as in the settings."""
        ...


def text_of(row: Record) -> str:
    return "\n".join(str(value) for value in row.values() if value is not None).strip()
