import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import IngestError, UpstreamError, UsageError
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import stamp


def rewind(project, to, agreed=False):
    return repairs.rewind(project.context, "tickets", to, confirm=lambda loss: agreed)


def values(project, as_of=None):
    return {row["id"]: row["v"] for row in project.query("select * from tickets", as_of)}


@pytest.fixture
def changed(project):
    declare(project, cursor={"time": "at"})
    load(project, *({"id": n, "at": stamp(days=2), "v": "good"} for n in (1, 2)))
    load(project, *({"id": n, "at": stamp(days=1), "v": "bad"} for n in (1, 3)), deletions=[{"id": 2}])
    return project


def test_a_rewind_restores_rows_and_cursor_and_can_itself_be_undone(changed):
    first = changed.query("select at from tickets", as_of=1)[0]["at"]
    assert rewind(changed, 1) == 3
    assert (values(changed), changed.status().watermark, changed.status().rows) == ({1: "good", 2: "good"}, first, 2)
    rewind(changed, 2)
    assert values(changed) == values(changed, as_of=2) == {1: "bad", 3: "bad"}
    assert values(changed, as_of=3) == values(changed, as_of=1)


def test_a_rewind_drops_a_half_done_sweep_and_its_dead_letters(changed):
    serve(changed, Page([{"id": 4, "at": stamp(), "v": "half"}, {"v": "keyless"}], resume="2"), UpstreamError("down"))
    changed.sync()
    rewind(changed, 2)
    load(changed)
    assert (changed.connect.calls[0][1], values(changed)) == (None, {1: "bad", 3: "bad"})
    assert changed.status().open_dead_letters == 0


def test_a_value_published_from_undone_rows_is_retained(changed):
    changed.publication()
    changed.publish()
    rewind(changed, 1)
    assert changed.shown()[0] == "retained"


def test_it_asks_before_dropping_rows_that_cannot_be_read_again(project):
    declare(project, mode="snapshot")
    for _ in range(2):
        load(project, {"id": 1})
        project.clock.advance(hours=1)
    with pytest.raises(IngestError, match="unable to send again"):
        rewind(project, 1)
    assert len(project.rows()) == 2
    rewind(project, 1, agreed=True)
    assert len(project.rows()) == 1


def test_an_older_revision_is_found_by_time_and_an_unknown_one_is_refused(changed):
    changed.clock.advance(days=2)
    load(changed, {"id": 1, "at": stamp(), "v": "later"})
    assert values(changed, as_of=stamp(days=-1)) == {1: "bad", 3: "bad"}
    with pytest.raises(UsageError, match="revisions 1 to 3"):
        values(changed, as_of=9)


def test_old_history_is_pruned_but_not_what_is_pinned_or_summed(project):
    declare(project)
    project.publication()
    for number in range(1, 7):
        load(project, {"id": 1, "v": number})
        if number == 2:
            project.publish()
        project.clock.advance(days=25 if number < 6 else 1)
    load(project)  # ages count from the pruning before
    with project.store() as store:
        assert [revision.number for revision in store.revisions.recent("tickets")] == [7, 6, 5, 4, 2]
        assert (len(store.runs.recent("tickets")), store.runs.totals()["tickets"].runs) == (5, 7)
    assert [values(project, as_of=number)[1] for number in (2, 4, 5, 6)] == [2, 4, 5, 6]
    assert project.query(f"select count(*) as n from _past_{project.node_id()}") == [{"n": 3}]
