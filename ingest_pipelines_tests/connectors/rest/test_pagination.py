import json

import pytest

from ingest_pipelines.domain import Window
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines_tests.connectors.reading import KEY, ids, open_pages, read, read_in_cycles, source_with
from ingest_pipelines_tests.upstream import PAGINGS, Response, TicketApi, make_tickets

both_readers = pytest.mark.parametrize("reader", [read, read_in_cycles])


@pytest.fixture
def api():
    with TicketApi(make_tickets(25)) as api:
        yield api


def script(api, *bodies):
    api.hook = lambda call: Response(bodies[call.number - 1])


@both_readers
@pytest.mark.parametrize("order", ["ascending", "descending", "unordered"])
@pytest.mark.parametrize("paging", PAGINGS)
def test_every_kind_of_paging_gives_each_record_once_and_in_order(paging, order, reader):
    with TicketApi(paging=paging, order=order) as api:
        for count in (0, 1, 2, 10, 11, 30, 35):
            api.put(*make_tickets(count))
            pages = reader(source_with(api.rest(), cursor=api.cursor()))
            assert ids(pages) == sorted(range(1, count + 1), reverse=order == "descending")
            assert [page.done for page in pages] == [False] * (len(pages) - 1) + [True]


def test_an_empty_page_with_a_link_goes_on_and_an_absent_link_ends(api):
    script(api, {"data": [], "next": "?p=2"}, {"data": [{"id": 1}], "next": "/tickets?p=3"}, {"data": [{"id": 2}]})
    assert ids(read(source_with(api.rest()))) == [1, 2]
    assert [call.target for call in api.calls] == ["/tickets", "/tickets?p=2", "/tickets?p=3"]


@pytest.mark.parametrize(
    "value", [2, True, {"href": "/x"}, ["/x"], "eyJpZCI6MX0=", "ftp://127.0.0.1/x?a=1", "http://["]
)
def test_a_next_value_that_is_no_link_fails(api, value):
    api.answer_with({"data": [{"id": 1}], "next": value})
    with pytest.raises(UpstreamError, match="not a link"):
        read(source_with(api.rest()))
    assert len(api.calls) == 1


@both_readers
@pytest.mark.parametrize("length", [1, 2, 7])
def test_links_in_a_circle_fail(api, reader, length):
    def circle(call):
        at = int(call.query.get("p", 0))
        return Response({"data": [{"id": at}], "next": f"?p={(at + 1) % length}"})

    api.hook = circle
    with pytest.raises(UpstreamError, match="loop"):
        reader(source_with(api.rest()))
    assert len(api.calls) <= 3 * length


@both_readers
def test_the_same_page_under_ever_new_links_fails(api, reader):
    api.hook = lambda call: Response({"data": [{"id": 1}], "next": f"?p={call.number}"})
    with pytest.raises(UpstreamError, match="loop"):
        reader(source_with(api.rest()))


@pytest.mark.parametrize("paging", ["token", "last_record", "offset", "page"])
@both_readers
def test_an_api_that_ignores_the_parameter_fails(api, paging, reader):
    api.paging = paging
    rest = api.rest(params={})
    rest["pages"] |= {"param": "wrong"} if "param" in rest["pages"] else {paging: "wrong"}
    with pytest.raises(UpstreamError, match=r"loop|same page"):
        reader(source_with(rest))


def test_a_token_that_never_disappears_ends_on_its_empty_page(api):
    script(api, {"data": [{"id": 1}], "t": "a"}, {"data": [], "t": "b"}, {"data": [], "t": "b"})
    assert ids(read(source_with(api.rest(pages={"token": "t", "param": "from"})))) == [1]
    assert [call.query.get("from") for call in api.calls] == [None, "a", "b"]


def test_has_more_outranks_a_leftover_token(api):
    api.answer_with({"data": [{"id": 1}], "t": "a", "more": False})
    assert ids(read(source_with(api.rest(pages={"token": "t", "param": "from", "has_more": "more"})))) == [1]


def test_more_without_a_way_on_fails(api):
    api.answer_with({"data": [{"id": 1}], "more": True})
    with pytest.raises(UpstreamError, match="there is more"):
        read(source_with(api.rest(pages={"next_url": "next", "has_more": "more"})))


@pytest.mark.parametrize("paging", PAGINGS)
def test_a_total_is_checked_against_what_arrived(api, paging):
    api.paging = paging
    rest = api.rest(params={})
    rest["pages"] |= {"total": "total"}
    assert len(ids(read_in_cycles(source_with(rest)))) == 25

    def announce_more(call):
        response = api.respond(call)
        response.body["total"] = "26"
        return response

    api.hook = announce_more
    with pytest.raises(UpstreamError, match="25 of the 26") as failure:
        read(source_with(rest))
    assert not isinstance(failure.value, ResumeExpiredError)
    with pytest.raises(ResumeExpiredError):
        read_in_cycles(source_with(rest))


@pytest.mark.parametrize(("status", "expired"), [(400, True), (404, True), (410, True), (422, True), (401, False)])
def test_a_refused_resume_token_has_expired(api, status, expired):
    source = source_with(api.rest())
    resume = read(source)[0].resume
    api.answer_with({}, status)
    with pytest.raises(UpstreamError) as failure:
        read(source, resume=resume)
    assert isinstance(failure.value, ResumeExpiredError) == expired


@pytest.mark.parametrize(("number", "status", "expired"), [(1, 410, False), (2, 410, True), (2, 404, False)])
def test_only_a_gone_later_page_expires_a_fresh_read(api, number, status, expired):
    api.hook = lambda call: Response({}, status) if call.number == number else None
    with pytest.raises(UpstreamError) as failure:
        read(source_with(api.rest()))
    assert isinstance(failure.value, ResumeExpiredError) == expired


@pytest.mark.parametrize("resume", ["nonsense", '[{"position": 3}, null]', "[1]"])
def test_a_foreign_resume_token_has_expired(api, resume):
    with pytest.raises(ResumeExpiredError):
        read(source_with(api.rest()), resume=resume)


def test_a_link_that_drops_the_key_gets_it_back(api):
    script(api, {"data": [], "next": "?p=2"}, {"data": []})
    pages = read(source_with(api.rest(params={"k": KEY, "limit": 5})))
    assert api.calls[1].query == {"p": "2", "k": KEY}
    assert pages[1].place == f"{api.url}?p=2&k=${{API_KEY}}"


def test_a_secret_in_a_resume_token_can_be_sealed_and_restored(api):
    source = source_with(api.rest(params={"k": KEY}))
    sealed = source.secrets.seal(read(source)[0].resume)
    assert "0123456789" not in sealed
    assert ids(read(source, resume=source.secrets.unseal(sealed))) == list(range(11, 26))


@pytest.mark.parametrize("credentials", [{"auth": {"bearer": KEY}}, {"headers": {"X-K": "a"}}, {"params": {"k": KEY}}])
def test_a_link_to_another_origin_is_refused_when_there_are_credentials(api, credentials):
    with TicketApi(make_tickets(1)) as other:
        api.answer_with({"data": [], "next": other.url})
        with pytest.raises(UpstreamError, match="another origin"):
            read(source_with(api.rest(**credentials)))
        assert not other.calls
        assert ids(read(source_with(api.rest()))) == [1]


def test_a_token_cursor_goes_on_from_the_last_record(api):
    api.paging = "last_record"
    source = source_with(api.rest(params={"after": "{cursor}"}), cursor={"token": "position", "order": "ascending"})
    pages = read_in_cycles(source)
    assert pages[0].token == pages[0].records[-1]["position"]
    api.put({"id": 26, "updated_at": "2099-01-01T00:00:00Z"})
    assert ids(read(source, Window(token=pages[-1].token))) == [26]


def test_a_token_cursor_may_come_from_the_reply_and_holds_only_at_the_end(api):
    script(api, {"data": [{"id": 1}], "sync": "a", "next": "?p=2"}, {"data": [], "sync": "b"})
    pages = read(source_with(api.rest(), cursor={"token": "sync"}))
    assert [page.token for page in pages] == [None, "b"]


def test_pages_are_fetched_only_when_asked_for(api):
    next(open_pages(source_with(api.rest())))
    assert len(api.calls) == 1


@both_readers
def test_recorded_github_pages_give_thirteen_issues_once(api, shared_data, reader):
    recording = json.loads((shared_data / "github-pagination/normalized-fixture.json").read_text())
    by_target = {exchange["path"]: exchange for exchange in recording}

    def replay(call):
        exchange = by_target[call.target]
        headers = {name: value for name, value in exchange["headers"].items() if "ratelimit" in name}
        link = exchange["headers"]["link"].replace("https://api.github.com", api.origin)
        return Response(exchange["response"], headers=headers | {"Link": link})

    api.hook = replay
    rest = {"url": api.origin + recording[0]["path"], "pages": {"link_header": "next"}}
    pages = reader(source_with(rest, cursor={"time": "updated_at", "order": "descending"}))
    assert [issue["number"] for page in pages for issue in page.records] == list(range(13, 0, -1))
    assert len(api.calls) == 5
