"""A user's SQL on SQLite: read-only, confined to its sources, and exact with decimals."""

import os
import re
import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from ingest_pipelines.domain import ColumnType, Table, exact_json
from ingest_pipelines.errors import QueryError
from ingest_pipelines.store.backends.database import Query, View, as_subquery, quote, words_in
from ingest_pipelines.store.backends.sqlite import types as sqlite_types
from ingest_pipelines.store.backends.sqlite.decimals import functions
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.state.nodes import first_name_in

Types = Mapping[ColumnType | None, str]

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_OPENING_JSON_EACH = (sqlite3.SQLITE_UPDATE, "sqlite_master")
_CHOICES = ("case", "cast", "coalesce", "ifnull", "iif", "if", "nullif", "min", "max", "lag", "lead")
"""The words with which a query can put a text that is no number into a column of decimals."""
_STEPS_A_CHECK = 100_000


def _converter(parse: Callable[[str], Any]) -> Callable[[bytes], Any]:
    def convert(stored: bytes) -> Any:
        try:
            return parse(stored.decode())
        except (ValueError, KeyError):
            return stored.decode()  # a union in a user's query may put any text under a typed column

    return convert


sqlite3.register_converter("timestamp_text", _converter(datetime.fromisoformat))
sqlite3.register_converter("date_text", _converter(date.fromisoformat))
sqlite3.register_converter("boolean_int", _converter({"0": False, "1": True}.__getitem__))
sqlite3.register_converter("json_text", _converter(exact_json.decode))


def _connect() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", timeout=60, detect_types=sqlite3.PARSE_DECLTYPES, isolation_level=None, uri=True)


def read_only_uri(file: Path) -> str:
    """Return the URI that opens a store for reading, also where nothing may be written beside it.

    A reader needs the files of the write-ahead log. If there are none, no writer is open and the file is complete.
    """
    is_writable = os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)
    is_at_rest = not (is_writable or Path(f"{file}-wal").exists())
    return f"{file.resolve().as_uri()}?mode=ro{'&immutable=1' * is_at_rest}"


def _authorizer(query: Query, tables: Collection[str], faults: list[str], target: str = "") -> Callable[..., int]:
    """Return a callback that lets a query read only its sources among `tables`, and write only to `target`."""

    def authorize(action: int, table: str | None, *_: str | None) -> int:
        stored = action == sqlite3.SQLITE_READ and (table or "").startswith("_")
        if stored and query.only is not None and table not in query.only and table in tables:
            faults.append(f"it reads {first_name_in(table or '')}, which is not among its sources")
        elif action in _READING or (action, table) in (_OPENING_JSON_EACH, (sqlite3.SQLITE_INSERT, target)):
            return sqlite3.SQLITE_OK
        else:
            faults.append("only a select statement is allowed")
        return sqlite3.SQLITE_DENY

    return authorize


def run(file: Path, query: Query, types: Types) -> Iterator[Table]:
    views, deadline = query.views, query.deadline
    faults: list[str] = []
    try:
        with closing(_connect()) as reader:
            functions.install(reader, faults)
            reader.set_progress_handler(lambda: deadline.passed, _STEPS_A_CHECK)
            # Use a name that no query can know, so that none can bypass a pinned view.
            schema = f"s{secrets.token_hex(8)}"
            reader.execute(f"attach ? as {schema}", [read_only_uri(file)])
            tables = {name for (name,) in reader.execute(f"select name from {schema}.sqlite_master")}
            reader.executescript(";".join(_definition(name, view, types) for name, view in views.items()))
            reader.execute("pragma query_only = on")
            reader.set_authorizer(_authorizer(query, tables, faults))
            exact_sql, decimals = _exact(reader, query.sql, views)
            result = reader.execute(exact_sql)
            if result.description is None:
                raise QueryError("only a select statement is allowed")
            names = tuple(column[0] for column in result.description)
            while True:
                rows = result.fetchmany(query.batch_rows) if query.batch_rows else result.fetchall()
                yield Table(names, _typed(rows, decimals))
                if len(rows) != query.batch_rows:
                    return
    except (sqlite3.Error, ValueError) as error:
        deadline.check()
        raise QueryError(faults[0] if faults else str(error).rstrip(".")) from error


@dataclass(frozen=True)
class Filled:
    """A temporary table with a query's rows in their order, and their values as the query gave them."""

    names: Sequence[str]
    """The names of the query's own columns. As a subquery, which `columns` describes, it can have others."""
    columns: Sequence[Column]
    decimals: Sequence[bool]
    size: int


def fill(driver: sqlite3.Connection, query: Query, table: str, types: Types, faults: list[str]) -> Filled:
    """Run a user's query into a temporary table. That takes no write lock, so loads go on meanwhile."""
    tables = {name for (name,) in driver.execute("select name from main.sqlite_master")}
    authorize = _authorizer(query, tables, faults, table)
    try:
        with _temporary_views(driver, query, types):
            driver.set_authorizer(authorize)
            exact_sql, decimals = _exact(driver, query.sql, query.views)
            select = f"select * from {as_subquery(exact_sql, 'sqlite')}"
            driver.execute(f"explain {select}").close()
            driver.set_authorizer(None)
            declared = _declared_columns(driver, select, types)
            names = [name for name, _ in _described(driver, exact_sql)]
            driver.execute(f"create temp table {table} ({', '.join(column.stored_as for column in declared)})")
            driver.set_authorizer(authorize)
            size = driver.execute(f"insert into temp.{table} {select}").rowcount
    except (sqlite3.Error, ValueError) as error:
        driver.execute(f"drop table if exists temp.{table}")
        query.deadline.check()
        raise QueryError(faults[0] if faults else str(error).rstrip(".")) from error
    return Filled(names, declared, decimals or [False] * len(declared), size)


def materialize(
    driver: sqlite3.Connection, query: Query, table: str, types: Types, faults: list[str]
) -> tuple[tuple[Column, ...], int]:
    """Fill a temporary table from a user's query, and give each of its columns one type."""
    filled = fill(driver, query, table, types, faults)
    # A union can put any value under a typed column, and an expression has no declared type.
    words, columns = words_in(query.sql, "sqlite"), []
    is_mixed, has_choices = not words.isdisjoint(("union", "values")), not words.isdisjoint(_CHOICES)
    for column, is_decimal in zip(filled.columns, filled.decimals, strict=True):
        kind = "decimal" if is_decimal else column.type
        if is_mixed or kind is None or (is_decimal and has_choices):
            kind = sqlite_types.settle(driver, table, column.stored_as, kind)
        columns.append(replace(column, type=kind))
    return tuple(columns), filled.size


@contextmanager
def _temporary_views(driver: sqlite3.Connection, query: Query, types: Types) -> Iterator[None]:
    """Give the store's own connection a query's views and its deadline, and take them away afterwards."""
    driver.set_progress_handler(lambda: query.deadline.passed, _STEPS_A_CHECK)
    try:
        driver.executescript(";".join(_definition(name, view, types) for name, view in query.views.items()))
        yield
    finally:
        driver.set_authorizer(None)
        driver.set_progress_handler(None, 0)
        for name, view in query.views.items():
            driver.execute(f"drop {'table' if view.is_computed else 'view'} if exists temp.{quote(name)}")


def _declared_columns(driver: sqlite3.Connection, select: str, types: Types) -> list[Column]:
    """Return a query's columns. One has a type only if it comes straight from a table."""
    kinds = {name: kind for kind, name in types.items() if kind not in (None, "uuid", "binary")}
    found = _described(driver, select)
    names = (re.sub(r":\d+$", "", name) for name, _ in found)  # SQLite renames a second `id` to `id:1`
    return [Column(name, (name,), kinds.get(found[at][1]), stored_as=f"c{at}") for at, name in enumerate(names)]


def _described(driver: sqlite3.Connection, select: str) -> list[tuple[str, str]]:
    driver.execute(f"create temp view _described as {select}")
    try:
        return driver.execute("select name, lower(type) from pragma_table_info('_described')").fetchall()
    finally:
        driver.execute("drop view temp._described")


def _definition(name: str, view: View, types: Types) -> str:
    if not view.is_computed:
        return f"create temp view {quote(name)} as {view.select}"
    columns = (f"{quote(c.name)} {types[c.type]}{' collate decimal' * (c.type == 'decimal')}" for c in view.columns)
    return f"create temp table {quote(name)} ({', '.join(columns)}); insert into temp.{quote(name)} {view.select}"


def _exact(reader: sqlite3.Connection, sql: str, views: Mapping[str, View]) -> tuple[str, list[bool]]:
    """Return the query to run, and which of its result's columns are decimals."""
    has_decimals = any(column.type == "decimal" for view in views.values() for column in view.columns)
    if not (has_decimals or "decimal_sum" in words_in(sql, "sqlite")):
        return sql, []
    from sqlglot.errors import SqlglotError

    from ingest_pipelines.store.backends.sqlite.decimals.inference import QueryColumn
    from ingest_pipelines.store.backends.sqlite.decimals.rewrite import rewrite

    def describe(table: str) -> list[QueryColumn]:
        if table in views:
            return [QueryColumn(column.name, column.type == "decimal") for column in views[table].columns]
        return [
            QueryColumn(name, False) for name, *_ in reader.execute(f"select * from {quote(table)} limit 0").description
        ]

    reader.execute(f"explain {sql}").close()  # for a mistake, SQLite has the better message
    try:
        return rewrite(sql, describe)
    except (SqlglotError, RecursionError) as error:
        place = next((f" near {found['highlight']}" for found in getattr(error, "errors", ())), "")
        raise QueryError(f"its decimals cannot be kept exact, as it is not understood{place}. Rephrase it") from error


def _typed(rows: list[Any], decimals: Sequence[bool]) -> list[Any]:
    """Convert the decimal columns of the rows. A column that mixes words with decimals stays text."""
    if not (rows and any(decimals)):
        return rows
    columns: list[Sequence[Any]] = list(zip(*rows, strict=True))
    for at in (at for at, is_decimal in enumerate(decimals) if is_decimal):
        numbers = list(map(functions.parse, columns[at]))
        if numbers.count(None) == columns[at].count(None):
            columns[at] = numbers
    return list(zip(*columns, strict=True))
