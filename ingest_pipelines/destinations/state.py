"""How a destination stands, from what the store knows of its deliveries."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.graph import outputs
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.outputs import OutputState

Condition = Literal["current", "behind", "held", "failed", "never"]


@dataclass(frozen=True)
class DestinationStatus:
    state: Condition
    """`held` has a source that is not current here either. `behind` has yet to get a verified revision."""
    delivered_at: datetime | None
    last_error: str | None
    failures_in_a_row: int
    sources: tuple[FreshnessStatus, ...]
    """What its `_ingest_freshness` says by now."""


def settled(store: Store, name: str) -> OutputState:
    return outputs.settled(store, name, "deliver")


def status_of(store: Store, catalog: Catalog, name: str, verified: Mapping[str, FreshnessStatus]) -> DestinationStatus:
    state, now = settled(store, name), store.now()
    told = {standing.name: standing.at(now) for standing in state.freshness}
    try:
        sources, error = catalog.destination(name).sources, state.last_error
    except DefinitionError as broken:
        sources, error = tuple(told), str(broken)
    pairs = [
        (told.get(source, FreshnessStatus(source)), verified.get(source, FreshnessStatus(source))) for source in sources
    ]
    condition: Condition = "current"
    if error or state.delivered_at is None:
        condition = "failed" if error else "never"
    elif any(here.state in ("retained", "none") for _, here in pairs):
        condition = "held"
    elif any(there != here for there, here in pairs):
        condition = "behind"
    shown = tuple(there for there, _ in pairs)
    return DestinationStatus(condition, state.delivered_at, error, state.failures_in_a_row, shown)
