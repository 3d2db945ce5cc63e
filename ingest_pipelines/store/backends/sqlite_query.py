"""A user's SQL on SQLite: read-only, confined to its sources, and exact with decimals."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import Any

from ingest_pipelines.domain import ColumnType, Table, exact_json
from ingest_pipelines.errors import QueryError
from ingest_pipelines.store.backends.database import Query, View, quote, words_in
from ingest_pipelines.store.backends.decimals import functions
from ingest_pipelines.store.state.nodes import first_name_in

Types = Mapping[ColumnType | None, str]

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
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


def run(file: Path, query: Query, types: Types) -> Iterator[Table]:
    views, only, deadline = query.views, query.only, query.deadline
    faults: list[str] = []

    def authorize(action: int, table: str | None, *_: str | None) -> int:
        stored = action == sqlite3.SQLITE_READ and (table or "").startswith("_")
        if stored and only is not None and table not in only and table in tables:
            faults.append(f"it reads {first_name_in(table or '')}, which is not among its sources")
        elif action in _READING or (action, table) == (sqlite3.SQLITE_UPDATE, "sqlite_master"):  # as json_each opens
            return sqlite3.SQLITE_OK
        else:
            faults.append("only a select statement is allowed")
        return sqlite3.SQLITE_DENY

    try:
        with closing(_connect()) as reader:
            functions.install(reader, faults)
            reader.set_progress_handler(lambda: deadline.passed, _STEPS_A_CHECK)
            # Under a name that no query can know, so that none can step around a pinned view.
            schema = f"s{secrets.token_hex(8)}"
            reader.execute(f"attach ? as {schema}", [f"{file.resolve().as_uri()}?mode=ro"])
            tables = {name for (name,) in reader.execute(f"select name from {schema}.sqlite_master")}
            reader.executescript(";".join(_definition(name, view, types) for name, view in views.items()))
            reader.execute("pragma query_only = on")
            reader.set_authorizer(authorize)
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

    from ingest_pipelines.store.backends.decimals.inference import QueryColumn
    from ingest_pipelines.store.backends.decimals.rewrite import rewrite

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
