"""Comparing a destination with the revisions that it holds, and repairing it."""

import json
from contextlib import contextmanager

import pytest

from ingest_pipelines import Project
from ingest_pipelines.alerts import survey
from ingest_pipelines.destinations import reconciliation
from ingest_pipelines.destinations.comparison import TableComparison
from ingest_pipelines.destinations.connection import connected
from ingest_pipelines.destinations.kinds.duckdb import DuckDBWriter
from ingest_pipelines.destinations.kinds.sql import STANDING_FIELDS, STANDINGS
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.operations.project import metrics, status
from ingest_pipelines.operations.results import reconciliations, verified_tables
from ingest_pipelines.operations.sources import erasures, repairs
from ingest_pipelines.orchestration.deployment.run import run_project
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.store.state.reconciliations import Damage
from ingest_pipelines.testing.destination_trial import DestinationTrial
from ingest_pipelines_tests.destinations.test_delivery import deliver, point_at, state
from ingest_pipelines_tests.scripted import declare, load

databases = pytest.mark.parametrize("example", ["duckdb", "postgres"], indirect=True)
ROWS = [{"id": number, "n": number} for number in (1, 2, 3)]


def delivered_by(project, example):
    declare(project)
    point_at(project, example)
    load(project, *ROWS)
    deliver(project)
    return project


@pytest.fixture
def delivered(lite, example):
    return delivered_by(lite, example)


@contextmanager
def session(project):
    with connected(project.context.catalog.destination("warehouse"), Deadline(60)) as writer:
        if isinstance(writer, DuckDBWriter):
            with writer._opened(writer._file):
                yield writer
        else:
            yield writer


def run(project, *statements, table="tickets"):
    with session(project) as writer:
        return [writer.run(statement.format(writer.qualified(table))) for statement in statements][-1]


def reconcile(project, table="tickets"):
    result = reconciliations.reconcile(project.context, "warehouse").tables[table]
    return result.skipped or result.damage


def values(example):
    return sorted((row["id"], row["n"]) for row in example.read("tickets"))


def alerts(project):
    """Return the titles and bodies of the alerts that are new."""
    with project.store() as store, pytest.MonkeyPatch.context() as patch:
        queued = []
        patch.setattr(type(store.outbox), "queue", lambda self, alert, channels: queued.append(alert))
        survey.queue_news(store, project.context.catalog)
    return [f"{alert.title}\n{alert.body}" for alert in queued if "warehouse" in alert.title]


@databases
def test_only_damaged_rows_are_written_and_own_columns_stay(project, example):
    delivered_by(project, example)
    run(project, "alter table {} add column mine int", "update {} set mine = 7")
    assert reconcile(project) == Damage()
    run(project, "update {} set n = -1 where id = 1", "insert into {} (id, n) values (9, 9)")
    assert reconcile(project) == Damage(edited=1, extra=1)
    assert sorted((row["n"], row["mine"]) for row in example.read("tickets")) == [(1, None), (2, 7), (3, 7)]
    assert (state(project), deliver(project)) == ("current", {})
    assert example.read("_ingest_freshness")[0]["reconciled_at"]


@databases
def test_small_edits_of_every_type_are_found_and_special_values_are_not(lite, example):
    declare(lite, columns={"amount": "decimal", "at": "timestamp", "ratio": "float", "extra": "json"})
    point_at(lite, example)
    row = {"amount": "1.5", "at": "2026-01-01T00:00:00Z", "ratio": 0.0, "extra": {"a": 1}, "text": "", "xmin": 1}
    load(lite, *({"id": number, **row} for number in range(6)), {"id": 6, "amount": "1E+3", "ratio": 1e-320})
    deliver(lite)
    edits = ["amount = -amount", '"at" = "at" + interval \'1 microsecond\'', "ratio = null", "ratio = 'NaN'"]
    edits += ["extra = '[1]'", "text = null"]
    run(lite, *(f"update {{}} set {edit} where id = {number}" for number, edit in enumerate(edits)))
    assert [reconcile(lite), reconcile(lite)] == [Damage(edited=6), Damage()]


@databases
def test_a_healthy_table_costs_only_its_changes_in_the_store(project, example, monkeypatch):
    delivered_by(project, example)
    counts, read = [], arrow_batches.read
    load(project, {"id": 2, "n": 20}, {"id": 4, "n": 4})
    deliver(project)
    monkeypatch.setattr(arrow_batches, "read", lambda *args: (counts.append(len(b)) or b for b in read(*args)))
    assert [reconcile(project), reconcile(project), counts] == [Damage(), Damage(), [1, 2]]


@databases
def test_a_dropped_column_and_a_dropped_table_come_back(delivered, example):
    for statement, damage in (("alter table {} drop n", Damage(edited=3)), ("drop table {}", Damage(missing=3))):
        run(delivered, statement)
        assert (reconcile(delivered), values(example)) == (damage, [(1, 1), (2, 2), (3, 3)])
        assert deliver(delivered) == {}


def test_a_table_is_repaired_to_the_revision_that_it_claims(delivered, example):
    load(delivered, {"id": 1, "n": 10, "added": "x"})
    verified_tables.verify(delivered.context, "tickets")
    run(delivered, "update {} set n = 0")
    assert (reconcile(delivered), values(example)) == (Damage(edited=3), [(1, 1), (2, 2), (3, 3)])
    assert (state(delivered), deliver(delivered)) == ("behind", {"tickets": ("merge", 1)})
    repairs.rewind(delivered.context, "tickets", 1, lambda loss: True)
    assert reconcile(delivered) == Damage()
    assert example.read("_ingest_freshness")[0]["state"] == "retained"


@pytest.mark.parametrize("step", ["_expected", "_repair"])
@pytest.mark.parametrize("meanwhile", ["delivery", "erasure"])
def test_a_repair_undoes_neither_a_delivery_nor_an_erasure(delivered, example, monkeypatch, step, meanwhile):
    original = getattr(TableComparison, step)

    def overtaken(*arguments):
        if meanwhile == "erasure":
            erasures.forget(delivered.context, "tickets", ("id", "1"), "asked", lambda loss: True, lambda *_: [])
        else:
            load(delivered, {"id": 1, "n": 10})
            deliver(delivered)
        return original(*arguments)

    run(delivered, "update {} set n = 0 where id < 3")
    monkeypatch.setattr(TableComparison, step, overtaken)
    reconcile(delivered)
    assert values(example) == [(1, 10)] * (meanwhile == "delivery") + [(2, 2), (3, 3)]


def test_models_and_publications_are_reconciled_like_sources(project, example):
    declare(project)
    project.write("models/doubled.sql", "select id, 2 * n as n from tickets")
    project.publication("select id, n from tickets")
    point_at(project, example, sources=["doubled", "report"])
    for rows in (ROWS, [{"id": 2, "n": 20}]):
        load(project, *rows)
        project.publish()
        deliver(project)
        assert [reconcile(project, "doubled"), reconcile(project, "report")] == [Damage(), Damage()]
    for table in ("doubled", "report"):
        run(project, "update {} set n = 0 where id = 1", table=table)
        assert reconcile(project, table) == Damage(edited=1)


def test_the_tables_of_another_store_are_left_alone(example, tmp_path):
    ours, theirs = (DestinationTrial(example, tmp_path / name) for name in ("ours", "theirs"))
    for number, trial in enumerate((ours, theirs)):
        trial.load([{"id": number}])
    theirs.deliver()
    with pytest.raises(DestinationError, match="another store owns"):
        ours.reconcile()
    assert theirs.read("orders") == [{"id": 1}]


@pytest.mark.parametrize("example", ["delta"], indirect=True)
def test_an_edit_in_a_lake_is_counted_and_repaired(delivered, example, tmp_path):
    from deltalake import DeltaTable

    DeltaTable(tmp_path / "lake/tickets").update({"n": "9"}, predicate="id = 2")
    assert (reconcile(delivered), values(example)) == (Damage(edited=1), [(1, 1), (2, 2), (3, 3)])
    assert (reconcile(delivered), deliver(delivered)) == (Damage(), {})


@pytest.mark.parametrize("example", ["duckdb", "postgres", "snowflake", "bigquery"], indirect=True)
def test_the_freshness_view_of_an_earlier_release_gains_its_column(delivered, example):
    with session(delivered) as writer:
        view, table = writer.qualified("_ingest_freshness"), writer.qualified(STANDINGS)
        writer.run(f"drop view {view}")
        writer.run(f"drop table {table}")
        writer.run(f"create table {table} ({writer.definitions(STANDING_FIELDS[:-1])})")
        writer.run(f"create view {view} as select * from {table}")
    assert reconcile(delivered) == Damage()
    assert example.read("_ingest_freshness")[0]["reconciled_at"]


def test_a_repair_is_shown_and_alerts_once(delivered):
    run(delivered, "update {} set n = 0 where id < 3")
    assert "tickets had 2 rows repaired (2 edited)" in delivered.run("reconcile", "warehouse").stdout
    assert "2 rows repaired" in delivered.run("why", "warehouse").stdout
    run(delivered, "delete from {} where id = 1")
    alerts(delivered)
    deliver(delivered)
    (alert,) = alerts(delivered)
    assert "had rows repaired" in alert and "tickets: 1 missing" in alert
    assert Project(delivered.folder).reconcile("warehouse")["repaired"] == 0 and alerts(delivered) == []
    with delivered.store() as store:
        exposed = metrics.exposition(delivered.context, store, status.status(delivered.context))
    assert b'ingester_destination_repaired_rows_total{destination="warehouse"} 3.0' in exposed


def test_a_failure_is_retried_after_a_back_off_and_alerts(delivered, tmp_path):
    def cause():
        with delivered.store() as store:
            return reconciliation.cause(store, delivered.context.catalog.destination("warehouse"))

    (tmp_path / "lake.duckdb").write_text("not a database")
    for _ in range(2):
        with pytest.raises(DestinationError, match="ingest reconcile warehouse"):
            reconcile(delivered)
        assert cause() is None
        delivered.clock.advance(minutes=5)
        assert cause() == "retry"
    assert "fails to reconcile" in alerts(delivered)[0]


def test_ingest_run_reconciles_when_it_is_due(lite, example):
    def ran():
        return run_project(lite.context).as_json()["destinations"]["warehouse"].get("reconciliation")

    lite.write("a.json", json.dumps(ROWS))
    lite.write("sources/tickets.yaml", {"file": {"path": "a.json"}, "key": "id"})
    point_at(lite, example, reconcile={"schedule": "never"})
    ran()
    run(lite, "update {} set n = 0 where id = 1")
    lite.clock.advance(days=1)
    assert ran() is None
    point_at(lite, example)
    assert ran()["repaired"] == 1
