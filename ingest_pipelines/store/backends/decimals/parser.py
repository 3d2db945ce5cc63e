"""sqlglot's parser for SQLite, made to remember where in the text each expression stands."""

import builtins
from collections.abc import Callable
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar

import sqlglot
from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.parsers.sqlite import SQLiteParser

Span = tuple[int, int]


def _from_source() -> Any:
    """sqlglot's compiled build, which dagster-dbt installs, lets no class extend its parser. So use its source."""
    folder = Path(sqlglot.__file__).parent
    base = SimpleNamespace(**run_path(str(folder / "parser.py"), run_name="sqlglot.parser_source"))
    instead = {"sqlglot": SimpleNamespace(**vars(sqlglot) | {"parser": base}), "sqlglot.parser": base}

    def importing(name: str, *arguments: Any) -> Any:
        return instead.get(name) or builtins.__import__(name, *arguments)

    names = {"__builtins__": vars(builtins) | {"__import__": importing}}
    return run_path(str(folder / "parsers/sqlite.py"), names, "sqlglot.parsers.sqlite_source")["SQLiteParser"]


if not (TYPE_CHECKING or str(sqlglot.parser.__file__).endswith(".py")):
    SQLiteParser = _from_source()


def _noting_span(parse: Callable[..., Any]) -> Callable[..., Any]:
    def parse_and_note(self: SQLiteParser, *arguments: Any, **options: Any) -> Any:
        start, node = self._curr.start, parse(self, *arguments, **options)
        if node is not None and not any(node is argument for argument in arguments):
            node.meta["span"] = (start, self._prev.end + 1)
        return node

    return parse_and_note


class _Parser(SQLiteParser):
    # Every call keeps its name and its arguments, where sqlglot would translate them into its own terms.
    FUNCTIONS: ClassVar[Any] = {}
    FUNCTION_PARSERS: ClassVar[Any] = {"CAST": SQLiteParser.FUNCTION_PARSERS["CAST"]}
    LAMBDAS: ClassVar[Any] = {}
    NO_PAREN_FUNCTION_PARSERS: ClassVar[Any] = {"CASE": SQLiteParser.NO_PAREN_FUNCTION_PARSERS["CASE"]}

    _parse_atom = _noting_span(SQLiteParser._parse_atom)
    _parse_column = _noting_span(SQLiteParser._parse_column)
    _parse_unary = _noting_span(SQLiteParser._parse_unary)
    _parse_concat_operand = _noting_span(SQLiteParser._parse_concat_operand)
    _parse_factor_operand = _noting_span(SQLiteParser._parse_factor_operand)
    _parse_range = _noting_span(SQLiteParser._parse_range)
    _parse_equality = _noting_span(SQLiteParser._parse_equality)
    _parse_expression = _noting_span(SQLiteParser._parse_expression)
    _parse_select = _noting_span(SQLiteParser._parse_select)
    _parse_table = _noting_span(SQLiteParser._parse_table)

    def _parse_window(self, this: exp.Expr | None, alias: bool = False) -> exp.Expr | None:
        if isinstance(this, exp.Anonymous):
            this.meta["call_end"] = self._prev.end + 1
        return super()._parse_window(this, alias)

    def _parse_using_identifiers(self) -> list[exp.Expr]:
        start, names = self._prev.start, super()._parse_using_identifiers()
        names[0].meta["using_span"] = (start, self._prev.end + 1)
        return names


def parse(sql: str) -> exp.Expr | None:
    """The first statement. Raises `sqlglot.errors.SqlglotError`."""
    dialect = SQLite()
    return _Parser(dialect=dialect).parse(dialect.tokenize(sql), sql)[0]


def span(node: exp.Expr) -> Span:
    """An operator in the middle of a chain, as the first of `a + b + c`, reaches as far as its operands."""
    if "span" in node.meta:
        found: Span = node.meta["span"]
        return found
    spans = [one.meta["span"] for one in node.walk() if "span" in one.meta]
    return min(start for start, _ in spans), max(end for _, end in spans)
