"""What the bookkeeping tables are made of. Each module of the store declares its own on `metadata`."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

import msgspec
import sqlalchemy as sa

from ingest_pipelines.store.backends.database import Database

metadata = sa.MetaData()


class Moment(sa.TypeDecorator[datetime]):
    """A time that comes back in UTC from both dialects."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class Day(sa.TypeDecorator[date]):
    """A date that is stored as ISO text, because SQLite's driver would convert a date column before SQLAlchemy does."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: date | None, dialect: sa.Dialect) -> str | None:
        return value.isoformat() if value else None

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> date | None:
        return date.fromisoformat(value) if value else None


class Stored(sa.TypeDecorator[Any]):
    """A typed value kept as JSON text. A new field with a default needs no migration."""

    impl = sa.Text
    cache_ok = True

    def __init__(self, shape: Any) -> None:
        super().__init__()
        self.shape = shape

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else msgspec.json.decode(value, type=self.shape)


def table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    """Declare a bookkeeping table. No source's name starts with an underscore, so the names cannot collide."""
    return sa.Table(f"_ingest_{name}", metadata, *parts, sqlite_autoincrement=_is_numbered(parts))


def serial() -> sa.Column[int]:
    """Return an id column whose values only grow, and are never used twice."""
    return sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True, autoincrement=True)


def _is_numbered(parts: tuple[sa.schema.SchemaItem, ...]) -> bool:
    return any(isinstance(part, sa.Column) and part.autoincrement is True for part in parts)


class Repository:
    """The base of the classes that each keep one kind of bookkeeping."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def _write(self, statement: sa.Executable, many: list[dict[str, Any]] | None = None, **parameters: Any) -> int:
        """Run a change, in the caller's transaction if there is one. Returns the number of rows changed."""
        with self._db.transaction():
            return self._db.execute(statement, many, **parameters).rowcount

    def _add(self, table: sa.Table, **values: Any) -> int:
        """Insert a row and return its serial id."""
        with self._db.transaction():
            return int(self._db.execute(_insert(table), **values).scalar_one())

    def _put(self, table: sa.Table, **values: Any) -> None:
        """Insert a row, or update the one with its primary key."""
        self._put_all(table, [values])

    def _put_all(self, table: sa.Table, rows: list[dict[str, Any]], unique: tuple[str, ...] = ()) -> None:
        """Insert or update rows that have the same columns.

        They are matched by `unique`, or else by the primary key.
        """
        if rows:
            self._write(_upsert(self._db.insert, table, tuple(rows[0]), unique), rows)


@cache
def _insert(table: sa.Table) -> sa.Executable:
    return table.insert().returning(table.c.id)


@cache
def _upsert(
    insert_into: Callable[[sa.Table], Any], table: sa.Table, names: tuple[str, ...], unique: tuple[str, ...]
) -> Any:
    """Return an upsert statement. It is cached, because building one takes longer than running it."""
    key, insert = unique or [column.name for column in table.primary_key], insert_into(table)
    changes = {name: insert.excluded[name] for name in names if name not in key}
    return insert.on_conflict_do_update(index_elements=key, set_=changes)
