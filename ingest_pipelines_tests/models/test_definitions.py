import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.policies import Verify
from ingest_pipelines.spec.sql_text import SqlText
from ingest_pipelines_tests.models.kit import model


@pytest.fixture
def shop(lite):
    for name in ("orders", "bank"):
        lite.write(f"sources/{name}.yaml", {"file": {"path": "unused.csv"}, "key": "id"})
    return lite


@pytest.mark.parametrize(
    ("sql", "inputs"),
    [
        ("select 'bank' as bank from ORDERS -- not from bank\n;", ["orders"]),
        ("with bank as (select * from orders) select * from bank", ["orders"]),
        ("with orders as (select * from orders) select * from orders", ["orders"]),
        ("with a as (select * from orders), orders as (select * from a) select * from orders", ["orders"]),
        ("with bank as (select 1) select * from (with bank as (select * from bank) select * from bank) as a", []),
        ("with recursive n(i) as (select 1 union all select i + 1 from n) select * from n", []),
        ("select * from orders__history join bank__lines using (id)", ["bank", "orders"]),
        ("select * from (with bank as (select 1) select * from bank) as a, bank", ["bank"]),
        ("select * from orders, json_each(orders.tags)", ["orders"]),
    ],
)
def test_the_inputs_are_the_tables_that_the_sql_reads(shop, sql, inputs):
    model(shop, "marts/m", sql)
    assert sorted(shop.context.graph.nodes["m"].inputs) == inputs
    assert shop.context.catalog.model("m").file == "models/marts/m.sql"


@pytest.mark.parametrize(
    ("sql", "settings", "message"),
    [
        ("select id\nfrom ordrs", {}, r"models/m.sql:2: there is no table ordrs. Did you mean orders\?"),
        ("select id\nfrom verified.orders", {}, "models/m.sql:2: verified.orders names a schema. Write orders"),
        ("select id\nfrom orders\nwhere (", {}, "models/m.sql:3: the SQL does not parse"),
        ("select 1; select 2", {}, "models/m.sql:1: this should be one select"),
        ("delete from orders", {}, "should be one select"),
        ("with gone as (delete from orders returning *) select * from gone", {}, "should be one select"),
        ("select * into copied from orders", {}, "should be one select"),
        ("", {}, "should be one select"),
        ("select *\nfrom {{ ref('orders') }}", {}, "models/m.sql:2: templates are not supported"),
        ("select 1\nfrom other", {}, "models/m.sql:2: m is built from itself: m reads other reads m"),
        ("select 1", {"verify": {"assertions": {"a": "select * from other"}}}, "m.yaml:3: m is built from itself"),
        ("select 1", {"python": "a:b"}, "models/m.yaml:1: python is for a Python model"),
        ("select 1", {"kye": "id"}, r"models/m.yaml:1: kye is not a setting. Did you mean key\?"),
    ],
)
def test_a_wrong_definition_names_its_file_and_line(shop, sql, settings, message):
    model(shop, "other", "select * from m")
    model(shop, "m", sql, **settings)
    with pytest.raises(DefinitionError, match=message):
        shop.context.catalog.model("m")
    assert shop.context.graph.upstream(["other"])


def test_a_name_belongs_to_one_node(shop):
    model(shop, "orders", "select 1")
    with pytest.raises(DefinitionError, match="both declare the name orders"):
        shop.context.catalog.model("orders")
    model(shop, "bank__history", "select 1")
    with pytest.raises(DefinitionError, match="is the name of the history of bank"):
        shop.context.catalog.model("bank__history")


def test_the_models_of_a_dbt_project_are_left_to_dbt(shop):
    model(shop, "m", "select * from {{ ref('orders') }}")
    shop.write("dbt_project.yml", {"name": "shop"})
    assert shop.context.catalog.model_names == []


def test_a_plain_assertion_is_dumped_as_the_text_that_approvals_have():
    assert (
        Verify(assertions={"a": "select 1"}).model_dump_json(exclude_defaults=True) == '{"assertions":{"a":"select 1"}}'
    )


@pytest.mark.parametrize("sql", ["now()", "date('now')", "CURRENT_DATE", "age(born)", "unixepoch( )", "strftime('%s')"])
def test_sql_that_reads_the_clock_is_recognized(sql):
    assert SqlText(f"select {sql}", "").reads_clock
    assert not SqlText("select age, date(born), known from people", "").reads_clock


@pytest.mark.parametrize(
    ("code", "is_repeatable"),
    [("date.today()", False), ("datetime.now(UTC)", False), ("pd.Timestamp('now')", False), ("time(9, 30)", True)],
)
def test_a_python_model_that_reads_the_clock_is_built_every_time(shop, code, is_repeatable):
    shop.write("models/late.yaml", {"python": "marts:late", "sources": ["orders"]})
    shop.write("marts.py", f"def late(orders):\n    return orders[orders.due < {code}]\n")
    shop.write("connector.py", "started = datetime.now()\n")
    assert shop.context.catalog.model("late").is_repeatable == is_repeatable
