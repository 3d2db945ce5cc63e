"""How every source, publication and destination stands, now."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any, Literal

from ingest_pipelines.destinations.state import DestinationStatus, status_of
from ingest_pipelines.domain import CLOCK_SKEW, CursorValue, Standing, State
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.gates import freshness, verification
from ingest_pipelines.operations.context import Context
from ingest_pipelines.publish.state import read_state
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import TableSize, table_sizes
from ingest_pipelines.store.state.runs import Summary
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.state.source_lock import reap

DAYS_SHOWN = 8
LONGEST_ERROR = 80

NewestRecords = dict[str, tuple[object, datetime | None]]
"""By source, the time of its newest record and what that was true of. A server keeps this between requests."""


@dataclass(frozen=True)
class SourceStatus:
    state: Literal["ok", "degraded", "failed", "paused", "never"]
    stale: bool
    """The freshness gate would block."""
    stalled: bool
    watermark: CursorValue | str | None
    """Or the provider's token, where one is kept instead."""
    read_through: datetime | None
    fresh_as_of: datetime | None
    last_run_at: datetime | None
    last_error: str | None
    open_dead_letters: int
    gaps: tuple[str, ...]
    rows: int
    revision: int | None
    verified_revision: int | None
    verified_state: State
    days: tuple[Literal["ok", "degraded", "failed"] | None, ...]
    """The worst outcome of each of the last days, oldest first. None for a day with no run."""
    expires_at: datetime | None = None
    """When it turns stale if nothing more is read, for pages that are read later."""
    since: datetime | None = None
    """When it was paused, or the first of its failures in a row."""

    @property
    def remarks(self) -> list[str]:
        """What holds it back, besides its last error."""
        counts = {"open dead letter": self.open_dead_letters, "gap": len(self.gaps)}
        return [f"{count:,} {what}{'s' * (count != 1)}" for what, count in counts.items() if count]


@dataclass(frozen=True)
class PublicationStatus:
    state: State
    reason: str | None
    verified_at: datetime | None
    expires_at: datetime | None = None
    """When a current value turns into a retained one."""


@dataclass(frozen=True)
class Status:
    now: datetime
    sources: dict[str, SourceStatus]
    publications: dict[str, PublicationStatus]
    destinations: dict[str, DestinationStatus] = field(default_factory=dict)

    @property
    def days(self) -> list[date]:
        return _days(self.now)

    def without(self, publications: Collection[str]) -> "Status":
        return replace(
            self, publications={name: one for name, one in self.publications.items() if name not in publications}
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "now": self.now,
            "sources": {name: _fields(one) for name, one in self.sources.items()},
            "publications": {name: _fields(one) for name, one in self.publications.items()},
            "destinations": {name: asdict(one) for name, one in self.destinations.items()},
        }


def status(context: Context) -> Status:
    with context.open_store() as store:
        return read_status(context, store)


def read_status(context: Context, store: Store, remembered: NewestRecords | None = None) -> Status:
    """Each repository is read once for all sources, and runs only through their daily summaries."""
    reap(store)
    remembered = {} if remembered is None else remembered
    states, letters, sizes = store.sources.all(), store.dead_letters.counts(), table_sizes(store.database)
    now, catalog = store.now(), context.catalog
    days = _days(now)
    summaries, findings = store.runs.by_day(days[0]), store.findings.unapproved()
    verification.apply_limits(store, catalog, [*catalog.source_names, *catalog.publication_names])
    sources, verified = {}, store.verified.standings()
    for name in catalog.source_names:
        state, size = states.get(name, SourceState()), sizes.get(name, TableSize())
        standing = verified.get(name, Standing(name))
        try:
            source, broken = catalog.source(name), None
        except DefinitionError as error:  # without its limits, nothing shows that a source is fresh
            stale, expires_at, broken = True, None, str(error)
        else:
            newest = _newest_record(store, source, (size, state.fresh_as_of), remembered)
            stale = freshness.judge(source, state.fresh_as_of, newest, now).level == "block"
            expires_at = state.fresh_as_of and freshness.expires_at(source, state.fresh_as_of, newest)
        open_letters = letters[name].open if name in letters else 0
        own = [finding for finding in findings if finding.subject == name]
        sources[name] = SourceStatus(
            state="failed" if broken else _state(state, degraded=bool(open_letters or own)),
            stale=stale,
            stalled=state.health.stalled,
            watermark=_position(state),
            read_through=state.cursor.read_through,
            fresh_as_of=state.fresh_as_of,
            last_run_at=state.health.ended_at,
            last_error=broken or (state.pause.describe(name) if state.pause else state.health.last_error),
            open_dead_letters=open_letters,
            gaps=tuple(finding.summary for finding in own if finding.kind == "gap"),
            rows=size.rows,
            revision=size.sealed or None,
            verified_revision=standing.revision,
            verified_state=standing.state,
            days=tuple(_worst(summaries.get(name, {}).get(day)) for day in days),
            expires_at=expires_at,
            since=state.pause.at if state.pause else state.health.failing_since,
        )
    publications = {name: _publication(context, store, name) for name in catalog.publication_names}
    destinations = {name: status_of(store, catalog, name, verified) for name in catalog.destination_names}
    return Status(now, sources, publications, destinations)


def _publication(context: Context, store: Store, name: str) -> PublicationStatus:
    version = store.publications.current(name)
    stands = read_state(store, context.catalog, name, version)
    if version is None or stands.state == "retained":
        return PublicationStatus(stands.state, stands.reason, version.verified_at if version else None)
    expiries = [version.expires_at, *(verification.expiry_of(store, context.catalog, pin) for pin in version.pins)]
    return PublicationStatus(stands.state, stands.reason, version.verified_at, min(expiries))


def _newest_record(store: Store, source: Source, mark: object, remembered: NewestRecords) -> datetime | None:
    if not source.settings.freshness.newest_record:
        return None
    known = remembered.get(source.name)
    if known is None or known[0] != mark:
        known = remembered[source.name] = (
            mark,
            freshness.newest_record(store, source, store.revisions.latest(source.name)),
        )
    return known[1]


def _days(now: datetime) -> list[date]:
    return [now.date() - timedelta(days=back) for back in reversed(range(DAYS_SHOWN))]


def _fields(one: SourceStatus | PublicationStatus) -> dict[str, Any]:
    return {name: value for name, value in vars(one).items() if name != "expires_at"}


def _position(state: SourceState) -> CursorValue | str | None:
    return state.cursor.token if state.cursor.watermark is None else state.cursor.watermark


def _state(state: SourceState, *, degraded: bool) -> Literal["ok", "degraded", "failed", "paused", "never"]:
    health = state.health
    if health.paused_at or state.pause:
        return "paused"
    if health.failures_in_a_row:
        return "failed"
    if health.outcome is None:
        return "never"
    return "degraded" if degraded or not health.caught_up else "ok"


def _worst(day: Summary | None) -> Literal["ok", "degraded", "failed"] | None:
    if day is None:
        return None
    return "failed" if day.failed else "degraded" if day.degraded else "ok"


def ago(moment: datetime | None, now: datetime) -> str:
    if moment is None:
        return "never"
    if moment > now + CLOCK_SKEW:
        return "in the future"
    seconds = (now - moment).total_seconds()
    for unit, size, least in (("d", 86400, 3), ("h", 3600, 2), ("min", 60, 1)):
        if seconds >= size * least:
            return f"{seconds // size:.0f} {unit} ago"
    return "just now"


def cut(text: str) -> str:
    """As one line that fits a row."""
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_ERROR else f"{line[: LONGEST_ERROR - 3]}..."
