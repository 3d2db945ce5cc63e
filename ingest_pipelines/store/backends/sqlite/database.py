"""The embedded store: one SQLite file, and a lock file for each lock."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from decimal import Decimal
from math import nan
from pathlib import Path
from typing import Any, ClassVar

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from ingest_pipelines.domain import ColumnType, Table, exact_json
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import RecordError, StoreError
from ingest_pipelines.store.backends.connection import Clock
from ingest_pipelines.store.backends.database import VERIFIED, ArrowResult, Database, Location, Query, View, quote
from ingest_pipelines.store.backends.sqlite import query as sqlite_query
from ingest_pipelines.store.backends.sqlite.decimals import functions
from ingest_pipelines.store.data.schema import Column

_OLDEST_VERSION = (3, 35)
_VALUES_A_STATEMENT = 8000
_TUNING = (
    "synchronous = full",
    "temp_store = file",  # a large sort must not grow the process
    "temp.journal_mode = memory",
    "temp.cache_size = -8000",
    "cache_size = -16000",
    f"journal_size_limit = {64 * 2**20}",
)
_DAMAGED = "It is damaged. Move it elsewhere, and restore a backup."
_NO_ACCESS = "Check the permissions of the file and its folder, then run again."
_ADVICE = {
    sqlite3.SQLITE_FULL: "Free some disk space, then run again.",
    sqlite3.SQLITE_IOERR: "Check its disk space and the disk, then run again.",
    sqlite3.SQLITE_CANTOPEN: _NO_ACCESS,
    sqlite3.SQLITE_READONLY: _NO_ACCESS,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_WRITE_LOCK_BYTE = 120
"""The offset of the write lock in the shared-memory file beside the write-ahead log."""
_BITS = {None: None, False: 0, True: 1}
_TO_TEXT: dict[ColumnType | None, Callable[[Any], str]] = {
    "timestamp": datetime.isoformat,
    "date": date.isoformat,
    "decimal": "{:f}".format,
    "uuid": str,
}


class Sqlite(Database):
    # SQLite reads a column's affinity from the last word. The whole name tells a query how to convert the value.
    types: ClassVar[Mapping[ColumnType | None, str]] = {
        None: "text",
        "integer": "integer",
        "float": "real",
        "text": "text",
        "decimal": "decimal_text",
        "boolean": "boolean_int",
        "timestamp": "timestamp_text",
        "date": "date_text",
        "json": "json_text",
        "uuid": "text",
        "binary": "blob",
    }
    key_type = "text"
    differs = "is not"
    elements = "json_each"
    driver_error = sqlite3.Error
    sqlglot_dialect = "sqlite"
    temporary_schema = "temp"
    row_number = "rowid"

    def __init__(self, file: Path, clock: Clock, *, read_only: bool = False) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_VERSION:
            raise StoreError(f"This Python has SQLite {sqlite3.sqlite_version}. Use one with SQLite 3.35 or later.")
        self._file = file
        self._locks: dict[str, int] = {}
        try:
            if not read_only:
                (file.parent / "locks").mkdir(parents=True, exist_ok=True)
            driver = sqlite3.connect(
                sqlite_query.read_only_uri(file) if read_only else file,
                uri=read_only,
                timeout=1,
                isolation_level=None,
                check_same_thread=False,
                detect_types=sqlite3.PARSE_DECLTYPES,
            )
        except (OSError, sqlite3.Error) as error:
            why = os_problem(error) if isinstance(error, OSError) else error
            raise StoreError(f"The store {file} cannot be opened: {why}. Check its folder's permissions.") from error
        super().__init__("sqlite", driver, str(file), clock)
        self._faults: list[str] = []
        functions.install(driver, self._faults)
        for setting in _TUNING:
            self._patiently(f"pragma {setting}")

    def close(self) -> None:
        for name in list(self._locks):
            self.unlock(name)
        super().close()

    def _begin(self) -> None:
        self._patiently("begin immediate")

    def _begin_reading(self) -> None:
        self.run("begin")

    def _patiently(self, sql: str) -> None:
        """Wait for the one writer, in steps short enough to notice Ctrl-C."""
        give_up = time.monotonic() + self._patience
        with self.explained():
            while True:
                try:
                    self._driver.execute(sql).fetchall()
                    return
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                        raise
                    time.sleep(0.005)

    def _explain(self, error: Exception) -> StoreError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_TOOBIG:
            return RecordError("one of its values is larger than SQLite holds. Leave its field out with shape.drop")
        if code == sqlite3.SQLITE_BUSY:
            return self._failure(error, f"{self._writer()} keeps a write transaction open. End it, then run again.")
        return self._failure(error, _ADVICE.get(code))

    def _writer(self) -> str:
        with suppress(OSError):  # only Linux lists who holds a lock
            inode = Path(f"{self._file}-shm").stat().st_ino
            for *_, kind, pid, file, start, _ in map(str.split, Path("/proc/locks").read_text().splitlines()):
                if (kind, start) == ("WRITE", str(_WRITE_LOCK_BYTE)) and file.endswith(f":{inode}"):
                    return f"The process {pid} ({Path('/proc', pid, 'comm').read_text().strip()})"
        return "Another process"

    @staticmethod
    def insert(table: sa.Table) -> Any:
        return insert(table)

    def location(self, table: str) -> Location:
        return Location(storage=str(self._file.stat().st_ino))  # a move keeps the inode, and a copy does not

    def has(self, relation: str) -> bool:
        with self.explained():
            return bool(self._driver.execute("select 1 from sqlite_master where name = ?", [relation]).fetchall())

    def try_lock(self, name: str) -> bool:
        try:
            handle = os.open(self._file.parent / "locks" / name, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            raise StoreError(f"The lock {error.filename} cannot be made: {error.strerror}. Check the disk.") from error
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            return False
        self._locks[name] = handle
        return True

    def unlock(self, name: str) -> None:
        os.close(self._locks.pop(name))

    def install(self) -> None:
        self._patiently("pragma page_size = 16384")
        self._patiently("pragma journal_mode = wal")

    def load(self, table: str, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> None:
        places, flat = self._as_parameters(columns, values)
        head = f"insert into {quote(table)} ({', '.join(quote(column.name) for column in columns)}) values "
        row = f"({','.join(places)})"
        # Many rows a statement, since the interpreter is free for the readers while one runs. Powers of two keep the
        # distinct statements few enough to stay prepared.
        start = 0
        with self.explained():
            while left := min(len(flat) - start, _VALUES_A_STATEMENT) // len(columns):
                rows = 1 << (left.bit_length() - 1)
                self._driver.execute(head + ",".join([row] * rows), flat[start : start + rows * len(columns)])
                start += rows * len(columns)

    def _as_parameters(self, columns: Sequence[Column], values: Sequence[Sequence[Any]]) -> tuple[list[str], list[Any]]:
        flat: list[Any] = [None] * (len(columns) * len(values[0]))
        for at, (column, column_values) in enumerate(zip(columns, values, strict=True)):
            flat[at :: len(columns)] = _with_cheap_nulls(_stored(column, column_values))
        return ["?"] * len(columns), flat

    def lookup(self, table: str, select: str, keys: Sequence[str], limit: int | None = None) -> list[tuple[Any, ...]]:
        sql = f"select {select} from json_each(?) as _wanted cross join {quote(table)} as r on r._key = _wanted.value"
        with self.explained():
            return list(self._driver.execute(f"{sql} limit {limit or -1}", [msgspec.json.encode(keys).decode()]))

    def gather(self, table: str, column: str, keys: Sequence[str]) -> list[Any]:
        ((found,),) = self.lookup(table, f"json_group_array(r.{column})", keys)
        return list(msgspec.json.decode(found))

    def clear_digest_on_update(self, table: str) -> None:
        self.run(
            f"create trigger {quote(f'_digest{table}')} after update on {quote(table)} when new._digest = old._digest "
            f"begin update {quote(table)} set _digest = null where _key = new._key; end"
        )

    def prefer_indexes(self) -> None:
        """Do nothing, since SQLite always prefers indexes."""

    def lock_exclusively(self, relations: Sequence[str]) -> None:
        """Do nothing, since the readers of a write-ahead log block nobody."""

    def require_room(self, table: str, width: int, keys: Sequence[str]) -> None:
        """Do nothing, since a row may span pages in SQLite."""

    def alter(self, table: str, added: Sequence[Column], widened: Sequence[tuple[Column, Column]]) -> None:
        for old, new in widened:
            self._retype(table, old, new)
        for column in added:
            self.run(f"alter table {quote(table)} add {quote(column.name)} {self.types[column.type]}")

    def _retype(self, table: str, old: Column, new: Column) -> None:
        name, target = quote(old.name), quote(table)
        self.run(f"alter table {target} add column _widened {self.types[new.type]}")
        if old.type is not None:
            self.run(f"update {target} set _widened = {self.widened(old, new)} where {name} is not null")
        self.run(f"alter table {target} drop column {name}")
        self.run(f"alter table {target} rename column _widened to {name}")

    @contextmanager
    def changing_views(
        self,
        views: Mapping[str, View],
        renamed: Mapping[str, str] | None = None,
        *,
        detach: bool = False,
        drops_columns: bool = False,
    ) -> Iterator[None]:
        """Change the views. They keep their columns throughout, since SQLite checks all views on a drop."""
        own = {name: view for name, view in views.items() if not name.startswith(VERIFIED)}
        for name in filter(self.has, own):
            old = (column for (column,) in self.fetch(f"select name from pragma_table_info({self.text(name)})"))
            self._replace_view(name, f"select {', '.join(f'null as {quote(column)}' for column in old)}")
        yield
        for name, view in own.items():
            self._replace_view(name, view.select)

    def _replace_view(self, name: str, select: str) -> None:
        self.run(f"drop view if exists {quote(name)}")
        self.run(f"create view {quote(name)} as {select}")

    def drop_views(self, names: Sequence[str], reason: str) -> None:
        for name in names:
            self.run(f"drop view if exists {quote(name)}")

    def scrub(self) -> None:
        self._patiently("vacuum")
        give_up = time.monotonic() + self._patience
        while self.fetch("pragma wal_checkpoint(truncate)")[0][0]:
            if time.monotonic() > give_up:
                raise StoreError(
                    f"A reader of {self.shown_as} keeps its log from being emptied. Close it, and run again."
                )

    def indexes(self, table: str) -> list[str]:
        return [name for (name,) in self.fetch(f"select name from pragma_index_list({self.text(table)})")]

    def literal(self, value: datetime | float) -> str:
        return f"'{value.isoformat()}'" if isinstance(value, datetime) else repr(value)

    def readable(self, value: str, column: Column) -> str:
        return value + (" collate decimal" if column.type == "decimal" else "")

    def member(self, json_object: str, column: Column) -> str:
        return f"cast(json_extract({json_object}, '$.{quote(column.name)}') as {self.types[column.type]})"

    def widened(self, old: Column, new: Column) -> str:
        name = quote(old.name)
        if old.type == "boolean":
            return f"case {name} when 1 then 'true' when 0 then 'false' end"
        if new.type == "timestamp":
            return f"{name} || 'T00:00:00+00:00'"
        return f"cast({name} as real)" if new.type == "float" else f"decimal_text({name})"

    def query(self, query: Query) -> Iterator[Table]:
        return sqlite_query.run(self._file, query, self.types)

    def materialize(self, query: Query, table: str) -> tuple[tuple[Column, ...], int]:
        self._faults.clear()
        with self.explained():
            return sqlite_query.materialize(self._driver, query, table, self.types, self._faults)

    @contextmanager
    def query_into(self, query: Query, table: str) -> Iterator[ArrowResult]:
        from ingest_pipelines.store.backends.sqlite.results import query_into

        self._faults.clear()
        with self.explained():
            result = query_into(self, self._driver, query, table, self._faults)
        batches: Any = result.batches
        with closing(batches):  # an unfinished read would keep the table from being dropped
            yield result

    def analyze(self, table: str) -> None:
        """SQLite plans well without statistics."""

    def row_text(self, values: Sequence[str]) -> str:
        return " || ',' || ".join(f"quote({value})" for value in values)

    def backup(self, file: Path) -> None:
        with self.explained(), closing(sqlite3.connect(file)) as copy:
            self._driver.backup(copy)
            copy.execute("pragma journal_mode = delete")

    def restore(self, file: Path) -> None:
        with self.explained(), closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as copy:
            copy.backup(self._driver)
        self.install()


def _with_cheap_nulls(values: Sequence[Any]) -> Sequence[Any]:
    """Replace nulls by NaN if a sample has any. SQLite binds NaN as null, and the driver is slow on None."""
    return [nan if value is None else value for value in values] if None in values[::37] else values


def _stored(column: Column, values: Sequence[Any]) -> Sequence[Any]:
    if isinstance(values, ArrowValues):
        from ingest_pipelines.store.backends.arrow_loading import for_sqlite

        return for_sqlite(column, values)
    kind = column.type
    if kind == "boolean":  # the driver binds anything but an exact int, float or str through its slow adapters
        return list(map(_BITS.__getitem__, values))
    if kind == "timestamp":
        with suppress(TypeError):  # a subclass, such as pandas has
            return exact_json.isoformats(values)
    if kind == "decimal" and set(map(type, values)) <= {Decimal, type(None)}:
        # `str` is three times as fast as `format`, and differs only in using exponents.
        texts = [None if value is None else str(value) for value in values]
        if "E" not in "".join(filter(None, texts)):
            return texts
    if (to_text := _TO_TEXT.get(kind)) is None:
        return values
    return [None if value is None else to_text(value) for value in values]
