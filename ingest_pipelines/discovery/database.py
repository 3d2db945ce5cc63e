"""A first look at a database table, before its key is known."""

from contextlib import closing
from dataclasses import replace

import sqlalchemy as sa

from ingest_pipelines.connectors.sql.database import UpstreamDatabase
from ingest_pipelines.connectors.sql.relation import describe
from ingest_pipelines.connectors.sql.settings import Sql
from ingest_pipelines.discovery import credentials
from ingest_pipelines.discovery.draft import Draft, can_be_named
from ingest_pipelines.discovery.sample import MOST_RECORDS, Sample
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UsageError
from ingest_pipelines.runtime.deadline import Deadline


def look_at_table(draft: Draft, url: str, table: str | None, deadline: Deadline) -> tuple[Sample, list[str]]:
    """Return some rows, and the primary key if there is one. Credentials are not fetched, but noted in the draft."""
    source = draft.source(sql={"url": url, "table": table or "not known yet"})
    sql = source.upstream
    assert isinstance(sql, Sql)

    def look(connection: sa.Connection) -> tuple[Sample, list[str]]:
        inspector = sa.inspect(connection)
        if table is None:
            known = ", ".join(inspector.get_table_names()[:30]) or "none"
            raise UsageError(f"A database needs --table NAME or --all-tables. Its tables are: {known}.")
        relation = describe(connection, sql, source)
        clause = relation.clause
        assert isinstance(clause, sa.TableClause)
        tables = inspector.get_table_names(clause.schema)  # a view is not among them, and has no key
        spelled = [clause.name] if clause.name in tables else [t for t in tables if t.lower() == clause.name.lower()]
        key = inspector.get_pk_constraint(spelled[0], clause.schema)["constrained_columns"] if spelled else []
        fields = {column.name: credentials.Field(type=column.type) for column in relation.columns}
        draft.credentials = credentials.among(fields, clause.name)
        sampled = [replace(column, is_withheld=column.name in draft.credentials) for column in relation.columns]
        columns = [column.fetched(column.sql).label(None) for column in sampled]
        rows = connection.execute(sa.select(*columns).select_from(clause).limit(MOST_RECORDS)).cursor.fetchall()
        names = [column.name for column in relation.columns]
        page = Page([dict(zip(names, row, strict=True)) for row in rows], done=len(rows) < MOST_RECORDS)
        return Sample([page]), key if all(map(can_be_named, key)) else []

    with closing(UpstreamDatabase(source, sql.url, deadline)) as database:
        return database.run(look)
