"""Tags, through everything that removes or rewrites revisions."""

import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.results import diffs, exports, tags
from ingest_pipelines.operations.sources import erasures, renames, repairs
from ingest_pipelines_tests.models.kit import ORDERS, approve_all, chain, load_orders, model, verified, verify
from ingest_pipelines_tests.models.test_lifecycle import MORE, forget

CLOSED = [(Decimal("10.30"),)]


def yes(loss):
    return True


def close(project):
    chain(project)
    project.publication("select total from revenue", sources=["revenue"], keep="1d")
    assert project.publish().published
    tags.add(project.context, "report", "2026-11")


def change(project, orders=MORE, **settings):
    load_orders(project, orders, **settings)
    assert project.publish().published


def stored_text(project):
    with project.store() as store:
        tables = [store.rows(name) for name in ("orders", "paid", "revenue", "report")]
        names = [name for rows in tables for name in (rows.current_table, rows.past_table) if store.database.has(name)]
        return str([store.database.fetch(f'select * from "{name}"') for name in names])


def test_a_tag_outlives_retention_a_rewind_and_an_edit_until_it_is_deleted(project, tmp_path):
    def age(first):
        for step in range(first, first + 3):
            project.clock.advance(days=40)
            change(project, ORDERS | {1: ("ann@example.com", str(step), "paid")})

    close(project)
    model(project, "revenue", "select count(*) as n, sum(amount) as total from paid")
    age(11)
    repairs.rewind(project.context, "orders", 3, yes)
    assert verified(project, "revenue", "2026-11") == verified(project, "report", "2026-11") == CLOSED
    assert project.query("select sum(amount) as n from orders", "2026-11") == [{"n": Decimal("15.30")}]
    assert diffs.diff(project.context, "report", "2026-11").inputs["orders"].as_json()["changed"] == 1
    for name in ("report", "revenue"):
        exports.to_file(project.context, name, tmp_path / f"{name}.csv", "csv", "2026-11")
        assert (tmp_path / f"{name}.csv").read_text().split() == ["total", "10.30"]
    tags.delete(project.context, "report", "2026-11")
    age(14)
    for name in ("orders", "revenue", "report"):
        with pytest.raises(UsageError, match=r"no (revision|version) 1\b"):
            verified(project, name, "1")


def test_a_label_is_never_moved_and_is_no_number_or_time(lite):
    close(lite)
    change(lite, ORDERS)
    assert tags.add(lite.context, "report", "2026-11").tag.revisions["report"] == 1
    tags.add(lite.context, "paid", "2026-11")
    change(lite)
    for name in ("report", "orders"):
        with pytest.raises(IngestError, match="never moved"):
            tags.add(lite.context, name, "2026-11")
    for label in ("2026", "2026-11-30", "two words", ""):
        with pytest.raises(UsageError, match="cannot be a label"):
            tags.add(lite.context, "report", label)
    tags.add(lite.context, "orders", "raw")
    with pytest.raises(UsageError, match="keeps no revision of paid"):
        verified(lite, "paid", "raw")


def test_what_would_lose_a_tagged_revision_refuses(lite):
    load_orders(lite, ORDERS | {2: ORDERS[1]})
    model(lite, "paid", "select amount from orders")
    verify(lite, "paid")
    tags.add(lite.context, "paid", "closed")
    load_orders(lite)
    source = lite.folder / "sources/orders.yaml"
    source.write_text(source.read_text().replace("key: id", "key: email"))
    (lite.folder / "models/paid.sql").unlink()
    for operation, name in ((repairs.erase, "orders"), (renames.rekey, "orders"), (renames.drop, "paid")):
        with pytest.raises(IngestError, match="ingest tag paid closed --delete"):
            operation(lite.context, name, yes)
    assert len(verified(lite, "paid", "closed")) == 3
    tags.delete(lite.context, "paid", "closed")
    renames.drop(lite.context, "paid", yes)


def test_a_tag_follows_a_rename_a_new_key_and_a_restore(lite):
    load_orders(lite)
    verify(lite, "orders")
    tags.add(lite.context, "orders", "closed")
    load_orders(lite, MORE)
    verify(lite, "orders")
    source = lite.folder / "sources/orders.yaml"
    source.write_text(source.read_text().replace("key: id", "key: email"))
    renames.rekey(lite.context, "orders", yes)
    renames.rename(lite.context, "orders", "sales")
    backup = backups.backup(lite.context, None)
    tags.add(lite.context, "sales", "later")
    assert any("later of sales" in warning for warning in backups.restore(lite.context, backup, yes).warnings)
    assert len(verified(lite, "sales", "closed")) == 3
    assert diffs.diff(lite.context, "sales", "closed").as_json()["added"] == 1


def test_forget_keeps_only_the_tagged_results_that_do_not_hold_the_value(project):
    close(project)
    done = forget(project, "bob@example.com")
    assert [[result["name"] for result in results] for results in (done.tags_kept, done.tags_erased)] == [
        ["report", "revenue"],
        ["paid"],
    ]
    assert not done.problems and "bob@" not in stored_text(project)
    assert verified(project, "revenue", "2026-11") == verified(project, "report", "2026-11") == CLOSED
    assert verified(project, "revenue") == verified(project, "report") == [(Decimal("10.10"),)]
    assert [row[0] for row in verified(project, "orders", "2026-11")] == [1, 3]
    with pytest.raises(UsageError, match="was erased"):
        verified(project, "paid", "2026-11")


@pytest.mark.parametrize(
    ("columns", "is_kept"),
    [("'to ' || upper(email) as line", False), ("id as order_id", False), ("2 as orders", True), ("amount", True)],
)
def test_a_tagged_publication_is_searched_again_by_each_erasure(lite, columns, is_kept):
    load_orders(lite)
    lite.publication(f"select {columns} from orders where status = 'paid'", sources=["orders"])
    lite.publish()
    tags.add(lite.context, "report", "closed")
    assert forget(lite, "cy@example.com").tags_kept
    done = forget(lite, "bob@example.com")
    assert (bool(done.tags_kept), bool(done.tags_erased)) == (is_kept, not is_kept)
    assert "bob@" not in stored_text(lite).lower()
    assert any("report as of closed" in place for place in done.not_reached) == (columns == "2 as orders")


def test_a_model_that_cannot_be_rebuilt_does_not_show_its_tagged_rows_as_current(lite):
    close(lite)
    model(lite, "revenue", "select nothing from paid")
    erasures.forget(lite.context, "orders", ("id", "3"), "request", yes, lambda *_: None, "a")
    assert lite.query("select * from revenue") == [] and verified(lite, "revenue", "2026-11") == CLOSED


@pytest.mark.parametrize("mask", ["hash", "drop"])
def test_a_new_mask_removes_plain_values_from_models_and_spares_the_others(project, mask):
    project.variables |= {"INGEST_ENV": "development"}
    close(project)
    model(project, "paid", "select id, amount from orders where status = 'paid'")
    change(project)  # Only the history of paid still has the addresses.
    load_orders(project, MORE, shape={mask: ["email"]})
    assert "@example.com" not in stored_text(project)
    assert verified(project, "revenue") == [(Decimal("10.31"),)] and verified(project, "report", "2026-11") == CLOSED
    assert project.publish().published and len(verified(project, "paid")) == 3


def test_a_tag_shows_a_column_that_the_upstream_has_dropped_since(project):
    def upstream(*statements):
        with closing(sqlite3.connect(project.folder / "shop.db", isolation_level=None)) as shop:
            for statement in statements:
                shop.execute(statement)
        project.sync("orders")

    project.write("sources/orders.yaml", {"sql": {"url": "sqlite:///shop.db", "table": "orders"}, "key": "id"})
    upstream(
        "create table orders (id integer primary key, n integer, fee integer)", "insert into orders values (1, 2, 3)"
    )
    verify(project, "orders")
    tags.add(project.context, "orders", "closed")
    upstream("alter table orders drop fee")
    approve_all(project, "orders")
    assert project.rows("orders") == [{"id": 1, "n": 2}]
    for table in ("orders", "verified.orders"):
        assert project.query(f"select * from {table}", "closed") == [{"id": 1, "n": 2, "fee": 3}]
