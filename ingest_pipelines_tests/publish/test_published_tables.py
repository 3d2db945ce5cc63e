import psycopg
import pytest

from ingest_pipelines.operations.project import backups
from ingest_pipelines_tests.publish.reports import LISTING, stock, versions
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import load

COUNT = "select count(*) from report"
BESIDE = "select revision, expires_at from verified._freshness where name = 'report'"


@pytest.fixture
def served(tmp_path, postgres_url):
    project = stock(Scratch(tmp_path / "project", postgres_url))
    project.publication(LISTING)
    return project


@pytest.fixture
def tool(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield lambda sql: cursor.fetchall() if (cursor := connection.execute(sql)).description else None


def test_rows_and_times_move_together_and_an_open_report_holds_nothing_up(served, tool):
    first = served.publish().version
    tool("begin isolation level repeatable read")
    assert tool(COUNT) == [(2,)]
    load(served, {"id": 3})
    second = served.publish().version
    assert (tool(COUNT), tool(BESIDE)) == ([(2,)], [(1, first.expires_at)])
    tool("commit")
    served.publication("select nope")
    served.publish()
    assert (tool(COUNT), tool(BESIDE)) == ([(3,)], [(2, second.expires_at)])


def test_views_survive_new_columns_and_quiet_days_and_grants_survive_any_change(served, tool):
    served.publish()
    tool("grant select on report to pg_monitor; create view mine as select amount + 1 from report")
    served.publication("select id, amount, status as xmin from tickets where false")
    assert served.publish().published
    served.publication("select status, '[1.10]'::jsonb as \"50%\" from tickets")
    assert "the view mine cannot be rebuilt" in served.publish().verdict.reason
    assert (tool(COUNT), versions(served)) == ([(0,)], [1, 2])
    tool("drop view mine")
    assert served.publish().published
    assert tool("select *, has_table_privilege('pg_monitor', 'report', 'select') from report")[0] == (
        "open",
        [1.1],
        True,
    )


def test_somebody_elses_table_of_that_name_is_left_alone(served, tool):
    tool("create table report as select 1")
    assert "already has a table or view named report" in served.publish().verdict.reason
    assert tool(COUNT) == [(1,)]


def test_a_backup_covers_it(served, tool):
    served.publish()
    file = backups.backup(served.context)
    served.publication()
    served.publish()
    backups.restore(served.context, file, lambda loss: True)
    assert (tool("select id from report order by id"), tool(BESIDE)[0][0]) == ([(1,), (2,)], 1)
