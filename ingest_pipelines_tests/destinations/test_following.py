"""A destination follows its store through edits by others, withdrawn revisions and long rows."""

import duckdb
import pytest

from ingest_pipelines.destinations.settings import Delta
from ingest_pipelines.operations.project import backups
from ingest_pipelines.operations.results import deliveries
from ingest_pipelines.operations.scheduler import due_outputs
from ingest_pipelines.operations.sources import enrichments, erasures, renames, repairs
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines.sync import repairs as sync_repairs
from ingest_pipelines_tests.destinations.test_delivery import deliver, ids, point_at
from ingest_pipelines_tests.scripted import declare, load


def yes(loss):
    return True


def states(example):
    return {row["name"]: row["state"] for row in example.read("_ingest_freshness")}


def cause(project):
    with project.store() as store:
        return due_outputs.look(project.context, store, "warehouse")[0]


@pytest.fixture
def delivered(project, example):
    """Revision 2 is delivered, on a schedule that is not due."""
    declare(project, shape={"children": "lines"})
    point_at(project, example, schedule="0 0 1 1 *")
    load(project, {"id": 1, "lines": [{"n": 1}, {"n": 2}]})
    load(project, {"id": 2, "lines": [{"n": 3}]})
    deliver(project)
    assert states(example) == {"tickets": "current"} and cause(project) is None
    return project


@pytest.mark.parametrize(
    ("statement", "table", "rows"),
    [
        ("truncate tickets", "tickets", 2),
        ("insert into tickets select * from tickets", "tickets", 2),
        ("delete from tickets__lines where n = 1", "tickets__lines", 3),
    ],
)
def test_a_table_with_another_row_count_is_written_again(delivered, example, statement, table, rows):
    with duckdb.connect(example.settings["duckdb"]["path"]) as database:
        database.execute(statement)
    assert deliver(delivered) == {table: ("replace", rows)}
    assert len(example.read(table)) == rows and deliver(delivered) == {}


def test_deletions_are_reported_apart_from_updates(delivered):
    load(delivered, {"id": 2, "lines": [{"n": 4}]}, deletions=[{"id": 1}])
    parent, child = deliveries.describe(deliveries.deliver(delivered.context, "warehouse")).splitlines()
    assert parent.endswith("; 1 row written, 1 row deleted.") and child.endswith("; 1 row written, 2 rows deleted.")
    assert deliver(delivered) == {}


def test_a_rewind_retains_the_table_until_the_next_delivery(delivered, example):
    repairs.rewind(delivered.context, "tickets", 1, yes)
    assert states(example) == {"tickets": "retained"}
    deliver(delivered)
    assert (states(example), ids(example)) == ({"tickets": "current"}, [1])


def test_a_rewind_to_the_delivered_revision_withdraws_nothing(delivered, example):
    load(delivered, {"id": 3})
    repairs.rewind(delivered.context, "tickets", 2, yes)
    assert states(example) == {"tickets": "current"} and cause(delivered) is None


def test_an_erased_source_is_retained(delivered, example):
    repairs.erase(delivered.context, "tickets", yes)
    assert states(example) == {"tickets": "retained"}


def test_a_dropped_source_is_retained_long_after_it_left_the_file(delivered, example):
    declare(delivered, "users")
    load(delivered, {"id": 1}, name="users")
    point_at(delivered, example, sources=["users"])
    deliver(delivered)
    (delivered.folder / "sources/tickets.yaml").unlink()
    renames.drop(delivered.context, "tickets", yes)
    assert states(example) == {"tickets": "retained", "users": "current"}


@pytest.mark.parametrize("is_deleted", [False, True])
def test_forget_names_a_destination_that_no_longer_gets_the_source(delivered, example, is_deleted):
    declare(delivered, "users")
    point_at(delivered, example, sources=["users"])
    if is_deleted:
        (delivered.folder / "destinations/warehouse.yaml").unlink()
    done = erasures.forget(delivered.context, "tickets", ("id", "1"), "request 17", yes, lambda *_: None)
    assert not done.problems
    assert sum(place.startswith("in warehouse, the tables of tickets,") for place in done.not_reached) == 1


def test_the_table_under_a_former_name_is_retained_by_the_next_delivery(delivered, example):
    renames.rename(delivered.context, "tickets", "cases")
    point_at(delivered, example, sources=["cases"])
    deliver(delivered)
    assert states(example) == {"tickets": "retained", "cases": "current"} and cause(delivered) is None


def test_a_restore_retains_only_a_table_that_is_ahead_of_the_backup(delivered, example):
    backup = backups.backup(delivered.context, None)
    backups.restore(delivered.context, backup, yes)
    assert states(example) == {"tickets": "current"}
    load(delivered, {"id": 3})
    deliver(delivered)
    delivered.clock.advance(minutes=1)
    backups.restore(delivered.context, backup, yes)
    assert states(example) == {"tickets": "retained"}
    deliver(delivered)
    assert (states(example), ids(example)) == ({"tickets": "current"}, [1, 2])


def test_a_destination_that_cannot_be_told_is_named_and_due(delivered, example, tmp_path, caplog):
    backup, file = backups.backup(delivered.context, None), tmp_path / "lake.duckdb"
    whole = file.read_bytes()
    file.write_bytes(b"not a database")
    repairs.rewind(delivered.context, "tickets", 1, yes)
    assert "warehouse may still show withdrawn rows" in caplog.text and cause(delivered) == "revision withdrawn"
    (warning,) = backups.restore(delivered.context, backup, yes).warnings
    assert "warehouse may still show withdrawn rows" in warning and cause(delivered) == "revision withdrawn"
    file.write_bytes(whole)
    deliver(delivered)
    assert cause(delivered) is None


def test_a_rewind_that_dies_before_it_tells_the_destination_leaves_a_delivery_due(delivered):
    with delivered.store() as store:
        sync_repairs.rewind(store, delivered.context.catalog.source("tickets"), 1)
    assert cause(delivered) == "revision withdrawn"


def test_batches_are_sized_by_bytes_also_when_long_rows_follow_short_ones(project, example, monkeypatch):
    from ingest_pipelines.destinations.spool import Spool

    sizes, read = [], Spool.read

    def measured(spool, rows):
        sizes.extend(size for _, size in rows.extents)
        return read(spool, rows)

    monkeypatch.setattr(Spool, "read", measured)
    declare(project)
    point_at(project, example)
    load(project, *({"id": n, "body": "x" * (100_000 if n >= 500 else 1)} for n in range(650)))
    assert deliver(project) == {"tickets": ("create", 650)}
    assert arrow_batches.BYTES_A_BATCH / 2 < max(sizes) < 2 * arrow_batches.BYTES_A_BATCH


@pytest.mark.parametrize("example", ["duckdb", "postgres"], indirect=True)
def test_the_table_of_an_enrichments_entities_follows_its_changes(lite, example):
    declare(lite, enrich={"graph": {"fields": "subject", "entities": {"patterns": {"order": r"#(\d+)"}}}})
    point_at(lite, example, sources=["tickets_graph"])
    for number in (1, 2):
        load(lite, {"id": number, "subject": "order #7"})
        enrichments.enrich(lite.context, "tickets")
        deliver(lite)
        assert [row["row_count"] for row in example.read("tickets_graph__nodes")] == [number]
    assert deliver(lite) == {}


@pytest.mark.parametrize("example", ["delta"], indirect=True)
def test_changes_that_are_too_large_to_merge_are_written_whole(lite, example, monkeypatch):
    monkeypatch.setattr(Delta, "largest_merge", 50_000)
    declare(lite)
    point_at(lite, example)
    for number, length, expected in ((1, 1, ("create", 1)), (2, 1, ("merge", 1)), (3, 60_000, ("replace", 3))):
        load(lite, {"id": number, "body": "x" * length})
        assert deliver(lite) == {"tickets": expected}
    assert ids(example) == [1, 2, 3]


def test_duckdb_takes_long_rows_in_small_groups_after_usual_ones(lite, example, monkeypatch):
    declare(lite)
    point_at(lite, example)
    for numbers in (range(5000), range(4000, 11_000)):
        load(lite, *({"id": number, "body": f"{len(numbers):0100}"} for number in numbers))
        deliver(lite)
        monkeypatch.setattr("ingest_pipelines.destinations.kinds.duckdb._BYTES_PER_GROUP", 100_000)
    assert ids(example) == list(range(11_000))
    assert len({part["row_group_id"] for part in example.read("pragma_storage_info('tickets')")}) > 2
