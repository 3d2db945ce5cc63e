"""Fit a source's schema to its definition, and name the columns of new fields."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from ingest_pipelines.domain import ColumnType
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.derived_source import NODES
from ingest_pipelines.spec.fields import column_name, likeness
from ingest_pipelines.spec.policies import Freshness
from ingest_pipelines.spec.shape import Shape
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.upstream_keys import awaits_key, with_key
from ingest_pipelines.store.data.schema import POSITION, SNAPSHOT_AT, ChildTable, Column, Masked, TableSchema
from ingest_pipelines.sync.normalize.flatten import ColumnLimitError, Path
from ingest_pipelines.sync.normalize.renamed_fields import follow_renames
from ingest_pipelines.sync.transform.mask import Mask

_SNAPSHOT_COLUMN = Column(SNAPSHOT_AT, (f"${SNAPSHOT_AT}",), "timestamp")
_WIDER: dict[ColumnType | None, tuple[ColumnType, ...]] = {
    "integer": ("float", "decimal"),
    "float": ("decimal",),
    "date": ("timestamp",),
}


def declared_types(source: Source) -> dict[str, ColumnType]:
    """Return the declared types by setting. Fields that date a record are always timestamps."""
    dated = [source.record_time, source.time_cursor and source.time_cursor.time]
    declared = {setting: kind for setting, kind in _columns(source).items() if not _inside_child(setting, source)}
    return {**declared, **{setting: "timestamp" for setting in dated if setting}}


def _columns(source: Source) -> dict[str, ColumnType]:
    """Return the declared columns. A hash is text, whatever the field was declared as before it was hashed."""
    hashed = source.settings.shape.hash
    return {
        setting: "text" if kind != "json" and any(likeness(name, setting.split(".")) for name in hashed) else kind
        for setting, kind in source.settings.columns.items()
    }


def _key_and_cursor_fields(source: Source) -> list[str]:
    cursor = source.settings.cursor
    return [*source.settings.key, *([cursor.field] if cursor and not cursor.token else [])]


def conform(
    stored: TableSchema, source: Source, *, has_loaded: bool = False, catalog: Collection[str] | None = None
) -> TableSchema:
    """Return the stored schema adapted to the definition. Raise if that would change what stored rows mean.

    A schema is frozen as of the first complete load, so freezing applies only once the source `has_loaded`. `catalog`
    has the upstream's fields as they were last read.
    """
    source = with_key(source, stored.key, stored.mode) if stored.exists else source
    stored = follow_renames(stored, catalog, source)
    mode, key = source.settings.mode, source.identifying_fields
    if not stored.exists:
        masked = Masked(source.settings.shape.drop, source.settings.shape.hash)
        stored = TableSchema(mode, key, (_SNAPSHOT_COLUMN,) if mode == "snapshot" else (), masked=masked)
    if stored.mode != mode or [stored.find(setting) for setting in stored.key] != [
        stored.find(setting) for setting in key
    ]:
        if source.written and awaits_key(replace(source, settings=source.written)):
            raise DefinitionError(
                f"{source.file}: the upstream's key is now {', '.join(key) or 'none'}, but the stored rows have the "
                f"key {', '.join(stored.key) or 'none'}. Set key to the old one to keep it, or to the new one and run "
                f"ingest rekey {source.name}, or drop the stored rows: ingest reset {source.name} --erase"
            )
        raise _refusal(
            f"the stored rows were loaded in mode {stored.mode} with the key {', '.join(stored.key) or 'none'}, "
            f"but the file now says {mode} with {', '.join(key) or 'none'}"
            + f". To give them the new key: ingest rekey {source.name}"
            * bool(stored.mode == mode and stored.key and key),
            source,
        )
    frozen = has_loaded and source.settings.schema_policy == "freeze"
    schema = _as_declared(replace(stored, key=key), source, frozen)
    children = {child.name: child for child in schema.children}
    for name in child_fields(source):
        if name not in children:
            children[name] = ChildTable(name, TableSchema(columns=(Column(POSITION, (f"${POSITION}",), "integer"),)))
            schema = replace(schema, columns=(*schema.columns, children[name].holder))
        child_schema = _as_declared(children[name].schema, child_source(source, name), frozen)
        children[name] = ChildTable(
            name, child_schema, grouped_by="entity_id" if source.parent and name == NODES else None
        )
    return replace(schema, children=tuple(children.values()))


def _as_declared(schema: TableSchema, source: Source, frozen: bool) -> TableSchema:
    for setting, kind in declared_types(source).items():
        if (column := schema.find(setting)) is None or column.type == kind:
            continue
        if not widens(column, kind):
            raise _refusal(f"{setting} is stored as {column.type}, and not all of that fits {kind}", source)
        schema = with_column(schema, replace(column, type=kind))
    for setting, name in source.settings.shape.rename.items():
        if (column := schema.find(setting)) is None or column.name == name:
            continue
        if not schema.key or any(other.name == name for other in schema.columns):
            raise _refusal(f"{setting} is stored as {column.name}, and cannot be renamed to {name}", source)
        bound = {field: name if old == column.name else old for field, old in schema.bound.items()}
        schema = with_column(replace(schema, bound=bound), replace(column, name=name))
    has_fields = any(not column.path[0].startswith("$") for column in schema.columns)
    return _with_bindings(replace(schema, frozen=frozen and has_fields), source)


def _refusal(problem: str, source: Source) -> DefinitionError:
    return DefinitionError(
        f"{source.file}: {problem}. You can change it back, or rename the file to load a new table beside the old one, "
        f"or drop the stored rows and load again: ingest reset {source.name} --erase"
    )


def widens(column: Column, kind: ColumnType) -> bool:
    if (kind == "float" and column.large) or column.type == "binary":
        return False
    return column.type is None or kind == "text" or kind in _WIDER.get(column.type, ())


def with_column(schema: TableSchema, column: Column) -> TableSchema:
    return replace(schema, columns=tuple(column if old.path == column.path else old for old in schema.columns))


def with_fields(schema: TableSchema, paths: Iterable[Path], source: Source) -> TableSchema:
    """Return the schema with a column for every path. A name that is taken gets the first free number."""
    known = {column.path for column in schema.columns}
    if not (new := [path for path in paths if path not in known]):
        return schema
    if len(schema.columns) + len(new) > source.settings.limits.columns:
        _require_room([*(column.path for column in schema.columns), *new], source)
    declared = declared_types(source)
    taken = {column.name for column in schema.columns} | ({"variant"} if source.variant else set())
    renames = source.settings.shape.rename
    names = {}
    for setting, name in renames.items():
        best = max(new, key=partial(likeness, setting))
        if likeness(setting, best) and name not in taken:
            names[best] = name
    taken |= {*renames.values()}
    settings = {*declared, *_key_and_cursor_fields(source)}
    for path in sorted(new, key=lambda path: (".".join(path) not in settings, "__".join(path) != column_name(path))):
        if path not in names:
            base = column_name([source.secrets.hide_in_data(part) for part in path])
            names[path] = next(name for n in count(1) if (name := base if n == 1 else f"{base}_{n}") not in taken)
            taken.add(names[path])
    schema = replace(schema, columns=(*schema.columns, *(Column(names[path], path) for path in new)))
    for setting, kind in declared.items():
        if (column := schema.find(setting)) and column.type is None:
            schema = with_column(schema, replace(column, type=kind))
    return _with_bindings(schema, source)


def _require_room(paths: Sequence[Path], source: Source) -> None:
    """Raise if there are too many columns. Those no longer filled do not count, so the error's advice works."""
    mask, limits = Mask(source), source.settings.limits
    whole = [setting for setting, kind in declared_types(source).items() if kind == "json"]

    def is_filled(path: Path) -> bool:
        prefixes = [path[:depth] for depth in range(1, len(path))]
        return not (any(likeness(setting, prefix) for setting in whole for prefix in prefixes) or mask.drops(path))

    if len(filled := list(filter(is_filled, paths))) > limits.columns:
        raise ColumnLimitError(limits, filled)


def _with_bindings(schema: TableSchema, source: Source) -> TableSchema:
    """Bind the key and cursor to their columns, and add placeholders for declared fields that have none yet."""
    bound = {setting: column.name for setting in _key_and_cursor_fields(source) if (column := schema.find(setting))}
    declared = declared_types(source)
    hinted = {column.path: column.type for column in schema.expected}
    expected: dict[str, Column] = {}
    for setting in (*_key_and_cursor_fields(source), *declared):
        path = tuple(setting.split("."))
        name = source.settings.shape.rename.get(setting) or column_name(path)
        if not schema.find(setting) and all(column.name != name for column in schema.columns):
            expected.setdefault(name, Column(name, path, declared.get(setting) or hinted.get(path)))
    return replace(schema, bound=bound, expected=tuple(expected.values()))


def is_declared(path: Path, source: Source) -> bool:
    return any(likeness(setting, path) for setting in declared_types(source))


def child_fields(source: Source) -> dict[str, str]:
    """Return the settings of `shape.children`, by the name of each child table."""
    return {column_name(setting.split(".")): setting for setting in source.settings.shape.children}


def child_at(path: Path, source: Source) -> str | None:
    """Return the name of the child table that holds the list at `path`, if there is one."""
    return next((name for name, setting in child_fields(source).items() if likeness(setting, path)), None)


def _inside_child(setting: str, source: Source) -> tuple[str, str] | None:
    """Split a setting such as `lines.amount` into the child table `lines` and its field `amount`."""
    parts = tuple(setting.split("."))
    candidates = ((child_at(parts[:depth], source), ".".join(parts[depth:])) for depth in range(1, len(parts)))
    return next(((name, field) for name, field in candidates if name), None)


def child_source(source: Source, name: str) -> Source:
    """Return a copy of the source that has only one child table's declarations, and no key."""

    def of_child(settings: Mapping[str, Any]) -> dict[str, Any]:
        inside = ((_inside_child(setting, source), value) for setting, value in settings.items())
        return {place[1]: value for place, value in inside if place and place[0] == name}

    settings = source.settings
    if "binary" in of_child(settings.columns).values():
        raise DefinitionError(f"{source.file}: a field of the child table {name} cannot be binary. Declare it text.")
    cursor = settings.cursor and settings.cursor.model_copy(update={"time": None, "number": None, "token": "none"})
    changes = {
        "key": (),
        "cursor": cursor,  # for its format and zone
        "freshness": Freshness(),
        "columns": of_child(_columns(source)),
        "shape": Shape(rename=of_child(settings.shape.rename)),
    }
    return replace(source, settings=settings.model_copy(update=changes))
