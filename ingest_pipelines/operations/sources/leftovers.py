"""The nodes and outputs that the store has but no file declares, and removing them."""

import shutil

from ingest_pipelines.domain.wording import counted, os_problem
from ingest_pipelines.errors import DefinitionError, IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.store import Store, locks
from ingest_pipelines.sync.state.source_lock import source_locks

_LOSSES = {
    "source": "the {rows} of {names}, its history, and all published from it",
    "model": "the {rows} of {names}, its history, and all built from it",
    "publication": "all versions of {names}, with its files in published/",
    "destination": "what the store knows of {names}, but not the tables that were delivered there",
}


def undeclared(context: Context, store: Store) -> list[str]:
    """Return the names that have stored state, and that no file declares."""
    # A broken file cannot say which tables are its own, so none that may be is counted.
    broken = tuple(f"{name}_" for name in context.catalog.source_names if not _is_readable(context, name))
    names = store.lifecycle.nodes_with_state().difference(context.catalog.names)
    known = store.nodes.all()
    declared_ids = {known[name].id for name in context.catalog.names if name in known}
    names = {name for name in names if not (name.startswith("_") and known[name].part_of in declared_ids)}
    return sorted(name for name in names if not (known[name].kind == "source" and name.startswith(broken)))


def _is_readable(context: Context, name: str) -> bool:
    try:
        context.catalog.source(name)
    except DefinitionError:
        return False
    return True


def drop(context: Context, store: Store, name: str, confirm: Confirm, by: str) -> int:
    """Drop a node with the tables, variants and enrichments that its file declared. Return their number of rows."""
    if kind := context.catalog.kinds.get(name):
        alternative = f", or: ingest reset {name} --erase" if kind == "source" else "."
        raise UsageError(f"{name} is still declared in {kind}s/. Delete it there first{alternative}")
    leftovers = undeclared(context, store)
    names = [part for part in store.nodes.parts_of(name) if part in leftovers]
    if not (names or name in leftovers):
        raise UsageError(f"The store has nothing undeclared under {name}. {suggest(name, leftovers)}")
    names.insert(0, name)
    store.tags.require_none(names)
    kind, rows = store.nodes.all()[name].kind, {node: store.rows(node).state().rows for node in names}
    loss = _LOSSES[kind].format(rows=counted(sum(rows.values()), "row"), names=", ".join(names))
    require(confirm, f"This drops {loss}, for good.")
    # Published versions name their inputs, so they are taken down while the nodes still have their names.
    outputs.follow(context, store, outputs.Change("removed", names)).report()
    own = (
        locks.build(name) if kind == "model" else locks.output(name, "publish" if kind == "publication" else "deliver")
    )
    lock = source_locks(store, names) if kind == "source" else store.locked(own)
    with lock, store.transaction():
        for node in names:
            store.events.record(node, "dropped", by=by, rows=rows[node])
            store.names.drop(node)
        if kind == "publication":
            _remove_files(context, name)
    outputs.follow(context, store, outputs.Change("undone", names)).report()
    return sum(rows.values())


def _remove_files(context: Context, publication: str) -> None:
    if (folder := context.catalog.published_folder / publication).exists():
        try:
            shutil.rmtree(folder)
        except OSError as error:
            problem = os_problem(error)
            raise IngestError(f"{folder} cannot be removed: {problem}. Remove it, then run this again.") from None
