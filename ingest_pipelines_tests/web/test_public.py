"""Nothing that an upstream or a user's code said reaches the public."""

import pytest

from ingest_pipelines.web import public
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
    assert "Its query failed" in said and "secret_column" not in said


def test_a_failed_function_is_not_quoted(lite, visit):
    published(lite)
    lite.write("public_figures.py", "def build(tickets):\n    raise ValueError(tickets.email[0])\n")
    lite.write("publications/report.yaml", {"sources": ["tickets"], "python": "public_figures:build", "listed": True})
    assert PRIVATE in lite.publish().verdict.reason
    said = everything(visit(lite))
    assert "Its function failed" in said and PRIVATE not in said


def test_no_state_shows_a_record(lite, visit):
    every_state(lite)
    assert PRIVATE not in everything(visit(lite))


def test_a_file_name_is_text_in_the_page(lite, visit):
    declare(lite, "<u>x")
    page = visit(lite).get("/status").text
    assert "&lt;U&gt;X" in page and "<U>" not in page


def test_an_unknown_message_is_not_passed_on():
    assert public.error(PRIVATE) == "It failed. Details: ingest status"
    assert public.reason(PRIVATE, ["tickets"]) == "A check did not pass"
    assert public.reason("jane was last read completely", ["tickets"]).startswith("The data from an input ")
