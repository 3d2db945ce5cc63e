"""Narrow a reconciliation down to the key ranges that may differ from the upstream.

A range is left out if two things hold. The upstream has not written to it since before its rows were last read, and
the store has the same number of rows and the same sum of keys in it. The second test finds rows that a read has missed.
"""

import logging
from dataclasses import replace

from ingest_pipelines.domain.checksums import Checksums, ranges_of
from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect, Summarizer
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.sources import Sweep
from ingest_pipelines.version import __version__

log = logging.getLogger(__name__)

_MOST_RANGES = 600
_LONGEST_SECONDS = 600.0


def upstream_checksums(source: Source, connect: Connect, deadline: Deadline) -> Checksums | None:
    """Return the upstream's checksums, or None if every row has to be read. They may take a third of the time left."""
    settings = source.settings
    # A project's function can change its mind about rows that have not changed.
    is_plain = not (settings.shape.python or settings.history or source.key_listing or source.sample)
    if not (source.has_catalog and is_plain and (source.log or settings.mode == "merge")):
        return None
    if not isinstance(connector := connect(source, source.upstream, "unordered"), Summarizer):
        return None
    try:
        found = connector.checksums(Deadline(min(deadline.remaining() / 3, _LONGEST_SECONDS)))
    except DeadlineError:
        log.info("The checksums of %s took over a third of its deadline, so all of its rows are read.", source.name)
        return None
    return found and replace(found, basis=fingerprint([found.basis, source.definition_hash, __version__]))


def before_first_read(store: Store, source: Source, connect: Connect, deadline: Deadline) -> None:
    """Take the checksums for a table that is still empty, so that its first reconciliation can use them."""
    if source.has_catalog and not store.rows(source.name).state().rows:
        store.checksums(source.name).put("confirmed", upstream_checksums(source, connect, deadline))


def narrowed(store: Store, source: Source, sweep: Sweep, upstream: Checksums | None) -> tuple[Sweep, int]:
    """Return the sweep with the key ranges that it has to read, and the number of rows that it need not read."""
    stored = store.checksums(source.name)
    stored.put("pending", upstream)
    earlier = stored.get("confirmed")
    if not (upstream and earlier and earlier.basis == upstream.basis and store.rows(source.name).state().rows):
        return sweep, 0
    if (ours := stored.tallies(upstream.shift)) is None:
        return sweep, 0
    same = {
        bucket
        for bucket, tally in upstream.tallies.items()
        if ours.get(bucket) == tally and earlier.digests.get(bucket) == upstream.digests[bucket]
    }
    ranges = ranges_of({*ours, *upstream.tallies} - same, upstream.shift or 0)
    if not same or len(ranges) > _MOST_RANGES:
        return sweep, 0
    return replace(sweep, key_ranges=ranges), sum(ours[bucket].rows for bucket in same)
