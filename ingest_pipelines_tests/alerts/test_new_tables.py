"""A table that is new upstream raises one alert, which ends when it is declared, excluded or dropped."""

import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.project.notifications import deliver_due
from ingest_pipelines.operations.sources import pauses
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.connectors.sql.conftest import Upstream
from ingest_pipelines_tests.connectors.sql.logs import follow, sync

ONE_TABLE = "Warning: shop has 1 table that is not loaded"


@pytest.fixture
def upstream(postgres_server):
    with postgres.database(postgres_server) as url:
        database = Upstream("postgres", url)
        database("create table t (id int primary key); insert into t values (1)")
        yield database


def news(project, hook):
    """Return the titles of the alerts that are sent now."""
    hook.received.clear()
    assert deliver_due(project.context).warnings == ()
    return [alert["title"] for alert in hook.received]


@pytest.mark.parametrize("changes", ["log", None])
def test_a_new_table_is_announced_once_and_until_it_is_dealt_with(project, upstream, hook, changes):
    def declare(*tables, exclude=()):
        follow(project, upstream, *tables, changes=changes, sql={"exclude": ["tmp_*", *exclude]})

    hook.attach(project)
    declare("t")
    upstream("create table tmp_a (); create view seen as table t; create schema other; create table other.a ()")
    sync(project)
    assert news(project, hook) == []

    upstream("create table refunds (id int primary key) partition by hash (id)")
    upstream("create table refunds_0 partition of refunds for values with (modulus 1, remainder 0)")
    sync(project)
    assert news(project, hook) == [ONE_TABLE]
    assert "sources/shop.yaml does not declare: refunds." in hook.received[0]["message"]
    sync(project)
    assert news(project, hook) == []

    upstream("create table notes (); create table scratch ()")
    assert project.sync("shop_t").outcome == "ok"
    assert news(project, hook) == ["Warning: shop has 3 tables that are not loaded"]

    declare("t", "refunds", exclude=["notes"])
    assert news(project, hook) == ["Improved: shop has 1 table that is not loaded"]
    upstream("drop table scratch")
    assert project.sync("shop_t").outcome == "ok"
    assert news(project, hook) == ["Recovered: shop"]


def test_a_catalog_that_cannot_be_read_fails_no_load_and_ends_no_incident(lite, upstream, hook, monkeypatch, caplog):
    def refuse(*_):
        raise UpstreamError("The connection was lost.")

    hook.attach(lite)
    follow(lite, upstream, "t", changes=None)
    upstream("create table refunds ()")
    sync(lite)
    assert news(lite, hook) == [ONE_TABLE]
    monkeypatch.setattr("ingest_pipelines.connectors.sql.coverage.matching", refuse)
    sync(lite)
    assert "new tables were not looked for" in caplog.text
    assert news(lite, hook) == []


def test_a_paused_database_is_not_asked(lite, upstream, hook):
    hook.attach(lite)
    follow(lite, upstream, "t", changes=None)
    sync(lite)
    pauses.pause(lite.context, "shop", "maintenance", "operator")
    upstream("create table refunds ()")
    sync(lite, "paused")
    assert news(lite, hook) == []
