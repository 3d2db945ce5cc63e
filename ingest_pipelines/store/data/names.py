"""Keeping the store's names in step with a project's: registering, renaming and dropping nodes."""

import logging
from collections.abc import Collection, Iterable, Mapping
from itertools import count

from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.backends.database import VERIFIED
from ingest_pipelines.store.data.results import Results
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.verified_views import VerifiedViews, unions
from ingest_pipelines.store.lifecycle import Drop, Lifecycle
from ingest_pipelines.store.repository import Repository
from ingest_pipelines.store.state.erasures import Erasures
from ingest_pipelines.store.state.logs import Logs
from ingest_pipelines.store.state.nodes import Nodes, StoredNode
from ingest_pipelines.store.state.outbox import incidents
from ingest_pipelines.store.state.partitions import partitions
from ingest_pipelines.store.state.verdicts import verdicts

_NAME_BEFORE_SUFFIX = 40

log = logging.getLogger(__name__)


def _misplaced(
    known: Mapping[str, StoredNode], names: Iterable[str], wholes: Mapping[str, str]
) -> dict[str, str | None]:
    """Return the right `part_of` for each of these nodes that has another."""
    wanted = {name: known[wholes[name]].id if name in wholes else None for name in names}
    return {name: whole_id for name, whole_id in wanted.items() if known[name].part_of != whole_id}


def _split_off(known: Mapping[str, StoredNode]) -> dict[str, str]:
    """Return the publications that the migration set aside, by the name that a source still has."""
    twins = {
        node.id.removesuffix("__publication"): node.name for node in known.values() if node.id.endswith("__publication")
    }
    return {name: aside for name, aside in twins.items() if name in known and known[name].kind == "source"}


class Names(Repository):
    """Changes the names of nodes. Renaming and dropping need a transaction, and the locks of the nodes."""

    def declare(self, kinds: Mapping[str, str], wholes: Mapping[str, str]) -> dict[str, str]:
        """Register the names that a project declares, with their kinds and the nodes that they are parts of.

        A name that has passed to another kind of node, such as from a publication to a source, starts empty. The
        earlier node keeps its data under a new name until someone drops it. Return those new names, by the old.
        """
        nodes = Nodes(self._db)
        set_aside: dict[str, str] = {}
        known = nodes.all()
        is_registered = all(name in known and known[name].kind == kind for name, kind in kinds.items())
        if is_registered and not _misplaced(known, kinds, wholes):
            return _split_off(known)
        with self._db.transaction():
            for name, node in (known := nodes.all()).items():
                if kinds.get(name, node.kind) != node.kind:
                    set_aside |= self._set_aside(node, {*nodes.all(), *kinds})
                    # Format 2 let several kinds share a name, and the migration gave each a node of its own.
                    for twin in (twin for twin in known.values() if twin.id == f"{name}__{kinds[name]}"):
                        self.rename(twin.name, name)
            nodes.register(kinds)
            for name, whole_id in _misplaced(nodes.all(), kinds, wholes).items():
                nodes.set_whole(name, whole_id)
        return _split_off(nodes.all()) | set_aside

    def _set_aside(self, node: StoredNode, taken: Collection[str]) -> dict[str, str]:
        if node.name not in Lifecycle(self._db).nodes_with_state():
            self.drop(node.name)
            return {}
        spare = (f"{node.name[:_NAME_BEFORE_SUFFIX]}_old{number if number > 1 else ''}" for number in count(1))
        aside = next(candidate for candidate in spare if candidate not in taken)
        self.rename(node.name, aside)
        message = "%s is no longer a %s. Its stored data is now named %s. To remove it: ingest drop %s"
        log.warning(message, node.name, node.kind, aside, aside)
        return {node.name: aside}

    def rename(self, old: str, new: str) -> None:
        """Give a node a new name, under which the store has no rows."""
        Nodes(self._db).register({old: "source"})
        Erasures(self._db).adopt(old)
        self.drop(new)
        before = Rows(self._db, old)
        schema = before.state().schema
        old_views = list(before.stored_views(schema)) if schema.exists else []
        # The verdicts quote the old name. They come back the next time that the gates run.
        self._write(verdicts.delete().filter_by(subject=old))
        self._write(incidents.delete().filter_by(subject=old))
        self._write(partitions.update().filter_by(source=old).values(reported=False))
        Nodes(self._db).rename(old, new)
        Logs(self._db).rename(old, new)
        Results(self._db, new).take_views_of(old)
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
