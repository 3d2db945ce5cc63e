"""The days that have been read, and which of them the orchestrator has been told about."""

from collections.abc import Sequence
from datetime import date, datetime

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Day, Moment, Repository, table
from ingest_pipelines.store.state.nodes import NodeRef

partitions = table(
    "partitions",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("day", Day, primary_key=True),
    sa.Column("read_at", Moment, nullable=False),
    sa.Column("reported", sa.Boolean, nullable=False),
    sa.Index("_ingest_partitions_unreported", "reported", "source"),
)
lifecycle(partitions, drop=delete, reset=delete, rewind=keep, erase=keep, prune=keep)
_UNREPORTED = partitions.c.reported == sa.false()


class Partitions(Repository):
    def mark_read(self, source: str, days: Sequence[date]) -> None:
        if days:
            read = {"source": source, "read_at": self._db.now(), "reported": False}
            self._put_all(partitions, [read | {"day": day} for day in days])

    def follow(self, source: str, leader: str, read_by: datetime) -> None:
        """Mark as read the days that `leader` read by `read_by`, unless `source` has read them since."""
        theirs, ours = partitions.alias(), partitions.alias()
        had = sa.exists().where(ours.c.source == source, ours.c.day == theirs.c.day, ours.c.read_at >= theirs.c.read_at)
        query = sa.select(theirs.c.day).where(theirs.c.source == leader, theirs.c.read_at <= read_by, ~had)
        self.mark_read(source, list(self._db.execute(query).scalars()))

    def read(self, source: str) -> list[date]:
        query = sa.select(partitions.c.day).where(partitions.c.source == source).order_by(partitions.c.day)
        return list(self._db.execute(query).scalars())

    def unreported(self, source: str, limit: int) -> list[date]:
        """Return the days that the orchestrator has not been told about, newest first."""
        query = sa.select(partitions.c.day).where(_UNREPORTED, partitions.c.source == source)
        return list(self._db.execute(query.order_by(partitions.c.day.desc()).limit(limit)).scalars())

    def read_since(self, source: str, moment: datetime) -> set[date]:
        query = sa.select(partitions.c.day).where(partitions.c.source == source, partitions.c.read_at >= moment)
        return set(self._db.execute(query).scalars())

    def first_days(self) -> dict[str, date]:
        query = sa.select(partitions.c.source, sa.func.min(partitions.c.day)).group_by(partitions.c.source)
        return dict(self._db.execute(query).all())

    def mark_unreported(self, source: str, days: Sequence[date]) -> None:
        self._write(
            partitions.update().where(partitions.c.source == source, partitions.c.day.in_(days)).values(reported=False)
        )

    def sources_with_unreported(self) -> list[str]:
        return list(self._db.execute(sa.select(partitions.c.source).where(_UNREPORTED).distinct()).scalars())

    def mark_reported(self, source: str, days: Sequence[date]) -> None:
        self._write(
            partitions.update().where(partitions.c.source == source, partitions.c.day.in_(days)).values(reported=True)
        )

    def forget(self, source: str, since: date = date.min) -> None:
        self._write(partitions.delete().where(partitions.c.source == source, partitions.c.day >= since))
