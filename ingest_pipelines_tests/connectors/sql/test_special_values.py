"""NaN, the infinities and JSON null are values of their own, and never become SQL null."""

import sqlite3
from contextlib import closing

import pyarrow as pa
import pytest

from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.domain import columnar
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.sync import replay
from ingest_pipelines_tests.connectors.sql.logs import follow, on_postgres, sync, verify

NOT_NUMBERS = [(kind, value) for kind in ("numeric", "float8") for value in ("NaN", "Infinity", "-Infinity")]


def load(project, upstream, way, monkeypatch, rows, **settings):
    """Bring the rows of the statement `rows` in by one of the three ways."""
    if way == "arrow":
        monkeypatch.setattr(keyset, "FIRST_ROWS", 2)
        monkeypatch.setattr(columnar, "ARROW_FROM", 1)
    follow(project, upstream, "t", changes="log" if way == "log" else None, **settings)
    if way == "log":
        sync(project)
    upstream(rows)
    return project.sync("shop").counts


def letters(project):
    with project.store() as store:
        return store.dead_letters.open("shop_t")


@on_postgres
@pytest.mark.parametrize("way", ["rows", "arrow", "log"])
def test_nan_and_the_infinities_are_dead_letters_until_their_column_is_text(project, upstream, way, monkeypatch):
    upstream("create table t (id int primary key, as_numeric numeric, as_float8 float8)")
    rows = ["insert into t values (1, 1, 1), (2, 2, 2), (3, null, null)"]
    rows += [
        f"insert into t (id, as_{kind}) values ({at}, '{value}')" for at, (kind, value) in enumerate(NOT_NUMBERS, 4)
    ]
    counts = load(project, upstream, way, monkeypatch, ";".join(rows))
    assert (counts.written, counts.failed) == (3, 6)
    assert all("declare the column as text" in letter.reason for letter in letters(project))

    def replayed():
        with project.store() as store:
            replay.replay_dead_letters(store, project.context.catalog.source("shop_t"))
        return project.query("select coalesce(as_numeric, as_float8) as v from shop_t where id > 3 order by id")

    assert replayed() == []
    follow(project, upstream, "t", changes=None, columns={"as_numeric": "text", "as_float8": "text"})
    assert replayed() == [{"v": value} for _, value in NOT_NUMBERS]


@pytest.mark.parametrize("way", ["rows", "arrow", "log"])
def test_json_null_reaches_the_verified_table_and_arrow_batches(project, upstream, way, monkeypatch):
    upstream("create table t (id int primary key, v json)")
    rows = """insert into t values (1, '{"a": null}'), (2, '[null]'), (3, 'null'), (4, null), (5, '"NaN"')"""
    load(project, upstream, way, monkeypatch, rows, columns={"v": "json"})
    verify(project)
    assert project.query("select id from verified.shop_t where v is null") == [{"id": 4}]
    with project.store() as store:
        batches = arrow_batches.read(
            store.database, "select v from shop_t where id > 2 order by id", pa.schema({"v": pa.string()})
        )
        assert [row["v"] for batch in batches for row in batch.to_pylist()] == ["null", None, '"NaN"']


@pytest.fixture
def sqlite_table(project):
    with closing(sqlite3.connect(project.folder / "app.db", isolation_level=None)) as database:
        database.execute("create table t (id integer primary key, n int, v json)")
        yield database


def declare(project, **settings):
    project.write("sources/shop_t.yaml", {"sql": {"url": "sqlite:///app.db", "table": "t"}, "key": "id"} | settings)


def test_nan_inside_json_is_a_dead_letter(project, sqlite_table):
    sqlite_table.execute("""insert into t values (1, 1, '{"a": NaN}'), (2, 1, '{"a": "NaN"}')""")
    declare(project)
    project.sync("shop_t")
    assert [row["id"] for row in project.rows("shop_t")] == [2]
    assert [letter.reason for letter in letters(project)] == ["v is not valid JSON"]


def test_a_dead_letter_with_json_null_is_read_again_and_not_replayed(project, sqlite_table):
    sqlite_table.execute("insert into t values (1, 1, '{}'), (2, 'many', 'null')")
    declare(project)
    project.sync("shop_t")
    assert [letter.replayable for letter in letters(project)] == [False]
    declare(project, columns={"n": "text"})
    loads.reconcile(project.context, "shop_t")
    assert project.query("select count(v) as n from shop_t") == [{"n": 2}] and not letters(project)


@pytest.mark.parametrize(
    ("shape", "query"),
    [
        ({"children": "v"}, "select _parent_id as id from shop_t__v"),
        ({"skip": {"field": "v", "present": False}}, "select id from shop_t"),
    ],
)
def test_shaping_treats_json_null_as_no_value(project, sqlite_table, shape, query):
    sqlite_table.execute("insert into t values (1, 1, '[7]'), (2, 1, 'null')")
    declare(project, shape=shape)
    project.sync("shop_t")
    assert project.query(query) == [{"id": 1}]
