"""Reconciling a destination: when it is due, comparing each of its tables, and recording the result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING

from ingest_pipelines.destinations import ownership
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.domain import CLOCK_SKEW
from ingest_pipelines.errors import BusyError, IngestError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import Destination, Writer
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.state.reconciliations import Reconciliation
from ingest_pipelines.sync.state.health import retry_at

if TYPE_CHECKING:
    from ingest_pipelines.destinations.comparison import Compared


@dataclass(frozen=True)
class ReconciliationReport:
    name: str
    began_at: datetime
    is_comparable: bool = True
    """False if the kind of destination cannot read its rows back."""
    tables: Mapping[str, "Compared"] = field(default_factory=dict)

    @property
    def rows_repaired(self) -> int:
        return sum(compared.damage.rows for compared in self.tables.values())


def cause(store: Store, destination: Destination) -> str | None:
    """Return why a reconciliation is due now, or None if none is. The first one follows the first delivery."""
    state, schedule, now = store.outputs.get(destination.name), destination.reconcile_schedule, store.now()
    past = state.reconciliation
    if schedule is None or state.delivered_at is None or not (state.freshness and state.is_settled):
        return None
    if (failures := past.failures_in_a_row + past.is_open) and past.attempted_at:
        return None if past.attempted_at <= now < retry_at(failures, past.attempted_at) else "retry"
    return None if schedule.slot(now) <= (past.since or state.delivered_at) <= now + CLOCK_SKEW else "schedule"


def reconcile(store: Store, destination: Destination) -> ReconciliationReport:
    """Compare and repair all tables. The attempt is stored as open first, so that a killed one counts as a failure."""
    with store.locked(locks.reconciliation(destination.name)):
        began_at, deadline = store.now(), Deadline.after(destination.settings.deadline)
        _update(store, destination, lambda past: _opened(past, began_at))
        try:
            with connected(destination, deadline, "reconcile") as writer:
                return _compare_all(store, destination, writer, deadline, began_at)
        except BusyError:  # The lock that guards the state is taken, so the attempt stays open and is tried again.
            raise
        except IngestError as error:
            message = str(error)
            _update(store, destination, lambda past: _failed(past, message))
            raise


def _compare_all(
    store: Store, destination: Destination, writer: Writer, deadline: Deadline, began_at: datetime
) -> ReconciliationReport:
    from ingest_pipelines.destinations.comparison import TableComparison
    from ingest_pipelines.destinations.hashing import hasher_of
    from ingest_pipelines.destinations.spool import spool_in

    if (hasher := hasher_of(writer, deadline)) is None:
        _finish(store, destination, writer, report := ReconciliationReport(destination.name, began_at, False), {})
        return report
    tables, results = _delivered_tables(store, destination, writer), {}
    for table, source in tables.items():
        baseline = store.outputs.get(destination.name).reconciliation.baselines.get(table)
        with spool_in(destination.state_folder, deadline) as spool:
            results[table] = TableComparison(store, destination, writer, hasher, spool, table, source).run(baseline)
        if results[table].damage.rows or results[table].baseline not in (None, baseline):
            _note_table(store, destination, table, results[table], began_at)
    report = ReconciliationReport(destination.name, began_at, tables=results)
    _finish(store, destination, writer, report, tables)
    return report


def _delivered_tables(store: Store, destination: Destination, writer: Writer) -> dict[str, str]:
    """Return the source of each table that exists or was delivered once. Raises if any of them is not this store's."""
    tables = ownership.tables_of(store, destination.sources)
    with store.locked(locks.output(destination.name, "deliver")):
        found = ownership.survey(store, destination, writer, tables)
    found.require_only_ours(destination.name)
    claimed = ownership.claimed(store, destination, store.identity.current())
    told = {name for name, standing in store.outputs.get(destination.name).told.items() if standing.revision}
    return {
        table: source
        for table, source in tables.items()
        if table in found.ours or (table in claimed and source in told)
    }


def _note_table(store: Store, destination: Destination, table: str, compared: "Compared", began_at: datetime) -> None:
    """Record a table's result at once, so that a repair is reported even if a later table fails."""

    def noted(past: Reconciliation) -> Reconciliation:
        baselines = past.baselines | ({table: compared.baseline} if compared.baseline else {})
        return replace(past.having_repaired({table: compared.damage}, began_at), baselines=baselines)

    _update(store, destination, noted)


def _finish(
    store: Store, destination: Destination, writer: Writer, report: ReconciliationReport, tables: Mapping[str, str]
) -> None:
    """Record the result, and put the time into the rows of freshness of the sources that were compared whole."""
    skipped = {table: compared.skipped for table, compared in report.tables.items() if compared.skipped}
    complete = set(tables.values()) - {tables[table] for table in skipped}
    with store.locked(locks.output(destination.name, "deliver")):
        state = store.outputs.get(destination.name)
        past = state.reconciliation
        times = {source: at for source, at in past.reconciled_at.items() if source in destination.sources}
        # After a failed delivery the destination may know better than these rows, so the next delivery brings the time.
        rows = [replace(row, reconciled_at=report.began_at) for row in state.freshness if row.name in complete]
        if rows and state.is_settled:
            ownership.survey(store, destination, writer, {row.name: row.name for row in rows}).require_only_ours(
                destination.name
            )
            writer.apply([], rows)
            state = state.having_told(rows, [row.name for row in state.freshness])
        ended = replace(
            past,
            since=report.began_at,
            is_open=False,
            failures_in_a_row=0,
            last_error=None,
            is_comparable=report.is_comparable,
            reconciled_at=times | dict.fromkeys(complete, report.began_at),
            rows_repaired=report.rows_repaired,
            skipped=skipped,
            baselines={table: baseline for table, baseline in past.baselines.items() if table in tables},
        )
        store.outputs.put(destination.name, replace(state, reconciliation=ended))


def _update(store: Store, destination: Destination, change: Callable[[Reconciliation], Reconciliation]) -> None:
    with store.locked(locks.output(destination.name, "deliver")):
        state = store.outputs.get(destination.name)
        store.outputs.put(destination.name, replace(state, reconciliation=change(state.reconciliation)))


def _opened(past: Reconciliation, now: datetime) -> Reconciliation:
    if past.is_open:
        past = _failed(past, "The last reconciliation was killed, or could not get its turn between deliveries.")
    return replace(past, attempted_at=now, is_open=True)


def _failed(past: Reconciliation, error: str) -> Reconciliation:
    return replace(past, is_open=False, failures_in_a_row=past.failures_in_a_row + 1, last_error=error)
