from decimal import Decimal

import pytest

from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.operations.sources import loads
from ingest_pipelines_tests.connectors.sql.binlogs import log_problems, run_advice
from ingest_pipelines_tests.connectors.sql.logs import follow, on_mysql, same, sync

pytestmark = on_mysql

VALUES = [
    ("tinyint", "-128", -128),
    ("mediumint", "-5", -5),
    ("int unsigned", "4294967295", 2**32 - 1),
    ("year", "2026", 2026),
    ("year", "0", 0),
    ("bigint unsigned", "18446744073709551615", 2**64 - 1),
    ("float", "1.1", 1.1),
    ("float", "1234567", 1234567),
    ("double", "1e-300", 1e-300),
    ("decimal(30, 11)", "-1234567890123.05", Decimal("-1234567890123.05")),
    ("decimal(4)", "0", 0),
    ("decimal(2, 2)", "0.5", Decimal("0.5")),
    ("bit(1)", "1", 1),
    ("bit(12)", "2049", 2049),
    ("time", "'08:30:00'", "08:30:00"),
    ("time(3)", "'-838:59:58.25'", "-838:59:58.250"),
    ("time(1)", "'-00:00:00.5'", "-00:00:00.5"),
    ("time(6)", "'-01:00:00.000001'", "-01:00:00.000001"),
    ("date", "'0000-00-00'", None),
    ("datetime", "'0000-00-00'", None),
    ("timestamp null", "0", None),
    ("timestamp(3) null", "from_unixtime(1700000000.25)", "2023-11-14 22:13:20.250000+00:00"),
    ("datetime(6)", "'9999-12-31 23:59:59.999999'", "9999-12-31 23:59:59.999999+00:00"),
    ("date", "'2026-02-28'", "2026-02-28"),
    ("enum('b', 'it''s, a')", "'it''s, a'", "it's, a"),
    ("enum('😀')", "1", "😀"),
    ("set('z', 'a')", "'a,z'", "z,a"),
    ("set('z')", "''", ""),
    ("char(100)", "'é '", "é"),
    ("varchar(300)", "'😀'", "😀"),
    ("varchar(3) character set latin1", "'€é'", "€é"),
    ("text character set utf16", "'漢'", "漢"),
    ("text character set koi8r", "'я'", "я"),
    ("binary(3)", "'a'", "YQAA"),
    ("longblob", "x'00ff'", "AP8="),
    ("varbinary(2)", "''", ""),
    ("point", "point(1, 2)", "AAAAAAEBAAAAAAAAAAAA8D8AAAAAAAAAQA=="),
    ("json", """'{"bb": [1, -70000, 1.5, null, true, "é"], "a": {"n": 18446744073709551615}}'""", ...),
    ("json", "json_array(1.50, repeat('x', 70000))", ...),
    ("json", "json_array(repeat('x', 70000), 70000)", ...),
]
OF_MARIADB = [
    ("uuid", "'123e4567-e89b-12d3-a456-426655440000'", "123e4567-e89b-12d3-a456-426655440000"),
    ("inet6", "'::1'", "::1"),
]


@pytest.mark.parametrize("is_logged", [True, False])
def test_a_value_is_right_and_the_same_from_the_log_as_from_a_copy(lite, upstream, is_logged):
    """A row with one value that the log cannot give is read from the table whole, so those have their own test."""
    unlogged = ("😀')", "koi8r", "1.50, repeat", "inet6")
    cases = [
        case
        for case in VALUES + OF_MARIADB * (upstream.kind == "mariadb")
        if any(sign in case[0] + case[1] for sign in unlogged) != is_logged
    ]
    upstream(f"create table t (id int primary key, {', '.join(f'c{at} {case[0]}' for at, case in enumerate(cases))})")
    values = ", ".join(value for _, value, _ in cases)
    upstream(f"insert into t values (1, {values})")
    follow(lite, upstream, "t")
    sync(lite)
    upstream(f"insert into t values (2, {values}); insert into t (id) values (3); flush logs")
    with pytest.MonkeyPatch.context() as patch:
        if is_logged:
            patch.delattr("ingest_pipelines.connectors.sql.log.reader.LogReader.fetch")
        assert sync(lite).read == 2
    copied, logged, _ = lite.rows("shop_t")
    assert logged == copied | {"id": 2} and loads.reconcile(lite.context, "shop").counts.written == 0
    for at, (kind, _, expected) in enumerate(cases):
        assert expected is ... or expected in (copied[f"c{at}"], str(copied[f"c{at}"])), kind


@pytest.mark.parametrize("relation", [{"table": "t"}, {"query": "select * from t"}])
@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("enum('order', 'invoice', 'credit')", "1, 2, 3"),
        ("float", "1.1, 1.2, 1.3"),
        ("time", "-1, 0, 5"),
        ("bit(2)", "1, 2, 3"),
    ],
)
def test_paging_by_a_key_of_any_type_loses_no_row(lite, upstream, monkeypatch, relation, kind, values):
    for name in ("PAGE_ROWS", "FIRST_ROWS", "MOST_ROWS"):
        monkeypatch.setattr(keyset, name, 7)
    upstream(f"create table t (kind {kind}, id int, primary key (kind, id))")
    upstream("".join(f"insert into t select {value}, n from {upstream.series(10)};" for value in values.split(",")))
    lite.write("sources/tickets.yaml", {"sql": {"url": upstream.url} | relation, "key": ["kind", "id"]})
    loaded = lite.sync()
    assert (loaded.message, loaded.counts.read, len(lite.rows())) == (None, 30, 30)


def test_a_timestamp_is_a_cursor_whatever_the_servers_zone(lite, upstream):
    upstream("create table t (id int primary key, at timestamp); insert into t values (1, now() - interval 1 hour)")
    lite.write(
        "sources/tickets.yaml", {"sql": {"url": upstream.url, "table": "t"}, "key": "id", "cursor": {"time": "at"}}
    )
    lite.sync()
    upstream("insert into t values (2, now()), (3, now() - interval 2 hour)")
    lite.sync()
    assert [row["id"] for row in lite.rows()] == [1, 2]


@pytest.mark.parametrize(
    "script",
    [
        "delete from parents where id = 1",
        "update parents set id = 5 where id = 1",
        "set binlog_format = statement; update t set n = 2",
        "set binlog_row_image = minimal; update t set n = 2 where id = 1",
        "xa start 'a'; update t set n = 2; xa end 'a'; xa prepare 'a'; xa rollback 'a'",
        "xa start 'a'; update t set n = 2; xa end 'a'; xa prepare 'a'; xa commit 'a'",
        "xa start 'a'; update t set n = 2; xa end 'a'; xa commit 'a' one phase",
        "create table u like t; insert into u values (8, null); rename table t to old, u to t",
    ],
)
def test_what_the_log_does_not_show_row_by_row_is_read_again(lite, upstream, script):
    upstream("""
        create table parents (id int primary key, name text); insert into parents values (1, ''), (2, '');
        create table t (id int primary key, n int,
            foreign key (n) references parents (id) on delete cascade on update cascade);
        insert into t values (1, 1), (2, 2)""")
    follow(lite, upstream, "t")
    sync(lite)
    upstream("update parents set name = 'no key changes'")
    assert sync(lite).read == 0
    upstream(script)
    sync(lite)
    assert same(lite, upstream)


def test_check_names_a_missing_setting_and_right_with_statements_that_work(lite, upstream):
    user = upstream.url[-20:]
    upstream("create table t (id int primary key, n int)")
    upstream(f"create user u{user}@localhost; grant select on t to u{user}@localhost")
    follow(lite, upstream, "t", sql={"url": upstream.url.replace("root@", f"u{user}@")})
    upstream("set global binlog_row_image = minimal")
    problems = log_problems(lite)
    run_advice(upstream, problems)
    assert len(problems) == 2
    sync(lite)
    upstream("insert into t values (1, 1)")
    assert sync(lite).written == 1
