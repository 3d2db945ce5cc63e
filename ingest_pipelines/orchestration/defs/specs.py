"""The key, group, owners and tags of each asset, as the YAML files and the project's hook set them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import dagster as dg

from ingest_pipelines.errors import UsageError
from ingest_pipelines.graph.structure import Graph
from ingest_pipelines.orchestration.project import AssetData, LiveProject
from ingest_pipelines.spec.dagster import AssetSettings
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.model import Model
from ingest_pipelines.spec.publication import Publication
from ingest_pipelines.spec.source import Source

Definition = Source | Model | Publication | Destination
_Read = TypeVar("_Read")

_READERS: Mapping[str, Callable[[Catalog, str], Definition]] = {
    "source": Catalog.source,
    "model": Catalog.model,
    "publication": Catalog.publication,
    "destination": Catalog.destination,
}


def read(reader: Callable[[str], _Read], name: str) -> _Read | UsageError:
    """Return a definition, or what is wrong with it."""
    try:
        return reader(name)
    except UsageError as error:
        return error


def definition_of(catalog: Catalog, name: str) -> Definition | UsageError:
    """Return the definition of a node or an output of any kind, or what is wrong with it."""
    return read(lambda name: _READERS[catalog.kinds.get(name, "source")](catalog, name), name)


def asset_kinds(graph: Graph) -> dict[str, str]:
    """Return the kind of each node and output that has assets. A union has none."""
    nodes = graph.upstream(graph.nodes)  # each after its inputs
    kinds: dict[str, str] = {node.name: node.kind for node in nodes if node.has_revisions}
    return kinds | {name: output.kind for name, output in graph.outputs.items() if name not in kinds}


def asset_spec(project: LiveProject, name: str, table: str | None = None) -> dg.AssetSpec:
    """Return the spec of a node, or of one table of a destination. A file's settings win over the project's."""
    context = project.context()
    shared, definition = context.catalog.dagster, definition_of(context.catalog, name)
    settings = (None if isinstance(definition, UsageError) else definition.settings.dagster) or AssetSettings()
    member = context.graph.nodes.get(name) or context.graph.outputs.get(name)
    kind = member.kind if member else "source"
    default = dg.AssetSpec(
        dg.AssetKey([*shared.key_prefix, name, *([table] if table else [])]),
        group_name=settings.group or shared.group or project.default_group or f"{kind}s",
        owners=list(settings.owners or shared.owners),
        tags=shared.tags | settings.tags,
    )
    spec = project.get_asset_spec(AssetData(name, kind, table, default))
    project.asset_keys.setdefault((name, table), spec.key)
    return spec


def asset_key(project: LiveProject, name: str, table: str | None = None) -> dg.AssetKey:
    """Return an asset's key as Dagster has loaded it, whatever has been edited since."""
    return project.asset_keys.get((name, table)) or asset_spec(project, name, table).key


def selection(project: LiveProject, subject: str, sources: Sequence[str]) -> list[dg.AssetKey] | None:
    """Return the keys of these sources, or None to select all the assets of the subject's job."""
    return None if [*sources] == [subject] else [asset_key(project, name) for name in sources]


def described(spec: dg.AssetSpec, description: str, kinds: set[str]) -> dg.AssetSpec:
    """Add a description and kinds to a spec, unless the hook has set them."""
    return spec.replace_attributes(description=spec.description or description, kinds=spec.kinds or kinds)


def ports(project: LiveProject, spec: dg.AssetSpec, inputs: Iterable[str]) -> dict[str, Any]:
    """Return the `ins` and `outs` of a step that materializes one asset.

    Dagster would name them after the assets, and it refuses names such as `config` and `class`.
    """
    mappings = {asset_key(project, name): None for name in inputs} | {
        dep.asset_key: dep.partition_mapping for dep in spec.deps
    }
    ins = {
        f"input_{number}": dg.AssetIn(key=key, partition_mapping=mapping, dagster_type=dg.Nothing)
        for number, (key, mapping) in enumerate(mappings.items())
    }
    out = dg.AssetOut.from_spec(spec.replace_attributes(deps=[]), dagster_type=dg.Nothing, is_required=False)
    return {"ins": ins, "outs": {"result": out}}
