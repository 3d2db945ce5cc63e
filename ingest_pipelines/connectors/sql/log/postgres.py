"""Reads PostgreSQL's log through a logical slot, which is advanced only after its changes are stored."""

import struct
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import IO, Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.dialects.postgres import is_sql_ascii
from ingest_pipelines.connectors.sql.log import postgres_catalog as catalog
from ingest_pipelines.connectors.sql.log import postgres_publication, postgres_slots
from ingest_pipelines.connectors.sql.log.pgoutput import Decoder, Followed, last_commit, starting_at
from ingest_pipelines.connectors.sql.log.reader import Fold, LogReader, json_or_unknown
from ingest_pipelines.domain.changes import Changes, Head, LoggedTable, Position, TableChanges
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.postgres_copy import copied_lines
from ingest_pipelines.runtime.read_ahead import one_ahead
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source

_CHANGES_A_PEEK = 200_000
"""A soft limit: the server exceeds it to finish a transaction."""
_DECODING = "The server is decoding its log."
_EMPTY_MESSAGE = "select pg_logical_emit_message(true, 'ingest', '')"
_SLOT = """
select confirmed_flush_lsn - '0/0', wal_status = 'lost' or database <> current_database(), pg_current_wal_lsn() - '0/0',
    exists (select from pg_publication where pubname = :publication)
from pg_replication_slots where slot_name = :slot
"""
_SLOT_NOW = sa.text("""
select extract(epoch from pg_postmaster_start_time())::text,
    (select confirmed_flush_lsn - '0/0' from pg_replication_slots where slot_name = :slot)
""")
_ADVANCE = sa.text("""
select pg_replication_slot_advance(slot_name, cast(:at as pg_lsn)) from pg_replication_slots
where slot_name = :slot and confirmed_flush_lsn < cast(:at as pg_lsn)
""")
_RETAINED = sa.text("select pg_current_wal_lsn() - restart_lsn from pg_replication_slots where slot_name = :slot")
_LAST_BEGIN = """
select substring(data from 2 for 16) from {peek}
where get_byte(data, 0) = ascii('B') and substring(data from 2 for 8) < int8send({before}::bigint)
order by data desc limit 1
"""
_WRITERS = """
select virtualtransaction, pid from pg_locks
where mode = 'RowExclusiveLock' and granted
and database = (select oid from pg_database where datname = current_database())
and relation in (
    select coalesce(relid, own::regclass) from unnest(cast(:oids as oid[])) as own
    left join pg_partition_tree(own) on true)
"""
_BASE_TYPE = """
with recursive chain as (
    select oid, typbasetype from pg_type where oid = :oid
    union all select t.oid, t.typbasetype from pg_type t join chain on t.oid = chain.typbasetype)
select format_type(oid, -1) from chain where typbasetype = 0
"""
_READERS: dict[str, Callable[[bytes], Any]] = {
    **dict.fromkeys(("int2", "int4", "int8"), int),
    **dict.fromkeys(("float4", "float8"), float),
    "numeric": lambda text: Decimal(text.decode()),
    "bool": b"t".__eq__,
    "bytea": lambda text: bytes.fromhex(text[2:].decode()),
}
_PLAIN = ("text", "varchar", "bpchar", "uuid", "date", "timestamptz", "time", "interval", "json", "jsonb")
"""The types whose text in the log is already what a copy of the table would give."""


def _lsn(at: int) -> str:
    return f"{at >> 32:X}/{at & 0xFFFFFFFF:X}"


def _is_too_old(connection: sa.Connection) -> bool:
    return (connection.dialect.server_version_info or ()) < catalog.OLDEST_VERSION


class PostgresLog(LogReader):
    def __init__(
        self,
        database: UpstreamDatabase,
        sources: Sequence[Source],
        deadline: Deadline,
        name: str,
        tag: str,
        publication: str,
        dropped: Collection[str],
    ) -> None:
        super().__init__(database, sources, deadline)
        self._log, self._publication, self._dropped = name, publication, dropped
        self._slot = postgres_slots.slot_name(self._log, tag)
        self._tables: dict[str, catalog.Table] = {}
        self.release_advice: str | None = None

    def _inspect(self, connection: sa.Connection) -> tuple[list[str], list[str]]:
        """Return the statements that the publication needs, and the problems."""
        problems = list(catalog.server_problems(connection, self._slot))
        if _is_too_old(connection):
            return [], problems
        self._tables = catalog.read_tables(connection, self._sources, self._publication)
        user = connection.exec_driver_sql("select quote_ident(current_user)").scalar_one()
        for name, table in self._tables.items():
            problems += catalog.table_problems(self._sources[name], table, user)
        statements, unsolved = postgres_publication.plan(connection, self._publication, self._tables.values())
        return statements, problems + unsolved

    def problems(self) -> list[str]:
        return self._database.run(self._inspect)[1]

    def open(self, position: Position | None) -> Position | None:
        self.server_start = self._database.rows(_SLOT_NOW.bindparams(slot=self._slot))[0][0]
        self._repair_publication(())  # first, so that no other problem keeps the application from writing
        statements, problems = self._database.run(self._inspect)
        unwanted = {*self._dropped} - {table.name for table in self._tables.values()}
        if unwanted and not self._is_publication_shared():
            self._repair_publication(unwanted)
        self._refuse(problems)
        goes_on = position is not None and self._can_go_on_from(position)
        if not goes_on:
            postgres_slots.drop_slot(self._database, self._slot)
        elif position and not position.origin:
            # A store of format 2 recorded no owner. Its copies are refused once the slot is ahead of them, so move it.
            self._write(_EMPTY_MESSAGE)
        if statements:
            self._write("; ".join(statements), "waiting for a lock on a table, to publish it")
        start = None if goes_on else starting_at(postgres_slots.create_slot(self._database, self._slot))
        slots = postgres_slots.read_slots(self._database, self._log)
        self.release_advice = next((slot.release_advice for slot in slots if slot.name == self._slot), None)
        return start

    def _repair_publication(self, unwanted: Collection[str]) -> None:
        def find(connection: sa.Connection) -> list[str]:
            return (
                [] if _is_too_old(connection) else postgres_publication.repairs(connection, self._publication, unwanted)
            )

        if statements := self._database.run(find):
            self._write("; ".join(statements), "waiting for a lock on a table, to stop publishing it")

    def _is_publication_shared(self) -> bool:
        """Return whether another store reads our publication too, and so may need a table that we do not."""
        sharing = {
            slot.name for slot in postgres_slots.read_slots(self._database, self._log) if slot.shares_publication
        }
        is_common = self._publication == postgres_slots.publication_name(self._log, "", is_private=False)
        return is_common and bool(sharing - {self._slot})

    def _can_go_on_from(self, position: Position) -> bool:
        # A slot cannot decode what was written before its publication existed.
        return any(
            is_published and not is_lost and confirmed <= position.at <= head and self._is_same_log(position, confirmed)
            for confirmed, is_lost, head, is_published in self._ask(
                _SLOT, slot=self._slot, publication=self._publication
            )
        )

    def _is_same_log(self, position: Position, confirmed: int) -> bool:
        """Return whether the part of the log that the slot has not passed holds the changes that we have stored.

        A slot is behind our position after a kill or a crash of the server, which is harmless. It is also behind after
        the server was restored from a snapshot and has written another history. The last transaction tells them apart.
        """
        if not position.origin or confirmed >= (before := max(position.at, last_commit(position) + 1)):
            return True

        def last_begin(connection: sa.Connection) -> str | None:
            peek = self._peek_call(connection, before, "null")
            found = connection.exec_driver_sql(_LAST_BEGIN.format(peek=peek, before=before)).scalar()
            return bytes(found).hex() if found else None

        found = self._database.run(last_begin, doing=_DECODING)
        return found == position.origin if last_commit(position) >= confirmed else not found

    def _require_undisturbed(self, position: Position, connection: sa.Connection) -> None:
        """Raise if what `open` found out about the slot no longer holds."""
        server_start, confirmed = connection.execute(_SLOT_NOW, {"slot": self._slot}).one()
        if server_start != self.server_start:
            self._refuse(["The server was restarted during this sync. The next sync checks its log and goes on."])
        if confirmed is None or confirmed > position.at:
            self._refuse([f"Another program has advanced or dropped the slot {self._slot}. Sync again."])

    def _write(self, statement: str, doing: str = "") -> None:
        def work(connection: sa.Connection) -> None:
            driver: Any = connection.connection.driver_connection
            connection.exec_driver_sql("set transaction read write; set local synchronous_commit = local")
            driver.execute(statement.encode())

        self._database.run(work, writes=True, doing=doing)

    def head(self) -> Head:
        """Return the end of the log. If necessary, commit a message to flush visible transactions so they can be
        decoded.
        """
        ((now, at, flushed),) = self._ask(
            "select now(), pg_current_wal_insert_lsn() - '0/0', pg_current_wal_flush_lsn() - '0/0'"
        )
        if flushed < at:
            self._write(_EMPTY_MESSAGE)
        return Head(int(at), now)

    def tables(self) -> dict[str, LoggedTable]:
        self._relations.clear()
        self._tables = self._database.run(lambda own: catalog.read_tables(own, self._sources, self._publication))
        gone = [name for name in self._sources if name not in self._tables or not self._tables[name].is_published]
        self._refuse([f"The table of {name} has just been replaced. The next sync reads it anew." for name in gone])
        return {
            name: LoggedTable(table.fingerprint, table.name, table.dependencies) for name, table in self._tables.items()
        }

    def settle(self, sources: Sequence[str], deadline: Deadline) -> int:
        """Wait for the tables' current writers, because what they wrote before publication is not in the log."""
        at, oids = self.head().at, [self._tables[source].oid for source in sources]
        waiting = {row[0]: row[1] for row in self._ask(_WRITERS, oids=oids)}
        while waiting:
            deadline.sleep(
                0.1, f"Reading the table waits for the open transaction of process {next(iter(waiting.values()))}."
            )
            waiting = {row[0]: row[1] for row in self._ask(_WRITERS, oids=oids) if row[0] in waiting}
        for source in sources:
            if not self._is_unique(source):
                self.require_distinct_keys(source)
        return at

    def _is_unique(self, source: str) -> bool:
        table = self._tables[source]
        return any({*columns} <= {*table.key(self._sources[source])} for columns in table.unique)

    def _order(self, source: str) -> list[str]:
        return [name for name, _, _ in sorted(self._tables[source].columns, key=lambda column: column[2])]

    def changes(self, position: Position, until: int, since: Mapping[str, int]) -> Iterator[Changes]:
        followed: dict[int, list[Followed]] = {}
        for source, start in since.items():
            table, order = self._tables[source], self._order(source)
            logged = [(name, kind) for name, kind, is_generated in table.columns if not is_generated]
            key = [order.index(name) for name in table.key(self._sources[source])]
            omitted, leaves = len(order) - len(logged), {identity.oid for identity in table.identities}
            followed.setdefault(table.oid, []).append(Followed(source, logged, omitted, key, start, leaves))
        decoder = Decoder(followed, position)
        while decoder.position.at < until:
            self.release(decoder.position)
            with temporary_file() as spool:
                count = self._database.run(partial(self._peek, spool, decoder.position, until), doing=_DECODING)
                # Only decoding runs ahead of the store. The slot is advanced when all that was decoded is stored.
                decoded = ((folds, decoder.position) for folds in decoder.folds(_messages(spool)))
                with one_ahead(decoded) as batches:
                    for folds, after in batches:
                        yield Changes({name: self._result(name, fold) for name, fold in folds.items()}, after)
            if count < _CHANGES_A_PEEK and decoder.position.at < until:
                yield Changes({}, replace(decoder.position, at=until, applied=0))
                return

    def _peek_call(self, connection: sa.Connection, until: int, limit: int | str) -> str:
        """Prepare the connection for decoding, and return the SQL call that peeks at the slot."""
        if is_sql_ascii(connection):
            connection.exec_driver_sql("set local client_encoding = 'SQL_ASCII'")
        options = f"'proto_version', '1', 'publication_names', '{self._publication}'"
        return f"pg_logical_slot_peek_binary_changes('{self._slot}', '{_lsn(until)}', {limit}, {options})"

    def _peek(self, spool: IO[bytes], position: Position, until: int, connection: sa.Connection) -> int:
        """Write the next messages to a file, so that the server's transaction is short. Return how many there are."""
        driver: Any = connection.connection.driver_connection
        peek = self._peek_call(connection, until, _CHANGES_A_PEEK)
        spool.seek(0)
        with driver.cursor().copy(f"copy (select data from {peek}) to stdout (format binary)") as copy:
            count = sum(1 for _ in map(spool.write, copied_lines(copy))) - 1  # the last line is COPY's trailer
        connection.exec_driver_sql("set local client_encoding = 'UTF8'")
        self._require_undisturbed(position, connection)
        return count

    def _result(self, source: str, fold: Fold) -> TableChanges:
        """Convert a table's changes. Without a unique index, a delete does not prove that no other row has its key."""
        columns, order = {column.name: column for column in self.relation(source).columns}, self._order(source)
        fold.changes.needs_copy |= columns.keys() != {*order} or not self._is_unique(source)
        return fold.result(order, lambda name, values: self._convert(source, columns[name], values))

    def _convert(self, source: str, column: UpstreamColumn, values: list[Any]) -> Iterable[Any]:
        given = [value for value in values if type(value) is bytes]
        if column.native in _READERS and (column.type != "text" or column.native == "bytea"):
            found = list(map(_READERS[column.native], given))
        elif column.native in (*_PLAIN, *_READERS, "timestamp"):
            found = b"\0".join(given).decode(errors="surrogateescape").split("\0") if given else []  # text has no NUL
            found = list(map(json_or_unknown, found)) if column.type == "json" else found
        else:
            found = self._as_a_copy_would(source, column, given)
        if len(found) == len(values):
            return found
        rest = iter(found)
        return [next(rest) if type(value) is bytes else value for value in values]

    def _as_a_copy_would(self, source: str, column: UpstreamColumn, texts: Sequence[bytes]) -> list[Any]:
        """Have the server parse the logged texts and apply the same expression that a copy of the table uses."""
        oid = next(kind for name, kind, _ in self._tables[source].columns if name == column.name)
        ((kind,),) = self._ask(_BASE_TYPE, oid=oid)
        distinct = list(dict.fromkeys(texts))
        given = sa.func.unnest(sa.bindparam("texts", distinct, ARRAY(sa.LargeBinary)))
        rows = given.table_valued("text", with_ordinality="place").render_derived("given")
        encoding = "case getdatabaseencoding() when 'SQL_ASCII' then 'SQL_ASCII' else 'UTF8' end"
        value: Expression = sa.literal_column(f"cast(convert_from(given.text, {encoding}) as {kind})")
        found = self._database.rows(sa.select(column.fetch(value)).select_from(rows).order_by(rows.c.place))
        converted = {
            text: column.decode(read) if column.decode else read for text, (read,) in zip(distinct, found, strict=True)
        }
        return [converted[text] for text in texts]

    def release(self, position: Position) -> int:
        def advance(connection: sa.Connection) -> int:
            self._require_undisturbed(position, connection)
            arguments = {"slot": self._slot, "at": _lsn(position.at)}
            connection.execute(_ADVANCE, arguments)
            return int(connection.execute(_RETAINED, arguments).scalar() or 0)

        return self._database.run(advance)


def _messages(spool: IO[bytes]) -> Iterator[bytes]:
    """Read COPY's binary format: a header, then for each row its count of fields, a length and the message."""
    spool.seek(19)
    while (start := spool.read(6))[:2] == b"\0\1":
        yield spool.read(struct.unpack_from(">I", start, 2)[0])
