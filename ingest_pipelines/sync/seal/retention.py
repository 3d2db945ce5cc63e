"""Pruning what is older than a source keeps it."""

from dataclasses import replace
from datetime import datetime, timedelta

from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import midnight
from ingest_pipelines.store import Store
from ingest_pipelines.store.lifecycle import Prune
from ingest_pipelines.sync.state.parents import revisions_in_use


def prune(store: Store, source: Source) -> None:
    """Once a day, under the source's lock. Summaries, events, approvals and pinned revisions stay.

    Ages count from the day that it last ran, so it takes two wrong readings of the clock to lose anything.
    """
    now, state = store.now(), store.sources.get(source.name)
    if state.pruned_on == now.date():
        return
    with store.transaction():
        if state.pruned_on:
            earlier, later = sorted([now, midnight(state.pruned_on + timedelta(days=1))])
            store.lifecycle.apply(source.name, _what_to_prune(store, source, earlier, later))
        store.sources.put(source.name, replace(state, pruned_on=now.date()))


def _what_to_prune(store: Store, source: Source, earlier: datetime, later: datetime) -> Prune:
    name, keep = source.name, source.settings.keep
    oldest = (
        None if keep.revisions == "forever" else store.revisions.oldest_to_keep(name, earlier - keep.revisions, later)
    )
    pinned = [*store.publications.pinned(name), *store.builds.pinned(name), *store.tags.pinned(name)]
    pinned += revisions_in_use(store, name)
    threads = store.event_decisions.threads_to_prune(name, earlier - keep.rejected)
    return Prune(later, earlier - keep.runs, oldest.number if oldest else 0, pinned, threads)
