"""Reads the binlog of MySQL or MariaDB as a replica would. The server keeps no state for us."""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import IO, Any

import pymysql
import sqlalchemy as sa
from pymysql.constants import COMMAND, ER

from ingest_pipelines.connectors.sql.column import UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.log import binlog
from ingest_pipelines.connectors.sql.log.binlog import Decoder, Event, FollowingSource, WatchedTable
from ingest_pipelines.connectors.sql.log.binlog_statements import Name
from ingest_pipelines.connectors.sql.log.mysql_catalog import Catalog, Table
from ingest_pipelines.connectors.sql.log.mysql_replica import Replication, replication
from ingest_pipelines.connectors.sql.log.mysql_server import LogStatus, Server, error_code
from ingest_pipelines.connectors.sql.log.reader import Fold, LogReader, json_or_unknown
from ingest_pipelines.domain.changes import Absent, Changes, Head, LoggedTable, Position, TableChanges
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source, fingerprint

_DUMP_REQUEST = struct.Struct("<IHI")
"""The offset, the flags and our server id. The file's name follows."""
_STOP_AT_THE_END = 1
_NO_SERVER_ID = 0
"""A server disconnects a reader when another comes with the same id. It never does so for the id 0."""
_PREPARE_DUMP = """
set @master_binlog_checksum = @@global.binlog_checksum, @source_binlog_checksum = @@global.binlog_checksum,
    @mariadb_slave_capability = 4
"""
"""Tells the server that we understand checksums, and MariaDB's GTID events (capability 4)."""
_BYTES_A_DUMP = 64 * 2**20
_SECONDS_TO_SHOW = 1.0
"""MySQL writes a transaction to its log a moment before others can see it, and has no cheap way to ask when."""
_BEFORE_A_GAP = Position(0, "gap")
"""Replaces the stored position once the log is seen to lack changes. No log continues from it."""


class MysqlLog(LogReader):
    release_advice: str | None = None

    def __init__(self, database: UpstreamDatabase, sources: Sequence[Source], deadline: Deadline) -> None:
        super().__init__(database, sources, deadline)
        self._server = database.run(Server)
        self._file_prefix = ""
        self._obstacles: list[str] = []
        self._gaps: list[str] = []
        """The reasons for which the server makes changes without logging them."""

    def _read_catalog(self) -> None:
        self._relations.clear()
        self._catalog = self._database.run(lambda connection: Catalog(connection, self._server, self._sources))

    def _table(self, source: str) -> Table:
        return self._catalog.tables[self._catalog.names[source]]

    def _replication(self) -> Replication:
        followed = sorted(set(self._catalog.names.values()))
        return self._database.run(lambda connection: replication(connection, self._server, followed))

    def problems(self) -> list[str]:
        obstacles = self._find_obstacles()
        # A log that is deleted too soon costs a new copy but loses nothing, so it does not stop a sync.
        return obstacles + self._database.run(partial(self._server.retention_problems, log_prefix=self._file_prefix))

    def _find_obstacles(self) -> list[str]:
        """Return all that prevents following the log, and note in `_gaps` those problems that lose changes."""
        server = self._server
        self._read_catalog()
        problems = [*server.format_problems(), *self._catalog.problems()]
        if not server.has_binlog:
            self._gaps = ["The binlog is off. Start the server with --log-bin and a --server-id."]
        elif status := self._database.run(self._status_if_readable):
            state, schemas = self._replication(), {schema for schema, _ in self._catalog.watched}
            self._gaps = [
                *server.filter_problems(status, schemas),
                *server.unlogged_replication(is_replica=state.is_replica),
            ]
            problems += state.problems
        else:
            grant = server.grant("replication slave, replication client")
            problems.append(f"{server.user} may not read the log. {grant}")
        return self._gaps + problems

    def _status_if_readable(self, connection: sa.Connection) -> LogStatus | None:
        try:
            status = self._server.log_status(connection)
            self._file_prefix = status.file_prefix
            next(self._dump(connection, binlog.place(status.file, status.offset)))
        except (sa.exc.DBAPIError, pymysql.MySQLError) as error:
            if error_code(error) not in (ER.ACCESS_DENIED_ERROR, ER.SPECIFIC_ACCESS_DENIED_ERROR):
                raise
            return None
        finally:
            connection.invalidate()
        return status

    def open(self, position: Position | None) -> Position | None:
        self._obstacles = self._find_obstacles()
        if self._gaps and position not in (None, _BEFORE_A_GAP):
            # Fixing the server will not bring back what it did not log. So the stored position is given up now,
            # and `head` refuses once that is recorded.
            return _BEFORE_A_GAP
        head = self.head().at
        if position and _BEFORE_A_GAP.at < position.at <= head and self._origin(position.at) == position.origin:
            return None
        return Position(head, self._origin(head) or "")

    def _origin(self, at: int) -> str | None:
        """Return the origin of the file that holds a place, or None if it is gone. A reset reuses the files' names."""

        def ask(connection: sa.Connection) -> str | None:
            try:
                return next(filter(None, map(binlog.origin, self._dump(connection, at))))
            except pymysql.MySQLError as error:
                if error_code(error) == ER.MASTER_FATAL_ERROR_READING_BINLOG:
                    return None
                raise
            finally:
                connection.invalidate()

        return self._database.run(ask)

    def _dump(self, connection: sa.Connection, at: int) -> Iterator[bytes]:
        """Yield the events from a place to the end of the log. The connection cannot be used afterwards."""
        connection.exec_driver_sql(_PREPARE_DUMP)
        driver: Any = connection.connection.driver_connection
        file, offset = binlog.file_and_offset(self._file_prefix, at)
        request = _DUMP_REQUEST.pack(offset, _STOP_AT_THE_END, _NO_SERVER_ID) + file.encode()
        driver._execute_command(COMMAND.COM_BINLOG_DUMP, request)
        while not (packet := driver._read_packet()).is_eof_packet():
            yield packet.get_all_data()[1:]  # The first byte is the packet's status.

    def head(self) -> Head:
        """Return the end of the log. On a replica, its time is the one that the replica has caught up to."""
        self._refuse(self._obstacles)
        ((now,),) = self._ask("select unix_timestamp(now(6))")
        state = self._replication()
        self._refuse(state.problems)
        status = self._database.run(self._server.log_status)
        as_of = datetime.fromtimestamp(float(now), UTC) - timedelta(seconds=state.seconds_behind)
        return Head(binlog.place(status.file, status.offset), as_of)

    def tables(self) -> dict[str, LoggedTable]:
        self._read_catalog()
        return {
            source: LoggedTable(fingerprint([name, repr(self._table(source).columns)]), ".".join(name))
            for source, name in self._catalog.names.items()
        }

    def settle(self, sources: Sequence[str], deadline: Deadline) -> int:
        for source in sources:
            if not self._has_unique_key(source):
                self.require_distinct_keys(source)
        if self._server.is_mariadb:
            visible = {row[0].lower(): row[1] for row in self._ask("show status like 'binlog_snapshot_%'")}
            return binlog.place(visible["binlog_snapshot_file"], int(visible["binlog_snapshot_position"]))
        at = self.head().at
        deadline.sleep(_SECONDS_TO_SHOW)
        return at

    def _has_unique_key(self, source: str) -> bool:
        table = self._table(source)
        return any(columns <= {*table.key(self._sources[source])} for columns in table.unique_indexes.values())

    def _watched_tables(self, since: Mapping[str, int]) -> dict[Name, WatchedTable]:
        catalog = self._catalog
        watched = {name: WatchedTable(catalog.tables[name].logged_columns) for name in catalog.watched}
        for source, start in since.items():
            name, table = catalog.names[source], self._table(source)
            order = [column.name for column in table.columns]
            key = [order.index(column) for column in table.key(self._sources[source])]
            follower = FollowingSource(source, key, start)
            watched[name].followers.append(follower)
            for cascade in catalog.cascades_into(name):
                parent = watched[cascade.parent]
                if cascade.on_delete:
                    parent.copy_on_delete.append(follower)
                if catalog.tables[cascade.parent].engine is None:
                    # A system-versioned table logs a delete as an update, so each of its updates must count.
                    parent.copy_on_update.append(follower)
                    parent.referenced_columns |= set(range(len(parent.columns)))
                elif cascade.on_update:
                    parent.copy_on_update.append(follower)
                    names = enumerate(column.name.lower() for column in parent.columns)
                    parent.referenced_columns |= {index for index, column in names if column in cascade.parent_columns}
        return watched

    def changes(self, position: Position, until: int, since: Mapping[str, int]) -> Iterator[Changes]:
        watched, server = self._watched_tables(since), self._server
        while position.at < until:
            decoder = Decoder(watched, position, has_checksums=server.has_checksums, ignores_case=server.ignores_case)
            with temporary_file() as spool:
                self._database.run(partial(self._spool, spool, position.at))
                for folds in decoder.folds(_spooled_events(spool), until):
                    yield Changes({name: self._result(name, fold) for name, fold in folds.items()}, decoder.position)
            if decoder.position == position:
                self._refuse(["It ended before the place that the server had named. The next sync looks again."])
            position = decoder.position

    def _spool(self, spool: IO[bytes], at: int, connection: sa.Connection) -> None:
        """Write the events to a file at full speed, because the server drops a slow reader."""
        spool.seek(0)
        try:
            for event in self._dump(connection, at):
                spool.write(event)
                if spool.tell() > _BYTES_A_DUMP and binlog.header_of(event).kind == Event.XID:
                    break
        finally:
            connection.invalidate()
        spool.truncate()

    def _result(self, source: str, fold: Fold) -> TableChanges:
        selected = {column.name: column for column in self.relation(source).columns}
        logged = [column.name for column in self._table(source).logged_columns]
        # Without a unique index, the delete of one row does not prove that no other row has its key.
        fold.changes.needs_copy |= not (selected.keys() <= {*logged} and self._has_unique_key(source))
        hidden = {*logged} - selected.keys()
        return fold.result(logged, lambda name, values: _as_declared(selected.get(name), values), hidden)

    def release(self, position: Position) -> None:
        """Do nothing: the server deletes its log by age, whoever has read it."""


def _as_declared(column: UpstreamColumn | None, values: list[Any]) -> Iterable[Any]:
    """Parse text that is declared as JSON. JSON that is declared as text is fetched, as the server must spell it."""
    if column is None or (column.type == "json") == (column.native == "json"):
        return values
    if column.type == "json":
        return [json_or_unknown(value) if isinstance(value, str) else value for value in values]
    return [Absent.UNKNOWN] * len(values)


def _spooled_events(spool: IO[bytes]) -> Iterator[bytes]:
    spool.seek(0)
    while header := spool.read(binlog.HEADER_SIZE):
        yield header + spool.read(binlog.header_of(header).size - binlog.HEADER_SIZE)
