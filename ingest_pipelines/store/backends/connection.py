"""One connection to the store, with its statements, transactions and locks."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, ClassVar

import sqlalchemy as sa

from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import BusyError, StoreError
from ingest_pipelines.store.backends.memory import Memory
from ingest_pipelines.store.locks import Lock

Clock = Callable[[], datetime]

LEAST_PATIENCE, MOST_PATIENCE = 10.0, 60.0
"""Seconds to wait for a lock of the database's own."""


def system_clock() -> datetime:
    return datetime.now(UTC)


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


class Connection(ABC):
    """A connection to the store. It never reconnects, because a new connection would write without our locks."""

    driver_error: ClassVar[type[Exception]]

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
        cause = first_line(error).rstrip(".")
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

    def _ask(self, sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
        with self.explained():
            return list(self._driver.execute(sql, parameters).fetchall())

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

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _begin_reading(self) -> None: ...

    def acquire(self, lock: Lock) -> None:
        """Take a lock, or raise `BusyError` when its wait is over."""
        give_up = time.monotonic() + lock.wait
        while not self.try_lock(lock.name):
            if time.monotonic() >= give_up:
                raise BusyError(lock.busy)
            time.sleep(0.02)

    @abstractmethod
    def try_lock(self, name: str) -> bool:
        """Take a lock that dies with this connection or its process, if it is free."""

    @abstractmethod
    def unlock(self, name: str) -> None: ...
