"""Taking over a destination's tables or a replication slot from another copy of the project, as after a recovery."""

from functools import partial

from ingest_pipelines.destinations import takeover
from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.sync.log import slots


def take_over(context: Context, name: str, confirm: Confirm, by: str | None = None) -> list[str]:
    """Make this store the owner of what `name` writes to or reads from. Returns what changed its owner, in words."""
    taken = _take_over(context, name, confirm)
    if taken:
        with context.open_store() as store:
            store.events.record(name, "took_over", by=approver(by), taken=taken)
    return taken


def _take_over(context: Context, name: str, confirm: Confirm) -> list[str]:
    if name in context.catalog.destination_names:
        destination = context.catalog.destination(name)
        with context.open_store() as store:
            tables = takeover.take_over(store, destination, partial(require, confirm))
        return [f"the table {table} in {name}" for table in tables]
    sources = context.sources(name) if name in context.catalog.loadable_names else []
    if source := next((source for source in sources if source.log), None):
        source.require_variables()
        with context.open_store() as store:
            taken = slots.take_over(store, source, partial(require, confirm))
        return [f"the replication slot {slot}" for slot in taken]
    raise UsageError(f"{name} is neither a destination nor a file of tables that follows a change log.")
