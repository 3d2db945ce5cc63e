"""Changes of PostgreSQL's catalog that the log omits, or that make a publication harmful."""

from dataclasses import replace

import psycopg
import pytest

from ingest_pipelines.operations.project import checks
from ingest_pipelines.operations.sources import loads
from ingest_pipelines_tests.connectors.sql.logs import follow, same, sync

on_both = pytest.mark.parametrize("upstream", ["postgres", "postgres18"], indirect=True)
on_18 = pytest.mark.parametrize("upstream", ["postgres18"], indirect=True)

FULL = """
    create table t (id int primary key, n int); alter table t replica identity full;
    insert into t values (1, 1), (2, 2)"""
GENERATED = "alter table t add twice int generated always as (2 * n)"
WRITE = "insert into t values (9, 9); update t set n = n + 1; delete from t where id = 9"
PARTITIONED = """
    create table t (id int primary key, n int) partition by range (id);
    create table t1 partition of t for values from (0) to (100) partition by range (id);
    create table t1a partition of t1 for values from (0) to (10); insert into t values (1, 1), (2, 2)"""


def failures(project):
    return [result.message for result in checks.check(project.context, live=True).results if result.level == "failed"]


@on_both
@pytest.mark.parametrize("is_added_later", [False, True])
def test_a_stored_column_under_a_full_identity_leaves_the_table_writable(lite, upstream, is_added_later):
    upstream(FULL)
    follow(lite, upstream, "t")
    if is_added_later:
        sync(lite)
    upstream(f"{GENERATED} stored; {WRITE}")
    sync(lite)
    upstream("update t set n = 7 where id = 1")
    assert sync(lite).read == 1 and same(lite, upstream, columns="id, n, twice")


@on_18
def test_a_virtual_column_is_followed_unless_the_identity_is_full(lite, upstream):
    upstream(f"{FULL}; {GENERATED} virtual")
    follow(lite, upstream, "t")
    (problem,) = failures(lite)
    assert "virtual generated column" in problem and problem in lite.sync("shop").message
    upstream(WRITE)
    upstream(problem.partition("run: ")[2])
    sync(lite)
    upstream("update t set n = 7 where id = 1")
    assert sync(lite).read == 1 and same(lite, upstream, columns="id, n, twice")


@on_18
def test_a_table_that_gains_a_virtual_column_is_unpublished_although_another_is_missing(lite, upstream):
    upstream(f"{FULL}; create table u (id int primary key)")
    follow(lite, upstream, "t", "u")
    sync(lite)
    upstream(f"{GENERATED} virtual")
    assert any("makes the updates and deletes of public.t fail" in problem for problem in failures(lite))
    upstream("drop table u")
    sync(lite, "failed")
    assert upstream("update t set n = 3 where id = 1 returning twice") == [(6,)]


@on_18
def test_a_publication_without_generated_columns_is_repaired(lite, upstream):
    upstream(
        f"{FULL}; {GENERATED} stored; create publication ingest_shop for table t with (publish_via_partition_root)"
    )
    with pytest.raises(psycopg.errors.InvalidColumnReference):
        upstream(WRITE)
    follow(lite, upstream, "t")
    assert "publish_generated_columns = stored" in failures(lite)[0]
    sync(lite)
    upstream(WRITE)
    sync(lite)
    assert same(lite, upstream, columns="id, n, twice") and not failures(lite)


@on_18
def test_the_owner_of_a_publication_is_told_to_repair_it_before_any_write_fails(lite, upstream):
    role = upstream.url.rpartition("/")[2]
    upstream(f"""{FULL}; create publication ingest_shop for table t with (publish_via_partition_root);
        create role {role} login replication; grant select on t to {role}""")
    follow(lite, upstream, "t", sql={"url": upstream.url.replace("postgres@", f"{role}@")})
    (problem,) = failures(lite)
    assert problem in lite.sync("shop").message
    upstream(problem.partition("owner: ")[2])
    sync(lite)
    upstream(f"{GENERATED} stored; {WRITE}")
    sync(lite)
    assert same(lite, upstream, columns="id, n, twice")


@on_both
def test_a_partition_that_is_changed_and_changed_back_is_noticed(lite, upstream):
    upstream(PARTITIONED)
    follow(lite, upstream, "t")
    sync(lite)
    attach = "alter table t1 attach partition t1a for values from (0) to (10)"
    for script in (
        "create table t2 partition of t for values from (100) to (200); insert into t values (101, 5); drop table t2",
        "create table t1b partition of t1 for values from (10) to (20); insert into t values (3, 3), (11, 5);"
        "alter table t1 detach partition t1b",
        f"alter table t1 detach partition t1a; update t1a set n = 8; {attach}",
        "alter table t detach partition t1; delete from t1 where id = 1;"
        "alter table t attach partition t1 for values from (0) to (100)",
        "alter table t1a set unlogged; update t set n = 9; alter table t1a set logged",
        "truncate t1a; insert into t values (4, 4), (5, 5)",
    ):
        for statement in script.split(";"):
            upstream(statement)
        sync(lite)
        assert same(lite, upstream), script
    upstream("update t set n = 0 where id = 4")
    assert sync(lite).read == 1
    upstream("alter table t1a set unlogged")
    assert "unlogged or foreign partition" in failures(lite)[0]


@on_both
def test_an_identity_that_is_changed_and_changed_back_is_noticed(lite, upstream):
    upstream("create table t (id int primary key, n int not null unique); insert into t values (1, 1), (2, 2)")
    follow(lite, upstream, "t")
    sync(lite)
    upstream("alter table t replica identity using index t_n_key")
    upstream("update t set id = 3 where id = 1")
    upstream("alter table t replica identity default")
    sync(lite)
    assert same(lite, upstream)


TYPES = """
    create type stage as enum ('open', 'won'); create type deal as (stage stage, amount int);
    create domain deals as deal[]; create domain known as stage; create type span as range (subtype = stage);
    create type account as (deals deals)"""
NESTED = {
    "stage[]": "'{won}'",
    "known": "'won'",
    "deal": "'(won,1)'",
    "account[]": "array[row(array['(won,1)'::deal])::account]",
    "span": "'[open,won]'",
    "span_multirange": "'{[open,won]}'",
}


@on_both
def test_a_renamed_label_or_attribute_reaches_every_type_that_contains_it(lite, upstream):
    upstream(f"{TYPES}; create table plain (id int primary key); insert into plain values (1)")
    for number, (kind, value) in enumerate(NESTED.items()):
        upstream(f"create table t{number} (id int primary key, v {kind}); insert into t{number} values (1, {value})")
    follow(lite, upstream, "plain", *(f"t{number}" for number in range(len(NESTED))))
    sync(lite)
    upstream("alter type stage rename value 'won' to 'closed'")
    assert sync(lite).read == len(NESTED)
    assert all("closed" in str(lite.rows(f"shop_t{number}")) for number in range(len(NESTED)))
    upstream("alter type deal rename attribute amount to cents")
    assert sync(lite).read == 2
    assert lite.rows("shop_t3") == [{"id": 1, "v": [{"deals": [{"stage": "closed", "cents": 1}]}]}]
    upstream("alter type stage rename value 'open' to 'new'")
    upstream("update t4 set v = '[new,new]'")
    upstream("alter type stage rename value 'new' to 'open'")
    sync(lite)
    assert loads.reconcile(lite.context, "shop").counts.written == 0


@on_both
def test_a_state_from_before_dependencies_were_recorded_needs_no_new_copy(lite, upstream):
    upstream(PARTITIONED)
    follow(lite, upstream, "t")
    sync(lite)
    with lite.store() as store:
        state = store.logs.get("shop")
        tables = {name: replace(table, dependencies=None) for name, table in state.tables.items()}
        store.logs.put("shop", replace(state, tables=tables, position=replace(state.position, origin="")))
    assert sync(lite).read == 0
    upstream("alter table t1 detach partition t1a; alter table t1 attach partition t1a for values from (0) to (10)")
    assert sync(lite).read == 2
