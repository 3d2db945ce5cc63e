from dataclasses import replace
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from pydantic import ValidationError

from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.domain import Window
from ingest_pipelines_tests.connectors.reading import ids, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)
ALL = list(range(1, 26))


def honest(api, call, **query):
    given = {name: value for name, value in query.items() if value is not None}
    return api.respond(replace(call, target=f"/?{urlencode(given)}"))


def test_graphql_pages_through_its_variables():
    query = "query($after: String) { tickets(after: $after) { edges { cursor } nodes {id} } }"
    with TicketApi(make_tickets(25), paging="token") as api:
        api.hook = lambda call: honest(api, call, **call.json.get("variables", {}))
        body = {"query": query, "variables": {"since": "{since}"}}
        rest = api.rest(params={}, body=body, pages={"token": "next_token", "param": "body:variables.after"})
        assert ids(read_in_cycles(source_with(rest, cursor=api.cursor()))) == ALL
    assert (api.calls[0].json, api.calls[0].headers["content-type"]) == ({"query": query}, "application/json")


def test_page_numbers_in_a_body_are_numbers_beside_their_neighbours():
    with TicketApi(make_tickets(25), paging="page") as api:
        api.hook = lambda call: honest(api, call, page=call.json["page"]["pageNumber"])
        rest = api.rest(body={"page": {"pageSize": 10}}, pages={"page": "body:page.pageNumber"})
        assert ids(read(source_with(rest))) == ALL
    assert api.calls[1].json == {"page": {"pageSize": 10, "pageNumber": 2}}


def test_a_form_carries_placeholders_and_offsets():
    with TicketApi(make_tickets(25), paging="offset") as api:
        api.hook = lambda call: honest(api, call, **call.form)
        rest = api.rest(params={}, form={"since": "{since}", "q": "a&b"}, pages={"offset": "body:offset"})
        assert ids(read(source_with(rest, cursor=api.cursor()), Window(NOON))) == ALL
    assert api.calls[0].form == {"since": "2025-03-01T12:00:00Z", "q": "a&b", "offset": "0"}


def test_values_in_a_body_keep_their_type_and_stay_text(api):
    api.hook = lambda call: Response({"data": [{"id": 1}], "next": 7 if call.number == 1 else None})
    body = {"from": "{since}", "q": 'at > "{since}"', "all": [{"to": "{until}"}], "open": {"lt": "{until}"}, "x": {}}
    rest = api.rest(params={}, body=body, pages={"token": "next", "param": "body:after"})
    read_in_cycles(source_with(rest, cursor=api.cursor(format="epoch_s")), Window(NOON))
    sent = {"from": 1740830400, "q": 'at > "1740830400"', "all": [{"to": 4102444800}], "x": {}, "after": 7}
    assert api.calls[1].json == sent


def test_tokens_and_totals_travel_in_headers():
    def in_headers(call):
        body = honest(api, call, after=call.headers.get("x-after")).body
        return Response(body["data"], headers={"X-Next": body["next_token"], "X-Total": body["total"]})

    pages = {"token": "header:x-next", "param": "header:X-After", "total": "header:X-Total"}
    with TicketApi(make_tickets(25), paging="token") as api:
        api.hook = in_headers
        arrived = read_in_cycles(source_with(api.rest(records=None, pages=pages)))
    assert (ids(arrived), [page.assumptions for page in arrived]) == (ALL, [[], [], []])


def test_a_body_decides_the_records_but_its_page_size_does_not():
    def identity(**body):
        return Rest.model_validate({"url": "https://example.com", "pages": {"page": "p"}, "body": body}).identity()

    assert identity(q="a", page={"pageSize": 1}) == identity(q="a", page={"pageSize": 2}) != identity(q="b", page={})


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"body": {}, "form": {}}, "Remove one"),
        ({"body": {"from": {"since": None}}}, "put quotes around"),
        ({"body": {"from": "{sinse}"}}, "not a placeholder"),
        ({"pages": {"page": "body:page"}}, "no body"),
        ({"params": {"a": "{parent.id}"}}, "go together"),
        ({"etag": True, "body": {}}, "etag works without"),
        ({"format": "xml"}, "needs records"),
        ({"rate": "fast"}, "as in 5/s"),
        ({"auth": {}}, "needs one of"),
        ({"auth": {"bearer": "a", "basic": {"user": "b"}}}, "only one of"),
        ({"errors": {"retry_codes": 8}}, "needs code"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, said):
    with pytest.raises(ValidationError, match=said):
        Rest.model_validate({"url": "https://example.com"} | settings)
