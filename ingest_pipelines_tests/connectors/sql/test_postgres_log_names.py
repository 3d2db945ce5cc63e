"""Renaming and dropping what follows a change log."""

from ingest_pipelines.operations.project import audits
from ingest_pipelines.operations.sources import renames
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, same, sync

pytestmark = on_postgres

TABLES = """
    create table t (id int primary key, n int); insert into t values (1, 0), (2, 0);
    create table u (like t including all)"""
SLOTS = "select slot_name from pg_replication_slots where database = current_database()"


def test_a_renamed_file_keeps_its_slot_and_copies_nothing(lite, upstream):
    upstream(TABLES)
    follow(lite, upstream, "t", "u")
    sync(lite)
    slots = upstream(SLOTS)
    assert renames.rename(lite.context, "shop", "outlet").to_do == ()
    upstream("delete from t where id = 1")
    counts = lite.sync("outlet").counts
    assert (counts.read, counts.deleted, lite.rows("outlet_t")) == (0, 1, [{"id": 2, "n": 0}])
    assert upstream(SLOTS) == slots and not audits.audit(lite.context).leftovers


def test_a_file_that_is_dropped_and_declared_again_is_copied_again(lite, upstream):
    upstream(TABLES)
    follow(lite, upstream, "t", "u")
    sync(lite)
    (lite.folder / "sources/shop.yaml").unlink()
    assert renames.drop(lite.context, "shop", lambda loss: True) == 2
    assert list(audits.audit(lite.context).leftovers) == ["shop.slot"]
    upstream("insert into t values (3, 0)")
    follow(lite, upstream, "t")
    sync(lite)
    assert same(lite, upstream) and len(upstream(SLOTS)) == 1
    assert upstream("select tablename from pg_publication_tables") == [("t",)]
