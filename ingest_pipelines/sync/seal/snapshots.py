"""Begin and finish a snapshot, replacing any that a wrong clock dated later."""

from datetime import datetime, timedelta

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import SNAPSHOT_AT
from ingest_pipelines.store.state.sources import Sweep

_CLOCK_TOLERANCE = timedelta(days=1)


def begin_snapshot(store: Store, source: Source, slot: datetime) -> None:
    """Discard any unfinished snapshot, and prepare to replace those of this slot or a later one."""
    if (gap := abs(store.database.clock_gap)) > _CLOCK_TOLERANCE:
        raise UpstreamError(
            f"The clocks of this machine and of the store are {spell_duration(gap)} apart, so a snapshot of "
            f"{source.name} cannot be dated. Correct the clock that is wrong."
        )
    rows, deletions = store.rows(source.name), store.deletions(source.name)
    rows.discard_unsealed()
    if rows.snapshots_since(slot):
        deletions.start_listing()
    else:
        deletions.end_listing()


def finish_snapshot(store: Store, source: Source, sweep: Sweep, slot: datetime) -> int:
    """Make this snapshot the newest, and return its size. The snapshots that it replaces stay in the history."""
    rows, deletions = store.rows(source.name), store.deletions(source.name)
    if deletions.is_listing:
        _require_right_clock(store, source, sweep, [later for later in rows.snapshots_since(slot) if later > slot])
        deletions.propose(sweep.name, deletions.unlisted(rows.state().schema.find(SNAPSHOT_AT), slot, None))
        deletions.apply(sweep.name)
        deletions.end_listing()
    return rows.snapshots_since(slot).get(slot, 0)


def _require_right_clock(store: Store, source: Source, sweep: Sweep, later: list[datetime]) -> None:
    """Raise if snapshots are dated after this one and the current clock is probably the wrong one.

    The provider's time decides. Without it, the current clock is trusted only against a single later snapshot.
    """
    is_right = sweep.as_of < sweep.started_at + _CLOCK_TOLERANCE if sweep.as_of else len(later) == 1
    if later and not is_right:
        before = store.revisions.latest(source.name, sealed_by=sweep.started_at)
        remedy = f"rewind {source.name} --to {before.number}" if before else f"reset {source.name} --erase"
        raise UpstreamError(
            f"The clock says {spell_time(sweep.started_at)}, but {source.name} has snapshots up to "
            f"{spell_time(max(later))}. Correct the clock, or drop those snapshots: ingest {remedy} --yes"
        )
