import json
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing, nullcontext

import psycopg
import pytest

from ingest_pipelines.errors import BusyError, IngestError, StoreError, UsageError
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines.store import migrations
from ingest_pipelines.store.locks import Lock
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.upstream import make_ticket, make_tickets, stamp

TOTAL = "select count(*) as n, decimal_sum(amount) as total from tickets"


def fill(project, api):
    """Two revisions, a replaced row, a dead letter and a published version."""
    api.put(*(ticket | {"amount": "0.10"} for ticket in make_tickets(30)))
    api.put(make_ticket(31, stamp(minutes=30), amount="plenty"))
    project.source(api, columns={"amount": "decimal"}, verify={"dead_letter_tolerance": "10%"})
    project.publication(TOTAL)
    project.sync()
    api.put(make_ticket(1, stamp(minutes=20), subject="Zoë's\t\\edit", amount="0.20"))
    project.sync()
    assert project.publish().published
    return project


def move_on(project, api):
    api.put(make_ticket(40, amount="1.00", priority="high"))
    project.sync()
    assert project.publish().published


def backup(project, name="kept.backup"):
    return backups.backup(project.context, project.folder / name)


def restore(project, file, yes=True):
    return backups.restore(project.context, file, lambda loss: yes)


def listed(folder):
    return sorted(path.name for path in folder.iterdir())


def on_disk(project):
    return json.loads((project.folder / "published/report/current/data.json").read_text())


def everything(project):
    with project.store() as store:
        state, runs = store.sources.get("tickets"), store.database.fetch("select id from _ingest_runs order by id")
    history = project.query("select * from tickets order by id", as_of="1")
    return project.rows(), history, state, runs, repairs.dead_letters(project.context), project.shown()


def sql(project, statement):
    with project.store() as store:
        store.database.run(statement)


@pytest.fixture
def filled(project, api):
    return fill(project, api)


@pytest.fixture
def served(tmp_path, postgres_url, api):
    return fill(Scratch(tmp_path / "served", postgres_url), api)


def test_a_round_trip_brings_everything_back_and_loading_goes_on(filled, api):
    before, published = everything(filled), on_disk(filled)
    assert before[0] != before[1] and len(before[4]) == 1
    file = filled.ask("backup")["file"]
    move_on(filled, api)
    later = everything(filled)

    assert "--yes" in filled.ask("restore", file, exits=1)["error"]
    assert everything(filled) == later
    previous = filled.ask("restore", file, "--yes")["previous"]

    assert everything(filled) == before
    assert on_disk(filled) == published
    assert listed(filled.folder / "published/report") == [
        "current",
        "current.json",
        "index.html",
        "state.js",
        "v000001",
    ]
    assert filled.sync().counts.written == 1
    assert filled.publish().version.number == 2
    assert on_disk(filled)["rows"] == [{"n": 31, "total": "4.10"}]

    restore(filled, filled.folder / previous)
    assert everything(filled) == later
    assert on_disk(filled)["verified_at"] == filled.ask("show", "report")["verified_at"]


def test_a_new_machine_needs_only_the_definitions_and_the_backup(filled, tmp_path):
    file = backup(filled)
    with postgres.database(filled.store_url) if filled.store_url else nullcontext() as url:
        new = Scratch(tmp_path / "new", url)
        for kind in ("sources", "publications"):
            shutil.copytree(filled.folder / kind, new.folder / kind, dirs_exist_ok=True)
        assert restore(new, file, yes=False).previous is None
        assert everything(new) == everything(filled)
        assert on_disk(new) == on_disk(filled)
        assert new.query(TOTAL) == filled.query(TOTAL)


def test_what_was_loaded_and_published_only_after_the_backup_is_gone(project, api):
    project.store().close()
    empty = backup(project)
    fill(project, api)
    (warning,) = restore(project, empty).warnings
    assert project.shown() == ("none", [])
    assert listed(project.folder / "published/report") == []
    (moved,) = project.folder.glob(".ingest/backups/*.published/report/v000001/data.json")
    assert str(moved.parents[2]) in warning
    assert project.sync().counts.written == 30


def test_a_backup_is_private_and_replaces_no_file(filled):
    file = backup(filled)
    content = file.read_bytes()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with pytest.raises(UsageError, match="already exists"):
        backup(filled)
    assert file.read_bytes() == content
    assert len({backups.backup(filled.context, filled.folder) for _ in range(3)}) == 3


def test_a_backup_that_fails_half_way_leaves_no_file(lite, api, monkeypatch):
    def fail(database, file):
        file.write_text("half")
        raise StoreError("The disk is full.")

    fill(lite, api)
    monkeypatch.setattr("ingest_pipelines.store.backends.sqlite.Sqlite.backup", fail)
    with pytest.raises(StoreError, match="disk is full"):
        backup(lite, "copies/kept.backup")
    assert listed(lite.folder / "copies") == []


def test_a_project_that_never_ran_has_nothing_to_back_up(project):
    with pytest.raises(IngestError, match="nothing to back up"):
        backup(project)


def test_a_bad_file_is_refused_before_anything_is_touched(filled):
    whole, before, file = backup(filled).read_bytes(), everything(filled), filled.folder / "bad"
    with pytest.raises(UsageError, match="cannot be read"):
        restore(filled, file)
    cuts = [(whole[:size], "damaged or cut short") for size in (20, 4096, len(whole) // 2, len(whole) - 1)]
    for content, refusal in [(b"", "not a backup"), (b"id,subject\n", "not a backup"), *cuts]:
        file.write_bytes(content)
        with pytest.raises(UsageError, match=refusal):
            restore(filled, file)
    assert everything(filled) == before
    assert on_disk(filled)["version"] == 1
    assert not (filled.folder / ".ingest/backups").exists()


def test_another_programs_database_is_no_backup(lite):
    with closing(sqlite3.connect(lite.folder / "other.db")) as other:
        other.execute("create table notes (text)")
    with pytest.raises(UsageError, match="not a backup"):
        restore(lite, lite.folder / "other.db")


def test_a_backup_of_the_other_dialect_is_refused(lite, served, api):
    fill(lite, api)
    with pytest.raises(UsageError, match="unset INGEST_STORE_URL"):
        restore(served, backup(lite))
    with pytest.raises(UsageError, match="backup of a PostgreSQL store"):
        restore(lite, backup(served))


def test_a_backup_from_a_newer_release_is_refused(filled):
    with filled.store() as store:
        store.database.run("update _ingest_format set version_num = '999'")
        store.database.backup(filled.folder / "newer")
        store.database.execute(migrations.stamp.update().values(version_num=str(migrations.FORMAT)))
    with pytest.raises(UsageError, match="format 999, from a newer release"):
        restore(filled, filled.folder / "newer")
    assert len(filled.rows()) == 30


def test_a_load_or_a_publish_stops_a_restore_but_not_a_backup(filled, api):
    file = backup(filled)
    move_on(filled, api)
    for lock, subject in [("tickets", "tickets"), ("report.publish", "report")]:
        with filled.store() as store, store.locked(Lock(lock, 0, "")):
            assert backup(filled, lock).stat().st_size
            with pytest.raises(BusyError, match=f"{subject} is being written"):
                restore(filled, file)
    assert len(filled.rows()) == 31


def test_a_damaged_embedded_store_is_put_aside_by_its_owner(lite, api):
    file, store = backup(fill(lite, api)), lite.folder / ".ingest/store.db"
    store.write_bytes(b"damaged" * 1000)
    with pytest.raises(StoreError, match=r"move .*store\.db\* elsewhere"):
        restore(lite, file)
    store.rename(lite.folder / "damaged.db")
    restore(lite, file, yes=False)
    assert len(lite.rows()) == 30


def test_other_tables_and_grants_in_the_database_are_left_alone(served):
    sql(served, "create table notes as select 'old' as text; create table xrows_notes (); create schema other")
    sql(served, "create table other._rows_notes ()")
    file = backup(served)
    sql(served, "update notes set text = 'new'; grant select on tickets to pg_monitor")
    restore(served, file)
    with psycopg.connect(served.store_url) as reader:
        found = reader.execute("select text, has_table_privilege('pg_monitor', 'tickets', 'select') from notes")
        assert found.fetchall() == [("new", True)]
    assert b"notes" not in subprocess.check_output(["pg_restore", "--list", file])


def test_a_dump_of_a_whole_database_is_refused(served):
    sql(served, "create table notes ()")
    subprocess.run(["pg_dump", "-Fc", "-f", served.folder / "whole", served.store_url], check=True)
    with pytest.raises(UsageError, match="holds more than a store"):
        restore(served, served.folder / "whole")


def test_a_restore_that_fails_half_way_changes_nothing(served, api):
    served.source(api, name="extra")
    served.sync("extra")
    file = backup(served)
    repairs.erase(served.context, "extra", lambda loss: True)
    sql(served, "create table extra ()")
    move_on(served, api)
    before = everything(served)
    with pytest.raises(StoreError, match=r'"extra" already exists.* is as it was'):
        restore(served, file)
    assert everything(served) == before
    assert on_disk(served)["version"] == 2


def test_a_store_in_a_schema_of_its_own_is_restored_only_there(served, tmp_path, api):
    sql(served, 'create schema "Own Place"')
    own = fill(Scratch(tmp_path / "own", served.store_url + "?options=-csearch_path%3D%22Own%5C%20Place%22"), api)
    file, before = backup(own), everything(own)
    move_on(own, api)
    move_on(served, api)
    restore(own, file)
    assert everything(own)[0] == before[0]
    assert len(served.rows()) == 31
    with pytest.raises(UsageError, match="schema Own Place, and this store is in public"):
        restore(served, file)


def test_the_password_reaches_the_tools_but_no_command_line(served, monkeypatch):
    started, start = [], subprocess.Popen

    def watch(command, **options):
        started.append((" ".join(map(str, command)), options.get("env") or {}))
        return start(command, **options)

    served.variables["INGEST_STORE_URL"] = served.store_url.replace("@", ":open-sesame@")
    monkeypatch.setattr(subprocess, "Popen", watch)
    restore(served, backup(served))
    assert not any("open-sesame" in line for line, _ in started)
    assert [environment["PGPASSWORD"] for line, environment in started if "--dbname" in line] == ["open-sesame"] * 3


def test_missing_client_tools_are_named(served, monkeypatch):
    file = backup(served)
    monkeypatch.setenv("PATH", str(served.folder))
    with pytest.raises(StoreError, match=r"pg_dump is not on PATH.*postgresql-client"):
        backup(served, "another")
    with pytest.raises(StoreError, match="pg_restore is not on PATH"):
        restore(served, file)
