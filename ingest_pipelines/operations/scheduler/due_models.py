"""Which models should be built now, whether or not an output reads them."""

from collections.abc import Mapping

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.graph import models
from ingest_pipelines.graph.structure import graph_of
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.sizes import table_sizes


def due(store: Store, catalog: Catalog, attempted: Mapping[str, str]) -> tuple[list[str], dict[str, str]]:
    """Return the models that are behind their verified inputs, and what to pass as `attempted` next time.

    That is a fingerprint of what each model was last attempted with, so that a held one waits for a change.
    """
    graph, explained, sizes = graph_of(catalog), store.verified.explained(), table_sizes(store.database)
    well = {name for name, (standing, objection) in explained.items() if standing.revision and not objection}
    offered: dict[str, object] = {}  # A node that can be read has a value here that changes whenever the node does.
    latest: dict[str, int | None] = {}
    names, marks = list[str](), dict[str, str]()
    for node in graph.upstream(catalog.model_names):
        name, (standing, objection) = node.name, explained.get(node.name, (None, None))
        if not offered.keys() >= {*node.inputs}:
            continue
        verified = standing.revision if standing else None
        latest[name] = sizes[name].sealed if node.is_loaded and name in sizes else verified
        if not node.has_revisions:
            offered[name] = [offered[part] for part in node.inputs]
        elif not node.is_built_on_demand:
            # A build verifies a source that a command has loaded, unless that source is known to be held.
            is_unjudged = latest[name] != verified and not (objection and objection.code in ("held", "failed"))
            if latest[name] and (name in well or is_unjudged or catalog.in_staging):
                offered[name] = latest[name]
        elif definition := _definition(catalog, name):
            mark = fingerprint([definition, [offered[part] for part in node.inputs]])
            can_be_read = name in well or bool(objection and objection.code == "sample")
            if not can_be_read or {*node.inputs} & {*names} or _is_behind(store, catalog, name, latest):
                marks[name] = fingerprint([mark, _chances(store, name)])
                names += [name] if marks[name] != attempted.get(name) else []
            if can_be_read or name in names:
                offered[name] = mark
    return names, marks


def _definition(catalog: Catalog, name: str) -> str | None:
    try:
        return catalog.model(name).definition_hash
    except DefinitionError:  # Its asset shows the error.
        return None


def _is_behind(store: Store, catalog: Catalog, name: str, latest: Mapping[str, int | None]) -> bool:
    shown = store.verified.inputs_of([name])
    return models.is_edited(store, catalog, name) or any(
        node != name and latest.get(node, revision) != revision for node, revision in shown.items()
    )


def _chances(store: Store, name: str) -> list[object]:
    """Return what else gives a model another attempt: an approval, or the next hour, in case a run was lost."""
    return [len(store.findings.approvals(name)), f"{store.now():%Y-%m-%dT%H}"]
