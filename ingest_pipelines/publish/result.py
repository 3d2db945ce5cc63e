"""A publication's result, read a batch at a time, so that its size does not matter."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from ingest_pipelines.domain import Table, exact_json

if TYPE_CHECKING:
    from ingest_pipelines.store.data.published_tables import Kind

BATCH_ROWS = 10_000
_READERS: dict[str | None, Callable[[str], Any]] = {
    "Decimal": Decimal,
    "datetime": datetime.fromisoformat,
    "date": date.fromisoformat,
}
_SCALARS = ("str", "int", "float", "bool", "NoneType")


class Cells(NamedTuple):
    """One column of a batch. Times, dates and decimals are held as text, which is how most formats want them."""

    held: Sequence[Any]
    type: str | None
    """The name of the type that all values have, nulls aside."""

    @classmethod
    def of(cls, values: Sequence[Any]) -> Self:
        types = set(map(type, values)) - {type(None)} or {type(None)}
        name = types.pop().__name__ if len(types) == 1 else None
        if name == "datetime":
            return cls(exact_json.isoformats(values), name)
        return cls(list(map(exact_json.for_output, values)) if name in _READERS else values, name)

    def values(self) -> Sequence[Any]:
        read = _READERS.get(self.type)
        return [None if text is None else read(text) for text in self.held] if read else self.held

    def for_output(self) -> Sequence[Any]:
        is_json = self.type in _READERS or self.type in _SCALARS
        return self.held if is_json else list(map(exact_json.for_output, self.held))


Batch = Sequence[Cells]


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    kinds: tuple["Kind | None", ...]
    """None for a column of nulls."""
    size: int
    batches: Callable[[], Iterator[Batch]]
    """Every call reads them anew. None is empty."""

    def table(self, most: int | None = None) -> Table:
        """Its first rows, or all."""
        rows = chain.from_iterable(zip(*map(Cells.values, batch), strict=True) for batch in self.batches())
        return Table(self.columns, list(islice(rows, most)))

    def only(self, names: Sequence[str]) -> Self:
        """The columns of these names, in any letter case."""
        places = [at for at, name in enumerate(self.columns) if name.lower() in map(str.lower, names)]
        columns, kinds = tuple(self.columns[at] for at in places), tuple(self.kinds[at] for at in places)
        return type(self)(columns, kinds, self.size, lambda: ([one[at] for at in places] for one in self.batches()))
