"""Compression, JSON, Parquet and xlsx."""

import bz2
import gzip
import io
import json
import lzma
import sys
import tracemalloc
import zipfile
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines_tests.connectors.file.kit import batches, declare, letters, load, numbered, records, workbook

ROWS = [{"id": str(number), "name": "first"} for number in range(1, 6001)]


def zipped(*contents):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/._part", b"\0\5\x16\7")
        for number, content in enumerate(contents):
            archive.writestr(f"part-{number}", content)
    return saved.getvalue()


def parquet(table):
    pq.write_table(table, saved := io.BytesIO(), row_group_size=4000)
    return saved.getvalue()


def as_lines(rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()


PACKERS = [gzip.compress, bz2.compress, lzma.compress, zipped, lambda data: pa.compress(data, "zstd", asbytes=True)]
WRITERS = {
    "csv": lambda: numbered(6000).encode(),
    "json": lambda: json.dumps(ROWS, indent=1).encode(),
    "jsonl": lambda: as_lines(ROWS),
    "parquet": lambda: parquet(pa.Table.from_pylist(ROWS)),
    "xlsx": lambda: workbook(a=[["id", "name"], *(list(row.values()) for row in ROWS)]),
    "zip": lambda: zipped(numbered(3000), as_lines(ROWS[3000:])),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_format_is_known_by_its_content_and_resumes_after_any_batch(kind):
    content = gzip.compress(WRITERS[kind]())
    found, seen = batches(content, "orders.json" if kind == "csv" else "orders.csv"), []
    assert len(found) > 1
    for batch in found:
        seen += batch.records
        assert seen + records(content, after=(batch.member, batch.position)) == ROWS


@pytest.mark.parametrize("pack", PACKERS)
def test_an_archive_is_read_whole_or_fails(pack):
    packed = pack(numbered(6000).encode())
    assert records(packed) == ROWS
    for kept in (len(packed) // 2, len(packed) - 3):
        with pytest.raises(UpstreamError, match="cut short"):
            records(packed[:kept])


@pytest.mark.parametrize("kind", ["json", "jsonl", "parquet", "xlsx"])
def test_a_truncated_file_fails(kind):
    with pytest.raises(UpstreamError, match="cut short"):
        records(WRITERS[kind]()[:-5], "orders")


def test_json_fails_wherever_it_is_cut():
    whole = '{"n": [1], "data": {"items": [{"id": 1, "a": "x"}, {"id": 2.5, "b": true}]}, "more": null}'
    assert [row["id"] for row in records(whole, records="Data.items")] == [1, Decimal("2.5")]
    for end in range(1, len(whole)):
        with pytest.raises(UpstreamError, match="cut short"):
            records(whole[:end], records="data.items")


@pytest.mark.parametrize(
    ("content", "dialect", "message"),
    [
        ('{"data": [{"id": 1}]}', {}, r"Set file\.records to data"),
        ('{"error": "denied"}', {"records": "data"}, "has no list at data. It has error"),
        ('{"data": null}', {"records": "data"}, "has no list at data"),
        ("<!DOCTYPE html><p>Sign in", {}, "is a web page"),
        ("", {}, "is empty"),
    ],
)
def test_what_holds_no_records_is_no_empty_success(content, dialect, message):
    with pytest.raises(UpstreamError, match=message):
        records(content, "orders.json", **dialect)


@pytest.mark.parametrize("kind", ["csv", "json", "jsonl"])
def test_memory_does_not_grow_with_the_file(kind):
    def peak(count):
        rows = [{"id": str(number), "name": "x" * 2000} for number in range(count)]
        text = {"csv": numbered(count, "x" * 2000).encode(), "json": json.dumps(rows).encode(), "jsonl": as_lines(rows)}
        stream = io.BytesIO(text[kind])
        tracemalloc.start()
        try:
            assert sum(len(batch.records) for batch in read(stream, "orders")) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # The smaller file has to fill the largest buffer, which CSV starts to use after 5,000 rows.
    assert peak(20_000) < 1.5 * peak(10_000)


def test_one_broken_line_among_a_thousand_is_one_dead_letter(lite):
    lite.write("orders.jsonl", (as_lines(ROWS[:499]) + b'{"id": \n' + as_lines(ROWS[500:1000])).decode())
    declare(lite, "orders.jsonl")
    assert load(lite).written == 999
    assert letters(lite) == [("orders.jsonl:500", "the line is not JSON: Expecting value")]


def test_parquet_keeps_its_types(project):
    row = {
        "id": 1,
        "total": Decimal("34.70"),
        "at": datetime(2024, 3, 1, 10, 30, 0, 5, UTC),
        "day": date(2024, 3, 1),
        "zip": "01234",
        "tags": ["a"],
    }
    table = pa.Table.from_pylist([row | {"customer": {"plan": "pro"}}])
    table = table.set_column(2, "at", table["at"].cast(pa.timestamp("ns", "Europe/Paris")))
    (project.folder / "orders.parquet").write_bytes(parquet(table))
    declare(project, "orders.parquet")
    load(project)
    assert project.rows("orders") == [row | {"customer__plan": "pro"}]


@pytest.mark.parametrize(
    ("kind", "good", "stored", "bad"),
    [
        ("integer", "-007", -7, "1_0"),
        ("integer", "12", 12, "9223372036854775808"),
        ("float", ".5", 0.5, "inf"),
        ("decimal", "34.70", Decimal("34.70"), "1-2"),
        ("boolean", "YES", True, "maybe"),
        ("date", "2024-03-01", date(2024, 3, 1), "2024-W09-5"),
        ("timestamp", "2024-03-01 10:30", datetime(2024, 3, 1, 10, 30, tzinfo=UTC), "2024030110"),
    ],
)
def test_a_cell_is_read_alike_in_a_clean_column_and_beside_a_misfit(lite, kind, good, stored, bad):
    for name, last in (("clean", ""), ("dirty", f"3,{bad}\n")):
        lite.write(f"{name}.csv", f"id,x\n1,{good}\n2,\n{last}")
        declare(lite, f"{name}.csv", name, columns={"x": kind})
        assert load(lite, name).failed == bool(last)
        assert [row["x"] for row in lite.rows(name)] == [stored, None]


def test_a_missing_library_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(DefinitionError, match=r"ingest-pipelines\[xlsx\]"):
        records(workbook(a=[["id"], [1]]))


def test_sheets_with_different_headers_are_named_until_one_is_chosen():
    book = workbook(Orders=[["id", "total"], [1, 2.5]], People=[["id", "name"], [7, "Ann"]], Blank=[])
    with pytest.raises(UpstreamError, match=r"different headers: Orders, People\. Choose one with file\.sheet"):
        records(book)
    assert records(book, sheet="people") == [{"id": 7, "name": "Ann"}]
    with pytest.raises(UpstreamError, match="has no sheet Sales"):
        records(book, sheet="Sales")


def test_sheets_with_one_header_are_one_table():
    book = workbook(Notes=[["Read me"]], May=[["id", "n"], [1, 2]], June=[["id", "n"], [2, None]])
    assert records(book) == [{"id": 1, "n": 2}, {"id": 2, "n": None}]


def test_a_number_in_a_declared_date_column_is_a_count_of_days(lite):
    (lite.folder / "a.xlsx").write_bytes(workbook(a=[["id", "day", "at"], [1, 45292, 45292.5]]))
    lite.write(
        "sources/a.yaml", {"file": {"path": "a.xlsx"}, "key": "id", "columns": {"day": "date", "at": "timestamp"}}
    )
    lite.sync("a")
    assert lite.rows("a") == [{"id": 1, "day": date(2024, 1, 1), "at": datetime.fromisoformat("2024-01-01T12:00Z")}]


def test_a_sheet_gives_the_rows_of_its_csv_and_hides_no_error_cell(lite):
    names = ["id", "total", "day", "at", "paid", "code"]
    cells = [
        [1, 34.7, date(2024, 3, 1), datetime.fromisoformat("2024-03-01T10:30"), True, 12],
        [2, 1.234, None, date(2024, 3, 2), False, "A1"],
        [3, "#DIV/0!", None, None, True, None],
    ]
    (lite.folder / "a.xlsx").write_bytes(workbook(a=[[], *([None, *row] for row in [names, *cells])]))
    lite.write("a.csv", "\n".join(",".join("" if c is None else str(c) for c in row) for row in [names, *cells]))
    columns = {"id": "integer", "total": "decimal", "day": "date", "at": "timestamp", "paid": "boolean"}
    for name, path in (("orders", "a.xlsx"), ("plain", "a.csv")):
        declare(lite, path, name, columns=columns)
        counts = load(lite, name)
        assert (counts.written, counts.failed) == (2, 1)
    assert lite.rows("orders") == lite.rows("plain")
    assert [row["total"] for row in lite.rows("orders")] == [Decimal("34.7"), Decimal("1.234")]
