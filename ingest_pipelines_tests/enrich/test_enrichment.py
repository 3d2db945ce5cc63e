from datetime import timedelta

import pytest

from ingest_pipelines.enrich import models
from ingest_pipelines.operations.sources import approvals, enrichments, repairs
from ingest_pipelines_tests.deadlines import MANUAL
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.upstream import Response, stamp

ONCE = {"retry": {"attempts": 1}}


def enrich(project, **options):
    return enrichments.enrich(project.context, "tickets", **options)


def places(project, as_of=None):
    return {row["id"]: row["zip"] for row in project.query("select * from tickets_place", as_of)}


@pytest.fixture
def geocoder(project, api):
    """It knows every street but Nowhere, and answers Elsewhere with another one."""

    def answer(call):
        street = call.query["text"]
        if street in api.failing:
            return Response({}, 503)
        found = {"street": "Main" if street == "Elsewhere" else street.upper(), "codes": {"zip": f"0{len(street)}"}}
        return Response({"features": [] if street == "Nowhere" else [found]})

    api.hook, api.failing = answer, set()
    api.lookup = {"url": api.url, "params": {"text": "{Street}"}, "result": "features.0", "take": {"zip": "codes.zip"}}
    declare(project, enrich={"place": {"lookup": api.lookup | {"match": {"street": "{Street}"}}, **ONCE}})
    project.publication("select count(*) as n from tickets join tickets_place using (id)", sources=["tickets_place"])
    return api


def streets(*names, start=1):
    return [{"id": number, "street": name} for number, name in enumerate(names, start)]


def test_a_lookup_asks_each_question_once_and_no_match_is_an_answer(project, geocoder):
    load(project, *streets("Main", "Main", "Nowhere", "Elsewhere", None))
    assert enrich(project).outcome == "ok"
    unmatched = [{"id": number, "matched": False, "zip": None} for number in (3, 4, 5)]
    assert project.rows("tickets_place") == [{"id": n, "zip": "04", "matched": True} for n in (1, 2)] + unmatched
    load(project, *streets("Nowhere", start=6))
    assert (enrich(project).counts.written, len(geocoder.calls)) == (1, 3)
    project.clock.advance(days=31)
    load(project, *streets("Nowhere", start=7))
    enrich(project)
    assert len(geocoder.calls) == 4


def test_only_changed_inputs_are_handled_and_deletes_and_rewinds_are_followed(project, geocoder):
    load(project, *streets(*["Main"] * 20))
    enrich(project)
    assert enrich(project).counts.read == 0
    load(project, {"id": 1, "street": "Main", "note": "edited"}, {"id": 2, "street": "Broadway"}, deletions=[{"id": 3}])
    counts = enrich(project).counts
    assert (counts.read, counts.deleted, places(project)[2]) == (1, 1, "08")
    repairs.rewind(project.context, "tickets", 1, confirm=None)
    assert "has not caught up" in project.publish().verdict.reason
    enrich(project)
    assert places(project) == dict.fromkeys(range(1, 21), "04")


def test_a_changed_definition_has_every_row_done_again(project, geocoder):
    load(project, *streets("Main", "Elm"))
    enrich(project)
    declare(project, enrich={"place": {"lookup": geocoder.lookup | {"take": {"zip": "street"}}}})
    enrich(project)
    assert (places(project), len(geocoder.calls)) == ({1: "MAIN", 2: "ELM"}, 2)


def test_a_failed_row_loses_its_old_result_and_is_tried_again(project, geocoder):
    load(project, *streets("Main", "Elm", "Oak"))
    enrich(project)
    geocoder.failing.add("Broadway")
    load(project, *streets("Broadway", "Pine", "Fifth"))
    assert (enrich(project).counts.failed, 1 in places(project)) == (1, False)
    enrich(project)
    assert project.publish().published
    geocoder.failing.clear()
    enrich(project)
    assert (places(project)[1], project.status("tickets_place").open_dead_letters) == ("08", 0)


def test_an_outage_is_not_hammered_and_degrades_the_input_but_not_the_load(project, geocoder):
    geocoder.failing |= {f"Street {n}" for n in range(300)}
    load(project, *streets(*sorted(geocoder.failing)))
    assert (enrich(project).counts.failed, len(geocoder.calls) < 30) == (300, True)
    assert (project.status().state, project.status("tickets_place").state) == ("ok", "degraded")
    assert "failed on over half" in project.publish().verdict.reason
    assert approvals.approve(project.context, "tickets", "go on without").approvals[0].finding.kind == "enrichment"
    assert project.publish().published
    load(project, deletions=[{"id": 1}])
    enrich(project)
    assert project.status("tickets_place").open_dead_letters == 299


def test_an_error_sent_as_200_is_a_failure_and_is_not_cached(project, geocoder):
    healthy = geocoder.hook
    geocoder.answer_with({"error": "quota"})
    load(project, *streets("Main"))
    assert enrich(project).counts.failed == 1
    geocoder.hook = healthy
    enrich(project)
    assert places(project) == {1: "04"}


def test_a_publication_pins_the_revision_that_was_enriched_and_is_judged_on_its_age(project, geocoder):
    load(project, *streets("Main"))
    assert not project.publish().published
    enrich(project)
    project.clock.advance(hours=40)
    load(project)
    project.clock.advance(hours=40)
    load(project, *streets("Elm", start=2))
    assert [(pin.source, pin.revision) for pin in project.publish().version.pins] == [
        ("tickets", 2),
        ("tickets_place", 1),
    ]
    assert project.shown() == ("current", [{"n": 1}])
    project.clock.advance(hours=9)
    assert (project.shown()[0], project.publish().published) == ("retained", False)
    enrich(project)
    assert (project.publish().published, project.shown()[1]) == (True, [{"n": 2}])


def test_a_deadline_cuts_a_slow_service_and_the_next_cycle_goes_on(lite, api, deadlines):
    def answer(call):
        if call.number == 20:
            deadlines.expire()
        return Response({"zip": "1"}, delay=600 if call.number == 20 else 0)

    api.hook = answer
    lookup = {"url": f"{api.origin}/{{street}}", "concurrency": 1}
    declare(lite, enrich={"place": {"lookup": lookup, "deadline": MANUAL}})
    load(lite, *streets("../a/b?c", *map(str, range(29))))
    assert (enrich(lite, once=True).outcome, enrich(lite).outcome) == ("degraded", "ok")
    assert (len(places(lite)), len(api.calls)) == (30, 31)
    assert "/..%2Fa%2Fb%3Fc" in [call.target for call in api.calls]


def test_a_function_works_on_batches_and_a_bad_row_costs_no_other(project):
    project.write(
        "sums.py", "def per(rows):\n    return (rows.total // rows.n.map(lambda n: 1 // n * 0 + n)).rename('each')"
    )
    enrichment = {"python": "sums:per", "fields": ["total", "n"]}
    declare(project, mode="append", cursor={"time": "at"}, enrich={"share": enrichment})
    load(project, *({"id": 1, "at": stamp(hours=n + 1), "total": 6, "n": n} for n in range(4)))
    assert enrich(project).counts.failed == 1
    joined = "select n, each from tickets join tickets_share using (id, at) order by n"
    assert [row["each"] for row in project.query(joined)] == [6, 3, 2]
    project.write("sums.py", "def per(rows):\n    return rows.total.rename('each')")
    assert enrich(project).counts.written == 4


def test_a_field_that_the_source_lacks_is_named(lite):
    declare(lite, enrich={"things": {"fields": ["subjet"], "entities": {"patterns": {"order": "#1"}}}})
    load(lite, {"id": 1, "subject": "x"})
    assert "Did you mean subject?" in enrich(lite).message


def test_entities_are_canonical_and_no_edge_dangles(project, monkeypatch):
    monkeypatch.setattr(
        models, "recogniser", lambda *_: lambda text: [("LOC", w) for w in ("Oslo", "LaserJet") if w in text]
    )
    entities = {"patterns": {"order": r"#(\d+)"}, "dictionary": {"product": {"Printer": ["LaserJet"]}}, "model": "any"}
    declare(project, enrich={"graph": {"fields": ["subject", "body"], "entities": entities}})
    load(
        project,
        {"id": 1, "subject": "PRINTER #7", "body": "the LaserJet in Oslo"},
        {"id": 2, "subject": "printer, printers"},
    )

    def graph():
        enrich(project)
        edges = project.query("select _parent_id as id, entity_id, times from tickets_graph__edges order by 1, 2")
        nodes = project.query("select name, row_count from tickets_graph__nodes order by entity_id")
        return [tuple(edge.values()) for edge in edges], [tuple(node.values()) for node in nodes]

    edges = [(1, "location:oslo", 1), (1, "order:7", 1), (1, "product:printer", 2), (2, "product:printer", 1)]
    assert graph() == graph() == (edges, [("Oslo", 1), ("7", 1), ("Printer", 2)])
    load(project, deletions=[{"id": 1}])
    assert graph() == (edges[3:], [("Printer", 1)])


def test_the_nearest_rows_come_first(project, monkeypatch):
    monkeypatch.setattr(models, "encoder", lambda *_: lambda texts: [[text.count(c) for c in "abc"] for text in texts])
    declare(project, enrich={"meaning": {"fields": "subject", "embedding": {"model": "letters"}}})
    load(project, *({"id": n, "subject": text} for n, text in enumerate(["ccc", "ab", "aaa", None])))
    enrich(project)
    found = enrichments.nearest(project.context, "tickets_meaning", "a", 2).records()
    assert found == [{"similarity": 1.0, "id": 2, "subject": "aaa"}, {"similarity": 0.7071, "id": 1, "subject": "ab"}]


def test_it_has_the_days_of_its_source(project, geocoder):
    load(project, *streets("Main"))
    enrich(project)
    project.clock.advance(days=1)
    load(project)
    with project.store() as store:
        assert store.partitions.read("tickets_place") == [project.clock().date() - timedelta(days=1)]
        enrich(project)
        assert store.partitions.read("tickets_place") == store.partitions.read("tickets")


def test_ingest_run_loads_enriches_and_publishes(lite, api):
    api.put({"id": 1, "subject": "order #7", "updated_at": stamp()})
    lite.source(api, enrich={"graph": {"fields": "subject", "entities": {"patterns": {"order": r"#(\d+)"}}}})
    lite.publication("select name from tickets_graph__nodes", sources=["tickets_graph"])
    assert lite.ask("run")["publications"]["report"]["rows"] == [{"name": "7"}]
