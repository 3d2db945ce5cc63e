"""JSON with exact numbers."""

import codecs
import json
import re
from decimal import Decimal
from typing import Any

import msgspec

_DECODER = msgspec.json.Decoder(float_hook=Decimal)


def decode_json(body: bytes, content_type: str = "") -> Any:
    """Raises `ValueError` if `body` is not JSON, and `RecursionError` if it nests without reason.

    What spoils only one value (NaN, a lone surrogate, a stray byte) is kept, so that only its record is turned down.
    """
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, ValueError, ArithmeticError):
        return json.loads(_text(body, content_type), parse_float=_decimal, parse_int=_integer, strict=False)


def _text(body: bytes, content_type: str) -> str:
    encoding = json.detect_encoding(body)
    try:
        return body.decode(encoding)
    except UnicodeDecodeError:
        declared = re.search(r'charset="?([\w-]+)', content_type, re.I)
    try:
        return body.decode(codecs.lookup(declared[1]).name if declared else encoding, "surrogateescape")
    except LookupError:
        return body.decode(encoding, "surrogateescape")


def _decimal(text: str) -> Decimal | float:
    try:
        return Decimal(text)
    except ArithmeticError:
        return float("nan")  # an exponent that no type holds


def _integer(text: str) -> int | Decimal:
    return int(text) if len(text) < 4000 else Decimal(text)  # int() refuses longer ones
