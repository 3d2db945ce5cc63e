"""Weeks in which a destination changes silently, between loads and deliveries, with only the default schedule."""

import random
from contextlib import nullcontext

import pyarrow as pa

from ingest_pipelines.destinations.settings import Delta
from ingest_pipelines.domain.changeset import KEY, arrow_schema
from ingest_pipelines.operations.project import status
from ingest_pipelines.operations.results import deliveries, reconciliations
from ingest_pipelines_tests.scripted import declare, load
from ingest_pipelines_tests.simulation.warehouse import Warehouse

HOURS_A_STEP = 6


class ReadableWarehouse(Warehouse):
    """It does not count its rows, so no delivery notices a change."""

    def apply(self, changesets, freshness):
        for changeset in changesets:
            self.schema = arrow_schema(changeset.fields)
        super().apply(changesets, freshness or [self.freshness])

    def read_rows(self, table):
        return pa.Table.from_pylist(self.rows, self.schema).to_reader()


CHANGES = {
    "edit": lambda rows, at: rows[at].update(value=-1),
    "swap": lambda rows, at: rows[at].update(value=rows[at - 1]["value"]),
    "delete": lambda rows, at: rows.pop(at),
    "duplicate": lambda rows, at: rows.append(dict(rows[at])),
    "insert": lambda rows, at: rows.append({"id": -1, "value": 0, KEY: None}),
    "change a key": lambda rows, at: rows[at].update({KEY: "other"}),
}


def connect(project, warehouse, monkeypatch):
    monkeypatch.setattr(Delta, "connect", lambda *arguments: nullcontext(warehouse))
    declare(project)
    project.write("destinations/warehouse.yaml", {"sources": ["tickets"], "delta": {"path": "unused"}})


def test_the_default_schedule_repairs_each_change_within_a_day(lite, monkeypatch):
    dice, warehouse, truth = random.Random(1), ReadableWarehouse(), {}
    connect(lite, warehouse, monkeypatch)

    def deliver(numbers):
        truth.update(changed := {number: dice.randrange(10**9) for number in numbers})
        load(lite, *({"id": number, "value": value} for number, value in changed.items()))
        deliveries.deliver(lite.context, "warehouse")

    def day():
        """Return the rows that each of the day's reconciliations repaired. Only ids from 20 on change upstream."""
        repaired = []
        for _ in range(24 // HOURS_A_STEP):
            lite.clock.advance(hours=HOURS_A_STEP)
            if dice.random() < 0.5:
                deliver(dice.sample(range(20, 40), 3))
            if reconciliations.is_due(lite.context, "warehouse"):
                repaired.append(reconciliations.reconcile(lite.context, "warehouse").rows_repaired)
        return repaired

    deliver(range(30))
    assert day() == [0]
    for name in dice.sample(list(CHANGES), len(CHANGES)):
        CHANGES[name](warehouse.rows, dice.choice([at for at, row in enumerate(warehouse.rows) if row["id"] < 20]))
        assert day() == [2 if name == "change a key" else 1], name
        assert warehouse.values() == truth, name
    assert day() == [0]


def test_a_kind_that_cannot_read_its_rows_is_reported_as_not_comparable(lite, monkeypatch):
    connect(lite, warehouse := Warehouse(), monkeypatch)
    load(lite, {"id": 1, "value": 1})
    deliveries.deliver(lite.context, "warehouse")
    lite.clock.advance(days=1)
    assert "not comparable" in reconciliations.describe(reconciliations.reconcile(lite.context, "warehouse"))
    assert not status.status(lite.context).destinations["warehouse"].reconciliation.is_comparable
    assert not reconciliations.is_due(lite.context, "warehouse") and warehouse.freshness.reconciled_at is None
