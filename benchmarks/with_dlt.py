"""The same loads by dlt, in its own environment: `with_dlt.py rest|csv|parquet|jsonl|sql UPSTREAM STORE TABLE`."""

import sys
from pathlib import Path

import dlt

# It wants a password.
kind, upstream, store, table = (text.replace("postgres@", "postgres:unused@") for text in sys.argv[1:])
on_postgres = store.startswith("postgresql://")


def from_rest():
    from dlt.sources.rest_api import rest_api_resources

    since = {"type": "incremental", "cursor_path": "updated_at", "initial_value": "2024-01-01T00:00:00Z"}
    endpoint = {"path": "tickets", "data_selector": "data", "params": {"since": since}}
    client = {"base_url": upstream, "paginator": {"type": "json_link", "next_url_path": "next"}}
    return rest_api_resources({"client": client, "resources": [{"name": "tickets", "endpoint": endpoint}]})[0]


@dlt.resource(name=table)
def from_csv():
    """Arrow batches skip dlt's normaliser, which makes them its fastest way in."""
    from pyarrow import csv, decimal128

    yield from csv.open_csv(
        upstream,
        csv.ReadOptions(block_size=16 * 2**20),
        csv.ParseOptions(newlines_in_values=True),
        csv.ConvertOptions(column_types={"amount": decimal128(12, 2)}),
    )


@dlt.resource(name=table)
def from_parquet():
    from pyarrow import parquet

    yield from parquet.ParquetFile(upstream).iter_batches(100_000)


@dlt.resource(name=table)
def from_jsonl():
    from pyarrow import json

    yield from json.open_json(upstream, json.ReadOptions(block_size=16 * 2**20))


def from_sql():
    from dlt.sources.sql_database import sql_table

    return sql_table(upstream.replace("://", "+psycopg2://"), table, backend="connectorx", chunk_size=100_000)


destination = (
    dlt.destinations.postgres(store)
    if on_postgres
    else dlt.destinations.duckdb(store)
    if store.endswith(".duckdb")
    else dlt.destinations.sqlalchemy(f"sqlite:///{Path(store).resolve()}")
)
dlt.pipeline("benchmark", "dlt_state", destination=destination, dataset_name="main").run(
    {"rest": from_rest, "csv": from_csv, "parquet": from_parquet, "jsonl": from_jsonl, "sql": from_sql}[kind](),
    primary_key="id",
    write_disposition="merge",
    loader_file_format="parquet" if kind != "rest" else "csv" if on_postgres else None,
)
