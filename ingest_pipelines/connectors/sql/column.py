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
    """None leaves it to the values."""
    zoned: bool = False
    fetch: Callable[[Expression], Expression] = as_is
    decode: Callable[[Any], Any] | None = None
    """For values that are not null. Raises `ValueError` for one that is not of the type."""
    native: str = ""
    """The database's name for its type."""
    sort: Callable[[Expression], Expression] = as_is
    """What it is paged by."""
    spell: Callable[[Expression], Expression] = as_is
    read: Callable[[Expression], Expression] = as_is
    """These two take a position out of the database and back, where the driver's own type would change it."""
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
