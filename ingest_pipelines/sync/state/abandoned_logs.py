"""Replication slots that an upstream still keeps although nothing reads them."""

from contextlib import suppress

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store


def abandoned_logs(store: Store, catalog: Catalog) -> dict[str, str]:
    """Return how to release each slot: ours by the name of their log, and those of other copies by their own name."""
    found: dict[str, str] = {}
    for name, state in store.logs.all().items():
        if not state.belongs_to(store.identity.current()):  # the original store may still be reading the slot
            continue
        with suppress(DefinitionError):  # a file that cannot be read may still follow its log
            members = catalog.members(name) if name in catalog.loadable_names else []
            if any(source.log == name or source.sample for source in list(map(catalog.source, members))):
                found |= {
                    slot: f"Another copy of this project has left the replication slot {slot}, which can fill the "
                    f"database's disk. If that copy is gone, drop it. {other.release_advice} Then: ingest sync {name}"
                    for slot, other in state.other_slots.items()
                    if other.is_abandoned
                }
            elif state.release_advice:
                found[name] = (
                    f"{name} no longer follows its change log, but the database keeps that for it until its disk is "
                    f"full. {state.release_advice} Then: ingest audit {name}.slot --decision removed --reason dropped"
                )
    return found
