"""The same rows as files and as a PostgreSQL table, loaded by us and by each peer."""

import csv
import random
import subprocess
import sys
from datetime import timedelta

import psycopg

from benchmarks import feed

TYPES = {"id": "integer", "priority": "integer", "score": "float", "escalated": "boolean", "customer_id": "integer"}
TYPES |= {"created_at": "timestamp", "updated_at": "timestamp"}
KINDS = ("csv", "parquet", "jsonl", "sql")
PEERS = ("dlt", "ingestr", "Sling")
_CONVERT = """
import duckdb
tickets = duckdb.sql("from 'tickets.csv'")
tickets.write_parquet("tickets.parquet")
duckdb.sql("copy (from tickets select * replace (strftime(created_at, '%xT%XZ') as created_at, "
           "strftime(updated_at, '%xT%XZ') as updated_at)) to 'tickets.jsonl'")
"""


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


def tables(rig, store, with_dlt):
    """Every contender merges by key. The peers load into PostgreSQL only."""
    with rig.site("postgres") as origin:
        names = write_csv(file := origin.folder / "tickets.csv", rig.options.records)
        table_of_tickets(origin.database, file, names)
        # In a process of its own, since a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, "-c", _CONVERT], cwd=origin.folder, env={"TZ": "UTC"}, check=True)
        for kind in rig.options.inputs:
            upstream = origin.database if kind == "sql" else str(file.with_suffix(f".{kind}"))
            _ours(rig, store, kind, upstream)
            # Sling reads Parquet through a DuckDB program that it downloads.
            for peer in PEERS[: 2 if kind == "parquet" else 3] if with_dlt and store == "postgres" else ():
                with rig.site(store) as site:
                    measure = {"dlt": rig.dlt, "ingestr": rig.ingestr, "Sling": rig.sling}[peer](site, kind, upstream)
                    _expect_rows(site, peer, rig.options.records)
                    rig.note(store, f"{peer}, {kind}", measure)


def _ours(rig, store, kind, upstream):
    source = {"sql": {"url": upstream, "table": "tickets"}} if kind == "sql" else {"file": {"path": upstream}}
    with rig.site(store) as site:
        site.write("sources/tickets.yaml", source | {"key": "id"} | ({"columns": TYPES} if kind == "csv" else {}))
        rig.note(store, kind, site.ingest("sync", "tickets", expect={"written": rig.options.records}))
        if kind == "sql":
            rig.note(store, "sql, reconcile", site.ingest("reconcile", "tickets", expect={"written": 0}))
            with psycopg.connect(upstream) as connection:
                newest = "select id from tickets order by id desc limit 100"
                connection.execute(f"update tickets set priority = priority + 1 where id in ({newest})")
            rig.note(store, "sql, reconcile, 100 changed", site.ingest("reconcile", "tickets", expect={"written": 100}))


def _expect_rows(site, peer, rows):
    with psycopg.connect(site.database) as connection:
        if connection.execute("select count(*) from main.tickets").fetchone() != (rows,):
            sys.exit(f"{peer} did not load {rows} rows.")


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
