"""Pinned revisions in, verdicts out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ingest_pipelines.connectors.stripe.settings import Stripe
from ingest_pipelines.domain import Finding, Revision, Verdict
from ingest_pipelines.gates import billing, degradation, freshness, post_load, refresh
from ingest_pipelines.gates.pins import pin
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.publication import DEFAULT_DEADLINE
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store

SOURCE_GATES = (freshness.GATE, post_load.GATE, refresh.GATE)


def gates_of(source: Source) -> tuple[str, ...]:
    return (*SOURCE_GATES, billing.GATE) if isinstance(source.upstream, Stripe) else SOURCE_GATES


@dataclass(frozen=True)
class Judged:
    """A source at one sealed revision."""

    source: Source
    revision: Revision | None
    newest_record: datetime | None
    verdicts: tuple[Verdict, ...]
    findings: tuple[Finding, ...]
    """Those that wait for an approval."""
    held_with: Verdict | None = None
    """What holds it although its own gates pass: the other tables of its change log."""


def judge(store: Store, source: Source, *, development: bool) -> Judged:
    """Run a source's gates on its latest revision, and store what they say."""
    return _judge(store, source, store.revisions.latest(source.name), development, Deadline.after(DEFAULT_DEADLINE))


def judge_together(
    store: Store, sources: Sequence[Source], *, development: bool, deadline: Deadline | None = None
) -> list[Judged]:
    """The same for a publication's inputs, on the revisions that it would read."""
    pins, deadline = pin(store, sources), deadline or Deadline.after(DEFAULT_DEADLINE)
    judged = [_judge(store, source, pins[source.name], development, deadline) for source in sources]
    places = {(one.source.log, one.revision.cursor.token) for one in judged if one.source.log and one.revision}
    apart = {log for log, count in Counter(log for log, _ in places).items() if count > 1}
    return [replace(one, held_with=_apart(one.source)) if one.source.log in apart else one for one in judged]


def _apart(source: Source) -> Verdict:
    reason = f"The tables of {source.log} stand at different places of its change log."
    return Verdict(post_load.GATE, source.name, "block", reason, f"ingest sync {source.log}")


def _judge(store: Store, source: Source, revision: Revision | None, development: bool, deadline: Deadline) -> Judged:
    now, latest = store.now(), store.revisions.latest(source.name)
    newest = freshness.newest_record(store, source, revision)
    health = store.sources.get(source.name).health
    degraded = degradation.find(store, source)
    verified, failures = post_load.verify(store, source, revision, degraded.notes, deadline)
    fresh = freshness.judge(source, revision.fresh_as_of if revision else None, newest, now, health.last_error)
    verdicts: tuple[Verdict, ...] = (fresh, verified, refresh.judge(source.name, health))
    if isinstance(stripe := source.upstream, Stripe):  # first, since an empty allowlist explains an empty table
        verdicts = (billing.judge(store, source, stripe, revision, development=development), *verdicts)
    change = degradation.unapproved_change(store, source)
    with store.transaction():
        if revision == latest:  # the stored verdicts are about a source as it is now
            store.verdicts.record(verdicts)
        if revision and verified.level != "block":
            store.verdicts.mark_verified(source.name, revision.number, revision.rows)
        if change and development:
            store.verdicts.approve_config(source.name, source.approvable_config)
    findings = (*degraded.unapproved, *failures, *([change] if change and not development else []))
    return Judged(source, revision, newest, verdicts, findings)
