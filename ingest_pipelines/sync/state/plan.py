"""Pure rules: which window a new sweep reads, from which endpoint, and in which slices."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta

from ingest_pipelines.domain import Cursor, CursorValue, Order, SweepKind
from ingest_pipelines.errors import UsageError
from ingest_pipelines.spec.connector import ConnectorSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH, midnight, spell_time
from ingest_pipelines.store.state.sources import Endpoint, Slice, Sweep
from ingest_pipelines.sync.state.watermark import greatest

DISCARDED = ""
"""The `sweep_hash` of a sweep that must start over. It stays stored, so that its half-read rows are not sealed."""
_SEAM = timedelta(seconds=1)
"""Slices share this much, for APIs whose lower and upper bounds are both exclusive."""


@dataclass(frozen=True)
class Task:
    """What a cycle is asked to work on."""

    kind: SweepKind = "incremental"
    days: tuple[date, date] | None = None
    """A backfill's first and last day."""
    is_scheduled: bool = field(default=False, compare=False)
    """True for a reconciliation that no person asked for. It deletes only if the source's settings say so."""

    @property
    def name(self) -> str:
        return f"{self.kind} {self.days[0]} {self.days[1]}" if self.days else self.kind

    @classmethod
    def of(cls, sweep: Sweep) -> "Task":
        _, *days = sweep.name.split()
        return cls(
            sweep.kind, (date.fromisoformat(days[0]), date.fromisoformat(days[1])) if days else None, sweep.is_scheduled
        )


def upstream_of(source: Source, endpoint: Endpoint) -> ConnectorSettings:
    return {"history": source.history_upstream, "keys": source.key_listing}.get(endpoint) or source.upstream


def plan_sweep(
    source: Source, task: Task, cursor: Cursor, now: datetime, *, full_records: bool = False
) -> tuple[Sweep, list[str]]:
    """A new sweep, and the gaps that it cannot read. With `full_records` a reconciliation uses no key listing."""
    settings = source.settings.cursor
    since = settings.start_value() if settings else None
    token = source.secrets.seal(settings.start) if settings and settings.token and settings.start else None
    until = None
    needed = since  # the earliest time that has never been read
    if source.reads_whole:
        capabilities = source.upstream.capabilities()
        if source.settings.mode == "replace" and capabilities.compares and task.kind == "incremental":
            token = cursor.token
        whole = Slice(since, now if capabilities.takes_until else None, token)
        return Sweep(task.name, task.kind, now, source.sweep_hash, cursor, since, None, (whole,)), []
    if task.kind == "incremental":
        since, token = _resume_from(source, cursor, since), cursor.token or token
        needed = cursor.read_through or since
    elif task.days and source.time_cursor:
        needed = since = midnight(task.days[0])
        until = midnight(task.days[1] + timedelta(days=1))
    sweep = Sweep(
        task.name, task.kind, now, source.sweep_hash, cursor, since, until, ahead=(), is_scheduled=task.is_scheduled
    )
    if task.kind == "reconcile" and source.key_listing and not full_records:
        return replace(sweep, ahead=(_stretch(source, "keys", since, None, now),)), []
    if source.settings.history is None:
        return replace(sweep, ahead=(replace(_stretch(source, "main", since, until, now), after=token),)), []
    return _with_history(source, sweep, needed if isinstance(needed, datetime) else None)


def _resume_from(source: Source, cursor: Cursor, start: CursorValue | None) -> CursorValue | None:
    settings = source.time_cursor
    if settings is None:
        return start if cursor.watermark is None else cursor.watermark
    known = [cursor.watermark] if isinstance(cursor.watermark, datetime) else []
    if cursor.read_through and source.upstream.capabilities().takes_until:
        known.append(_slice_start(cursor.read_through, settings.slice))  # finished slices are not read again
    if not known:
        return start
    since = settings.times.before_any_repeat(max(known) - settings.overlap)
    return max(since, start) if isinstance(start, datetime) else since


def _with_history(source: Source, sweep: Sweep, needed: datetime | None) -> tuple[Sweep, list[str]]:
    history, now = source.settings.history, sweep.started_at
    assert history is not None
    since = sweep.since if isinstance(sweep.since, datetime) else None
    recent = now - history.window
    main = _stretch(source, "main", max(since or recent, recent), sweep.until, now)
    if needed is not None and needed >= recent:
        return replace(sweep, since=main.since, ahead=(main,)), []
    oldest: datetime | None = recent
    if source.history_upstream:
        oldest = now - history.reaches_back if history.reaches_back else None
    gaps = []
    if oldest and needed and needed < oldest:
        lost = f"Records from {spell_time(needed)} to {spell_time(oldest)} are older than the upstream keeps"
        if sweep.until and sweep.until <= oldest:
            raise UsageError(f"{lost}, so these days of {source.name} cannot be read. Choose later ones.")
        gaps.append(f"{lost}, and were not read.")
    since = max(filter(None, (since, oldest)), default=None)
    # History may lag behind the present, so the recent feed is read after it.
    ahead = [_stretch(source, "history", since, sweep.until, now)] if source.history_upstream else []
    ahead += [main] if sweep.until is None or sweep.until > recent else []
    return replace(sweep, since=since, ahead=tuple(ahead)), gaps if sweep.kind == "incremental" else []


def _stretch(
    source: Source, endpoint: Endpoint, since: CursorValue | None, until: datetime | None, now: datetime
) -> Slice:
    settings, history = source.settings.cursor, source.settings.history
    order: Order = settings.order if settings and endpoint != "keys" else "unordered"
    if endpoint == "history" and history and history.order:
        order = history.order
    if not (settings and upstream_of(source, endpoint).capabilities().takes_until):
        return Slice(since, until, endpoint=endpoint, order=order)
    step = timedelta(days=1) if until else settings.slice  # a backfill marks its days one by one
    return Slice(since, min(until or now, now), endpoint=endpoint, order=order, step=min(step, settings.slice))


def begin_next(sweep: Sweep) -> Sweep:
    """Cut the next slice from what lies ahead."""
    first, *rest = sweep.ahead
    if first.step and first.until and isinstance(first.since, datetime):
        end = _slice_start(first.since + _SEAM, first.step) + first.step
        if end < first.until:
            first, rest = replace(first, until=end), [replace(first, since=end - _SEAM), *rest]
    begun = replace(first, step=None, number=sweep.begun)
    return replace(sweep, ahead=tuple(rest), slices=(*sweep.slices, begun), begun=sweep.begun + 1)


def _slice_start(moment: datetime, step: timedelta) -> datetime:
    """Slices lie on a fixed grid, so that every sweep agrees on which are finished."""
    return moment - (moment - EPOCH) % step


def restart(part: Slice, source: Source) -> Slice:
    """A slice without its resume token. An ascending one keeps the prefix that it has committed."""
    since = part.since
    if part.order == "ascending" and part.newest is not None and source.settings.cursor and not source.reads_whole:
        newest = part.newest
        if isinstance(newest, datetime):
            newest = min(newest, part.as_of or newest, part.until or newest) - source.settings.cursor.overlap
        since = greatest(since, newest)
    after = part.after if source.reads_whole else part.token or part.after
    moved = (since, after) != (part.since, part.after)
    return replace(
        part,
        since=since,
        after=after,
        resume=None,
        last=None,
        failures=0,
        attempt=part.attempt + 1,
        restarts=0 if moved else part.restarts + (part.resume is not None),
    )


def slot_of(source: Source, sweep: Sweep) -> datetime | None:
    """None unless the source keeps snapshots."""
    settings = source.settings
    return settings.schedule.slot(sweep.started_at) if settings.schedule and settings.mode == "snapshot" else None
