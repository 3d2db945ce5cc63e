import json

import pytest

from ingest_pipelines.cli import main
from ingest_pipelines.enrich import models
from ingest_pipelines.operations.sources import enrichments, loads
from ingest_pipelines_tests.examples.kit import column, install, refresh
from ingest_pipelines_tests.upstream import Response, make_ticket, stamp

WORDS = ("print", "wifi", "refund")


@pytest.fixture
def desk(project, api, monkeypatch):
    monkeypatch.setattr(models, "recogniser", lambda *_: lambda text: [("LOC", "Oslo")] * text.count("Oslo"))
    monkeypatch.setattr(models, "encoder", lambda *_: lambda texts: [[t.count(w) for w in WORDS] for t in texts])
    bodies = ["My LaserJet in Oslo will not print", "The modem has no wifi", "A refund for the inkjet, ORD-77"]
    api.put(*(make_ticket(n, stamp(hours=9 - n), body=body, status="open") for n, body in enumerate(bodies, 1)))
    api.page_size = 2

    def tickets(call):
        return None if call.headers.get("authorization") == "Bearer desk-token" else Response({"error": "expired"}, 401)

    return install(project, api, "helpdesk", {"tickets": tickets}, HELPDESK_URL=api.origin, HELPDESK_TOKEN="desk-token")


def topics(project):
    assert project.publish("topics").published
    return {row["name"]: row["tickets"] for row in project.shown("topics")[1]}


@pytest.mark.parametrize("project", ["sqlite"], indirect=True)
def test_a_good_day_links_and_embeds_every_ticket(desk, monkeypatch, capsys):
    monkeypatch.chdir(desk.folder)
    monkeypatch.delenv("INGEST_STORE_URL", raising=False)
    desk.write(".env", "".join(f"{name}={value}\n" for name, value in desk.variables.items()))
    assert main(["run", "--json"]) == 0  # in this process, where the models are stood in for
    rows = json.loads(capsys.readouterr().out)["publications"]["topics"]["rows"]
    assert {row["name"]: row["tickets"] for row in rows} == {"Printer": 2, "Router": 1, "Oslo": 1, "77": 1}
    assert enrichments.nearest(desk.context, "tickets_meaning", "wifi is down", 1).records()[0]["id"] == 2


def test_an_edit_arrives_with_the_next_sync_and_a_delete_with_the_night(desk, api):
    assert refresh(desk, "tickets") == {}
    api.put(make_ticket(2, body="Fixed", status="closed"))
    api.delete(1)
    assert refresh(desk, "tickets") == {}
    assert "since" in api.calls[-1].query
    assert topics(desk) == {"Printer": 2, "Oslo": 1, "77": 1}
    assert loads.reconcile(desk.context, "tickets").outcome == "ok"
    assert refresh(desk, "tickets") == {}
    assert topics(desk) == {"Printer": 1, "77": 1}
    assert column(desk, "select id from tickets_meaning order by id") == [2, 3]


def test_an_expired_token_deletes_nothing_and_the_report_is_retained(desk):
    refresh(desk, "tickets")
    before = topics(desk)
    desk.variables["HELPDESK_TOKEN"] = "expired-token"
    assert loads.reconcile(desk.context, "tickets").outcome == desk.sync().outcome == "failed"
    assert not desk.publish("topics").published
    state, rows = desk.shown("topics")
    assert (state, len(rows), len(desk.rows())) == ("retained", len(before), 3)
