"""Erasing records from all that we hold, and keeping them erased through a restore."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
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
from ingest_pipelines.store.state.erasures import Erasure
from ingest_pipelines.sync.erasure import remove_erased
from ingest_pipelines.sync.load.erased import value_text
from ingest_pipelines.sync.state.source_lock import source_locks
from ingest_pipelines.sync.transform.mask import Mask

ErasePreviews = Callable[[Context, Sequence[str], str], None]
"""From Dagster's storage, given the assets' names and the value."""

_ELSEWHERE = (
    "the upstream itself, and the files that it is read from",
    "other sources, in which it has to be forgotten too",
    "exports, downloads, and mail and alerts already sent",
    "backups that were made before now, though a restore erases it again",
    "Dagster instances other than that of `ingest up`",
)


@dataclass
class Forgotten:
    source: str
    records: int = 0
    versions: int = 0
    dead_letters: int = 0
    republished: list[str] = field(default_factory=list)
    not_reached: list[str] = field(default_factory=lambda: list(_ELSEWHERE))
    problems: list[str] = field(default_factory=list)
    """Where it may still be, until the same command succeeds."""

    def as_json(self) -> dict[str, Any]:
        return {"outcome": "failed" if self.problems else "ok", **asdict(self)}

    @contextmanager
    def step(self) -> Iterator[None]:
        """A step that fails stops no other."""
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
    """The store's rows go in one transaction. Every step after that can be repeated."""
    catalog, who, done = context.catalog, approver(by), Forgotten(name)
    if not reason.strip():
        raise UsageError('Say why, such as with the number of the request: --reason "..."')
    with context.open_store() as store:
        texts = _as_stored(store, context.sources(name), *where)
        loss = (
            f"This erases the records of {name} with that {where[0]} for good, with all versions published from {name}."
        )
        require(confirm, loss)
        names = [one for source in texts for one in (source, *catalog.derived_from(source))]
        with source_locks(store, names), store.transaction():
            for source, (path, text) in texts.items():
                store.erasures.add(source, path, [text])
                _remove(context, store, source, done, by=who, reason=reason.strip(), field=path)
        with done.step():
            _keep_copy(context, store.erasures.all())
        withdrawn = _erase_copies(context, store, names, done)
        with done.step():
            erase_previews(context, [*names, *_former_names(store, names), *catalog.publication_names], where[1])
        for publication in (one for one in withdrawn if one in catalog.publication_names):
            with done.step():
                done.republished += [publication] if publisher.publish(store, catalog, publication).published else []
    return done


def _as_stored(store: Store, sources: Sequence[Source], setting: str, value: str) -> dict[str, tuple[str, str]]:
    """By source, the field's path and the value as it is stored, which may be masked."""
    found, known = {}, set()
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
            found[source.name] = path, text
    if not found:
        raise UsageError(f"No stored row has the field {setting}. {suggest(setting, sorted(known))}")
    return found


def _remove(context: Context, store: Store, source: str, done: Forgotten, *, reason: str, **detail: str) -> None:
    enrichments = context.catalog.derived_from(source)
    removed = remove_erased(store, context.catalog.source(source), enrichments)
    reason = store.erasures.of(source).hide(reason)
    for one in (source, *enrichments):
        store.events.record(one, "forgot", **detail, reason=reason, records=removed.records)
    done.records += removed.records
    done.versions += removed.versions
    done.dead_letters += removed.dead_letters


def _erase_copies(context: Context, store: Store, sources: Sequence[str], done: Forgotten) -> list[str]:
    """Returns the publications that were taken down."""
    followed = outputs.follow(context, store, outputs.Change("forgotten", sources))
    done.not_reached += followed.not_reached
    done.problems += followed.problems
    if context.catalog.destination_names:
        done.not_reached += (f"destinations' tables named {name}" for name in _former_names(store, sources))
    with done.step():
        done.not_reached += filter(None, [store.database.scrub()])
    return followed.taken_down


def _former_names(store: Store, sources: Sequence[str]) -> list[str]:
    return [event.detail["was"] for source in sources for event in store.events.of_kind("renamed", source)]


def _copy(context: Context) -> Path:
    """Beside the store, since a backup from before an erasure does not know of it."""
    return context.state_folder / "erasures.json"


def _keep_copy(context: Context, erasures: Sequence[Erasure]) -> None:
    draft = _copy(context).with_suffix(".new")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.encode(list({*erasures, *copied_erasures(context)})))
        flush(draft)
        draft.replace(_copy(context))
    except OSError as error:
        raise IngestError(f"{_copy(context)} could not be written: {error.strerror}. Check the disk.") from None


def copied_erasures(context: Context) -> list[Erasure]:
    try:
        return msgspec.json.decode(_copy(context).read_bytes(), type=list[Erasure])
    except FileNotFoundError:
        return []
    except (OSError, msgspec.DecodeError) as error:
        raise IngestError(f"{_copy(context)} cannot be read: {error}. Move it away, and forget those again.") from None


def erase_again(context: Context, store: Store, erasures: Sequence[Erasure]) -> list[str]:
    """After a restore, under the locks of all sources and publications. Returns the sources that it changed."""
    missing = {*erasures}.difference(store.erasures.all())
    sources = sorted({one.source for one in missing}.intersection(context.catalog.source_names))
    with store.transaction():
        store.erasures.put(list(missing))
        for source in sources:
            _remove(context, store, source, Forgotten(source), by="a restore", reason="It was erased after the backup.")
    return [one for source in sources for one in (source, *context.catalog.derived_from(source))]


def erase_copies_again(context: Context, store: Store, sources: Sequence[str]) -> list[str]:
    """After `erase_again`, with no lock held. Returns warnings."""
    done = Forgotten("")
    withdrawn = _erase_copies(context, store, sources, done) if sources else []
    return [
        *done.problems,
        *(f"{name} had erased records, and is taken down: ingest publish {name}" for name in withdrawn),
    ]
