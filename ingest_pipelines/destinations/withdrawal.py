"""Marking delivered tables as retained once the store no longer stands behind the revision that they hold.

A rewind, an erase, a drop or a restore can withdraw a delivered revision. As in the store's own verified tables, the
rows then stay until another revision is verified, and only their state changes.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ingest_pipelines.destinations import ownership
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.destinations.records import HeldTable
from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.graph.outputs import Change
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.outputs import OutputState

_LONGEST_WAIT = 120.0


def withdrawn_sources(store: Store, state: OutputState) -> list[str]:
    """Return the sources whose withdrawn revision the destination was last told is fresh."""
    shown_as_fresh = (told for told in state.told.values() if told.state in ("current", "quiet"))
    return [told.name for told in shown_as_fresh if _is_withdrawn(store, told.name, told.revision or 0)]


def _is_withdrawn(store: Store, source: str, revision: int) -> bool:
    verified = store.verified.revision(source)
    if verified is None or verified < revision or store.revisions.get(source, verified) is None:
        return True
    return store.revisions.was_undone(source, revision)


def retained_rows(
    store: Store, state: OutputState, tables: Mapping[str, HeldTable], removed: Collection[str] = ()
) -> list[FreshnessStatus]:
    """Return a retained row of freshness for each of these tables that holds a withdrawn revision.

    The record decides as well as the store's state, which knows nothing of deliveries that were killed after their
    commit, or that were made after the backup that it was restored from. The `removed` sources count as
    withdrawn even while the store still has them.
    """
    rows, told, withdrawn = [], state.told, {*withdrawn_sources(store, state), *removed}
    for source, held in tables.items():
        record = held.record
        stands = record and record.is_known_to(store, source) and not _is_withdrawn(store, source, record.revision)
        if source == held.source and (source in withdrawn or not stands):
            row = told.get(source, FreshnessStatus(source))
            revision = record.revision if record and not (stands or source in withdrawn) else row.revision
            rows.append(replace(row, state="retained", revision=revision))
    return rows


def mark_retained(store: Store, destination: Destination, change: Change) -> None:
    """Tell a destination which of its tables the change has withdrawn. This needs the destination's lock."""
    state = store.outputs.get(destination.name)
    tables = {source: source for source in change.sources or (*destination.sources, *state.told)}
    removed = change.sources if change.kind == "removed" else ()
    deadline = Deadline(min(destination.settings.deadline.total_seconds(), _LONGEST_WAIT))
    with connected(destination, deadline) as writer:
        if rows := retained_rows(store, state, ownership.survey(store, destination, writer, tables).ours, removed):
            writer.apply([], rows)
            store.outputs.put(destination.name, state.having_told(rows, destination.sources))
