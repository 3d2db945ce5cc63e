"""Holding a source whose upstream has dropped or renamed a column that had values.

Such a column would read as nulls, so a finding is recorded for it. The finding ends when it is approved, or when a
complete read has filled the column again: because the field is back, or because `shape.rename` names its successor.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ingest_pipelines.domain import Finding
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.spec.source import Source, fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import REPLACED, Column, TableSchema
from ingest_pipelines.sync.normalize.schema import child_at
from ingest_pipelines.sync.transform.mask import Mask


def record_missing(store: Store, source: Source, catalog: Mapping[str, str], schema: TableSchema) -> None:
    """Record a finding for each column that left the catalog. Call this before saving the catalog or any rows."""
    state = store.sources.get(source.name)
    if not (gone := [field for field in state.columns or () if field not in catalog]):
        return
    added = [field for field in catalog if field not in (state.columns or ())]
    missing = dict(state.missing_columns)
    for field in gone:
        if field not in missing and _had_values(store, source, schema, field):
            name = f"missing-column-{fingerprint([source.name, field, store.now()])[:8]}"
            missing[field] = Finding(name, source.name, "missing-column", _describe(source, schema, field, added))
            store.findings.record(missing[field])
    store.sources.put(source.name, replace(state, missing_columns=missing))


def _columns_of(field: str, schema: TableSchema, source: Source) -> list[Column]:
    holders = [child.holder for child in schema.children if child.name == child_at((field,), source)]
    return [*holders, *(column for column in schema.columns if column.path[0] == field)]


def _had_values(store: Store, source: Source, schema: TableSchema, field: str) -> bool:
    if source.settings.shape.python:  # any column may depend on the field
        return not store.rows(source.name).is_unused()
    columns = [] if Mask(source).drops((field,)) else _columns_of(field, schema, source)
    return any(map(store.versions(source.name).has_values, columns))


def _describe(source: Source, schema: TableSchema, field: str, added: Collection[str]) -> str:
    if source.settings.shape.python:
        return f"The upstream of {source.name} no longer has the column {field}, which shape.python may need."
    name = next((column.name for column in schema.columns if column.path == (field,)), None)
    summary = f"The upstream of {source.name} no longer has the column {field}, which had values."
    if name:
        successor = next(iter(added)) if len(added) == 1 else "NEW_NAME"
        summary += f" If it was renamed, you can keep its name: set shape.rename to {{{successor}: {name}}}"
        summary += f" in {source.file}, and sync."
    outcome = "is removed" if is_mirror(source) else "is null in new rows"
    return f"{summary} Once this is approved, {name or column_name([field])} {outcome}."


def is_mirror(source: Source) -> bool:
    """Return whether a complete read removes all values of a field that the upstream has dropped."""
    return source.settings.mode in ("merge", "replace") and not source.settings.shape.python


def withdraw_refilled(store: Store, source: Source) -> None:
    """Withdraw the findings of the columns that are filled again. Call it when a complete read is being sealed."""
    state = store.sources.get(source.name)
    if not state.missing_columns:
        return
    schema, missing = store.rows(source.name).state().schema, {}
    for field, finding in state.missing_columns.items():
        has_successor = not (source.settings.shape.python or _columns_of(field, schema, source))
        if has_successor or field in (state.columns or ()):
            store.findings.withdraw(finding)
        else:
            missing[field] = finding
    if missing != state.missing_columns:
        version = state.schema_version + 1  # the earlier revisions have nulls, and must not be verified now
        cursor = replace(state.cursor, schema_version=version)
        store.sources.put(source.name, replace(state, missing_columns=missing, schema_version=version, cursor=cursor))


def accept_missing(store: Store, source: Source, finding: Finding) -> None:
    """Take the column out of the source's views, so that a query on it fails and does not sum to zero.

    Raises `DependentViewError` if someone's view reads it.
    """
    state, rows = store.sources.get(source.name), store.rows(source.name)
    accepted = [field for field, held in state.missing_columns.items() if held.id == finding.id]
    missing = {field: held for field, held in state.missing_columns.items() if field not in accepted}
    store.sources.put(source.name, replace(state, missing_columns=missing))
    if is_mirror(source):
        schema = rows.state().schema
        rows.evolve(replace(schema, hidden=(*schema.hidden, *accepted)))
        _drop_from_views(store, source)


def refill_after_rename(store: Store, source: Source, before: TableSchema, after: TableSchema) -> None:
    """Schedule a full read if `shape.rename` has pointed a stored column at another field."""
    moved = [(old, new) for old, new in zip(before.columns, after.columns, strict=False) if old.path != new.path]
    if not moved:
        return
    interim = {old.path: new for old, new in moved if new.path[0] == REPLACED}
    for old, column in moved:
        interim_column = interim.get(column.path)
        # A new read cannot fill rows that the upstream no longer has, or a revision that is already verified.
        if (
            interim_column
            and interim_column.type == column.type
            and (not is_mirror(source) or old.path[0] in before.hidden)
        ):
            store.versions(source.name).copy_values(interim_column, column)
    if interim:
        _drop_from_views(store, source)
    if not store.logs.lose_track_of(source.name) and not source.reads_whole:
        state = store.sources.get(source.name)
        store.sources.put(source.name, replace(state, schema_version=state.schema_version + 1))


def _drop_from_views(store: Store, source: Source) -> None:
    """Drop hidden columns from the views, which PostgreSQL would otherwise keep as nulls.

    A variant's views keep them, because the union view depends on those columns.
    """
    rows = store.rows(source.name)
    with store.database.changing_views(rows.stored_views(rows.state().schema), drops_columns=not source.variant):
        pass
