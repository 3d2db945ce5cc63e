"""Different records under one key in one listing are a finding. Versions of one record are not."""

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.operations.sources import approvals, loads, repairs
from ingest_pipelines.sync.extract import extract_loop
from ingest_pipelines_tests.scripted import Scripted, declare, load, serve

AT = "2026-01-01T00:00:00Z"
MEMBER, ADMIN, OTHER = ({"id": n, "role": role, "at": AT} for n, role in ((1, "member"), (1, "admin"), (2, "member")))


@pytest.fixture(autouse=True)
def a_commit_a_page(monkeypatch):
    monkeypatch.setattr(extract_loop, "_RECORDS_PER_COMMIT", 1)


def is_held(project):
    project.publication()
    attempt = project.publish()
    assert attempt.published or "different records under one id" in attempt.verdict.reason
    return not attempt.published


@pytest.mark.parametrize("settings", [{}, {"cursor": {"time": "at"}}, {"mode": "append"}, {"mode": "snapshot"}])
@pytest.mark.parametrize("pages", [[[MEMBER, OTHER, ADMIN]], [[MEMBER], [OTHER], [ADMIN]]])
def test_it_is_found_on_one_page_or_across_commits_and_cleared_by_a_clean_listing(project, settings, pages):
    declare(project, **settings)
    load(project, MEMBER, OTHER)
    project.clock.advance(hours=1)
    serve(project, *map(Page, pages), Page(done=True))
    loaded = project.sync()
    assert (loaded.outcome, "(1)" in loaded.message, is_held(project)) == ("degraded", True, True)
    project.clock.advance(hours=1)
    assert (load(project, ADMIN, OTHER).outcome, is_held(project)) == ("ok", False)


def test_it_outlasts_a_quiet_sync_and_a_rewind_and_an_approval_covers_just_its_keys(project):
    declare(project, cursor={"time": "at"})
    load(project, MEMBER, ADMIN, OTHER)
    load(project)
    assert is_held(project)
    load(project, ADMIN)
    repairs.rewind(project.context, "tickets", 1, lambda loss: True)
    (finding,) = approvals.findings(project.context, "tickets")
    approvals.approve(project.context, "tickets", "known", [finding.id], "operator")
    load(project, MEMBER, ADMIN)
    assert not is_held(project)
    load(project, OTHER, OTHER | {"role": "admin"})
    assert is_held(project)
    serve(project, Page([ADMIN], done=True))
    loads.reconcile(project.context, "tickets")
    assert not is_held(project)


@pytest.mark.parametrize(
    ("settings", "pages"),
    [
        ({}, [Page([MEMBER, MEMBER]), Page([MEMBER])]),
        ({"cursor": {"time": "at"}}, [Page([MEMBER]), Page([ADMIN | {"at": "2026-01-02T00:00:00Z"}])]),
        ({}, [Page([MEMBER], listing="monday.csv"), Page([ADMIN], listing="tuesday.csv")]),
        ({}, [Page([MEMBER, ADMIN], listing=None)]),
    ],
)
def test_repeats_versions_later_files_and_logs_are_no_collisions(lite, settings, pages):
    declare(lite, **settings)
    serve(lite, *pages, Page(done=True))
    assert (lite.sync().outcome, is_held(lite)) == ("ok", False)


def test_a_listing_that_starts_over_may_find_a_record_changed(lite):
    def script(window, resume, deadline):
        if resume:
            raise ResumeExpiredError("gone")
        yield Page([ADMIN], done=True)

    declare(lite)
    serve(lite, Page([MEMBER], resume="2"), UpstreamError("down"))
    lite.sync()
    lite.connect = Scripted(script)
    assert (lite.sync().outcome, is_held(lite)) == ("ok", False)


def test_a_file_is_one_listing(lite):
    lite.write("sources/tickets.yaml", {"file": {"path": "in/*.csv"}, "key": "id"})
    lite.write("in/1.csv", "id,role\n1,member\n")
    lite.write("in/2.csv", "id,role\n1,admin\n")
    assert (lite.sync().outcome, is_held(lite)) == ("ok", False)
    lite.write("in/3.csv", "id,role\n2,admin\n2,member\n")
    assert (lite.sync().outcome, is_held(lite)) == ("degraded", True)
