"""The baseline, `bare_loop.py URL STORE`: fetch a page, parse it, upsert it durably, and nothing else.

It is told the schema, validates nothing, and keeps no cursor and no history.
"""

import sqlite3
import sys
from operator import itemgetter

import httpx
import msgspec

TABLE = """
create table tickets (
    id bigint primary key, subject text, body text, status text, priority bigint, score float8, escalated boolean,
    assignee text, created_at timestamptz, updated_at timestamptz, amount numeric,
    customer_id bigint, customer_plan text
)
"""
FLAT = ("id", "subject", "body", "status", "priority", "score", "escalated", "assignee", "created_at", "updated_at")
FLAT += ("amount",)
NAMES = (*FLAT, "customer_id", "customer_plan")
ON_CONFLICT = f"on conflict (id) do update set {', '.join(f'{name} = excluded.{name}' for name in NAMES[1:])}"


def batches(url):
    flat, nested = itemgetter(*FLAT), itemgetter("id", "plan")
    with httpx.Client() as client:
        while url:
            body = msgspec.json.decode(client.get(url).content)
            yield [flat(ticket) + nested(ticket["customer"]) for ticket in body["data"]]
            url = body["next"]


def into_sqlite(url, file):
    connection = sqlite3.connect(file)
    connection.executescript(f"pragma journal_mode = wal; pragma synchronous = full; {TABLE}")
    for rows in batches(url):
        with connection:
            connection.executemany(f"insert into tickets values ({','.join('?' * len(NAMES))}) {ON_CONFLICT}", rows)


def into_postgres(url, database):
    import psycopg

    with psycopg.connect(database) as connection:
        connection.execute(f"{TABLE}; create temp table incoming (like tickets) on commit delete rows")
        for rows in batches(url):
            with connection.cursor().copy("copy incoming from stdin") as copy:
                for row in rows:
                    copy.write_row(row)
            connection.execute(f"insert into tickets table incoming {ON_CONFLICT}")
            connection.commit()


if __name__ == "__main__":
    (into_postgres if sys.argv[2].startswith("postgresql://") else into_sqlite)(*sys.argv[1:])
