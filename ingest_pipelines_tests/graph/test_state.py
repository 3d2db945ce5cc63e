import json

import pytest

from ingest_pipelines.graph.state import state_of
from ingest_pipelines.operations.results import explanations, publications, verified_tables
from ingest_pipelines.operations.sources import enrichments
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import Response


@pytest.fixture
def chain(project, api):
    """A source, its enrichment, and a publication that reads the enrichment. Looking up Nowhere fails."""
    api.hook = lambda call: Response({}, 503) if call.query["text"] == "Nowhere" else Response({"zip": "01"})
    lookup = {"url": api.url, "params": {"text": "{street}"}, "take": {"zip": "zip"}}
    declare(project, verify={"required": ["street"]}, enrich={"place": {"lookup": lookup, "retry": {"attempts": 1}}})
    project.publication("select count(*) as n from tickets_place", sources=["tickets_place"])
    load(project, {"id": 1, "street": "Main"}, {"id": 2, "street": "Elm"}, {"id": 3, "street": "Nowhere"})
    enrichments.enrich(project.context, "tickets")
    assert project.publish().published
    return project


def states(project):
    """Return each node's state, code and cause, after checking that SQL shows the same state."""
    context = project.context
    with context.open_store() as store:
        nodes = {name: state_of(store, context.catalog, name) for name in context.graph.nodes}
    in_sql = {row["name"]: row["state"] for row in project.query("select name, state from verified._freshness")}
    assert in_sql == {name: node.state for name, node in nodes.items()}
    return {(node.state, node.code, node.cause) for node in nodes.values()}


def test_a_held_source_retains_everything_downstream_until_it_passes(chain):
    assert states(chain) == {("current", None, None)}
    load(chain, {"id": 4})
    assert verified_tables.verify(chain.context, "tickets").held_by
    assert states(chain) == {("retained", "rule", "tickets")}
    why = explanations.explain(chain.context, "report")
    assert (why.cause, why.reason) == ("tickets", "tickets has 1 row without street.")
    load(chain, {"id": 4, "street": "Oak"})
    verified_tables.verify(chain.context, "tickets")
    assert states(chain) == {("current", None, None)}


def test_a_stale_source_is_the_first_cause_at_every_depth(chain):
    chain.clock.advance(days=5)
    assert states(chain) == {("retained", "stale", "tickets")}


def test_a_node_inherits_the_inputs_of_what_it_reads(chain):
    with chain.context.open_store() as store:
        store.nodes.register({"summary": "publication"})
        store.verified.move("summary", 1, {"tickets_place": 1}, store.now(), store.now(), is_empty=False)
        assert store.verified.inputs_of(["summary"]) == {"tickets": 1, "tickets_place": 1}


def test_readers_are_told_of_rows_that_an_enrichment_failed_on(chain):
    shown = publications.show(chain.context, "report")
    assert (shown.as_json()["rows"], shown.as_json()["records_left_out"]) == ([{"n": 2}], 1)


def test_the_published_pointer_follows_a_hold_at_once(chain):
    load(chain, {"id": 4})
    verified_tables.verify(chain.context, "tickets")
    assert json.loads((chain.folder / "published/report/current.json").read_text())["state"] == "retained"


def test_a_version_follows_its_renamed_input_with_its_verdicts(project):
    declare(project)
    project.publication()
    load(project, {"id": 1})
    project.publish()
    with project.context.open_store() as store:
        store.nodes.rename("tickets", "cases")
        version = store.publications.current("report")
    assert [pin.source for pin in version.pins] == ["cases"]
    assert {verdict.subject for verdict in version.verdicts} == {"cases", "report"}
