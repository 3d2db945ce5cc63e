"""The rows of the bulk benchmarks, as PostgreSQL tables and as files. They are the same in every run."""

import subprocess
import sys

import psycopg

from ingest_pipelines.runtime.postgres_copy import copied_lines
from ingest_pipelines_tests.postgres import database

_TABLES = """
create function word(seed bigint) returns text language sql immutable return (array[
    'account', 'billing', 'Zürich', 'cancel', 'charge', 'crashes', 'déjà', 'missing', 'network', 'payment', 'São Paulo'
])[abs(hashint8(seed)) % 11 + 1];

create table tickets as select
    n::bigint as id,
    concat_ws(' ', word(n), word(-n), left(md5(n::text), 12)) as subject,
    concat(
        word(n * 3), ' ', md5((n * 3)::text), case when n % 5 = 0 then ', ' else ' ' end, md5((n * 5)::text),
        case when n % 40 = 0 then E'\\n\\n"Thanks"\\n' else ' ' end, word(n * 7), ' ', md5((n * 7)::text),
        case when n % 3 = 0 then ' ' end
    ) as body,
    (array['new', 'waiting', 'closed'])[abs(hashint4(n)) % 3 + 1] as status,
    nullif(n % 5, 0)::bigint as priority,
    case when n % 17 > 0 then (hashint4(n) % 500000 / 100.0 + 4000)::numeric(12, 2) end as amount,
    abs(hashint4(-n)) % 10000 / 7::float8 as score,
    n % 11 = 0 as escalated,
    'agent' || nullif(n % 30, 0) as assignee,
    timestamptz '2020-01-01Z' + n * interval '100s' as created_at,
    timestamptz '2024-01-01Z' + n * interval '1s' as updated_at
from generate_series(1, {records}) as n;
alter table tickets add primary key (id);
create index on tickets (updated_at, id);

create table contacts as select
    'c_' || left(md5(n::text), 24) as id,
    concat(word(n), ' ', initcap(word(-n))) as name,
    left(md5((-n)::text), 10) || '@example.com' as email,
    case when n % 4 > 0 then concat(n % 200, ' ', word(n * 3), case when n % 8 = 1 then E'\\n' else ', ' end, n) end
        as address,
    (abs(hashint4(n)) % 10000000 / 100.0)::numeric(12, 2) as amount,
    case when n % 3 > 0 then date '1950-01-01' + abs(hashint4(-n)) % 20000 end as born_on,
    timestamptz '2023-01-01Z' + abs(hashint4(n)) % 30000000 * interval '1s' as created_at
from generate_series(1, {records}) as n;
alter table contacts add primary key (id);
"""
TYPES = {
    "tickets": {"id": "integer", "priority": "integer", "amount": "decimal", "score": "float", "escalated": "boolean"}
    | {"created_at": "timestamp", "updated_at": "timestamp"},
    "contacts": {"amount": "decimal", "born_on": "date", "created_at": "timestamp"},
}
"""`tickets` has ascending integer keys and a cursor. `contacts` has text keys in random order, and no cursor."""
_CHANGES = {
    "tickets": "update tickets set subject = subject || '!', updated_at = (select max(updated_at) from tickets) "
    "+ id * interval '1s'",
    "contacts": "update contacts set name = name || '!'",
}
_CONVERT = """
import sys, duckdb
source, target = sys.argv[1:]
rows = duckdb.read_csv(source, dtype={"amount": "decimal(12, 2)"})
if target.endswith(".parquet"):
    rows.write_parquet(target)
else:
    times = ", ".join(f"strftime({name}, '%xT%XZ') as {name}" for name in rows.columns if name.endswith("_at"))
    duckdb.sql(f"copy (from rows select * replace ({times})) to '{target}'")
"""


class Data:
    """Creates the tables once, and each file when it is first asked for."""

    def __init__(self, server, site, records):
        self._server, self._folder, self.url = server, site.folder, site.database
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(_TABLES.format(records=records))
            connection.execute("vacuum (freeze, analyze)")
            connection.execute("checkpoint")

    def copy_of_database(self):
        """Return a context manager for the URL of a copy that may be changed."""
        return database(self._server, f"template {self.url.rpartition('/')[2]} strategy file_copy")

    def file(self, table, kind, changed=0):
        """Return an export of a table in which this many rows have changed."""
        file = self._folder / f"{table}_{changed}.{kind}"
        if file.exists():
            return file
        if kind != "csv":  # in a process of its own, because a child's peak memory starts at its parent's
            command = [sys.executable, "-c", _CONVERT, self.file(table, "csv", changed), file]
            subprocess.run(command, env={"TZ": "UTC"}, check=True)
            return file
        with self.copy_of_database() as url:
            change(url, table, changed)
            export(url, f"select * from {table} order by created_at, id", file)
        return file


def change(url, table, rows):
    """Change this many rows, spread over the whole table."""
    with psycopg.connect(url, autocommit=True) as connection:
        chosen = f"select id from {table} order by md5(id || '{rows}') limit {rows}"
        connection.execute(f"{_CHANGES[table]} where id in ({chosen})")
        connection.execute(f"vacuum analyze {table}")


def export(url, query, file, options=""):
    statement = f"copy ({query}) to stdout (format csv, header {options})"
    with (
        psycopg.connect(url, options="-c timezone=UTC") as connection,
        connection.cursor().copy(statement) as copy,
        file.open("wb") as data,
    ):
        data.writelines(copied_lines(copy))
