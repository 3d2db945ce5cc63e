"""When a destination should get a delivery outside its schedule."""

from collections.abc import Mapping
from datetime import datetime

from ingest_pipelines.destinations.delivery import definition_of
from ingest_pipelines.domain import Standing
from ingest_pipelines.operations.scheduler.due_publications import LEFT_TO_THE_SCHEDULE
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.store.state.destinations import DestinationState
from ingest_pipelines.sync.state.health import retry_at


def cause(
    destination: Destination, state: DestinationState, verified: Mapping[str, Standing], now: datetime
) -> str | None:
    """Return why a delivery is due now, or None if none is."""
    schedule, last = destination.settings.schedule, state.attempted_at
    if state.is_open:
        return None
    is_edited = last is not None and state.definition != definition_of(destination)
    if state.failures_in_a_row and last:
        return "retry" if is_edited or not last <= now < retry_at(state.failures_in_a_row, last) else None
    if state.awaits_withdrawal:
        return "revision withdrawn"
    if schedule:
        return "missed slot" if last and last < schedule.slot(now - LEFT_TO_THE_SCHEDULE) else None
    if is_edited:
        return "definition changed"
    told = state.told
    differs = (verified.get(name, Standing(name)) != told.get(name, Standing(name)) for name in destination.sources)
    return "inputs changed" if any(differs) else None
