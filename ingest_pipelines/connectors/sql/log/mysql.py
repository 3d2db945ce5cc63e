"""The binlog of MySQL or MariaDB, read as a replica would. The server keeps nothing for us."""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import IO, Any

import pymysql
import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.log import binlog, mysql_catalog
from ingest_pipelines.connectors.sql.log.binlog import HEADER, Decoder, Followed, Name, Watched
from ingest_pipelines.connectors.sql.log.reader import Fold, LogReader, json_or_unknown
from ingest_pipelines.model.changes import Absent, Changes, Head, LoggedTable, Position, TableChanges
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source, fingerprint

_DUMP, _NON_BLOCKING = 18, 1
_ACCESS_DENIED, _LOG_UNREADABLE = (1045, 1227), 1236
_RIGHTS = "replication slave, replication client"
_BYTES_A_DUMP = 64 * 2**20
_SECONDS_TO_SHOW = 1.0
"""MySQL writes a transaction to its log a moment before others see it, and has no cheap way to ask."""


class MysqlLog(LogReader):
    release_advice: str | None = None

    def __init__(self, database: UpstreamDatabase, sources: Sequence[Source], deadline: Deadline) -> None:
        super().__init__(database, sources, deadline)
        self._settings = database.run(mysql_catalog.variables)
        self._is_mariadb = "server_uuid" not in self._settings
        self._prefix = ""

    def _read_catalog(self) -> None:
        self._relations.clear()
        self._catalog = self._database.run(lambda connection: mysql_catalog.Catalog(connection, self._sources))

    def _table(self, source: str) -> mysql_catalog.Table:
        return self._catalog.tables[self._catalog.names[source]]

    def problems(self) -> list[str]:
        problems = list(mysql_catalog.server_problems(self._settings))
        self._read_catalog()
        for name, source in self._sources.items():
            problems += mysql_catalog.table_problems(source, self._catalog.names[name], self._table(name))
        return problems + (self._database.run(self._access_problems) if self._settings["log_bin"] == "ON" else [])

    def _access_problems(self, connection: sa.Connection) -> list[str]:
        user, _, host = connection.exec_driver_sql("select current_user()").scalar_one().rpartition("@")
        try:
            (file, offset, only, ignored, *_) = self._status(connection)
            self._prefix = file.rpartition(".")[0]
            next(self._dump(connection, binlog.place(file, offset)))
        except (sa.exc.DBAPIError, pymysql.MySQLError) as error:
            if getattr(error, "orig", error).args[0] not in _ACCESS_DENIED:
                raise
            return [f"{user} may not read the log. Run: grant {_RIGHTS} on *.* to '{user}'@'{host}';"]
        finally:
            connection.invalidate()
        schemas = {schema for schema, _ in self._catalog.names.values()}
        left_out = [
            one for one in sorted(schemas) if one in ignored.split(",") or (only and one not in only.split(","))
        ]
        return [
            f"The log leaves out {one}. Remove binlog-do-db and binlog-ignore-db from the server." for one in left_out
        ]

    def _status(self, connection: sa.Connection) -> Sequence[Any]:
        is_renamed = not self._is_mariadb and (connection.dialect.server_version_info or ()) >= (8, 2)
        return connection.exec_driver_sql(f"show {'binary log' if is_renamed else 'master'} status").one()

    def open(self, position: Position | None) -> Position | None:
        self._refuse(self.problems())
        head = self.head().at
        if position and position.at <= head and self._origin(position.at) == position.origin:
            return None
        return Position(head, self._origin(head) or "")

    def _origin(self, at: int) -> str | None:
        """Of the file that has this place, or None if there is none. After a reset, another has the same name."""

        def ask(connection: sa.Connection) -> str | None:
            try:
                return next(filter(None, map(binlog.origin, self._dump(connection, at))))
            except pymysql.MySQLError as error:
                if error.args[0] == _LOG_UNREADABLE:
                    return None
                raise
            finally:
                connection.invalidate()

        return self._database.run(ask)

    def _dump(self, connection: sa.Connection, at: int) -> Iterator[bytes]:
        """The events from a place to the end. A server id of 0 displaces no replica. The connection is spent then."""
        checksum = (
            "@master_binlog_checksum = @@global.binlog_checksum, @source_binlog_checksum = @@global.binlog_checksum"
        )
        connection.exec_driver_sql(f"set {checksum}, @mariadb_slave_capability = 4")
        driver: Any = connection.connection.driver_connection
        file, offset = binlog.file_and_offset(self._prefix, at)
        driver._execute_command(_DUMP, struct.pack("<IHI", offset, _NON_BLOCKING, 0) + file.encode())
        while not (packet := driver._read_packet()).is_eof_packet():
            yield packet.get_all_data()[1:]

    def head(self) -> Head:
        ((now,),) = self._ask("select unix_timestamp(now(6))")
        file, offset, *_ = self._database.run(self._status)
        return Head(binlog.place(file, offset), datetime.fromtimestamp(float(now), UTC))

    def tables(self) -> dict[str, LoggedTable]:
        self._read_catalog()
        names = self._catalog.names.items()
        return {
            one: LoggedTable(fingerprint([name, repr(self._table(one).columns)]), ".".join(name)) for one, name in names
        }

    def settle(self, sources: Sequence[str]) -> int:
        for source in sources:
            if not self._is_unique(source):
                self.require_distinct_keys(source)
        if self._is_mariadb:
            visible = {row[0].lower(): row[1] for row in self._ask("show status like 'binlog_snapshot_%'")}
            return binlog.place(visible["binlog_snapshot_file"], int(visible["binlog_snapshot_position"]))
        at = self.head().at
        self._deadline.sleep(_SECONDS_TO_SHOW)
        return at

    def _is_unique(self, source: str) -> bool:
        table = self._table(source)
        return any(columns <= {*table.key(self._sources[source])} for columns in table.unique.values())

    def _watched(self, since: Mapping[str, int]) -> dict[Name, Watched]:
        tables, watched = self._catalog.tables, dict[Name, Watched]()

        def watch(name: Name) -> Watched:
            return watched.setdefault(name, Watched(tables[name].columns if name in tables else ()))

        for source, start in since.items():
            own = watch(name := self._catalog.names[source])
            order = [column.name for column in own.columns]
            key = [order.index(column) for column in tables[name].key(self._sources[source])]
            own.followed.append(followed := Followed(source, key, start))
            for cascade in self._catalog.ancestors(name):
                parent = watch(cascade.parent)
                parent.on_delete += [followed] * cascade.on_delete
                parent.on_update += [followed] * cascade.on_update
                parent.referenced |= {at for at, one in enumerate(parent.columns) if one.name == cascade.column}
        return watched

    def changes(self, position: Position, until: int, since: Mapping[str, int]) -> Iterator[Changes]:
        watched, has_checksums = self._watched(since), self._settings["binlog_checksum"] != "NONE"
        while position.at < until:
            decoder = Decoder(watched, position, has_checksums=has_checksums)
            with temporary_file() as spool:
                self._database.run(partial(self._spool, spool, position.at))
                for folds in decoder.folds(_events(spool), until):
                    yield Changes({name: self._result(name, fold) for name, fold in folds.items()}, decoder.position)
            if decoder.position == position:
                self._refuse(["It ended before the place that the server had named. The next sync looks again."])
            position = decoder.position

    def _spool(self, spool: IO[bytes], at: int, connection: sa.Connection) -> None:
        """The events wait in a file, as the server drops a reader that is slow."""
        spool.seek(0)
        try:
            for event in self._dump(connection, at):
                spool.write(event)
                if event[4] == binlog.XID and spool.tell() > _BYTES_A_DUMP:
                    break
        finally:
            connection.invalidate()
        spool.truncate()

    def _result(self, source: str, fold: Fold) -> TableChanges:
        """Without a unique index, the delete of a key does not say that no row has it."""
        columns = {column.name: column for column in self.relation(source).columns}
        order = [column.name for column in self._table(source).columns]
        fold.changes.needs_copy |= not (columns.keys() <= {*order} and self._is_unique(source))
        changes = fold.result(order, lambda name, values: _as_declared(columns.get(name), values))
        for invisible in {*order} - columns.keys():
            for row in changes.rows:
                del row[invisible]
        return changes

    def release(self, position: Position) -> None:
        """Its log expires by age, whoever has read it."""


def _as_declared(column: UpstreamColumn | None, values: list[Any]) -> Iterable[Any]:
    """Text that is declared as JSON is parsed. JSON that is declared as text is spelled by the server alone."""
    if column is None or (column.type == "json") == (column.native == "json"):
        return values
    if column.type == "json":
        return [json_or_unknown(value) if isinstance(value, str) else value for value in values]
    return [Absent.UNKNOWN] * len(values)


def _events(spool: IO[bytes]) -> Iterator[bytes]:
    spool.seek(0)
    while header := spool.read(HEADER.size):
        yield header + spool.read(HEADER.unpack(header)[3] - HEADER.size)
