"""Spells whole columns of values with Arrow, exactly as Python would spell each value."""

from collections.abc import Callable, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.domain import ResultType, exact_json
from ingest_pipelines.domain.arrow import isoformats
from ingest_pipelines.store.data.streams import values_of

_CONTROLS = bytes(range(32))
_WITHOUT_EXPONENT = (1e-4, 1e10)
"""Between these magnitudes, neither Arrow nor Python nor the JSON encoder writes a float with an exponent."""


def as_text(array: Any, kind: ResultType | None, spell_float: Callable[[float], str] = str) -> Any:
    """Spell a column of any type but JSON. Nulls stay null."""
    if kind in ("timestamp", "local_time", "date"):
        return isoformats(array)
    if kind == "binary":
        return pa.array(map(exact_json.for_output, array.to_pylist()), pa.string())
    texts = array.cast(pa.string())
    if kind != "float":
        return texts
    texts = pc.if_else(pc.equal(array, pc.trunc(array)), joined(texts, ".0"), texts)
    size, (least, most) = pc.abs(array), _WITHOUT_EXPONENT
    is_usual = pc.or_(pc.equal(size, 0), pc.and_(pc.greater_equal(size, least), pc.less(size, most)))
    return respelled(texts, pc.invert(is_usual), array, spell_float)


def json_objects(batch: Any, names: Sequence[str], types: Sequence[ResultType | None], end: str) -> Any:
    """Return a buffer with a JSON object for each row, each followed by `end`."""
    parts: list[Any] = []
    for name, array, kind in zip(names, batch.columns, types, strict=True):
        parts += [f"{',' if parts else '{'}{_json(name)}:", *_json_parts(array, kind)]
    return concatenated([*parts, "}" + end])


def _json_parts(array: Any, kind: ResultType | None) -> list[Any]:
    if kind == "json":
        return [pa.array(map(_json, values_of(array, kind)), pa.string())]
    texts = as_text(array, kind, _json)
    if kind in ("integer", "float", "boolean"):
        return [texts.fill_null("null")]
    if may_contain(texts, b'"\\' + _CONTROLS):
        is_escaped = pc.match_substring_regex(texts, r'["\\\x00-\x1f]')
        texts = respelled(texts, is_escaped, texts, lambda text: _json(text)[1:-1])
    return [joined('"', texts, '"').fill_null("null")] if texts.null_count else ['"', texts, '"']


def _json(value: Any) -> str:
    return exact_json.encode(value).decode()


def respelled(texts: Any, is_wanted: Any, values: Any, spell: Callable[[Any], str]) -> Any:
    """Replace the wanted texts by what Python's `spell` makes of their values."""
    if not is_wanted.true_count:
        return texts
    spelled = pa.array(list(map(spell, values.filter(is_wanted).to_pylist())), pa.string())
    return pc.replace_with_mask(texts, is_wanted.fill_null(False), spelled)


def may_contain(texts: Any, characters: bytes) -> bool:
    """Return False only if no text has any of these bytes. This is much faster than matching each text."""
    data = bytes(texts.buffers()[2] or b"")
    return any(character in data for character in characters)


def joined(*parts: Any) -> Any:
    return pc.binary_join_element_wise(*parts, "")


def concatenated(parts: Sequence[Any]) -> Any:
    """Return a buffer with the parts of every row, row after row. A part is a text, or a column without nulls."""
    merged: list[Any] = []
    for part in parts:
        if merged and isinstance(part, str) and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    rows = joined(*merged)
    return rows.buffers()[2][: pc.sum(pc.binary_length(rows)).as_py()]
