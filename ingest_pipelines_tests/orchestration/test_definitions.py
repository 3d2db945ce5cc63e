import dagster as dg
import pytest
import yaml

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.orchestration import build_definitions
from ingest_pipelines.orchestration.deployment.instance import Deployment
from ingest_pipelines.orchestration.project import LiveProject
from ingest_pipelines_tests.orchestration.front import failure
from ingest_pipelines_tests.orchestration.stack import CHECKOUT

SNAPSHOT = """\
asset misnamed/Bad_Name: no partitions; after nothing; checks none
asset orders_eu: 2024-01-01; after nothing; checks drift, freshness, post_load, refresh
asset orders_us: 2024-01-01; after nothing; checks drift, freshness, post_load, refresh
asset prices: today; after nothing; checks drift, freshness, post_load, refresh
asset report: no partitions; after tickets; checks publication
asset sales: no partitions; after orders_eu, orders_us, prices; checks publication
asset tickets: 2009-01-01; after nothing; checks drift, freshness, post_load, refresh
asset typo: today; after nothing; checks drift, freshness, post_load, refresh
job ingest_approve
job ingest_backfill
job ingest_discard_dead_letters
job ingest_drop
job ingest_enrich_now
job ingest_pause
job ingest_reconcile_now
job ingest_rekey
job ingest_rename
job ingest_replay_dead_letters
job ingest_reset
job ingest_resume
job ingest_rewind
job orders_eu_incremental
job orders_eu_reconcile
job orders_us_incremental
job orders_us_reconcile
job prices_incremental
job report_publish
job sales_publish
job tickets_incremental
job tickets_reconcile
job typo_incremental
schedule prices_incremental_schedule: 0 * * * * UTC RUNNING
schedule sales_publish_schedule: 0 7 * * * America/New_York RUNNING
schedule tickets_incremental_schedule: */15 * * * * UTC RUNNING
schedule tickets_reconcile_schedule: 0 3 * * 0 UTC RUNNING
sensor ingest_alerts: 30 s RUNNING
sensor ingest_crashes: 30 s RUNNING
sensor ingest_cursor: 5 s RUNNING
sensor ingest_dead_letters: 60 s RUNNING
sensor ingest_destinations: 15 s RUNNING
sensor ingest_freshness: 60 s RUNNING
sensor ingest_metadata: 15 s RUNNING
sensor ingest_models: 15 s RUNNING
sensor ingest_pauses: 60 s RUNNING
sensor ingest_publications: 15 s RUNNING
sensor ingest_retry: 30 s RUNNING
"""


def outline(repository, today):
    for node in repository.asset_graph.asset_nodes:
        start = str(node.partitions_def.start.date()).replace(today, "today") if node.partitions_def else None
        after = ", ".join(sorted(key.to_user_string() for key in node.parent_keys)) or "nothing"
        checks = ", ".join(sorted(key.name for key in node.check_keys)) or "none"
        yield f"asset {node.key.to_user_string()}: {start or 'no partitions'}; after {after}; checks {checks}"
    yield from (f"job {job.name}" for job in repository.get_all_jobs() if not job.name.startswith("__"))
    for one in repository.schedule_defs:
        yield f"schedule {one.name}: {one.cron_schedule} {one.execution_timezone} {one.default_status.value}"
    for one in repository.sensor_defs:
        yield f"sensor {one.name}: {one.minimum_interval_seconds} s {one.default_status.value}"


def test_the_snapshot_of_all_assets_jobs_schedules_and_sensors(lite, api):
    lite.source(api, cursor=api.cursor(start="2009-01-01"), reconcile={"schedule": "0 3 * * 0"})
    lite.source(api, "prices", rest=api.rest(params={}), cursor=None, mode="snapshot", schedule="@hourly")
    orders = {"rest": api.rest(), "key": "id", "cursor": api.cursor(start="2024-01-01"), "schedule": None}
    lite.write("sources/orders.yaml", orders | {"variants": {"eu": {}, "us": {}}})
    lite.source(api, "typo", kye="id")
    lite.source(api, "Bad Name")
    lite.publication()
    seven = {"cron": "0 7 * * *", "timezone": "America/New_York"}
    lite.publication("select 1", "sales", sources=["orders", "prices"], schedule=seven)
    repository = build_definitions(lite.folder).get_repository_def()
    assert sorted(outline(repository, str(lite.clock().date()))) == SNAPSHOT.splitlines()


def test_a_broken_file_is_its_own_error_while_the_others_run(lite, front, tickets):
    lite.write("sources/typo.yaml", "rest: [")
    lite.publication(name="lost", sources=["nowhere"])
    assert "sources/typo.yaml:" in front.definitions.resolve_assets_def("typo").get_asset_spec().description
    assert "is not valid YAML" in failure(front.run("typo_incremental"))
    assert "there is no source nowhere" in failure(front.run("lost_publish"))
    assert front.run().success and front.run("report_publish").success
    front.tick("metadata")
    assert "is not valid YAML" in front.check("refresh", "typo").description
    assert front.check("refresh").passed


def test_a_missing_variable_fails_only_that_sources_runs(lite, front, tickets):
    lite.source(tickets, "private", rest=tickets.rest(auth={"bearer": "${PRIVATE_TOKEN}"}))
    assert "PRIVATE_TOKEN is not set" in failure(front.run("private_incremental"))
    assert front.schedule("tickets_incremental").run_requests and front.run().success


@pytest.mark.parametrize("name", ["config", "context", "class"])
def test_a_name_that_dagster_reserves_still_works(lite, front, tickets, name):
    lite.source(tickets, name)
    lite.publication(f'select count(*) as n from "{name}"', "input", sources=[name])
    assert front.materialize([name, "input"], partition_key=str(lite.clock().date())).success
    assert front.materialize(dg.AssetSelection.checks_for_assets(name, "input")).success
    assert lite.shown("input") == ("current", [{"n": 25}])


def test_an_edit_is_seen_and_unchanged_files_are_not_read_again(lite, tickets):
    project = LiveProject(lite.folder)
    assert project.context() is project.context()
    lite.source(tickets, description="Edited")
    assert project.context().catalog.source("tickets").settings.description == "Edited"


def test_a_users_own_asset_can_depend_on_ours(lite, front, tickets):
    @dg.asset(deps=["report"])
    def forecast():
        return dg.MaterializeResult(metadata={"tickets": lite.shown()[1][0]["n"]})

    job = dg.define_asset_job("theirs", dg.AssetSelection.assets("forecast").upstream())
    theirs = dg.Definitions([forecast], jobs=[job], executor=dg.multiprocess_executor)
    merged = dg.Definitions.merge(theirs, build_definitions(lite.folder))
    assert front.run(merged.resolve_job_def("theirs"), partition_key=str(lite.clock().date())).success
    assert front.facts("forecast") == {"tickets": 25}


@pytest.mark.filterwarnings("ignore")  # Dagster warns of the beta features that its own loader uses
def test_the_component_points_at_a_project_folder(lite, tickets):
    from dagster.components.testing import create_defs_folder_sandbox

    from ingest_pipelines.orchestration import IngestProject

    with create_defs_folder_sandbox() as sandbox:
        contents = {"type": "ingest_pipelines.orchestration.IngestProject", "attributes": {"folder": "data"}}
        path = sandbox.scaffold_component(IngestProject, defs_yaml_contents=contents)
        (path / "data").symlink_to(lite.folder)
        with sandbox.load_component_and_build_defs(path) as (_, definitions):
            assert {key.to_user_string() for key in definitions.resolve_all_asset_keys()} == {"tickets", "report"}


@pytest.mark.parametrize(("file", "storage"), [("dagster.yaml", None), ("dagster.postgres.yaml", "postgresql://db")])
def test_the_checkouts_settings_are_those_that_up_writes(file, storage):
    settings = yaml.safe_load((CHECKOUT / file).read_text())
    assert settings == Deployment(storage).settings()
    assert settings["telemetry"] == {"enabled": False}


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"INGEST_DAGSTER_URL": "mysql://me:hunter2@db"}, "should start with postgresql://"),
        ({"INGEST_BROKER_URL": "amqp://me:hunter2@queue"}, "should start with redis://"),
        ({"INGEST_BROKER_URL": "redis://:hunter2@queue"}, "must share PostgreSQL"),
        ({"INGEST_MAX_RUNS": "0"}, "whole number from 1"),
    ],
)
def test_a_wrong_variable_is_explained_without_its_password(variables, complaint):
    with pytest.raises(DefinitionError, match=complaint) as raised:
        Deployment.of(variables)
    assert "hunter2" not in str(raised.value)
