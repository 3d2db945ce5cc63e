import random
from datetime import UTC, datetime, timedelta

import pytest

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.gates import drift
from ingest_pipelines.graph import verification
from ingest_pipelines.operations.results import verified_tables
from ingest_pipelines.operations.sources import approvals, erasures, renames, repairs
from ingest_pipelines.store.state.baselines import Baseline
from ingest_pipelines_tests.scripted import declare, load


def orders(first, count, scale=1, **fields):
    def amount(number):
        return random.Random(number).randint(1000, 5000) * scale / 100

    return [{"id": n, "amount": amount(n), "country": "SE"} | fields for n in range(first, first + count)]


def verdict(project, *records, name="tickets"):
    """Load any records, verify, and return what the drift gate says."""
    if records:
        load(project, *records, name=name)
    context = project.context
    with context.open_store() as store:
        (judged,) = verification.verify_sources(store, context.catalog, [context.catalog.source(name)])
    return next(given for given in judged.verdicts if given.gate == drift.GATE)


def level(project, *records):
    return verdict(project, *records).level


def start(project, **settings):
    declare(project, **{"columns": {"amount": "decimal"}} | settings)
    assert level(project, *orders(0, 600)) == "proceed"


def approve(project, name="tickets"):
    waiting = [finding.id for finding in approvals.findings(project.context, name)]
    approvals.approve(project.context, name, "It is as it should be.", waiting, by="operator")


def test_cents_are_held_through_later_loads_until_every_row_is_corrected(project):
    start(project)
    held = verdict(project, *orders(600, 100, scale=100))
    assert held.level == "block"
    assert held.reason.startswith("tickets has drifted in amount: the median of 100 new rows is 2,")
    load(project)
    assert verdict(project, *orders(700, 1000)).evidence["findings"] == held.evidence["findings"]
    assert "the median of 3 new rows" in verdict(project, *orders(600, 97)).reason
    assert level(project, *orders(697, 3)) == "proceed"


@pytest.mark.parametrize("fault", [{"scale": 100}, {"amount": None}])
def test_updates_of_other_columns_neither_hide_a_fault_nor_end_its_hold(project, fault):
    start(project)
    assert level(project, *orders(0, 600, note="a"), *orders(600, 200, note="a", **fault)) == "block"
    assert level(project, *orders(600, 200, note="b", **fault), *orders(800, 1000, note="b")) == "block"
    assert level(project, *orders(600, 200, note="b")) == "proceed"


def test_numbers_that_are_stored_as_text_are_compared_too(project):
    declare(project)
    verdict(project, *orders(0, 200, amount="29.80"))
    assert "100 new rows is 2,980.00, and was 29.80" in verdict(project, *orders(200, 100, amount="2980")).reason


def test_a_fault_between_two_verifications_is_not_hidden_by_larger_loads(lite):
    start(lite)
    load(lite, *orders(600, 40))
    load(lite, *orders(700, 60, country=None))
    reason = verdict(lite, *orders(1000, 900)).reason
    assert "country: it is empty in all of 60 new rows, and was filled in 100% of the rows before" in reason


def test_an_approval_makes_the_new_level_the_baseline(lite):
    start(lite)
    assert level(lite, *orders(600, 100, scale=100, country=None)) == "block"
    assert not approvals.approve(lite.context, "tickets", "blanket", by="operator").approvals
    approve(lite)
    load(lite, *orders(700, 100, scale=100, country=None))
    assert level(lite, *orders(800, 100, scale=100, country=None)) == "proceed"
    assert level(lite, *orders(900, 100)) == "block"
    approve(lite)
    assert level(lite, *orders(1000, 100, scale=100)) == "proceed"


@pytest.mark.parametrize("fault", [{"scale": 100}, {"scale": 0.01}, {"amount": None}])
def test_a_trickle_does_not_become_the_baseline(lite, fault):
    start(lite)
    assert level(lite, *orders(600, 30)) == "proceed"
    levels = [level(lite, *orders(first, 15, **fault)) for first in range(700, 805, 15)]
    assert levels[0] == "proceed" and levels[-2:] == ["block", "block"]


@pytest.mark.parametrize("settings", [{}, {"mode": "replace"}, {"mode": "replace", "key": []}])
def test_a_fault_in_updated_rows_is_held_until_they_are_restored(project, settings):
    start(project, **settings)
    assert level(project, *orders(0, 600, scale=100)) == "block"
    assert level(project, *orders(0, 600, amount=None)) == "block"
    assert level(project, *orders(0, 600)) == "proceed"


def test_a_rewind_ends_a_hold_and_a_rename_does_not(project):
    start(project)
    held = verdict(project, *orders(600, 100, scale=100))
    renames.rename(project.context, "tickets", "sales")
    assert verdict(project, name="sales").evidence["findings"] == held.evidence["findings"]
    repairs.rewind(project.context, "sales", 1, lambda question: True)
    assert verdict(project, name="sales").level == "proceed"
    assert verdict(project, *orders(600, 100, scale=100), name="sales").level == "block"


def test_forget_removes_the_statistics_and_keeps_the_hold(lite):
    start(lite)
    held = verdict(lite, *orders(600, 100, scale=100))
    erasures.forget(lite.context, "tickets", ("id", "7"), "asked", lambda question: True, lambda *_: None, "operator")
    with lite.store() as store:
        assert store.baselines.get("tickets") == Baseline()
    assert verdict(lite).evidence["findings"] == held.evidence["findings"]


def test_the_rows_that_an_upgrade_found_are_the_baseline_even_if_they_were_not_verified(lite):
    start(lite)
    load(lite, *orders(600, 100, country=None))
    with lite.store() as store:
        store.baselines.put("tickets", Baseline(through=2))  # as the migration leaves it
    assert level(lite) == "proceed"
    assert level(lite, *orders(700, 100, scale=100)) == "block"


def test_a_first_load_that_was_never_verified_is_no_baseline(lite):
    declare(lite, verify={"assertions": {"in_dollars": "select id from tickets where amount > 100"}})
    verdict(lite, *orders(0, 300, scale=100))
    assert level(lite, *orders(0, 300)) == level(lite, *orders(300, 100)) == "proceed"


def test_rows_of_another_kind_only_warn(project):
    start(project)
    changed = verdict(project, *orders(600, 100, scale=160, country="JP"))
    assert changed.level == "warn" and "they have another country" in changed.reason
    assert level(project, *orders(700, 100, scale=160, country="JP")) == "proceed"


def test_a_column_that_is_filled_later_is_not_held(project):
    declare(project)
    verdict(project, *orders(0, 990, closed_by=7.5), *orders(990, 10))
    assert "the newest rows before them were the same" in verdict(project, *orders(1000, 80)).reason


def test_a_backfill_from_before_a_column_existed_is_not_held(project):
    declare(project, columns={"placed": "timestamp"})
    verdict(project, *orders(1000, 200, placed="2025-06-01T10:00:00Z"))
    assert level(project, *orders(0, 200, placed="2019-01-01T10:00:00Z", country=None)) == "warn"


@pytest.mark.parametrize(
    "settings",
    [
        {"shape": {"drop": ["country"]}},
        {"shape": {"select": ["amount"]}},
        {"verify": {"drift": {"ignore": "country"}}},
        {"verify": {"drift": False}},
    ],
)
def test_a_column_can_be_left_out_on_purpose(lite, settings):
    start(lite)
    declare(lite, columns={"amount": "decimal"}, **settings)
    assert level(lite, *orders(600, 100, country=None)) == "proceed"


def test_a_declared_limit_compares_with_the_verified_revision_or_the_approved_value(project):
    start(project, verify={"drift": {"rows": "150%", "sum(amount)": "30%", "avg(amount)": "10%"}})
    assert level(project, *orders(590, 70)) == "proceed"
    held = verdict(project, *orders(700, 400))
    (total,) = project.query("select sum(amount) as total from tickets")
    assert "sum(amount): it rose by 6" in held.reason and f"to {total['total']:,.2f} (limit 30%)" in held.reason
    approve(project)
    load(project, *orders(1100, 100))
    assert level(project) == "proceed"
    assert "avg(amount): it fell" in verdict(project, *orders(0, 300, scale=0.2)).reason


def test_a_declared_limit_measures_the_newest_snapshot(project):
    project.clock.advance(days=-1)
    start(project, mode="snapshot", schedule="0 * * * *", verify={"drift": {"sum(amount)": "30%"}})
    project.clock.advance(hours=2)
    assert level(project, *orders(0, 620)) == "proceed"
    project.clock.advance(hours=2)
    assert level(project, *orders(0, 620, scale=2)) == "block"


def test_a_limit_on_an_unknown_column_holds(lite):
    declare(lite, verify={"drift": {"sum(country)": "30%"}})
    assert "country is not one of its numeric columns" in verdict(lite, *orders(0, 5)).reason


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("off please", "should be true, false, or limits"),
        ({"median(amount)": "5%"}, "should be rows, sum"),
        ({"rows": 0.5}, "should be a percentage"),
        ({"ignore": [1]}, "should be a column's name"),
    ],
)
def test_a_wrong_setting_is_explained(lite, setting, message):
    declare(lite, verify={"drift": setting})
    with pytest.raises(DefinitionError, match=message):
        lite.context.catalog.source("tickets")


def test_a_half_loaded_day_warns_until_its_records_arrive(project):
    declare(project, columns={"placed": "timestamp"}, freshness={"record_time": "placed"})
    now = datetime.now(UTC)

    def day(back, numbers):
        return [{"id": back * 1000 + n, "placed": (now - timedelta(days=back)).isoformat()} for n in numbers]

    assert level(project, *(record for back in range(2, 40) for record in day(back, range(60)))) == "proceed"
    assert level(project, *day(1, range(20))) == "proceed"  # nothing shows that the day is complete
    warning = verdict(project, *day(0, range(1)))
    assert warning.level == "warn" and f"20 records dated {(now - timedelta(days=1)).date()}" in warning.reason
    assert level(project, *day(1, range(10, 60))) == "proceed"


def held(project, name):
    blocking = verified_tables.verify(project.context, name).held_by
    return blocking.reason if blocking else ""


def test_a_model_is_held_for_its_own_drift_and_not_for_one_that_was_approved_upstream(project):
    start(project)
    project.write("models/paid.sql", "select id, amount, nullif(country, 'NO') as market from tickets")
    assert not held(project, "paid")
    load(project, *orders(600, 100, country="NO"))
    assert "paid has drifted in market: it is empty in all of 100 new rows" in held(project, "paid")
    approve(project, "paid")
    assert not held(project, "paid")
    load(project, *orders(700, 100, scale=100))
    assert "tickets has drifted in amount" in held(project, "paid")
    approve(project)
    assert not held(project, "paid")


def test_a_limit_follows_a_model_through_a_change_of_type(project):
    start(project)
    project.write("models/total.yaml", {"verify": {"drift": {"sum(n)": "30%"}}})
    reasons = []
    for factor in ("1", "1.1", "2"):
        project.write("models/total.sql", f"select count(*) * {factor} as n from tickets")
        reasons.append(held(project, "total"))
    assert reasons[:2] == ["", ""] and "from 660.00 to 1,200.00" in reasons[2]


def test_a_limit_holds_a_publication_until_it_is_approved(project):
    start(project)
    project.publication("select count(*) as n from tickets", verify={"drift": {"sum(n)": "30%"}})
    assert project.publish().verdict.evidence["sum(n)"] == 600
    load(project, *orders(600, 600))
    for _ in range(2):
        assert "report has drifted in sum(n): it rose by 100.0%" in project.publish().verdict.reason
    assert project.shown() == ("retained", [{"n": 600}])
    approve(project, "report")
    load(project, *orders(1200, 100))
    assert project.publish().published
