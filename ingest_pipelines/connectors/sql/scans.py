"""Plans the scans that read a window, each with its conditions and its sort order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn
from ingest_pipelines.domain import Order, Window
from ingest_pipelines.spec.policies import CursorSettings
from ingest_pipelines.spec.times import TimeFormat

_NUMBERS = ("integer", "float", "decimal")
_NEAR_A_CLOCK_CHANGE = timedelta(hours=3)
_ANY_OFFSET = timedelta(days=2)


@dataclass(frozen=True)
class Scan:
    where: Sequence[Expression]
    position: Sequence[UpstreamColumn] = ()
    """The non-null columns to sort and page by. If there are none, the scan is a single statement."""
    is_whole: bool = False
    """The scan reads a whole table that has no key, and so may be of any size."""


@dataclass(frozen=True)
class Reach:
    """How much of the filtering and sorting by the cursor the database can do."""

    where: Sequence[Expression] = ()
    """Conditions that keep every row in the window, and possibly some others."""
    sorted_by: UpstreamColumn | None = None
    order: Order = "unordered"
    keeps: Callable[[Any], bool] | None = None
    """Tests whether a cursor value is in the window, when the database cannot."""


def parameter(value: Any) -> Expression:
    """Bind a value without a type, so that the database gives it the type of the column it is compared with."""
    return sa.bindparam(None, value, type_=sa.types.NullType())


def scans(key: Sequence[UpstreamColumn], cursor: UpstreamColumn | None, reach: Reach, window: Window) -> list[Scan]:
    """Plan the scans. Rows with a null key or cursor get separate ones, since comparisons with null are never true.

    Those come first, because the engine may end an ascending scan as soon as it has reached the present.
    """
    if not (keys := [column.sql for column in key]):
        return [Scan(reach.where, is_whole=True)]
    keyed: list[Expression] = [column.is_not(None) for column in keys]
    keyless = sa.or_(*(column.is_(None) for column in keys))
    if window.key_ranges is not None:
        ranges = (keys[0].between(parameter(low), parameter(high)) for low, high in window.key_ranges)
        keyed.append(sa.or_(sa.false(), *ranges))
    if cursor is None:
        return [Scan([keyless]), Scan(keyed, key)]
    within = [cursor.sql.is_not(None), *reach.where]
    position = (
        [reach.sorted_by, *(column for column in key if column is not reach.sorted_by)] if reach.sorted_by else key
    )
    # rows with a null cursor belong to no slice of a backfill
    undated = cursor.sql.is_(None) if window.until is None else sa.false()
    return [
        Scan([keyless, sa.or_(undated, sa.and_(*within))]),
        Scan([*keyed, undated], key),
        Scan([*keyed, *within], position),
    ]


def reach_of(column: UpstreamColumn, cursor: CursorSettings, window: Window, dialect: str) -> Reach:
    if cursor.number:
        return _by_number(column, window.since, dialect)
    since, until, times = window.since if isinstance(window.since, datetime) else None, window.until, cursor.times
    if dialect != "sqlite" and column.type in ("timestamp", "date"):
        if column.zoned:
            return Reach(_between(column.sql, since, until), column, "ascending")
        low, high = since and _local(since, times.zone, min), until and _local(until, times.zone, max)
        where = _between(column.sql, low.date() if low and column.type == "date" else low, high)
        # Around a daylight saving change, local times do not sort in chronological order.
        return Reach(where, column, "ascending" if times.zone == "UTC" else "unordered")
    if dialect != "sqlite" and column.type in _NUMBERS and times.pattern.startswith("epoch"):
        where = _between(column.sql, since and int(times.write(since)), until and int(times.write_up(until)))
        return Reach(where, column, "ascending")
    return _by_spelled_time(column, since, until, times, dialect)


def _between(column: Expression, low: Any, high: Any) -> list[Expression]:
    above = [] if low is None else [column >= parameter(low)]
    return above if high is None else [*above, column < parameter(high)]


def _local(moment: datetime, zone: str, widest: Callable[..., timedelta]) -> datetime:
    """Convert a bound to local time. Near a daylight saving change, widen it to cover the repeated hour."""
    near = (moment - _NEAR_A_CLOCK_CHANGE, moment + _NEAR_A_CLOCK_CHANGE)
    return (moment + widest(at.astimezone(ZoneInfo(zone)).utcoffset() for at in near)).replace(tzinfo=None)


def _by_number(column: UpstreamColumn, since: Any, dialect: str) -> Reach:
    if column.type == "text" or (dialect == "sqlite" and column.type not in _NUMBERS):
        numeric = sa.Numeric(38, 10) if dialect in ("mysql", "mariadb", "mssql") else sa.Numeric()
        column = replace(column, sort=lambda text: sa.cast(text, numeric))
    number = column.sort(column.sql)
    if since is None:
        return Reach((), column, "ascending")
    if dialect != "sqlite":
        return Reach([number >= parameter(Decimal(str(since)) if type(since) is float else since)], column, "ascending")
    reached = number >= parameter(since)
    if column.type not in _NUMBERS:  # text that is not a number casts to zero, and must be read to become a dead letter
        reached = sa.or_(reached, number == parameter(0))
    return Reach([reached], column, "ascending")


def _by_spelled_time(
    column: UpstreamColumn, since: datetime | None, until: datetime | None, times: TimeFormat, dialect: str
) -> Reach:
    """Plan for times stored as text. Mixed formats and offsets do not sort by time, so rows are paged by key.

    The database filters out only rows that are certainly too old. An invalid time is kept, to become a dead letter.
    """
    if since is None and until is None:
        return Reach()
    if since:  # a local time of the repeated hour is read as the earlier moment
        since = min(since, times.read(_local(since, times.zone, min)))
    too_old: list[Expression] = []
    is_epoch = times.pattern.startswith("epoch")
    if since and (is_epoch or times.pattern == "iso" or times.pattern.startswith("%Y-%m-%d")):
        if dialect == "sqlite" or column.type == "text":
            day = parameter((since - _ANY_OFFSET).date().isoformat())
            too_old.append(sa.and_(column.sql.like(parameter("____-__-__%")), sa.func.substr(column.sql, 1, 10) < day))
        if dialect == "sqlite" and is_epoch:
            is_number = sa.func.typeof(column.sql).in_(["integer", "real"])
            too_old.append(sa.and_(is_number, column.sql < parameter(int(times.write(since)))))

    def keeps(value: Any) -> bool:
        for spelling in (times, TimeFormat(zone=times.zone)):
            try:
                moment = spelling.read(value)
            except ValueError:
                continue
            return (since is None or moment >= since) and (until is None or moment < until)
        return True

    return Reach([sa.not_(condition) for condition in too_old], keeps=keeps)
