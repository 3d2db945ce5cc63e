"""One connection to the store, and the little that its two dialects do differently."""

import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

import sqlalchemy as sa

from ingest_pipelines.domain import ColumnType, ResultType, Table
from ingest_pipelines.errors import BusyError, QueryError, StoreError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.backends.memory import Memory
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.locks import Lock

Clock = Callable[[], datetime]

VERIFIED = "verified."
"""The prefix of the name of a view in the schema of the verified tables."""
FRESHNESS = f"{VERIFIED}_freshness"

POSITION_DIGITS = 12
"""The key of a row in a result is its position, padded with zeros to this length."""

LEAST_PATIENCE, MOST_PATIENCE = 10.0, 60.0
"""Seconds to wait for a lock of the database's own."""


def system_clock() -> datetime:
    return datetime.now(UTC)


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


def _keep_through_interrupts(context: sa.engine.ExceptionContext) -> None:
    """Stop SQLAlchemy from dropping the connection on Ctrl-C, since the end of the run has yet to be recorded."""
    if not isinstance(context.original_exception, Exception):
        context.is_disconnect = False


_opened: ContextVar[Any] = ContextVar("opened")


@lru_cache(maxsize=16)
def _engine(dialect: str, server: str) -> sa.Engine:
    """Return an engine that adopts the connection in `_opened`.

    It is shared for its statement cache, and has no pool.
    """
    engine = sa.create_engine(
        f"{dialect}://", creator=lambda: _opened.get(), poolclass=sa.NullPool, isolation_level="AUTOCOMMIT"
    )
    sa.event.listen(engine, "handle_error", _keep_through_interrupts)
    return engine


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


class Database(ABC):
    """A connection to the store. It never reconnects, because a new connection would write without our locks."""

    types: ClassVar[Mapping[ColumnType | None, str]]
    key_type: ClassVar[str]
    differs: ClassVar[str]
    """The operator that compares two rows, with nulls as equal values."""
    elements: ClassVar[str]
    """The function that gives a JSON list's elements as rows, in the column `value`."""
    driver_error: ClassVar[type[Exception]]
    sqlglot_dialect: ClassVar[str]
    temporary_schema: ClassVar[str]
    row_number: ClassVar[str]
    """The cheapest expression that gives each row of one table another number."""

    def __init__(self, dialect: str, driver: Any, shown_as: str, clock: Clock, server: str = "") -> None:
        self.shown_as = shown_as
        self.now = clock
        self.clock_gap = timedelta(0)
        """How far the store's clock is ahead of this machine's."""
        self._driver = driver
        self.memory = Memory()
        self._depth = 0
        self._patience = MOST_PATIENCE
        _opened.set(driver)
        with self.explained():
            self.connection = _engine(dialect, server).connect()

    def close(self) -> None:
        with suppress(sa.exc.SQLAlchemyError):  # a connection that is already lost has nothing left to release
            self.connection.close()
        self._driver.close()

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn the driver's failures into `StoreError`s."""
        try:
            yield
        except (self.driver_error, sa.exc.DBAPIError, sa.exc.PendingRollbackError) as error:
            raise self._explain(getattr(error, "orig", None) or error) from error

    @abstractmethod
    def _explain(self, error: Exception) -> StoreError: ...

    def _failure(self, error: object, advice: str | None) -> StoreError:
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        advice = advice or "Run again, and if it lasts, please report it."
        return StoreError(f"The store {self.shown_as} failed: {cause}. What was committed is safe. {advice}")

    def limit_waits(self, deadline: timedelta | None) -> None:
        """Wait for a lock about as long as work with this deadline may take."""
        self._patience = (
            min(max(deadline.total_seconds(), LEAST_PATIENCE), MOST_PATIENCE) if deadline else MOST_PATIENCE
        )

    def execute(
        self, statement: sa.Executable, many: Sequence[Mapping[str, Any]] | None = None, /, **parameters: Any
    ) -> sa.CursorResult[*tuple[Any, ...]]:
        """Run a statement once with `parameters`, or once for each item of `many`.

        Building a statement takes longer than running it. One that every cycle runs is therefore built once, with
        `sa.bindparam` in the place of its values.
        """
        if isinstance(statement, sa.UpdateBase) and isinstance(statement.table, sa.Table):
            self.memory.forget(statement.table)
        with self.explained():
            return self.connection.execute(statement, many or parameters)

    def run(self, sql: str) -> int:
        """Run SQL that has no parameters. Returns the number of rows that it changed."""
        with self.explained():
            return int(self._driver.execute(sql).rowcount)

    def fetch(self, sql: str) -> list[tuple[Any, ...]]:
        with self.explained():
            return list(self._driver.execute(sql).fetchall())

    def fetch_in_batches(self, sql: str, size: int) -> Iterator[list[tuple[Any, ...]]]:
        """Yield a query's rows in batches. This needs a transaction, in which other statements may run meanwhile."""
        with self.explained():
            cursor = self._driver.execute(sql)
            while batch := cursor.fetchmany(size):
                yield batch

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Run the block in a write transaction, or as part of the one that is already open."""
        if self._depth:
            yield
            return
        self._begin()
        self._depth = 1
        try:
            yield
            self.run("commit")
        except BaseException:
            self.memory.clear()
            with suppress(StoreError):  # a full disk or a lost connection has rolled back already
                self.run("rollback")
            raise
        finally:
            self._depth = 0

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Make all reads in the block see one moment. Inside a transaction, the block is part of that transaction."""
        if self._depth:
            yield
            return
        self._begin_reading()
        try:
            yield
        finally:
            with suppress(StoreError):  # a lost connection has ended it already
                self.run("rollback")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Run the block as a part of a transaction that can fail on its own."""
        self.run("savepoint part")
        try:
            yield
        except StoreError:
            self.memory.clear()
            self.run("rollback to part")
            self.run("release part")
            raise
        self.run("release part")

    @contextmanager
    def rolled_back(self) -> Iterator[None]:
        """Run the block in a transaction, and then undo its changes."""
        with self.transaction():
            self.run("savepoint trial")
            yield
            self.memory.clear()
            self.run("rollback to trial")

    def acquire(self, lock: Lock) -> None:
        """Take a lock, or raise `BusyError` when its wait is over."""
        give_up = time.monotonic() + lock.wait
        while not self.try_lock(lock.name):
            if time.monotonic() >= give_up:
                raise BusyError(lock.busy)
            time.sleep(0.02)

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _begin_reading(self) -> None: ...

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
    def try_lock(self, name: str) -> bool:
        """Take a lock that dies with this connection or its process, if it is free."""

    @abstractmethod
    def unlock(self, name: str) -> None: ...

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

    def _ask(self, sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
        with self.explained():
            return list(self._driver.execute(sql, parameters).fetchall())

    def defer_key(self, table: str) -> None:  # noqa: B027 - a database need not do anything
        """Allow a table at the start of its first load to go without the index on `_key` until `index_key`."""

    def index_key(self, table: str, *, is_final: bool = False) -> None:  # noqa: B027 - as above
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
        """Make the rest of this transaction join a small table to a large one through the large one's index."""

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
