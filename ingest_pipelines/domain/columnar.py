"""Sequences of records that are held by column, and build dicts only on demand."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import Any, Self

from ingest_pipelines.domain.json_records import JsonRecords

ARROW_FROM = 5000
"""Readers switch to Arrow after this many records, so a small file or table never imports pyarrow."""
ARROW_RECORDS = 12_500
"""The number of records in a page of Arrow arrays."""


class ArrowValues(Sequence[Any]):
    """A column held as an Arrow array. Indexing or iterating it gives ordinary Python values."""

    def __init__(self, array: Any, decode: Callable[[Any], Any] | None = None) -> None:
        """`decode`, if given, is applied to each non-null value when it is converted to Python."""
        self.array, self.decode = array, decode

    @cached_property
    def as_list(self) -> list[Any]:
        from ingest_pipelines.domain.arrow import to_list

        values, decode = to_list(self.array), self.decode
        return [None if value is None else decode(value) for value in values] if decode else values

    def __len__(self) -> int:
        return len(self.array)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.as_list)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return ArrowValues(self.array[at], self.decode)
        if "as_list" in vars(self):
            return self.as_list[at]
        return ArrowValues(self.array.slice(range(len(self))[at], 1), self.decode).as_list[0]

    def like(self, values: list[Any]) -> Sequence[Any]:
        """Return `values` as an Arrow column if both they and this column are text, and otherwise unchanged."""
        import pyarrow as pa

        is_text = self.array.type == pa.string() and set(map(type, values)) <= {str, type(None)}
        return ArrowValues(pa.array(values, pa.string())) if is_text else values

    def take(self, places: Sequence[int]) -> "ArrowValues":
        from ingest_pipelines.domain.arrow import indices

        return ArrowValues(self.array.take(indices(places)), self.decode)


class Columnar(Sequence[dict[str, Any]]):
    """Rows of one width, held by field. Each dict is a copy: to change a value, change `fields`."""

    def __init__(self, fields: Mapping[str, Sequence[Any]], size: int) -> None:
        self.fields, self._size = dict(fields), size

    @classmethod
    def of(cls, names: Sequence[str], rows: Sequence[Sequence[Any]]) -> Self:
        """Build columns from rows, dropping any cells beyond the last name."""
        if isinstance(rows, ArrowRows):
            return cls(dict(zip(names, rows.columns, strict=False)), len(rows))
        cells, width = list(chain.from_iterable(rows)), len(rows[0]) if rows else 1
        return cls({name: cells[at::width] for at, name in enumerate(names)}, len(rows))

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(dict, map(zip, repeat(self.fields), zip(*self.fields.values(), strict=True)))

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self[index] for index in range(self._size)[at]]
        return {name: values[at] for name, values in self.fields.items()}

    def take(self, places: Sequence[int]) -> "Columnar":
        return Columnar({name: take(values, places) for name, values in self.fields.items()}, len(places))


class ArrowRows(Sequence[tuple[Any, ...]]):
    """Rows of one width, held by column."""

    def __init__(self, columns: Sequence[ArrowValues]) -> None:
        self.columns = columns

    def __len__(self) -> int:
        return len(self.columns[0])

    def __iter__(self) -> Iterator[tuple[Any, ...]]:
        return zip(*self.columns, strict=True)

    def __getitem__(self, at: Any) -> Any:
        cells = [column[at] for column in self.columns]
        return ArrowRows(cells) if isinstance(at, slice) else tuple(cells)


class Joined(Sequence[Any]):
    """The records of several pages, one after another."""

    def __init__(self, parts: Sequence[Sequence[Any]]) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __iter__(self) -> Iterator[Any]:
        return chain.from_iterable(self._parts)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return list(self)[at]
        for part in self._parts:
            if at < len(part):
                return part[at]
            at -= len(part)
        raise IndexError(at)


def take(values: Sequence[Any], places: Sequence[int]) -> Sequence[Any]:
    if isinstance(values, ArrowValues | Columnar | JsonRecords):
        return values.take(places)
    return [values[at] for at in places]


def joined(pages: Sequence[Sequence[Any]]) -> Sequence[Any]:
    filled = [records for records in pages if records]
    parts = [records.texts for records in filled if isinstance(records, JsonRecords)]
    if 1 < len(parts) == len(filled):
        return JsonRecords(list(chain.from_iterable(parts)))
    return filled[0] if len(filled) == 1 else Joined(filled)
