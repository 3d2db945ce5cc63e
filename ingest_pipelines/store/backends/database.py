"""What the store needs from a database. SQLite and PostgreSQL each implement `Database`."""

import socket
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar

import sqlalchemy as sa

from ingest_pipelines.domain import ColumnType, ResultType, Table
from ingest_pipelines.errors import QueryError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.backends.connection import Connection
from ingest_pipelines.store.data.schema import Column

VERIFIED = "verified."
"""The prefix of the name of a view in the schema of the verified tables."""
FRESHNESS = f"{VERIFIED}_freshness"

POSITION_DIGITS = 12
"""The key of a row in a result is its position, padded with zeros to this length."""


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def words_in(sql: str, dialect: str) -> set[str]:
    """Return the keywords and names of a query, in lower case. `dialect` is sqlglot's name for its dialect."""
    import sqlglot

    try:
        tokens = sqlglot.tokenize(sql, dialect)
    except sqlglot.TokenError:
        raise QueryError("it has a quote or a comment that is not closed") from None
    return {token.text.lower() for token in tokens}


def as_subquery(sql: str, dialect: str) -> str:
    """Return a query in parentheses, without the semicolon that may end it."""
    import sqlglot

    tokens = [token for token in sqlglot.tokenize(sql, dialect) if token.token_type != sqlglot.TokenType.SEMICOLON]
    return f"({sql[: tokens[-1].end + 1]})"


@dataclass(frozen=True)
class View:
    select: str
    columns: tuple[Column, ...]
    is_computed: bool = False
    """Whether its columns are expressions, whose types SQLite would not know."""
    sql_types: Mapping[str, str] = field(default_factory=dict)
    """The SQL types of the columns whose type is none of ours."""


@dataclass(frozen=True)
class Query:
    """A user's SQL, over `views` by name."""

    sql: str
    views: Mapping[str, View]
    only: frozenset[str] | None
    """The stored tables that the query may read, or None for all."""
    deadline: Deadline
    batch_rows: int | None


@dataclass(frozen=True)
class ArrowResult:
    """A query's result, which a temporary table holds in the columns `c0`, `c1` and so on once all batches are read."""

    names: Sequence[str]
    types: Sequence[ResultType | None]
    batches: Iterator[Any]
    position: str
    """The SQL that selects a row's `_key` from that table, and on SQLite also its `rowid`."""


class RowsNeededError(Exception):
    """A result cannot be read as Arrow batches with certainty, so it has to be read row by row."""


@dataclass(frozen=True)
class Location:
    """Facts about where a store is, which a copy of it does not share."""

    storage: str
    """Identifies the physical file or table. It changes when the store's content is copied."""
    address: str = ""
    """The address of the store's server. It tells a server from one that was started on a snapshot of its disk."""
    server_run: str = ""
    """When that server was started."""


class Database(Connection):
    """A connection, with the operations on tables and views that each dialect writes in its own way."""

    types: ClassVar[Mapping[ColumnType | None, str]]
    key_type: ClassVar[str]
    differs: ClassVar[str]
    """The operator that compares two rows, with nulls as equal values."""
    elements: ClassVar[str]
    """The function that gives a JSON list's elements as rows, in the column `value`."""
    sqlglot_dialect: ClassVar[str]
    temporary_schema: ClassVar[str]
    row_number: ClassVar[str]
    """The cheapest expression that gives each row of one table another number."""

    def text(self, value: str) -> str:
        """Return text as an SQL literal, for statements that have no parameters."""
        return "'" + value.replace("'", "''") + "'"

    def null(self, column: Column) -> str:
        return f"cast(null as {self.types[column.type]})"

    def types_of(self, view: View) -> dict[str, str]:
        return {column.name: view.sql_types.get(column.name, self.types[column.type]) for column in view.columns}

    def verified_schema(self) -> str | None:
        """Return the schema of the verified views, and create it if needed.

        Return None if the database cannot have one.
        """
        return None

    def can_keep(self, view: str) -> bool:
        """Whether a `VERIFIED` view can be stored: its schema is there, and nothing of someone else's has its name."""
        return False

    def qualified(self, name: str) -> str:
        """Return the name of a table or view as SQL."""
        return quote(name)

    def stored(self, column: Column) -> Column:
        """Return a column under the name that it has in a source's tables. Views show it under its own name."""
        return replace(column, name=column.stored_as) if column.stored_as else column

    def stored_name(self, column: Column) -> str:
        """Return the name that a column has in a source's tables, as SQL."""
        return quote(self.stored(column).name)

    def create_keyless_table(self, table: str, definitions: str = "") -> None:
        """Create a permanent table that has no primary key."""
        self.run(f"create table {quote(table)} ({definitions})")

    def put_views(self, views: Mapping[str, View]) -> None:
        with self.changing_views(views):
            pass

    def drop_temporary(self, table: str) -> None:
        self.run(f"drop table if exists {self.temporary_schema}.{quote(table)}")

    def index_for_lookups(self, name: str, table: str, column: str) -> None:
        """Create an index that finds equal values of any length, unless it exists."""
        self.run(f"create index if not exists {quote(name)} on {quote(table)} ({column})")

    @abstractmethod
    def analyze(self, table: str) -> None:
        """Tell the planner how large a temporary table is."""

    @abstractmethod
    def row_text(self, values: Sequence[str]) -> str:
        """Return SQL for a text that is equal for two rows only if all their values are."""

    @abstractmethod
    def materialize(self, query: Query, table: str) -> tuple[tuple[Column, ...], int]:
        """Run a query into a new temporary table of this connection, and return its columns and its number of rows.

        The query is as restricted as in `query`. Call this outside any transaction.
        """

    @abstractmethod
    def query_into(self, query: Query, table: str) -> AbstractContextManager[ArrowResult]:
        """Run a query as `materialize` does, but keep the order of its rows and also give them as Arrow batches."""

    def move_rows(self, table: str, condition: str, insert: Callable[[str], str]) -> int:
        """Delete the rows that meet a condition, and return their number.

        `insert` gets the SQL for those rows, and returns the statement that keeps them elsewhere.
        """
        self.run(insert(f"(select * from {quote(table)} where {condition}) as moved"))
        return self.run(f"delete from {quote(table)} where {condition}")

    def empty(self, table: str) -> None:
        self.run(f"delete from {quote(table)}")

    @staticmethod
    @abstractmethod
    def insert(table: sa.Table) -> Any:
        """Return an insert statement that has `on_conflict_do_update` and `on_conflict_do_nothing`."""

    @abstractmethod
    def has(self, relation: str) -> bool:
        """Whether a table or view of this name exists."""

    @abstractmethod
    def location(self, table: str) -> Location:
        """Return where the store is now. `table` is one of its tables."""

    @property
    def described(self) -> str:
        """Return a name for the store that a person at another machine can recognise."""
        return f"{self.shown_as} on {socket.gethostname()}"

    @abstractmethod
    def install(self) -> None:
        """Create what a new store needs besides its tables."""

    @abstractmethod
    def load(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> None:
        """Insert rows, given column by column, as fast as the database takes them."""

    def load_if_new(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> bool:
        """Load the rows unless the table already has one of the keys in the first column.

        Return whether they were loaded.
        """
        if is_new := not self.lookup(table, "1", values[0], limit=1):
            self.load(table, columns, values)
        return is_new

    def has_rows(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> bool:
        """Return whether the table has all of a few rows, given column by column. The first column is `_key`."""
        places, parameters = self._as_parameters(columns, values)
        rows = ", ".join([f"({', '.join(places)})"] * len(values[0]))
        stored = ", ".join(f"r.{self.stored_name(column)}" for column in columns)
        given = ", ".join(f"s.column{at + 1}" for at in range(len(columns)))
        same = f"select 1 from {quote(table)} as r where r._key = s.column1 and not ({stored}) {self.differs} ({given})"
        # A scalar subquery is always an index probe, whatever the statistics say.
        return not self._ask(f"select 1 from (values {rows}) as s where ({same}) is null limit 1", *parameters)

    @abstractmethod
    def _as_parameters(self, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> tuple[list[str], list[Any]]:
        """Return the placeholders of one row, and the values of all rows in the form that the driver binds."""

    def defer_key(self, table: str) -> None:
        """Allow a table at the start of its first load to go without the index on `_key` until `index_key`."""

    def index_key(self, table: str, *, is_final: bool = False) -> None:
        """Build the index that `defer_key` put off. With `is_final`, readers may have to wait for the commit."""

    @abstractmethod
    def lookup(self, table: str, select: str, keys: Sequence[str], limit: int | None = None) -> list[tuple[Any, ...]]:
        """Return the columns `select` of the rows whose `_key` is among `keys`."""

    @abstractmethod
    def gather(self, table: str, column: str, keys: Sequence[str]) -> list[Any]:
        """Return an integer column of the rows whose `_key` is among `keys`, in no particular order."""

    @abstractmethod
    def clear_digest_on_update(self, table: str) -> None:
        """Create a trigger that clears a row's `_digest` in any update which does not give it a new one."""

    @abstractmethod
    def prefer_indexes(self) -> None:
        """Make the rest of this transaction join a small table to a large one through the large one's index.

        Until then, no statement should read two tables without an index, since all pairs of their rows are compared.
        """

    @abstractmethod
    def lock_exclusively(self, relations: Sequence[str]) -> None:
        """Lock tables and views before changing or dropping them.

        Raise `StoreError`, naming the session that blocks.
        """

    @abstractmethod
    def alter(self, table: str, added: Sequence[Column], widened: Sequence[tuple[Column, Column]]) -> None:
        """Add columns, and take others from an old type to a new one without changing a value."""

    @abstractmethod
    def require_room(self, table: str, width: int, keys: Sequence[str]) -> None:
        """Raise `RecordError` unless these rows, of so many columns, would also fit into the history."""

    @abstractmethod
    def changing_views(
        self,
        views: Mapping[str, View],
        renamed: Mapping[str, str] | None = None,
        *,
        detach: bool = False,
        drops_columns: bool = False,
    ) -> AbstractContextManager[None]:
        """Give the views these definitions when the block ends. With `detach`, the block may alter their tables freely.

        `renamed` has the new names of columns. A column that a view loses stays as null, unless `drops_columns` is set.
        Raises `DependentViewError` if a user's view on one of these cannot be kept.
        """

    @abstractmethod
    def drop_views(self, names: Sequence[str], reason: str) -> None:
        """Drop views. If a user has built on one, it stays, and fails its readers with `reason` until rebuilt."""

    def rename_views(self, names: Mapping[str, str]) -> None:
        """Prepare views for a rename. The caller rebuilds them afterwards."""
        self.drop_views(list(names), "")

    def scrub(self) -> str | None:
        """Overwrite the remains of deleted rows in the database's files.

        Return a description of what is out of reach.
        """
        return "PostgreSQL's write-ahead log, replicas and backups, and its free space until that is used again"

    def is_taken(self, name: str) -> bool:
        """Whether a table or view is in the way of a new view of this name."""
        return self.has(name)

    @abstractmethod
    def indexes(self, table: str) -> list[str]: ...

    @abstractmethod
    def literal(self, value: datetime | float) -> str:
        """Return a time or a number as an SQL literal."""

    @abstractmethod
    def readable(self, value: str, column: Column) -> str:
        """Return the expression through which a query sees a column's value."""

    @abstractmethod
    def member(self, json_object: str, column: Column) -> str:
        """Return the expression that reads a column from a flat JSON object."""

    @abstractmethod
    def widened(self, old: Column, new: Column) -> str:
        """Return the expression that reads a column as a wider type, without changing a value."""

    @abstractmethod
    def query(self, query: Query) -> Iterator[Table]:
        """Read-only, and in at least one batch. Even after the last, it may be refused for what it has read."""

    @abstractmethod
    def backup(self, file: Path) -> None:
        """Write a consistent copy of the whole store, while others go on writing."""

    @abstractmethod
    def restore(self, file: Path) -> None:
        """Replace the whole store by a backup, all or nothing."""
