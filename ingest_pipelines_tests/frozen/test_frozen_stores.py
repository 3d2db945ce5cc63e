"""What each release stored opens whole, and goes on from where it stood."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
import sqlalchemy as sa

from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import approvals, repairs
from ingest_pipelines.store.repository import metadata
from ingest_pipelines_tests.business import reconcile_due
from ingest_pipelines_tests.frozen.dumps import dialect_of, load_store
from ingest_pipelines_tests.frozen.project import ALL, FIRST, SOURCES, upstreams

HERE = Path(__file__).parent
FORMATS = ["format_1", "format_2", "format_3"]


def only(name):
    return pytest.mark.parametrize("frozen", [name], indirect=True)


@pytest.fixture(params=FORMATS)
def frozen(request, project):
    load_store(project, (HERE / f"{request.param}.{dialect_of(project)}.sql").read_text())
    with upstreams(project, later=timedelta(minutes=10)) as fill:
        fill(ALL)
        yield project


def test_it_opens_whole(frozen):
    amount = "select amount from tickets where id = 1"
    assert [frozen.query(amount, as_of) for as_of in (1, 2)] == [[{"amount": Decimal(n)}] for n in ("0.01", "1.10")]
    assert frozen.query("select count(*) as n from tickets__lines", as_of=2) == [{"n": FIRST}]
    assert frozen.query("select balance from balances") == [{"balance": 100}]
    assert [(letter.key, letter.approved) for letter in repairs.dead_letters(frozen.context)] == [("99", True)]
    assert frozen.shown() == ("retained", [{"total": Decimal("21.60"), "n": FIRST}])
    with frozen.store() as store:
        assert [(one.by, one.reason) for one in store.findings.approvals("tickets")] == [("operator", "a known record")]
        assert store.sweeps.all_open().keys() == {*SOURCES}


def test_it_is_migrated_to_the_tables_of_a_new_store(frozen):
    with frozen.store() as store:
        found = sa.inspect(store.database.connection)
        for table in metadata.tables.values():
            assert {one["name"] for one in found.get_columns(table.name)} == {one.name for one in table.columns}
            assert {one["name"] for one in found.get_indexes(table.name)} >= {one.name for one in table.indexes}


@only("format_1")
def test_its_payments_wait_for_their_customers(frozen):
    with frozen.store() as store:
        assert len(store.event_decisions.unknown_customers("pay")) == FIRST


@only("format_2")
def test_its_verified_tables_are_read_as_they_were(frozen):
    assert frozen.query("select balance from verified.balances") == [{"balance": 100}]
    assert frozen.query("select count(*) as n from verified.tickets") == [{"n": FIRST}]


@only("format_1")
def test_it_gains_verified_tables_without_reading_anything(frozen):
    standings = {row["name"]: row for row in frozen.query("select * from verified._freshness")}
    assert (standings["counts"]["state"], standings["balances"]["state"]) == (frozen.shown("counts")[0], "none")
    assert verified_tables.verify(frozen.context, "balances").held_by is None
    assert frozen.query("select * from verified.balances order by 1") == frozen.rows("balances")
    assert all(row["_valid_from"] for row in frozen.query("select * from verified.balances__history"))
    if frozen.store_url:
        with frozen.store() as store:
            assert len(store.database.fetch("select * from verified.balances")) == len(frozen.rows("balances"))


def test_each_open_sweep_goes_on_and_nothing_asks_for_an_approval(frozen):
    for name in SOURCES:
        loaded = frozen.sync(name)
        assert (loaded.outcome, loaded.finished) == ("ok", True), loaded
        assert 0 < loaded.counts.read < ALL, loaded
    assert frozen.sync("tickets_graph").finished  # its open sweep was on an earlier revision
    assert frozen.sync("balances").counts.read == 0
    assert approvals.findings(frozen.context, "counts") == []
    assert frozen.publish("counts").published and frozen.publish().published
    expected = dict.fromkeys(SOURCES, ALL) | {"pay": ALL + FIRST, "balances": 1}
    assert frozen.shown("counts") == ("current", [expected])
    assert frozen.shown() == ("current", [{"total": Decimal("468.00"), "n": ALL}])
    for name in ("tickets", "exports", "accounts"):
        assert frozen.sync(name).counts.read <= 1


def test_the_first_default_reconciliation_and_drift_verdict_hold_and_delete_nothing(project):
    load_store(project, (HERE / f"format_2.{dialect_of(project)}.sql").read_text())
    healthy, rows = ("tickets", "exports", "posts", "tapped", "yielded"), 96  # enough new rows to be judged for drift
    with upstreams(project, later=timedelta(days=7)) as fill:
        fill(rows)
        for name in 2 * (*healthy, "accounts"):  # the first sync ends the sweep that was begun a week ago
            assert project.sync(name).finished
        with closing(sqlite3.connect(project.folder / "app.db", isolation_level=None)) as database:
            database.execute("delete from accounts where id = 1")
        done = {name: (loaded.outcome, loaded.counts.deleted) for name, loaded in reconcile_due(project).items()}
        assert done == dict.fromkeys(("tickets", "accounts", "tapped"), ("ok", 0))
        for name in healthy:
            assert verified_tables.verify(project.context, name).held_by is None
        assert all(len(project.rows(name)) == rows for name in (*healthy, "accounts"))
        assert [finding.kind for finding in approvals.findings(project.context, "accounts")] == ["gone-rows"]
    with project.store() as store:
        assert store.verified.standing("tickets").reconciled_at
        assert store.baselines.get("tickets").through > 2
