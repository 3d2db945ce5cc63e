"""Declared rules for errors and odd lists, and formats other than JSON."""

import pytest

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.connectors.reading import read, source_with
from ingest_pipelines_tests.upstream import Response

CODES = {"code": "error", "retry_codes": [8, 29]}
XML = {"format": "xml", "records": "list.item"}
LINES = {"format": "jsonl", "records": None}
CSV = {"format": "csv", "records": None}
ONE = [{"id": 1}]


def page_of(api, body, status=200, **rest):
    api.answer_with(body, status)
    (page,) = read(source_with(api.rest(pages=None, **rest)))
    return page


@pytest.mark.parametrize(
    ("body", "status", "errors", "requests"),
    [
        ({"error": 29}, 200, CODES, 2),
        ({"error": "8"}, 400, CODES, 2),
        ({"error": 6}, 200, CODES, 1),
        ({"data": [], "fault": {"n": 3}}, 200, {"code": "fault.n"}, 1),
        ({}, 409, {"retry_statuses": [409]}, 2),
        ({}, 500, {"retry_statuses": [409]}, 1),
        ({}, 429, {"retry_statuses": []}, 2),
    ],
)
def test_only_declared_errors_are_retried(api, body, status, errors, requests):
    with pytest.raises(UpstreamError, match=f"answered HTTP {status}"):
        page_of(api, body, status, errors=errors)
    assert len(api.calls) == requests


def test_an_error_that_passes_loses_nothing(api):
    api.hook = lambda call: Response({"error": 8} if call.number == 1 else {"data": ONE})
    assert read(source_with(api.rest(errors=CODES)))[0].records == ONE


@pytest.mark.parametrize(
    ("body", "settings", "records"),
    [
        ({"data": ONE, "error": 0.5}, {"errors": {"ignore": "error"}}, ONE),
        ({"count": 0}, {"list_may_be": "missing"}, []),
        ({"data": None}, {"list_may_be": "missing"}, []),
        ({"data": {"id": 1}}, {"list_may_be": ["missing", "object"]}, ONE),
        ({"data": ONE, "@attr": {"user": "Ann"}}, {"expect": {"@attr.user": "ann"}}, ONE),
        (b'{"id": 1}\r\n\r\n{"id": 2, "error": "data"}', LINES, [{"id": 1}, {"id": 2, "error": "data"}]),
        (b"", LINES, []),
        (b'\xef\xbb\xbfid;name\r\n01;"a;b"\r\n', CSV, [{"id": "01", "name": "a;b"}]),
        (b'"id","name"\n', CSV, []),
        (b"", CSV | {"list_may_be": "missing"}, []),
        (b'<list total="0"/>', XML, []),
        (b"<list><item><id>01</id></item></list>", XML, [{"id": "01"}]),
        (
            '<?xml version="1.0" encoding="ISO-8859-1"?><list><item id="é"><t>a&amp;</t><t k="v"><![CDATA[<b>]]></t>'
            "<none/></item><item id='2'/></list>".encode("latin-1"),
            XML,
            [{"@id": "é", "t": ["a&", {"@k": "v", "#text": "<b>"}], "none": None}, {"@id": "2"}],
        ),
    ],
)
def test_a_reply_is_read_as_declared(api, body, settings, records):
    assert page_of(api, body, **settings).records == records


@pytest.mark.parametrize(
    ("body", "settings", "said"),
    [
        ({"items": ONE}, {"list_may_be": "missing"}, "Did you mean records: items"),
        ({"message": "down"}, {"list_may_be": "missing", "records": "result.data"}, "no list"),
        ({"error": "down"}, {"list_may_be": "missing"}, "with an error"),
        ({"data": ONE, "user": "bob"}, {"expect": {"user": "ann"}}, "bob at user, not ann"),
        (b'{"id": 1}\n{"id": 2, "na', LINES, "in the middle of a line"),
        (b"<html>\nSign in\n</html>\n", LINES, "other than JSON Lines"),
        (b'{"error": "down"}\n', LINES, "with an error"),
        (b"Service unavailable", CSV, "other than CSV"),
        (b'{"id": 1, "error": "down"}', CSV, "CSV"),
        (b"", CSV, "is empty"),
        (b"id,a,b\n1,x,y\n2,x,y\n3,x", CSV, "middle of a row"),
        (b"<list><item><id>1</id></item>", XML, "truncated XML"),
        (b"<list><entry><id>1</id></entry></list>", XML, "no list"),
        (b"<error>down</error>", XML, "with an error"),
        (b'<!DOCTYPE list [<!ENTITY a "b">]><list><item id="&a;"/></list>', XML, "DOCTYPE"),
        pytest.param(b"<a>" * 5000, XML, "nests too deeply", id="deep"),
    ],
)
def test_a_doubtful_reply_fails(api, body, settings, said):
    with pytest.raises(UpstreamError, match=said):
        page_of(api, body, **settings)


def test_one_broken_line_among_a_thousand_is_a_reject(api):
    lines = [b'{"id": %d}' % number if number != 500 else b'{"id": oops' for number in range(1, 1001)]
    page = page_of(api, b"\n".join(lines), **LINES)
    (reject,) = page.rejects
    assert (len(page.records), reject.raw, reject.place) == (999, '{"id": oops', f"{api.url} line 500")


def test_a_ragged_csv_row_is_a_dead_letter_and_the_rest_loads(api, lite):
    rows = [f"{number},Ticket {number}" for number in range(1, 100)]
    api.answer_with("\n".join(["id,subject", *rows[:50], "100,a,b", *rows[50:], ""]).encode())
    lite.source(api, rest=api.rest(pages=None, **CSV), cursor=None, columns={"id": "integer"})
    counts = lite.sync().counts
    assert (counts.written, counts.failed, lite.rows()[0]["id"]) == (99, 1, 1)
