"""Sequences of records that are held by column, and build dicts only on demand."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import Any, Self

from ingest_pipelines.domain.json_records import JsonRecords

ARROW_FROM = 5000
"""Readers switch to Arrow after this many records, so a small file or table never imports pyarrow."""
ARROW_RECORDS = 16_000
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

    def take(self, places: Sequence[int | None]) -> "ArrowValues":
        """Return the values at these places, with a null for each None."""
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

    def take(self, places: Sequence[int]) -> "Joined":
        """Return the records at these places, which must be in ascending order."""
        parts, start = [], 0
        for part in self._parts:
            own = places[bisect_left(places, start) : bisect_left(places, start + len(part))]
            parts.append(take(part, [at - start for at in own]))
            start += len(part)
        return Joined(parts)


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


def concatenated(parts: Sequence[Sequence[Any]]) -> Sequence[Any]:
    """Return the parts of one typed column as a whole, which is an Arrow array if any part is."""
    if (model := next((part for part in parts if isinstance(part, ArrowValues)), None)) is None:
        return list(chain.from_iterable(parts))
    import pyarrow as pa

    from ingest_pipelines.domain.arrow import to_array

    arrays = [part.array if isinstance(part, ArrowValues) else to_array(part, model.array.type) for part in parts]
    return ArrowValues(pa.concat_arrays(arrays), model.decode)


def without_nulls(values: Sequence[Any]) -> Sequence[Any]:
    if isinstance(values, ArrowValues):
        return ArrowValues(values.array.drop_null(), values.decode)
    return values if all(values) else [value for value in values if value is not None]


def highest(values: Sequence[Any]) -> Any:
    """Return the highest of values that have no nulls, or None if there are none."""
    if not isinstance(values, ArrowValues) or values.decode:
        return max(values, default=None)
    import pyarrow.compute as pc

    return values[pc.index(values.array, pc.max(values.array)).as_py()] if values else None


def is_sorted(values: Sequence[Any], *, descending: bool) -> bool:
    """Return whether values that have no nulls are in order."""
    if not isinstance(values, ArrowValues) or values.decode:
        return list(values) == sorted(values, reverse=descending)
    import pyarrow.compute as pc

    return not (pc.less if descending else pc.greater)(values.array[:-1], values.array[1:]).true_count
