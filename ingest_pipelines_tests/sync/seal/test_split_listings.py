"""A reconciliation that does not get through in one go."""

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import DeadlineError, UpstreamError
from ingest_pipelines.operations.sources import loads
from ingest_pipelines_tests.scripted import Scripted, declare, load, serve


def two_pages(project, first, second):
    def script(window, resume, deadline):
        if not resume:
            yield Page(first, resume="on")
        yield Page(second, done=True)

    project.connect = Scripted(script)
    return project.connect


def test_one_that_failed_half_way_is_made_again_once(project):
    declare(project)
    load(project, {"id": 1}, {"id": 2}, {"id": 3})
    serve(project, Page([{"id": 1}, {"id": 2}], resume="on"), UpstreamError("It broke."))
    assert loads.reconcile(project.context, "tickets").outcome == "failed"
    two_pages(project, [{"id": 1}], [{"id": 3}])
    assert loads.reconcile(project.context, "tickets").finished
    assert project.rows() == [{"id": 1}, {"id": 3}]


def test_a_sync_in_between_does_not_save_a_row_that_the_upstream_has_taken_back(project):
    old, other = {"id": 1, "at": "2026-01-01T00:00:00Z", "v": "old"}, {"id": 2, "at": "2026-01-03T00:00:00Z", "v": "b"}
    declare(project, cursor={"time": "at"})
    load(project, old | {"at": "2026-01-02T00:00:00Z", "v": "new"}, other)
    serve(project, Page([old], resume="on"), DeadlineError())
    loads.reconcile(project.context, "tickets", once=True)
    load(project, old, other)
    two_pages(project, [old], [other])
    loads.reconcile(project.context, "tickets")
    assert [row["v"] for row in project.query("select v from tickets order by id")] == ["old", "b"]
