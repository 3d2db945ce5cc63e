import psycopg
import pytest

from ingest_pipelines.connectors.sql.log import mysql as mysql_log
from ingest_pipelines_tests import mysql, postgres
from ingest_pipelines_tests.conftest import require


class Upstream:
    def __init__(self, kind, url):
        self.kind, self.url = kind, url

    def __call__(self, script):
        """Gives the rows of the last statement."""
        if self.kind != "postgres":
            return mysql.execute(self.url, script)
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(script)
            while cursor.nextset():
                pass
            return cursor.fetchall() if cursor.description else []

    def series(self, last):
        """A table of the numbers n from 1."""
        if self.kind == "postgres":
            return f"generate_series(1, {last}) as n"
        digits = " union all ".join(f"select {n} as d" for n in range(40))
        return f"(select a.d * 40 + b.d + 1 as n from ({digits}) a, ({digits}) b order by n limit {last}) as numbers"


@pytest.fixture(scope="session")
def mariadb_server():
    require(mysql.MARIADB, "The MariaDB server")
    with mysql.server("mariadb") as url:
        yield url


@pytest.fixture(scope="session")
def mysql_server():
    if not mysql.MYSQL.exists():
        pytest.skip("MySQL is not installed: make mysql")
    with mysql.server("mysql") as url:
        yield url


@pytest.fixture(scope="session")
def postgres18_server():
    require((postgres.POSTGRES_18 / "initdb").exists(), "PostgreSQL 18")
    with postgres.cluster(postgres.POSTGRES_18.resolve()) as url:
        yield url


@pytest.fixture(params=["postgres", "mariadb", "mysql"])
def upstream(request, monkeypatch):
    """An empty database on each kind of server."""
    monkeypatch.setattr(mysql_log, "_SECONDS_TO_SHOW", 0)
    server = request.getfixturevalue(f"{request.param}_server")
    if request.param.startswith("postgres"):
        with postgres.database(server) as url:
            yield Upstream("postgres", url)
    else:
        yield Upstream(request.param, mysql.database(server))
