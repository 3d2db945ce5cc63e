"""Backing the store up, and restoring it. Both take the database as it is, without creating or migrating a store."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from ingest_pipelines.domain.wording import os_problem
from ingest_pipelines.errors import BusyError, IngestError, StoreError, UsageError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources import erasures
from ingest_pipelines.operations.sources.repairs import Confirm
from ingest_pipelines.publish import restoration
from ingest_pipelines.store import connect, locks, migrations
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.backup import archive
from ingest_pipelines.store.data import rows
from ingest_pipelines.store.data.verified_views import VerifiedViews
from ingest_pipelines.store.repository import metadata
from ingest_pipelines.store.state.erasures import Erasures
from ingest_pipelines.store.state.identity import Identity, identities
from ingest_pipelines.store.state.publications import Publications
from ingest_pipelines.store.state.tags import Tags, tags


@dataclass(frozen=True)
class Restored:
    previous: Path | None
    """The backup of what was replaced, if the store held anything."""
    warnings: tuple[str, ...] = ()


def backup(context: Context, file: Path | None = None) -> Path:
    """Back the store up into a new file. If `file` is a folder or None, the name is chosen here."""
    if file and file.parts and re.fullmatch(r"[a-z][a-z0-9+]+:", file.parts[0]):
        raise UsageError("A backup is written to a local file, not to a URL. Name a file, then upload it.")
    with closing(connect(context.state_folder, context.store_url)) as database:
        if migrations.readable_format(database) is None:
            raise IngestError(f"{database.shown_as} holds no store yet, so there is nothing to back up.")
        if file is None or file.is_dir():
            file = archive.new_name(database, file or context.state_folder / "backups", "store")
        archive.write(database, file)
    return file.resolve()


def restore(context: Context, file: Path, confirm: Confirm) -> Restored:
    """Replace the store, even one of a newer release: this is the way back from an upgrade."""
    folder = context.state_folder / "backups"
    with ExitStack() as held:
        with _reading_the_old_store(context):
            database = held.enter_context(closing(connect(context.state_folder, context.store_url)))
            sources, publications = _names(context, database)
            erased = Erasures(database).export()
            identity = Identity(database).addresses()
            tagged = Tags(database).all() if database.has(tags.name) else []
        erased = erasures.with_copied(context, erased)
        _require_restorable(context, database, file)
        held.enter_context(
            _alone(database, [*map(locks.source, sources), *(locks.output(name, "publish") for name in publications)])
        )
        held.enter_context(_alone(database, map(locks.build, context.catalog.model_names)))
        previous = archive.new_name(database, folder, "before-restore")
        with _alone(database, [locks.FORMAT]):
            with _reading_the_old_store(context):
                replaces = _holds_data(database)
            if replaces:
                loss = f"This replaces all that {database.shown_as} holds, after backing it up in {folder}."
                loss += " Tags that were added after the backup go with it." * bool(tagged)
                if not confirm(loss):
                    raise IngestError(f"{loss} Nothing was changed. To go ahead, add --yes.")
                archive.write(database, previous)
            try:
                with restoration.withdrawn(context.catalog.published_folder):
                    database.restore(file)
            except OSError as error:
                problem = os_problem(error)
                raise IngestError(f"{file} was not restored: {problem}. Check the disk, then restore again.") from error
        migrations.prepare(database, folder)
        Identity(database).replace(identity)
        VerifiedViews(database).renew_all()
        with context.open_store() as store:
            changed = erasures.erase_again(context, store, erased)
        warnings = tuple(_align_publications(context, database, previous.with_suffix(".published")))
    with context.open_store() as store:
        warnings += tuple(erasures.erase_copies_again(context, store, changed))
        warnings += tuple(outputs.follow(context, store, outputs.Change("restored")).warnings)
        restored = {(tag.label, tag.at) for tag in store.tags.all()}
        warnings += tuple(
            f"The tag {tag.label} of {tag.name} is newer than the backup, and is now only in {previous}."
            for tag in tagged
            if (tag.label, tag.at) not in restored
        )
    return Restored(previous if replaces else None, warnings)


@contextmanager
def _reading_the_old_store(context: Context) -> Iterator[None]:
    """A store that cannot be read cannot be backed up first, so its owner has to put it aside."""
    try:
        yield
    except StoreError as error:
        if context.store_url:
            raise
        advice = f"If it is damaged, move {context.state_folder / 'store.db'}* elsewhere, then restore again."
        raise StoreError(f"{error}\n{advice}") from error


def _require_restorable(context: Context, database: Database, file: Path) -> None:
    if file.resolve() == (context.state_folder / "store.db").resolve():
        raise UsageError(f"{file} is the embedded store itself. Name a file that `ingest backup` wrote.")
    if (found := archive.examine(database, file)) > migrations.FORMAT:
        raise UsageError(
            f"{file} has format {found}, from a newer release; this one reads up to {migrations.FORMAT}. "
            "Nothing was changed. Upgrade ingest-pipelines, then restore again."
        )


def _names(context: Context, database: Database) -> tuple[set[str], set[str]]:
    """Return the names of all sources and publications, including those that only another machine declares."""
    sources, publications = {*context.catalog.source_names}, {*context.catalog.publication_names}
    if migrations.stored_format(database) == migrations.FORMAT:
        sources |= {*database.execute(sa.select(rows.tables.c.name)).scalars()}
        publications |= {*Publications(database).names()}
    return sources, publications


@contextmanager
def _alone(database: Database, needed: Iterable[locks.Lock]) -> Iterator[None]:
    with ExitStack() as held:
        for lock in sorted(lock.name for lock in needed):
            if not database.try_lock(lock):
                subject = "The store" if lock == locks.FORMAT.name else lock.partition(".")[0]
                raise BusyError(f"{subject} is being written, so nothing was restored. Stop that work, then try again.")
            held.callback(database.unlock, lock)
        yield


def _holds_data(database: Database) -> bool:
    if (found := migrations.stored_format(database)) != migrations.FORMAT:
        return found is not None
    tables = [table for table in metadata.tables.values() if table not in (migrations.stamp, identities)]
    return any(database.execute(sa.select(1).select_from(table).limit(1)).first() for table in tables)


def _align_publications(context: Context, database: Database, aside: Path) -> Iterator[str]:
    """Bring the published files in line with the restored store, and yield a warning for each failure."""
    publications = Publications(database)
    on_disk = restoration.names(context.catalog.published_folder)
    for name in sorted({*publications.names(), *on_disk, *context.catalog.publication_names}):
        try:
            restoration.align(publications, context.catalog, name, aside)
        except (IngestError, OSError) as error:
            why = os_problem(error) if isinstance(error, OSError) else error
            yield f"The published files of {name} are not in step with the store until: ingest publish {name}\n{why}"
    if aside.exists():
        yield f"The published versions that this store does not know were moved to {aside}."
