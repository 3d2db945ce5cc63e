"""The permanent log of rare events, such as a pause or a rename, for sources and publications."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import keep, lifecycle, redact
from ingest_pipelines.store.repository import Moment, Repository, Stored, serial, table
from ingest_pipelines.store.state.nodes import NodeRef

ACTIONS = ("pause", "resume", "reset", "rewound", "erased", "renamed", "rekeyed", "forgot", "dropped", "took_over")
"""The kinds of event that record an operator's action."""


@dataclass(frozen=True)
class Event:
    id: int
    subject: str
    kind: str
    """`paused` after failures, `replaced`, `decided`, `blocked`, or one of `ACTIONS`."""
    at: datetime
    detail: dict[str, Any]


events = table(
    "events",
    serial(),
    sa.Column("subject", NodeRef, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("at", Moment, nullable=False),
    sa.Column("detail", Stored(dict[str, Any]), nullable=False),
    sa.Index("_ingest_events_by_kind", "kind", "subject"),
)
lifecycle(
    events,
    drop=keep,
    reset=keep,
    rewind=keep,
    erase=redact("detail", except_keys=("by", "was", "now", "field", "fields", "decision", "dates", "tables")),
    prune=keep,
)

_OF_KINDS = (
    events.select()
    .where(events.c.kind.in_(sa.bindparam("kinds")), events.c.id > sa.bindparam("after"))
    .order_by(events.c.id)
)
_OF_SUBJECT = _OF_KINDS.where(events.c.subject == sa.bindparam("node"))


class Events(Repository):
    def record(self, subject: str, kind: str, **detail: Any) -> None:
        self._add(events, subject=subject, kind=kind, at=self._db.now(), detail=detail)

    def of_kind(self, kind: str | tuple[str, ...], subject: str | None = None, after: int = 0) -> list[Event]:
        """Return the events of these kinds with an id above `after`, oldest first."""
        kinds = [kind] if isinstance(kind, str) else kind
        found = self._db.execute(_OF_KINDS if subject is None else _OF_SUBJECT, kinds=kinds, after=after, node=subject)
        return [Event(**row._mapping) for row in found]
