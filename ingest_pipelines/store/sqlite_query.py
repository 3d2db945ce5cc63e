"""A user's SQL on SQLite: read-only, confined to its sources, and exact with decimals.

SQLite has no decimal type, so decimals are stored as text and compared through a collation.
"""

import re
import secrets
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from datetime import date, datetime
from decimal import MAX_PREC, Context, Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from ingest_pipelines import exact_json
from ingest_pipelines.errors import QueryError
from ingest_pipelines.model import ColumnType, Table
from ingest_pipelines.store.database import View, quote

Types = Mapping[ColumnType | None, str]

_EXACT = Context(prec=MAX_PREC)
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\[[^]]*]|--[^\n]*|/\*.*?\*/|\w+|\s+|.""", re.S)
_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
_OPENING, _CLOSING = "(cast(", " as text) collate decimal)"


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


def exact_text(value: Any) -> str:
    """SQLite's own cast keeps only 15 digits of a float."""
    return f"{Decimal(repr(value)):f}".removesuffix(".0") if isinstance(value, float) else str(value)


def _compare(left: str, right: str) -> int:
    try:
        return int(Decimal(left).compare(Decimal(right)))
    except (InvalidOperation, ValueError):
        return (left > right) - (left < right)


class _DecimalSum:
    def __init__(self, results: set[str]) -> None:
        self._results = results
        self._total = Decimal(0)
        self._count = 0

    def step(self, value: Any, sign: int = 1) -> None:
        if value is not None:
            self._total = _EXACT.fma(Decimal(exact_text(value)), sign, self._total)
            self._count += sign

    def inverse(self, value: Any) -> None:
        self.step(value, -1)

    def value(self) -> Any:
        if not self._count:
            return None
        self._results.add(text := f"{self._total:f}")
        return text

    finalize = value


def _collate_sums(sql: str) -> str:
    """Make each `decimal_sum(...)` sort and compare as a number. A function's result cannot carry that itself."""
    tokens = _TOKEN.findall(sql)
    code = [at for at, token in enumerate(tokens) if not (token.isspace() or token.startswith(("--", "/*")))]
    words = [tokens[at].lower() for at in code] + ["", ""]

    def past(start: int) -> int:
        """Past one word, or past a group in parentheses."""
        depth = 0
        for at in range(start, len(code)):
            depth += {"(": 1, ")": -1}.get(words[at], 0)
            if depth <= 0:
                return at + 1
        return len(code)

    for start, word in enumerate(words):
        if word == "decimal_sum" and words[start + 1] == "(":
            end = past(start + 1)
            while words[end] in ("filter", "over"):
                end = past(end + 1)
            tokens[code[start]] = _OPENING + tokens[code[start]]
            tokens[code[end - 1]] += _CLOSING
    return "".join(tokens)


def _connect() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", timeout=60, detect_types=sqlite3.PARSE_DECLTYPES, isolation_level=None, uri=True)


def run(file: Path, sql: str, views: Mapping[str, View], only: frozenset[str] | None, types: Types) -> Table:
    sums: set[str] = set()
    refused: list[str] = []

    def authorize(action: int, table: str | None, *_: str | None) -> int:
        stored = action == sqlite3.SQLITE_READ and (table or "").startswith("_")
        if stored and only is not None and table not in only and table in tables:
            refused.append(f"it reads {(table or '').removeprefix('_rows_')}, which is not among its sources")
        elif action in _READING or (action, table) == (sqlite3.SQLITE_UPDATE, "sqlite_master"):  # as json_each opens
            return sqlite3.SQLITE_OK
        else:
            refused.append("only a select statement is allowed")
        return sqlite3.SQLITE_DENY

    try:
        with closing(_connect()) as reader:
            reader.create_collation("decimal", _compare)
            reader.create_window_function("decimal_sum", 1, lambda: _DecimalSum(sums))
            # Under a name that no query can know, so that none can step around a pinned view.
            schema = f"s{secrets.token_hex(8)}"
            reader.execute(f"attach ? as {schema}", [f"{file.resolve().as_uri()}?mode=ro"])
            tables = {name for (name,) in reader.execute(f"select name from {schema}.sqlite_master")}
            definitions = [_definition(name, view, types) for name, view in views.items()]
            reader.executescript(";".join(definitions))
            reader.execute("pragma query_only = on")
            reader.set_authorizer(authorize)
            result = reader.execute(_collate_sums(sql))
            if result.description is None:
                raise QueryError("only a select statement is allowed")
            names = tuple(column[0].replace(_OPENING, "").replace(_CLOSING, "") for column in result.description)
            rows = result.fetchall()
    except (sqlite3.Error, ValueError) as error:
        cause = "decimal_sum met a value that is not a number" if "user-defined aggregate" in str(error) else str(error)
        raise QueryError(refused[0] if refused else cause.rstrip(".")) from error
    declared = {name for name in names if any(re.search(_decimal_named(name), text) for text in definitions)}
    return Table(names, _with_decimals(names, rows, declared, sums))


def _definition(name: str, view: View, types: Types) -> str:
    if not view.computed:
        return f"create temp view {quote(name)} as {view.select}"
    columns = (f"{quote(c.name)} {types[c.type]}{' collate decimal' * (c.type == 'decimal')}" for c in view.computed)
    return f"create temp table {quote(name)} ({', '.join(columns)}); insert into temp.{quote(name)} {view.select}"


def _decimal_named(name: str) -> str:
    return f"{re.escape(quote(name))}( decimal_text)? collate decimal"


def _with_decimals(names: Sequence[str], rows: list[Any], declared: set[str], sums: set[str]) -> list[Any]:
    """Give decimal columns and decimal sums their type back."""

    def is_decimal(name: str, value: Any) -> bool:
        return value is None or (type(value) is str and (value in sums or (name in declared and _is_number(value))))

    if not declared and not sums:
        return rows
    exact = {at for at, name in enumerate(names) if all(is_decimal(name, row[at]) for row in rows)}
    return [tuple(Decimal(v) if at in exact and v is not None else v for at, v in enumerate(row)) for row in rows]


def _is_number(text: str) -> bool:
    return _DECIMAL.fullmatch(text) is not None
