"""The SQL through which users see a source and its child tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ingest_pipelines.domain.changeset import KEY
from ingest_pipelines.store.backends.database import Database, View, quote
from ingest_pipelines.store.data.schema import PLACEHOLDER, POSITION, ChildTable, Column, TableSchema, united
from ingest_pipelines.store.state.revisions import change_times

_KEY = Column(KEY, (), "text")
_VALID = (Column("_valid_from", (), "timestamp"), Column("_valid_to", (), "timestamp"))


def views_of(
    database: Database, name: str, schema: TableSchema, parts: Sequence[str], *, stored: bool, keyed: bool = False
) -> dict[str, View]:
    """Return the views of a source and its child tables. `parts` are `from ...` clauses that together give the rows.

    A `stored` view must work in any other client. A `keyed` view ends with the key of the source's row, unless it
    groups several rows.
    """
    key = (_KEY,) * keyed

    def select(columns: Sequence[Column], *, plain: bool) -> str:
        listed = _listed(database, schema, columns, plain=plain) + f", _key as {_KEY.name}" * keyed
        return " union all ".join(f"select {listed} {part}" for part in parts)

    shown = schema.visible or (PLACEHOLDER,)
    views = {name: View(select(shown, plain=stored), (*shown, *key))}
    for child in schema.children:
        parents = select([*schema.identity, child.holder], plain=True)
        view = _child_view(database, child, schema.identity, parents, key)
        views[f"{name}__{child.name}"] = _grouped(view, child, child.grouped_by) if child.grouped_by else view
    return views


def _listed(database: Database, schema: TableSchema, columns: Sequence[Column], *, plain: bool) -> str:
    stored = set(schema.columns)

    def value(column: Column) -> str:
        own = database.stored_name(column) if column in stored else database.null(column)
        return own if plain else database.readable(own, column)

    return ", ".join(f"{value(column)} as {quote(column.name)}" for column in columns)


def history_of(database: Database, node_id: str, schema: TableSchema, revision: str, *, stored: bool) -> View:
    """Return the view of every kept version up to `revision`, an SQL expression. Later replacements do not show."""
    valid_names = [column.name for column in _VALID]  # A model that is built from a history may have these itself.
    prefix, taken = "_input", {column.name for column in schema.columns}
    while any(prefix + name in taken for name in valid_names):
        prefix += "_input"
    columns = tuple(replace(c, name=prefix + c.name) if c.name in valid_names else c for c in schema.columns)
    schema = replace(schema, columns=columns, hidden=())
    shown = schema.visible or (PLACEHOLDER,)
    listed = _listed(database, schema, shown, plain=stored)
    moment = sqlite_moment("t.sealed_at") if database.connection.dialect.name == "sqlite" else "t.sealed_at"

    def sealed_at(number: str) -> str:
        return f"(select {moment} from {change_times.name} as t where t.source = '{node_id}' and t.number = {number})"

    def versions(table: str, valid_to: str) -> str:
        valid = f"{sealed_at('r._rev')} as _valid_from, {valid_to} as _valid_to"
        return f"select {listed}, {valid} from {quote(table)} as r where _rev <= {revision}"

    closed = f"case when _until <= {revision} then {sealed_at('r._until')} end"
    select = (
        f"{versions(f'_rows_{node_id}', database.null(_VALID[1]))} union all {versions(f'_past_{node_id}', closed)}"
    )
    return View(select, (*shown, *_VALID), is_computed=True)


def sqlite_moment(value: str) -> str:
    """Return SQL that formats a time from a bookkeeping table like the times in a source's columns."""
    return f"replace(replace({value}, ' ', 'T'), '.000000', '') || '+00:00'"


def union_of(database: Database, parts: Mapping[str, tuple[str, Sequence[Column]]]) -> View:
    """Return the union of variants. `parts` has each variant's table name as SQL, and its columns."""
    common = united(columns for _, columns in parts.values())
    label = "_variant" if any(column.name == "variant" for column in common) else "variant"
    selects = []
    for variant, (table, columns) in parts.items():
        own = {column.name: column for column in columns if column.type}
        shown = [f"'{variant}' as {label}"]
        for column in common:
            mine = own.get(column.name)
            value = quote(column.name) if mine else database.null(column)
            value = database.widened(mine, column) if mine and mine.type != column.type else value
            shown.append(f"{database.readable(value, column)} as {quote(column.name)}")
        selects.append(f"select {', '.join(shown)} from {table}")
    return View(" union all ".join(selects), (Column(label, (), "text"), *common))


def _child_view(
    database: Database, child: ChildTable, identity: Sequence[Column], parents: str, last: Sequence[Column]
) -> View:
    """Return a child table's view. Each row starts with its parent's key, such as `_parent_id` for `id`."""
    keys = [replace(column, name=f"_parent_{column.name}") for column in identity]
    values = [f"p.{quote(column.name)}" for column in identity]
    values += [database.member("e.value", column) for column in child.schema.visible]
    values += [f"p.{column.name}" for column in last]
    columns = (*keys, *child.schema.visible, *last)
    listed = ", ".join(f"{value} as {quote(column.name)}" for value, column in zip(values, columns, strict=True))
    elements = f"{database.elements}(p.{quote(child.holder.name)})"
    return View(f"select {listed} from ({parents}) as p, {elements} as e", columns, is_computed=True)


def _grouped(view: View, child: ChildTable, by: str) -> View:
    columns = [column for column in child.schema.visible if column.name != POSITION]
    listed = ", ".join(f"{'' if c.name == by else 'min'}({quote(c.name)}) as {quote(c.name)}" for c in columns)
    select = f"select {listed}, count(*) as row_count from ({view.select}) as all_rows group by {quote(by)}"
    return View(select, (*columns, Column("row_count", (), "integer")), is_computed=True)
