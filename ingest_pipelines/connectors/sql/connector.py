"""Reading a window of a table or a query, page by page."""

import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime

import sqlalchemy as sa

from ingest_pipelines.connectors.sql import late_commits
from ingest_pipelines.connectors.sql.checksums import checksums
from ingest_pipelines.connectors.sql.column import UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.keyset import chunks, read_token, write_token
from ingest_pipelines.connectors.sql.relation import Relation, describe
from ingest_pipelines.connectors.sql.scans import Reach, reach_of, scans
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.domain import CursorValue, Order, Page, Record, Reject, Window
from ingest_pipelines.domain.checksums import Checksums
from ingest_pipelines.domain.columnar import Columnar
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source

log = logging.getLogger(__name__)

_POSTGRES_CLOCK = sa.text("""
select extract(epoch from case
    when not pg_is_in_recovery() then now()
    when to_regproc('aurora_version') is not null then null
    when pg_last_wal_receive_lsn() = pg_last_wal_replay_lsn() and exists (select from pg_stat_wal_receiver) then now()
    else pg_last_xact_replay_timestamp()
end)
""")
"""A replica is current while it is connected and has replayed all it received. Otherwise its last commit dates it.

Aurora's readers do not replay a log, and raise an error when they are asked about it.
"""
_NO_CLOCK = "The database is current. If it is a replica, its lag is not known."
_TIES = "Rows that share a key are versions of one record. Some also share their place on the cursor: check the key."


class SqlConnector:
    def __init__(self, source: Source, upstream: Sql, order: Order = "unordered") -> None:
        source.require_variables()
        if source.settings.cursor and source.settings.cursor.token:
            raise DefinitionError(f"{source.file}: sql compares its cursor. Use cursor.time or cursor.number.")
        self._source, self._sql = source, upstream

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        with closing(UpstreamDatabase(self._source, self._sql.url, deadline)) as database:
            relation = database.run(lambda connection: describe(connection, self._sql, self._source))
            key = [relation.require(setting, "key", self._source) for setting in self._source.settings.key]
            floor = late_commits.floor_of(window) if self._has_floor(database) else None
            if floor:
                window = replace(window, since=self._lowest(floor))
            cursor, reach = self._cursor(database, relation, window)
            if window.key_ranges is not None:  # the key's index finds these rows, so they come in its order
                reach = replace(reach, sorted_by=None, order="unordered")
            planned = scans(key, cursor, reach, window)
            first, after, last = read_token(resume, len(planned)) if resume else (0, None, None)
            if floor and reach.sorted_by and not resume:
                last = late_commits.raised(floor, database, relation, reach.sorted_by).token
            as_of = _clock(database)
            usual = Page(
                as_of=as_of,
                place=f"{relation.shown} in {database.shown}",
                types=relation.types,
                assumptions=[] if as_of or database.dialect == "sqlite" else [_NO_CLOCK],
                order=reach.order if key else "unordered",
                columns=relation.catalog,
                token=floor.token if floor else None,
            )
            for number, scan in list(enumerate(planned))[first:]:
                for chunk in chunks(database, relation, scan, after if number == first else None):
                    done = chunk.after is None and scan is planned[-1]
                    if not (chunk.rows or done):
                        continue
                    records: Sequence[Record] = Columnar.of([column.name for column in relation.columns], chunk.rows)
                    if cursor and reach.keeps:
                        records = [record for record in records if reach.keeps(record[cursor.name])]
                    records, rejects = decoded(records, relation, usual.place)
                    yield replace(
                        usual,
                        records=records,
                        rejects=rejects,
                        resume=None
                        if done or scan.is_whole
                        else write_token(number + (chunk.after is None), chunk.after, last),
                        token=last if done and last else usual.token,
                        done=done,
                        assumptions=[*usual.assumptions, _TIES] if chunk.has_ties else usual.assumptions,
                    )

    def checksums(self, deadline: Deadline) -> Checksums | None:
        with closing(UpstreamDatabase(self._source, self._sql.url, deadline)) as database:
            if database.dialect != "postgresql" or not self._sql.table:
                return None
            relation = database.run(lambda connection: describe(connection, self._sql, self._source))
            key = relation.require(self._source.settings.key[0], "key", self._source)
            try:
                return checksums(database, relation, key)
            except UpstreamError as error:  # some extensions and compatible servers have no `xmin` to give
                log.warning("%s has no checksums, so a reconciliation reads all rows. %s", self._source.name, error)
                return None

    def _has_floor(self, database: UpstreamDatabase) -> bool:
        source, cursor = self._source, self._source.settings.cursor
        is_followed = self._sql is source.upstream and not (source.reads_whole or source.log)
        return bool(database.dialect == "postgresql" and cursor and cursor.number and is_followed)

    def _lowest(self, floor: late_commits.Floor) -> CursorValue | None:
        assert self._source.settings.cursor
        start = self._source.settings.cursor.start_value()
        number = None if floor.number is None else math.floor(floor.number)
        return number if not isinstance(start, int | float) else start if number is None else max(number, start)

    def _cursor(
        self, database: UpstreamDatabase, relation: Relation, window: Window
    ) -> tuple[UpstreamColumn | None, Reach]:
        settings = self._source.settings.cursor
        if settings is None or (self._sql is self._source.key_listing and not relation.find(settings.field)):
            return None, Reach()
        column = relation.require(settings.field, "cursor", self._source)
        if column.type is None and database.dialect != "sqlite":
            column = _typed_by_a_value(column, database, relation)
        return column, reach_of(column, settings, window, database.dialect)


def _typed_by_a_value(column: UpstreamColumn, database: UpstreamDatabase, relation: Relation) -> UpstreamColumn:
    """Infer a column's type from one value, because most drivers cannot report the types of a query's columns."""
    found = database.rows(sa.select(column.sql).select_from(relation.clause).where(column.sql.is_not(None)).limit(1))
    match found[0][0] if found else None:
        case datetime() as moment:
            return replace(column, type="timestamp", zoned=moment.tzinfo is not None)
        case date():
            return replace(column, type="date")
        case str():
            return replace(column, type="text")
        case None:
            return column
    return replace(column, type="decimal")


def _clock(database: UpstreamDatabase) -> datetime | None:
    if database.dialect != "postgresql":
        return None
    ((seconds,),) = database.rows(_POSTGRES_CLOCK)
    return None if seconds is None else datetime.fromtimestamp(float(seconds), UTC)


def decoded(given: Sequence[Record], relation: Relation, place: str) -> tuple[Sequence[Record], list[Reject]]:
    if not (decoders := [(column.name, column.decode) for column in relation.columns if column.decode]):
        return given, []
    names = [column.name for column in relation.columns]
    table = (
        given
        if isinstance(given, Columnar)
        else Columnar.of(names, [[record[name] for name in names] for record in given])
    )
    faults: dict[int, str] = {}
    for name, decode in decoders:
        table.fields[name] = values = list(table.fields[name])
        for at, value in enumerate(values):
            try:
                values[at] = None if value is None else decode(value)
            except ValueError:
                faults[at] = f"{name} is not valid JSON"
    rejects = [Reject(table[at], reason, place, unshaped=True) for at, reason in faults.items()]
    return table.take([at for at in range(len(table)) if at not in faults]) if faults else table, rejects
