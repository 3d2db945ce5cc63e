"""What is measured. Each case runs every contender once; the caller repeats it, so that they alternate."""

import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product

import httpx

from benchmarks.rig import HERE, Measure
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.store.state.runs import days, runs
from ingest_pipelines_tests.postgres import free_port

CURSOR = {"time": "updated_at", "order": "ascending", "start": "2024-01-01"}


def tickets(url, /, **more):
    rest = {"url": f"{url}/tickets", "params": {"since": "{since}"}, "records": "data", "pages": {"next_url": "next"}}
    return {"rest": rest | more, "key": "id", "cursor": CURSOR, "columns": {"amount": "decimal"}}


def load(rig, store, with_dlt):
    """The first load, and all that follows it on the same table."""
    records = rig.options.records
    url = rig.feed(records)
    with rig.site(store) as site:
        rig.note(store, "bare loop", site.measure(sys.executable, HERE / "bare_loop.py", f"{url}/tickets", site.store))
    if with_dlt:
        with rig.site(store) as site:
            rig.note(store, "dlt", rig.dlt(site, "rest", url))
            rig.note(store, "dlt, nothing new", rig.dlt(site, "rest", url))
    with rig.site(store) as site:
        site.write("sources/tickets.yaml", tickets(url))
        sql = "select status, count(*) as n from tickets group by status"
        site.write("publications/report.yaml", {"sources": ["tickets"], "sql": sql})
        rig.note(store, "first load", site.ingest("sync", "tickets", expect={"written": records}))
        rig.note(store, "nothing new", site.ingest("sync", "tickets", expect={"written": 0}))
        rig.note(store, "status", site.ingest("status"))
        site.ingest("publish", "report")
        httpx.get(f"{url}/set?edition=1")
        site.ingest("sync", "tickets", expect={"written": 10})
        rig.note(store, "verify", site.ingest("verify", "tickets"))
        rig.note(store, "publish", site.ingest("publish", "report"))
        httpx.get(f"{url}/set?edition=2&filter=off")
        rig.note(store, "10% changed", site.ingest("sync", "tickets", expect={"written": records // 10}))
        rig.note(store, "unchanged", site.ingest("sync", "tickets", expect={"skipped": records}))
        rig.note(store, "reconcile", site.ingest("reconcile", "tickets", expect={"skipped": records}))


def tenfold(rig, store, with_dlt):
    """Ten times the records."""
    records = rig.options.records * 10
    with rig.site(store) as site:
        site.write("sources/tickets.yaml", tickets(url := rig.feed(records)))
        measure = site.ingest("sync", "tickets", expect={"written": records})
        rig.note(store, "tenfold, a tenth of its time", replace(measure, seconds=measure.seconds / 10))
        for _ in range(3):
            rig.note(store, "tenfold, nothing new", site.ingest("sync", "tickets", expect={"written": 0}))
            rig.note(store, "tenfold, status", site.ingest("status"))
        site.ingest("verify", "tickets")
        httpx.get(f"{url}/set?edition=1")
        site.ingest("sync", "tickets", expect={"written": 10})
        rig.note(store, "tenfold, verify", site.ingest("verify", "tickets"))


def slices(rig, store, with_dlt):
    """An API with 100 ms of latency, under a budget of 100 requests a second."""
    records, url = 46_000, rig.feed(46_000)  # 32 days
    for parallel in (1, 8):
        with rig.site(store) as site:
            source = tickets(url, url=f"{url}/slow", params={"since": "{since}", "until": "{until}"}, rate="100/s")
            site.write("sources/tickets.yaml", source | {"cursor": CURSOR | {"parallel": parallel}})
            backfill = ("backfill", "tickets", "--from", "2024-01-01", "--to", "2024-02-01")
            rig.note(store, f"{parallel} at once", site.ingest(*backfill, expect={"written": records}))


def pages(rig, store, with_dlt):
    """`/status` and `/metrics` for 200 sources that have run every five minutes, for a day and for a year."""
    source = tickets(rig.feed(1000)) | {"cursor": CURSOR | {"start": "2024-01-01T00:49:50Z"}}
    with ExitStack() as stack:
        clients = {}
        for label, span in (("a day", 1), ("a year", 365)):
            site = stack.enter_context(rig.site(store))
            for number in range(200):
                site.write(f"sources/source_{number}.yaml", source)
            context = Context(site.folder, {"INGEST_STORE_URL": site.database or ""})
            for name in context.catalog.source_names:
                loads.sync(context, name)
            _repeat_runs(context, span)
            clients[label] = stack.enter_context(_served(site))
        for _, route, (label, client) in product(range(15), ("status", "metrics"), clients.items()):
            began = time.perf_counter()
            client.get(f"/{route}").raise_for_status()
            rig.note(store, f"/{route}, {label}", Measure(time.perf_counter() - began, 0))


def _repeat_runs(context, span):
    """Give every source its one run 288 times a day, as if nothing were ever pruned."""
    with context.open_store() as store, store.transaction():
        database, today = store.database, datetime.now(UTC).date()
        copied = ", ".join(f'"{column.name}"' for column in runs.c if column.name != "id")
        times = f"with recursive times(n) as (select 1 union all select n + 1 from times where n < {288 * span})"
        database.run(
            f"insert into {runs.name} ({copied}) {times} select {copied} from times, {runs.name} where id <= 200"
        )
        sums = ", ".join(column.name for column in days.c if column.name != "day")
        for back in range(1, span):
            day = today - timedelta(days=back)
            database.run(f"insert into {days.name} select '{day}', {sums} from {days.name} where day = '{today}'")
        database.run("analyze")


@contextmanager
def _served(site):
    port = str(free_port())
    environment = {"INGEST_STORE_URL": site.database or ""}
    command = [sys.executable, "-m", "ingest_pipelines", "serve", "--port", port]
    with subprocess.Popen(command, cwd=site.folder, env=environment, stderr=subprocess.PIPE) as server:
        try:
            server.stderr.readline()
            transport = httpx.HTTPTransport(retries=5)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=None) as client:
                assert len(client.get("/status?format=json").json()["sources"]) == 200
                yield client
        finally:
            server.terminate()
