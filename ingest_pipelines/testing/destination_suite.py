"""One test for each guarantee that the engine needs from a kind of destination."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest

from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.changeset import KEY, Batches, Changeset
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.operations.project import checks, takeovers
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines.store.state.reconciliations import Damage
from ingest_pipelines.testing.destination_trial import DestinationExample, DestinationTrial

_AWKWARD = ["", " ", "\\.", "\\N", "NULL", "a \"b\", 'c'; --", "one\r\ntwo\n", "\ufeffé漢😀", None]


def _orders(*numbers: int, **fields: Any) -> list[dict[str, Any]]:
    return [{"id": number, "note": f"order {number}", **fields} for number in numbers]


def _freshness(trial: DestinationTrial) -> list[dict[str, Any]]:
    """Read `_ingest_freshness`. A destination without views calls its state `state_when_delivered`."""
    rows = trial.read("_ingest_freshness")
    renamed = ({name.removesuffix("_when_delivered"): value for name, value in row.items()} for row in rows)
    return [{"reconciled_at": None} | row for row in renamed]  # A kind that is never reconciled need not have it.


class DestinationSuite:
    """Subclass it, under a name that starts with `Test`, with a fixture `example` that gives a `DestinationExample`."""

    @pytest.fixture
    def trial(self, example: DestinationExample, tmp_path_factory: pytest.TempPathFactory) -> DestinationTrial:
        return DestinationTrial(example, tmp_path_factory.mktemp("project"))

    def test_inserts_updates_deletes_and_a_rewind_arrive(self, trial: DestinationTrial) -> None:
        first = trial.load(_orders(1, 2, 3))
        assert trial.deliver() == {"orders": ("create", 3)}
        assert trial.deliver() == {}, "The record that was committed is not the one that is read."
        trial.load([*_orders(1, 4), *_orders(2, note="edited")])
        assert trial.deliver() == {"orders": ("merge", 2)}
        trial.load(_orders(1, 4))
        assert trial.deliver() == {"orders": ("merge", 0)}
        repairs.rewind(trial.context, "orders", first, lambda loss: True)
        assert trial.deliver() == {"orders": ("merge", 2)}
        trial.load([])
        trial.deliver()
        assert trial.read("orders") == []

    def test_every_type_keeps_its_value(self, trial: DestinationTrial) -> None:
        trial.declare(
            columns={
                "amount": "decimal",
                "day": "date",
                "at": "timestamp",
                "extra": "json",
                "data": "binary",
                "ref": "uuid",
            }
        )
        typed = {"amount": "-12345678901234567890.123456789", "day": "1969-12-31", "at": "2026-01-02T03:04:05.678901Z"}
        typed_too = {"large": 2**63 - 1, "ratio": 0.1, "paid": True, "extra": {"a": [1, "b"]}}
        typed |= {"data": "AP8=", "ref": "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"}
        trial.load(
            [{"id": 0, **typed, **typed_too}, *({"id": n, "select": text} for n, text in enumerate(_AWKWARD, 1))]
        )
        trial.deliver()
        row, *others = trial.read("orders")
        assert [other["select"] for other in others] == _AWKWARD
        assert (row["amount"], row["day"]) == (Decimal(typed["amount"]), date(1969, 12, 31))
        assert (bytes(row["data"]), str(row["ref"])) == (b"\0\xff", typed["ref"])
        assert row["at"] == datetime(2026, 1, 2, 3, 4, 5, 678901, UTC)
        extra = exact_json.decode(row["extra"]) if isinstance(row["extra"], str) else row["extra"]
        assert {name: row[name] for name in typed_too} | {"extra": extra} == typed_too

    def test_columns_are_added_widened_and_renamed(self, trial: DestinationTrial) -> None:
        trial.load(_orders(1, 2, size=1, later=None))
        trial.deliver()
        trial.load([*_orders(1, size=1), *_orders(2, size=1, team="new")])
        assert trial.deliver() == {"orders": ("merge", 1)}
        trial.load([*_orders(1, size=1), *_orders(2, size=1.5, later=7, team="new")])
        trial.deliver()
        trial.declare(shape={"rename": {"team": "squad"}}, columns={"declared": "integer"})
        trial.load([*_orders(1, size=1), *_orders(2, size=1.5, later=7, team="new")])
        trial.deliver()
        trial.declare(shape={"rename": {"team": "squad"}}, columns={"declared": "integer", "absent": "date"})
        trial.load([*_orders(1, size=1), *_orders(2, size=1.5, later=7, team="new")])
        trial.deliver()
        assert [(row["size"], row["later"], row["squad"]) for row in trial.read("orders")] == [
            (1, None, None),
            (1.5, 7, "new"),
        ]

    def test_no_decimal_loses_a_digit(self, trial: DestinationTrial) -> None:
        trial.declare(columns={"amount": "decimal"})
        amounts = ["19.99", "0.000000000001", "1" * 30 + "." + "2" * 30, "5"]
        for count in range(1, len(amounts) + 1):
            trial.load([{"id": number, "amount": amount} for number, amount in enumerate(amounts[:count])])
            trial.deliver(compares=False)
            assert [Decimal(row["amount"]) for row in trial.read("orders")] == list(map(Decimal, amounts[:count]))

    def test_child_tables_follow_their_parents(self, trial: DestinationTrial) -> None:
        trial.declare(shape={"children": ["lines"]})
        lines = [{"item": "tea"}, {"item": "tea"}, {"item": "cup"}]
        trial.load([*_orders(1, 2, 3, lines=lines), *_orders(4, lines=[])])
        assert trial.deliver() == {"orders": ("create", 4), "orders__lines": ("create", 9)}
        trial.load([*_orders(1, lines=lines), *_orders(2, lines=lines[2:]), *_orders(4, lines=[])])
        assert trial.deliver() == {"orders": ("merge", 1), "orders__lines": ("merge", 1)}
        trial.load([*_orders(1, lines=lines), *_orders(2, lines=lines[2:]), *_orders(4, lines=[], note="edited")])
        trial.deliver()
        assert trial.deliver() == {}, "A changeset that matches no row still has to commit its record."

    def test_a_table_without_a_key_keeps_identical_rows(self, trial: DestinationTrial) -> None:
        trial.declare(key=None)
        for numbers in ((1, 1, 1, 2), (1, 1, 3)):
            trial.load(_orders(*numbers))
            trial.deliver()
            assert tuple(row["id"] for row in trial.read("orders")) == numbers

    def test_another_store_is_refused_until_it_takes_over(self, trial: DestinationTrial, tmp_path: Path) -> None:
        trial.load(_orders(1, 2))
        trial.deliver()
        before = trial.read("orders"), trial.read("_ingest_freshness")
        other = DestinationTrial(trial.example, tmp_path / "other")
        other.load(_orders(3))
        with pytest.raises(DestinationError, match="another store owns"):
            other.deliver()
        assert (trial.read("orders"), trial.read("_ingest_freshness")) == before
        takeovers.take_over(other.context, "warehouse", lambda loss: True)
        assert trial.read("orders") == before[0], "A changeset that only replaces the record changed rows."
        with pytest.raises(DestinationError, match="another store owns"):
            trial.deliver()
        assert other.deliver() == {"orders": ("replace", 1)}

    def test_a_table_of_someone_elses_is_left_alone(self, trial: DestinationTrial) -> None:
        trial.example.create("orders")
        trial.load(_orders(1))
        with pytest.raises(DestinationError, match="orders that no delivery created"):
            trial.deliver()
        assert trial.example.read("orders") == []

    def test_a_write_that_is_cut_leaves_the_earlier_revision(self, trial: DestinationTrial) -> None:
        trial.load(_orders(1, 2))
        trial.deliver()
        before = trial.read("orders")
        for changed in (_orders(2, 3, note="edited"), _orders(2.5, note="widened")):  # type: ignore[arg-type]
            trial.load(changed)
            with pytest.raises(DestinationError):
                trial.deliver(altering=_failing_at_its_end)
            assert trial.read("orders") == before
        trial.deliver()

    def test_a_changeset_for_another_revision_is_refused(self, trial: DestinationTrial) -> None:
        trial.load(_orders(1))
        trial.deliver()
        trial.load(_orders(1, 2))

        def overtaken(changeset: Changeset) -> Changeset:
            trial.write()
            return changeset

        with pytest.raises(DestinationError):
            trial.deliver(altering=overtaken)
        assert [row["id"] for row in trial.read("orders")] == [1, 2]

    def test_a_held_source_keeps_its_rows_and_is_retained(self, trial: DestinationTrial) -> None:
        trial.declare(verify={"required": ["note"]})
        trial.deliver()
        assert _freshness(trial) == [vars(trial.standing()) | {"reconciled_at": None}]
        trial.load(_orders(1))
        trial.deliver()
        assert _freshness(trial) == [current := vars(trial.standing()) | {"reconciled_at": None}]
        trial.load(_orders(1, 2, note=None))
        assert trial.deliver() == {}
        assert _freshness(trial) == [current | {"state": "retained"}]

    def test_erasing_and_checking_change_no_row(self, trial: DestinationTrial) -> None:
        for numbers in ((1, 2), (2, 3)):
            assert checks.check(trial.context, ["warehouse"], live=True).exit_code == 0
            trial.load(_orders(*numbers))
            trial.deliver()
        with trial.connected() as writer:
            writer.erase(["orders", "absent"])
        assert trial.deliver() == {}

    def test_reconciling_finds_nothing_in_healthy_tables(self, trial: DestinationTrial) -> None:
        columns = {"amount": "decimal", "day": "date", "at": "timestamp", "extra": "json", "data": "binary"}
        trial.declare(columns=columns | {"ref": "uuid", "ratio": "float"}, shape={"children": ["lines"]})
        typed = {"amount": "-1.50", "day": "1969-12-31", "at": "2026-01-02T03:04:05.678901+02:00", "data": "AP8="}
        typed |= {"ref": "A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "ratio": "-0.0"}
        nested = {"extra": {"b": [1.0, "é"], "a": None}, "lines": [{"item": "tea"}] * 2, "paid": True}
        texts = [{"id": number, "select": text, "ratio": 0.1} for number, text in enumerate(_AWKWARD, 3)]
        for records in ([*_orders(0, 1, **typed, **nested), *texts], [*_orders(1, 2, **typed, **nested), *texts[1:]]):
            trial.load(records)
            trial.deliver(compares=False)
            assert trial.reconcile() == {"orders": Damage(), "orders__lines": Damage()}
        assert _freshness(trial)[0]["reconciled_at"]

    def test_reconciling_repairs_edited_missing_extra_and_duplicated_rows(self, trial: DestinationTrial) -> None:
        def damaged(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
            first, second, third, _, fifth = sorted(rows, key=lambda row: row["id"])
            swapped = [first | {"note": second["note"]}, second | {"note": first["note"]}]
            return [*swapped, third, third, fifth, fifth | {"id": 6, KEY: "stranger"}]

        trial.load(_orders(1, 2, 3, 4, 5))
        trial.deliver(altering=lambda changeset: _with_rows(changeset, damaged), compares=False)
        assert trial.reconcile() == {"orders": Damage(edited=2, missing=1, extra=2)}
        assert trial.read("orders") == _orders(1, 2, 3, 4, 5)
        assert trial.reconcile() == {"orders": Damage()}
        assert trial.deliver() == {}, "A repair must leave the table's record as it was."


def _with_rows(changeset: Changeset, change: Callable[[list[dict[str, Any]]], list[dict[str, Any]]]) -> Changeset:
    import pyarrow as pa

    table = changeset.inserts.read().read_all()
    rows = pa.Table.from_pylist(change(table.to_pylist()), table.schema)
    return replace(changeset, inserts=Batches(len(rows), rows.to_reader, rows.nbytes), rows=len(rows))


def _failing_at_its_end(changeset: Changeset) -> Changeset:
    import pyarrow as pa

    def batches() -> Iterator[Any]:
        yield from changeset.inserts.read()
        raise OSError("the connection was lost")

    schema = changeset.inserts.read().schema
    return replace(
        changeset,
        inserts=Batches(changeset.inserts.count, lambda: pa.RecordBatchReader.from_batches(schema, batches())),
    )
