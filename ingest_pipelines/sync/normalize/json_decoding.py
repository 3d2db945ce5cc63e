"""Decode JSON records into columns in one native pass, with a msgspec struct that is made from the table's schema.

The struct proves the type of a value only where `coercion` would store that value unchanged. All other values are
decoded without a type and converted as on the row path. Records with a field that has no column do not fit at all.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from operator import is_not
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec.structs import astuple

from ingest_pipelines.domain import ColumnType, exact_json
from ingest_pipelines.domain.columnar import Columnar
from ingest_pipelines.domain.json_records import DECODING_ERRORS, JsonRecords, json_array, list_decoder, struct_type
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.sync.normalize.flatten import Checked, Path
from ingest_pipelines.sync.normalize.inference import EXACT_IN_A_FLOAT
from ingest_pipelines.sync.normalize.schema import child_at, child_fields, is_declared

_EMPTY: Final = "empty object"
_Kind = ColumnType | Literal["empty object"] | None
"""What a field is expected to hold. With None it is decoded without a type."""
_DECODED_AS: dict[_Kind, Any] = {
    _EMPTY: struct_type({}, forbids_others=True),
    "integer": Annotated[int, msgspec.Meta(ge=-EXACT_IN_A_FLOAT, le=EXACT_IN_A_FLOAT)] | None,
    "boolean": bool | None,
    "text": str | None,
    "float": msgspec.Raw,  # the spelling of a number decides whether a float holds it
    "decimal": msgspec.Raw,
}
_FLOATS, _DECIMALS = msgspec.json.Decoder(list[float | None]), msgspec.json.Decoder(list[Decimal | None])
_SHORT_NUMBER = 15
"""A float holds every number of this many characters that has no exponent."""
_ERROR = re.compile(r"(Object contains unknown field `(?P<unknown>[\w-]+)`|Expected .*) - at `\$\[\d+\](?P<place>.*)`")
_MOST_EMPTY_OBJECTS = 16

_Tree = dict[str, "_Tree | _Kind"]


def decode_columns(records: JsonRecords, schema: TableSchema, source: Source) -> Columnar | None:
    """Return the records by column, or None if they do not fit the schema."""
    children = [tuple(setting.split(".")) for setting in child_fields(source).values()]
    leaves = (*_leaves(schema.columns, source), *((path, None) for path in children))
    return _decoder(leaves, forbids_others=True).decode(records, source.secrets)


def decode_only(records: JsonRecords, columns: Sequence[Column], source: Source) -> Columnar | None:
    """Return the fields of these columns, and ignore all others."""
    return _decoder(_leaves(columns, source), forbids_others=False).decode(records, source.secrets)


def _leaves(columns: Sequence[Column], source: Source) -> tuple[tuple[Path, ColumnType | None], ...]:
    """Return the path and type of each column. An object that is not to be flattened stands in for its columns."""
    objects = {column.path[:depth] for column in columns for depth in range(1, len(column.path))}
    whole = {path for path in objects if len(path) >= source.settings.limits.depth or is_declared(path, source)}
    whole |= {column.path for column in columns if column.type and column.path in objects}
    whole |= {path for path in (*objects, *(column.path for column in columns)) if child_at(path, source)}
    leaves: dict[Path, ColumnType | None] = {}
    for column in columns:
        prefixes = (column.path[:depth] for depth in range(1, len(column.path) + 1))
        if cut := next((prefix for prefix in prefixes if prefix in whole), None):
            leaves[cut] = None
        elif column.path not in objects:
            leaves[column.path] = None if column.large and column.type == "float" else column.type
    return tuple(leaves.items())


class _Decoder:
    """Decodes records that have these fields. It adapts to records that do not fit, so that later ones do."""

    def __init__(self, leaves: Sequence[tuple[Path, ColumnType | None]], forbids_others: bool) -> None:
        self._leaves: dict[Path, _Kind] = dict(leaves)
        self._forbids_others, self._spare_fields = forbids_others, _MOST_EMPTY_OBJECTS
        self._compiled: tuple[_Tree, msgspec.json.Decoder[Any]] | None = None
        with suppress(ValueError):  # a struct cannot have every name
            self._compile()

    def decode(self, records: JsonRecords, secrets: Secrets) -> Columnar | None:
        while self._compiled:
            tree, decoder = self._compiled
            try:
                return _columns(decoder.decode(records.array), tree, secrets)
            except DECODING_ERRORS as error:
                if not self._learn(error):
                    break
        return None

    def _learn(self, error: Exception) -> bool:
        """Adapt to the field that an error names, and return whether another try may succeed. This only affects speed.

        A field with a wrong value loses its type. An unknown field may be an empty object, which never gets a column.
        """
        if not (found := _ERROR.fullmatch(str(error))):
            return False
        place, leaves = tuple(found["place"].split(".")[1:]), self._leaves
        is_object = any(path[: len(place)] == place != path for path in leaves)
        if (name := found["unknown"]) and is_object and (*place, name) not in leaves and self._spare_fields:
            self._leaves, self._spare_fields = leaves | {(*place, name): _EMPTY}, self._spare_fields - 1
        elif not name and leaves.get(place) not in (None, _EMPTY):
            self._leaves = leaves | {place: None}
        else:
            return False
        self._compile()
        return True

    def _compile(self) -> None:
        tree: _Tree = {}
        for path, kind in self._leaves.items():
            node: Any = tree
            for name in path[:-1]:
                node = node.setdefault(name, {}) if isinstance(node, dict) else None
            if isinstance(node, dict):
                node[path[-1]] = kind
        self._compiled = tree, list_decoder(self._struct(tree))

    def _struct(self, tree: _Tree) -> Any:
        kinds = {
            name: self._struct(node) | None if isinstance(node, dict) else _DECODED_AS.get(node, Any)
            for name, node in tree.items()
        }
        return struct_type(kinds, forbids_others=self._forbids_others)


_decoder = lru_cache(maxsize=64)(_Decoder)


def _columns(structs: list[Any], tree: Mapping[str, Any], secrets: Secrets) -> Columnar:
    """Transpose structs. A field that is null in all of them is left out."""
    fields: dict[str, Sequence[Any]] = {}
    for (name, node), values in zip(tree.items(), zip(*map(astuple, structs), strict=True), strict=False):
        if isinstance(node, dict):
            if first := next(filter(None, values), None):
                blank = type(first)()
                fields[name] = _columns([value or blank for value in values], node, secrets)
        elif any(map(is_not, column := _checked(values, node, secrets), repeat(None))):
            fields[name] = column
    return Columnar(fields, len(structs))


def _checked(values: Sequence[Any], kind: _Kind, secrets: Secrets) -> Sequence[Any]:
    """Return the values as `Checked` if they need no conversion, and otherwise as the row path would decode them."""
    if kind == _EMPTY:
        return [value and {} for value in values]
    if kind in ("float", "decimal"):
        return _numbers(values, kind)
    if kind == "text":
        joined = "".join(filter(None, values))
        return values if "\0" in joined or secrets.found_in_data(joined) else Checked(values)
    return Checked(values) if kind in _DECODED_AS else values


def _numbers(texts: Sequence[msgspec.Raw], kind: _Kind) -> list[Any]:
    array = json_array(texts)
    if not array.translate(None, b"0123456789.-,[]nul"):
        with suppress(msgspec.ValidationError):
            numbers = (_FLOATS if kind == "float" else _DECIMALS).decode(array)
            if max(map(len, texts)) <= _SHORT_NUMBER or (kind == "float" and msgspec.json.encode(numbers) == array):
                return Checked(numbers)
    return list(exact_json.decode(array))
