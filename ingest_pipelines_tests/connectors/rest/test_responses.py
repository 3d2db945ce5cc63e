import math
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from email.utils import format_datetime

import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.connectors.reading import KEY, open_pages, read, source_with
from ingest_pipelines_tests.upstream import TicketApi, make_tickets


@pytest.fixture
def api():
    with TicketApi(make_tickets(25)) as api:
        yield api


def only_page(api, body, headers=None, **rest):
    api.answer_with(body, headers=headers)
    (page,) = read(source_with(api.rest(**rest)))
    return page


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"data": None}, "no list of records at data"),
        ({"data": {"id": 1}}, "no list of records at data"),
        ({"items": []}, "Did you mean records: items"),
        ([], "leave rest.records out"),
        ({"error": "quota exceeded"}, "quota exceeded"),
        ({"data": [], "errors": [{"message": "timeout"}]}, "with an error"),
        ({"data": [], "ok": False}, "with an error"),
        (b"<h1>Sign in</h1>", "other than JSON: <h1>Sign in"),
        (b"", "an empty body"),
        (b'{"data": [{"id": 1}', "truncated JSON"),
        (b'{"data": []}{"data": []}', "invalid or truncated"),
        pytest.param(b"[" * 200_000, "nests too deeply", id="deep"),
    ],
)
def test_a_reply_without_a_sound_list_fails(api, body, said):
    with pytest.raises(UpstreamError, match=said):
        only_page(api, body)


@pytest.mark.parametrize("beside", [{"error": None}, {"errors": []}, {"error": 0}, {"error": {"code": "ok"}}])
def test_an_empty_error_field_is_no_error(api, beside):
    assert only_page(api, {"data": [1]} | beside).records == [1]


def test_records_may_be_called_errors(api):
    assert only_page(api, {"errors": [{"id": 1}]}, records="errors").records == [{"id": 1}]


def test_an_excerpt_shows_no_part_of_a_secret(api):
    with pytest.raises(UpstreamError) as failure:
        only_page(api, ("x" * 190 + KEY).encode(), params={"k": KEY})
    assert KEY[:6] not in str(failure.value)


@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf"])
def test_values_arrive_exactly(api, prefix):
    body = b'{"data": [{"n": 18446744073709551617, "d": 12345678901234.567891, "t": "01234"}, 7, null]}'
    exact = {"n": 18446744073709551617, "d": Decimal("12345678901234.567891"), "t": "01234"}
    assert only_page(api, prefix + body).records == [exact, 7, None]


def test_one_odd_value_does_not_fail_its_page(api):
    body = b'{"data": [0.1, NaN, "\\ud800", "\xff", 1e99999999999999999999, ' + b"9" * 5000 + b"]}"
    exact, nan, surrogate, stray, vast, long = only_page(api, body).records
    assert (exact, surrogate, stray, long) == (Decimal("0.1"), "\ud800", "\udcff", Decimal("9" * 5000))
    assert math.isnan(nan) and math.isinf(vast)


def test_a_declared_charset_is_used_for_what_is_not_utf8(api):
    headers = {"Content-Type": "application/json; charset=ISO-8859-1"}
    assert only_page(api, '{"data": ["café"]}'.encode("latin-1"), headers).records == ["café"]


@pytest.mark.parametrize(("date", "age", "hours"), [(10, 10, 10), (0, 10, 10), (10, 1, 10), (None, 3, 3)])
def test_a_cached_reply_is_as_old_as_the_greater_of_its_date_and_its_age(api, date, age, hours):
    now = datetime.now(UTC)
    sent = None if date is None else format_datetime(now - timedelta(hours=date), usegmt=True)
    page = only_page(api, {"data": []}, {"Date": sent, "Age": age * 3600})
    assert (round((now - page.as_of) / timedelta(hours=1)), list(page.assumptions)) == (hours, [])


def test_no_date_is_an_assumption(api):
    page = only_page(api, {"data": []}, {"Date": None})
    assert page.as_of is None
    assert "no Date header" in page.assumptions[0]


@pytest.mark.parametrize("value", ["2025-03-01T00:00:00Z", 1740787200, 1740787200000])
def test_the_providers_time_may_come_from_the_body(api, value):
    page = only_page(api, {"data": [], "meta": {"made": value}}, as_of="meta.made")
    assert page.as_of == datetime(2025, 3, 1, tzinfo=UTC)


def test_a_declared_time_that_is_missing_fails(api):
    with pytest.raises(UpstreamError, match="no time at made"):
        only_page(api, {"data": []}, as_of="made")


def test_a_spent_quota_is_passed_on(api):
    api.answer_with({"data": [], "next": "?p=2"}, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 3600})
    page = next(open_pages(source_with(api.rest())))
    assert (page.not_before - datetime.now(UTC)).total_seconds() == pytest.approx(3600, abs=60)


def test_a_single_page_that_points_onward_is_an_assumption(api):
    (page,) = read(source_with(api.rest(pages=None)))
    assert "rest.pages" in page.assumptions[0]
