"""Deliveries, beside each library's own bulk write. `python -m benchmarks.destinations KIND STORE PLACE` is that write.

It reads the store as a delivery does and hands the batches to the library, with no gates, record or freshness.
"""

import sys
from contextlib import ExitStack
from pathlib import Path

KINDS = ("duckdb", "postgres", "delta", "iceberg")


def deliveries(rig, store, with_dlt):
    """The first delivery to each kind, the next after 100 rows have changed, and a reconciliation after each."""
    _deliver(rig, store, rig.options.records, KINDS, "")
    if with_dlt and store == "sqlite":
        _end_to_end(rig)


def deliveries_tenfold(rig, store, with_dlt):
    _deliver(rig, store, rig.options.records * 10, KINDS, "tenfold, ")


def _deliver(rig, store, records, kinds, label):
    from benchmarks.tables import TYPES, write_csv

    with ExitStack() as stack:
        site = stack.enter_context(rig.site(store))
        write_csv(site.folder / "1.csv", records)
        site.write("sources/tickets.yaml", {"file": {"path": "*.csv"}, "columns": TYPES, "key": "id", "deadline": "2h"})
        site.ingest("sync", "tickets", expect={"written": records})
        site.ingest("verify", "tickets")
        places = {}
        for kind in kinds:
            ours, theirs = (_place(kind, stack.enter_context(rig.site("postgres"))) for _ in range(2))
            places[kind] = ours
            site.write(f"destinations/to_{kind}.yaml", {"sources": ["tickets"], kind: _settings(kind, ours)})
            if not label:
                command = (sys.executable, __file__, kind, site.database or "", theirs)
                rig.note(store, f"{kind}, the library", site.measure(*command))
            rig.note(store, f"{label}{kind}, first delivery", _delivered(site, kind, records))
            rig.note(store, f"{label}{kind}, reconciled", _reconciled(site, kind, 0))
        with (site.folder / "1.csv").open() as lines, (site.folder / "2.csv").open("w") as changed:
            changed.write(next(lines))
            spread = (line for at, line in enumerate(lines) if at % (records // 100) == 0)
            changed.writelines(line.replace(",", ",edited ", 1).replace(",2024-", ",2020-") for line in spread)
        site.ingest("sync", "tickets", expect={"written": 100})
        for kind in kinds:
            rig.note(store, f"{label}{kind}, 100 changed", _delivered(site, kind, 100))
            rig.note(store, f"{label}{kind}, nothing changed", _delivered(site, kind, 0))
            rig.note(store, f"{label}{kind}, reconciled after changes", _reconciled(site, kind, 0))
            if kind in ("duckdb", "postgres"):
                _edit_a_row(kind, places[kind])
                rig.note(store, f"{label}{kind}, one row repaired", _reconciled(site, kind, 1))


def _reconciled(site, kind, rows):
    measure = site.ingest("reconcile", f"to_{kind}", expect={"outcome": "ok", "repaired": rows})
    if '"skipped":null' not in measure.output:
        sys.exit(f"The table should have been compared: {measure.output}")
    return measure


def _edit_a_row(kind, place):
    import duckdb
    import psycopg

    with (duckdb if kind == "duckdb" else psycopg).connect(place) as connection:
        connection.execute("update tickets set priority = priority + 1 where id = 7")


def _delivered(site, kind, rows):
    measure = site.ingest("deliver", f"to_{kind}", expect={"outcome": "ok"})
    if f'"rows_written":{rows},' not in measure.output:
        sys.exit(f"The delivery should have written {rows} rows: {measure.output}")
    return measure


def _end_to_end(rig):
    from benchmarks.cases import tickets

    url = rig.feed(rig.options.records)
    with rig.site("sqlite") as site:
        site.store = str(site.folder / "lake.duckdb")
        rig.note("sqlite", "dlt, REST to DuckDB", rig.dlt(site, "rest", url))
    with rig.site("sqlite") as site:
        site.write("sources/tickets.yaml", tickets(url))
        site.write("destinations/lake.yaml", {"sources": ["tickets"], "duckdb": {"path": "lake.duckdb"}})
        rig.note("sqlite", "REST to DuckDB", site.ingest("run", expect={"outcome": "ok"}))


def _place(kind, site):
    return site.database if kind == "postgres" else str(site.folder / "lake")


def _catalog(place):
    return {"name": "lake", "type": "sql", "uri": f"sqlite:///{place}.db", "warehouse": f"file://{place}"}


def _settings(kind, place):
    return {"postgres": {"url": place}, "iceberg": {"catalog": _catalog(place), "namespace": "a"}}.get(
        kind, {"path": place}
    )


def _bulk_write(kind, rows, place):
    if kind == "duckdb":
        import duckdb

        duckdb.connect(place).execute("create table tickets as select * from rows").close()
    elif kind == "delta":
        from deltalake import write_deltalake

        write_deltalake(place, rows)
    elif kind == "iceberg":
        from pyiceberg.catalog import load_catalog

        (catalog := load_catalog(**_catalog(place))).create_namespace("a")
        catalog.create_table("a.tickets", rows.schema).append(rows)
    else:
        _copy_to_postgres(rows, place)


def _copy_to_postgres(rows, url):
    import psycopg
    import pyarrow as pa
    from pyarrow import csv

    types = {"int64": "bigint", "double": "float8", "bool": "boolean", "string": "text"}
    columns = ", ".join(f"{field.name} {types.get(str(field.type), 'timestamptz')}" for field in rows.schema)
    with psycopg.connect(url) as connection:
        connection.execute(f"create table tickets ({columns})")
        with connection.cursor().copy("copy tickets from stdin (format csv)") as copy:
            for batch in rows:
                csv.write_csv(batch, lines := pa.BufferOutputStream(), csv.WriteOptions(include_header=False))
                copy.write(lines.getvalue().to_pybytes())


def main(kind, store_url, place):
    import pyarrow as pa

    from ingest_pipelines.domain.changeset import Field, arrow_schema
    from ingest_pipelines.store import Store
    from ingest_pipelines.store.data import arrow_batches

    with Store(Path(".ingest"), store_url) as store:
        columns = store.rows("tickets").state().schema.visible
        schema = arrow_schema([Field(column.name, column.type) for column in columns])
        batches = arrow_batches.read(store.database, f"select {', '.join(schema.names)} from tickets", schema)
        _bulk_write(kind, pa.RecordBatchReader.from_batches(schema, batches), place)


if __name__ == "__main__":
    main(*sys.argv[1:])
