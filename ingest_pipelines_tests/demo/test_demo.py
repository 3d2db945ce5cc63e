import os
import re
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import httpx
import psutil
import pytest

from ingest_pipelines.demo import setup, shop
from ingest_pipelines.demo.api import SampleApi
from ingest_pipelines.errors import BusyError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.results import publications, queries
from ingest_pipelines.operations.sources import loads

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def get(url, **query):
    return httpx.get(url, params=query or None, trust_env=False, timeout=30)


def test_orders_keep_arriving_and_each_moves_on_in_one_version():
    since, later = NOON - timedelta(hours=2), NOON + timedelta(hours=1)
    before, after = ({order["id"]: order for order in shop.orders(since, now)} for now in (NOON, later))
    assert len(after) == len(list(shop.orders(since, later))) == len(before) + 120
    assert {order["status"] for order in before.values()} == {"placed", "shipped", "delivered"}
    assert {after[number]["status"] for number in before} == {"delivered"}
    assert all(after[number]["amount"] == order["amount"] for number, order in before.items())
    assert max(order["updated_at"] for order in before.values()) == NOON.isoformat()


def test_the_api_pages_through_every_order_and_says_that_they_are_generated():
    since = NOON - timedelta(days=1, minutes=10)
    with SampleApi(clock=lambda: NOON) as api:
        page = get(f"{api.url}/orders", since=since.isoformat()).json()
        found = page["data"]
        while page["next"]:
            page = get(page["next"]).json()
            found += page["data"]
        assert found == list(shop.orders(since, NOON))
        assert len(found) > 2000
        assert "Generated sample data" in page["notice"]
        assert get(f"{api.url}/orders", since="soon").status_code == 400


def test_a_second_demo_goes_on_from_the_first_though_its_api_has_to_move(tmp_path, monkeypatch):
    folder = tmp_path / ".demo"
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(setup, "_API_PORT", 0)

    def load():
        context = Context(folder)
        assert [loads.sync(context, name).outcome for name in ("orders", "products")] == ["ok", "ok"]
        assert publications.publish(context, "revenue").published
        amounts = [row["amount"] for row in queries.query(context, "select amount from orders", None).records()]
        revenue = [Decimal(row["revenue"]) for row in publications.show(context, "revenue").result.records()]
        assert sum(revenue) == sum(amounts) > 0
        return len(amounts)

    with setup.staged(folder) as first:
        orders = load()
        with pytest.raises(BusyError, match="already running"), setup.staged(folder):
            pass
    monkeypatch.setattr(setup, "_API_PORT", first.server_port)
    with socket.create_server(first.server_address), setup.staged(folder) as second:
        assert second.url != first.url
        assert load() >= orders


@contextmanager
def demo(project, port):
    """Yields what it has printed by the time it is ready, then presses Ctrl-C."""
    with project.start("demo", "--port", str(port), stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        watchdog = threading.Timer(240, process.terminate)
        watchdog.start()
        try:
            printed = ""
            while "Ctrl-C stops everything" not in printed:
                line = process.stdout.readline()
                assert line, printed
                printed += line
            yield printed
            children = psutil.Process(process.pid).children(recursive=True)
            os.killpg(process.pid, signal.SIGINT)
            printed += process.communicate(timeout=60)[0]
        finally:
            watchdog.cancel()
            process.terminate()
    assert process.returncode == 0, printed
    assert "Traceback" not in printed, printed
    assert children
    _, left = psutil.wait_procs(children, timeout=60)
    assert [child for child in left if child.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.slow
def test_the_demo_publishes_and_shows_dagster_until_ctrl_c_and_starts_again(lite):
    lite.variables["INGEST_STORE_URL"] = "the visitor's own store, which the demo must not use"
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        for _ in range(2):
            with demo(lite, taken) as printed:
                assert "revenue: current" in printed
                assert all(product["name"] in printed for product in shop.PRODUCTS)
                ui, api = (re.search(rf"{name} +(http\S+)", printed)[1] for name in ("Dagster's UI", "Sample API"))
                assert "dagster_version" in get(f"{ui.rstrip('/')}/server_info").json()
                assert get(f"{api}/orders").json()["data"]
    assert (lite.folder / ".demo/published/revenue/current/index.html").exists()
    assert not (lite.folder / ".ingest").exists()
