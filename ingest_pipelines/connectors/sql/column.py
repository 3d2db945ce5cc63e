"""A column of an upstream table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import ColumnType, exact_json

Expression = sa.ColumnElement[Any]


def as_is(column: Expression) -> Expression:
    return column


def as_text(column: Expression) -> Expression:
    return sa.cast(column, sa.Text)


@dataclass(frozen=True)
class UpstreamColumn:
    name: str
    type: ColumnType | None = None
    """If this is None, the type is inferred from the values."""
    zoned: bool = False
    fetch: Callable[[Expression], Expression] = as_is
    decode: Callable[[Any], Any] | None = None
    """Converts each non-null value. It raises `ValueError` for an invalid one."""
    native: str = ""
    """The database's name for the column's type."""
    sort: Callable[[Expression], Expression] = as_is
    """Builds the expression by which the column is sorted and paged."""
    spell: Callable[[Expression], Expression] = as_is
    read: Callable[[Expression], Expression] = as_is
    """`spell` selects a paging position and `read` sends it back, for types that the driver would alter."""
    is_withheld: bool = False
    """The source drops this column, so statements select null in its place and its values stay in the database."""

    @property
    def sql(self) -> Expression:
        return sa.null() if self.is_withheld else sa.column(sa.quoted_name(self.name, quote=True))

    def fetched(self, value: Expression) -> Expression:
        """Return the expression that a select list has for this column's value."""
        return sa.null() if self.is_withheld else self.fetch(value)


def from_json(value: Any) -> Any:
    return exact_json.decode_column(value) if isinstance(value, str | bytes) else value
