"""The billing guards' latest decision on each event in an inbox."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import delete, delete_among, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.inbox import inbox
from ingest_pipelines.store.state.nodes import NodeRef


@dataclass(frozen=True)
class EventDecision:
    id: str
    thread: str
    type: str | None
    created: datetime | None
    reason: str | None
    """Why it is rejected. None if it is accepted."""
    doubtful: bool
    """True if the event is rejected but may be ours, or is accepted but may have been superseded."""
    digest: str | None
    """The digest of the event's row."""
    was_accepted: bool
    """True if the event was ever accepted, so that some revision may hold its row."""
    changed_at: int
    """The thread's last inbox position when the row last changed. A read from before it must emit the row again."""
    customer: str | None = None
    """The customer's id, if the event is an accepted state of a subscription."""


event_decisions = table(
    "event_decisions",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("thread", sa.Text, nullable=False),
    sa.Column("type", sa.Text),
    sa.Column("created", Moment),
    sa.Column("reason", sa.Text),
    sa.Column("doubtful", sa.Boolean, nullable=False),
    sa.Column("digest", sa.Text),
    sa.Column("was_accepted", sa.Boolean, nullable=False),
    sa.Column("changed_at", sa.BigInteger, nullable=False),
    sa.Column("customer", sa.Text),
    sa.Index("_ingest_event_decisions_by_customer", "source", "customer"),
    sa.Index("_ingest_event_decisions_by_thread", "source", "thread"),
    sa.Index("_ingest_event_decisions_by_doubt", "source", "doubtful"),
)
lifecycle(
    event_decisions,
    drop=delete,
    reset=keep,
    rewind=keep,
    erase=delete_among("thread", lambda event: event.threads),
    prune=delete_among("thread", lambda event: event.threads),
)
_FIELDS = [field.name for field in fields(EventDecision)]
_IS_REJECTED = event_decisions.c.reason.is_not(None)


class EventDecisions(Repository):
    def put(self, source: str, decisions: Sequence[EventDecision]) -> None:
        self._put_all(event_decisions, [vars(decision) | {"source": source} for decision in decisions])

    def in_threads(self, source: str, threads: Collection[str]) -> dict[str, EventDecision]:
        return {decision.id: decision for decision in self._select(source, event_decisions.c.thread.in_(threads))}

    def threads_of(self, source: str, customers: Collection[str]) -> set[str]:
        query = sa.select(event_decisions.c.thread).where(
            event_decisions.c.source == source, event_decisions.c.customer.in_(customers)
        )
        return set(self._db.execute(query).scalars())

    def unknown_customers(self, source: str) -> list[str]:
        """Return the customers that have no events in the inbox."""
        is_known = sa.exists().where(inbox.c.source == source, inbox.c.thread == event_decisions.c.customer)
        query = sa.select(event_decisions.c.customer).where(
            event_decisions.c.source == source, event_decisions.c.customer.is_not(None)
        )
        return sorted(self._db.execute(query.where(~is_known).distinct()).scalars())

    def threads_to_prune(self, source: str, before: datetime) -> list[str]:
        """Return the threads whose events all clearly belong to someone else, and arrived before `before`."""
        decision = event_decisions.c
        matters = sa.or_(decision.id.is_(None), decision.was_accepted, decision.doubtful, inbox.c.received_at >= before)
        judged = inbox.outerjoin(event_decisions, sa.and_(decision.source == inbox.c.source, decision.id == inbox.c.id))
        query = sa.select(inbox.c.thread).select_from(judged).where(inbox.c.source == source).group_by(inbox.c.thread)
        return list(self._db.execute(query.having(sa.func.count(sa.case((matters, 1))) == 0)).scalars())

    def doubtful(self, source: str) -> list[EventDecision]:
        return self._select(source, event_decisions.c.doubtful == sa.true())

    def rejected(self, source: str, limit: int) -> list[EventDecision]:
        return self._select(source, _IS_REJECTED, limit)

    def rejections(self, source: str) -> dict[str, int]:
        """Return the number of rejected events for each reason."""
        query = sa.select(event_decisions.c.reason, sa.func.count()).where(
            event_decisions.c.source == source, _IS_REJECTED
        )
        return {row[0]: row[1] for row in self._db.execute(query.group_by(event_decisions.c.reason))}

    def _select(self, source: str, condition: sa.ColumnElement[bool], limit: int | None = None) -> list[EventDecision]:
        """Return the matching decisions, newest first."""
        query = sa.select(*(event_decisions.c[name] for name in _FIELDS)).where(
            event_decisions.c.source == source, condition
        )
        query = query.order_by(event_decisions.c.created.desc().nulls_first(), event_decisions.c.id).limit(limit)
        return [EventDecision(*row) for row in self._db.execute(query)]
