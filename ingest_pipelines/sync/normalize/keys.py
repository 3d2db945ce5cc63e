"""Build the text that identifies a row. It stays the same when a key's column widens."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from hashlib import blake2b
from typing import Any

from ingest_pipelines.domain import Record, exact_json
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.spec.fields import dig
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.copies import DIGEST_LENGTH
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.sync.normalize.coercion import converter

LONGEST_KEY = 600
"""The maximum length in characters. Each may take four bytes, which is close to PostgreSQL's index limit."""
_BLANK = "\U0010ffff"
"""A prefix for blank key parts, so that no key is empty. It is a Unicode noncharacter, which text never has."""


def key_texts(parts: Sequence[Sequence[Any]], *, allows_blanks: bool = False) -> list[str | None]:
    """Return each row's key, given the key's columns. The key is None if a part is null or blank."""
    spell = _text_or_blank if allows_blanks else _text
    texts = [_at_once(part) or list(map(spell, part)) for part in parts]
    if len(texts) == 1:
        return list(texts[0])
    return [None if None in row else json.dumps(row, ensure_ascii=False) for row in zip(*texts, strict=True)]


def content_keys(records: Sequence[Any]) -> list[str]:
    """Return content hashes as keys. A position suffix separates duplicates until the store numbers them."""
    texts = (text.encode() for text in map(exact_json.canonical, records))
    return [f"{blake2b(text, digest_size=DIGEST_LENGTH // 2).hexdigest()}/{at}" for at, text in enumerate(texts)]


def _at_once(values: Sequence[Any]) -> list[str | None] | None:
    if isinstance(values, ArrowValues):
        from ingest_pipelines.sync.normalize import arrow_coercion

        return arrow_coercion.key_texts(values)
    return list(map(str, values)) if set(map(type, values)) == {int} else None


def _text_or_blank(value: Any) -> str | None:
    return _text(value) or (None if value is None else f"{_BLANK}{value}")


def _text(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value if value and not value.isspace() else None
    if isinstance(value, float | Decimal):
        text = f"{Decimal(str(value)):f}"
        return text.rstrip("0").removesuffix(".") if "." in text else text
    if isinstance(value, bytes):
        return str(exact_json.for_output(value)) or None
    return value.isoformat() if isinstance(value, date) else str(value).lower()


def read_field(record: Any, setting: str, schema: TableSchema, source: Source) -> Any:
    """Return a field of a record as its column would store it, or None if it is absent or does not fit."""
    return _field_reader(setting, schema, source)(record)


def _field_reader(setting: str, schema: TableSchema, source: Source) -> Callable[[Any], Any]:
    column = schema.find(setting)
    path = ".".join(column.path) if column else setting
    kind = (column and column.type) or source.settings.columns.get(setting, "text")
    if source.time_cursor and setting == source.time_cursor.time:
        kind = "timestamp"
    convert = converter(kind, source, declared=True)

    def read(record: Any) -> Any:
        try:
            value = dig(record, path)
            return None if value is None else convert(value)
        except (ValueError, TypeError, ArithmeticError, LookupError):
            return None

    return read


def key_of(record: Record, schema: TableSchema, source: Source) -> str | None:
    """Return the key of a record that is not being stored, such as a deletion or a dead letter."""
    return keys_of([record], schema, source)[0]


def keys_of(records: Sequence[Record], schema: TableSchema, source: Source) -> list[str | None]:
    """Return `key_of` each record."""
    if not schema.key:
        return [None] * len(records)
    parts = [list(map(_field_reader(setting, schema, source), records)) for setting in schema.key]
    keys = key_texts(parts, allows_blanks=source.has_catalog)
    return [key if key and len(key) <= LONGEST_KEY else None for key in keys]


def split_snapshot_key(stored: str, schema: TableSchema) -> tuple[str, str]:
    """Split a stored key into its snapshot prefix, which may be empty, and the record's key."""
    at = stored.index("/") + 1 if schema.mode == "snapshot" else 0
    return stored[:at], stored[at:]
