from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError, UsageError
from ingest_pipelines.gates import freshness
from ingest_pipelines.operations.results import publications
from ingest_pipelines.operations.sources import approvals
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import stamp

NOW = datetime(2026, 6, 1, tzinfo=UTC)


def verdict(project, gate="post_load"):
    (judged,) = publications.verify(project.context, project.context.catalog.source("tickets"))
    return next(one for one in judged.verdicts if one.gate == gate)


def approve(project, *ids):
    return approvals.approve(project.context, "tickets", "looked at it", ids, by="operator")


@pytest.mark.parametrize(
    ("hours", "record_days", "level"),
    [
        (None, 1, "block"),
        (-1, 1, "block"),
        (36, 1, "proceed"),
        (37, 1, "warn"),
        (49, 1, "block"),
        (1, 90, "block"),
        (1, None, "block"),
    ],
)
def test_the_freshness_rule(lite, hours, record_days, level):
    declare(lite, cursor={"time": "at"}, freshness={"newest_record": "89d"})
    fresh, newest = hours and NOW - timedelta(hours=hours), record_days and NOW - timedelta(days=record_days)
    assert freshness.judge(lite.context.catalog.source("tickets"), fresh, newest, NOW).level == level


def test_a_future_dated_record_does_not_thaw_a_frozen_source(project):
    declare(project, cursor={"time": "at"}, freshness={"newest_record": "89d"})
    load(project, {"id": 1, "at": stamp(days=90)}, {"id": 2, "at": stamp(days=-2)})
    assert (verdict(project).level, "dated in the future" in verdict(project).reason) == ("warn", True)
    project.clock.advance(days=3)
    load(project)
    assert "looks frozen" in verdict(project, "freshness").reason
    assert project.status().stale


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"min_rows": 3}, "has 2 rows, fewer than the 3"),
        ({"required": ["Subject"]}, "1 row without Subject"),
        ({"required": ["absent"]}, "2 rows without absent"),
        ({"unique": ["mail"]}, "repeating a value of mail"),
        ({"dates": {"due": {"min": "2020-01-01", "max": "+1d"}}}, "1 row with due outside its declared range"),
        ({"dates": {"mail": {"max": "now"}}}, "mail is not a date"),
        ({"assertions": {"positive": "select * from tickets where n < 0"}}, "1 row breaking the assertion positive"),
        ({"assertions": {"typo": "select nope from tickets"}}, "could not be checked"),
    ],
)
def test_each_check_blocks_and_a_quiet_run_does_not_wash_it(project, rules, reason):
    declare(project, verify=rules, columns={"due": "date"})
    same = {"mail": "a@example.com"}
    load(
        project,
        same | {"id": 1, "subject": "ok", "due": "2020-01-01", "n": 1},
        same | {"id": 2, "subject": " ", "due": "2019-12-31", "n": -1},
    )
    for _ in range(2):
        assert (verdict(project).level, reason in verdict(project).reason) == ("block", True)
        load(project)


def test_a_key_that_was_doubled_behind_the_loaders_back_blocks(project):
    declare(project)
    load(project, {"id": 1}, {"id": 2})
    with project.store() as store:
        store.database.run(f"update _rows_{project.node_id()} set id = 1")
    assert verdict(project).evidence["rows"] == [{"id": 1, "times": 2}]


def test_a_shrink_is_measured_from_the_last_verified_revision(project):
    declare(project)
    load(project, *({"id": n} for n in range(100)))
    assert verdict(project).level == "proceed"
    for start in (0, 8):
        load(project, deletions=[{"id": n} for n in range(start, start + 8)])
    assert "shrank from 100 rows in revision 1 to 84" in verdict(project).reason
    approve(project, *verdict(project).evidence["findings"])
    assert [verdict(project).level, verdict(project).level] == ["warn", "proceed"]


def test_a_failed_verification_must_be_named_and_its_approval_covers_only_those_rows(project):
    declare(project, verify={"required": ["v"]})
    load(project, {"id": 1, "v": None})
    (finding,) = approve(project).waiting
    with pytest.raises(UsageError, match="no open finding"):
        approve(project, "verification-0")
    approve(project, finding.id)
    load(project, {"id": 2, "v": 1, "new": 1})
    assert verdict(project).level == "warn"
    load(project, {"id": 3, "v": None})
    assert verdict(project).level == "block"


def test_an_approval_of_dead_letters_covers_none_that_come_later(project):
    declare(project)
    project.publication()
    load(project, {"id": 1}, {"keyless": 1})
    assert not project.publish().published
    approve(project)
    load(project, {"keyless": 1})
    assert project.publish().published
    load(project, {"keyless": 2})
    assert not project.publish().published
    with project.store() as store:
        assert [(one.by, one.reason) for one in store.findings.approvals("tickets")] == [("operator", "looked at it")]


def test_a_tolerance_is_a_standing_approval(lite):
    declare(lite, verify={"dead_letter_tolerance": "2%"})
    lite.publication()
    load(lite, *({"id": n} for n in range(49)), {"keyless": 1})
    assert (lite.publish().published, verdict(lite).level) == (True, "warn")
    load(lite, {"keyless": 2})
    assert not lite.publish().published


@pytest.mark.parametrize(
    "change",
    [
        {"rest": {"url": "http://127.0.0.1:9/other"}},
        {"freshness": {"block": "9d"}},
        {"verify": {"min_rows": 0}},
        {"schedule": "0 0 1 * *"},
    ],
)
def test_a_changed_definition_holds_publishing_outside_development(lite, change):
    declare(lite)
    lite.publication()
    load(lite, {"id": 1})
    declare(lite, deadline="5m", **change)
    assert "definition of tickets changed" in lite.publish().verdict.reason
    approve(lite)
    assert lite.publish().published
    declare(lite)
    assert not lite.publish().published
    lite.variables["INGEST_ENV"] = "development"
    assert lite.publish().published


def test_no_approval_makes_stale_data_current(project):
    declare(project)
    project.publication()
    load(project, {"id": 1})
    project.publish()
    project.clock.advance(hours=49)
    approve(project)
    assert (project.shown(), project.status().stale) == (("retained", [{"n": 1}]), True)
    declare(project, freshness={"block": "9d"})
    assert project.shown()[0] == "retained"


def test_a_failed_retrieval_retains_the_value_without_any_publish(project):
    declare(project)
    project.publication()
    load(project, {"id": 1})
    project.publish()
    serve(project, Page([{"id": 2}], resume="2"), UpstreamError("HTTP 404."))
    project.sync()
    assert project.shown() == ("retained", [{"n": 1}])
    assert publications.describe(project.publish()).endswith("stays published. Next: ingest sync tickets")


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("select id from tickets", "lacks the expected n"),
        ("select 1 as n, 2 as n", "two columns named n"),
        ("selec", "SQL failed"),
    ],
)
def test_a_result_of_the_wrong_shape_is_not_published(project, sql, reason):
    declare(project)
    load(project, {"id": 1})
    project.publication(sql, expect={"columns": ["n"]})
    assert reason in project.publish().verdict.reason
    assert project.shown() == ("none", [])
