"""The SQL through which users see a source and its child tables."""

from collections.abc import Sequence
from dataclasses import replace

from ingest_pipelines.store.backends.database import Database, View, quote
from ingest_pipelines.store.data.schema import POSITION, ChildTable, Column, TableSchema

_PLACEHOLDER = Column("_empty", (), "text")
"""A view needs a column, and a table without a key has none until its first record."""


def views_of(
    database: Database, name: str, schema: TableSchema, parts: Sequence[str], *, stored: bool
) -> dict[str, View]:
    """`parts` are `from ...` clauses that together give the rows. A `stored` view must work in any other client."""

    def select(columns: Sequence[Column], *, plain: bool) -> str:
        def value(column: Column) -> str:
            own = quote(column.name) if column in schema.columns else database.null(column)
            return own if plain else database.readable(own, column)

        listed = ", ".join(f"{value(column)} as {quote(column.name)}" for column in columns)
        return " union all ".join(f"select {listed} {part}" for part in parts)

    shown = schema.visible or (_PLACEHOLDER,)
    views = {name: View(select(shown, plain=stored), shown)}
    for child in schema.children:
        parents = select([*schema.identity, child.holder], plain=True)
        view = _child_view(database, child, schema.identity, parents)
        views[f"{name}__{child.name}"] = _grouped(view, child, child.grouped_by) if child.grouped_by else view
    return views


def _child_view(database: Database, child: ChildTable, identity: Sequence[Column], parents: str) -> View:
    """Each row starts with its parent's key, as `_parent_id` for `id`. No field's column is named so."""
    keys = [replace(column, name=f"_parent_{column.name}") for column in identity]
    values = [f"p.{quote(column.name)}" for column in identity]
    values += [database.member("e.value", column) for column in child.schema.visible]
    columns = (*keys, *child.schema.visible)
    listed = ", ".join(f"{value} as {quote(column.name)}" for value, column in zip(values, columns, strict=True))
    elements = f"{database.elements}(p.{quote(child.holder.name)})"
    return View(f"select {listed} from ({parents}) as p, {elements} as e", columns, is_computed=True)


def _grouped(view: View, child: ChildTable, by: str) -> View:
    columns = [column for column in child.schema.visible if column.name != POSITION]
    listed = ", ".join(f"{'' if c.name == by else 'min'}({quote(c.name)}) as {quote(c.name)}" for c in columns)
    select = f"select {listed}, count(*) as row_count from ({view.select}) as all_rows group by {quote(by)}"
    return View(select, (*columns, Column("row_count", (), "integer")), is_computed=True)
