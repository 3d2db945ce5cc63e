"""Giving the stored rows of a source the key that its definition now names."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ingest_pipelines.domain import Cursor, exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.sync import repairs
from ingest_pipelines.sync.normalize.keys import LONGEST_KEY, key_of, key_texts, split_snapshot_key
from ingest_pipelines.sync.normalize.schema import conform
from ingest_pipelines.sync.seal.open_work import abandon_work
from ingest_pipelines.sync.state.source_lock import source_locks

_COLLISIONS_NAMED = 10


def rekey(store: Store, source: Source, enrichments: Sequence[str], by: str, require: Callable[[str], None]) -> None:
    """`require` is asked before anything is lost, and raises if it may not be."""
    name, rows, versions = source.name, store.rows(source.name), store.versions(source.name)
    with source_locks(store, [name, *enrichments]), store.transaction():
        old = rows.state().schema
        columns = _new_key(old, source)

        def new_key(row: Sequence[Any]) -> str | None:
            (key,) = key_texts([[value] for value in row[3:]], allows_blanks=source.has_catalog)
            return split_snapshot_key(row[0], old)[0] + key if key and len(key) <= LONGEST_KEY else None

        versions.plan_keys(columns, new_key)
        if collisions := versions.collisions(_COLLISIONS_NAMED):
            raise _refusal(source, collisions)
        if oldest := versions.oldest_with_new_keys():
            store.tags.require_none([name], before=oldest)
            require(
                f"Before revision {oldest}, rows of {name} share the new key or lack it. This drops those revisions."
            )
            rows.prune(oldest, [])
            store.revisions.prune(name, oldest)
        versions.apply_keys()
        rows.evolve(schema := conform(replace(old, key=source.identifying_fields), source))
        _follow(store, source, schema)
        for enrichment in enrichments:
            repairs.erase_locked(store, enrichment)
        store.events.record(name, "rekeyed", by=by, was=", ".join(old.key), now=", ".join(schema.key))


def _new_key(schema: TableSchema, source: Source) -> list[Column]:
    name, fields = source.name, source.identifying_fields
    if not schema.exists or list(map(schema.find, schema.key)) == list(map(schema.find, fields)):
        raise UsageError(f"{name} has no rows under another key. Change key in {source.file} first.")
    if schema.mode != source.settings.mode or not (schema.key and fields):
        raise UsageError(
            f"Only the fields of a key can be changed in place, not the mode or whether there is a key. "
            f"Change {source.file} back, or load it again: ingest reset {name} --erase"
        )
    for missing in (field for field in fields if not schema.find(field)):
        raise UsageError(f"No stored row of {name} has {missing}, so nothing was changed. Check key in {source.file}.")
    return list(filter(None, map(schema.find, fields)))


def _refusal(source: Source, collisions: Sequence[tuple[str | None, int]]) -> IngestError:
    named = (f"{count:,} share {key}" if key else counted(count, "has none", "have none") for key, count in collisions)
    return IngestError(
        f"{', '.join(source.identifying_fields)} does not tell the rows of {source.name} apart: {'; '.join(named)}. "
        f"Nothing was changed. Add a field to key in {source.file}, or change it back."
    )


def _follow(store: Store, source: Source, schema: TableSchema) -> None:
    """All else that is kept by key. Records that collided under the old one are missing, so all is read again."""
    name = source.name
    abandon_work(store, name)
    letters = store.dead_letters.all(name)
    store.dead_letters.put(
        [replace(letter, key=key_of(exact_json.decode(letter.raw), schema, source)) for letter in letters]
    )
    if store.collisions(name).in_revision(store.rows(name).state().open, 1):
        store.sources.put(name, replace(store.sources.get(name), cursor=Cursor()))
    store.collisions(name).erase()
