"""Lay out a chart. Positions are percentages, so that its text keeps its size on any screen."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import groupby
from typing import Any

from ingest_pipelines.builder.values import columns_of
from ingest_pipelines.spec.publication import ChartSettings
from ingest_pipelines.store.data.streams import Stream

_MOST_BARS, _MOST_POINTS = 20, 2000
_LARGEST = 1e300
_MONTH, _QUARTER = re.compile(r"\d{4}-\d\d"), re.compile(r"(\d{4})[- ]?Q([1-4])")
_PERIOD = re.compile(r"\d{4}[-/ QW]")
"""Text that begins with a year sorts by time, even in a form that cannot be read as a date."""


@dataclass(frozen=True)
class Mark:
    label: Any
    value: Any
    along: float
    """The position between the first label and the last."""
    level: float | None
    """The position between the bottom of the scale and its top, or None if there is no number."""


@dataclass(frozen=True)
class Series:
    name: str
    marks: list[Mark]

    @property
    def stretches(self) -> list[list[Mark]]:
        """Return the unbroken stretches of the line. It breaks at a null, so that no value is invented there."""
        return [list(marks) for absent, marks in groupby(self.marks, lambda mark: mark.level is None) if not absent]


@dataclass(frozen=True)
class Chart:
    type: str
    x: str
    series: list[Series]
    zero: float
    ticks: list[tuple[float, float]]
    """The round numbers on the scale, each with its level."""
    unplaced: int = 0
    """The number of rows that are not drawn, because they have no place on a line's scale of times or numbers."""


def lay_out(settings: ChartSettings, result: Stream) -> Chart | None:
    """Return the chart, or None if there is no number to draw. The scale always includes zero."""
    wanted = {name.lower() for name in settings.columns}
    places_in_result = [at for at, name in enumerate(result.columns) if name.lower() in wanted]
    shown = result.only(places_in_result).table(_MOST_BARS if settings.type == "bar" else None)
    columns = dict(zip(map(str.lower, shown.columns), columns_of(shown), strict=True))
    if any(name.lower() not in columns for name in settings.columns):
        return None  # a version from before the chart was declared
    numbers = {name: [_number(value) for value in columns[name.lower()]] for name in settings.y}
    drawn = [number for column in numbers.values() for number in column if number is not None]
    if not drawn:
        return None
    ticks = _round_numbers(min(0, *drawn), max(0, *drawn))
    low, high = (ticks[0], ticks[-1]) if settings.type == "line" or not any(drawn) else (min(0, *drawn), max(0, *drawn))

    def level(number: float) -> float:
        return round(100 * (number - low) / (high - low), 2)

    labels = columns[settings.x.lower()]
    places = _places(labels) if settings.type == "line" else _spread(range(len(labels)))
    series = []
    for name, column in numbers.items():
        levels = [None if number is None else level(number) for number in column]
        points = zip(labels, columns[name.lower()], places, levels, strict=True)
        marks = [Mark(label, value, along, height) for label, value, along, height in points if along is not None]
        series.append(Series(name, _thinned(sorted(marks, key=lambda mark: mark.along))))
    scale = [(tick, level(tick)) for tick in ticks]
    return Chart(settings.type, settings.x, series, level(0), scale, places.count(None))


def _thinned(marks: list[Mark]) -> list[Mark]:
    """Thin out points that are too close to tell apart. The first, last, lowest and highest, and any gap, are kept."""
    if len(marks) <= _MOST_POINTS:
        return marks
    kept: list[Mark] = []
    for _, group in groupby(marks, lambda mark: int(mark.along * _MOST_POINTS / 400)):
        near = list(group)
        levels = [(mark.level, at) for at, mark in enumerate(near) if mark.level is not None]
        gaps = [at for at, mark in enumerate(near) if mark.level is None]
        extremes = (min(levels)[1], max(levels)[1]) if levels else ()
        kept += (near[at] for at in sorted({0, len(near) - 1, *extremes, *gaps[:1]}))
    return kept


def _number(value: Any) -> float | None:
    """Return a value as a number, or None. Numeric text counts too, since SQL's `printf` returns text."""
    try:
        number = float(Decimal(str(value)))
    except (ArithmeticError, ValueError):
        return None
    return number if abs(number) < _LARGEST else None


def _round_numbers(low: float, high: float) -> list[float]:
    rough = max((high - low) / 4, 1 / _LARGEST) if high > low else 1
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    first = math.floor(low / step)
    return [at * step for at in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _places(labels: Sequence[Any]) -> list[float | None]:
    """Return the positions along a line. Times and numbers are to scale, and other labels are evenly spaced."""
    for measure in (_day, _number):
        measures = [None if label is None else measure(label) for label in labels]
        if measures.count(None) == labels.count(None) < len(labels):
            return _spread(measures)
    if all(isinstance(label, str) and _PERIOD.match(label) for label in labels):
        rank = {label: at for at, label in enumerate(sorted(labels))}
        return _spread([rank[label] for label in labels])
    return _spread(range(len(labels)))


def _spread(measures: Sequence[float | None]) -> list[float | None]:
    known = [measure for measure in measures if measure is not None]
    first, span = min(known), max(known) - min(known)
    return [None if at is None else round(100 * (at - first) / span, 2) if span else 50 for at in measures]


def _day(label: Any) -> float | None:
    """Return a time as a number of days, or None. Text counts too, since SQLite's date functions return text."""
    if isinstance(label, str):
        label = _time_in(label)
    if isinstance(label, datetime):
        return label.replace(tzinfo=label.tzinfo or UTC).timestamp() / 86400
    return (label - date(1970, 1, 1)).days if isinstance(label, date) else None


def _time_in(text: str) -> datetime | None:
    """Read an ISO 8601 date, time, week or month, or a quarter such as 2026-Q3."""
    if quarter := _QUARTER.fullmatch(text):
        text = f"{quarter[1]}-{3 * int(quarter[2]) - 2:02}"
    with suppress(ValueError):
        return datetime.fromisoformat(f"{text}-01" if _MONTH.fullmatch(text) else text) if _PERIOD.match(text) else None
    return None
