"""A subclass of the Component sets the specs of all assets, and everything else follows their keys."""

from types import SimpleNamespace

import dagster as dg
import pytest

from ingest_pipelines.operations.sources import loads
from ingest_pipelines.orchestration import IngestProject
from ingest_pipelines_tests.orchestration.front import Front, day

TICKETS, REPORT = dg.AssetKey(["source", "our_tickets"]), dg.AssetKey(["publication", "our_report"])
DELIVERED = dg.AssetKey(["destination", "our_tickets"])


class TeamProject(IngestProject):
    def get_asset_spec(self, data):
        key = dg.AssetKey([data.kind, f"our_{data.table or data.name}"])
        spec = super().get_asset_spec(data).replace_attributes(key=key, group_name="team", owners=["team:data"])
        return spec.merge_attributes(deps=["calendar"]) if data.kind == "publication" else spec


class TeamFront(Front):
    @property
    def definitions(self):
        return TeamProject(folder=".").build_defs(SimpleNamespace(path=self.project.folder))


@pytest.fixture
def team(lite, tickets, front, monkeypatch):
    lite.write("destinations/lake.yaml", {"sources": ["tickets"], "duckdb": {"path": "lake.duckdb"}})
    monkeypatch.setattr("ingest_pipelines.orchestration.project.Context", lambda folder: lite.context)
    return TeamFront(lite, front.instance)


def test_dependencies_and_checks_follow_the_keys(team):
    graph = team.definitions.resolve_asset_graph()
    assert {key: graph.get(key).parent_keys for key in graph.materializable_asset_keys} == {
        TICKETS: set(),
        REPORT: {TICKETS, dg.AssetKey("calendar")},
        DELIVERED: {TICKETS},
    }
    for key in (TICKETS, REPORT, DELIVERED):
        assert (graph.get(key).group_name, graph.get(key).owners) == ("team", ["team:data"])
    assert {check.asset_key for check in graph.asset_check_keys} == {TICKETS, REPORT, DELIVERED}


def test_jobs_and_sensors_report_under_the_keys(lite, team):
    loads.sync(lite.context, "tickets")
    for sensor in ("cursor", "freshness", "metadata"):
        team.tick(sensor)
    assert team.marked(TICKETS.path) and team.check("freshness", TICKETS.path).passed
    assert team.run(partition_key=str(day())).success
    assert team.follow("publications") + team.follow("destinations") == ["report_publish", "lake_deliver"]
    assert set(team.instance.all_asset_keys()) == {TICKETS, REPORT, DELIVERED}


def test_a_model_and_its_column_lineage_follow_the_keys(lite, team):
    lite.write("models/ids.sql", "select id from tickets")
    assert team.run().success and team.follow("models") == ["ingest_build"]
    lineage = team.facts(["model", "our_ids"])["dagster/column_lineage"]
    assert lineage.deps_by_column == {"id": [dg.TableColumnDep(TICKETS, "id")]}
