import csv
import io
import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow.parquet as pq
import pytest

from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import IngestError, UsageError
from ingest_pipelines.operations.results import exports
from ingest_pipelines.store.data import arrow_batches
from ingest_pipelines_tests.scripted import declare, load

TYPES = {"amount": "decimal", "at": "timestamp", "day": "date", "extra": "json"}
FULL = {
    "id": 2**62 + 1,
    "amount": "12345678901234567890.123456789",
    "at": "2026-01-02T03:04:05.000006Z",
    "day": "2026-01-02",
    "extra": [1, {"a": "é"}],
    "open": True,
    "ratio": 0.1,
    "note": "=1+1",
}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(arrow_batches, "ROWS_A_BATCH", 1)
    monkeypatch.setattr(arrow_batches, "BYTES_A_BATCH", 1)  # PostgreSQL's batches are cut by size alone.


def exported(project, name="tickets", form="jsonl", **options):
    sink = io.BytesIO()
    exports.write(project.context, name, sink, form, **options)
    if form == "parquet":
        return pq.read_table(io.BytesIO(sink.getvalue())).to_pylist()
    text = sink.getvalue().decode()
    return list(csv.DictReader(io.StringIO(text)) if form == "csv" else map(json.loads, text.splitlines()))


def test_every_format_keeps_each_value_exact(project):
    declare(project, columns=TYPES)
    load(project, {"id": 1, "amount": "1.5"}, FULL)
    assert exported(project) == json.loads(exact_json.document(project.rows()))
    assert exported(project, form="parquet")[1] == FULL | {
        "amount": Decimal(FULL["amount"]),
        "at": datetime(2026, 1, 2, 3, 4, 5, 6, UTC),
        "day": date(2026, 1, 2),
        "extra": '[1,{"a":"é"}]',
    }
    _, row = exported(project, form="csv")
    assert (row["id"], row["amount"], row["note"], row["open"]) == (str(FULL["id"]), FULL["amount"], "'=1+1", "true")


def test_an_export_shows_one_state_though_a_load_commits_meanwhile_and_older_ones_stay_readable(project):
    declare(project)
    before = [{"id": number, "note": "old"} for number in range(4)]
    load(project, *before)

    def meanwhile(rows):
        if rows == 1:
            load(project, *({"id": number, "note": "new"} for number in range(6)))

    assert exported(project, progress=meanwhile) == before
    assert [row["note"] for row in exported(project)] == ["new"] * 6
    assert sorted(exported(project, as_of="1"), key=lambda row: row["id"]) == before


def test_variants_and_child_tables_are_exported_as_unions(project):
    declare(project, variants={"eu": {}, "us": {}}, shape={"children": ["lines"]})
    load(project, {"id": 1, "size": 2**60 + 1, "lines": [{"n": 1, "paid": True}]}, name="tickets_eu")
    with pytest.raises(IngestError, match="ingest sync tickets_us"):
        exported(project)
    load(project, {"id": 1, "size": 0.5, "only": "x", "lines": [{"n": "two"}]}, name="tickets_us")
    assert exported(project, form="parquet") == [
        {"variant": "eu", "id": 1, "size": 2**60 + 1, "only": None},
        {"variant": "us", "id": 1, "size": Decimal("0.5"), "only": "x"},
    ]
    queried = [row["size"] for row in project.query("select size from tickets order by variant")]
    assert list(map(str, queried)) == [str(2**60 + 1), "0.5"]
    assert exported(project, "tickets_eu__lines") == project.rows("tickets_eu__lines")
    lines = exported(project, "tickets__lines", "parquet")
    assert [(row["variant"], row["n"], row["paid"]) for row in lines] == [("eu", "1", True), ("us", "two", None)]
    with pytest.raises(UsageError, match="tickets_eu__lines"):
        exported(project, "tickets_eu__line")


def test_a_file_is_whole_or_untouched_and_replaced_only_by_consent(lite, tmp_path):
    declare(lite)
    load(lite, {"id": 1}, {"id": 2})
    (folder := tmp_path / "out").mkdir()
    (file := folder / "tickets.csv").write_text("mine")

    def interrupt(rows):
        raise KeyboardInterrupt

    with pytest.raises(UsageError, match="--yes"):
        exports.to_file(lite.context, "tickets", file, "csv")
    with pytest.raises(KeyboardInterrupt):
        exports.to_file(lite.context, "tickets", file, "csv", confirm=bool, progress=interrupt)
    assert [(one, one.read_text()) for one in folder.iterdir()] == [(file, "mine")]
    assert exports.to_file(lite.context, "tickets", file, "csv", confirm=bool) == 2
    assert file.read_text().split() == ["id", "1", "2"]
    for wrong in (folder, folder / "missing/a.csv", lite.folder / ".ingest/store.db"):
        with pytest.raises(IngestError, match=r"file|folder"):
            exports.to_file(lite.context, "tickets", wrong, "csv", confirm=bool)


def test_the_command_writes_to_standard_output_and_asks_for_a_format(lite):
    declare(lite)
    load(lite, {"id": 1})
    assert lite.run("export", "tickets", "-").stdout == '{"id":1}\n'
    assert "--format" in lite.run("export", "tickets", "out.txt", exits=2).stderr
