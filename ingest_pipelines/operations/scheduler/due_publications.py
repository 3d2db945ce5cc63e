"""When a publication should be attempted outside its schedule."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ingest_pipelines import gates
from ingest_pipelines.domain import CLOCK_SKEW, Revision
from ingest_pipelines.gates.pins import pin
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.schedule import Schedule
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pointer, Version

LEFT_TO_THE_SCHEDULE = timedelta(minutes=5)
_RENEWAL = timedelta(hours=6)
"""Well within the day by which a freshness limit outlasts a schedule's longest pause, so none expires in a weekend."""


@dataclass(frozen=True)
class Seen:
    """Fingerprints of what a look found, so that the next one runs no gates unless something has changed."""

    definition: str = ""
    inputs: str = ""


def missed_slot(schedule: Schedule, pointer: Pointer, now: datetime) -> datetime | None:
    """The latest slot, if its run never got as far as an attempt."""
    slot = schedule.slot(now - LEFT_TO_THE_SCHEDULE)
    return slot if pointer.attempted_at and pointer.attempted_at < slot else None


def is_behind(version: Version | None, revisions: Sequence[Revision], now: datetime) -> bool:
    """Whether a row has changed since the version. Quiet inputs renew it only now and then."""
    pins = {one.source: one for one in version.pins} if version else {}
    if version is None or pins.keys() != {revision.source for revision in revisions}:
        return True
    newer = [revision for revision in revisions if revision.number != pins[revision.source].revision]
    if any(one.changed_in > pins[one.source].revision or one.rewound_to is not None for one in newer):
        return True
    if version.verified_at > now + CLOCK_SKEW:  # a clock was wrong
        return True
    return bool(newer) and now >= version.verified_at + min((version.expires_at - version.verified_at) / 2, _RENEWAL)


def look(store: Store, catalog: Catalog, publication: Publication, before: Seen) -> tuple[str | None, Seen]:
    """Why it should be attempted now, if it should, and what to pass as `before` next time."""
    name, schedule, now = publication.name, publication.settings.schedule, store.now()
    pointer = store.publications.pointer(name)
    missed = missed_slot(schedule, pointer, now) if schedule else None
    undelivered = pointer.undelivered and now > (pointer.attempted_at or now) + LEFT_TO_THE_SCHEDULE  # it was killed
    if schedule and not (pointer.blocked_by or undelivered or missed):
        return None, Seen()
    sources = [catalog.source(source) for source in catalog.inputs(publication)]
    revisions = list(pin(store, sources).values())
    facts = [
        [revision and revision.number for revision in revisions],
        [_facts(store, one) for one in sources],
        missed,
        undelivered,
    ]
    seen = Seen(fingerprint(publication.settings.model_dump(mode="json")), fingerprint(facts))
    if seen == before:
        return None, seen
    if missed:
        return "missed slot", seen
    if pointer.blocked_by or undelivered:
        judged = gates.judge_together(store, sources, development=catalog.in_development)
        return None if judge_inputs(name, judged) else "gates cleared", seen
    if not all(revisions):
        return None, seen
    if before.definition not in ("", seen.definition):
        return "definition changed", seen
    behind = is_behind(store.publications.current(name), list(filter(None, revisions)), now)
    return "inputs changed" if behind else None, seen


def _facts(store: Store, source: Source) -> list[object]:
    """All that can clear a gate without a new revision."""
    name = source.name
    failing = bool(store.sources.get(name).health.failures_in_a_row)
    return [source.definition_hash, failing, store.dead_letters.count(name).open, len(store.findings.approvals(name))]
