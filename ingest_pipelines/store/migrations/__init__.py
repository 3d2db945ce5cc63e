"""The store's format, and bringing an older store up to it.

A new store is created from the table definitions and stamped. To change the format, raise `FORMAT` and add the
Alembic script of that number to `versions/`.
"""

import logging
from contextlib import nullcontext
from pathlib import Path

import sqlalchemy as sa

from ingest_pipelines.domain.wording import first_line
from ingest_pipelines.errors import StoreError
from ingest_pipelines.store import locks
from ingest_pipelines.store.backends.database import Database
from ingest_pipelines.store.backup import archive
from ingest_pipelines.store.data.verified_views import VerifiedViews
from ingest_pipelines.store.lifecycle import keep_always
from ingest_pipelines.store.migrations import published_results
from ingest_pipelines.store.repository import metadata, table
from ingest_pipelines.store.state.publications import Publications

FORMAT = 3
SCRIPTS = Path(__file__).parent

log = logging.getLogger(__name__)
stamp = table("format", sa.Column("version_num", sa.String(32), primary_key=True))
keep_always(stamp)


def stored_format(database: Database) -> int | None:
    """Return the store's format, or None if the database holds no store yet."""
    if not database.has(stamp.name):
        return None
    return int(database.execute(stamp.select()).scalar_one())


def prepare(database: Database, backup_folder: Path) -> None:
    """Create or migrate the store. Of several processes that start together, one does it and the others wait."""
    if readable_format(database) == FORMAT:
        return
    database.acquire(locks.FORMAT)
    try:
        found = readable_format(database)
        if found is None:
            _create(database)
        elif found < FORMAT:
            _migrate(database, found, backup_folder)
    finally:
        database.unlock(locks.FORMAT.name)


def readable_format(database: Database) -> int | None:
    found = stored_format(database)
    if found is not None and found > FORMAT:
        raise StoreError(
            f"The store {database.shown_as} has format {found}, from a newer release; this one reads up to {FORMAT}. "
            "It was left untouched. Upgrade ingest-pipelines, or restore a backup from before the upgrade."
        )
    return found


def _create(database: Database) -> None:
    database.install()
    with database.transaction(), database.explained():
        metadata.create_all(database.connection, checkfirst=False)
        database.execute(stamp.insert().values(version_num=str(FORMAT)))
        VerifiedViews(database).create_missing()


def _derive(database: Database) -> None:
    """Rebuild the pointers and views that are derived from the migrated tables."""
    publications = Publications(database)
    for name in publications.names():
        if version := publications.current(name):
            publications.show_in_sql(version)
        publications.point(name, publications.pointer(name))
    VerifiedViews(database).renew_all()


def _migrate(database: Database, found: int, backup_folder: Path) -> None:
    from alembic import command
    from alembic.config import Config

    backup = archive.new_name(database, backup_folder, f"format-{found}")
    archive.write(database, backup)
    log.warning("Migrating the store from format %s to %s. The old one is backed up in %s.", found, FORMAT, backup)
    config = Config(attributes={"connection": database.connection, "version_table": stamp.name})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    try:
        with database.transaction():
            database.install()
            command.upgrade(config, str(FORMAT))
            with published_results.converting(database) if found < published_results.FORMAT else nullcontext():
                _derive(database)
    except Exception as error:  # a script can fail in any way
        cause = first_line(getattr(error, "orig", error)).rstrip(".")
        raise StoreError(
            f"The store {database.shown_as} could not be migrated to format {FORMAT}: {cause}. "
            f"It is still as it was, in format {found}. Fix that and run again, or go back to the release before."
        ) from error
