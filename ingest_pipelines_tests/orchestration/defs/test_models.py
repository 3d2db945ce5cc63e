"""Models as assets: their lineage, their checks, and the sensor that builds them."""

import dagster as dg
import pytest

from ingest_pipelines.operations.results import outputs
from ingest_pipelines.operations.sources import erasures
from ingest_pipelines.orchestration.deployment.previews import erase_previews
from ingest_pipelines.orchestration.deployment.run import run_project
from ingest_pipelines_tests.orchestration.front import FAILING, failure
from ingest_pipelines_tests.upstream import make_ticket, make_tickets

NOT_FIRST = {"verify": {"assertions": {"not_first": "select * from staged where id = 1"}}}


@pytest.fixture
def chain(lite, tickets):
    """Two models that no output reads."""
    lite.write("models/staged.sql", "select *, length(subject) + id as size from tickets")
    lite.write("models/total.sql", "with s as (select size from staged) select sum(size) as total, 1 as one from s")
    return tickets


def states(lite):
    with outputs.verifying(lite.context) as store:
        return [store.verified.standing(name).state for name in ("staged", "total")]


def test_a_model_has_its_inputs_its_gates_and_its_sql(lite, front, chain):
    lite.publication("select * from total", sources=["total"])
    graph = front.definitions.resolve_asset_graph()
    parents = {name: graph.get(dg.AssetKey(name)).parent_keys for name in ("staged", "total", "report")}
    assert parents == {
        "staged": {dg.AssetKey("tickets")},
        "total": {dg.AssetKey("staged")},
        "report": {dg.AssetKey("total")},
    }
    staged = graph.get(dg.AssetKey("staged"))
    assert {key.name for key in staged.check_keys} == {"build", "post_load", "drift"}
    assert all(graph.get(key).blocking for key in staged.check_keys)
    assert "    select *, length(subject)" in staged.description and staged.group_name == "models"


def test_the_sensor_builds_models_once_for_each_change(lite, front, chain):
    chain.put(*make_tickets(60))
    assert front.follow("models") == []
    front.run()
    assert [front.follow("models") for _ in range(2)] == [["ingest_build"], []]
    assert states(lite) == ["current", "current"]
    facts = front.facts("staged")
    assert dg.TableColumn("size", "integer") in facts["dagster/column_schema"].columns
    lineage = facts["dagster/column_lineage"].deps_by_column
    assert [(dep.asset_key.path, dep.column_name) for dep in lineage["size"]] == [
        (["tickets"], "id"),
        (["tickets"], "subject"),
    ]
    assert front.facts("total")["dagster/column_lineage"].deps_by_column == {
        "total": [dg.TableColumnDep(dg.AssetKey("staged"), "size")]
    }
    assert "median(size)" in front.check("drift", "staged").metadata
    lite.write("models/total.sql", "select count(*) as total from staged")
    (request,) = front.tick("models")
    assert request.asset_selection == [dg.AssetKey("total")]
    chain.put(make_ticket(61))
    lite.sync()
    assert front.follow("models") == ["ingest_build"] and lite.rows("total") == [{"total": 61}]


def test_a_held_model_fails_once_and_is_built_after_an_approval(lite, front, chain):
    lite.write("models/staged.yaml", NOT_FIRST)
    front.run()
    assert [front.follow("models") for _ in range(2)] == [["ingest_build"], []]
    check = front.check("post_load", "staged")
    assert (check.passed, check.metadata["holds_back"].value) == (False, "total")
    assert [record.data["id"] for record in check.metadata["offending_rows"].records] == ["1"]
    assert front.instance.get_latest_materialization_event(dg.AssetKey("staged")) is None
    approval = {"name": "staged", "reason": "Known", "by": "ops", "findings": [check.metadata["findings"].value]}
    assert front.by_hand("approve", **approval).success
    assert front.follow("models") == ["ingest_build"] and states(lite) == ["current", "current"]


def test_a_held_source_starts_no_build_and_no_selection_builds_on_it(lite, front, chain):
    lite.source(chain, verify=FAILING)
    front.run()
    assert front.follow("models") == []
    result = front.materialize(dg.AssetSelection.assets("total").without_checks())
    assert "total is held: tickets has 1 row" in failure(result) and states(lite) == ["none", "none"]


def test_a_broken_model_shows_its_error_and_stops_no_other(lite, front, chain):
    lite.write("models/typo.sql", "select * from tikets")
    front.run()
    assert front.follow("models") == ["ingest_build"] and states(lite) == ["current", "current"]
    front.tick("metadata")
    assert "there is no table tikets" in front.check("build", "typo").description


def test_a_model_is_renamed_and_dropped_by_the_operators_jobs(lite, front, chain):
    front.run()
    front.follow("models")
    assert front.by_hand("rename", source="total", to="overall", by="ops").success and lite.rows("overall")
    (lite.folder / "models/overall.sql").unlink()
    assert front.by_hand("drop", source="overall", by="ops", confirm=True).success


def test_ingest_run_builds_through_the_assets_and_forget_reaches_their_previews(project, api):
    api.put(make_ticket(1, subject="someone@example.com"), make_ticket(2))
    project.source(api)
    project.write("models/staged.sql", "select id, subject from tickets")
    project.publication("select count(*) as n from staged", sources=["staged"])
    project.write("models/doubled.sql", "select n * 2 as n from report")
    done = run_project(project.context)
    assert (done.exit_code, list(done.parts)) == (0, ["tickets", "staged", "doubled", "report"])
    assert project.rows("doubled") == [{"n": 4}]
    home = project.folder / ".ingest/dagster"
    with dg.DagsterInstance.from_config(str(home)) as instance:
        jobs = [run.job_name for run in reversed(instance.get_runs())]
    assert jobs == ["tickets_incremental", "ingest_build", "report_publish", "ingest_build"]

    def files_with_the_value():
        return [file for file in home.rglob("*.db*") if b"someone@example.com" in file.read_bytes()]

    assert files_with_the_value()
    erasures.forget(
        project.context, "tickets", ("subject", "someone@example.com"), "asked", bool, erase_previews, "ops"
    )
    assert not files_with_the_value()
