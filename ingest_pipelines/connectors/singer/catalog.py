"""Selects a stream in a tap's catalog, and derives column types from its schema."""

from typing import Any

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source

Entry = dict[str, Any]

_FORMATS: dict[str, ColumnType] = {
    "date-time": "timestamp",
    "date": "date",
    "singer.decimal": "decimal",
    "x-singer.decimal": "decimal",
}
_TYPES: dict[str, ColumnType] = {
    "integer": "integer",
    "number": "decimal",
    "string": "text",
    "boolean": "boolean",
    "array": "json",
}


def names_of(entry: Entry) -> set[str]:
    """Return both names of a stream, because taps differ in which one they put in messages."""
    return {entry[name] for name in ("tap_stream_id", "stream") if isinstance(entry.get(name), str)}


def unknown_stream(stream: str, known: set[str], source: Source) -> DefinitionError:
    return DefinitionError(f"{source.file}: the tap has no stream {stream}. {suggest(stream, known)}")


def select(entries: list[Entry], stream: str, source: Source) -> Entry:
    """Select this stream and its parent streams, with all their fields, and deselect all others."""
    named = [entry for entry in entries if stream in names_of(entry)]
    named = [entry for entry in named if entry.get("tap_stream_id") == stream] or named
    if not named:
        raise unknown_stream(stream, {name for entry in entries for name in names_of(entry)}, source)
    if len(named) > 1:
        ids = ", ".join(str(entry.get("tap_stream_id")) for entry in named)
        raise DefinitionError(f"{source.file}: the tap has several streams named {stream}. Choose from: {ids}.")
    (chosen,) = named
    lineage = [chosen]
    for child in lineage:
        parent = _own_metadata(child).get("parent-tap-stream-id")
        lineage += [entry for entry in entries if parent in names_of(entry) and entry not in lineage]
    for entry in entries:
        _own_metadata(entry)["selected"] = entry.setdefault("schema", {})["selected"] = entry in lineage
    for item in (item for entry in lineage for item in entry["metadata"]):
        if item.get("breadcrumb") and (about := item.setdefault("metadata", {})).get("inclusion") != "unsupported":
            about["selected"] = True
    for parent in lineage[1:]:  # a child can change while its parent does not
        metadata = _own_metadata(parent)
        metadata["replication-method"] = parent["replication_method"] = (
            metadata.get("forced-replication-method") or "FULL_TABLE"
        )
    _choose_replication(chosen, source)
    return chosen


def _own_metadata(entry: Entry) -> dict[str, Any]:
    items = entry["metadata"] = entry.get("metadata") or []
    if not (roots := [item for item in items if not item.get("breadcrumb")]):
        items += (roots := [{"breadcrumb": []}])
    metadata: dict[str, Any] = roots[0].setdefault("metadata", {})
    return metadata


def _choose_replication(entry: Entry, source: Source) -> None:
    """Set the replication method and key from the source's cursor, unless the tap has already chosen them."""
    metadata, cursor = _own_metadata(entry), source.settings.cursor
    method = (
        metadata.get("forced-replication-method")
        or metadata.get("replication-method")
        or entry.get("replication_method")
    )
    key = metadata.get("replication-key") or entry.get("replication_key")
    if cursor and not key and method != "LOG_BASED" and metadata.get("forced-replication-method") != "FULL_TABLE":
        fields = metadata.get("valid-replication-keys") or entry["schema"].get("properties") or ()
        nearest = max(fields, key=lambda name: likeness(cursor.field, [name]), default="")
        if likeness(cursor.field, [nearest]):
            method, key = "INCREMENTAL", nearest
    metadata["replication-method"] = entry["replication_method"] = method or ("INCREMENTAL" if key else "FULL_TABLE")
    if key:
        metadata["replication-key"] = entry["replication_key"] = key


def columns_of(entry: Entry) -> dict[str, str] | None:
    """Return the stream's columns with their types, or None if the catalog does not list them."""
    types, properties = column_types(entry["schema"]), entry["schema"].get("properties")
    return {name: types.get(name, "") for name in properties} if properties else None


def column_types(schema: Any) -> dict[str, ColumnType]:
    """Return types by dotted path. Objects are flattened, and a field with several types gets one that holds all."""
    properties = schema.get("properties") if isinstance(schema, dict) else None
    types: dict[str, ColumnType] = {}
    for name, field in properties.items() if isinstance(properties, dict) else ():
        kinds = _kinds(field)
        if kinds == {None}:  # in an object, declare only the types that cannot be inferred from values
            inner = column_types(field)
            types |= {f"{name}.{path}": kind for path, kind in inner.items() if kind not in ("integer", "boolean")}
        elif kinds and (kind := _holding_all(kinds)):
            types[name] = kind
    return types


def _holding_all(kinds: set[ColumnType | None]) -> ColumnType | None:
    if len(kinds) == 1:
        return next(iter(kinds))
    if kinds == {"integer", "decimal"}:
        return "decimal"
    return "json" if kinds & {None, "json"} else "text"


def _kinds(field: Any) -> set[ColumnType | None]:
    if not isinstance(field, dict):
        return {None}
    if choices := field.get("anyOf") or field.get("oneOf"):
        return {kind for choice in choices for kind in _kinds(choice)}
    names = field["type"] if isinstance(field.get("type"), list) else [field.get("type")]
    formatted = _FORMATS.get(str(field.get("format")))
    return {(name == "string" and formatted) or _TYPES.get(str(name)) for name in names if name != "null"}
