"""Projects in known states, reached by loading and publishing."""

from ingest_pipelines.domain import Reject
from ingest_pipelines.errors import DeadlineError, UpstreamError
from ingest_pipelines_tests.scripted import declare, load, serve

PRIVATE = "jane.roe@example.org"


def fail(project, name, code=503):
    message = f"https://api.example.org/v1 answered HTTP {code}: no access for {PRIVATE}."
    serve(project, UpstreamError(message, code=f"http:{code}"))
    project.sync(name)


def stall(project, name):
    serve(project, DeadlineError(f"waiting for {PRIVATE}"))
    project.sync(name)


def published(project, **settings):
    declare(project)
    load(project, {"id": 1, "email": PRIVATE})
    project.publication("select email from tickets", **settings)
    assert project.publish().published


def every_state(project):
    """Eight days that end now, with a source and a publication in each state."""
    for name in ("orders", "payments", "tickets", "inventory", "legacy_crm", "exchange_rates", "web_events", "returns"):
        declare(project, name)
    project.write("sources/suppliers.yaml", "key: [")
    publications = {"revenue": "orders", "refunds_due": "orders", "backlog": "tickets", "return_rate": "returns"}
    for name, source in publications.items():
        sql = f"select id from {source} where id {'<' if name == 'refunds_due' else '>'} 0"
        project.publication(sql, name, sources=[source], public=name == "revenue", listed=True)
    project.clock.advance(days=-8, minutes=-4)
    for day in range(8):
        project.clock.advance(days=1)
        load(project, {"id": 1}, name="orders")
        load(project, {"id": 1}, name="payments", rejects=[Reject([PRIVATE, day], PRIVATE)] * (day in (6, 7)))
        for name, good, bad in (
            ("tickets", range(7), [7]),
            ("inventory", [0, 1, 2, 3, 4, 5, 6, 7], [2]),
            ("legacy_crm", [0], range(1, 8)),
            ("exchange_rates", range(4), []),
            ("web_events", range(3, 7), []),
        ):
            if day in bad:
                fail(project, name)
            if day in good:
                load(project, {"id": 1}, name=name)
        if day == 6:
            project.publish("backlog")
    stall(project, "web_events")
    for name in publications:
        project.publish(name)
    project.clock.advance(minutes=4)
