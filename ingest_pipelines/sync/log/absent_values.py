"""Completing the rows of a log with the values that it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from ingest_pipelines.domain import Record, Reject
from ingest_pipelines.domain.changes import Absent
from ingest_pipelines.domain.columnar import Columnar
from ingest_pipelines.spec.change_log import ChangeLog
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.sync.normalize.keys import key_of
from ingest_pipelines.sync.transform.mask import Mask


@dataclass(frozen=True)
class Completed:
    rows: Sequence[Record]
    rejects: Sequence[Reject] = ()
    gone: Sequence[Record] = ()
    is_ahead: bool = False
    """A row is as the table has it now, which may be later than its place in the log."""


def complete(store: Store, log: ChangeLog, source: Source, rows: Sequence[Record]) -> Completed:
    """Fill in the values that the log omits: from the stored row if it surely has them, else from the upstream."""
    values = rows.fields.values() if isinstance(rows, Columnar) else map(dict.values, rows)
    if Absent not in set(map(type, chain.from_iterable(values))):
        return Completed(rows)
    rows = list(rows)
    _from_the_store(store, source, list(filter(_is_partial, rows)))
    whole, partial = [row for row in rows if not _is_partial(row)], list(filter(_is_partial, rows))
    if not partial:
        return Completed(whole)
    found, rejects = log.fetch(source.name, partial)
    schema = store.rows(source.name).state().schema
    now = {key_of(row, schema, source): row for row in found}
    is_ahead = not all(_is_the_same(row, now.get(key_of(row, schema, source)), source) for row in partial)
    gone = [{name: value for name, value in row.items() if not isinstance(value, Absent)} for row in partial]
    return Completed([*whole, *found], rejects, gone, is_ahead)


def _is_partial(row: Record) -> bool:
    return Absent in set(map(type, row.values()))


def _is_the_same(logged: Record, now: Record | None, source: Source) -> bool:
    """A column that the source never uses is not fetched, so it cannot be compared."""
    return now is not None and all(
        value is Absent.DERIVED or value == now.get(name) or source.settings.shape.never_uses(name)
        for name, value in logged.items()
    )


def _from_the_store(store: Store, source: Source, rows: Sequence[Record]) -> None:
    """A value that is shaped is not the upstream's, and a row with a dead letter is not its last version."""
    if source.settings.shape.python:
        return
    table, mask = store.rows(source.name), Mask(source)
    schema = table.state().schema
    by_key = {key: row for row in rows if (key := key_of(row, schema, source))}
    for letter in store.dead_letters.open_for_keys(source.name, list(by_key)):
        by_key.pop(letter.key or "", None)
    for name in {name for row in by_key.values() for name, value in row.items() if value is Absent.UNCHANGED}:
        keys = [key for key, row in by_key.items() if row[name] is Absent.UNCHANGED]
        column = next((column for column in schema.columns if column.path == (name,)), None)
        if mask.drops((name,)) and not source.settings.shape.skip:
            stored = dict.fromkeys(keys)
        else:
            stored = table.versions(column.name, keys) if column and mask.keeps(name) else {}
        for key, value in stored.items():
            by_key[key][name] = value
