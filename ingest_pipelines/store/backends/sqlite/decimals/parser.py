"""Parses SQLite's SQL with sqlglot, and records where in the text each expression stands.

sqlglot's compiled build, which dagster-dbt installs, does not let a class extend its parser. So the stock parser gets
adjusted tokens. It records the positions of names and literals only. To find the span of a larger node, the parser is
run again from the tokens around the node's first name or literal, until it returns an equal node.
"""

from collections.abc import Callable, Iterator

from sqlglot import exp
from sqlglot.dialects.sqlite import SQLite
from sqlglot.errors import ParseError
from sqlglot.parsers.sqlite import SQLiteParser
from sqlglot.tokenizer_core import Token, TokenType

Span = tuple[int, int]
_Rule = Callable[[], exp.Expr | None]

_MASK = "\0"
"""Appended to a function's name, so that sqlglot keeps the call as written instead of translating it."""
_SPECIAL_SYNTAX = {*SQLiteParser.NO_PAREN_FUNCTION_PARSERS} - {"CASE"}
_KNOWN_FUNCTIONS = {*SQLiteParser.FUNCTIONS, *SQLiteParser.FUNCTION_PARSERS} - {"CASE", "CAST"}
_CONSTANTS = {TokenType.NULL, TokenType.TRUE, TokenType.FALSE, *SQLiteParser.NO_PAREN_FUNCTIONS}
_BEFORE_RESULT_COLUMN = (TokenType.SELECT, TokenType.DISTINCT, TokenType.COMMA)
_CLAUSES = (exp.From, exp.Join, exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered, exp.With, exp.CTE)


def parse(sql: str) -> exp.Expr | None:
    """Parse the first statement. Raises `sqlglot.errors.SqlglotError`.

    The `meta` of each expression, table and query has its `span`. That of a call also has `call_end`, and that of the
    first name in a `using` clause has `using_span`.
    """
    dialect = SQLite()
    tokens = _adjusted(dialect.tokenize(sql))
    parser = SQLiteParser(dialect=dialect)
    if (tree := parser.parse(tokens, sql)[0]) is None:
        return None
    _Locator(parser, tokens).locate_all(tree)
    for node in list(tree.find_all(exp.Anonymous, exp.Identifier)):
        if isinstance(node.this, str):
            node.set("this", node.this.removesuffix(_MASK))
    return tree


def span(node: exp.Expr) -> Span:
    """Return a node's place in the text. An inner operator of a chain such as `a + b + c` spans its operands."""
    if "span" in node.meta:
        start, end = node.meta["span"]
        return start, end
    spans = [child.meta["span"] for child in node.walk() if "span" in child.meta]
    if not spans:
        raise ParseError("The expression has no known position.")
    return min(start for start, _ in spans), max(end for _, end in spans)


def _adjusted(tokens: list[Token]) -> list[Token]:
    """Return the first statement's tokens, changed so that the tree keeps every call and every value's position."""
    adjusted: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        kind, name = token.token_type, token.text.upper()
        is_call = following is not None and following.token_type == TokenType.L_PAREN
        if kind == TokenType.SEMICOLON:
            break
        if kind in (TokenType.ARROW, TokenType.DARROW):
            token.token_type = TokenType.DPIPE  # `||` has the same precedence, and cannot be mistaken for a lambda
        elif kind in _CONSTANTS and not _ends_in_null_test(adjusted, kind):
            token.token_type = TokenType.VAR  # a name has a position, and a keyword does not
        elif kind == TokenType.NUMBER and adjusted and adjusted[-1].token_type == TokenType.DOT:
            token.start, token.text = adjusted.pop().start, f"0.{token.text}"
        if kind != TokenType.STRING and (name in _SPECIAL_SYNTAX or (is_call and name in _KNOWN_FUNCTIONS)):
            token.text += _MASK
        adjusted.append(token)
    return adjusted


def _ends_in_null_test(tokens: list[Token], constant: TokenType) -> bool:
    """Return whether a constant after these tokens is part of an operator, as in `is not true` or `x not null`."""
    kinds = (token.token_type for token in reversed(tokens) if token.token_type != TokenType.L_PAREN)
    last, before = next(kinds, None), next(kinds, None)
    if last != TokenType.NOT:
        return last == TokenType.IS
    return before == TokenType.IS or (constant == TokenType.NULL and before not in _BEFORE_RESULT_COLUMN)


def _is_from_item(node: exp.Expr) -> bool:
    in_clause = isinstance(node.parent, exp.From | exp.Join) and node.arg_key == "this"
    return in_clause or isinstance(node, exp.Table) or (isinstance(node, exp.Subquery) and bool(node.args.get("joins")))


class _Locator:
    """Finds the spans of a tree's nodes. An *anchor* is a token whose position sqlglot has recorded in a node."""

    def __init__(self, parser: SQLiteParser, tokens: list[Token]) -> None:
        self._parser, self._tokens = parser, tokens
        self._index_at = {(token.start, token.end): index for index, token in enumerate(tokens)}
        self._parsed: dict[tuple[_Rule, int], tuple[exp.Expr | None, int]] = {}
        self._expression_rules: list[_Rule] = [
            parser._parse_atom,
            parser._parse_column,
            parser._parse_unary,
            parser._parse_concat_operand,
            parser._parse_factor_operand,
            parser._parse_range,
            parser._parse_equality,
            parser._parse_expression,
        ]

    def locate_all(self, tree: exp.Expr) -> None:
        nodes = list(tree.walk())
        places = {id(node): (node.meta["start"], node.meta["end"]) for node in nodes if "start" in node.meta}
        # A node that sqlglot has added itself, such as the `*` before a bare `values`, is at no token's place.
        anchors = {node_id: self._index_at[place] for node_id, place in places.items() if place in self._index_at}
        all_anchors = set(anchors.values())
        first_anchors: dict[int, int] = {}
        for node in reversed(nodes):  # children come before their parents
            candidates = [anchors.get(id(node)), *(first_anchors.get(id(child)) for child in node.iter_expressions())]
            if (first := min((index for index in candidates if index is not None), default=None)) is None:
                continue
            first_anchors[id(node)] = first
            if not isinstance(node, (exp.Identifier, exp.TableAlias, *_CLAUSES)):
                self._locate(node, first, all_anchors)
            if isinstance(node, exp.Anonymous):
                node.meta["call_end"] = self._end_of_parentheses(first + 1)
            elif node.arg_key == "using" and node.index == 0:
                node.meta["using_span"] = (self._tokens[first - 2].start, self._end_of_parentheses(first - 1))

    def _locate(self, node: exp.Expr, first_anchor: int, anchors: set[int]) -> None:
        """Record the widest run of tokens that parses to this node."""
        wanted, rules = node, self._rules_for(node)
        if node.args.get("joins") and not isinstance(node, exp.Select):
            wanted = node.copy()  # in `(a join b)`, the join belongs to the node of `a`, but not to its text
            wanted.set("joins", None)
        for start in self._possible_starts(first_anchor, anchors):
            for rule in rules:
                parsed, end = self._parse_from(start, rule)
                if end > first_anchor and type(parsed) is type(wanted) and parsed == wanted:
                    node.meta["span"] = (self._tokens[start].start, self._tokens[end - 1].end + 1)
                    break
            if "span" in node.meta and isinstance(node, exp.Values) and not _is_from_item(node):
                return  # the parentheses of `in (values ...)` are not part of the query

    def _rules_for(self, node: exp.Expr) -> list[_Rule]:
        if _is_from_item(node):
            return [self._parser._parse_table]
        if isinstance(node, exp.Select | exp.SetOperation | exp.Values):
            # An arm of a union is never replaced whole, and parsing the rest of the union for each would be slow.
            return [] if isinstance(node.parent, exp.SetOperation) else [self._parser._parse_select]
        return self._expression_rules

    def _possible_starts(self, first_anchor: int, anchors: set[int]) -> Iterator[int]:
        """Yield the anchor, and then the keywords and signs before it, nearest first."""
        yield first_anchor
        for start in range(first_anchor - 1, -1, -1):
            if start in anchors:
                return
            # sqlglot drops a leading plus sign, so the `+ b` of `a + b` would be equal to `b`.
            is_plus = self._tokens[start].token_type == TokenType.PLUS
            if not is_plus or self._tokens[start - 1].token_type in _BEFORE_RESULT_COLUMN:
                yield start

    def _parse_from(self, start: int, rule: _Rule) -> tuple[exp.Expr | None, int]:
        """Return what a rule parses from this token on, if anything, and the index of the token that follows it."""
        if (rule, start) not in self._parsed:
            self._parser._retreat(start)
            try:
                self._parsed[rule, start] = rule(), self._parser._index
            except ParseError:
                self._parsed[rule, start] = None, start
        return self._parsed[rule, start]

    def _end_of_parentheses(self, opening: int) -> int:
        depth = 0
        for index in range(opening, len(self._tokens)):
            token = self._tokens[index]
            depth += (token.token_type == TokenType.L_PAREN) - (token.token_type == TokenType.R_PAREN)
            if depth == 0:
                return token.end + 1
        raise ParseError("A parenthesis is not closed.")
