"""The steps of the ledger example's README."""

from decimal import Decimal

from ingest_pipelines.operations.project import audits, scaffolds
from ingest_pipelines.operations.results import diffs, tags

NOVEMBER = "select total from verified.report where month = '2026-11'"


def run(project):
    assert [project.sync(name).outcome for name in ("orders", "bank")] == ["ok", "ok"]
    return project.publish()


def test_a_closed_month_stays_readable_and_a_late_edit_is_held_and_explained(project):
    scaffolds.init(project.folder, "ledger")
    assert run(project).published and audits.audit(project.context).passed
    tags.add(project.context, "report", "november")

    orders, bank = project.folder / "data/orders.csv", project.folder / "data/bank/2026-11.csv"
    orders.write_text(orders.read_text().replace("1480.00", "1980.00"))
    assert "matches_the_bank" in run(project).verdict.reason
    assert project.query(NOVEMBER) == [{"total": Decimal("8830.00")}]
    held = diffs.diff(project.context, "payments").as_json()
    assert [(row["before"]["amount"], row["after"]["amount"]) for row in held["examples"]] == [("1480.00", "1980.00")]

    bank.write_text(bank.read_text() + "E-0909,2026-11-30,1004,500.00\n")
    assert run(project).published
    assert [project.query(NOVEMBER, point)[0]["total"] for point in ("november", None)] == [8830, 9330]
    found = diffs.diff(project.context, "report", "november").as_json()
    assert found["sums"]["total"] == {"before": "12380.00", "after": "12880.00"}
    assert (found["inputs"]["orders"]["changed"], found["inputs"]["bank"]["added"]) == (1, 1)
