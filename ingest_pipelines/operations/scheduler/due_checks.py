"""What has to be looked at again although no run says so: verdicts that time has overtaken, and dead letters."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime

from ingest_pipelines.domain import CLOCK_SKEW, Verdict
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import SOURCE_GATES, freshness
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.verdicts import Judgement


def is_outdated(stored: Mapping[str, Judgement], freshness_now: Verdict, changed_at: datetime) -> bool:
    """`stored` are a source's verdicts by gate, and `changed_at` is when it was last loaded or repaired."""
    if not stored.keys() >= {*SOURCE_GATES}:
        return True
    last = stored[freshness.GATE]  # A pause and its end change the next step.
    is_same = (last.verdict.level, last.verdict.next_step) == (freshness_now.level, freshness_now.next_step)
    return not is_same or last.at < changed_at


def outdated(store: Store, catalog: Catalog) -> Iterator[Source]:
    """The sources whose gates should run again. Finding them reads no rows, unless a record's age is limited."""
    stored: dict[str, dict[str, Judgement]] = {}
    for judgement in store.verdicts.latest():
        if judgement.at <= store.now() + CLOCK_SKEW:  # or a clock was wrong
            stored.setdefault(judgement.verdict.subject, {})[judgement.verdict.gate] = judgement
    for name, state in store.sources.all().items():
        source, health = _sound(catalog, name), state.health
        if source is None or health.ended_at is None:
            continue
        revision = store.revisions.latest(name)
        if revision is None and health.outcome != "failed":  # its first sweep is still under way
            continue
        newest = freshness.newest_record(store, source, revision)
        verdict = freshness.judge(source, revision.fresh_as_of if revision else None, newest, store.now())
        changes = (health.ended_at, *([revision.sealed_at] if revision else []))
        changed_at = max((at for at in changes if at <= store.now() + CLOCK_SKEW), default=EPOCH)
        if is_outdated(stored.get(name, {}), freshness.with_pause(verdict, state), changed_at):
            yield source


def to_replay(store: Store, catalog: Catalog) -> list[Source]:
    """The sources whose open dead letters were last tried under another definition."""
    sources = (_sound(catalog, name) for name, letters in store.dead_letters.counts().items() if letters.open)
    return [
        source
        for source in sources
        if source and not source.unset and store.sources.get(source.name).replayed_hash != source.definition_hash
    ]


def _sound(catalog: Catalog, name: str) -> Source | None:
    with suppress(UsageError):  # a broken or removed definition is reported as such, and nothing can run under it
        return catalog.source(name)
    return None
