"""Begin and finish a sweep in mode replace, which reads the whole table."""

from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Sweep


def begin_replacement(store: Store, source: Source) -> None:
    store.rows(source.name).discard_unsealed()
    store.copies(source.name).start()


def finish_replacement(store: Store, source: Source, sweep: Sweep) -> int:
    """Delete the rows and resolve the dead letters that were not read again. Return the number of rows deleted."""
    if sweep.is_unchanged:
        return 0
    store.dead_letters.resolve_unseen(source.name, sweep.started_at, store.now(), store.rows(source.name).state().open)
    return store.copies(source.name).delete_others()
