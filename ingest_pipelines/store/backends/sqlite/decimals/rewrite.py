"""Rewrites a query so that its decimal expressions are computed exactly.

Decimals are compared, sorted and grouped by `decimal_key`. Only result columns get the collation `decimal`, for
`distinct`, unions and `order by 1`: inside an expression SQLite would pass it on to text that is no decimal.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal

from sqlglot import exp

from ingest_pipelines.errors import QueryError
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.backends.sqlite.decimals import inference, parser
from ingest_pipelines.store.backends.sqlite.decimals.functions import PARTS
from ingest_pipelines.store.backends.sqlite.decimals.inference import (
    FromItem,
    QueryColumn,
    function_name,
    is_decimal,
    is_query,
    operands,
)
from ingest_pipelines.store.backends.sqlite.decimals.parser import Span, span

_COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.NullSafeEQ, exp.NullSafeNEQ, exp.Between, exp.In)


def rewrite(sql: str, describe: Callable[[str], list[QueryColumn]]) -> tuple[str, list[bool]]:
    """Return the rewritten query, and whether each result column is a decimal. `describe` lists a table's columns."""
    tree = parser.parse(sql)
    if tree is None or not is_query(tree):
        raise QueryError("only a select statement is allowed")
    columns = inference.Inference(sql, describe).query(tree, inference.Scope())
    rewriter = _Rewriter(sql)
    rewriter.query(tree)
    return rewriter.text((0, len(sql))), [column.is_decimal for column in columns]


class _Rewriter:
    """Replaces spans of the query's text, from the leaves up, so that a node's text includes inner replacements."""

    def __init__(self, sql: str) -> None:
        self._sql = sql
        self._replaced: dict[Span, str] = {}
        self._keys: dict[FromItem, dict[str, str]] = {}
        """The added columns that hold sort keys, for each table that is joined on decimal columns."""
        self._merged: set[QueryColumn] = set()
        """The columns whose `using` was rewritten to `on`. Their unqualified names have become ambiguous."""

    def text(self, place: exp.Expr | Span) -> str:
        at, end = place if isinstance(place, tuple) else span(place)
        pieces = []
        for start, stop in sorted(self._replaced, key=lambda replaced: (replaced[0], -replaced[1])):
            if at <= start and stop <= end:
                pieces += [self._sql[at:start], self._replaced[start, stop]]
                at = stop
        return "".join([*pieces, self._sql[at:end]])

    def _put(self, node: exp.Expr, text: str) -> None:
        self._replaced[span(node)] = f" {text} "

    def _wrap(self, node: exp.Expr, function: str) -> None:
        self._put(node, f"decimal_{function}({self.text(node)})")

    def query(self, node: exp.Expr, wanted: Sequence[bool] = ()) -> None:
        """Rewrite a query. `wanted` marks the columns that must be decimals to match another arm of a union."""
        wanted = wanted or [column.is_decimal for column in node.meta["columns"]]
        for cte in node.args["with_"].expressions if node.args.get("with_") else ():
            self.query(cte.this)
        if isinstance(node, exp.Select) and "star" in (star := node.expressions[0].meta) and "span" not in star:
            self.query(node.args["from_"].this, wanted)  # sqlglot reads a bare `values` as `select * from values`
        elif isinstance(node, exp.Select):
            self._select(node, wanted)
        elif isinstance(node, exp.SetOperation):
            self.query(node.this, wanted)
            self.query(node.expression, wanted)
        elif isinstance(node, exp.Values):
            for row in node.expressions:
                for value, exact in zip(row.expressions, wanted, strict=False):
                    self._result(value, exact)
        else:
            self.query(node.this, wanted)

    def _select(self, node: exp.Select, wanted: Sequence[bool]) -> None:
        tables: list[FromItem] = node.meta["scope"].tables
        for join in inference.joins_of(node):
            self._using(join)
        for clause in inference.clauses(node):
            self._visit(clause)
        stars, at = [], 0
        for projection in node.expressions:
            if "star" in projection.meta:
                stars.append((projection, wanted[at : at + len(projection.meta["star"])]))
                at += len(projection.meta["star"])
            else:
                self._projection(projection, node.meta["columns"][at].name, exact=any(wanted[at : at + 1]))
                at += 1
        for table in tables:
            self._table(table)
        for star, exact in stars:
            is_joined = any(table in self._keys for table in tables) or not self._merged.isdisjoint(star.meta["star"])
            if is_joined or list(exact) != [column.is_decimal for column in star.meta["star"]]:
                self._expand(star, exact)

    def _projection(self, node: exp.Expr, name: str, *, exact: bool) -> None:
        before = self.text(node)
        self._result(node.this if isinstance(node, exp.Alias) else node, exact)
        if not isinstance(node, exp.Alias) and self.text(node) != before:
            self._put(node, f"{self.text(node)} as {quote(name)}")

    def _result(self, node: exp.Expr, exact: bool) -> None:
        if not exact or (isinstance(node, exp.Column) and is_decimal(node)):
            self._visit(node)
        else:
            self._as_decimal(node)
            self._put(node, f"({self.text(node)}) collate decimal")

    def _expand(self, star: exp.Expr, wanted: Sequence[bool]) -> None:
        listed = (
            f"decimal_text({column.sql}) collate decimal as {quote(column.name)}"
            if exact > column.is_decimal
            else column.sql
            for column, exact in zip(star.meta["star"], wanted, strict=False)
        )
        self._put(star, ", ".join(listed))

    def _table(self, table: FromItem) -> None:
        """Add a table's join keys as columns, because SQLite's automatic indexes ignore expressions and collations.

        The limit keeps SQLite from merging the subquery back into the join.
        """
        node = table.node
        if is_query(node):
            self.query(node)
        if keys := self._keys.get(table):
            added = ", ".join(f"decimal_key({quote(name)}) as {quote(key)}" for name, key in keys.items())
            self._put(node, f"(select *, {added} from {self.text(node)} limit -1) as {quote(table.alias)}")
        elif is_query(node) and not node.alias and "span" in node.meta:
            self._put(node, f"{self.text(node)} as {quote(table.alias)}")

    def _join_key(self, column: QueryColumn) -> str:
        table = column.table
        assert table
        if not table.can_nest:
            return f"decimal_key({column.sql})"
        key = self._keys.setdefault(table, {}).setdefault(column.name, f"_key of {column.name}")
        return f"{quote(table.alias)}.{quote(key)}"

    def _using(self, join: exp.Join) -> None:
        pairs: list[tuple[QueryColumn, QueryColumn]] = join.meta["using"]
        if not any(left.is_decimal or right.is_decimal for left, right in pairs):
            return
        if join.method or join.side in ("RIGHT", "FULL"):
            raise QueryError("a natural, right or full join cannot match decimals by name. Join with on")
        conditions = (
            f"{self._join_key(left)} = {self._join_key(right)}"
            if left.is_decimal or right.is_decimal
            else f"{left.sql} = {right.sql}"
            for left, right in pairs
        )
        self._replaced[join.args["using"][0].meta["using_span"]] = f"on {' and '.join(conditions)}"
        self._merged |= {left for left, _ in pairs}

    def _as_decimal(self, node: exp.Expr) -> None:
        if isinstance(node, exp.Distinct):
            self._as_decimal(node.expressions[0])
        elif not self._visit(node, beside_decimal=True):
            self._wrap(node, "text")

    def _visit(self, node: exp.Expr, *, beside_decimal: bool = False) -> bool:
        """Rewrite an expression, and return whether it yields a decimal. Next to a decimal, `0.1` is exact too."""
        exact = is_decimal(node) or (beside_decimal and _has_fraction(node))
        if is_query(node):
            self.query(node)
        elif isinstance(node, exp.Column):
            if not node.table and (column := node.meta.get("column")) in self._merged:
                self._put(node, column.sql)
        elif isinstance(node, exp.Literal):
            if exact:
                self._put(node, f"'{Decimal(node.name):f}'")
        elif isinstance(node, _COMPARISONS):
            self._compare([*node.iter_expressions()], is_equality=isinstance(node, exp.EQ))
        else:
            self._visit_children(node, operands(node) if exact else [])
            if exact:
                self._compute(node)
        return exact

    def _visit_children(self, node: exp.Expr, decimals: Sequence[exp.Expr]) -> None:
        children = list(node.iter_expressions())
        if isinstance(node, exp.Case):
            children = operands(node)
            conditions = [branch.this for branch in node.args["ifs"]]
            if node.this:
                self._compare([node.this, *conditions])
            else:
                children += conditions
        if isinstance(node, exp.Window):
            _refuse_range_offsets(node)
        for child in children:
            if _is_sort_term(child) and is_decimal(child):
                self._visit(child)
                self._wrap(child, "key")
            elif any(child is operand for operand in decimals):
                self._as_decimal(child)
            elif not _names_result_column(child):
                self._visit(child)

    def _compute(self, node: exp.Expr) -> None:
        if isinstance(node, inference.ARITHMETIC):
            self._put(node, f"decimal_{node.key}({', '.join(map(self.text, operands(node)))})")
        elif isinstance(node, exp.Cast):
            value, sizes = self.text(node.this), [size.name for size in node.to.expressions]
            self._put(node, f"decimal_round({', '.join([value, *sizes[1:]])})" if sizes else f"({value})")
        elif isinstance(node, exp.Collate):
            self._put(node, self.text(node.this))
        elif isinstance(node, exp.Anonymous | exp.Window | exp.Filter) and not _is_part_of_call(node):
            self._call(node)

    def _call(self, node: exp.Expr) -> None:
        """Rewrite a function call, together with its `filter` and `over` clauses."""
        call = node
        while not isinstance(call, exp.Anonymous):
            call = call.this
        name, clauses = function_name(call), self.text((call.meta["call_end"], span(node)[1]))
        distinct = isinstance(next(iter(call.expressions), None), exp.Distinct)
        arguments = list(map(self.text, call.expressions[0].expressions if distinct else call.expressions))
        if name in inference.SCALARS:
            self._put(node, f"decimal_{name}({', '.join(arguments)})")
        elif name in ("min", "max"):
            sortable = ", ".join(f"decimal_sortable({argument})" for argument in arguments)
            self._put(node, f"decimal_unsortable({name}({sortable}) {clauses})")
        elif name in inference.SUMS:
            if len(arguments) != 1 or (distinct and isinstance(node, exp.Window)):
                raise QueryError(f"{name} takes one argument, and in a window no distinct")
            value = f"distinct ({arguments[0]}) collate decimal" if distinct else arguments[0]
            total = f"decimal_total({value}) {clauses}"
            if isinstance(node, exp.Window):
                parts = ", ".join(f"sum(decimal_part({value}, {at})) {clauses}" for at in range(PARTS))
                total = f"decimal_from_parts(max(decimal_part({value}, {PARTS})) {clauses}, {parts})"
            others = {"avg": f"decimal_div({total}, count({value}) {clauses})", "total": f"coalesce({total}, '0')"}
            self._put(node, others.get(name, total))

    def _compare(self, sides: Sequence[exp.Expr], *, is_equality: bool = False) -> None:
        """Rewrite a comparison to use sort keys. Each side is a value, a row of values or a query."""
        rows = [_decimals_in(side) for side in sides]
        wanted = [any(row[at : at + 1] == [True] for row in rows) for at in range(len(rows[0]))]
        columns = [side.meta.get("column") for side in sides]
        if is_equality and any(wanted) and len({column.table for column in columns if column} - {None}) == 2:
            for side in sides:
                self._put(side, self._join_key(side.meta["column"]))
            return
        for side in sides:
            if "columns" in side.meta and any(wanted):
                self._keyed_query(side, wanted)
                continue
            values = side.unnest().expressions if isinstance(side.unnest(), exp.Tuple) else [side]
            for value, exact in zip(values, [*wanted, *[False] * len(values)], strict=False):
                self._visit(value, beside_decimal=exact)
                if exact:
                    self._wrap(value, "key")

    def _keyed_query(self, node: exp.Expr, wanted: Sequence[bool]) -> None:
        if is_query(node):
            self.query(node)
        if "span" not in node.meta:  # the parentheses of `in (select ...)` are not the query's own
            node = node.this
        body = self.text(node) if isinstance(node, exp.Select | exp.SetOperation | exp.Values) else None
        names = [f"c{at}" for at in range(len(wanted))]
        keys = ", ".join(f"decimal_key({name})" if exact else name for name, exact in zip(names, wanted, strict=True))
        keyed = f"with _compared({', '.join(names)}) as ({body or f'select * from {self.text(node)}'}) "
        keyed += f"select {keys} from _compared"
        self._put(node, keyed if body else f"({keyed})")


def _decimals_in(side: exp.Expr) -> list[bool]:
    if "columns" in side.meta:
        return [column.is_decimal for column in side.meta["columns"]]
    return list(map(is_decimal, row.expressions if isinstance(row := side.unnest(), exp.Tuple) else [side]))


def _has_fraction(node: exp.Expr) -> bool:
    """Return whether the expression's type comes from a literal that SQLite would read as a float."""
    if isinstance(node, exp.Literal):
        return node.is_number and abs(Decimal(node.name).adjusted()) < 1000 and not _is_integer(node.name)
    return bool(operands(node)) if isinstance(node, exp.Cast) else any(map(_has_fraction, operands(node)))


def _is_integer(text: str) -> bool:
    return text.lstrip("-").isdigit() and int(text) < 2**63


def _is_part_of_call(node: exp.Expr) -> bool:
    return isinstance(node.parent, exp.Window | exp.Filter) and node.arg_key == "this"


def _is_sort_term(node: exp.Expr) -> bool:
    if isinstance(node.parent, exp.Distinct):
        return function_name(node.parent.parent or node) == "count"
    is_ordered = isinstance(node.parent, exp.Ordered) and not _names_result_column(node)
    return is_ordered or isinstance(node.parent, exp.Group) or node.arg_key == "partition_by"


def _names_result_column(node: exp.Expr) -> bool:
    """Return whether an `order by` term is a result alias, which takes precedence over a table's column."""
    order = node.parent.parent if isinstance(node.parent, exp.Ordered) else None
    if not (order and isinstance(order.parent, exp.Select) and isinstance(node, exp.Column) and not node.table):
        return False
    return any(projection.alias.lower() == node.name.lower() for projection in order.parent.expressions)


def _refuse_range_offsets(window: exp.Window) -> None:
    frame = window.args.get("spec")
    if not frame or frame.text("kind").lower() != "range":
        return
    has_offset = any(isinstance(frame.args.get(end), exp.Expr) for end in ("start", "end"))
    named = window.parent_select.args.get("windows") if window.parent_select else None
    orders = (
        [window.args.get("order")]
        if window.args.get("order")
        else [definition.args.get("order") for definition in named or []]
    )
    if has_offset and any(is_decimal(term.this) for order in filter(None, orders) for term in order.expressions):
        raise QueryError("a range frame cannot measure a distance in decimals. Use a rows frame, or a join")
