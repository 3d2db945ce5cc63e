"""Why a value is what it is: its revisions, runs, verdicts and approvals, or what blocks it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ingest_pipelines import gates
from ingest_pipelines.destinations.state import DestinationStatus, status_of
from ingest_pipelines.domain import Finding, FreshnessStatus, ReasonCode, Revision, State, Verdict
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.graph import models
from ingest_pipelines.graph.lineage import without_sample_verdict
from ingest_pipelines.graph.state import state_of, states_of
from ingest_pipelines.operations.context import Context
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
    """The newest run comes first."""
    verdicts: tuple[Verdict, ...]
    approvals: tuple[Approval, ...]
    assumptions: tuple[str, ...]
    findings: tuple[Finding, ...] = ()
    """The findings that wait for an approval."""
    open_sweeps: tuple[str, ...] = ()
    verified: FreshnessStatus | None = None
    """What `verified.SOURCE` shows now."""
    has_upstream: bool = False
    """True for a source. A node that is computed from other tables has nothing to be compared with."""
    reconciliation_error: str | None = None


@dataclass(frozen=True)
class Explanation:
    name: str
    sources: tuple[Trace, ...]
    """A publication's sources as they were pinned, or a source and its variants as they are now."""
    blocked_by: Verdict | None
    """What would stop a publish now."""
    state: State | None = None
    reason: str | None = None
    version: int | None = None
    verified_at: datetime | None = None
    destination: DestinationStatus | None = None
    code: ReasonCode | None = None
    cause: str | None = None
    """The node furthest upstream that keeps it from being current. `code` says how."""
    kind: str | None = None
    """`model` for a model, whose `version` is its verified revision."""


def explain(context: Context, name: str) -> Explanation:
    catalog, output = context.catalog, context.graph.outputs.get(name)
    if output and output.kind == "destination":
        return _of_destination(context, name)
    if name in catalog.model_names:
        return _of_model(context, name)
    if output:
        catalog.publication(name)  # a broken definition has no inputs in the graph, so raise its error
    tables = (
        [node.name for node in context.graph.upstream([name]) if node.is_loaded] if output else catalog.members(name)
    )
    with context.open_store() as store:
        reap(store)
        judged = gates.judge_together(store, list(map(catalog.source, tables)), development=catalog.in_development)
        blocked = judge_inputs(name, list(map(without_sample_verdict, judged)) if output else judged)
        if not output:
            return _with_first_cause(context, store, Explanation(name, _as_they_are(store, judged), blocked), tables)
        state, version = state_of(store, catalog, name), store.publications.current(name)
        built = _models_behind(context, store, [name])
        blocked = blocked or judge_inputs(name, built) or _blocked_by_its_result(store, name)
        judged += built
        if version is None:
            return Explanation(
                name, _as_they_are(store, judged), blocked, state.state, code=state.code, cause=state.cause
            )
        traces = tuple(_as_pinned(store, pin, version) for pin in version.pins)
        return Explanation(
            name,
            traces,
            blocked,
            state.state,
            state.reason,
            version.number,
            version.verified_at,
            None,
            state.code,
            state.cause,
        )


def _of_model(context: Context, name: str) -> Explanation:
    catalog = context.catalog
    catalog.model(name)  # a broken definition has no inputs in the graph, so raise its error
    sources = [catalog.source(node.name) for node in context.graph.upstream([name]) if node.is_loaded]
    with context.open_store() as store:
        reap(store)
        judged = gates.judge_together(store, sources, development=catalog.in_development)
        judged += _models_behind(context, store, [name])
        blocked = judge_inputs(name, list(map(without_sample_verdict, judged)))
        state, spans = state_of(store, catalog, name), store.verified.spans(name)
        verified_at = next((span.since for span in spans if span.revision == state.revision), None)
        traces = _as_they_are(store, judged[::-1])
        return Explanation(
            name,
            traces,
            blocked,
            state.state,
            state.reason,
            state.revision,
            verified_at,
            None,
            state.code,
            state.cause,
            "model",
        )


def _models_behind(context: Context, store: Store, names: Sequence[str]) -> list[gates.Judged]:
    """Return what the gates say of the latest revision of each model among these nodes and their inputs."""
    found = []
    for name in (node.name for node in context.graph.upstream(names) if node.is_built_on_demand):
        stored = [judgement.verdict for judgement in store.verdicts.latest(name)]
        # A verdict about its inputs is left out, because those are judged again.
        own = [verdict for verdict in stored if verdict.gate == models.GATE and "blocking" not in verdict.evidence]
        if judged := models.judge_latest(store, context.catalog, name):
            found.append(replace(judged, verdicts=(*own, *judged.verdicts)))
        else:
            table = context.catalog.model(name).table
            found.append(gates.Judged(table, store.revisions.latest(name), None, tuple(own), ()))
    return found


def _of_destination(context: Context, name: str) -> Explanation:
    catalog = context.catalog
    tables = catalog.destination(name).sources
    with context.open_store() as store:
        reap(store)
        loaded = (node.name for node in context.graph.upstream(tables) if node.is_loaded)
        sources = tables if all(catalog.kinds[table] == "source" for table in tables) else loaded
        judged = [gates.judge(store, catalog.source(table), development=catalog.in_development) for table in sources]
        judged += _models_behind(context, store, tables)
        status = status_of(store, catalog, name, store.verified.standings())
        explanation = Explanation(name, _as_they_are(store, judged), judge_inputs(name, judged), destination=status)
        return _with_first_cause(context, store, explanation, tables)


def _with_first_cause(context: Context, store: Store, explanation: Explanation, tables: Sequence[str]) -> Explanation:
    """Add the cause of the first of these tables that is retained, if any is."""
    for state in states_of(store, context.catalog, tables).values():
        if state.state == "retained":
            return replace(explanation, reason=state.reason, code=state.code, cause=state.cause)
    return explanation


def _blocked_by_its_result(store: Store, name: str) -> Verdict | None:
    """Return the last attempt's verdict, unless it was about the inputs, which have just been judged again."""
    verdicts = (judgement.verdict for judgement in store.verdicts.latest(name))
    return next(
        (verdict for verdict in verdicts if verdict.level == "block" and "blocking" not in verdict.evidence), None
    )


def _as_they_are(store: Store, tables: Sequence[gates.Judged]) -> tuple[Trace, ...]:
    return tuple(_as_it_is(store, judged) for judged in tables)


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
        has_upstream=bool(judged.revision and judged.revision.cause != "build" and not judged.source.parent),
        reconciliation_error=store.runs.reconciliation_error(name),
    )


def _as_pinned(store: Store, pin: Pin, version: Version) -> Trace:
    """Trace a pinned revision to the run that sealed it, and to the last run up to then that changed a row."""
    revision = store.revisions.get(pin.source, pin.revision)
    numbers = dict.fromkeys([pin.revision, revision.changed_in if revision else pin.revision])
    return Trace(
        pin.source,
        revision,
        tuple(filter(None, (store.runs.that_sealed(pin.source, number) for number in numbers))),
        tuple(verdict for verdict in version.verdicts if verdict.subject == pin.source),
        tuple(approval for approval in store.findings.approvals(pin.source) if approval.at <= version.verified_at),
        store.sources.get(pin.source).assumptions,
        has_upstream=pin.has_upstream,
    )
