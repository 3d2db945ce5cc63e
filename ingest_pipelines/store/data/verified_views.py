"""Keeping the views in PostgreSQL's schema `verified`. Freshness and the unions of variants belong to no one table."""

import hashlib
from collections.abc import Collection, Mapping

import sqlalchemy as sa

from ingest_pipelines.store.backends.database import FRESHNESS, VERIFIED, Database, View
from ingest_pipelines.store.data.results import renew_views
from ingest_pipelines.store.data.rows import Rows, tables
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.data.views import sqlite_moment, union_of
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.verified import standings

_FRESHNESS_COLUMNS = (
    Column("name", (), "text"),
    Column("state", (), "text"),
    Column("revision", (), "integer"),
    Column("data_as_of", (), "timestamp"),
    Column("expires_at", (), "timestamp"),
    Column("reconciled_at", (), "timestamp"),
)

unions = table(
    "unions",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("members", Stored(dict[str, str]), nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
)
lifecycle(unions, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)


def freshness(database: Database, declared: Collection[str] | None = None) -> View:
    """Return `verified._freshness`. With `declared` names it is for a single query, and without it can be stored."""
    query = standings(None) if declared is None else standings(database.now(), declared)
    select = str(query.compile(database.connection, compile_kwargs={"literal_binds": True}))
    if database.connection.dialect.name == "sqlite":
        times = (f"{sqlite_moment(name)} as {name}" for name in ("data_as_of", "expires_at", "reconciled_at"))
        select = f"select name, state, revision, {', '.join(times)} from ({select})"
    return View(select, _FRESHNESS_COLUMNS, is_computed=True)


class VerifiedViews(Repository):
    """Maintains the verified views. No method runs DDL if the views are already correct."""

    def create_missing(self, source: str | None = None) -> None:
        """Create a source's views and `verified._freshness`, if they do not exist."""
        if self._db.verified_schema():
            rows = Rows(self._db, source or "")
            views = {FRESHNESS: freshness(self._db)} if not self._db.has(FRESHNESS) else {}
            if (schema := rows.state().schema).exists:
                views |= {name: view for name, view in rows.stored_views(schema).items() if not self._db.has(name)}
            self._db.put_views(views)

    def unite(self, family: str, members: Mapping[str, str]) -> None:
        """Create the union of `members`, the sources by variant. It reads their views, so it is rebuilt with them."""
        if not self._db.verified_schema():
            return
        schemas = {name: Rows(self._db, name).state().schema for name in members.values()}
        parts = {
            variant: (self._db.qualified(VERIFIED + name), schemas[name].visible)
            for variant, name in members.items()
            if schemas[name].exists
        }
        view = union_of(self._db, parts)
        digest = hashlib.sha256(view.select.encode()).hexdigest()
        stored = self._db.execute(sa.select(unions.c.digest).filter_by(name=family)).scalar()
        if parts and (digest != stored or not self._db.has(VERIFIED + family)):
            self._db.put_views({VERIFIED + family: view})
            self._put(unions, name=family, members=dict(members), digest=digest)

    def renew_all(self) -> None:
        """Rebuild every view from the current tables, after a migration or a restore."""
        with self._db.transaction():
            if self._db.verified_schema():
                self._db.put_views({FRESHNESS: freshness(self._db)})
            for name, schema in self._db.execute(sa.select(tables.c.name, tables.c.schema)).all():
                self._db.put_views(Rows(self._db, name).stored_views(schema) if schema.exists else {})
            self._write(unions.update().values(digest=""))
            for name, members in self._db.execute(sa.select(unions.c.name, unions.c.members)).all():
                self.unite(name, members)
            renew_views(self._db)
