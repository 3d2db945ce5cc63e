"""A column that is added, renamed or dropped upstream changes rows without moving their cursor."""

import sqlite3
from contextlib import closing

import pytest

from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.operations.sources import approvals, loads, repairs
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.upstream import make_ticket, make_tickets, stamp

ADD = "alter table t add column plan text not null default 'free'"
FREE = "select count(*) as n from tickets where plan = 'free'"


@pytest.fixture
def upstream(project):
    with closing(sqlite3.connect(project.folder / "app.db", isolation_level=None)) as database:
        database.execute("create table t (id integer primary key, at text)")
        database.executemany("insert into t values (?, ?)", [(n, stamp(days=n)) for n in range(1, 11)])
        declare(project)
        yield database


def declare(project, **settings):
    usual = {"sql": {"url": "sqlite:///app.db", "table": "t"}, "key": "id", "cursor": {"time": "at"}}
    project.write("sources/tickets.yaml", usual | settings)
    project.publication(FREE)


def published(project):
    project.publish()
    return project.shown()


@pytest.mark.parametrize("settings", [{}, {"mode": "append"}, {"cursor": {"number": "id"}}, {"cursor": None}])
def test_a_column_added_with_a_default_reaches_every_row_once(project, upstream, settings):
    declare(project, **settings)
    project.sync()
    upstream.execute(ADD)
    assert (project.sync().outcome, published(project)) == ("ok", ("current", [{"n": 10}]))
    assert project.sync().counts.read == (10 if settings == {"cursor": None} else 1)


def test_nothing_is_verified_until_the_table_has_been_read_again(project, upstream):
    project.publication()
    project.sync()
    upstream.execute(ADD)
    for step in (
        lambda: loads.reconcile(project.context, "tickets"),
        lambda: repairs.rewind(project.context, "tickets", 1, lambda loss: True),
    ):
        step()
        assert "not been read again" in project.publish().verdict.reason
        project.sync()
        assert project.publish().published and project.query(FREE) == [{"n": 10}]


def test_a_change_in_the_middle_of_the_first_load_starts_it_over(project, upstream, monkeypatch):
    monkeypatch.setattr(keyset, "PAGE_ROWS", 3)
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 3)
    with pytest.raises(KeyboardInterrupt):
        project.sync(progress=lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
    upstream.execute(ADD)
    assert (project.sync().finished, published(project)) == (True, ("current", [{"n": 10}]))


def test_a_renamed_column_is_whole_under_its_new_name_and_refused_under_its_old(project, upstream):
    upstream.execute(ADD)
    project.sync()
    upstream.execute("alter table t rename plan to tier")
    project.sync()
    approvals.approve(project.context, "tickets", "It was renamed.")
    assert "plan" in project.publish().verdict.reason and project.shown() == ("none", [])
    project.publication("select count(*) as n from (select tier as plan from tickets) as t where plan = 'free'")
    assert published(project) == ("current", [{"n": 10}])


def test_an_api_is_read_again_when_an_unchanged_record_gains_a_field_and_not_when_a_new_one_has_it(project, api):
    api.put(*make_tickets(10))
    project.source(api)
    project.sync()
    api.put(make_ticket(11, stamp(minutes=10), rare=1))
    assert project.sync().counts.read == 2
    api.put(*(ticket | {"plan": "free"} for ticket in api.tickets.values()))
    assert (project.sync().outcome, project.query(FREE)) == ("ok", [{"n": 11}])


def test_an_object_that_is_now_kept_whole_is_read_again(project, api):
    api.put(*(ticket | {"tags": {"a": 1}} for ticket in make_tickets(5)))
    project.source(api)
    project.sync()
    project.source(api, columns={"tags": "json"})
    project.sync()
    assert project.query("select count(tags) as n from tickets") == [{"n": 5}]
