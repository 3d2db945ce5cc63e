"""Comparing a table with its upstream: beside a change log, and with PostgreSQL's checksums."""

from dataclasses import replace

import psycopg
import pytest
import sqlalchemy as sa

from ingest_pipelines.alerts.survey import queue_news
from ingest_pipelines.connectors.sql import checksums, keyset
from ingest_pipelines.connectors.sql.connector import SqlConnector
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.store.state.outbox import Outbox
from ingest_pipelines.sync.log import comparison
from ingest_pipelines.sync.log.comparison import Comparison
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, same, sync, verify


def create(upstream, rows=40):
    upstream(f"create table t (id int primary key, n int); insert into t select n, 0 from {upstream.series(rows)}")


def unlogged(project, upstream, script):
    """Change the upstream without the project's log seeing it."""
    if upstream.kind != "postgres":
        return upstream(f"set sql_log_bin = 0; {script}")
    upstream(script)
    ((at,),) = upstream("select pg_current_wal_insert_lsn() - '0/0'")
    with project.store() as store:
        state = store.logs.get("shop")
        store.logs.put("shop", replace(state, tables={n: replace(t, since=int(at)) for n, t in state.tables.items()}))
    return None


def alerts(project, monkeypatch):
    titles = []
    monkeypatch.setattr(Outbox, "queue", lambda outbox, alert, channels: titles.append(alert.title))
    with project.store() as store:
        queue_news(store, project.context.catalog)
    return titles


@pytest.fixture
def small_batches(monkeypatch):
    for name in ("PAGE_ROWS", "FIRST_ROWS", "MOST_ROWS"):
        monkeypatch.setattr(keyset, name, 16)
    monkeypatch.setattr(comparison, "PAGES_A_BATCH", 1)


@pytest.fixture
def rows_read(monkeypatch):
    """Give every table checksums, in buckets of eight keys, and collect the ids that are read."""
    monkeypatch.setattr(checksums, "SMALLEST_TABLE", 0)
    monkeypatch.setattr(checksums, "SMALLEST_SHIFT", 3)
    read, pages = set(), SqlConnector.pages

    def watched(*arguments):
        for page in pages(*arguments):
            read.update(record["id"] for record in page.records)
            yield page

    monkeypatch.setattr(SqlConnector, "pages", watched)
    return read


def test_changes_that_bypassed_the_log_are_repaired_and_raise_one_alert(project, upstream, monkeypatch):
    create(upstream)
    follow(project, upstream, "t")
    sync(project)
    script = "update t set n = 1 where id = 5; delete from t where id = 7; insert into t values (99, 9)"
    unlogged(project, upstream, script)
    sync(project)
    assert loads.reconcile(project.context, "shop").outcome == "ok" and same(project, upstream)
    assert project.status("shop_t").reconciliation.result == "2 rows repaired, 1 row deleted"
    assert alerts(project, monkeypatch) == ["Warning: shop_t had missed changes"] and alerts(project, monkeypatch) == []


def test_changes_around_a_read_are_neither_undone_nor_called_repairs(lite, upstream, small_batches, monkeypatch):
    create(upstream)
    follow(lite, upstream, "t")
    sync(lite)
    unlogged(lite, upstream, "update t set n = -1 where id = 3")
    read, rounds = Comparison._read, iter(range(1, 100))

    def busy(*arguments):
        turn = next(rounds)
        upstream(f"update t set n = {turn} where id in (1, 20, 39); insert into t values ({100 + turn}, 0)")
        pages = read(*arguments)
        upstream(f"update t set n = {turn} where id in (2, 21, 40); delete from t where id = {5 + 7 * turn}")
        return pages

    monkeypatch.setattr(Comparison, "_read", busy)
    assert loads.reconcile(lite.context, "shop").finished and same(lite, upstream)
    assert lite.status("shop_t").reconciliation.result == "1 row repaired"


def test_the_tables_flow_and_are_verified_while_one_is_compared(lite, upstream, small_batches, monkeypatch):
    monkeypatch.setattr(comparison, "SECONDS_A_CYCLE", 0)
    create(upstream)
    upstream("create table u (id int primary key, n int); insert into u values (0, 0)")
    follow(lite, upstream, "t", "u")
    sync(lite)
    for turn in (1, 2):
        assert not loads.reconcile(lite.context, "shop_t", once=True).finished
        upstream(f"insert into u values ({turn}, 0); insert into t values (-{turn}, 0)")
        sync(lite)
        assert verify(lite).as_json()["state"] == "current"
        assert len(lite.query("select * from verified.shop_u")) == turn + 1
    assert loads.reconcile(lite.context, "shop_t", once=True).finished and same(lite, upstream)
    assert lite.status("shop_t").reconciliation.result == "no difference"
    assert lite.status("shop_u").reconciled_at is None


@on_postgres
def test_a_repair_that_waits_for_a_writer_does_not_stop_the_log(lite, upstream):
    create(upstream)
    follow(lite, upstream, "t")
    sync(lite)
    follow(lite, upstream, "t", deadline="3s")
    unlogged(lite, upstream, "update t set n = 1 where id = 5")
    with psycopg.connect(upstream.url) as writer:
        writer.execute("update t set n = 2 where id = 6")
        before = lite.status("shop_t").fresh_as_of
        assert not loads.reconcile(lite.context, "shop", once=True).finished
        assert lite.status("shop_t").fresh_as_of > before and lite.status("shop_t").state == "ok"
    assert loads.reconcile(lite.context, "shop").finished and same(lite, upstream)


@on_postgres
@pytest.mark.parametrize("changes", ["log", None])
def test_checksums_read_only_the_ranges_that_changed_or_that_we_lack(project, upstream, rows_read, changes):
    create(upstream)
    follow(project, upstream, "t", changes=changes, **({} if changes else {"cursor": {"number": "id"}}))
    sync(project)

    def reconciled():
        rows_read.clear()
        counts = loads.reconcile(project.context, "shop").counts
        return counts.written, counts.deleted, {key >> 3 for key in rows_read}

    assert reconciled() == (0, 0, set())
    script = "update t set n = 1 where id = 9; delete from t where id = 17"
    unlogged(project, upstream, script) if changes else upstream(script)
    with project.store() as store, store.transaction():
        store.rows("shop_t").delete_keys(["25"])
    assert reconciled() == (2, 1, {1, 2, 3}) and same(project, upstream)
    assert reconciled() == (0, 0, set())
    assert changes or project.status("shop_t").watermark == 40


@on_postgres
def test_checksums_notice_a_renamed_label_in_a_table_with_a_text_key(project, upstream, rows_read):
    upstream("create type mood as enum ('sad'); create table t (id text primary key, n mood)")
    upstream("insert into t values ('a', 'sad'), ('b', null)")
    follow(project, upstream, "t", changes=None)
    sync(project)
    rows_read.clear()
    assert loads.reconcile(project.context, "shop").counts.skipped == 2 and not rows_read
    upstream("alter type mood rename value 'sad' to 'glad'")
    assert loads.reconcile(project.context, "shop").counts.written == 1 and same(project, upstream)


@on_postgres
def test_a_server_that_refuses_the_checksums_is_read_whole(lite, upstream, rows_read, monkeypatch):
    monkeypatch.setattr(checksums, "_STORAGE", sa.text("select no_such_function(:name)"))
    create(upstream)
    follow(lite, upstream, "t", changes=None)
    assert sync(lite).written == 40
    rows_read.clear()
    assert loads.reconcile(lite.context, "shop").outcome == "ok" and len(rows_read) == 40


PARTITIONED = """create table t (id int primary key, n int) partition by range (id);
create table low partition of t for values from (0) to (20); create table high partition of t default;
insert into t select n, 0 from generate_series(1, 40) n"""
VIEW = "alter table t rename to base; create table k as select 1 as n; create view t as select id, k.n from base, k"


@on_postgres
@pytest.mark.parametrize(
    ("before", "change"),
    [
        ("", "alter table t alter n type int using n + 1"),
        ("", "alter table t drop n; alter table t add n int default 7"),
        (VIEW, "update k set n = 2"),
        (f"drop table t; {PARTITIONED}", "update low set n = 1 where id = 9"),
        (
            f"drop table t; {PARTITIONED}; create table other (like t); insert into other select id, 5 from low",
            "drop table low; alter table t attach partition other for values from (0) to (20)",
        ),
    ],
    ids=["rewrite", "default", "view", "partition", "exchange"],
)
def test_checksums_do_not_hide_a_change_that_wrote_no_row_of_the_table(lite, upstream, rows_read, before, change):
    create(upstream)
    upstream(before or "select 1")
    follow(lite, upstream, "t", changes=None)
    sync(lite)
    upstream(change)
    assert loads.reconcile(lite.context, "shop").counts.written and same(lite, upstream)
