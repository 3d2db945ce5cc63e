"""A released store keeps its operators' decisions, and goes on with the same slot and the same destination tables."""

import gzip
import json
import os
import shutil
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import duckdb
import pyarrow as pa
import pytest
from deltalake import DeltaTable

from ingest_pipelines import IngestError
from ingest_pipelines_tests.business import reconcile_due
from ingest_pipelines_tests.frozen.dumps import dialect_of, load_store
from ingest_pipelines_tests.frozen.operated import (
    CHANGES,
    DESTINATIONS,
    Operator,
    declare_report,
    declared,
    final_tickets,
    ticket,
)
from ingest_pipelines_tests.frozen.upstream_server import upstream_server

HERE = Path(__file__).parent
FORMATS = ["format_2", "format_3"]
ORDERS = "select id, amount from {} order by id"


@contextmanager
def thawed(project, folder):
    """Restore a frozen store and its project's files, ten minutes after they were written."""
    facts = json.loads((folder / "facts.json").read_text())
    load_store(project, (folder / "store.sql").read_text())
    shutil.copytree(folder / "lake", project.folder / "lake")
    shutil.copytree(folder / "publications", project.folder / "published", symlinks=True)
    (project.folder / "local.duckdb").write_bytes(gzip.decompress((folder / "local.duckdb.gz").read_bytes()))
    for name, (text, modified) in facts["files"].items():
        os.utime(project.write(name, text), ns=(modified, modified))
    declare_report(project)
    if "identity" in facts:
        _keep_identity(project, facts["identity"])
    with declared(project, later=timedelta(minutes=10)) as api:
        api.put(*final_tickets())
        yield SimpleNamespace(project=project, operator=Operator(project), api=api, facts=facts, folder=folder)


def _keep_identity(project, store_id):
    """Make the store the one that was frozen. A dump that is loaded elsewhere would count as a copy."""
    with project.store() as store, store.transaction():
        store.identity.current()
        store.identity.replace([(address, run, store_id) for address, run, _ in store.identity.addresses()])


@pytest.fixture(params=FORMATS)
def frozen(request, project):
    with thawed(project, HERE / f"{request.param}.operated.{dialect_of(project)}") as found:
        yield found


@pytest.fixture
def upstream(frozen, postgres_server):
    """The upstream database with its slot, and the warehouse with its delivered tables."""
    with upstream_server() as server:
        ((slot, position),) = frozen.facts["slots"].items()
        server.restore_slot(slot, position, CHANGES)
        server.execute((frozen.folder / "warehouse.sql").read_text(), "warehouse")
        yield server


def test_every_table_reads_as_it_did(frozen):
    for sql, expected in frozen.facts["queries"].items():
        rows = json.loads(json.dumps(frozen.project.query(sql), default=str))
        assert [{column: row[column] for column in expected[0]} for row in rows] == expected, sql
    assert frozen.project.query("select amount from tickets where id = 2", as_of=1) == [{"amount": Decimal("2.10")}]
    assert frozen.api.calls == []


def test_the_decisions_of_its_operators_still_hold(frozen):
    operator = frozen.operator
    assert [letter["key"] for letter in operator.dead_letters("tickets")] == ["5"]
    assert operator.approve("tickets", "again", by="operator") == {"approved": [], "waiting": []}  # it was approved
    actions = {(action["subject"], action["kind"]) for action in operator.audit()["actions"]}
    assert actions >= {("tickets", "renamed"), ("tickets", "forgot"), ("rates", "pause")}

    with pytest.raises(IngestError, match="the provider is moving"):
        operator.sync("rates")
    operator.resume("rates")
    assert [operator.sync(name)["read"] for name in ("rates", "trades", "stock")] == [0, 0, 0]

    with pytest.raises(IngestError, match="negative"):
        operator.verify("stock")
    assert len(operator.read("stock", verified=True)) == 2
    (finding,) = operator.approve("stock", "expected", by="operator")["waiting"]  # it has to be named
    operator.approve("stock", "expected", findings=[finding["id"]], by="operator")
    operator.verify("stock")
    assert len(operator.read("stock", verified=True)) == 3

    frozen.api.put(ticket(3, 0.1), ticket(7, 0.1))  # the upstream sends the erased ticket again
    assert operator.sync("tickets")["read"] == 3  # these two, and the ticket at the cursor
    assert operator.enrich("tickets")["written"] == 1
    operator.verify("tickets")
    assert sorted(operator.read("tickets", verified=True)["id"]) == [1, 2, 4, 6, 7]


def test_it_goes_on_with_the_same_slot_and_sends_only_changed_rows(frozen, upstream):
    operator, folder = frozen.operator, frozen.project.folder

    def deliver():
        """Return the rows that were sent, by destination and table."""
        done = {name: operator.deliver(name)["tables"] for name in DESTINATIONS}
        return {
            (name, table): (facts["action"], facts["rows_written"])
            for name, tables in done.items()
            for table, facts in tables.items()
            if facts["action"] != "none"
        }

    def identities():
        tables = "select relname, oid from pg_class where relkind = 'r' and relname like 'shop%' order by 1"
        return upstream.execute(tables, "warehouse"), DeltaTable(folder / "lake/shop_orders").metadata().id

    before = identities()
    assert deliver() == {}

    upstream.execute("insert into orders values (21, 1); update orders set amount = 0 where id = 1")
    upstream.execute("delete from orders where id = 4")
    loaded = operator.sync("shop")
    assert (loaded["outcome"], loaded["written"], loaded["deleted"]) == ("ok", 2, 1)
    assert loaded["read"] <= 3  # a new copy would read 21 rows
    assert upstream.slots().keys() == frozen.facts["slots"].keys() and upstream.slots() != frozen.facts["slots"]

    assert deliver() == {(name, "shop_orders"): ("merge", 2) for name in DESTINATIONS}
    assert identities() == before
    orders = upstream.execute(ORDERS.format("orders"))
    assert upstream.execute(ORDERS.format("shop_orders"), "warehouse") == orders
    with duckdb.connect(folder / "local.duckdb", read_only=True) as local:
        local.register("lake", pa.table(DeltaTable(folder / "lake/shop_orders").scan()))
        assert [local.sql(ORDERS.format(table)).fetchall() for table in ("shop_orders", "lake")] == [orders, orders]

    published = operator.publish("report")
    assert (published["state"], published["version"]) == ("current", 5)
    assert frozen.project.query("select total from verified.report") == [{"total": sum(row[1] for row in orders)}]


@pytest.mark.parametrize("frozen", ["format_2"], indirect=True)
def test_a_week_later_its_first_default_reconciliations_find_nothing(frozen, upstream):
    operator, project = frozen.operator, frozen.project
    project.clock.advance(days=7)
    for name in ("shop", "tickets"):
        operator.sync(name)
    done = {name: (loaded.counts.written, loaded.counts.deleted) for name, loaded in reconcile_due(project).items()}
    assert done == dict.fromkeys(("shop_customers", "shop_orders", "tickets", "trades_eu", "trades_us"), (0, 0))
    assert operator.publish("report")["state"] == "current"
    assert project.query("select reconciled_at from verified._freshness where name = 'report'")[0]["reconciled_at"]
    operator.deliver("local")
    assert operator.reconcile("local")["tables"]["shop_orders"]["repaired"] == 0
