"""The gates that a revision must pass to be verified. To add one, write its class and list it in `GATES`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ingest_pipelines.domain import Finding, Revision, Verdict
from ingest_pipelines.gates import billing, degradation, drift, freshness, post_load, refresh
from ingest_pipelines.gates.pins import pin
from ingest_pipelines.gates.protocol import Candidate, Gate
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.model import DEFAULT_DEADLINE
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.queries import PinnedTables

GATES: tuple[Gate, ...] = (
    billing.BillingGate(),  # first, since an empty allowlist explains an empty table
    freshness.FreshnessGate(),
    post_load.PostLoadGate(),
    refresh.RefreshGate(),
    drift.DriftGate(),
)


def gates_of(source: Source | None) -> tuple[str, ...]:
    """Return the names of a source's gates. Pass None for a source whose definition is broken."""
    return tuple(gate.name for gate in GATES if gate.applies_to(source))


SOURCE_GATES = gates_of(None)
"""The gates that every source has."""


@dataclass(frozen=True)
class Judged:
    """The gates' verdicts on one sealed revision of a source."""

    source: Source
    revision: Revision | None
    newest_record: datetime | None
    verdicts: tuple[Verdict, ...]
    findings: tuple[Finding, ...]
    """The findings that wait for an approval."""
    held_with: Verdict | None = None
    """The verdict that holds this source because of the other tables of its change log."""


def judge(store: Store, source: Source, *, development: bool) -> Judged:
    """Run a source's gates on its latest revision, and store what they say."""
    return _judge(store, source, store.revisions.latest(source.name), development, Deadline.after(DEFAULT_DEADLINE))


def judge_built(store: Store, table: Source, revision: Revision, inputs: PinnedTables, deadline: Deadline) -> Judged:
    """Run the gates of a model's or a publication's table on a revision that was built from these inputs."""
    return _judge(store, table, revision, False, deadline, inputs)


def judge_together(
    store: Store, sources: Sequence[Source], *, development: bool, deadline: Deadline | None = None
) -> list[Judged]:
    """Run the gates of sources that are read together, on the revisions that a reader would pin."""
    pins, deadline = pin(store, sources), deadline or Deadline.after(DEFAULT_DEADLINE)
    judged = [_judge(store, source, pins[source.name], development, deadline) for source in sources]
    places = {
        (table.source.log, table.revision.cursor.token) for table in judged if table.source.log and table.revision
    }
    apart = {log for log, count in Counter(log for log, _ in places).items() if count > 1}
    return [replace(table, held_with=_apart(table.source)) if table.source.log in apart else table for table in judged]


def _apart(source: Source) -> Verdict:
    reason = f"The tables of {source.log} stand at different places of its change log."
    return Verdict(post_load.GATE, source.name, "block", reason, f"ingest sync {source.log}")


def _judge(
    store: Store,
    source: Source,
    revision: Revision | None,
    development: bool,
    deadline: Deadline,
    inputs: PinnedTables | None = None,
) -> Judged:
    latest, newest = store.revisions.latest(source.name), freshness.newest_record(store, source, revision)
    health = store.sources.get(source.name).health
    candidate = Candidate(store, source, revision, newest, health, deadline, development, inputs or PinnedTables())
    rulings = {gate.name: gate.judge(candidate) for gate in GATES if gate.applies_to(source)}
    verdicts = tuple(ruling.verdict for ruling in rulings.values())
    change = degradation.unapproved_change(store, source)
    with store.transaction():
        if revision == latest:  # the stored verdicts are about a source as it is now
            store.verdicts.record(verdicts)
        if revision and rulings[post_load.GATE].verdict.level != "block":
            store.verdicts.mark_verified(source.name, revision.number, revision.rows)
        if change and development:
            store.verdicts.approve_config(source.name, source.approvable_config, source.upstream_parts)
    findings = [finding for ruling in rulings.values() for finding in ruling.findings]
    findings += [change] if change and not development else []
    return Judged(source, revision, newest, verdicts, tuple(findings))
