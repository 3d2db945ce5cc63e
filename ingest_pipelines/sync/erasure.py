"""Removing from the store all that a source's erasures match."""

from collections.abc import Sequence
from dataclasses import dataclass

from ingest_pipelines.domain import exact_json
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.lifecycle import Erase
from ingest_pipelines.store.state.erasures import Erased, key_field
from ingest_pipelines.sync.load.erased import holds_erased
from ingest_pipelines.sync.normalize.keys import key_texts, split_snapshot_key
from ingest_pipelines.sync.seal.revisions import drop_sweep


@dataclass(frozen=True)
class Removed:
    records: int = 0
    versions: int = 0
    dead_letters: int = 0


def remove_erased(store: Store, source: Source, enrichments: Sequence[str]) -> Removed:
    """Within a transaction, and under the locks of the source and its enrichments."""
    name, schema = source.name, store.rows(source.name).state().schema
    erased = store.erasures.of(name)
    keys = _matching_keys(store, name, schema, erased)
    threads, entries = store.inbox.threads_with(name, keys, erased)
    keys |= {*entries}
    if schema.key:
        store.erasures.add(name, key_field(schema.key), keys)
        erased = store.erasures.of(name)
    every = (row[0] for batch in store.versions(name).batches([]) for row in batch)
    stored = sorted({key for key in every if split_snapshot_key(key, schema)[1] in keys})
    versions, letters = store.versions(name).delete(stored), 0
    for one in (name, *enrichments):
        found = [
            letter.id
            for letter in store.dead_letters.all(one)
            if letter.key in keys or holds_erased(exact_json.decode(letter.raw), erased, schema, source)
        ]
        letters += len(found)
        store.lifecycle.apply(one, Erase(erased.hide, {*keys, *stored}, threads, found))
    for one in enrichments:
        store.versions(one).delete(stored)
    _drop_listings(store, name)
    return Removed(len({split_snapshot_key(key, schema)[1] for key in stored}), versions, letters)


def _matching_keys(store: Store, name: str, schema: TableSchema, erased: Erased) -> set[str]:
    """Of the records of which any version matches."""
    fields = {field: column for field in erased.fields if (column := schema.find(field))}
    found = set()
    for batch in store.versions(name).batches(list(fields.values())):
        for stored, _, _, *values in batch:
            key, texts = split_snapshot_key(stored, schema)[1], key_texts([values])
            if erased.has(key_field(schema.key), key) or any(map(erased.has, fields, texts)):
                found.add(key)
    return found


def _drop_listings(store: Store, name: str) -> None:
    """A reconciliation under way has noted every key that it saw."""
    for sweep in store.sweeps.open(name).values():
        if sweep.kind == "reconcile":
            drop_sweep(store, name, sweep)
