"""Which nodes and outputs a project declares, and which nodes each of them reads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication

NodeKind = Literal["source", "enrichment", "union", "model", "publication"]
OutputKind = Literal["destination", "publication"]


@dataclass(frozen=True)
class Node:
    """Anything that has a table: it has inputs, revisions and one verified revision."""

    name: str
    kind: NodeKind
    inputs: tuple[str, ...] = ()
    """The nodes that it reads directly. A node with a broken definition has none."""

    @property
    def is_loaded(self) -> bool:
        """Whether load cycles write its table, so that `catalog.source` has its definition."""
        return self.kind in ("source", "enrichment")

    @property
    def is_built(self) -> bool:
        """Whether its table is the result of SQL or Python over its inputs."""
        return self.kind in ("model", "publication")

    @property
    def is_built_on_demand(self) -> bool:
        """Whether verifying it, or anything that reads it, builds it. A publication is built only when published."""
        return self.kind == "model"

    @property
    def has_revisions(self) -> bool:
        """Whether it stores rows of its own. A union only shows those of its inputs."""
        return self.kind != "union"

    @property
    def stored_in(self) -> tuple[str, ...]:
        """The nodes whose revisions hold its rows."""
        return (self.name,) if self.has_revisions else self.inputs


@dataclass(frozen=True)
class Output:
    """Copies verified revisions elsewhere. A publication's output has the name of the node whose files it writes."""

    name: str
    kind: OutputKind
    inputs: tuple[str, ...] = ()


class Graph:
    """A broken definition still has its place in the graph. Reading it from the catalog raises its error."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    @cached_property
    def nodes(self) -> dict[str, Node]:
        catalog, nodes = self.catalog, {}
        for name in catalog.source_names:
            parent, _ = catalog.enrichments.get(name, (None, None))
            nodes[name] = Node(name, "enrichment", (parent,)) if parent else Node(name, "source", self._parent_of(name))
        for name, variants in catalog.families.items():
            nodes.setdefault(name, Node(name, "union", tuple(variants.values())))
        for name in catalog.publication_names:
            nodes.setdefault(name, Node(name, "publication", self._inputs_of_built(catalog.publication, name)))
        for name in catalog.model_names:
            nodes.setdefault(name, Node(name, "model", self._inputs_of_built(catalog.model, name)))
        return nodes

    @cached_property
    def outputs(self) -> dict[str, Output]:
        publications = (node.name for node in self.nodes.values() if node.kind == "publication")
        outputs = {name: Output(name, "publication", (name,)) for name in publications}
        for name in self.catalog.destination_names:
            outputs.setdefault(name, Output(name, "destination", self._inputs_of_destination(name)))
        return outputs

    def definition(self, node: Node) -> Model | Publication:
        """Return the definition of a built node, or raise its error."""
        return self.catalog.model(node.name) if node.kind == "model" else self.catalog.publication(node.name)

    def expand(self, names: Iterable[str]) -> list[str]:
        """Return the nodes that these names stand for. The name of a file of tables stands for all of its tables."""
        return list(dict.fromkeys(node for name in names for node in self.catalog.databases.get(name, [name])))

    def upstream(self, names: Iterable[str]) -> list[Node]:
        """Return these nodes and all that they read, at any depth. Each comes after its inputs."""
        ordered: dict[str, Node] = {}

        def visit(name: str) -> None:
            if name not in ordered:
                for input_name in self.nodes[name].inputs:
                    visit(input_name)
                ordered[name] = self.nodes[name]

        for name in self.expand(names):
            visit(name)
        return list(ordered.values())

    def in_order(self, names: Iterable[str]) -> list[str]:
        """Return these nodes, each after those among them that it reads."""
        wanted = dict.fromkeys(names)
        return [node.name for node in self.upstream(wanted) if node.name in wanted]

    def downstream(self, names: Iterable[str]) -> list[Node]:
        """Return these nodes and all that read them, at any depth. Each comes after its inputs."""
        reached, ordered = set(self.expand(names)), []
        for node in self.upstream(self.nodes):
            if node.name in reached or reached.intersection(node.inputs):
                reached.add(node.name)
                ordered.append(node)
        return ordered

    def outputs_of(self, names: Iterable[str]) -> list[Output]:
        """Return the outputs that copy these nodes, or anything that is built from them."""
        reached = {node.name for node in self.downstream(names)}
        return [output for output in self.outputs.values() if reached.intersection(output.inputs)]

    def _inputs_of_built(self, read: Callable[[str], Model | Publication], name: str) -> tuple[str, ...]:
        try:
            return tuple(self.expand(read(name).inputs))
        except DefinitionError:
            return ()

    def _parent_of(self, name: str) -> tuple[str, ...]:
        """Return a source's parent table, unless that is an error of its definition, as in a cycle."""
        ancestors = self.catalog.ancestors(name)
        is_broken = name in ancestors or any(ancestor in self.catalog.enrichments for ancestor in ancestors)
        return () if is_broken else tuple(ancestors[:1])

    def _inputs_of_destination(self, name: str) -> tuple[str, ...]:
        try:
            return self.catalog.destination(name).sources
        except DefinitionError:
            return ()


@lru_cache(maxsize=2)
def graph_of(catalog: Catalog) -> Graph:
    """Return a catalog's graph. It is kept, because building it reads the definition of every model and publication."""
    return Graph(catalog)
