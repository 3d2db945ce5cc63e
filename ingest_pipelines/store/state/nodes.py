"""The nodes and outputs that the store knows. Each has an id that never changes, and a name that can.

All other state refers to the id, through columns of the type `NodeRef`. So a rename changes one row here, and a name
that is used again after a drop gets a new id, and with it empty state.
"""

import re
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

import sqlalchemy as sa

from ingest_pipelines.store.repository import Repository, table

_NAME_IN_ID = 40
"""An id starts with this much of the node's first name, so that a DBA can recognise its tables."""


class StoredNode(NamedTuple):
    id: str
    name: str
    kind: str
    """The folder that declares it, in the singular: `source`, `publication` or `destination`."""
    part_of: str | None
    """The id of the node whose file declares this table, variant or enrichment."""


nodes = table(
    "nodes",
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, unique=True),
    sa.Column("last_name", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("part_of", sa.Text),
)
"""A dropped node has no `name`. Its `last_name` labels the state that is kept for good, such as the audit trail."""


class NodeRef(sa.TypeDecorator[str]):
    """A column that stores a node's id. Python passes and receives the node's name, and SQL translates."""

    impl = sa.Text
    cache_ok = True

    def bind_expression(self, name: sa.BindParameter[str]) -> sa.ColumnElement[str]:
        return sa.select(nodes.c.id).where(nodes.c.name == sa.type_coerce(name, sa.Text)).scalar_subquery()

    def column_expression(self, node_id: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        return name_of(node_id)


def name_of(node_id: sa.ColumnElement[Any]) -> sa.ColumnElement[str]:
    """Return SQL for the name of the node with this id."""
    named = nodes.alias("named")
    query = sa.select(named.c.last_name).where(named.c.id == sa.type_coerce(node_id, sa.Text))
    return query.correlate_except(named).scalar_subquery()


def first_name_in(stored_table: str) -> str:
    """Return the name in a table such as `_rows_orders_3fa2c1`, for a message. Any other table is returned as is."""
    return re.sub(r"^_rows_(\w+?)(_[0-9a-f]{6})?$", r"\1", stored_table)


_NAMED = (
    sa.select(nodes.c.id, nodes.c.name, nodes.c.kind, nodes.c.part_of)
    .where(nodes.c.name.is_not(None))
    .order_by(nodes.c.name)
)
_ID_OF = sa.select(nodes.c.id).where(nodes.c.name == sa.bindparam("node"))


class Nodes(Repository):
    def all(self) -> dict[str, StoredNode]:
        """Return the nodes that have not been dropped, by name."""
        return {node.name: node for node in map(StoredNode._make, self._db.execute(_NAMED).all())}

    def id_of(self, name: str) -> str | None:
        return self._db.memory.recall(nodes, name, lambda: self._db.execute(_ID_OF, node=name).scalar())

    def register(self, kinds: Mapping[str, str]) -> None:
        """Give an id to each name that has none. Another process may be doing the same."""
        rows = [
            {"id": f"{name[:_NAME_IN_ID]}_{secrets.token_hex(3)}", "name": name, "last_name": name, "kind": kind}
            for name, kind in sorted(kinds.items())
        ]
        if rows:
            self._write(self._db.insert(nodes).on_conflict_do_nothing(index_elements=["name"]), rows)

    def parts_of(self, name: str) -> list[str]:
        """Return the tables, variants and enrichments that were last declared as parts of a node, at any depth."""
        query = sa.select(nodes.c.name).where(nodes.c.part_of == (self.id_of(name) or ""), nodes.c.name.is_not(None))
        parts = sorted(self._db.execute(query).scalars())
        return [node for part in parts for node in (part, *self.parts_of(part))]

    def set_whole(self, name: str, whole_id: str | None) -> None:
        self._write(nodes.update().filter_by(name=name).values(part_of=whole_id))

    def rename(self, old: str, new: str) -> None:
        self._write(nodes.update().filter_by(name=old).values(name=new, last_name=new))

    def release_name(self, name: str) -> None:
        """Take the name away from a dropped node, so that the next node of this name starts empty."""
        self._write(nodes.update().filter_by(name=name).values(name=None))
