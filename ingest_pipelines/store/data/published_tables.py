"""On PostgreSQL, each publication's current rows under its own name, for BI tools.

The name is a view over `_published_NAME`, whose columns are numbered: a table may not have a column such as `xmin`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

import sqlalchemy as sa

from ingest_pipelines.domain import ColumnType, exact_json
from ingest_pipelines.errors import DependentViewError, QueryError, StoreError
from ingest_pipelines.store.backends.database import VERIFIED, View, quote
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.publications import Version

Kind = ColumnType | Literal["local_time"]
"""A local time has no zone, and is given none."""


@dataclass(frozen=True)
class PublishedColumn:
    name: str
    kind: Kind | None


published = table(
    "published",
    sa.Column("publication", NodeRef, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("verified_at", Moment, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
    sa.Column("blocked", sa.Boolean, nullable=False),
    sa.Column("fields", Stored(tuple[PublishedColumn, ...]), nullable=False),
)
lifecycle(published, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)


class PublishedTables(Repository):
    """Writing needs the publication's lock, and belongs in the transaction that moves its pointer."""

    @property
    def supported(self) -> bool:
        return self._db.connection.dialect.name == "postgresql"

    def empty(self, name: str) -> None:
        if self._db.has(stored := f"_published_{name}"):
            self._db.run(f"delete from {quote(stored)}")
            self._write(published.update().filter_by(publication=name).values(blocked=True))

    def view(self, name: str) -> View:
        fields = self._db.execute(sa.select(published.c.fields).where(published.c.publication == name)).scalar()
        return _view(name, fields or ())

    def renew_views(self) -> None:
        for name in self._db.execute(sa.select(published.c.publication)).scalars().all():
            self._db.put_views(dict.fromkeys((name, VERIFIED + name), self.view(name)))

    def swap(self, version: Version, kinds: Sequence[Kind | None], batches: Iterable[Sequence[Sequence[Any]]]) -> None:
        """Raises `QueryError` if the database will not have it. Readers wait only when the columns change."""
        name, stored = version.publication, f"_published_{version.publication}"
        if self._db.is_taken(name) and not self._db.has(stored):
            raise QueryError(f"the database already has a table or view named {name}")
        old = self._db.execute(sa.select(published.c.fields).where(published.c.publication == name)).scalar() or ()
        known = {field.name: field.kind for field in old}
        # A column of nulls keeps its type, and a quiet result with no columns keeps them all.
        fields = tuple(
            PublishedColumn(one, kind or known.get(one)) for one, kind in zip(version.columns, kinds, strict=True)
        )
        fields = fields or old
        try:
            with self._shaped(name, old if self._db.has(stored) else None, fields):
                self._db.run(f"delete from {quote(stored)}")  # unlike truncate, it leaves open snapshots their rows
                for columns in batches:
                    values = [_storable(field, column) for field, column in zip(fields, columns, strict=True)]
                    self._db.load(stored, _columns(fields), values)
        except DependentViewError as error:
            raise QueryError(error.reason) from error
        except StoreError as error:
            raise QueryError(str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")) from error
        times = {"verified_at": version.verified_at, "expires_at": version.expires_at}
        self._put(published, publication=name, version=version.number, blocked=False, fields=fields, **times)

    @contextmanager
    def _shaped(
        self, name: str, old: tuple[PublishedColumn, ...] | None, fields: tuple[PublishedColumn, ...]
    ) -> Iterator[None]:
        """Its columns are the publication's, so one that it loses goes, unless someone's view needs it."""
        stored, views = f"_published_{name}", dict.fromkeys((name, VERIFIED + name), _view(name, fields))
        if fields == old and all(map(self._db.has, views if self._db.verified_schema() else [name])):
            yield
            return
        self._db.lock_exclusively([*views, stored])
        is_new = old is None or fields[: len(old)] != old
        with self._db.changing_views(views, detach=is_new, drops_columns=True):
            if is_new:
                self._db.run(f"drop table if exists {quote(stored)}")
                self._db.create_keyless_table(stored)
            for column in _columns(fields):
                self._db.run(
                    f"alter table {quote(stored)} add if not exists {column.name} {self._db.types[column.type]}"
                )
            yield


def _view(name: str, fields: Sequence[PublishedColumn]) -> View:
    columns = _columns(fields)
    shown = ", ".join(f"{column.name} as {quote(field.name)}" for field, column in zip(fields, columns, strict=True))
    named = tuple(replace(column, name=field.name) for field, column in zip(fields, columns, strict=True))
    local_times = {field.name: "timestamp" for field in fields if field.kind == "local_time"}
    return View(f"select {shown} from {quote(f'_published_{name}')}", named, sql_types=local_times)


def _columns(fields: Sequence[PublishedColumn]) -> list[Column]:
    return [Column(f"c{at}", (), "text" if one.kind == "local_time" else one.kind) for at, one in enumerate(fields)]


def _storable(field: PublishedColumn, values: Sequence[Any]) -> Sequence[Any]:
    if field.kind == "json":
        return [None if value is None else exact_json.canonical(value) for value in values]
    return [value and value.isoformat() for value in values] if field.kind == "local_time" else values
