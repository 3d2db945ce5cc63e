"""Records as typed columns, with the schema that holds them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ingest_pipelines.domain import ColumnType, exact_json
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import POSITION, ChildTable, Column, TableSchema
from ingest_pipelines.sync.normalize import inference
from ingest_pipelines.sync.normalize.coercion import convert
from ingest_pipelines.sync.normalize.flatten import ColumnLimitError, Field, Path, flatten
from ingest_pipelines.sync.normalize.schema import (
    child_at,
    child_source,
    declared_types,
    is_declared,
    widens,
    with_fields,
)

Hints = Mapping[str, ColumnType]
Found = Field | ArrowValues
_FROZEN = "and the schema is frozen; declare it under columns"


@dataclass
class Tabulated:
    schema: TableSchema
    values: dict[str, Sequence[Any]] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    """Why a record, by position, cannot be stored."""
    doubts: dict[int, str] = field(default_factory=dict)
    """Coercion errors in a column whose type this very batch gave, perhaps through a record that fails anyway."""
    longest: int = 0
    """No record has more characters of text and JSON than this."""


def tabulate(records: Sequence[Any], schema: TableSchema, source: Source, hints: Hints) -> Tabulated:
    """`hints` are the upstream's own types. They type a new column, and yield to a declaration."""

    def is_leaf(path: Path) -> bool:
        return hints.get(".".join(path)) == "json" or is_declared(path, source) or bool(child_at(path, source))

    flat = flatten(records, is_leaf, source.settings.limits)
    fields, table = flat.fields, Tabulated(schema, problems=flat.problems)
    lists = {name: _as_field(fields.pop(path)) for path in list(fields) if (name := child_at(path, source))}
    if schema.frozen:
        fields = _without_new_fields(table, fields, source)
    table.schema = with_fields(schema, fields, source)
    declared = {table.schema.find(setting) for setting in declared_types(source)}
    settled = [
        _fill(table, column, fields[column.path], source, column in declared, hints)
        if column.path in fields
        else column
        for column in table.schema.columns
    ]
    expected = (replace(column, type=column.type or hints.get(column.path[0])) for column in table.schema.expected)
    table.schema = replace(table.schema, columns=tuple(settled), expected=tuple(expected))
    for child in schema.children:
        if child.name in lists:
            _fill_child(table, child, lists[child.name], source)
    texts = (table.values.get(c.name, ()) for c in table.schema.columns if c.type in ("text", "json", "binary"))
    table.longest = sum(map(_longest, texts))
    return table


def _as_field(found: Found) -> Field:
    return found if isinstance(found, Field) else Field.of(found.as_list)


def _longest(texts: Sequence[Any]) -> int:
    if isinstance(texts, ArrowValues):
        from ingest_pipelines.sync.normalize.arrow_coercion import longest

        return longest(texts)
    return max(map(len, filter(None, texts)), default=0)


def _without_new_fields(table: Tabulated, fields: dict[Path, Found], source: Source) -> dict[Path, Found]:
    known = {column.path for column in table.schema.columns}
    new = [path for path in fields if path not in known and not is_declared(path, source)]
    for path in new:
        reason = f"{'.'.join(path)} is a new field, {_FROZEN}"
        table.problems |= {at: reason for at, value in enumerate(_as_field(fields[path]).values) if value is not None}
    return {path: found for path, found in fields.items() if path not in new}


def _fill(table: Tabulated, column: Column, found: Found, source: Source, declared: bool, hints: Hints) -> Column:
    """Convert one field, and return its column as it now has to be."""
    if isinstance(found, ArrowValues) and _fill_at_once(table, column, found, source, declared, hints):
        return column
    return _fill_by_value(table, column, _as_field(found), source, declared, hints)


def _fill_at_once(
    table: Tabulated, column: Column, found: ArrowValues, source: Source, declared: bool, hints: Hints
) -> bool:
    """Only the values that no quick check vouches for go the other way. False if they change the column."""
    from ingest_pipelines.sync.normalize.arrow_coercion import vouch

    hint = hints.get(".".join(column.path))
    if not (vouched := column.type and vouch(column, found, source, declared=declared or hint is not None)):
        return False
    rest, suspects = Tabulated(table.schema), Field.of(found.take(vouched.suspects).as_list if vouched.suspects else [])
    if _fill_by_value(rest, column, suspects, source, declared, hints) != column:
        return False
    table.values[column.name] = vouched.completed(rest.values[column.name])
    table.problems = {vouched.suspects[at]: reason for at, reason in rest.problems.items()} | table.problems
    return True


def _fill_by_value(
    table: Tabulated, column: Column, found: Field, source: Source, declared: bool, hints: Hints
) -> Column:
    hint = hints.get(".".join(column.path))
    follows = hint and source.has_catalog and not (declared or table.schema.frozen) and widens(column, hint)
    typed = replace(column, type=hint if follows else column.type or hint)
    widened = (inference.note_large if declared else inference.infer)(typed, found)
    if table.schema.frozen and column.type not in (None, widened.type):
        reason = f"{'.'.join(column.path)} needs a wider type than {column.type}, {_FROZEN}"
        wider = (at for at, v in enumerate(found.values) if inference.infer(column, Field.of([v])).type != column.type)
        table.problems |= dict.fromkeys(wider, reason)
    table.values[column.name], coercion_errors = convert(widened, found, source, declared=declared or hint is not None)
    if typed.type is None:
        table.doubts = coercion_errors | table.doubts
    else:
        table.problems = coercion_errors | table.problems
    return widened


def _fill_child(table: Tabulated, child: ChildTable, found: Field, source: Source) -> None:
    """A child's rows are typed like any others, and stored inside their parent's row.

    So they are replaced, deleted, pinned and rewound with it, and a bad one makes a dead letter of the whole.
    """
    given: list[Any] = [[] if value is None or value is exact_json.JsonNull.NULL else value for value in found.values]
    lists = [value if isinstance(value, list | tuple) else [value] for value in given]
    parents = [at for at, items in enumerate(lists) for _ in items]
    items = [item if isinstance(item, dict) else {"value": item} for items in lists for item in items]
    try:
        rows = tabulate(items, child.schema, child_source(source, child.name), {})
    except ColumnLimitError as error:
        raise ColumnLimitError(error.limits, error.paths, within=child.name) from None
    table.problems = {parents[at]: f"{child.name}: {why}" for at, why in rows.problems.items()} | table.problems
    table.doubts = {parents[at]: f"{child.name}: {why}" for at, why in rows.doubts.items()} | table.doubts
    stored: list[list[dict[str, Any]]] = [[] for _ in lists]
    for at, parent in enumerate(parents):
        row = {
            name: exact_json.for_output(values[at]) for name, values in rows.values.items() if values[at] is not None
        }
        stored[parent].append({POSITION: len(stored[parent]), **row})
    table.values[child.holder.name] = [exact_json.canonical(own) if own else None for own in stored]
    grown = ChildTable(child.name, rows.schema, child.grouped_by)
    table.schema = replace(table.schema, children=tuple(grown if c == child else c for c in table.schema.children))
