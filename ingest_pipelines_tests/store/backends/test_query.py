from decimal import Decimal

import pytest

from ingest_pipelines.errors import QueryError
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load


@pytest.fixture
def sales(project):
    declare(project, columns={"amount": "decimal"})
    amounts = [("a", "9.50"), ("b", "10.10"), ("b", "90.20"), ("c", "-0.01")]
    load(project, *({"id": n, "land": land, "amount": text, "f": 0.1} for n, (land, text) in enumerate(amounts)))
    return project


def test_decimals_sum_sort_and_compare_as_exact_numbers(sales):
    grouped = "select land, decimal_sum(amount) as total from tickets group by land"
    found = sales.query(f"{grouped} having DECIMAL_SUM( (amount) ) > 5 order by total desc")
    assert found == [{"land": "b", "total": Decimal("100.30")}, {"land": "a", "total": Decimal("9.50")}]
    larger = sales.query("select amount from tickets where amount > 9.6 order by amount")
    assert larger == [{"amount": Decimal("10.10")}, {"amount": Decimal("90.20")}]


def test_decimal_sum_takes_floats_filters_and_windows(sales):
    sums = "decimal_sum(f) as f, decimal_sum(amount) filter (where land = 'b') as b, 'decimal_sum(' as text"
    assert sales.query(f"select {sums} from tickets") == [
        {"f": Decimal("0.4"), "b": Decimal("100.3"), "text": "decimal_sum("}
    ]
    running = sales.query("select decimal_sum(amount) over (order by id) as so_far from tickets order by id")
    assert [str(row["so_far"]) for row in running] == ["9.50", "19.60", "109.80", "109.79"]


@pytest.mark.parametrize(
    "sql",
    [
        "delete from _rows_{tickets}",
        "delete from tickets",
        "drop view tickets",
        "create table other (n int)",
        "commit; delete from _rows_{tickets}",
        "select 1; set transaction read write; delete from _rows_{tickets}; commit",
        "with gone as (delete from _rows_{tickets} returning 1) select * from gone",
        "attach ':memory:' as other",
        "pragma query_only = off",
        "",
    ],
)
def test_a_query_can_change_nothing(sales, sql):
    with pytest.raises(QueryError):
        sales.query(sql.format(tickets=sales.node_id()))
    assert len(sales.rows()) == 4


@pytest.mark.parametrize(
    "table", ["other", "_rows_{other}", "_rows_{tickets}", "_ingest_runs", "main.tickets", "public.tickets"]
)
def test_a_publication_reads_only_the_pinned_sources_that_it_declares(sales, table):
    declare(sales, "other")
    load(sales, {"id": 1}, name="other")
    table = table.format(tickets=sales.node_id(), other=sales.node_id("other"))
    sales.publication(f"select count(*) as n from {table}")
    assert (sales.publish().published, sales.shown()) == (False, ("none", []))


@pytest.mark.parametrize(
    "call", ["others()", "dynamic('public.tickets')", "length(query_to_xml('table other', true, true, '')::text)"]
)
def test_a_function_is_no_way_to_a_source_that_is_not_declared(tmp_path, postgres_url, call):
    project = Scratch(tmp_path, postgres_url)
    for name in ("tickets", "other"):
        declare(project, name)
        load(project, {"id": 1}, name=name)
    with project.store() as store:
        store.database.run("""
            create function others() returns bigint language sql as 'select count(*) from other';
            create function dynamic(name text) returns bigint language plpgsql as $$
                declare n bigint; begin execute 'select count(*) from ' || name into n; return n; end $$""")
    project.publication(f"select {call} as n from tickets")
    assert "which is not among its sources" in project.publish().verdict.reason
    project.publication("select dynamic('tickets') as n from tickets")
    assert project.publish().published


def test_a_publication_may_end_in_a_semicolon_and_hold_percent_signs(sales):
    sales.publication("with t as (select * from tickets) select count(*) as n from t where land like 'b%'; -- done\n")
    sales.publish()
    assert sales.shown() == ("current", [{"n": 2}])


def test_a_source_that_was_never_loaded_has_no_rows_and_says_why(project, caplog):
    declare(project)
    assert project.query("select id from tickets") == []
    assert "ingest sync tickets" in caplog.text


def test_a_table_of_someone_elses_is_left_alone(project):
    with project.store() as store:
        store.database.run("create table tickets (mine int)")
    declare(project)
    assert "already has a table or view tickets" in load(project, {"id": 1}).message
