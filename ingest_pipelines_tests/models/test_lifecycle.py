"""Models with destinations and publications, and through forget, rename, rewind, drop, retention and restore."""

from decimal import Decimal

import duckdb
import pytest

from ingest_pipelines.errors import UsageError
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.results import deliveries, exports
from ingest_pipelines.operations.scheduler import due_outputs
from ingest_pipelines.operations.sources import erasures, renames, repairs
from ingest_pipelines_tests.models.kit import ORDERS, chain, freshness, load_orders, model, revision, verified, verify

MORE = ORDERS | {4: ("di@example.com", "0.01", "paid")}


def deliver(project, *sources):
    project.write("destinations/lake.yaml", {"sources": list(sources), "duckdb": {"path": "lake.duckdb"}})
    return deliveries.deliver(project.context, "lake")


def delivered(project, table):
    with duckdb.connect(project.folder / "lake.duckdb", read_only=True) as lake:
        return lake.sql(f"select * exclude (_ingest_key) from {table} order by 1").fetchall()


def forget(project, email):
    return erasures.forget(
        project.context, "orders", ("email", email), "request", lambda loss: True, lambda *_: None, "a"
    )


def test_a_destination_gets_only_the_changed_rows_of_models_and_publications(project):
    chain(project)
    project.publication("select id, amount from paid order by id", sources=["paid"])
    project.publish()
    deliver(project, "paid", "revenue", "report")
    load_orders(project, MORE)
    with project.store() as store:
        assert due_outputs.look(project.context, store, "lake")[0] == "inputs changed"
        assert due_outputs.look(project.context, store, "report")[0] == "inputs changed"
    project.publish()
    done = deliver(project, "paid", "revenue", "report")
    assert [(change.action, change.inserts.count) for change in done.changesets] == [("merge", 1)] * 3
    assert delivered(project, "revenue") == [(Decimal("10.31"),)] and delivered(project, "report")[2] == (
        4,
        Decimal("0.01"),
    )
    with project.store() as store:
        assert [due_outputs.look(project.context, store, name)[0] for name in ("lake", "report")] == [None, None]
    model(project, "paid", "select cast(id as text) as id, amount from orders where id = 1")
    deliver(project, "paid")
    assert delivered(project, "paid") == [("1", Decimal("10.10"))]


def test_a_publication_can_be_read_but_not_beside_a_newer_revision_of_its_source(project):
    chain(project)
    project.publication("select total from revenue", sources=["revenue"])
    model(project, "share", "select id, amount / total as share from paid, report")
    assert "report has not been published" in verify(project, "share").held_by.reason
    project.publish()
    assert verify(project, "share").standing.state == "current"
    load_orders(project, MORE)
    assert "mix two revisions" in verify(project, "share").held_by.reason
    project.publish()
    assert verify(project, "share").standing.state == "current" and len(verified(project, "share")) == 3


def test_forget_reaches_the_rows_and_the_history_of_models_and_their_copies(project):
    chain(project)
    model(project, "loud", "select upper(email) as shout from paid")
    model(project, "gone", "select email from orders")
    project.publication("select email from paid", sources=["paid"], verify={"min_rows": 1})
    verify(project, "gone"), project.publish(), deliver(project, "loud", "report")
    (project.folder / "models/gone.sql").unlink()
    load_orders(project, ORDERS | {1: ("ann@example.com", "11", "paid")})
    verify(project, "revenue")
    assert not forget(project, "ann@example.com").problems
    assert verified(project, "revenue") == [(Decimal("0.20"),)] and freshness(project)["revenue"]["state"] == "current"
    assert delivered(project, "loud") == [("BOB@EXAMPLE.COM",)] and delivered(project, "report") == [
        ("bob@example.com",)
    ]
    with project.store() as store:
        for rows in map(store.rows, ("paid", "loud", "gone", "_checked_report")):
            stored = [
                store.database.fetch(f'select * from "{table}"') for table in (rows.current_table, rows.past_table)
            ]
            assert "ann@" not in str(stored).lower()


def test_forget_reports_a_delivered_model_that_cannot_be_built_again(lite):
    chain(lite)
    deliver(lite, "paid")
    model(lite, "paid", "select missing from orders")
    assert "lake still has the old rows of paid" in forget(lite, "ann@example.com").problems[0]
    model(lite, "paid", "select id, email from orders")
    assert not forget(lite, "ann@example.com").problems and len(delivered(lite, "paid")) == 2


def test_a_rename_waits_for_the_models_that_name_the_table(project):
    chain(project)
    with pytest.raises(UsageError, match=r"models/paid\.sql:1: paid reads orders\. Change that to sales"):
        renames.rename(project.context, "orders", "sales", "a")
    model(project, "paid", "select id, email, amount from sales where status = 'paid'")
    renames.rename(project.context, "orders", "sales", "a")
    model(project, "revenue", "select sum(amount) as total from settled")
    renames.rename(project.context, "paid", "settled", "a")
    assert verify(project, "revenue").standing.state == "current" and revision(project, "settled").changed_in == 1
    assert (project.folder / "models/settled.yaml").exists() and len(verified(project, "settled")) == 2


def test_a_rewind_retains_models_until_they_are_built_again(lite):
    chain(lite)
    load_orders(lite, MORE)
    verify(lite, "revenue")
    repairs.rewind(lite.context, "orders", 1, lambda loss: True)
    assert freshness(lite)["revenue"]["state"] == "retained"
    assert verify(lite, "revenue").standing.state == "current" and verified(lite, "revenue") == [(Decimal("10.30"),)]


def test_a_dropped_model_takes_the_rows_of_its_readers_along(project):
    chain(project)
    for file in project.context.catalog.files_of_model("paid"):
        file.unlink()
    assert renames.drop(project.context, "paid", lambda loss: True, "a") == 2
    model(project, "paid", "select amount from orders")
    assert verify(project, "revenue").standing.state == "current" and revision(project, "paid").number == 1
    assert verified(project, "revenue") == [(Decimal("15.30"),)]


def test_old_revisions_are_pruned_unless_a_model_rests_on_them(lite):
    chain(lite)
    for day in range(5):
        lite.clock.advance(days=20)
        load_orders(lite, ORDERS | {4: ("di@example.com", str(day), "paid")})
        verify(lite, "paid")
    with lite.store() as store:
        assert [kept.number for kept in store.revisions.recent("paid")] == [6, 5, 4, 3, 1]
        assert store.revisions.get("orders", 1) and not store.builds.inputs("paid", 2)


def test_a_model_survives_a_restore_and_can_be_exported(lite):
    chain(lite)
    backup = backups.backup(lite.context)
    forget(lite, "ann@example.com")
    backups.restore(lite.context, backup, lambda loss: True)
    assert exports.to_file(lite.context, "paid", lite.folder / "paid.csv", "csv", verified=True) == 1
    assert (lite.folder / "paid.csv").read_text().splitlines() == ["id,email,amount", "2,bob@example.com,0.20"]
