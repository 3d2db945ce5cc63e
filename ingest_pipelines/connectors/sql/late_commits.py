"""Finds PostgreSQL rows that commit later than a row with a higher cursor number.

A sweep's token holds a floor: every row up to that number had committed when the sweep began. The next sweep reads from
the floor.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal

import msgspec
import sqlalchemy as sa

from ingest_pipelines.connectors.sql.column import Expression, UpstreamColumn
from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.relation import Relation
from ingest_pipelines.domain import Window

_OLDEST_RUNNING: Expression = sa.literal_column("txid_snapshot_xmin(txid_current_snapshot())")
_NEXT: Expression = sa.literal_column(
    "(select x + age((x & 4294967295)::text::xid) from txid_snapshot_xmax(txid_current_snapshot()) as x)"
)
"""The id that the next transaction will get. Allocating an id instead would fail on a replica."""


@dataclass(frozen=True)
class Floor:
    number: Decimal | None
    candidate: Decimal | None = None
    waits_for: int = 0
    """A transaction id. The candidate becomes the floor when all earlier transactions have ended."""

    @property
    def token(self) -> str:
        return msgspec.json.encode(self).decode()


def floor_of(window: Window) -> Floor:
    watermark = Decimal(str(window.since)) if isinstance(window.since, int | float) else None
    with suppress(msgspec.DecodeError):  # there is none before the first sweep
        floor = msgspec.json.decode(window.token or "", type=Floor)
        if watermark is None or floor.number is None:
            return replace(floor, number=None)
        return replace(floor, number=min(floor.number, watermark))
    return Floor(watermark)


def raised(floor: Floor, database: UpstreamDatabase, relation: Relation, cursor: UpstreamColumn) -> Floor:
    """Return the floor that will be valid after a sweep that begins now."""
    highest = sa.cast(sa.func.max(cursor.sort(cursor.sql)), sa.Numeric)
    ((number, oldest, coming),) = database.rows(sa.select(highest, _OLDEST_RUNNING, _NEXT).select_from(relation.clause))
    if number is None or not number.is_finite():
        return floor
    if oldest >= coming:
        return Floor(number)
    if floor.candidate is None:
        return Floor(floor.number, number, coming)
    return Floor(floor.candidate, number, coming) if oldest >= floor.waits_for else floor
