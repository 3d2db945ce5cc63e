"""Erasing records from all that we hold, and keeping them erased through a restore."""

import logging
from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from ingest_pipelines.errors import IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.publish import publisher
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store
from ingest_pipelines.store.backup.archive import flush
from ingest_pipelines.store.lifecycle import Erase
from ingest_pipelines.store.state.erasures import Erasure
from ingest_pipelines.sync.erasure import pass_on_to_child, remove_erased
from ingest_pipelines.sync.load.erased import value_text
from ingest_pipelines.sync.seal.built_values import tagged_results
from ingest_pipelines.sync.state.source_lock import source_locks
from ingest_pipelines.sync.transform.mask import Mask

ErasePreviews = Callable[[Context, Sequence[str], str], None]
"""Erases a value from Dagster's storage, given the names of the assets that may show it."""

_ELSEWHERE = (
    "the upstream itself, and the files that it is read from",
    "other sources, in which it has to be forgotten too",
    "exports, downloads, and mail and alerts already sent",
    "backups that were made before now, though a restore erases it again",
    "Dagster instances other than that of `ingest up`",
)

log = logging.getLogger(__name__)


@dataclass
class Forgotten:
    source: str
    records: int = 0
    versions: int = 0
    dead_letters: int = 0
    republished: list[str] = field(default_factory=list)
    tags_kept: list[dict[str, object]] = field(default_factory=list)
    """The tagged results that stay as they were, because they do not hold the value."""
    tags_erased: list[dict[str, object]] = field(default_factory=list)
    not_reached: list[str] = field(default_factory=lambda: list(_ELSEWHERE))
    problems: list[str] = field(default_factory=list)
    """The places where the records may remain until the same command succeeds."""

    def as_json(self) -> dict[str, Any]:
        return {"outcome": "failed" if self.problems else "ok", **asdict(self)}

    @contextmanager
    def step(self) -> Iterator[None]:
        """Run a step whose failure is noted, and does not stop the next steps."""
        try:
            yield
        except IngestError as error:
            self.problems.append(str(error))


def forget(
    context: Context,
    name: str,
    where: tuple[str, str],
    reason: str,
    confirm: Confirm,
    erase_previews: ErasePreviews,
    by: str | None = None,
) -> Forgotten:
    """Erase the matching records. The store's rows go in one transaction, and every later step can be repeated."""
    catalog, who, done = context.catalog, approver(by), Forgotten(name)
    if not reason.strip():
        raise UsageError('Say why, such as with the number of the request: --reason "..."')
    with context.open_store() as store:
        texts = _as_stored(store, context.sources(name), *where)
        loss = (
            f"This erases the records of {name} with that {where[0]} for good, with all versions published from {name}."
        )
        children = _child_tables(context, store, texts.keys())
        sources = sorted({*texts, *children}, key=lambda source: (len(catalog.ancestors(source)), source))
        loss += f" The records that were listed under them in {', '.join(children)} go too." * bool(children)
        has_models = bool(store.builds.built_from(sources))
        loss += " Its models lose their history, and are built again." * has_models
        require(
            confirm, loss + " A tagged result is erased if it holds the value." * bool(tagged_results(store, sources))
        )
        names = [node for source in sources for node in (source, *store.nodes.parts_of(source))]
        with source_locks(store, names), store.transaction():
            for source, (path, spellings) in texts.items():
                store.erasures.add(source, path, spellings)
            for source in sources:
                for child in (child for child in children if catalog.parent_tables[child] == source):
                    if not pass_on_to_child(store, children[child]):
                        done.not_reached.append(f"{child}, whose rows do not name their parent: forget them there too")
                path = texts[source][0] if source in texts else "parent"
                _remove(context, store, source, source, done, by=who, reason=reason.strip(), field=path)
        with done.step():
            keep_copy(context, store)
        withdrawn = _erase_copies(context, store, names, done)
        with done.step():
            assets = {*names, *_readers(context, store, names)}
            erase_previews(context, [*assets, *_former_names(store, names)], where[1])
        for publication in filter(catalog.publication_names.__contains__, withdrawn):
            with done.step():
                done.republished += [publication] if publisher.publish(store, catalog, publication).published else []
    return done


def _child_tables(context: Context, store: Store, sources: Set[str]) -> dict[str, Source]:
    """Return the stored sources that take their parents from these, at any depth."""
    catalog, stored = context.catalog, store.nodes.all()
    children = (child for child in catalog.parent_tables if not sources.isdisjoint(catalog.ancestors(child)))
    return {child: catalog.source(child) for child in children if child in stored}


def _as_stored(store: Store, sources: Sequence[Source], setting: str, value: str) -> dict[str, tuple[str, set[str]]]:
    """Return, by source, the field's path and the value's spellings: as it is given, and as a mask stores it."""
    texts, known = {}, set()
    for source in sources:
        if source.parent:
            raise UsageError(f"{source.name} is an enrichment. Name its source: {source.parent}")
        schema = store.rows(source.name).state().schema
        known |= {column.name for column in schema.visible}
        if column := schema.find(setting):
            record: Any = value.strip()
            for part in reversed(column.path):
                record = {part: record}
            text = value_text(Mask(source)(record), path := ".".join(column.path), schema, source)
            if text is None or column.type == "json":
                raise UsageError(f"{setting} holds {column.type} in {source.name}, and that value cannot match it.")
            texts[source.name] = path, {text, value_text(record, path, schema, source) or text}
    if not texts:
        raise UsageError(f"No stored row has the field {setting}. {suggest(setting, sorted(known))}")
    return texts


def _remove(
    context: Context, store: Store, name: str, declared: str | None, done: Forgotten, *, reason: str, **detail: str
) -> list[str]:
    """Apply the erasures of a stored source, which the files declare as `declared`. Return the nodes that changed."""
    source, enrichments = None, set(store.nodes.parts_of(name))
    if declared:
        source = replace(context.catalog.source(declared), name=name)
        derived = {name + node.removeprefix(declared) for node in context.catalog.derived_from(declared)}
        enrichments |= derived.intersection(store.nodes.all())
    removed = remove_erased(store, name, source, sorted(enrichments))
    reason = store.erasures.of(name).hide(reason)
    for node in (name, *enrichments):
        store.events.record(node, "forgot", **detail, reason=reason, records=removed.records)
    done.records += removed.records
    done.versions += removed.versions
    done.dead_letters += removed.dead_letters
    if ids := ", ".join(map(str, removed.doubtful_letters)):
        done.not_reached.append(f"dead letters {ids} of {name}: a cell has that number, but it may be another field's")
    return [name, *enrichments]


def _readers(context: Context, store: Store, sources: Sequence[str]) -> set[str]:
    """Return the nodes and outputs that may have read these sources. That includes all whose inputs are unknown."""
    graph = context.graph
    declared = [source for source in sources if source in graph.nodes]
    readers = {node.name for node in graph.downstream(declared)}
    readers |= {output.name for output in graph.outputs_of(declared)}
    readers |= {version.publication for version in store.publications.built_from(sources)}
    known = {name for name, node in graph.nodes.items() if node.inputs}
    known |= {name for name, output in graph.outputs.items() if output.inputs}
    stored = store.nodes.all()
    readers |= {name for name, node in stored.items() if node.kind != "source" and name not in known}
    return readers.intersection(stored).difference(sources)


def _erase_copies(context: Context, store: Store, sources: Sequence[str], done: Forgotten) -> list[str]:
    """Erase what was built or delivered from these sources. Return the publications that were taken down."""
    # A child table's errors can quote any field of a parent, in the URL of its list.
    readers = _readers(context, store, sources) | (context.catalog.parent_tables.keys() & sources)
    followed = outputs.follow(context, store, outputs.Change("forgotten", sources))
    done.not_reached += followed.not_reached
    done.problems += followed.problems
    done.tags_kept, done.tags_erased = followed.tags_kept, followed.tags_erased
    for warning in followed.warnings:
        log.warning(warning)
    for erased in filter(None, map(store.erasures.of, sources)):
        for reader in sorted(readers):
            with done.step():
                store.lifecycle.apply(reader, Erase(erased.hide))
    if context.catalog.destination_names:
        done.not_reached += (f"destinations' tables named {name}" for name in _former_names(store, sources))
    with done.step():
        done.not_reached += filter(None, [store.database.scrub()])
    return followed.taken_down


def _former_names(store: Store, sources: Sequence[str]) -> list[str]:
    return [event.detail["was"] for source in sources for event in store.events.of_kind("renamed", source)]


def _copy(context: Context) -> Path:
    """Return the file that lists the erasures beside the store, because an older backup does not know of them."""
    return context.state_folder / "erasures.json"


def keep_copy(context: Context, store: Store) -> None:
    if not (erasures := with_copied(context, store.erasures.export())):
        return
    draft = _copy(context).with_suffix(".new")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.encode(erasures))
        flush(draft)
        draft.replace(_copy(context))
    except OSError as error:
        raise IngestError(f"{_copy(context)} could not be written: {error.strerror}. Check the disk.") from None


def with_copied(context: Context, erasures: Sequence[Erasure]) -> list[Erasure]:
    """Return a store's erasures, followed by those that only the copy has."""
    known = {(alias, erasure.field, erasure.digest) for erasure in erasures for alias in erasure.known_as}
    copied = _read_copy(context)
    return [*erasures, *(entry for entry in copied if (entry.known_as[0], entry.field, entry.digest) not in known)]


def _read_copy(context: Context) -> list[Erasure]:
    try:
        return msgspec.json.decode(_copy(context).read_bytes(), type=list[Erasure])
    except FileNotFoundError:
        return []
    except (OSError, msgspec.DecodeError) as error:
        raise IngestError(f"{_copy(context)} cannot be read: {error}. Move it away, and forget those again.") from None


def erase_again(context: Context, store: Store, erasures: Sequence[Erasure]) -> list[str]:
    """Apply the erasures that a restored store lacks, under the locks of all nodes. Return the nodes that changed."""
    changed, detail = [], {"by": "a restore", "reason": "It was erased after the backup."}
    with store.transaction():
        for name, aliases in sorted(store.erasures.restore(erasures).items()):
            declared = next((alias for alias in (name, *aliases) if alias in context.catalog.source_names), None)
            changed += _remove(context, store, name, declared, Forgotten(name), **detail)
    return changed


def erase_copies_again(context: Context, store: Store, sources: Sequence[str]) -> list[str]:
    """Erase the outputs of the nodes that `erase_again` changed, and return warnings. No lock may be held."""
    done = Forgotten("")
    withdrawn = _erase_copies(context, store, sources, done) if sources else []
    return [
        *done.problems,
        *(f"{name} had erased records, and is taken down: ingest publish {name}" for name in withdrawn),
    ]
