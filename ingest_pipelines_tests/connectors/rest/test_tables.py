"""A whole API in one file: `base_url`, parent tables and statuses that mean an empty list."""

import re
from urllib.parse import unquote

import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.graph.state import state_of
from ingest_pipelines.graph.verification import verify
from ingest_pipelines.operations.project import checks
from ingest_pipelines.operations.sources import erasures, loads, renames, repairs
from ingest_pipelines.sync import parent_rows
from ingest_pipelines_tests.upstream import Response, TicketApi, stamp

ISSUES = "/repos/{parent.full_name:path}/issues"
SINCE = {"rest": {"params": {"since": "{since}"}}, "cursor": {"time": "at"}}


def repo(number, full_name=None, **fields):
    return {
        "id": number,
        "full_name": full_name or f"ann/r{number}",
        "owner": {"login": "ann"},
        "empty": False,
    } | fields


@pytest.fixture
def git():
    """Each repository has the issues 1 and 2, one a page, and each issue has one comment."""

    def answer(call):
        path = unquote(call.path).removeprefix("/v1")
        if fault := server.faults.get(path + "?page=2" * ("page" in call.query)):
            return Response({}, fault)
        if path == "/repos":
            return Response(server.repos)
        name, issue = re.fullmatch(r"/repos/(.*)/issues(/\d+/comments)?", path).groups()
        if name not in [known["full_name"] for known in server.repos]:
            return Response({}, 404)
        if issue:
            return Response([{"id": 1}])
        wanted = [item for item in issues if item["at"] >= call.query.get("since", "")]
        if "page" in call.query:
            return Response(wanted[1:])
        onward = {"Link": f'<{call.target}{"&" if call.query else "?"}page=2>; rel="next"'} if wanted[1:] else {}
        return Response(wanted[:1], headers=onward)

    issues = [{"id": 1, "at": stamp(days=30)}, {"id": 2, "at": stamp(days=1)}]
    with TicketApi() as server:
        server.hook, server.repos, server.faults = answer, [repo(1), repo(2)], {}
        server.base = server.url.replace("/tickets", "/v1")
        yield server


def declare(project, git, rest=None, repos=None, more=None, **issues):
    child = {"rest": {"url": ISSUES, "parent": "repos"} | (rest or {})} | issues
    tables = (more or {}) | {"issues": child, "repos": repos}
    shared = {"base_url": git.base, "pages": {"link_header": "next"}}
    project.write("sources/git.yaml", {"rest": shared, "key": "id", "retry": {"attempts": 1}, "tables": tables})


def issues_of(project, name="git_issues"):
    return [tuple(row.values()) for row in project.query(f"select parent_id, id from {name} order by 1, 2")]


def both_issues(*repos):
    return [(number, issue) for number in repos for issue in (1, 2)]


def state(project, name="git_issues"):
    context = project.context
    with context.open_store() as store:
        verify(store, context.catalog, [name])
        return state_of(store, context.catalog, name)


def test_parents_are_listed_once_and_loaded_first_at_any_depth(project, git, monkeypatch):
    monkeypatch.setattr(parent_rows, "_ROWS_PER_QUERY", 3)
    url = "/repos/{parent.parent_full_name:path}/issues/{parent.id}/comments"
    declare(project, git, more={"comments": {"rest": {"url": url, "parent": "issues"}}})
    assert project.sync("git").outcome == "ok"
    assert [call.path for call in git.calls].count("/v1/repos") == 1
    assert issues_of(project) == both_issues(1, 2)
    comments = project.query("select parent_parent_id, parent_id from git_comments order by 1, 2")
    assert [tuple(row.values()) for row in comments] == both_issues(1, 2)


@pytest.mark.parametrize("repos", [None, {"columns": {"owner": "json"}}, {"shape": {"rename": {"owner.login": "who"}}}])
def test_nested_fields_fill_the_url_and_filter_the_parents(project, git, repos):
    git.repos = [repo(1, "ann/a?b#{since}'", name="a?b#{since}'"), repo(2, name="r2", empty=True)]
    parent = {"table": "repos", "skip": {"field": "empty", "equals": True}}
    declare(project, git, {"url": "/repos/{parent.owner.login}/{parent.name}/issues", "parent": parent}, repos)
    assert project.sync("git").outcome == "ok"
    assert git.calls[1].target == "/v1/repos/ann/a%3Fb%23%7Bsince%7D%27/issues"
    assert issues_of(project) == both_issues(1)


def test_a_child_with_a_cursor_reads_the_past_of_parents_that_it_does_not_cover(project, git):
    git.faults["/repos/ann/r2/issues"] = 409
    declare(project, git, SINCE["rest"] | {"errors": {"empty_statuses": [409]}}, cursor=SINCE["cursor"])
    project.sync("git")
    assert issues_of(project) == both_issues(1)
    git.faults.clear()
    git.repos.append(repo(3))
    assert project.sync("git").parts[0].counts.read == 1 + 2 + 2
    assert issues_of(project) == both_issues(1, 2, 3)
    git.repos[0] = repo(1, "bob/moved")
    assert project.sync("git").parts[0].counts.read == 2 + 1 + 1
    assert project.query("select parent_full_name as n from git_issues where parent_id = 1") == [{"n": "bob/moved"}] * 2
    assert project.sync("git").parts[0].counts.read == 3


def test_the_past_of_a_new_parent_is_read_in_slices(lite, git):
    cursor = {"time": "at", "start": stamp(days=40), "slice": "20d"}
    declare(lite, git, {"params": {"since": "{since}", "until": "{until}"}}, cursor=cursor)
    lite.sync("git")
    git.repos.append(repo(3))
    git.calls.clear()
    assert lite.sync("git").outcome == "ok"
    asked = [call.query for call in git.calls if "r3" in call.path and "page" not in call.query]
    assert asked[0]["since"] == cursor["start"] and asked[1]["since"] <= asked[0]["until"] < stamp(days=19)
    assert issues_of(lite) == both_issues(1, 2, 3)


def test_a_child_is_no_fresher_than_its_parent_and_is_retained_with_it(project, git):
    declare(project, git)
    assert project.sync("git_issues").message.endswith("Next: ingest run git_repos")
    project.sync("git")
    project.clock.advance(hours=5)
    project.sync("git_issues")
    assert state(project).state == "current"
    assert len(project.query("select distinct data_as_of from verified._freshness where name like 'git_%'")) == 1
    git.faults["/repos"] = 500
    assert [part.outcome for part in project.sync("git").parts] == ["ok", "failed"]
    assert (state(project).state, state(project).cause) == ("retained", "git_repos")


def test_a_failed_sweep_goes_on_inside_the_list_that_it_had_reached(lite, git):
    git.repos.append(repo(3))
    git.faults["/repos/ann/r2/issues?page=2"] = 500
    declare(lite, git)
    assert lite.sync("git").outcome == "failed"
    git.faults.clear()
    git.calls.clear()
    assert lite.sync("git_issues").outcome == "ok"
    assert (git.calls[0].target, len(git.calls)) == ("/v1/repos/ann/r2/issues?page=2", 3)
    assert issues_of(lite) == both_issues(1, 2, 3)


@pytest.mark.parametrize("status", [404, 409])
def test_a_status_means_empty_on_the_first_page_only(lite, git, status):
    git.faults["/repos/ann/r2/issues?page=2"] = status
    declare(lite, git, {"errors": {"empty_statuses": [409]}})
    assert lite.sync("git").outcome == "failed"
    assert lite.sync("git").outcome == "failed"


def test_an_endpoint_without_records_is_verified_as_quiet(lite, git):
    git.faults["/repos"] = 409
    declare(lite, git, repos={"rest": {"errors": {"empty_statuses": [409]}}})
    assert lite.sync("git").outcome == "ok"
    assert (state(lite, "git_repos").state, state(lite).state) == ("quiet", "quiet")


def test_a_deleted_parent_is_passed_over_and_a_reconcile_removes_its_records(project, git):
    declare(project, git, reconcile={"schedule": "0 3 * * *"})
    project.sync("git")
    del git.repos[0]
    assert project.sync("git").outcome == "ok"
    assert loads.reconcile(project.context, "git").outcome == "ok"
    assert issues_of(project) == both_issues(2)


def test_a_url_that_no_parent_has_is_a_failure(lite, git):
    git.faults = {f"/repos/ann/r{number}/issues": 404 for number in (1, 2)}
    declare(lite, git)
    assert "every parent in git_repos answered HTTP 404" in lite.sync("git").message
    git.faults.clear()
    assert lite.sync("git").outcome == "ok"
    assert issues_of(lite) == both_issues(1, 2)


@pytest.mark.parametrize("name", [None, "ann/../../admin"])
def test_a_parent_that_cannot_be_sent_fails_the_load_until_it_is_corrected(lite, git, name):
    git.repos[1]["full_name"] = name
    declare(lite, git)
    assert "The list of row 2 of git_repos was not read" in lite.sync("git").message
    git.repos[1] = repo(2)
    assert lite.sync("git").outcome == "ok"


def test_a_child_follows_a_rewind_an_erasure_and_a_rename(project, git):
    declare(project, git, **SINCE)
    project.sync("git")
    git.repos.append(repo(3))
    project.sync("git")
    assert state(project).state == "current"
    repairs.rewind(project.context, "git_repos", 1, lambda loss: True)
    assert (state(project).state, state(project).code) == ("retained", "undone")
    assert project.sync("git").outcome == "ok"
    assert state(project).state == "current"
    erasures.forget(project.context, "git_repos", ("id", "1"), "asked", lambda loss: True, lambda *_: None)
    renames.rename(project.context, "git", "code")
    git.calls.clear()
    assert project.sync("code").parts[0].counts.read == 2
    assert not [call for call in git.calls if "r1" in call.path]
    assert state(project, "code_issues").state == "current"


def test_a_live_check_needs_no_stored_parents(lite, git):
    declare(lite, git, repos={"columns": {"owner": "json"}}, rest={"params": {"by": "{parent.owner.login}"}})
    checked = checks.check(lite.context, ["git_issues"], live=True)
    assert checked.exit_code == 0
    assert "Read all 4 records." in [result.message for result in checked.results]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        ({"rest": {"parent": "repo"}}, r"git.yaml:\d+: there is no table repo .* Did you mean repos"),
        ({"rest": {"parent": "issues"}}, "cycle: git_issues -> git_issues"),
        ({"repos": {"rest": {"url": "/{parent.id}", "parent": "issues"}}}, "git_issues -> git_repos -> git_issues"),
        ({"rest": {"parent": {"table": "repos", "skp": 1}}}, "rest.parent.skp is not a setting"),
        ({"repos": {"shape": {"hash": ["full_name"]}}}, "has full_name under shape.hash"),
        ({"repos": {"mode": "snapshot"}}, "several rows for each record"),
        ({"rest": {"url": "http://127.0.0.1:1/{parent.id}"}}, "leads outside base_url"),
        ({"rest": {"url": "/%2e%2e/{parent.id}"}}, "leads outside base_url"),
        ({"rest": {"errors": {"empty_statuses": [401]}}}, "401 cannot mean that a list is empty"),
        (SINCE | {"cursor": {"number": "id"}}, "only a time cursor"),
    ],
)
def test_a_definition_that_cannot_work_is_refused_without_a_request(lite, git, settings, problem):
    declare(lite, git, **settings)
    with pytest.raises(DefinitionError, match=problem):
        lite.context.catalog.source("git_issues")
    assert checks.check(lite.context).exit_code == 2
    assert not git.calls


def test_moving_part_of_a_url_into_base_url_changes_no_hash(lite, git):
    lite.write("sources/whole.yaml", {"rest": {"url": f"{git.base}/repos"}, "key": "id"})
    lite.write("sources/split.yaml", {"rest": {"base_url": f"{git.base}/", "url": "repos"}, "key": "id"})
    assert len({lite.context.catalog.source(name).definition_hash for name in ("whole", "split")}) == 1


def test_a_run_follows_parents_across_files_and_dagster_shows_them(lite, git):
    from ingest_pipelines.orchestration.defs.assets import declare as declare_assets
    from ingest_pipelines.orchestration.deployment.run import run_project
    from ingest_pipelines.orchestration.project import LiveProject

    declare(lite, git)
    url = git.base + "/repos/{parent.parent_full_name:path}/issues/{parent.id}/comments"
    lite.write("sources/comments.yaml", {"rest": {"url": url, "parent": "git_issues"}, "key": "id"})
    assert run_project(lite.context).problems == []
    assert len(lite.rows("verified.comments")) == 4
    assets = declare_assets(LiveProject(lite.folder, lite.context), lite.context.catalog.source_names).assets
    edges = {
        (dep.asset_key.path[-1], spec.key.path[-1]) for asset in assets for spec in asset.specs for dep in spec.deps
    }
    assert edges == {("git_repos", "git_issues"), ("git_issues", "comments")}


def test_a_child_that_is_loaded_seldom_keeps_the_revision_that_it_read(lite, git):
    declare(lite, git, repos={"keep": {"revisions": "1d"}, "schedule": "@weekly"}, schedule="@monthly")
    lite.sync("git")
    assert state(lite).state == "current"
    for _ in range(4):
        lite.clock.advance(days=2)
        lite.sync("git_repos")
        state(lite, "git_repos")
    with lite.store() as store:
        assert [store.revisions.stands("git_repos", number) for number in (1, 2)] == [True, False]
    assert lite.context.catalog.source("git_issues").freshness_limits[1].days == 31 + 7 + 1


def test_the_tables_of_a_file_share_its_rate(lite, git):
    shared = {"base_url": git.base, "url": "/repos", "rate": "1/h"}
    lite.write("sources/git.yaml", {"rest": shared, "key": "id", "tables": {"a": None, "b": None}})
    assert [part.finished for part in lite.sync("git").parts] == [True, False]
    assert len(git.calls) == 1


def test_a_child_counts_as_compared_only_once_it_and_its_parent_are(lite, git):
    declare(lite, git)
    times = []
    for work, name in (
        (loads.sync, "repos"),
        (loads.sync, "issues"),
        (loads.reconcile, "repos"),
        (loads.sync, "issues"),
        (loads.reconcile, "issues"),
    ):
        work(lite.context, f"git_{name}")
        state(lite, f"git_{name}")
        times.append({row["name"]: row["reconciled_at"] for row in lite.query("select * from verified._freshness")})
    assert times[3]["git_issues"] is None
    assert times[4]["git_issues"] == times[4]["git_repos"] is not None
