"""The shortcuts of a cycle, against the plain ways: remembered state, and small batches that change nothing."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

from ingest_pipelines.errors import StoreError
from ingest_pipelines.store.data.schema import Column, RowBatch, TableSchema
from ingest_pipelines.store.lifecycle import Reset
from ingest_pipelines_tests.scripted import declare, load

VALUES = {
    "integer": [0, 1, 2**62],
    "float": [0.1, 1.0, 1e300],
    "decimal": [Decimal("1.0"), Decimal("1.00"), Decimal(-2)],
    "text": ["", "1", "1.0", "%s", "é", "E"],
    "boolean": [True, False],
    "timestamp": [datetime(2026, 1, 1, tzinfo=UTC), datetime(2026, 1, 1, 0, 0, 0, 1, tzinfo=UTC)],
    "date": [date(2026, 1, 1), date(1, 1, 1)],
    "json": ['{"a":1}', '{"a":1.0}', "null"],
    "binary": [b"", b"\0"],
}


def test_remembered_state_is_what_the_tables_hold(project):
    declare(project)
    load(project, {"id": 1})
    dice = random.Random(1)
    with project.store() as store:
        database, rows = store.database, store.rows("tickets")

        def read():
            return store.sources.get("tickets"), rows.state(), store.deletions("tickets").keys("a sweep")

        def change():
            match dice.randrange(5):
                case 0:
                    store.sources.put("tickets", replace(read()[0], schema_version=dice.randrange(99)))
                case 1:
                    rows.seal()
                case 2:
                    store.deletions("tickets").propose("a sweep", [str(dice.randrange(3))])
                case 3:
                    store.deletions("tickets").withdraw()
                case 4:
                    store.lifecycle.apply("tickets", Reset(rows.state().open))
            read()

        for _ in range(40):
            with database.memory.of(["tickets"]):
                read()
                with suppress(StoreError), store.transaction():
                    change()
                    with suppress(StoreError), dice.choice([database.savepoint, database.rolled_back])() as _:
                        change()
                        if dice.random() < 0.5:
                            raise StoreError("undone")
                    if dice.random() < 0.3:
                        raise StoreError("undone")
                remembered = read()
            assert remembered == read()


def test_a_small_batch_is_written_as_a_merge_would_write_it(project, monkeypatch):
    schema = TableSchema(key=("id",), columns=tuple(Column(f"a_{kind}", (kind,), kind) for kind in VALUES))
    dice, row, counts = random.Random(2), {}, set()
    with project.store() as store, store.transaction():
        store.nodes.register({"quick": "source", "plain": "source"})
        for _ in range(80):
            column = dice.choice(schema.columns)
            row[column.name] = dice.choice([None, *VALUES[column.type]])
            keys = dice.choice([["1"], ["1"], ["1", "2"]])
            values = {name: [value] * len(keys) for name, value in row.items() if value is not None}
            batch, written = RowBatch(schema, keys, values, [False] * len(keys), None), []
            for name, few in (("quick", 900), ("plain", 0)):
                monkeypatch.setattr("ingest_pipelines.store.data.rows._FEW_VALUES", few)
                written.append(store.rows(name).write(batch).count)
            assert written[0] == written[1]
            counts.add(written[0])
    assert counts == {0, 1, 2}
