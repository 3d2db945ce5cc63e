"""Real dlt sources against a server on loopback."""

from decimal import Decimal

import pytest

from ingest_pipelines.operations.sources import loads
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.children import ids
from ingest_pipelines_tests.upstream import Response, make_tickets

SOURCES = """
import logging, dlt, httpx, requests
from dlt.common.runtime import anon_tracker

@dlt.resource(primary_key="id", columns={"price": {"data_type": "decimal"}, "gone": {"hard_delete": True}})
def numbers(newest=dlt.sources.incremental("id", range_start="open")):
    assert anon_tracker._ANON_TRACKER_ENDPOINT is None
    yield [{"id": 1, "price": 2}, {"id": 2}, {"id": 3, "gone": True}]

@dlt.source
def desk(url, token=""):
    @dlt.resource
    def careless():
        yield httpx.get(url).json().get("data", [])

    @dlt.resource
    def logs():
        logging.error("The page with %s was skipped", dlt.secrets["api_key"])
        yield []

    @dlt.resource
    def split():
        yield from (dlt.mark.with_table_name({"id": 1}, name) for name in "ab")

    @dlt.resource
    def rotates():
        requests.post(url, {"grant_type": "refresh_token", "refresh_token": token})
        yield 1 / 0

    return careless, logs, split, rotates

ready = dlt.source(lambda: [numbers], name="ready")()
"""


def declare(project, source, key="id", **dlt):
    project.write("mine.py", SOURCES)
    project.write("sources/tickets.yaml", {"dlt": {"source": source} | dlt} | ({"key": key} if key else {}))


def declare_rest_api(project, api, key=None, **dlt):
    since = {"type": "incremental", "cursor_path": "updated_at", "initial_value": "2024-01-01T00:00:00Z"}
    endpoint = {
        "path": "tickets",
        "data_selector": "data",
        "params": {"since": since},
        "paginator": {"type": "json_link", "next_url_path": "next"},
        "response_actions": [{"status_code": 403, "action": "ignore"}],
    }
    resource = {"name": "tickets", "primary_key": "id", "write_disposition": "merge", "endpoint": endpoint}
    config = {"client": {"base_url": api.origin}, "resources": [resource]}
    declare(project, "dlt.sources.rest_api:rest_api_source", key, arguments={"config": config}, **dlt)


class TestDlt(ConnectorSuite):
    samples = 2

    @pytest.fixture
    def example(self, lite):
        declare(lite, "mine:numbers")
        return Example(lite.folder, "tickets", keys=[1, 2])


def test_rest_api_source_fails_at_a_broken_second_page_and_loses_nothing(lite, api):
    api.order = "descending"  # the first page moves the cursor past the others
    api.put(*make_tickets(30))
    declare_rest_api(lite, api, key="id")
    broken = {
        "raised JSONDecodeError": Response(b"<html>Maintenance</html>"),
        'an error: {"error": "quota"}': Response({"error": "quota"}),
        "answered HTTP 403, and it went on": Response({}, 403),
    }
    for said, response in broken.items():
        api.hook = lambda call, response=response: response if "after" in call.query else None
        loaded = lite.sync()
        assert (loaded.outcome, loaded.revision) == ("failed", None) and said in loaded.message
    api.hook = None
    assert (lite.sync().outcome, len(ids(lite))) == ("ok", 30)
    assert lite.sync().counts.read == 0
    api.delete(5)
    loads.reconcile(lite.context, "tickets")
    assert lite.mirrors(api)


def test_a_status_can_be_accepted_on_purpose(lite, api):
    api.answer_with({}, 403)
    declare_rest_api(lite, api, key="id", accept_statuses=[403])
    assert lite.sync().outcome == "ok"


def test_the_key_and_the_types_come_from_the_hints_of_a_source_object(lite):
    declare(lite, "mine:ready", key=None)
    assert lite.sync().outcome == "ok"
    assert lite.rows() == [{"id": 1, "price": Decimal(2)}, {"id": 2, "price": None}]
    assert isinstance(lite.rows()[0]["price"], Decimal)


@pytest.mark.parametrize(
    ("resource", "said"),
    [
        ("careless", "answered HTTP 500, and it went on"),
        ("logs", "it logged an error: The page with ${API_KEY} was skipped"),
        ("split", "sends its records to several tables"),
        ("carless", "has no resource carless. Did you mean careless?"),
    ],
)
def test_a_resource_that_would_lose_records_fails(lite, api, resource, said):
    api.answer_with({}, 500)
    lite.write(".dlt/secrets.toml", 'api_key = "plain-words"')
    declare(lite, "mine:desk", arguments={"url": api.url}, resource=resource)
    loaded = lite.sync()
    assert loaded.outcome == "failed" and said in loaded.message


def test_a_rotated_refresh_token_is_kept_although_the_read_fails(lite, api):
    api.hook = lambda call: Response({"access_token": "access", "refresh_token": f"token-{call.number}"})
    declare(lite, "mine:desk", arguments={"url": api.url, "token": "token-0"}, resource="rotates")
    for _ in range(2):
        assert "raised ZeroDivisionError" in lite.sync().message
    assert [call.form["refresh_token"] for call in api.calls] == ["token-0", "token-1"]
