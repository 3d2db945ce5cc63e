"""Decodes the values in a binlog's rows, so that each equals what a copy of the table would give."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from enum import IntEnum
from ipaddress import IPv4Address
from typing import Any
from uuid import UUID

from ingest_pipelines.connectors.sql.dialects.mysql import shortest_single
from ingest_pipelines.domain.changes import Absent
from ingest_pipelines.domain.exact_json import JsonFloat, JsonNull

Reader = Callable[[bytes, int], tuple[Any, int]]
"""A function that reads one value at an offset in an event, and returns it with the offset after it."""


class Type(IntEnum):
    """The codes of column types in a table map, named as in the servers' source."""

    TINY = 1
    SHORT = 2
    LONG = 3
    FLOAT = 4
    DOUBLE = 5
    LONGLONG = 8
    INT24 = 9
    DATE = 10
    YEAR = 13
    VARCHAR = 15
    BIT = 16
    TIMESTAMP2 = 17
    DATETIME2 = 18
    TIME2 = 19
    VECTOR = 242
    JSON = 245
    NEWDECIMAL = 246
    ENUM = 247
    SET = 248
    BLOB = 252
    STRING = 254
    GEOMETRY = 255


METADATA_SIZES: dict[int, int] = {
    **dict.fromkeys((Type.FLOAT, Type.DOUBLE, Type.TIMESTAMP2, Type.DATETIME2, Type.TIME2), 1),
    **dict.fromkeys((Type.VECTOR, Type.JSON, Type.BLOB, Type.GEOMETRY), 1),
    **dict.fromkeys((Type.VARCHAR, Type.BIT, Type.NEWDECIMAL, Type.STRING), 2),
}
"""How many bytes of a table map describe a column of each type. Other types have none."""
_INTEGER_SIZES: dict[int, int] = {Type.TINY: 1, Type.SHORT: 2, Type.INT24: 3, Type.LONG: 4, Type.LONGLONG: 8}
_YEAR_BASE = 1900
_DATETIME_SIGN_BIT = 1 << 39
_MONTHS_WITH_ZERO = 13
_CLOCK_BITS = 17
_LONG_CHAR_BITS = 0x30
"""A `char` of over 255 bytes keeps the two high bits of its length, inverted, in these bits of its type code."""
_HIGH_BIT = 0x80
_GROUP_DIGITS = 9
_BYTES_OF_DIGITS = (0, 1, 1, 2, 2, 3, 3, 4, 4, 4)
"""How many bytes a decimal takes for a group of up to nine digits."""
_CODECS = {"utf8": "utf-8", "utf8mb3": "utf-8", "utf8mb4": "utf-8", "ucs2": "utf-16-be", "utf16": "utf-16-be"}
_CODECS |= {"utf16le": "utf-16-le", "utf32": "utf-32-be"}
_LATIN1 = {code: bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(128, 160)}
"""MySQL's latin1 is Windows-1252, in which it maps the five unused bytes to control characters."""


@dataclass(frozen=True)
class Column:
    """A column as the catalog describes it. Its `repr` feeds a stored fingerprint, so keep its names."""

    name: str
    type: str
    is_unsigned: bool = False
    charset: str | None = None
    labels: Sequence[str] = ()
    definition: str = ""


def reader(code: int, metadata: bytes, column: Column) -> Reader | None:
    """Return a reader for a column with this type code and metadata in a table map, or None for an unknown type."""
    if code in _INTEGER_SIZES:
        return _fixed(_INTEGER_SIZES[code], lambda raw: int.from_bytes(raw, "little", signed=not column.is_unsigned))
    match code:
        case Type.FLOAT:
            return _fixed(4, lambda raw: shortest_single(struct.unpack("<f", raw)[0]))
        case Type.DOUBLE:
            return _fixed(8, lambda raw: struct.unpack("<d", raw)[0])
        case Type.DATE:
            return _fixed(3, _date)
        case Type.YEAR:
            return _fixed(1, lambda raw: raw[0] and raw[0] + _YEAR_BASE)
        case Type.BIT:
            spare_bits, whole_bytes = metadata
            return _fixed(whole_bytes + bool(spare_bits), int.from_bytes)
        case Type.TIMESTAMP2 | Type.DATETIME2 | Type.TIME2:
            (size, read), (digits,) = _TIMES[code], metadata
            return _fixed(size + (digits + 1) // 2, lambda raw: read(raw, digits))
        case Type.NEWDECIMAL:
            precision, scale = metadata
            size = _decimal_size(precision - scale) + _decimal_size(scale)
            return _fixed(size, lambda raw: _decimal(raw, precision, scale))
        case Type.VARCHAR:
            return _counted(_length_size(int.from_bytes(metadata, "little")), _text(column))
        case Type.VECTOR | Type.BLOB | Type.GEOMETRY:
            return _counted(metadata[0], _text(column))
        case Type.JSON:
            return _counted(metadata[0], _json)
        case Type.STRING:
            return _string(metadata, column)
    return None


def _fixed(size: int, convert: Callable[[bytes], Any]) -> Reader:
    return lambda event, at: (convert(event[at : at + size]), at + size)


def _length_size(longest: int) -> int:
    return 1 if longest < 256 else 2


def _counted(size: int, convert: Callable[[bytes], Any]) -> Reader:
    """Return a reader for values that begin with their length, which takes `size` bytes."""

    def read(event: bytes, at: int) -> tuple[Any, int]:
        end = at + size + int.from_bytes(event[at : at + size], "little")
        return convert(event[at + size : end]), end

    return read


def _string(metadata: bytes, column: Column) -> Reader:
    """Return a reader for `char`, `binary`, `enum` or `set`, which share one type code."""
    (real_type, size), labels = metadata, column.labels
    if real_type == Type.ENUM:
        return _fixed(size, lambda raw: _label(("", *labels), int.from_bytes(raw, "little")))
    if real_type == Type.SET:
        return _fixed(size, lambda raw: _labels(labels, int.from_bytes(raw, "little")))
    length = (~real_type & _LONG_CHAR_BITS) << 4 | size
    if column.charset:
        return _counted(_length_size(length), _text(column))
    spell = _SPELLINGS.get(column.type)
    return _counted(_length_size(length), lambda raw: spell(raw.ljust(length, b"\0")) if spell else Absent.UNKNOWN)


_SPELLINGS: dict[str, Callable[[bytes], Any]] = {
    "binary": bytes,
    "uuid": lambda raw: str(UUID(bytes=raw)),
    "inet4": lambda raw: str(IPv4Address(raw)),
}


def _label(labels: Sequence[str], number: int) -> Any:
    """Return a label, unless it has a question mark: the catalog puts one for a character that it cannot hold."""
    return labels[number] if number < len(labels) and "?" not in labels[number] else Absent.UNKNOWN


def _labels(labels: Sequence[str], bits: int) -> Any:
    found = [_label(labels, at) for at in range(bits.bit_length()) if bits >> at & 1]
    return Absent.UNKNOWN if Absent.UNKNOWN in found else ",".join(found)


def _text(column: Column) -> Callable[[bytes], Any]:
    if column.charset is None:
        return bytes
    if codec := _CODECS.get(column.charset):
        return lambda raw: raw.decode(codec, "surrogatepass" if codec != "utf-8" else "surrogateescape")
    if column.charset == "latin1":
        return lambda raw: raw.decode("latin-1").translate(_LATIN1)
    return lambda raw: raw.decode() if raw.isascii() else Absent.UNKNOWN


def _date(raw: bytes) -> str | None:
    """Decode a year, then four bits of month and five of day. The zero date is null."""
    packed = int.from_bytes(raw, "little")
    return f"{packed >> 9:04}-{packed >> 5 & 15:02}-{packed & 31:02}" if packed else None


def _fraction(number: int, digits: int) -> str:
    """Spell a fraction of a second, which is stored with an even number of digits."""
    return f".{number:0{digits + digits % 2}}"[: digits + 1] if digits else ""


def _clock(packed: int) -> str:
    """Spell hours, then six bits of minutes and six of seconds."""
    return f"{packed >> 12:02}:{packed >> 6 & 63:02}:{packed & 63:02}"


def _timestamp(raw: bytes, digits: int) -> str | None:
    moment = datetime.fromtimestamp(int.from_bytes(raw[:4]), UTC)
    return f"{moment:%Y-%m-%d %H:%M:%S}{_fraction(int.from_bytes(raw[4:]), digits)}+00:00" if any(raw) else None


def _datetime(raw: bytes, digits: int) -> str | None:
    """Decode five bytes (a sign, the year and month as one number, five bits of day, the clock), then a fraction."""
    packed, fraction = int.from_bytes(raw[:5]) - _DATETIME_SIGN_BIT, int.from_bytes(raw[5:])
    date, clock = divmod(packed, 1 << _CLOCK_BITS)
    year, month = divmod(date >> 5, _MONTHS_WITH_ZERO)
    spelled = f"{year:04}-{month:02}-{date & 31:02} {_clock(clock)}{_fraction(fraction, digits)}"
    return spelled if packed or fraction else None


def _time(raw: bytes, digits: int) -> str:
    """Decode three bytes of clock and a fraction, which form one number that is offset by half its range."""
    signed = int.from_bytes(raw) - 2 ** (8 * len(raw) - 1)
    packed, fraction = divmod(abs(signed), 256 ** (len(raw) - 3))
    return f"{'-' * (signed < 0)}{_clock(packed)}{_fraction(fraction, digits)}"


_TIMES: dict[int, tuple[int, Callable[[bytes, int], str | None]]] = {
    Type.TIMESTAMP2: (4, _timestamp),
    Type.DATETIME2: (5, _datetime),
    Type.TIME2: (3, _time),
}
"""The size of each type without its fraction of a second, and its decoder."""


def _decimal_size(digits: int) -> int:
    groups, rest = divmod(digits, _GROUP_DIGITS)
    return groups * _BYTES_OF_DIGITS[_GROUP_DIGITS] + _BYTES_OF_DIGITS[rest]


def _decimal(raw: bytes, precision: int, scale: int) -> Decimal:
    """Decode groups of nine digits, with a shorter group at either end. A negative number has its bits inverted."""
    is_negative, whole = not raw[0] & _HIGH_BIT, precision - scale
    plain = bytes(byte ^ (0xFF * is_negative) for byte in bytes([raw[0] ^ _HIGH_BIT]) + raw[1:])
    digits, at = "", 0
    full_groups = [_GROUP_DIGITS] * (whole // _GROUP_DIGITS + scale // _GROUP_DIGITS)
    for width in filter(None, (whole % _GROUP_DIGITS, *full_groups, scale % _GROUP_DIGITS)):
        digits += f"{int.from_bytes(plain[at : (at := at + _BYTES_OF_DIGITS[width])]):0{width}}"
    return Decimal(f"{'-' * is_negative}0{digits[:whole]}.{digits[whole:]}")


class _Json(IntEnum):
    """The types of value in MySQL's binary JSON."""

    SMALL_OBJECT = 0
    LARGE_OBJECT = 1
    SMALL_ARRAY = 2
    LARGE_ARRAY = 3
    LITERAL = 4
    INT16 = 5
    UINT16 = 6
    INT32 = 7
    UINT32 = 8
    INT64 = 9
    UINT64 = 10
    DOUBLE = 11
    STRING = 12


_JSON_INTEGERS: dict[int, str] = {
    _Json.INT16: "<h",
    _Json.UINT16: "<H",
    _Json.INT32: "<i",
    _Json.UINT32: "<I",
    _Json.INT64: "<q",
    _Json.UINT64: "<Q",
}
_JSON_OFFSET_SIZES: dict[int, int] = {
    _Json.SMALL_OBJECT: 2,
    _Json.SMALL_ARRAY: 2,
    _Json.LARGE_OBJECT: 4,
    _Json.LARGE_ARRAY: 4,
}
_JSON_INLINE_SIZES: dict[int, int] = {
    _Json.LITERAL: 1,
    _Json.INT16: 2,
    _Json.UINT16: 2,
    _Json.INT32: 4,
    _Json.UINT32: 4,
}
"""A container holds such a value in place of its offset, if it fits there."""
_JSON_KEY_LENGTH_SIZE = 2


def _json(raw: bytes) -> Any:
    """Decode MySQL's binary JSON. It can hold values of any SQL type, which only the server can spell."""
    try:
        value = _json_value(raw, raw[0], 1) if raw else None
    except LookupError:
        return Absent.UNKNOWN
    return JsonNull.NULL if value is None else value


def _json_value(raw: bytes, kind: int, at: int) -> Any:
    if kind in _JSON_OFFSET_SIZES:
        is_object = kind in (_Json.SMALL_OBJECT, _Json.LARGE_OBJECT)
        return _json_container(raw, at, is_object=is_object, width=_JSON_OFFSET_SIZES[kind])
    if kind == _Json.LITERAL:
        return (None, True, False)[raw[at]]
    if kind == _Json.DOUBLE:
        return JsonFloat(repr(struct.unpack_from("<d", raw, at)[0]))
    if kind != _Json.STRING:
        return struct.unpack_from(_JSON_INTEGERS[kind], raw, at)[0]
    # The length has seven bits in each byte. The high bit says that another byte follows.
    start = next(index for index in range(at, len(raw)) if not raw[index] & _HIGH_BIT) + 1
    length = sum((byte & ~_HIGH_BIT) << 7 * index for index, byte in enumerate(raw[at:start]))
    return raw[start : start + length].decode(errors="surrogateescape")


def _json_container(raw: bytes, start: int, *, is_object: bool, width: int) -> Any:
    """Decode an object or an array: its count and its size, then an entry for each key, then one for each value."""

    def number(at: int, size: int = width) -> int:
        return int.from_bytes(raw[at : at + size], "little")

    count, at, keys, values = number(start), start + 2 * width, [], []
    for _ in range(count if is_object else 0):
        key_at, key_length = start + number(at), number(at + width, _JSON_KEY_LENGTH_SIZE)
        keys.append(raw[key_at : key_at + key_length].decode(errors="surrogateescape"))
        at += width + _JSON_KEY_LENGTH_SIZE
    for _ in range(count):
        kind = raw[at]
        is_inline = kind in _JSON_INLINE_SIZES and _JSON_INLINE_SIZES[kind] <= width
        values.append(_json_value(raw, kind, at + 1 if is_inline else start + number(at + 1)))
        at += 1 + width
    return dict(zip(keys, values, strict=True)) if is_object else values
