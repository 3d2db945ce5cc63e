"""Helpers for the tests of what `check --live` says about a binlog."""

from ingest_pipelines.operations.project import checks


def log_problems(project):
    results = checks.check(project.context, live=True).results
    return [result.message for result in results if result.check == "log" and result.level != "ok"]


def run_advice(upstream, problems):
    """Run the statement that each problem gives as its fix."""
    for problem in problems:
        upstream(problem.partition("Run: ")[2].partition(";")[0])
