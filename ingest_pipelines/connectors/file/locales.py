"""Pure rules that list the ways in which a number or a date can be read."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal

Readings = dict[str, str]
"""A value in its plain spelling, under each convention by which it can be read."""

MISSING = re.compile(r"|n/?a|nan|null|none|\\n|--?|[\u2013\u2014]|\.{1,3}", re.I)
"""Placeholders that mean no value in a column of numbers or dates."""
DATE_ORDERS = ("day_first", "month_first")


def _number(mark: str, group: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|[1-9]\d?(?:[{group}]\d\d)+[{group}]\d{{3}}"
    return re.compile(rf"(?=[{mark}]?\d)(\d*|{grouped})(?:[{mark}](\d*))?([eE][+-]?\d+)?", re.ASCII)


_NUMBERS = {"point": _number(".", ","), "comma": _number(",", ".")}
_SIGNS = {0x2212: "-", 0x2013: "-", 0x2019: "'", 0xA0: " ", 0x202F: " ", 0x2009: " "}
_SIGNS |= {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}  # full-width forms
_CODES = "USD|EUR|GBP|CHF|JPY|CNY|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|RUB|INR|BRL|MXN|ZAR|SGD|HKD|KRW|TRY"
_CURRENCY = re.compile(
    rf"\b[A-Z]{{1,2}}\$|[$£¥￥\u20a0-\u20c0元円]|zł|Kč|(?<![^\W\d])(kr\b\.?|(?P<code>{_CODES})(?![^\W\d]))"
)
_MONTHS = "january february march april may june july august september october november december"
_TIME = (
    r"(?:(?:T|,? +(?:at )?)(?P<H>\d\d?):(?P<M>\d\d)(?::(?P<S>\d\d)(?:[.,](?P<f>\d+))?)? ?(?P<p>[AP]M)?"
    r" ?(?P<z>Z|UTC|GMT)?(?P<o>[+-]\d\d(?::?\d\d)?)?)?"
)
_WEEKDAY, _YEAR = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?", r"(?P<y>\d{4}|\d\d)"
_DATES = [
    re.compile(_WEEKDAY + day + _TIME, re.I | re.ASCII)
    for day in (
        r"(?P<y>\d{4})[-/.年] ?(?P<m>\d\d?)[-/.月] ?(?P<d>\d\d?)[.日]?",
        r"(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)",
        r"(?P<a>\d\d?)[/.] ?(?P<b>\d\d?)[/.] ?" + _YEAR,
        r"(?P<a>\d\d?)-(?P<b>\d\d?)-(?P<y>\d{4})",
        r"(?P<d>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?P<m>[a-z]{3,9})\.?,?[-/ ]?" + _YEAR,
        r"(?P<m>[a-z]{3,9})\.?[- ](?P<d>\d\d?)(?:st|nd|rd|th)?,?[- ]" + _YEAR,
    )
]
_SERIAL = re.compile(r"[2-7]\d{4}([.,]\d+)?", re.ASCII)
_SHORT_YEAR = re.compile(r"[^:]*?[-/. a-z]\d\d([ T,]|$)", re.I)
_CODE_NAME = re.compile(
    r"(.*_)?(code|zip|zipcode|postcode|postal|plz|phone|fax|tel|sku|isbn|ean|upc|gtin|iban|account|version"
    r"|last_?(4|four)|digits|card|pin|routing|bsb|blz|mcc|fips|ssn)"
)
_DAY_ZERO = datetime.fromisoformat("1899-12-30")


def names_a_code(name: str) -> bool:
    """Whether a column's name, in snake case, says that its digits are codes and not quantities."""
    return bool(_CODE_NAME.fullmatch(name))


def without_currency(value: str, *, codes: bool = True) -> tuple[str, str]:
    """Split an amount into its number and its currency, if any. With `codes`, EUR counts as well as €."""
    found = _CURRENCY.search(value)
    if not found or (found["code"] and not codes):
        return value, ""
    before, after = value[: found.start()].strip(), value[found.end() :].strip()
    is_inside = re.search(r"\d", before) and re.search(r"\d", after)
    return (value, "") if is_inside else (before + after, found[0].translate(_SIGNS))


def number_readings(value: str) -> Readings:
    text, sign = value.translate(_SIGNS).strip(), ""
    if negative := re.fullmatch(r"\((.+)\)|-(.+)|(.+)-", text):
        text, sign = next(filter(None, negative.groups())).strip(), "-"
    readings = {}
    for mark, pattern in _NUMBERS.items():
        if found := pattern.fullmatch(text if sign else text.removeprefix("+")):
            whole, fraction, exponent = found.groups("")
            readings[mark] = f"{sign}{re.sub('[^0-9]', '', whole) or 0}{'.' * bool(fraction)}{fraction}{exponent}"
    return readings


def date_readings(value: str) -> Readings:
    text = value.translate(_SIGNS).strip()
    if _SERIAL.fullmatch(text):
        moment = _DAY_ZERO + timedelta(seconds=round(Decimal(text.replace(",", ".")) * 86400))
        return dict.fromkeys(DATE_ORDERS, moment.isoformat())
    if not (found := next(filter(None, (pattern.fullmatch(text) for pattern in _DATES)), None)):
        return {}
    parts, readings = found.groupdict(""), {}
    places = [("a", "b"), ("b", "a")] if "a" in parts else [("d", "m")] * 2
    for order, (day, month) in zip(DATE_ORDERS, places, strict=True):
        with suppress(ValueError):  # no such day
            readings[order] = _iso(parts, parts[day], parts[month])
    return readings


def _iso(parts: dict[str, str], day: str, month: str) -> str:
    year, hour = int(parts["y"]), int(parts["H"] or 0)
    if len(parts["y"]) == 2:
        year += 1900 if year >= 69 else 2000
    if parts["p"] and hour <= 12:
        hour = hour % 12 + 12 * (parts["p"].upper() == "PM")
    number = (
        int(month) if month.isdigit() else [name.startswith(month.lower()) for name in _MONTHS.split()].index(True) + 1
    )
    time = (
        f"{hour:02}:{parts['M'] or '00'}:{parts['S'] or '00'}.{parts['f'] or 0}{parts['o'] or 'Z' * bool(parts['z'])}"
    )
    return datetime.fromisoformat(f"{year:04}-{number:02}-{int(day):02}T{time}").isoformat()


def assumed_of_date(value: str) -> str | None:
    if _SERIAL.fullmatch(value):
        return "A five-digit number in a date column is a spreadsheet's count of days, in which 45292 is 2024-01-01."
    if not re.search(r"(?<![+\d.])\d{4}|\.\d{4}\b", value) and _SHORT_YEAR.match(value):
        return "A two-digit year lies between 1969 and 2068."
    return None
