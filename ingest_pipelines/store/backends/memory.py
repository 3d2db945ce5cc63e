"""Remembers the state of the nodes that a connection has locked, so that a cycle reads each row of it once."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sa

T = TypeVar("T")


class Memory:
    """A cache of values by state table and node. It may serve only state that nobody writes without the node's lock.

    The database calls `forget` for each statement that changes a table, and `clear` for each rollback.
    """

    def __init__(self) -> None:
        self._nodes: frozenset[str] = frozenset()
        self._values: dict[sa.Table, dict[str, Any]] = {}

    @contextmanager
    def of(self, nodes: Collection[str]) -> Iterator[None]:
        """Remember the state of these nodes inside the block. The caller holds their locks."""
        before, self._nodes = self._nodes, self._nodes.union(nodes)
        try:
            yield
        finally:
            self._nodes = before
            self.clear()

    def recall(self, table: sa.Table, node: str, read: Callable[[], T]) -> T:
        """Return what the table says of a node. Call `read` unless that is remembered."""
        if node not in self._nodes:
            return read()
        values = self._values.setdefault(table, {})
        if node not in values:
            values[node] = read()
        value: T = values[node]
        return value

    @contextmanager
    def writing(self, table: sa.Table, node: str, value: Any) -> Iterator[None]:
        """Remember the value that the block writes. The block must change no other node's rows in the table."""
        others = self._values.pop(table, {})
        yield
        if node in self._nodes:
            others[node] = value
        self._values[table] = others

    def forget(self, table: sa.Table) -> None:
        self._values.pop(table, None)

    def clear(self) -> None:
        self._values.clear()
