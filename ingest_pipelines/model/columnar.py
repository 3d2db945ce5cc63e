"""Sequences of records that make their dicts only when asked. The usual load of a table never asks."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import Any


class Columnar(Sequence[dict[str, Any]]):
    """Rows of one width, held by field. Each dict is a copy: to change a value, change `fields`."""

    def __init__(self, names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        """Cells past the last name are left off."""
        cells, width = list(chain.from_iterable(rows)), len(rows[0]) if rows else 1
        self.fields = {name: cells[at::width] for at, name in enumerate(names)}
        self._size = len(rows)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(dict, map(zip, repeat(self.fields), zip(*self.fields.values(), strict=True)))

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self[one] for one in range(self._size)[at]]
        return {name: values[at] for name, values in self.fields.items()}


class Joined(Sequence[Any]):
    """The records of several pages, one after another."""

    def __init__(self, parts: Sequence[Sequence[Any]]) -> None:
        self._parts = parts

    @cached_property
    def _all(self) -> list[Any]:
        return list(chain.from_iterable(self._parts))

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._all)

    def __getitem__(self, at: Any) -> Any:
        return self._all[at]
