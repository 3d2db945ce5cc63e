"""The values in a binlog's rows, each as a copy of the table would give it."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from ipaddress import IPv4Address
from typing import Any
from uuid import UUID

from ingest_pipelines.connectors.sql.dialects.mysql import shortest_single
from ingest_pipelines.model.changes import Absent
from ingest_pipelines.model.exact_json import JsonFloat, JsonNull

Reader = Callable[[bytes, int], tuple[Any, int]]
"""From a place in an event, gives a value and the place after it."""

META_SIZES = {4: 1, 5: 1, 17: 1, 18: 1, 19: 1, 242: 1, 245: 1, 252: 1, 255: 1, 15: 2, 16: 2, 246: 2, 254: 2}
_INTEGER_SIZES = {1: 1, 2: 2, 9: 3, 3: 4, 8: 8}
_ENUM, _SET = 247, 248
_BYTES_OF_DIGITS = (0, 1, 1, 2, 2, 3, 3, 4, 4, 4)
_CODECS = {"utf8": "utf-8", "utf8mb3": "utf-8", "utf8mb4": "utf-8", "ucs2": "utf-16-be", "utf16": "utf-16-be"}
_CODECS |= {"utf16le": "utf-16-le", "utf32": "utf-32-be"}
_LATIN1 = {code: bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(128, 160)}
"""MySQL's is Windows-1252, with its five holes filled."""


@dataclass(frozen=True)
class Column:
    """As the catalog has it."""

    name: str
    type: str
    is_unsigned: bool = False
    charset: str | None = None
    labels: Sequence[str] = ()
    definition: str = ""


def reader(code: int, meta: bytes, column: Column) -> Reader | None:
    """For a type's code and metadata in a table map. None if its values cannot be read."""
    if code in _INTEGER_SIZES:
        return _fixed(_INTEGER_SIZES[code], lambda raw: int.from_bytes(raw, "little", signed=not column.is_unsigned))
    match code:
        case 4:
            return _fixed(4, lambda raw: shortest_single(struct.unpack("<f", raw)[0]))
        case 5:
            return _fixed(8, lambda raw: struct.unpack("<d", raw)[0])
        case 10:
            return _fixed(3, _date)
        case 13:
            return _fixed(1, lambda raw: raw[0] and raw[0] + 1900)
        case 16:
            return _fixed(meta[1] + bool(meta[0]), int.from_bytes)
        case 17 | 18 | 19:
            size, read = _TIMES[code]
            return _fixed(size + (meta[0] + 1) // 2, lambda raw: read(raw, meta[0]))
        case 246:
            return _fixed(_decimal_size(meta[0] - meta[1]) + _decimal_size(meta[1]), lambda raw: _decimal(raw, *meta))
        case 15:
            return _counted(1 + bool(meta[1]), _text(column))
        case 242 | 252 | 255:
            return _counted(meta[0], _text(column))
        case 245:
            return _counted(meta[0], _json)
        case 254:
            return _string(meta, column)
    return None


def _fixed(size: int, convert: Callable[[bytes], Any]) -> Reader:
    return lambda event, at: (convert(event[at : at + size]), at + size)


def _counted(size: int, convert: Callable[[bytes], Any]) -> Reader:
    def read(event: bytes, at: int) -> tuple[Any, int]:
        end = at + size + int.from_bytes(event[at : at + size], "little")
        return convert(event[at + size : end]), end

    return read


def _string(meta: bytes, column: Column) -> Reader:
    labels = column.labels
    if meta[0] == _ENUM:
        return _fixed(meta[1], lambda raw: _label(("", *labels), int.from_bytes(raw, "little")))
    if meta[0] == _SET:
        return _fixed(meta[1], lambda raw: _labels(labels, int.from_bytes(raw, "little")))
    length = ((meta[0] & 0x30) ^ 0x30) << 4 | meta[1]
    if column.charset:
        return _counted(1 + (length > 255), _text(column))
    spell = _SPELLINGS.get(column.type)
    return _counted(1 + (length > 255), lambda raw: spell(raw.ljust(length, b"\0")) if spell else Absent.UNKNOWN)


_SPELLINGS: dict[str, Callable[[bytes], Any]] = {
    "binary": bytes,
    "uuid": lambda raw: str(UUID(bytes=raw)),
    "inet4": lambda raw: str(IPv4Address(raw)),
}


def _label(labels: Sequence[str], number: int) -> Any:
    """The catalog has a question mark for a character that it cannot hold."""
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
    packed = int.from_bytes(raw, "little")
    return f"{packed >> 9:04}-{packed >> 5 & 15:02}-{packed & 31:02}" if packed else None


def _fraction(number: int, digits: int) -> str:
    """Two digits are kept in each byte."""
    return f".{number:0{digits + digits % 2}}"[: digits + 1] if digits else ""


def _clock(packed: int) -> str:
    return f"{packed >> 12:02}:{packed >> 6 & 63:02}:{packed & 63:02}"


def _timestamp(raw: bytes, digits: int) -> str | None:
    moment = datetime.fromtimestamp(int.from_bytes(raw[:4]), UTC)
    return f"{moment:%Y-%m-%d %H:%M:%S}{_fraction(int.from_bytes(raw[4:]), digits)}+00:00" if any(raw) else None


def _datetime(raw: bytes, digits: int) -> str | None:
    packed, fraction = int.from_bytes(raw[:5]) - 2**39, int.from_bytes(raw[5:])
    year, month = divmod(packed >> 22, 13)
    spelled = f"{year:04}-{month:02}-{packed >> 17 & 31:02} {_clock(packed & 0x1FFFF)}{_fraction(fraction, digits)}"
    return spelled if packed or fraction else None


def _time(raw: bytes, digits: int) -> str:
    signed = int.from_bytes(raw) - 2 ** (8 * len(raw) - 1)
    packed, fraction = divmod(abs(signed), 256 ** (len(raw) - 3))
    return f"{'-' * (signed < 0)}{_clock(packed)}{_fraction(fraction, digits)}"


_TIMES: dict[int, tuple[int, Callable[[bytes, int], str | None]]] = {
    17: (4, _timestamp),
    18: (5, _datetime),
    19: (3, _time),
}


def _decimal_size(digits: int) -> int:
    return digits // 9 * 4 + _BYTES_OF_DIGITS[digits % 9]


def _decimal(raw: bytes, precision: int, scale: int) -> Decimal:
    """Groups of nine digits, with a shorter one at either end. A negative number has all its bits inverted."""
    is_negative, whole = not raw[0] & 0x80, precision - scale
    plain = bytes(byte ^ (0xFF * is_negative) for byte in bytes([raw[0] ^ 0x80]) + raw[1:])
    digits, at = "", 0
    for width in filter(None, (whole % 9, *[9] * (whole // 9 + scale // 9), scale % 9)):
        digits += f"{int.from_bytes(plain[at : (at := at + _BYTES_OF_DIGITS[width])]):0{width}}"
    return Decimal(f"{'-' * is_negative}0{digits[:whole]}.{digits[whole:]}")


_JSON_NUMBERS = {5: "<h", 6: "<H", 7: "<i", 8: "<I", 9: "<q", 10: "<Q"}
_JSON_LITERAL, _JSON_DOUBLE, _JSON_TEXT = 4, 11, 12


def _json(raw: bytes) -> Any:
    """MySQL's binary JSON. It can hold a value of any SQL type, whose spelling is left to the server."""
    try:
        value = _json_value(raw, raw[0], 1) if raw else None
    except LookupError:
        return Absent.UNKNOWN
    return JsonNull.NULL if value is None else value


def _json_value(raw: bytes, kind: int, at: int) -> Any:
    if kind < _JSON_LITERAL:
        return _json_container(raw, at, is_object=kind < 2, width=2 << kind % 2)
    if kind == _JSON_LITERAL:
        return (None, True, False)[raw[at]]
    if kind == _JSON_DOUBLE:
        return JsonFloat(repr(struct.unpack_from("<d", raw, at)[0]))
    if kind != _JSON_TEXT:
        return struct.unpack_from(_JSON_NUMBERS[kind], raw, at)[0]
    end = next(place for place in range(at, at + 5) if raw[place] < 0x80) + 1
    length = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(raw[at:end]))
    return raw[end : end + length].decode(errors="surrogateescape")


def _json_container(raw: bytes, start: int, *, is_object: bool, width: int) -> Any:
    def number(at: int, size: int = width) -> int:
        return int.from_bytes(raw[at : at + size], "little")

    count, at, names, values = number(start), start + 2 * width, [], []
    for _ in range(count * is_object):
        names.append(raw[(name := start + number(at)) : name + number(at + width, 2)].decode(errors="surrogateescape"))
        at += width + 2
    for _ in range(count):
        is_inline = raw[at] in ((4, 5, 6) if width == 2 else (4, 5, 6, 7, 8))
        values.append(_json_value(raw, raw[at], at + 1 if is_inline else start + number(at + 1)))
        at += 1 + width
    return dict(zip(names, values, strict=True)) if is_object else values
