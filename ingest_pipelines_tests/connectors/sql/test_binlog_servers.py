"""Servers whose options leave changes out of the binlog, or make it lag. Each test starts a second server."""

import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest
import sqlalchemy as sa

from ingest_pipelines_tests import mysql
from ingest_pipelines_tests.connectors.sql.binlogs import log_problems, run_advice
from ingest_pipelines_tests.connectors.sql.conftest import Upstream
from ingest_pipelines_tests.connectors.sql.logs import follow, on_mysql, same, sync

pytestmark = on_mysql

TABLE = "create table t (id int primary key, n int); insert into t values (1, 0), (2, 0)"


@pytest.fixture(scope="module")
def installations():
    with ExitStack() as stack:
        yield cache(lambda kind: stack.enter_context(mysql.installed(kind, "--lower-case-table-names=1")))


@pytest.fixture
def second_server(installations, upstream):
    """Return a function that runs the second server, and yields its database of the same name as the upstream's."""

    @contextmanager
    def run(*options):
        with installations(upstream.kind)("--server-id=2", "--skip-slave-start", *options) as url:
            name = sa.make_url(upstream.url).database
            mysql.execute(url, f"create database if not exists {name}")
            yield Upstream(upstream.kind, f"{url}/{name}")

    return run


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise AssertionError("The replica did not get there.")


def log_end(server):
    return server("show master status" if server.kind == "mariadb" else "show binary log status")[0][:2]


def change_source(replica, **options):
    word = "master" if replica.kind == "mariadb" else "source"
    settings = ", ".join(f"{word}_{name} = {value!r}" for name, value in options.items())
    replica(f"change {'master' if word == 'master' else 'replication source'} to {settings}; start replica")


def replicate(replica, primary):
    file, offset = log_end(primary)
    port = sa.make_url(primary.url).port
    change_source(replica, host="127.0.0.1", port=port, user="root", log_file=file, log_pos=offset)


def promote(replica):
    replica("stop replica; reset replica all")
    if replica.kind == "mariadb":
        replica("set global gtid_slave_pos = ''")


def catch_up(replica, primary):
    file, offset = log_end(primary)
    wait = "master_pos_wait" if replica.kind == "mariadb" else "source_pos_wait"
    assert replica(f"select {wait}('{file}', {offset}, 120)")[0][0] >= 0


def test_a_replica_is_followed_only_as_far_as_it_logs_and_replicates(lite, upstream, second_server):
    with second_server("--log-slave-updates=0") as replica:
        upstream(TABLE)
        replica(TABLE)
        follow(lite, replica, "t", sql={"url": mysql.reader_url(replica.url)})
        sync(lite)
        replicate(replica, upstream)
        upstream("update t set n = 1")
        catch_up(replica, upstream)
        sync(lite, "failed")
        unlogged, *rights = log_problems(lite)
        assert "_updates is off" in unlogged and len(rights) == (replica.kind == "mariadb")
        replica("stop replica")

    with second_server("--log-slave-updates=1") as replica:
        assert log_problems(lite)[: len(rights)] == rights, "a stopped replica is recognized without the right, too"
        run_advice(replica, rights)
        assert "replication is not running" in lite.sync("shop").message
        replica("start replica")
        upstream("insert into t values (3, 0)")
        catch_up(replica, upstream)
        assert sync(lite).written == 3 and same(lite, upstream), "what was never logged is read from the table"

        replica("stop replica")
        change_source(replica, delay=86400)
        upstream("set timestamp = unix_timestamp() - 3600; update t set n = 2")
        until(lambda: sync(lite) and lite.status("shop_t").fresh_as_of < datetime.now(UTC) - timedelta(minutes=59))
        promote(replica)
        assert log_problems(lite) == []


def test_a_table_that_a_read_only_replica_leaves_out_is_refused(lite, upstream, second_server):
    name = sa.make_url(upstream.url).database
    with second_server("--log-slave-updates", f"--replicate-wild-ignore-table={name}.t%") as replica:
        replica(TABLE)
        follow(lite, replica, "t")
        replicate(replica, upstream)
        assert log_problems(lite) == [], "it may be the replica's own table"
        replica("set global read_only = 1")
        assert "filters leave out" in lite.sync("shop").message
        promote(replica)


def test_a_filtered_log_is_refused_and_what_it_left_out_is_read_later(lite, upstream, second_server):
    with second_server("--binlog-ignore-db=mysql") as server:
        server(TABLE)
        follow(lite, server, "t", sql={"url": mysql.reader_url(server.url)})
        sync(lite)
    name = sa.make_url(server.url).database
    with second_server(f"--binlog-do-db={name}") as server:
        before = log_end(server)
        server(f"use mysql; truncate {name}.t")
        assert log_end(server) == before
        assert "The log is filtered" in lite.sync("shop").message
    with second_server("--log-bin=mysql-bin-changelog") as server:
        assert sync(lite).deleted == 2
        (problem,) = log_problems(lite)
        assert "grant select on mysql.rds_configuration" in problem


def test_names_are_followed_in_any_letter_case_where_the_server_ignores_it(lite, second_server):
    with second_server() as server:
        server("""
            create database Sales; use Sales; create table Parents (id int primary key); insert into Parents values (1);
            create table T (id int primary key, n int, foreign key (n) references PARENTS (id) on delete cascade)""")
        follow(lite, server, tables={"t": {"key": "id", "sql": {"table": "SALES.T"}}})
        sync(lite)
        server("insert into Sales.T values (1, 1), (2, null)")
        assert sync(lite).written == 2
        server("delete from sales.Parents")
        assert sync(lite).deleted == 1
