"""A grid's rows as Arrow arrays, in which a few rows that do not fit the arrays are held apart."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ingest_pipelines.connectors.file.table.cells import Row
from ingest_pipelines.domain.arrow_text import from_numpy
from ingest_pipelines.domain.columnar import ArrowRows, ArrowValues


class RaggedRows(ArrowRows):
    """Rows of text. `apart` has the rows, by index, whose cells are not those in the columns."""

    def __init__(self, columns: Sequence[ArrowValues], apart: Mapping[int, Row]) -> None:
        super().__init__(columns)
        self._apart = apart

    def __iter__(self) -> Iterator[Any]:
        return (self._apart.get(at, row) for at, row in enumerate(super().__iter__()))

    def __getitem__(self, at: Any) -> Any:
        places = range(len(self))[at]
        if isinstance(places, range):
            apart = {place - places.start: row for place, row in self._apart.items() if place in places}
            return RaggedRows([column[at] for column in self.columns], apart)
        return self._apart[places] if places in self._apart else super().__getitem__(at)

    def take(self, places: Sequence[int]) -> "RaggedRows":
        apart = {at: self._apart[place] for at, place in enumerate(places) if place in self._apart}
        return RaggedRows([column.take(places) for column in self.columns], apart)

    def unusual(self, named: Sequence[int], labels: Collection[str], width: int) -> list[int]:
        """Return the indexes of the rows that may be empty, ragged or a header. `labels` are in lower case."""
        first, second = (self.columns[at].array for at in (named[0], named[:2][-1]))
        words = pa.array([*filter(None, labels)], pa.string())

        def is_label(cells: Any) -> Any:
            return pc.or_(pc.is_in(pc.utf8_lower(cells), words), pc.match_substring(cells, "\ufeff"))

        found = is_label(first)
        if (is_blank := pc.equal(first, "")).true_count:
            found = pc.or_(found, pc.and_(is_blank, pc.or_(pc.equal(second, ""), is_label(second))))
        for extra in self.columns[width:]:
            found = pc.or_(found, pc.not_equal(extra.array, ""))
        return sorted({*pc.indices_nonzero(found).to_pylist(), *self._apart})

    def corrected(self, places: Sequence[int], kept: Mapping[int, Row], width: int) -> tuple[ArrowRows, list[int]]:
        """Replace the rows at `places` with those in `kept`, or else remove them. Also return the remaining indexes."""
        order = np.arange(len(self))
        order[places] = -1
        order[list(kept)] = np.arange(len(self), len(self) + len(kept))
        remaining = np.flatnonzero(order >= 0)
        columns = []
        for at, column in enumerate(self.columns[:width]):
            added = pa.array([row[at] for row in kept.values()], pa.string())
            columns.append(ArrowValues(pa.concat_arrays([column.array, added]).take(from_numpy(order[remaining]))))
        return ArrowRows(columns), remaining.tolist()
