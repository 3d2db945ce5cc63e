"""Deliveries to PostgreSQL and DuckDB databases that their owners have set up in their own way."""

from datetime import UTC, datetime

import duckdb
import pytest

from ingest_pipelines.errors import DestinationError
from ingest_pipelines.operations.project import checks
from ingest_pipelines.store.backends.postgres.tables import SYSTEM_COLUMNS
from ingest_pipelines.testing.destination_trial import DestinationTrial
from ingest_pipelines_tests.destinations import places


@pytest.fixture
def trial(example, tmp_path):
    return DestinationTrial(example, tmp_path / "project")


@pytest.mark.parametrize("example", ["postgres"], indirect=True)
class TestPostgres:
    @pytest.fixture
    def run(self, warehouse_url):
        return lambda sql: places.run_in_postgres(warehouse_url, sql)

    @pytest.fixture
    def database(self, warehouse_url):
        return warehouse_url.rpartition("/")[2]

    def test_names_of_system_columns_get_an_underscore(self, trial):
        for record in ({"xmin": 1}, dict.fromkeys(SYSTEM_COLUMNS, 1), dict.fromkeys(SYSTEM_COLUMNS, 1.5)):
            trial.load([{"id": 1, **record}])
            trial.deliver(compares=False)
            assert trial.read("orders") == [{"id": 1} | {f"_{name}": value for name, value in record.items()}]

    @pytest.mark.parametrize("published_from", [0, 1])
    def test_a_publication_of_all_tables_stops_no_delivery(self, trial, run, published_from):
        trial.declare(shape={"children": ["lines"]})
        for turn, size in enumerate((1, 2, 2.5)):
            if turn == published_from:
                run("create publication everything for all tables")
            trial.load([{"id": 1, "size": size, "lines": [{"size": size}] * 2}])
            assert trial.deliver().keys() == {"orders", "orders__lines"}

    def test_the_time_zone_of_the_server_moves_no_time(self, trial, run, database):
        run(f"alter database {database} set timezone = 'America/Los_Angeles'")
        trial.declare(columns={"at": "timestamp"})
        trial.load([{"id": 1, "at": "2026-01-02T03:00:00Z"}])
        trial.deliver()
        assert trial.read("orders")[0]["at"] == datetime(2026, 1, 2, 3, tzinfo=UTC)
        assert trial.read("_ingest_freshness") == [vars(trial.standing()) | {"reconciled_at": None}]

    def test_row_policies_and_column_grants_outlive_a_new_type(self, trial, run, database, warehouse_url):
        trial.load([{"id": 1, "size": 1, "secret": 1}, {"id": 2, "size": 2, "secret": 2}])
        trial.deliver()
        run(
            f"create role {database} login; grant select (id, size) on orders to {database}; "
            "alter table orders enable row level security; create policy own on orders using (id = 1)"
        )
        trial.load([{"id": 1, "size": 1.5, "secret": 1.5}, {"id": 2, "size": 2, "secret": 2}])
        trial.deliver()
        reader = warehouse_url.replace("postgres@", f"{database}@")
        assert places.run_in_postgres(reader, "select id, size from orders") == [{"id": 1, "size": 1.5}]
        with pytest.raises(Exception, match="permission denied"):
            places.run_in_postgres(reader, "select secret from orders")

    def test_a_column_grant_follows_the_values_through_a_rename(self, trial, run, database, warehouse_url):
        trial.load([{"id": 1, "price": 100, "cost": 80}])
        trial.deliver()
        run(f"create role {database} login; grant select (price) on orders to {database}")
        trial.declare(shape={"rename": {"price": "gross"}})
        trial.load([{"id": 1, "price": 100, "cost": 80}])
        trial.declare(shape={"rename": {"price": "gross", "cost": "price"}})
        trial.load([{"id": 1, "price": 100, "cost": 80}])
        trial.deliver()
        reader = warehouse_url.replace("postgres@", f"{database}@")
        assert places.run_in_postgres(reader, "select gross from orders") == [{"gross": 100}]
        with pytest.raises(Exception, match="permission denied"):
            places.run_in_postgres(reader, "select price from orders")

    def test_a_column_that_a_row_policy_reads_is_not_retyped(self, trial, run):
        trial.load([{"id": 1, "size": 1}])
        trial.deliver()
        run("alter table orders enable row level security; create policy small on orders using (size < 5)")
        trial.load([{"id": 1, "size": 1.5}])
        with pytest.raises(DestinationError, match="policy small on table orders depends on column"):
            trial.deliver()
        assert trial.read("orders") == [{"id": 1, "size": 1}]

    def test_row_security_that_hides_rows_from_the_delivery_is_refused(
        self, example, run, database, warehouse_url, tmp_path
    ):
        run(f"create role {database} login; grant create on schema public to {database}")
        trial = DestinationTrial(places.in_postgres(warehouse_url.replace("postgres@", f"{database}@")), tmp_path)
        trial.load([{"id": 1}, {"id": 2}])
        trial.deliver()
        run("alter table orders enable row level security, force row level security")
        trial.load([{"id": 1}])
        with pytest.raises(DestinationError, match="row-level security of orders also applies"):
            trial.deliver()
        assert "BYPASSRLS" in checks.check(trial.context, ["warehouse"], live=True).results[-1].message
        run(f"alter role {database} bypassrls")
        assert trial.deliver() == {"orders": ("merge", 0)}


@pytest.mark.parametrize("version", ["v1.0.0", "v1.2.0", "latest"])
def test_erasing_keeps_the_format_of_a_duckdb_file(trial, version):
    def format_of_file(options):
        with duckdb.connect() as database:
            database.execute(f"attach '{trial.example.settings['duckdb']['path']}' as lake ({options})")
            found = "duckdb_databases() join pragma_database_size() using (database_name)"
            return database.execute(f"select tags, block_size from {found} where database_name = 'lake'").fetchone()

    before = format_of_file(f"storage_version '{version}', block_size 16384")
    trial.load([{"id": 1}])
    trial.deliver()
    with trial.connected() as writer:
        writer.erase(["orders"])
    assert format_of_file("read_only") == before
    assert trial.read("orders") == [{"id": 1}]
