"""Which store may write a destination's table."""

import json
import shutil
from dataclasses import replace

import pytest

from ingest_pipelines.destinations import records
from ingest_pipelines.errors import DestinationError, IngestError
from ingest_pipelines.operations.project import checks, takeovers
from ingest_pipelines.operations.results import deliveries
from ingest_pipelines.operations.sources import erasures
from ingest_pipelines.testing.destination_trial import DestinationTrial

ORDERS = [{"id": 1, "amount": 10}, {"id": 2, "amount": 20}]
REFUSED = "another store owns the table orders.*ingest take-over warehouse"


@pytest.fixture
def production(example, tmp_path):
    trial = DestinationTrial(example, tmp_path / "production")
    trial.load(ORDERS)
    deliveries.deliver(trial.context, "warehouse")
    return trial


@pytest.fixture
def stranger(example, tmp_path):
    return DestinationTrial(example, tmp_path / "stranger")


def copy_of(trial):
    return DestinationTrial(trial.example, shutil.copytree(trial.folder, trial.folder.with_name("copy")))


def contents(trial):
    return trial.read("orders"), trial.read("_ingest_freshness")


def take_over(trial, yes=True):
    return takeovers.take_over(trial.context, "warehouse", lambda loss: yes)


def as_format_2_left_it(trial):
    with trial.context.open_store() as store, trial.connected() as writer:
        held = records.HeldTable("orders", writer.records(["orders"])["orders"])
        old = {name: value for name, value in json.loads(held.text).items() if name not in ("owner", "rows", "paths")}
        writer.apply([replace(records.record_update("orders", held, held.record), record=json.dumps(old))], [])
        store.outputs.put("warehouse", replace(store.outputs.get("warehouse"), claim=None))


def test_a_store_with_nothing_verified_leaves_the_row_of_freshness_alone(production, stranger):
    before = contents(production)
    with pytest.raises(DestinationError, match=REFUSED):
        deliveries.deliver(stranger.context, "warehouse")
    assert contents(production) == before


def test_check_finds_the_owner_even_without_a_store(production, stranger):
    result = checks.check(stranger.context, ["warehouse"], live=True).results[-1]
    assert result.level == "failed" and str(production.folder) in result.message
    assert not (stranger.folder / ".ingest/store.db").exists()


def test_a_copy_is_refused_until_it_takes_over_and_then_goes_on_incrementally(production):
    copy = copy_of(production)
    copy.load([*ORDERS, {"id": 3, "amount": 30}])
    with pytest.raises(IngestError, match="add --yes"):
        take_over(copy, yes=False)
    with pytest.raises(DestinationError, match=REFUSED):
        copy.deliver()
    assert take_over(copy) == ["the table orders in warehouse"]
    assert take_over(copy) == []
    assert copy.deliver() == {"orders": ("merge", 1)}


def test_forgetting_in_a_copy_changes_nothing_there_and_says_so(production):
    before, copy = contents(production), copy_of(production)
    done = erasures.forget(copy.context, "orders", ("id", "1"), "asked", lambda loss: True, lambda *names: None)
    assert "another store owns" in done.problems[0]
    assert contents(production) == before


@pytest.mark.parametrize("example", ["duckdb", "delta"], indirect=True)
def test_projects_with_different_tables_share_a_schema(production, stranger, example):
    (stranger.folder / "sources/orders.yaml").rename(stranger.folder / "sources/refunds.yaml")
    stranger._write("destinations/warehouse.yaml", {"sources": ["refunds"], **example.settings})
    (before,) = example.read("_ingest_freshness")
    deliveries.deliver(stranger.context, "warehouse")
    rows = {row["name"]: row for row in example.read("_ingest_freshness")}
    assert rows.keys() == {"orders", "refunds"} and rows["orders"] == before


@pytest.mark.parametrize("example", ["delta"], indirect=True)
def test_a_table_that_lost_its_record_keeps_its_owner(production, example):
    from deltalake import DeltaTable

    copy = copy_of(production)
    DeltaTable(f"{example.settings['delta']['path']}/orders").delete("id = 1")
    with pytest.raises(DestinationError, match=REFUSED):
        copy.deliver()
    assert production.deliver() == {"orders": ("create", 2)}


@pytest.mark.parametrize("example", ["duckdb", "delta", "iceberg"], indirect=True)
def test_a_table_of_format_2_goes_to_the_store_whose_revision_it_holds(production, stranger):
    as_format_2_left_it(production)
    copy = copy_of(production)
    stranger.load(ORDERS)
    with pytest.raises(DestinationError, match=REFUSED):
        stranger.deliver()
    assert production.deliver() == {}
    with pytest.raises(DestinationError, match=REFUSED):
        copy.deliver()
    production.load([*ORDERS, {"id": 3, "amount": 30}])
    assert production.deliver() == {"orders": ("merge", 1)}


@pytest.mark.parametrize("format_2", [False, True])
def test_a_column_that_takes_the_name_of_another_is_written_whole(production, format_2):
    if format_2:
        as_format_2_left_it(production)
    production.declare(shape={"rename": {"amount": "gross", "net": "amount"}})
    production.load([*ORDERS, {"id": 3, "amount": 30, "net": 24}])
    production.deliver()
    assert [(row["gross"], row["amount"]) for row in production.read("orders")] == [(10, None), (20, None), (30, 24)]


def test_columns_that_swap_their_names_between_two_deliveries_are_written_whole(production):
    rows = [{"id": 1, "amount": 10, "net": 8}]
    production.load(rows)
    production.deliver()
    for rename in ({"amount": "spare"}, {"amount": "spare", "net": "amount"}, {"amount": "net", "net": "amount"}):
        production.declare(shape={"rename": rename})
        production.load(rows)
    production.deliver()
    assert production.read("orders") == [{"id": 1, "net": 10, "amount": 8}]
