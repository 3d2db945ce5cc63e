import sqlite3
from contextlib import closing
from datetime import datetime
from decimal import Decimal

import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.results import publications
from ingest_pipelines_tests.publish.reports import stock
from ingest_pipelines_tests.scripted import declare, load

LOCAL = datetime.fromisoformat("2026-03-01T09:30")
REVISIONS = {
    1: (("n", "price"), ("integer", "decimal"), [(1, Decimal("1.10")), (2, Decimal("2.0")), (3, None)]),
    2: (("n", "price"), ("integer", "decimal"), [(1, Decimal("1.1")), (2, Decimal("2.0"))]),
    5: (("xmin", "n", "50%"), ("local_time", "text", "json"), [(LOCAL, "a", {"long": 1, "b": [2]})]),
    6: (("price", "n"), ("decimal", "integer"), [(Decimal("1.1"), 1), (None, 7)]),
}


def add_revisions(store):
    results = store.results("report")
    for number, (names, types, rows) in REVISIONS.items():
        staged = results.stage(names, types, [list(zip(*rows, strict=True))])
        with store.transaction():
            results.add(number, staged, store.now())
    return results


def test_each_revision_keeps_its_own_columns_and_exact_values(project):
    stock(project).publication()
    with project.store() as store:
        results = add_revisions(store)
        with store.transaction():
            results.remove(2)
        for number in (1, 5, 6):
            names, _, rows = REVISIONS[number]
            assert repr((table := results.stream(number).table()).rows) == repr(rows)
            assert table.columns == names
        assert results.stream(1).table(2).rows == REVISIONS[1][2][:2]


def test_only_changed_rows_are_stored_again_and_removing_every_revision_leaves_none(project):
    stock(project).publication()
    with project.store() as store:
        results, rows = add_revisions(store), store.rows("report")
        versions = f'select _rev from "{rows.current_table}" union all select _rev from "{rows.past_table}" order by 1'
        assert [number for (number,) in store.database.fetch(versions)] == [1, 1, 1, 2, 5, 6, 6]
        with store.transaction():
            for number in REVISIONS:
                results.remove(number)
        assert store.database.fetch(versions) == []


def test_a_dropped_publication_leaves_no_table(project):
    stock(project).publication()
    project.publish()
    with project.store() as store, store.transaction():
        names = [store.rows("report").current_table, store.rows("report").past_table, "report"]
        store.names.drop("report")
        assert not any(map(store.database.has, names))


def test_a_function_gets_each_table_of_a_database(lite):
    with closing(sqlite3.connect(lite.folder / "app.db")) as app:
        app.executescript("create table a (id integer primary key); insert into a values (1), (2)")
    lite.write("sources/shop.yaml", {"sql": {"url": "sqlite:///app.db"}, "tables": {"a": {"key": "id"}}})
    lite.write("reports.py", "def build(shop_a): return shop_a")
    lite.write("publications/report.yaml", {"sources": ["shop"], "python": "reports:build"})
    lite.sync("shop_a")
    assert lite.publish().published
    assert sorted(publications.show(lite.context, "report").result.rows) == [(1,), (2,)]


def test_a_child_table_cannot_take_the_name_of_the_history(lite):
    declare(lite, shape={"children": ["History"]})
    with pytest.raises(DefinitionError, match=r"Remove History from shape\.children"):
        load(lite, {"id": 1, "History": [{"step": "opened"}]})
