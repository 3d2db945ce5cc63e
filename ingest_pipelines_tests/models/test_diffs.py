"""Comparing revisions."""

import random
from decimal import Decimal

import pytest

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.results import diffs
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines.store.data import totals
from ingest_pipelines_tests.models.kit import ORDERS, approve_all, chain, load_orders, model, verify
from ingest_pipelines_tests.models.test_lifecycle import forget
from ingest_pipelines_tests.upstream import make_tickets

EDITED = {1: ("ann@example.com", "500.10", "paid"), 3: ORDERS[3], 4: ("di@example.com", "1", "paid")}


def diff(project, name, *points):
    return diffs.diff(project.context, name, *points).as_json()


def counts(found):
    return found["added"], found["removed"], found["changed"]


def test_a_change_is_traced_from_a_publication_to_its_source(project):
    chain(project)
    project.publication("select id, amount from paid order by id desc", sources=["paid"])
    project.publish()
    assert counts(first := diff(project, "paid")) == (2, 0, 0) and first["from"] is None
    for _ in range(2):  # A load without changes does not hide the change before it.
        load_orders(project, EDITED)
        project.publish()
    found = diff(project, "report")
    assert counts(found) == (2, 2, 0) and found["sums"]["amount"] == {"before": "10.30", "after": "501.10"}
    assert counts(found["inputs"]["orders"]) == counts(diff(project, "orders")) == (1, 1, 1)
    examples = {example["change"]: example for example in diff(project, "orders")["examples"]}
    assert [examples["changed"][side]["amount"] for side in ("before", "after")] == ["10.10", "500.10"]
    assert examples["removed"]["before"]["placed_at"] == "2026-01-03T10:00:00+00:00"
    assert diff(project, "paid", "2", "1")["sums"] == {"amount": {"before": "501.10", "after": "10.30"}}
    with pytest.raises(UsageError, match="or a tag"):
        diff(project, "paid", "yesterday")


def test_an_edited_model_is_compared_in_the_columns_that_stay(project):
    chain(project)
    model(project, "paid", "select cast(id as text) as id, amount, 1.5 as rate from orders where id <> 2")
    verify(project, "paid")
    found = diff(project, "paid")
    assert counts(found) == (1, 1, 0) and "edited" in found["notes"][0]
    assert found["columns"] == {"added": ["rate"], "removed": ["email"], "retyped": ["id"]}
    assert found["sums"]["rate"]["before"] is None and counts(found["inputs"]["orders"]) == (0, 0, 0)


def test_a_held_source_or_publication_shows_what_an_approval_would_let_through(lite):
    rules = {"assertions": {"small": "select id from orders where amount > 100"}}
    load_orders(lite, verify=rules)
    lite.publication(
        "select sum(amount) as total from orders", sources=["orders"], verify={"drift": {"sum(total)": "9%"}}
    )
    assert lite.publish().published
    for orders in (ORDERS | {1: EDITED[1]}, EDITED):
        load_orders(lite, orders, verify=rules)
        assert verify(lite, "orders").held_by
    assert counts(found := diff(lite, "orders")) == (1, 1, 1) and "not verified" in found["notes"][0]
    approve_all(lite, "orders")
    assert not lite.publish().published
    found = diff(lite, "report")
    assert found["sums"]["total"] == {"before": "15.30", "after": "506.10"} and "orders" in found["inputs"]


def test_a_held_mass_delete_counts_as_removed(project, api):
    api.put(*make_tickets(300))
    project.source(api)
    project.sync()
    verify(project, "tickets")
    for number in list(api.tickets)[20:]:
        del api.tickets[number]
    loads.reconcile(project.context, "tickets")
    found = diff(project, "tickets")
    assert counts(found) == (0, 280, 0) and found["rows"] == {"before": 300, "after": 20}


def test_stored_sums_equal_those_of_the_rows_through_edits_a_rewind_and_an_erasure(project, monkeypatch):
    monkeypatch.setattr(totals, "LARGE", 1)
    chance, orders = random.Random(1), dict(ORDERS)
    amounts = ("-0.05", "7", "12.345", "123456789012345678901234.5", "-99999999999999.99")

    def check():
        verify(project, "orders")
        with project.store() as store:
            numbers = [str(revision.number) for revision in store.revisions.recent("orders")]
        for number in numbers:
            ((exact,),) = (row.values() for row in project.query("select sum(amount) from orders", number))
            assert Decimal(diff(project, "orders", number)["sums"]["amount"]["before"]) == exact

    for _ in range(4):
        orders |= {chance.randrange(2, 9): ("x@example.com", chance.choice(amounts), "paid") for _ in range(3)}
        load_orders(project, orders, verify={"drift": False})
        verify(project, "orders")
    with project.store() as store:
        assert store.database.fetch("select count(*) from _ingest_totals") == [(1,)]
    check()
    forget(project, "ann@example.com")
    repairs.rewind(project.context, "orders", 2, lambda loss: True)
    check()


def test_a_huge_float_that_was_corrected_leaves_no_trace_in_the_sums(lite, monkeypatch):
    monkeypatch.setattr(totals, "LARGE", 1)
    for amount in ("1", "1e30", "2"):
        orders = ORDERS | {1: ("ann@example.com", amount, "paid")}
        load_orders(lite, orders, columns={"amount": "float"}, verify={"drift": False})
        verify(lite, "orders")
    assert diff(lite, "orders", "1")["sums"]["amount"] == {"before": "6.2", "after": "7.2"}
