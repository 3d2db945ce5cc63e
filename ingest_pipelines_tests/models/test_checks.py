from ingest_pipelines.gates.row_checks import with_rows
from ingest_pipelines.operations.project import audits, status
from ingest_pipelines.operations.results import deliveries, explanations
from ingest_pipelines_tests.models.kit import (
    ORDERS,
    approve_all,
    chain,
    freshness,
    load_orders,
    model,
    verified,
    verify,
)

IN_THE_BANK = "select id from {} where id not in (select order_id from bank)"


def load_bank(project, *ids):
    project.write("bank.csv", "order_id\n" + "".join(f"{number}\n" for number in ids))
    project.write(
        "sources/bank.yaml", {"file": {"path": "bank.csv"}, "key": "order_id", "columns": {"order_id": "integer"}}
    )
    project.sync("bank")


def test_an_assertion_makes_another_source_an_input_and_shows_its_rows(project):
    chain(project)
    load_bank(project, 1)
    project.write("models/paid.yaml", {"key": "id", "verify": {"assertions": {"banked": IN_THE_BANK.format("paid")}}})
    assert '{"id":2}' in with_rows("", verify(project, "revenue").held_by)
    assert explanations.explain(project.context, "paid").blocked_by.evidence["rows"] == [{"id": 2}]
    load_bank(project, 1, 2)
    assert not verify(project, "revenue").held_by
    load_orders(project, ORDERS | {4: ("di@example.com", "1", "paid")})
    assert verify(project, "revenue").held_by and len(verified(project, "paid")) == 2
    approve_all(project, "revenue")
    assert not verify(project, "revenue").held_by and len(verified(project, "paid")) == 3
    project.clock.advance(days=3)
    load_orders(project)
    assert "bank was last read" in verify(project, "revenue").held_by.reason


def test_an_assertion_that_only_warns_holds_neither_a_source_nor_a_model(lite):
    def warning(table):
        return {"assertions": {"small": {"sql": f"select id from {table} where id = 2", "severity": "warn"}}}

    load_orders(lite, verify=warning("orders"))
    model(lite, "copy", "select id from orders", verify=warning("copy"))
    for name in ("orders", "copy", "copy"):
        done = verify(lite, name)
        assert not done.held_by and "breaking the assertion small" in done.warnings[0] and '"id"' in done.warnings[0]


def test_a_publication_is_checked_across_sources_and_can_be_approved(project):
    chain(project)
    load_bank(project, 1)
    project.write("publications/report.sql", "select id from paid order by id desc")
    project.publication("report.sql", sources=["paid"], verify={"assertions": {"banked": IN_THE_BANK.format("report")}})
    verdict = project.publish().verdict
    assert verdict.reason == "report has 1 row breaking the assertion banked." and verdict.evidence["rows"] == [
        {"id": 2}
    ]
    assert project.shown() == ("none", []) and "ingest approve report --finding" in verdict.next_step
    approve_all(project, "report")
    assert project.publish().published and project.shown() == ("current", [{"id": 2}, {"id": 1}])
    assert sorted(freshness(project)) == ["bank", "orders", "paid", "report", "revenue"]
    assert not audits.audit(project.context).leftovers


def test_declared_drift_limits_hold_models_and_publications(lite):
    chain(lite)
    limit = {"drift": {"sum(total)": "30%"}}
    model(lite, "watched", "select total from revenue", verify=limit)
    lite.publication("select total from revenue", sources=["revenue"], verify=limit)
    assert not verify(lite, "watched").held_by and lite.publish().published
    load_orders(lite, ORDERS | {4: ("di@example.com", "100", "paid")})
    assert "watched has drifted" in verify(lite, "watched").held_by.reason
    assert "report has drifted" in lite.publish().verdict.reason


def test_staging_builds_from_its_sample_and_delivers_nothing(lite):
    lite.variables |= {"INGEST_ENV": "staging", "INGEST_SAMPLE_RECORDS": "1000"}
    chain(lite)
    lite.publication("select total from revenue", sources=["revenue"])
    lite.write("destinations/lake.yaml", {"sources": ["paid"], "duckdb": {"path": "lake.duckdb"}})
    assert lite.publish().published and lite.shown()[0] == "retained" and len(lite.shown()[1]) == 1
    shown = status.status(lite.context)
    assert shown.models["revenue"].reason == shown.publications["report"].reason
    assert "sample of orders" in shown.models["revenue"].reason
    assert "staging" in deliveries.deliver(lite.context, "lake").held["paid"].reason
    assert not (lite.folder / "published").exists() and not (lite.folder / "lake.duckdb").exists()
