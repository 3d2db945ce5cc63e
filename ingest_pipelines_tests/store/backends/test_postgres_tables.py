"""PostgreSQL's own rules for tables: reserved column names, and replica identities."""

from datetime import timedelta

import pytest

from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.results import queries, verified_tables
from ingest_pipelines.operations.sources import renames, repairs
from ingest_pipelines.store.backends.postgres.tables import SYSTEM_COLUMNS, without_replica_identity
from ingest_pipelines_tests.destinations.places import run_in_postgres
from ingest_pipelines_tests.scripted import declare, load

on_postgres = pytest.mark.parametrize("project", ["postgres"], indirect=True)


def query(project, sql):
    return [tuple(row) for row in queries.query(project.context, sql, None).rows]


def test_columns_named_like_system_columns_keep_their_names_and_values(project):
    now = project.clock() - timedelta(minutes=1)
    settings = {"key": "ctid", "cursor": {"time": "cmax"}, "verify": {"required": ["xmin"]}}
    declare(project, **settings)
    first = dict.fromkeys(SYSTEM_COLUMNS, 1) | {"cmax": now.isoformat(), "cmin": None, "left": 9}
    load(project, first, first | {"ctid": 2})
    verified_tables.verify(project.context, "tickets")
    load(project, first | {"xmin": 2.5, "cmin": 7, "cmax": (now + timedelta(seconds=1)).isoformat()})
    verified_tables.verify(project.context, "tickets")
    select = "select ctid, xmin, xmax, cmin, tableoid from {} order by ctid"
    for table in ("tickets", "verified.tickets"):
        assert query(project, select.format(table)) == [(1, 2.5, 1, 7, 1), (2, 1, 1, None, 1)]
    assert query(project, "select xmin from verified.tickets__history where ctid = 1 order by 1") == [(1,), (2.5,)]

    repairs.rewind(project.context, "tickets", 1, lambda loss: True)
    project.run("forget", "tickets", "--where", "ctid=2", "--reason", "asked", "--yes")
    for rename in ({"xmax": "right"}, {"xmax": "right", "left": "xmax"}):
        declare(project, **settings, shape={"rename": rename})
        load(project)
    renames.rename(project.context, "tickets", "boxes")
    backups.restore(project.context, backups.backup(project.context, None), lambda loss: True)
    assert query(project, select.format("boxes")) == [(1, 1, 9, None, 1)]


@on_postgres
def test_a_store_works_in_a_database_that_publishes_all_tables(project):
    run_in_postgres(project.store_url, "create publication everything for all tables")
    declare(project)
    for subject in ("first", "second"):
        load(project, {"id": 1, "subject": subject}, {"id": 2, "subject": subject})
    project.run("forget", "tickets", "--where", "id=2", "--reason", "asked", "--yes")
    assert query(project, "select id, subject from tickets") == [(1, "second")]
    assert run_in_postgres(project.store_url, without_replica_identity("relname like '\\_%'")) == []


@on_postgres
def test_installing_gives_the_tables_of_an_older_store_a_replica_identity(project):
    declare(project)
    load(project, {"id": 1})
    run_in_postgres(
        project.store_url, f"alter table _past_{project.node_id()} replica identity default; create table theirs ()"
    )
    with project.store() as store:
        store.database.install()
    lacking = without_replica_identity("relnamespace = 'public'::regnamespace")
    assert run_in_postgres(project.store_url, lacking) == [{"oid": "theirs"}]
