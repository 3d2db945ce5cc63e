"""The present state of each asset, read from the store. Steps and sensors both show Dagster what this module finds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import dagster as dg

from ingest_pipelines.destinations.state import status_of
from ingest_pipelines.domain import FreshnessStatus, ReasonCode, Verdict
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import freshness, post_load, refresh
from ingest_pipelines.graph.state import NodeState, state_of
from ingest_pipelines.orchestration.defs import checks, metadata
from ingest_pipelines.orchestration.defs.column_lineage import column_lineage
from ingest_pipelines.orchestration.defs.specs import asset_key, definition_of
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.sync.state.health import PAUSE_MESSAGE

_GATE_OF: Mapping[ReasonCode | None, str] = {
    "stale": freshness.GATE,
    "future": freshness.GATE,
    "failed": refresh.GATE,
}
"""The gate of a source that explains each reason for being retained. Any other reason belongs to `post_load`."""


@dataclass(frozen=True)
class Present:
    """What Dagster should show of one asset now."""

    key: dg.AssetKey
    metadata: metadata.Metadata
    checks: Sequence[dg.AssetCheckResult]
    written_at: datetime | None = None
    """When its data was last written or confirmed. It is None if the asset has no data."""

    @property
    def is_unwell(self) -> bool:
        return any(map(checks.blocks, self.checks))


def of_node(project: LiveProject, store: Store, name: str) -> Present:
    (found,) = of(project, store, name)
    return found


def of(project: LiveProject, store: Store, name: str) -> list[Present]:
    """Return the present state of a node's asset, or of each table of a destination."""
    match definition := definition_of(project.context().catalog, name):
        case Source():
            return [_source(project, store, definition)]
        case Model():
            return [_model(project, store, definition)]
        case Publication():
            return [_publication(project, store, definition)]
        case Destination():
            return list(_tables(project, store, definition))
        case _:
            return list(_broken(project, name, definition))


def _broken(project: LiveProject, name: str, error: UsageError) -> Iterator[Present]:
    """Show the error on the assets that Dagster has loaded. A destination keeps its tables until the next reload."""
    verdicts = [
        Verdict(gate, name, "block", str(error), "fix the file")
        for gate in checks.gates_of(project.context().graph, name)
    ]
    for key in [key for (owner, _), key in project.asset_keys.items() if owner == name]:
        results = [checks.result(project, key, verdict, Secrets()) for verdict in verdicts]
        yield Present(key, {"state": "broken", "reason": str(error)}, results)


def _source(project: LiveProject, store: Store, source: Source) -> Present:
    name, state = source.name, state_of(store, project.context().catalog, source.name)
    stored, revision = store.sources.get(name), store.revisions.latest(name)
    if stored.health.failures_in_a_row:  # The store has no objection to a source that was never verified.
        state = replace(state, code="failed", reason=refresh.describe_failure(name, stored.health.last_error))
    found = _node(project, store, source, state, _GATE_OF.get(state.code, post_load.GATE))
    facts = found.metadata
    if stored.pause:
        facts |= {"state": "paused", "reason": stored.pause.describe(name)}
    elif stored.health.paused_at:
        facts |= {"state": "paused", "reason": f"{name} is {PAUSE_MESSAGE}."}
    elif stored.health.failures_in_a_row:
        facts |= {"state": "failed", "reason": state.reason}
    if restart := freshness.restart_command(name, stored):
        facts["next_step"] = restart
    letters = metadata.dead_letters(store, source)
    results = [
        checks.with_dead_letters(result, letters) if letters and result.check_name == post_load.GATE else result
        for result in found.checks
    ]
    facts |= metadata.of_source(store, source) | ({"dead_letters": letters} if letters else {})
    return Present(found.key, facts, results, revision.sealed_at if revision else None)


def _model(project: LiveProject, store: Store, model: Model) -> Present:
    context, name = project.context(), model.name
    state = state_of(store, context.catalog, name)
    found = _node(project, store, model, state, checks.BUILD)
    if not (state.revision and (revision := store.revisions.get(name, state.revision))):
        return found
    sources = [node.name for node in context.graph.upstream([name]) if node.is_loaded]
    facts = found.metadata | metadata.of_model(store, model, revision, sources)
    if lineage := column_lineage(project, store, model, revision.number):
        facts["dagster/column_lineage"] = lineage
    times = [store.verified.standing(name).data_as_of, *(stored.at for stored in store.verdicts.latest(name))]
    return Present(found.key, facts, found.checks, max([revision.sealed_at, *filter(None, times)]))


def _publication(project: LiveProject, store: Store, publication: Publication) -> Present:
    state, version = (
        state_of(store, project.context().catalog, publication.name),
        store.publications.current(publication.name),
    )
    found = _node(project, store, publication, state, checks.PUBLICATION)
    facts = found.metadata | metadata.of_publication(store, publication)
    return Present(found.key, facts, found.checks, version.verified_at if version else None)


def _node(
    project: LiveProject, store: Store, node: Source | Model | Publication, state: NodeState, gate: str
) -> Present:
    """Return a node's state and checks. If it is retained although no stored verdict blocks, `gate` fails for that."""
    name, key, gates = node.name, asset_key(project, node.name), checks.gates_of(project.context().graph, node.name)
    verdicts = {stored.verdict.gate: stored.verdict for stored in store.verdicts.latest(name)}
    verdicts = {its_gate: verdict for its_gate, verdict in verdicts.items() if its_gate in gates}
    warnings = [verdict.reason for verdict in verdicts.values() if verdict.level == "warn"]
    blocking = [verdict for verdict in verdicts.values() if verdict.level == "block"]
    if state.reason and state.code != "sample" and not blocking:
        last = verdicts.get(gate)
        reason = f"{last.reason} {state.reason}" if last and last.level == "warn" else state.reason
        verdicts[gate] = Verdict(gate, name, "block", reason, evidence=last.evidence if last else {})
        blocking = [verdicts[gate]]
    word = "not verified" if state.state == "none" else state.state
    facts = {
        "state": "held" if blocking and word != "retained" else word,
        "reason": node.secrets.hide(blocking[0].reason if blocking else state.reason or ""),
        "next_step": blocking[0].next_step if blocking else "",
        "warnings": node.secrets.hide(" ".join(warnings)),
    }
    results = [checks.result(project, key, verdict, node.secrets) for verdict in verdicts.values()]
    return Present(key, {label: text for label, text in facts.items() if text}, results)


def _tables(project: LiveProject, store: Store, destination: Destination) -> Iterator[Present]:
    catalog, name, verified = project.context().catalog, destination.name, store.verified.standings()
    status = status_of(store, catalog, name, verified)
    for there in status.sources:
        here = state_of(store, catalog, there.name)
        word, reason = ("failed", status.last_error) if status.last_error else _copy_state(name, there, here)
        reason = destination.secrets.hide(reason)
        is_unwell = word in ("failed", "held", "retained")
        verdict = Verdict(checks.DELIVERY, name, "proceed", reason)
        if is_unwell:
            next_step = f"ingest why {there.name}" if word == "held" else f"ingest deliver {name}"
            verdict = replace(verdict, level="block", next_step=next_step)
        for table in metadata.delivered_tables(catalog, there.name):
            key = asset_key(project, name, table)
            facts = {"state": word, **({} if word == there.state and not is_unwell else {"reason": reason})}
            facts |= metadata.of_delivered(store, destination, table, there, status.reconciliation)
            results = [checks.result(project, key, verdict, destination.secrets)] if there.revision or is_unwell else []
            yield Present(key, facts, results, status.delivered_at if there.revision else None)


def _copy_state(destination: str, there: FreshnessStatus, here: NodeState) -> tuple[str, str]:
    """Return the state of a destination's copy of a node, as a word and as a sentence."""
    name = there.name
    if here.reason:
        return "held", f"{name} is held back from {destination}: {here.reason}"
    if there.revision is None:
        return "not delivered", f"No revision of {name} has been delivered to {destination} yet."
    has = f"{destination} has revision {there.revision} of {name}"
    if there.state == "retained":
        return "retained", f"{has}, which it does not show as up to date."
    if there.revision != here.revision:
        return "behind", f"{has}. The next delivery brings revision {here.revision}."
    return there.state, f"{has}, which is the verified one."
