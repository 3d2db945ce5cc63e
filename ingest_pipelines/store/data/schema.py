"""The shape of a source's table, and rows on their way into it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ingest_pipelines.domain import ColumnType, Mode
from ingest_pipelines.domain.columnar import take
from ingest_pipelines.spec.derived_source import INPUT
from ingest_pipelines.spec.fields import likeness

SNAPSHOT_AT = "snapshot_at"
POSITION = "position"
REPLACED = "$replaced"
"""The first part of the path of a column whose field now fills another column.

Such a column is not written or shown.
"""


@dataclass(frozen=True)
class Column:
    name: str
    path: tuple[str, ...]
    """The field as the upstream spells it. This is what keeps the names of colliding fields stable."""
    type: ColumnType | None = None
    """The type, or None while the column has held only nulls."""
    large: bool = False
    """Whether it has held an integer that a float cannot, so that it can widen only to decimal."""
    stored_as: str = ""
    """The name of the table's column that holds the values, if that is not `name`."""


PLACEHOLDER = Column("_empty", (), "text")
"""A view needs a column, and a table without a key has none until its first record."""


def united(tables: Iterable[Sequence[Column]]) -> list[Column]:
    """Return the columns of a union: one for each name, of a type in which no value changes."""
    namesakes: dict[str, list[Column]] = {}
    for column in (column for own in tables for column in own):
        namesakes.setdefault(column.name, []).append(column)
    return [Column(name, (), _holding_all(alike)) for name, alike in namesakes.items()]


def _holding_all(columns: Sequence[Column]) -> ColumnType | None:
    kinds = {column.type for column in columns if column.type}
    if len(kinds) <= 1:
        return next(iter(kinds), None)
    if not kinds <= {"integer", "float", "decimal"}:
        return "text"
    return "decimal" if "decimal" in kinds or any(column.large for column in columns) else "float"


@dataclass(frozen=True)
class Masked:
    """The settings of `shape.drop` and `shape.hash` that hold for every stored version."""

    dropped: tuple[str, ...] = ()
    hashed: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    """The key and the columns that a model's revisions had before the revision `until`."""

    until: int
    key: tuple[str, ...]
    columns: tuple[Column, ...]


@dataclass(frozen=True)
class TableSchema:
    mode: Mode = "merge"
    key: tuple[str, ...] = ()
    """The fields that identify a row, as the settings name them."""
    columns: tuple[Column, ...] = ()
    expected: tuple[Column, ...] = ()
    """Declared fields that have not arrived yet. Queries see them as nulls."""
    bound: Mapping[str, str] = field(default_factory=dict)
    """The column of each key and cursor setting, fixed so that no field that appears later can take its place."""

    children: tuple["ChildTable", ...] = ()
    frozen: bool = False
    """Whether only a declaration can add or widen a column."""
    hidden: tuple[str, ...] = ()
    """The fields that the upstream has dropped, once that is approved. Only the history still shows their columns."""
    masked: Masked | None = None
    """The masking that has been applied, or None if the table was written before that was recorded."""
    earlier: tuple[Layout, ...] = ()
    """A model's former layouts, oldest first. All revisions of a source have the same columns."""

    def at(self, revision: int | None) -> "TableSchema":
        """Return the schema of one revision, or with None of the newest."""
        for layout in self.earlier:
            if revision is not None and revision < layout.until:
                return replace(self, key=layout.key, columns=layout.columns, earlier=())
        return replace(self, earlier=()) if self.earlier else self

    def with_hidden(self) -> "TableSchema":
        """Return the schema with the columns that the upstream has dropped, which older revisions have values in."""
        return replace(self, hidden=())

    @property
    def exists(self) -> bool:
        """Return False for the blank schema of a source that has no table."""
        return bool(self.key) or self.mode == "replace"

    def find(self, setting: str) -> Column | None:
        """Return the stored column that a setting names."""
        if setting in self.bound:
            return next(column for column in self.columns if column.name == self.bound[setting])
        best = max(self.columns, key=lambda column: likeness(setting, column.path), default=None)
        if best and likeness(setting, best.path):
            return best
        return next((column for column in self.columns if column.name == setting), None)

    @property
    def visible(self) -> tuple[Column, ...]:
        """Return the columns of `select *`. A field that was null before it was an object leaves no empty column."""
        parents = {column.path[:depth] for column in self.columns for depth in range(1, len(column.path))}
        holders = {child.holder for child in self.children}
        shown = (c for c in self.columns if (c.type or c.path not in parents) and c not in holders)
        hidden = (REPLACED, *self.hidden)
        return tuple(c for c in (*shown, *self.expected) if c.path != (INPUT,) and c.path[0] not in hidden)

    @property
    def identity(self) -> tuple[Column, ...]:
        """Return the existing columns that tell rows apart."""
        fields = (*self.key, SNAPSHOT_AT) if self.mode == "snapshot" else self.key
        return tuple(filter(None, map(self.find, fields)))


@dataclass(frozen=True)
class ChildTable:
    """A list that is read as the table `SOURCE__NAME`."""

    name: str
    schema: TableSchema
    grouped_by: str | None = None
    """The column to group by. The table then has one row for each of its values, whichever parents have it."""

    @property
    def holder(self) -> Column:
        """Return the parent's hidden column, in which each row keeps its children as typed, flat JSON objects."""
        return Column(f"_list_{self.name}", (f"$list of {self.name}",), "json")


@dataclass(frozen=True)
class RowBatch:
    """Rows with distinct keys, column by column. A column that is left out is null."""

    schema: TableSchema
    keys: Sequence[str]
    values: Mapping[str, Sequence[Any]]
    future: Sequence[bool]
    """Whether each row is dated in the future, and so outranks nothing."""
    version: str | None = None
    """The column that says which of two versions is newer."""
    digests: Sequence[int] | None = None
    """The digest of the record that each row was made from, if the records have them."""

    def only(self, places: Sequence[int]) -> "RowBatch":
        values = {name: take(column, places) for name, column in self.values.items()}
        keys, future = take(self.keys, places), take(self.future, places)
        return replace(
            self, keys=keys, values=values, future=future, digests=self.digests and take(self.digests, places)
        )
