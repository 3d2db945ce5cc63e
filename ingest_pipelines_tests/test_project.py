from decimal import Decimal

import pytest

from ingest_pipelines import IngestError, Project
from ingest_pipelines_tests.upstream import make_ticket


def test_a_program_loads_publishes_and_reads_exact_values(lite, api):
    api.put(make_ticket(1, big=2**53 + 1, amount="1.10"), make_ticket(2))
    lite.source(api, columns={"amount": "decimal"})
    lite.publication()
    project = Project(lite.folder)
    with pytest.raises(IngestError, match="report is blocked"):
        project.publish("report")
    assert project.sync("tickets")["written"] == 2
    tickets = project.read("tickets")
    assert (tickets["big"][0], tickets["amount"][0], str(tickets["updated_at"].dt.tz)) == (
        2**53 + 1,
        Decimal("1.10"),
        "UTC",
    )
    assert project.publish("report")["rows"] == [{"n": 2}]
    assert project.read("report").attrs["state"] == "current"


def test_a_failed_load_raises(lite, api):
    api.answer_with({}, 404)
    lite.source(api)
    with pytest.raises(IngestError, match="404"):
        Project(lite.folder).sync("tickets")


def test_a_program_runs_the_main_job_and_traces_its_result(lite, api):
    api.put(make_ticket(1))
    lite.source(api)
    lite.publication()
    project = Project(lite.folder)
    assert project.run()["publications"]["report"]["rows"] == [{"n": 1}]
    assert (project.why("report")["state"], project.audit()["passed"]) == ("current", True)
    api.answer_with({}, 404)
    with pytest.raises(IngestError, match=r"(?s)404.*report is blocked"):
        project.run("report")
    assert (project.check()["outcome"], project.check("tickets", live=True)["outcome"]) == ("ok", "failed")


def test_a_program_replays_dead_letters_and_goes_back_to_a_backup(lite, api, tmp_path):
    api.put(make_ticket(1, size=1), make_ticket(2, size="large"))
    lite.source(api, columns={"size": "integer"})
    project = Project(lite.folder)
    project.sync("tickets")
    assert [letter["record"]["size"] for letter in project.dead_letters("tickets")] == ["large"]
    file = project.backup(tmp_path / "before.backup")
    lite.source(api, columns={"size": "text"})
    assert project.replay("tickets") == {"resolved": 1, "written": 1, "still_open": 0}
    with pytest.raises(IngestError, match="Nothing was changed"):
        project.restore(file)
    project.restore(file, yes=True)
    assert len(project.dead_letters()) == 1
