"""What can be learned from the text of a query: the tables that it reads, and the line that an error is about."""

import re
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
    """The name is used inside a CTE of the same name. It means a table only if there is such a table."""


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
                cte = None if table.db else _cte_named_by(table)
                if cte is None or (_is_inside(table, cte) and not (cte.parent and cte.parent.args.get("recursive"))):
                    name = ".".join(filter(None, (table.db, table.name))).lower()
                    uses.append(TableUse(name, self.place(table.this.meta.get("line", 1)), cte is not None))
        return uses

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
                if len(statements) == 1 and isinstance(statements[0], exp.Query | exp.Values):
                    return statements[0]
                failures.append(f"{self.place()}: this should be one select statement.")
        if template := re.search(r"\{\{|\{%", self.text):
            place = self.place_of("", template.start())
            raise DefinitionError(f"{place}: templates are not supported. Write plain SQL, with each table's name.")
        raise DefinitionError(failures[0])


def _cte_named_by(table: "exp.Table") -> "exp.CTE | None":
    node = table.parent
    while node:
        ctes: list[exp.CTE] = node.args["with_"].expressions if node.args.get("with_") else []
        for cte in ctes:
            if cte.alias.lower() == table.name.lower():
                return cte
        node = node.parent
    return None


def _is_inside(node: "exp.Expr", outer: "exp.Expr") -> bool:
    return node is outer or (node.parent is not None and _is_inside(node.parent, outer))
