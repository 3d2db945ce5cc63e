"""Parses a feed's dates. feedparser is not enough: it reads an unknown zone as UTC, and ignores AM and PM."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from time import struct_time

from dateutil import parser

_HOURS = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT",
    -4: "EDT",
    -3.5: "NST",
    -3: "BRT ART ADT",
    -2.5: "NDT",
    0: "UT UTC GMT Z WET",
    1: "CET MEZ MET WEST WAT BST",
    2: "CEST MESZ MEST EET SAST CAT",
    3: "EEST MSK EAT",
    5: "PKT",
    7: "WIB ICT",
    8: "HKT SGT AWST PHT",
    9: "JST KST",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
"""The zones of RFC 822, and others with one meaning in practice. IST has three, so it is not here."""
_ZONES = {name: int(hours * 3600) for hours, names in _HOURS.items() for name in names.split()}
_W3C = re.compile(r"[-\d]+(T[\d:.,]+(Z|[+-][\d:]+)?)?")
_ASIDES = re.compile(r"^[^\W\d]+\.?, *|\s*\(.*\)$|(?:GMT|UTC?) ?(?=[+-]\d)")
"""A weekday, a comment, and the GMT in GMT+2, which dateutil would read as POSIX does: two hours behind."""


def read_time(written: str, parsed: struct_time | None) -> datetime | None:
    """Return the time in UTC, or None if it is ambiguous. `parsed` is feedparser's reading, for local spellings."""
    text = written.strip()
    with suppress(ValueError, OverflowError):
        if re.fullmatch(r"\d{10}(\d{3})?", text):
            return datetime.fromtimestamp(int(text[:10]), UTC)
        text = text if _W3C.fullmatch(text) else _ASIDES.sub("", text)
        if parsed and (_W3C.fullmatch(text) or not text.isascii()):
            return datetime(*parsed[:6]).replace(tzinfo=UTC)  # noqa: DTZ001
        # A part that is missing, or a day and a month that could be swapped, makes the two readings differ.
        can_swap = bool(re.match(r"\d\d?[-/]\d", text))
        read = partial(parser.parse, text, tzinfos=_zone)
        has_dots = bool(re.match(r"\d\d?\.", text))
        moment = read(default=datetime(2000, 1, 1, tzinfo=UTC), dayfirst=has_dots)
        if moment == read(default=datetime(2004, 3, 2, tzinfo=UTC), dayfirst=has_dots or can_swap):
            return moment.astimezone(UTC).replace(microsecond=0)
    return None


def _zone(name: str | None, offset: int | None) -> int:
    if offset is None and name and name not in _ZONES:
        raise ValueError(f"{name} is no known zone")
    return _ZONES.get(name or "", 0) if offset is None else offset
