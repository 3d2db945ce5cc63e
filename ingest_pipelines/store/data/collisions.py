"""Track the keys for which one listing gave different records."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.lifecycle import delete, delete_among, delete_where, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, serial, table
from ingest_pipelines.store.state.nodes import NodeRef

_KEYS_IN_MEMORY = 500_000
_COMMITS_PER_FETCH = 20


@dataclass(frozen=True)
class ListedKeys:
    """What one commit saw of one listing."""

    listing: str
    keys: Sequence[str]
    differing: Sequence[str]
    """The keys whose stored row, perhaps from this same listing, had the same cursor value but other contents."""
    colliding: Sequence[str]
    """The keys that came with two different records within the commit."""
    skipped: Sequence[str] = ()
    """The stored keys that came as skipped records. `listing` then lacks the slice's number and attempt."""


listed = table(
    "listed_keys",
    serial(),
    sa.Column("source", NodeRef, nullable=False),
    sa.Column("sweep", sa.Text, nullable=False),
    sa.Column("listed", Stored(ListedKeys), nullable=False),
    sa.Column("suspects", sa.Integer, nullable=False),
    sa.Index("_ingest_listed_keys_by_sweep", "source", "sweep", "id"),
)
collisions = table(
    "collisions",
    serial(),
    sa.Column("source", NodeRef, nullable=False, index=True),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("found_in", sa.Integer, nullable=False),
    sa.Column("cleared_in", sa.Integer),
)
lifecycle(listed, drop=delete, reset=delete, rewind=delete, erase=delete, prune=keep)
lifecycle(
    collisions,
    drop=delete,
    reset=delete,
    rewind=lambda scope, event: Collisions(scope.db, Rows(scope.db, scope.node)).rewind(event.to.number),
    erase=delete_among("key", lambda event: event.keys),
    prune=delete_where(lambda event: collisions.c.cleared_in <= min([event.oldest_revision, *event.pinned])),
)

_INSERT = listed.insert()
_OF_SWEEP = (listed.c.source == sa.bindparam("node"), listed.c.sweep == sa.bindparam("task"))
_DROP_LOG = listed.delete().where(*_OF_SWEEP)
_SUSPECTS = sa.select(sa.func.sum(listed.c.suspects)).where(*_OF_SWEEP)
_OPEN = sa.select(collisions.c.key, collisions.c.id).where(
    collisions.c.source == sa.bindparam("node"), collisions.c.cleared_in.is_(None)
)


class Collisions(Repository):
    """Logs a sweep's keys with one row for each commit, and reads them back only if a collision is suspected."""

    def __init__(self, database: Database, rows: Rows) -> None:
        super().__init__(database)
        self._rows, self._source = rows, rows.name

    def log(self, sweep: str, parts: Sequence[ListedKeys]) -> None:
        common = {"source": self._source, "sweep": sweep}
        if rows := [common | {"listed": part, "suspects": len(part.differing) + len(part.colliding)} for part in parts]:
            self._write(_INSERT, rows)

    def drop_log(self, sweep: str) -> None:
        self._write(_DROP_LOG, node=self._source, task=sweep)

    def settle(self, sweep: str, *, replaces_all: bool) -> list[str]:
        """Record a sweep's collisions, and clear those whose key it saw only once. Return the newly colliding keys."""
        suspects = int(self._db.execute(_SUSPECTS, node=self._source, task=sweep).scalar() or 0)
        known = self._open_keys()
        if not (suspects or known):
            return []
        colliding: set[str] = set()
        seen = set(known) if replaces_all else set()
        passes = suspects // _KEYS_IN_MEMORY + 1
        for share in range(passes):
            later: dict[str, set[str]] = {}
            for part in self._newest_first(sweep):
                differing = later.setdefault(part.listing, set())
                colliding.update(part.colliding, differing.intersection(part.keys))
                differing.update(key for key in part.differing if hash(key) % passes == share)
                seen.update(known.intersection(part.keys))
        self._clear(seen - colliding)
        self._record(colliding - known)
        return sorted(colliding - known)

    def kept_and_skipped(self, sweep: str) -> list[str]:
        """Return the keys under which one listing gave both a record that was kept and one that was skipped."""
        skipped: dict[str, set[str]] = {}
        for part in self._newest_first(sweep):
            if part.skipped:
                skipped.setdefault(part.listing, set()).update(part.skipped)
        shared: set[str] = set()
        for part in self._newest_first(sweep) if skipped else ():
            shared |= skipped.get(part.listing.split(" ", 2)[-1], set()).intersection(part.keys)
        return sorted(shared)

    def clear_deleted(self) -> None:
        if known := self._open_keys():
            self._clear(known - self._rows.written_in(list(known)).keys())

    def in_revision(self, revision: int, limit: int | None = None) -> list[str]:
        lasts = sa.or_(collisions.c.cleared_in.is_(None), collisions.c.cleared_in > revision)
        query = (
            sa.select(collisions.c.key).filter_by(source=self._source).where(collisions.c.found_in <= revision, lasts)
        )
        return list(self._db.execute(query.order_by(collisions.c.key).limit(limit)).scalars())

    def rewind(self, to: int) -> None:
        then, now = set(self.in_revision(to)), self._open_keys()
        self._clear(now - then)
        self._record(then - now)

    def erase(self) -> None:
        self._write(collisions.delete().filter_by(source=self._source))

    def _newest_first(self, sweep: str) -> Iterator[ListedKeys]:
        query = sa.select(listed.c.id, listed.c.listed).filter_by(source=self._source, sweep=sweep)
        rest = query = query.order_by(listed.c.id.desc()).limit(_COMMITS_PER_FETCH)
        while batch := self._db.execute(rest).all():
            yield from (row.listed for row in batch)
            rest = query.where(listed.c.id < batch[-1].id)

    def _open_keys(self) -> set[str]:
        return {key for key, _ in self._open()}

    def _open(self) -> Sequence[sa.Row[str, int]]:
        return self._db.memory.recall(
            collisions, self._source, lambda: self._db.execute(_OPEN, node=self._source).all()
        )

    def _record(self, keys: Collection[str]) -> None:
        if keys:
            common = {"source": self._source, "found_in": self._rows.state().open}
            self._write(collisions.insert(), [common | {"key": key} for key in keys])

    def _clear(self, keys: Collection[str]) -> None:
        if keys:
            update = collisions.update().where(collisions.c.id == sa.bindparam("cleared"))
            cleared = [{"cleared": number} for key, number in self._open() if key in keys]
            self._write(update.values(cleared_in=self._rows.state().open), cleared)
