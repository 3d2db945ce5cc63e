"""Pure rules: whether drifted rows are simply other rows than those before. Such a change warns, and holds nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from ingest_pipelines.gates.drift.columns import Drift, is_identifier
from ingest_pipelines.store.data.samples import Sample
from ingest_pipelines.store.data.schema import Column

NEWEST_ROWS = 10
_ROWS_A_CATEGORY = 10
_MANY_CATEGORIES = 10
_OLD_DAYS = 30
_DATED = re.compile(r"\d{4}-\d\d-\d\d")


def explain(
    drift: Drift, column: str, columns: Mapping[str, Column], batch: Sample, older: Sample, newest: Sample
) -> str | None:
    """Return the explanation as a clause, or None. `older` is drawn from all earlier rows, and `newest` ends them."""
    if drift.shows_in(newest.values[column]):  # as with `closed_at` or `views`, which an update fills or raises later
        return "the newest rows before them were the same"
    if drift.is_unit_change:
        return None
    for name, other in columns.items():
        new, old = batch.values[name], older.values[name]
        if _are_old(new, old):
            return f"their {other.name} is older than that of the rows before"
        is_label = any(isinstance(value, str) for value in new) or is_identifier(other.name)
        if is_label and name != column and _are_another_category(drift, new, old, older.values[column]):
            return f"they have another {other.name} than most rows before"
    return None


def _are_old(new: Sequence[Any], old: Sequence[Any]) -> bool:
    """Return whether the new rows are a backfill, and so may date from before the column was used as it is now."""
    new_days, old_days = _days(new), _days(old)
    if len(new_days) * 2 < len(new) or not old_days or new_days[-1] > old_days[len(old_days) // 10]:
        return False
    return (old_days[-1] - new_days[-1]).days > _OLD_DAYS


def _days(values: Sequence[Any]) -> list[date]:
    """Return the days with which these values begin, in order. They may be times or texts."""
    days = []
    for value in values:
        if isinstance(value, str) and _DATED.match(value):
            with suppress(ValueError):  # a text can look like a date and be none
                days.append(date.fromisoformat(value[:10]))
    return sorted(days)


def _are_another_category(drift: Drift, new: Sequence[Any], old: Sequence[Any], old_values: Sequence[Any]) -> bool:
    """Return whether the new rows belong to a few categories that are new, or have always had such values."""
    counts = Counter(label for label in new if label is not None and not _DATED.match(str(label)))
    if len(counts) * _ROWS_A_CATEGORY > len(new) or old.count(None) * 2 > len(old):
        return False
    peers = defaultdict(list)
    for label, value in zip(old, old_values, strict=True):
        peers[label].append(value)
    unseen = [count for label, count in counts.items() if label not in peers]
    minorities = (label for label in counts if 0 < len(peers.get(label, ())) * 2 < len(old))
    explained = sum(counts[label] for label in minorities if drift.shows_in(peers[label]))
    # After many categories that were alike, one may still differ, but hardly several at once.
    explained += max(unseen, default=0) if drift.was_steady and len(peers) >= _MANY_CATEGORIES else sum(unseen)
    return explained >= len(new) * (0.9 if drift.kind == "emptied" else 0.5)
