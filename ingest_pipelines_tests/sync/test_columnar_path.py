"""The row path defines what is right. Arrow arrays have to leave the same in the store."""

import csv
import random
from datetime import UTC, date, datetime
from decimal import Decimal
from uuid import UUID

import psycopg
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from sqlalchemy import text

from ingest_pipelines.connectors.file import text as file_text
from ingest_pipelines.connectors.sql import keyset
from ingest_pipelines.domain import columnar
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.sync.normalize import tabulate
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.scratch import Scratch

WORDS = ["a", "two words", "é猫", 'say "so"', "a,b", "\\N", "", "NULL", "007", "back\\slash"]
LOCAL_TIMES = ["2024-01-01 10:00", "2024-03-31 02:30:00", "1890-07-01T01:02:03.5", "2024-10-27 02:30:00", "2050-07-01"]
SPELLINGS = {
    "integer": (["1", "-7", "42", "9007199254740993"], ["", "+3", "007", "1.0", "1.5", "1e3", "many", "-", "9" * 20]),
    "float": (["1.5", "-0.25", "3", "0.1"], ["", "1e400", "nan", "inf", ".5", "5.", "1e-3", "0.12345678901234567891"]),
    "decimal": (["1.50", "-0.25", "3"], ["", "1e2", "-0", "00.10", "x", "1" * 45, "-0.000", "10000.00010", "1,234.5"]),
    "uuid": ([str(UUID(int=7)), str(UUID(int=2**127))], ["", str(UUID(int=255)).upper(), "7"]),
    "boolean": (["true", "false"], ["", "TRUE", "yes", "0", "maybe"]),
    "date": (
        ["2024-02-29", "1999-12-31"],
        ["", "2023-02-29", "0000-01-01", "2024-1-5", "2024-01-05T00:00:00Z", "31.1.2024"],
    ),
    "timestamp": (
        ["2024-01-01T10:00:00Z", "2024-06-01T00:00:00.25+02:00", "2024-06-01 00:00-0130", *LOCAL_TIMES],
        ["", "2024-01-01 10:00:00", "2024-01-01", "2024-01-01T24:00:00Z", "2024-01-01T10:00:00.1234567Z", "soon"],
    ),
    "text": (WORDS, [" padded ", "line\nbreak", "nul\0", "long" * 300]),
}
TYPED = {
    "bigint": (pa.int64(), [0, -5, 2**63 - 1]),
    "float8": (pa.float64(), [0.1, -2.0, 1e300, float("nan"), float("inf")]),
    "numeric(12,2)": (pa.decimal128(12, 2), [Decimal("1.50"), Decimal("-0.01"), Decimal("100.00")]),
    "boolean": (pa.bool_(), [True, False]),
    "date": (pa.date32(), [date(2024, 2, 29), date(1, 1, 1)]),
    "timestamptz": (pa.timestamp("us", "UTC"), [datetime(2024, 1, 1, 1, 2, 3, n, tzinfo=UTC) for n in (0, 5000)]),
    "timestamp": (pa.timestamp("us"), [datetime.fromisoformat(text) for text in LOCAL_TIMES[:3]]),
    "float4": (pa.float32(), [0.1, -3.0]),
    "text": (pa.string(), [*WORDS, " padded ", "line\nbreak"]),
}


def as_csv(project, dice, upstream):
    def cell(usual, odd):
        return dice.choice(odd if dice.random() < 0.03 else usual)

    with (project.folder / "data.csv").open("w", newline="") as file:
        rows = [[cell([n], [n - 1, ""]), *(cell(*one) for one in SPELLINGS.values())] for n in range(1000)]
        csv.writer(file).writerows([["id", *(f"a_{kind}" for kind in SPELLINGS)], *rows])
    columns = {"id": "integer"} | {f"a_{kind}": kind for kind in SPELLINGS}
    return {"file": {"path": "data.csv"}, "columns": columns, "limits": {"record_size": 1000}}


def typed_columns(dice):
    """Two calls give rows of which many are the same."""
    same = random.Random(1)
    return [
        [dice.choice(values) if dice.random() < 0.05 else usual for usual in same.choices([None, *values], k=600)]
        for _, values in TYPED.values()
    ]


def as_parquet(project, dice, upstream):
    arrays = [pa.array(values, kind) for values, (kind, _) in zip(typed_columns(dice), TYPED.values(), strict=True)]
    table = pa.table([pa.array(range(600)), *arrays], names=["id", *(f"c{n}" for n in range(len(arrays)))])
    pq.write_table(table, project.folder / "data.parquet")
    return {"file": {"path": "data.parquet"}}


def as_table(project, dice, upstream):
    columns = ", ".join(f"c{n} {kind}" for n, kind in enumerate(TYPED))
    with psycopg.connect(upstream) as connection:
        connection.execute(f"drop table if exists data; create table data (id int primary key, {columns})")
        with connection.cursor().copy("copy data from stdin") as copy:
            for row in zip(range(600), *typed_columns(dice), strict=True):
                copy.write_row(row)
    return {"sql": {"url": upstream, "table": "data"}}


@pytest.fixture
def upstream(postgres_server):
    with postgres.database(postgres_server) as url:
        yield url


@pytest.fixture
def path(monkeypatch):
    """Chooses the path, and counts the arrays that Arrow's makes."""
    made, init = [], columnar.ArrowValues.__init__
    monkeypatch.setattr(columnar.ArrowValues, "__init__", lambda self, *given: made.append(self) or init(self, *given))
    monkeypatch.setattr(file_text, "STRETCH_CHARACTERS", 1500)
    monkeypatch.setattr(file_text, "BATCH_RECORDS", 20)
    monkeypatch.setattr(keyset, "FIRST_ROWS", 20)
    monkeypatch.setattr(columnar, "ARROW_RECORDS", 100)

    def choose(name):
        monkeypatch.setattr(columnar, "ARROW_FROM", 10 if name == "arrow" else 10**9)
        made.clear()
        return made

    return choose


def left_by(project, name, cycle):
    with project.store() as store:
        letters = store.database.execute(
            text(f"select * from _ingest_dead_letters where source = '{store.nodes.id_of(name)}'")
        )
        reasons = sorted((str(letter.key), letter.reason.replace(name, "")) for letter in letters)
    revisions = [repr(project.query(f"select * from {name} order by id", str(n + 1))) for n in range(cycle.revision)]
    return cycle.outcome, cycle.counts, reasons, revisions


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("write", [as_csv, as_parquet, as_table])
def test_both_paths_leave_the_same_rows_history_counts_and_dead_letters(project, upstream, path, write, seed):
    dice = random.Random(seed)
    for _ in range(2):
        settings, left = write(project, dice, upstream), {}
        for name in ("python", "arrow"):
            arrays = path(name)
            project.write(f"sources/{name}.yaml", settings | {"key": "id", "verify": {"dead_letter_tolerance": "90%"}})
            left[name] = left_by(project, name, project.sync(name))
            assert bool(arrays) == (name == "arrow")
        assert left["arrow"] == left["python"]


@pytest.mark.parametrize("cursor", ["time", "number"])
def test_both_paths_leave_the_same_cursor_and_versions(project, path, cursor):
    dice, left = random.Random(0), {}
    odd = {"time": ["", "soon", "2999-01-01 00:00", *LOCAL_TIMES], "number": ["", "1.5"]}[cursor]
    usual = {"time": "{}.01.2024 10:00:00".format, "number": str}[cursor]
    cells = (dice.choice(odd) if dice.random() < 0.01 else usual(dice.randint(1, 31)) for _ in range(1000))
    project.write("data.csv", "id,at,n\n" + "".join(f"k{n % 900},{cell},{n}\n" for n, cell in enumerate(cells)))
    settings = {"file": {"path": "data.csv"}, "key": "id", "verify": {"dead_letter_tolerance": "90%"}}
    settings["cursor"] = {cursor: "at"} | ({"timezone": "Europe/Berlin"} if cursor == "time" else {})
    for name in ("python", "arrow"):
        path(name)
        project.write(f"sources/{name}.yaml", settings)
        outcome, counts, reasons, revisions = left_by(project, name, project.sync(name))
        with project.store() as store:
            left[name] = (
                outcome,
                counts.read,
                counts.failed,
                reasons,
                revisions,
                store.sources.get(name).cursor.watermark,
            )
    assert left["arrow"] == left["python"]
    assert left["arrow"][2]


@pytest.mark.parametrize("write", [as_parquet, as_table])
def test_what_the_row_path_stored_is_unchanged_to_arrow(project, upstream, path, write):
    settings = write(project, random.Random(0), upstream) | {"key": "id", "verify": {"dead_letter_tolerance": "90%"}}
    project.write("sources/data.yaml", settings)
    path("python")
    first = project.sync("data")
    arrays = path("arrow")
    again = loads.reconcile(project.context, "data")
    assert arrays
    assert (again.counts.written, again.counts.skipped) == (0, first.counts.written)


def test_one_bad_row_in_a_thousand_leaves_the_rest_in_arrays(lite, monkeypatch):
    monkeypatch.setattr(file_text, "STRETCH_CHARACTERS", 100_000)
    lines = [f"{n},{'many' if n % 1000 == 500 else n % 7},word{n}\n" for n in range(60_000)]
    lite.write("data.csv", "id,n,word\n" + "".join(lines))
    settings = {"file": {"path": "data.csv"}, "key": "id", "columns": {"id": "integer", "n": "integer"}}
    lite.write("sources/data.yaml", settings | {"verify": {"dead_letter_tolerance": "1%"}})
    one_by_one, fill = [], tabulate._fill_by_value

    def counted(table, column, found, *rest):
        one_by_one.append(len(found.values))
        return fill(table, column, found, *rest)

    monkeypatch.setattr(tabulate, "_fill_by_value", counted)
    counts = lite.sync("data").counts
    assert (counts.written, counts.failed) == (59_940, 60)
    assert sum(one_by_one) < 3 * 60_000 / 2


def test_binary_copy_keeps_each_value_of_the_types_that_arrow_holds_as_text(postgres_url, tmp_path):
    dice = random.Random(0)
    decimals = [Decimal(dice.randrange(-(10**digits), 10**digits)).scaleb(dice.randint(-30, 3)) for digits in range(28)]
    values = [[*decimals, None], [UUID(int=n) for n in range(28)] + [None], ['{"a": [1.50]}'] * 28 + [None]]
    columns = [Column("d", (), "decimal"), Column("u", (), "uuid"), Column("j", (), "json"), Column("n", (), "integer")]
    with Scratch(tmp_path, postgres_url).store() as store:
        store.database.run("create table copied (d numeric, u uuid, j jsonb, n bigint)")
        store.database.load("copied", columns, [*values, columnar.ArrowValues(pa.array(range(29)))])
        found = store.database.fetch("select d::text, u, j::text from copied order by n")
    assert found == list(zip([*(f"{value:f}" for value in decimals), None], *values[1:], strict=True))
