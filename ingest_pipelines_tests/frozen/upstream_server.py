"""A PostgreSQL server that is the same upstream each time it is built.

A store remembers a position in the log, and knows a table by the object ids and transaction ids of its definition.
`pg_resetwal` sets all three before each step, so they do not depend on the server's version.
"""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from unittest.mock import patch

import psycopg

from ingest_pipelines_tests import postgres

_TABLES = (
    "create table customers (id int primary key, name text); insert into customers values (1, 'One'), (2, 'Two')",
    "create table orders (id int primary key, amount numeric(9, 2));"
    "insert into orders select n, n + 0.5 from generate_series(1, 20) as n",
)


class UpstreamServer:
    """Has the databases `shop` and `warehouse`."""

    def __init__(self, folder, user):
        self._folder, self._user, self.port = folder, user, postgres.free_port()

    def url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def execute(self, script, database="shop"):
        """Run a script, and return the rows of its first statement."""
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(script)
            return cursor.fetchall() if cursor.description else []

    def run(self, program, *arguments):
        command = [postgres.binaries() / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync=off -c wal_level=logical -c autovacuum=off"
        self.run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "-o", options)

    def begin_step(self, step):
        """Restart with the ids and the log position that belong to this step."""
        self.run("pg_ctl", "stop", "--wait")
        self.run(
            "pg_resetwal", "-o", f"{step + 2}0000", "-x", f"{step + 2}000", "-l", f"00000001{step + 1:08X}00000001"
        )
        self.start()

    def slots(self):
        """Return each slot's position, by its name."""
        return dict(self.execute("select slot_name, confirmed_flush_lsn::text from pg_replication_slots"))

    def restore_slot(self, name, position, changes):
        """Leave the publication, the rows and the slot as they were after the frozen syncs."""
        self.execute("create publication ingest_shop for table customers, orders with (publish_via_partition_root)")
        self.execute(changes)
        self.execute(f"select pg_create_logical_replication_slot('{name}', 'pgoutput')")
        while self.execute(f"select pg_current_wal_lsn() < '{position}'") == [(True,)]:
            self.skip_log_segment()
        self.execute(f"select pg_replication_slot_advance('{name}', '{position}')")

    def skip_log_segment(self):
        self.execute("select pg_logical_emit_message(true, 'test', '')")
        self.execute("select pg_switch_wal()")


@contextmanager
def upstream_server():
    """Yield the server as it is just before its tables are published. `PGPORT` names it meanwhile."""
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="ingest-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        server = UpstreamServer(folder, user)
        server.run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        server.start()
        try:
            for database in ("shop", "warehouse"):
                server.execute(f"create database {database}", "postgres")
            for step, table in enumerate(_TABLES):
                server.begin_step(step)
                server.execute(table)
            server.begin_step(len(_TABLES))
            with patch.dict(os.environ, PGPORT=str(server.port)):
                yield server
        finally:
            server.run("pg_ctl", "stop", "--mode=immediate")
