"""Open incidents, and the alerts that wait for each channel."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import delete, keep, keep_always, lifecycle, redact
from ingest_pipelines.store.repository import Moment, Repository, Stored, serial, table


@dataclass(frozen=True)
class Incident:
    subject: str
    topic: str
    rank: int
    """The incident's severity at the time of its last alert."""
    headline: str
    since: datetime


@dataclass(frozen=True)
class Alert:
    tone: Literal["info", "success", "warning", "failure"]
    title: str
    body: str


@dataclass(frozen=True)
class Queued:
    """One alert for one channel."""

    id: int
    channel: str
    alert: Alert
    queued_at: datetime
    attempts: int
    due_at: datetime


incidents = table(
    "incidents",
    sa.Column("subject", sa.Text, primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    sa.Column("incident", Stored(Incident), nullable=False),
)
outbox = table(
    "outbox",
    serial(),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("alert", Stored(Alert), nullable=False),
    sa.Column("queued_at", Moment, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("due_at", Moment, nullable=False),
    sa.Column("sent_at", Moment),
    sa.Index("_ingest_outbox_by_channel", "channel", "sent_at"),
)
marks = table("alert_marks", sa.Column("name", sa.Text, primary_key=True), sa.Column("value", sa.BigInteger))
lifecycle(
    incidents, drop=delete, reset=keep, rewind=keep, erase=redact("incident.headline"), prune=keep, owner="subject"
)
lifecycle(outbox, drop=keep, reset=keep, rewind=keep, erase=redact("alert.title", "alert.body"), prune=keep)
keep_always(marks)
_FIELDS = [column for column in outbox.c if column.name != "sent_at"]


class Outbox(Repository):
    def incidents(self) -> list[Incident]:
        query = sa.select(incidents.c.incident).order_by(incidents.c.subject, incidents.c.topic)
        return list(self._db.execute(query).scalars())

    def open(self, incident: Incident) -> None:
        self._put(incidents, subject=incident.subject, topic=incident.topic, incident=incident)

    def close(self, incident: Incident) -> None:
        self._write(incidents.delete().filter_by(subject=incident.subject, topic=incident.topic))

    def marks(self) -> dict[str, int]:
        """Return, for each kind of one-off notice, the position up to which notices have been sent."""
        return {row.name: row.value for row in self._db.execute(marks.select())}

    def mark(self, name: str, value: int) -> None:
        self._put(marks, name=name, value=value)

    def queue(self, alert: Alert, channels: Iterable[str]) -> None:
        now = self._db.now()
        for channel in channels:
            self._add(outbox, channel=channel, alert=alert, queued_at=now, attempts=0, due_at=now)

    def head(self, channel: str) -> Queued | None:
        """Return the oldest unsent alert. Alerts go in order, so a recovery never arrives before its alarm."""
        query = sa.select(*_FIELDS).filter_by(channel=channel, sent_at=None).order_by(outbox.c.id)
        row = self._db.execute(query.limit(1)).first()
        return Queued(*row) if row else None

    def sent(self, queued: Queued) -> None:
        self._write(outbox.update().filter_by(id=queued.id).values(sent_at=self._db.now()))

    def defer(self, queued: Queued, until: datetime) -> None:
        self._write(outbox.update().filter_by(id=queued.id).values(attempts=queued.attempts + 1, due_at=until))

    def prune(self, before: datetime, channels: Iterable[str]) -> None:
        """Delete old alerts, except those that are still waiting for one of these channels."""
        over = sa.or_(outbox.c.sent_at.is_not(None), outbox.c.channel.not_in(list(channels)))
        self._write(outbox.delete().where(over, outbox.c.queued_at < before))
