"""The files that Arrow spells, against Python's own JSON and CSV writers."""

import csv
import io
from datetime import UTC

import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest_pipelines.builder.values import cell_text
from ingest_pipelines.domain import exact_json
from ingest_pipelines.domain.arrow import arrow_type
from ingest_pipelines.publish.formats import spreadsheet, writers
from ingest_pipelines.store.data.streams import Stream

TEXTS = st.text(max_size=5) | st.text('=+-@;,"\\\t\r\n \x1c\xa0\uff1d1.a', max_size=5)
VALUES = {
    "integer": st.integers(-(2**63), 2**63 - 1),
    "float": st.floats(allow_nan=False, allow_infinity=False) | st.sampled_from([-0.0, 1e-4, 9e-5, 1e10, 1e10 - 1]),
    "decimal": st.decimals(allow_nan=False, allow_infinity=False, places=3),
    "text": TEXTS,
    "boolean": st.booleans(),
    "date": st.dates(),
    "timestamp": st.datetimes(timezones=st.just(UTC)),
    "local_time": st.datetimes(),
    "binary": st.binary(max_size=4),
    "json": st.lists(TEXTS | st.integers(), max_size=2) | TEXTS,
    None: st.none(),
}
AS_TEXT = {"decimal": "{:f}".format, "json": lambda value: exact_json.document(value).decode()}


@st.composite
def tables(draw):
    types = draw(st.lists(st.sampled_from([*VALUES, "text", "float"]), min_size=1, max_size=3))
    return types, draw(st.lists(st.tuples(*(st.none() | VALUES[kind] for kind in types)), max_size=5))


def stream_of(names, types, rows):
    arrays = [
        pa.array([AS_TEXT[kind](row[at]) if kind in AS_TEXT and row[at] is not None else row[at] for row in rows], own)
        for at, (kind, own) in enumerate(zip(types, map(arrow_type, types), strict=True))
    ]
    return Stream(names, tuple(types), lambda *_: iter(pa.table(arrays, names).to_batches(3)))


@settings(max_examples=400)
@given(tables())
def test_arrow_spells_every_value_as_python_does(table):
    types, rows = table
    names = ('a"', "b", "é")[: len(types)]
    stream, records = stream_of(names, types, rows), [dict(zip(names, row, strict=True)) for row in rows]
    writers.write_json_list(stream, as_list := io.BytesIO())
    assert as_list.getvalue() == exact_json.document(records)
    writers.write("jsonl", stream, as_lines := io.BytesIO())
    assert as_lines.getvalue() == b"".join(exact_json.document(record) + b"\n" for record in records)

    csv.writer(expected := io.StringIO()).writerow(names)
    for row in rows:
        cells = [
            spreadsheet._inert(exact_json.for_output(value)) if kind in ("text", "json", "binary") else cell_text(value)
            for kind, value in zip(types, row, strict=True)
        ]
        csv.writer(expected, quoting=csv.QUOTE_ALL if cells[0][:1] == "-" else csv.QUOTE_MINIMAL).writerow(cells)
    writers.write("csv", stream, as_csv := io.BytesIO())
    assert as_csv.getvalue().decode() == expected.getvalue()
