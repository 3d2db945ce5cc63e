"""Track the rows that a replacing sweep has read so far, and the number of copies of each."""

from collections import Counter
from collections.abc import Sequence

from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.rows import KEY, Rows
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.repository import Repository

DIGEST_LENGTH = 32
"""A row without a key is stored under `DIGEST/N`, where N numbers the copies of an identical record."""
_COPIES = Column("copies", (), "integer")


class Copies(Repository):
    def __init__(self, database: Database, rows: Rows) -> None:
        super().__init__(database)
        self._rows, self._table = rows, rows.copies_table

    def start(self) -> None:
        self.end()
        self._db.create_keyless_table(self._table, f"_key {self._db.key_type}, copies bigint not null")

    def end(self) -> None:
        self._db.run(f"drop table if exists {quote(self._table)}")

    def note(self, keys: Sequence[str]) -> None:
        """Record that these rows, which have a declared key, were read."""
        self._record(dict.fromkeys(keys, 1))

    def number(self, keys: Sequence[str]) -> list[str]:
        """Note rows without a key, and return their keys with the copies counted through the whole sweep."""
        index = quote(f"_copy_{self._rows.id}")
        self._db.run(f"create index if not exists {index} on {quote(self._table)} (_key, copies)")
        digests = [key[:DIGEST_LENGTH] for key in keys]
        most = f"r._key, (select max(copies) from {quote(self._table)} where _key = r._key)"
        copies = Counter[str](dict(self._db.lookup(self._table, most, list(dict.fromkeys(digests))) if keys else ()))
        numbered = []
        for digest in digests:
            copies[digest] += 1
            numbered.append(f"{digest}/{copies[digest]}")
        self._record(copies)
        return numbered

    def _record(self, copies: dict[str, int]) -> None:
        if copies:
            self._db.load(self._table, [KEY, _COPIES], [list(copies), list(copies.values())])

    @property
    def is_started(self) -> bool:
        return self._db.has(self._table)

    def delete_others(self) -> int:
        """Delete the rows that the sweep has not brought."""
        return self._rows.delete(self._others())

    def other_keys(self) -> list[str]:
        """Return the keys of the rows that the sweep has not brought."""
        return [key for (key,) in self._db.fetch(self._others())]

    def _others(self) -> str:
        if self._rows.state().schema.key:
            return f"select _key from {quote(self._rows.current_table)} except select _key from {quote(self._table)}"
        copy = f"cast(substr(r._key, {DIGEST_LENGTH + 2}) as bigint)"
        same = f"c._key = substr(r._key, 1, {DIGEST_LENGTH}) and c.copies >= {copy}"
        brought = f"select 1 from {quote(self._table)} as c where {same}"
        return f"select _key from {quote(self._rows.current_table)} as r where not exists ({brought})"
