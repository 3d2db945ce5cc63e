"""The interface between the engine and a database's change log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from ingest_pipelines.domain import Page, Record, Reject
from ingest_pipelines.domain.changes import Changes, Head, LoggedTable, Position
from ingest_pipelines.runtime.deadline import Deadline


class ChangeLog(Protocol):
    """Reads the changes to all the tables of one source file. Tables are identified by their sources' names."""

    release_advice: str | None
    """Instructions for releasing the log that the upstream retains for us, or None if it retains none."""
    server_start: str
    """Identifies the server's current run, once the log is open. It is empty if the reader does not tell."""

    def problems(self) -> list[str]:
        """Describe each missing setting or privilege, with the statement that fixes it. This changes nothing."""
        ...

    def open(self, position: Position | None) -> Position | None:
        """Make the log cover the tables. Return None if it continues from `position`, or else its new start."""
        ...

    def head(self) -> Head: ...

    def tables(self) -> Mapping[str, LoggedTable]: ...

    def settle(self, sources: Sequence[str], deadline: Deadline) -> int:
        """Return a log position such that a copy started now has every earlier change, and the log every later one."""
        ...

    def changes(self, position: Position, until: int, since: Mapping[str, int]) -> Iterator[Changes]:
        """Yield the changes up to `until`. Skip each table's changes before its position in `since`."""
        ...

    def fetch(self, source: str, records: Sequence[Record]) -> tuple[Sequence[Record], list[Reject]]:
        """Read the current rows that have these records' keys."""
        ...

    def page(self, source: str) -> Page:
        """Return an empty page with the table's column types."""
        ...

    def release(self, position: Position) -> int | None:
        """Confirm that all changes before `position` are stored. Return the bytes of log still retained, if any."""
        ...

    def close(self) -> None: ...
