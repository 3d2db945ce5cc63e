"""Keyset paging: each statement starts after the position of the last row that was handed over."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any
from uuid import UUID

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn, as_is
from ingest_pipelines.connectors.sql.database import Row, UpstreamDatabase
from ingest_pipelines.connectors.sql.relation import Relation
from ingest_pipelines.connectors.sql.scans import Scan, parameter
from ingest_pipelines.domain import columnar
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError

PAGE_ROWS = 5000
FIRST_ROWS = 1000
MOST_ROWS = 50_000
"""The most rows in one statement. It is high because, without an index, each statement sorts the whole table."""
_BYTES_A_STATEMENT = 16 * 2**20
_READERS: dict[type, Callable[[str], Any]] = {
    datetime: datetime.fromisoformat,
    date: date.fromisoformat,
    time: time.fromisoformat,
    Decimal: Decimal,
    UUID: UUID,
    bytes: bytes.fromhex,
}


@dataclass(frozen=True)
class Chunk:
    rows: Sequence[Row]
    """The relation's columns, followed by some that only paging needs."""
    after: Row | None
    """The position after which the scan continues, or None at its end."""
    has_ties: bool = False


def chunks(database: UpstreamDatabase, relation: Relation, scan: Scan, after: Row | None) -> Iterator[Chunk]:
    """Yield a scan in chunks. Rows with equal positions stay together, or the next statement would skip some.

    The database identifies them by a rank in the last column, since its collation may treat `a` and `A` as equal.
    """
    if scan.is_whole:
        yield from (Chunk(rows, ()) for rows in database.pages(select_all(relation, scan), PAGE_ROWS))
        yield Chunk([], None)
        return
    if not scan.position:
        yield Chunk(_unpaged(database, relation, scan), None)
        return
    if after is not None and len(after) != len(scan.position):
        raise ResumeExpiredError("The stored resume token does not fit the table's columns any more.")
    limit, read = FIRST_ROWS, 0
    while True:
        rows = database.rows(_statement(relation, scan, after, limit, database.dialect))
        is_last = len(rows) < limit
        end = len(rows) if is_last else _start_of_tie(rows, len(rows) - 1)
        if not (end or is_last):
            if limit >= MOST_ROWS:
                raise unfit_key(relation, "the same key")
            limit = min(limit * 4, MOST_ROWS)
            continue
        start = 0
        while start < end or is_last:
            stop = min(start + PAGE_ROWS, end)
            while start < stop < end and rows[stop][-1] == rows[stop - 1][-1]:
                stop += 1
            part, start = rows[start:stop], stop
            after = None if is_last and stop == end else part[-1][len(relation.columns) : -1]
            yield Chunk(part, after, has_ties=bool(part) and part[-1][-1] - part[0][-1] + 1 < len(part))
            if after is None:
                return
        sample = rows[:: len(rows) // 20 + 1]
        limit = max(2, min(MOST_ROWS, _BYTES_A_STATEMENT * len(sample) // len(repr(sample))))
        read += end
        del rows
        if relation.can_copy and after is not None:
            if read >= columnar.ARROW_FROM:
                from ingest_pipelines.connectors.sql import arrow_pages

                yield from arrow_pages.chunks(database, relation, scan, after, limit)
                return
            limit = min(limit, max(FIRST_ROWS, columnar.ARROW_FROM))


def _start_of_tie(rows: Sequence[Row], at: int) -> int:
    while at and rows[at - 1][-1] == rows[at][-1]:
        at -= 1
    return at


def select_all(relation: Relation, scan: Scan) -> sa.Select[Any]:
    fetched = (column.fetched(column.sql).label(f"ingest_{at}") for at, column in enumerate(relation.columns))
    return sa.select(*fetched).select_from(relation.clause).where(*scan.where)


def _unpaged(database: UpstreamDatabase, relation: Relation, scan: Scan) -> list[Row]:
    rows = database.rows(select_all(relation, scan).limit(MOST_ROWS))
    if len(rows) >= MOST_ROWS:
        raise unfit_key(relation, "no key")
    return rows


def unfit_key(relation: Relation, fault: str) -> UpstreamError:
    return UpstreamError(
        f"At least {MOST_ROWS:,} rows of {relation.shown} have {fault}. Set key to columns that identify a row."
    )


def _statement(relation: Relation, scan: Scan, after: Row | None, limit: int, dialect: str) -> sa.Select[Any]:
    order = [column.sort(column.sql) for column in scan.position]
    # Select each column only once, because MySQL mishandles a BIT column that is selected twice.
    derived = [expression for column, expression in zip(scan.position, order, strict=True) if column.sort is not as_is]
    selected = [*(column.sql for column in relation.columns), *derived]
    inner = (
        sa.select(*(expression.label(f"ingest_{at}") for at, expression in enumerate(selected)))
        .select_from(relation.clause)
        .where(*scan.where, *([] if after is None else [beyond(scan.position, after, dialect)]))
        .order_by(*order)
        .limit(limit)
        .subquery("ingest_page")
    )
    values, rest = list(inner.c)[: len(relation.columns)], iter(list(inner.c)[len(relation.columns) :])
    by_name = {column.name: value for column, value in zip(relation.columns, values, strict=True)}
    position = [by_name[column.name] if column.sort is as_is else next(rest) for column in scan.position]
    fetched = [
        *(column.fetched(value) for column, value in zip(relation.columns, values, strict=True)),
        *(column.spell(value) for column, value in zip(scan.position, position, strict=True)),
        sa.func.dense_rank().over(order_by=position),
    ]
    return sa.select(*(expression.label(f"fetched_{at}") for at, expression in enumerate(fetched))).order_by(*position)


def beyond(columns: Sequence[UpstreamColumn], after: Row, dialect: str) -> Expression:
    position = [column.sort(column.sql) for column in columns]
    values = [column.read(parameter(value)) for column, value in zip(columns, after, strict=True)]
    if dialect in ("postgresql", "sqlite"):
        return sa.tuple_(*position) > sa.tuple_(*values)
    condition = position[-1] > values[-1]
    for column, value in zip(position[-2::-1], values[-2::-1], strict=True):
        condition = sa.and_(column >= value, sa.or_(column > value, condition))
    return condition


def write_token(scan: int, after: Row | None, last: str | None = None) -> str:
    """Encode a resume token. `last` is the token that the sweep will end with."""

    def typed(value: Any) -> dict[str, str]:
        kind = next((kind for kind in _READERS if isinstance(value, kind)), None)
        if kind is None:
            raise UpstreamError(f"A key of the type {type(value).__name__} cannot be paged by. Cast it in a query.")
        return {kind.__name__: value.hex() if kind is bytes else str(value)}

    return json.dumps([scan, after, *filter(None, [last])], default=typed)


def read_token(token: str, scans: int) -> tuple[int, Row | None, str | None]:
    readers = {kind.__name__: read for kind, read in _READERS.items()}

    def typed(tagged: dict[str, str]) -> Any:
        ((kind, text),) = tagged.items()
        return readers[kind](text)

    try:
        scan, after, *last = json.loads(token, object_hook=typed)
        return range(scans).index(scan), None if after is None else list(after), next(iter(last), None)
    except (ValueError, TypeError, LookupError, ArithmeticError):
        raise ResumeExpiredError("The stored resume token is not a position in this table.") from None
