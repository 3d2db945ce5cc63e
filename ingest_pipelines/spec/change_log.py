"""What the engine asks of a database's change log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from ingest_pipelines.domain import Page, Record, Reject
from ingest_pipelines.domain.changes import Changes, Head, LoggedTable, Position


class ChangeLog(Protocol):
    """One reader for all the tables of a file, which are known by their sources' names."""

    release_advice: str | None
    """How to stop the upstream from keeping its log for us, if it does."""
    server_start: str
    """Identifies the server's current run, once the log is open. It is empty if the reader does not tell."""

    def problems(self) -> list[str]:
        """Each setting or right that is missing, with the statement that fixes it. Nothing is changed."""
        ...

    def open(self, position: Position | None) -> Position | None:
        """Have the log cover the tables. Returns None if it goes on from `position`, and otherwise where it starts."""
        ...

    def head(self) -> Head: ...

    def tables(self) -> Mapping[str, LoggedTable]: ...

    def settle(self, sources: Sequence[str]) -> int:
        """Returns a place such that a copy which starts now has all before it, and the log all after."""
        ...

    def changes(self, position: Position, until: int, since: Mapping[str, int]) -> Iterator[Changes]:
        """Up to `until`. `since` has the place before which each table's changes are passed over."""
        ...

    def fetch(self, source: str, records: Sequence[Record]) -> tuple[Sequence[Record], list[Reject]]:
        """The rows with these records' keys, as they are now."""
        ...

    def page(self, source: str) -> Page:
        """An empty one, with the table's types."""
        ...

    def release(self, position: Position) -> int | None:
        """All before it is stored. Returns how many bytes of log the upstream still keeps for us, if it keeps any."""
        ...

    def close(self) -> None: ...
