"""What users build on our views in PostgreSQL outlives what we do."""

import re
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load


@pytest.fixture
def project(tmp_path, postgres_url):
    project = Scratch(tmp_path / "project", postgres_url)
    declare(project)
    project.publication("select sum(n) as total from tickets")
    load(project, {"id": 1, "n": 1, "closed": None, "milestone": None})
    project.publish()
    return project


@pytest.fixture
def sql(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield lambda text: (found := connection.execute(text)).description and found.fetchall()


def test_a_wider_type_keeps_owners_grants_options_comments_and_indexes(project, sql):
    sql("""
        create view model with (security_barrier) as select * from verified.tickets;
        create materialized view mart as select sum(n) as total from model;
        create unique index mart_total on mart (total);
        create view both_ as select t.milestone, h._valid_to, r.total
            from tickets t, verified.tickets__history h, report r;
        alter view model owner to pg_monitor;
        comment on view model is 'It''s mine'; comment on column model.n is 'A count';
        grant select on verified.tickets, verified.report, mart to pg_monitor;
        grant select (id) on model to pg_signal_backend""")
    load(project, {"id": 2, "n": 1.5, "closed": "2026-01-01T00:00:00Z", "milestone": {"title": "v1"}})
    assert project.publish().published
    assert sql("refresh materialized view concurrently mart") is None
    assert sql("select (select total from mart), (select max(total) from both_)") == [(2.5, 2.5)]
    kept = "relowner::regrole::text, reloptions, obj_description(oid), col_description(oid, 2)"
    assert sql(f"select {kept} from pg_class where relname = 'model'") == [
        ("pg_monitor", ["security_barrier=true"], "It's mine", "A count")
    ]
    granted = "has_table_privilege('pg_monitor', 'verified.report', 'select')"
    assert sql(f"select {granted}, has_column_privilege('pg_signal_backend', 'model', 'id', 'select')") == [
        (True, True)
    ]


def test_a_view_that_cannot_be_rebuilt_makes_dead_letters_that_name_it(project, sql):
    sql("create view bits as select n & 1 as odd from verified.tickets")
    loaded = load(project, *({"id": n, "n": n + 0.5} for n in range(2, 300)), {"id": 300, "n": 3, "closed": True})
    assert (loaded.outcome, loaded.counts.written, loaded.counts.failed) == ("degraded", 1, 298)
    assert "the view bits " in repairs.dead_letters(project.context, "tickets")[0].reason
    sql("drop view bits")
    assert repairs.replay(project.context, "tickets").written == 298


def test_views_and_grants_outlive_a_restore_to_fewer_and_narrower_columns(project, sql):
    file = backups.backup(project.context)
    load(project, {"id": 2, "n": 1.5, "extra": "x"})
    project.publish()
    sql("""
        create view mine as select id, n, extra, state, total from verified.tickets, verified._freshness, report
            where name = 'tickets';
        grant select on verified.tickets, tickets to pg_monitor""")
    backups.restore(project.context, file, lambda loss: True)
    assert sql("select * from mine") == [(1, 1, None, "current", 1)]
    assert sql("select has_table_privilege('pg_monitor', 'verified.tickets', 'select')") == [(True,)]


def test_a_view_on_an_erased_source_fails_its_readers_until_it_is_loaded_again(project, sql):
    sql("create view mine as select id from verified.tickets")
    repairs.erase(project.context, "tickets", lambda loss: True)
    with pytest.raises(psycopg.Error, match="tickets was erased"):
        sql("select * from mine")
    load(project, {"id": 7, "n": 1})
    verified_tables.verify(project.context, "tickets")
    assert sql("select * from mine") == [(7,)]


def test_a_union_follows_its_variants_types(project, sql):
    declare(project, "stock", variants={"eu": {}, "us": {}})
    for kind in (1, 1.5):
        load(project, {"id": 1, "n": kind}, name="stock_eu")
        load(project, {"id": 1, "n": 2}, name="stock_us")
        verified_tables.verify(project.context, "stock")
        sql("create view mine as select sum(n) as total from verified.stock" if kind == 1 else "select 1")
        assert sql("select total from mine") == [(kind + 2,)]


def test_verifying_again_runs_no_ddl(project, sql):
    catalog = "select max(xmin::text::bigint) from pg_rewrite"
    before = sql(catalog)
    load(project, {"id": 2, "n": 2})
    project.publish()
    assert (sql(catalog), sql("select count(*) from verified.tickets")) == (before, [(2,)])


def test_the_manuals_role_reads_the_banner_and_nothing_unverified(project, sql):
    page = (Path(__file__).parents[2] / "docs/guides/verified.md").read_text()
    grants, banner = re.findall(r"```sql\n(.*?)```", page, re.S)[1:3]
    role = f"bi_{secrets.token_hex(4)}"
    sql(f"{re.sub(r'(?<= )bi(?=[ ;])', role, grants)}; set role {role}")
    assert sql(banner.replace("orders", "tickets"))[0][0].startswith("Current")
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        sql("select * from tickets")


def test_a_role_that_may_not_create_the_schema_still_loads_and_is_told(tmp_path, postgres_url, sql):
    role = f"loader_{secrets.token_hex(4)}"
    sql(f"create role {role}; grant all on schema public to {role}")
    project = Scratch(tmp_path / "other", f"{postgres_url}?options=-crole%3D{role}")
    declare(project)
    load(project, {"id": 1})
    assert "create on the database" in verified_tables.verify(project.context, "tickets").warnings[0]
    assert project.query("select id from verified.tickets") == [{"id": 1}]


def test_someone_elses_view_in_the_schema_is_left_alone(project, sql):
    sql("create view verified.stock as select 'mine' as whose")
    declare(project, "stock")
    assert load(project, {"id": 1}, name="stock").outcome == "ok"
    assert "rename it" in verified_tables.verify(project.context, "stock").warnings[0]
    assert sql("select * from verified.stock") == [("mine",)]


def test_a_view_in_the_embedded_store_outlives_a_wider_type(lite):
    declare(lite)
    load(lite, {"id": 1, "n": 1})
    with closing(sqlite3.connect(lite.folder / ".ingest/store.db", isolation_level=None)) as other:
        other.execute("create view mine as select sum(n) from tickets")
        assert load(lite, {"id": 2, "n": 1.5}).outcome == "ok"
        assert other.execute("select * from mine").fetchall() == [(2.5,)]
