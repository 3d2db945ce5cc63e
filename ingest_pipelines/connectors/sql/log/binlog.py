"""Decodes the events of a MySQL or MariaDB binlog into changes to rows.

When an event may have changed a table in a way that the logged rows do not show, that table is marked for a new copy.
"""

import logging
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from ingest_pipelines.connectors.sql.log import binlog_statements
from ingest_pipelines.connectors.sql.log.binlog_statements import Name
from ingest_pipelines.connectors.sql.log.mysql_values import METADATA_SIZES, Column, Reader, reader
from ingest_pipelines.connectors.sql.log.reader import BYTES_A_COMMIT, CHANGES_A_COMMIT, Fold
from ingest_pipelines.domain.changes import Absent, Position

log = logging.getLogger(__name__)


class Event(IntEnum):
    """The types of event that matter here, named as in the servers' source."""

    QUERY = 2
    ROTATE = 4
    FORMAT_DESCRIPTION = 15
    XID = 16
    EXECUTE_LOAD_QUERY = 18
    TABLE_MAP = 19
    WRITE_ROWS_V1 = 23
    UPDATE_ROWS_V1 = 24
    DELETE_ROWS_V1 = 25
    INCIDENT = 26
    WRITE_ROWS = 30
    UPDATE_ROWS = 31
    DELETE_ROWS = 32
    XA_PREPARE = 38
    PARTIAL_UPDATE_ROWS = 39
    TRANSACTION_PAYLOAD = 40
    MARIADB_GTID = 162
    QUERY_COMPRESSED = 165
    WRITE_ROWS_COMPRESSED_V1 = 166
    UPDATE_ROWS_COMPRESSED_V1 = 167
    DELETE_ROWS_COMPRESSED_V1 = 168
    WRITE_ROWS_COMPRESSED = 169
    UPDATE_ROWS_COMPRESSED = 170
    DELETE_ROWS_COMPRESSED = 171


_WRITES = {Event.WRITE_ROWS_V1, Event.WRITE_ROWS}
_UPDATES = {Event.UPDATE_ROWS_V1, Event.UPDATE_ROWS}
_DELETES = {Event.DELETE_ROWS_V1, Event.DELETE_ROWS}
_READABLE_ROWS = _WRITES | _UPDATES | _DELETES
_ROWS_WITH_EXTRA_DATA = {Event.WRITE_ROWS, Event.UPDATE_ROWS, Event.DELETE_ROWS}
_ALL_ROWS = {kind for kind in Event if "_ROWS" in kind.name}
_MAY_CHANGE_ANY_TABLE = {Event.EXECUTE_LOAD_QUERY, Event.INCIDENT, Event.TRANSACTION_PAYLOAD, Event.QUERY_COMPRESSED}

_HEADER = struct.Struct("<IBIIIH")
HEADER_SIZE = _HEADER.size
_QUERY_HEADER = struct.Struct("<8xB2xH")
"""The lengths of a statement's default schema and of its status variables, which both come before its text."""
_CHECKSUM_SIZE = 4
_ROTATE_OFFSET_SIZE = 8
_TABLE_ID_SIZE = 6
_TABLE_ID_AND_FLAGS_SIZE = 8
_GTID_FLAGS_OFFSET = 12
_GTID_IS_PREPARED_XA = 0x40
_PACKED_INTEGER_SIZES = {0xFC: 2, 0xFD: 3, 0xFE: 8}
"""How many bytes follow each marker. A first byte that is no marker is the value itself."""
_OFFSET_BITS = 40
"""A place in the log is one integer: the number of the file, followed by this many bits for the offset in it."""
_OFFSET_MASK = (1 << _OFFSET_BITS) - 1


class Header(NamedTuple):
    time: int
    kind: int
    server_id: int
    size: int
    end_offset: int
    flags: int


def header_of(event: bytes) -> Header:
    return Header._make(_HEADER.unpack_from(event))


def place(file: str, offset: int) -> int:
    return int(file.rpartition(".")[2]) << _OFFSET_BITS | offset


def file_and_offset(prefix: str, at: int) -> tuple[str, int]:
    return f"{prefix}.{at >> _OFFSET_BITS:06}", at & _OFFSET_MASK


def origin(event: bytes) -> str:
    """Return which server began a file and when, or an empty string if the event is not the first of its file."""
    header = header_of(event)
    return f"{header.server_id} {header.time}" if header.kind == Event.FORMAT_DESCRIPTION else ""


@dataclass(frozen=True)
class FollowingSource:
    """A source that follows a table."""

    source: str
    key: Sequence[int]
    """The positions of the key's columns in a row."""
    since: int
    """The source's copy already has the changes before this place."""


@dataclass
class WatchedTable:
    """A table that sources follow, or from which a foreign key cascades to such a table."""

    columns: Sequence[Column]
    """The columns of a logged row, which include hidden ones."""
    followers: list[FollowingSource] = field(default_factory=list)
    copy_on_delete: list[FollowingSource] = field(default_factory=list)
    """The sources that a delete from this table cascades to. The binlog lacks the rows that a cascade changes."""
    copy_on_update: list[FollowingSource] = field(default_factory=list)
    """The sources that an update of a referenced column cascades to."""
    referenced_columns: set[int] = field(default_factory=set)


class Decoder:
    def __init__(
        self, tables: Mapping[Name, WatchedTable], position: Position, *, has_checksums: bool, ignores_case: bool
    ) -> None:
        """If the server ignores the letter case of table names, the keys of `tables` must be in lower case."""
        self.position = position
        self._tables, self._ignores_case = tables, ignores_case
        self._checksum_size = _CHECKSUM_SIZE if has_checksums else 0
        self._at, self._origin = position.at, position.origin
        """Where the last event ended, and the origin of its file."""
        self._tables_by_id: dict[bytes, tuple[WatchedTable, list[Reader] | None]] = {}
        self._readers_by_layout: dict[bytes, list[Reader] | None] = {}
        self._folds: dict[str, Fold] = {}
        self._row_events_in_transaction = self._pending_changes = self._pending_bytes = 0
        self._is_in_prepared_transaction = False

    def folds(self, events: Iterable[bytes], until: int) -> Iterator[dict[str, Fold]]:
        """Yield the changes by source, as many at a time as one commit should hold. Each yield moves `position`."""
        for event in events:
            header = header_of(event)
            if header.kind == Event.FORMAT_DESCRIPTION:
                checksum_algorithm = event[-_CHECKSUM_SIZE - 1]
                self._origin, self._checksum_size = origin(event), _CHECKSUM_SIZE if checksum_algorithm else 0
            body = event[HEADER_SIZE : len(event) - self._checksum_size]
            ends_transaction = self._read_event(header.kind, body)
            if header.kind == Event.ROTATE:
                offset, file = body[:_ROTATE_OFFSET_SIZE], body[_ROTATE_OFFSET_SIZE:]
                self._at = place(file.decode(), int.from_bytes(offset, "little"))
            elif header.end_offset:
                self._at = max(self._at, self._at & ~_OFFSET_MASK | header.end_offset)
            if ends_transaction or self._at >= until:
                self.position, self._row_events_in_transaction = Position(self._at, self._origin), 0
            if self._at >= until:
                break
            if self._pending_changes >= CHANGES_A_COMMIT or self._pending_bytes >= BYTES_A_COMMIT:
                yield self._take_folds()
        yield self._take_folds()

    def _take_folds(self) -> dict[str, Fold]:
        applied = max(self._row_events_in_transaction, self.position.applied)
        self.position = Position(self.position.at, self.position.origin, applied)
        folds, self._folds, self._pending_changes, self._pending_bytes = self._folds, {}, 0, 0
        return folds

    def _read_event(self, kind: int, body: bytes) -> bool:
        """Take in an event, and return whether it ends a transaction."""
        if kind == Event.TABLE_MAP:
            self._read_table_map(body)
        elif kind in _ALL_ROWS:
            self._row_events_in_transaction += 1
            is_new = self._row_events_in_transaction > self.position.applied
            mapped = self._tables_by_id.get(body[:_TABLE_ID_SIZE])
            if mapped and is_new and not self._is_in_prepared_transaction:
                self._read_rows(kind, body, *mapped)
        elif kind == Event.QUERY:
            return self._read_statement(body)
        elif kind == Event.MARIADB_GTID:
            self._is_in_prepared_transaction = bool(body[_GTID_FLAGS_OFFSET] & _GTID_IS_PREPARED_XA)
        elif kind == Event.XA_PREPARE:
            self._is_in_prepared_transaction = False
            commits_in_one_phase = body[0]
            if commits_in_one_phase:
                self._copy_tables(self._tables.values())
        elif kind in _MAY_CHANGE_ANY_TABLE:
            self._copy_tables(self._tables.values())
        return kind == Event.XID

    def _read_statement(self, body: bytes) -> bool:
        """Take in a statement, and return whether it ends a transaction.

        A prepared (XA) transaction may never commit, so its rows are skipped. Its commit has the tables copied.
        """
        schema_size, variables_size = _QUERY_HEADER.unpack_from(body)
        schema_at = _QUERY_HEADER.size + variables_size
        default_schema = body[schema_at : schema_at + schema_size].decode(errors="replace")
        text = binlog_statements.normalized(body[schema_at + schema_size + 1 :])
        if text.startswith("xa start"):
            self._is_in_prepared_transaction = True
        elif binlog_statements.may_change_any_table(text, default_schema):
            if self._copy_tables(self._tables.values()):
                log.warning("The binlog has a statement in place of the rows it changed, so all tables are read again.")
        else:
            self._copy_tables(self._tables[name] for name in binlog_statements.named_tables(text, self._tables))
        return text == "commit"

    def _fold_of(self, follower: FollowingSource) -> Fold:
        return self._folds.get(follower.source) or self._folds.setdefault(follower.source, Fold(follower.key))

    def _copy_tables(self, tables: Iterable[WatchedTable]) -> bool:
        """Mark for a new copy each source that a change to these tables can reach. Return whether any is new."""
        return self._copy_sources(
            follower
            for table in tables
            for follower in (*table.followers, *table.copy_on_delete, *table.copy_on_update)
        )

    def _copy_sources(self, followers: Iterable[FollowingSource]) -> bool:
        folds = [self._fold_of(follower) for follower in followers if self._at >= follower.since]
        unmarked = [fold for fold in folds if not fold.changes.needs_copy]
        for fold in unmarked:
            fold.changes.needs_copy = True
        return bool(unmarked)

    def _read_table_map(self, body: bytes) -> None:
        """Note which table an id stands for in the row events that follow, and how to read its values."""
        table_id, layout = body[:_TABLE_ID_SIZE], body[_TABLE_ID_AND_FLAGS_SIZE:]
        schema, at = _identifier(layout, 0)
        name, at = _identifier(layout, at)
        table = self._tables.get((schema.lower(), name.lower()) if self._ignores_case else (schema, name))
        if table is None:
            self._tables_by_id.pop(table_id, None)
            return
        if layout not in self._readers_by_layout:
            self._readers_by_layout[layout] = _readers(layout, at, table.columns)
        self._tables_by_id[table_id] = table, self._readers_by_layout[layout]

    def _read_rows(self, kind: int, body: bytes, table: WatchedTable, readers: list[Reader] | None) -> None:
        if kind not in _READABLE_ROWS:
            self._copy_tables([table])
            return
        folds = [self._fold_of(follower) for follower in table.followers if self._at >= follower.since]
        if kind in _DELETES:
            self._copy_sources(table.copy_on_delete)
        if not (folds or (kind in _UPDATES and table.copy_on_update)):
            return
        if readers is None or (at := _start_of_full_rows(kind, body, len(readers))) is None:
            self._copy_tables([table])
            return
        self._pending_bytes += len(body)
        while at < len(body):
            old, (row, at) = None, _row(body, at, readers)
            if kind in _UPDATES:
                old, (row, at) = row, _row(body, at, readers)
                if any(old[index] != row[index] or row[index] is Absent.UNKNOWN for index in table.referenced_columns):
                    self._copy_sources(table.copy_on_update)
            for fold in folds:
                if kind in _DELETES:
                    fold.delete(row)
                else:
                    fold.put(row, old, has_absent=Absent.UNKNOWN in row)
            self._pending_changes += 1


def _identifier(body: bytes, at: int) -> tuple[str, int]:
    """Read a name that has its length before it and a zero byte after it."""
    end = at + 1 + body[at]
    return body[at + 1 : end].decode(errors="replace"), end + 1


def _packed_integer(body: bytes, at: int) -> tuple[int, int]:
    size = _PACKED_INTEGER_SIZES.get(body[at], 0)
    return int.from_bytes(body[at + 1 : at + 1 + size], "little") if size else body[at], at + 1 + size


def _bitmap(body: bytes, at: int, bits: int) -> tuple[int, int]:
    end = at + (bits + 7) // 8
    return int.from_bytes(body[at:end], "little"), end


def _start_of_full_rows(kind: int, body: bytes, width: int) -> int | None:
    """Return where an event's rows start, or None if its session's `binlog_row_image` left columns out."""
    at = _TABLE_ID_AND_FLAGS_SIZE
    if kind in _ROWS_WITH_EXTRA_DATA:
        at += struct.unpack_from("<H", body, at)[0]  # This length counts its own two bytes.
    _, at = _packed_integer(body, at)
    all_columns = (1 << width) - 1
    for _ in range(2 if kind in _UPDATES else 1):
        present, at = _bitmap(body, at, width)
        if present & all_columns != all_columns:
            return None
    return at


def _readers(layout: bytes, at: int, columns: Sequence[Column]) -> list[Reader] | None:
    """Return a reader for each column of a table map, or None if the map does not fit the catalog's columns."""
    width, at = _packed_integer(layout, at)
    if width != len(columns):
        return None
    type_codes, readers = layout[at : at + width], []
    _, at = _packed_integer(layout, at + width)
    for code, column in zip(type_codes, columns, strict=True):
        end = at + METADATA_SIZES.get(code, 0)
        if (read := reader(code, layout[at:end], column)) is None:
            return None
        readers.append(read)
        at = end
    return readers


def _row(body: bytes, at: int, readers: Sequence[Reader]) -> tuple[list[Any], int]:
    nulls, at = _bitmap(body, at, len(readers))
    row = []
    for read in readers:
        value, at = (None, at) if nulls & 1 else read(body, at)
        row.append(value)
        nulls >>= 1
    return row, at
