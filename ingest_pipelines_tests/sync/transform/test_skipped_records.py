"""A record that comes to be skipped leaves the table."""

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.scripted import declare, load, serve

SKIP = {"skip": {"field": "status", "equals": "spam"}}


def order(number, version=1, status="paid", **fields):
    return {"id": number, "v": version, "status": status, **fields}


def ids(project):
    return [row["id"] for row in project.rows()]


@pytest.mark.parametrize("cursor", [{"cursor": {"number": "v"}}, {}])
def test_the_stored_row_is_deleted_and_comes_back_when_it_is_kept_again(project, cursor):
    declare(project, shape=SKIP, **cursor)
    load(project, order(1), order(2), order(3))
    counts = load(project, order(2, 2, "spam"), order(9, 2, "spam"), {"status": "spam"}).counts
    assert (ids(project), counts.skipped, counts.failed, counts.deleted) == ([1, 3], 3, 0, 1)
    load(project, order(2, 3))
    assert ids(project) == [1, 2, 3]


def test_the_newest_version_decides_in_any_order(lite):
    declare(lite, shape=SKIP, cursor={"number": "v"})
    load(lite, order(1, 5), order(2, 5), order(3, 5))
    load(lite, order(1, 4, "spam"), order(2, 7, "spam"), order(2, 6), order(3, 7), order(3, 6, "spam"))
    assert ids(lite) == [1, 3]


@pytest.mark.parametrize("records_per_commit", [1, 100])
@pytest.mark.parametrize(("listings", "left"), [("aa", [1, 2, 3]), ("ab", [2, 3]), ([None, None], [2, 3])])
def test_a_skipped_record_that_shares_a_key_within_one_listing_is_another_record(
    lite, monkeypatch, records_per_commit, listings, left
):
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", records_per_commit)
    declare(lite, shape=SKIP)
    load(lite, order(1), order(2), order(3))
    first = Page([order(1), order(2, 1, "spam")], listing=listings[0])
    serve(lite, first, Page([order(1, 1, "spam"), order(2)], listing=listings[1], done=True))
    lite.sync()
    assert ids(lite) == left


def test_a_function_that_drops_a_record_deletes_it_and_resolves_its_dead_letter(lite):
    lite.write("rules.py", "def keep(record):\n    return None if record['status'] == 'spam' else record\n")
    declare(lite, shape={"python": "rules:keep"}, columns={"n": "integer"})
    load(lite, order(1), order(2), order(3, n="x"))
    load(lite, order(1), order(2, 1, "spam"), order(3, 1, "spam"))
    assert (ids(lite), repairs.dead_letters(lite.context, "tickets")) == ([1], [])


def test_an_appended_version_stays_when_a_later_one_is_skipped(lite):
    declare(lite, shape=SKIP, mode="append", cursor={"number": "v"})
    load(lite, order(1), order(2))
    load(lite, order(1, 2, "spam"))
    assert ids(lite) == [1, 2]
