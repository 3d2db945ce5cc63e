"""What became of each digest for each recipient, and the addresses that have bounced."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from ingest_pipelines.domain import CLOCK_SKEW
from ingest_pipelines.store.lifecycle import delete, keep, keep_always, lifecycle, redact
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.nodes import NodeRef

DeliveryState = Literal["waiting", "sending", "sent", "unknown", "refused", "bounced"]


@dataclass(frozen=True)
class Delivery:
    publication: str
    slot: datetime
    recipient: str
    """The address, in lower case."""
    state: DeliveryState
    version: int
    at: datetime
    """The time of the last attempt."""
    attempts: int = 1
    detail: str = ""


@dataclass(frozen=True)
class Suppression:
    recipient: str
    at: datetime
    detail: str


deliveries = table(
    "deliveries",
    sa.Column("publication", NodeRef, primary_key=True),
    sa.Column("slot", Moment, primary_key=True),
    sa.Column("recipient", sa.Text, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("at", Moment, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("detail", sa.Text, nullable=False),
    sa.Index("_ingest_deliveries_by_time", "publication", "at"),
)
suppressions = table(
    "suppressions",
    sa.Column("recipient", sa.Text, primary_key=True),
    sa.Column("at", Moment, nullable=False),
    sa.Column("detail", sa.Text, nullable=False),
)
lifecycle(deliveries, drop=delete, reset=keep, rewind=keep, erase=redact("detail"), prune=keep)
keep_always(suppressions)


class Deliveries(Repository):
    def record(self, delivery: Delivery) -> None:
        with self._db.transaction():
            self._put(deliveries, **vars(delivery))
            if delivery.state == "bounced":
                self._put(suppressions, recipient=delivery.recipient, at=delivery.at, detail=delivery.detail)

    def since(self, publication: str, moment: datetime) -> list[Delivery]:
        """Return the deliveries since a time, oldest first. A delivery that is dated in the future is left out."""
        return self._select(publication, deliveries.c.at.between(moment, self._db.now() + CLOCK_SKEW))

    def latest(self, publication: str) -> list[Delivery]:
        """Return the deliveries of the last slot in which anything was tried."""
        slot = sa.select(sa.func.max(deliveries.c.slot)).where(deliveries.c.publication == publication)
        return self._select(publication, deliveries.c.slot == slot.scalar_subquery())

    def suppressed(self) -> list[Suppression]:
        return [Suppression(*row) for row in self._db.execute(suppressions.select().order_by(suppressions.c.at))]

    def lift(self, recipient: str) -> bool:
        """Stop suppressing an address. Return whether it was suppressed."""
        return bool(self._write(suppressions.delete().where(suppressions.c.recipient == recipient.lower())))

    def _select(self, publication: str, condition: sa.ColumnElement[bool]) -> list[Delivery]:
        query = deliveries.select().where(deliveries.c.publication == publication, condition)
        rows = self._db.execute(query.order_by(deliveries.c.at, deliveries.c.recipient))
        return [Delivery(**row._mapping) for row in rows]
