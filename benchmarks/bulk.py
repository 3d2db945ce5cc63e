"""The same rows as files and as a PostgreSQL table, loaded by us and by each peer. Every contender merges by key."""

import shutil
import sys
from contextlib import ExitStack
from itertools import product

import psycopg

from benchmarks.data import TYPES, change, export

KINDS = ("csv", "parquet", "jsonl", "sql")
PEERS = ("dlt", "ingestr", "Sling")
_CURSOR = {"cursor": {"time": "updated_at"}}
_TIDY = {
    "subject": "translate(subject, 'üéàã', 'ueaa')",
    "body": "trim(translate(body, E'üéàã,\"\\n', 'ueaa   '))",
    "priority": "coalesce(priority, 0)",
    "amount": "coalesce(amount, 0)",
    "assignee": "coalesce(assignee, 'none')",
}


def _spelled(number, time):
    return {"amount": number} | {name: f"to_char({name}, '{time}')" for name in ("created_at", "updated_at")}


SPELLINGS = {
    "tidy": (_TIDY, ""),
    "ordinary": ({}, ""),
    "all quoted": ({}, ", force_quote *"),
    "German": (
        _spelled("translate(to_char(amount, 'FM9,990.00'), ',.', '.,')", "DD.MM.YYYY HH24:MI:SS")
        | {"score": "replace(score::text, '.', ',')"},
        ", delimiter ';'",
    ),
    "American": (_spelled("to_char(amount, 'FM$9,990.00')", "FMMM/FMDD/YYYY FMHH12:MI:SS AM"), ""),
    "tabs and NULL": ({"assignee": "coalesce(assignee, '')"}, ", delimiter E'\\t', null 'NULL'"),
    "bad cells": ({"priority": "case when id % 5000 = 0 then 'high' else priority::text end"}, ""),
}
"""Ways to write the tickets as CSV: the SQL for the columns that differ, and the options of COPY."""
COMPARED = {
    **{
        f"{table}, {kind}": tuple(f"{table}, {kind}, {peer}" for peer in PEERS) for table, kind in product(TYPES, KINDS)
    },
    **{
        f"{table}, {kind}, {work}": (f"{table}, {kind}",)
        for table, kind, work in product(TYPES, KINDS, ("reconcile", "1 changed", "10% changed"))
    },
    **{f"CSV, {spelling}": ("CSV, tidy",) for spelling in SPELLINGS if spelling != "tidy"},
}


def tables(rig, store, with_dlt):
    """First loads. The peers load into PostgreSQL only."""
    data, options = rig.data, rig.options
    for table, kind in product(options.tables, options.inputs):
        upstream = data.url if kind == "sql" else str(data.file(table, kind))
        with rig.site(store) as site:
            _first_load(rig, store, site, table, kind, upstream)
        for peer in options.contenders if with_dlt and store == "postgres" else ():
            if (peer, kind) == ("Sling", "parquet"):  # it would download a DuckDB program
                continue
            with rig.site(store) as site:
                measure = getattr(rig, peer.lower())(site, kind, upstream, table)
                with psycopg.connect(site.database) as connection:
                    if connection.execute(f"select count(*) from main.{table}").fetchone() != (options.records,):
                        sys.exit(f"{peer} did not load {options.records} rows.")
                rig.note(store, f"{table}, {kind}, {peer}", measure)


def rereads(rig, store, with_dlt):
    """What follows a first load: a reconciliation, and new exports in which one row and a tenth of the rows differ."""
    data, records = rig.data, rig.options.records
    for table, kind in product(rig.options.tables, rig.options.inputs):
        with rig.site(store) as site, ExitStack() as stack:
            if kind == "sql":
                upstream = stack.enter_context(data.copy_of_database())
            else:
                upstream = str(shutil.copy(data.file(table, kind), site.folder / f"export.{kind}"))
            _first_load(rig, store, site, table, kind, upstream)
            rig.note(store, f"{table}, {kind}, reconcile", site.ingest("reconcile", table, expect={"written": 0}))
            for label, rows in (("1", 1), ("10%", records // 10)):
                if kind == "sql":
                    change(upstream, table, rows)
                else:
                    shutil.copy(data.file(table, kind, rows), upstream)
                measure = site.ingest("sync", table, expect={"written": range(rows, rows + 2)})
                rig.note(store, f"{table}, {kind}, {label} changed", measure)


def spellings(rig, store, with_dlt):
    """Ordinary CSV files against a tidy one, which has no cursor, decimal, null, accent, quote or padding."""
    with psycopg.connect(rig.data.url) as connection:
        names = [column.name for column in connection.execute("select * from tickets limit 0").description]
    for spelling in rig.options.spellings:
        columns, options = SPELLINGS[spelling]
        with rig.site(store) as site:
            listed = ", ".join(f"{columns.get(name, name)} as {name}" for name in names)
            export(rig.data.url, f"select {listed} from tickets", site.folder / "tickets.csv", options)
            source = {"file": {"path": "tickets.csv"}, "key": "id", "columns": TYPES["tickets"]}
            source |= {"columns": TYPES["tickets"] | {"amount": "float"}} if spelling == "tidy" else _CURSOR
            site.write("sources/tickets.yaml", source | {"deadline": "2h"})
            written = rig.options.records - (rig.options.records // 5000 if spelling == "bad cells" else 0)
            rig.note(store, f"CSV, {spelling}", site.ingest("sync", "tickets", expect={"written": written}))


def _first_load(rig, store, site, table, kind, upstream):
    source = {"sql": {"url": upstream, "table": table}} if kind == "sql" else {"file": {"path": upstream}}
    source |= {"columns": {"csv": TYPES[table], "jsonl": {"amount": "decimal"}}.get(kind, {})}
    site.write(
        f"sources/{table}.yaml", source | {"key": "id", "deadline": "2h"} | (_CURSOR if table == "tickets" else {})
    )
    rig.note(store, f"{table}, {kind}", site.ingest("sync", table, expect={"written": rig.options.records}))
