"""How far each change log has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.domain.changes import Position
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.store.lifecycle import Scope, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import Nodes


@dataclass(frozen=True)
class FollowedTable:
    place: str
    fingerprint: str
    """A hash of the table's definitions here and upstream. It is blank once the table needs a new copy."""
    since: int
    """The log position before which the copy has everything that was committed."""
    copied_from: datetime | None
    """When the copy began, or None once it has ended."""
    resume: str | None = None
    dependencies: str | None = None
    """A hash of the upstream's types and partitions that the table depends on. None until it is first recorded."""


@dataclass(frozen=True)
class OtherSlot:
    """What the last sync saw of a slot that belongs to another copy of the project."""

    position: int
    unmoved_since: datetime
    release_advice: str
    is_abandoned: bool


@dataclass(frozen=True)
class LogState:
    """The state of one change log. It is written with the rows of its tables, under all of their locks."""

    tag: str = ""
    """The end of the slot's name."""
    server: str = ""
    position: Position | None = None
    consistent_at: int = 0
    """The latest log position at which a table was copied. The tables are consistent only from this position on."""
    tables: Mapping[str, FollowedTable] = field(default_factory=dict)
    retained_bytes: int | None = None
    release_advice: str | None = None
    idle_cycles: int = 0
    owner: Owner | None = None
    """The store that the slot belongs to. In a copy of that store, this is not the store's own identity."""
    has_private_publication: bool = False
    server_start: str = ""
    other_slots: Mapping[str, OtherSlot] = field(default_factory=dict)
    first_name: str = ""
    """The name that the slot and the publication carry, if the file has been renamed since."""

    def belongs_to(self, store: Owner) -> bool:
        return self.owner is None or self.owner.id == store.id


def _lose_track(scope: Scope, event: object) -> None:
    Logs(scope.db).lose_track_of(scope.node)


logs = table("logs", sa.Column("name", sa.Text, primary_key=True), sa.Column("state", Stored(LogState), nullable=False))
lifecycle(logs, drop=keep, reset=_lose_track, rewind=_lose_track, erase=keep, prune=keep)
"""A log is listed by its name and outlives a drop, because the upstream keeps its slot. Its tables are listed by id."""

_DROPPED = "#"
"""Precedes the id of a table that has no name any more. The next sync stops following it."""
_ALL = logs.select().order_by(logs.c.name)


class Logs(Repository):
    def get(self, name: str) -> LogState:
        return self._with_names(self._db.execute(sa.select(logs.c.state).filter_by(name=name)).scalar() or LogState())

    def all(self) -> dict[str, LogState]:
        rows = self._db.execute(_ALL).all()
        return {row.name: self._with_names(row.state) for row in rows}

    def put(self, name: str, state: LogState) -> None:
        known = Nodes(self._db).all()
        tables = {known[key].id if key in known else key.removeprefix(_DROPPED): t for key, t in state.tables.items()}
        self._put(logs, name=name, state=replace(state, tables=tables))

    def _with_names(self, state: LogState) -> LogState:
        names = {node.id: node.name for node in Nodes(self._db).all().values()}
        return replace(state, tables={names.get(key, _DROPPED + key): t for key, t in state.tables.items()})

    def rename(self, old: str, new: str) -> None:
        """Give a log a new name, and keep its slot. If that name has a log already, the old slot is a leftover."""
        if old in (states := self.all()) and new not in states:
            self.forget(old)
            self.put(new, replace(states[old], first_name=states[old].first_name or old))

    def lose_track_of(self, source: str) -> bool:
        """Note that a table is changed by other means, and needs a new copy. Return whether it followed a log."""
        for name, state in self.all().items():
            if (followed := state.tables.get(source)) and followed.fingerprint:
                self.put(name, replace(state, tables={**state.tables, source: replace(followed, fingerprint="")}))
                return True
        return False

    def forget(self, name: str) -> None:
        self._write(logs.delete().filter_by(name=name))
