from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from ingest_pipelines.domain import Page, exact_json
from ingest_pipelines.operations.sources import repairs
from ingest_pipelines_tests.scripted import declare, load, serve

number = exact_json.decode


def column(project, name="v"):
    return [row[name] for row in project.rows()]


def reasons(project):
    return [letter.reason for letter in repairs.dead_letters(project.context, "tickets")]


def test_each_kind_of_value_comes_back_as_it_went_in(project):
    declare(project)
    record = {"id": 2**53 + 1, "zip": "01234", "huge": 2**64 + 1, "on": True, "score": number("0.1"), "none": None}
    record |= {
        "exact": Decimal("1.10"),
        "day": date(2026, 1, 2),
        "tags": ["a", {"n": number("1.50")}],
        "odd": "'\"%s;\\",
    }
    load(project, record | {"at": "2026-01-02T03:00:00.5+07:00", "customer": {"Plan": {"tier": 2}}})
    at = datetime(2026, 1, 1, 20, 0, 0, 500000, UTC)
    assert project.rows() == [record | {"score": 0.1, "at": at, "customer__plan__tier": 2}]


@pytest.mark.parametrize(
    ("first", "second", "stored"),
    [
        (5, number("3.7"), [5.0, 3.7]),
        (5, 2**64, [Decimal(5), Decimal(2**64)]),
        (2**53 + 1, number("0.5"), [Decimal(2**53 + 1), Decimal("0.5")]),
        (number("0.30000000000000004"), 2**53 + 1, [Decimal("0.30000000000000004"), Decimal(2**53 + 1)]),
        (number("0.5"), number("12345678901234.567891"), [Decimal("0.5"), Decimal("12345678901234.567891")]),
        (None, True, [None, True]),
        ("a", 5, ["a", "5"]),
    ],
)
@pytest.mark.parametrize("together", [True, False])
def test_a_column_widens_without_changing_a_value(project, first, second, stored, together):
    declare(project)
    records = [{"id": 1, "v": first}, {"id": 2, "v": second}]
    for some in [records] if together else [records[:1], records[1:]]:
        load(project, *some)
    assert [(type(value), value) for value in column(project)] == [(type(value), value) for value in stored]
    assert load(project, *records).counts.written == 0


@pytest.mark.parametrize(
    ("kind", "fits", "stored", "misfit"),
    [
        ("integer", "42", 42, number("4.5")),
        ("integer", number("4.0"), 4, True),
        ("decimal", number("34.7"), Decimal("34.7"), "NaN"),
        ("float", "1e3", 1000.0, 2**53 + 1),
        ("boolean", "No", False, 2),
        ("date", "2026-01-02T00:00:00.000", date(2026, 1, 2), "2026-01-02T10:00:00"),
        ("timestamp", "2026-01-02", datetime(2026, 1, 2, tzinfo=UTC), "tomorrow"),
        ("text", 1234, "1234", {"a": 1}),
        ("text", "é", "é", "nul\0"),
        ("text", "", "", "lone \ud800"),
        ("json", {"a": {"b": 1}}, {"a": {"b": 1}}, ["\0"]),
    ],
)
def test_a_declared_column_takes_what_fits_exactly_and_nothing_else(project, kind, fits, stored, misfit):
    declare(project, columns={"V": kind})
    loaded = load(project, {"id": 1, "v": fits}, {"id": 2, "v": misfit})
    assert column(project) == [stored]
    assert (loaded.outcome, loaded.counts.read, loaded.counts.written, loaded.counts.failed) == ("degraded", 2, 1, 1)
    assert reasons(project)[0].startswith("v")


def test_digits_in_text_do_not_slip_into_an_inferred_number_column(project):
    declare(project)
    load(project, {"id": 1, "v": 5}, {"id": 2, "v": "007"})
    assert reasons(project) == ["v is text that does not fit its integer column"]


def test_a_record_that_fails_gives_no_column_its_type(lite):
    declare(lite)
    load(lite, {"id": None, "v": 1, "junk": 1}, "not a record", {"id": 1, "v": "one"})
    assert lite.rows() == [{"id": 1, "v": "one"}]
    assert reasons(lite) == ["it has no key in id", "it is not an object"]


def test_colliding_names_keep_their_columns_whatever_arrives_later(project):
    declare(project)
    load(project, {"ID": 1, "Name": "upper", "name": "lower", "a": {"b": 1}})
    load(project, {"ID": 2, "id": 9, "Name": "again", "a__b": 2})
    blank = {"id_2": None, "a__b_2": None}
    assert project.rows() == [
        {"id": 1, "name_2": "upper", "name": "lower", "a__b": 1} | blank,
        {"id": 2, "name_2": "again", "name": None, "a__b": None, "id_2": 9, "a__b_2": 2},
    ]


def test_long_names_that_begin_alike_stay_apart(project):
    declare(project)
    load(project, {"id": 1, "x" * 80 + "a": 1, "x" * 80 + "b": 2})
    assert sorted(project.rows()[0].values()) == [1, 1, 2]


def test_a_nested_field_that_first_appears_late_is_kept(project):
    declare(project)
    early = Page([{"id": n, "customer": None} for n in range(5000)], resume="more")
    serve(project, early, Page([{"id": 5000, "customer": {"plan": "pro"}}], done=True))
    project.sync()
    assert project.query("select * from tickets where id = 5000") == [{"id": 5000, "customer__plan": "pro"}]


def test_a_composite_key_cannot_be_forged_by_its_parts(project):
    declare(project, key=["a", "b"])
    assert load(project, {"a": "x,y", "b": "z"}, {"a": "x", "b": "y,z"}, {"a": "x", "b": ""}).counts.written == 2


def test_an_empty_source_can_be_queried_by_its_declared_columns(project):
    declare(project, columns={"amount": "decimal"})
    load(project)
    assert project.query("select count(id) as n, decimal_sum(amount) as total from tickets") == [
        {"n": 0, "total": None}
    ]


def test_records_past_a_limit_are_dead_letters_that_name_it(lite):
    declare(lite, limits={"depth": 3, "record_size": "1kb"})
    load(lite, {"id": 1, "a": {"b": {"c": {"d": 1}}}}, {"id": 2, "l": [[[[1]]]]}, {"id": 3, "t": "x" * 2000}, {"id": 4})
    assert [reason.rpartition("(")[2] for reason in reasons(lite)] == ["limits.depth)"] * 2 + ["limits.record_size)"]
    assert lite.rows() == [{"id": 4}]


@pytest.mark.parametrize(
    ("record", "advice", "followed"),
    [
        (lambda keyed: {"by": {"user": keyed}}, "columns: {by.user: json}", {"columns": {"by.user": "json"}}),
        (lambda keyed: {"lines": [{"tax": keyed}]}, "columns: {lines.tax: json}", {"columns": {"lines.tax": "json"}}),
        (dict, "Raise limits.columns", {"limits": {"columns": 20}}),
        (dict, "shape.select", {"shape": {"select": ["u1", "u9"]}}),
    ],
)
def test_too_many_columns_fail_the_cycle_with_advice_that_works(project, record, advice, followed):
    settings = {"limits": {"columns": 10}, "shape": {"children": "lines"}}
    first, second = ({"id": start} | record({f"u{start + n}": n for n in range(8)}) for start in (1, 9))
    declare(project, **settings)
    assert load(project, first).outcome == "ok"
    assert advice in load(project, first, second).message
    declare(project, **settings | followed)
    assert (load(project, first, second).outcome, len(project.rows())) == ("ok", 2)


def test_a_credential_that_the_upstream_echoes_is_stored_nowhere(project):
    project.variables["API_TOKEN"] = token = "tok-0123456789"
    declare(project, rest={"url": "http://127.0.0.1:9/t", "auth": {"bearer": "${API_TOKEN}"}})
    load(project, {"id": 1, "link": f"/t?k={token}", "all": [token]}, {"echo": token}, place=f"/t?k={token}")
    assert project.rows() == [{"id": 1, "link": "/t?k=${API_TOKEN}", "all": ["${API_TOKEN}"]}]
    assert token not in repr(repairs.dead_letters(project.context, "tickets"))


@pytest.mark.parametrize(
    "change", [{"key": "v"}, {"key": ["id", "v"]}, {"mode": "append"}, {"columns": {"v": "integer"}}]
)
def test_a_changed_key_or_a_narrowed_column_is_refused_with_the_way_forward(project, change):
    declare(project)
    load(project, {"id": 1, "v": 2.0})
    declare(project, **change)
    refused = load(project, {"id": 2, "v": 3})
    assert (refused.exit_code, column(project)) == (2, [2.0])
    assert "ingest reset tickets --erase" in refused.message
    repairs.erase(project.context, "tickets", confirm=lambda loss: True)
    assert (load(project, {"id": 2, "v": 3}).revision, column(project)) == (2, [3])


def test_a_mistyped_key_can_be_mended_while_nothing_is_stored(project):
    declare(project, key="ident")
    load(project, {"id": 1})
    declare(project)
    assert repairs.replay(project.context, "tickets").written == 1


def test_declaring_text_keeps_what_was_stored(project):
    declare(project)
    load(project, {"id": 1, "n": 5, "f": 0.1 + 0.2, "b": True, "t": "2026-01-02T03:04:05Z"})
    declare(project, columns=dict.fromkeys(["id", "n", "f", "b", "t"], "text"))
    load(project)
    assert project.rows() == [
        {"id": "1", "n": "5", "f": "0.30000000000000004", "b": "true", "t": "2026-01-02T03:04:05+00:00"}
    ]
