"""Pure rules: how far a sweep is complete, and how far that lets the cursor move."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Cursor
from ingest_pipelines.store.state.sources import Slice, Sweep


def least(*values: Any) -> Any:
    """Return the least of the values that are not None."""
    return min((value for value in values if value is not None), default=None)


def greatest(*values: Any) -> Any:
    return max((value for value in values if value is not None), default=None)


def settle(sweep: Sweep) -> Sweep:
    """Take in what is complete with no hole before it: finished slices, then the prefix of an ascending one."""
    while sweep.slices:
        first = sweep.slices[0]
        sweep = replace(sweep, token=first.token or sweep.token)
        if first.done or first.order == "ascending":
            sweep = _including(sweep, first)
        if not first.done:
            break
        sweep = replace(sweep, slices=sweep.slices[1:])
    return sweep


def _including(sweep: Sweep, part: Slice) -> Sweep:
    as_of = least(sweep.as_of, part.as_of)
    bound = least(sweep.started_at, as_of, part.until)
    newest = least(part.newest, bound) if isinstance(part.newest, datetime) else part.newest
    # History may lag behind the present, so it vouches only for as far as its records go.
    if part.done and (part.endpoint != "history" or sweep.kind == "backfill"):
        reached = bound
    else:
        reached = newest if isinstance(newest, datetime) else None
    return replace(sweep, as_of=as_of, newest=greatest(sweep.newest, newest), reached=greatest(sweep.reached, reached))


def advance(cursor: Cursor, sweep: Sweep) -> Cursor:
    """Return the cursor after a sweep. Only an incremental sweep moves it, and only forward."""
    if sweep.kind != "incremental":
        return cursor
    newest = least(sweep.newest, sweep.as_of) if isinstance(sweep.newest, datetime) else sweep.newest
    return replace(
        cursor,
        watermark=greatest(cursor.watermark, newest),
        token=sweep.token or cursor.token,
        read_through=greatest(cursor.read_through, sweep.reached),
    )


def after_listing(cursor: Cursor, sweep: Sweep) -> Cursor:
    """An upstream that was restored from a backup gives out its numbers again, from the highest that it has left."""
    if isinstance(sweep.newest, int | float) and isinstance(cursor.watermark, int | float):
        return replace(cursor, watermark=min(cursor.watermark, sweep.newest))
    return cursor


def fresh_as_of(sweep: Sweep) -> datetime:
    return min(sweep.started_at, sweep.as_of or sweep.started_at)


def lies_in_future(cursor: Cursor, now: datetime) -> bool:
    return any(isinstance(at, datetime) and at > now + CLOCK_SKEW for at in (cursor.watermark, cursor.read_through))


def last_trusted(cursors: Iterable[Cursor], upstream_hash: str, now: datetime) -> Cursor:
    """The first of `cursors` that is of this upstream and not in the future. Clamping one would skip the gap."""
    trusted = (c for c in cursors if c.upstream_hash == upstream_hash and not lies_in_future(c, now))
    return next(trusted, Cursor(upstream_hash=upstream_hash))


def days_read(before: Sweep, after: Sweep, *, by_cursor_time: bool) -> list[date]:
    """The partitions that a commit completes. The day of the present counts once a sweep has reached it."""
    if after.kind in ("reconcile", "sample") or after.reached is None:
        return []
    if not by_cursor_time:
        return [after.started_at.date()] if after.finished else []
    since = after.since if isinstance(after.since, datetime) else None
    read_before = after.before.read_through if after.kind == "incremental" else None
    first = (greatest(before.reached, since, read_before) or after.started_at).date()
    end = after.reached.date()
    if after.finished and (after.until is None or after.reached < after.until):
        end += timedelta(days=1)
    return [first + timedelta(days=n) for n in range((end - first).days)]
