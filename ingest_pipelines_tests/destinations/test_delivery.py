"""What a delivery does whatever the kind, and what is particular to one."""

import resource
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

import psycopg
import pytest

from ingest_pipelines import IngestError, Project
from ingest_pipelines.errors import DefinitionError, DestinationError
from ingest_pipelines.operations.project import backups, checks, metrics, status
from ingest_pipelines.operations.results import deliveries, verified_tables
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.destinations import places
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import make_tickets

LOCAL = ["duckdb", "postgres", "delta", "iceberg"]


def point_at(project, example, name="warehouse", **settings):
    project.write(f"destinations/{name}.yaml", {"sources": ["tickets"], **example.settings, **settings})


def deliver(project, name="warehouse"):
    done = deliveries.deliver(project.context, name)
    return {one.table: (one.action, one.inserts.count) for one in done.changesets}


def ids(example, table="tickets"):
    return sorted(row["id"] for row in example.read(table))


def state(project, name="warehouse"):
    return status.status(project.context).destinations[name].state


@pytest.fixture
def loaded(project, example):
    declare(project)
    point_at(project, example)
    load(project, {"id": 1, "n": 1}, {"id": 2, "n": 2})
    return project


@pytest.mark.parametrize("example", ["duckdb", "postgres"], indirect=True)
def test_values_come_out_of_either_store_unchanged(project, example):
    declare(
        project, columns={"amount": "decimal", "at": "timestamp", "lines.price": "decimal"}, shape={"children": "lines"}
    )
    point_at(project, example)
    texts = ["\ufeffmarked", "", None, "\\.", 'a,"b"\r\n', "t"]
    line = {"price": "1E-7", "paid": False, "weight": 0.1}
    typed = {"amount": "1E+3", "at": "0001-01-01T00:00:00Z", "ratio": 1e-320, "lines": [line]}
    load(project, *({"a": text, "id": number, **typed} for number, text in enumerate(texts)))
    deliver(project)
    rows = sorted(example.read("tickets"), key=lambda row: row["id"])
    assert [row["a"] for row in rows] == texts
    assert (rows[0]["amount"], rows[0]["at"], rows[0]["ratio"]) == (1000, datetime(1, 1, 1, tzinfo=UTC), 1e-320)
    assert (line | {"price": Decimal("1E-7")}).items() <= example.read("tickets__lines")[0].items()


def test_only_the_verified_revision_is_delivered_however_far_the_store_is_ahead(loaded, example):
    loaded.variables["INGEST_ENV"] = "development"
    declare(loaded, verify={"required": ["n"]})
    deliver(loaded)
    load(loaded, {"id": 3, "n": 3}, {"id": 1, "n": 5})
    verified_tables.verify(loaded.context, "tickets")
    load(loaded, {"id": 3, "n": None}, {"id": 4, "n": 4}, deletions=[{"id": 2}])
    assert deliver(loaded) == {"tickets": ("merge", 2)}
    assert sorted((row["id"], row["n"]) for row in example.read("tickets")) == [(1, 5), (2, 2), (3, 3)]
    assert state(loaded) == "held"


def test_a_restored_store_that_reuses_a_number_replaces_the_table(loaded, example):
    backup = backups.backup(loaded.context, None)
    load(loaded, {"id": 3})
    deliver(loaded)
    backups.restore(loaded.context, backup, lambda loss: True)
    load(loaded, {"id": 4})
    assert deliver(loaded) == {"tickets": ("replace", 3)}
    assert ids(example) == [1, 2, 4]


def test_pruned_history_replaces_the_table_but_a_quiet_month_does_not(loaded, example):
    def a_month_passes():
        for _ in range(4):
            loaded.clock.advance(days=20)
            load(loaded)
            verified_tables.verify(loaded.context, "tickets")

    deliver(loaded)
    a_month_passes()
    load(loaded, {"id": 3})
    assert deliver(loaded) == {"tickets": ("merge", 1)}
    load(loaded, deletions=[{"id": 1}])
    a_month_passes()
    assert deliver(loaded) == {"tickets": ("replace", 2)}
    assert ids(example) == [2, 3]


def test_an_erased_source_is_replaced(loaded, example):
    deliver(loaded)
    repairs.erase(loaded.context, "tickets", lambda loss: True)
    load(loaded, {"id": 7, "other": "x"})
    assert deliver(loaded) == {"tickets": ("create", 1)}
    assert ids(example) == [7]


@pytest.mark.parametrize("example", ["duckdb", "postgres"], indirect=True)
def test_freshness_turns_retained_with_no_process_of_ours(lite, example):
    declare(lite)
    point_at(lite, example)
    lite.clock.advance(days=-3)
    load(lite, {"id": 1})
    assert deliveries.deliver(lite.context, "warehouse").freshness[0].state == "current"
    assert [row["state"] for row in example.read("_ingest_freshness")] == ["retained"]


@pytest.mark.parametrize("example", ["postgres"], indirect=True)
class TestPostgres:
    def test_a_dropped_table_comes_back_but_a_namesake_is_not_ours(self, loaded, example, warehouse_url):
        deliver(loaded)
        places.run_in_postgres(warehouse_url, "drop table tickets")
        assert deliver(loaded) == {"tickets": ("create", 2)}
        places.run_in_postgres(warehouse_url, "drop table tickets; create table tickets as select 9 as id")
        with pytest.raises(DestinationError, match="no delivery created"):
            deliver(loaded)
        assert ids(example) == [9]

    def test_views_and_grants_outlive_a_wider_column(self, loaded, example, warehouse_url):
        deliver(loaded)
        built = "create view total as select sum(n) from tickets; grant select on tickets, total to public"
        places.run_in_postgres(warehouse_url, built)
        load(loaded, {"id": 3, "n": 0.5})
        deliver(loaded)
        assert example.read("total") == [{"sum": 3.5}]
        rights = "select bool_and(has_table_privilege('public', t, 'select')) from unnest('{total,tickets}'::text[]) t"
        assert places.run_in_postgres(warehouse_url, rights) == [{"bool_and": True}]

    def test_a_delivery_that_waits_ends_at_its_deadline(self, loaded, example, warehouse_url, deadlines):
        deliver(loaded)
        point_at(loaded, example, deadline=MANUAL)
        load(loaded, {"id": 3})

        def waits_for_the_lock():
            with suppress(psycopg.OperationalError), psycopg.connect(warehouse_url) as watcher:
                return watcher.execute("select from pg_locks where not granted").rowcount

        with psycopg.connect(warehouse_url) as other:
            other.execute("lock table tickets")
            deadlines.expire_when(waits_for_the_lock)
            with pytest.raises(DestinationError, match="before the deadline"):
                deliver(loaded)
        assert ids(example) == [1, 2]

    def test_a_missing_right_is_found_by_check(self, lite, example, warehouse_url):
        declare(lite)
        places.run_in_postgres(warehouse_url, f"create role {(role := warehouse_url.rpartition('/')[2])} login")
        settings = {"url": warehouse_url.replace("postgres@", f"{role}@"), "schema": "marts"}
        lite.write("destinations/warehouse.yaml", {"sources": "tickets", "postgres": settings})
        result = checks.check(lite.context, ["warehouse"], live=True).results[-1]
        assert result.level == "failed" and "permission denied" in result.message


def test_a_failing_destination_holds_back_nothing_and_shows_no_password(lite, api, example):
    api.put(*make_tickets(3))
    lite.source(api)
    lite.publication()
    point_at(lite, example)
    url = "postgresql://loader:s3cr%2Ft-word@127.0.0.1:9/dwh?application_name=x"
    lite.write("destinations/broken.yaml", {"sources": "tickets", "postgres": {"url": url}})
    done = lite.ask("run", exits=1)
    assert done["publications"]["report"]["published"] and ids(example) == [1, 2, 3]
    assert {name: one["outcome"] for name, one in done["destinations"].items()} == {
        "broken": "failed",
        "warehouse": "ok",
    }
    assert "ingest deliver broken" in lite.run("why", "broken").stdout
    assert "broken: The destination broken failed" in lite.run("status").stdout
    kept = (file for file in (lite.folder / ".ingest").rglob("*") if file.is_file())
    assert not [file for file in kept if b"t-word" in file.read_bytes()]


def test_a_password_that_a_library_quotes_is_hidden(lite):
    declare(lite)
    catalog = {"type": "sql", "uri": "nosuch+driver//loader:x@host", "s3.secret-access-key": "nosuch"}
    lite.write("destinations/lake.yaml", {"sources": "tickets", "iceberg": {"catalog": catalog, "namespace": "a"}})
    assert (
        lite.context.catalog.destination("lake").secrets.hide("no driver nosuch") == "no driver ${s3_secret_access_key}"
    )


def test_status_and_metrics_follow_the_deliveries(loaded):
    assert state(loaded) == "never"
    deliver(loaded)
    assert state(loaded) == "current"
    load(loaded, {"id": 3})
    verified_tables.verify(loaded.context, "tickets")
    assert state(loaded) == "behind"
    with loaded.store() as store:
        scraped = metrics.exposition(loaded.context, store, status.read_status(loaded.context, store)).decode()
    assert 'ingester_destination_state{destination="warehouse",state="behind"} 1' in scraped
    assert 'ingester_destination_data_as_of_timestamp_seconds{destination="warehouse",source="tickets"}' in scraped


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sources": "tickets"}, "needs exactly one of bigquery, delta, duckdb"),
        (
            {"sources": "tickets", "dukdb": {"path": "a"}},
            r"warehouse.yaml:2: dukdb is not a setting. Did you mean duckdb",
        ),
        ({"sources": "tikets", "duckdb": {"path": "a"}}, "there is no source tikets. Did you mean tickets"),
        ({"sources": "tickets", "postgres": {"url": "${DWH}"}}, "the variable DWH is not set"),
    ],
)
def test_a_wrong_definition_says_where(lite, settings, message):
    declare(lite)
    lite.write("destinations/warehouse.yaml", settings)
    with pytest.raises(DefinitionError, match=message):
        deliver(lite)


def test_it_shares_its_names_with_sources(lite, example):
    declare(lite)
    point_at(lite, example, name="tickets")
    with pytest.raises(DefinitionError, match="both declare the name tickets"):
        deliver(lite, "tickets")


def test_the_python_method_raises_when_held(lite, example):
    declare(lite)
    point_at(lite, example)
    with pytest.raises(IngestError, match="tickets is held for warehouse"):
        Project(lite.folder).deliver("warehouse")
    load(lite, {"id": 1})
    assert Project(lite.folder).deliver("warehouse")["tables"]["tickets"]["rows_written"] == 1


def test_a_reader_that_keeps_the_duckdb_file_open_is_named(lite, example, monkeypatch):
    monkeypatch.setattr("ingest_pipelines.destinations.kinds.duckdb._PATIENCE", 0)
    declare(lite)
    point_at(lite, example)
    load(lite, {"id": 1})
    program = "import duckdb, sys; file = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    command = [sys.executable, "-c", program, example.settings["duckdb"]["path"]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        reader.stdout.readline()
        with pytest.raises(DestinationError, match="another program keeps the file open"):
            deliver(lite)


@pytest.mark.parametrize("example", LOCAL, indirect=True)
def test_a_kill_or_a_full_disk_leaves_one_whole_revision(lite, example):
    def edition(number):
        load(lite, *({"id": n, "edition": number, "text": f"{hash((n, number)):x}"} for n in range(30_000)))

    def editions():
        rows = example.read("tickets")
        assert len(rows) == 30_000
        return {row["edition"] for row in rows}

    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    declare(lite)
    point_at(lite, example)
    edition(0)
    deliver(lite)
    edition(1)
    failed = lite.start("deliver", "warehouse", preexec_fn=small_disk, stderr=subprocess.PIPE)
    assert "Traceback" not in failed.communicate()[1] and failed.returncode == 1
    dying = """
import os, sys
from ingest_pipelines import cli
from ingest_pipelines.destinations.spool import Spool
def read(spool, rows, whole=Spool.read):
    for at, batch in enumerate(whole(spool, rows)):
        if at == 2 and "edition" in rows.schema.names:
            os.kill(os.getpid(), 9)
        yield batch
Spool.read = read
cli.main(["deliver", "warehouse"])
"""
    killed = subprocess.run([sys.executable, "-c", dying], cwd=lite.folder, env=lite.environment, check=False)
    assert killed.returncode == -signal.SIGKILL
    assert editions() == {0} and state(lite) == "failed"
    deliver(lite)
    assert editions() == {1} and state(lite) == "current"


@pytest.mark.parametrize("example", ["delta", "iceberg"], indirect=True)
def test_many_small_deliveries_leave_few_files(lite, example, tmp_path):
    declare(lite)
    ((kind, settings),) = example.settings.items()
    lite.write("destinations/warehouse.yaml", {"sources": "tickets", kind: settings | {"keep_versions": 2}})
    counts, manifests = [], []
    for number in range(45):
        load(lite, {"id": number})
        assert deliver(lite) == {"tickets": ("merge" if number else "create", 1)}
        counts.append(sum("_delta_log" not in file.parts for file in tmp_path.rglob("*.parquet")))
        manifests.append(len(list(tmp_path.rglob("*.avro"))))
    assert ids(example) == list(range(45))
    assert max(counts) <= 30 and max(manifests) <= 55


@pytest.mark.parametrize("example", ["delta", "iceberg"], indirect=True)
def test_a_lake_table_that_someone_edited_is_replaced(loaded, example):
    deliver(loaded)
    if "delta" in example.settings:
        from deltalake import DeltaTable

        DeltaTable(f"{example.settings['delta']['path']}/tickets").delete("id = 1")
    else:
        places.iceberg_catalog(example).load_table("shop.tickets").delete("id = 1")
    deliver(loaded)
    assert ids(example) == [1, 2]


@pytest.mark.parametrize("example", ["iceberg"], indirect=True)
def test_time_travel_shows_only_verified_revisions(loaded, example):
    deliver(loaded)
    load(loaded, {"id": 2, "n": 5})
    deliver(loaded)
    table = places.iceberg_catalog(example).load_table("shop.tickets")
    sums = [sum(table.scan(snapshot_id=one.snapshot_id).to_arrow()["n"].to_pylist()) for one in table.snapshots()]
    assert sums == [3, 6]


@pytest.mark.parametrize("example", ["delta"], indirect=True)
def test_a_folder_of_plain_files_does_not_become_a_delta_table(loaded, tmp_path):
    (folder := tmp_path / "lake/tickets").mkdir(parents=True)
    (folder / "theirs.parquet").touch()
    with pytest.raises(DestinationError, match="no delivery created"):
        deliver(loaded)
    assert [file.name for file in folder.iterdir()] == ["theirs.parquet"]
