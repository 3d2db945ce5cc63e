"""A column that is dropped or renamed upstream holds its source, and never turns into a column of nulls."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

from ingest_pipelines.errors import DependentViewError, QueryError
from ingest_pipelines.operations.sources import approvals, repairs
from ingest_pipelines.sync.repairs import erase
from ingest_pipelines_tests.connectors.sql.logs import follow, sync, verify
from ingest_pipelines_tests.scratch import Scratch

TABLE = """create table t (id integer primary key, amount int, unused int);
    insert into t values (1, 100, null), (2, 900, null)"""
RENAME = "alter table t rename column amount to usd; insert into t (id, usd) values (3, 5)"
KEEP_NAME = {"shape": {"rename": {"usd": "amount"}}}
WAYS = pytest.mark.parametrize("way", [{"cursor": {"number": "id"}}, {"mode": "replace"}], ids=["cursor", "whole"])


def declare(project, **settings):
    project.write("sources/shop_t.yaml", {"sql": {"url": "sqlite:///app.db", "table": "t"}, "key": "id"} | settings)


def start(project, **settings):
    """Load and verify a SQLite table. Returns a function that changes it, syncs, and gives the reason of any hold."""

    def change(script=""):
        with closing(sqlite3.connect(project.folder / "app.db")) as database:
            database.executescript(script)
        assert project.sync("shop_t").outcome == "ok"
        held = verify(project, "shop_t").held_by
        return held and held.reason

    declare(project, **settings)
    assert not change(TABLE)
    return change


def total(project, column="amount", table="verified.shop_t"):
    return project.query(f"select sum({column}) as total from {table}")[0]["total"]


def approve(project, name="shop_t"):
    return approvals.approve(project.context, name, "It was migrated.").approvals


@WAYS
def test_a_renamed_column_is_held_until_approved_and_is_then_gone(project, way):
    change = start(project, **way)
    assert "no longer has the column amount" in change(RENAME)
    assert "{usd: amount}" in change() and total(project) == 1000
    assert len(approve(project)) == 1
    assert not change("insert into t (id, usd) values (4, 1)") and total(project, "usd") == 1006
    with pytest.raises(QueryError, match="amount"):
        total(project)
    assert total(project, table="verified.shop_t__history") == 1000
    assert not change("alter table t add amount int default 1") and total(project) == 4
    assert "amount" in change("alter table t drop amount")


@WAYS
@pytest.mark.parametrize("is_approved", [False, True])
def test_shape_rename_keeps_the_old_name(project, way, is_approved):
    change = start(project, **way)
    assert change(RENAME)
    if is_approved:
        assert approve(project) and not change()
    declare(project, **way, **KEEP_NAME)
    project.sync("shop_t")
    assert total(project) == (1005 if is_approved else 1000)
    assert not change() and total(project) == 1005
    assert not change("insert into t (id, usd) values (4, 1)") and total(project) == 1006
    assert list(project.rows("verified.shop_t")[0]) == ["id", "amount", "unused"]


@WAYS
def test_a_rename_that_is_declared_beforehand_holds_nothing(lite, way):
    change = start(lite, **way)
    declare(lite, **way, **KEEP_NAME)
    assert not change(RENAME) and total(lite) == 1005


@WAYS
def test_a_column_that_comes_back_ends_the_hold_but_its_nulls_are_never_verified(lite, way):
    change = start(lite, **way)
    assert change(RENAME)
    with_nulls = lite.status("shop_t").revision
    assert not change("alter table t add amount int; update t set amount = usd") and total(lite) == 1005
    repairs.rewind(lite.context, "shop_t", with_nulls, lambda loss: True)
    assert verify(lite, "shop_t").held_by and total(lite) == 1005


@WAYS
def test_a_column_without_values_and_a_new_letter_case_hold_nothing(lite, way):
    change = start(lite, **way)
    assert not change("alter table t drop unused; alter table t rename amount to AMOUNT; insert into t values (3, 5)")
    assert lite.rows("verified.shop_t")[-1] == {"id": 3, "amount": 5, "unused": None}


def test_older_snapshots_keep_the_column_and_get_its_values_from_the_new_name(lite):
    change = start(lite, mode="snapshot")
    lite.clock.advance(minutes=15)
    assert change(RENAME)
    declare(lite, mode="snapshot", **KEEP_NAME)
    lite.clock.advance(minutes=15)
    assert not change() and total(lite) == 1000 + 1005 + 1005


def test_the_list_of_a_child_table_is_a_column_too(lite):
    change = start(lite, shape={"children": "lines"})
    assert not change("alter table t add lines json default '[1]'")
    assert "the column lines" in change("alter table t drop lines")


def test_erasing_a_source_ends_the_hold(lite):
    change = start(lite)
    assert change(RENAME)
    with lite.store() as store:
        erase(store, "shop_t")
    assert not change()


def test_the_loss_is_not_approved_while_a_view_reads_the_column(tmp_path, postgres_url):
    change = start(project := Scratch(tmp_path / "project", postgres_url))
    with psycopg.connect(postgres_url, autocommit=True) as database:
        database.execute("create view revenue as select sum(amount) from verified.shop_t")
        assert change(RENAME)
        with pytest.raises(DependentViewError, match="revenue"):
            approve(project)
        assert change() and database.execute("table revenue").fetchall() == [(1000,)]
        database.execute("drop view revenue")
        assert approve(project) and not change()
        with pytest.raises(psycopg.errors.UndefinedColumn):
            database.execute("select amount from verified.shop_t")


def test_a_change_log_holds_a_renamed_column_but_not_a_new_letter_case(lite, upstream):
    upstream(TABLE)
    follow(lite, upstream, "t")
    sync(lite)
    respelled = '"Amount"' if upstream.kind == "postgres" else "Amount"
    upstream(f"alter table t rename column amount to {respelled}; insert into t values (4, 1, null)")
    sync(lite)
    assert not verify(lite).held_by and total(lite) == 1001
    upstream(RENAME.replace("amount", respelled))
    sync(lite)
    assert "the column Amount" in verify(lite).held_by.reason and total(lite) == 1001
    follow(lite, upstream, "t", **KEEP_NAME)
    sync(lite)
    assert not verify(lite).held_by and total(lite) == 1006
    upstream("update t set usd = 0 where id = 2")
    assert sync(lite).read == 1 and not verify(lite).held_by and total(lite) == 106
    upstream("alter table t drop column usd")
    sync(lite)
    assert verify(lite).held_by and approve(lite, "shop") and not verify(lite).held_by
    assert list(lite.rows("verified.shop_t")[0]) == ["id", "unused"]
