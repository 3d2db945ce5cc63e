"""The digest of the record that each current row was made from.

A digest is a column of its row, so it ends when the row is replaced or deleted, and the history has none. A trigger
clears it when the row is updated in place, whether by masking, by a rekey or by hand.
"""

from collections.abc import Sequence

from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.schema import Column, TableSchema

DIGEST = Column("_digest", (), "integer")


class Digests:
    """The digests in one table of current rows."""

    def __init__(self, database: Database, table: str) -> None:
        self._db, self._table = database, table

    def install(self) -> None:
        self._db.run(f"alter table {quote(self._table)} add _digest bigint")
        self._db.clear_digest_on_update(self._table)

    def of(self, keys: Sequence[str]) -> set[int]:
        """Return the digests of the rows that have these keys."""
        return set(self._db.gather(self._table, DIGEST.name, keys))

    def adopt(self, staged: str, is_same: str) -> None:
        """Give each row `r` the digest of the staged row `s` that equals it. That does not make it a new version."""
        # SQLite would scan the whole table without this condition. PostgreSQL would compare all pairs of staged rows.
        is_staged = f"r._key in (select _key from {staged})" if self._db.sqlglot_dialect == "sqlite" else "true"
        self._db.run(
            f"update {quote(self._table)} as r set _digest = s._digest from {staged} as s "
            f"where r._key = s._key and {is_staged} "
            f"and r._digest {self._db.differs} s._digest and {is_same}"
        )

    def follow(self, old: TableSchema, new: TableSchema) -> None:
        """Clear all digests unless every stored record would give the same row under the new schema."""
        if old.masked != new.masked or not _only_grows(old, new):
            self._db.run(f"update {quote(self._table)} set _digest = null where _digest is not null")


def _only_grows(old: TableSchema, new: TableSchema) -> bool:
    """Return whether the only changes are for fields in which no stored record had a value."""
    columns = zip(old.columns, new.columns, strict=False)
    children = zip(old.children, new.children, strict=False)
    return all(was.path == now.path and was.type in (None, now.type) for was, now in columns) and all(
        _only_grows(was.schema, now.schema) for was, now in children
    )
