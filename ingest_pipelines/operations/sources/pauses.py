"""Pausing and resuming sources by hand."""

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.store.state.sources import Pause
from ingest_pipelines.sync import repairs


def pause(context: Context, name: str, reason: str, by: str | None = None) -> list[str]:
    """Pause a source and its enrichments, and return their names."""
    if not reason.strip():
        raise UsageError(f'Say why, for whoever finds it paused: ingest pause {name} --reason "..."')
    names, who = _together(context, name), approver(by)
    with context.open_store() as store:
        repairs.set_pause(store, names, Pause(who, reason.strip(), store.now()), who)
    return names


def resume(context: Context, name: str, by: str | None = None) -> list[str]:
    """Resume a source and its enrichments, also after a pause caused by failures, and return their names."""
    names = _together(context, name)
    with context.open_store() as store:
        repairs.set_pause(store, names, None, approver(by))
        for member in (member for member in names if store.sources.get(member).health.paused_at):
            repairs.reset(store, context.catalog.source(member))
    return names


def _together(context: Context, name: str) -> list[str]:
    """Return the sources and enrichments that pause together. Refuse a single table of a shared change log."""
    catalog = context.catalog
    members = catalog.members(name)
    if (file := catalog.loaded_as(name)) != name and catalog.source(name).log:
        raise UsageError(f"{name} follows one change log with the other tables of {file}. Name {file} instead.")
    return [node for member in members for node in (member, *catalog.derived_from(member))]
