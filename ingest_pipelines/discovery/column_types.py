"""Pure rules that choose which columns of a sample to declare, and their types."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from ingest_pipelines.connectors.file.locales import (
    MISSING,
    Readings,
    date_readings,
    names_a_code,
    number_readings,
    without_currency,
)
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.fields import IDENTIFIER, MONEY, Fields, word
from ingest_pipelines.domain import ColumnType

_DATED = re.compile(r"(.*_)?(date|datum|day)|.*_(at|on)")
_DAY_NUMBER = re.compile(r"(3[2-9]|4\d)\d{3}(\.\d+)?")
"""A spreadsheet's count of days, for a date between 1987 and 2036."""
_ERROR = re.compile(r"#[A-Z]+(/0)?[!?]|#N/A")
_REFERENCE = re.compile(r"(.*_)?(ref[ée]ren[czt]\w*|.*nummer|num[ée]ro|.*号)")
_OF_MONEY = re.compile(
    r"(^|_)(amounts?|amt|prices?|(sub)?total|costs?|fees?|tax|vat|balance|revenue|sales|salary|discount|refund|paid|debit"
    r"|credit|deposits?|withdrawals?|gross|net|charges?|payment|shipping|profit|spend|inflow|outflow|usd|eur|gbp|chf"
    r"|soll|haben|montant|solde|prix|débit|crédit|importe|importo|valor|precio|kwota|belopp|beløb|částka|сумма|цена)(_|$)"
    r"|betrag|preis|gebühr|saldo|bedrag|金额|金額|余额|残高"
)
_COUNTED = re.compile(r"(^|_)(count|qty|quantity|items|units|days|year|type|number|no)(_|$)")
_QUESTIONS = {"date_order": "the day or the month first", "decimal_mark": "a decimal point or a decimal comma"}


@dataclass(frozen=True)
class _Guess:
    kind: ColumnType
    setting: str
    """The name of the setting that chooses among its readings."""
    readings: Mapping[str, tuple[str, ...]]
    """The column's values under each convention that can read them all."""
    example: str

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1


def guess_types(fields: Fields, draft: Draft, *, from_text: bool) -> tuple[dict[str, ColumnType], list[str]]:
    """Return the types worth declaring, and questions. `from_text` is for a table, whose cells may all be text."""
    types: dict[str, ColumnType] = {}
    guesses: dict[str, _Guess] = {}
    remarks = []
    for name, column in fields.items():
        if not (values := [value for value in column if not _is_missing(value, from_text)]):
            continue
        label = word(name)
        is_money = bool(
            MONEY.fullmatch(label) or (from_text and _OF_MONEY.search(label) and not _COUNTED.search(label))
        )
        if from_text and is_money:  # An error among amounts must become a dead letter, not make them all text.
            values = [value for value in values if not _ERROR.fullmatch(str(value))] or values
        if from_text and "file" in draft.settings and _are_day_numbers(label, values) and not is_money:
            types[name] = "timestamp" if any("." in str(value) for value in values) else "date"
            remarks.append(f"{name} is read as a spreadsheet's count of days. Change its type if it is not a date.")
        elif from_text and all(isinstance(value, str) for value in values):
            if guess := _date(values) or _number(label, values, draft.dialect.get("decimal_mark"), is_money=is_money):
                guesses[name], types[name] = guess, guess.kind
        elif all(map(_is_plain_number, values)):
            is_mixed = str in set(map(type, column)) and not all(isinstance(value, str) for value in values)
            if is_money:
                types[name] = "decimal"
            elif is_mixed and not from_text:
                types[name] = "integer" if all("." not in str(value) for value in values) else "decimal"
        if from_text and name not in types and (example := _text_among_numbers(label, values)):
            remarks.append(
                f"{name} stays text, because {example[:40]!r} is not a plain number, so its sum would be wrong. "
                "If it holds numbers, declare it decimal, and correct such cells."
            )
    settled: dict[str, set[str]] = {setting: set() for setting in _QUESTIONS}
    for guess in guesses.values():
        if len(guess.readings) == 1:
            settled[guess.setting].update(guess.readings)
    questions = []
    for name, guess in guesses.items():
        shown = settled[guess.setting]
        has_dots = guess.setting == "date_order" and not shown and re.match(r"\d+\.", guess.example)
        has_points = (
            guess.setting == "decimal_mark" and not shown and draft.implies_a_point and "," not in guess.example
        )
        if guess.is_ambiguous and not (guess.setting in draft.dialect or len(shown) == 1 or has_dots or has_points):
            del types[name]
            questions.append(
                f"Has {guess.example} in {name} {_QUESTIONS[guess.setting]}? It is ambiguous, so it stays text. "
                f"Declare it {guess.kind}, and set file.{guess.setting} to {' or '.join(guess.readings)}."
            )
    draft.doubts += remarks
    return types, questions


def _are_day_numbers(name: str, values: Sequence[Any]) -> bool:
    is_dated = _DATED.fullmatch(name) and not re.search(r"(^|_)(per|to)_", name)
    return bool(is_dated) and all(_DAY_NUMBER.fullmatch(str(value)) for value in values)


def _text_among_numbers(name: str, values: Sequence[Any]) -> str | None:
    """Return a value that keeps a column from being numeric, if most are numbers or all are numbers with a unit."""
    if names_a_code(name) or IDENTIFIER.fullmatch(name):
        return None
    texts = dict.fromkeys(map(str, values))
    others = [text for text in texts if not number_readings(without_currency(text)[0])]
    have_units = all(re.fullmatch(r"-?\d[\d.,]* ?(%|[a-zA-Z]{1,3})", text) for text in others)
    return others[0] if others and (have_units or len(others) * 4 <= len(texts)) else None


def mark_beside_thousands(fields: Fields) -> str | None:
    """Return the decimal mark, if values such as 1,031 and 2,540 beside 69 and 455 show which sign groups thousands."""
    marks = set()
    for column in fields.values():
        values = {value for value in column if isinstance(value, str) and not _is_missing(value, True)}
        small = {value for value in values if re.fullmatch(r"-?[1-9]\d{0,2}", value)}
        others = values - small - {"0"}
        for mark, group in (("point", ","), ("comma", ".")):
            is_grouped = all(re.fullmatch(rf"-?[1-9]\d{{0,2}}[{group}]\d{{3}}", value) for value in others)
            marks |= {mark} if is_grouped and len(small) > 1 and len(others) > 2 else set()
    return marks.pop() if len(marks) == 1 else None


def _is_missing(value: Any, from_text: bool) -> bool:
    return value in (None, "") or (from_text and isinstance(value, str) and bool(MISSING.fullmatch(value.strip())))


def _is_plain_number(value: Any) -> bool:
    return isinstance(value, int | float | Decimal | str) and bool(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", str(value)))


def _date(values: Sequence[str]) -> _Guess | None:
    has_numbers = any(re.fullmatch(r"\d+([.,]\d+)?", value) for value in values)  # which could pass for day numbers
    if has_numbers or not (readings := _readings(values, date_readings)):
        return None
    return _Guess("timestamp" if any(":" in value for value in values) else "date", "date_order", readings, values[0])


def _number(name: str, values: Sequence[str], mark: str | None, *, is_money: bool) -> _Guess | None:
    bare, named = zip(*map(without_currency, dict.fromkeys(values)), strict=True)
    currencies = set(filter(None, named))
    if names_a_code(name) or len(currencies) > 1 or any(re.match(r"[-+]?0\d", value) for value in bare):
        return None
    if not (readings := {way: read for way, read in _readings(bare, number_readings).items() if mark in (None, way)}):
        return None
    plain = next(iter(readings.values()))
    is_whole, longest = all(number.lstrip("-").isdigit() for number in plain), max(map(len, plain))
    is_money = is_money or bool(currencies) or all(re.search(r"\.\d\d$", number) or number == "0" for number in plain)
    is_count = is_whole and longest < 16 and all(map(str.isdigit, values))
    if (IDENTIFIER.fullmatch(name) and not is_count) or _REFERENCE.fullmatch(name):
        return None
    if not is_money and _are_codes(values, plain, is_whole=is_whole):
        return None
    example = max(values, key=lambda value: ("," in value, "." in value))
    is_exact = is_money or longest > 16 or len(set(readings.values())) > 1
    return _Guess("decimal" if is_exact else "integer" if is_whole else "float", "decimal_mark", readings, example)


def _are_codes(values: Sequence[str], plain: Sequence[str], *, is_whole: bool) -> bool:
    """Return whether these are phone numbers, too long for quantities, or distinct as text but equal as numbers."""
    if is_whole:
        return any(re.fullmatch(r"\+[\d ]{7,}|\d{17,}", value) for value in values)
    return len(set(values)) == len(values) > len(set(map(Decimal, plain)))


def _readings(values: Sequence[str], read: Callable[[str], Readings]) -> dict[str, tuple[str, ...]]:
    columns: dict[str, list[str]] | None = None
    for readings in map(read, dict.fromkeys(values)):
        columns = {
            way: [] if columns is None else columns[way] for way in readings if columns is None or way in columns
        }
        if not columns:
            break
        for way, column in columns.items():
            column.append(readings[way])
    return {way: tuple(column) for way, column in (columns or {}).items()}
