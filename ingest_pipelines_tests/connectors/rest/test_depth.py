"""Links that count, caps on depth, and feeds that stop early."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest

from ingest_pipelines.domain import Window
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines_tests.connectors.reading import ids, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import Response, TicketApi, make_tickets

NEWEST = datetime(2025, 3, 1, tzinfo=UTC)
readers = pytest.mark.parametrize("reader", [read, read_in_cycles])

SINCE = {"since": "{since}"}


def skipped(call):
    return int(call.query.get("offset", 0)) + 10 * (int(call.query.get("page", 1)) - 1)


def linking(api, call, path="/tickets"):
    response = api.respond(call)
    onward = (
        {"offset": skipped(call) + 10, "limit": 10} if api.paging == "offset" else {"page": skipped(call) // 10 + 2}
    )
    response.body["next"] = f"{path}?{urlencode(call.query | onward)}" if response.body["has_more"] else None
    return response


def cap_at_30(api):
    api.hook = lambda call: Response({}, 422) if skipped(call) >= 30 else linking(api, call, "/elsewhere")


@readers
@pytest.mark.parametrize(("paging", "params"), [("offset", {}), ("offset", SINCE), ("page", SINCE)])
def test_links_that_count_lose_no_row_when_earlier_ones_go(reader, paging, params):
    with TicketApi(make_tickets(45), paging=paging) as api:
        api.hook = lambda call: (call.number == 2 and api.delete(1, 2, 3)) or linking(api, call)
        rest = api.rest(params=params, pages={"next_url": "next"})
        assert ids(reader(source_with(rest, cursor=api.cursor()))) == list(range(1, 46))


@pytest.mark.parametrize(("params", "requests"), [({}, 5), ({"ignored": "{since}"}, 6)])
def test_links_that_count_pages_and_cannot_re_anchor_are_followed_under_an_assumption(params, requests):
    with TicketApi(make_tickets(45), paging="page") as api:
        api.hook = lambda call: linking(api, call)
        pages = read(source_with(api.rest(params=params, pages={"next_url": "next"}), cursor=api.cursor()))
    assert (ids(pages), len(api.calls)) == (list(range(1, 46)), requests)
    assert any("declare pages.offset or pages.page" in text for page in pages for text in page.assumptions)


def test_links_that_count_at_another_address_are_followed_under_an_assumption():
    with TicketApi(make_tickets(25), paging="page") as api:
        api.hook = lambda call: linking(api, call, f"/moved/{call.number}")
        pages = read(source_with(api.rest(pages={"next_url": "next"})))
    assert ids(pages) == list(range(1, 26)) and "No row moved" in pages[0].assumptions[0]


@readers
def test_links_that_stop_counting_are_followed(api, reader):
    links = {None: "?page=2", "2": "?page=3&after=x", "3": None}

    def respond(call):
        page = call.query.get("page", "1")
        assert page != "3" or call.query["after"] == "x"
        return Response({"data": [{"id": int(page)}], "next": links.get(page, links[None])})

    api.hook = respond
    assert ids(reader(source_with(api.rest()))) == [1, 2, 3]


@readers
@pytest.mark.parametrize("order", ["ascending", "descending"])
@pytest.mark.parametrize("pages", [{"page": "page"}, {"offset": "offset"}, {"next_url": "next"}])
def test_a_capped_list_is_asked_for_anew_from_its_last_row(reader, order, pages):
    with TicketApi(make_tickets(95, NEWEST), paging="offset" if "offset" in pages else "page", order=order) as api:
        cap_at_30(api)
        rest = api.rest(params={"since": "{since}", "until": "{until}"}, pages=pages | {"cap": 30, "total": "total"})
        arrived = ids(reader(source_with(rest, cursor=api.cursor())))
    assert list(dict.fromkeys(arrived)) == sorted(range(1, 96), reverse=order == "descending")


@pytest.mark.parametrize("order", ["unordered", "ascending", "descending"])
def test_a_cap_that_cannot_be_passed_is_reported(order):
    with TicketApi(make_tickets(45, apart=timedelta(0)), paging="page", order=order) as api:
        cap_at_30(api)
        rest = api.rest(params={"since": "{since}", "until": "{until}"}, pages={"page": "page", "cap": 30})
        with pytest.raises(UpstreamError, match="The read is incomplete"):
            read(source_with(rest, cursor=api.cursor()))


@pytest.mark.parametrize("cap", [30, 35])
@pytest.mark.parametrize(("hours", "is_gap"), [(None, False), (20, False), (40, True)])
def test_a_feed_that_overflowed_since_the_last_sweep_has_a_gap(hours, is_gap, cap):
    with TicketApi(make_tickets(45, NEWEST), paging="page", order="descending") as api:
        cap_at_30(api)
        source = source_with(api.rest(params={}, pages={"next_url": "next", "cap": cap}), cursor=api.cursor())
        pages = read(source, Window(hours and NEWEST - timedelta(hours=hours)))
    assert (len(ids(pages)), pages[-1].done, bool(pages[-1].gaps)) == (30, True, is_gap)
    assert not source.upstream.capabilities().lists_everything


def test_a_newest_first_feed_stops_only_once_it_is_past_the_start():
    with TicketApi(make_tickets(45, NEWEST), order="descending") as api:
        rest = api.rest(params={}, pages={"next_url": "next", "stop_at_since": True})
        source = source_with(rest, cursor=api.cursor())
        counts = [len(ids(read(source, Window(NEWEST - timedelta(hours=hours))))) for hours in (8, 9, 99)]
        assert counts == [10, 20, 45]
        with pytest.raises(DefinitionError, match="order: descending"):
            read(source_with(rest))


@pytest.mark.parametrize("end", [{"total": "total"}, {"last_page": "pages"}])
def test_a_row_beyond_the_total_does_not_end_the_read_early(end):
    def with_now_playing(call):
        response = api.respond(call)
        response.body |= {"data": [{"id": 0}, *response.body["data"]], "pages": "2"}
        return response

    with TicketApi(make_tickets(11), paging="page", order="descending") as api:
        api.hook = with_now_playing
        assert set(ids(read(source_with(api.rest(pages={"page": "page"} | end), cursor=api.cursor())))) == set(
            range(12)
        )
