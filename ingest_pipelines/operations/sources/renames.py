"""Renaming a source, changing its key, and dropping one that is no longer declared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ingest_pipelines.errors import IngestError, UsageError, suggest
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources import assertions, erasures, leftovers
from ingest_pipelines.operations.sources.approvals import approver
from ingest_pipelines.operations.sources.repairs import Confirm, require
from ingest_pipelines.spec.loader.catalog import NAME, NAME_RULE, Catalog
from ingest_pipelines.store import Store, locks
from ingest_pipelines.sync import rekeying
from ingest_pipelines.sync.erasure import remove_erased
from ingest_pipelines.sync.state.source_lock import source_locks


@dataclass(frozen=True)
class Renamed:
    sources: dict[str, str]
    """Maps each old name to the new one."""
    to_do: tuple[str, ...]


def rename(context: Context, old: str, new: str, by: str | None = None) -> Renamed:
    """Rename a source with its variants, tables and enrichments. Its file is renamed too, unless it has been."""
    catalog, who = context.catalog, approver(by)
    if old in catalog.model_names or (new in catalog.model_names and old not in catalog.names):
        return _rename_model(context, old, new, who)
    file = _file_to_rename(catalog, old, new)
    declared = old if file else new
    members = [node for member in catalog.members(declared) for node in (member, *catalog.derived_from(member))]
    names = {old + member.removeprefix(declared): new + member.removeprefix(declared) for member in members}
    orphans = [child for child, parent in catalog.parent_tables.items() if parent in names and child not in names]
    variants = {variant: f"{new}_{variant}" for variant in catalog.families.get(declared, {}) if variant}
    with context.open_store() as store, source_locks(store, [*names, *names.values()]):
        _require_possible(store, catalog, names, has_file=file is not None)
        assertions.require_unread(catalog, {old: new} | names)
        for member in members:
            assertions.require_renamed(store, catalog, member, {old: new} | names)
        with store.transaction():
            for before, after in names.items():
                store.names.rename(before, after)
                store.events.record(after, "renamed", by=who, was=before)
            for member, after in zip(members, names.values(), strict=True):
                _keep_erased(store, catalog, member, after)
                assertions.keep_approved(store, catalog, member, after, {old: new} | names)
            if variants:
                store.names.rename_union(old, new, variants)
            elif old not in names:
                store.names.rename(old, new)  # a file of tables
            if file:  # If the commit fails now, the same command finishes the work.
                _rename_file(file, new)
        erasures.keep_copy(context, store)
        to_edit = [f"{child} still names a table of {old} as its parent. Edit its file." for child in orphans]
        return Renamed(names, (*_to_do(store, catalog, old, names), *to_edit))


def _rename_model(context: Context, old: str, new: str, who: str) -> Renamed:
    """Rename a model with its history. Its files are renamed too, unless they have been."""
    catalog, files = context.catalog, context.catalog.files_of_model(old)
    if not NAME.fullmatch(new):
        raise UsageError(f"{new!r} cannot be a name. Use {NAME_RULE}.")
    with context.open_store() as store, store.locked(locks.build(old)), store.locked(locks.build(new)):
        if files and new in catalog.names:
            raise UsageError(f"{new} is taken. Choose another name.")
        if not (files or store.builds.latest(old)):
            raise UsageError(f"The store has no model {old}. See what it has: ingest audit")
        if not store.rows(new).is_unused():
            raise UsageError(
                f"The store has rows under {new}, so {old} was not renamed. To remove {old}: ingest drop {old}"
            )
        assertions.require_unread(catalog, {old: new})
        with store.transaction():
            store.names.rename(old, new)
            store.events.record(new, "renamed", by=who, was=old)
            for file in files:
                _rename_file(file, new)
        return Renamed({old: new}, tuple(_to_do(store, catalog, old, {old: new})))


def _keep_erased(store: Store, catalog: Catalog, declared: str, new: str) -> None:
    """Apply the erasures that were made under the new name, before the source had it."""
    if store.erasures.of(new):
        enrichments = [new + node.removeprefix(declared) for node in catalog.derived_from(declared)]
        if records := remove_erased(store, new, replace(catalog.source(declared), name=new), enrichments).records:
            for node in (new, *enrichments):
                store.events.record(node, "forgot", by="a rename", reason="It was erased before.", records=records)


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
    for folder in ("models", "publications", "destinations"):
        for file in sorted((catalog.folder / folder).glob("**/[!.]*.[sy]*l")):
            if mention.search(file.read_bytes()):
                yield f"{file.relative_to(catalog.folder)} still names {old}. Edit it."
                if folder == "destinations":
                    yield f"{file.stem} will get tables under the new name. Drop its old ones yourself."
    if (advice := (state := store.logs.get(old)).release_advice) and state.belongs_to(store.identity.current()):
        yield f"The new name has a replication slot of its own already. Drop the old one: {advice}"


def rekey(context: Context, name: str, confirm: Confirm, by: str | None = None) -> tuple[str, ...]:
    """Give the stored rows the key that the file names, and return that key."""
    source = context.catalog.source(name)
    with context.open_store() as store:
        rekeying.rekey(store, source, context.catalog.derived_from(name), approver(by), partial(require, confirm))
        outputs.follow(context, store, outputs.Change("undone", [name, *context.catalog.derived_from(name)])).report()
    return source.identifying_fields


def drop(context: Context, name: str, confirm: Confirm, by: str | None = None) -> int:
    """Drop what no file declares any more, and return how many rows it had. Events, approvals and erasures stay."""
    with context.open_store() as store:
        return leftovers.drop(context, store, name, confirm, approver(by))
