"""Verifying nodes: running their gates, and moving their verified pointers to the revisions that pass."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from ingest_pipelines.domain import Verdict
from ingest_pipelines.errors import DependentViewError
from ingest_pipelines.gates import Judged, freshness, judge, judge_together, publication
from ingest_pipelines.gates.publication import judge_inputs
from ingest_pipelines.graph import lineage, models
from ingest_pipelines.graph.lineage import Lineage
from ingest_pipelines.graph.state import state_of
from ingest_pipelines.graph.structure import Node, NodeKind, graph_of
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.derived_source import covered_by
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.publications import Pin

log = logging.getLogger(__name__)


@dataclass
class Walk:
    """One pass over some nodes and all that they read, and what it has found so far."""

    store: Store
    catalog: Catalog
    pinned: dict[str, Judged] = field(default_factory=dict)
    """The sources behind models and publications, judged at the revisions that those read."""
    judged: dict[str, Judged] = field(default_factory=dict)
    """The sources, judged at the revisions to which their own pointers could move."""
    lineages: dict[str, Lineage] = field(default_factory=dict)
    """The lineage of each model and publication, and of each node that they read."""

    def inputs_of(self, name: str) -> Lineage:
        """Return all that a node would be built from now."""
        inputs = graph_of(self.catalog).nodes[name].inputs
        return lineage.merged(self.store, (self.lineages[input_name] for input_name in inputs))

    def objection(self, name: str, reader: str) -> Verdict | None:
        """Return why `reader` cannot have a node's latest rows, or None if they are verified."""
        if name in self.judged:
            return judge_inputs(reader, [self.judged[name]])
        return self.lineages[name].objection(reader)


def verify(
    store: Store, catalog: Catalog, names: Sequence[str], deadline: Deadline | None = None, *, publishing: str = ""
) -> Walk:
    """Verify these nodes, each after its inputs. Models are built on the way, and publications are not.

    `publishing` names the publication that the caller will build from `Walk.inputs_of`.
    """
    graph, walk = graph_of(catalog), Walk(store, catalog)
    nodes = graph.upstream(names)
    sources = {node.name: catalog.source(node.name) for node in nodes if node.is_loaded}
    if read := {node.name: node for node in graph.upstream(node.name for node in nodes if node.is_built)}:
        together = [sources[name] for name in read if name in sources]
        inputs = judge_together(store, together, development=catalog.in_development, deadline=deadline)
        walk.pinned = {judged.source.name: judged for judged in inputs}
    # A union follows any of its parts.
    unions = [graph.nodes[source.family] for source in sources.values() if source.variant]
    for node in dict.fromkeys([*nodes, *unions]):
        if node.name != publishing:
            _STEPS[node.kind](walk, node)
        if node.name in read and not node.is_built:
            own = [lineage.of_source(store, walk.pinned[node.name])] if node.is_loaded else []
            walk.lineages[node.name] = lineage.merged(store, [walk.inputs_of(node.name), *own])
    return walk


def verify_sources(store: Store, catalog: Catalog, sources: Sequence[Source]) -> list[Judged]:
    """Verify these sources, and return what the gates say of each."""
    walk = verify(store, catalog, [source.name for source in sources])
    return [walk.judged[source.name] for source in sources]


def _verify_source(walk: Walk, node: Node) -> None:
    store, source = walk.store, walk.catalog.source(node.name)
    if node.name in walk.judged:  # with another table of its change log
        return
    if source.log:
        _verify_log(walk, source)
        return
    judged = walk.pinned.get(node.name) or judge(store, source, development=walk.catalog.in_development)
    with store.locked(locks.verification(source.family)):
        _record(walk, [judged])


def _verify_log(walk: Walk, source: Source) -> None:
    """Move the tables of one change log together or not at all, so that no reader sees half a transaction."""
    store, catalog, name = walk.store, walk.catalog, source.log
    with store.locked(locks.verification(name)):
        tables = judge_together(store, catalog.on_log(source), development=catalog.in_development)
        if held := judge_inputs(name, tables):
            held = replace(held, reason=f"{held.reason} The tables of {name} are verified together.")
            tables = [replace(table, held_with=held) for table in tables]
        _record(walk, tables)


def _record(walk: Walk, tables: Sequence[Judged]) -> None:
    store = walk.store
    for judged in tables:
        with store.transaction():  # a separate one, so that no pointer is locked while this waits for a load
            store.verified_views.create_missing(judged.source.name)
    with store.transaction():
        for judged in tables:
            _move_or_hold(store, judged)
    for judged in tables:
        store.totals(judged.source.name).follow()
    walk.judged |= {judged.source.name: judged for judged in tables}


def _move_or_hold(store: Store, judged: Judged) -> None:
    """Move a source's pointer to the judged revision if nothing objects. It never moves back."""
    source, revision = judged.source, judged.revision
    if revision and revision.number < (store.verified.revision(source.name) or 0):
        return
    if judge_inputs(source.name, [judged]) or not (revision and revision.fresh_as_of):
        # A publication pins no revision of an enrichment that is behind, which says nothing about its latest one.
        if revision or not store.revisions.latest(source.name):
            store.verified.mark(source.name, is_held=True)
    elif store.revisions.stands(source.name, revision.number):
        expiry = freshness.expires_at(source, revision.fresh_as_of, judged.newest_record)
        shows = {source.name: revision.number}
        if source.parent and (covered := covered_by(source, revision)):
            shows[source.parent] = covered
        if source.parent_table and revision.cursor.parent:
            shows[source.parent_table.name] = revision.cursor.parent.number
        store.verified.move(
            source.name, revision.number, shows, revision.fresh_as_of, expiry, is_empty=not revision.rows
        )


def _verify_union(walk: Walk, node: Node) -> None:
    """A union is as old as its oldest part. It has no table until every part has, since its totals would be wrong."""
    store, name = walk.store, node.name
    with store.locked(locks.verification(name)):
        parts = list(map(store.verified.standing, node.inputs))
        shows = {part.name: part.revision for part in parts if part.revision}
        if len(shows) < len(parts):
            store.verified.mark(name, is_held=True)
            return
        is_held = False
        try:
            with store.transaction():
                store.verified_views.unite(name, walk.catalog.families[name])
        except DependentViewError as error:
            log.warning("verified.%s keeps its columns, because %s.", name, error.reason)
            is_held = True
        as_of = min(filter(None, (part.data_as_of for part in parts)))
        expiry = min(filter(None, (part.expires_at for part in parts)))
        with store.transaction():
            is_empty = all(part.state == "quiet" for part in parts)
            store.verified.move(name, None, shows, as_of, expiry, is_empty=is_empty)
            store.verified.mark(name, is_held=is_held)


def _verify_model(walk: Walk, node: Node) -> None:
    """A model reads only verified revisions, so it also waits for the other tables of a change log."""
    inputs = walk.inputs_of(node.name)
    held = {name: table for name in inputs.judged if (table := walk.judged.get(name)) and table.held_with}
    inputs = replace(inputs, judged={**inputs.judged, **held})
    walk.lineages[node.name] = models.verify_model(walk.store, walk.catalog, node, inputs)


def _read_publication(walk: Walk, node: Node) -> None:
    """Whatever reads a publication gets its current version, with the revisions that this was built from."""
    store, name = walk.store, node.name
    version, state = store.publications.current(name), state_of(store, walk.catalog, name)
    if version and (state.state != "retained" or state.code == "sample"):
        own = Pin(name, version.number, version.data_as_of, is_publication=True)
        pins = {pin.source: pin for pin in (*version.pins, own)}
        walk.lineages[name] = Lineage({}, pins, state.expires_at or version.expires_at)
        return
    reason = f"{name} is retained: {state.reason}" if version else f"{name} has not been published yet."
    verdict = Verdict(publication.GATE, name, "block", reason, f"ingest publish {name}", code=state.code or "unread")
    walk.lineages[name] = Lineage({name: models.unreadable(verdict)})


_STEPS: dict[NodeKind, Callable[[Walk, Node], None]] = {
    "source": _verify_source,
    "enrichment": _verify_source,
    "union": _verify_union,
    "model": _verify_model,
    "publication": _read_publication,
}
