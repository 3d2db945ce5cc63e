"""Queries an upstream database in short read-only transactions, with retries and a deadline."""

import pickle
import re
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, NoSuchModuleError, SQLAlchemyError

from ingest_pipelines import error_codes
from ingest_pipelines.connectors.sql import sharing
from ingest_pipelines.errors import DeadlineError, DefinitionError, IngestError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.retry import TransientError, with_retries
from ingest_pipelines.runtime.temporary import temporary_file
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport.response import shorten

T = TypeVar("T")
Row = Sequence[Any]

_TRANSIENT_STATES = ("08", "40", "53", "55P03", "55006", "57P")
_REFUSED_FOR_GOOD = re.compile(r"authentication|password|denied|does not exist|pg_hba|certificate|invalid", re.I)
_POSTGRES_SETTINGS = """
select set_config('transaction_read_only', 'on', true), set_config('timezone', 'UTC', true),
    set_config('datestyle', 'ISO', true), set_config('intervalstyle', 'iso_8601', true),
    set_config('extra_float_digits', '3', true), set_config('bytea_output', 'hex', true)
"""
"""These settings are local to the transaction, so a connection pooler cannot leak them to other clients."""
MYSQL = ("mysql", "mariadb")


class UpstreamDatabase:
    """One connection, opened when it is first needed and again after a failure."""

    def __init__(self, source: Source, url: str, deadline: Deadline) -> None:
        self._source, self._deadline = source, deadline
        self._url = _parse(url, source)
        bare = self._url.set(query={})._replace(username=None, password=None)
        self.shown = self._hide(bare.render_as_string())
        self._key = (self._url, source.folder)
        self._engine = sharing.engine(self._key) or self._create_engine()
        self.dialect, self.driver = self._engine.dialect.name, self._engine.dialect.driver
        self._connection: sa.Connection | None = None

    def close(self) -> None:
        """Close the connection, or hand it to the next table if several are being loaded."""
        if (
            self._connection is not None
            and not self._connection.invalidated
            and sharing.offer(self._key, self._connection)
        ):
            self._connection = None
        self.disconnect()

    def disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(SQLAlchemyError):  # it may be lost already
                connection.close()

    def rows(self, statement: sa.Executable) -> list[Row]:
        """Return the driver's own tuples. Wrapping each in a row object would take most of the time."""
        return self.run(lambda connection: list(connection.execute(statement).cursor.fetchall()))

    def pages(self, statement: sa.Executable, size: int) -> Iterator[list[Row]]:
        """Yield a result of any length in pages. It is spooled to a temporary file, to keep the transaction short."""
        with temporary_file() as spool:

            def fetch(connection: sa.Connection) -> int:
                spool.seek(0)
                for rows in connection.execute(statement, execution_options={"yield_per": size}).partitions():
                    pickle.dump(list(map(tuple, rows)), spool)
                return spool.tell()

            end = self.run(fetch)
            spool.seek(0)
            while spool.tell() < end:
                yield pickle.load(spool)

    def run(self, work: Callable[[sa.Connection], T], *, writes: bool = False, doing: str = "") -> T:
        """Run `work` in a transaction, with retries. `doing` describes it in the message if the deadline passes."""
        retry = self._source.settings.retry
        try:
            return with_retries(
                partial(self._attempt, partial(self._transact, work, writes), doing), retry, self._deadline
            )
        except TransientError as error:
            last = f"That was attempt {retry.attempts} of {retry.attempts}."
            raise UpstreamError(f"{error} {last} The next run tries again.", code=error.code) from None

    def _attempt(self, work: Callable[[], T], doing: str, problem: str) -> T:
        try:
            return self._within_deadline(work, problem or doing or f"waiting for {self.shown}")
        except (SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error, OSError, UnicodeError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            problem = f"The database {self.shown} could not be read: {self._hide(str(cause)).rstrip('.')}."
            is_transient, code = self._is_transient(error, cause), error_codes.of_connection_failure(cause)
        self.disconnect()
        if is_transient:
            raise TransientError(problem, code=code)
        raise UpstreamError(f"{problem} Check sql in {self._source.file}, and what its user may read.", code=code)

    def _within_deadline(self, work: Callable[[], T], doing: str) -> T:
        """Run `work` on a separate thread, because no driver can be interrupted while it connects."""
        outcome: Future[T] = Future()
        woken = threading.Event()

        def attempt() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:  # noqa: BLE001 - raised on the thread that waits
                outcome.set_exception(error)
            woken.set()

        worker = threading.Thread(target=attempt, daemon=True)
        self._deadline.check(doing)
        with self._deadline.interrupting(woken.set):
            worker.start()
            woken.wait()
        if outcome.done():
            return outcome.result()
        canceller = threading.Thread(target=_cancel, args=(self._connection, worker), daemon=True)
        self._connection = None
        canceller.start()
        canceller.join(0.5)  # give the cancel request time to go out before the process ends
        raise DeadlineError(doing)

    def _transact(self, work: Callable[[sa.Connection], T], writes: bool) -> T:
        connection = self._connection = self._connection or sharing.take(self._key) or self._engine.connect()
        if self._deadline.passed:
            self.disconnect()
            raise DeadlineError
        if self.dialect == "postgresql" and not writes:
            connection.exec_driver_sql(_POSTGRES_SETTINGS)
        elif self.dialect in MYSQL:
            connection.exec_driver_sql("set time_zone = '+00:00'")
        try:
            result = work(connection)
        except IngestError:
            connection.rollback()
            raise
        (connection.commit if writes else connection.rollback)()
        if connection.invalidated:  # `work` invalidates a connection that it leaves unusable
            self.disconnect()
        return result

    def _is_transient(self, error: Exception, cause: BaseException | None) -> bool:
        if self.dialect == "sqlite":
            return str(getattr(cause, "sqlite_errorname", "")).startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
        if state := getattr(cause, "sqlstate", None):
            return str(state).startswith(_TRANSIENT_STATES)
        if self._connection is None:
            return not _REFUSED_FOR_GOOD.search(str(cause))
        return isinstance(error, DBAPIError) and error.connection_invalidated

    def _hide(self, text: str) -> str:
        text = self._source.secrets.hide(text)
        for password in filter(None, (self._url.password, *self._url.normalized_query.get("password", ()))):
            text = re.sub(rf"(?<!\w){re.escape(password)}(?!\w)", "***", text)
        # Remove libpq's preamble, so that the cause fits in the shortened message.
        return shorten(
            re.sub(r"^connection failed: (connection to server .*? failed: )?", "", text), self._source.secrets
        )

    def _create_engine(self) -> sa.Engine:
        url, file = self._url, self._source.file
        if url.get_backend_name() == "sqlite":
            path = self._source.folder / Path((url.database or "").removeprefix("file:")).expanduser()
            if not path.is_file():
                raise UpstreamError(
                    f"The database {self.shown} could not be read: there is no file {path}. Check sql.url in {file}: "
                    "three slashes start a path at the project's folder, and four an absolute one.",
                    code="unreadable",
                )
            return sa.create_engine("sqlite://", creator=partial(_open_sqlite, path), poolclass=sa.NullPool)
        try:
            return sa.create_engine(url, poolclass=sa.NullPool)
        except NoSuchModuleError:
            raise DefinitionError(
                f"{file}: sql.url names {url.drivername}, which SQLAlchemy does not know. "
                "Check the spelling, or install the package that provides this dialect."
            ) from None
        except ImportError as error:
            raise DefinitionError(
                f"{file}: sql.url needs the driver {error.name or url.drivername}, which is not installed. "
                f"Install it, or name one that is: {url.get_backend_name()}+DRIVER://..."
            ) from None
        except (ArgumentError, ValueError, TypeError) as error:
            raise DefinitionError(f"{file}: sql.url is not usable: {self._hide(str(error))}") from None


def _parse(text: str, source: Source) -> sa.URL:
    url = None
    with suppress(ArgumentError, ValueError):  # their messages quote the password
        url = sa.make_url(text)
    if url is None or "@" in (url.host or ""):
        raise DefinitionError(
            f"{source.file}: sql.url should look like postgresql://user:password@host/database or sqlite:///file.db. "
            "In a password, write @ as %40."
        )
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.drivername in MYSQL and not find_spec("MySQLdb"):
        url = url.set(drivername=f"{url.drivername}+pymysql")
    # Otherwise a database in SQL_ASCII would send all text as bytes.
    return url.update_query_dict({"client_encoding": "utf8"}) if url.drivername == "postgresql+psycopg" else url


def _open_sqlite(path: Path) -> sqlite3.Connection:
    # Waiting for a lock cannot be interrupted, so it is left to the retries.
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=0.4, check_same_thread=False)
    # invalid bytes then reject only their own row
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    return connection


def _cancel(connection: sa.Connection | None, worker: threading.Thread) -> None:
    """Cancel repeatedly until the work ends, because a request that arrives between two statements does nothing."""
    if connection is None:
        return
    while worker.is_alive():
        with suppress(Exception):  # the caller has already given up, so there is nowhere to report a failure
            driver = connection.connection.driver_connection
            next(getattr(driver, name) for name in ("cancel_safe", "cancel", "interrupt") if hasattr(driver, name))()
        worker.join(0.1)
    with suppress(SQLAlchemyError):
        connection.close()
