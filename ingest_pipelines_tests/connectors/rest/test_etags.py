from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from ingest_pipelines.connectors.rest.pagination.paginator import digest
from ingest_pipelines.domain import Window
from ingest_pipelines.operations.sources import loads
from ingest_pipelines_tests.connectors.reading import ids, read, source_with
from ingest_pipelines_tests.upstream import PAGINGS, Response, TicketApi, make_ticket, make_tickets


@contextmanager
def tagging(count, paging="next_url"):
    """As on real servers, the ETag covers the body and no header."""

    def respond(call):
        response = api.respond(call)
        response.body = {name: response.body.get(name) for name in ("data", "next", "next_token")}
        response.body["made"] = "2025-03-01T00:00:00Z"
        etag = response.headers["ETag"] = f'W/"{digest(response.body)}"'
        return Response(b"", 304, {"ETag": etag}) if call.headers.get("if-none-match") == etag else response

    with TicketApi(make_tickets(count), paging=paging, order="unordered") as api:
        api.hook = respond
        yield api


@pytest.mark.parametrize("paging", PAGINGS)
@pytest.mark.parametrize("count", [0, 10, 20, 25])
def test_an_unchanged_list_is_quiet_and_no_later_page_is_hidden(paging, count):
    with tagging(count, paging) as api:
        source = source_with(api.rest(etag=True))
        window = Window(token=read(source)[-1].token)
        assert [(page.done, list(page.records)) for page in read(source, window)] == [(True, [])]
        api.put(make_ticket(99))
        assert ids(read(source, window)) == [*range(1, count + 1), 99]


def test_validators_are_dropped_with_the_first_changed_row():
    with tagging(25) as api:
        source = source_with(api.rest(etag=True))
        old = read(source)[-1].token
        api.put(make_ticket(1, subject="Edited"))
        partial = read(source, Window(token=old))[0].token
        assert partial and len(ids(read(source, Window(token=partial)))) == 25


def test_a_304_keeps_the_bodys_own_time():
    with tagging(5) as api:
        source = source_with(api.rest(etag=True, as_of="made"))
        (quiet,) = read(source, Window(token=read(source)[-1].token))
    assert (list(quiet.records), quiet.as_of) == ([], datetime(2025, 3, 1, tzinfo=UTC))


def test_a_quiet_sweep_succeeds_and_a_reconcile_sends_no_validator(lite):
    with tagging(25) as api:
        lite.source(api, rest=api.rest(etag=True), cursor=None)
        results = [lite.sync(), lite.sync(), loads.reconcile(lite.context, "tickets")]
        assert [result.exit_code for result in results] == [0, 0, 0] and lite.mirrors(api)
    assert ["if-none-match" in call.headers for call in api.calls] == [False] * 3 + [True] * 3 + [False] * 3
