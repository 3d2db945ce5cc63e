from ingest_pipelines.operations.sources import erasures
from ingest_pipelines.orchestration.deployment.instance import open_instance
from ingest_pipelines.orchestration.deployment.previews import erase_previews
from ingest_pipelines.orchestration.deployment.storage import home
from ingest_pipelines_tests.orchestration.front import FAILING, Front, day


def files_that_show(project, text):
    return [file.name for file in home(project.context).rglob("*") if file.is_file() and text in file.read_bytes()]


def test_forgetting_leaves_the_record_in_no_event_of_a_load_a_publication_or_a_check(lite, tickets):
    lite.publication("select * from tickets")
    with open_instance(lite.context) as instance:
        front = Front(lite, instance)
        assert front.run(partition_key=str(day())).success
        assert front.materialize(["report"]).success
        lite.source(tickets, verify=FAILING)
        front.run()
    assert files_that_show(lite, b"Ticket 1")

    done = erasures.forget(lite.context, "tickets", ("id", "1"), "asked", lambda loss: True, erase_previews)

    assert done.problems == []
    assert files_that_show(lite, b"Ticket 1") == []


def test_a_value_that_dagster_also_uses_is_hidden_only_in_the_free_text_of_our_runs(lite, tickets):
    with open_instance(lite.context) as instance:
        run = Front(lite, instance).run(partition_key=str(day()))
        instance.report_engine_event("Mr Success was refused.", instance.get_run_by_id(run.run_id))

        def messages():
            return [entry.message for entry in instance.all_logs(run.run_id)]

        before = messages()
        erase_previews(lite.context, ["other"], "Success")
        assert messages() == before
        erase_previews(lite.context, ["tickets"], "Success")
        assert messages()[-1] == "Mr [erased] was refused."
        assert any(entry.dagster_event.is_job_success for entry in instance.all_logs(run.run_id) if entry.dagster_event)
