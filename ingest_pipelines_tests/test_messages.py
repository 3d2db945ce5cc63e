"""Counts agree with their nouns, next steps can help, and errors name their source or their path."""

import re
from pathlib import Path

import pytest

import ingest_pipelines
from ingest_pipelines import cli
from ingest_pipelines.alerts.messages import summary
from ingest_pipelines.domain import ReasonCode, reasons
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.results import deliveries
from ingest_pipelines.operations.sources import approvals, pauses
from ingest_pipelines_tests.models.kit import load_orders, model, verify
from ingest_pipelines_tests.scripted import declare, load


def test_a_count_agrees_with_its_noun(lite):
    assert [counted(count, "row") for count in (0, 1, 1200)] == ["0 rows", "1 row", "1,200 rows"]
    declare(lite)
    load(lite, {"id": 1})
    lite.publication()
    assert lite.publish().verdict.reason.startswith("The result has 1 row,")


def test_no_message_makes_a_plural_of_its_own():
    by_hand = re.compile(
        r"""['"]s['"] \*|(?<!first )\{(len\([\w.]+\)|[\w.]*(rows|count|size))(:,)?\} (rows|records)\b(?! have \{)"""
    )
    files = Path(ingest_pipelines.__file__).parent.rglob("*.py")
    assert [f"{file.name}: {found[0]}" for file in files for found in by_hand.finditer(file.read_text())] == []


def test_every_reason_code_has_a_phrase():
    assert set(reasons.PHRASES) == set(ReasonCode.__args__)


@pytest.mark.parametrize(
    ("rules", "step"),
    [
        ({"assertions": {"typo": "select nothing from tickets"}}, "fix the query under verify in sources/tickets.yaml"),
        ({"required": ["emial"]}, "check the column's name and type in sources/tickets.yaml"),
        ({"dates": {"email": {"max": "+1d"}}}, "check the column's name and type in sources/tickets.yaml"),
        ({"drift": {"sum(nothing)": "10%"}}, "fix verify.drift in sources/tickets.yaml"),
        ({"assertions": {"none": "select id from tickets"}}, "fix the data and sync"),
    ],
)
def test_the_next_step_mends_the_rule_if_the_rule_is_at_fault(lite, rules, step):
    declare(lite, verify=rules)
    load(lite, {"id": 1, "email": "a"})
    assert verify(lite, "tickets").held_by.next_step.startswith(f"{step}, or ingest approve tickets")


def test_a_model_is_not_told_to_sync(lite):
    load_orders(lite)
    model(lite, "paid", "select id from orders", verify={"min_rows": 9})
    assert re.match(r"fix models/paid\.\w+ or its inputs, or ", verify(lite, "paid").held_by.next_step)


def test_staging_advises_no_sync(lite):
    lite.variables["INGEST_ENV"] = "staging"
    declare(lite)
    load(lite, {"id": 1})
    held = verify(lite, "tickets").held_by
    assert held.code == "sample" and "only a sample" in held.reason and "sync" not in held.next_step


def test_a_paused_source_is_told_to_resume(lite):
    declare(lite)
    load(lite, {"id": 1})
    pauses.pause(lite.context, "tickets", "the provider is migrating", "operator")
    lite.clock.advance(days=3)
    held = verify(lite, "tickets").held_by
    assert "the provider is migrating" in held.reason and held.next_step == "ingest resume tickets"


def test_a_changed_shape_is_not_called_a_change_of_upstream(lite):
    declare(lite)
    load(lite, {"id": 1})
    declare(lite, shape={"drop": ["email"]})
    assert [finding.summary for finding in approvals.findings(lite.context, "tickets")] == [
        "The definition of tickets changed: shape.drop."
    ]
    approvals.approve(lite.context, "tickets", "It is private.", by="operator")
    declare(lite, shape={"drop": ["email"]}, rest={"url": "http://127.0.0.1:9/other"})
    assert approvals.findings(lite.context, "tickets")[0].summary.endswith("changed: its upstream.")


def test_a_changed_limit_is_named_as_its_file_spells_it(lite):
    declare(lite, freshness={"warn": "1h", "block": "3h"}, schedule=None)
    load(lite, {"id": 1})
    declare(lite, freshness={"warn": "1h", "block": "36h"}, verify={"min_rows": 0}, schedule="0 * * * *")
    assert approvals.findings(lite.context, "tickets")[0].summary == (
        "The definition of tickets changed: freshness.block from 3h to 1d12h; verify.min_rows from unset to 0; "
        'schedule.cron from unset to "0 * * * *".'
    )


def test_an_alert_is_made_of_codes_so_that_no_punctuation_decides_what_it_quotes(lite):
    declare(lite, verify={"required": ["email"], "assertions": {"typo": "select secret_word from tickets"}})
    load(lite, {"id": 1, "email": "a"}, {"id": 2})
    held = verify(lite, "tickets").held_by
    assert "secret_word" in held.reason
    assert summary(held) == (
        "The latest data of tickets fails a verify rule: 1 row without email. "
        "A verify rule of tickets cannot be run: the search for rows breaking the assertion typo."
    )


@pytest.mark.parametrize("path", ["taken", "taken/below"])
@pytest.mark.parametrize("kind", ["duckdb", "delta", "iceberg", "publication"])
def test_a_file_in_the_way_of_a_path_is_explained(lite, kind, path):
    declare(lite)
    load(lite, {"id": 1})
    lite.write("taken", "")
    if kind == "publication":
        lite.publication(destination=path)
        message = lite.publish().verdict.reason
    else:
        catalog = {"type": "sql", "uri": f"sqlite:///{lite.folder}/catalog.db", "warehouse": str(lite.folder / path)}
        places = {"duckdb": {"path": f"{path}/w.duckdb"}, "iceberg": {"catalog": catalog, "namespace": "shop"}}
        place = places.get(kind, {"path": path})
        lite.write("destinations/lake.yaml", {"sources": ["tickets"], kind: place})
        with pytest.raises(IngestError) as raised:
            deliveries.deliver(lite.context, "lake")
        message = str(raised.value)
    assert (
        "taken" in message and "is a file, not a folder" in message and not re.search("Errno|Error|Exception", message)
    )


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("backup taken/copy", "taken is a file, not a folder"),
        ("restore nowhere/copy --yes", "nowhere"),
        ("status --html taken/status.html", "taken is a file, not a folder"),
        ("status --html sources", "sources is a folder, not a file"),
        ("init taken/below", "taken is a file, not a folder"),
        ("deliver lake", "sources is a folder, not a file"),
    ],
)
def test_a_command_explains_a_path_that_it_cannot_use(lite, monkeypatch, command, problem):
    declare(lite)
    load(lite, {"id": 1})
    lite.write("taken", "")
    lite.write("destinations/lake.yaml", {"sources": ["tickets"], "duckdb": {"path": "sources"}})
    monkeypatch.chdir(lite.folder)
    with pytest.raises(IngestError, match=problem):
        cli.app_for(command.split()[0])(command.split(), standalone_mode=False)


def test_each_error_of_a_run_stands_beside_its_sources_line_and_names_it(lite, monkeypatch):
    for name in ("first", "second"):
        lite.write(f"sources/{name}.yaml", {"file": {"path": "absent.csv"}, "key": "id"})
    said = []
    monkeypatch.chdir(lite.folder)
    monkeypatch.setattr("typer.echo", lambda text, **_: said.append(text))
    assert cli.app_for("run")(["run"], standalone_mode=False) == 1
    lines = [line for line in said if "so far" not in line]
    assert [line.partition(":")[0] for line in lines] == ["first", "first", "second", "second"]
    assert ["absent.csv" in line for line in lines] == [False, True, False, True]
