"""Tags. Each keeps one revision of a node for good, with the revisions that it was built from."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.errors import IngestError
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.nodes import NodeRef


@dataclass(frozen=True)
class Tag:
    name: str
    label: str
    at: datetime
    revisions: Mapping[str, int]
    """The revision of the tagged node, and of each node behind it."""
    erased: frozenset[str] = frozenset()
    """The nodes whose revision is gone, because it held a forgotten or masked value."""

    @property
    def kept(self) -> dict[str, int]:
        return {node: number for node, number in self.revisions.items() if node not in self.erased}

    @property
    def delete_command(self) -> str:
        return f"ingest tag {self.name} {self.label} --delete"


tags = table(
    "tags",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("label", sa.Text, primary_key=True),
    sa.Column("node", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("is_erased", sa.Boolean, nullable=False),
    sa.Column("at", Moment, nullable=False),
)
"""Retention leaves these revisions alone. Other operations that would remove one call `Tags.require_none` first."""
lifecycle(tags, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)


class Tags(Repository):
    def add(self, tag: Tag) -> None:
        """Store a tag. If another process has just stored the same one, this fails rather than move it."""
        common = {"name": tag.name, "label": tag.label, "is_erased": False, "at": tag.at}
        self._write(tags.insert(), [common | {"node": node, "revision": n} for node, n in tag.revisions.items()])

    def remove(self, tag: Tag) -> None:
        self._write(tags.delete().filter_by(name=tag.name, label=tag.label))

    def all(self, label: str | None = None) -> list[Tag]:
        """Return all tags, or those with one label, oldest first."""
        query = tags.select() if label is None else tags.select().filter_by(label=label)
        groups: dict[tuple[str, str, datetime], dict[str, tuple[int, bool]]] = {}
        for row in self._db.execute(query.order_by(tags.c.at, tags.c.name, tags.c.label, tags.c.node)):
            groups.setdefault((row.name, row.label, row.at), {})[row.node] = row.revision, row.is_erased
        return [
            Tag(
                *head,
                {node: number for node, (number, _) in parts.items()},
                frozenset(node for node, (_, is_erased) in parts.items() if is_erased),
            )
            for head, parts in groups.items()
        ]

    def pinned(self, node: str) -> list[int]:
        """Return the revisions of a node that tags keep."""
        query = sa.select(tags.c.revision).filter_by(node=node, is_erased=False).distinct()
        return sorted(self._db.execute(query).scalars())

    def mark_erased(self, node: str, revision: int) -> None:
        """Stop keeping a revision. Its label stays taken, so that it never comes to mean other rows."""
        self._write(tags.update().filter_by(node=node, revision=revision).values(is_erased=True))

    def require_none(self, names: Collection[str], before: int | None = None) -> None:
        """Refuse to go on if a tag keeps a revision of these nodes, or one with a number below `before`."""
        in_the_way = [
            (tag, node)
            for tag in self.all()
            for node, number in tag.kept.items()
            if node in names and (before is None or number < before)
        ]
        if in_the_way:
            losses = (f"revision {tag.revisions[node]} of {node} ({tag.label})" for tag, node in in_the_way)
            commands = dict.fromkeys(tag.delete_command for tag, _ in in_the_way)
            raise IngestError(
                f"This would lose what tags keep: {', '.join(dict.fromkeys(losses))}. Nothing was changed. "
                f"To go ahead, first run: {'; '.join(commands)}"
            )
