"""Lay out a chart. Positions are percentages, so that its text keeps its size on any screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import groupby
from typing import Any

from ingest_pipelines.builder.values import columns_of, kind_of
from ingest_pipelines.spec.publication import ChartSettings
from ingest_pipelines.store.data.streams import Stream

_MOST_BARS, _MOST_POINTS = 20, 2000
_LARGEST = 1e300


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
    places = _places(labels, to_scale=settings.type == "line")
    series = []
    for name, column in numbers.items():
        levels = [None if number is None else level(number) for number in column]
        marks = map(Mark, labels, columns[name.lower()], places, levels)
        series.append(Series(name, _thinned(sorted(marks, key=lambda mark: mark.along))))
    return Chart(settings.type, settings.x, series, level(0), [(tick, level(tick)) for tick in ticks])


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


def _places(labels: Sequence[Any], *, to_scale: bool) -> list[float]:
    """Return the labels' positions. Times and numbers can be to scale, and other labels are evenly spaced."""
    places: list[float] = list(range(len(labels)))
    if to_scale and kind_of(labels) not in ("text", "json"):
        measures = [measure for measure in map(_measure, labels) if measure is not None]
        places = measures if len(measures) == len(labels) else places
    first, last = min(places), max(places)
    return [round(100 * (place - first) / (last - first), 2) if last > first else 50 for place in places]


def _measure(label: Any) -> float | None:
    if isinstance(label, datetime):
        return label.toordinal() + (label.hour * 3600 + label.minute * 60 + label.second) / 86400
    return label.toordinal() if isinstance(label, date) else _number(label)
