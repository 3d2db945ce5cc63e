"""Reads the rows of a parent table for the source that makes its requests from them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from ingest_pipelines.domain import ParentScope, exact_json
from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.spec.fields import column_name, dig
from ingest_pipelines.spec.parent_table import ParentLink, ParentRow
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Column, RowBatch, TableSchema
from ingest_pipelines.sync.transform.shape import holds

_ROWS_PER_QUERY = 500


def parent_column(reader: Source, parent: str, schema: TableSchema, field: str) -> Column | None:
    """Return the column of a field that `reader` needs, or None if the field is declared but has not arrived yet."""
    column, names = schema.find(field), [column.name for column in schema.visible]
    if column is None and column_name(field.split(".")) not in names:
        raise DefinitionError(
            f"{reader.file}: {reader.name} reads {field}, which {parent} does not have. "
            f"{suggest(field, names)} If it arrives only now and then, declare it under columns."
        )
    return column


class StoredParents:
    """Reads a sealed revision of the parent table, a few hundred rows at a time."""

    def __init__(self, child: Source, link: ParentLink, open_store: Callable[[], Store]) -> None:
        self._child, self._link, self._open_store = child, link, open_store

    def rows(self, scope: ParentScope | None, after_key: str | None) -> Iterator[ParentRow]:
        with self._open_store() as store:  # this is not the writer's thread, so it needs a separate connection
            name = self._link.name
            scope = scope or ParentScope(store.verified.revision(name) or 0)
            revision, table = store.revisions.get(name, scope.revision), store.rows(name)
            if revision is None:
                raise DefinitionError(f"{name} no longer has revision {scope.revision}. Next: ingest run {name}")
            if not revision.rows:
                return
            fields = _Fields(self._child, self._link, table.state().schema)
            covered = store.revisions.get(name, scope.covered) if scope.covered else None
            is_all_covered = scope.covered is None or bool(covered and covered.changed_in == revision.changed_in)
            while batch := store.derived.rows_after(table, revision.number, fields.columns, after_key, _ROWS_PER_QUERY):
                parents = fields.parents(batch)
                if not is_all_covered:
                    keys = [parent.key for parent in parents]
                    earlier = store.derived.rows_of(table, covered.number, fields.columns, keys) if covered else {}
                    known = {parent.key: fields.sent(parent) for parent in fields.parents(earlier)}
                    parents = [replace(row, is_new=known.get(row.key) != fields.sent(row)) for row in parents]
                yield from parents
                after_key = next(reversed(batch))


class SampledParents:
    """Takes the parents from a sample of their upstream, so that a child can be tried before anything is stored."""

    def __init__(self, child: Source, link: ParentLink, sample: RowBatch) -> None:
        self._parents: list[ParentRow] = []
        if sample.keys:
            fields, nulls = _Fields(child, link, sample.schema), [None] * len(sample.keys)
            columns = [list(sample.values.get(column.name, nulls)) for column in fields.columns]
            self._parents = fields.parents({key: [c[at] for c in columns] for at, key in enumerate(sample.keys)})

    def rows(self, scope: ParentScope | None, after_key: str | None) -> Iterator[ParentRow]:
        return iter(self._parents)


class _Fields:
    """Finds the fields that a child reads among the columns of its parent."""

    def __init__(self, child: Source, link: ParentLink, schema: TableSchema) -> None:
        self._link = link
        self._places = {path: place for path in link.paths if (place := _locate(child, link.name, schema, path))}
        self.columns = [column for column, _ in self._places.values()]
        self._types = {path: c.type for path, (c, inner) in self._places.items() if c.type and not inner}

    def parents(self, rows: Mapping[str, Sequence[Any]]) -> list[ParentRow]:
        """Convert rows of `columns`, by key, and leave out those that `parent.skip` matches."""
        parents = []
        for key, row in rows.items():
            values = dict.fromkeys(self._link.paths)
            for (path, (column, inner)), value in zip(self._places.items(), row, strict=True):
                values[path] = _inside(value, inner) if column.type == "json" else _as_it_arrived(value)
            if not any(holds(condition, values) for condition in self._link.settings.skip):
                parents.append(ParentRow(key, values, self._types))
        return parents

    def sent(self, parent: ParentRow) -> list[Any]:
        """Return the values that the child's requests and records get from this parent."""
        return [parent.values[path] for path in (*self._link.requested, *self._link.columns.values())]


def _locate(child: Source, parent: str, schema: TableSchema, path: str) -> tuple[Column, str] | None:
    """Return a field's column, and its path inside that column if the store has kept an object or a list whole."""
    parts = path.split(".")
    for depth in range(len(parts) - 1, 0, -1) if schema.find(path) is None else ():
        if (holder := schema.find(".".join(parts[:depth]))) and holder.type == "json":
            return holder, ".".join(parts[depth:])
    column = parent_column(child, parent, schema, path)
    return (column, "") if column else None


def _inside(document: Any, path: str) -> Any:
    document = exact_json.decode(document) if isinstance(document, str) else document
    try:
        return dig(document, path) if path else document
    except KeyError:
        return None


def _as_it_arrived(value: Any) -> Any:
    """Undo the typing of a value where that is exact. The spelling of a timestamp is lost, so it stays one."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else Decimal(repr(value))
    return str(value) if isinstance(value, UUID | date) and not isinstance(value, datetime) else value
