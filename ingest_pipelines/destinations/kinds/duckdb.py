"""A DuckDB file. A writer locks all readers out, so it is open only while it is read or written."""

import errno
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

import duckdb

from ingest_pipelines.destinations.hashing import ROWS_PER_BATCH, Obstacles, Rows
from ingest_pipelines.destinations.kinds.sql import TransactionalWriter, scratch_name
from ingest_pipelines.destinations.settings import DuckDB
from ingest_pipelines.domain import ColumnType, FreshnessStatus
from ingest_pipelines.domain.changeset import Batches, Changeset, Field
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.runtime.deadline import Deadline

_PATIENCE = 30.0
_ROWS_PER_VECTOR, _ROWS_PER_GROUP = 2048, 122_880
"""The smallest row group that DuckDB can write, and the usual one."""
_BYTES_PER_GROUP = 64 * 2**20
_MEGABYTES, _MEGABYTES_PER_COLUMN = 100, 4


@contextmanager
def connect(settings: DuckDB, folder: Path, deadline: Deadline) -> Iterator["DuckDBWriter"]:
    yield DuckDBWriter(folder / Path(settings.path).expanduser(), settings.schema_name, deadline)


class DuckDBWriter(TransactionalWriter):
    types: ClassVar[Mapping[ColumnType, str]] = {
        "integer": "bigint",
        "float": "double",
        "text": "varchar",
        "boolean": "boolean",
        "timestamp": "timestamptz",
        "date": "date",
        "json": "json",
        "uuid": "uuid",
        "binary": "blob",
    }

    def __init__(self, file: Path, schema: str, deadline: Deadline) -> None:
        if file.is_dir():
            raise IsADirectoryError(errno.EISDIR, "Is a directory", str(file))
        self._file, self._schema, self._deadline = file, schema, deadline
        self._connection: Any = None
        self._rows_per_group = _ROWS_PER_GROUP
        self._megabytes = 0
        """The memory that the next `stream` may use, if it scans a table of the file."""

    @contextmanager
    def _opened(self, file: Path | None, *, read_only: bool = False) -> Iterator[None]:
        """Connect, and attach any file as `_ingest`, because its default name could clash with a schema's."""
        if self._connection:
            yield
            return
        with closing(duckdb.connect()) as connection, self._deadline.interrupting(connection.interrupt):
            self._connection = connection
            try:
                spill = self.literal(f"{file or self._file}.tmp")
                self.run(f"set temp_directory = {spill}; set enable_progress_bar = false")
                options = "read_only" if read_only else f"row_group_size {self._rows_per_group}"
                if file:
                    self._attach(f"attach {self.literal(str(file))} as _ingest (type duckdb, {options})")
                yield
            finally:
                self._connection = None

    def _attach(self, statement: str) -> None:
        give_up = time.monotonic() + _PATIENCE
        while True:
            try:
                self.run(statement)
                return
            except duckdb.IOException as error:
                if "Could not set lock" not in str(error):
                    raise
                if time.monotonic() > give_up or self._deadline.remaining() < 1:
                    raise DestinationError(f"another program keeps the file open. Close it there. ({error})") from None
            self._deadline.sleep(0.1)

    def run(self, sql: str) -> Sequence[Sequence[Any]]:
        return list(self._connection.execute(sql).fetchall())

    def qualified(self, table: str) -> str:
        return f"_ingest.{self.quote(self._schema)}.{self.quote(table)}"

    def columns(self, tables: Sequence[str]) -> dict[str, Sequence[str]]:
        in_schema = f"database_name = '_ingest' and lower(schema_name) = lower({self.literal(self._schema)})"
        listed = self.run(
            f"select lower(table_name), list(column_name) from duckdb_columns() where {in_schema} group by 1"
        )
        return {table: columns for table, columns in listed if table in tables}

    def create_schema(self) -> None:
        self.run(f"create schema if not exists _ingest.{self.quote(self._schema)}")

    def records(self, tables: Sequence[str]) -> dict[str, str | None]:
        if not self._file.exists():
            return {}
        with self._opened(self._file, read_only=True):
            return super().records(tables)

    def count_rows(self, tables: Sequence[str]) -> dict[str, int]:
        with self._opened(self._file, read_only=True):
            return super().count_rows(tables)

    def obstacles(self, table: str, fields: Sequence[Field]) -> Obstacles:
        with self._opened(self._file, read_only=True):
            return super().obstacles(table, fields)

    def hash_of(self, values: Sequence[str]) -> str:
        """Hash twice, since DuckDB only combines the last value's hash with the others by XOR."""
        return f"cast(hash(hash({', '.join(values)})) >> 1 as bigint)"

    @contextmanager
    def relation(self, rows: Rows, fields: Sequence[Field]) -> Iterator[str]:
        with self._opened(self._file if isinstance(rows, str) else None, read_only=True):
            if isinstance(rows, str):
                self._megabytes = _MEGABYTES + _MEGABYTES_PER_COLUMN * len(fields)
                yield self.qualified(rows)
            else:
                self._connection.register("_batches", _Stream(rows))
                yield "_batches"

    def stream(self, select: str) -> Iterator[Sequence[Any]]:
        if self._megabytes:
            self._scan_with_least_memory(f"create temp table _result as {select}")
            select = "from _result"
        result = self._connection.execute(select)
        while rows := result.fetchmany(ROWS_PER_BATCH):
            yield from rows

    def _scan_with_least_memory(self, statement: str) -> None:
        """Limit memory, or DuckDB would cache the whole table. If long values need more, raise the limit."""
        megabytes, self._megabytes = self._megabytes, 0
        for factor in (1, 4, 16):
            with suppress(duckdb.OutOfMemoryException):
                self.run(f"set memory_limit = '{factor * megabytes}MB'; {statement}")
                return
        self.run(f"reset memory_limit; {statement}")

    def checksum_written(self, changeset: Changeset) -> int:
        return self.checksum(changeset.inserts, changeset.fields)

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        fitting = min(
            [_ROWS_PER_GROUP, *(change.inserts.rows_in(_BYTES_PER_GROUP, _ROWS_PER_GROUP) for change in changesets)]
        )
        self._rows_per_group = max(1, fitting // _ROWS_PER_VECTOR) * _ROWS_PER_VECTOR
        with self._opened(self._file):
            super().apply(changesets, freshness)

    def change(self, changeset: Changeset) -> None:
        if changeset.action == "create":
            self.run(
                f"create or replace table {self.qualified(changeset.table)} ({self.definitions(changeset.fields)})"
            )
        else:
            self.add_columns(changeset.table, changeset.added)
            self._run_on(changeset.deletes, self.removal(changeset, "_batches"))
        with self._memory_limited(changeset):
            self._run_on(changeset.inserts, self.insertion(changeset, "_batches"))

    @contextmanager
    def _memory_limited(self, changeset: Changeset) -> Iterator[None]:
        """Limit memory to a little over one row group. Without a limit, DuckDB keeps every group that it writes."""
        if changeset.inserts.count > self._rows_per_group:
            group = _largest_group(changeset.inserts, self._rows_per_group)
            megabytes = _MEGABYTES + _MEGABYTES_PER_COLUMN * len(changeset.fields) + 3 * group // 2 // 10**6
            self.run(f"set memory_limit = '{megabytes}MB'")
            if group > _BYTES_PER_GROUP / 2:
                self.run("set threads = 1")  # Each thread would hold a group of its own.
        yield
        self.run("reset memory_limit; reset threads")

    def _run_on(self, rows: Batches, statement: str) -> None:
        self._connection.register("_batches", _Stream(rows))
        self.run(statement)

    def erase(self, tables: Sequence[str]) -> None:
        """Freed blocks keep their bytes, so the database is copied to a new file."""
        if not self._file.exists():
            return
        copy = self._file.with_name(f".{self._file.name}.copy")
        copy.unlink(missing_ok=True)
        with self._opened(self._file):
            self.run(f"checkpoint _ingest; attach {self.literal(str(copy))} as _copy (type duckdb, {self._format()})")
            self.run("copy from database _ingest to _copy; detach _copy")
            copy.chmod(self._file.stat().st_mode)
            copy.replace(self._file.resolve())

    def _format(self) -> str:
        """Return the options that give a new file the open file's format, so that the same programs can read it."""
        ((version, block_size),) = self.run(
            "select tags['storage_version'], block_size from duckdb_databases() "
            "join pragma_database_size() using (database_name) where database_name = '_ingest'"
        )
        return f"storage_version {self.literal(version.removesuffix('+'))}, block_size {block_size}"

    def check(self) -> None:
        nearest = next(folder for folder in self._file.parents if folder.exists())
        file = self._file if self._file.exists() else nearest / scratch_name()
        try:
            with self._opened(file):
                super().check()
        finally:
            if file != self._file:
                file.unlink(missing_ok=True)


def _largest_group(rows: Batches, count: int) -> int:
    """Return an upper bound on the bytes in any `count` consecutive rows."""
    window: deque[tuple[int, int]] = deque()
    rows_held = bytes_held = largest = 0
    for batch in rows.read():
        while window and rows_held - window[0][0] >= count:
            length, size = window.popleft()
            rows_held, bytes_held = rows_held - length, bytes_held - size
        window.append((len(batch), batch.nbytes))
        rows_held, bytes_held = rows_held + len(batch), bytes_held + batch.nbytes
        largest = max(largest, bytes_held)
    return largest


class _Stream:
    """Hides the Arrow reader from DuckDB, which would otherwise read far ahead and use unbounded memory."""

    def __init__(self, rows: Batches) -> None:
        self._rows = rows

    def __arrow_c_stream__(self, requested_schema: object = None) -> Any:
        return self._rows.read().__arrow_c_stream__(requested_schema)
