"""What `ingest query`, exports and Python see of verified revisions, on both stores."""

import json
from datetime import timedelta
from decimal import Decimal

import pytest

from ingest_pipelines import IngestError, Project
from ingest_pipelines.domain import Page
from ingest_pipelines.errors import QueryError, UpstreamError
from ingest_pipelines.operations.results import explanations, verified_tables
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scripted import declare, load, serve


def verify(project, name="tickets"):
    return verified_tables.verify(project.context, name).held_by is None


def states(project):
    return {row["name"]: row["state"] for row in project.query("select * from verified._freshness")}


def values(project, table="verified.tickets"):
    return [row["v"] for row in project.query(f"select v from {table} order by 1")]


def test_only_verifying_moves_the_table_and_only_to_what_passes(project):
    declare(project, verify={"required": ["v"]})
    project.publication()
    load(project, {"id": 1, "v": "a"})
    assert states(project) == {"tickets": "none", "report": "none"}
    with pytest.raises(QueryError, match="ingest verify tickets"):
        values(project)
    assert verify(project)
    load(project, {"id": 1, "v": "b"})
    assert (values(project), states(project)["tickets"]) == (["a"], "current")
    load(project, {"id": 2, "v": None})
    assert not verify(project)
    assert (values(project), states(project)["tickets"]) == (["a"], "retained")
    load(project, {"id": 2, "v": "c"})
    project.publish()
    assert (values(project), states(project)) == (["b", "c"], {"tickets": "current", "report": "current"})
    assert project.status().verified_revision == 4
    assert explanations.explain(project.context, "tickets").sources[0].verified.revision == 4


@pytest.mark.parametrize("cause", ["time", "failure", "rewind", "tighter limit"])
def test_what_retains_a_source_and_its_publication_at_once(project, cause):
    declare(project)
    project.publication()
    load(project, {"id": 1})
    load(project, {"id": 2})
    project.publish()
    project.clock.advance(hours=49 if cause == "time" else 2)
    if cause == "failure":
        serve(project, UpstreamError('It said "failures_in_a_row":0, and broke.'))
        project.sync()
    elif cause == "rewind":
        repairs.rewind(project.context, "tickets", 1, lambda loss: True)
    elif cause == "tighter limit":
        declare(project, freshness={"block": "1h"})
    assert (project.shown()[0], states(project)) == ("retained", {"tickets": "retained", "report": "retained"})


def test_names_work_with_aliases_and_beside_the_unverified_table(project):
    declare(project, columns={"v": "decimal"}, shape={"children": ["lines"]})
    project.publication("select sum(v) as v, 'x' as \"a b\" from tickets")
    load(project, {"id": 1, "v": "10.5", "lines": [{"v": 7}]}, {"id": 2, "v": "9.25"})
    project.publish()
    load(project, {"id": 1, "v": "1", "lines": []})
    assert values(project, 'Verified."tickets"') == [Decimal("9.25"), Decimal("10.5")]
    assert values(project, "verified.tickets__lines") == [7]
    assert project.query("select * from verified.report") == [{"v": Decimal("19.75"), "a b": "x"}]
    both = "select verified.tickets.v - t.v as d from verified.tickets join tickets t using (id) where t.id = 1"
    assert project.query(both) == [{"d": Decimal("9.5")}]
    assert project.query("select 'verified.tickets' as t") == [{"t": "verified.tickets"}]


def test_a_union_is_as_old_as_its_oldest_variant(project):
    declare(project, variants={"eu": {}, "us": {}})
    load(project, {"id": 1, "v": 1}, name="tickets_eu")
    assert not verify(project)
    with pytest.raises(QueryError, match="tickets_us has no verified revision"):
        values(project)
    project.clock.advance(hours=1)
    load(project, {"id": 1, "v": 2.5}, name="tickets_us")
    assert verify(project)
    times = {row["name"]: row["data_as_of"] for row in project.query("select * from verified._freshness")}
    assert (values(project), times["tickets"]) == ([1, 2.5], times["tickets_eu"])


@pytest.mark.parametrize(("keep", "versions"), [("1d", "d"), ("forever", "abcd")])
def test_history_ends_at_the_verified_revision_which_is_never_pruned(project, keep, versions):
    declare(project, keep={"revisions": keep})
    began = project.clock()
    for number, letter in enumerate("abcdefgh"):
        load(project, {"id": 0, "v": "~"}, {"id": 1, "v": letter})
        if number == 3:
            verify(project)
        project.clock.advance(days=2)
    *rows, old = project.query("select * from verified.tickets__history order by id desc, _valid_from")
    assert sorted(values(project)) == ["d", "~"]
    assert "".join(row["v"] for row in rows) == versions
    assert [row["_valid_to"] for row in rows] == [*(row["_valid_from"] for row in rows[1:]), None]
    assert old["_valid_from"] - began < timedelta(hours=1)


def test_declared_indexes_come_and_go_and_outlive_a_wider_type(project):
    def count():
        with project.store() as store:
            return sum(name.startswith("_declared_") for name in store.database.indexes(f"_rows_{project.node_id()}"))

    declare(project, indexes=["v", ["v", "id"]])
    load(project, {"id": 1, "v": 1})
    load(project, {"id": 2, "v": 1.5})
    assert count() == 2
    declare(project, indexes=["id"])
    load(project)
    assert count() == 1


def test_exports_and_frames_can_be_verified_and_otherwise_warn_of_half_a_sweep(lite, caplog):
    declare(lite)
    load(lite, {"id": 1})
    assert Project(lite.folder).verify("tickets")["state"] == "current"
    serve(lite, Page([{"id": 2}], resume="on"), UpstreamError("It broke."))
    lite.sync()
    with pytest.raises(IngestError, match="tickets is held"):
        Project(lite.folder).verify("tickets")
    done = lite.run("export", "tickets", "-", "--verified")
    assert (json.loads(done.stdout), done.stderr) == ({"id": 1}, "")
    assert "half done" in lite.run("export", "tickets", "-").stderr
    frame = Project(lite.folder).read("tickets", verified=True)
    assert (len(frame), frame.attrs["state"], "half done" in caplog.text) == (1, "retained", False)
    assert (len(Project(lite.folder).read("tickets")), "half done" in caplog.text) == (2, True)
