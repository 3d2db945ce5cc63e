"""Finding a source's forgotten or masked values in the models and publications that were built from it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from ingest_pipelines.domain import exact_json
from ingest_pipelines.store import Store, locks
from ingest_pipelines.store.backends.database import View, quote
from ingest_pipelines.store.data.differences import view_of
from ingest_pipelines.store.data.schema import TableSchema
from ingest_pipelines.store.state.erasures import Erased, is_distinctive, key_field
from ingest_pipelines.store.state.tags import Tag

Trace = Literal["held", "doubtful"] | None
"""A table is `doubtful` if it has a short number that was erased, but in a column that seems to mean something else."""
_BATCH = 20_000
_BUILD_WAIT = 5


class PlainValues(Erased):
    """The values that a new mask has removed from a source. They are kept only in memory."""

    def __init__(self, fields: Sequence[str]) -> None:
        super().__init__(())
        self.fields, self._hashes = list(fields), set[int]()

    def __bool__(self) -> bool:
        return bool(self._hashes)

    def note(self, before: Any, after: Any = None) -> None:
        """Note the values that a stored cell, which may be JSON, has lost."""
        self._hashes.update(hash(text.strip().casefold()) for text in {*_leaves(before)} - {*_leaves(after)} if text)

    def has(self, field: str, value: str | None) -> bool:
        return value is not None and hash(value.strip().casefold()) in self._hashes


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _leaves(item)
    elif value is not None and not isinstance(value, bool):
        yield str(exact_json.for_output(value))


@dataclass(frozen=True)
class Search:
    """Looks for the values that one source has lost. Use it in a transaction or a snapshot."""

    store: Store
    source: str
    values: Erased

    def in_revision(self, name: str, revision: int) -> Trace:
        schema = self.store.schema_at(name, revision)
        return self.in_view(view_of(self.store.database, schema, self.store.rows(name).parts(revision)))

    def in_view(self, view: View) -> Trace:
        fields = self._fields()
        trace: Trace = None
        for column in (column for column in view.columns if column.type not in ("boolean", None)):
            is_named = {field: self._may_name(column.name, name) for field, name in fields.items()}
            distinct = f"select distinct {quote(column.name)} from ({view.select}) as searched"
            for batch in self.store.database.fetch_in_batches(distinct, _BATCH):
                # The batches are read to their end, which closes the database's cursor.
                for text in _leaves([value for (value,) in batch]) if trace != "held" else ():
                    matching = [field for field in fields if self.values.has(field, text)]
                    is_whole = matching and (is_distinctive(text) or any(is_named[field] for field in matching))
                    if is_whole or (column.type in ("text", "json") and self.values.hide(text) != text):
                        trace = "held"
                        break
                    trace = "doubtful" if matching else trace
            if trace == "held":
                break
        return trace

    def _fields(self) -> dict[str, str]:
        """Return the name of each field that has lost values. An erased key counts, since it leads to the record."""
        keys = self.values.keys(self.store.rows(self.source).state().schema.find)
        return {field: field for field in self.values.fields} | {key_field(k): k[0] for k in keys if len(k) == 1}

    def _may_name(self, column: str, field: str) -> bool:
        """Return whether a column seems to hold a field, as `id`, `order` and `order_id` do for the id of `orders`."""
        known = {*_words(field), *(word.removesuffix("s") for word in _words(self.source))}
        return known.issuperset(_words(column))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def tagged_results(store: Store, sources: Collection[str]) -> list[tuple[Tag, str]]:
    """Return each tag that rests on one of these sources, with each model and publication that it keeps."""
    kinds = {name: node.kind for name, node in store.nodes.all().items()}
    tags = [tag for tag in store.tags.all() if not tag.revisions.keys().isdisjoint(sources)]
    return [(tag, node) for tag in tags for node in tag.kept if kinds.get(node) in ("model", "publication")]


def release_tagged(store: Store, searches: Sequence[Search]) -> list[tuple[Tag, str, Trace]]:
    """Stop keeping the tagged results that hold a lost value. Return what was found in each tagged result."""
    found: list[tuple[Tag, str, Trace]] = []
    traces: dict[tuple[str, int], set[Trace]] = {}
    for tag, node in tagged_results(store, [search.source for search in searches]):
        if (result := (node, tag.revisions[node])) not in traces:
            own = [search for search in searches if _rests_on(store, tag, node, search.source)]
            with store.database.snapshot():
                traces[result] = {search.in_revision(*result) for search in own}
        if "held" in traces[result]:
            with store.transaction():
                store.tags.mark_erased(*result)
                store.publications.remove_untagged(node)
            found.append((tag, node, "held"))
        elif traces[result]:
            found.append((tag, node, "doubtful" if "doubtful" in traces[result] else None))
    return found


def _rests_on(store: Store, tag: Tag, node: str, source: str) -> bool:
    """Return whether a tagged result was built from a source. A publication may have been built from all of its tag."""
    return source in (store.builds.inputs(node, tag.revisions[node]) or tag.revisions)


def purge_masked(store: Store, source: str, values: PlainValues) -> list[str]:
    """Remove the revisions of each model that has one of these values in any version, and return those models.

    This runs in the transaction that masks the source, because nothing knows the values afterwards.
    """
    search, purged = Search(store, source, values), []
    release_tagged(store, [search])
    for name in store.builds.built_from([source]):
        # The wait is short, since a build needs the write lock that this transaction may hold. The load is retried.
        with store.locked(replace(locks.build(name), wait=_BUILD_WAIT)):
            if any(search.in_view(view) == "held" for view in _all_versions(store, name)):
                store.model_table(name).purge(store.tags.pinned(name))
                store.verdicts.forget(name)
                purged.append(name)
    return purged


def _all_versions(store: Store, name: str) -> Iterator[View]:
    rows = store.rows(name)
    schema, tables = rows.state().schema, [f"from {quote(table)}" for table in (rows.current_table, rows.past_table)]
    for columns in (schema.columns, *(layout.columns for layout in schema.earlier)) if schema.exists else ():
        yield view_of(store.database, TableSchema(columns=columns), tables)
