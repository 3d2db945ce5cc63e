"""Delivering verified revisions to a destination."""

from typing import Any

from ingest_pipelines.destinations.delivery import DeliveryReport
from ingest_pipelines.destinations.driver import DestinationDriver
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.spec.times import spell_time


def deliver(context: Context, name: str) -> DeliveryReport:
    context.catalog.destination(name)  # A wrong name or definition is reported before a store is created.
    with outputs.verifying(context) as store:
        return DestinationDriver(store, context.catalog, name).deliver()


def table_facts(done: DeliveryReport, table: str) -> dict[str, Any]:
    standing = next(row for row in done.freshness if row.name == done.tables[table])
    change = next((changeset for changeset in done.changesets if changeset.table == table), None)
    return {
        "source": standing.name,
        **{name: value for name, value in vars(standing).items() if name != "name"},
        "action": change.action if change else "none",
        "rows_written": change.inserts.count if change else 0,
        "rows_deleted": change.rows_deleted if change else 0,
    }


def as_json(done: DeliveryReport) -> dict[str, Any]:
    return {
        "destination": done.name,
        "outcome": "held" if done.held else "ok",
        "tables": {table: table_facts(done, table) for table in done.tables},
        "held": {source: {"reason": hold.reason, "next_step": hold.next_step} for source, hold in done.held.items()},
    }


def describe(done: DeliveryReport) -> str:
    lines = []
    for table in done.tables:
        facts = table_facts(done, table)
        shows = f"revision {facts['revision']}, as of {spell_time(facts['data_as_of'])}"
        lines.append(f"{done.name}: {table} has {shows} ({facts['state']}); {_describe_change(facts)}.")
    return "\n".join(lines) or f"{done.name}: nothing is verified yet."


def _describe_change(facts: dict[str, Any]) -> str:
    if facts["action"] == "none":
        return "unchanged"
    if facts["action"] != "merge":
        return f"written whole, {counted(facts['rows_written'], 'row')}"
    counts = {"written": facts["rows_written"], "deleted": facts["rows_deleted"]}
    return ", ".join(f"{counted(count, 'row')} {verb}" for verb, count in counts.items() if count) or "no row changed"


def holds(done: DeliveryReport) -> list[str]:
    return [
        f"{source} is held for {done.name}: {hold.reason} Next: {hold.next_step}" for source, hold in done.held.items()
    ]
