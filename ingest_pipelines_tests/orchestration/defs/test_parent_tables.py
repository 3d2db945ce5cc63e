import pytest

from ingest_pipelines_tests.connectors.rest.test_tables import both_issues, declare, git, issues_of
from ingest_pipelines_tests.orchestration.front import day

__all__ = ["git"]


@pytest.fixture
def declared(lite, git):
    declare(lite, git)


def test_a_child_is_loaded_as_soon_as_its_parent_is_there(declared, front):
    assert front.follow("cursor") == []
    front.project.sync("git_repos")
    assert front.follow("cursor") == ["git_incremental"]
    assert issues_of(front.project, "verified.git_issues") == both_issues(1, 2)
    assert front.marked("git_issues") == {str(day())}
    assert front.follow("cursor") == []
