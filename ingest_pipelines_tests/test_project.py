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
