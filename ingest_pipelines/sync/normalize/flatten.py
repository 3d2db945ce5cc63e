"""Turn records into columns, with a separate column for each field of a nested object."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain
from operator import itemgetter
from typing import Any

from ingest_pipelines.domain.columnar import ArrowValues, Columnar
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.policies import MOST_COLUMNS, Limits

Path = tuple[str, ...]
_NOTHING: dict[Any, Any] = {}


@dataclass(frozen=True)
class Field:
    """The values of one field, in the order of the records."""

    values: Sequence[Any]
    kinds: set[type]
    """The Python types of the non-null values."""
    has_nulls: bool

    @classmethod
    def of(cls, values: Sequence[Any]) -> "Field":
        kinds = set(map(type, values))
        return cls(values, kinds - {type(None)}, type(None) in kinds)

    @property
    def present(self) -> Sequence[Any]:
        return [value for value in self.values if value is not None] if self.has_nulls else self.values


class Checked(list[Any]):
    """The values of one field, which are known to be as their column stores them."""


@dataclass
class Flat:
    fields: dict[Path, Field | ArrowValues | Checked] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    """Why a record, by position, cannot be stored."""


def flatten(records: Sequence[Any], is_leaf: Callable[[Path], bool], limits: Limits) -> Flat:
    """Flatten records into fields. Objects at the paths for which `is_leaf` is true stay whole."""
    flat = Flat()
    records = records if isinstance(records, Columnar | list) else list(records)
    if not isinstance(records, Columnar) and set(map(type, records)) != {dict}:
        flat.problems = {at: "it is not an object" for at, record in enumerate(records) if not isinstance(record, dict)}
        records = [record if isinstance(record, dict) else _NOTHING for record in records]
    _descend(flat, records, (), is_leaf, limits)
    return flat


def _descend(
    flat: Flat, objects: Sequence[dict[Any, Any]], parent: Path, is_leaf: Callable[[Path], bool], limits: Limits
) -> None:
    """Add the fields of `objects` to `flat`, recursively.

    A recursive closure would form a reference cycle and keep each batch alive until the garbage collector runs.
    """
    for name, values in _transpose(flat, objects, parent, limits).items():
        path = (*parent, _spelled(name))
        if isinstance(values, ArrowValues) and not (
            values.array.type.num_fields or values.decode not in (None, Decimal)
        ):
            flat.fields[path] = values
            continue
        if isinstance(values, Checked):
            flat.fields[path] = values
            continue
        if isinstance(values, Columnar) and len(path) < limits.depth and not is_leaf(path):
            _descend(flat, values, path, is_leaf, limits)
            continue
        column = Field.of(values := values if isinstance(values, list) else list(values))
        if not any(issubclass(kind, dict) for kind in column.kinds) or is_leaf(path):
            flat.fields[path] = column
        elif len(path) >= limits.depth:
            flat.problems |= {at: too_deep(limits) for at, value in enumerate(values) if isinstance(value, dict)}
        elif column.kinds == {dict} and not column.has_nulls:
            _descend(flat, values, path, is_leaf, limits)
        else:
            if (scalars := Field.of([None if isinstance(v, dict) else v for v in values])).kinds:
                flat.fields[path] = scalars
            _descend(flat, [value if isinstance(value, dict) else _NOTHING for value in values], path, is_leaf, limits)


def _transpose(flat: Flat, objects: Sequence[dict[Any, Any]], parent: Path, limits: Limits) -> dict[Any, Sequence[Any]]:
    room = limits.columns - len(flat.fields)
    if isinstance(objects, Columnar) and len(objects.fields) <= room:
        return dict(objects.fields)
    names = list(objects[0]) if objects else []
    if 1 < len(names) <= room and set(map(len, objects)) == {len(names)}:
        try:
            values = list(chain.from_iterable(map(itemgetter(*names), objects)))
            return {name: values[at :: len(names)] for at, name in enumerate(names)}
        except KeyError:
            pass  # as many fields, but not the same ones
    names = list(dict.fromkeys(chain.from_iterable(objects)))
    if len(names) > room:
        raise ColumnLimitError(limits, [*flat.fields, *((*parent, _spelled(name)) for name in names)])
    return {name: [item.get(name) for item in objects] for name in names}


def _spelled(name: Any) -> str:
    return str(name).encode(errors="backslashreplace").decode()


def too_deep(limits: Limits) -> str:
    return f"it is nested more than {limits.depth} levels deep (limits.depth)"


class ColumnLimitError(UpstreamError):
    """The records need too many columns. For a child table, `within` names the list that holds the `paths`."""

    code = "too_many_columns"

    def __init__(self, limits: Limits, paths: Sequence[Path], within: str = "") -> None:
        self.limits, self.paths = limits, paths
        objects = Counter(path[:depth] for path in paths for depth in range(1, len(path)))
        widest = max((path for path, size in objects.items() if size * 2 > len(paths)), key=len, default=())
        if widest:
            field = ".".join(filter(None, (within, *widest)))
            advice = f"Most are inside {field}. Keep it whole, with columns: {{{field}: json}}"
        elif len(paths) <= MOST_COLUMNS:
            advice = f"Raise limits.columns, up to {MOST_COLUMNS}, or name the fields that you need in shape.select"
        else:
            advice = "Name the fields that you need in shape.select"
        super().__init__(f"The records need more than {limits.columns} columns (limits.columns). {advice}.")
