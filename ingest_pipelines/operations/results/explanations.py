"""Why a value is what it is: its revisions, runs, verdicts and approvals, or what blocks it."""

from dataclasses import dataclass
from datetime import datetime

from ingest_pipelines import gates
from ingest_pipelines.destinations.state import DestinationStatus, status_of
from ingest_pipelines.domain import Finding, Revision, Standing, State, Verdict
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.operations.context import Context
from ingest_pipelines.publish.state import publication_state
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.findings import Approval
from ingest_pipelines.store.state.publications import Pin, Version
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.sync.state.source_lock import reap

_RUNS_SHOWN = 10


@dataclass(frozen=True)
class Trace:
    """One revision of a source, and what it rests on."""

    source: str
    revision: Revision | None
    runs: tuple[Run, ...]
    """Newest first."""
    verdicts: tuple[Verdict, ...]
    approvals: tuple[Approval, ...]
    assumptions: tuple[str, ...]
    findings: tuple[Finding, ...] = ()
    """Those that wait for an approval."""
    open_sweeps: tuple[str, ...] = ()
    verified: Standing | None = None
    """What `verified.SOURCE` shows now."""


@dataclass(frozen=True)
class Explanation:
    name: str
    sources: tuple[Trace, ...]
    """For a publication, as they were pinned. For a source, as it and its variants are now."""
    blocked_by: Verdict | None
    """What would stop a publish now."""
    state: State | None = None
    reason: str | None = None
    version: int | None = None
    verified_at: datetime | None = None
    destination: DestinationStatus | None = None


def explain(context: Context, name: str) -> Explanation:
    catalog = context.catalog
    if name in catalog.destination_names:
        return _of_destination(context, name)
    is_publication = name in catalog.publication_names
    names = catalog.inputs(catalog.publication(name)) if is_publication else catalog.members(name)
    with context.open_store() as store:
        reap(store)
        judged = gates.judge_together(store, list(map(catalog.source, names)), development=catalog.in_development)
        blocked = judge_inputs(name, judged)
        if not is_publication:
            return Explanation(name, tuple(_as_it_is(store, one) for one in judged), blocked)
        version = store.publications.current(name)
        stands = publication_state(store, catalog, name, version)
        blocked = blocked or _blocked_by_its_result(store, name)
        if version is None:
            return Explanation(name, tuple(_as_it_is(store, one) for one in judged), blocked, stands.state)
        traces = tuple(_as_pinned(store, pin, version) for pin in version.pins)
        return Explanation(name, traces, blocked, stands.state, stands.reason, version.number, version.verified_at)


def _of_destination(context: Context, name: str) -> Explanation:
    catalog = context.catalog
    sources = map(catalog.source, catalog.destination(name).sources)
    with context.open_store() as store:
        reap(store)
        judged = [gates.judge(store, source, development=catalog.in_development) for source in sources]
        stands = status_of(store, catalog, name, store.verified.standings())
        return Explanation(
            name, tuple(_as_it_is(store, one) for one in judged), judge_inputs(name, judged), destination=stands
        )


def _blocked_by_its_result(store: Store, name: str) -> Verdict | None:
    """The last attempt's verdict, unless it was about the inputs: those have just been judged anew."""
    verdicts = (judgement.verdict for judgement in store.verdicts.latest(name))
    return next((one for one in verdicts if one.level == "block" and "blocking" not in one.evidence), None)


def _as_it_is(store: Store, judged: gates.Judged) -> Trace:
    name = judged.source.name
    return Trace(
        name,
        judged.revision,
        tuple(store.runs.recent(name, _RUNS_SHOWN)),
        judged.verdicts,
        tuple(store.findings.approvals(name)),
        store.sources.get(name).assumptions,
        judged.findings,
        tuple(sweep.name for sweep in store.sweeps.open(name).values() if sweep.progressed),
        store.verified.standing(name),
    )


def _as_pinned(store: Store, pin: Pin, version: Version) -> Trace:
    """The runs are the one that sealed the revision, and the last one up to it that changed a row."""
    revision = store.revisions.get(pin.source, pin.revision)
    numbers = dict.fromkeys([pin.revision, revision.changed_in if revision else pin.revision])
    return Trace(
        pin.source,
        revision,
        tuple(filter(None, (store.runs.that_sealed(pin.source, number) for number in numbers))),
        tuple(verdict for verdict in version.verdicts if verdict.subject == pin.source),
        tuple(approval for approval in store.findings.approvals(pin.source) if approval.at <= version.verified_at),
        store.sources.get(pin.source).assumptions,
    )
