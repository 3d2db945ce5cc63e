"""Renaming a source, changing its key, and dropping one that is no longer declared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ingest_pipelines.errors import IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.audits import undefined
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.spec.loader.catalog import NAME, NAME_RULE, Catalog
from ingest_pipelines.store import Store
from ingest_pipelines.sync import rekeying
from ingest_pipelines.sync.erasure import remove_erased
from ingest_pipelines.sync.state.source_lock import source_locks


@dataclass(frozen=True)
class Renamed:
    sources: dict[str, str]
    """Each new name, by the old."""
    to_do: tuple[str, ...]


def rename(context: Context, old: str, new: str, by: str | None = None) -> Renamed:
    """The file is renamed too, unless it has been already."""
    catalog, who = context.catalog, approver(by)
    file = _file_to_rename(catalog, old, new)
    declared = old if file else new
    members = [one for member in catalog.members(declared) for one in (member, *catalog.derived_from(member))]
    names = {old + one.removeprefix(declared): new + one.removeprefix(declared) for one in members}
    variants = {variant: f"{new}_{variant}" for variant in catalog.families.get(declared, {}) if variant}
    with context.open_store() as store, source_locks(store, [*names, *names.values()]):
        _require_possible(store, catalog, names, has_file=file is not None)
        with store.transaction():
            for before, after in names.items():
                store.names.rename(before, after)
                store.events.record(after, "renamed", by=who, was=before)
            for member, after in zip(members, names.values(), strict=True):
                _keep_erased(store, catalog, member, after)
            if variants:
                store.names.rename_union(old, new, variants)
            if file:  # should the commit fail now, the same command finishes the work
                _rename_file(file, new)
        return Renamed(names, tuple(_to_do(store, catalog, old, names)))


def _keep_erased(store: Store, catalog: Catalog, declared: str, new: str) -> None:
    """A restore cannot erase again what the backup has under a name that is no longer declared."""
    if store.erasures.of(new):
        enrichments = [new + one.removeprefix(declared) for one in catalog.derived_from(declared)]
        if records := remove_erased(store, replace(catalog.source(declared), name=new), enrichments).records:
            for one in (new, *enrichments):
                store.events.record(one, "forgot", by="a rename", reason="It was erased before.", records=records)


def _file_to_rename(catalog: Catalog, old: str, new: str) -> Path | None:
    if not NAME.fullmatch(new):
        raise UsageError(f"{new!r} cannot be a name. Use {NAME_RULE}.")
    if file := catalog.source_file(old):
        return file
    if old in catalog.source_names:
        raise UsageError(f"{old} is part of {catalog.source(old).file}. Rename it there first, then run this again.")
    if new not in catalog.loadable_names:
        raise UsageError(f"There is no source {old} or {new} in sources/. {suggest(old, catalog.source_names)}")
    return None


def _require_possible(store: Store, catalog: Catalog, names: dict[str, str], *, has_file: bool) -> None:
    for old, new in names.items():
        if has_file and (new in catalog.names or not NAME.fullmatch(new)):
            raise UsageError(f"{new} is taken or too long. Choose another name.")
        if not store.rows(new).is_unused():
            advice = (
                f"ingest drop {new}" if has_file else f"ingest pause {new} --reason rename; ingest reset {new} --erase"
            )
            raise UsageError(f"The store has rows under {new}, so {old} was not renamed. To drop them: {advice}")
    if not has_file and not names.keys() & store.sources.all().keys():
        raise UsageError(f"The store has nothing under {next(iter(names))}. See what it has: ingest audit")


def _rename_file(file: Path, new: str) -> None:
    try:
        file.rename(file.with_stem(new))
    except OSError as error:
        raise IngestError(
            f"{file} cannot be renamed: {error.strerror}. Nothing was changed. Deploy it as {new}, then run this again."
        ) from None


def _to_do(store: Store, catalog: Catalog, old: str, names: dict[str, str]) -> Iterator[str]:
    mention = re.compile(rf"(?<!\w)({'|'.join({old, *names})})(__\w+)?(?!\w)".encode())
    for folder in ("publications", "destinations"):
        for file in sorted((catalog.folder / folder).glob("[!.]*.y*ml")):
            if mention.search(file.read_bytes()):
                yield f"{folder}/{file.name} still names {old}. Edit it."
                if folder == "destinations":
                    yield f"{file.stem} will get tables under the new name. Drop its old ones yourself."
    if (advice := (state := store.logs.get(old)).release_advice) and state.belongs_to(store.identity.current()):
        yield f"The next sync follows a new replication slot, and compares each table once. Drop the old one: {advice}"


def rekey(context: Context, name: str, confirm: Confirm, by: str | None = None) -> tuple[str, ...]:
    """Returns the key that the rows now have."""
    source = context.catalog.source(name)
    with context.open_store() as store:
        rekeying.rekey(store, source, context.catalog.derived_from(name), approver(by), partial(require, confirm))
        outputs.follow(context, store, outputs.Change("undone", [name, *context.catalog.derived_from(name)])).report()
    return source.identifying_fields


def drop(context: Context, name: str, confirm: Confirm, by: str | None = None) -> int:
    """Returns how many rows it had. Its events, approvals and erasures stay."""
    who = approver(by)
    if name in context.catalog.loadable_names:
        raise UsageError(
            f"{name} is still declared in sources/. Delete it there first, or: ingest reset {name} --erase"
        )
    with context.open_store() as store:
        rowless = store.sources.all().keys() - {*store.table_names(), *context.catalog.source_names}
        if name not in (gone := [*undefined(context, store), *rowless]):
            raise UsageError(f"The store has nothing undeclared under {name}. {suggest(name, gone)}")
        rows = store.rows(name).state().rows
        require(confirm, f"This drops all {rows} rows of {name}, their history, and all published from them, for good.")
        outputs.follow(context, store, outputs.Change("removed", [name])).report()
        with source_locks(store, [name]), store.transaction():
            store.events.record(name, "dropped", by=who, rows=rows)
            store.names.drop(name)
    return rows
