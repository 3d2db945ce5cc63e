"""Source databases for tests."""

import sqlite3
from contextlib import closing

import psycopg

_INVOICE = """
create table "Invoice" (
    "InvoiceId" integer primary key, "CustomerId" integer not null, "InvoiceDate" timestamp not null,
    "BillingAddress" text, "BillingCity" text, "BillingState" text, "BillingCountry" text, "BillingPostalCode" text,
    "Total" numeric(10, 2) not null
)
"""


def execute(url, script):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(script)


def copy_invoices(chinook, postgres_url):
    """Copy the table Invoice from Chinook's SQLite file, with its names."""
    with (
        closing(sqlite3.connect(f"{chinook.as_uri()}?immutable=1", uri=True)) as lite,
        psycopg.connect(postgres_url) as postgres,
    ):
        postgres.execute(_INVOICE)
        with postgres.cursor().copy('copy "Invoice" from stdin') as copy:
            for row in lite.execute("select * from Invoice"):
                copy.write_row(row)
