"""Decimals on SQLite, with PostgreSQL's `numeric` as the measure."""

import random
from decimal import Decimal

import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest_pipelines.errors import QueryError
from ingest_pipelines.store.backends.sqlite.decimals.functions import sort_key
from ingest_pipelines_tests import postgres
from ingest_pipelines_tests.scratch import Scratch
from ingest_pipelines_tests.scripted import declare, load

AMOUNTS = [None, "0", "0.00", "-20.50", "-20.5", "9.99", "100", "100.00", "0.1", "0.30", "99971.43", "1234567.89", "-3"]
AMOUNTS += ["12345678901234567890.12", "12345678901234567890.13", "2", "-0.005"]


def fill(project):
    chance = random.Random(1)
    declare(
        project, columns={"amount": "decimal", "cost": "decimal", "lines.price": "decimal"}, shape={"children": "lines"}
    )
    records = (
        {"id": n, "region": n % 3, "units": chance.choice([None, 2, 100, -3]), "code": chance.choice(["10", "9"])}
        | {"amount": AMOUNTS[n % 17], "cost": chance.choice(AMOUNTS), "lines": [{"price": AMOUNTS[n % 17]}]}
        for n in range(30)
    )
    load(project, *records)
    return project


@pytest.fixture(scope="module")
def stores(tmp_path_factory, postgres_server):
    with postgres.database(postgres_server) as url:
        yield [fill(Scratch(tmp_path_factory.mktemp("project"), one)) for one in (None, url)]


def assert_alike(stores, sql):
    on_sqlite, on_postgres = ([tuple(row.values()) for row in store.query(sql)] for store in stores)
    assert on_sqlite == on_postgres, sql
    kinds = {
        (type(a), type(b)) for rows in zip(on_sqlite, on_postgres, strict=True) for a, b in zip(*rows, strict=True)
    }
    assert not kinds & {(str, Decimal), (float, Decimal)}, sql


class Queries:
    """Each has a total order, so that the two stores can be compared row by row."""

    def __init__(self, seed):
        self.pick = random.Random(seed).choice

    def any_number(self, depth):
        plain = [
            "units",
            "0",
            "7",
            "0.1",
            "100.000",
            "-20.5",
            "(0.1 + 0.2)",
            "(units * 0.1)",
            "12345678901234567890.12",
        ]
        return self.decimal(depth) if self.pick([True, False]) else self.pick(plain)

    def decimal(self, depth=2):
        if not depth:
            return self.pick(["amount", "cost"])
        one, other, condition = self.decimal(depth - 1), self.any_number(depth - 1), self.condition(depth - 1)
        return self.pick(
            [
                *(f"({one} {sign} {other})" for sign in "+-*"),
                f"({other} - {one} * 2 + {other})",
                f"({one} / nullif({other} + cost, 0))",
                f"({one} % 7)",
                f"(- {one})",
                *(f"{function}({one})" for function in ("abs", "round", "floor", "ceil")),
                f"round({one}, 1)",
                f"cast({one} as numeric)",
                f"coalesce({one}, {other})",
                f"nullif({one}, {other})",
                f"case when {condition} then {other} else {one} end",
                f"case {one} when {other} then cost end",
                f"(select max(i.amount) from tickets as i where i.cost < {self.pick(['1', 'tickets.cost'])})",
            ]
        )

    def condition(self, depth=1):
        one, other = self.decimal(depth), self.any_number(depth)
        return self.pick(
            [
                *(f"{one} {sign} {other}" for sign in ("=", "<>", "<", ">=", "is not distinct from")),
                f"{other} > {one}",
                f"{one} not between {other} and 100",
                f"{one} in ({other}, 100, -20.500)",
                f"units in (select {one} from tickets)",
                f"({one}, region) in (select cost, region from tickets)",
                f"{one} is null",
            ]
        )

    def query(self):
        value, other, condition = self.decimal(), self.decimal(1), self.condition()
        total = f"{self.pick(['sum', 'min', 'max', 'avg', 'decimal_sum'])}({value})"
        frame = self.pick(["", "rows between unbounded preceding and 1 preceding", "rows 2 preceding"])
        return self.pick(
            [
                f"select id, {value} from tickets where {condition} order by id",
                f"select id from tickets order by {value} desc nulls last, id",
                f"select id, {value} as amount from tickets order by amount nulls first, id",
                f"select region, {total} as t from tickets group by region having {total} > 50 order by t, region",
                f"select count(*) as n, min(id) as m from tickets group by {value} order by 2",
                f"select {other} as v, count(*) as n from tickets group by 1 order by 1 nulls last",
                f"select distinct {value} from tickets order by 1 nulls last",
                f"select count(distinct {value}) as n, sum(distinct {other}) as s from tickets",
                f"select {total} filter (where {condition}) from tickets",
                f"select {total} over (partition by region order by {other} nulls last, id {frame}) as v "
                "from tickets order by id",
                f"select rank() over w as r, lag({value}) over (order by id) as l from tickets "
                f"window w as (partition by cost order by {other} nulls last) order by id",
                f"with c(n, v) as (select id, {value} from tickets) select n, v - 1 from c where v < 100.5 order by n",
                f"select max(v) from (select * from (select {value} as v from tickets) as a) as b",
                f"select units from tickets {self.pick(['union', 'union all', 'intersect', 'except'])} "
                f"select {value} from tickets order by 1 nulls last",
                f"select a.id, b.* from tickets as a left join (select id as n, {value} as v from tickets) as b "
                f"on a.{self.pick(['cost', 'units'])} = b.v order by 1, 2",
            ]
        )


@pytest.mark.parametrize("seed", range(4))
def test_generated_queries_give_the_same_on_both_stores(stores, seed):
    queries = Queries(seed)
    for _ in range(100):
        assert_alike(stores, queries.query())


@pytest.mark.parametrize(
    "sql",
    [
        "with recursive r(n, v) as (select 1, amount from tickets where id = 4 union all "
        "select n + 1, v * 1.1 from r where n < 30) select max(v) from r",
        "select * from (select amount, id from tickets) a join (select id as n, amount from tickets) b using (amount) "
        "where amount > 1 order by id, n",
        "select count(*) from (tickets a join tickets b on a.amount = b.cost) join tickets c on c.id = a.id",
        "select * from (select units from tickets) u union select amount from tickets order by 1 nulls last",
        "select id from tickets t where exists (select 1 from tickets u where u.cost = t.amount) order by id",
        "select sum(price * amount) from tickets join tickets__lines on _parent_id = id",
        "select id from tickets order by case when amount > 1 then code else '9' end, id",
        "select id from tickets where (amount, id) > (100, 3) order by id",
        "select id from tickets where amount > (select avg(cost) from tickets where cost < 1000) order by id",
        "select id from tickets where amount in (values (100), (0.3)) order by id",
        'SELECT "amount" /* cost */ - -- a comment\n T.Cost FROM tickets AS T ORDER BY id;',
        "values (100), (0.3), (5) union select amount from tickets order by 1 nulls last",
        "select id from tickets where amount in (with c(v) as (values (0.3)) select v from c) order by id",
        "select cast(amount as decimal(30, 1)) from tickets order by id",
        "select sum(sum(amount)) over (order by region) from tickets group by region order by region",
    ],
)
def test_written_queries_give_the_same_on_both_stores(stores, sql):
    assert_alike(stores, sql)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("select max(amount), id from tickets where amount < 10 and id < 12", {"max(amount)": Decimal("9.99")}),
        ("select iif(id, amount, 0)+1 from tickets where amount = 9.99", {"iif(id, amount, 0)+1": Decimal("10.99")}),
        ("select max(amount, 50) v from tickets where amount = '9.99'", {"v": Decimal(50)}),
        ("select total(amount) v from tickets where false", {"v": Decimal(0)}),
        ("select coalesce(amount, 'none') v from tickets where amount is null", {"v": "none"}),
        ("select printf('%.1f', amount) || '!' v from tickets where amount is 0.3", {"v": "0.3!"}),
        ("select count(*) * 0.5 v, date('2026-01-31', '+1 day') d from tickets", {"v": 15.0, "d": "2026-02-01"}),
        ("select avg(amount) t from tickets where amount = 2 group by amount having t < 10.5", {"t": Decimal(2)}),
        ("select value + amount v from tickets, json_each('[0.1]') where amount = 0.3", {"v": Decimal("0.4")}),
        ("with w as (select 9.990) select amount v from tickets where amount in w", {"v": Decimal("9.99")}),
        ("select amount / 0 v from tickets where amount = 2", {"v": None}),
        ("select +.5*amount, null, not null from tickets where amount = 2", {"+.5*amount": Decimal(1), "null": None}),
        ("select amount is true v, amount not null n from tickets where amount = 2", {"v": 1, "n": 1}),
        ("select amount + abs('[9]' ->> 0) v from tickets where amount = 2", {"v": Decimal(11)}),
    ],
)
def test_what_only_sqlite_can_say_keeps_its_meaning_and_its_names(stores, sql, expected):
    first = stores[0].query(sql)[0]
    assert {name: (first[name], type(first[name])) for name in expected} == {
        n: (v, type(v)) for n, v in expected.items()
    }


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("select sum(id) over (order by amount range 5 preceding) from tickets", "range frame"),
        ("select 1 from tickets natural join tickets as other", "Join with on"),
        ("select amount * 'x' from tickets", "not a number"),
        ("select amount from from tickets", "syntax error"),
        ("select amuont + 1 from tickets", "no such column: amuont"),
        ("select 'amount from tickets", "not closed"),
    ],
)
def test_what_cannot_be_exact_is_refused(stores, sql, cause):
    with pytest.raises(QueryError, match=cause):
        stores[0].query(sql)


@given(st.lists(st.decimals(allow_nan=False, allow_infinity=False), min_size=2, max_size=2))
def test_keys_compare_as_their_numbers_do(pair):
    one, other = (sort_key(f"{number:f}") for number in pair)
    assert (one < other, one == other) == (pair[0] < pair[1], pair[0] == pair[1])


def test_an_aliased_or_computed_decimal_reaches_parquet_as_one(project):
    fill(project).publication("select amount as paid, amount - cost as margin from tickets")
    assert project.publish().published
    schema = pq.read_schema(project.folder / "published/report/current/data.parquet")
    assert [str(field.type) for field in schema] == ["decimal128(38, 3)"] * 2


def test_a_union_of_variants_keeps_every_digit_and_compares_numbers(project):
    declare(project, variants={"a": {}, "b": {"columns": {"amount": "decimal"}}})
    load(project, {"id": 1, "amount": 0.1 + 0.2}, {"id": 2, "amount": 10.0}, name="tickets_a")
    load(project, {"id": 1, "amount": "9"}, name="tickets_b")
    found = project.query("select amount from tickets order by 1")
    assert [row["amount"] for row in found] == [Decimal("0.30000000000000004"), 9, 10]
