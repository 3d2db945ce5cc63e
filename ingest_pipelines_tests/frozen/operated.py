"""A project that has been in production: a change log, destinations, and the decisions of its operators.

`operate` is run once, by the release that the files are frozen from. The tests declare the same project, rebuild its
upstream, and open what that release left. Only `Project` is used, so nothing here depends on the store's tables.
"""

import json
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines import IngestError, Project
from ingest_pipelines_tests.frozen.project import WRITTEN_AT
from ingest_pipelines_tests.upstream import TicketApi, make_ticket, stamp

ERASED = "erased@example.com"
DESTINATIONS = {
    "warehouse": {
        "sources": ["shop", "tickets", "trades"],
        "postgres": {"url": "postgresql://postgres@127.0.0.1/warehouse"},
    },
    "local": {"sources": ["shop_orders"], "duckdb": {"path": "local.duckdb"}},
    "lake": {"sources": ["shop_orders"], "delta": {"path": "lake"}},
}
CHANGES = "update orders set amount = 2.25 where id = 2; delete from orders where id = 3"
"""The upstream database runs this between the two syncs that were frozen."""
_QUERIES = (
    *(f"select * from verified.{name} order by id" for name in ("shop_orders", "shop_customers", "tickets", "rates")),
    *(f"select * from verified.{name}__history order by id, _valid_from" for name in ("shop_orders", "tickets")),
    *(f"select * from {name} order by id" for name in ("stock", "verified.stock")),
    "select * from verified.trades order by variant, id",
    "select * from verified.tickets__lines order by 1, 2",
    "select * from verified.tickets_graph order by 1",
    "select * from verified.report",
    "select * from verified._freshness order by name",
)


class Operator(Project):
    """The public operations on a scratch project, with its clock and variables."""

    def __init__(self, scratch):
        super().__init__(scratch.folder)
        self.scratch = scratch

    @property
    def _context(self):
        return self.scratch.context


def ticket(number, hours_ago=None, **fields):
    email = ERASED if number == 3 else f"customer{number}@example.com"
    usual = {"subject": f"order #{number}", "email": email, "amount": f"{number}.10", "lines": [{"sku": "a"}]}
    return make_ticket(number, stamp(WRITTEN_AT, hours=hours_ago or 20 - number), **usual | fields)


def final_tickets():
    """Return the tickets that the API had at the last sync. Number 5 is a dead letter."""
    return [ticket(1), ticket(2, 2, amount="2.20"), ticket(3), ticket(4), ticket(5, amount="a lot"), ticket(6, 1)]


@contextmanager
def declared(project, later=timedelta(0), tickets="tickets"):
    """Declare the project at `later` after its writing, and yield its ticket API.

    The database URLs have no port, because the port is part of a source's identity. `PGPORT` supplies it.
    """
    project.clock.ahead = WRITTEN_AT + later - datetime.now(UTC)
    with TicketApi(paging="token") as api:
        project.variables["SECRET_API"] = api.origin
        graph = {"fields": "subject", "entities": {"patterns": {"order": r"#(\d+)"}}}
        shaped = {"columns": {"amount": "decimal"}, "shape": {"children": "lines"}, "enrich": {"graph": graph}}
        project.source(api, tickets, rest=api.rest(url="${SECRET_API}/tickets"), **shaped)
        log = {"url": "postgresql://postgres@127.0.0.1/shop", "changes": "log"}
        for name, settings in {
            "shop": {"sql": log, "tables": {"customers": None, "orders": None}},
            "trades": {"variants": {place: {"file": {"path": f"{place}.json"}} for place in ("eu", "us")}},
            "rates": {"file": {"path": "rates.json"}},
            "stock": {
                "file": {"path": "stock/*.json"},
                "verify": {"assertions": {"negative": "select id from stock where n < 0"}},
            },
        }.items():
            project.write(f"sources/{name}.yaml", {"key": "id"} | settings)
        for name, settings in DESTINATIONS.items():
            project.write(f"destinations/{name}.yaml", settings)
        yield api


def declare_report(project):
    sql = "select (select decimal_sum(amount) from shop_orders) as total, (select count(*) from tickets) as tickets"
    project.publication(sql, sources=["shop_orders", "tickets"], formats=["json"])


def operate(project, upstream):
    """Run the project until it has every kind of state that a store can lose."""
    operator = Operator(project)
    with declared(project, tickets="issues") as api:
        operator.sync("shop")
        for file in ("eu", "us", "rates", "stock/first"):
            project.write(f"{file}.json", json.dumps([{"id": 1, "n": 1}, {"id": 2, "n": 2}]))
        api.put(*map(ticket, (1, 2, 3, 4)))
        for name in ("issues", "trades", "rates", "stock"):
            operator.sync(name)
        operator.enrich("issues")
        operator.rename("issues", "tickets", by="operator")
        for name in ("rates", "stock"):
            operator.verify(name)
        declare_report(project)
        _publish_and_deliver(operator)

        upstream.skip_log_segment()  # puts the frozen position beyond that of a newly created slot
        upstream.execute(CHANGES)
        operator.sync("shop")
        operator.publish("report")
        api.put(*final_tickets())
        operator.sync("tickets")
        operator.approve("tickets", "a known record", by="operator")
        operator.forget("tickets", "email", ERASED, reason="asked to", yes=True, by="operator")
        operator.enrich("tickets")
        operator.verify("tickets_graph")
        _publish_and_deliver(operator)

        operator.pause("rates", "the provider is moving", by="operator")
        project.write("stock/second.json", json.dumps([{"id": 3, "n": -1}]))
        operator.sync("stock")
        with pytest.raises(IngestError, match="negative"):
            operator.verify("stock")


def _publish_and_deliver(operator):
    operator.publish("report")
    for name in DESTINATIONS:
        operator.deliver(name)


def observe(project):
    """Return what users can read, by query, as plain JSON values."""
    return json.loads(json.dumps({sql: project.query(sql) for sql in _QUERIES}, default=str))
