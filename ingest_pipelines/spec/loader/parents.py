"""Resolves a source's `parent` table: checks that it can supply parents, and adds its identity to the child's key."""

from dataclasses import replace
from typing import Any

from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.loader.document import Document, Location
from ingest_pipelines.spec.parent_table import ParentLink, default_columns
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.source_model import connectors_in


def written_parent(settings: Document) -> tuple[str, Location] | None:
    """Return the table that a source's connector names as its `parent`, and where. This validates nothing."""
    candidates = {name: part for name, part in settings.data.items() if isinstance(part, dict) and "parent" in part}
    for connector in connectors_in(candidates):
        given: Any = candidates[connector]["parent"]
        if isinstance(table := given.get("table") if isinstance(given, dict) else given, str):
            return table, (connector, "parent")
    return None


def with_parent(child: Source, parent: Source) -> Source:
    """Link a source to its parent table. Raises `ValueError` if the two do not fit together."""
    declared = child.upstream.parent_table()
    assert declared
    settings, requested = declared
    if parent.settings.mode not in ("merge", "replace"):
        raise ValueError(f"{parent.name} keeps several rows for each record. Use a parent in mode merge or replace")
    columns = dict(default_columns(requested) if settings.fields is None else settings.fields)
    identity = parent.settings.key or requested
    for name, path in default_columns([path for path in identity if path not in columns.values()]).items():
        if columns.setdefault(name, path) != path:
            raise ValueError(f"{name} would hold both {columns[name]} and {path}. Name each of them in parent.fields")
    link = ParentLink(parent, settings, tuple(requested), columns)
    _require_readable(link)
    key = child.settings.key
    if key and settings.in_key and not any(likeness(part, [name]) for part in key for name in columns):
        key = (*link.identity, *key)
        child.settings.shape.check_against(key, None)
    return replace(
        child,
        parent_table=link,
        settings=child.settings.model_copy(update={"key": key}),
        written=(child.written or child.settings).model_copy(update={"key": key}),
    )


def _require_readable(link: ParentLink) -> None:
    """Refuse a field that the parent does not store as it arrived. A hash may be copied, but not sent or tested."""
    shape = link.source.settings.shape
    original_names = {column: field for field, column in shape.rename.items()}
    in_clear = {*link.requested, *(condition.field for condition in link.settings.skip)}
    for field in link.paths:
        path = original_names.get(field, field).split(".")
        masks = {"drop": shape.drop, "hash": shape.hash if field in in_clear else ()}
        for step, masked in masks.items():
            if any(likeness(setting, path[:depth]) for setting in masked for depth in range(1, len(path) + 1)):
                raise ValueError(f"{link.name} has {field} under shape.{step}, so its value is not stored. Use another")
