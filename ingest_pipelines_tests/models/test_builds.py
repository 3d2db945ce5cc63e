import random
from collections import Counter
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from ingest_pipelines.builder import build_model, pinned_tables
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.project import checks, status
from ingest_pipelines.operations.results import explanations
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.data.streams import stream_of_view
from ingest_pipelines_tests.models.kit import ORDERS, chain, freshness, load_orders, model, revision, verified, verify

MORE = ORDERS | {4: ("di@example.com", "0.01", "paid")}


def test_a_chain_is_exact_and_records_what_it_was_built_from(project):
    chain(project)
    load_orders(project, MORE)
    verify(project, "revenue")
    assert verified(project, "revenue") == [(Decimal("10.31"),)]
    assert verified(project, "revenue", as_of=1) == [(Decimal("10.30"),)]
    assert len(verified(project, "paid__history")) == 3
    with project.store() as store:
        assert [store.builds.inputs("revenue", number) for number in (1, 2)] == [
            {"orders": 1, "paid": 1},
            {"orders": 2, "paid": 2},
        ]
        assert store.rows("paid").newer_than(1) == 1
    assert status.status(project.context).models["paid"].rows == 3
    assert checks.check(project.context).exit_code == 0


def test_only_changed_inputs_definitions_and_clocks_cause_a_build(lite):
    chain(lite)
    model(lite, "recent", "select id from paid where date('now') > '2020'")
    verify(lite, "recent")
    before = freshness(lite)["revenue"]["data_as_of"]
    load_orders(lite)
    verify(lite, "revenue"), verify(lite, "recent")
    assert [revision(lite, name).number for name in ("paid", "revenue", "recent")] == [1, 1, 2]
    assert before < freshness(lite)["revenue"]["data_as_of"] == freshness(lite)["orders"]["data_as_of"]
    load_orders(lite, ORDERS | {3: ("cy@example.com", "6", "open")})
    verify(lite, "revenue")
    assert [revision(lite, name).number for name in ("paid", "revenue")] == [2, 1]
    model(lite, "revenue", "select sum(amount) * 100 as total from paid")
    verify(lite, "revenue")
    assert verified(lite, "revenue") == [(1030,)]


def test_a_model_without_a_key_is_a_bag_of_which_only_the_difference_is_stored(project):
    load_orders(project)
    chance, before = random.Random(1), Counter()
    for number in range(1, 7):
        rows = Counter(chance.choices([(1, "a"), (1, None), (2, "a"), (2, "null"), (None, "")], k=8))
        selects = (
            f"select {n or 'cast(null as integer)'} as n, {'null' if t is None else repr(t)} as t"
            for n, t in rows.elements()
        )
        model(project, "bag", " union all ".join(selects))
        assert not verify(project, "bag").held_by
        assert Counter(verified(project, "bag")) == rows
        with project.store() as store:
            assert store.rows("bag").newer_than(number - 1) == (rows - before).total()
        before = rows


def test_types_survive_expressions(project):
    load_orders(project)
    day = "cast(placed_at as date)" if project.store_url else "date(placed_at)"
    model(
        project,
        "first",
        f"select min(placed_at) as at, min({day}) as day, count(*) as n, "
        "avg(id) * 1.0 as mean, null as blank, max(amount) / 4 as quarter from orders",
    )
    verify(project, "first")
    (row,) = verified(project, "first")
    assert row == (datetime(2026, 1, 2, 10, tzinfo=UTC), date(2026, 1, 2), 3, 2, None, Decimal("2.525"))


def test_words_beside_decimals_make_a_text_column(lite):
    load_orders(lite)
    model(lite, "labels", "select case when id = 1 then amount else 'none' end as label from orders")
    verify(lite, "labels")
    assert verified(lite, "labels") == [("10.10",), ("none",), ("none",)]


def test_columns_can_change_and_a_held_revision_leaves_the_verified_ones_alone(project):
    chain(project)
    rules = {"assertions": {"none": "select * from paid"}}
    model(project, "paid", "select email as id, id as amount, status from orders", key="id", verify=rules)
    assert verify(project, "paid").held_by
    old = [(1, "ann@example.com", Decimal("10.10")), (2, "bob@example.com", Decimal("0.20"))]
    assert verified(project, "paid") == old
    if project.store_url:
        with project.store() as store:
            assert store.database.fetch("select * from verified.paid order by 1") == old
    project.write("models/paid.yaml", {"key": "id"})
    assert not verify(project, "revenue").held_by
    assert verified(project, "paid")[0] == ("ann@example.com", 1, "paid") and verified(project, "revenue") == [(6,)]
    assert verified(project, "paid", as_of=1) == old
    if project.store_url:
        with project.store() as store:
            assert store.database.fetch("select * from verified.paid order by 1")[0] == ("ann@example.com", 1, "paid")


ENDLESS = "with recursive n(i) as (select 1 union all select i from n) select count(*) as id from n, orders"


@pytest.mark.parametrize(
    ("sql", "settings", "message"),
    [
        ("select id,\n  -- amont\n  amont from orders", {}, "models/paid.sql:3: its SQL failed"),
        ("select 7 as id from orders", {}, "models/paid.yaml:1: the key is repeated: 3 rows have id = '7'"),
        ("select nullif(id, 1) as id from orders", {}, "models/paid.yaml:1: the key id is null in 1 of its rows"),
        ("select email from orders", {}, "models/paid.yaml:1: the result has no column id"),
        ("select id, id from orders", {}, "models/paid.sql:1: the result has 2 columns named id"),
        (
            ENDLESS,
            {"deadline": "200ms"},
            "models/paid.sql:1: It was not built within 0.2 s, the deadline in models/paid.yaml:2",
        ),
    ],
)
def test_a_failed_build_names_its_place_and_keeps_the_verified_rows(project, sql, settings, message):
    chain(project)
    model(project, "paid", sql, key="id", **settings)
    assert message in verify(project, "revenue").held_by.reason
    assert verified(project, "revenue") == [(Decimal("10.30"),)] and len(verified(project, "paid")) == 2
    assert {freshness(project)[name]["state"] for name in ("paid", "revenue")} == {"retained"}
    assert explanations.explain(project.context, "revenue").cause == "paid"
    model(project, "paid", "select id, email, amount from orders where status = 'paid'", key="id")
    assert verify(project, "revenue").standing.state == "current"


def test_a_broken_definition_makes_its_readers_retained(lite):
    chain(lite)
    model(lite, "paid", "select * from nowhere")
    assert status.status(lite.context).models["revenue"].state == "retained"
    with pytest.raises(DefinitionError, match=r"models/paid\.sql:1"):
        verify(lite, "revenue")


def test_a_tightened_limit_and_a_late_model_are_judged_by_the_age_of_its_own_rows(lite):
    chain(lite)
    lite.clock.advance(hours=5)
    load_orders(lite, MORE, freshness={"block": "2h"})
    lite.variables["INGEST_ENV"] = "development"
    verify(lite, "orders")
    states = {name: row["state"] for name, row in freshness(lite).items()}
    assert states == {"orders": "current", "paid": "retained", "revenue": "retained"}


def test_a_model_over_a_history_sees_every_version(project):
    chain(project)
    load_orders(project, ORDERS | {1: ("ann@example.com", "11", "paid")})
    model(
        project, "versions", "select id, amount, _valid_from, _valid_to from orders__history", key=["id", "_valid_from"]
    )
    assert not verify(project, "versions").held_by
    first = project.query("select amount from verified.versions where id = 1 and _valid_to is not null")
    assert first == [{"amount": Decimal("10.10")}] and len(verified(project, "versions__history")) == 4


@pytest.mark.parametrize("was_built", [True, False])
def test_an_enrichment_that_is_behind_does_not_take_a_model_back(project, was_built):
    enrich = {"labels": {"python": "labels:copy", "fields": ["status"]}}
    project.write("labels.py", "def copy(rows):\n    return rows['status'].to_frame('label')\n")
    load_orders(project, enrich=enrich)
    project.sync("orders_labels")
    model(project, "ids", "select id from orders", key="id")
    model(project, "labelled", "select count(*) as n from ids left join orders_labels using (id)")
    if was_built:
        verify(project, "ids")
    load_orders(project, ORDERS | {4: ("di@example.com", "7", "paid")}, enrich=enrich)
    verify(project, "ids")
    ahead = freshness(project)["ids"]
    assert not verify(project, "labelled").held_by
    assert verified(project, "labelled") == [(3,)] and len(verified(project, "ids")) == 4
    assert freshness(project)["ids"] == ahead and freshness(project)["labelled"]["state"] == "current"
    assert revision(project, "ids").number == 2
    project.sync("orders_labels")
    assert not verify(project, "labelled").held_by and verified(project, "labelled") == [(4,)]


def test_a_cte_can_have_the_name_of_the_table_that_it_reads(project):
    load_orders(project)
    sql = """-- Größe
        with dearer as (select a.id from "orders" as a join orders on a.amount > orders.amount where orders.id = 3),
        orders as (select orders.id, amount * 3 as amount from ORDERS join dearer using (id))
        select id, amount from orders"""
    model(project, "tripled", sql)
    assert not verify(project, "tripled").held_by
    assert verified(project, "tripled") == [(1, Decimal("30.30"))]


def test_a_model_can_select_all_of_the_history_of_a_model_over_a_history(project):
    load_orders(project)
    model(project, "versions", "select * from orders__history")
    model(project, "changes", "select * from versions__history")
    assert not verify(project, "changes").held_by
    assert len(project.query("select _input_input_valid_from from verified.changes__history")) == 3


def test_a_python_model_is_built_again_when_its_code_changes(project):
    chain(project)
    project.write("models/doubled.yaml", {"python": "marts:doubled", "sources": ["paid"], "key": "id"})
    for factor, revisions in ((2, 1), (2, 1), (3, 2)):
        code = f"def doubled(paid):\n    return paid.assign(amount=paid.amount * {factor})[['id', 'amount']]\n"
        project.write("marts.py", code + "#" * factor)
        assert not verify(project, "doubled").held_by
        assert verified(project, "doubled")[1] == (2, Decimal("0.20") * factor)
        assert revision(project, "doubled").number == revisions


def test_models_can_be_built_on_each_other_without_storing_anything(project):
    chain(project)
    model(project, "paid", "select id, amount * 100 as amount from orders")
    catalog, staged = project.context.catalog, {}
    with project.store() as store:
        if project.store_url:
            store.database.run("set role pg_read_all_data")
        for edited in map(catalog.model, ("paid", "revenue")):
            tables = pinned_tables(store, catalog, edited, {"orders": 1}, staged)
            staged[edited.name] = build_model(store, catalog, edited, tables, Deadline(60))
        assert stream_of_view(store.database, staged["revenue"].view).table().rows == [(1530,)]
    assert revision(project, "paid").number == 1 and verified(project, "revenue") == [(Decimal("10.30"),)]
