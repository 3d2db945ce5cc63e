"""Pending deletes, which wait for the end of their sweep or for an approval."""

from collections.abc import Sequence

import sqlalchemy as sa

from ingest_pipelines.domain import CursorValue
from ingest_pipelines.domain.checksums import KeyRanges
from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.checksums import in_ranges
from ingest_pipelines.store.data.rows import KEY, Rows
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.data.sql_parts import ordinal
from ingest_pipelines.store.lifecycle import delete, delete_among, delete_where, keep, lifecycle
from ingest_pipelines.store.repository import Repository, table
from ingest_pipelines.store.state.nodes import NodeRef

UNLISTED = "unlisted"
"""The owner of the keys whose stored version a reconciliation's first listing did not show."""
GONE, KEPT = "gone", "kept"
"""The owners of the keys that a scheduled reconciliation has reported as gone, before and after their approval."""
_KEYS_A_STATEMENT = 1000

deletions = table(
    "deletions",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("key", sa.Text().with_variant(sa.Text(collation="C"), "postgresql"), primary_key=True),
    sa.Column("owner", sa.Text, primary_key=True),
)
_IS_PENDING = deletions.c.owner.not_in([GONE, KEPT])
lifecycle(
    deletions,
    drop=delete,
    reset=delete,
    rewind=delete_where(lambda event: _IS_PENDING),
    erase=delete_among("key", lambda event: event.keys),
    prune=keep,
)

_ANY = sa.select(deletions.c.key).where(deletions.c.source == sa.bindparam("node")).limit(1)


class Deletions(Repository):
    """A source's pending deletes. An `owner` is the sweep that proposed them or the finding that holds them."""

    def __init__(self, database: Database, rows: Rows) -> None:
        super().__init__(database)
        self._rows = rows
        self._seen = rows.seen_table

    @property
    def _mine(self) -> sa.ColumnElement[bool]:
        return deletions.c.source == self._rows.name

    def _has_any(self) -> bool:
        name = self._rows.name
        return self._db.memory.recall(deletions, name, lambda: bool(self._db.execute(_ANY, node=name).first()))

    def propose(self, owner: str, keys: Sequence[str]) -> None:
        if keys:
            marks = [{"source": self._rows.name, "key": key, "owner": owner} for key in keys]
            self._write(self._db.insert(deletions).on_conflict_do_nothing(), marks)

    def spare(self, keys: Sequence[str]) -> None:
        """Protect keys that were just seen upstream from pending deletes and from the open listing."""
        if not keys:
            return
        if self._has_any():
            for is_seen in _in_batches(keys):
                self._write(deletions.delete().where(self._mine, is_seen))
        if self._db.has(self._seen):
            self._db.load(self._seen, [KEY], [keys])

    def count(self, owner: str) -> int:
        """Return how many stored rows the owner's deletes would remove."""
        query = f"select count(*) from {quote(self._rows.current_table)} where _key in ({self.keys_query(owner)})"
        return int(self._db.fetch(query)[0][0])

    def keys(self, owner: str) -> list[str]:
        return [key for (key,) in self._db.fetch(f"{self.keys_query(owner)} order by key")] if self._has_any() else []

    def among(self, owner: str, keys: Sequence[str]) -> list[str]:
        """Return the keys among `keys` that the owner has proposed to delete."""
        query = sa.select(deletions.c.key).where(self._mine, deletions.c.owner == owner)
        return [key for is_wanted in _in_batches(keys) for key in self._db.execute(query.where(is_wanted)).scalars()]

    def apply(self, owner: str) -> int:
        deleted = self._rows.delete(self.keys_query(owner))
        self.withdraw(owner)
        return deleted

    def hand_over(self, owner: str, to: str) -> None:
        self.withdraw(to)
        self._write(deletions.update().where(self._mine, deletions.c.owner == owner).values(owner=to))

    def withdraw(self, owner: str | None = None) -> None:
        """Withdraw an owner's keys, or else all deletes that wait. Those do not include the rows that are kept."""
        if self._has_any():
            wanted = _IS_PENDING if owner is None else deletions.c.owner == owner
            self._write(deletions.delete().where(self._mine, wanted))

    def keys_query(self, owner: str) -> str:
        is_mine = sa.type_coerce(deletions.c.source, sa.Text) == self._rows.id
        query = sa.select(deletions.c.key).where(is_mine, deletions.c.owner == owner)
        return str(query.compile(self._db.connection, compile_kwargs={"literal_binds": True}))

    def start_listing(self) -> None:
        """From now on, note every key that is seen, by any sweep."""
        self.end_listing()
        self._db.create_keyless_table(self._seen, f"_key {self._db.key_type}")

    @property
    def is_listing(self) -> bool:
        return self._db.has(self._seen)

    def end_listing(self) -> None:
        self._db.run(f"drop table if exists {quote(self._seen)}")

    def delete_unlisted(self) -> int:
        """Delete the rows that the listing did not show, end the listing, and return their number."""
        deleted = self._rows.delete(
            f"select _key from {quote(self._rows.current_table)} except select _key from {quote(self._seen)}"
        )
        self.end_listing()
        return deleted

    def unlisted(
        self, cursor: Column | None, since: CursorValue | None, until: CursorValue | None, keys: KeyRanges | None = None
    ) -> list[str]:
        """Return the stored keys in this cursor range and these key ranges that the listing has not shown."""
        scope, cursor = in_ranges(self._db, self._rows, keys), cursor and self._db.stored(cursor)
        for operator, bound in ((">=", since), ("<", until)):
            if bound is not None:
                scope += f" and {ordinal(cursor, 'r')} {operator} {self._db.literal(bound)}" if cursor else " and false"
        stored = f"select _key from {quote(self._rows.current_table)} as r where {scope}"
        return [key for (key,) in self._db.fetch(f"{stored} except select _key from {quote(self._seen)}")]


def _in_batches(keys: Sequence[str]) -> list[sa.ColumnElement[bool]]:
    starts = range(0, len(keys), _KEYS_A_STATEMENT)
    return [deletions.c.key.in_(list(keys[start : start + _KEYS_A_STATEMENT])) for start in starts]
