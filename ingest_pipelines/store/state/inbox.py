"""The events that have arrived for a source, by webhook or from its API, in order of arrival."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import delete, delete_among, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.erasures import Erased, Erasures
from ingest_pipelines.store.state.nodes import NodeRef, Nodes


@dataclass(frozen=True)
class Entry:
    id: str
    thread: str
    """Entries of one thread are judged together."""
    body: str
    truncated: bool = False
    """True if the entry holds only part of a list, and the rest has not been requested yet."""
    position: int = 0


inbox = table(
    "inbox",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("thread", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("truncated", sa.Boolean, nullable=False),
    sa.Column("position", sa.BigInteger, nullable=False),
    sa.Column("received_at", Moment, nullable=False),
    sa.Index("_ingest_inbox_by_position", "source", "position", unique=True),
    sa.Index("_ingest_inbox_by_thread", "source", "thread"),
    sa.Index("_ingest_inbox_by_truncation", "source", "truncated"),
)
heads = table(
    "inbox_heads",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("position", sa.BigInteger, nullable=False),
)
lifecycle(
    inbox,
    drop=delete,
    reset=keep,
    rewind=keep,
    erase=delete_among("thread", lambda event: event.threads),
    prune=delete_among("thread", lambda event: event.threads),
)
lifecycle(heads, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)


class Inbox(Repository):
    def add(self, source: str, entries: Sequence[Entry]) -> int:
        """Add entries, and return how many were new. An entry whose id is already stored is ignored."""
        with self._db.transaction():
            # Writing the head locks it until the commit. Unlike serial ids, positions therefore become visible in
            # order, so a reader never misses an earlier entry.
            claim = self._db.insert(heads).values(source=source, position=0)
            claim = claim.on_conflict_do_update(index_elements=["source"], set_={"position": heads.c.position})
            head = int(self._db.execute(claim.returning(heads.c.position)).scalar_one())
            erased = Erasures(self._db).of(source)
            new = {entry.id: entry for entry in entries if not erased.is_in(entry.body)}
            known = sa.select(inbox.c.id).where(inbox.c.source == source, inbox.c.id.in_(new))
            for (repeated,) in self._db.execute(known).all():
                del new[repeated]
            if new:
                common = {"source": source, "received_at": self._db.now()}
                rows = [vars(entry) | common | {"position": at} for at, entry in enumerate(new.values(), head + 1)]
                self._write(inbox.insert(), rows)
                self._write(heads.update().where(heads.c.source == source).values(position=head + len(new)))
        return len(new)

    def head(self, source: str) -> int:
        return self._db.execute(sa.select(heads.c.position).where(heads.c.source == source)).scalar() or 0

    def threads(self, source: str, after: int, through: int) -> set[str]:
        """Return the threads that have an entry between two positions."""
        wanted = (inbox.c.source == source, inbox.c.position > after, inbox.c.position <= through)
        return set(self._db.execute(sa.select(inbox.c.thread).where(*wanted)).scalars())

    def in_threads(self, source: str, threads: Collection[str], through: int) -> list[Entry]:
        # With the bound in the query, SQLite would scan by position and not look the threads up.
        return [entry for entry in self._select(source, inbox.c.thread.in_(threads)) if entry.position <= through]

    def threads_with(self, source: str, ids: Collection[str], erased: Erased) -> tuple[list[str], list[str]]:
        """Return the threads that have one of these entries or quote an erased value, and the ids of their entries."""
        mine = f"from {inbox.name} where source = {self._db.text(Nodes(self._db).id_of(source) or '')}"
        threads = {
            thread
            for batch in self._db.fetch_in_batches(f"select id, thread, body {mine}", 1000)
            for entry, thread, body in batch
            if entry in ids or erased.is_in(body)
        }
        every = self._db.fetch(f"select id, thread {mine}") if threads else []
        return sorted(threads), [entry for entry, thread in every if thread in threads]

    def truncated(self, source: str, limit: int) -> list[Entry]:
        return self._select(source, inbox.c.truncated == sa.true(), limit)

    def complete(self, source: str, entry: Entry, rest: Entry | None) -> None:
        """Add the rest of a truncated entry. `rest` is None if the provider no longer has it."""
        with self._db.transaction():
            self.add(source, [rest] if rest else [])
            self._write(inbox.update().where(inbox.c.source == source, inbox.c.id == entry.id).values(truncated=False))

    def _select(self, source: str, condition: sa.ColumnElement[bool], limit: int | None = None) -> list[Entry]:
        query = sa.select(inbox.c.id, inbox.c.thread, inbox.c.body, inbox.c.truncated, inbox.c.position)
        return [Entry(*row) for row in self._db.execute(query.where(inbox.c.source == source, condition).limit(limit))]
