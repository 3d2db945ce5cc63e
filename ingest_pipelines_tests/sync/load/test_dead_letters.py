import pytest

from ingest_pipelines.domain import Reject
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.sources import approvals, repairs
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import stamp

STRICT = {"cursor": {"time": "at"}, "columns": {"n": "integer"}}
LENIENT = {"cursor": {"time": "at"}, "columns": {"n": "text"}}
OLD, MIDDLE, NEW = (stamp(hours=hours) for hours in (3, 2, 1))
BAD = {"id": 1, "at": MIDDLE, "n": "many"}


def letters(project):
    return repairs.dead_letters(project.context, "tickets")


def test_a_bad_record_is_one_letter_however_often_it_is_read(project):
    declare(project, **STRICT)
    for _ in range(3):
        assert load(project, BAD, place="page 7").counts.failed == 1
    (letter,) = letters(project)
    assert (letter.raw, letter.place, letter.attempts) == (f'{{"at":"{MIDDLE}","id":1,"n":"many"}}', "page 7", 3)


def test_input_that_is_no_record_is_kept_and_counted(project):
    declare(project)
    counts = load(project, {"id": 1}, rejects=[Reject('{"id": 2', "it is not JSON", "a.jsonl:2")], skipped=3).counts
    assert (counts.read, counts.written, counts.skipped, counts.failed) == (5, 1, 3, 1)
    assert repairs.replay(project.context, "tickets").still_open == 1


@pytest.mark.parametrize(("at", "still_open"), [(OLD, 1), (MIDDLE, 0), (NEW, 0)], ids=["older", "as old", "newer"])
def test_a_good_version_resolves_a_letter_unless_it_is_older(project, at, still_open):
    declare(project, **STRICT)
    load(project, BAD)
    load(project, {"id": 1, "at": at, "n": 2})
    assert len(letters(project)) == still_open


def test_a_bad_version_that_is_outdated_does_not_open_again(project):
    declare(project, **STRICT)
    for _ in range(2):
        load(project, BAD, {"id": 1, "at": NEW, "n": 2})
        load(project, BAD)
    assert letters(project) == []


def test_a_replay_stores_what_the_mended_definition_accepts(project):
    declare(project, **STRICT)
    load(project, {"id": 1, "at": OLD, "n": 1}, BAD, {"id": 2, "n": 2})
    declare(project, **LENIENT)
    replayed = repairs.replay(project.context, "tickets")
    assert (replayed.resolved, replayed.written, replayed.still_open) == (1, 1, 1)
    assert project.query("select n from tickets", as_of=2) == [{"n": "many"}]


def test_a_replay_never_overwrites_a_newer_version(project):
    declare(project, key="ident", cursor={"time": "at"})
    load(project, {"id": 1, "at": OLD, "n": 1}, {"id": 2, "at": OLD, "n": 1})
    declare(project, cursor={"time": "at"})
    load(project, {"id": 1, "at": NEW, "n": 2}, {"id": 2, "at": OLD, "n": 2})
    assert repairs.replay(project.context, "tickets").resolved == 2
    assert [row["n"] for row in project.rows()] == [2, 2]


def test_a_discarded_letter_stays_closed_and_counts_as_skipped(project):
    declare(project, **STRICT)
    load(project, BAD)
    with pytest.raises(IngestError, match="--yes"):
        repairs.discard(project.context, "tickets", (), confirm=lambda loss: False)
    repairs.discard(project.context, "tickets", [letters(project)[0].id], confirm=None)
    loaded = load(project, BAD)
    assert (loaded.outcome, loaded.counts.skipped, letters(project)) == ("ok", 1, [])


def mostly_bad(start=0):
    return [{"id": n, "at": OLD, "n": "many" if n - start < 51 else n} for n in range(start, start + 100)]


def test_a_commit_that_would_mostly_fail_is_not_made_until_the_definition_is_mended(project):
    declare(project, **STRICT)
    refused = load(project, *mostly_bad())
    assert (refused.outcome, refused.counts.read, letters(project), project.rows()) == ("failed", 0, [], [])
    assert "51 of 100 records" in refused.message
    declare(project, **LENIENT)
    assert load(project, *mostly_bad()).counts.written == 100
    assert approvals.findings(project.context, "tickets") == []


def test_an_approved_mass_failure_covers_nothing_that_comes_later(project):
    declare(project, **STRICT)
    load(project, *mostly_bad())
    approvals.approve(project.context, "tickets", "they are test records")
    for _ in range(2):
        assert load(project, *mostly_bad()).counts.failed == 51
    assert load(project, *mostly_bad(start=100)).outcome == "failed"
