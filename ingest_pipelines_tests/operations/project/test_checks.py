"""`ingest check` finds faults before a run does, and stores nothing."""

import pytest

from ingest_pipelines.operations.project import checks
from ingest_pipelines_tests.upstream import Response, make_tickets


def check(project, **options):
    checked = checks.check(project.context, **options)
    return checked.exit_code, {result.check: result.level for result in checked.results}


def test_an_honest_source_passes_every_probe_and_nothing_is_stored(lite, api):
    api.put(*make_tickets(25))
    lite.source(api)
    assert check(lite)[0] == 0
    assert not api.calls
    code, levels = check(lite, live=True)
    assert code == 0 and "contract" not in levels
    assert [levels[name] for name in ("key", "columns", "order", "filter", "repeat")] == ["ok"] * 5
    assert not (lite.folder / ".ingest").exists()
    lite.source(api, reconcile={"schedule": "never"})
    assert check(lite)[1]["contract"] == "warning"


@pytest.mark.parametrize(
    ("probe", "settings"),
    [
        ("filter", lambda api: {"rest": api.rest(params={"snice": "{since}"})}),
        ("order", lambda api: {"cursor": api.cursor(order="descending")}),
        ("key", lambda api: {"key": "absent"}),
        ("key", lambda api: {"key": "team", "cursor": None, "rest": api.rest(params={})}),
        ("columns", lambda api: {"columns": {"subject": "integer"}}),
    ],
)
def test_a_false_claim_fails_its_probe(lite, api, probe, settings):
    api.put(*(ticket | {"team": "a"} for ticket in make_tickets(8)))
    lite.source(api, **settings(api))
    code, levels = check(lite, live=True)
    assert (code, levels[probe]) == (1, "failed")


def test_a_second_read_that_differs_is_a_warning(lite, api):
    api.hook = lambda call: Response([{"id": 1, "served": call.number}])
    lite.source(api, rest={"url": api.url}, cursor=None)
    assert check(lite, live=True)[1]["repeat"] == "warning"


def test_neither_a_secret_nor_a_masked_field_is_shown(lite, api):
    api.answer_with({"email": "ann@example.com", "token": "very-secret"}, 400)
    lite.variables["TOKEN"] = "very-secret"
    lite.source(api, rest=api.rest(auth={"bearer": "${TOKEN}"}), shape={"drop": ["email"]})
    shown = repr(checks.check(lite.context, live=True))
    assert "HTTP 400" in shown
    assert "ann@" not in shown
    assert "very-secret" not in shown


def test_every_bad_definition_is_named_and_no_function_is_run(lite, api):
    lite.write("code.py", "print('imported')\ndef rows():\n    raise SystemExit\n")
    lite.write("sources/good.yaml", {"python": "code:rows", "key": "id"})
    lite.write("sources/broken.yaml", "rest: [")
    lite.source(api, "unset", rest=api.rest(auth={"bearer": "${NOT_SET}"}))
    lite.write("publications/report.yaml", {"sources": ["good"], "python": "code:absent"})
    results = lite.ask("check", exits=2)["checks"]
    assert {one["subject"] for one in results if one["level"] == "invalid"} == {"broken", "unset", "report"}
    assert checks.check(lite.context, ["good"]).exit_code == 0


def test_a_store_that_cannot_be_read_is_a_failure(lite, api):
    api.put(*make_tickets(2))
    lite.source(api)
    lite.sync()
    assert check(lite)[1]["store"] == "ok"
    for file in (lite.folder / ".ingest").glob("store.db*"):
        file.write_bytes(b"not a database" * 100)
    code, levels = check(lite)
    assert (code, levels["store"]) == (1, "failed")
