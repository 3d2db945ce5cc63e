"""The freshness gate. Its rule is a function of a clock, so age is computed whenever it is read."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from ingest_pipelines.domain import CLOCK_SKEW, Level, ReasonCode, Revision, Verdict
from ingest_pipelines.gates.protocol import Candidate, Ruling
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import SourceState

GATE = "freshness"
OUTSIDE_STAGING = "try models and publications on the sample with ingest run, or set INGEST_ENV=development to load all"


class FreshnessGate:
    name = GATE
    description = "The source was read completely within its freshness limit."
    alerts: Mapping[Level, str] = {}  # a stored verdict ages, so the alert rules call `judge` with the current time

    def applies_to(self, source: Source | None) -> bool:
        return not (source and source.is_built)  # A built table has the age and the health of its sources.

    def judge(self, candidate: Candidate) -> Ruling:
        fresh_as_of = candidate.revision.fresh_as_of if candidate.revision else None
        now, last_error = candidate.store.now(), candidate.health.last_error
        verdict = judge(candidate.source, fresh_as_of, candidate.newest_record, now, last_error)
        return Ruling(with_pause(verdict, candidate.store.sources.get(candidate.source.name)))


def restart_command(name: str, state: SourceState) -> str | None:
    """Return the command that ends a source's pause, or None if it is not paused. A sync would do nothing."""
    return f"ingest resume {name}" if state.pause else f"ingest reset {name}" if state.health.paused_at else None


def with_pause(verdict: Verdict, state: SourceState) -> Verdict:
    """Name a pause as the cause of a source's age. The result may quote the operator, so it is not for alerts."""
    if verdict.level == "proceed" or not (restart := restart_command(verdict.subject, state)):
        return verdict
    if state.pause is None:
        return replace(verdict, next_step=restart)
    paused = f"{state.pause.by} paused it on {spell_time(state.pause.at)}: {state.pause.reason.rstrip('.')}."
    age = "is stale" if verdict.level == "block" else "is getting stale"
    return replace(verdict, reason=f"{verdict.subject} {age}, because {paused}", next_step=restart)


def newest_record(store: Store, source: Source, revision: Revision | None) -> datetime | None:
    """Return the time of a revision's newest record, but only if the source limits that record's age."""
    if not (revision and source.record_time and source.settings.freshness.newest_record):
        return None
    column = store.rows(source.name).state().schema.find(source.record_time)
    if column is None or column.type != "timestamp":
        return None
    return store.queries.newest(source.name, revision.number, column, store.now())


def judge(
    source: Source, fresh_as_of: datetime | None, newest: datetime | None, now: datetime, last_error: str | None = None
) -> Verdict:
    name, (warn, block) = source.name, source.freshness_limits
    record_limit = source.settings.freshness.newest_record
    evidence = {
        "fresh_as_of": fresh_as_of and fresh_as_of.isoformat(),
        "newest_record": newest and newest.isoformat(),
        "last_error": last_error,
    }

    def verdict(level: Level, reason: str, next_step: str = source.load_command, code: ReasonCode = "stale") -> Verdict:
        next_step = "" if level == "proceed" else next_step
        return Verdict(GATE, name, level, reason, next_step, evidence, code if level == "block" else None)

    if source.sample and (fresh_as_of is None or now - fresh_as_of > block):
        reason = f"Staging loads only a sample of {name}, which never counts as a complete read."
        return verdict("block", reason, OUTSIDE_STAGING, code="sample")
    if fresh_as_of is None and source.parent:
        return verdict("block", f"{name} has not caught up with {source.parent}.", code="unread")
    if fresh_as_of is None:
        return verdict("block", f"{name} has never been read completely.", code="unread")
    if fresh_as_of > now + CLOCK_SKEW:
        reason = f"{name} is stamped {spell_time(fresh_as_of)}, in the future, so a clock was wrong."
        return verdict("block", reason, code="future")
    age = now - min(fresh_as_of, now)
    read = f"{name} was last read completely {spell_duration(age)} ago"
    if age > block:
        return verdict("block", f"{read} (limit {spell_duration(block)}).")
    if record_limit and (newest is None or now - newest > record_limit):
        detail = f"its newest record is {spell_duration(now - newest)} old" if newest else "no record of it has a date"
        frozen = f"{name} looks frozen: {detail} (limit {spell_duration(record_limit)})."
        return verdict("block", frozen, f"ask the provider, or raise freshness.newest_record in {source.file}")
    if age > warn:
        return verdict("warn", f"{read} (warning from {spell_duration(warn)}).")
    return verdict("proceed", f"{read}.")


def expires_at(source: Source, fresh_as_of: datetime, newest: datetime | None) -> datetime:
    """Return when this gate starts to block, if nothing more is read."""
    expiry = fresh_as_of + source.freshness_limits[1]
    limit = source.settings.freshness.newest_record
    return min(expiry, newest + limit) if newest and limit else expiry
