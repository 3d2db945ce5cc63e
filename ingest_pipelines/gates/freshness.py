"""The freshness gate. Its rule is a function of a clock, so age is computed whenever it is read."""

from datetime import datetime

from ingest_pipelines.domain import CLOCK_SKEW, Level, Revision, Verdict
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import spell_time
from ingest_pipelines.spec.values import spell_duration
from ingest_pipelines.store import Store

GATE = "freshness"


def newest_record(store: Store, source: Source, revision: Revision | None) -> datetime | None:
    """Looked up only where the source limits its age."""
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

    def verdict(level: Level, reason: str, next_step: str = source.load_command) -> Verdict:
        return Verdict(GATE, name, level, reason, "" if level == "proceed" else next_step, evidence)

    if fresh_as_of is None and source.parent:
        return verdict("block", f"{name} has not caught up with {source.parent}.")
    if fresh_as_of is None:
        return verdict("block", f"{name} has never been read completely.")
    if fresh_as_of > now + CLOCK_SKEW:
        return verdict("block", f"{name} is stamped {spell_time(fresh_as_of)}, in the future, so a clock was wrong.")
    age = now - min(fresh_as_of, now)
    read = f"{name} was last read completely {spell_duration(age)} ago"
    if age > block:
        return verdict("block", f"{read} (limit {spell_duration(block)}).")
    if record_limit and (newest is None or now - newest > record_limit):
        found = f"its newest record is {spell_duration(now - newest)} old" if newest else "no record of it has a date"
        frozen = f"{name} looks frozen: {found} (limit {spell_duration(record_limit)})."
        return verdict("block", frozen, f"ask the provider, or raise freshness.newest_record in {source.file}")
    if age > warn:
        return verdict("warn", f"{read} (warning from {spell_duration(warn)}).")
    return verdict("proceed", f"{read}.")


def expires_at(source: Source, fresh_as_of: datetime, newest: datetime | None) -> datetime:
    """When this gate starts to block, if nothing more is read."""
    expiry = fresh_as_of + source.freshness_limits[1]
    limit = source.settings.freshness.newest_record
    return min(expiry, newest + limit) if newest and limit else expiry
