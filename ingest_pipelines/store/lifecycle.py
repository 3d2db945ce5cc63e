"""What drop, reset, rewind, erase and prune do to each state table.

Every table calls `lifecycle` beside its definition, with a step for each of these events. An operation then passes one
event to `Lifecycle.apply`, and needs no list of tables. Steps may run in any order.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import datetime
from typing import Any, TypeVar

import sqlalchemy as sa

from ingest_pipelines.domain import Revision
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.repository import Repository, metadata
from ingest_pipelines.store.state.nodes import NodeRef, nodes


@dataclass(frozen=True)
class Drop:
    """The node is removed for good."""


@dataclass(frozen=True)
class Reset:
    """The node loses its rows and its cursor, so that its next load starts over."""

    open_revision: int


@dataclass(frozen=True)
class Rewind:
    """The open revision takes the rows and the cursor of an earlier one."""

    to: Revision
    open_revision: int


@dataclass(frozen=True)
class Erase:
    """Records are forgotten, in this node or in one upstream of it."""

    hide: Callable[[str], str]
    """Returns a text with every erased value replaced."""
    keys: Collection[str] = ()
    threads: Collection[str] = ()
    dead_letters: Collection[int] = ()


@dataclass(frozen=True)
class Prune:
    """The node drops what is older than it has to keep."""

    now: datetime
    runs_before: datetime
    oldest_revision: int
    """The first revision to keep, or 0 to keep all."""
    pinned: Sequence[int]
    """Older revisions that are still in use."""
    threads: Collection[str]
    """Threads of the inbox that are no longer needed."""


Event = Drop | Reset | Rewind | Erase | Prune


@dataclass(frozen=True)
class Scope:
    """The rows of one table that belong to the node that an event is about."""

    db: Database
    table: sa.Table
    node: str
    rows: sa.ColumnElement[bool]


E = TypeVar("E")
Step = Callable[[Scope, E], object]


def keep(scope: Scope, event: Event) -> None:
    """Leave the rows as they are."""


def delete(scope: Scope, event: Event) -> None:
    scope.db.execute(scope.table.delete().where(scope.rows))


def delete_where(condition: Callable[[E], sa.ColumnElement[bool]]) -> Step[E]:
    return lambda scope, event: scope.db.execute(scope.table.delete().where(scope.rows, condition(event)))


def delete_among(column: str, values: Callable[[E], Collection[Any]]) -> Step[E]:
    """Return a step that deletes the rows in which a column has one of the event's values."""

    def step(scope: Scope, event: E) -> None:
        if wanted := [{"wanted": value} for value in values(event)]:
            matches = scope.table.c[column] == sa.bindparam("wanted")
            scope.db.execute(scope.table.delete().where(scope.rows, matches), wanted)

    return step


def in_turn(*steps: Step[E]) -> Step[E]:
    return lambda scope, event: [step(scope, event) for step in steps]


def redact(*paths: str, except_keys: Collection[str] = ()) -> Step[Erase]:
    """Return a step that hides erased values in texts. A path is a column, or leads into one: `state.last_error`."""

    def hidden(value: Any, path: Sequence[str], hide: Callable[[str], str]) -> Any:
        if isinstance(value, str):
            return hide(value)
        if is_dataclass(value) and not isinstance(value, type):
            names = path[:1] or [field.name for field in fields(value)]
            return replace(value, **{name: hidden(getattr(value, name), path[1:], hide) for name in names})
        if isinstance(value, Mapping):
            return {key: item if key in except_keys else hidden(item, path, hide) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(hidden(item, path, hide) for item in value)
        return value

    def step(scope: Scope, event: Erase) -> None:
        # The key is read as it is stored, so that the update finds the row without translating names.
        key = [sa.type_coerce(c, sa.Text) if isinstance(c.type, NodeRef) else c for c in scope.table.primary_key]
        for name, *path in (path.split(".") for path in paths):
            column = scope.table.c[name]
            filled = sa.select(column, *key).where(scope.rows, column.is_not(None)).with_for_update(of=scope.table)
            for value, *found in scope.db.execute(filled).all():
                if (redacted := hidden(value, path, event.hide)) != value:
                    is_this_row = (part == part_value for part, part_value in zip(key, found, strict=True))
                    scope.db.execute(scope.table.update().where(*is_this_row).values({name: redacted}))

    return step


def lifecycle(
    *tables: sa.Table,
    drop: Step[Drop],
    reset: Step[Reset],
    rewind: Step[Rewind],
    erase: Step[Erase],
    prune: Step[Prune],
    owner: str | None = None,
) -> None:
    """Declare what each event does to these tables.

    `owner` is the column that names the node of a row. The default is the first column of the type `NodeRef`.
    In a table that has none, a step is given all rows.
    """
    for table in tables:
        table.info["steps"] = {Drop: drop, Reset: reset, Rewind: rewind, Erase: erase, Prune: prune}
        table.info["owner"] = owner or next((c.name for c in table.c if isinstance(c.type, NodeRef)), None)


def keep_always(*tables: sa.Table) -> None:
    """Declare that no event changes these tables."""
    lifecycle(*tables, drop=keep, reset=keep, rewind=keep, erase=keep, prune=keep)


keep_always(nodes)  # Every step needs the node's name, so `Names.drop` releases it afterwards.


class Lifecycle(Repository):
    def apply(self, node: str, event: Event) -> None:
        """Run every table's step for an event. The caller holds the node's lock."""
        with self._db.transaction():
            for table in metadata.tables.values():
                if steps := table.info.get("steps"):
                    owner = table.info["owner"]
                    rows = table.c[owner] == node if owner else sa.true()
                    steps[type(event)](Scope(self._db, table, node, rows), event)

    def nodes_with_state(self) -> set[str]:
        """Return the names of the nodes that have something for a drop to remove."""
        holds_state = [
            sa.exists().where(sa.type_coerce(table.c[owner], sa.Text) == nodes.c.id)
            for table in metadata.tables.values()
            if (owner := table.info.get("owner")) and table.info["steps"][Drop] is not keep
        ]
        query = sa.select(nodes.c.name).where(nodes.c.name.is_not(None), sa.or_(*holds_state))
        return set(self._db.execute(query).scalars())
