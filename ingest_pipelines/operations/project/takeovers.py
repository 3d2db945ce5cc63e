"""Taking over a destination's tables or a replication slot from another copy of the project, as after a recovery."""

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.repairs import Confirm


def take_over(context: Context, name: str, confirm: Confirm, by: str | None = None) -> list[str]:
    """Make this store the owner of what `name` writes to or reads from. Returns what changed its owner, in words."""
    taken = _take_over(context, name, confirm)
    if taken:
        with context.open_store() as store:
            store.events.record(name, "took_over", by=approver(by), taken=taken)
    return taken


def _take_over(context: Context, name: str, confirm: Confirm) -> list[str]:
    raise UsageError(f"{name} is neither a destination nor a file of tables that follows a change log.")
