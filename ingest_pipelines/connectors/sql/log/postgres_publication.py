"""Keeping a publication that covers our tables, and that does not make the application's writes fail.

PostgreSQL rejects the updates and deletes of a published table unless its whole replica identity is published. Since
version 18, that includes generated columns: stored ones need an option, and virtual ones cannot be published at all.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.log.postgres_catalog import Table, tables_named

_PUBLICATION = sa.text("""
select pg_has_role(pubowner, 'usage'), pubinsert and pubupdate and pubdelete and pubtruncate and pubviaroot
    and not puballtables and not exists (
        select from pg_publication_rel r where prpubid = p.oid and to_jsonb(r) ->> 'prqual' is not null),
    coalesce(to_jsonb(p) ->> 'pubgencols' = 'n', false),
    array(select prrelid::regclass::text from pg_publication_rel where prpubid = p.oid)
from pg_publication p where pubname = :publication
""")
_WITH_GENERATED_COLUMNS = "publish_generated_columns = stored"
_GENERATED_COLUMNS_SINCE = (18,)


@dataclass(frozen=True)
class _Publication:
    name: str
    is_owned: bool
    has_all_changes: bool
    lacks_generated_columns: bool
    """The server could publish stored generated columns, but this publication does not."""
    members: Sequence[str]

    def endangers(self, tables: Iterable[Table]) -> bool:
        """Return whether a stored generated column, now or once it is added, makes the writes of a table fail."""
        return self.lacks_generated_columns and any(
            identity.columns is None or identity.has_generated_column
            for table in tables
            for identity in table.identities
        )

    @property
    def generated_columns_statement(self) -> str:
        return f"alter publication {self.name} set ({_WITH_GENERATED_COLUMNS})"


def _read(connection: sa.Connection, name: str) -> _Publication | None:
    row = connection.execute(_PUBLICATION, {"publication": name}).first()
    return _Publication(name, *row) if row else None


def repairs(connection: sa.Connection, name: str, unwanted: Collection[str]) -> list[str]:
    """Return the statements that remove the tables `unwanted` and end any harm, if we may alter the publication."""
    if not (publication := _read(connection, name)) or not publication.is_owned:
        return []
    tables = tables_named(connection, {member: member for member in publication.members}, name).values()
    leaving = [table.name for table in tables if table.name in unwanted or not table.can_be_published]
    statements = [f"alter publication {name} drop table {', '.join(leaving)}"] if leaving else []
    if publication.endangers(table for table in tables if table.name not in leaving):
        statements.append(publication.generated_columns_statement)
    return statements


def plan(connection: sa.Connection, name: str, tables: Collection[Table]) -> tuple[list[str], list[str]]:
    """Return the statements with which we can make the publication cover `tables`, and the problems that remain."""
    safe = [table for table in tables if table.can_be_published]
    missing = {table.name: table for table in safe if not table.is_published}
    listed, problems, statements = ", ".join(missing), [], []
    if (publication := _read(connection, name)) is None:
        may_change = connection.exec_driver_sql("select has_database_privilege(current_database(), 'create')").scalar()
        options = "publish_via_partition_root"
        if (connection.dialect.server_version_info or ()) >= _GENERATED_COLUMNS_SINCE:
            options += f", {_WITH_GENERATED_COLUMNS}"
        if missing:
            statements.append(f"create publication {name} for table {listed} with ({options})")
    elif not publication.has_all_changes:
        return [], [f"The publication {name} leaves changes out. Run: drop publication {name};"]
    else:
        may_change, problems = publication.is_owned, _harm(publication, tables)
        if publication.endangers(safe):
            statements.append(publication.generated_columns_statement)
        if missing:
            statements.append(f"alter publication {name} add table {listed}")
    if not statements or (may_change and all(table.is_owned for table in missing.values())):
        return statements, problems
    lack = "tables. Run, as their" if missing else "generated columns, which can make updates fail. Run, as its"
    return [], [*problems, f"The publication {name} lacks {lack} owner: {'; '.join(statements)};"]


def _harm(publication: _Publication, tables: Iterable[Table]) -> list[str]:
    """Name each table whose updates and deletes fail right now because of the publication."""
    problems = []
    for table in {table.name: table for table in tables if table.is_published}.values():
        if not table.can_be_published:
            remedy = f"alter publication {publication.name} drop table {table.name}"
        elif publication.lacks_generated_columns and any(part.has_generated_column for part in table.identities):
            remedy = publication.generated_columns_statement
        else:
            continue
        problems.append(
            f"The publication {publication.name} makes the updates and deletes of {table.name} fail. "
            f"Run, as its owner: {remedy};"
        )
    return problems
