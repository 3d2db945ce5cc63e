"""The sealed revisions of each source."""

from collections.abc import Collection
from dataclasses import fields
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.domain import Cursor, Reconciliation, Revision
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
    sa.Column("reconciliation", Stored(Reconciliation)),
    sa.Column("reconciled_at", Moment),  # this and the next repeat values that `verified._freshness` reads
    sa.Column("has_parent_table", sa.Boolean),
    sa.Column("verified_since", Moment),
    sa.Column("verified_until", Moment),
)
change_times = table(
    "change_times",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("sealed_at", Moment, nullable=False),
)
"""The time of each revision that changed a row. These are never pruned, as a row can outlive its revision."""
lifecycle(
    revisions,
    drop=delete,
    reset=lambda scope, event: Revisions(scope.db).prune(scope.node, event.open_revision),
    rewind=keep,
    erase=keep,
    prune=lambda scope, event: Revisions(scope.db).prune(scope.node, event.oldest_revision, event.pinned),
)
lifecycle(change_times, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)

_INSERT = revisions.insert()
_NEWEST_FIRST = (
    sa.select(*(revisions.c[field.name] for field in fields(Revision)))
    .where(revisions.c.source == sa.bindparam("node"))
    .order_by(revisions.c.number.desc())
)
_NEWEST = _NEWEST_FIRST.limit(sa.bindparam("most"))


class Revisions(Repository):
    def add(self, revision: Revision) -> None:
        cursor = Tokens(self._db).keep(revision.source, revision.cursor)
        reconciled_at = revision.reconciliation.at if revision.reconciliation else None
        for_views = {"reconciled_at": reconciled_at, "has_parent_table": cursor.parent is not None}
        self._write(_INSERT, [vars(revision) | {"cursor": cursor} | for_views])
        if revision.changed_in == revision.number:
            self._put(change_times, source=revision.source, number=revision.number, sealed_at=revision.sealed_at)

    def whole_cursor(self, source: str, cursor: Cursor) -> Cursor:
        """Return a revision's cursor with its long token reassembled."""
        return Tokens(self._db).restored(source, cursor)

    def oldest_to_keep(self, source: str, since: datetime, now: datetime) -> Revision | None:
        """Return the revision that was current at `since`. Going by number keeps a wrong clock from misleading it."""
        kept = (revisions.c.source == source, revisions.c.sealed_at > since, revisions.c.sealed_at <= now)
        first = self._db.execute(sa.select(sa.func.min(revisions.c.number)).where(*kept)).scalar()
        return next(iter(self._newest(source, 1, revisions.c.number < first)), None) if first else None

    def get(self, source: str, number: int) -> Revision | None:
        return next(iter(self._newest(source, 1, revisions.c.number == number)), None)

    def latest(self, source: str, sealed_by: datetime | None = None) -> Revision | None:
        conditions = [] if sealed_by is None else [revisions.c.sealed_at <= sealed_by]
        return next(iter(self._newest(source, 1, *conditions)), None)

    def recent(self, source: str, limit: int | None = None) -> list[Revision]:
        """Return a source's revisions, newest first."""
        return self._newest(source, limit)

    def last_unchanged_since(self, source: str, number: int) -> Revision | None:
        """Return the newest revision that has the same rows as this one."""
        return next(iter(self._newest(source, 1, revisions.c.number >= number, revisions.c.changed_in <= number)), None)

    def changed_at(self, source: str, number: int) -> datetime | None:
        """Return when a revision that changed rows was sealed. This tells it from the same number in another store."""
        query = sa.select(change_times.c.sealed_at).filter_by(source=source, number=number)
        sealed_at: datetime | None = self._db.execute(query).scalar()
        return sealed_at

    def last_change(self, source: str, number: int) -> tuple[int, datetime | None]:
        """Return the number and the time of the last revision, up to this one, that changed rows."""
        same = (change_times.c.source == revisions.c.source) & (change_times.c.number == revisions.c.changed_in)
        query = sa.select(revisions.c.changed_in, change_times.c.sealed_at).outerjoin(change_times, same)
        row = self._db.execute(query.where(revisions.c.source == source, revisions.c.number == number)).first()
        return (row[0], row[1]) if row else (number, None)

    def changed_between(self, source: str, number: int, moment: datetime) -> bool:
        """Return whether rows changed after this revision and by this time, even in a revision that is pruned."""
        later = (change_times.c.source == source, change_times.c.number > number, change_times.c.sealed_at <= moment)
        return self._db.execute(sa.select(change_times.c.number).where(*later).limit(1)).first() is not None

    def was_undone(self, source: str, number: int) -> bool:
        """Return whether a rewind has gone back past this revision."""
        return bool(self._newest(source, 1, revisions.c.number > number, revisions.c.rewound_to < number))

    def stands(self, source: str, number: int) -> bool:
        """Return whether this revision is still kept and has not been undone."""
        return self.get(source, number) is not None and not self.was_undone(source, number)

    def prune(self, source: str, oldest: int, pinned: Collection[int] = ()) -> None:
        older = (revisions.c.source == source, revisions.c.number < oldest, revisions.c.number.not_in(pinned))
        if self._write(revisions.delete().where(*older)):
            Tokens(self._db).prune(source, [revision.cursor for revision in self.recent(source)])

    def _newest(self, source: str, limit: int | None, *conditions: sa.ColumnElement[bool]) -> list[Revision]:
        query = _NEWEST_FIRST if limit is None else _NEWEST
        found = self._db.execute(query.where(*conditions) if conditions else query, node=source, most=limit)
        return [Revision(**row._mapping) for row in found]
