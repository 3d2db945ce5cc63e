import signal
import socket
import subprocess
from dataclasses import replace

import httpx
import pytest
import sqlalchemy as sa

from ingest_pipelines.operations.project import status
from ingest_pipelines.spec.loader import catalog
from ingest_pipelines.store.locks import Lock
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.web.states import PRIVATE, every_state, fail, published, stall

FILES = ("", "index.html", "data.json", "data.csv", "data.parquet")


def as_json(client):
    return client.get("/status?format=json").json()


def test_every_state_is_reported_with_the_fields_of_the_command(project, visit):
    every_state(project)
    served = as_json(visit(project))
    assert {name: (one["state"], one["stale"]) for name, one in served["sources"].items()} == {
        "exchange_rates": ("ok", True),
        "inventory": ("ok", False),
        "legacy_crm": ("paused", True),
        "orders": ("ok", False),
        "payments": ("degraded", False),
        "returns": ("never", True),
        "suppliers": ("failed", True),
        "tickets": ("failed", False),
        "web_events": ("failed", False),
    }
    assert served["sources"]["legacy_crm"]["last_error"] == "auto-paused after 7d failures"
    assert {name: (one["state"], one["reason"]) for name, one in served["publications"].items()} == {
        "backlog": ("retained", "The latest refresh of tickets failed"),
        "refunds_due": ("quiet", None),
        "return_rate": ("none", "There is no complete read of returns yet"),
        "revenue": ("current", None),
    }
    own = status.status(project.context).as_json()
    assert served.keys() == own.keys()
    assert served["sources"]["orders"].keys() == own["sources"]["orders"].keys()


@pytest.mark.parametrize(
    ("query", "accept", "kind"),
    [
        ("", "*/*", "text/html"),
        ("", "text/html,application/xhtml+xml,*/*;q=0.8", "text/html"),
        ("", "application/json, text/plain, */*", "application/json"),
        ("", "text/html;q=0.2, application/json;q=0.9", "application/json"),
        ("", "application/json;q=0", "text/html"),
        ("?format=json", "text/html", "application/json"),
        ("?format=html", "application/json", "text/html"),
    ],
)
def test_status_is_html_unless_json_is_asked_for(lite, visit, query, accept, kind):
    assert visit(lite).get(f"/status{query}", headers={"Accept": accept}).headers["content-type"].startswith(kind)


def test_no_reply_may_be_cached_or_sniffed(lite, visit):
    client = visit(lite)
    for path, code in {"/": 307, "/status": 200, "/status?format=xml": 400, "/metrics": 200, "/other": 404}.items():
        reply = client.get(path)
        assert (reply.status_code, reply.headers["cache-control"]) == (code, "no-store")
        assert reply.headers["x-content-type-options"] == "nosniff"
        assert "default-src 'none'" in reply.headers["content-security-policy"]
    assert client.post("/status").status_code == 405


def test_health_fails_while_a_source_is_stale_or_stalled(lite, visit):
    published(lite)
    client = visit(lite)

    def health():
        reply = client.get("/health")
        return reply.status_code, reply.json()["stale"], reply.json()["stalled"]

    fail(lite, "tickets")
    assert health() == (200, [], [])
    stall(lite, "tickets")
    assert health() == (503, [], ["tickets"])
    load(lite, {"id": 1})
    lite.clock.advance(hours=49)
    assert health() == (503, ["tickets"], [])


@pytest.mark.parametrize("fault", ["store", "definitions", "crash"])
def test_a_failure_gives_a_plain_page_and_the_cause_goes_to_the_log(lite, visit, caplog, monkeypatch, fault):
    if fault == "store":
        lite.write(".ingest/store.db", "no database " * 100)
    elif fault == "definitions":
        (lite.folder / "sources").rmdir()
    else:
        monkeypatch.setattr(status, "table_sizes", lambda database: (lite.folder / "absent").read_text())
    client = visit(lite)
    for path in ("/status", "/status?format=json", "/metrics", "/health"):
        reply = client.get(path, headers={"Connection": "close"})
        assert (reply.status_code, reply.headers["cache-control"]) == (500 if fault == "crash" else 503, "no-store")
        assert str(lite.folder) not in reply.text and "Traceback" not in reply.text
    assert str(lite.folder) in caplog.text


def test_private_broken_and_unknown_publications_look_the_same(lite, visit):
    published(lite)
    lite.write("publications/broken.yaml", "public: [true")
    client = visit(lite)
    for file in FILES:
        replies = [client.get(f"/publications/{name}/{file}") for name in ("report", "broken", "unknown")]
        assert {(reply.status_code, reply.text) for reply in replies} == {(404, replies[2].text)}
    assert "publications/report" not in client.get("/status").text


def test_a_public_publication_is_served_as_it_stands_until_it_is_made_private(project, visit):
    published(project, public=True)
    client = visit(project)
    assert client.get("/publications/report/data.json").json()["rows"] == [{"email": PRIVATE}]
    assert client.get("/publications/report/data.parquet").content.startswith(b"PAR1")
    assert PRIVATE in client.get("/publications/report", follow_redirects=True).text
    assert client.get("/publications/report/other.txt").status_code == 404
    assert client.get("/publications/report/data.csv").headers["publication-state"] == "current"
    fail(project, "tickets")
    for file in FILES:
        reply = client.get(f"/publications/report/{file}")
        assert reply.headers["publication-state"] == "retained"
        assert b"api.example.org" not in reply.content
    assert "Retained</strong>" in client.get("/publications/report/").text
    project.publication("select email from tickets")
    assert client.get("/publications/report/data.json").status_code == 404


def test_definitions_are_validated_again_only_after_an_edit(lite, visit, monkeypatch):
    published(lite)
    lite.clock.advance(hours=3)
    validated, validate = [], catalog.validate
    monkeypatch.setattr(catalog, "validate", lambda *a, **k: validated.append(a) or validate(*a, **k))
    client = visit(lite)
    assert not as_json(client)["sources"]["tickets"]["stale"]
    validated.clear()
    as_json(client)
    assert validated == []
    lite.write("ingest.yaml", {"defaults": {"freshness": {"block": "2h"}}})
    declare(lite, "orders")
    assert {name: one["stale"] for name, one in as_json(client)["sources"].items()} == {"orders": True, "tickets": True}


def test_a_frozen_source_turns_stale_and_a_new_record_revives_it(lite, visit):
    declare(lite, cursor={"time": "at"}, freshness={"newest_record": "1h"})
    client = visit(lite)
    for number in (1, 2):
        load(lite, {"id": number, "at": lite.clock().isoformat()})
        assert client.get("/health").status_code == 200
        lite.clock.advance(hours=2)
        assert client.get("/health").status_code == 503


def test_more_sources_take_no_more_queries(lite, visit):
    client, statements, counts = visit(lite), [], []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        for names in ("a", "bcdef"):
            for name in names:
                declare(lite, name, cursor={"time": "at"}, freshness={"newest_record": "1h"})
                load(lite, {"id": 1, "at": lite.clock().isoformat()}, name=name)
            client.get("/status")
            statements.clear()
            assert client.get("/status").is_success and client.get("/metrics").is_success
            counts.append(len(statements))
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert 0 < counts[0] == counts[1]


def test_more_runs_take_no_more_work(lite):
    published(lite)

    def steps():
        taken = []
        with lite.store() as store:
            store.database.connection.connection.driver_connection.set_progress_handler(lambda: taken.append(1), 1)
            status.read_status(lite.context, store)
        return len(taken)

    with lite.store() as store, store.locked(Lock("tickets", 0, "busy")):
        old = store.runs.recent("tickets")[0]
        store.runs.start(replace(old, outcome=None))  # one is under way
        before = steps()
        with store.transaction():
            for _ in range(500):
                store.runs.start(old)
        assert steps() < before + 100


def test_the_command_serves_until_sigterm(lite):
    with lite.start("serve", "--port", "0", stderr=subprocess.PIPE) as process:
        try:
            url = process.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(url, trust_env=False, timeout=60).status_code == 200
            process.send_signal(signal.SIGTERM)
            assert (process.wait(30), process.stderr.read()) == (0, "")
        finally:
            process.kill()


def test_a_taken_port_is_explained(lite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = lite.run("serve", "--port", str(port), exits=1).stderr
    assert f"127.0.0.1:{port}" in said and "Choose another --port" in said


def test_the_status_command_shows_sparklines_and_whole_errors_and_exports_neither_data_nor_links(lite):
    published(lite, public=True)
    fail(lite, "tickets")
    shown = lite.run("status").stdout
    assert "·x" in shown.replace("▇", "·") and PRIVATE in shown
    lite.run("status", "--html", "site/status.html")
    page = (lite.folder / "site/status.html").read_text()
    assert "TICKETS" in page and "HTTP 503" in page
    assert PRIVATE not in page and "<a " not in page
    assert "could not be written" in lite.run("status", "--html", "site", exits=1).stderr
