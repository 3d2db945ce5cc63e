"""Pure rules: whether a measure of a whole table has changed by more than its declared limit."""

from collections.abc import Mapping

from ingest_pipelines.gates.drift.columns import spell
from ingest_pipelines.spec.drift import Measure

_ROUNDING = 1e-6
"""Totals are added up as floats, so a smaller difference is no change."""


def value_of(measure: Measure, rows: int, totals: Mapping[str, float]) -> float | None:
    """Return a measure's value, or None if the table has no such column, or no number in it."""
    if measure.function == "rows":
        return rows
    count, total = totals.get(f"count({measure.column})"), totals.get(f"sum({measure.column})")
    if measure.function == "count":
        return count
    if measure.function == "sum" or count == 0:
        return 0.0 if count == 0 else total
    return None if total is None or count is None else total / count


def excess(measure: Measure, before: float, after: float, limit: float) -> str | None:
    """Describe the change if it is over the limit. Any change from zero is."""
    if abs(after - before) <= abs(before) * limit + _ROUNDING:
        return None
    old, new = (f"{value:,.0f}" if measure.function in ("rows", "count") else spell(value) for value in (before, after))
    share = f" by {abs((after - before) / before):,.1%}" if abs(before) > _ROUNDING else ""
    return f"it {'rose' if after > before else 'fell'}{share} from {old} to {new} (limit {limit * 100:g}%)"
