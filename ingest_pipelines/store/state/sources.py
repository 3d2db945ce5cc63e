"""Where each source stands: its cursor, its health and its open sweeps."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Literal

import sqlalchemy as sa

from ingest_pipelines.domain import (
    CLOCK_SKEW,
    Cursor,
    CursorValue,
    Finding,
    Order,
    Outcome,
    ParentRevision,
    Reconciliation,
    SweepKind,
)
from ingest_pipelines.domain.checksums import KeyRanges
from ingest_pipelines.store.lifecycle import Reset, Rewind, Scope, delete, keep, lifecycle, redact
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef

Endpoint = Literal["main", "history", "keys"]


@dataclass(frozen=True)
class Health:
    """How the incremental load has been going."""

    outcome: Outcome | None = None
    ended_at: datetime | None = None
    """When the last cycle ended."""
    last_error: str | None = None
    failures_in_a_row: int = 0
    failure_days: tuple[date, ...] = ()
    """The UTC days with a failure since the last success."""
    paused_at: datetime | None = None
    stalled: bool = False
    caught_up: bool = False
    """Whether the last cycle ended its sweep."""
    failing_since: datetime | None = None
    error_code: str | None = None
    """The code of `last_error`."""


@dataclass(frozen=True)
class Pause:
    """A pause that a person has asked for."""

    by: str
    reason: str
    at: datetime

    def describe(self, name: str) -> str:
        return f"{name} was paused by {self.by}: {self.reason.rstrip('.')}. To go on: ingest resume {name}"


@dataclass(frozen=True)
class SourceState:
    """The state of one source. Only the holder of the source's lock writes it."""

    cursor: Cursor = Cursor()
    fresh_as_of: datetime | None = None
    health: Health = Health()
    not_before: datetime | None = None
    """The provider asked not to be called until then."""
    wait_asked_at: datetime | None = None
    replayed_hash: str = ""
    """The hash of the definition with which the dead letters were last tried."""
    assumptions: tuple[str, ...] = ()
    snapshot_ended_at: datetime | None = None
    pruned_on: date | None = None
    columns: dict[str, str] | None = None
    """The upstream's columns, as its catalog last gave them."""
    dropped_columns: tuple[str, ...] = ()
    """The columns that the upstream's catalog had before, and no longer has."""
    missing_columns: dict[str, Finding] = field(default_factory=dict)
    """The dropped columns that had values, each with the finding that waits for an approval."""
    schema_version: int = 0
    """Counts the changes of the upstream's columns. A cursor from an earlier one has to start over."""
    pause: Pause | None = None
    reconciliation: Reconciliation | None = None
    reconcile_after: datetime | None = None
    """A reconciliation is due once a scheduled time after this has passed. It starts as the time of the first load."""

    def wait_until(self, now: datetime) -> datetime | None:
        """Return the end of the provider's wait, if it still lasts. A wait that began in the future is clock skew."""
        is_asked = self.wait_asked_at is None or self.wait_asked_at <= now + CLOCK_SKEW
        return self.not_before if is_asked and self.not_before and self.not_before > now else None


@dataclass(frozen=True)
class Slice:
    """A part of a sweep's window that is read on its own."""

    since: CursorValue | None
    until: datetime | None
    after: str | None = None
    """The provider's token that the window starts from."""
    endpoint: Endpoint = "main"
    order: Order = "unordered"
    step: timedelta | None = None
    """The length of the slices to cut from this one. It is set only while this slice has not begun."""
    number: int = 0
    resume: str | None = None
    done: bool = False
    newest: CursorValue | None = None
    """The highest cursor value seen that is not in the future."""
    last: CursorValue | None = None
    """The last such value to arrive. The order of the next value is checked against it."""
    token: str | None = None
    """The provider's token for all that is committed."""
    as_of: datetime | None = None
    """The provider's time on the oldest page."""
    restarts: int = 0
    failures: int = 0
    """Cycles in a row that failed at this resume token."""
    attempt: int = 0
    """How often it has started over."""


@dataclass(frozen=True)
class Sweep:
    """One traversal of a frozen window."""

    name: str
    """The sweep's kind, followed by its days if it is a backfill."""
    kind: SweepKind
    started_at: datetime
    sweep_hash: str
    before: Cursor
    """The source's cursor when it began."""
    since: CursorValue | None
    until: datetime | None
    """The end of the part of the cursor's range that the sweep covers completely."""
    ahead: tuple[Slice, ...]
    """The stretches not yet begun. Slices are cut from the first."""
    slices: tuple[Slice, ...] = ()
    """The slices that have begun, in order. Finished slices are removed from the front."""
    begun: int = 0
    newest: CursorValue | None = None
    reached: datetime | None = None
    as_of: datetime | None = None
    token: str | None = None
    """This field and the three before it describe the part of the window that is complete, with no hole before it."""
    progressed: bool = False
    """Whether anything of it is committed."""
    idle_cycles: int = 0
    """Cycles in a row that were cut before they got any further."""
    read: int = 0
    failed: int = 0
    rows_before: int = 0
    assumptions: tuple[str, ...] = ()
    is_unchanged: bool = False
    """Whether the upstream of a replacing sweep was unchanged, and sent no records."""
    is_full_listing: bool = False
    """Whether a merging sweep brings every record. It then notes their keys, so that the other rows can be deleted."""
    has_gaps: bool = False
    """Whether part of the window was missing or unreadable, so that a row which was not seen may still exist."""
    missed: int = 0
    """Keys of a key listing that are not stored, or only in an older version."""
    confirming: bool = False
    """Whether this is a reconciliation's second listing, which looks again for the rows that the first did not show."""
    refusal: Finding | None = None
    """A mass failure that stopped it. Its approval holds for this sweep only."""
    committed_at: datetime | None = None
    was_interrupted: bool = False
    """Whether it failed or was idle for long, so that what it had read may be out of date."""
    is_repeat: bool = False
    """Whether it repeats an interrupted sweep. It is not repeated again, or a flaky upstream would be read forever."""
    parent: ParentRevision | None = None
    """The revision of the source's parent table that it reads."""
    is_scheduled: bool = False
    """A schedule started this reconciliation, and no person has asked for it since."""
    repaired: int = 0
    key_ranges: KeyRanges | None = None
    """The keys that a reconciliation has to read, if checksums have shown that the others are unchanged."""
    not_before: datetime | None = None
    """A scheduled reconciliation has used its share of the declared rate until then."""

    @property
    def finished(self) -> bool:
        return not self.ahead and not self.slices

    def waits(self, now: datetime) -> bool:
        return self.not_before is not None and self.not_before > now


sources = table(
    "sources",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("state", Stored(SourceState), nullable=False),
    sa.Column("is_failing", sa.Boolean, nullable=False, server_default=sa.false()),
)
"""`is_failing` says that the latest retrieval failed, in a form that `verified._freshness` can read."""
sweeps = table(
    "sweeps",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("sweep", Stored(Sweep), nullable=False),
)


def _reset(scope: Scope, event: Reset) -> None:
    states = Sources(scope.db)
    states.put(scope.node, SourceState(pause=states.get(scope.node).pause))


def _rewind(scope: Scope, event: Rewind) -> None:
    states, to = Sources(scope.db), event.to
    state = replace(states.get(scope.node), cursor=to.cursor, fresh_as_of=to.fresh_as_of, snapshot_ended_at=None)
    after = to.reconciliation.at if to.reconciliation else to.fresh_as_of  # later repairs are undone too
    states.put(scope.node, replace(state, reconciliation=to.reconciliation, reconcile_after=after))


lifecycle(
    sources,
    drop=delete,
    reset=_reset,
    rewind=_rewind,
    erase=redact("state.health.last_error", "state.pause.reason"),
    prune=keep,
)
lifecycle(sweeps, drop=delete, reset=delete, rewind=delete, erase=keep, prune=keep)

_STATE = sa.select(sources.c.state).where(sources.c.name == sa.bindparam("node"))
_SWEEPS = sa.select(sweeps.c.sweep).where(sweeps.c.source == sa.bindparam("node"))
_CLOSE = sweeps.delete().where(sweeps.c.source == sa.bindparam("node"), sweeps.c.name == sa.bindparam("task"))


class Sources(Repository):
    def get(self, name: str) -> SourceState:
        return (
            self._db.memory.recall(sources, name, lambda: self._db.execute(_STATE, node=name).scalar()) or SourceState()
        )

    def all(self) -> dict[str, SourceState]:
        return {row.name: row.state for row in self._db.execute(sources.select().order_by(sources.c.name))}

    def put(self, name: str, state: SourceState) -> None:
        with self._db.memory.writing(sources, name, state):
            self._put(sources, name=name, state=state, is_failing=state.health.failures_in_a_row > 0)


class Sweeps(Repository):
    def open(self, source: str) -> dict[str, Sweep]:
        """Return a source's open sweeps by name, oldest first."""
        found = self._db.memory.recall(sweeps, source, lambda: self._db.execute(_SWEEPS, node=source).scalars().all())
        return {sweep.name: sweep for sweep in sorted(found, key=lambda sweep: sweep.started_at)}

    def all_open(self) -> dict[str, dict[str, Sweep]]:
        found: dict[str, dict[str, Sweep]] = {}
        for row in sorted(self._db.execute(sweeps.select()), key=lambda row: row.sweep.started_at):
            found.setdefault(row.source, {})[row.name] = row.sweep
        return found

    def put(self, source: str, sweep: Sweep) -> None:
        self._put(sweeps, source=source, name=sweep.name, sweep=sweep)

    def close(self, source: str, name: str) -> None:
        self._write(_CLOSE, node=source, task=name)
