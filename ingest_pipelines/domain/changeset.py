"""The changes that a delivery applies to one table of a destination."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from ingest_pipelines.domain import ColumnType

KEY = "_ingest_key"
"""The column that changes are matched on. In a child table it has the parent's key, so it repeats."""
PRECISION = 38


@dataclass(frozen=True)
class Field:
    name: str
    type: ColumnType
    scale: int | None = None
    """The scale of a 38-digit decimal. A decimal without a scale arrives as text, as JSON and UUIDs do."""


def arrow_schema(fields: Sequence[Field]) -> Any:
    import pyarrow as pa

    from ingest_pipelines.domain.arrow import arrow_type

    return pa.schema(
        (column.name, arrow_type(column.type) if column.scale is None else pa.decimal128(PRECISION, column.scale))
        for column in fields
    )


@dataclass(frozen=True)
class Batches:
    """Rows that can be read any number of times."""

    count: int
    read: Callable[[], Any]
    """Gives a `pyarrow.RecordBatchReader`, whose batches hold a few megabytes each."""
    size: int = 0
    """The size of all rows in bytes, as Arrow holds them."""

    def rows_in(self, size: int, most: int) -> int:
        """Return how many rows of average length fit into `size` bytes, between 1 and `most`."""
        return most if self.size <= size else max(1, min(most, size * self.count // self.size))


@dataclass(frozen=True)
class Changeset:
    """Changes to apply in one commit: add the columns, remove rows, insert rows, and store `record`."""

    table: str
    action: Literal["merge", "replace", "create"]
    """`merge` removes the rows with the keys in `deletes`, and `replace` all. `create` also defines the columns."""
    fields: tuple[Field, ...]
    added: tuple[Field, ...]
    deletes: Batches
    """The distinct keys of the rows that were deleted or updated."""
    inserts: Batches
    before: str | None
    """The table's previous record, or None if there was no table. The commit must fail if it has changed."""
    record: str
    _: KW_ONLY
    rows: int | None = None
    """How many rows the table has afterwards, if that is known."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The new name of each column whose values move to another, so that its access policies can follow them."""
    rows_deleted: int = 0
    """How many rows a merge removes without writing a new version of them. It is only reported."""
    removes_keyless: bool = False
    """Whether the empty key in `deletes` also stands for rows whose key is null. Only the SQL kinds are asked this."""
