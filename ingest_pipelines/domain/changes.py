"""The values that are read from a database's change log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from ingest_pipelines.domain import Record


@dataclass(frozen=True)
class Position:
    """A place between two transactions."""

    at: int
    """An offset that increases along the log."""
    origin: str = ""
    """Identifies the log, since another log may have the same offsets."""
    applied: int = 0
    """The number of changes already stored from the next transaction, if it is too large for one commit."""


@dataclass(frozen=True)
class Head:
    """The end of the log. All that was committed by the time `as_of` lies before it."""

    at: int
    as_of: datetime


class Absent(Enum):
    """A placeholder for a value that the log omits."""

    UNCHANGED = "is as it was under this key"
    DERIVED = "follows from the row's other values"
    UNKNOWN = "has to be read from the table"


@dataclass
class TableChanges:
    """The net effect of some transactions on one table."""

    rows: Sequence[Record] = ()
    deleted: Sequence[Record] = ()
    """The key fields of the deleted rows. A key occurs at most once across `rows` and `deleted`."""
    truncated: bool = False
    """True if the table was emptied before these changes."""
    needs_copy: bool = False
    """True if the log does not describe a change, so the table must be copied again."""
    count: int = 0


@dataclass(frozen=True)
class Changes:
    tables: Mapping[str, TableChanges]
    """The changes by source name."""
    position: Position


@dataclass(frozen=True)
class LoggedTable:
    fingerprint: str
    """This changes whenever the table's rows are altered in a way that the log does not show."""
    place: str
    """The table's schema-qualified name."""
    dependencies: str = ""
    """A fingerprint of the other objects that decide its rows: the types inside its columns, and its partitions."""


@dataclass(frozen=True)
class Slot:
    """A replication slot that some copy of the project created for a file of tables."""

    name: str
    tag: str
    position: int
    retained_bytes: int
    is_in_this_database: bool
    shares_publication: bool
    """True if the slot uses the file's shared publication and our role may alter that publication."""
    release_advice: str
