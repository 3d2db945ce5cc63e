"""Reconciling a destination, and describing the result."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ingest_pipelines.destinations import reconciliation
from ingest_pipelines.destinations.reconciliation import ReconciliationReport
from ingest_pipelines.destinations.state import ReconciliationStatus
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.times import spell_time

_NOT_COMPARABLE = "is not comparable: its kind of destination cannot read rows back."


def reconcile(context: Context, name: str) -> ReconciliationReport:
    destination = context.catalog.destination(name)
    if context.catalog.in_staging:
        raise UsageError(f"Staging delivers nothing, so it has no tables in {name}. Reconcile it in production.")
    with context.open_store() as store:
        return reconciliation.reconcile(store, destination)


def is_due(context: Context, name: str) -> bool:
    with context.open_store() as store:
        return reconciliation.cause(store, context.catalog.destination(name)) is not None


def as_json(done: ReconciliationReport) -> dict[str, Any]:
    tables = {
        table: asdict(result.damage)
        | {"repaired": result.damage.rows, "skipped": result.skipped, "columns_skipped": list(result.protected)}
        for table, result in done.tables.items()
    }
    is_compared = any(not result.skipped for result in done.tables.values())
    return {
        "destination": done.name,
        "outcome": "ok" if done.is_comparable else "not comparable",
        "reconciled_at": done.began_at if is_compared else None,
        "repaired": done.rows_repaired,
        "tables": tables,
    }


def describe(done: ReconciliationReport) -> str:
    if not done.is_comparable:
        return f"{done.name} {_NOT_COMPARABLE}"
    lines = []
    for table, result in done.tables.items():
        if result.skipped:
            outcome = f"was not compared: {result.skipped}."
        elif result.damage.rows:
            outcome = f"had {counted(result.damage.rows, 'row')} repaired ({result.damage.describe()})."
        else:
            outcome = "matches its revision."
        if result.protected:
            outcome += f" Columns with an access policy were not compared: {', '.join(result.protected)}."
        lines.append(f"{done.name}: {table} {outcome}")
    return "\n".join(lines) or f"{done.name} has no table to compare yet. Next: ingest deliver {done.name}"


def account(status: ReconciliationStatus) -> Iterator[str]:
    """Yield the sentences that say when a destination was last reconciled, and with what result."""
    if not status.is_comparable:
        yield f"It {_NOT_COMPARABLE}"
    elif status.reconciled_at:
        result = f"{counted(status.rows_repaired, 'row')} repaired" if status.rows_repaired else "no row needed repair"
        yield f"It was last reconciled on {spell_time(status.reconciled_at)}: {result}."
    else:
        yield "It has not been reconciled yet."
    if status.repaired_at:
        for table, damage in status.repaired.items():
            yield f"  {table} was repaired on {spell_time(status.repaired_at)}: {damage.describe()}."
    yield from (f"  {table} was not compared: {reason}." for table, reason in status.skipped.items())
    if status.last_error:
        yield f"The last reconciliation failed. {status.last_error}"
