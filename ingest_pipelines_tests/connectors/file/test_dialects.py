"""CSV as people save it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.connectors.file.kit import batches, numbered, records

CLEAN = "id,name,zip\n1,Zoë Müller,01234\n2,José,\n"
ROWS = [{"id": "1", "name": "Zoë Müller", "zip": "01234"}, {"id": "2", "name": "José", "zip": ""}]
SAVED = {
    **{f"separated by {sign!r}": CLEAN.replace(",", sign) for sign in (";", "\t", "|", ", ", " ; ")},
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "sep line": "sep=:\n" + CLEAN.replace(",", ":"),
    "title": "Orders, by id, March\n\n" + CLEAN,
    "padded title": "Orders,,\nExported,2024-03-01,\n,,\n" + CLEAN,
    "title that names the key": "ID,77\n\n" + CLEAN,
    "group names": "Who,,Where\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n  \n,,\n"),
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "trailing separator under the header only": "id,name,zip\n1,Zoë Müller,01234,\n2,José,,\n",
    "repeated header": CLEAN.replace("2,J", "\ufeffID,Name,ZIP\n2,J"),
    "total": CLEAN + "Total,,3\n",
    "notes": CLEAN + "\nAll figures are provisional\nSource: the shop\n(2 rows)\n",
    "spaces after quotes": CLEAN.replace("José", '"José" '),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_rows_however_it_was_saved(way):
    assert records(SAVED[way]) == ROWS


@given(st.lists(st.lists(st.text('ab ,;"\n\r\té'), min_size=2, max_size=2), min_size=1), st.sampled_from(",;\t"))
def test_quoted_cells_arrive_exactly(cells, separator):
    rows = [[str(number), *row] for number, row in enumerate(cells)]
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_ALL).writerows([["id", "x", "y"], *rows])
    assert [list(record.values()) for record in records(text.getvalue())] == rows


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Иван Петров"), ("cp1250", "Łukasz Dvořák"), ("cp932", "山田 太郎"), ("mac_roman", "Zoë Müller")],
)
def test_a_guessed_encoding_is_reported_and_a_declared_one_is_obeyed(encoding, name):
    content = f"id,name\n1,{name}\n".encode(encoding)
    assert any("If not, set file.encoding" in text for text in batches(content)[0].assumptions)
    assert records(content, encoding=encoding) == [{"id": "1", "name": name}]


def test_an_accent_far_into_a_file_decides_its_encoding():
    assert records((numbered(40_000) + "0,José\n").encode("cp1252"))[-1]["name"] == "José"


def test_repeated_and_missing_headings_lose_no_cell():
    assert records(",id,name,Name\n0,1,a,b\n") == [{"column_1": "0", "id": "1", "name": "a", "Name_2": "b"}]


def test_a_last_record_is_not_taken_for_a_footer():
    assert records("id,name\n1,a\ncreated by,b\n")[-1] == {"id": "created by", "name": "b"}
    assert [row["id"] for row in records("id,name,n\n1,a,2\n2,Total,3\n")] == ["1", "2"]
    assert [row["id"] for row in records("id,name,n\n1,a,2\nTotal Energies,,3\n\nNew York,,\n")][1:] == [
        "Total Energies",
        "New York",
    ]


def test_a_ragged_row_is_rejected_with_its_line():
    found = batches('id,name,zip\n1,"two\nlines",5\n2,Smith, John,\n3,c,5\n4,"5" disk,5\n6,f,5\n7')
    assert [record["id"] for batch in found for record in batch.records] == ["1", "3", "6"]
    assert sorted(one.place for batch in found for one in batch.rejects) == [f"orders.csv:{n}" for n in (4, 6, 8)]


@pytest.mark.parametrize("rest", ["3,c\n", '3,"c"\n4,d\n', ""])
def test_an_unclosed_quote_fails_with_its_line(rest):
    with pytest.raises(UpstreamError, match=r"orders\.csv:3: a quote opens"):
        records('id,name\n1,a\n2,"b\n' + rest)


def test_a_second_header_in_another_order_fails():
    with pytest.raises(UpstreamError, match=r"orders\.csv:3 is a second header"):
        records("id,name\n1,a\nname,id\nb,2\n")


def test_the_header_can_be_named_by_its_line():
    assert records("id,a\nb,c\n1,2\n", header_line=2) == [{"b": "1", "c": "2"}]


def column(kind, *values, separator=";", **dialect):
    text = f"id{separator}x\n" + "".join(f'{at}{separator}"{value}"\n' for at, value in enumerate(values))
    return [record["x"] for record in records(text, types={"x": kind}, **dialect)]


@pytest.mark.parametrize(
    ("kind", "written", "meant"),
    [
        ("decimal", ["1.234", "12,5", "1.234.567,80"], ["1234", "12.5", "1234567.80"]),
        ("decimal", ["1,234", "1.234", "12.5"], ["1234", "1.234", "12.5"]),
        ("decimal", ["1\xa0234,5", "1'234.50", "(3,5)", "3,5-", "N/A"], ["1234.5", "1234.50", "-3.5", "-3.5", ""]),
        ("decimal", ["1,23,4", "5 kg"], ["1,23,4", "5 kg"]),
        ("integer", ["1,200"], ["1200"]),
        ("date", ["01/02/2024", "25/03/2024"], ["2024-02-01T00:00:00", "2024-03-25T00:00:00"]),
        ("timestamp", ["1/2/24 1:05 PM", "3/25/24 12:00 AM"], ["2024-01-02T13:05:00", "2024-03-25T00:00:00"]),
        ("date", ["01.02.2024", "1 Feb 2024", "February 1, 2024", "2024/2/1", "45323"], ["2024-02-01T00:00:00"] * 5),
        ("timestamp", ["Thu, 01 Feb 2024 10:00:00 +0100"], ["2024-02-01T10:00:00+01:00"]),
    ],
)
def test_declared_columns_are_read_in_other_spellings(kind, written, meant):
    assert column(kind, *written) == meant


def test_evidence_counts_however_late_it_comes():
    assert column("date", *["01/02/2024"] * 6000, "02/13/2024")[0] == "2024-01-02T00:00:00"
    assert column("decimal", *["1.234"] * 6000, "0,5", separator=",")[0] == "1234"


def test_a_file_separated_by_commas_has_decimal_points_unless_it_shows_otherwise():
    assert column("decimal", "1.234", separator=",") == ["1.234"]


@pytest.mark.parametrize(
    ("kind", "values", "setting", "meant"),
    [
        ("decimal", ["7", "1.234"], {"decimal_mark": "comma"}, "1234"),
        ("date", ["03/03/2024", "01/02/2024"], {"date_order": "month_first"}, "2024-01-02T00:00:00"),
        ("date", ["13/01/2024", "01/02/2024", "01/13/2024"], {"date_order": "day_first"}, "2024-02-01T00:00:00"),
    ],
)
def test_an_ambiguous_value_fails_with_the_setting_that_settles_it(kind, values, setting, meant):
    with pytest.raises(UpstreamError, match=rf"orders\.csv:3: '{values[1]}' in x .* file\.{next(iter(setting))}"):
        column(kind, *values)
    assert column(kind, *values, **setting)[1] == meant
