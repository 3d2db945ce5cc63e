"""The database refuses a record, a lock or a right. Each says so, with a next step that works."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from ingest_pipelines.domain.exact_json import JsonFloat
from ingest_pipelines.errors import DefinitionError, StoreError
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.sources import loads, repairs
from ingest_pipelines.store.backends import connection
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load

WIDE = {f"field{n}": f"0015g00000{n:08}" for n in range(450)}


@pytest.fixture
def served(tmp_path, postgres_url):
    project = Scratch(tmp_path, postgres_url)
    declare(project)
    load(project, {"id": 0})
    return project


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "LEAST_PATIENCE", 0.2)
    monkeypatch.setattr(connection, "MOST_PATIENCE", 0.2)


@pytest.mark.parametrize(
    ("poison", "advice", "followed"),
    [
        ({"extra": WIDE}, "columns: {FIELD: json}", {"columns": {"extra": "json"}}),
        ({"extra": [JsonFloat("1e200000")]}, "shape.drop", {"shape": {"drop": "extra"}}),
    ],
)
def test_a_record_that_postgresql_refuses_is_a_dead_letter_until_the_advice_is_followed(
    served, poison, advice, followed
):
    counts = load(served, *({"id": n} | (poison if n == 7 else {}) for n in range(1, 20))).counts
    assert (counts.written, counts.failed, list(served.rows()[0])) == (18, 1, ["id"])
    assert repairs.replay(served.context, "tickets").still_open == 1
    assert advice in repairs.dead_letters(served.context)[0].reason
    declare(served, **followed)
    assert (repairs.replay(served.context, "tickets").still_open, len(served.rows())) == (0, 20)


def test_a_row_is_stored_only_if_its_history_has_room_for_it(served):
    declare(served, limits={"columns": 1100})
    sizes = range(960, 1010, 2)
    loaded = load(served, *({"id": size} | {f"n{n}": n for n in range(size)} for size in sizes))
    assert loaded.counts.written and loaded.counts.failed, loaded.message
    assert load(served, *({"id": size} for size in sizes)).counts.written == len(sizes)


def test_hundreds_of_null_columns_get_their_types_later(served):
    names = [f"n{n}" for n in range(820)]
    load(served, {"id": 1} | dict.fromkeys(names))
    for start in range(0, 820, 41):
        assert load(served, {"id": start + 2} | dict.fromkeys(names[start : start + 41], 1)).outcome == "ok"
    assert served.query("select sum(n0) as first, sum(n819) as last from tickets") == [{"first": 1, "last": 1}]


def test_a_store_that_refuses_most_records_fails_the_cycle(served):
    loaded = load(served, *({"id": n, "x": [JsonFloat("1e200000")]} for n in range(1, 500)))
    assert (loaded.outcome, "refuses most records" in loaded.message) == ("failed", True)


def test_a_readers_transaction_is_named_and_holds_up_no_other_reader(served, monkeypatch):
    monkeypatch.setattr(connection, "MOST_PATIENCE", 3.0)
    with psycopg.connect(served.store_url, application_name="dashboard") as reader, ThreadPoolExecutor(1) as pool:
        reader.execute("table tickets")
        assert load(served, {"id": 1}).outcome == "ok"
        blocked = pool.submit(load, served, {"id": 2, "new": 1})
        with psycopg.connect(served.store_url, autocommit=True, options="-c lock_timeout=2s") as other:
            while not blocked.done():
                assert len(other.execute("table tickets").fetchall()) == 2
        assert f"session {reader.info.backend_pid} (user postgres, dashboard" in blocked.result().message
    assert load(served, {"id": 2, "new": 1}).outcome == "ok"


def test_every_other_wait_for_a_table_ends_and_names_who_has_it(served, impatient):
    served.publication()
    served.publish()
    backup = backups.backup(served.context)
    with psycopg.connect(served.store_url) as reader:
        named = f"session {reader.info.backend_pid}"
        reader.execute("table report; table tickets")
        served.publication("select 1 as renamed from tickets")
        assert named in served.publish().verdict.reason
        with pytest.raises(StoreError, match=named):
            repairs.erase(served.context, "tickets", lambda loss: True)
        with pytest.raises(StoreError, match=named):
            backups.restore(served.context, backup, lambda loss: True)
        reader.execute(f"lock table _rows_{served.node_id()}")
        assert named in load(served, {"id": 5}).message


def test_a_write_transaction_on_the_embedded_store_is_named(lite, impatient):
    declare(lite)
    load(lite, {"id": 1})
    with closing(sqlite3.connect(lite.folder / ".ingest/store.db")) as other:
        other.execute("begin immediate")
        with pytest.raises(StoreError, match=rf"(process {os.getpid()} .*|Another process) keeps a write transaction"):
            loads.sync(lite.context, "tickets")
    assert load(lite, {"id": 2}).outcome == "ok"


@pytest.mark.parametrize(
    ("harm", "advice", "remedy"),
    [
        ("create view mine as table {rows}", "Drop it", "drop view mine"),
        ("alter table {rows} rename to moved", "changed by hand", "alter table moved rename to {rows}"),
        (
            "alter database {database} set default_transaction_read_only = on",
            "read-only",
            "alter database {database} reset default_transaction_read_only",
        ),
    ],
)
def test_each_failure_has_its_own_advice_which_works(served, harm, advice, remedy):
    def attempt():
        try:
            return load(served, {"id": JsonFloat("1.5")}).message
        except StoreError as error:
            return str(error)

    rows = f"_rows_{served.node_id()}"
    with psycopg.connect(served.store_url, autocommit=True) as admin:
        admin.execute(harm.format(database=admin.info.dbname, rows=rows))
        assert advice in attempt()
        admin.execute(remedy.format(database=admin.info.dbname, rows=rows))
    assert attempt() is None


def test_a_pool_in_transaction_mode_is_refused_by_name_and_one_in_session_mode_works(served):
    require(postgres.pgbouncer(), "PgBouncer")
    with postgres.pooler(served.store_url, "transaction") as url, pytest.raises(DefinitionError, match="PgBouncer"):
        load(Scratch(served.folder, url), {"id": 1})
    with postgres.pooler(served.store_url, "session") as url:
        assert load(Scratch(served.folder, url), {"id": 1}).counts.written == 1
