"""The reader gives the same records, lines, rejects and errors whether it holds a file in arrays or in rows."""

import io
import random

import pytest

from ingest_pipelines.connectors.file import text as file_text
from ingest_pipelines.connectors.file.batch import Expected
from ingest_pipelines.connectors.file.reader import read
from ingest_pipelines.connectors.file.settings import Dialect
from ingest_pipelines.domain import columnar
from ingest_pipelines.errors import UpstreamError

CELLS = [
    *("a", "", "é猫", "end ", " start", " ", '5" disk', 'x""y', '="007"', "\ttab", "back\\slash"),
    *('""', '" kept "', '"a|b"', '"two\nlines"', '"three\r\nlines\rhere"', '"say ""so"""', '""""', '  "spaced|"'),
    *('"|"', '"\n"', '"ends|"', '"""|"""', '"=""1"""'),
]
FAULTS = ['"padded" ', '"bad"quote', '"a"b"c"', "one|more", '"a\\"b"', "\n", "\nid|a|b|c\n", "\n|||\n", '"open']
NUMBERS = [
    [
        "1,5",
        "-1.234,50",
        "12",
        "1.234",
        "0,123",
        "1 234,5",
        "12,5-",
        ",5",
        "1,5e3",
        "NULL",
        "",
        "x",
        "\uff11\uff12,\uff15",
    ],
    ["$1,234.50", "-$3", "($12.00)", "$1,234", "$0.10", "n/a", "$12,34,567.8", "$", "+7."],
    ["1,50 €", "2 EUR", "3,25", "-"],
    ["1,000", "2.000", "NULL"],
]
TIMES = [
    ["31.01.2024 10:11:12", "1.2.2024 0:05", "01.02.2024", "30.02.2024 10:00", "1.2.2024 24:00", "1.2.2024 1:60", ""],
    ["1/31/2024 12:00:01 AM", "2/1/24 3:04 pm", "2/1/2024, 13:00 PM", "Jan 5, 2024 at 3:00 PM", "45292", "45292 1:00"],
    ["2024-01-01 10:00:00 UTC", "2024-01-01T10:00:00.25+0100", "2024-01-01 1:00:00.000Z", "2024-01-01 10:00:00,5"],
    ["2024-01-01 10:00:00.1234567 GMT", "NULL", "2024-01-01T123:00", "7:00", ":", "2024-01-01 10:00 tomorrow"],
    ["01/02/2024 10:00", "03/04/2024 11:00"],
]


@pytest.fixture
def both(monkeypatch):
    """Reads a text on each path, and returns the two results and the share of records that stayed in arrays."""
    monkeypatch.setattr(file_text, "STRETCH_CHARACTERS", 900)
    monkeypatch.setattr(file_text, "BATCH_RECORDS", 20)

    def result(text, dialect, expected, arrow_from):
        monkeypatch.setattr(columnar, "ARROW_FROM", arrow_from)
        try:
            batches = list(read(io.BytesIO(text.encode()), "data.csv", dialect, expected))
        except UpstreamError as error:
            return str(error), 1
        records = [pair for batch in batches for pair in zip(batch.lines, batch.records, strict=True)]
        rejects = sorted((reject.place, reject.reason, reject.raw) for batch in batches for reject in batch.rejects)
        assumed = {text for batch in batches for text in batch.assumptions}
        columns = [batch.records.fields.values() for batch in batches if isinstance(batch.records, columnar.Columnar)]
        in_arrays = sum(len(next(iter(own))) for own in columns if set(map(type, own)) == {columnar.ArrowValues})
        found = records, rejects, assumed, sum(batch.skipped for batch in batches), batches[-1].position
        return found, in_arrays / len(records)

    def read_both(text, dialect, expected):
        return result(text, dialect, expected, 10**9)[0], *result(text, dialect, expected, 1)

    return read_both


@pytest.mark.parametrize("seed", range(36))
def test_cells_are_split_alike(both, seed):
    dice = random.Random(seed)
    separator, end, extra = dice.choice(",;\t|"), dice.choice(["\n", "\r\n", "\r"]), dice.choice(["", "", "|"])
    quoting, faults = dice.choice(["double", "double", "backslash", "none"]), dice.sample(FAULTS, seed % 3)
    rows = [f"{n}|a|b|c" for n in range(100)]
    for n in range(100, 400):
        cells = (dice.choice(faults if faults and dice.random() < 0.01 else CELLS) for _ in range(3))
        rows.append("|".join([str(n), *cells]))
    text = end.join(row + extra for row in ["id|a|b|c", *rows]) + dice.choice(["", end, f"{end}{end}300 rows{end}"])
    dialect = Dialect(separator=separator, quoting=quoting)
    by_rows, by_arrays, share = both(text.replace("|", separator), dialect, Expected(["id"]))
    assert by_arrays == by_rows
    assert share > 0.7 or faults or quoting == "none"


@pytest.mark.parametrize(
    ("kind", "values"), [*(("decimal", values) for values in NUMBERS), *(("timestamp", values) for values in TIMES)]
)
@pytest.mark.parametrize("settings", [{}, {"decimal_mark": "comma", "date_order": "day_first"}], ids=["found", "set"])
def test_numbers_and_times_are_rewritten_alike(both, kind, values, settings):
    dice = random.Random(0)
    text = "id;value\n" + "".join(f"{n};{dice.choice(values)}\n" for n in range(300))
    dialect = Dialect(separator=";", header_rows=1, **settings)
    by_rows, by_arrays, share = both(text, dialect, Expected(["id"], {"value": kind}))
    assert by_arrays == by_rows
    assert share > 0.7
