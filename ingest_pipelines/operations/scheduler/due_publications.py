"""When a publication's result should be built again outside its schedule."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from ingest_pipelines import gates
from ingest_pipelines.domain import CLOCK_SKEW, Revision
from ingest_pipelines.gates.pins import pin
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.graph import models
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.publications import Version

_RENEWAL = timedelta(hours=6)
"""A version with unchanged inputs is renewed this often, so that it does not expire during a schedule's pause."""


def is_behind(
    version: Version | None, revisions: Sequence[Revision], now: datetime, built: Collection[str] = ()
) -> bool:
    """Return whether a row has changed since the version, or the version is old enough to be renewed anyway.

    `revisions` are those of its sources, and `built` names the models and publications between.
    """
    pins = {pinned.source: pinned for pinned in version.pins if pinned.source not in built} if version else {}
    if version is None or pins.keys() != {revision.source for revision in revisions}:
        return True
    newer = [revision for revision in revisions if revision.number != pins[revision.source].revision]
    if any(later.changed_in > pins[later.source].revision or later.rewound_to is not None for later in newer):
        return True
    if version.verified_at > now + CLOCK_SKEW:  # a clock was wrong
        return True
    return bool(newer) and now >= version.verified_at + min((version.expires_at - version.verified_at) / 2, _RENEWAL)


def look(store: Store, catalog: Catalog, name: str, before: str) -> tuple[str | None, str]:
    """Return why the result should be built now, if it should, and what to pass as `before` next time.

    That is a fingerprint of what this look found, so that the next one runs no gates unless something has changed.
    """
    publication, is_blocked = catalog.publication(name), store.publications.pointer(name).blocked_by is not None
    if publication.settings.schedule and not is_blocked:
        return None, ""
    sources = [catalog.source(source) for source in catalog.inputs(publication)]
    revisions = list(pin(store, sources).values())
    numbers, facts = (
        [revision and revision.number for revision in revisions],
        [_facts(store, source) for source in sources],
    )
    built = [node.name for node in graph_of(catalog).upstream(publication.inputs) if node.is_built]
    edited = [model for model in built if model in catalog.model_names and models.is_edited(store, catalog, model)]
    verified = {node: store.verified.revision(node) or 0 for node in built}
    approvals = [len(store.findings.approvals(node)) for node in (*built, name)]
    definitions = [catalog.model(model).definition_hash for model in edited]
    seen = fingerprint([publication.settings.model_dump(mode="json"), numbers, facts, verified, approvals, definitions])
    if seen == before:
        return None, seen
    if is_blocked:
        judged = gates.judge_together(store, sources, development=catalog.in_development)
        return None if judge_inputs(name, judged) else "gates cleared", seen
    version = store.publications.current(name)
    pinned = {pin.source: pin.revision for pin in version.pins} if version else {}
    has_changed = any(store.revisions.last_change(node, verified[node])[0] > pinned.get(node, 0) for node in built)
    is_due = all(revisions) and (
        edited or has_changed or is_behind(version, list(filter(None, revisions)), store.now(), built)
    )
    return "inputs changed" if is_due else None, seen


def _facts(store: Store, source: Source) -> list[object]:
    """Return everything that can clear a gate without a new revision."""
    name = source.name
    failing = bool(store.sources.get(name).health.failures_in_a_row)
    return [source.definition_hash, failing, store.dead_letters.count(name).open, len(store.findings.approvals(name))]
