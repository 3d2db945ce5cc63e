"""Pure rules: whether a complete day has far fewer or more records than its weekday usually has."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from ingest_pipelines.domain.wording import counted

DAYS_JUDGED = 7
_WEEKS, _LEAST_WEEKS = 8, 4
DAYS_KEPT = DAYS_JUDGED + 7 * _WEEKS + 1
_FACTOR = 1.55
"""A halved day must be caught even if it would have been a busy one."""
_DEVIATIONS = 3.5
_MEDIAN_TO_DEVIATION = 1.4826


@dataclass(frozen=True)
class OddDay:
    day: date
    records: int
    usual: int

    def describe(self) -> str:
        records = counted(self.records, "record")
        return f"{records} dated {self.day}, and usually has about {self.usual:,} on a {self.day:%A}"


def odd_day(counts: Mapping[date, float], day: date) -> OddDay | None:
    """Judge one day by the weeks before it. The first day in `counts` may be incomplete, and is not used."""
    first = min(counts, default=day)
    earlier = [day - timedelta(days=back) for back in range(1, min(7 * _WEEKS, (day - first).days - 1) + 1)]
    if len(earlier) < 7 * _LEAST_WEEKS:
        return None
    by_weekday = [[counts.get(past, 0) for past in earlier[start::7]] for start in range(7)]
    records, usual = counts.get(day, 0), median(by_weekday[-1])
    is_chance = 2 * abs(math.sqrt(records) - math.sqrt(usual)) < _DEVIATIONS  # as if records arrived at random
    if is_chance or not usual:
        return None
    usual_distance = median(_distance(count, median(same)) for same in by_weekday if median(same) for count in same)
    limit = max(math.log(_FACTOR), _DEVIATIONS * _MEDIAN_TO_DEVIATION * usual_distance)
    return OddDay(day, round(records), round(usual)) if _distance(records, usual) > limit else None


def _distance(count: float, usual: float) -> float:
    return abs(math.log((count + 1) / (usual + 1)))
