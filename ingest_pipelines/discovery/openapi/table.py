"""A confirmed endpoint, with the records that were sampled from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ingest_pipelines.discovery.fields import leaves
from ingest_pipelines.discovery.openapi.endpoints import SLOT, Endpoint
from ingest_pipelines.discovery.openapi.lists import Lists, Params
from ingest_pipelines.discovery.openapi.paging import Paged
from ingest_pipelines.transport import urls

_MOST_PARENTS = 8

Row = Mapping[str, Any]
"""A record's values by their dotted paths, with the columns that it gets from its parent."""


@dataclass(frozen=True)
class Link:
    """How an endpoint's path is filled from the rows of another table."""

    table: "Table"
    fields: Sequence[str]
    """The parent's field for each parameter of the path."""
    rows: Mapping[str, Row]
    """The sampled parents, by the path of their list."""


@dataclass(eq=False)
class Table:
    lists: Lists
    state: str
    """The state that this table is limited to, if the API lists one at a time. It is empty for the usual list."""
    params: Params
    paged: Paged
    parent: Link | None
    key: list[str] = field(default_factory=list)
    """The fields that tell the records of one list apart."""
    cursor: dict[str, Any] | None = None

    @property
    def endpoint(self) -> Endpoint:
        return self.lists.endpoint

    @cached_property
    def records(self) -> list[Any]:
        return [record for sample in self.paged.samples.values() for record in sample.records]

    @property
    def is_whole(self) -> bool:
        """Return whether the sample has every record of every parent."""
        parent = self.parent
        has_all_parents = parent is None or (parent.table.is_whole and len(parent.rows) == len(parent.table.rows))
        return has_all_parents and all(sample.is_whole for sample in self.paged.samples.values())

    @cached_property
    def inherited(self) -> dict[str, str]:
        """Return the columns that a record gets from its parent, each with the parent's field that supplies it."""
        if self.parent is None:
            return {}
        own = {*self.endpoint.fields, *(name for record in self.records for name in record)}
        columns = {usual_column(name): name for name in (*self.parent.table.stored_key, *self.parent.fields)}
        prefix = f"{self.parent.table.endpoint.noun}_" if own & {*columns} else ""
        return {prefix + column: name for column, name in columns.items()}

    @property
    def stored_key(self) -> list[str]:
        """Return the key that is unique across all parents, or nothing if the records have no key."""
        if not (self.key and self.parent):
            return self.key
        above = self.parent.table.stored_key or self.parent.fields
        return [*(column for column, name in self.inherited.items() if name in above), *self.key]

    @property
    def slot_columns(self) -> list[str]:
        """Return the column that holds the value of each parameter of the path."""
        columns = {name: column for column, name in self.inherited.items()}
        return [columns[name] for name in self.parent.fields] if self.parent else []

    @cached_property
    def rows(self) -> list[Row]:
        parents = self.parent.rows if self.parent else {}
        return [
            dict(leaves(record)) | {column: parents[path].get(name) for column, name in self.inherited.items()}
            for path, sample in self.paged.samples.items()
            for record in sample.records
        ]

    @cached_property
    def varied_rows(self) -> list[Row]:
        """Return a few rows that differ in their flags and in which fields are empty, to try a child endpoint with."""
        waiting = [(row, {(name, bool(value)) for name, value in row.items()}) for row in self.rows]
        chosen: list[Row] = []
        while waiting and len(chosen) < _MOST_PARENTS:
            row, seen = max(waiting, key=lambda pair: len(pair[1]))
            chosen.append(row)
            waiting = [(other, traits - seen) for other, traits in waiting if other is not row]
        return chosen


def usual_column(parent_field: str) -> str:
    return f"parent_{parent_field.replace('.', '_')}"


def with_slots(path: str, texts: Sequence[str]) -> str:
    remaining = iter(texts)
    return SLOT.sub(lambda _: next(remaining), path)


def path_for(path: str, row: Row, fields: Sequence[str]) -> str | None:
    """Fill the parameters of a path from a row. Return None if a value is missing or would name another path."""
    values = [row.get(name) for name in fields]
    if not all(type(value) in (str, int) and value not in ("", ".", "..") for value in values):
        return None
    return with_slots(path, [urls.escape(str(value)) for value in values])
