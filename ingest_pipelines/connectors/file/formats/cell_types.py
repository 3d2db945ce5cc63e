"""Pure rules that give a sheet's column one type, even if some of its values were typed as text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from ingest_pipelines.connectors.file.locales import (
    MISSING,
    date_readings,
    names_a_code,
    number_readings,
    without_currency,
)
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.domain import ColumnType
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import snake_case

_TYPES: dict[frozenset[type], ColumnType] = {
    frozenset({int}): "integer",
    frozenset({float}): "float",
    frozenset({int, float}): "float",
    frozenset({bool}): "boolean",
    frozenset({date}): "date",
    frozenset({datetime}): "timestamp",
    frozenset({date, datetime}): "timestamp",
}
_SETTINGS = {"integer": "decimal_mark", "float": "decimal_mark", "date": "date_order", "timestamp": "date_order"}
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_CODE = re.compile(r"\s*(0\d|\+[\d ]{7,}$)")
_EXACT_DIGITS = 15

_Readings = dict[str, dict[str, Any]]
"""The value of every text cell of a column, under each convention that can read them all."""


@dataclass
class ColumnSurvey:
    """The types of a column's cells, and its distinct texts."""

    is_key: bool
    is_declared: bool
    """A declared column is read by its declaration. Here it only shows how the file writes numbers and dates."""
    kinds: set[type] = field(default_factory=set)
    texts: dict[str, None] = field(default_factory=dict)

    def add(self, cells: Iterable[Any]) -> None:
        for cell in cells:
            if type(cell) is str:
                self.texts[cell] = None
            else:
                self.kinds.add(type(cell))


@dataclass(frozen=True)
class TypedColumn:
    kind: ColumnType = "text"
    values: Mapping[str, Any] = field(default_factory=dict)
    """The value that each text in the column stands for."""


def typed_columns(surveys: Mapping[str, ColumnSurvey], dialect: Dialect, shown: str) -> dict[str, TypedColumn]:
    """Give each column the type of its typed cells if all its text can be read as that type, or else text."""
    readings = {name: _readings(name, survey) for name, survey in surveys.items()}
    proven = {convention for found in readings.values() if len(found) == 1 for convention in found}
    columns = {}
    for name, survey in surveys.items():
        found, setting = readings[name], _SETTINGS.get(_type(survey.kinds), "")
        if declared := setting and getattr(dialect, setting):
            found = {convention: values for convention, values in found.items() if convention in (declared, "any")}
        if len(settled := proven & found.keys()) == 1:
            found = {convention: found[convention] for convention in settled}
        if not found or survey.is_declared:
            columns[name] = TypedColumn()
            continue
        values, *others = found.values()
        for text in (text for other in others for text in values if values[text] != other[text]):
            if "day_first" not in found or not re.match(r"\d+\.", text):  # A date with dots begins with the day.
                raise UpstreamError(
                    f"{shown}: {text!r} in {name} is typed as text and is ambiguous: it may be {values[text]} or "
                    f"{others[0][text]}. Set file.{setting} to {' or '.join(found)}.",
                    code="file_setting",
                )
        kind = _type(survey.kinds | {type(value) for value in values.values() if value is not None})
        columns[name] = TypedColumn(kind, values) if kind != "text" else TypedColumn()
    return columns


def _type(kinds: set[type]) -> ColumnType:
    return _TYPES.get(frozenset(kinds), "text")


def _readings(name: str, survey: ColumnSurvey) -> _Readings:
    kind = _type(survey.kinds)
    if kind == "text" or (any(survey.texts) and (survey.is_key or names_a_code(snake_case(name)))):
        return {}
    nulls = dict.fromkeys(text for text in survey.texts if MISSING.fullmatch(text.strip()))
    texts = [text for text in survey.texts if text not in nulls]
    if not texts:
        return {"any": nulls}
    read = _booleans if kind == "boolean" else _dates if kind in ("date", "timestamp") else _numbers
    found: _Readings = {convention: dict(nulls) for convention in read(texts[0])}
    for text in texts:
        values = read(text)
        if not (found := {convention: column for convention, column in found.items() if convention in values}):
            return {}
        for convention, column in found.items():
            column[text] = values[convention]
    return found if len({without_currency(text)[1] for text in texts} - {""}) <= 1 else {}


def _booleans(text: str) -> dict[str, Any]:
    return {"any": _TRUTH[text.lower()]} if text.lower() in _TRUTH else {}


def _dates(text: str) -> dict[str, Any]:
    moments = {order: datetime.fromisoformat(plain) for order, plain in date_readings(text).items()}
    return {order: at.date() if at.timetz() == time() else at for order, at in moments.items()}


def _numbers(text: str) -> dict[str, Any]:
    """Read a number, unless it is a code such as 0077 or has more digits than a sheet's numbers can hold."""
    if _CODE.match(text) or re.search(r"[eE][+-]?\d{3}", text):
        return {}
    numbers = {mark: Decimal(plain) for mark, plain in number_readings(without_currency(text)[0]).items()}
    return {
        mark: int(number) if number == int(number) and abs(number) < 10**_EXACT_DIGITS else float(number)
        for mark, number in numbers.items()
        if abs(number) < 10**_EXACT_DIGITS and Decimal(repr(float(number))) == number
    }
