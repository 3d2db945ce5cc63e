"""A compact set of keys, which can prove that a key is new."""

from collections.abc import Sequence
from typing import Any

import numpy as np

_KEYS_A_RUN = 250_000


class KeyHashes:
    """Holds eight bytes for each key. It never misses a key that it was given, and very seldom mistakes another."""

    def __init__(self) -> None:
        self._runs: list[Any] = []
        """Sorted arrays. Only the last one grows, so that adding keys never copies them all."""

    def __len__(self) -> int:
        return sum(map(len, self._runs))

    def may_hold_any(self, keys: Sequence[str]) -> bool:
        return self._holds_any(_hashes(keys))

    def add_if_new(self, keys: Sequence[str]) -> bool:
        """Add keys unless one of them may be held already or is repeated. Return whether they were added."""
        hashes = _hashes(keys)
        if (hashes[1:] == hashes[:-1]).any() or self._holds_any(hashes):
            return False
        if self._runs and len(self._runs[-1]) < _KEYS_A_RUN:
            hashes = np.sort(np.concatenate([self._runs.pop(), hashes]), kind="stable")  # this merges the two
        if len(hashes):
            self._runs.append(hashes)
        return True

    def _holds_any(self, hashes: Any) -> bool:
        return any((run.take(run.searchsorted(hashes), mode="clip") == hashes).any() for run in self._runs)


def _hashes(keys: Sequence[str]) -> Any:
    return np.sort(np.fromiter(map(hash, keys), np.int64, len(keys)))
