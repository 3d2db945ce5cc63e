"""A store with something of every kind in it."""

from decimal import Decimal

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import approvals, enrichments
from ingest_pipelines_tests.scripted import declare, load, serve

FIRST = {"id": 1, "at": "2026-01-01T00:00:00Z", "subject": "order #7", "amount": "1.10", "lines": [{"sku": "a"}]}
SECOND = FIRST | {"at": "2026-01-02T00:00:00Z", "amount": "2.20"}


def write(project):
    graph = {"fields": "subject", "entities": {"patterns": {"order": r"#(\d+)"}}}
    shaped = {"columns": {"amount": "decimal"}, "shape": {"children": "lines"}, "enrich": {"graph": graph}}
    declare(project, cursor={"time": "at"}, **shaped)
    declare(project, "states", mode="snapshot")
    project.publication("select decimal_sum(amount) as total from tickets")
    load(project, FIRST)
    load(project, SECOND, {"keyless": True})
    load(project, {"id": 1}, name="states")
    enrichments.enrich(project.context, "tickets")
    approvals.approve(project.context, "tickets", "a known record", by="operator")
    project.publish()
    serve(project, Page([SECOND | {"id": 2}], resume="page 2"), UpstreamError("down"))
    project.sync()


def require_whole(project):
    assert [row["amount"] for row in project.query("select amount from tickets", as_of=1)] == [Decimal("1.10")]
    assert project.query("select count(*) as n from tickets__lines") == [{"n": 2}]
    assert project.query("select name from tickets_graph__nodes") == [{"name": "7"}]
    assert (len(project.rows("states")), project.status().open_dead_letters) == (1, 1)
    assert project.shown() == ("retained", [{"total": Decimal("2.20")}])
    assert (load(project).revision, project.connect.calls[0][1]) == (3, "page 2")
    assert (project.publish().published, project.shown()[1]) == (True, [{"total": Decimal("4.40")}])
