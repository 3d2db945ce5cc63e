"""What an operator sees and does in Dagster."""

from unittest.mock import Mock

import dagster as dg
import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.sources import pauses, repairs
from ingest_pipelines.orchestration.defs.runless_events import failed_days
from ingest_pipelines_tests.orchestration.front import FAILING, day
from ingest_pipelines_tests.upstream import make_ticket, stamp


def shown(front, name="tickets"):
    """Return the metadata that an asset's Overview shows once the sensor has looked."""
    front.tick("metadata")
    if front.instance.get_latest_materialization_event(dg.AssetKey(name)):
        return front.facts(name)
    (record,) = front.instance.fetch_observations(dg.AssetKey(name), limit=1).records
    return {label: entry.value for label, entry in record.asset_observation.metadata.items()}


def listed(table, column):
    return [record.data[column] for record in table.records]


def test_a_stopped_schedule_is_not_started_again_by_a_sensor(front, lite, tickets, monkeypatch):
    tickets.answer_with(status=503)
    front.run()
    lite.clock.advance(hours=1)
    stopped = Mock(instigator_name="tickets_incremental_schedule", status=Mock(value="STOPPED"))
    monkeypatch.setattr(type(front.instance), "schedule_storage", True)
    for states, jobs in (([stopped], []), ([], ["tickets_incremental"])):
        monkeypatch.setattr(type(front.instance), "all_instigator_state", lambda self, states=states: states)
        assert [request.job_name for request in front.tick("retry")] == jobs


def test_a_paused_source_is_skipped_until_it_is_resumed(front, tickets):
    assert front.by_hand("pause", source="tickets", reason="moving", by="ops").success
    assert "paused by ops: moving" in front.schedule("tickets_incremental").skip_message
    front.run()
    assert not tickets.calls
    assert front.by_hand("resume", source="tickets", by="ops").success
    assert front.schedule("tickets_incremental").run_requests


def test_a_prefix_groups_owners_and_tags_are_the_teams(front, lite, tickets):
    lite.write("ingest.yaml", {"dagster": {"key_prefix": "raw", "owners": "team:data", "tags": {"tier": 1}}})
    lite.source(tickets, dagster={"group": "support", "tags": {"pii": "yes"}})
    specs = {spec.key.to_user_string(): spec for spec in front.definitions.resolve_all_asset_specs()}
    assert {key: spec.group_name for key, spec in specs.items()} == {
        "raw/tickets": "support",
        "raw/report": "publications",
    }
    assert specs["raw/tickets"].owners == ["team:data"]
    assert {"tier": "1", "pii": "yes"}.items() <= specs["raw/tickets"].tags.items()
    assert front.run().success and front.follow("publications") == ["report_publish"]
    for sensor in ("cursor", "freshness", "metadata"):
        front.tick(sensor)
    assert {key.to_user_string() for key in front.instance.all_asset_keys()} == set(specs)


def test_an_owner_that_dagster_would_refuse_breaks_only_its_file(front, lite, tickets):
    lite.source(tickets, dagster={"owners": ["the data team"]})
    with pytest.raises(DefinitionError, match=r"dagster\.owners"):
        lite.context.catalog.source("tickets")
    assert len(front.definitions.resolve_all_asset_specs()) == 2


def test_a_failing_source_fails_todays_partition_and_names_what_it_holds_back(front, tickets):
    tickets.answer_with(status=503)
    (request,) = front.schedule("tickets_incremental").run_requests
    assert request.partition_key == str(day())
    assert not front.run(partition_key=request.partition_key).success
    assert front.check("refresh").metadata["holds_back"].value == "report"
    assert "503" in shown(front)["last_error"]


def test_dead_letters_are_listed_counted_once_and_discarded(front, lite, tickets):
    lite.source(tickets, columns={"n": "integer"})
    for minutes in (3, 2, 1):
        tickets.put(*(make_ticket(number, stamp(minutes=minutes), n="many") for number in (30, 31)))
        front.run()
    facts = shown(front)
    assert (facts["open_dead_letters"], listed(facts["dead_letters"], "key")) == (2, ["30", "31"])
    assert not front.by_hand("discard_dead_letters", source="tickets").success
    assert front.by_hand("discard_dead_letters", source="tickets", confirm=True).success
    assert shown(front)["open_dead_letters"] == 0


def test_metadata_follows_commands(front, lite, tickets):
    front.run()
    tickets.put(make_ticket(30))
    lite.sync()
    lite.publish()
    repairs.rewind(lite.context, "tickets", 1, lambda loss: True)
    for _ in range(2):
        front.tick("metadata")
    facts = shown(front)
    assert (facts["dagster/row_count"], listed(facts["recent_revisions"], "revision")) == (25, ["3", "2", "1"])
    assert [(one.name, one.type) for one in front.facts("report")["dagster/column_schema"].columns] == [
        ("n", "integer")
    ]
    assert len(front.instance.fetch_materializations(dg.AssetKey("report"), limit=5).records) == 1


def test_a_good_backfill_of_a_stale_source_succeeds_and_its_days_have_metadata(front, lite, tickets):
    lite.source(tickets, cursor=tickets.cursor(start=str(day(3))))
    assert front.backfill(2, 1).success
    assert not front.check("freshness").passed
    records = front.instance.fetch_materializations(dg.AssetKey("tickets"), limit=9).records
    assert len(records) >= 2 and all("dagster/row_count" in one.asset_materialization.metadata for one in records)


def test_reconciling_and_renaming_need_no_partition(front, lite, tickets):
    front.run()
    tickets.delete(1)
    assert front.by_hand("reconcile_now", source="tickets").success
    assert front.by_hand("rename", source="tickets", to="cases", by="ops").success
    assert len(lite.rows("cases")) == 24


def test_a_commands_failure_fails_todays_partition_once_and_calls_nobody(front, lite, tickets):
    tickets.answer_with(status=503)
    lite.sync()
    calls = len(tickets.calls)
    assert (front.follow("metadata"), front.follow("metadata")) == (["tickets_incremental"], [])
    (run,) = front.instance.get_runs()
    assert (run.status.value, run.tags["dagster/partition"], len(tickets.calls)) == ("FAILURE", str(day()), calls)
    assert "503" in front.check("refresh").description


def test_a_new_state_is_reported_once_and_makes_the_asset_look_no_fresher(front, lite, tickets):
    def times():
        records = front.instance.fetch_materializations(dg.AssetKey("tickets"), limit=99).records
        return [record.timestamp for record in records]

    front.run()
    before = times()
    assert (shown(front)["state"], times()) == ("current", before)
    pauses.pause(lite.context, "tickets", "moving", "ops")
    assert [shown(front)["state"] for _ in range(2)] == ["paused", "paused"]
    assert times() == [pytest.approx(before[0], abs=0.01), *before]


def test_a_held_source_fails_its_partition_with_no_second_run_until_it_is_approved(front, lite, tickets):
    lite.source(tickets, verify=FAILING)
    front.tick("cursor")
    assert not front.run(partition_key=str(day())).success
    assert front.follow("cursor") == front.follow("metadata") == []
    assert failed_days(front.instance, dg.AssetKey("tickets")) == {day()} and shown(front)["state"] == "held"
    findings = [front.check("post_load").metadata["findings"].value]
    assert front.by_hand("approve", name="tickets", reason="Known", by="ops", findings=findings).success
    lite.publish()
    assert (shown(front)["state"], front.follow("cursor")) == ("current", [])
    assert not failed_days(front.instance, dg.AssetKey("tickets")) and str(day()) in front.marked()
