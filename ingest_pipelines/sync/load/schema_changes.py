"""Detect upstream column changes that affect rows which an incremental read will not fetch again."""

from collections.abc import Mapping
from dataclasses import replace

from ingest_pipelines.errors import IngestError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.store.state.sources import SourceState, Sweep
from ingest_pipelines.sync.load.dead_letters import stored_cursor_values
from ingest_pipelines.sync.load.masked_columns import refuse_unmasked_columns
from ingest_pipelines.sync.load.missing_columns import is_mirror, record_missing
from ingest_pipelines.sync.normalize.normalizer import Normalized
from ingest_pipelines.sync.normalize.schema import is_declared
from ingest_pipelines.sync.state.plan import DISCARDED


class SchemaChangedError(IngestError):
    """The sweep has to start over, which the next cycle does."""


def is_from_start(sweep: Sweep) -> bool:
    return sweep.kind == "incremental" and sweep.before.watermark is None and sweep.before.token is None


def note_columns(
    store: Store, source: Source, sweep: Sweep, columns: Mapping[str, str] | None, good: Normalized
) -> bool:
    """Record column changes, and return whether all rows must be read again. Call this before writing rows."""
    if source.reads_whole or source.parent or source.sample:
        if columns is not None and source.reads_whole:
            note_catalog(store, source, columns, good.batch.schema)
        return False
    state, table = store.sources.get(source.name), store.rows(source.name).state()
    changed = _keeps_an_object_whole(table.schema, good.batch.schema, source)
    if columns is not None:
        changed = changed or _catalog_differs(state, table.schema, columns, source)
    elif not is_from_start(sweep):
        changed = changed or good.outdates_stored_rows or _old_record_has_new_field(store, source, table.schema, good)
    changed = changed and table.rows > 0
    if changed:
        store.sources.put(source.name, replace(state, schema_version=state.schema_version + 1))
    if columns is not None:
        note_catalog(store, source, columns, good.batch.schema)
    return changed


def note_catalog(store: Store, source: Source, columns: Mapping[str, str], schema: TableSchema) -> None:
    """Store the upstream's columns, and hold the source for any that had values and is gone."""
    refuse_unmasked_columns(source, store.sources.get(source.name).columns or (), columns)
    record_missing(store, source, columns, schema)
    state = store.sources.get(source.name)
    if (noted := with_catalog(state, columns, source)) != state:
        store.sources.put(source.name, noted)


def with_catalog(state: SourceState, columns: Mapping[str, str], source: Source) -> SourceState:
    had = {*state.dropped_columns, *(state.columns or ())}
    return replace(
        state, columns=dict(columns), dropped_columns=tuple(sorted(had - columns.keys())) if is_mirror(source) else ()
    )


def _catalog_differs(state: SourceState, stored: TableSchema, columns: Mapping[str, str], source: Source) -> bool:
    if state.columns is not None:
        return state.columns != columns
    # No catalog is stored yet. If the table keeps every upstream column, compare with its columns instead.
    shape = source.settings.shape
    is_whole = source.upstream.capabilities().sorts and not (
        shape.python or shape.withholds or shape.children or stored.frozen
    )
    scalars = {name for name, kind in columns.items() if kind != "json"}
    return bool(is_whole and scalars - {column.path[0] for column in stored.columns})


def _keeps_an_object_whole(stored: TableSchema, schema: TableSchema, source: Source) -> bool:
    """Return whether a field that was flattened is now declared as JSON."""
    new = [column.path for column in schema.columns[len(stored.columns) :] if column.type == "json"]
    declared = [path for path in new if is_declared(path, source)]
    return any(column.path[: len(path)] == path for path in declared for column in stored.columns)


def _old_record_has_new_field(store: Store, source: Source, stored: TableSchema, good: Normalized) -> bool:
    """Return whether the overlap shows that the upstream added a field to old records.

    If one record gained a field without a new cursor value, others that were not read again probably did too.
    """
    capabilities = source.upstream.capabilities()
    if not (capabilities.takes_since and capabilities.lists_everything) or source.settings.history:
        return False
    return gained_a_field(store, source, stored, good)


def new_columns(stored: TableSchema, schema: TableSchema) -> list[Column]:
    """Return the columns that are added, and those that get their first value."""
    kept = zip(stored.columns, schema.columns, strict=False)
    return [*(new for old, new in kept if new.type and not old.type), *schema.columns[len(stored.columns) :]]


def gained_a_field(store: Store, source: Source, stored: TableSchema, good: Normalized) -> bool:
    """Return whether a record has a value in a new column, although its stored row has the same cursor value."""
    batch = good.batch
    new = [batch.values[column.name] for column in new_columns(stored, batch.schema) if column.name in batch.values]
    keys = {key for at, key in enumerate(batch.keys) if any(values[at] is not None for values in new)} if new else ()
    return bool(keys) and not unchanged_keys(store, source, good).isdisjoint(keys)


def unchanged_keys(store: Store, source: Source, good: Normalized) -> set[str]:
    """Return the keys of the records that are stored with the same cursor value."""
    stored = stored_cursor_values(store, source, good.batch.keys)
    versions = zip(good.keys, good.cursor_values, strict=True)
    return {key for key, cursor_value in versions if key is not None and key in stored and stored[key] == cursor_value}


def after_schema_change(store: Store, source: Source, before: Sweep, sweep: Sweep) -> Sweep:
    """Restart an incremental sweep, unless this is the first commit of a full read."""
    if sweep.kind != "incremental":
        return sweep
    if before.read or not is_from_start(sweep):
        return replace(sweep, sweep_hash=DISCARDED)
    state = store.sources.get(source.name)
    cursor = replace(state.cursor, schema_version=state.schema_version)
    store.sources.put(source.name, replace(state, cursor=cursor))
    return replace(sweep, before=replace(sweep.before, schema_version=state.schema_version))
