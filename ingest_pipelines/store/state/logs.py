"""How far each change log has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.domain.changes import Position
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.store.lifecycle import Scope, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table


@dataclass(frozen=True)
class FollowedTable:
    place: str
    fingerprint: str
    """A hash of the table's definitions here and upstream. It is blank once the table needs a new copy."""
    since: int
    """The copy has everything that was committed before this place."""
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
    """Only the holder of the locks of all its sources writes this, with their rows."""

    tag: str = ""
    """The end of the slot's name."""
    server: str = ""
    position: Position | None = None
    consistent_at: int = 0
    """Rows were read from the tables as late as this place. Before it, they are no state that the upstream was in."""
    tables: Mapping[str, FollowedTable] = field(default_factory=dict)
    retained_bytes: int | None = None
    release_advice: str | None = None
    idle_cycles: int = 0
    owner: Owner | None = None
    """The store that the slot belongs to. In a copy of that store, this is not the store's own identity."""
    has_private_publication: bool = False
    server_start: str = ""
    other_slots: Mapping[str, OtherSlot] = field(default_factory=dict)

    def belongs_to(self, store: Owner) -> bool:
        return self.owner is None or self.owner.id == store.id


logs = table("logs", sa.Column("name", sa.Text, primary_key=True), sa.Column("state", Stored(LogState), nullable=False))


def _lose_track(scope: Scope, event: object) -> None:
    Logs(scope.db).lose_track_of(scope.node)


lifecycle(logs, drop=_lose_track, reset=_lose_track, rewind=_lose_track, erase=keep, prune=keep)


class Logs(Repository):
    def get(self, name: str) -> LogState:
        return self._db.execute(sa.select(logs.c.state).filter_by(name=name)).scalar() or LogState()

    def all(self) -> dict[str, LogState]:
        return {row.name: row.state for row in self._db.execute(logs.select().order_by(logs.c.name))}

    def put(self, name: str, state: LogState) -> None:
        self._put(logs, name=name, state=state)

    def lose_track_of(self, source: str) -> bool:
        """Its rows are changed by other means, so no log leads on from them. Returns whether one did."""
        for name, state in self.all().items():
            if (own := state.tables.get(source)) and own.fingerprint:
                self.put(name, replace(state, tables={**state.tables, source: replace(own, fingerprint="")}))
                return True
        return False

    def forget(self, name: str) -> None:
        self._write(logs.delete().filter_by(name=name))
