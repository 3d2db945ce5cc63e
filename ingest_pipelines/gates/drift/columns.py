"""Pure rules: whether a column has gone empty or changed its scale in a batch of rows, and what the batch teaches."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import median_high, median_low
from typing import Any

from ingest_pipelines.domain.wording import counted
from ingest_pipelines.store.data.samples import Sample
from ingest_pipelines.store.state.baselines import DriftKind, History, Profile, Sizes, Span

MANY = 50
"""A batch has at least this many rows."""
BATCHES_KEPT = 20
_RECENT = 5
"""The usual size is the median of this many batches."""
_LEAST_HISTORY = 100
"""A column is compared once this many of its rows have been seen."""
_LEAST_NUMBERS = 20
_NEARLY_ALWAYS, _MOSTLY = 0.95, 0.8
_JUMP = 40
"""The factor that counts as a change of scale. It is below 50 because a median is only estimated."""
_FAR = 8
"""Two sizes that differ by less than this factor are at one level."""
_IDENTIFIER = re.compile(
    r"(^|_)(id|ids|key|pk|fk|no|nr|seq|sequence|serial|counter|version|revision|offset|lsn|ref|reference)$"
    r"|(^|_)(code|zip|zipcode|postcode|phone|sku|account)$|._(num|number)$|^(id|number)(_(?!of_)|$)"
)


@dataclass(frozen=True)
class Drift:
    kind: DriftKind
    rows: int
    """How many rows drifted, estimated from the sample."""
    before: float
    """The usual size, or the share of the rows that had a value."""
    after: float = 0.0
    is_update: bool = False
    """Whether the rows themselves had the usual values before. Nothing else can then explain the change."""
    is_unit_change: bool = False
    """Whether the numbers are distributed as before, but for a power of ten."""
    was_steady: bool = True
    """Whether several earlier batches were all at one level."""

    @property
    def magnitude(self) -> int:
        return round(math.log10(self.after) - math.log10(self.before)) if self.kind == "scale" else 0

    def describe(self) -> str:
        rows = counted(self.rows, "updated row" if self.is_update else "new row")
        if self.kind == "emptied":
            return f"it is empty in all of {rows}, and was filled in {self.before:.0%} of the rows before"
        return f"the median of {rows} is {spell(self.after)}, and was {spell(self.before)}"

    def shows_in(self, values: Sequence[Any]) -> bool:
        """Return whether most of these values look like the drifted ones."""
        if self.kind == "emptied":
            return values.count(None) * 2 > len(values)
        sizes = _sizes(values)
        return bool(sizes) and _factor(median_low(sizes), self.after) < _factor(median_low(sizes), self.before)


def spell(number: float) -> str:
    return f"{number:,.2f}" if number == 0 or 0.1 <= abs(number) < 1e15 else f"{number:.3g}"


def is_identifier(name: str) -> bool:
    """Return whether a column's name says that its numbers are labels, whose size means nothing."""
    return bool(_IDENTIFIER.search(name))


def batches(written: Iterable[tuple[int, int]], after: int) -> Iterator[tuple[Span, int]]:
    """Group revisions, given with their numbers of rows, into batches. The last revisions may have to wait for more.

    A large revision is a batch by itself, so that the few rows before it cannot hide a fault in it.
    """
    start, previous, size = after, after, 0
    for revision, rows in written:
        start, size = (previous, rows) if rows >= MANY else (start, size + rows)
        if size >= MANY:
            yield Span(start, revision), size
            start, size = revision, 0
        previous = revision


def profile(values: Sequence[Any], revision: int) -> Profile:
    filled, sizes = len(values) - values.count(None), _sizes(values)
    return Profile(revision, len(values), filled, _summary(sizes) if len(sizes) >= _LEAST_NUMBERS else None)


def learn(history: History, batch: Profile, *, at_once: bool = False) -> History:
    """Add a batch that did not drift. It is trusted only after the next one, since a fault may have begun within it."""
    trusted = (*history.trusted, *history.pending)
    if at_once or sum(earlier.rows for earlier in trusted) < _LEAST_HISTORY:
        return _trusting(history, (*trusted, batch))
    return replace(_trusting(history, trusted), pending=(batch,))


def set_aside(history: History, batch: Profile, *, is_first: bool) -> History:
    """Keep a batch of a held column, so that an approval can make it the baseline."""
    kept = (batch,) if is_first else (*history.pending[:1], *history.pending[1:][2 - BATCHES_KEPT :], batch)
    return replace(history, pending=kept)


def accept(history: History, kind: DriftKind) -> History:
    """Make the batches since a hold began the baseline."""
    if kind == "emptied" or not history.pending:
        return _trusting(history, (*history.trusted, *history.pending))
    level = [batch.sizes.median for batch in history.pending[:1] if batch.sizes]
    history = replace(history, approved_sizes=(*history.approved_sizes, *level)[-BATCHES_KEPT:])
    return _trusting(history, history.pending)


def _trusting(history: History, trusted: tuple[Profile, ...]) -> History:
    emptied = any(earlier.filled and not later.filled for earlier, later in pairwise(trusted))
    return replace(history, trusted=trusted[-BATCHES_KEPT:], pending=(), was_emptied=history.was_emptied or emptied)


def find(history: History, sample: Sample, column: str, *, is_quantity: bool, is_held: bool = False) -> Drift | None:
    """Compare a column of a batch with its history. If it `is_held` already, a single row is enough.

    An updated row that has kept its value in this column is no evidence either way.
    """
    values, previous = sample.values[column], sample.previous.get(column, {})
    new = [value for at, value in enumerate(values) if at not in previous]
    changed = [(old, values[at]) for at, old in previous.items() if old != values[at]]
    weight, least = sample.size / max(len(values), 1), 1 if is_held else _LEAST_NUMBERS
    if not is_held and (len(new) + len(changed)) * weight < MANY - 0.5:
        return None
    if new.count(None) == len(new) and all(value is None for _, value in changed):
        return _emptied(history, len(new), len(changed), weight) if len(new) + len(changed) >= least else None
    usual = [batch.sizes for batch in history.trusted if batch.sizes]
    if not is_quantity or not usual or sum(isinstance(value, str) for value in values) * 2 > len(values):
        return None
    if drift := _rescaled_updates(usual, changed, weight, least):
        return drift
    if sum(batch.rows for batch in history.trusted) < _LEAST_HISTORY or len(sizes := _sizes(new)) < least:
        return None
    return _rescaled(usual, history.approved_sizes, _summary(sizes), round(len(new) * weight))


def _emptied(history: History, new: int, updated: int, weight: float) -> Drift | None:
    seen, filled = sum(batch.rows for batch in history.trusted), sum(batch.filled for batch in history.trusted)
    if not seen or (seen < _LEAST_HISTORY and updated <= new):
        return None
    is_sometimes_empty = history.was_emptied or any(batch.filled < batch.rows * _MOSTLY for batch in history.trusted)
    if is_sometimes_empty or filled < seen * _NEARLY_ALWAYS:
        return None
    return Drift("emptied", round((new + updated) * weight), filled / seen, is_update=updated > new)


def _rescaled(usual: Sequence[Sizes], approved: Sequence[float], new: Sizes, rows: int) -> Drift | None:
    """The new median must lie outside the usual rows, and further from all earlier medians than those lie apart."""
    medians, level = [sizes.median for sizes in usual], _level(usual)
    if _factor(new.median, level) < _JUMP or any(_factor(new.median, size) < _FAR for size in approved):
        return None
    low, high = median_low(sizes.low for sizes in usual), median_high(sizes.high for sizes in usual)
    distance = max(new.median / max(medians), min(medians) / new.median)
    if low <= new.median <= high or distance < max(_FAR, max(medians) / min(medians)):
        return None
    is_alike = _factor(_spread(new), median_low(map(_spread, usual[-_RECENT:]))) < 1.5
    is_unit_change = is_alike and _is_power_of_ten(new.median / level)
    if not is_unit_change and all(sizes.is_counter for sizes in usual[-3:]) and _never_turns(medians[-3:]):
        return None
    was_steady = len(medians) >= _RECENT and max(medians) / min(medians) < _FAR
    return Drift("scale", rows, level, new.median, is_unit_change=is_unit_change, was_steady=was_steady)


def _never_turns(medians: Sequence[float]) -> bool:
    return len(set(medians)) == len(medians) and sorted(medians) in (medians, medians[::-1])


def _spread(sizes: Sizes) -> float:
    """Return how widely the numbers differ. Below 1%, as between epoch times, all spreads count as the same."""
    return max(math.log(sizes.high / sizes.low), 0.01)


def _rescaled_updates(
    usual: Sequence[Sizes], changed: Sequence[tuple[Any, Any]], weight: float, least: int
) -> Drift | None:
    """Compare each updated row with itself, which works however much the rows differ from each other."""
    pairs = [(abs(old), abs(new)) for old, new in changed if _is_sized(old) and _is_sized(new)]
    if len(pairs) < least:
        return None
    ratios = sorted(new / old for old, new in pairs)
    low, ratio, high = (ratios[len(ratios) * quarter // 4] for quarter in (1, 2, 3))
    before, after = median_low(old for old, _ in pairs), median_low(new for _, new in pairs)
    if _factor(ratio, 1) < _JUMP or max(low, 1 / high) < _FAR:
        return None
    if _factor(after, _level(usual)) < _factor(before, _level(usual)):  # the rows were corrected
        return None
    may_be_counter = all(old.is_integer() and new.is_integer() for old, new in pairs)
    if may_be_counter and not (high / low < 1.5 and _is_power_of_ten(ratio)):
        return None
    return Drift("scale", round(len(changed) * weight), before, after, is_update=True)


def _level(usual: Sequence[Sizes]) -> float:
    return median_low(sizes.median for sizes in usual[-_RECENT:])


def _is_sized(value: Any) -> bool:
    return isinstance(value, float) and 1e-100 < abs(value) < 1e100


def _sizes(values: Iterable[Any]) -> list[float]:
    return [abs(value) for value in values if _is_sized(value)]


def _summary(sizes: Sequence[float]) -> Sizes:
    ranked, records = sorted(sizes), max(len(set(accumulate(sizes, extreme))) for extreme in (max, min))
    changes = sum(earlier != later for earlier, later in pairwise(sizes))
    is_counter = records >= max(_LEAST_NUMBERS // 2, changes * 0.9)
    return Sizes(ranked[len(ranked) // 10], median_low(ranked), ranked[len(ranked) * 9 // 10], is_counter)


def _factor(first: float, second: float) -> float:
    return max(first / second, second / first)


def _is_power_of_ten(ratio: float) -> bool:
    return _factor(ratio, 10.0 ** round(math.log10(ratio))) < 1.2
