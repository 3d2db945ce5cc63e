"""A throw-away MariaDB or MySQL server on loopback, with a binlog."""

import os
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pymysql
import sqlalchemy as sa

from ingest_pipelines_tests.postgres import free_port

MYSQL = Path(__file__).parents[1] / ".emulators/mysql/bin/mysqld"
MARIADB = shutil.which("mariadbd", path=f"{os.environ['PATH']}:/usr/sbin")


def connect(url):
    parts = sa.make_url(url)
    flags = pymysql.constants.CLIENT.MULTI_STATEMENTS
    return pymysql.connect(
        host=parts.host, port=parts.port, user="root", database=parts.database, autocommit=True, client_flag=flags
    )


def execute(url, script):
    """Return the rows of the last statement."""
    with closing(connect(url)) as connection:
        (cursor := connection.cursor()).execute(script)
        rows = cursor.fetchall()
        while cursor.nextset():
            rows = cursor.fetchall()
        return list(rows)


@contextmanager
def server(kind):
    """Yield the URL of a new server. Its time zone is not UTC."""
    with installed(kind) as start, start() as url:
        yield url


@contextmanager
def installed(kind, *lasting_options):
    """Yield a function that runs a server on one data folder and port, with other options each time."""
    with tempfile.TemporaryDirectory(prefix="ingest-mysql-") as folder:
        port, program = free_port(), MARIADB if kind == "mariadb" else MYSQL
        own = ["--no-defaults", f"--datadir={folder}/data", *(["--user=root"] if os.geteuid() == 0 else [])]
        own += lasting_options
        create = ["mariadb-install-db", *own, "--auth-root-authentication-method=normal", "--innodb-log-file-size=8M"]
        subprocess.run(
            create if kind == "mariadb" else [program, *own, "--initialize-insecure"], capture_output=True, check=True
        )
        own += [f"--port={port}", "--bind-address=127.0.0.1", f"--socket={folder}/s", f"--pid-file={folder}/pid"]
        own += ["--log-bin=log", "--server-id=1", "--binlog-format=ROW", "--default-time-zone=-05:00", "--sql-mode="]
        own += ["--loose-mysqlx=OFF", "--innodb-flush-log-at-trx-commit=0", "--sync-binlog=0"]

        @contextmanager
        def start(*options):
            command = [program, *own, *options]
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
                try:
                    yield _awaited(process, f"mysql://root@127.0.0.1:{port}")
                finally:
                    process.terminate()

        yield start


def reader_url(url, *tables):
    """Create a user with only the rights that the manual asks for, on a database or on some of its tables."""
    user = f"reader_{uuid.uuid4().hex[:12]}"
    grants = [f"grant select on {table} to {user}@localhost" for table in tables or ["*"]]
    grants.append(f"grant replication slave, replication client on *.* to {user}@localhost")
    execute(url, "; ".join([f"create user {user}@localhost", *grants]))
    return url.replace("root@", f"{user}@")


def _awaited(process, url):
    while process.poll() is None:
        with suppress(pymysql.OperationalError):
            execute(url, "select 1")
            return url
        time.sleep(0.1)
    raise AssertionError("The server did not start.")


def database(url):
    """Create a database. Its name must not begin with `test_`, where MariaDB gives every user most rights."""
    execute(url, f"create database {(name := f'shop_{uuid.uuid4().hex}')} character set utf8mb4")
    return f"{url}/{name}"
