"""Removing from the store all that a source's erasures match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import Column, TableSchema
from ingest_pipelines.store.lifecycle import Erase
from ingest_pipelines.store.state.erasures import Erased, key_field
from ingest_pipelines.sync.load.erased import erased_cells, holds_erased
from ingest_pipelines.sync.normalize.keys import key_texts, split_snapshot_key
from ingest_pipelines.sync.seal.revisions import drop_sweep
from ingest_pipelines.sync.transform.mask import Mask


@dataclass(frozen=True)
class Removed:
    records: int
    versions: int
    dead_letters: int
    doubtful_letters: Sequence[int]
    """Dead letters that stay although one of their cells is an erased short number, which may mean anything there."""


def remove_erased(store: Store, name: str, source: Source | None, enrichments: Sequence[str]) -> Removed:
    """Remove what the erasures match. This needs a transaction, and the locks of the source and its enrichments.

    `source` is None if no file declares it. Its dead letters are then matched only by their key and their text.
    """
    schema, erased = store.rows(name).state().schema, store.erasures.of(name)
    keys = _matching_keys(store, name, schema, erased, allows_blanks=bool(source and source.has_catalog))
    threads, entries = store.inbox.threads_with(name, keys, erased)
    keys |= {*entries}
    if schema.key:
        store.erasures.add(name, key_field(schema.key), keys)
        erased = store.erasures.of(name)
    all_keys = (row[0] for batch in store.versions(name).batches([]) for row in batch)
    stored = sorted({key for key in all_keys if split_snapshot_key(key, schema)[1] in keys})
    versions, letters, doubtful, hide = store.versions(name).delete(stored), 0, [], cache(erased.hide)
    for node in (name, *enrichments):
        matching = []
        for letter in store.dead_letters.all(node):
            raw = exact_json.decode(letter.raw)
            holds_value = holds_erased(raw, erased, schema, source) if source else hide(letter.raw) != letter.raw
            if holds_value or letter.key in keys:
                matching.append(letter.id)
            elif source and erased_cells(raw, erased, schema, source):
                doubtful.append(letter.id)
        letters += len(matching)
        store.lifecycle.apply(node, Erase(hide, {*keys, *stored}, threads, matching))
    for enrichment in enrichments:
        store.versions(enrichment).delete(stored)
    for sweep in store.sweeps.open(name).values():
        if sweep.kind == "reconcile":  # It has noted every key that it saw.
            drop_sweep(store, name, sweep)
    return Removed(len({split_snapshot_key(key, schema)[1] for key in stored}), versions, letters, doubtful)


def pass_on_to_child(store: Store, child: Source) -> bool:
    """Give a child table the erasures that match the records of its erased parents. Call this before those are removed.

    Return False if the stored columns do not tell which parent a record belongs to.
    """
    link, mask = child.parent_table, Mask(child)
    assert link
    schema, own = (store.rows(name).state().schema for name in (link.name, child.name))
    copied = {name: column for name, path in link.columns.items() if (column := schema.find(path))}
    store.erasures.pass_on(link.name, child.name, {name: ".".join(column.path) for name, column in copied.items()})
    keys = _matching_keys(store, link.name, schema, store.erasures.of(link.name), allows_blanks=link.source.has_catalog)
    _restart_lists_at(store, child.name, keys)
    if not (names := list(link.identity)) or not all(name in copied and own.find(name) for name in names):
        return not keys or store.rows(child.name).is_unused()
    parents = _values_only_of(store, link.name, keys, [copied[name] for name in names])
    plain = [[parent[at] for parent in parents] for at in range(len(names))]
    masked = [[mask.value_at((name,), value) for value in values] for name, values in zip(names, plain, strict=True)]
    field = names[0] if len(names) == 1 else key_field(names)  # a field's value is also hidden in messages
    store.erasures.add(child.name, field, filter(None, [*key_texts(plain), *key_texts(masked)]))
    return True


def _values_only_of(store: Store, name: str, keys: set[str], columns: Sequence[Column]) -> list[Sequence[Any]]:
    """Return the values that these rows have and no other has. Parents without a key can share one list."""
    own, others = dict[str, Sequence[Any]](), set[int]()
    for batch in store.versions(name).batches(columns):
        own |= {repr(row[3:]): row[3:] for row in batch if row[0] in keys}
        others.update(hash(repr(row[3:])) for row in batch if row[0] not in keys)
    return [values for text, values in own.items() if hash(text) not in others]


def _restart_lists_at(store: Store, child: str, parent_keys: set[str]) -> None:
    """Discard the resume tokens that quote one of these keys. Their slices start over."""
    quoted = list(map(exact_json.canonical, parent_keys))
    for sweep in store.sweeps.open(child).values():
        slices = (
            replace(part, resume=None) if any(key in (part.resume or "") for key in quoted) else part
            for part in sweep.slices
        )
        store.sweeps.put(child, replace(sweep, slices=tuple(slices)))


def _matching_keys(store: Store, name: str, schema: TableSchema, erased: Erased, *, allows_blanks: bool) -> set[str]:
    """Return the keys of the records of which any version has an erased value or an erased key."""
    tests = {field: [field] for field in erased.fields if schema.find(field)}
    tests |= {key_field(key): key for key in erased.keys(schema.find)}
    columns = {field: column for fields in tests.values() for field in fields if (column := schema.find(field))}
    keys: set[str] = set()
    for batch in store.versions(name).batches(list(columns.values())):
        values = {field: [row[at] for row in batch] for at, field in enumerate(columns, 3)}
        for label, fields in tests.items():
            texts = key_texts([values[field] for field in fields], allows_blanks=allows_blanks)
            matching = (row[0] for row, text in zip(batch, texts, strict=True) if erased.has(label, text))
            keys.update(split_snapshot_key(key, schema)[1] for key in matching)
    return keys
