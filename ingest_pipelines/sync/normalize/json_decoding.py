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
from typing import Annotated, Any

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

_DECODED_AS: dict[ColumnType | None, Any] = {
    "integer": Annotated[int, msgspec.Meta(ge=-EXACT_IN_A_FLOAT, le=EXACT_IN_A_FLOAT)] | None,
    "boolean": bool | None,
    "text": str | None,
    "float": msgspec.Raw,  # the spelling of a number decides whether a float holds it
    "decimal": msgspec.Raw,
}
_FLOATS, _DECIMALS = msgspec.json.Decoder(list[float | None]), msgspec.json.Decoder(list[Decimal | None])
_SHORT_NUMBER = 15
"""A float holds every number of this many characters that has no exponent."""
_PLACE_OF_ERROR = re.compile(r"`\$\[\d+\]\.(.+)`$")

_Tree = dict[str, "_Tree | ColumnType | None"]
"""The fields of an object. Each is an object itself, or has a column's type, or is None to be decoded without one."""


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
    """Decodes records that have these fields. It stops expecting a type in a field once a value has had another."""

    def __init__(self, leaves: Sequence[tuple[Path, ColumnType | None]], forbids_others: bool) -> None:
        self._leaves, self._forbids_others = dict(leaves), forbids_others
        self._compiled: tuple[_Tree, msgspec.json.Decoder[Any]] | None = None
        with suppress(ValueError):  # a struct cannot have every name
            self._compile()

    def decode(self, records: JsonRecords, secrets: Secrets) -> Columnar | None:
        while self._compiled:
            tree, decoder = self._compiled
            try:
                return _columns(decoder.decode(records.array), tree, secrets)
            except DECODING_ERRORS as error:
                if not self._loosen(error):
                    break
        return None

    def _loosen(self, error: Exception) -> bool:
        """Drop the type of the field that an error names, and return whether there was one. This only affects speed."""
        place = _PLACE_OF_ERROR.search(str(error))
        typed = [path for path, kind in self._leaves.items() if kind and place and ".".join(path) == place[1]]
        if typed:
            self._leaves = self._leaves | dict.fromkeys(typed)
            self._compile()
        return bool(typed)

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


def _checked(values: Sequence[Any], kind: ColumnType | None, secrets: Secrets) -> Sequence[Any]:
    """Return the values as `Checked` if they need no conversion, and otherwise as the row path would decode them."""
    if kind in ("float", "decimal"):
        return _numbers(values, kind)
    if kind == "text":
        joined = "".join(filter(None, values))
        return values if "\0" in joined or secrets.found_in_data(joined) else Checked(values)
    return Checked(values) if kind in _DECODED_AS else values


def _numbers(texts: Sequence[msgspec.Raw], kind: ColumnType) -> list[Any]:
    array = json_array(texts)
    if not array.translate(None, b"0123456789.-,[]nul"):
        with suppress(msgspec.ValidationError):
            numbers = (_FLOATS if kind == "float" else _DECIMALS).decode(array)
            if max(map(len, texts)) <= _SHORT_NUMBER or (kind == "float" and msgspec.json.encode(numbers) == array):
                return Checked(numbers)
    return list(exact_json.decode(array))
