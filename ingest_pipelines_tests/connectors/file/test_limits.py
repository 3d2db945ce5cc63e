"""Files that are far larger or wider in memory than on disk."""

import gzip
import io
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from ingest_pipelines.connectors.file.batch import Expected, ReadLimits
from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.discovery.maps import maps_in
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines_tests.connectors.file.kit import batches, declare, failure, load


def limited(content, name):
    return list(read(io.BytesIO(gzip.compress(content)), name, expected=Expected(["id"], limits=ReadLimits(2**20))))


@pytest.mark.parametrize(("name", "head"), [("a.csv", b"id,t\n1,a\n"), ("a.jsonl", b'{"id":1}\n')])
def test_a_line_over_the_limit_is_refused_with_its_place(name, head):
    with pytest.raises(UpstreamError, match="a line of more than 1 MB, which starts at byte 9"):
        limited(head + b"x" * 2**21, name)


def test_a_json_document_on_one_line_may_be_longer_than_the_limit():
    content = json.dumps([{"id": number, "text": "x" * 1000} for number in range(2000)]).encode()
    assert sum(len(batch.records) for batch in limited(content, "a.json")) == 2000


def test_a_table_that_is_far_too_wide_is_refused_unless_columns_are_selected(lite):
    lite.write("orders.csv", "id," + ",".join(f"c{n}" for n in range(30)) + "\n1" + ",2" * 30 + "\n")
    declare(lite, "orders.csv", limits={"columns": 10})
    assert "orders.csv has more than 10 columns" in failure(lite)
    declare(lite, "orders.csv", limits={"columns": 10}, shape={"select": ["id", "c1"]})
    assert load(lite).written == 1


def test_a_parquet_file_with_too_many_columns_is_refused_by_its_schema(lite):
    pq.write_table(pa.table({"id": [1]} | {f"c{n}": [1] for n in range(10)}), lite.folder / "orders.parquet")
    declare(lite, "orders.parquet", limits={"columns": 10})
    assert "orders.parquet has more than 10 columns" in failure(lite)


@pytest.mark.parametrize("nest", [lambda text: text, lambda text: [text], lambda text: {"text": text}])
def test_a_repeated_text_in_parquet_counts_once_for_each_row(nest):
    table = pa.table({"id": range(400), "terms": [None, *[nest("x" * 100_000)] * 399]})
    pq.write_table(table, saved := io.BytesIO())
    sizes = [len(batch.records) for batch in batches(saved.getvalue())]
    assert (sum(sizes), max(sizes) < 200) == (400, True)


def test_objects_keyed_by_ids_or_too_wide_for_the_table_stay_whole():
    wide = dict.fromkeys(map(str, range(60)), 1)
    records = [
        {"id": n, "address": {"city": "York"}, "account": {"plans": {f"p{n}": 1}}, "wide": wide} for n in range(200)
    ]
    assert maps_in(records, 50) == ["account.plans", "wide"]
