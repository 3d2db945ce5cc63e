"""JSON in which no number loses a digit."""

import json
from base64 import b64encode
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from typing import Any
from uuid import UUID

import msgspec

from ingest_pipelines.domain.text import decode as decode_text


class JsonFloat(Decimal):
    """A JSON number with a fraction or an exponent, as it was written.

    It is stored as a float unless its column is a decimal or a float would change it. A plain `Decimal` always
    makes a decimal column.
    """

    __slots__ = ()


class JsonNull(Enum):
    """JSON's `null` as the whole value of a database's JSON column, where None stands for SQL's null."""

    NULL = None


class TooDeepError(ValueError):
    """JSON nests further than can be read."""


def _plain(value: Any) -> Any:
    return Decimal(value) if isinstance(value, Decimal) else str(value)


Verbatim = msgspec.Raw
"""Text that is already JSON, which `document` passes through unchanged."""

SCALARS = frozenset({str, int, float, bool, type(None)})
_DECODER = msgspec.json.Decoder(float_hook=JsonFloat)
_SORTED = msgspec.json.Encoder(enc_hook=_plain, decimal_format="number", order="sorted")


def decode(text: bytes | str, charset: str | None = None) -> Any:
    """Decode JSON, or raise `ValueError`. `charset` is used for bytes that are not Unicode.

    A bad value (NaN, a lone surrogate, a stray byte) is kept, so that only its record is rejected later.
    """
    try:
        try:
            return _DECODER.decode(text)
        except (ValueError, ArithmeticError):
            unicode = text if isinstance(text, str) else decode_text(text, charset)
            return json.loads(unicode, parse_float=_fraction, parse_int=_integer, strict=False)
    except RecursionError:
        raise TooDeepError("it is nested too deeply") from None


def decode_column(text: bytes | str) -> Any:
    """Decode the value of a database's JSON column. Raises `ValueError` for what is not JSON, such as NaN."""
    value = decode(text)
    spelled = text if isinstance(text, str) else decode_text(text, None)
    if "NaN" in spelled or "Infinity" in spelled:
        json.loads(spelled, parse_constant=_refuse_constant, parse_int=str, strict=False)
    return JsonNull.NULL if value is None else value


def _refuse_constant(name: str) -> None:
    raise ValueError(f"JSON has no {name}")


def _fraction(text: str) -> JsonFloat | float:
    try:
        return JsonFloat(text)
    except ArithmeticError:
        return float("inf")  # an exponent that no type holds


def _integer(text: str) -> int | Decimal:
    return int(text) if len(text) < 4000 else Decimal(text)  # int() refuses longer ones


def canonical(value: Any) -> str:
    """Encode JSON with sorted fields, so that equal values give equal text."""
    try:
        return _SORTED.encode(value).decode()
    except (UnicodeError, TypeError):
        return _escaped(value)


def _escaped(value: Any) -> str:
    """Encode values that msgspec refuses: lone surrogates, and field names that are not text."""
    if isinstance(value, dict):
        fields = sorted(f"{json.dumps(str(name))}:{_escaped(item)}" for name, item in value.items())
        return f"{{{','.join(fields)}}}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_escaped, value))}]"
    return json.dumps(value) if isinstance(value, str) else _SORTED.encode(value).decode()


def for_output(value: Any) -> Any:
    """Convert a stored value for output: decimals to strings, times to ISO 8601, and bytes to Base64."""
    if type(value) in SCALARS:
        return value
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal) and not isinstance(value, JsonFloat):
        return f"{value:f}"
    if isinstance(value, UUID | bytes):
        return str(value) if isinstance(value, UUID) else b64encode(value).decode()
    if isinstance(value, dict):
        return {name: for_output(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [for_output(item) for item in value]
    return value


def isoformats(times: Sequence[datetime | None]) -> list[Any]:
    """Format UTC or naive times, ten times faster than `isoformat`. Raise `TypeError` for a subclass."""
    return list(msgspec.json.decode(msgspec.json.encode(times).replace(b'Z"', b'+00:00"')))


def document(value: Any) -> bytes:
    """Encode a value as the JSON that is printed and published."""
    return encode(for_output(value))


def encode(value: Any) -> bytes:
    """Encode a value that `for_output` has already converted."""
    return msgspec.json.Encoder(enc_hook=_plain, decimal_format="number").encode(value)
