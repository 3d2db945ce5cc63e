"""Comparing two sets of rows inside the database. Only counts and a few examples leave it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from ingest_pipelines.domain import Record
from ingest_pipelines.store.backends.database import Database, View, quote
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import PLACEHOLDER, Column, TableSchema
from ingest_pipelines.store.data.views import views_of

Kind = Literal["added", "removed", "changed"]
KINDS: tuple[Kind, ...] = ("added", "removed", "changed")
EXAMPLES = 5
"""The number of example rows for each kind of change."""
_READ_AS_STORED = ("integer", "float", "boolean", "binary")


@dataclass(frozen=True)
class RowChanges:
    counts: dict[Kind, int] = field(default_factory=lambda: dict.fromkeys(KINDS, 0))
    examples: list[tuple[Kind, Record | None, Record | None]] = field(default_factory=list)
    """Each example has the row before and the row after, where there is one."""


def view_of(database: Database, schema: TableSchema, parts: Sequence[str]) -> View:
    """Return the rows that these `from` clauses give, in the columns of a schema."""
    if parts:
        return views_of(database, "", schema, parts, stored=True)[""]
    columns = schema.visible or (PLACEHOLDER,)
    return View(f"select {', '.join(f'{database.null(c)} as {quote(c.name)}' for c in columns)} where false", columns)


def only_in(rows: Rows, revision: int, other: int) -> list[str]:
    """Return clauses for the versions that a revision shows and another does not. Indexes find them.

    Revision 0 has no rows.
    """
    if revision in (0, other):
        return []
    if revision > other:
        return rows.parts_since(other, revision)
    _, past_versions = rows.parts(revision)
    return [f"{past_versions} and _until <= {other}"]


def compare(database: Database, before: View, after: View, key: Sequence[str]) -> RowChanges:
    """Compare rows in the columns that both sides have. Rows that are on both sides can be left out of both.

    Without a key, rows are counted as copies of their contents, so none counts as changed.
    """
    types = {column.name: column.type for column in after.columns}
    shared = {column.name: column.type == types[column.name] for column in before.columns if column.name in types}

    def text_of(names: Sequence[str]) -> str:
        # A cast would round a float on SQLite. It makes equal values of two other types compare as equal.
        values = [quote(n) if shared[n] and types[n] in _READ_AS_STORED else f"cast({quote(n)} as text)" for n in names]
        return database.row_text(values or ["1"])

    identity, content = text_of(key or list(shared)), text_of(list(shared)) if key else "''"
    both = " union all ".join(
        f"select {identity} as k, {content} as content, {sign} as sign from ({view.select}) as side"
        for view, sign in ((before, -1), (after, 1))
    )
    changes = (
        "select k, case when sum(sign) > 0 then 'added' when sum(sign) < 0 then 'removed' else 'changed' end as kind, "
        f"case sum(sign) when 0 then 1 else abs(sum(sign)) end as copies from ({both}) as sides "
        "group by k having sum(sign) <> 0 or min(content) <> max(content)"
    )
    ranked = (
        "select kind, k, sum(copies) over (partition by kind) as total, "
        f"row_number() over (partition by kind order by length(k), k) as place from ({changes}) as changes"
    )
    found = database.fetch(f"select kind, k, total from ({ranked}) as r where place <= {EXAMPLES} order by kind, place")
    if not found:
        return RowChanges()
    old, new = (_rows_with(database, view, identity, [row[1] for row in found]) for view in (before, after))
    return RowChanges(
        dict.fromkeys(KINDS, 0) | {kind: int(total) for kind, _, total in found},
        [
            (kind, None if kind == "added" else old.get(name), None if kind == "removed" else new.get(name))
            for kind, name, _ in found
        ],
    )


def _rows_with(database: Database, view: View, identity: str, wanted: Sequence[str]) -> dict[str, Record]:
    values = (quote(c.name) if c.type in _READ_AS_STORED else f"cast({quote(c.name)} as text)" for c in view.columns)
    rows = database.fetch(
        f"select distinct {identity}, {', '.join(values)} from ({view.select}) as side "
        f"where {identity} in ({', '.join(map(database.text, wanted))})"
    )
    return {
        name: {column.name: _as_python(column, value) for column, value in zip(view.columns, row, strict=True)}
        for name, *row in rows
    }


def _as_python(column: Column, value: Any) -> Any:
    if value is not None and column.type == "timestamp":
        with suppress(ValueError):  # PostgreSQL has times that Python lacks, such as infinity.
            return datetime.fromisoformat(value)
    return bool(value) if value is not None and column.type == "boolean" else value
