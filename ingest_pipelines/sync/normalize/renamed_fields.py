"""Keep filling a stored column after the upstream renames its field."""

from collections.abc import Collection
from dataclasses import replace

from ingest_pipelines.spec.fields import column_name, folded, likeness
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import REPLACED, Column, TableSchema


def follow_renames(schema: TableSchema, catalog: Collection[str] | None, source: Source) -> TableSchema:
    """Point each column whose field the catalog lacks at that field's successor, and show those that are back.

    The successor is the field that `shape.rename` gives the column's name, or else a new spelling of the old field.
    """
    if not catalog or source.settings.shape.python:  # a function's records need not have the catalog's fields
        return schema
    for column in schema.columns:
        is_orphan = len(column.path) == 1 and column.path[0] not in catalog and not column.path[0].startswith("$")
        if is_orphan and (field := _declared(column, catalog, source) or _respelled(column, schema, catalog, source)):
            schema = _filled_from(schema, column, field)
    stored = {column.path[0] for column in schema.columns}
    return replace(schema, hidden=tuple(field for field in schema.hidden if field in stored and field not in catalog))


def _declared(column: Column, catalog: Collection[str], source: Source) -> str | None:
    renames = source.settings.shape.rename
    if any(likeness(setting, column.path) and name != column.name for setting, name in renames.items()):
        return None  # the column gives up its name, and another field may then take it
    settings = [setting for setting, name in renames.items() if name == column.name]
    likeliest = max(((likeness(setting, [field]), field) for setting in settings for field in catalog), default=(0, ""))
    return likeliest[1] if likeliest[0] else None


def _respelled(column: Column, schema: TableSchema, catalog: Collection[str], source: Source) -> str | None:
    """Return the field's new spelling. Only a database guarantees that its records and its catalog agree."""
    new = {*catalog} - {stored.path[0] for stored in schema.columns} if source.has_catalog else ()
    alike = [field for field in new if folded(field) == folded(column.path[0]) or column_name([field]) == column.name]
    return alike[0] if len(alike) == 1 else None


def _filled_from(schema: TableSchema, column: Column, field: str) -> TableSchema:
    """Point the column at `field`, and set aside any column that was created for that field in the meantime."""
    interim = {stored.name for stored in schema.columns if stored.path == (field,)}
    paths = {column.name: (field,)} | {name: (REPLACED, name) for name in interim}
    return replace(
        schema,
        columns=tuple(replace(stored, path=paths.get(stored.name, stored.path)) for stored in schema.columns),
        bound={setting: column.name if name in interim else name for setting, name in schema.bound.items()},
    )
