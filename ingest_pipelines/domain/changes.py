"""What a database's change log says of its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum

from ingest_pipelines.domain import Record


@dataclass(frozen=True)
class Position:
    """A place between two transactions."""

    at: int
    """It grows along the log."""
    origin: str = ""
    """Tells this log from another that has the same places."""
    applied: int = 0
    """How many changes after it are stored already, of a transaction that no one commit could hold."""


@dataclass(frozen=True)
class Head:
    """The end of the log. All that was committed by the time `as_of` lies before it."""

    at: int
    as_of: datetime


class Absent(Enum):
    """In the place of a value that the log does not give."""

    UNCHANGED = "is as it was under this key"
    DERIVED = "follows from the row's other values"
    UNKNOWN = "has to be read from the table"


@dataclass
class TableChanges:
    """What some transactions come to in one table."""

    rows: Sequence[Record] = ()
    deleted: Sequence[Record] = ()
    """The key's fields of rows that are gone. No key comes twice in these two."""
    truncated: bool = False
    """All rows went before those."""
    needs_copy: bool = False
    """The log does not tell what became of it."""
    count: int = 0


@dataclass(frozen=True)
class Changes:
    tables: Mapping[str, TableChanges]
    """By source."""
    position: Position


@dataclass(frozen=True)
class LoggedTable:
    fingerprint: str
    """Changes with anything that alters its rows and is not in the log."""
    place: str
    """Its name with its schema."""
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
    """It reads the file's common publication, and our role has the right to alter that."""
    release_advice: str
