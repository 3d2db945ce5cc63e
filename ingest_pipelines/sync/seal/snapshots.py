"""Beginning and finishing a snapshot, and what that does to those that a wrong clock dated after it."""

from datetime import datetime, timedelta

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import SNAPSHOT_AT
from ingest_pipelines.store.state.sources import Sweep

_CLOCKS_AGREE = timedelta(days=1)


def begin_snapshot(store: Store, source: Source, slot: datetime) -> None:
    """Remove the rows of one that will not be finished, and prepare to replace any of this slot or a later one."""
    if (gap := abs(store.database.clock_gap)) > _CLOCKS_AGREE:
        raise UpstreamError(
            f"The clocks of this machine and of the store are {spell_duration(gap)} apart, so a snapshot of "
            f"{source.name} cannot be dated. Set the wrong one right."
        )
    rows, deletions = store.rows(source.name), store.deletions(source.name)
    rows.discard_unsealed()
    if rows.snapshots_since(slot):
        deletions.start_listing()
    else:
        deletions.end_listing()


def finish_snapshot(store: Store, source: Source, sweep: Sweep, slot: datetime) -> int:
    """Make it the newest, and return its size. What it replaces stays in the history."""
    rows, deletions = store.rows(source.name), store.deletions(source.name)
    if deletions.is_listing:
        _require_right_clock(store, source, sweep, [later for later in rows.snapshots_since(slot) if later > slot])
        deletions.propose(sweep.name, deletions.unlisted(rows.state().schema.find(SNAPSHOT_AT), slot, None))
        deletions.apply(sweep.name)
        deletions.end_listing()
    return rows.snapshots_since(slot).get(slot, 0)


def _require_right_clock(store: Store, source: Source, sweep: Sweep, later: list[datetime]) -> None:
    """Either their clock was wrong or ours is. The provider's time decides, or else the greater number of snapshots."""
    is_right = sweep.as_of < sweep.started_at + _CLOCKS_AGREE if sweep.as_of else len(later) == 1
    if later and not is_right:
        before = store.revisions.latest(source.name, sealed_by=sweep.started_at)
        remedy = f"rewind {source.name} --to {before.number}" if before else f"reset {source.name} --erase"
        raise UpstreamError(
            f"The clock says {spell_time(sweep.started_at)}, but {source.name} has snapshots up to "
            f"{spell_time(max(later))}. Set the clock right. If it is right, drop them: ingest {remedy} --yes"
        )
