"""Which response bodies count as a sign of lost records."""

import pytest

from ingest_pipelines.connectors.programs.http_watcher import _body_fault

JSON = "application/json; charset=utf-8"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"<html>Maintenance</html>",
        b'{"data": [{"id": 1}',
        b'{"error": "quota"}',
        b'{"data": [{"id": 1}], "errors": [{"message": "timeout"}]}',
        b'{"ok": false}',
        b'{"status": "error"}',
        b'{"message": "API rate limit exceeded", "documentation_url": "x"}',
        b'{"jsonrpc": "2.0", "id": 1, "error": {"code": -32000}}',
    ],
)
def test_a_broken_page_is_a_fault(body):
    assert _body_fault("broken", JSON, body)


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (JSON, b"[]"),
        (JSON, b"{}"),
        (JSON, b'{"data": [], "error": null, "errors": [], "message": "No more records"}'),
        (JSON, b'{"error": {"code": 0, "message": "ok"}, "data": []}'),
        (JSON, b'{"id": 7, "status": "error", "error": "The job failed"}'),
        (JSON, b'{"status": "ok", "message": "pong"}'),
        (JSON, b'{"id": 1}\n{"id": 2}\n'),
        ("text/csv", b""),
        ("text/csv", b"[name],total\n"),
        ("text/html", b"<html>A page to scrape</html>"),
    ],
)
def test_a_sound_page_is_no_fault(content_type, body):
    assert _body_fault(content_type, content_type, body) is None


def test_a_missing_list_is_a_fault_where_records_came_before_unless_the_page_counts_none():
    assert _body_fault("list", JSON, b'{"result": {"data": [{"id": 1}]}}') is None
    assert _body_fault("list", JSON, b"{}") == "no list, unlike its earlier pages"
    assert _body_fault("list", JSON, b'{"total": 0}') is None


def test_markup_is_a_fault_where_json_came_before():
    assert _body_fault("pages", "text/plain", b"[]") is None
    assert _body_fault("pages", "text/html", b"<html>") == "markup in place of JSON"
