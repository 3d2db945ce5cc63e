"""Finds the decimal expressions in a query, by resolving names as SQLite does and propagating their types."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from sqlglot import exp

from ingest_pipelines.errors import QueryError
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.backends.sqlite.decimals.parser import span

_PLUS_SIGN = getattr(exp, "Pos", exp.Paren)
"""The node for unary plus. The versions of sqlglot that dagster-dbt allows do not have one."""
ARITHMETIC = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg)
SUMS = ("sum", "total", "avg", "decimal_sum")
SCALARS = ("abs", "round", "trunc", "floor", "ceil", "ceiling", "mod", "nullif")
_ARGUMENTS = {
    **dict.fromkeys((*SUMS, *SCALARS, "first_value", "last_value", "nth_value", "likely", "unlikely"), slice(1)),
    **dict.fromkeys(("coalesce", "ifnull", "min", "max", "mod", "nullif"), slice(None)),
    **dict.fromkeys(("lag", "lead"), slice(None, None, 2)),
    **dict.fromkeys(("iif", "if"), slice(1, 3)),
    "likelihood": slice(1),
}
"""The arguments that determine the type of each function's result."""


@dataclass(frozen=True)
class QueryColumn:
    """A column of a table or of a query's result."""

    name: str
    is_decimal: bool
    table: "FromItem | None" = None

    @property
    def sql(self) -> str:
        assert self.table
        return f"{quote(self.table.alias)}.{quote(self.name)}"


@dataclass(eq=False)
class FromItem:
    """One item of a `from` clause."""

    node: exp.Expr
    alias: str
    can_nest: bool
    """Whether the item can be wrapped in a subquery. A table function or a recursive reference cannot."""
    columns: list[QueryColumn] = field(default_factory=list)
    merged: set[str] = field(default_factory=set)
    """The columns that `using` merges with those of an earlier table."""


@dataclass
class Scope:
    outer: "Scope | None" = None
    ctes: dict[str, list[QueryColumn]] = field(default_factory=dict)
    recursing: frozenset[str] = frozenset()
    tables: list[FromItem] = field(default_factory=list)
    aliases: list[QueryColumn] = field(default_factory=list)

    def star(self, alias: str = "") -> list[QueryColumn]:
        tables = [table for table in self.tables if alias.lower() in ("", table.alias.lower())]
        return [
            column for table in tables for column in table.columns if alias or column.name.lower() not in table.merged
        ]

    def find(self, name: str, alias: str = "") -> QueryColumn | None:
        known = [*self.star(alias), *([] if alias else self.aliases)]
        found = next((column for column in known if column.name.lower() == name.lower()), None)
        return found or (self.outer.find(name, alias) if self.outer else None)


def is_decimal(node: exp.Expr) -> bool:
    return bool(node.meta.get("decimal"))


def is_query(node: exp.Expr) -> bool:
    return isinstance(node, exp.Query | exp.Values)


def function_name(node: exp.Expr) -> str:
    return node.name.lower() if isinstance(node, exp.Anonymous) else ""


def operands(node: exp.Expr) -> list[exp.Expr]:
    """Return the child expressions that determine this expression's type."""
    if isinstance(node, (*ARITHMETIC, _PLUS_SIGN, exp.Paren, exp.Distinct)):
        return list(node.iter_expressions())
    if isinstance(node, exp.Alias | exp.Collate | exp.Window | exp.Filter):
        return [node.this]
    if isinstance(node, exp.Cast) and node.to.is_type("decimal"):
        return [node.this]
    if isinstance(node, exp.Case):
        return [*(branch.args["true"] for branch in node.args["ifs"]), *filter(None, [node.args.get("default")])]
    return node.expressions[_ARGUMENTS[name]] if (name := function_name(node)) in _ARGUMENTS else []


class Inference:
    """Annotates the `meta` of nodes: `decimal` on expressions, `column` on names, `columns` and `scope` on queries."""

    def __init__(self, sql: str, describe: Callable[[str], list[QueryColumn]]) -> None:
        self._sql, self._describe, self._numbers = sql, describe, count(1)

    def query(self, node: exp.Expr, outer: Scope) -> list[QueryColumn]:
        scope = Scope(outer, dict(outer.ctes), outer.recursing)
        if ctes := node.args.get("with_"):
            self._ctes(ctes.expressions, scope)
        if isinstance(node, exp.Select):
            columns = self._select(node, scope)
        elif isinstance(node, exp.SetOperation):
            columns = _united([self.query(node.this, scope), self.query(node.expression, scope)])
        elif isinstance(node, exp.Values):
            columns = _united(
                [
                    [
                        QueryColumn(f"column{n}", self._expression(value, scope))
                        for n, value in enumerate(row.expressions, 1)
                    ]
                    for row in node.expressions
                ]
            )
        else:
            columns = self.query(node.this, scope)
        node.meta["columns"] = columns
        return columns

    def _ctes(self, ctes: Sequence[exp.CTE], scope: Scope) -> None:
        """Infer the columns of each CTE. A CTE may read itself or a later one, so repeat until nothing changes."""
        scope.ctes |= {cte.alias.lower(): [] for cte in ctes}
        for _ in range(100):
            before = dict(scope.ctes)
            for cte in ctes:
                name = cte.alias.lower()
                columns = self.query(cte.this, replace(scope, recursing=scope.recursing | {name}))
                scope.ctes[name] = _named(columns, cte.alias_column_names)
            if scope.ctes == before:
                return
        raise QueryError("the types of its recursive query do not settle")

    def _select(self, node: exp.Select, scope: Scope) -> list[QueryColumn]:
        node.meta["scope"] = scope
        if source := node.args.get("from_"):
            self._add_tables(source.this, node.args.get("joins") or [], scope)
        columns: list[QueryColumn] = []
        for projection in node.expressions:
            if isinstance(projection, exp.Star) or (isinstance(projection, exp.Column) and projection.is_star):
                projection.meta["star"] = scope.star(projection.text("table"))
                columns += [QueryColumn(column.name, column.is_decimal) for column in projection.meta["star"]]
            else:
                exact, known = self._expression(projection, scope), projection.unnest().meta.get("column")
                columns.append(
                    QueryColumn(
                        projection.alias or (known.name if known else self._sql[slice(*span(projection))]), exact
                    )
                )
        scope.aliases = [
            QueryColumn(projection.alias, is_decimal(projection)) for projection in node.expressions if projection.alias
        ]
        for clause in clauses(node):
            self._expression(clause, scope)
        return columns

    def _add_tables(self, first: exp.Expr, joins: Sequence[exp.Join], scope: Scope) -> None:
        self._add_table(first, scope)
        for join in joins:
            earlier = {column.name.lower(): column for column in reversed(scope.star())}
            self._add_table(join.this, scope)
            joined = {column.name.lower(): column for column in scope.tables[-1].columns}
            named = [name.name.lower() for name in join.args.get("using") or []]
            shared = [name for name in (joined if join.method else named) if name in earlier and name in joined]
            scope.tables[-1].merged = {*shared}
            join.meta["using"] = [(earlier[name], joined[name]) for name in shared]

    def _add_table(self, node: exp.Expr, scope: Scope) -> None:
        inner = node.this
        if isinstance(node, exp.Subquery) and (isinstance(inner, exp.Table) or inner.args.get("joins")):
            if node.alias:
                raise QueryError("a join in parentheses cannot have an alias beside decimals. Make it a subquery")
            self._add_tables(inner, inner.args.get("joins") or [], scope)
            return
        if is_query(node):
            columns = self.query(node, Scope(scope.outer, scope.ctes, scope.recursing))
            table = FromItem(node, node.alias or f"_table {next(self._numbers)}", can_nest=True)
        else:
            name = inner.name.lower()
            scope_of_name = Scope() if node.args.get("db") else scope  # A name with a schema is never a CTE.
            columns = self._columns_of(name, scope_of_name)
            table = FromItem(
                node, node.alias or name, isinstance(inner, exp.Identifier) and name not in scope_of_name.recursing
            )
        table.columns = [replace(column, table=table) for column in _distinct_names(columns)]
        scope.tables.append(table)

    def _columns_of(self, table: str, scope: Scope) -> list[QueryColumn]:
        return scope.ctes[table] if table in scope.ctes else self._describe(table)

    def _expression(self, node: exp.Expr, scope: Scope) -> bool:
        if is_query(node):
            exact = any(column.is_decimal for column in self.query(node, scope)[:1])
        elif isinstance(node, exp.Column):
            node.meta["column"] = column = scope.find(node.name, node.table)
            exact = bool(column and column.is_decimal)
            if isinstance(node.parent, exp.In) and node.arg_key == "field":  # `x in TABLE`
                node.meta["columns"] = self._columns_of(node.name.lower(), scope)
        else:
            for child in node.iter_expressions():
                self._expression(child, scope)
            exact = function_name(node) == "decimal_sum" or any(map(is_decimal, operands(node)))
        node.meta["decimal"] = exact
        return exact


def clauses(node: exp.Select) -> Iterator[exp.Expr]:
    """Yield the expressions of a select other than its result columns."""
    for clause in node.iter_expressions():
        if clause.arg_key not in ("with_", "from_", "joins", "expressions"):
            yield clause
    for table in node.meta["scope"].tables:
        if isinstance(table.node.this, exp.Anonymous):
            yield table.node.this
    yield from filter(None, (join.args.get("on") for join in joins_of(node)))


def joins_of(node: exp.Select) -> list[exp.Join]:
    """Return the joins of a select, including those in parentheses."""
    nodes = node.walk(prune=lambda child: child is not node and isinstance(child, exp.Select))
    return [join for join in nodes if isinstance(join, exp.Join)]


def _united(results: Sequence[Sequence[QueryColumn]]) -> list[QueryColumn]:
    return [
        QueryColumn(column.name, any(at < len(other) and other[at].is_decimal for other in results))
        for at, column in enumerate(results[0])
    ]


def _named(columns: Sequence[QueryColumn], names: Sequence[str]) -> list[QueryColumn]:
    return [replace(column, name=names[at]) if at < len(names) else column for at, column in enumerate(columns)]


def _distinct_names(columns: Sequence[QueryColumn]) -> Iterator[QueryColumn]:
    """Rename duplicate columns as SQLite does: a subquery's second `id` becomes `id:1`."""
    seen = Counter[str]()
    for column in columns:
        times = seen[column.name.lower()]
        yield replace(column, name=f"{column.name}:{times}") if times else column
        seen[column.name.lower()] += 1
