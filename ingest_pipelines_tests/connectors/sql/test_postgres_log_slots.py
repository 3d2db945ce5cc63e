"""Several copies of one project on one upstream."""

import shutil
from dataclasses import replace
from unittest.mock import patch

import pytest

from ingest_pipelines.alerts import survey
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.project import audits, backups, checks, takeovers
from ingest_pipelines.sync.log.follower import Follower
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.connectors.sql.conftest import Upstream
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, same, sync
from ingest_pipelines_tests.scratch import Scratch

pytestmark = on_postgres

TABLES = """
    create table t (id int primary key, n int); insert into t values (1, 0), (2, 0);
    create table u (like t including all); create table v (like t including all)"""
HERE = "from pg_replication_slots where database = current_database()"


@pytest.fixture
def production(lite, upstream):
    upstream(TABLES)
    follow(lite, upstream, "t", "u")
    sync(lite)
    return lite


def copy_of(project):
    copy = Scratch(shutil.copytree(project.folder, project.folder.with_name("copy")))
    copy.variables |= project.variables
    return copy


def slots(upstream):
    return upstream(f"select slot_name, confirmed_flush_lsn::text {HERE} order by 1")


def published(upstream):
    return upstream("select tablename from pg_publication_tables where pubname = 'ingest_shop' order by 1")


def log_results(project, level):
    results = checks.check(project.context, live=True).results
    return [result.message for result in results if (result.check, result.level) == ("log", level)]


def forget_owner(project):
    with project.store() as store:
        state = store.logs.get("shop")
        store.logs.put("shop", replace(state, owner=None, position=replace(state.position, origin="")))


def test_a_copied_folder_is_refused_and_touches_nothing(production, upstream):
    copy, before = copy_of(production), (slots(upstream), published(upstream))
    upstream("delete from t where id = 1")
    (copy.folder / "sources/shop.yaml").unlink()
    assert "shop.slot" not in audits.audit(copy.context).leftovers
    follow(copy, upstream, "t", "v")
    (problem,) = log_results(copy, "failed")
    assert "ingest take-over shop" in problem and problem in copy.sync("shop").message
    assert (slots(upstream), published(upstream)) == before
    assert sync(production).deleted == 1


def test_a_restored_backup_takes_over_and_the_original_is_refused_from_then_on(project, upstream, tmp_path, request):
    upstream(TABLES)
    follow(project, upstream, "t")
    sync(project)
    with postgres.database(request.getfixturevalue("postgres_server")) as url:
        recovered = Scratch(tmp_path / "recovered", url if project.store_url else None)
        follow(recovered, upstream, "t")
        backups.restore(recovered.context, backups.backup(project.context, None), lambda loss: True)
        sync(recovered, "failed")
        with pytest.raises(IngestError, match="--yes"):
            takeovers.take_over(recovered.context, "shop", lambda loss: False)
        upstream("update t set n = 1 where id = 1")
        assert takeovers.take_over(recovered.context, "shop", lambda loss: True)
        assert not takeovers.take_over(recovered.context, "shop", lambda loss: True)
        assert "has taken over" in project.sync("shop").message
        assert sync(recovered).read == 1 and same(recovered, upstream) and len(slots(upstream)) == 1
        assert takeovers.take_over(project.context, "shop_t", lambda loss: True)
        sync(project)
        assert same(project, upstream) and "has taken over" in recovered.sync("shop").message


def test_a_copy_that_reads_another_database_needs_no_take_over(production, upstream, postgres_server):
    copy, before = copy_of(production), slots(upstream)
    with postgres.database(postgres_server) as url:
        staging = Upstream("postgres", url)
        staging(f"{TABLES}; delete from t where id = 1")
        follow(copy, staging, "t")
        sync(copy)
        assert same(copy, staging) and slots(upstream) == before


def test_a_store_without_an_owner_keeps_its_slot_unless_that_is_ahead_of_it(production, upstream):
    forget_owner(production)
    copy, ((name, _),) = copy_of(production), slots(upstream)
    assert sync(production).read == 0
    assert "is ahead of this store" in copy.sync("shop").message
    assert [slot for slot, _ in slots(upstream)] == [name]


def test_a_second_checkout_has_its_own_publication_and_its_slot_is_reported_once_left(production, upstream, tmp_path):
    second, before = Scratch(tmp_path / "second"), (slots(upstream), published(upstream))
    for tables in (("t", "u", "v"), ("v",)):
        follow(second, upstream, *tables)
        sync(second)
    assert before[0][0] in slots(upstream) and published(upstream) == before[1]
    (warning,) = log_results(production, "warning")
    upstream("update t set n = 1")
    for _ in range(2):
        sync(production)
        assert not audits.audit(production.context).leftovers
    production.clock.advance(days=2)
    sync(production)
    (left,) = audits.audit(production.context).leftovers
    assert left.removesuffix(".slot") in warning
    with production.store() as store:
        survey.queue_news(store, production.context.catalog)
        assert "has left a replication slot behind" in [incident.headline for incident in store.outbox.incidents()]
    upstream(warning.partition("run: ")[2])
    assert sync(production).read == 0 and not audits.audit(production.context).leftovers
    assert upstream("select pubname from pg_publication") == [("ingest_shop",)]


def test_a_publication_that_another_slot_reads_loses_no_table(production, upstream):
    upstream("select pg_create_logical_replication_slot('ingest_shop_000000', 'pgoutput')")
    follow(production, upstream, "t")
    sync(production)
    assert published(upstream) == [("t",), ("u",)]
    (production.folder / "sources/shop.yaml").unlink()
    assert "drop publication" not in audits.audit(production.context).leftovers["shop.slot"].problem


def test_a_slot_that_is_advanced_during_a_sync_loses_no_change(production, upstream):
    upstream("delete from t where id = 1")
    replay = Follower._replay

    def advance_and_replay(follower, until):
        upstream(f"select pg_replication_slot_advance(slot_name, pg_current_wal_lsn()) {HERE}")
        replay(follower, until)

    with patch.object(Follower, "_replay", advance_and_replay):
        assert "has advanced" in production.sync("shop").message
    sync(production)
    assert same(production, upstream)
