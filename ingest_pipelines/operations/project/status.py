"""The current status of every node and output of a project."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any, Literal

from ingest_pipelines.destinations.state import DestinationStatus, status_of
from ingest_pipelines.domain import CLOCK_SKEW, CursorValue, FreshnessStatus, ReasonCode, Reconciliation, State, reasons
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.gates import freshness, gone_rows
from ingest_pipelines.graph.state import NodeState, states_of
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import TableSize, table_sizes
from ingest_pipelines.store.state.runs import Summary
from ingest_pipelines.store.state.sources import SourceState
from ingest_pipelines.sync.state.source_lock import reap

DAYS_SHOWN = 8
LONGEST_ERROR = 80
_HOLDS = ("rule", "unchecked", "drift", "unapproved", "billing", "held")

NewestRecords = dict[str, tuple[object, datetime | None]]
"""A server's cache of each source's newest record time, with the state of the table for which it was computed."""


@dataclass(frozen=True)
class SourceStatus:
    state: Literal["ok", "degraded", "failed", "paused", "never"]
    stale: bool
    """Whether the freshness gate would block."""
    stalled: bool
    watermark: CursorValue | str | None
    """The cursor's watermark, or the provider's token if the source keeps that instead."""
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
    """When it was paused, began to fail, became stale or became degraded. The first of these that applies counts."""
    error_code: str | None = None
    """The code of `last_error`."""
    reconciled_at: datetime | None = None
    reconciliation: Reconciliation | None = None
    """The last comparison with the upstream."""
    reconciliation_error: str | None = None
    """Why its latest reconciliation failed, if that happened on one of the days shown."""
    newest_record: datetime | None = None
    """The time of its newest record, if it limits that record's age or has a time cursor."""
    is_frozen: bool = False
    """Whether it is stale because its newest record is too old, although it was read in time."""
    held_for: ReasonCode | None = None
    """Why its latest revision is not verified, if that is neither its age nor a failed retrieval."""
    warnings: tuple[ReasonCode, ...] = ()
    is_sample: bool = False

    @property
    def condition(self) -> str:
        """Return the one word that says most about the source, for screens that have room for only one."""
        if self.state in ("paused", "failed", "never"):
            return "stalled" if self.stalled and self.state == "failed" else self.state
        if self.held_for and not (self.state == "degraded" and self.held_for == "unapproved"):
            return "held"
        return "stale" if self.stale and self.state == "ok" else self.state

    @property
    def remarks(self) -> list[str]:
        """What holds it back, besides its last error."""
        counts = {"open dead letter": self.open_dead_letters, "gap": len(self.gaps)}
        return [counted(count, what) for what, count in counts.items() if count]


@dataclass(frozen=True)
class PublicationStatus:
    state: State
    reason: str | None
    verified_at: datetime | None
    expires_at: datetime | None = None
    """When a current value turns into a retained one."""
    code: ReasonCode | None = None
    cause: str | None = None
    """The node furthest upstream that the code applies to."""
    data_as_of: datetime | None = None
    reconciled_at: datetime | None = None
    records_left_out: int = 0
    warnings: tuple[ReasonCode, ...] = ()


@dataclass(frozen=True)
class ModelStatus:
    state: State
    reason: str | None
    revision: int | None
    """The verified revision."""
    data_as_of: datetime | None
    rows: int
    """The number of rows in its latest revision."""
    code: ReasonCode | None = None
    cause: str | None = None
    reconciled_at: datetime | None = None
    expires_at: datetime | None = None
    warnings: tuple[ReasonCode, ...] = ()


@dataclass(frozen=True)
class Status:
    now: datetime
    sources: dict[str, SourceStatus]
    publications: dict[str, PublicationStatus]
    destinations: dict[str, DestinationStatus] = field(default_factory=dict)
    models: dict[str, ModelStatus] = field(default_factory=dict)

    @property
    def days(self) -> list[date]:
        return _days(self.now)

    def without(self, publications: Collection[str]) -> "Status":
        """Leave these publications out, also among the tables of destinations."""
        listed = {name: status for name, status in self.publications.items() if name not in publications}
        destinations = {
            name: replace(status, sources=tuple(row for row in status.sources if row.name not in publications))
            for name, status in self.destinations.items()
        }
        return replace(self, publications=listed, destinations=destinations)

    def as_json(self) -> dict[str, Any]:
        return {
            "now": self.now,
            "sources": {name: _fields(status) for name, status in self.sources.items()},
            "models": {name: _fields(status) for name, status in self.models.items()},
            "publications": {name: _fields(status) for name, status in self.publications.items()},
            "destinations": {name: asdict(status) for name, status in self.destinations.items()},
        }


def status(context: Context) -> Status:
    with context.open_store() as store:
        return read_status(context, store)


def read_status(context: Context, store: Store, remembered: NewestRecords | None = None) -> Status:
    """Read each repository once for all nodes. Runs are read only through their daily summaries."""
    reap(store)
    remembered = {} if remembered is None else remembered
    states, letters, sizes = store.sources.all(), store.dead_letters.counts(), table_sizes(store.database)
    now, catalog, graph = store.now(), context.catalog, context.graph
    days = _days(now)
    summaries, findings = store.runs.by_day(days[0]), store.findings.unapproved()
    node_states = states_of(store, catalog, graph.nodes)
    warnings: dict[str, tuple[ReasonCode, ...]] = defaultdict(tuple)
    for code, name in reasons.warnings_in(stored.verdict for stored in store.verdicts.latest()):
        warnings[name] += (code,)
    sources = {}
    for name in (node.name for node in graph.nodes.values() if node.is_loaded):
        state, size = states.get(name, SourceState()), sizes.get(name, TableSize())
        try:
            source, broken = catalog.source(name), None
        except DefinitionError as error:  # without its limits, nothing shows that a source is fresh
            stale, expires_at, broken, newest, is_frozen, is_sample = True, None, error, None, False, False
        else:
            newest = _newest_record(store, source, (size, state.fresh_as_of), remembered)
            stale = freshness.judge(source, state.fresh_as_of, newest, now).level == "block"
            expires_at = state.fresh_as_of and freshness.expires_at(source, state.fresh_as_of, newest)
            is_frozen = stale and freshness.judge(source, state.fresh_as_of, now, now).level != "block"
            is_sample = bool(source.sample and size.sealed)
        last_error, error_code = (str(broken), broken.code) if broken else _last_error(name, state)
        open_letters = letters[name].open if name in letters else 0
        unapproved = [finding for finding in findings if finding.subject == name]
        compared = state.reconciliation
        if compared and compared.kept and not broken:
            unapproved += filter(None, [gone_rows.finding(store, source)])
        condition = "failed" if broken else _state(state, degraded=bool(open_letters or unapproved))
        since = state.pause.at if state.pause else state.health.failing_since
        if not since and stale and expires_at and expires_at < now:
            since = expires_at
        elif not since and condition == "degraded":
            since = _degraded_since(store, name, state)
        watermark, node = _position(state), node_states[name]
        has_failed = any(summary.failed for summary in summaries.get(name, {}).values())
        sources[name] = SourceStatus(
            state=condition,
            stale=stale,
            stalled=state.health.stalled,
            watermark=watermark,
            read_through=state.cursor.read_through,
            fresh_as_of=state.fresh_as_of,
            last_run_at=state.health.ended_at,
            last_error=last_error,
            error_code=error_code,
            open_dead_letters=open_letters,
            gaps=tuple(finding.summary for finding in unapproved if finding.kind == "gap"),
            rows=size.rows,
            revision=size.sealed or None,
            verified_revision=node.revision,
            verified_state=node.state,
            days=tuple(_worst(summaries.get(name, {}).get(day)) for day in days),
            expires_at=expires_at,
            reconciled_at=compared.at if compared else None,
            reconciliation=compared,
            reconciliation_error=store.runs.reconciliation_error(name) if has_failed else None,
            since=since,
            newest_record=newest or (watermark if isinstance(watermark, datetime) and size.rows else None),
            is_frozen=is_frozen,
            held_for=node.code if node.code in _HOLDS and node.cause == name else None,
            warnings=warnings[name],
            is_sample=is_sample,
        )
    publications, destinations, verified = {}, {}, store.verified.standings()
    for name, output in graph.outputs.items():
        if output.kind == "publication":
            publications[name] = _publication(store, name, node_states[name], verified.get(name))
        else:
            destinations[name] = status_of(store, catalog, name, verified)
    models = {
        name: ModelStatus(
            node.state,
            node.reason,
            node.revision,
            verified[name].data_as_of if name in verified else None,
            sizes.get(name, TableSize()).rows,
            node.code,
            node.cause,
            verified[name].reconciled_at if name in verified else None,
            None if node.state == "retained" else node.expires_at,
            warnings[name],
        )
        for name, node in node_states.items()
        if graph.nodes[name].kind == "model"
    }
    return Status(now, sources, publications, destinations, models)


def _last_error(name: str, state: SourceState) -> tuple[str | None, str | None]:
    """Return a source's error message and its code. An operator's pause is shown in their place."""
    return (state.pause.describe(name), "paused") if state.pause else (state.health.last_error, state.health.error_code)


def _degraded_since(store: Store, name: str, state: SourceState) -> datetime | None:
    """Return the time of the oldest open dead letter, of the last complete read, or of the run behind a finding."""
    if letters := store.dead_letters.open(name, limit=1):
        return letters[0].first_seen_at
    runs = store.runs.recent(name)
    if not state.health.caught_up:
        return state.fresh_as_of or (runs[-1].started_at if runs else None)
    compared_at = state.reconciliation.at if state.reconciliation else None
    return next((run.started_at for run in runs if run.outcome == "degraded"), compared_at)


def _publication(store: Store, name: str, node: NodeState, standing: FreshnessStatus | None) -> PublicationStatus:
    expires_at = None if node.state == "retained" else node.expires_at
    status = PublicationStatus(node.state, node.reason, None, expires_at, node.code, node.cause)
    if not (version := store.publications.current(name)):
        return status
    return replace(
        status,
        verified_at=version.verified_at,
        data_as_of=version.data_as_of,
        reconciled_at=standing.reconciled_at if standing else None,
        records_left_out=version.records_left_out,
        warnings=tuple(code for code, subject in reasons.warnings_in(version.verdicts) if subject == name),
    )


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


def _fields(status: SourceStatus | ModelStatus | PublicationStatus) -> dict[str, Any]:
    return {
        name: value
        for name, value in asdict(status).items()
        if name not in ("expires_at", "code", "cause", "error_code", "is_frozen")
    }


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
    """Return the text as one line that fits a row of a table."""
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_ERROR else f"{line[: LONGEST_ERROR - 3]}..."
