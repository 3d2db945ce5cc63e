"""The main job through `ingest run`, on public data that others made."""

import csv
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from decimal import Decimal

import httpx

from ingest_pipelines_tests.postgres import free_port

INVOICES = """
rest:
  url: ${DATASETTE}/Chinook_Sqlite/Invoice.json
  params: {_shape: array, _size: 50, _sort: InvoiceDate, InvoiceDate__gte: "{since}"}
  pages: {link_header: next}
key: InvoiceId
cursor: {time: InvoiceDate, order: ascending, format: "%Y-%m-%d %H:%M:%S"}
columns: {Total: decimal}
retry: {attempts: 1}
verify: {min_rows: 412, required: [BillingCountry, Total]}
"""
REVENUE = """
sources: [invoices]
sql: select billing_country as country, decimal_sum(total) as revenue from invoices group by 1 order by 1
expect: {columns: [country, revenue]}
"""


@contextmanager
def datasette(file):
    port = free_port()
    command = [sys.executable, "-m", "datasette", "-i", file, "-h", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                assert server.poll() is None, "Datasette did not start"
                try:
                    httpx.get(f"http://127.0.0.1:{port}/-/versions.json", trust_env=False)
                    break
                except httpx.TransportError:
                    time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def revenue_in(file):
    """Worked out apart from the product, in whole cents."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as chinook:
        cents = chinook.execute("select BillingCountry, sum(cast(round(Total * 100) as int)) from Invoice group by 1")
        return {country: Decimal(total) / 100 for country, total in cents}


def by_country(rows):
    return {row["country"]: Decimal(row["revenue"]) for row in rows}


def test_chinook_revenue_is_exact_and_is_retained_when_datasette_stops(project, shared_data):
    file = shared_data / "chinook" / "Chinook_Sqlite.sqlite"
    project.write("sources/invoices.yaml", INVOICES)
    project.write("publications/revenue.yaml", REVENUE)
    stored = f"select invoice_id, _rev from _rows_{project.node_id('invoices')} order by 1"

    with datasette(file) as project.variables["DATASETTE"]:
        project.run("run")
        first, shown = project.query(stored), project.ask("show", "revenue")
        assert [row["invoice_id"] for row in first] == list(range(1, 413))
        assert shown["state"] == "current"
        assert by_country(shown["rows"]) == revenue_in(file)
        assert str(sum(by_country(shown["rows"]).values())) == "2328.60"
        with (project.folder / "published/revenue/current/data.csv").open() as published:
            assert by_country(csv.DictReader(published)) == revenue_in(file)

        project.run("run")
        assert project.query(stored) == first
        assert project.query(f"select count(*) as n from _past_{project.node_id('invoices')}") == [{"n": 0}]
        verified = project.ask("show", "revenue")

    failed = project.run("run", exits=1)
    reason = project.status("invoices").last_error
    assert "refused" in reason.lower()
    assert reason in failed.stdout + failed.stderr
    retained = project.ask("show", "revenue")
    assert retained["state"] == "retained"
    assert (retained["verified_at"], retained["rows"]) == (verified["verified_at"], shown["rows"])


def test_the_usgs_feed_arrives_whole_with_its_nesting_times_and_mixed_numbers(lite, api, shared_data):
    feed = (shared_data / "usgs-earthquakes" / "earthquakes.first1000.json").read_bytes()
    api.answer_with(feed)
    cursor = {"time": "properties.updated", "format": "epoch_ms"}
    lite.source(api, "quakes", rest={"url": api.url, "records": "features"}, cursor=cursor)
    lite.publication("select count(*) as n from quakes where properties__mag >= 4.5", "strong", sources=["quakes"])

    lite.run("run")

    assert lite.shown("strong") == ("current", [{"n": 51}])
    stored = {
        row["id"]: (row["properties__mag"], row["properties__updated"], row["geometry__coordinates"])
        for row in lite.ask("query", "select * from quakes")
    }
    assert len(stored) == 1000
    for quake in json.loads(feed)["features"]:
        magnitude, updated, coordinates = stored[quake["id"]]
        assert magnitude == quake["properties"]["mag"]
        assert datetime.fromisoformat(updated) == datetime.fromtimestamp(quake["properties"]["updated"] / 1000, UTC)
        assert coordinates == quake["geometry"]["coordinates"]


def test_a_datasette_table_is_added_and_published_with_no_edit(lite, shared_data):
    lite.write(
        "publications/revenue.yaml", "sources: [invoices]\nsql: select count(*) as n, sum(total) as total from invoices"
    )
    with datasette(shared_data / "chinook/Chinook_Sqlite.sqlite") as address:
        lite.run("add", "invoices", f"{address}/Chinook_Sqlite/Invoice")
        lite.run("run", "revenue")
    assert lite.shown("revenue") == ("current", [{"n": 412, "total": Decimal("2328.60")}])
