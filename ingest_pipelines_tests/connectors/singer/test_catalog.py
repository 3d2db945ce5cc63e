import pytest

from ingest_pipelines.connectors.programs.json_schema import column_types
from ingest_pipelines.connectors.singer.catalog import select
from ingest_pipelines_tests.connectors.reading import source_with
from ingest_pipelines_tests.scripted import NOWHERE


@pytest.mark.parametrize(
    ("field", "types"),
    [
        ({"type": ["null", "string"], "format": "x-singer.decimal"}, {"a": "decimal"}),
        ({"type": ["string", "number"], "format": "singer.decimal"}, {"a": "decimal"}),
        ({"type": ["integer", "string"]}, {"a": "text"}),
        ({"anyOf": [{"type": "string", "format": "date-time"}, {"type": "string"}]}, {"a": "text"}),
        ({"type": ["object", "string"]}, {"a": "json"}),
        ({"type": "object", "properties": {"b": {"type": "string", "format": "singer.decimal"}}}, {"a.b": "decimal"}),
        ({}, {}),
    ],
)
def test_a_field_gets_a_type_that_holds_all_that_its_schema_allows(field, types):
    assert column_types({"properties": {"a": field}}) == types


def test_a_child_stream_is_selected_with_its_parents_and_no_other():
    def stream(name, parent=None):
        return {"tap_stream_id": name, "metadata": [{"breadcrumb": [], "metadata": {"parent-tap-stream-id": parent}}]}

    entries = [stream("repos"), stream("issues", "repos"), stream("comments", "issues"), stream("stars", "repos")]
    select(entries, [("comments", source_with(NOWHERE))])
    assert [entry["schema"]["selected"] for entry in entries] == [True, True, True, False]
    assert entries[1]["replication_method"] == "FULL_TABLE"
