"""An upstream that crashes, or is restored to an earlier state and then writes another history."""

import shutil
import subprocess
from unittest.mock import patch

import pytest

from ingest_pipelines.errors import DeadlineError
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.connectors.sql.conftest import Upstream
from ingest_pipelines_tests.connectors.sql.logs import follow, same, sync

BUSY = "create table busy as select generate_series(1, 50000)"


@pytest.fixture(scope="module")
def server():
    require(postgres.binaries(), "The PostgreSQL server")
    with postgres.server() as running:
        yield running


@pytest.fixture
def upstream(server, lite):
    database = Upstream("postgres", server.url)
    database("""
        select pg_drop_replication_slot(slot_name) from pg_replication_slots; drop publication if exists ingest_shop;
        drop table if exists t, busy, other;
        create table t (id int primary key, n int); insert into t values (1, 0), (2, 0)""")
    follow(lite, database, "t")
    sync(lite)
    return database


def take_snapshot(server):
    server.stop("fast")
    subprocess.run(["cp", "-a", server.folder / "data", server.folder / "snapshot"], check=True)
    server.start()


def restore_snapshot(server):
    server.stop()
    shutil.rmtree(server.folder / "data")
    (server.folder / "snapshot").rename(server.folder / "data")
    server.start()


@pytest.mark.parametrize(
    ("lost", "instead"),
    [
        ("update t set n = 666", "select 1"),
        ("update t set n = 666", "update t set n = 777"),
        ("create table other as select generate_series(1, 9999)", "delete from t where id = 1"),
        ("select pg_drop_replication_slot(slot_name) from pg_replication_slots; update t set n = 666", "select 1"),
    ],
)
def test_a_restored_upstream_that_writes_past_our_position_is_read_again(lite, server, upstream, lost, instead):
    take_snapshot(server)
    upstream(lost)
    sync(lite)
    restore_snapshot(server)
    upstream(instead)
    upstream(BUSY)
    sync(lite)
    assert same(lite, upstream)


def test_rows_that_were_copied_from_a_lost_history_are_read_again(lite, server, upstream):
    copy = Follower._copy

    def copy_from_a_history_that_is_lost(follower):
        upstream(f"update t set n = 666; {BUSY}")
        copy(follower)
        raise DeadlineError

    upstream("alter table t add extra int")
    take_snapshot(server)
    with patch.object(Follower, "_copy", copy_from_a_history_that_is_lost):
        lite.sync("shop", once=True)
    restore_snapshot(server)
    upstream(BUSY)
    sync(lite)
    assert same(lite, upstream)


def test_a_restore_in_the_middle_of_a_sync_seals_nothing(lite, server, upstream):
    take_snapshot(server)
    upstream("update t set n = 666")
    apply = Follower._apply

    def apply_and_restore(follower, changes):
        apply(follower, changes)
        if (server.folder / "snapshot").exists():
            restore_snapshot(server)
            upstream(BUSY)

    with patch.object(Follower, "_apply", apply_and_restore):
        assert "restarted" in lite.sync("shop").message
    sync(lite)
    assert same(lite, upstream)


def test_a_crash_that_sets_the_slot_back_needs_no_new_copy(lite, server, upstream):
    upstream("checkpoint")
    upstream("update t set n = 1 where id = 1")
    sync(lite)
    server.stop("immediate")
    server.start()
    with lite.store() as store:
        position = store.logs.get("shop").position.at
    assert upstream(f"select confirmed_flush_lsn - '0/0' < {position} from pg_replication_slots") == [(True,)]
    upstream("update t set n = 2 where id = 2")
    assert sync(lite).read == 1 and same(lite, upstream)
