"""SQL functions for exact decimals. They take numbers or text, return text, and round as PostgreSQL does."""

import re
import sqlite3
from collections.abc import Callable
from decimal import MAX_PREC, ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from functools import lru_cache, partial
from typing import Any

PARTS = 8
"""A sum over a window splits each decimal into this many integers, half of them after the point, for SQLite to add.

A custom window function is not an option, because Python's `sqlite3` crashes on an empty frame.
"""
_PART_DIGITS = 10
_PART_SCALE = PARTS * _PART_DIGITS // 2
_MOST_SCALE = 1000
_EXACT = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
_NUMBER = re.compile(r"\s*[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,4})?\s*")
_INVERTED = bytes(reversed(range(256)))


def exact_text(value: Any) -> str | None:
    """Convert a value to text. SQLite's own cast would keep only 15 digits of a float."""
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}".removesuffix(".0")
    return None if value is None else str(value)


def parse(value: Any) -> Decimal | None:
    """Return the value as a decimal, or None if it is not a number."""
    text = exact_text(value)
    return Decimal(text) if text and _NUMBER.fullmatch(text) else None


def _require(value: Any) -> Decimal:
    if (number := parse(value)) is None:
        raise ValueError("it computes with a decimal and a value that is not a number")
    return number


def _text(number: Decimal) -> str:
    return f"{number if number else number.copy_abs():f}"


def _scale(number: Decimal) -> int:
    return max(0, -int(number.as_tuple().exponent))


@lru_cache(maxsize=4096, typed=True)
def sort_key(value: Any) -> bytes | None:
    """Return bytes that sort in numeric order and are equal for 1.5 and 1.50. As in SQLite, text sorts last."""
    if value is None:
        return None
    if (number := parse(value)) is None:
        return b"\4%b\0" % str(value).encode()
    if not number:
        return b"\2"
    size = (number.adjusted() + 2**31).to_bytes(4) + f"{number.copy_abs():f}".replace(".", "").strip("0").encode()
    return b"\3%b\0" % size if number > 0 else b"\1%b\xff" % size.translate(_INVERTED)


def collate(left: str, right: str) -> int:
    left_key, right_key = sort_key(left) or b"", sort_key(right) or b""
    return (left_key > right_key) - (left_key < right_key)


def _sortable(value: Any) -> bytes | None:
    """Return the sort key followed by the value, so that the value can be recovered from `min` or `max`."""
    text = (exact_text(value) or "").encode()
    return (key := sort_key(value)) and key + text + len(text).to_bytes(4)


def _unsortable(chosen: bytes | None) -> str | None:
    return None if chosen is None else chosen[-4 - int.from_bytes(chosen[-4:]) : -4].decode()


def _divide(dividend: Decimal, divisor: Decimal) -> Decimal | None:
    """Divide to at least 16 significant digits, which are estimated in groups of four as in PostgreSQL."""

    def leading_group(number: Decimal) -> tuple[int, int]:
        place = number.adjusted() // 4 if number else 0
        return place, abs(int(_EXACT.scaleb(number, -4 * place)))

    if not divisor:
        return None
    (place, group), (other_place, other_group) = leading_group(dividend), leading_group(divisor)
    wanted = 16 - 4 * (place - other_place - (group <= other_group))
    scale = min(max(wanted, _scale(dividend), _scale(divisor)), _MOST_SCALE)
    one_digit_more = _EXACT.divide_int(_EXACT.scaleb(dividend, scale + 1), divisor)
    return _round(_EXACT.scaleb(one_digit_more, -scale - 1), scale)


def _round(number: Decimal, scale: Decimal | int = 0, rounding: str = ROUND_HALF_UP) -> Decimal:
    return number.quantize(_EXACT.scaleb(1, -int(max(-_MOST_SCALE, min(scale, _MOST_SCALE)))), rounding, _EXACT)


_ARITHMETIC: dict[str, Callable[..., Decimal | None]] = {
    "add": _EXACT.add,
    "sub": _EXACT.subtract,
    "mul": _EXACT.multiply,
    "div": _divide,
    "mod": lambda left, right: _EXACT.remainder(left, right) if right else None,
    "neg": _EXACT.minus,
    "abs": _EXACT.abs,
    "round": _round,
    "trunc": partial(_round, rounding=ROUND_DOWN),
    "floor": partial(_round, rounding=ROUND_FLOOR),
    "ceil": partial(_round, rounding=ROUND_CEILING),
    "ceiling": partial(_round, rounding=ROUND_CEILING),
}


def _compute(operation: Callable[..., Decimal | None], *values: Any) -> str | None:
    result = None if None in values else operation(*map(_require, values))
    return None if result is None else _text(result)


@lru_cache(maxsize=64, typed=True)
def _parts(value: Any) -> list[int]:
    """Split a decimal into integer parts, lowest digits first, followed by its scale."""
    number = _require(value)
    if _scale(number) > _PART_SCALE or number.adjusted() >= _PART_SCALE:
        raise ValueError(f"a window's sum takes at most {_PART_SCALE} digits on each side of the point. Round first")
    whole, sign = abs(int(_EXACT.scaleb(number, _PART_SCALE))), -1 if number < 0 else 1
    return [*(sign * (whole // 10 ** (_PART_DIGITS * at) % 10**_PART_DIGITS) for at in range(PARTS)), _scale(number)]


def _from_parts(scale: int | None, *sums: int) -> str | None:
    if scale is None:
        return None
    whole = sum(part * 10 ** (_PART_DIGITS * at) for at, part in enumerate(sums))
    return _text(_round(_EXACT.scaleb(whole, -_PART_SCALE), scale))


def install(connection: sqlite3.Connection, faults: list[str]) -> None:
    """Register the functions. SQLite hides a function's error message, so each one is appended to `faults`."""

    def noting_faults(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*values: Any) -> Any:
            try:
                return function(*values)
            except ValueError as error:
                faults.append(str(error))
                raise

        return call

    class Sum:
        total: Decimal | None = None

        @noting_faults
        def step(self, value: Any) -> None:
            if value is not None:
                self.total = _EXACT.add(0 if self.total is None else self.total, _require(value))

        def finalize(self) -> Any:
            return None if self.total is None else _text(self.total)

    functions: dict[str, Callable[..., Any]] = {
        **{name: noting_faults(partial(_compute, operation)) for name, operation in _ARITHMETIC.items()},
        "text": exact_text,
        "key": sort_key,
        "sortable": _sortable,
        "unsortable": _unsortable,
        "nullif": lambda value, other: None if sort_key(value) == sort_key(other) else exact_text(value),
        "part": noting_faults(lambda value, at: None if value is None else _parts(value)[at]),
        "from_parts": _from_parts,
    }
    for name, function in functions.items():
        connection.create_function(f"decimal_{name}", -1, function, deterministic=True)
    connection.create_aggregate("decimal_total", 1, Sum)
    connection.create_window_function("decimal_sum", 1, Sum)  # type: ignore[arg-type]  # always rewritten, never run
    connection.create_collation("decimal", collate)
