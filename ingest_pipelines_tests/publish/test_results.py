import csv
import io
import json
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest_pipelines.builder.spool import settle
from ingest_pipelines.domain import Table
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.results import publications
from ingest_pipelines.publish import content
from ingest_pipelines.publish.formats import spreadsheet, writers
from ingest_pipelines_tests.publish.reports import as_a_reader_finds_it, python, root, stock
from ingest_pipelines_tests.scripted import declare, load

LOCAL = datetime.fromisoformat("2026-03-01T09:30")
VALUES = {
    "2**62 + 1": 2**62 + 1,
    "2**70": Decimal(2**70),
    "Decimal('0.123456789012345678901234567890123456789012')": Decimal("0.123456789012345678901234567890123456789012"),
    "np.float64(0.1)": 0.1,
    "np.bool_(True)": True,
    "'007'": "007",
    "date(2026, 3, 1)": date(2026, 3, 1),
    "pd.Timestamp('2026-03-01T10:30+01:00')": LOCAL.replace(tzinfo=UTC),
    "np.datetime64('2026-03-01T09:30', 'ns')": LOCAL,
    "pd.Timedelta('90.5s')": Decimal("90.5"),
    "b'\\xff\\0'": "/wA=",
    "pd.Period('2026-03')": "2026-03",
    "float('nan')": None,
    "pd.NaT": None,
}


def csv_of(columns, types):
    return bytes(spreadsheet.lines(columns, types)).decode()


def typed(row):
    return [(type(value), value) for value in row]


def test_a_function_gets_exact_frames_and_its_summary_is_published(project):
    body = """\
        print("not on stdout")
        totals = tickets.groupby("status")[["amount"]].sum()
        return totals, {"total": tickets.amount.sum(), "count": tickets.id.count()}
    """
    python(stock(project, 3), body, expect={"summary": ["total"]})
    assert project.ask("publish", "report")["published"]
    assert project.shown() == ("current", [{"status": "open", "amount": Decimal("0.30")}])
    on_disk = json.loads((root(project) / "current/data.json").read_text())
    assert project.ask("show", "report")["summary"] == on_disk["summary"] == {"total": "0.30", "count": 3}


def test_types_survive_the_store_parquet_and_the_published_table(project):
    body = f"""\
        row = [{", ".join(VALUES)}]
        return pd.DataFrame([row, [None] * len(row)], dtype=object), dict(enumerate(row))
    """
    python(stock(project), body)
    version, expected = project.publish().version, typed(VALUES.values())
    assert typed(publications.show(project.context, "report").result.rows[0]) == expected
    assert typed(content.summary(version).values()) == expected
    assert typed(pq.read_table(root(project) / "current/data.parquet").to_pylist()[0].values()) == expected
    if project.store_url:
        with project.store() as store:
            assert typed(store.database.fetch("select * from report")[0]) == expected


@pytest.mark.parametrize(
    ("mixed", "settled", "in_parquet"),
    [
        ([1, 0.5], [1.0, 0.5], None),
        ([2**53 + 1, 0.5], [Decimal(2**53 + 1), Decimal("0.5")], None),
        ([Decimal("1.10"), 2], [Decimal("1.10"), Decimal(2)], None),
        ([Decimal("1E+3"), Decimal("-0.001")], [Decimal(1000), Decimal("-0.001")], None),
        ([10**80], [Decimal(10**80)], [str(10**80)]),
        ([1, "1", None], [1, "1", None], ["1", '"1"', None]),
        ([date(2026, 1, 2), "soon"], ["2026-01-02", "soon"], None),
        ([{"a": (float("nan"), 1)}], [{"a": [None, 1]}], ['{"a":[null,1]}']),
    ],
)
@pytest.mark.parametrize("batch_rows", [1, 100])
def test_a_mixed_column_loses_nothing(mixed, settled, in_parquet, batch_rows, monkeypatch, project):
    monkeypatch.setattr("ingest_pipelines.builder.spool.BATCH_ROWS", batch_rows)
    typed_values = settle([Table(("x",), [(value,) for value in mixed])])
    with project.store() as store:
        result = store.results("report").stage(("x",), typed_values.types, typed_values.batches()).stream
        assert typed(row[0] for row in result.table().rows) == typed(settled)
        writers.write("parquet", result, file := io.BytesIO())
    assert pq.read_table(file)["x"].to_pylist() == (in_parquet or settled)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("x = 1\nreturn tickets['nope']", "reports:build failed: reports.py:8 raised KeyError: 'nope'."),
        ("raise SystemExit", "reports.py:7 raised SystemExit."),
        ("raise ValueError('one\\ntwo')", "raised ValueError: one."),
        ("return (", "reports.py:7 raised SyntaxError"),
        ("return tickets.id", "returned Series, and should return a DataFrame"),
        ("return tickets.assign(rate=np.inf), {}", "The column rate holds infinity"),
        ("return tickets, {'total': object()}", "The summary figure total holds a value of the type object"),
        ("return tickets, {'total': '\\ud800'}", "not valid Unicode"),
        ("return tickets, {'other': 1}", "The summary lacks the expected total; it has other."),
        ("return tickets[['id']], {'total': 1}", "The result lacks the expected amount"),
    ],
)
def test_a_faulty_function_blocks_in_one_sentence_and_the_last_value_stays(lite, body, reason):
    settings = {"expect": {"summary": "total"}, "chart": {"x": "id", "y": "amount"}}
    python(stock(lite), "return tickets, {'total': 1}", **settings)
    assert lite.publish().published
    rows = lite.shown()[1]
    python(lite, body, **settings)
    verdict = lite.publish().verdict
    assert reason in verdict.reason and "\n" not in verdict.reason
    assert lite.shown() == ("retained", rows)


def test_a_function_must_take_exactly_the_declared_sources(lite):
    python(stock(lite), "")
    lite.write("reports.py", "def build(tickets, orders): ...")
    assert "by name (tickets): missing a required argument: 'orders'" in lite.publish().verdict.reason


def test_sql_has_a_summary_of_one_row_over_the_same_sources(project):
    stock(project).publication(summary="select decimal_sum(amount) as total from tickets")
    assert content.summary(project.publish().version) == {"total": Decimal("0.20")}
    project.publication(summary="select id from tickets")
    assert "gave 2 rows" in project.publish().verdict.reason
    project.publication(summary="select count(*) from _ingest_runs")
    assert "not among its sources" in project.publish().verdict.reason


def test_a_verified_source_that_never_had_a_row_gives_a_quiet_result(project):
    declare(project, verify={"min_rows": 0}, columns={"amount": "decimal"})
    load(project)
    python(project, "return tickets[['amount']]", expect={"columns": "amount"})
    assert project.publish().published
    assert project.shown() == ("quiet", [])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "either sql or python"),
        ({"sql": "select 1", "python": "a:b"}, "either sql or python"),
        ({"python": "reports.py:build"}, "should be module:function"),
        ({"python": "a:b", "summary": "select 1"}, "summary goes with sql"),
    ],
)
def test_there_is_one_way_to_build(lite, settings, message):
    declare(lite)
    lite.write("publications/report.yaml", {"sources": "tickets"} | settings)
    with pytest.raises(DefinitionError, match=message):
        lite.publish()


LONG = """
with recursive t(n) as (select 1 union all select n + 1 from t where n < 25000)
select n, case when n > 20000 then 'late' end as word, amount from t, tickets where id = 1 order by n
"""


def test_a_result_of_many_batches_is_whole_in_every_file_and_in_the_store(project):
    stock(project).publication(LONG)
    project.publish()
    expected = [{"n": n, "word": "late" if n > 20000 else None, "amount": Decimal("0.10")} for n in range(1, 25001)]
    assert project.shown() == ("current", expected)
    assert as_a_reader_finds_it(root(project)) == [row | {"amount": "0.10"} for row in expected]
    assert pq.read_table(root(project) / "current/data.parquet").to_pylist() == expected
    assert project.query("select count(word) as words from verified.report") == [{"words": 5000}]


def test_a_reader_gets_all_of_its_version_although_another_is_published_meanwhile(project):
    stock(project).publication(LONG)
    project.publish()
    with project.store() as store, content.current(store.publications, "report") as (version, result):
        project.publication("select 1 as n from tickets")
        assert project.publish().version.number > version.number
        assert len(result.table().rows) == 25000


def test_a_long_result_is_shown_a_line_for_each_row(lite):
    numbers = (
        "with recursive t(n) as (select 1 union all select n + 1 from t where n < 300) select n, '猫' as pet from t"
    )
    stock(lite).publication(numbers)
    lite.publish()
    lines = lite.run("show", "report").stdout.splitlines()
    assert [line for line in lines if "猫" in line] == [f"{n:>3}   猫" for n in range(1, 301)]


@given(st.lists(st.text('=+@;,"\t\r\n a', max_size=6), min_size=2, max_size=2), st.sampled_from(",;\t"))
def test_no_cell_starts_a_formula_whatever_the_separator(texts, separator):
    written = spreadsheet.header(texts).decode() + csv_of([pa.array([text]) for text in texts], ["text"] * 2)
    cells = [cell for row in csv.reader(io.StringIO(written, newline=""), delimiter=separator) for cell in row]
    assert not any(cell.lstrip(" ").startswith(("=", "+", "@")) for cell in cells)


def test_numbers_stay_numbers_in_csv_and_cannot_open_a_formula():
    columns = [pa.array([-5, 1, 2, 3]), pa.array(map(json.dumps, ["0+cmd", "-0.5", "-1+2", ["a;=1"]]))]
    lines = csv_of(columns, ["integer", "json"]).splitlines()
    assert lines == ['"-5","0+cmd"', "1,-0.5", "2,'-1+2", '3,"[""a;\'=1""]"']
