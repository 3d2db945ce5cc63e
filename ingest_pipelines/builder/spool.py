"""Gives each column of a result one type. The batches wait on disk until all values have been seen."""

import pickle
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from tempfile import SpooledTemporaryFile
from typing import Any

from ingest_pipelines.builder.values import UnfitError, columns_of, kinds_in, plain
from ingest_pipelines.domain import ResultType, Table, exact_json

BATCH_ROWS = 10_000
_BYTES_IN_MEMORY = 16 * 2**20
_NUMBERS = {int, float, Decimal, exact_json.JsonFloat}
_TEXT_IN_JSON = {"text", "decimal", "date", "timestamp", "local_time"}


@dataclass(frozen=True)
class Settled:
    columns: tuple[str, ...]
    types: tuple[ResultType | None, ...]
    batches: Callable[[], Iterator[list[Sequence[Any]]]]
    """A function that reads the values in batches, column by column."""

    def table(self) -> Table:
        return Table(self.columns, [row for batch in self.batches() for row in zip(*batch, strict=True)])


@dataclass
class _Column:
    """Infers a column's type. Numbers widen without losing a digit, and any other mixture is kept as JSON."""

    types: set[type] = field(default_factory=set)
    kinds: set[ResultType] = field(default_factory=set)
    fits_64_bits: bool = True
    fits_a_float: bool = True

    def note(self, values: Sequence[Any]) -> None:
        types = set(map(type, values)) - {type(None)}
        self.types |= types
        self.kinds |= kinds_in(values, types)
        if types - {float} and types <= _NUMBERS - {Decimal}:
            low, high = min(filter(None, values), default=0), max(filter(None, values), default=0)
            self.fits_64_bits &= low >= -(2**63) and high < 2**63
            is_small = exact_json.JsonFloat not in types and max(-low, high) <= 2**53
            self.fits_a_float &= is_small or all(map(_fits_a_float, filter(None, values)))

    @property
    def kind(self) -> ResultType | None:
        if self.types == {int}:
            return "integer" if self.fits_64_bits else "decimal"
        if self.types and self.types <= _NUMBERS:
            return "float" if self.fits_a_float and Decimal not in self.types else "decimal"
        if len(self.kinds) > 1:
            return "text" if self.kinds <= _TEXT_IN_JSON else "json"
        return next(iter(self.kinds), None)

    def settled(self, values: Sequence[Any]) -> Sequence[Any]:
        if self.kinds <= {self.kind} - {"json"}:
            return values
        if self.kind in ("float", "decimal"):
            wider = float if self.kind == "float" else Decimal
            return [None if value is None else wider(str(value)) for value in values]
        return list(exact_json.decode(exact_json.document(values)))


def _fits_a_float(number: float | Decimal) -> bool:
    return isinstance(number, float) or Decimal(repr(float(Decimal(number)))) == number


def settle(tables: Iterable[Table], part: str = "The column") -> Settled:
    """Give each column of these consecutive batches one type. Raise `UnfitError`, whose message starts with `part`."""
    spool = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 - it lasts as long as the result
    starts: list[int] = []
    names: tuple[str, ...] = ()
    columns: list[_Column] = []

    def batches() -> Iterator[list[Sequence[Any]]]:
        for start in starts:
            spool.seek(start)
            yield list(map(_Column.settled, columns, pickle.load(spool)))

    weakref.finalize(batches, spool.close)
    for table in tables:
        names, columns = table.columns, columns or [_Column() for _ in table.columns]
        for at in range(0, len(table.rows) if names else 0, BATCH_ROWS):
            rows = Table(names, table.rows[at : at + BATCH_ROWS])
            starts.append(spool.tell())
            pickler = pickle.Pickler(spool)
            pickler.fast = True  # looking for repeated objects takes most of the time, and plain values have no cycle
            pickler.dump(list(_noted(rows, columns, part)))
    return Settled(names, tuple(column.kind for column in columns), batches)


def _noted(table: Table, columns: Sequence[_Column], part: str) -> Iterator[Sequence[Any]]:
    for name, column, given in zip(table.columns, columns, columns_of(table), strict=True):
        try:
            column.note(values := plain(given))
        except UnfitError as error:
            raise UnfitError(f"{part} {name} holds {error}.") from None
        yield values
