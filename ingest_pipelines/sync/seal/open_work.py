"""Abandon a source's unfinished sweeps and pending deletes."""

from ingest_pipelines.store import Store
from ingest_pipelines.sync.seal.revisions import drop_sweep


def abandon_work(store: Store, source: str) -> None:
    for sweep in store.sweeps.open(source).values():
        drop_sweep(store, source, sweep)
    store.deletions(source).withdraw()
    store.deletions(source).end_listing()
    store.logs.lose_track_of(source)
    for held in store.findings.unapproved(source, "mass-delete"):
        store.findings.withdraw(held)
