"""Applies the rules of `locales` to a whole Arrow column of text.

The rules themselves run once for each shape of number, each day and each hour, of which a column has few.
"""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.connectors.file.locales import date_readings
from ingest_pipelines.domain.arrow import all_match
from ingest_pipelines.domain.arrow_text import Spans, bytes_of, from_bytes, from_numpy, to_numpy
from ingest_pipelines.domain.columnar import ArrowValues

Rule = Callable[[str], str | None]
"""Gives a value's plain spelling, or None if that cannot be decided."""

_ZERO, _ONE, _COLON, _POINT = b"01:."
_PLAIN_NUMBER = re.compile(r"(-?)([0-9]+)(\.?)([0-9]*)")
_HAS_CLOCK = r"[^:\xff]*[0-9]:[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?( ?[A-Za-z+-][ -~]*)?"


def is_text(values: ArrowValues) -> bool:
    return bool(pa.types.is_string(values.array.type))


def lacks_leading_zeros(values: ArrowValues) -> bool:
    """Whether no value is a text of digits that begins with a zero, such as 0077."""
    return not (is_text(values) and pc.match_substring_regex(values.array, "^0[0-9]+$").true_count)


def is_plain(values: ArrowValues, *, is_dated: bool) -> bool:
    """Whether all of these values are already in the plain spelling, in every locale."""
    if not is_text(values):
        return True
    if is_dated:
        return all_match(values.array, r"(\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.+Z-]*)?)?")
    return all_match(values.array, r"(-?\d+(\.(\d\d?|\d{4,}))?)?")  # three digits may be a group of thousands


def as_integers(values: ArrowValues) -> ArrowValues | None:
    """Return a column of text as integers, unless a value is anything else."""
    is_whole = is_text(values) and all_match(values.array, r"-?\d{1,18}")
    return ArrowValues(values.array.cast(pa.int64())) if is_whole else None


def number_shapes(texts: Any) -> list[str]:
    """Return the distinct texts, after each digit except a leading zero has become 1. Numbers of a shape read alike."""
    return list(_shapes(texts.drop_null()).unique().to_pylist())


def days(texts: Any) -> list[str]:
    """Return the distinct texts, after each time of day has become midnight."""
    texts = texts.drop_null()
    has_clock = _has_clock(texts)
    dated = _Times(texts.filter(has_clock)).days.unique().to_pylist()
    return [*(f"{day}00:00" for day in dated), *texts.filter(pc.invert(has_clock)).unique().to_pylist()]


def rewritten(texts: Any, settled: Rule, plain: Callable[[str], str], *, is_dated: bool) -> ArrowValues:
    """Rewrite a column. `settled` is tried on stand-ins for the values, and `plain` gets the values that remain."""
    is_taken = _has_clock(texts) if is_dated else texts.is_valid()
    result = pa.nulls(len(texts), pa.string())
    if is_taken.true_count:
        done = (_plain_times if is_dated else _plain_numbers)(texts.filter(is_taken), settled)
        result = done if len(done) == len(texts) else pc.replace_with_mask(result, is_taken, done)
    if (is_left := pc.and_(result.is_null(), texts.is_valid())).true_count:
        (rest,) = _mapped(texts.filter(is_left), lambda text: (plain(text),))
        result = pc.replace_with_mask(result, is_left, rest)
    return ArrowValues(result)


def _mapped(texts: Any, rule: Callable[[str], tuple[Any, ...]]) -> list[Any]:
    """Call `rule` once for each distinct text, and return an array for each member of its results."""
    coded = texts.dictionary_encode()
    members = (pa.array(member) for member in zip(*map(rule, coded.dictionary.to_pylist()), strict=True))
    return [
        (member.cast(pa.string()) if member.type == pa.null() else member).take(coded.indices) for member in members
    ]


def _is_digit(data: Any) -> Any:
    return data - np.uint8(_ZERO) < 10


def _shapes(texts: Any) -> Any:
    data, offsets = bytes_of(texts)
    is_digit = _is_digit(data)
    follows_digit = np.append(False, is_digit)
    follows_digit[offsets] = False
    return from_bytes(np.where(is_digit & (follows_digit[:-1] | (data != _ZERO)), np.uint8(_ONE), data), offsets)


def _plain_numbers(texts: Any, settled: Rule) -> Any:
    """Put each value's digits into the plain spelling of its shape. The result is null where that has other digits."""

    def layout(shape: str) -> tuple[str | None, str, int, int]:
        digits = sum("0" <= sign <= "9" for sign in shape)
        found = _PLAIN_NUMBER.fullmatch(settled(shape) or "")
        if found and len(found[2] + found[4]) == digits:
            return found[1], found[3], len(found[4]), digits
        return None, "", 0, digits

    signs, points, places, lengths = _mapped(_shapes(texts), layout)
    data, _ = bytes_of(texts)
    digits, ends = data[_is_digit(data)], np.cumsum(to_numpy(lengths))
    middles = ends - to_numpy(places)
    wholes, fractions = Spans(digits, ends - to_numpy(lengths), middles), Spans(digits, middles, ends)
    return pc.binary_join_element_wise(signs, wholes.texts(), points, fractions.texts(), "")


def _has_clock(texts: Any) -> Any:
    if all_match(texts, _HAS_CLOCK):
        return texts.is_valid()
    return pc.match_substring_regex(texts, f"^{_HAS_CLOCK}$").fill_null(False)


class _Times:
    """The parts of texts that have a time of day."""

    def __init__(self, texts: Any) -> None:
        self._data, self._offsets = bytes_of(texts)
        starts = self._offsets[:-1]
        self._colons = starts + to_numpy(pc.find_substring(texts, ":"))
        self._hours = self._colons - 1 - (_is_digit(self._data[self._colons - 2]) & (self._colons - 2 >= starts))
        self.days = Spans(self._data, starts, self._hours).texts()

    def clocks(self) -> tuple[Any, Any]:
        """Return each time as its full hour, such as `3:00 PM UTC`, and the rest as `isoformat` spells it."""
        data, colons, ends = np.append(self._data, np.uint8(0)), self._colons, self._offsets[1:]
        has_seconds = (data[colons + 3] == _COLON) & (colons + 3 < ends)
        seconds_end = colons + 3 + 3 * has_seconds
        rest = Spans(data, seconds_end, ends).texts()
        clocks = Spans(data, colons, seconds_end).texts()
        if not has_seconds.all():
            clocks = pc.binary_join_element_wise(clocks, pc.if_else(from_numpy(has_seconds), "", ":00"), "")
        if ((data[seconds_end] == _POINT) & (seconds_end < ends)).any():
            rest = pc.ascii_ltrim(rest, ".0123456789")
            fractions = Spans(data, seconds_end, ends - to_numpy(pc.binary_length(rest))).texts()
            is_zero = pc.equal(pc.ascii_trim(fractions, ".0"), "")
            clocks = pc.binary_join_element_wise(clocks, pc.if_else(is_zero, "", pc.ascii_rpad(fractions, 7, "0")), "")
        return pc.binary_join_element_wise(Spans(data, self._hours, colons).texts(), rest, ":00"), clocks


def _plain_times(texts: Any, settled: Rule) -> Any:
    def day(text: str) -> tuple[str | None]:
        plain = settled(f"{text}00:00")
        return (plain[:11] if plain and plain != f"{text}00:00" else None,)

    def hour_and_zone(text: str) -> tuple[str | None, str]:
        plain = date_readings(f"2000-01-01 {text}").get("day_first")
        return (plain[11:13], plain[19:]) if plain else (None, "")

    times = _Times(texts)
    full_hours, clocks = times.clocks()
    hours, zones = _mapped(full_hours, hour_and_zone)
    return pc.binary_join_element_wise(*_mapped(times.days, day), hours, clocks, zones, "")
