"""PostgreSQL's log, through a logical slot that is only peeked at, and advanced once its changes are stored."""

import struct
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import IO, Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.dialects.postgres import is_sql_ascii
from ingest_pipelines.connectors.sql.log import postgres_catalog as catalog
from ingest_pipelines.connectors.sql.log.pgoutput import Decoder, Followed
from ingest_pipelines.connectors.sql.log.reader import Fold, LogReader, json_or_unknown
from ingest_pipelines.model.changes import Changes, Head, LoggedTable, Position, TableChanges
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source

_CHANGES_A_PEEK = 200_000
"""The server goes on to the end of a transaction."""
_SLOT = """
select confirmed_flush_lsn - '0/0', wal_status = 'lost' or database <> current_database(), pg_current_wal_lsn() - '0/0',
    exists (select from pg_publication where pubname = :publication)
from pg_replication_slots where slot_name = :slot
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
"""A copy gets these as the log spells them."""


def _lsn(at: int) -> str:
    return f"{at >> 32:X}/{at & 0xFFFFFFFF:X}"


class PostgresLog(LogReader):
    def __init__(
        self,
        database: UpstreamDatabase,
        sources: Sequence[Source],
        deadline: Deadline,
        tag: str,
        dropped: Collection[str],
    ) -> None:
        super().__init__(database, sources, deadline)
        self._publication, self._dropped = f"ingest_{sources[0].log}", dropped
        self._slot = f"{self._publication}_{tag}"
        self._tables: dict[str, catalog.Table] = {}
        self.release_advice: str | None = (
            f"In {database.shown}, run: select pg_drop_replication_slot('{self._slot}'); "
            f"drop publication {self._publication};"
        )

    def _inspect(self, connection: sa.Connection) -> tuple[str, list[str]]:
        """The statement that the publication needs, and the problems."""
        problems = list(catalog.server_problems(connection, self._slot))
        if (connection.dialect.server_version_info or ()) < catalog.OLDEST_VERSION:
            return "", problems
        self._tables = catalog.read_tables(connection, self._sources, self._publication)
        user = connection.exec_driver_sql("select quote_ident(current_user)").scalar_one()
        for name, table in self._tables.items():
            problems += catalog.table_problems(self._sources[name], table, user)
        statement, problem = catalog.publication_statement(connection, self._publication, list(self._tables.values()))
        return statement, [*problems, *filter(None, [problem])]

    def problems(self) -> list[str]:
        return self._database.run(self._inspect)[1]

    def open(self, position: Position | None) -> Position | None:
        statement, problems = self._database.run(self._inspect)
        harmed = [one.name for one in self._tables.values() if any(own == [] for _, own in one.identities)]
        if leaving := {*self._dropped} - {one.name for one in self._tables.values()} | {*harmed}:
            self._database.run(partial(catalog.unpublish, publication=self._publication, tables=leaving), writes=True)
        self._refuse(problems)
        goes_on = False
        for confirmed, is_lost, head, is_published in self._ask(_SLOT, slot=self._slot, publication=self._publication):
            # A slot cannot decode what was written before its publication existed.
            goes_on = bool(position and is_published and not is_lost and confirmed <= position.at <= head)
            if not goes_on:
                self._ask("select pg_drop_replication_slot(:slot)", slot=self._slot)
        if statement:
            self._write(statement, "waiting for a lock on a table, to publish it")
        if goes_on:
            return None
        create = f"select lsn - '0/0' from pg_create_logical_replication_slot('{self._slot}', 'pgoutput')"
        doing = "A new slot waits until the server's open transactions have ended."
        return Position(int(self._database.run(lambda own: own.exec_driver_sql(create).scalar_one(), doing=doing)))

    def _write(self, statement: str, doing: str = "") -> None:
        def work(connection: sa.Connection) -> None:
            driver: Any = connection.connection.driver_connection
            connection.exec_driver_sql("set transaction read write; set local synchronous_commit = local")
            driver.execute(statement.encode())

        self._database.run(work, writes=True, doing=doing)

    def head(self) -> Head:
        """Only what is flushed can be decoded, and what is visible need not be. A commit of ours flushes it."""
        ((now, at, flushed),) = self._ask(
            "select now(), pg_current_wal_insert_lsn() - '0/0', pg_current_wal_flush_lsn() - '0/0'"
        )
        if flushed < at:
            self._write("select pg_logical_emit_message(true, 'ingest', '')")
        return Head(int(at), now)

    def tables(self) -> dict[str, LoggedTable]:
        self._relations.clear()
        self._tables = self._database.run(lambda own: catalog.read_tables(own, self._sources, self._publication))
        gone = [name for name in self._sources if name not in self._tables or not self._tables[name].is_published]
        self._refuse([f"The table of {name} has just been replaced. The next sync reads it anew." for name in gone])
        return {name: LoggedTable(table.fingerprint, table.name) for name, table in self._tables.items()}

    def settle(self, sources: Sequence[str]) -> int:
        """What a transaction wrote before the table was published is not in the log, so its writers are waited for."""
        at, oids = self.head().at, [self._tables[source].oid for source in sources]
        waiting = {row[0]: row[1] for row in self._ask(_WRITERS, oids=oids)}
        while waiting:
            self._deadline.sleep(
                0.1, f"The copy waits for the open transaction of process {next(iter(waiting.values()))}."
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
            followed.setdefault(table.oid, []).append(Followed(source, logged, len(order) - len(logged), key, start))
        decoder = Decoder(followed, position)
        while decoder.position.at < until:
            self.release(decoder.position)
            with temporary_file() as spool:
                count = self._database.run(partial(self._peek, spool, until), doing="The server is decoding its log.")
                for folds in decoder.folds(_messages(spool)):
                    yield Changes({name: self._result(name, fold) for name, fold in folds.items()}, decoder.position)
            if count < _CHANGES_A_PEEK and decoder.position.at < until:
                yield Changes({}, Position(until))
                return

    def _peek(self, spool: IO[bytes], until: int, connection: sa.Connection) -> int:
        """The messages wait in a file, so that the server's transaction is a short one."""
        if is_sql_ascii(connection):
            connection.exec_driver_sql("set local client_encoding = 'SQL_ASCII'")
        driver: Any = connection.connection.driver_connection
        options = f"'proto_version', '1', 'publication_names', '{self._publication}'"
        peek = f"pg_logical_slot_peek_binary_changes('{self._slot}', '{_lsn(until)}', {_CHANGES_A_PEEK}, {options})"
        spool.seek(0)
        with (cursor := driver.cursor()).copy(f"copy (select data from {peek}) to stdout (format binary)") as copy:
            spool.writelines(copy)
        return int(cursor.rowcount)

    def _result(self, source: str, fold: Fold) -> TableChanges:
        """Without a unique index, the delete of a key does not say that no row has it."""
        columns, order = {column.name: column for column in self.relation(source).columns}, self._order(source)
        fold.changes.needs_copy |= columns.keys() != {*order} or not self._is_unique(source)
        return fold.result(order, lambda name, values: self._convert(source, columns[name], values))

    def _convert(self, source: str, column: UpstreamColumn, values: list[Any]) -> Iterable[Any]:
        given = [value for value in values if type(value) is bytes]
        if column.native in _READERS and (column.type != "text" or column.native == "bytea"):
            found = list(map(_READERS[column.native], given))
        elif column.native in (*_PLAIN, *_READERS, "timestamp"):
            found = [value.decode(errors="surrogateescape") for value in given]
            found = list(map(json_or_unknown, found)) if column.type == "json" else found
        else:
            found = self._as_a_copy_would(source, column, given)
        if len(found) == len(values):
            return found
        rest = iter(found)
        return [next(rest) if type(value) is bytes else value for value in values]

    def _as_a_copy_would(self, source: str, column: UpstreamColumn, texts: Sequence[bytes]) -> list[Any]:
        """The server reads its own spelling back, and applies the very expression that a copy does."""
        oid = next(kind for name, kind, _ in self._tables[source].columns if name == column.name)
        ((kind,),) = self._ask(_BASE_TYPE, oid=oid)
        distinct = list(dict.fromkeys(texts))
        given = sa.func.unnest(sa.bindparam("texts", distinct, ARRAY(sa.LargeBinary)))
        rows = given.table_valued("text", with_ordinality="place").render_derived("given")
        encoding = "case getdatabaseencoding() when 'SQL_ASCII' then 'SQL_ASCII' else 'UTF8' end"
        value: Expression = sa.literal_column(f"cast(convert_from(given.text, {encoding}) as {kind})")
        found = self._database.rows(sa.select(column.fetch(value)).select_from(rows).order_by(rows.c.place))
        converted = {
            text: column.decode(one) if column.decode else one for text, (one,) in zip(distinct, found, strict=True)
        }
        return [converted[text] for text in texts]

    def release(self, position: Position) -> int:
        advance = "select pg_replication_slot_advance(slot_name, cast(:at as pg_lsn)) from pg_replication_slots"
        own = {"slot": self._slot}
        self._ask(
            f"{advance} where slot_name = :slot and confirmed_flush_lsn < cast(:at as pg_lsn)",
            at=_lsn(position.at),
            **own,
        )
        kept = self._ask(
            "select pg_current_wal_lsn() - restart_lsn from pg_replication_slots where slot_name = :slot", **own
        )
        return int(kept[0][0] or 0) if kept else 0


def _messages(spool: IO[bytes]) -> Iterator[bytes]:
    """From the binary format of COPY: a header, then each row's count of fields and the length of its only one."""
    spool.seek(19)
    while (start := spool.read(6))[:2] == b"\0\1":
        yield spool.read(struct.unpack_from(">I", start, 2)[0])
