"""Building a model beside the store's own `create table as`, verifying many idle models, and explaining a change."""

import sqlite3
import time
from contextlib import closing

import psycopg

from benchmarks.rig import Measure

MANY = 100
COLUMNS = "id, placed, region, customer, amount"
SOURCE = {
    "file": {"path": "orders.csv"},
    "key": "id",
    "deadline": "1h",
    "columns": {"id": "integer", "placed": "date", "amount": "decimal"},
}


def _load(site, rows, edited=0):
    lines = (
        f"{n},2026-01-{n % 28 + 1:02},region {n % 12},customer {n % 9973},{n % 500 + (n < edited)}.25\n"
        for n in range(rows)
    )
    with (site.folder / "orders.csv").open("w") as file:
        file.write(f"{COLUMNS.replace(' ', '')}\n")
        file.writelines(lines)
    site.write("sources/orders.yaml", SOURCE)
    site.ingest("sync", "orders")
    site.ingest("verify", "orders")


def _model(site, name, sql):
    (site.folder / "models").mkdir(exist_ok=True)
    (site.folder / f"models/{name}.sql").write_text(sql)


def _create_table_as(site):
    if site.database:
        connection = psycopg.connect(site.database, autocommit=True)
    else:
        connection = sqlite3.connect(site.folder / ".ingest/store.db", isolation_level=None)
    with closing(connection):
        began = time.perf_counter()
        connection.execute(f"create table plain as select {COLUMNS} from orders")
        seconds = time.perf_counter() - began
        connection.execute("drop table plain")
    return Measure(seconds, 0)


def models(rig, store, with_dlt):
    """A build is also timed without the command's start, which is what verifying it once more takes."""
    with rig.site(store) as site:
        _load(site, rig.options.records)
        for run in range(rig.options.runs):
            rig.note(store, "create table as", _create_table_as(site))
            for name, label in ((f"bag_{run}", "model"), (f"keyed_{run}", "model with a key")):
                _model(site, name, f"select {COLUMNS} from orders")
                if label != "model":
                    site.write(f"models/{name}.yaml", {"key": "id"})
                first, again = (site.ingest("verify", name, expect={"revision": 1, "held": False}) for _ in range(2))
                rig.note(store, f"{label}, command", first)
                rig.note(store, f"{label}, build", Measure(first.seconds - again.seconds, first.megabytes))
        _load(site, rig.options.records, edited=100)
        for name, label in (("bag_0", "model"), ("keyed_0", "model with a key")):
            rig.note(store, f"{label}, 100 changed", site.ingest("verify", name, expect={"revision": 2}))


def idle_models(rig, store, with_dlt):
    """Ten chains read one source, and a last model reads them all. No rows are read, so their number is small."""
    with rig.site(store) as site:
        _load(site, 1000)
        for n in range(MANY - 1):
            parent = f"m{n - 10}" if n >= 10 else "orders"
            _model(site, f"m{n}", f"select id, region, amount + {n} as amount from {parent} where id >= {n}")
        ends = (f"select sum(amount) as total from m{n}" for n in range(MANY - 11, MANY - 1))
        _model(site, "totals", " union all ".join(ends))
        site.ingest("verify", "totals")
        for _ in range(rig.options.runs):
            rig.note(store, "100 models, status", site.ingest("status"))
            rig.note(store, "100 models, unchanged", site.ingest("verify", "totals", expect={"revision": 1}))
            site.ingest("sync", "orders")
            rig.note(store, "100 models, after an empty sync", site.ingest("verify", "totals", expect={"revision": 1}))


def diffs(rig, store, with_dlt):
    """Explain 100 changed rows of a source and of a row-for-row model, at a tenth of the rows and at all of them."""
    for size, rows in (("a tenth", rig.options.records // 10), ("all", rig.options.records)):
        with rig.site(store) as site:
            _model(site, "copied", f"select {COLUMNS} from orders")
            site.write("models/copied.yaml", {"key": "id"})
            for edited in (0, 100):
                _load(site, rows, edited)
                site.ingest("verify", "copied")
            for _ in range(rig.options.runs):
                rig.note(store, f"{size}, status", site.ingest("status"))
                for name, kind in (("orders", "source"), ("copied", "model")):
                    rig.note(store, f"{size}, diff of a {kind}", site.ingest("diff", name, expect={"changed": 100}))
