"""Lakes are shared with other engines, so what we delete and what we claim must be safe for them."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import httpx
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import DeltaTable

from ingest_pipelines.destinations.kinds import iceberg, lake
from ingest_pipelines.destinations.kinds.sql import STANDING_FIELDS
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.operations.project import checks
from ingest_pipelines.operations.results import deliveries
from ingest_pipelines_tests.destinations import places, rest_catalog
from ingest_pipelines_tests.scripted import declare, load

DAY = 86400


def point_at(project, example, **more):
    ((kind, settings),) = example.settings.items()
    declare(project)
    project.write("destinations/warehouse.yaml", {"sources": "tickets", kind: settings | more})


def change_and_deliver(project, *notes):
    for note in notes:
        load(project, {"id": 1, "note": f"note {note}"}, {"id": 2, "note": "stays"})
        deliveries.deliver(project.context, "warehouse")


def forget(project):
    return project.run("forget", "tickets", "--where", "id=1", "--reason", "asked", "--yes").stdout


def age(folder, seconds):
    for file in folder.rglob("*"):
        os.utime(file, (0, file.stat().st_mtime - seconds))


def states(example):
    return [row["state_when_delivered"] for row in example.read("_ingest_freshness")]


@pytest.mark.parametrize("example", ["delta", "iceberg"], indirect=True)
def test_the_state_column_of_an_earlier_release_is_renamed_although_nothing_changed(lite, example, monkeypatch):
    point_at(lite, example)
    with monkeypatch.context() as earlier:
        earlier.setattr(lake, "_FRESHNESS_FIELDS", STANDING_FIELDS)
        change_and_deliver(lite, 0)
    (before,) = example.read("_ingest_freshness")
    assert not deliveries.deliver(lite.context, "warehouse").changesets
    before["state_when_delivered"] = before.pop("state")
    assert example.read("_ingest_freshness") == [before]


@pytest.mark.parametrize("example", ["delta"], indirect=True)
class TestDelta:
    def test_a_table_that_changes_daily_loses_its_old_files_and_keeps_its_last_versions(self, lite, example, tmp_path):
        point_at(lite, example, keep_versions=5)
        for day in range(20):
            change_and_deliver(lite, day)
            age(tmp_path / "lake", DAY)
        assert len(list((tmp_path / "lake/tickets").glob("*.parquet"))) == 5
        table = DeltaTable(tmp_path / "lake/tickets")
        for commit in table.history(5):
            table.load_as_version(commit["version"])
            assert pa.table(table.scan()).num_rows == 2

    def test_an_uncommitted_file_goes_only_after_a_week(self, lite, example, tmp_path):
        point_at(lite, example, keep_versions=2)
        change_and_deliver(lite, 0)
        folder = tmp_path / "lake/tickets"
        theirs = shutil.copy(next(folder.glob("*.parquet")), folder / "theirs.parquet")
        age(folder, 6 * DAY)
        change_and_deliver(lite, 1, 2, 3)
        assert theirs.exists() and len(list(folder.glob("*.parquet"))) == 3
        age(folder, 2 * DAY)
        change_and_deliver(lite, 4, 5)
        assert not theirs.exists() and len(example.read("tickets")) == 2

    def test_forget_erases_every_version_and_names_an_uncommitted_file(self, lite, example, tmp_path):
        point_at(lite, example)
        change_and_deliver(lite, *range(12))  # past a checkpoint
        folder = tmp_path / "lake/tickets"
        (folder / "theirs.parquet").touch()
        assert "theirs.parquet" in forget(lite)
        assert len(list(folder.glob("*.parquet"))) == 2
        (checkpoint,) = folder.glob("_delta_log/*.parquet")
        log = [str(pq.read_table(checkpoint).to_pylist()), *map(Path.read_text, folder.glob("_delta_log/*.json"))]
        assert "note 1" not in "".join(log)
        assert [row["id"] for row in example.read("tickets")] == [2]
        (folder / "theirs.parquet").unlink()
        assert "uncommitted" not in forget(lite)


@pytest.mark.parametrize("example", ["iceberg"], indirect=True)
class TestIceberg:
    def test_no_file_is_deleted_while_gc_is_disabled(self, lite, example, tmp_path):
        def set_gc(value):
            with places.iceberg_catalog(example).load_table("shop.tickets").transaction() as transaction:
                transaction.set_properties({"gc.enabled": value})

        point_at(lite, example, keep_versions=2)
        change_and_deliver(lite, 0)
        set_gc("false")
        (shared,) = (tmp_path / "shop/tickets").rglob("*.parquet")
        change_and_deliver(lite, 1, 2, 3, 4)
        assert "gc.enabled" in forget(lite)
        assert shared.exists() and [row["id"] for row in example.read("tickets")] == [2]
        set_gc("true")
        assert "in warehouse" not in forget(lite)
        assert len(list((tmp_path / "shop/tickets").rglob("*.parquet"))) == 1

    def test_forget_names_a_tag_that_keeps_the_record(self, lite, example):
        point_at(lite, example)
        change_and_deliver(lite, 0)
        table = places.iceberg_catalog(example).load_table("shop.tickets")
        table.manage_snapshots().create_tag(table.current_snapshot().snapshot_id, "year_end").commit()
        assert "year_end" in forget(lite)

    @pytest.fixture
    def glue(self, example, tmp_path):
        catalog = places.iceberg_catalog(example)
        catalog.create_namespace("shop", {"location": f"file://{tmp_path}/glue"})
        with rest_catalog.serve(catalog) as server:
            yield server

    def test_a_catalog_that_cannot_stage_never_shows_an_empty_table_as_current(self, lite, example, glue):
        point_at(lite, example, catalog={"uri": glue.uri})
        assert checks.check(lite.context, ["warehouse"], live=True).exit_code == 0
        assert glue.catalog.list_tables("shop") == []
        change_and_deliver(lite, 0)
        assert checks.check(lite.context, ["warehouse"], live=True).exit_code == 0
        glue.catalog.drop_table("shop.tickets")
        glue.read_only.append("tickets")
        with pytest.raises(DestinationError, match="Forbidden"):
            change_and_deliver(lite, 1)
        assert (example.read("tickets"), states(example)) == ([], ["retained"])
        glue.read_only.clear()
        change_and_deliver(lite, 2)
        assert (len(example.read("tickets")), states(example)) == (2, ["current"])

    def test_forget_deletes_what_a_failed_delivery_left_and_names_other_files(self, lite, example, glue, tmp_path):
        point_at(lite, example, catalog={"uri": glue.uri})
        change_and_deliver(lite, 0)
        glue.read_only.append("tickets")
        with pytest.raises(DestinationError):
            change_and_deliver(lite, 1)
        glue.read_only.clear()
        (folder := tmp_path / "glue/tickets/data").joinpath("theirs.parquet").touch()
        assert "(1, such as theirs.parquet)" in forget(lite)
        assert len(list(folder.iterdir())) == 2 and [row["id"] for row in example.read("tickets")] == [2]

    def test_nested_credentials_reach_the_catalog_and_no_message(self, lite, example, glue):
        auth = {"type": "basic", "basic": {"username": "ann", "password": "written-out"}}
        point_at(lite, example, catalog={"uri": glue.uri, "auth": auth, "ssl": {"cabundle": False}})
        glue.authorization = "another"
        with pytest.raises(DestinationError, match=r"Basic \$\{password\} is wrong"):
            change_and_deliver(lite, 0)
        glue.authorization = f"Basic {b64encode(b'ann:written-out').decode()}"
        change_and_deliver(lite, 1)
        assert len(example.read("tickets")) == 2

    @pytest.mark.parametrize(
        "properties",
        [
            {"credential": "client:hush-hush"},
            {"auth": {"type": "oauth2", "oauth2": {"client_secret": "hush-hush"}}},
            {"auth": {"type": "custom", "custom": {"pin": "hush-hush"}}},
        ],
    )
    def test_every_kind_of_credential_is_hidden(self, lite, example, properties):
        point_at(lite, example, catalog=properties)
        assert "hush" not in lite.context.catalog.destination("warehouse").secrets.hide("refused hush-hush")

    def test_certificates_are_found_in_the_project(self, lite, example, glue):
        ssl = {"cabundle": "ca.pem", "client": {"cert": "me.pem", "key": "me.key"}}
        point_at(lite, example, catalog={"uri": glue.uri, "ssl": ssl})
        for name in ("me.pem", "me.key"):
            lite.write(name, "")
        with iceberg.connect(lite.context.catalog.destination("warehouse").target, lite.folder, None) as writer:
            session = writer._catalog._session
        assert [session.verify, *session.cert] == [str(lite.folder / name) for name in ("ca.pem", "me.pem", "me.key")]


@pytest.mark.parametrize("example", ["delta on s3"], indirect=True)
def test_forget_deletes_the_old_files_of_a_delta_table_in_a_bucket(lite, example, s3_port):
    point_at(lite, example)
    change_and_deliver(lite, 0)
    assert "uncommitted" not in forget(lite)
    bucket = example.settings["delta"]["path"].removeprefix("s3://")
    assert httpx.get(f"http://127.0.0.1:{s3_port}/{bucket}?prefix=tickets/part").text.count("<Key>") == 1


@pytest.mark.parametrize("kind", ["delta", "iceberg"])
def test_a_mistyped_bucket_is_named_and_not_created(lite, kind, s3_port, tmp_path):
    if kind == "delta":
        example = places.in_delta("s3://mistyped/lake", s3_port)
    else:
        example = places.in_iceberg(tmp_path, s3_port)
        example.settings["iceberg"]["catalog"]["warehouse"] = "s3://mistyped/lake"
    point_at(lite, example)
    result = checks.check(lite.context, ["warehouse"], live=True).results[-1]
    assert result.level == "failed" and "bucket does not exist" in result.message
    with pytest.raises(DestinationError, match="bucket does not exist"):
        change_and_deliver(lite, 0)
    assert "mistyped" not in httpx.get(f"http://127.0.0.1:{s3_port}/").text


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lets a thread choose its processors.")
def test_delta_gathers_no_rows_for_other_processors_whatever_is_written_first(tmp_path):
    script = """if True:
        import pathlib, deltalake
        from ingest_pipelines.destinations.kinds.delta import Deadline, Delta, connect

        with connect(Delta(path="lake"), pathlib.Path(), Deadline(None)):
            query = "explain select value % 7, count(*) from range(1000000) group by 1"
            print(deltalake.QueryBuilder().execute(query).read_all()["plan"].to_pylist())
    """
    plan = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "AggregateExec" in plan and "RepartitionExec" not in plan
