"""Decoding the messages of PostgreSQL's plug-in pgoutput, in version 1 of its protocol."""

import struct
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.connectors.sql.log.reader import BYTES_A_COMMIT, CHANGES_A_COMMIT, Fold
from ingest_pipelines.domain.changes import Absent, Position

_INT16, _INT32, _INT64 = (struct.Struct(form).unpack_from for form in (">H", ">I", ">Q"))
_BEGIN, _COMMIT, _RELATION, _INSERT, _UPDATE, _DELETE, _TRUNCATE = b"BCRIUDT"
_NEW, _TEXT, _NULL = b"Ntn"
_IN_IDENTITY = 1


@dataclass(frozen=True)
class Followed:
    source: str
    columns: Sequence[tuple[str, int]]
    """The name and type of each column in the log. A decoded row has the omitted generated columns after these."""
    generated: int
    key: Sequence[int]
    since: int
    leaves: Collection[int]
    """The oids of the table's partitions, or its own oid if it is not partitioned."""


def starting_at(at: int) -> Position:
    """Return a position before which we have decoded nothing. Its origin matches no real transaction.

    The origin of any other position is the commit place and the commit time of the last transaction that we stored.
    """
    return Position(at, struct.pack(">QQ", at - 1, 0).hex())


def last_commit(position: Position) -> int:
    """Return the place at which the transaction in a position's origin commits."""
    return int(_INT64(bytes.fromhex(position.origin))[0])


class Decoder:
    """Folds messages into changes. `tables` maps an oid to the sources that follow that table."""

    def __init__(self, tables: Mapping[int, Sequence[Followed]], position: Position) -> None:
        self._tables, self.position = {oid: list(followers) for oid, followers in tables.items()}, position
        self._folds: dict[str, Fold] = {}
        self._described: tuple[int, set[str]] | None = None
        """The oid and the replica identity of the relation that the server described just before the next change."""
        self._unfit: set[str] = set()
        """The sources that had a change from a former partition, or under a replica identity without their key."""

    def folds(self, messages: Iterable[bytes]) -> Iterator[dict[str, Fold]]:
        """Yield as many changes at a time as one commit should store. `position` is then the place after them."""
        commits_at = seen = count = size = 0
        at, applied = self.position.at, self.position.applied
        origin = self.position.origin or starting_at(at).origin
        self._unfit.clear()
        for message in messages:
            kind = message[0]
            if kind == _BEGIN:
                (commits_at,), seen = _INT64(message, 1), 0
                origin = message[1:17].hex() if commits_at >= at else origin
            elif commits_at < at:
                continue
            elif kind == _COMMIT:
                (at,), seen, applied = _INT64(message, 10), 0, 0
            elif kind == _RELATION:
                self._compare(message, commits_at)
            elif kind in (_INSERT, _UPDATE, _DELETE, _TRUNCATE):
                if self._described:
                    self._check_leaf(message, *self._described)
                if (seen := seen + 1) <= applied:
                    continue
                self._change(message, commits_at)
                if (count := count + 1) >= CHANGES_A_COMMIT or (size := size + len(message)) >= BYTES_A_COMMIT:
                    self.position, count, size = Position(at, origin, seen), 0, 0
                    yield self._taken()
        self.position = Position(at, origin, applied)
        yield self._taken()

    def _taken(self) -> dict[str, Fold]:
        folds, self._folds = self._folds, {}
        return folds

    def _fold(self, table: Followed) -> Fold:
        return self._folds.get(table.source) or self._folds.setdefault(table.source, Fold(table.key))

    def _compare(self, message: bytes, commits_at: int) -> None:
        """Compare a relation's columns with the catalog, which was read at a later time."""
        (oid,) = _INT32(message, 1)
        at = message.index(0, message.index(0, 5) + 1) + 2
        columns, identity, at = [], set(), at + 2
        while at < len(message):
            end = message.index(0, at + 1)
            columns.append((message[at + 1 : end].decode(errors="replace"), _INT32(message, end + 1)[0]))
            if message[at] & _IN_IDENTITY:
                identity.add(columns[-1][0])
            at = end + 9
        self._described = (oid, identity)
        for table in list(self._tables.get(oid, ())):
            if commits_at >= table.since and columns != list(table.columns):
                self._give_up(oid, table)

    def _check_leaf(self, change: bytes, leaf: int, identity: set[str]) -> None:
        """A change names only the partitioned table, but the server describes each partition before its first one."""
        self._described = None
        if change[0] != _TRUNCATE:
            for table in self._tables.get(_INT32(change, 1)[0], ()):
                if leaf not in table.leaves or not identity.issuperset(table.columns[at][0] for at in table.key):
                    self._unfit.add(table.source)

    def _give_up(self, oid: int, table: Followed) -> None:
        self._fold(table).changes.needs_copy = True
        self._tables[oid].remove(table)

    def _change(self, message: bytes, commits_at: int) -> None:
        kind, (oid,) = message[0], _INT32(message, 1)
        if kind == _TRUNCATE:
            for (oid,) in struct.iter_unpack(">I", message[6:]):
                for table in self._tables.get(oid, ()):
                    if commits_at >= table.since:
                        self._fold(table).truncate()
            return
        for table in tuple(self._tables.get(oid, ())):
            if commits_at < table.since:
                continue
            row, end, has_absent = _row(message, 6, table.generated)
            if len(row) != len(table.columns) + table.generated or table.source in self._unfit:
                self._give_up(oid, table)
            elif kind == _DELETE:
                self._fold(table).delete(row)
            elif message[5] == _NEW:
                self._fold(table).put(row, has_absent=has_absent)
            else:
                new, _, has_absent = _row(message, end + 1, table.generated)
                self._fold(table).put(new, row, has_absent=has_absent)


def _row(message: bytes, at: int, generated: int) -> tuple[list[Any], int, bool]:
    """Return a row's values as bytes, the offset at which it ends, and whether any value is absent."""
    row: list[Any] = []
    (width,), has_absent = _INT16(message, at), bool(generated)
    at += 2
    for _ in range(width):
        if (kind := message[at]) == _TEXT:
            start = at + 5
            at = start + _INT32(message, at + 1)[0]
            row.append(message[start:at])
        else:
            row.append(None if kind == _NULL else Absent.UNCHANGED)
            has_absent |= kind != _NULL
            at += 1
    return row + [Absent.DERIVED] * generated if generated else row, at, has_absent
