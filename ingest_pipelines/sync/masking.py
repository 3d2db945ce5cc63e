"""Applying `shape.hash` and `shape.drop` to what was stored before they named a field."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ingest_pipelines.domain import exact_json
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.data.schema import REPLACED, ChildTable, Column, Masked, TableSchema
from ingest_pipelines.store.lifecycle import Erase
from ingest_pipelines.store.state.dead_letters import DeadLetter
from ingest_pipelines.sync.normalize.keys import key_of, key_texts, split_snapshot_key
from ingest_pipelines.sync.normalize.schema import child_fields, with_column
from ingest_pipelines.sync.seal.built_values import PlainValues, purge_masked, tagged_results
from ingest_pipelines.sync.seal.open_work import abandon_work
from ingest_pipelines.sync.transform.mask import WITHHELD, Mask

_Change = Callable[[Any], Any]

log = logging.getLogger(__name__)


def mask_stored(store: Store, source: Source) -> None:
    """Mask the newly named fields in every stored version and dead letter. Call it in a transaction, under the lock."""
    rows, shape = store.rows(source.name), source.settings.shape
    schema, wanted = rows.state().schema, Masked(shape.drop, shape.hash)
    if not schema.exists or schema.masked == wanted:
        return
    done = schema.masked or Masked()
    added = {
        "drop": tuple(field for field in shape.drop if field not in done.dropped),
        "hash": tuple(field for field in shape.hash if field not in done.hashed),
    }
    if any(added.values()):
        settings = source.settings.model_copy(update={"shape": shape.model_copy(update=added | {"select": ()})})
        # A field that was hashed under another spelling, or before masks were recorded, may hold hashes already.
        again = schema.masked is None or not {*done.hashed} <= {*shape.hash}
        mask = Mask(replace(source, settings=settings), again=again)
        is_read = store.builds.built_from([source.name]) or tagged_results(store, [source.name])
        plain = PlainValues([*added["drop"], *added["hash"]]) if is_read else None
        if _mask_rows(store, source, mask, plain):
            store.events.record(source.name, "masked", fields=", ".join([*added["drop"], *added["hash"]]))
            store.lifecycle.apply(source.name, Erase(store.erasures.of(source.name).hide))
        for model in purge_masked(store, source.name, plain) if plain else ():
            log.warning("%s held values that %s now masks. It has no rows until it is built again.", model, source.name)
        _mask_dead_letters(store, source, mask)
    rows.evolve(replace(rows.state().schema, masked=wanted))


def _mask_rows(store: Store, source: Source, mask: Mask, plain: PlainValues | None) -> bool:
    """Return whether any stored value changed. The values that are lost are noted in `plain`."""
    rows, versions = store.rows(source.name), store.versions(source.name)
    before = rows.state().schema
    changes: dict[str, _Change] = {}
    schema, cleared = before, 0
    for column in before.columns:
        effect = "clear" if column.path[0] == REPLACED else _effect(mask, column, column.path)
        if effect == "clear" or (effect and column.type == "binary"):  # bytes cannot be widened to text
            if plain is not None:
                for batch in versions.batches([column]):
                    plain.note([row[3] for row in batch])
            cleared += versions.clear(column)
        elif effect:
            changes[column.name] = partial(mask.value_at, column.path)
        if effect == "hash" and column.type != "json":
            schema = with_column(schema, replace(column, type="text"))
    children = []
    for child in before.children:
        masked, change = _masked_child(child, source, mask)
        children.append(masked)
        changes |= {child.holder.name: change} if change else {}
    rows.evolve(schema := replace(schema, children=tuple(children)))
    if plain is not None:
        changes = {name: partial(_noting, plain, change) for name, change in changes.items()}
    changed = [
        column for column in schema.columns if column.name in changes and versions.rewrite(column, changes[column.name])
    ]
    if {*changed} & {*schema.identity}:
        _rekey(store, source, schema)
    return bool(cleared or changed)


def _noting(plain: PlainValues, change: _Change, value: Any) -> Any:
    plain.note(value, masked := change(value))
    return masked


def _effect(mask: Mask, column: Column, path: tuple[str, ...]) -> str | None:
    """Return what the mask does to a column: `clear` it, `hash` it, `enter` its JSON, or nothing."""
    if column.path[0].startswith("$") or column.type is None:
        return None
    if mask.drops(path) or any(mask.action(path[:depth]) == "hash" for depth in range(1, len(path))):
        return "clear"
    action = mask.action(path)
    return action if action == "hash" or (action == "enter" and column.type == "json") else None


def _masked_child(child: ChildTable, source: Source, mask: Mask) -> tuple[ChildTable, _Change | None]:
    """Return the child's new schema, and the change to the list in which a parent keeps its rows."""
    path = tuple(child_fields(source).get(child.name, child.name.replace("__", ".")).split("."))
    schema, hashed, cleared = child.schema, {}, set()
    if mask.drops(path):
        return child, lambda elements: None
    for column in schema.columns:
        is_element = column.path == ("value",) and mask.action(path) == "hash"
        effect = _effect(mask, column, full_path := path if is_element else (*path, *column.path))
        if effect == "clear":
            cleared.add(column.name)
        elif effect:
            hashed[column.name] = full_path
            schema = with_column(schema, replace(column, type="json" if column.type == "json" else "text"))
    kinds = {column.name: column.type for column in schema.columns}

    def masked(name: str, value: Any) -> Any:
        if name not in hashed:
            return value
        if kinds[name] == "json":  # an element keeps JSON as text
            return exact_json.canonical(mask.value_at(hashed[name], exact_json.decode(value)))
        return mask.value_at(hashed[name], value)

    def change(elements: Sequence[dict[str, Any]]) -> Any:
        return [{name: masked(name, v) for name, v in element.items() if name not in cleared} for element in elements]

    return ChildTable(child.name, schema, child.grouped_by), change if hashed or cleared else None


def _rekey(store: Store, source: Source, schema: TableSchema) -> None:
    """Recompute the row keys after a key field is hashed, because they contain that field's value."""

    def new_key(row: Sequence[Any]) -> str:
        (key,) = key_texts([[value] for value in row[3:]], allows_blanks=source.has_catalog)
        return split_snapshot_key(row[0], schema)[0] + key if key else str(row[0])

    versions = store.versions(source.name)
    versions.plan_keys(list(filter(None, map(schema.find, schema.key))), new_key)
    versions.apply_keys()
    abandon_work(store, source.name)
    store.collisions(source.name).erase()


def _mask_dead_letters(store: Store, source: Source, mask: Mask) -> None:
    schema = store.rows(source.name).state().schema
    pairs = [(letter, _masked_letter(letter, schema, source, mask)) for letter in store.dead_letters.all(source.name)]
    changed = [(old, new) for old, new in pairs if old != new]
    store.dead_letters.delete([old.id for old, _ in changed])
    # Letters that differed only in a dropped field become one, which is open if any of them was.
    by_openness = sorted((new for _, new in changed), key=lambda letter: letter.state == "open")
    store.dead_letters.put(list({letter.digest: letter for letter in by_openness}.values()))


def _masked_letter(letter: DeadLetter, schema: TableSchema, source: Source, mask: Mask) -> DeadLetter:
    raw = exact_json.decode(letter.raw)
    if isinstance(raw, str) and raw.startswith(WITHHELD):
        return letter
    # In input that did not parse, values may be under the wrong field names.
    is_record = letter.replayable or source.reads_whole
    masked = mask(raw) if is_record else mask.withheld(raw)
    if masked == raw:
        return letter
    key = key_of(masked, schema, source) if is_record else None
    letter = replace(letter, raw=exact_json.canonical(masked), key=key)
    if letter.unshaped:  # the exception's text may quote a value, and the function cannot be given a masked record
        return replace(letter, reason="shape.python failed on it", replayable=False, unshaped=False)
    return letter
