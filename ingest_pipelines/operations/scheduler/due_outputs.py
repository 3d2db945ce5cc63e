"""When an output, or the node that it copies, should be attempted outside its schedule."""

from collections.abc import Callable, Mapping

from ingest_pipelines.graph import outputs
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results.outputs import DRIVERS
from ingest_pipelines.operations.scheduler import due_publications
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store

_BUILD_RULES: Mapping[str, Callable[[Store, Catalog, str, str], tuple[str | None, str]]] = {
    "publication": due_publications.look,
}
"""The rule that says when to build a node again, for each kind of node that is built from its inputs."""


def look(context: Context, store: Store, name: str, seen: str = "") -> tuple[str | None, str]:
    """Return why a run is due now, if one is, and what to pass as `seen` next time."""
    output, node = context.graph.outputs.get(name), context.graph.nodes.get(name)
    if output and (cause := outputs.cause(store, DRIVERS[output.kind](store, context.catalog, name))):
        return cause, seen
    if node and node.kind in _BUILD_RULES:
        return _BUILD_RULES[node.kind](store, context.catalog, name, seen)
    return None, seen
