"""Build a table's primary key after its first load, which costs much less than adding each row to the index.

The table never holds a key twice. While it has no index, the writer proves from memory that each key is new. As soon
as it cannot, because a key may be repeated or because the load was interrupted, it builds the index and goes on as
usual. A constraint that is always true marks such a table, so the mark commits, rolls back and is dumped with it.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import Database, quote

if TYPE_CHECKING:
    from ingest_pipelines.store.backends.postgres.key_hashes import KeyHashes

MOST_KEYS = 4_000_000
"""The number of keys, of eight bytes each, that the writer holds at most."""
_MARK = "_key_is_deferred"
_WAIT = "200ms"
_IN_THE_WAY = ("55P03", "40P01", "2BP01")
"""The states for a lock that was not granted, a deadlock, and an object that depends on the key."""


class DeferredKeys:
    """The tables that one connection is loading without an index. Every change needs the caller's transaction."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._held: dict[str, KeyHashes] = {}

    def defer(self, table: str) -> None:
        """Drop the primary key of a table that is still small, unless a reader is in the way."""
        from ingest_pipelines.store.backends.postgres.key_hashes import KeyHashes

        drop = f"drop constraint {_index(table)}, add constraint {_MARK} check (true) not valid, replica identity full"
        held, stored = KeyHashes(), [key for (key,) in self._db.fetch(f"select _key from {quote(table)}")]
        if self._state(table) == (False, True) and held.add_if_new(stored) and self._try_to_alter(table, drop):
            self._held = {table: held}

    def forget(self) -> None:
        """Forget all keys. Call this when a lock is released, since another process may then write the table."""
        self._held.clear()

    def admit(self, table: str, keys: Sequence[str]) -> bool:
        """Return True if these keys are proved to be new. Otherwise the table has its index when this returns."""
        held = self._held.get(table)
        if held is not None and len(held) + len(keys) <= MOST_KEYS and held.add_if_new(keys):
            return True
        self.build(table)
        return False

    def lacks_all(self, table: str, keys: Sequence[str]) -> bool:
        """Return True if memory alone shows that the table has none of these keys."""
        return table in self._held and not self._held[table].may_hold_any(keys)

    def lacks_index(self, table: str) -> bool:
        return self._state(table) == (True, False)

    def build(self, table: str) -> None:
        """Build the index if it is missing. Readers neither delay that nor wait for it."""
        self._held.pop(table, None)
        if self.lacks_index(table):
            self._db.run(f"create unique index {_index(table)} on {quote(table)} (_key)")

    def finish(self, table: str) -> None:
        """Build the index, and make it the primary key again. If a reader is in the way, a later call does that."""
        is_marked, _ = self._state(table)
        if is_marked:
            self.build(table)
            restore = f"drop constraint {_MARK}, add primary key using index {_index(table)}, replica identity default"
            self._try_to_alter(table, restore)

    def _state(self, table: str) -> tuple[bool, bool]:
        """Return whether a table is marked, and whether it has the index.

        Format 2 renamed tables without their primary keys, so an index of that name may belong to another table.
        """
        name, index = map(self._db.text, (quote(table), _index(table)))
        mark = f"select from pg_constraint where conrelid = to_regclass({name}) and conname = '{_MARK}'"
        own = f"select from pg_index where indrelid = to_regclass({name}) and indexrelid = to_regclass({index})"
        ((is_marked, has_index),) = self._db.fetch(f"select exists ({mark}), exists ({own})")
        return is_marked, has_index

    def _try_to_alter(self, table: str, changes: str) -> bool:
        ((usual,),) = self._db.fetch("show lock_timeout")
        statements = (f"set local lock_timeout = '{_WAIT}'", f"alter table {quote(table)} {changes}")
        try:
            with self._db.savepoint():
                self._db.run("; ".join([*statements, f"set local lock_timeout = '{usual}'"]))
        except StoreError as error:
            if getattr(error.__cause__, "sqlstate", None) not in _IN_THE_WAY:
                raise
            return False
        return True


def _index(table: str) -> str:
    """Return the name that PostgreSQL gives to the primary key. It shortens the table's part to fit 63 bytes."""
    return quote(f"{table[:58]}_pkey")
