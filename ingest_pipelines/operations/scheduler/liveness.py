"""Proof that a piece of work is alive: a lock in the store, which dies with its process on any machine."""

from collections.abc import Iterator
from contextlib import contextmanager

from ingest_pipelines.operations.context import Context
from ingest_pipelines.store import Store, locks


@contextmanager
def held(context: Context, name: str) -> Iterator[None]:
    """`name` must never be used again."""
    with context.open_store() as store:
        store.database.acquire(locks.liveness(name))
        try:
            yield
        finally:
            _remove_file(context, name)  # closing the store lets go of the lock


def is_held(context: Context, store: Store, name: str) -> bool:
    if not store.database.try_lock(locks.liveness(name).name):
        return True
    store.database.unlock(locks.liveness(name).name)
    _remove_file(context, name)
    return False


def _remove_file(context: Context, name: str) -> None:
    """The embedded store keeps a file for each lock, which would be one more with every run."""
    (context.state_folder / "locks" / locks.liveness(name).name).unlink(missing_ok=True)
