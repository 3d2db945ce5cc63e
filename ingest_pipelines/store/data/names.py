"""Keeping the store's names in step with a project's: registering, renaming and dropping nodes."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import VERIFIED
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.verified_views import VerifiedViews, unions
from ingest_pipelines.store.lifecycle import Drop, Lifecycle
from ingest_pipelines.store.repository import Repository
from ingest_pipelines.store.state.erasures import Erasures
from ingest_pipelines.store.state.nodes import Nodes
from ingest_pipelines.store.state.outbox import incidents
from ingest_pipelines.store.state.partitions import partitions
from ingest_pipelines.store.state.publications import Publications
from ingest_pipelines.store.state.verdicts import verdicts

_NAME_BEFORE_SUFFIX = 40

log = logging.getLogger(__name__)


class Names(Repository):
    """Renaming and dropping need a transaction, and the locks of the nodes."""

    def declare(self, kinds: Mapping[str, str]) -> None:
        """Register the names that a project declares, each with its kind. Nothing is written if all are known.

        A name that has passed to another kind of node, such as from a publication to a source, starts empty. The
        earlier node keeps its data under a new name, until someone drops it.
        """
        nodes = Nodes(self._db)
        known = nodes.all()
        if all(name in known and known[name].kind == kind for name, kind in kinds.items()):
            return
        with self._db.transaction():
            for name, node in nodes.all().items():
                if kinds.get(name, node.kind) != node.kind:
                    spare = (f"{name[:_NAME_BEFORE_SUFFIX]}_old{number if number > 1 else ''}" for number in count(1))
                    aside = next(candidate for candidate in spare if candidate not in known | kinds)
                    self.rename(name, aside)
                    message = "%s is no longer a %s. Its stored data is now named %s. To remove it: ingest drop %s"
                    log.warning(message, name, node.kind, aside, aside)
            nodes.register(kinds)

    def rename(self, old: str, new: str) -> None:
        """Give a node a new name, under which the store has no rows."""
        erased = [erasure for erasure in Erasures(self._db).all() if erasure.source in (old, new)]
        self.drop(new)
        before = Rows(self._db, old)
        schema = before.state().schema
        old_views = list(before.stored_views(schema)) if schema.exists else []
        self._write(verdicts.delete().filter_by(subject=old))  # their texts have the name, and they are given again
        self._write(incidents.delete().filter_by(subject=old))
        self._write(partitions.update().filter_by(source=old).values(reported=False))
        Nodes(self._db).rename(old, new)
        Erasures(self._db).put([replace(erasure, source=new) for erasure in erased])
        Publications(self._db).rename_source(old, new)
        if schema.exists:
            new_views = Rows(self._db, new).stored_views(schema)
            for name in filter(self._db.has, new_views):
                raise StoreError(f"The database already has a table or view {name}. Drop it, or choose another name.")
            self._db.lock_exclusively([*old_views, before.current_table, before.past_table])
            self._db.rename_views(dict(zip(old_views, new_views, strict=True)))
            self._db.put_views(new_views)

    def rename_union(self, old: str, new: str, members: Mapping[str, str]) -> None:
        """Rename a union of variants, after each of them has been renamed."""
        has_view = bool(self._db.execute(unions.select().filter_by(name=old)).first())
        if has_view:
            self._db.rename_views({VERIFIED + old: VERIFIED + new})
        self.rename(old, new)
        if has_view:
            VerifiedViews(self._db).unite(new, members)

    def drop(self, name: str) -> None:
        """Drop a node's tables and state. What was built from it still refers to it, and so stays retained."""
        if Nodes(self._db).id_of(name) is None:
            return
        Lifecycle(self._db).apply(name, Drop())
        Nodes(self._db).release_name(name)
