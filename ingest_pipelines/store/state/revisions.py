"""The sealed revisions of each source."""

from collections.abc import Collection
from dataclasses import fields
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.domain import Cursor, Revision
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.tokens import Tokens

revisions = table(
    "revisions",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("sealed_at", Moment, nullable=False),
    sa.Column("cause", sa.Text, nullable=False),
    sa.Column("rows", sa.BigInteger, nullable=False),
    sa.Column("changed_in", sa.Integer, nullable=False),
    sa.Column("cursor", Stored(Cursor), nullable=False),
    sa.Column("fresh_as_of", Moment),
    sa.Column("rewound_to", sa.Integer),
    sa.Column("verified_since", Moment),
    sa.Column("verified_until", Moment),
)
change_times = table(
    "change_times",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("sealed_at", Moment, nullable=False),
)
"""Of the revisions in which a row changed. They are never pruned, as a row may be older than any kept revision."""
lifecycle(
    revisions,
    drop=delete,
    reset=lambda scope, event: Revisions(scope.db).prune(scope.node, event.open_revision),
    rewind=keep,
    erase=keep,
    prune=lambda scope, event: Revisions(scope.db).prune(scope.node, event.oldest_revision, event.pinned),
)
lifecycle(change_times, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)


class Revisions(Repository):
    def add(self, revision: Revision) -> None:
        cursor = Tokens(self._db).keep(revision.source, revision.cursor)
        self._write(revisions.insert(), [vars(revision) | {"cursor": cursor}])
        if revision.changed_in == revision.number:
            self._put(change_times, source=revision.source, number=revision.number, sealed_at=revision.sealed_at)

    def whole_cursor(self, source: str, cursor: Cursor) -> Cursor:
        """A revision's cursor with its token, however long."""
        return Tokens(self._db).restored(source, cursor)

    def oldest_to_keep(self, source: str, since: datetime, now: datetime) -> Revision | None:
        """The one that stood at `since`. Numbers give the order, so one that a wrong clock dated misleads nothing."""
        kept = (revisions.c.source == source, revisions.c.sealed_at > since, revisions.c.sealed_at <= now)
        first = self._db.execute(sa.select(sa.func.min(revisions.c.number)).where(*kept)).scalar()
        return next(iter(self._newest(source, 1, revisions.c.number < first)), None) if first else None

    def get(self, source: str, number: int) -> Revision | None:
        return next(iter(self._newest(source, 1, revisions.c.number == number)), None)

    def latest(self, source: str, sealed_by: datetime | None = None) -> Revision | None:
        conditions = [] if sealed_by is None else [revisions.c.sealed_at <= sealed_by]
        return next(iter(self._newest(source, 1, *conditions)), None)

    def recent(self, source: str, limit: int | None = None) -> list[Revision]:
        """Newest first."""
        return self._newest(source, limit)

    def last_unchanged_since(self, source: str, number: int) -> Revision | None:
        """The newest revision that has the same rows as this one."""
        return next(iter(self._newest(source, 1, revisions.c.number >= number, revisions.c.changed_in <= number)), None)

    def changed_at(self, source: str, number: int) -> datetime | None:
        """When a revision in which rows changed was sealed. It tells that one from a namesake in another store."""
        query = sa.select(change_times.c.sealed_at).filter_by(source=source, number=number)
        found: datetime | None = self._db.execute(query).scalar()
        return found

    def changed_between(self, source: str, number: int, moment: datetime) -> bool:
        """Return whether rows changed after this revision and by this time, even in a revision that is pruned."""
        later = (change_times.c.source == source, change_times.c.number > number, change_times.c.sealed_at <= moment)
        return self._db.execute(sa.select(change_times.c.number).where(*later).limit(1)).first() is not None

    def was_undone(self, source: str, number: int) -> bool:
        """Whether a rewind has gone back past this revision."""
        return bool(self._newest(source, 1, revisions.c.number > number, revisions.c.rewound_to < number))

    def stands(self, source: str, number: int) -> bool:
        """Whether this revision is still kept, and has not been undone."""
        return self.get(source, number) is not None and not self.was_undone(source, number)

    def prune(self, source: str, oldest: int, pinned: Collection[int] = ()) -> None:
        older = (revisions.c.source == source, revisions.c.number < oldest, revisions.c.number.not_in(pinned))
        if self._write(revisions.delete().where(*older)):
            Tokens(self._db).prune(source, [revision.cursor for revision in self.recent(source)])

    def _newest(self, source: str, limit: int | None, *conditions: sa.ColumnElement[bool]) -> list[Revision]:
        columns = sa.select(*(revisions.c[field.name] for field in fields(Revision)))
        query = columns.where(revisions.c.source == source, *conditions).order_by(revisions.c.number.desc())
        return [Revision(**row._mapping) for row in self._db.execute(query.limit(limit))]
