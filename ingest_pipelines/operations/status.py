"""How every source and publication stands, now."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.gates import freshness
from ingest_pipelines.model import Stamp
from ingest_pipelines.operations.context import Context
from ingest_pipelines.publish.standing import State, standing
from ingest_pipelines.store import Store
from ingest_pipelines.store.runs import Summary
from ingest_pipelines.store.sources import SourceState
from ingest_pipelines.sync.turns import reap

DAYS_SHOWN = 8


@dataclass(frozen=True)
class SourceStatus:
    state: Literal["ok", "degraded", "failed", "paused", "never"]
    stale: bool
    """The freshness gate would block."""
    stalled: bool
    watermark: Stamp | str | None
    """Or the provider's token, where one is kept instead."""
    read_through: datetime | None
    fresh_as_of: datetime | None
    last_run_at: datetime | None
    last_error: str | None
    open_dead_letters: int
    gaps: tuple[str, ...]
    rows: int
    revision: int | None
    days: tuple[Literal["ok", "degraded", "failed"] | None, ...]
    """The worst outcome of each of the last days, oldest first. None for a day with no run."""


@dataclass(frozen=True)
class PublicationStatus:
    state: State
    reason: str | None
    verified_at: datetime | None


@dataclass(frozen=True)
class Status:
    now: datetime
    sources: dict[str, SourceStatus]
    publications: dict[str, PublicationStatus]

    def as_json(self) -> dict[str, Any]:
        return {
            "now": self.now,
            "sources": {name: vars(one) for name, one in self.sources.items()},
            "publications": {name: vars(one) for name, one in self.publications.items()},
        }


def status(context: Context) -> Status:
    with context.open_store() as store:
        return read_status(context, store)


def read_status(context: Context, store: Store) -> Status:
    for name in {run.source for run in store.runs.unfinished()}:
        reap(store, name)
    now, catalog = store.now(), context.catalog
    days = [now.date() - timedelta(days=back) for back in reversed(range(DAYS_SHOWN))]
    states, letters, summaries = store.sources.all(), store.dead_letters.counts(), store.runs.by_day(days[0])
    findings = store.findings.unapproved()
    sources = {}
    for name in catalog.source_names:
        state, table = states.get(name, SourceState()), store.rows(name).state()
        stale, broken = _is_stale(context, store, name, state)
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
            last_error=broken or state.health.last_error,
            open_dead_letters=open_letters,
            gaps=tuple(finding.summary for finding in own if finding.kind == "gap"),
            rows=table.rows,
            revision=table.sealed or None,
            days=tuple(_worst(summaries.get(name, {}).get(day)) for day in days),
        )
    publications = {}
    for name in catalog.publication_names:
        version = store.publications.current(name)
        stands = standing(store, catalog, name, version)
        publications[name] = PublicationStatus(stands.state, stands.reason, version.verified_at if version else None)
    return Status(now, sources, publications)


def _is_stale(context: Context, store: Store, name: str, state: SourceState) -> tuple[bool, str | None]:
    """And the definition's error, if it is broken: without its limits, nothing shows that a source is fresh."""
    try:
        source = context.catalog.source(name)
    except DefinitionError as error:
        return True, str(error)
    limited = source.settings.freshness.newest_record
    newest = freshness.newest_record(store, source, store.revisions.latest(name)) if limited else None
    return freshness.judge(source, state.fresh_as_of, newest, store.now()).level == "block", None


def _position(state: SourceState) -> Stamp | str | None:
    return state.cursor.token if state.cursor.watermark is None else state.cursor.watermark


def _state(state: SourceState, *, degraded: bool) -> Literal["ok", "degraded", "failed", "paused", "never"]:
    health = state.health
    if health.paused_at:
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
