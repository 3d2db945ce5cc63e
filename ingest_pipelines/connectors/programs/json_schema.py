"""Derives column types from the JSON Schema of a stream."""

from typing import Any

from ingest_pipelines.domain import ColumnType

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


def columns_of(schema: dict[str, Any]) -> dict[str, str] | None:
    """Return the stream's columns with their types, or None if the catalog does not list them."""
    types, properties = column_types(schema), schema.get("properties")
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
    if "number" in names and field.get("airbyte_type") == "integer":
        return {"integer"}
    formatted = _FORMATS.get(str(field.get("format")))
    return {(name == "string" and formatted) or _TYPES.get(str(name)) for name in names if name != "null"}
