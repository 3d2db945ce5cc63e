"""Turn records into typed columns, and extend the schema to hold them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ingest_pipelines.domain import ColumnType, exact_json
from ingest_pipelines.domain.columnar import ArrowValues
from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.data.schema import POSITION, ChildTable, Column, TableSchema
from ingest_pipelines.sync.normalize import inference
from ingest_pipelines.sync.normalize.coercion import convert
from ingest_pipelines.sync.normalize.flatten import Checked, ColumnLimitError, Field, Path, flatten
from ingest_pipelines.sync.normalize.json_decoding import decode_columns
from ingest_pipelines.sync.normalize.schema import (
    child_at,
    child_source,
    declared_types,
    is_declared,
    widens,
    with_fields,
)

Hints = Mapping[str, ColumnType]
_FieldValues = Field | ArrowValues | Checked
_FROZEN = "and the schema is frozen; declare it under columns"


@dataclass
class Tabulated:
    schema: TableSchema
    values: dict[str, Sequence[Any]] = field(default_factory=dict)
    problems: dict[int, str] = field(default_factory=dict)
    """Why a record, by position, cannot be stored."""
    doubts: dict[int, str] = field(default_factory=dict)
    """Coercion errors in columns whose type was inferred from this batch, perhaps from a record that fails."""
    longest: int = 0
    """No record has more characters of text and JSON than this."""


def tabulate(records: Sequence[Any], schema: TableSchema, source: Source, hints: Hints) -> Tabulated:
    """Convert records to columns. `hints` are the upstream's types, which apply to new, undeclared columns."""
    if isinstance(records, JsonRecords):
        columns = None if hints or not schema.key else decode_columns(records, schema, source)
        if columns and (table := to_columns(columns, schema, source, hints)).schema == schema:
            table.longest = max(map(len, records.texts))
            return table
        records = records.as_list  # only the row path changes a schema
    table = to_columns(records, schema, source, hints)
    texts = (table.values.get(c.name, ()) for c in table.schema.columns if c.type in ("text", "json", "binary"))
    table.longest = sum(map(_longest, texts))
    return table


def to_columns(records: Sequence[Any], schema: TableSchema, source: Source, hints: Hints) -> Tabulated:
    """Do the work of `tabulate`, without measuring the records."""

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
    return table


def _as_field(values: _FieldValues) -> Field:
    if isinstance(values, Field):
        return values
    return Field.of(values.as_list if isinstance(values, ArrowValues) else values)


def _longest(texts: Sequence[Any]) -> int:
    if isinstance(texts, ArrowValues):
        from ingest_pipelines.sync.normalize.arrow_coercion import longest

        return longest(texts)
    return max(map(len, filter(None, texts)), default=0)


def _without_new_fields(table: Tabulated, fields: dict[Path, _FieldValues], source: Source) -> dict[Path, _FieldValues]:
    known = {column.path for column in table.schema.columns}
    new = [path for path in fields if path not in known and not is_declared(path, source)]
    for path in new:
        reason = f"{'.'.join(path)} is a new field, {_FROZEN}"
        table.problems |= {at: reason for at, value in enumerate(_as_field(fields[path]).values) if value is not None}
    return {path: values for path, values in fields.items() if path not in new}


def _fill(
    table: Tabulated, column: Column, values: _FieldValues, source: Source, declared: bool, hints: Hints
) -> Column:
    """Convert one field, and return its column as it now has to be."""
    if isinstance(values, Checked):
        table.values[column.name] = values
        return column
    if isinstance(values, ArrowValues) and (typed := _fill_at_once(table, column, values, source, declared, hints)):
        return typed
    return _fill_by_value(table, column, _as_field(values), source, declared, hints)


def _fill_at_once(
    table: Tabulated, column: Column, values: ArrowValues, source: Source, declared: bool, hints: Hints
) -> Column | None:
    """Convert an Arrow column in bulk, and its suspects one by one. Return None if they need another type."""
    from ingest_pipelines.sync.normalize.arrow_coercion import validate_column

    hint = hints.get(".".join(column.path))
    typed = replace(column, type=column.type or hint)
    if not (validated := typed.type and validate_column(typed, values, source, declared=declared or hint is not None)):
        return None
    rest, suspects = (
        Tabulated(table.schema),
        Field.of(values.take(validated.suspects).as_list if validated.suspects else []),
    )
    if _fill_by_value(rest, column, suspects, source, declared, hints) != typed:
        return None
    table.values[column.name] = validated.completed(rest.values[column.name])
    table.problems = {validated.suspects[at]: reason for at, reason in rest.problems.items()} | table.problems
    return typed


def _fill_by_value(
    table: Tabulated, column: Column, incoming: Field, source: Source, declared: bool, hints: Hints
) -> Column:
    hint = hints.get(".".join(column.path))
    follows = hint and source.has_catalog and not (declared or table.schema.frozen) and widens(column, hint)
    typed = replace(column, type=hint if follows else column.type or hint)
    widened = (inference.note_large if declared else inference.infer)(typed, incoming)
    if table.schema.frozen and column.type not in (None, widened.type):
        reason = f"{'.'.join(column.path)} needs a wider type than {column.type}, {_FROZEN}"
        wider = (
            at for at, v in enumerate(incoming.values) if inference.infer(column, Field.of([v])).type != column.type
        )
        table.problems |= dict.fromkeys(wider, reason)
    table.values[column.name], coercion_errors = convert(
        widened, incoming, source, declared=declared or hint is not None
    )
    if typed.type is None:
        table.doubts = coercion_errors | table.doubts
    else:
        table.problems = coercion_errors | table.problems
    return widened


def _fill_child(table: Tabulated, child: ChildTable, incoming: Field, source: Source) -> None:
    """Convert a child table's rows, and store them inside their parent's row.

    They are therefore replaced, deleted, pinned and rewound with the parent. A bad child row makes the whole record a
    dead letter.
    """
    given: list[Any] = [
        [] if value is None or value is exact_json.JsonNull.NULL else value for value in incoming.values
    ]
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
    table.values[child.holder.name] = [
        exact_json.canonical(child_rows) if child_rows else None for child_rows in stored
    ]
    grown = ChildTable(child.name, rows.schema, child.grouped_by)
    table.schema = replace(table.schema, children=tuple(grown if c == child else c for c in table.schema.children))
