"""A source's layout: what its definition demands of it, and naming the fields that are new."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.model import ColumnType
from ingest_pipelines.spec.fields import column_name, likeness
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.layout import SNAPSHOT_AT, Column, Layout
from ingest_pipelines.sync.flatten import Path, too_many_columns

_SNAPSHOT_COLUMN = Column(SNAPSHOT_AT, (f"${SNAPSHOT_AT}",), "timestamp")
_WIDER: dict[ColumnType | None, tuple[ColumnType, ...]] = {"integer": ("float", "decimal"), "float": ("decimal",)}


def declared_types(source: Source) -> dict[str, ColumnType]:
    """By setting. The fields that date a record are timestamps without being declared so."""
    dated = [source.record_time, source.time_cursor and source.time_cursor.time]
    return {**source.settings.columns, **{setting: "timestamp" for setting in dated if setting}}


def identifying_fields(source: Source) -> tuple[str, ...]:
    """The key, and in append mode the cursor's time or number too."""
    cursor = source.settings.cursor
    stamp = cursor and source.settings.mode == "append" and (cursor.time or cursor.number)
    return (*source.settings.key, *([stamp] if stamp and stamp not in source.settings.key else []))


def _own_fields(source: Source) -> list[str]:
    cursor = source.settings.cursor
    return [*source.settings.key, *([cursor.field] if cursor and not cursor.token else [])]


def conform(stored: Layout, source: Source) -> Layout:
    """The stored layout as the definition now wants it. Raises if that would change what stored rows mean."""
    mode, key = source.settings.mode, identifying_fields(source)
    way_forward = (
        f"Change it back, or rename the file to load a new table beside the old one, "
        f"or drop the stored rows and load again: ingest reset {source.name} --erase"
    )
    if not stored.key:
        stored = Layout(mode, key, (_SNAPSHOT_COLUMN,) if mode == "snapshot" else ())
    if stored.mode != mode or [stored.find(it) for it in stored.key] != [stored.find(it) for it in key]:
        raise DefinitionError(
            f"{source.file}: the stored rows were loaded in mode {stored.mode} with the key {', '.join(stored.key)}, "
            f"but the file now says {mode} with {', '.join(key)}. {way_forward}"
        )
    layout = replace(stored, key=key)
    for setting, kind in declared_types(source).items():
        if (column := layout.find(setting)) is None or column.type == kind:
            continue
        if not _widens(column, kind):
            raise DefinitionError(
                f"{source.file}: {setting} is stored as {column.type}, and not all of that fits {kind}. {way_forward}"
            )
        layout = with_column(layout, replace(column, type=kind))
    return _settled(layout, source)


def _widens(column: Column, kind: ColumnType) -> bool:
    if kind == "float" and column.large:
        return False
    return column.type is None or kind == "text" or kind in _WIDER.get(column.type, ())


def with_column(layout: Layout, column: Column) -> Layout:
    return replace(layout, columns=tuple(column if old.name == column.name else old for old in layout.columns))


def with_fields(layout: Layout, paths: Iterable[Path], source: Source) -> Layout:
    """The layout with a column for every path. A name that is taken gets the first free number."""
    known = {column.path for column in layout.columns}
    if not (new := [path for path in paths if path not in known]):
        return layout
    if len(layout.columns) + len(new) > source.settings.limits.columns:
        raise too_many_columns(source.settings.limits)
    declared = declared_types(source)
    taken = {column.name for column in layout.columns} | ({"variant"} if source.variant else set())
    names = {}
    settings = {*declared, *_own_fields(source)}
    for path in sorted(new, key=lambda path: (".".join(path) not in settings, "__".join(path) != column_name(path))):
        base = column_name([source.secrets.hide_in_data(part) for part in path])
        names[path] = next(name for n in count(1) if (name := base if n == 1 else f"{base}_{n}") not in taken)
        taken.add(names[path])
    layout = replace(layout, columns=(*layout.columns, *(Column(names[path], path) for path in new)))
    for setting, kind in declared.items():
        if (column := layout.find(setting)) and column.type is None:
            layout = with_column(layout, replace(column, type=kind))
    return _settled(layout, source)


def _settled(layout: Layout, source: Source) -> Layout:
    """Bind the key and cursor to their columns, and stand in for the declared fields that have none yet."""
    bound = {setting: column.name for setting in _own_fields(source) if (column := layout.find(setting))}
    declared = declared_types(source)
    expected: dict[str, Column] = {}
    for setting in (*_own_fields(source), *declared):
        name = column_name(path := tuple(setting.split(".")))
        if not layout.find(setting) and all(column.name != name for column in layout.columns):
            expected.setdefault(name, Column(name, path, declared.get(setting)))
    return replace(layout, bound=bound, expected=tuple(expected.values()))


def is_declared(path: Path, source: Source) -> bool:
    return any(likeness(setting, path) for setting in declared_types(source))
