"""Totals, described series, codes, and cells of a sheet that differ from their column."""

import io
import struct
import zipfile
from datetime import date

import pytest

from ingest_pipelines.connectors.file.formats.error_cells import error_cells
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.operations.sources import drafts
from ingest_pipelines_tests.connectors.file.kit import batches, records, workbook
from ingest_pipelines_tests.connectors.file.test_layouts import table

PAYMENTS = "payee,day,currency,amount\nAldi,2024-01-02,EUR,10.50\nLidl,2024-01-03,EUR,20.25\nSpar,2024-01-03,EUR,4.00\n"


@pytest.mark.parametrize(
    "footer",
    [
        "Total: Shops, --,EUR,34.75\nTotal: Account,,EUR,99.00\nTotal : cash,2024-01-03,EUR,4.00",
        "Total,,EUR,34.75",
        "Total,2024-01-31,EUR,34.75",
        "Total Payments,,EUR,34.75",
        "Total Payments,,EUR,35",
        ",Total,EUR,34.75",
        ",,,34.75",
    ],
)
def test_totals_are_skipped(footer):
    _, rows, skipped = table(f"{PAYMENTS}{footer}\n")
    assert (len(rows), skipped) == (3, len(footer.splitlines()))


@pytest.mark.parametrize("name", ["Total Wine & More", "Total", "Sum Ting Cafe"])
@pytest.mark.parametrize("footer", ["", "Total,,,1033.75\n"])
def test_a_record_that_begins_with_total_is_kept(name, footer):
    assert table(f"{PAYMENTS}{name},2024-01-04,EUR,999.00\n{footer}")[1][3:] == [[name, "2024-01-04", "EUR", "999.00"]]


def test_a_total_agrees_with_all_rows_of_a_long_file():
    text = "name,n\n" + "".join(f"shop,{n}\n" for n in range(9000))
    assert len(records(f"{text}Total Sales,{sum(range(9000))}\n")) == 9000
    assert len(records(f"{text}Total Wine,12\n")) == 9001


@pytest.mark.parametrize("last", ["Total Sales,999", "Total,4"])
def test_a_row_that_may_be_a_total_is_a_dead_letter_until_a_setting_decides(lite, last):
    text = f"name,n\nAnn,3\nBob,5\n{last}\n"
    assert [reject.place for batch in batches(text) for reject in batch.rejects] == ["orders.csv:4"]
    assert [len(records(text, total_rows=choice)) for choice in ("skip", "keep")] == [2, 3]
    lite.write("a.csv", text)
    with pytest.raises(UpstreamError, match=r"a\.csv:4: .* --total-rows to skip"):
        drafts.add(lite.folder, "tickets", "a.csv")


@pytest.mark.parametrize(("title", "corner"), [("", ""), ("F1 RATES,,\n", "Title")])
def test_rows_that_describe_each_series_are_skipped(title, corner):
    about = "Unit,Hours,Hours\nType,Trend,Trend\nMonth,3,3\nStart,2015-03-01,2015-03-01\nObs,9,9\nSeries ID,B1X,B2Y\n"
    figures = "".join(f"{2015 + n}-03-01,{n}.5,{n}.25\n" for n in range(9))
    names, rows, skipped = table(f"{title}{corner},Farming,Mining\n{about}{figures}")
    assert (names[1:], len(rows), skipped) == (["Farming", "Mining"], 9, 6 + bool(title))


def test_a_single_series_under_its_description():
    about = "Title,Prices\nCDID,D7BT\nUnit,\nRelease date,22-04-2026\nNotes,\n"
    assert table(f"{about}2015,100.5\n2015 Q1,99.5\n2015 JAN,99.3\n")[::2] == (["Title", "Prices"], 4)


def test_words_whose_first_row_recurs_below_have_no_header():
    assert len(table("Ann,Leeds,active\nBob,York,active\nCy,Hull,left\nDi,Bath,active\n")[1]) == 4


def test_add_asks_about_a_first_row_that_recurs_only_once(lite):
    lite.write("a.csv", "Ann,Leeds,active\nBob,York,active\nCy,Hull,left\n")
    with pytest.raises(UpstreamError, match="--header-rows to 1 if it is the header"):
        drafts.add(lite.folder, "tickets", "a.csv")


def test_semicolons_in_cells_of_several_lines_do_not_separate():
    cell = "09:00;ann;Looked\n09:05;bob;Fixed\n09:10;cy;Closed"
    assert table("key,n,comment\n" + f'A,1,"{cell}"\n' * 3)[1] == [["A", "1", cell]] * 3


@pytest.mark.parametrize("before", [2, 30_000])
def test_a_leading_zero_after_the_sample_is_never_lost(lite, before):
    lite.write("in/1.csv", "id,branch\n1,1000\n2,1001\n")
    drafts.add(lite.folder, "tickets", "in/*.csv")
    lite.write("in/2.csv", "id,branch\n" + "3,1002\n" * before + "4,0077\n")
    assert lite.sync().exit_code != 0
    assert f"2.csv:{before + 2}: '0077' in branch" in lite.status("tickets").last_error
    definition = (lite.folder / "sources/tickets.yaml").read_text()
    lite.write("sources/tickets.yaml", definition.replace("branch: integer", "branch: text"))
    assert lite.sync().exit_code == 0
    assert [row["branch"] for row in lite.rows()] == ["1000", "1001", "1002", "0077"]


def test_a_leading_zero_just_past_the_sample_makes_the_column_text(lite):
    lite.write("a.csv", "id,branch\n" + "".join(f"{n},1002\n" for n in range(20_001)) + "20001,0077\n")
    assert drafts.add(lite.folder, "tickets", "a.csv").settings["columns"] == {"id": "integer", "branch": "text"}


def sheet_column(*cells, **dialect):
    return [row["x"] for row in records(workbook(a=[["id", "x"], *map(list, enumerate(cells))]), **dialect)]


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ([89.25, "1,250.50", "(3)", "n/a"], [89.25, 1250.5, -3, None]),
        ([1, "1.234", "12,5"], [1, 1234, 12.5]),
        ([date(2024, 1, 5), "31/01/2024", "01/02/2024"], [date(2024, 1, 5), date(2024, 1, 31), date(2024, 2, 1)]),
        ([True, "FALSE", False], [True, False, False]),
        ([4242, "0077"], [4242, "0077"]),
        ([12, 13, "A1", "14"], [12, 13, "A1", "14"]),
        ([1, "$2", "£3"], [1, "$2", "£3"]),
    ],
)
def test_values_typed_as_text_get_the_type_of_their_column(cells, values):
    assert sheet_column(*cells) == values


def test_ambiguous_text_among_numbers_needs_a_setting():
    with pytest.raises(UpstreamError, match=r"'1,250' in x .* file\.decimal_mark"):
        sheet_column(2.5, "1,250")
    assert sheet_column(2.5, "1,250", decimal_mark="point") == [2.5, 1250]


def errors_in(members):
    with zipfile.ZipFile(io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
        return error_cells(io.BytesIO(), archive, ["S"])["S"]


def test_errors_are_found_in_ods():
    content = """<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:c="c"><t:table t:name="S">
    <t:table-row t:number-rows-repeated="2"><t:table-cell><c:p>#REF!</c:p></t:table-cell></t:table-row>
    <t:table-row><t:table-cell t:number-columns-repeated="3"/>
    <t:table-cell c:value-type="error"><c:p>#DIV/0!</c:p></t:table-cell></t:table-row></t:table></d>"""
    assert errors_in({"content.xml": content}) == {(2, 3): "#DIV/0!"}


def test_errors_are_found_in_xlsb():
    members = {
        "xl/workbook.bin": b"\x9c\x01\x0e" + struct.pack("<8xI", 1) + "r".encode("utf-16-le"),
        "xl/_rels/workbook.bin.rels": '<links><link Id="r" Target="s.bin"/></links>',
        "xl/s.bin": struct.pack("<BBI", 0, 4, 2) + struct.pack("<BBI4xB", 11, 9, 3, 7),
    }
    assert errors_in(members) == {(2, 3): "#DIV/0!"}


def test_an_error_in_xls_is_not_an_empty_cell(shared_data):
    content = (shared_data / "readxl/deaths.xls").read_bytes()
    age = content.index(struct.pack("<d", 69))  # The first age is the result of a formula.
    content = content[:age] + b"\x02\x00\x07\x00\x00\x00\xff\xff" + content[age + 8 :]
    assert [row["Age"] for row in records(content, sheet="arts")][:2] == ["#DIV/0!", 60]
