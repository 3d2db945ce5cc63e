"""Decide which rows a finished sweep may delete, and whether that needs an approval."""

import logging
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from ingest_pipelines.domain import CursorValue, Finding
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.deletions import UNLISTED
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.sync.state.plan import Task, plan_sweep, upstream_of
from ingest_pipelines.sync.state.watermark import greatest

log = logging.getLogger(__name__)

_FEW_ROWS, _SMALL_SHARE = 10, 0.1
_MARGIN = timedelta(days=2)
_EARLIEST = EPOCH + _MARGIN
"""Some APIs take the time zero for no time at all."""


@dataclass(frozen=True)
class Coverage:
    """The range of cursor values in which a listing shows every live record. An end that is None is open."""

    since: CursorValue | None
    until: datetime | None


def coverage(source: Source, sweep: Sweep, now: datetime) -> Coverage | None:
    """Return the range that the listing covers, or None if a record's absence from it proves nothing."""
    settings, listing = source.settings, source.key_listing
    capabilities = (listing or source.upstream).capabilities()
    if settings.mode != "merge" or sweep.has_gaps or not capabilities.lists_everything:
        return None
    if settings.cursor and settings.cursor.token and capabilities.takes_since and not listing:
        return None  # this is a change log, whose oldest entries the provider may have dropped
    since = sweep.since if capabilities.takes_since or settings.history else None
    if settings.history and settings.cursor:
        reach = settings.history.reaches_back if source.history_upstream else settings.history.window
        if reach:  # the provider's window moved while the listing was read
            since = greatest(since, now - reach + settings.cursor.overlap)
    return Coverage(since, sweep.started_at if capabilities.takes_until else None)


def unlisted(store: Store, source: Source, sweep: Sweep) -> list[str]:
    covered, cursor = coverage(source, sweep, store.now()), source.settings.cursor
    if sweep.has_gaps:
        log.warning("%s: part of the listing was missing or unreadable, so no row is deleted.", source.name)
    if covered is None:
        return []
    column = store.rows(source.name).state().schema.find(cursor.field) if cursor else None
    return store.deletions(source.name).unlisted(column, covered.since, covered.until, sweep.key_ranges)


def second_listing(store: Store, source: Source, first: Sweep, gone: list[str]) -> Sweep:
    """Plan a second listing that confirms the first.

    A row can slip between two pages while the source changes. It is therefore deleted, or reverted to an older version,
    only if both listings agree.
    """
    again, _ = plan_sweep(source, Task.of(first), first.before, store.now(), full_records=bool(first.missed))
    again = replace(
        again, confirming=True, progressed=True, committed_at=store.now(), begun=first.begun, parent=first.parent
    )
    again = replace(again, refusal=first.refusal, was_interrupted=first.was_interrupted, is_repeat=first.is_repeat)
    again = replace(again, repaired=first.repaired, key_ranges=first.key_ranges)
    if gone:
        again = _with_stated_start(store, source, again, reaches_far=bool(first.missed))
    with store.transaction():
        store.deletions(source.name).propose(UNLISTED, gone)
        store.sweeps.put(source.name, again)
    return again


def _with_stated_start(store: Store, source: Source, sweep: Sweep, *, reaches_far: bool) -> Sweep:
    """Have a listing that has no start ask for a time before the oldest stored row.

    Many APIs list only a recent window unless they are given a start, so rows that have aged out of it would look gone.
    With `reaches_far`, the listing must also show versions that are older than the stored ones.
    """
    rows, cursor, (part, *others) = store.rows(source.name), source.time_cursor, sweep.ahead
    takes_since = upstream_of(source, part.endpoint).capabilities().takes_since
    if not (cursor and takes_since and part.since is None) or source.has_catalog:
        return sweep
    column = rows.state().schema.find(cursor.field)
    if not (column and column.type in ("timestamp", "date") and (span := rows.span(column))):
        return sweep
    oldest = datetime.fromisoformat(str(span[0])[:10]).replace(tzinfo=UTC)
    since = _EARLIEST if reaches_far or oldest < _EARLIEST + _MARGIN else oldest - _MARGIN
    return replace(sweep, ahead=(replace(part, since=since, step=None), *others))


def is_mass_delete(deleted: int, rows: int) -> bool:
    return 0 < deleted == rows or (deleted > _FEW_ROWS and deleted > rows * _SMALL_SHARE)


def delete_or_hold(store: Store, source: Source, owner: str) -> tuple[int, Finding | None]:
    """Apply the deletes that waited for a sweep's end. Returns their number, or the finding that holds them."""
    deletions, table = store.deletions(source.name), store.rows(source.name).state()
    keys = deletions.keys(owner)
    for earlier in store.findings.unapproved(source.name, "mass-delete"):
        if set(deletions.keys(earlier.id)) <= set(keys):  # its rows are back, or this sweep proposes them again
            deletions.withdraw(earlier.id)
            store.findings.withdraw(earlier)
    if not keys:
        return 0, None
    count = deletions.count(owner)
    # Deletes that follow from a parent source or from approved rules need no further approval.
    follows = source.parent or source.upstream.capabilities().rederives
    if follows or not is_mass_delete(count, table.rows):
        return deletions.apply(owner), None
    name = f"mass-delete-{fingerprint([store.nodes.id_of(source.name), keys, table.changed_in])[:8]}"
    held = Finding(
        name, source.name, "mass-delete", f"The upstream no longer has {count} of the {counted(table.rows, 'row')}."
    )
    deletions.hand_over(owner, held.id)
    store.findings.record(held)
    return 0, held
