"""Record what a comparison with the upstream found."""

from dataclasses import replace

from ingest_pipelines.domain import Reconciliation
from ingest_pipelines.spec.reconciliation import gone_rows
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import GONE, KEPT
from ingest_pipelines.store.state.sources import SourceState, Sweep
from ingest_pipelines.sync.normalize.coercion import number_value
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.state.watermark import after_listing, fresh_as_of, greatest


def _may_delete(source: Source, sweep: Sweep) -> bool:
    return not sweep.is_scheduled or gone_rows(source) == "delete"


def unaccepted(store: Store, source: Source, sweep: Sweep, gone: list[str]) -> list[str]:
    """Return the keys that are gone, without those whose rows stay because a person has approved that."""
    kept = set() if _may_delete(source, sweep) else set(store.deletions(source.name).keys(KEPT))
    return [key for key in gone if key not in kept]


def dispose_of(store: Store, source: Source, sweep: Sweep, gone: list[str]) -> None:
    """Propose to delete the rows that two listings have lacked, or mark them for the finding that reports them."""
    deletions, may_delete = store.deletions(source.name), _may_delete(source, sweep)
    if not sweep.has_gaps:
        for owner in (GONE, KEPT) if may_delete else (GONE,):
            deletions.withdraw(owner)
    deletions.propose(sweep.name if may_delete else GONE, gone)


def repairs_among(store: Store, source: Source, good: Normalized, written: int) -> int:
    """Return how many of a commit's written rows were repairs. The next sync would bring those beyond the cursor."""
    if not written or (watermark := store.sources.get(source.name).cursor.watermark) is None:
        return written
    versions = zip(good.keys, good.cursor_values, strict=True)
    newer = [key for key, value in versions if key and greatest(watermark, value) != watermark]
    rows = store.rows(source.name)
    return max(0, written - [*rows.written_in(newer).values()].count(rows.state().open)) if newer else written


def after_load(source: Source, state: SourceState, sweep: Sweep, *, is_held: bool) -> SourceState:
    """Return the state after an incremental sweep. A load that leaves exactly the upstream's rows is a comparison."""
    can, as_of = source.upstream.capabilities(), fresh_as_of(sweep)
    is_first_file = can.compares and can.lists_everything and not sweep.rows_before and source.settings.mode == "merge"
    if (source.reads_whole or sweep.is_full_listing or is_first_file) and not (sweep.has_gaps or is_held):
        return replace(state, reconciliation=Reconciliation(as_of, is_load=True), reconcile_after=as_of)
    return replace(state, reconcile_after=state.reconcile_after or state.fresh_as_of or as_of)


def close_reconciliation(store: Store, source: Source, sweep: Sweep, deleted: int, held: int = 0) -> None:
    """Record a finished reconciliation. One that could not read all of its listing does not count as a comparison."""
    state, deletions = store.sources.get(source.name), store.deletions(source.name)
    state = replace(state, reconcile_after=sweep.started_at)
    if not sweep.has_gaps:
        state = replace(state, cursor=after_listing(state.cursor, _with_unread_rows(store, source, sweep)))
        store.checksums(source.name).confirm()
    if not sweep.has_gaps and (source.key_listing or source.upstream).capabilities().lists_records:
        kept = held + sum(deletions.count(owner) for owner in (GONE, KEPT) if deletions.keys(owner))
        state = replace(state, reconciliation=Reconciliation(fresh_as_of(sweep), sweep.repaired, deleted, kept))
    store.sources.put(source.name, state)


def _with_unread_rows(store: Store, source: Source, sweep: Sweep) -> Sweep:
    """Let the highest cursor number of a listing include the key ranges that it did not have to read."""
    cursor = source.settings.cursor
    column = store.rows(source.name).state().schema.find(cursor.field) if cursor and cursor.number else None
    if sweep.key_ranges is None or column is None:
        return sweep
    highest = store.checksums(source.name).highest_outside(column, sweep.key_ranges)
    return replace(sweep, newest=greatest(sweep.newest, None if highest is None else number_value(highest)))
