"""Which files are read, and when."""

import gzip
import os
from decimal import Decimal

import fsspec
import pytest

from ingest_pipelines.connectors import connect
from ingest_pipelines.connectors.file import connector
from ingest_pipelines.connectors.file.manifest import Manifest
from ingest_pipelines.domain import Window
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.file.kit import declare, failure, load, numbered
from ingest_pipelines_tests.scripted import settings_from
from ingest_pipelines_tests.upstream import Response


class TestConformance(ConnectorSuite):
    @pytest.fixture
    def example(self, lite):
        lite.write("in/1.csv", numbered(5000))
        lite.write("in/2.jsonl", '{"id": "a"}\n{"id": "b"}\n')
        declare(lite, "in/")
        return Example(lite.folder, "orders", rows=5002)


def names(project):
    return {row["id"]: row["name"] for row in project.rows("orders")}


def pages(file, resume=None):
    source = Source("orders", settings_from({"file": {"path": str(file)}, "key": "id"}))
    return connect(source, source.upstream, "unordered").pages(Window(), resume, Deadline())


def test_only_new_content_is_loaded_and_the_later_file_wins(lite, monkeypatch):
    lite.write("in/part-10.csv", "id,name\n1,later\n")
    early = lite.write("in/part-2.csv", numbered(2))
    lite.write("in/~$part-2.csv", "a lock")
    declare(lite, "in/*.csv")
    assert (load(lite).read, names(lite)) == (3, {"1": "later", "2": "first"})
    with monkeypatch.context() as patch:
        patch.delattr(connector, "_hash_content")  # so that reading any file would fail
        assert load(lite).read == 0
    os.utime(early, (0, 0))
    assert load(lite).read == 0
    early.rename(early.with_name("part-99.csv"))
    assert load(lite).read == 0
    lite.write("in/part-100.csv", "id,name\n3,new\n")
    assert (load(lite).read, names(lite)) == (1, {"1": "later", "2": "first", "3": "new"})


def test_a_change_is_seen_though_it_keeps_size_and_time_or_goes_back(lite):
    declare(lite, "orders.csv")
    for name in ("one", "two", "one"):
        os.utime(lite.write("orders.csv", numbered(1, name)), (0, 0))
        assert (load(lite).written, names(lite)) == (1, {"1": name})


def test_a_file_that_is_put_back_after_half_a_load_is_loaded_again(lite):
    declare(lite, "orders.csv")
    lite.write("orders.csv", numbered(6000))
    load(lite)
    lite.write("orders.csv", numbered(6000, "bad") + '0,"\n')
    assert "not closed" in failure(lite)
    assert "bad" in names(lite).values()
    lite.write("orders.csv", numbered(6000))
    load(lite)
    assert set(names(lite).values()) == {"first"}


def test_a_changed_reading_setting_reads_the_files_again(lite):
    lite.write("orders.csv", "id;total\n1;1.234\n")
    for mark, total in (("point", "1.234"), ("comma", "1234")):
        declare(lite, "orders.csv", file={"decimal_mark": mark}, columns={"total": "decimal"})
        load(lite)
        assert lite.rows("orders") == [{"id": "1", "total": Decimal(total)}]


def test_a_heading_names_the_same_column_in_every_file(lite):
    declare(lite, "in", key="OrderID")
    lite.write("in/1.csv", "OrderID,Unit Price\n1,a\n")
    lite.write("in/2.csv", "order_id, UNIT  PRICE \n2,b\n")
    load(lite)
    lite.write("in/3.csv", "unitprice,ORDERID\nc,3\n")
    load(lite)
    assert lite.rows("orders") == [{"order_id": str(n), "unit_price": price} for n, price in enumerate("abc", 1)]


def test_a_number_cursor_compares_as_a_number(lite):
    declare(lite, "in/", cursor={"number": "version"})
    for number, version in enumerate(("9", "10", "2")):
        lite.write(f"in/{number}.csv", f"id,version,name\n1,{version},v{version}\n")
        load(lite)
    assert names(lite) == {"1": "v10"}


def test_a_future_time_does_not_end_the_read_early(lite):
    lite.write("orders.csv", "id,at\n" + "".join(f"{n},31/01/2200\n" for n in range(6000)))
    declare(lite, "orders.csv", cursor={"time": "at", "order": "ascending"})
    assert load(lite).written == 6000


def test_a_file_that_changed_between_cycles_starts_over_and_one_that_changes_while_read_fails(lite):
    file = lite.write("orders.csv", numbered(9000))
    reading = pages(file)
    first = next(reading)
    assert next(pages(file, first.resume)).records[0]["id"] == str(len(first.records) + 1)
    file.write_text(numbered(9001))
    with pytest.raises(UpstreamError, match="changed while it was read"):
        next(reading)
    with pytest.raises(ResumeExpiredError):
        next(pages(file, first.resume))


@pytest.mark.parametrize(("path", "deleted"), [("in/a.csv", 1), ("in/*.csv", 0), ("in", 0)])
def test_only_a_named_file_lets_reconcile_delete(lite, path, deleted):
    lite.write("in/a.csv", numbered(20))
    declare(lite, path)
    load(lite)
    lite.write("in/a.csv", numbered(19))
    assert loads.reconcile(lite.context, "orders").counts.deleted == deleted


def test_no_file_fails_and_an_empty_one_only_if_it_was_named(lite):
    declare(lite, "in/*.csv")
    assert "No file matches in/*.csv" in failure(lite)
    lite.write("in/a.csv", "")
    lite.write("in/b.csv", numbered(1))
    assert load(lite).written == 1
    declare(lite, "in/a.csv")
    assert "in/a.csv is empty" in failure(lite)


def test_a_download_is_retried_outgrows_a_reply_and_is_not_fetched_twice(lite, api):
    body = gzip.compress(numbered(3000).encode())

    def serve(call):
        if call.headers.get("if-none-match") == '"v1"':
            return Response(b"", 304)
        return Response(body, headers={"ETag": '"v1"'}, cut_after=2000 if call.number == 1 else None)

    api.hook = serve
    declare(lite, api.url, file={"headers": {"X-Team": "data"}}, limits={"reply_size": "1kb"})
    assert [load(lite).read for _ in range(3)] == [3000, 0, 0]
    assert [call.headers.get("if-none-match") for call in api.calls] == [None, None, '"v1"', '"v1"']
    assert api.calls[0].headers["x-team"] == "data"
    api.hook = lambda call: Response(body)
    assert load(lite).read == 0


def test_an_fsspec_url_is_tracked_like_a_folder(lite, tmp_path):
    memory, folder = fsspec.filesystem("memory"), f"/{tmp_path.name}"
    declare(lite, f"memory:/{folder}/*.csv")
    for name in ("one", "two"):
        memory.pipe(f"{folder}/a.csv", numbered(2, name).encode())
        assert [load(lite).read, load(lite).read, names(lite)["1"]] == [2, 0, name]
    memory.rm(folder, recursive=True)
    assert "No file matches" in failure(lite)


def test_a_link_that_leads_back_up_is_not_followed_in_circles(lite):
    lite.write("drop/a.csv", "id\n1\n")
    (lite.folder / "drop/again").symlink_to(lite.folder / "drop")
    lite.write("sources/tickets.yaml", {"file": {"path": "drop/"}, "key": "id"})
    assert (lite.sync().counts.read, lite.rows()) == (1, [{"id": "1"}])


def test_replace_counts_each_of_several_equal_files(lite):
    for month in range(3):
        lite.write(f"in/{month}.csv", "item,amount\nrent,900\n")
    os.link(lite.folder / "in/0.csv", lite.folder / "in/3.csv")
    lite.write("sources/orders.yaml", {"file": {"path": "in/"}, "mode": "replace"})
    assert ([load(lite).read, load(lite).read], len(lite.rows("orders"))) == ([4, 0], 4)
    (lite.folder / "in/1.csv").unlink()
    assert (load(lite).deleted, len(lite.rows("orders"))) == (1, 3)


def test_a_manifest_of_format_2_is_trusted_unless_it_passed_over_a_copy():
    marks = ["a" * 10, "b" * 10]
    assert Manifest(f"h:{marks[0]}{'x' * 10}{marks[1]}{'y' * 10}", "h").is_exactly(marks)
    assert not Manifest(f"h:{marks[0]}{'x' * 10}{marks[1]}{'x' * 10}", "h").is_exactly(marks)


@pytest.mark.parametrize("changed", ["in/1.csv", "in/2.csv"])
def test_an_earlier_file_that_grows_or_comes_late_does_not_undo_a_later_one(lite, changed):
    lite.write("in/0.csv", "id,name\n9,other\n")
    lite.write("in/1.csv", numbered(2))
    lite.write("in/3.csv", "id,name\n1,corrected\n")
    declare(lite, "in/")
    load(lite)
    lite.write(changed, numbered(3))
    assert (load(lite).read, names(lite)["1"], load(lite).read) == (4, "corrected", 0)


def test_a_later_file_may_go_back_to_the_content_of_an_earlier_one(lite):
    declare(lite, "in/")
    for day, (name, read) in enumerate([("old", 1), ("new", 1), ("old", 1), ("old", 0)]):
        lite.write(f"in/{day}.csv", numbered(1, name))
        assert (load(lite).read, names(lite)) == (read, {"1": name})


def test_rows_that_leave_the_one_file_are_deleted_by_the_next_sync(project):
    declare(project, "orders.csv")
    for content, rows in ((numbered(30), 30), (numbered(29), 29), (numbered(27) + "28,a,b,c\n", 29)):
        project.write("orders.csv", content)
        project.sync("orders")
        assert len(project.rows("orders")) == rows
    for content in (numbered(5), numbered(0)):
        project.write("orders.csv", content)
        assert (project.sync("orders").exit_code, len(project.rows("orders"))) == (1, 29)  # held for approval


def test_rows_that_age_out_of_the_one_file_stay(lite):
    declare(lite, "orders.csv", file={"lists_everything": False})
    for count in (30, 29):
        lite.write("orders.csv", numbered(count))
        load(lite)
    assert len(lite.rows("orders")) == 30


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_that_lacks_its_usual_line_break_is_cut_short(lite, encoding):
    declare(lite, "orders.csv")
    (lite.folder / "orders.csv").write_text(numbered(3), encoding)
    load(lite)
    (lite.folder / "orders.csv").write_text(numbered(3)[:-3], encoding)
    assert "seems to be cut short" in failure(lite)
    assert loads.reconcile(lite.context, "orders").exit_code != 0
    assert names(lite)["3"] == "first"
    declare(lite, "orders.csv", file={"final_line_break": "optional"})
    load(lite)
    assert names(lite)["3"] == "fir"


def test_exports_that_have_not_always_ended_in_a_line_break_need_none(lite):
    declare(lite, "orders.csv")
    for content in (numbered(1).strip(), numbered(2), numbered(3).strip()):
        lite.write("orders.csv", content)
        assert load(lite).written == 1


@pytest.mark.parametrize("path", ["{}/_in/", "{}/_in/**/*.csv", "local://{}/_in/", "local://{}/_in/**/*.csv"])
def test_hidden_folders_are_passed_over_unless_the_path_names_them(lite, path):
    for number, folder in enumerate(["", "_day=1/", ".spark-staging-1/", "_temporary/0/", "a/_delta_log/"]):
        lite.write(f"_in/{folder}a.csv", f"id,name\n{number},x\n")
    declare(lite, path.format(lite.folder))
    load(lite)
    assert sorted(names(lite)) == ["0", "1"]
