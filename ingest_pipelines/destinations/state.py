"""How a destination stands, from what the store knows of its deliveries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Literal, Self

from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.graph import outputs
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.outputs import OutputState
from ingest_pipelines.store.state.reconciliations import Damage, Reconciliation

Condition = Literal["current", "behind", "held", "failed", "never"]


@dataclass(frozen=True)
class ReconciliationStatus:
    reconciled_at: datetime | None = None
    """When the last reconciliation began that compared tables."""
    rows_repaired: int = 0
    repaired_at: datetime | None = None
    repaired: Mapping[str, Damage] = field(default_factory=dict)
    """The findings of each table's latest repair, which may be older than the last reconciliation."""
    rows_repaired_ever: int = 0
    skipped: Mapping[str, str] = field(default_factory=dict)
    """The reason for each table that could not be compared."""
    is_comparable: bool = True
    last_error: str | None = None

    @classmethod
    def of(cls, past: Reconciliation) -> Self:
        shown = {column.name: getattr(past, column.name) for column in fields(cls)}
        shown["reconciled_at"] = max(past.reconciled_at.values(), default=None)
        return cls(**shown)


@dataclass(frozen=True)
class DestinationStatus:
    state: Condition
    """`held` has a source that is not current here either. `behind` has yet to get a verified revision."""
    delivered_at: datetime | None
    last_error: str | None
    failures_in_a_row: int
    sources: tuple[FreshnessStatus, ...]
    """What its `_ingest_freshness` says by now."""
    reconciliation: ReconciliationStatus = field(default_factory=ReconciliationStatus)


def freshness_of(
    sources: Sequence[str], verified: Mapping[str, FreshnessStatus], state: OutputState
) -> Iterator[FreshnessStatus]:
    """Yield the rows of freshness that a delivery would write. Their `reconciled_at` is the destination's own."""
    for source in sources:
        standing = verified.get(source, FreshnessStatus(source))
        yield replace(standing, reconciled_at=state.reconciliation.reconciled_at.get(source))


def settled(store: Store, name: str) -> OutputState:
    return outputs.settled(store, name, "deliver")


def status_of(store: Store, catalog: Catalog, name: str, verified: Mapping[str, FreshnessStatus]) -> DestinationStatus:
    state, now = settled(store, name), store.now()
    told = {standing.name: standing.at(now) for standing in state.freshness}
    try:
        sources, error = catalog.destination(name).sources, state.last_error
    except DefinitionError as broken:
        sources, error = tuple(told), str(broken)
    pairs = [(told.get(here.name, FreshnessStatus(here.name)), here) for here in freshness_of(sources, verified, state)]
    condition: Condition = "current"
    if error or state.delivered_at is None:
        condition = "failed" if error else "never"
    elif any(here.state in ("retained", "none") for _, here in pairs):
        condition = "held"
    elif any(there != here for there, here in pairs):
        condition = "behind"
    shown = tuple(there for there, _ in pairs)
    reconciliation = ReconciliationStatus.of(state.reconciliation)
    return DestinationStatus(condition, state.delivered_at, error, state.failures_in_a_row, shown, reconciliation)
