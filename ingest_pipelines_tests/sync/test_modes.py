from datetime import UTC, datetime

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import stamp

TIME = {"time": "at"}
OLD, NEW, FUTURE = stamp(hours=2), stamp(hours=1), "2099-01-01T00:00:00Z"


@pytest.mark.parametrize(
    ("versions", "winner"),
    [
        ([(OLD, "a"), (NEW, "b")], "b"),
        ([(NEW, "a"), (OLD, "b")], "a"),
        ([(NEW, "a"), (NEW, "b")], "b"),
        ([(NEW, "a"), (FUTURE, "b")], "b"),
        ([(FUTURE, "a"), (OLD, "b")], "b"),
    ],
)
@pytest.mark.parametrize("together", [True, False])
def test_merge_keeps_the_newest_version(project, versions, winner, together):
    declare(project, cursor=TIME)
    records = [{"id": 1, "at": at, "v": value} for at, value in versions]
    for some in [records] if together else [[record] for record in records]:
        load(project, *some)
    assert [row["v"] for row in project.rows()] == [winner]


def test_a_number_cursor_in_text_orders_as_a_number(project):
    declare(project, cursor={"number": "n"})
    for version in ("9", "10", "9"):
        load(project, {"id": 1, "n": version})
    assert (project.rows(), project.status().watermark) == ([{"id": 1, "n": "10"}], 10)


def test_an_unchanged_row_is_not_rewritten_and_a_dropped_field_is(project):
    declare(project)
    load(project, {"id": 1, "a": [{"x": 1, "y": 2}], "b": None, "c": 1})
    counts = load(project, {"c": 1, "a": [{"y": 2, "x": 1}], "id": 1}).counts
    assert (counts.read, counts.written, counts.skipped) == (1, 0, 1)
    assert load(project, {"id": 1}).counts.written == 1
    assert project.rows() == [{"id": 1, "a": None, "b": None, "c": None}]


def test_append_skips_a_repeat_of_key_and_time(project):
    declare(project, mode="append", cursor=TIME)
    load(project, {"id": 1, "at": "2026-01-01T07:00:00+07:00", "v": "first"})
    load(project, {"id": 1, "at": "2026-01-01T00:00:00Z", "v": "repeat"}, {"id": 1, "at": NEW, "v": "later"})
    assert project.query("select v from tickets order by at") == [{"v": "first"}, {"v": "later"}]


@pytest.fixture
def hourly(project):
    declare(project, mode="snapshot", schedule="0 * * * *")
    project.clock.ahead = datetime(2026, 3, 1, 9, 5, tzinfo=UTC) - datetime.now(UTC)
    return project


def snapshots(project):
    rows = project.query("select snapshot_at, id from tickets order by 1, 2")
    return [(row["snapshot_at"].hour, row["id"]) for row in rows]


def test_a_snapshot_is_taken_once_a_slot(hourly):
    load(hourly, {"id": 1}, {"id": 2})
    assert load(hourly, {"id": 3}).counts.read == 0
    hourly.clock.advance(hours=1)
    load(hourly, {"id": 1})
    assert snapshots(hourly) == [(9, 1), (9, 2), (10, 1)]


def test_a_snapshot_reads_everything_even_with_a_cursor(hourly):
    declare(hourly, mode="snapshot", schedule="0 * * * *", cursor={"number": "id", "order": "ascending"})
    for _ in range(2):
        load(hourly, {"id": 7})
        hourly.clock.advance(hours=1)
    assert (hourly.connect.calls[0][0].since, snapshots(hourly)) == (None, [(9, 7), (10, 7)])


def test_a_snapshot_is_staged_unseen_across_cycles(hourly):
    serve(hourly, Page([{"id": 1}], resume="2"), UpstreamError("down"))
    hourly.sync()
    assert hourly.query("select count(*) as n from tickets") == [{"n": 0}]
    load(hourly, {"id": 2})
    assert hourly.connect.calls[0][1] == "2"
    assert snapshots(hourly) == [(9, 1), (9, 2)]


def test_a_snapshot_that_an_outage_split_starts_over(hourly):
    serve(hourly, Page([{"id": 1}], resume="2"), UpstreamError("down"))
    hourly.sync()
    hourly.clock.advance(hours=3)
    load(hourly, {"id": 2})
    assert snapshots(hourly) == [(12, 2)]


def test_a_snapshot_skips_the_slots_that_it_overran(hourly):
    def slow(window, resume, deadline):
        hourly.clock.advance(minutes=70)
        yield Page([{"id": 1}], done=True)

    serve(hourly).script = slow
    hourly.sync()
    load(hourly, {"id": 2})
    hourly.clock.advance(hours=1)
    load(hourly, {"id": 3})
    assert snapshots(hourly) == [(9, 1), (11, 3)]


def test_a_snapshot_that_shrank_is_judged_against_the_last_one(hourly):
    hourly.publication()
    load(hourly, *({"id": n} for n in range(50)))
    hourly.publish()
    hourly.clock.advance(hours=1)
    load(hourly, {"id": 1})
    assert "shrank from 50 rows in revision 1 to 1" in hourly.publish().verdict.reason


def test_variants_keep_their_own_state_and_fail_alone(project, api):
    api.put({"id": 1, "subject": "one", "updated_at": NEW})
    closed = {"rest": {"url": "http://127.0.0.1:9/closed"}}
    project.source(api, variants={"down": closed, "eu": None, "us": {"columns": {"id": "text"}}})
    loaded = project.sync()
    assert (loaded.outcome, loaded.exit_code, loaded.counts.written) == ("failed", 1, 2)
    assert [project.status(f"tickets_{name}").state for name in ("down", "eu", "us")] == ["failed", "ok", "ok"]
    union = project.query("select variant, id from tickets order by 1")
    assert union == [{"variant": "eu", "id": "1"}, {"variant": "us", "id": "1"}]


def test_staging_reads_a_sample_that_moves_no_cursor_and_is_not_fresh(project):
    project.variables |= {"INGEST_ENV": "staging", "INGEST_SAMPLE_RECORDS": "15"}
    declare(project, cursor=TIME)
    project.publication()
    serve(project, *(Page([{"id": 10 * n + i, "at": OLD} for i in range(10)], resume=str(n)) for n in range(9)))
    assert (project.sync().finished, len(project.rows())) == (True, 15)
    assert (project.status().watermark, project.status().fresh_as_of) == (None, None)
    assert project.publish().published and project.shown()[0] == "retained"
