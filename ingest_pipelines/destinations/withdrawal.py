"""Marking delivered tables as retained once the store no longer stands behind the revision that they hold.

A rewind, an erase, a drop or a restore can withdraw a delivered revision. As in the store's own verified tables, the
rows then stay until another revision is verified, and only their state changes.
"""

import logging
from collections.abc import Collection, Mapping
from dataclasses import replace

from ingest_pipelines.destinations import ownership
from ingest_pipelines.destinations.connection import connected, locked
from ingest_pipelines.destinations.records import HeldTable
from ingest_pipelines.domain import Standing
from ingest_pipelines.errors import BusyError, DefinitionError, IngestError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import Destination
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.destinations import DestinationState

_LONGEST_WAIT = 120.0

log = logging.getLogger(__name__)


def withdrawn_sources(store: Store, state: DestinationState) -> list[str]:
    """Return the sources whose withdrawn revision the destination was last told is fresh."""
    shown_as_fresh = (told for told in state.told.values() if told.state in ("current", "quiet"))
    return [told.name for told in shown_as_fresh if _is_withdrawn(store, told.name, told.revision or 0)]


def _is_withdrawn(store: Store, source: str, revision: int) -> bool:
    verified = store.verified.revision(source)
    if verified is None or verified < revision or store.revisions.get(source, verified) is None:
        return True
    return store.revisions.was_undone(source, revision)


def retained_rows(store: Store, state: DestinationState, tables: Mapping[str, HeldTable]) -> list[Standing]:
    """Return a retained row of freshness for each of these tables that holds a withdrawn revision.

    The record decides as well as the store's state, which knows nothing of deliveries that were killed after their
    commit, or that were made after the backup that it was restored from.
    """
    rows, told, withdrawn = [], state.told, withdrawn_sources(store, state)
    for source, held in tables.items():
        record = held.record
        stands = record and record.is_known_to(store, source) and not _is_withdrawn(store, source, record.revision)
        if source == held.source and (source in withdrawn or not stands):
            row = told.get(source, Standing(source))
            revision = record.revision if record and not (stands or source in withdrawn) else row.revision
            rows.append(replace(row, state="retained", revision=revision))
    return rows


def follow(store: Store, catalog: Catalog, sources: Collection[str]) -> None:
    """Tell the destinations of these sources what was withdrawn, and log a warning for each that cannot be told."""
    for name in catalog.destination_names:
        state = store.destinations.get(name)
        delivered = {*state.told, *(state.claim.tables if state.claim else ())}
        if (affected := delivered.intersection(sources)) and (problem := _tell(store, catalog, name, affected)):
            log.warning(problem)


def follow_restore(store: Store, catalog: Catalog) -> list[str]:
    """Tell all destinations, even those that the restored store has no note of. Returns warnings."""
    problems = (_tell(store, catalog, name, None) for name in catalog.destination_names)
    return [problem for problem in problems if problem]


def _tell(store: Store, catalog: Catalog, name: str, sources: Collection[str] | None) -> str | None:
    """Return a warning if the destination could not be told. A delivery to it is then due."""
    try:
        with locked(store, name):
            try:
                _mark_retained(store, catalog.destination(name), sources)
            except IngestError as error:
                state = store.destinations.get(name)
                store.destinations.put(name, replace(state, awaits_withdrawal=True, last_error=str(error)))
                raise
    except IngestError as error:
        advice = f" Next: ingest deliver {name}" if isinstance(error, BusyError | DefinitionError) else ""
        return f"{name} may still show withdrawn rows as current, so a delivery to it is due. {error}{advice}"
    return None


def _mark_retained(store: Store, destination: Destination, sources: Collection[str] | None) -> None:
    state = store.destinations.get(destination.name)
    tables = {source: source for source in sources or (*destination.sources, *state.told)}
    deadline = Deadline(min(destination.settings.deadline.total_seconds(), _LONGEST_WAIT))
    with connected(destination, deadline) as writer:
        if rows := retained_rows(store, state, ownership.survey(store, destination, writer, tables).ours):
            writer.apply([], rows)
            store.destinations.put(destination.name, state.having_told(rows, destination.sources))
