"""Summaries of a table by ranges of its key, with which a reconciliation avoids reading unchanged rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

KeyRanges = tuple[tuple[int, int], ...]
"""Inclusive ranges of the first key column, in ascending order."""

KEY_MASK = 2**30 - 1
"""Only these bits of the keys are added up, so that no database's sum overflows."""


@dataclass(frozen=True)
class Tally:
    """Which rows a bucket has. An upstream and the store compute this in the same way."""

    rows: int
    key_sum: int


@dataclass(frozen=True)
class Checksums:
    basis: str
    """Describes the table's definition. Digests can be compared only if this is equal."""
    shift: int | None
    """A row belongs to the bucket `key >> shift`. If the key is no integer, this is None and all are in bucket 0."""
    tallies: Mapping[int, Tally]
    digests: Mapping[int, str]
    """Each bucket's digest, which changes whenever one of its rows is written."""


def ranges_of(buckets: Iterable[int], shift: int) -> KeyRanges:
    """Return the keys of these buckets, with neighbours joined."""
    ranges: list[tuple[int, int]] = []
    for bucket in sorted(buckets):
        low, high = bucket << shift, ((bucket + 1) << shift) - 1
        if ranges and ranges[-1][1] + 1 == low:
            low, _ = ranges.pop()
        ranges.append((low, high))
    return tuple(ranges)
