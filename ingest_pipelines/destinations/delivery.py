"""One delivery: verify, read the destination's records, work out the changesets, and apply them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ingest_pipelines.destinations import ownership, withdrawal
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.destinations.records import HeldTable
from ingest_pipelines.destinations.state import freshness_of
from ingest_pipelines.domain import FreshnessStatus, Verdict
from ingest_pipelines.domain.changeset import Changeset
from ingest_pipelines.gates.publication import GATE
from ingest_pipelines.graph import verification
from ingest_pipelines.graph.state import apply_limits
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import CountsRows, Destination, Writer
from ingest_pipelines.spec.loader.catalog import Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.streams import snapshot
from ingest_pipelines.store.state.outputs import OutputState
from ingest_pipelines.store.state.reconciliations import Baseline, Damage

_STAGING = "This is staging, which reads samples and delivers nothing."


@dataclass(frozen=True)
class DeliveryReport:
    name: str
    freshness: Sequence[FreshnessStatus]
    tables: Mapping[str, str]
    """The source of each table that the destination now has."""
    changesets: Sequence[Changeset]
    """The changesets that changed rows or columns."""
    held: Mapping[str, Verdict]
    """The verdict that held each source's latest revision."""


def verify_and_write(store: Store, catalog: Catalog, destination: Destination) -> DeliveryReport:
    deadline = Deadline.after(destination.settings.deadline)
    walk = verification.verify(store, catalog, destination.sources)
    if catalog.in_staging:
        sample = Verdict(GATE, destination.name, "block", _STAGING, "deliver in production", code="sample")
        return DeliveryReport(destination.name, [], {}, [], dict.fromkeys(destination.sources, sample))
    apply_limits(store, catalog, destination.sources)
    held = {name: verdict for name in destination.sources if (verdict := walk.objection(name, destination.name))}
    with connected(destination, deadline) as writer:
        return replace(write(store, destination, writer, deadline), held=held)


def write(store: Store, destination: Destination, writer: Writer, deadline: Deadline) -> DeliveryReport:
    """Bring a destination to the verified revisions as they stand. This needs the destination's lock."""
    from ingest_pipelines.destinations.changesets import SourceChanges
    from ingest_pipelines.destinations.spool import spool_in

    sources, owner = destination.sources, store.identity.current()
    with spool_in(destination.state_folder, deadline) as spool:
        while True:  # It repeats only if a table appears between the destination's answer and the snapshot.
            tables = ownership.tables_of(store, sources)
            held = _claim_tables(store, destination, writer, tables)
            with snapshot(store.database, sources):
                if tables != ownership.tables_of(store, sources):
                    continue
                standings = store.verified.standings()
                freshness = list(freshness_of(sources, standings, store.outputs.get(destination.name)))
                verified = [row for row in freshness if row.revision and store.schema_at(row.name, row.revision).exists]
                changesets: list[Changeset] = []
                for revision in filter(None, (store.revisions.get(row.name, row.revision or 0) for row in verified)):
                    changes = SourceChanges(store, owner, revision, spool, destination.target)
                    changesets += changes.changesets(held)
                break
        told = [*freshness, *_withdraw_departed(store, destination, writer)]
        writer.apply(changesets, told)
    state = store.outputs.get(destination.name).having_told(told, sources)
    past = state.reconciliation.having_repaired(_repairs(state, held, changesets), store.now())
    since, baselines = past.since or state.delivered_at or store.now(), past.baselines | _baselines(writer, changesets)
    store.outputs.put(destination.name, replace(state, reconciliation=replace(past, since=since, baselines=baselines)))
    names = {row.name for row in verified}
    delivered = {table: source for table, source in tables.items() if source in names}
    return DeliveryReport(destination.name, freshness, delivered, list(filter(_changes_table, changesets)), {})


def _repairs(state: OutputState, held: Mapping[str, HeldTable], changesets: Sequence[Changeset]) -> dict[str, Damage]:
    """Return the tables that were written whole because something else had changed them.

    No rows were compared, so the damage is the difference in their number, or else all rows of a table that lost its
    record. A failed delivery and a take-over can leave a table without one too.
    """
    repairs = {}
    for change in (change for change in changesets if change.action != "merge" and change.table in held):
        found, record = held[change.table].rows, held[change.table].record
        if record and record.rows is not None and found is not None:
            repairs[change.table] = Damage(missing=max(0, record.rows - found), extra=max(0, found - record.rows))
        elif record is None and not (state.failures_in_a_row or state.awaits_withdrawal):
            repairs[change.table] = Damage(edited=change.inserts.count)
    return repairs


def _baselines(writer: Writer, changesets: Sequence[Changeset]) -> dict[str, Baseline]:
    """Return a baseline for each table that was hashed as it was written, so that reconciling it reads no rows here."""
    from ingest_pipelines.destinations.kinds.sql import TransactionalWriter

    checksums = writer.written_checksums if isinstance(writer, TransactionalWriter) else {}
    return {
        change.table: record.baseline(change.fields, checksums[change.table])
        for change in changesets
        if change.table in checksums and (record := HeldTable("", change.record).record)
    }


def _claim_tables(
    store: Store, destination: Destination, writer: Writer, tables: Mapping[str, str]
) -> dict[str, HeldTable]:
    """Return those of the tables that exist, with their row counts. Raises if any of them is not this store's."""
    found = ownership.survey(store, destination, writer, tables)
    if found.others or found.undelivered:
        ownership.note_claim(store, destination, gained=found.ours, lost=[*found.others, *found.undelivered])
    found.require_only_ours(destination.name)
    ownership.note_claim(store, destination, gained=tables)
    counts = writer.count_rows(list(found.ours)) if found.ours and isinstance(writer, CountsRows) else {}
    return {table: replace(held, rows=counts.get(table)) for table, held in found.ours.items()}


def _withdraw_departed(store: Store, destination: Destination, writer: Writer) -> list[FreshnessStatus]:
    """Return retained rows of freshness for sources that have left the destination's file and were then withdrawn."""
    state = store.outputs.get(destination.name)
    departed = {name: name for name in withdrawal.withdrawn_sources(store, state) if name not in destination.sources}
    if not departed:
        return []
    ours = ownership.survey(store, destination, writer, departed).ours
    store.outputs.put(destination.name, state.without(departed.keys() - ours.keys()))
    return withdrawal.retained_rows(store, state, ours)


def _changes_table(changeset: Changeset) -> bool:
    return changeset.action != "merge" or bool(changeset.added or changeset.inserts.count or changeset.deletes.count)


def erase(store: Store, destination: Destination, sources: Collection[str]) -> str | None:
    """Rewrite the tables of these sources and drop their earlier versions. Return a description of what may be left.

    This needs the destination's lock.
    """
    deadline = Deadline.after(destination.settings.deadline)
    with connected(destination, deadline) as writer:
        tables = write(store, destination, writer, deadline).tables
        return writer.erase([table for table, source in tables.items() if source in sources])
