"""A user with only the documented rights misses no change, although the server hides much of its catalog."""

from contextlib import closing

import pytest

from ingest_pipelines.connectors.sql.log import binlog, open_log
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines_tests import mysql
from ingest_pipelines_tests.connectors.sql.binlogs import log_problems, run_advice
from ingest_pipelines_tests.connectors.sql.logs import follow, on_mysql, same, sync

pytestmark = on_mysql


def test_a_cascade_is_followed_from_a_table_that_the_user_may_not_read(lite, upstream):
    upstream("""
        create table regions (id int primary key); insert into regions values (1), (2), (3);
        create table `odd ``50%` (`Id)` int primary key, region int, name text,
            foreign key (region) references regions (id) on delete cascade);
        insert into `odd ``50%` values (1, 1, ''), (2, 2, ''), (3, 3, '');
        create table t (id int primary key, n int,
            foreign key (n) references `odd ``50%` (`id)`) on delete set null on update cascade);
        insert into t values (1, 1), (2, 2), (3, 3)""")
    follow(lite, upstream, "t", sql={"url": mysql.reader_url(upstream.url, "t")})
    sync(lite, "failed")
    for hidden in ("odd `50%", "regions"):
        (problem,) = log_problems(lite)
        assert f"{hidden}, and the log lacks" in problem
        run_advice(upstream, [problem])
    sync(lite)
    upstream("update `odd ``50%` set name = 'no key changes'; insert into regions values (4)")
    assert sync(lite).read == 0
    for change in ("delete from regions where id = 1", "update `odd ``50%` set `Id)` = 7 where region = 2"):
        upstream(change)
        assert sync(lite).written == 1 and same(lite, upstream)


@pytest.mark.parametrize("setting", ["sql_mode = 'ANSI_QUOTES'", "sql_quote_show_create = 0"])
def test_a_cascade_is_seen_however_the_server_quotes_names(lite, upstream, setting):
    upstream("""
        create table p (a int, b int, primary key (a, b)); insert into p values (1, 1), (2, 2);
        create table t (id int primary key, n int, foreign key (id, n) references p (a, b) on delete cascade);
        insert into t select * from p""")
    follow(lite, upstream, "t", sql={"url": f"{mysql.reader_url(upstream.url)}?init_command=set {setting}"})
    sync(lite)
    upstream("delete from p where a = 1")
    assert sync(lite).deleted == 1


def test_a_cascade_is_followed_from_a_parent_that_keeps_its_history(lite, upstream):
    if upstream.kind != "mariadb":
        pytest.skip("Only MariaDB has system-versioned tables.")
    upstream("""
        create table p (id int primary key) with system versioning; insert into p values (1), (2);
        create table t (id int primary key, n int, foreign key (n) references p (id) on delete cascade);
        insert into t values (1, 1), (2, 2)""")
    follow(lite, upstream, "t", sql={"url": mysql.reader_url(upstream.url)})
    sync(lite)
    upstream("delete from p where id = 1")
    assert sync(lite).deleted == 1 and same(lite, upstream)


def test_a_statement_reaches_a_table_that_it_does_not_name(lite, upstream):
    upstream("""
        create table t (id int primary key, n int); insert into t values (1, 10);
        create table sales (n int); create view stock as select * from t;
        create trigger sold after insert on sales for each row update t set n = n - new.n;
        create function restock() returns int deterministic begin update t set n = n + 100; return 1; end""")
    follow(lite, upstream, "t", sql={"url": mysql.reader_url(upstream.url, "t")})
    sync(lite)
    upstream("/* a tool's note */ create table unrelated (n int); truncate sales")
    assert sync(lite).read == 0
    statements = ["insert into sales values (3)", "update stock set n = n * 2", "do restock()"]
    if upstream.kind == "mariadb":  # MySQL refuses this one.
        statements.append("create table report select restock() as n")
    for statement in statements:
        upstream(f"set binlog_format = statement; {statement}")
        assert sync(lite).written == 1 and same(lite, upstream), statement


def test_the_hidden_columns_of_indexes_need_no_new_copy(lite, upstream):
    hashed, functional = "unique (url), unique (body, id)", "unique ((left(url, 20))), key ((id + 1))"
    indexes = hashed if upstream.kind == "mariadb" else functional
    upstream(f"create table t (id int primary key, url text, body text, {indexes}); alter table t add n int")
    upstream(f"insert into t select n, n, n, n from {upstream.series(30)}")
    follow(lite, upstream, "t", sql={"url": mysql.reader_url(upstream.url)})
    sync(lite)
    upstream("update t set url = 'new', n = 0 where id = 1; insert into t (id) values (31); delete from t where id = 2")
    assert sync(lite).read <= 3 and same(lite, upstream, columns="id, url, body, n")
    assert list(lite.rows("shop_t")[0]) == ["id", "url", "body", "n"]


@pytest.fixture
def rds(upstream):
    """Give the server the table and the procedure with which Amazon RDS sets how long its log is kept."""
    upstream("""
        set sql_log_bin = 0;
        create table mysql.rds_configuration (name varchar(100), value varchar(100));
        insert into mysql.rds_configuration values ('binlog retention hours', null), ('source delay', 0);
        create procedure mysql.rds_set_configuration(setting varchar(30), hours int)
            update mysql.rds_configuration set value = hours where name = cast(setting as binary)""")
    yield
    upstream("set sql_log_bin = 0; drop table mysql.rds_configuration; drop procedure mysql.rds_set_configuration")


def test_check_says_how_to_make_rds_keep_its_log(lite, upstream, rds):
    upstream("create table t (id int primary key, n int)")
    follow(lite, upstream, "t")
    (problem,) = log_problems(lite)
    assert "'binlog retention hours' is not set" in problem
    sync(lite)
    run_advice(upstream, [problem])
    assert log_problems(lite) == []


def test_a_sync_does_not_disconnect_another_reader_of_the_log(lite, upstream):
    """The first reader stops with more of the log to come than the sockets hold, so its request is still running."""
    upstream("create table t (id int primary key, n int); create table filler (body longblob)")
    follow(lite, upstream, "t")
    with closing(open_log(lite.context.sources("shop"), "", Deadline.after(None))) as first:
        start = first.open(None)
        upstream("insert into filler values (repeat('x', 1000000));" * 24)
        with first._database._engine.connect() as connection:
            events = first._dump(connection, start.at)
            next(events)
            sync(lite)
            assert sum(binlog.header_of(event).kind == binlog.Event.XID for event in events) == 24
            connection.invalidate()
