"""How the deliveries to each output have gone, and what it was last told."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle, redact
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef
from ingest_pipelines.store.state.reconciliations import Reconciliation


@dataclass(frozen=True)
class Claim:
    """The tables that a store owns in a destination. It counts only for tables whose own record is lost."""

    owner: str
    """The id of the store that made the claim. A copy of the store has another."""
    place: str
    """A fingerprint of the settings that say where the tables are."""
    tables: tuple[str, ...]


@dataclass(frozen=True)
class OutputState:
    """The state of one output. Only the holder of the output's lock writes it."""

    attempted_at: datetime | None = None
    is_open: bool = False
    """Whether the last attempt has not ended, because it is under way or was killed."""
    failures_in_a_row: int = 0
    last_error: str | None = None
    error_code: str | None = None
    delivered_at: datetime | None = None
    freshness: tuple[FreshnessStatus, ...] = ()
    """The rows of freshness that were last written for its inputs. They keep the names that the output knows."""
    definition: str = ""
    """A fingerprint of the settings of the last attempt."""
    departed: tuple[FreshnessStatus, ...] = ()
    """The rows of freshness that were last written for sources that it no longer lists."""
    claim: Claim | None = None
    awaits_withdrawal: bool = False
    """Whether it may hold a withdrawn revision. A delivery is then due, whatever the schedule."""
    reconciliation: Reconciliation = field(default_factory=Reconciliation)

    @property
    def is_settled(self) -> bool:
        """Return whether the last delivery succeeded, so that the output is as this state describes it."""
        return not (self.is_open or self.failures_in_a_row or self.awaits_withdrawal)

    @property
    def told(self) -> dict[str, FreshnessStatus]:
        """Return the row of freshness that was last written for each source."""
        return {standing.name: standing for standing in (*self.departed, *self.freshness)}

    def having_told(self, written: Iterable[FreshnessStatus], sources: Collection[str]) -> Self:
        """Return the state after these rows of freshness were written. `sources` are those that it lists now."""
        told = self.told | {standing.name: standing for standing in written}
        departed = tuple(standing for name, standing in told.items() if name not in sources)
        return replace(self, freshness=tuple(told[name] for name in sources if name in told), departed=departed)

    def without(self, sources: Collection[str]) -> Self:
        """Return the state without the rows of freshness of these sources."""
        freshness = tuple(standing for standing in self.freshness if standing.name not in sources)
        departed = tuple(standing for standing in self.departed if standing.name not in sources)
        return replace(self, freshness=freshness, departed=departed)

    def closed(self) -> Self:
        """Return the state as the next holder of the lock sees it: an attempt that is still open has died."""
        return self.failed("The last delivery was killed or crashed.", "killed") if self.is_open else self

    def failed(self, error: str, code: str) -> Self:
        failures = self.failures_in_a_row + 1
        return replace(self, is_open=False, failures_in_a_row=failures, last_error=error, error_code=code)

    def succeeded(self, now: datetime) -> Self:
        cleared = replace(self, failures_in_a_row=0, last_error=None, error_code=None)
        return replace(cleared, is_open=False, delivered_at=now, awaits_withdrawal=False)


outputs = table(
    "outputs",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("state", Stored(OutputState), nullable=False),
)
lifecycle(
    outputs,
    drop=delete,
    reset=keep,
    rewind=keep,
    erase=redact("state.last_error", "state.reconciliation.last_error"),
    prune=keep,
)


class Outputs(Repository):
    def get(self, name: str) -> OutputState:
        return self._db.execute(sa.select(outputs.c.state).filter_by(name=name)).scalar() or OutputState()

    def put(self, name: str, state: OutputState) -> None:
        self._put(outputs, name=name, state=state)
