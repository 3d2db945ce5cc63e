from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.project import audits
from ingest_pipelines.operations.results import explanations
from ingest_pipelines.operations.sources import approvals, repairs
from ingest_pipelines_tests.scripted import declare, load, serve


def why(project, name="report"):
    return explanations.explain(project.context, name)


def decide(project, name, decision):
    audits.decide(project.context, name, decision, "no longer read", "operator", confirm=lambda loss: True)


def test_why_traces_a_value_to_what_it_was_built_from(lite):
    declare(lite)
    lite.publication()
    load(lite, {"id": 1}, {"keyless": 1})
    approvals.approve(lite.context, "report", "a test record", by="operator")
    load(lite, assumptions=["The pages are whole."])
    lite.publish()
    load(lite, {"id": 2}, assumptions=["The pages are whole."])
    (trace,) = why(lite).sources
    assert (trace.revision.number, [run.revision for run in trace.runs]) == (2, [2, 1])
    said = lite.run("why", "report").stdout
    assert all(text in said for text in ("report is current", "a test record", "The pages are whole.", "1 written"))
    assert "  passed    refresh: No refresh of tickets has failed" in said
    assert lite.ask("why", "tickets")["sources"][0]["revision"]["number"] == 3


def test_why_says_what_blocks_now_and_the_next_command(lite):
    declare(lite)
    lite.publication()
    serve(lite, UpstreamError("HTTP 404."))
    lite.sync()
    lite.publish()
    assert ("HTTP 404" in why(lite).blocked_by.reason, why(lite).blocked_by.next_step) == (True, "ingest sync tickets")
    load(lite, {"id": 1})
    assert why(lite).blocked_by is None
    lite.publication("selec")
    lite.publish()
    assert why(lite).blocked_by.next_step == "fix publications/report.yaml"


def test_three_pauses_in_a_year_are_flagged(lite):
    declare(lite)
    serve(lite, UpstreamError("down"))
    for _ in range(3):
        assert audits.audit(lite.context).passed
        while lite.sync().outcome != "paused":
            lite.clock.advance(days=1)
        repairs.reset(lite.context, "tickets")
    assert "paused 3 times" in audits.audit(lite.context).sources["tickets"].problems[0]
    lite.clock.advance(days=365)
    assert audits.audit(lite.context).passed


def test_a_replacement_shows_rows_and_dates_before_and_after(project):
    declare(project, cursor={"time": "at"})
    load(project, {"id": 1, "at": "2026-01-05T00:00:00Z"})
    declare(project, cursor={"time": "at"}, rest={"url": "http://127.0.0.1:9/new"})
    load(project, {"id": 2, "at": "2025-03-01T00:00:00Z"})
    assert (
        "1 row (2026-01-05 to 2026-01-05) before, 2 rows (2025-03-01 to 2026-01-05) after"
        in project.run("audit").stdout
    )


def test_a_write_from_outside_is_noticed(project):
    declare(project)
    load(project, {"id": 1}, {"id": 2})
    with project.store() as store:
        store.database.run(f"delete from _rows_{project.node_id()} where id = 1")
    assert "1 row fewer" in audits.audit(project.context).sources["tickets"].problems[0]


def test_variables_must_be_listed_at_the_top(lite):
    lite.variables["DESK"] = "127.0.0.1:9"
    body = "key: id\nrest: {url: 'http://${DESK}/t'}\n"
    lite.write("sources/tickets.yaml", f"# DESK_TOKEN is not it\n{body}")
    assert not audits.audit(lite.context).passed
    lite.write("sources/tickets.yaml", f"# Variables:\n#   DESK: the host\n{body}")
    assert audits.audit(lite.context).passed


def test_each_leftover_needs_a_decision_that_is_carried_out(lite):
    declare(lite, "old")
    load(lite, {"id": 1}, name="old")
    (lite.folder / "sources/old.yaml").unlink()
    declare(lite, temporary=True)
    assert set(lite.ask("audit", exits=1)["leftovers"]) == {"old", "tickets"}
    decide(lite, "old", "removed")
    decide(lite, "tickets", "disabled")
    assert [one.problem[:21] for one in audits.audit(lite.context).leftovers.values()] == ["It was to be disabled"]
    declare(lite, temporary=True, schedule=None)
    assert audits.audit(lite.context).passed
