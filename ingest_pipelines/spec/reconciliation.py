"""Which sources are compared with their upstream on a schedule, and what that does with rows that are gone."""

from typing import Literal

from ingest_pipelines.spec.schedule import Schedule, declared_or_spread
from ingest_pipelines.spec.source import Source

GoneRows = Literal["delete", "keep", "report"]


def can_be_reconciled(source: Source) -> bool:
    """Return whether a reconciliation reads anything that the source's ordinary load does not."""
    return bool(source.log) or not (source.reads_whole or source.parent)


def schedule_of(source: Source) -> Schedule | None:
    """Return when a source is reconciled. The tables of one file share their default time, and so their run."""
    reconcile = source.settings.reconcile
    if source.sample or reconcile.is_off or not can_be_reconciled(source):
        return None
    if reconcile.schedule is None and not _is_worth_listing(source):
        return None
    return declared_or_spread(reconcile.schedule, source.database or source.name, "day" if source.log else "week")


def _is_worth_listing(source: Source) -> bool:
    """Return whether a full read could show a record that the loads have missed, or one that is gone."""
    cursor, can = source.settings.cursor, (source.key_listing or source.upstream).capabilities()
    if source.log or source.key_listing:
        return True
    if can.rederives or not can.lists_records or (cursor and cursor.token and can.takes_since):
        return False  # reading a stream of events again replays its past, and does not show its present
    if cursor and can.takes_since:
        return True
    return can.lists_everything and (source.settings.mode == "merge" or cursor is not None)


def gone_rows(source: Source) -> GoneRows:
    """Return what a scheduled reconciliation does with rows that the upstream no longer has.

    Without a setting, nothing says whether the table is a mirror or an archive, so a person has to decide.
    """
    reconcile = source.settings.reconcile
    if reconcile.is_off or not (source.key_listing or source.upstream).capabilities().lists_everything:
        return "keep"
    return "delete" if source.log or reconcile.schedule else "report"


def archive_setting(source: Source) -> str:
    """Return the setting which says that the source's rows outlive the upstream's."""
    group = source.settings.reconcile if source.key_listing else source.settings
    ((name, connector),) = group.declared().items()
    if "lists_everything" not in type(connector).model_fields:
        return "reconcile: {schedule: never}"
    return f"{'reconcile.' if source.key_listing else ''}{name}.lists_everything: false"
