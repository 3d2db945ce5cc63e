"""What can be learned from the text of a query: the tables that it reads, and the line that an error is about."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ingest_pipelines.errors import DefinitionError

if TYPE_CHECKING:
    from sqlglot import exp

_CLOCK = re.compile(
    r"\b(now|today|tomorrow|yesterday|current_(date|time|timestamp)|localtime(stamp)?|timeofday"
    r"|(clock|statement|transaction)_timestamp)\b|\bage\s*\("
    r"|\b(date|time|datetime|julianday|unixepoch)\s*\(\s*\)|\bstrftime\s*\(\s*'[^']*'\s*\)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TableUse:
    name: str
    """The name in lower case, after its schema if the query gives one."""
    place: str
    may_be_cte: bool
    """The name is used inside or before a CTE of the same name. It means a table only if there is such a table."""
    start: int
    """The position of the name in the text."""


@dataclass(frozen=True)
class SqlText:
    text: str
    file: str
    first_line: int = 1

    def place(self, line: int = 1) -> str:
        """Return `file:line` for a line of the text."""
        return f"{self.file}:{self.first_line + line - 1}"

    def place_of(self, message: str, position: int | None = None) -> str:
        """Return the place of a database's error: its `position` in the text, or else the word that it names."""
        if position is None and (named := re.search(r'"([^"]+)"|: (\S+)$', message)):
            code = re.sub(r"--.*", lambda comment: " " * len(comment[0]), self.text)
            found = re.search(rf"(?<!\w){re.escape(named[1] or named[2])}(?!\w)", code, re.IGNORECASE)
            position = found.start() if found else None
        return self.place(self.text.count("\n", 0, position or 0) + 1)

    @property
    def reads_clock(self) -> bool:
        """Whether the result may depend on the time. A false alarm only costs a build."""
        return bool(_CLOCK.search(self.text))

    def tables(self, dialect: str) -> list[TableUse]:
        """Return each use of a table. Raise `DefinitionError` unless the text is one query."""
        from sqlglot import exp

        uses = []
        for table in self.parse(dialect).find_all(exp.Table):
            if isinstance(table.this, exp.Identifier):
                in_scope = [] if table.db else list(_ctes_in_scope(table))
                if not any(in_scope):
                    name, meta = ".".join(filter(None, (table.db, table.name))).lower(), table.this.meta
                    uses.append(TableUse(name, self.place(meta.get("line", 1)), bool(in_scope), meta.get("start", 0)))
        return uses

    def for_sqlite(self, views: Collection[str]) -> str:
        """Return the text in which `with orders as (select * from orders)` reads the temporary view `orders`.

        That is its standard meaning, while SQLite would take it for a circular reference.
        """
        text = self.text
        shadowed = (use.start for use in self.tables("sqlite") if use.may_be_cte and use.name in views)
        for start in sorted(shadowed, reverse=True):
            text = f"{text[:start]} temp.{text[start:]}"
        return text

    def parse(self, dialect: str) -> "exp.Expr":
        """Parse the query. The other store's dialect is tried second, because production may use that one."""
        import sqlglot
        from sqlglot import exp

        failures = []
        for attempt in dict.fromkeys([dialect, "postgres", "sqlite"]):
            try:
                parsed = sqlglot.parse(self.text, dialect=attempt)
            except sqlglot.ParseError as error:
                detail = error.errors[0] if error.errors else {}
                place = self.place(detail.get("line") or 1)
                failures.append(f"{place}: the SQL does not parse near {detail.get('highlight')!r}. Check its syntax.")
            except sqlglot.TokenError:
                failures.append(f"{self.place()}: a quote or a comment is not closed. Close it.")
            except RecursionError:
                failures.append(f"{self.place()}: the SQL is nested too deeply. Move a part of it to another model.")
            else:
                statements = [tree for tree in parsed if tree and not isinstance(tree, exp.Semicolon)]
                is_query = len(statements) == 1 and isinstance(statements[0], exp.Query | exp.Values)
                if is_query and not statements[0].find(exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.Into):
                    return statements[0]
                failures.append(f"{self.place()}: this should be one select statement.")
        if template := re.search(r"\{\{|\{%", self.text):
            place = self.place_of("", template.start())
            raise DefinitionError(f"{place}: templates are not supported. Write plain SQL, with each table's name.")
        raise DefinitionError(failures[0])


def _ctes_in_scope(table: "exp.Table") -> Iterator[bool]:
    """Yield whether each enclosing CTE that has the same name as this table is in scope for it."""
    node = table.parent
    while node:
        ctes: list[exp.CTE] = node.args["with_"].expressions if node.args.get("with_") else []
        for at, cte in enumerate(ctes):
            if cte.alias.lower() == table.name.lower():
                is_recursive = bool(node.args["with_"].args.get("recursive"))
                yield is_recursive or not any(_is_inside(table, earlier) for earlier in ctes[: at + 1])
        node = node.parent


def _is_inside(node: "exp.Expr", outer: "exp.Expr") -> bool:
    return node is outer or (node.parent is not None and _is_inside(node.parent, outer))
