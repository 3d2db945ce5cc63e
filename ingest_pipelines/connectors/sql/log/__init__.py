"""Following a database's change log."""

from collections.abc import Collection, Sequence
from contextlib import closing

from ingest_pipelines.connectors.sql.database import MYSQL, UpstreamDatabase
from ingest_pipelines.connectors.sql.log import postgres_slots
from ingest_pipelines.connectors.sql.settings import sql_of
from ingest_pipelines.domain.changes import Slot
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.change_log import ChangeLog
from ingest_pipelines.spec.source import Source


def list_slots(source: Source, deadline: Deadline, first_name: str = "") -> list[Slot]:
    """Return the slots of all copies of the project for this source's log. Only PostgreSQL has slots."""
    with closing(UpstreamDatabase(source, sql_of(source).url, deadline)) as database:
        return postgres_slots.read_slots(database, first_name or source.log) if database.driver == "psycopg" else []


def replace_slots(source: Source, old: Sequence[Slot], tag: str, deadline: Deadline, first_name: str = "") -> None:
    """Replace the slots `old` by one that has this tag."""
    with closing(UpstreamDatabase(source, sql_of(source).url, deadline)) as database:
        postgres_slots.replace_slots(database, old, postgres_slots.slot_name(first_name or source.log, tag))


def open_log(
    sources: Sequence[Source],
    tag: str,
    deadline: Deadline,
    dropped: Collection[str] = (),
    *,
    has_private_publication: bool = False,
    first_name: str = "",
) -> ChangeLog:
    """Create a file's log reader. `tag` identifies this store's slot, and `dropped` lists tables no longer followed."""
    first = sources[0]
    if any(sql_of(source).url != sql_of(first).url for source in sources):
        raise DefinitionError(f"{first.file}: the tables of one change log need one sql.url. Give each its own file.")
    database = UpstreamDatabase(first, sql_of(first).url, deadline)
    if database.driver == "psycopg":
        from ingest_pipelines.connectors.sql.log.postgres import PostgresLog

        name = first_name or first.log
        publication = postgres_slots.publication_name(name, tag, is_private=has_private_publication)
        return PostgresLog(database, sources, deadline, name, tag, publication, dropped)
    if database.dialect in MYSQL and database.driver == "pymysql":
        from ingest_pipelines.connectors.sql.log.mysql import MysqlLog

        return MysqlLog(database, sources, deadline)
    raise DefinitionError(
        f"{first.file}: changes: log needs a url that starts with postgresql://, mysql+pymysql:// or "
        "mariadb+pymysql://. Remove it to read each table by its cursor, or whole."
    )
