"""Close a sweep and seal a revision."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ingest_pipelines.domain import Finding, Revision
from ingest_pipelines.errors import RecordError
from ingest_pipelines.spec.derived_source import covered_by
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import UNLISTED
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.load.missing_columns import withdraw_refilled
from ingest_pipelines.sync.seal.deletes import delete_or_hold
from ingest_pipelines.sync.seal.full_listings import propose_unlisted
from ingest_pipelines.sync.seal.reconciliations import after_load, close_reconciliation
from ingest_pipelines.sync.seal.replacements import finish_replacement
from ingest_pipelines.sync.seal.snapshots import finish_snapshot
from ingest_pipelines.sync.state.parents import parent_revision
from ingest_pipelines.sync.state.plan import slot_of
from ingest_pipelines.sync.state.watermark import fresh_as_of, least

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Closed:
    revision: int | None
    deleted: int = 0
    held: Finding | None = None
    collisions: Sequence[str] = ()
    """The keys for which this sweep first saw conflicting records."""


def close_sweep(store: Store, source: Source, sweep: Sweep) -> Closed:
    """Apply a finished sweep's deletes and seal a revision. Call this in the transaction of its last commit."""
    slot = slot_of(source, sweep) if sweep.kind == "incremental" else None
    size = finish_snapshot(store, source, sweep, slot) if slot else None
    propose_unlisted(store, source, sweep)
    deleted, held = delete_or_hold(store, source, sweep.name)
    if is_replacement := source.settings.mode == "replace":
        deleted += finish_replacement(store, source, sweep)
    replaces_all = slot is not None or (is_replacement and not sweep.is_unchanged)
    collisions = store.collisions(source.name).settle(sweep.name, replaces_all=replaces_all)
    drop_sweep(store, source.name, sweep)
    state = store.sources.get(source.name)
    if sweep.kind == "incremental":
        state = after_load(source, state, sweep, is_held=held is not None)
        state = replace(state, fresh_as_of=fresh_as_of(sweep), assumptions=sweep.assumptions)
        store.sources.put(source.name, replace(state, snapshot_ended_at=store.now()) if slot else state)
    elif sweep.kind == "reconcile":
        close_reconciliation(store, source, sweep, deleted, store.deletions(source.name).count(held.id) if held else 0)
    _follow_parent(store, source, sweep)
    if source.parent:
        _judge_failures(store, source, sweep)
    revision = seal(store, source, sweep.kind, size=size)
    if source.parent and (
        base := store.revisions.get(source.parent, covered_by(source, store.revisions.latest(source.name)))
    ):
        store.partitions.follow(source.name, source.parent, base.sealed_at)
    return Closed(revision, deleted, held, collisions)


def _follow_parent(store: Store, source: Source, sweep: Sweep) -> None:
    """Record which parents the cursor now covers. A source is no fresher than the list of parents that it read."""
    reads_all_parents = sweep.kind == "incremental" or (sweep.kind == "reconcile" and not sweep.has_gaps)
    if not (sweep.parent and reads_all_parents):
        return
    state = store.sources.get(source.name)
    state = replace(state, cursor=replace(state.cursor, parent=sweep.parent))
    if sweep.kind == "incremental":
        parent = parent_revision(store, source, sweep.parent)
        listed_at = parent.fresh_as_of if parent else None
        state = replace(state, fresh_as_of=listed_at and least(listed_at, state.fresh_as_of))
    store.sources.put(source.name, state)


def _judge_failures(store: Store, source: Source, sweep: Sweep) -> None:
    """Mark an enrichment degraded if over half of a sweep's rows failed. A better sweep or an approval clears it."""
    if sweep.failed * 2 > sweep.read:
        store.dead_letters.revoke_approvals(source.name, opened_in=store.rows(source.name).state().open)
    else:
        store.dead_letters.approve(source.name, store.dead_letters.count(source.name).newest_unapproved)


def drop_sweep(store: Store, source: str, sweep: Sweep) -> None:
    store.sweeps.close(source, sweep.name)
    store.deletions(source).withdraw(sweep.name)
    store.collisions(source).drop_log(sweep.name)
    if store.rows(source).state().schema.mode == "replace" or sweep.is_full_listing:
        store.copies(source).end()
    if sweep.kind == "reconcile":
        store.deletions(source).withdraw(UNLISTED)
        store.deletions(source).end_listing()
    if sweep.refusal:
        store.findings.withdraw(sweep.refusal)


def seal(
    store: Store, source: Source, cause: str, *, size: int | None = None, rewound_to: int | None = None
) -> int | None:
    """Seal the open revision, unless an incremental sweep is half done: its end will seal this change too."""
    incremental = store.sweeps.open(source.name).get("incremental")
    if incremental and incremental.progressed:
        return None
    if cause == "incremental":
        withdraw_refilled(store, source)
    rows, state = store.rows(source.name), store.sources.get(source.name)
    store.collisions(source.name).clear_deleted()
    table = rows.seal()
    if store.verdicts.approved_config(source.name) is None:
        store.verdicts.approve_config(source.name, source.approvable_config, source.upstream_parts)
    dated = table.schema.find(source.record_time) if source.record_time else None
    if dated and source.settings.freshness.newest_record:
        rows.index(dated)  # status asks for the newest record every time that it is read
    _keep_indexes(store, source, table.schema)
    if table.changed_in == table.sealed:
        store.database.index_key(rows.current_table, is_final=True)
    store.revisions.add(
        Revision(
            source.name,
            table.sealed,
            store.now(),
            cause,
            table.rows if size is None else size,
            table.changed_in,
            state.cursor,
            None if cause == "sample" else state.fresh_as_of,
            rewound_to,
            state.reconciliation,
        )
    )
    return table.sealed


def _keep_indexes(store: Store, source: Source, schema: TableSchema) -> None:
    """Build the declared indexes after loading. A failure only costs speed, so it is logged and not raised."""
    usable = []
    for fields in source.settings.indexes:
        if len(columns := list(filter(None, map(schema.find, fields)))) == len(fields):
            usable.append(columns)
        else:
            log.warning(
                "%s has no index on %s, as no record has had that. Check indexes.", source.name, ", ".join(fields)
            )
    try:
        with store.database.savepoint():
            store.rows(source.name).keep_indexes(usable)
    except RecordError as error:
        log.warning(
            "The indexes of %s were not built: %s. Check indexes in %s.", source.name, error.reason, source.file
        )
