"""Tables as people lay them out, read with no definition to help."""

import io
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.connectors.file.kit import declare, load, records, workbook


def table(content):
    """Its column names, its rows and how many lines were skipped."""
    batches = list(read(io.BytesIO(content.encode() if isinstance(content, str) else content), "a"))
    assert not any(batch.rejects for batch in batches)
    rows = [list(record.values()) for batch in batches for record in batch.records]
    return list(batches[0].header), rows, sum(batch.skipped for batch in batches)


BODY = "Ann,3,4.5\nBob,5,6.5\n"


@pytest.mark.parametrize(
    ("top", "names", "skipped"),
    [
        ("", "column_1|column_2|column_3", 0),
        ("Statement\n\n", "column_1|column_2|column_3", 1),
        ("Account:,12,\n", "column_1|column_2|column_3", 1),
        ("name,n,x\n", "name|n|x", 0),
        ("name,2023,2024\n", "name|2023|2024", 0),
        (",,x\n", "column_1|column_2|x", 0),
        ("Sales, north, by person\nname,n,x\n", "name|n|x", 1),
        ("Sales,north,by,person\nname,n,x\n", "name|n|x", 1),
        ("Printed,by me,\nname,n,x\n", "name|n|x", 1),
        ("from,2024-01-01,5,to,6\n\nname,n,x\n", "name|n|x", 1),
        ("name,weight,height\n,kg,m\n", "name|weight kg|height m", 0),
        ("name,Sales,\n,2023,2024\n", "name|Sales 2023|Sales 2024", 0),
        ("First,Sales,Sales\nname,units,price\n", "First name|Sales units|Sales price", 0),
    ],
)
def test_what_stands_above_the_records(top, names, skipped):
    found = table(top + BODY)
    assert found[1] == [["Ann", "3", "4.5"], ["Bob", "5", "6.5"]]
    assert ("|".join(found[0]), found[2]) == (names, skipped)


@pytest.mark.parametrize("first", ["Zoe,n/a,unknown", "Zoe,,", "Zoe,many,2.5", "Zoe,2020,7.5"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_an_odd_first_record_is_no_header(first, gap):
    names, rows, skipped = table(f"name,n,x\n{gap}{first}\n{gap}{BODY}")
    assert (names, rows[0], len(rows), skipped) == (["name", "n", "x"], first.split(","), 3, 0)


def test_a_remark_under_an_unnamed_column_is_a_value():
    assert table("name,town,\nAnn,Ely,moved\nBob,York,\nCy,Hull,\n")[1][:2] == [
        ["Ann", "Ely", "moved"],
        ["Bob", "York"],
    ]


@pytest.mark.parametrize(
    "notes",
    [
        "Source: the office, 2024, table 3",
        "1) Figures for May are provisional,,",
        "\nNotes:,,\nprovisional,,\nAnn,,",
        "\n,Closing balance,11",
        ",Transactions total,11,,",
        "-----\n共2笔记录",
        "Some,,\n,words under,\n,,the figures",
    ],
)
def test_notes_below_are_skipped(notes):
    _, rows, skipped = table(f"name,n,x,y\nAnn,3,4.5,1\nBob,5,6.5,1\n{notes}\n".replace(",,\n", ",,,\n"))
    assert (len(rows), skipped) == (2, len(notes.strip().splitlines()))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ('id,v\n1,"27\\" wide"\n2,"C:\\temp, \\"x\\""\n', ['27" wide', 'C:\\temp, "x"']),
        ('id,v\n1,"C:\\dir\\"\n2,b\n', ["C:\\dir\\", "b"]),
        ('id,v\n1,="0123"\n2,"=""007"""\n', ["0123", "007"]),
        ('id\tv\tn\n1\t"Weird Al" Y\t1\n2\t5" disk\t2\n', ['"Weird Al" Y', '5" disk']),
        ('id\tv\tn\n1\t"open\t1\n2\tshut"\t2\n', ['"open', 'shut"']),
        ('id\tv\tn\n1\t"two\nlines"\t1\n2\t"a ""b"""\t2\n', ["two\nlines", 'a "b"']),
        ('id,v,n\n1,"1,099"\t,5\n2,1000000112\t,6\n', ["1,099", "1000000112"]),
    ],
)
def test_each_way_of_quoting(text, cells):
    assert [row[1] for row in table(text)[1]] == cells


def test_decimal_commas_do_not_pass_for_separators():
    assert table("1,5;2,5\n3,5;4,5\n")[1] == [["1,5", "2,5"], ["3,5", "4,5"]]


def test_a_declared_encoding_outranks_utf_8_and_a_mark_against_it_is_refused():
    assert records("id,v\n1,学校\n".encode("gbk"), encoding="gbk")[0]["v"] == "学校"
    assert records('"id",v\n1,é\n'.encode("utf-8-sig"), encoding="utf8") == [{"id": "1", "v": "é"}]
    with pytest.raises(UpstreamError, match="marked as utf-8, not gbk"):
        records("id,v\n1,é\n".encode("utf-8-sig"), encoding="gbk")


def test_amounts_lose_their_currency_only_if_they_share_it():
    def amounts(*cells):
        return [row["v"] for row in records("id;v\n" + "".join(f"1;{c}\n" for c in cells), types={"v": "decimal"})]

    assert amounts("£2,450.10", "-£3.00", "(£4.00)", "£-5.00") == ["2450.10", "-3.00", "-4.00", "-5.00"]
    assert amounts("12,50 EUR", "3") == ["12.50", "3"]
    assert amounts("£1.00", "$2.00") == ["£1.00", "$2.00"]


@pytest.mark.parametrize("placeholder", ["-", ".", "..", "--"])
def test_a_placeholder_among_plain_numbers_is_null(placeholder):
    assert [row["v"] for row in records(f"id,v\n1,{placeholder}\n2,5\n", types={"v": "float"})] == ["", "5"]


def sheet_with(rows, change):
    book = openpyxl.load_workbook(io.BytesIO(workbook(data=rows)))
    change(book.active)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_merged_cell_gives_its_value_to_each_of_its_rows():
    rows = [["region", "Sales", None], [None, "units", "price"], ["North", 1, 2], [None, 3, 4], [None, None, None]]
    content = sheet_with(rows, lambda sheet: [sheet.merge_cells(cells) for cells in ("B1:C1", "A3:A5")])
    assert table(content) == (["region", "Sales units", "Sales price"], [["North", 1, 2], ["North", 3, 4]], 0)


def test_a_stray_cell_far_away_is_a_note_and_costs_no_memory():
    content = sheet_with([["id", "v"], [1, 2], [3, 4]], lambda sheet: sheet.cell(1_000_000, 16_000, "x"))
    names, rows, skipped = table(content)
    assert (len(names), rows, skipped) == (4, [[1, 2], [3, 4]], 1)


def test_a_formula_that_was_never_calculated_is_refused_unless_it_is_a_total():
    with pytest.raises(UpstreamError, match=r"formula in B3 \(=A3\*2\) was never calculated"):
        table(workbook(data=[["id", "v"], [1, 2], [2, "=A3*2"]]))
    assert table(workbook(data=[["id", "v"], [1, 2], ["Total", "=SUM(B2:B2)"]]))[1:] == ([[1, 2]], 1)


def test_sparks_times_and_a_map_inside_a_struct(project):
    nested = pa.array(
        [{"n": 1, "m": [("a b", 2)]}], pa.struct({"n": pa.int64(), "m": pa.map_(pa.string(), pa.int64())})
    )
    columns = {"id": [1], "until": [datetime.fromisoformat("9999-12-31")], "s": nested}
    pq.write_table(pa.table(columns), project.folder / "a.parquet", use_deprecated_int96_timestamps=True)
    declare(project, "a.parquet")
    load(project)
    (row,) = project.rows("orders")
    assert (row["until"].year, row["s__n"], row["s__m"]) == (9999, 1, {"a b": 2})
