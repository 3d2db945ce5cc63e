"""PostgreSQL's log is decoded ahead of the store, which must change no result and release no unstored change."""

import random
from contextlib import nullcontext

import pytest

from ingest_pipelines.connectors.sql.log import pgoutput
from ingest_pipelines.connectors.sql.log import postgres as postgres_log
from ingest_pipelines.errors import StoreError
from ingest_pipelines.runtime import read_ahead
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, same, sync
from ingest_pipelines_tests.scratch import Scratch

pytestmark = on_postgres


@pytest.fixture(autouse=True)
def table(upstream, monkeypatch):
    monkeypatch.setattr(pgoutput, "CHANGES_A_COMMIT", 4)
    monkeypatch.setattr(postgres_log, "_CHANGES_A_PEEK", 30)
    upstream("create table t (id int primary key, n int); insert into t values (0, 0)")


@pytest.fixture(autouse=True)
def _decoded_before_it_is_stored(monkeypatch):
    """Let the decoder's thread finish each next batch first, so that no test depends on which thread is faster."""

    class Prompt(read_ahead.ThreadPoolExecutor):
        def submit(self, work):
            future = super().submit(work)
            future.exception()
            return future

    monkeypatch.setattr(read_ahead, "ThreadPoolExecutor", Prompt)


def change(upstream):
    """Commit transactions of which some span several of the store's commits."""
    dice = random.Random(0)
    for turn in range(1, 13):
        upstream(f"""
            {"truncate t;" if turn == 5 else ""}
            insert into t select {turn * 100} + n, n from generate_series(1, {dice.randrange(1, 8)}) as n;
            update t set n = n + 1 where id % 100 = {dice.randrange(1, 8)};
            update t set id = -id where id = {turn * 100 - 99};
            delete from t where id = {turn * 100 - 198}""")


def test_reading_ahead_gives_the_same_commits_as_plain_reading(lite, upstream, tmp_path, monkeypatch):
    projects, commits, apply = (lite, Scratch(tmp_path / "plain")), [], Follower._apply
    for project in projects:
        follow(project, upstream, "t")
        sync(project)
    change(upstream)

    def noting(follower, changes):
        if own := changes.tables.get("shop_t"):
            place = changes.position.origin, changes.position.applied  # the two slots begin at different positions
            commits[-1].append((place, own.truncated, list(own.rows), sorted(map(repr, own.deleted))))
        apply(follower, changes)

    monkeypatch.setattr(Follower, "_apply", noting)
    for project, reading in zip(projects, (postgres_log.one_ahead, nullcontext), strict=True):
        monkeypatch.setattr(postgres_log, "one_ahead", reading)
        commits.append([])
        sync(project)
        assert same(project, upstream)
    assert commits[0] == commits[1]
    assert len(commits[0]) > 20


def test_the_slot_never_passes_what_is_stored_wherever_a_commit_fails(lite, upstream, monkeypatch):
    follow(lite, upstream, "t")
    sync(lite)
    change(upstream)
    places, apply = [], Follower._apply

    def failing_at_times(follower, changes):
        ((confirmed,),) = upstream(
            "select confirmed_flush_lsn - '0/0' from pg_replication_slots where database = current_database()"
        )
        with lite.store() as store:
            places.append((confirmed, store.logs.get("shop").position.at))
        if len(places) % 7 == 0:
            raise StoreError("The disk is full.")
        apply(follower, changes)

    monkeypatch.setattr(Follower, "_apply", failing_at_times)
    failures = next(turn for turn in range(20) if lite.sync("shop").outcome == "ok")
    assert failures > 2 and len({confirmed for confirmed, _ in places}) > 3
    assert all(confirmed <= stored for confirmed, stored in places)
    assert same(lite, upstream)
    with lite.store() as store:
        assert not store.events.of_kind("log lost", "shop")
