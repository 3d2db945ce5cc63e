"""What every gate is given, and what it must provide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from ingest_pipelines.domain import Finding, Level, Revision, Verdict
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.policies import Verify
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.queries import PinnedTables
from ingest_pipelines.store.state.sources import Health


@dataclass(frozen=True)
class Candidate:
    """A revision that is to be judged, with the facts that several gates need."""

    store: Store
    source: Source
    revision: Revision | None
    """The revision to judge, or None if the source has none that could be read."""
    newest_record: datetime | None
    """The time of the newest record. It is looked up only if the source limits that record's age."""
    health: Health
    deadline: Deadline
    development: bool
    inputs: PinnedTables = field(default_factory=PinnedTables)
    """The tables that a model or a publication was built from. Its assertions can read them."""


@dataclass(frozen=True)
class CheckedTable:
    """The parts of a node's definition that the row checks need. Every kind of node has them."""

    name: str
    file: str
    rules: Verify
    record_time: str | None = None
    """The field that dates a row."""
    allows_blank_keys: bool = False
    readable: PinnedTables = field(default_factory=PinnedTables)
    """What its assertions can read besides the table itself."""
    has_valid_keys: bool = False
    """Whether the table cannot have been stored with a missing or a repeated key."""
    remedy: str = "fix the data and sync"
    """The next step when its rows are wrong."""


def remedy_for(source: Source) -> str:
    """Return the next step when a table's rows are wrong. A table that is computed here has nothing to sync."""
    return f"fix {source.file} or its inputs" if source.is_built or source.parent else CheckedTable.remedy


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    """The findings that wait for an approval. Any of them holds the revision, whatever the verdict's level."""


class Gate(Protocol):
    """One condition for verifying a revision. It is also shown as an asset check in Dagster."""

    name: str
    description: str
    """A sentence that is true of a revision that passes."""
    alerts: Mapping[Level, str]
    """The words that follow the node's name in an alert's title, for each level that raises an alert."""

    def applies_to(self, source: Source | None) -> bool:
        """Return whether a node has this gate. `source` is None if the node's definition is broken."""

    def judge(self, candidate: Candidate) -> Ruling: ...
