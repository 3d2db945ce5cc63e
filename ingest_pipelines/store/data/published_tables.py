"""On PostgreSQL, each publication's current rows under its own name, for BI tools.

The name is a view over `_published_NAME`, whose columns are numbered: a table may not have a column such as `xmin`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from ingest_pipelines.errors import QueryError, StoreError
from ingest_pipelines.model import ColumnType, exact_json
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.publications import Version

Kind = ColumnType | Literal["local_time"]
"""A local time has no zone, and is given none."""


@dataclass(frozen=True)
class PublishedColumn:
    name: str
    kind: Kind | None


published = table(
    "published",
    sa.Column("publication", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("verified_at", Moment, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
    sa.Column("blocked", sa.Boolean, nullable=False),
    sa.Column("fields", Stored(tuple[PublishedColumn, ...]), nullable=False),
)

_GRANTS = """
select format('grant select on %I to %s', c.relname,
    case a.grantee when 0 then 'public' else a.grantee::regrole::text end)
from pg_class c, aclexplode(c.relacl) a where c.oid = to_regclass('{view}') and a.privilege_type = 'SELECT'
"""


class PublishedTables(Repository):
    """Writing needs the publication's lock, and belongs in the transaction that moves its pointer."""

    @property
    def supported(self) -> bool:
        return self._db.connection.dialect.name == "postgresql"

    def mark_blocked(self, name: str) -> None:
        self._write(published.update().where(published.c.publication == name).values(blocked=True))

    def swap(self, version: Version, kinds: Sequence[Kind | None], columns: Sequence[Sequence[Any]]) -> None:
        """Raises `QueryError` if the database will not have it. Readers wait only when the columns change."""
        name, stored = version.publication, f"_published_{version.publication}"
        if self._db.has(name) and (not self._db.has(stored) or self._db.has(f"_rows_{name}")):
            raise QueryError(f"the database already has a table or view named {name}")
        old = self._db.execute(sa.select(published.c.fields).where(published.c.publication == name)).scalar() or ()
        known = {field.name: field.kind for field in old}
        # A column of nulls keeps its type, and a quiet result with no columns keeps them all.
        fields = tuple(
            PublishedColumn(one, kind or known.get(one)) for one, kind in zip(version.columns, kinds, strict=True)
        )
        fields = fields or old
        try:
            self._shape(name, stored, old if self._db.has(stored) else None, fields)
            self._db.run(f"delete from {quote(stored)}")  # unlike truncate, it leaves open snapshots their rows
            if version.row_count:
                values = [_storable(field, column) for field, column in zip(fields, columns, strict=True)]
                self._db.load(stored, _columns(fields), values)
        except StoreError as error:
            raise QueryError(str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")) from error
        times = {"verified_at": version.verified_at, "expires_at": version.expires_at}
        self._put(published, publication=name, version=version.number, blocked=False, fields=fields, **times)

    def _shape(
        self, name: str, stored: str, old: tuple[PublishedColumn, ...] | None, fields: tuple[PublishedColumn, ...]
    ) -> None:
        """New columns at the end keep the views that others built on this one. Any change keeps its readers."""
        if fields == old and self._db.has(name):
            return
        self._db.lock_exclusively([name, stored])
        grants = self._db.fetch(_GRANTS.format(view=quote(name)))
        if old is None or fields[: len(old)] != old:
            if self._db.has(stored):
                self._db.run(f"drop view if exists {quote(name)}; drop table {quote(stored)}")
            self._db.run(f"create table {quote(stored)} ()")
        shown = []
        for field, column in zip(fields, _columns(fields), strict=True):
            self._db.run(f"alter table {quote(stored)} add if not exists {column.name} {self._db.types[column.type]}")
            shown.append(f"{column.name}{'::timestamp' if field.kind == 'local_time' else ''} as {quote(field.name)}")
        self._db.run(f"create or replace view {quote(name)} as select {', '.join(shown)} from {quote(stored)}")
        for (grant,) in grants:
            self._db.run(grant)


def _columns(fields: Sequence[PublishedColumn]) -> list[Column]:
    return [Column(f"c{at}", (), "text" if one.kind == "local_time" else one.kind) for at, one in enumerate(fields)]


def _storable(field: PublishedColumn, values: Sequence[Any]) -> Sequence[Any]:
    if field.kind == "json":
        return [None if value is None else exact_json.canonical(value) for value in values]
    return [value and value.isoformat() for value in values] if field.kind == "local_time" else values
