"""Nothing that an upstream or a user's code said reaches the public."""

import ast
from pathlib import Path

import pytest

from ingest_pipelines import error_codes
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.graph.state import public_reason
from ingest_pipelines_tests.gates.test_drift import orders
from ingest_pipelines_tests.scripted import declare, load, serve
from ingest_pipelines_tests.upstream import make_tickets
from ingest_pipelines_tests.web.states import PRIVATE, every_state, published


def everything(client):
    replies = [client.get(path) for path in ("/status", "/status?format=json", "/metrics", "/health")]
    assert all(reply.is_success for reply in replies[:3])
    return "".join(reply.text for reply in replies)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ({"body": {"user": PRIVATE}, "status": 403}, "The upstream answered HTTP 403 Forbidden"),
        ({"body": f"HTTP 404 {PRIVATE}".encode(), "status": 502}, "The upstream answered HTTP 502 Bad Gateway"),
        ({"body": PRIVATE.encode()}, "The upstream's response is not in the expected form"),
        ({"body": {}, "cut_after": -1}, "The upstream could not be read"),
    ],
)
def test_an_upstream_failure_is_named_without_its_reply_or_address(lite, api, visit, answer, shown):
    lite.source(api)
    api.put(*make_tickets(1))
    api.answer_with(**answer)
    lite.sync()
    lite.publication(listed=True)
    lite.publish()
    client = visit(lite)
    assert api.origin in lite.status().last_error
    assert client.get("/status?format=json").json()["sources"]["tickets"]["last_error"] == shown
    said = everything(client)
    assert PRIVATE not in said and api.origin not in said


def test_an_exception_shows_its_type_only(lite, visit):
    declare(lite)
    serve(lite, KeyError(PRIVATE))
    lite.sync()
    said = everything(visit(lite))
    assert "The connector raised KeyError" in said and PRIVATE not in said


def test_tokens_numbers_gaps_and_broken_files_stay_private(lite, visit):
    declare(lite, "by_token", cursor={"token": "id"}, rest={"url": "http://127.0.0.1:9/?after={since}"})
    load(lite, {"id": PRIVATE}, name="by_token", token=PRIVATE, gaps=[f"lost {PRIVATE}"])
    declare(lite, "by_number", cursor={"number": "id"})
    load(lite, {"id": 4111222233334444}, name="by_number")
    declare(lite, "broken", deadline=PRIVATE)
    assert lite.status("by_token").watermark == PRIVATE and PRIVATE in lite.status("by_token").gaps[0]
    assert lite.status("by_number").watermark == 4111222233334444
    assert PRIVATE in lite.status("broken").last_error
    said = everything(visit(lite))
    assert "Its definition has an error" in said
    assert PRIVATE not in said and "4111222233334444" not in said and "sources/" not in said


def test_a_failed_query_is_not_quoted(lite, visit):
    published(lite)
    lite.publication("select secret_column from tickets", listed=True)
    assert "secret_column" in lite.publish().verdict.reason
    said = everything(visit(lite))
    assert "The query of report failed" in said and "secret_column" not in said


def test_a_failed_function_is_not_quoted(lite, visit):
    published(lite)
    lite.write("public_figures.py", "def build(tickets):\n    raise ValueError(tickets.email[0])\n")
    lite.write("publications/report.yaml", {"sources": ["tickets"], "python": "public_figures:build", "listed": True})
    assert PRIVATE in lite.publish().verdict.reason
    said = everything(visit(lite))
    assert "The function of report failed" in said and PRIVATE not in said


def test_no_state_shows_a_record(lite, visit):
    every_state(lite)
    assert PRIVATE not in everything(visit(lite))


def test_a_file_name_is_text_in_the_page(lite, visit):
    declare(lite, "<u>x")
    page = visit(lite).get("/status").text
    assert "&lt;U&gt;X" in page and "<U>" not in page


@pytest.mark.parametrize("code", [None, PRIVATE, f"raised:{PRIVATE}"])
def test_only_a_known_code_selects_a_phrase(lite, visit, code):
    declare(lite)
    serve(lite, UpstreamError("The store answered HTTP 403, and it timed out.", code=code))
    lite.sync()
    shown = visit(lite).get("/status?format=json").json()["sources"]["tickets"]["last_error"]
    assert shown == "It failed. Details: ingest status"


@pytest.mark.parametrize(("cause", "shown"), [("tickets", "tickets"), ("salaries", "an input"), ("gone", "an input")])
def test_a_reason_names_no_other_publication(lite, cause, shown):
    declare(lite)
    lite.publication(name="salaries")
    reason = public_reason(lite.context.catalog, "report", "stale", cause)
    assert reason == f"The data from {shown} is past its freshness limit"


def test_a_publication_that_was_never_built_names_the_source_that_blocks_it(lite, visit):
    declare(lite)
    lite.publication(listed=True)
    lite.publish()
    shown = visit(lite).get("/status?format=json").json()["publications"]["report"]["reason"]
    assert shown == "There is no complete read of tickets yet"


@pytest.mark.parametrize(
    ("definition", "shown"),
    [
        ({"file": {"path": "absent.csv"}}, "No file matches its path"),
        ({"file": {"path": "empty.csv"}}, "A file is cut short or damaged"),
        ({"file": {"path": "${ABSENT_PATH}"}}, "A variable that it needs is not set"),
        ({"python": "failing:read"}, "The connector raised KeyError"),
    ],
)
def test_a_connector_gives_its_failure_a_code(lite, visit, definition, shown):
    lite.write("empty.csv", "")
    lite.write("failing.py", "def read():\n    yield {}['HTTP 403']\n")
    lite.write("sources/tickets.yaml", {"key": "id", **definition})
    lite.sync()
    assert visit(lite).get("/status?format=json").json()["sources"]["tickets"]["last_error"] == shown


def test_every_code_in_the_source_has_a_phrase():
    raised = {
        keyword.value.value
        for file in Path(error_codes.__file__).parent.rglob("*.py")
        if "code=" in (text := file.read_text())
        for call in ast.walk(ast.parse(text))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("Error")
        for keyword in call.keywords
        if keyword.arg == "code" and isinstance(keyword.value, ast.Constant)
    }
    assert "no_file" in raised and [code for code in raised if not error_codes.is_known(code)] == []


def test_drift_is_a_metric_and_its_values_are_not_public(lite, visit):
    declare(lite)
    lite.publication(public=True)
    load(lite, *orders(0, 200))
    lite.publish()
    load(lite, *orders(200, 100, amount=7777.5))
    assert "7,777.50" in lite.publish().verdict.reason
    client = visit(lite)
    files = "".join(file.read_text(errors="replace") for file in lite.folder.glob("published/**/*.*"))
    shown = everything(client) + client.get("/publications/report/").text + files
    assert 'ingester_drift{level="block",table="tickets"} 1.0' in shown
    assert "retained" in files and "amount" not in shown and "7,777" not in shown
