"""Airbyte's own code: the faker package, and a manifest that the CDK runs against a server on loopback."""

from pathlib import Path

from ingest_pipelines.connectors.airbyte.installation import Installation
from ingest_pipelines.connectors.programs.sharing import together
from ingest_pipelines_tests.conftest import require
from ingest_pipelines_tests.connectors.children import ids
from ingest_pipelines_tests.upstream import Response, make_tickets

EMULATORS = Path(__file__).parents[3] / ".emulators"
FAKER = "airbyte-source-faker==7.2.1"


def use_installed(source, name):
    """Put the environment that `make airbyte` built where the source would install its own."""
    require((EMULATORS / name / ".installed").exists(), f"The environment {name} (make airbyte)")
    folder = Installation(source, source.upstream).folder
    folder.parent.mkdir(parents=True)
    folder.symlink_to(EMULATORS / name)


def manifest(origin):
    filters = [{"type": "HttpResponseFilter", "action": "IGNORE", "http_codes": [403]}]
    backoff = [{"type": "ConstantBackoffStrategy", "backoff_time_in_seconds": 0.01}]
    requester = {
        "type": "HttpRequester",
        "url_base": origin,
        "path": "/tickets",
        "authenticator": {"type": "BearerAuthenticator", "api_token": "{{ config['pin'] }}"},
        "error_handler": {"type": "DefaultErrorHandler", "response_filters": filters, "backoff_strategies": backoff},
    }
    paginator = {
        "type": "DefaultPaginator",
        "page_token_option": {"type": "RequestOption", "inject_into": "request_parameter", "field_name": "after"},
        "pagination_strategy": {
            "type": "CursorPagination",
            "cursor_value": "{{ response.next_token | tojson }}",
            "stop_condition": "{{ not response.get('next_token') }}",
        },
    }
    selector = {"type": "RecordSelector", "extractor": {"type": "DpathExtractor", "field_path": ["data"]}}
    stream = {
        "type": "DeclarativeStream",
        "name": "tickets",
        "primary_key": ["id"],
        "schema_loader": {"type": "InlineSchemaLoader", "schema": {"properties": {"id": {"type": "integer"}}}},
        "retriever": {"type": "SimpleRetriever", "requester": requester, "record_selector": selector},
        "incremental_sync": {
            "type": "DatetimeBasedCursor",
            "cursor_field": "updated_at",
            "datetime_format": "%Y-%m-%dT%H:%M:%SZ",
            "start_datetime": "2024-01-01T00:00:00Z",
            "start_time_option": {"type": "RequestOption", "inject_into": "request_parameter", "field_name": "since"},
        },
    }
    stream["retriever"]["paginator"] = paginator
    pin = {"pin": {"type": "string", "airbyte_secret": True}}
    return {
        "version": "7.0.0",
        "type": "DeclarativeSource",
        "check": {"type": "CheckStream", "stream_names": ["tickets"]},
        "streams": [stream],
        "spec": {"type": "Spec", "connection_specification": {"type": "object", "properties": pin}},
    }


def test_faker_loads_all_streams_with_their_keys_and_types_and_goes_on_from_its_state(lite):
    config = {"count": 20, "seed": 1, "parallelism": 1, "always_updated": False}
    tables = dict.fromkeys(("users", "products"))
    lite.write("sources/fake.yaml", {"airbyte": {"package": FAKER, "config": config}, "tables": tables})
    use_installed(lite.context.catalog.source("fake_users"), "airbyte-faker")
    assert [(part.outcome, part.counts.written) for part in lite.sync("fake").parts] == [("ok", 20), ("ok", 20)]
    user = lite.rows("fake_users")[0]
    assert user["id"] == 1 and user["created_at"].tzinfo and user["address__city"]
    again = lite.sync("fake")
    assert (again.outcome, again.counts.read) == ("ok", 0)


def test_a_manifest_that_reports_success_after_a_broken_second_page_fails_and_loses_nothing(lite, api):
    def on_second_page(*responses):
        waiting = list(responses)
        api.hook = lambda call: waiting.pop(0) if "after" in call.query and waiting else None

    api.paging, api.order = "token", "descending"  # the first page moves the cursor past the others
    api.put(*make_tickets(30))
    lite.write("desk.yaml", manifest(api.origin))
    airbyte = {"manifest": "desk.yaml", "config": {"pin": "plain-words"}, "stream": "tickets"}
    lite.write("sources/tickets.yaml", {"airbyte": airbyte})
    use_installed(source := lite.context.catalog.source("tickets"), "airbyte-cdk")
    broken = {
        "Failed to parse JSON": Response(b"<html>Maintenance</html>"),
        'an error: {"error": "${PIN} is over its quota"}': Response({"error": "plain-words is over its quota"}),
        "answered HTTP 403, and it went on": Response({"message": "Forbidden"}, 403),
    }
    with together(source):  # the catalog is asked for once
        for said, response in broken.items():
            on_second_page(response)
            loaded = lite.sync()
            assert (loaded.outcome, loaded.revision) == ("failed", None) and said in loaded.message
        on_second_page(Response({}, 503))  # a failure that a retry makes good is no sign
        assert (lite.sync().outcome, ids(lite)) == ("ok", list(range(1, 31)))
        assert lite.sync().counts.read == 1
