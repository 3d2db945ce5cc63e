"""`add`, then `sync`, with no edit."""

from decimal import Decimal

import pytest

from ingest_pipelines.operations.sources import drafts
from ingest_pipelines_tests.connectors.file.kit import workbook


def added(project, text, encoding="utf-8"):
    (project.folder / "a.csv").write_bytes(text.encode(encoding))
    draft = drafts.add(project.folder, "tickets", "a.csv")
    assert project.sync().outcome == "ok"
    return draft


def test_a_file_without_a_sure_key_is_replaced(lite):
    draft = added(lite, "day,item,cost\n2024-01-02,Radio,499\n2024-01-03,Lamp,120\n")
    assert (draft.settings["mode"], "key" in draft.settings) == ("replace", False)
    lite.write("a.csv", "day,item,cost\n2024-01-02,Radio,4.99\n2024-01-02,Radio,4.99\n")
    lite.sync()
    assert [row["cost"] for row in lite.rows()] == [Decimal("4.99")] * 2


@pytest.mark.parametrize(
    ("name", "values", "kind"),
    [
        ("reference", ["18753493.6090", "18753493.7"], None),
        ("x", ["18753493.6090", "18753493.609"], None),
        ("x", ["+4420794600", "+4420794601"], None),
        ("x", ["£2,450.10", "£3"], "decimal"),
        ("x", ["£2", "$3"], None),
        ("x", ["+5.20", "-"], "decimal"),
        ("x", ["1,031", "2,540", "7,001", "69", "455"], "integer"),
        ("Betrag", ["5", "7"], "decimal"),
        ("total count", ["5", "7"], "integer"),
    ],
)
def test_the_type_of_a_column(lite, name, values, kind):
    draft = added(lite, f"id;{name}\n" + "".join(f"{at};{value}\n" for at, value in enumerate(values)))
    assert draft.settings["columns"].get(name) == kind


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("gb18030", "北京市朝阳区的商店购买了日用百货商品"),
        ("cp932", "東京都の店で日用品を購入しました"),
        ("cp1251", "Оплата покупки в магазине продуктов"),
        ("cp1250", "Příchozí úhrada na běžný účet, děkujeme"),
    ],
)
def test_a_guessed_encoding_is_written_down(lite, encoding, text):
    draft = added(lite, "id;name\n" + "".join(f"{n};{text}\n" for n in range(9)), encoding)
    assert (draft.settings["file"]["encoding"], lite.rows()[0]["name"]) == (encoding, text)


def test_rows_that_leave_out_their_last_cells_are_padded(lite):
    draft = added(lite, "id,name,note\n1,a\n2,b\n3,c,x\n")
    assert (draft.settings["file"]["short_rows"], [row["note"] for row in lite.rows()]) == ("pad", ["", "", "x"])


@pytest.mark.parametrize(
    ("text", "question"), [("Ann,Ely\nBob,York\n", "'Ann, Ely' the header?"), ("id,at\n1,01/02/2024\n", "month first?")]
)
def test_what_has_two_readings_is_asked_about(lite, text, question):
    assert [doubt for doubt in added(lite, text).unsure if question in doubt]


def test_a_refusal_names_the_flag_that_answers_it(lite):
    (lite.folder / "a.xlsx").write_bytes(workbook(a=[["id", "x"], [1, 2]], b=[["day", "y"], ["01/02/2024", 4]]))
    assert "Choose one with --sheet." in lite.run("add", "tickets", "a.xlsx", exits=1).stderr
    lite.run("add", "tickets", "a.xlsx", "--sheet", "b", "--date-order", "day_first")
    lite.sync()
    assert [str(row["day"]) for row in lite.rows()] == ["2024-02-01"]
