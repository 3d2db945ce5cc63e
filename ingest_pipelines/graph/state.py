"""The state of each node as people are told it. The store computes it, and this module puts its reason into words."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial

from ingest_pipelines.domain import Finding, FreshnessStatus, ReasonCode, State, reasons
from ingest_pipelines.errors import UsageError
from ingest_pipelines.gates import degradation, freshness, refresh
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Pin
from ingest_pipelines.store.state.verified import Objection

_SENTENCES: dict[ReasonCode, str] = {
    "undone": "The revision of {cause} that it shows has been undone.",
    "stale": "The data that it shows of {cause} is past its freshness limit.",
    "future": "The data of {cause} is stamped in the future, so a clock was wrong.",
    "broken": "The definition of {cause} has an error or is missing. See: ingest check",
    "undelivered": "Publishing was cut short, so its readers may see an older version. Next: ingest publish {cause}",
    "sample": "It was built from a sample of {cause}, in staging.",
    "held": "{cause} did not pass its gates when it was last verified. See: ingest why {cause}",
}


@dataclass(frozen=True)
class NodeState:
    state: State
    reason: str | None = None
    """Why it is retained, or why nothing of it is verified. This may quote data, so it is not for the public."""
    code: ReasonCode | None = None
    cause: str | None = None
    """The node furthest upstream that the code applies to. It can be this node itself."""
    revision: int | None = None
    expires_at: datetime | None = None

    def of_version(self, number: int) -> "NodeState":
        """Return the state of a version that was read earlier. One that has been replaced since is never current."""
        return self if number == self.revision else NodeState("retained", "A newer version has replaced it.")


def state_of(store: Store, catalog: Catalog, name: str) -> NodeState:
    return states_of(store, catalog, [name])[name]


def states_of(store: Store, catalog: Catalog, names: Collection[str]) -> dict[str, NodeState]:
    """Return the states of these nodes under the limits that are declared now."""
    apply_limits(store, catalog, names)
    rows, states = store.verified.explained(next(iter(names)) if len(names) == 1 else None), {}
    for name in names:
        standing, objection = rows.get(name, (FreshnessStatus(name), None))
        code, cause, reason = _explain(store, catalog, name, objection) if objection else (None, None, None)
        if code != "broken" and name in catalog.publication_names and is_broken(catalog, name):
            code, cause, reason = "broken", name, _SENTENCES["broken"].format(cause=name)
        states[name] = NodeState(standing.state, reason, code, cause, standing.revision, standing.expires_at)
    return states


def _explain(store: Store, catalog: Catalog, name: str, objection: Objection) -> tuple[ReasonCode, str, str]:
    """Return an objection's most specific code, its first cause and a sentence. A held node's verdicts have these."""
    code, cause = objection.code, objection.cause
    if code == "failed":
        return code, cause, refresh.describe_failure(cause, store.sources.get(cause).health.last_error)
    if code == "held":
        for subject in dict.fromkeys([cause, name]):
            blocking = [stored.verdict for stored in store.verdicts.latest(subject) if stored.verdict.level == "block"]
            if blocking:
                return blocking[0].code or code, blocking[0].evidence.get("cause", cause), blocking[0].reason
        if findings := _waiting(store, catalog, cause):
            return "unapproved", cause, f"{findings[0].summary} That is not approved. See: ingest why {cause}"
    if code == "stale" and is_broken(catalog, cause):
        code = "broken"
    if code == "stale" and cause in (*catalog.model_names, *catalog.publication_names):
        return code, cause, "The inputs that it was built from have passed their freshness limit."
    return code, cause, _SENTENCES[code].format(cause=cause)


def _waiting(store: Store, catalog: Catalog, name: str) -> list[Finding]:
    """Return the findings that hold a source although no gate blocks it."""
    if (source := _definition(catalog, name)) is None:
        return []
    return [*degradation.find(store, source).unapproved, *filter(None, [degradation.unapproved_change(store, source)])]


def public_reason(catalog: Catalog, name: str, code: ReasonCode | None, cause: str | None) -> str:
    """Return why a node is retained, in words that quote no data and name no other publication."""
    is_public = cause in (name, *catalog.source_names, *catalog.model_names)
    return reasons.phrase(code, cause if is_public else None)


def is_broken(catalog: Catalog, name: str) -> bool:
    graph = graph_of(catalog)
    node = graph.nodes.get(name)
    if node and node.is_built:
        with suppress(UsageError):
            graph.definition(node)
            return False
        return True
    return node is None or (node.is_loaded and _definition(catalog, name) is None)


def apply_limits(store: Store, catalog: Catalog, names: Collection[str]) -> None:
    """Tell the store of limits that were tightened since these nodes, and those behind them, were verified."""
    affected = dict.fromkeys([*store.verified.inputs_of(names), *names])
    standings = store.verified.standings(next(iter(affected)) if len(affected) == 1 else None)
    expiry_of = cache(partial(_expiry_of, store, catalog))
    behind_models = store.verified.source_times(models) if (models := affected.keys() & catalog.model_names) else {}
    for name in affected:
        if not (standing := standings.get(name)) or not standing.data_as_of:
            continue
        version = store.publications.current(name) if name in catalog.publication_names else None
        parts = [standing] if standing.revision else [standings.get(part) for part in store.verified.inputs_of([name])]
        shown = [
            Pin(part.name, part.revision, part.data_as_of)
            for part in parts
            if part and part.revision and part.data_as_of
        ]
        if name in models and not is_broken(catalog, name):  # An enrichment has the limits and the age of its source.
            shown = [Pin(*facts) for facts in behind_models.get(name, ()) if facts[0] not in catalog.enrichments]
        pins = (
            [pin for pin in version.pins if catalog.kinds.get(pin.source, "source") == "source"] if version else shown
        )
        expiries = [standing.data_as_of] if version and is_broken(catalog, name) else list(map(expiry_of, pins))
        if expiries and min(expiries) != standing.expires_at:
            store.verified.tighten(name, standing.revision, min(expiries))


def _expiry_of(store: Store, catalog: Catalog, pin: Pin) -> datetime:
    """Return when a revision expires under today's limits. Without a definition, nothing shows that it is fresh."""
    if (source := _definition(catalog, pin.source)) is None:
        return pin.fresh_as_of
    if not source.settings.freshness.newest_record:
        return freshness.expires_at(source, pin.fresh_as_of, None)
    newest = pin.newest_record or freshness.newest_record(store, source, store.revisions.get(pin.source, pin.revision))
    return freshness.expires_at(source, pin.fresh_as_of, newest) if newest else pin.fresh_as_of


def _definition(catalog: Catalog, name: str) -> Source | None:
    with suppress(UsageError):
        return catalog.source(name)
    return None
