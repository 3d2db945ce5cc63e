"""The columnar path of a publication, against the row path."""

import json
import random
from decimal import Decimal

import pyarrow.parquet as pq
import pytest

from ingest_pipelines.store.data import large_results
from ingest_pipelines_tests.publish.reports import root
from ingest_pipelines_tests.scripted import declare, load

VALUES = {
    "whole": ("integer", [0, -7, 2**62]),
    "score": ("float", [0.1, 3.0, 1e-7, -1e22]),
    "amount": ("decimal", ["0.10", "-12.500", "3", "1" + "0" * 30]),
    "note": ("text", ["", "=1", 'a "b",\nc', "\ufeffé", "\\N", " "]),
    "flag": ("boolean", [True, False]),
    "day": ("date", ["2026-01-02", "0001-01-01"]),
    "seen": ("timestamp", ["2026-01-02T03:04:05Z", "1969-01-02T03:04:05.000100+02:00"]),
    "extra": ("json", [{"a": [1]}, "text"]),
}
PLAIN = "id, whole, score, amount, note, flag, day, seen"
COLUMNAR = [
    f"select {PLAIN} from tickets order by id desc;",
    "select ID, t.note, id + 1, amount * 2 as twice, null as blank, upper(note) from tickets as t order by 1 -- end",
    "with some_rows as (select * from tickets where id < 9) select seen, flag from some_rows order by id",
    "select id, amount from tickets where id < 0",
    "select note from tickets order by id",
]
ROW_BY_ROW = ["select id, extra from tickets order by id", "select nope from tickets", "delete from tickets"]
BY_STORE = {
    "sqlite": (
        [],
        [
            "select case when id < 5 then 1 else 0.5 end as mixed from tickets order by id",
            "select cast(note as blob) as bytes from tickets order by id",
            "select cast(x'ff' as text) as broken from tickets",
            "select 1e999 as endless from tickets",
            'select id as "id:1" from tickets order by id',
            "select id from main.tickets",
        ],
    ),
    "postgres": (
        ["select seen at time zone 'UTC' as here, 1.1::real as a, md5(note)::uuid as b from tickets order by id"],
        [
            "select 'NaN'::float8 as a from tickets",
            "select 'NaN'::numeric as a from tickets",
            "select 'infinity'::timestamptz as a from tickets",
            "select date '12345-01-01' as a from tickets",
            "select id from public.tickets",
            "select 1 / (id - 20) as a from tickets",
        ],
    ),
}


@pytest.fixture
def staged(monkeypatch):
    """Notes for each result whether the columnar path staged it."""
    outcomes, stage_query = [], large_results.stage_query

    def noting(*arguments):
        result = stage_query(*arguments)
        outcomes.append(result is not None)
        return result

    monkeypatch.setattr(large_results, "stage_query", noting)
    monkeypatch.setattr("ingest_pipelines.store.data.arrow_batches.BYTES_A_BATCH", 100)
    return outcomes


def stock(project, seed):
    dice = random.Random(seed)
    declare(project, columns={name: kind for name, (kind, _) in VALUES.items()})
    records = [{"id": n} | {name: dice.choice([None, *some]) for name, (_, some) in VALUES.items()} for n in range(40)]
    assert load(project, *records).counts.failed == 0


def published(project, monkeypatch, least_rows):
    """Publish a version, and return all that it shows with the revision in which its rows last changed."""
    monkeypatch.setattr("ingest_pipelines.builder._ROWS_WORTH_ARROW", least_rows)
    attempt = project.publish()
    if not attempt.published:
        return attempt.verdict.reason
    files = root(project) / "current"
    with project.store() as store:
        results = store.results("report")
        stored = results.columns(), repr(results.stream(attempt.version.number).table())
        changed_in = store.revisions.latest("report").changed_in
    rows = json.loads((files / "data.json").read_text(), parse_float=Decimal)["rows"]
    return stored, changed_in, rows, (files / "data.csv").read_bytes(), pq.read_table(files / "data.parquet")


def test_both_paths_publish_and_store_the_same(project, staged, monkeypatch):
    stock(project, seed=1)
    columnar, row_by_row = BY_STORE["postgres" if project.store_url else "sqlite"]
    for sql in [*COLUMNAR, *columnar, *ROW_BY_ROW, *row_by_row]:
        project.publication(sql)
        assert published(project, monkeypatch, 0) == published(project, monkeypatch, 1000), sql
        assert staged.pop() == (sql in (*COLUMNAR, *columnar)), sql


def test_a_large_result_is_checked_and_stored_as_a_difference(project, staged, monkeypatch):
    stock(project, seed=2)
    project.publication(COLUMNAR[0], verify={"unique": ["id"]})
    first = published(project, monkeypatch, 0)
    load(project, {"id": 3, "note": "changed"})
    second = published(project, monkeypatch, 0)
    with project.store() as store:
        assert store.rows("report").newer_than(1) == 1
        assert repr(store.results("report").stream(1).table()) == first[0][1] != second[0][1]
    assert staged == [True, True]
