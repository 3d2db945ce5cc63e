"""The feed's tickets as a file and as a table, and publishing them."""

import csv
import random
import sys
from datetime import timedelta

import psycopg

from benchmarks import feed

TYPES = {"id": "integer", "priority": "integer", "score": "float", "escalated": "boolean", "customer_id": "integer"}
TYPES |= {"created_at": "timestamp", "updated_at": "timestamp"}


def write_csv(file, records):
    dice = random.Random(1)
    with file.open("w", newline="") as text:
        writer = csv.writer(text)
        for number in range(records):
            stamp = f"{feed.START + timedelta(seconds=number):%Y-%m-%dT%H:%M:%SZ}"
            row = feed.ticket(dice, number, stamp, stamp)
            row |= {f"customer_{name}": value for name, value in row.pop("customer").items()}
            writer.writerows([row.keys(), row.values()] if number == 0 else [row.values()])
    return list(row)


def table_of_tickets(url, file, names):
    kinds = {"integer": "bigint", "float": "float8", "timestamp": "timestamptz"}
    with psycopg.connect(url) as connection:
        columns = ", ".join(f"{name} {kinds.get(kind := TYPES.get(name, 'text'), kind)}" for name in names)
        connection.execute(f"create table tickets ({columns}, primary key (id))")
        with (
            connection.cursor().copy("copy tickets from stdin (format csv, header)") as copy,
            file.open("rb") as data,
        ):
            for chunk in iter(lambda: data.read(2**20), b""):
                copy.write(chunk)
        connection.execute("analyze tickets")


def publications(rig, store, with_dlt):
    """A publication of every row, and showing one of 10,000."""
    with rig.site(store) as site:
        write_csv(site.folder / "tickets.csv", rig.options.records)
        site.write("sources/tickets.yaml", {"file": {"path": "tickets.csv"}, "key": "id", "columns": TYPES})
        site.ingest("sync", "tickets")
        for name, rows in (("whole", rig.options.records), ("part", 10_000)):
            site.write(
                f"publications/{name}.yaml", {"sources": ["tickets"], "sql": f"select * from tickets limit {rows}"}
            )
            rig.note(store, f"publish, {name}", site.ingest("publish", name))
        for label, command in (("show 10,000", ("show", "part")), ("status, for people", ("status",))):
            measure = site.measure(
                sys.executable, "-m", "ingest_pipelines", *command, INGEST_STORE_URL=site.database or ""
            )
            rig.note(store, label, measure)
