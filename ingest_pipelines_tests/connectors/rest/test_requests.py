from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import ValidationError

from ingest_pipelines.connectors import connect
from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.domain import Window
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines_tests.connectors.reading import EVERYTHING, KEY, ids, read, source_with
from ingest_pipelines_tests.upstream import TicketApi, make_tickets

NOON = datetime(2025, 3, 1, 12, 0, 0, 500, tzinfo=UTC)
URL = "https://example.com/tickets"


@pytest.fixture
def api():
    with TicketApi() as api:
        api.answer_with({"data": []})
        yield api


def request(api, window=EVERYTHING, cursor=None, **rest):
    read(source_with(api.rest(**rest), cursor=cursor or api.cursor()), window)
    return api.calls[-1]


def test_times_are_rounded_outwards_also_inside_longer_text(api):
    params = {"$where": "at >= '{since}' AND at < '{until}' AND tag = 'a&b+c'"}
    assert request(api, Window(NOON, NOON), params=params).query == {
        "$where": "at >= '2025-03-01T12:00:00Z' AND at < '2025-03-01T12:00:01Z' AND tag = 'a&b+c'"
    }


def test_the_urls_own_query_is_kept_as_written(api):
    params = {"b": [1, 2.5], "c": True, "d": None, "limit": 5}
    assert request(api, url=f"{api.url}?a=x,y%20z&flag&limit=1", params=params).target == (
        "/tickets?a=x,y%20z&flag&b=1&b=2.5&c=true&limit=5"
    )


def test_a_bound_without_a_value_is_left_out(api):
    params = {"at": "gte.{since}", "q": "at < '{until}'", "state": "all"}
    assert request(api, url=f"{api.url}?from={{since}}", params=params).target == "/tickets?state=all"


def test_text_that_must_be_sent_gets_the_widest_times(api):
    rest = api.rest(url=f"{api.url}/{{since}}", params={"q": "is:open before:{until}"})
    (page,) = read(source_with(rest, cursor=api.cursor(format="%Y-%m-%d")))
    assert (api.calls[0].path, api.calls[0].query) == ("/tickets/1970-01-01", {"q": "is:open before:2100-01-01"})
    assert "1970" in page.assumptions[0]


def test_a_number_in_text_that_must_be_sent_needs_a_start(api):
    params = {"q": "open AND id >= {cursor}"}
    with pytest.raises(DefinitionError, match=r"Add cursor\.start"):
        request(api, cursor={"number": "id"}, params=params)
    assert request(api, cursor={"number": "id", "start": 5}, params=params).query == {"q": "open AND id >= 5"}


@pytest.mark.parametrize(
    ("cursor", "window", "sent"),
    [("number", Window(0), "0"), ("number", Window(1e21), str(10**21)), ("token", Window(token="a+/{until}"), None)],
)
def test_numbers_and_tokens_are_sent_as_they_are(api, cursor, window, sent):
    assert request(api, window, {cursor: "id"}, params={"c": "{cursor}"}).query == {"c": sent or window.token}


def test_auth_and_headers_are_sent(api):
    headers = request(api, auth={"bearer": KEY}, headers={"accept": "text/json", "X-Version": 2}).headers
    assert (headers["authorization"], headers["accept"], headers["x-version"]) == (f"Bearer {KEY}", "text/json", "2")


@pytest.mark.parametrize("paging", ["next_url", "offset"])
def test_one_connector_reads_several_windows_at_once(paging):
    day, start = timedelta(days=1), datetime(2025, 3, 1, tzinfo=UTC)
    with TicketApi(make_tickets(96, newest=start + timedelta(hours=95)), paging=paging) as api:
        source = source_with(api.rest(params={"since": "{since}", "until": "{until}"}), cursor=api.cursor())
        connector = connect(source, source.upstream, "ascending")
        windows = [Window(start + day * n, start + day * (n + 1)) for n in range(4)]
        with ThreadPoolExecutor(4) as pool:
            slices = list(pool.map(lambda window: ids(connector.pages(window, None, Deadline(30))), windows))
    assert slices == [list(range(24 * n + 1, 24 * n + 25)) for n in range(4)]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"url": "example.com/tickets"}, "whole address"),
        ({"url": "https://example.com:port/"}, "whole address"),
        ({"url": "https://{since}.example.com/"}, "not in the host"),
        ({"params": {"q": "after {sinse}"}}, "not a placeholder"),
        ({"params": {"q": {"a": 1}}}, "Put quotes"),
        ({"headers": {"X": "a\nb"}}, "one line"),
        ({"headers": {"X": "{since}"}}, "do not work in headers"),
        ({"headers": {"Authorization": "a"}, "auth": {"bearer": "b"}}, "Remove one"),
        ({"pages": {"offset": "o", "page": "p"}}, "exactly one"),
        ({"pages": {"token": "t"}}, "needs param"),
        ({"pages": {"next_url": "n", "size": 5}}, "offset or page only"),
    ],
)
def test_wrong_settings_are_refused(settings, said):
    with pytest.raises(ValidationError, match=said):
        Rest.model_validate({"url": URL} | settings)


@pytest.mark.parametrize("url", ["${BASE}/tickets", "https://${HOST}:${PORT}/t", "https://me:${PASSWORD}@example.com"])
def test_unfilled_variables_validate_and_are_no_placeholders(url):
    rest = Rest.model_validate({"url": url, "auth": {"bearer": "${T}"}, "params": {"a": "${since}", "f": '{"b": 1}'}})
    assert not rest.capabilities().takes_since


def test_identity_follows_what_decides_the_records():
    def identity(**settings):
        return Rest.model_validate({"url": URL, "pages": {"page": "p"}} | settings).identity()

    tuned = {"url": f"{URL}?limit=5", "params": {"per_page": 9}, "pages": {"page": "p", "size": 9}}
    assert identity() == identity(auth={"bearer": "a"}, headers={"X": "b"}, **tuned)
    assert identity() != identity(params={"state": "open"})
    assert identity(pages=None) != identity(pages=None, params={"limit": 5})
