import os
import random
import signal
import subprocess
import time

import psycopg
import pytest

from ingest_pipelines.alerts import survey
from ingest_pipelines.operations.project import audits, checks
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.connectors.sql.conftest import Upstream
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, same, sync, verify
from ingest_pipelines_tests.deadlines import MANUAL

pytestmark = on_postgres

VALUES = {
    "smallint": "-3", "bigint": "9223372036854775807", "real": "1.1", "float8": "0.1234567890123456789",
    "numeric": "-1.500", "numeric(5)": "12", "money": "1234.56", "bool": "f", "char(4)": "a", "text": "é\\\n",
    "bytea": "\\x00ff", "uuid": "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "date": "0001-01-01", "time": "08:30:00.5",
    "timetz": "08:30+02", "timestamp": "2026-03-29 02:30:00.123456", "timestamptz": "2026-01-01 00:00+05:30",
    "interval": "1 mon 2 hours", "json": '{"b": 1.50, "a": [null]}', "jsonb": '"text"', "int[]": "{{1,2},{3,NULL}}",
    "text[]": '{"a b","NULL"}', "timestamptz[]": '{"2026-01-01 00:00+01"}', "inet": "10.0.0.1", "int4range": "[1,3]",
    "bit(3)": "101", "point": "(1,2)", "tsvector": "b a", "mood": "sad", "mood[]": "{sad}", "pair": '(1,"x y")',
    "positive": "4", "tags": "{a}", "varchar(3)": "",
}  # fmt: skip


@pytest.mark.parametrize("settings", [{}, {"columns": {"c2": "text", "c5": "text", "c10": "binary", "c11": "uuid"}}])
def test_a_value_is_the_same_from_the_log_as_from_a_copy(project, upstream, settings):
    upstream("""
        create type mood as enum ('sad'); create type pair as (a int, b text);
        create domain positive as int check (value > 0); create domain tags as text[]""")
    columns = ", ".join(f"c{at} {kind}" for at, kind in enumerate(VALUES))
    values = ", ".join(f"$${value}$$" for value in VALUES.values())
    upstream(f"create table t (id int primary key, {columns}, twice int generated always as (id * 2) stored)")
    upstream(f"insert into t values (1, {values})")
    follow(project, upstream, "t", **settings)
    sync(project)
    upstream(f"insert into t values (2, {values}); insert into t (id) values (3)")
    assert sync(project).read == 2
    copied, logged, _ = project.rows("shop_t")
    assert logged == copied | {"id": 2, "twice": 4}
    assert loads.reconcile(project.context, "shop").counts.written == 0
    if settings:
        assert (logged["c5"], logged["c10"], str(logged["c11"])) == ("12", b"\0\xff", VALUES["uuid"])


@pytest.mark.parametrize("shape", [{}, {"hash": "body"}, {"drop": "body"}, {"children": "doc"}])
def test_a_toasted_value_that_did_not_change_stays(project, upstream, shape):
    upstream("""
        create table t (id int primary key, n int, body text, doc jsonb);
        alter table t alter body set storage external, alter doc set storage external;
        insert into t select i, 0, repeat(md5(i::text), 300), jsonb_build_array(repeat(md5(i::text), 300), 1.50)
        from generate_series(1, 5) i""")
    follow(project, upstream, "t", shape=shape)
    sync(project)
    for script in (
        "update t set n = 1",
        "update t set id = 9 where id = 1; update t set n = 2 where id = 9; update t set id = 1 where id = 2",
        "update t set body = repeat('x', 9000) where id = 3; update t set n = 3 where id = 3",
        "update t set n = 4 where id = 4; delete from t where id = 4",
    ):
        upstream(script)
        sync(project)
        counts = loads.reconcile(project.context, "shop").counts
        assert (counts.written, counts.deleted) == (0, 0), script


def test_a_partitioned_table_is_one_source(lite, upstream):
    upstream("""
        create table t (id int primary key, n int) partition by range (id);
        create table t_1 partition of t for values from (0) to (10);
        create table t_2 (n int, id int primary key); alter table t attach partition t_2 for values from (10) to (20);
        insert into t values (1, 1), (2, 2), (11, 11)""")
    follow(lite, upstream, "t")
    for script in (
        "select 1",
        "update t set id = 12 where id = 1; insert into t_2 values (3, 13)",
        "truncate t_1",
        "create table t_3 as select 21 as id, 5 as n; alter table t_3 add primary key (id);"
        "alter table t attach partition t_3 for values from (20) to (30)",
        "drop table t_2",
    ):
        upstream(script)
        sync(lite)
        assert same(lite, upstream), script


def test_a_table_without_a_replica_identity_is_not_published(lite, upstream):
    upstream("create table t (id int, n int); insert into t values (1, 1)")
    follow(lite, upstream, "t")
    assert "alter table t replica identity full" in lite.sync("shop").message
    upstream("update t set n = 2; alter table t add primary key (id)")
    sync(lite)
    upstream("alter table t drop constraint t_pkey")
    sync(lite, "failed")
    assert upstream("update t set n = 3 returning n") == [(3,)]


def test_a_new_table_waits_for_the_transactions_that_wrote_it_before_it_was_published(lite, upstream, deadlines):
    upstream("create table t (id int primary key, n int); create table u (like t including all)")
    follow(lite, upstream, "t")
    sync(lite)
    follow(lite, upstream, "t", "u", deadline=MANUAL)
    deadlines.expire_at_first_wait()
    with psycopg.connect(upstream.url) as writer:
        writer.execute("insert into u values (1, 1)")
        assert f"process {writer.info.backend_pid}" in lite.sync("shop", once=True).message
    follow(lite, upstream, "t", "u")
    sync(lite)
    assert same(lite, upstream, "u")


def test_an_idle_source_releases_the_log_and_a_removed_one_says_how(lite, upstream):
    def incidents():
        with lite.store() as store:
            survey.queue_news(store, lite.context.catalog)
            return [one.headline for one in store.outbox.incidents()]

    upstream("create table t (id int primary key, n int)")
    follow(lite, upstream, "t", sql={"retained_limit": "1b"})
    sync(lite)
    ((written,),) = upstream("create table other as select generate_series(1, 9999); select pg_current_wal_lsn()::text")
    sync(lite)
    own = "from pg_replication_slots where database = current_database()"
    assert upstream(f"select confirmed_flush_lsn >= '{written}' {own}") == [(True,)]
    assert incidents() == ["holds back its database's log"]
    (lite.folder / "sources/shop.yaml").unlink()
    (advice,) = (one.message for one in checks.check(lite.context).results if one.check == "log")
    assert incidents() == ["has left a replication slot behind"]
    upstream(advice.partition("run: ")[2].partition(" Then:")[0])
    assert upstream(f"select count(*) {own}") == [(0,)]
    audits.decide(lite.context, "shop.slot", "removed", "dropped", "operator", lambda loss: True)
    assert incidents() == []


def test_check_names_each_missing_right_with_a_statement_that_works(lite, upstream):
    role = upstream.url.rpartition("/")[2]
    upstream(f"create table t (id int primary key, n int); create role {role} login")
    follow(lite, upstream, "t", sql={"url": upstream.url.replace("postgres@", f"{role}@")})
    problems = [one.message for one in checks.check(lite.context, live=True).results if one.check == "log"]
    assert len(problems) == 3
    for problem in problems:
        upstream(problem.partition(": ")[2].partition(";")[0])
    upstream("insert into t values (1, 1)")
    sync(lite)
    assert same(lite, upstream)


def test_a_database_in_sql_ascii_loses_only_the_row_that_is_not_utf8(lite, postgres_server, upstream):
    with postgres.database(postgres_server, "encoding 'SQL_ASCII' template template0") as url:
        unchecked = Upstream("postgres", f"{url}?client_encoding=utf8")
        rows = "({}, 'é', '{{é}}'), ({}, convert_from('\\xe9', 'SQL_ASCII'), null)"
        unchecked(f"create table t (id int primary key, n text, tags text[]); insert into t values {rows.format(1, 2)}")
        follow(lite, Upstream("postgres", url), "t")
        sync(lite, "degraded")
        unchecked(f"insert into t values {rows.format(3, 4)}")
        sync(lite, "degraded")
    assert lite.rows("shop_t") == [{"id": id, "n": "é", "tags": ["é"]} for id in (1, 3)]
    assert [letter.key for letter in repairs.dead_letters(lite.context)] == ["2", "4"]


def test_the_balances_of_pgbench_add_up_in_every_verified_revision(project, upstream):
    pgbench, dice = postgres.binaries() / "pgbench", random.Random(2)
    subprocess.run([pgbench, "--initialize", "--quiet", upstream.url], check=True, capture_output=True)
    upstream("delete from pgbench_accounts where aid > 20000; alter table pgbench_history add id bigserial primary key")
    keys = {"accounts": "aid", "tellers": "tid", "branches": "bid", "history": "id"}
    follow(
        project,
        upstream,
        tables={name: {"key": key, "sql": {"table": f"pgbench_{name}"}} for name, key in keys.items()},
    )
    script = subprocess.run([pgbench, "--show-script=tpcb-like"], capture_output=True, text=True, check=True).stderr
    file = project.write("transfer.sql", script.replace("100000 * :scale", "20000"))
    amounts = {"accounts": "abalance", "tellers": "tbalance", "branches": "bbalance", "history": "delta"}
    sums = ", ".join(f"(select coalesce(sum({amounts[name]}), 0) from verified.shop_{name}) as {name}" for name in keys)
    totals, writing = (
        set(),
        [pgbench, "--no-vacuum", "--client=2", "--rate=300", "--time=600", "--file", file, upstream.url],
    )
    with subprocess.Popen(writing, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as load:
        try:
            for attempt in range(40):
                with project.start("sync", "shop", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as syncing:
                    if attempt % 2 == 0:  # the other attempts finish, so any machine makes progress
                        time.sleep(dice.uniform(0.6, 2))
                        if syncing.poll() is None:
                            os.killpg(syncing.pid, signal.SIGKILL)
                if not verify(project).held_by:
                    (total,) = set(project.query(f"select {sums}")[0].values())
                    totals.add(total)
                if len(totals) == 4:
                    break
        finally:
            load.kill()
    assert len(totals) == 4
