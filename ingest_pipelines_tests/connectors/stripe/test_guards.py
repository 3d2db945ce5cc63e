"""Which events are accepted, and what the gate makes of them."""

import json
import tempfile
from pathlib import Path

import dagster as dg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest_pipelines.connectors.stripe import connector, guards
from ingest_pipelines.connectors.stripe.settings import COLUMNS, Allowlist
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.operations.sources import approvals, loads, repairs
from ingest_pipelines_tests.connectors.stripe.kit import (
    accepted,
    declare,
    deliver,
    gate,
    load,
    rejected,
    statuses,
)
from ingest_pipelines_tests.connectors.stripe.stand_in import (
    OURS,
    THEIRS,
    YEARLY,
    capped,
    event,
    invoice,
    item,
    subscription,
)
from ingest_pipelines_tests.scratch import Scratch

CREATED = event("evt_0", subscription(), what="created")
FOREIGN = event("evt_f", subscription("sub_2", item(THEIRS)))


def judge(*events, prices=(OURS,), test_mode=False):
    return guards.judge({one["id"]: one for one in events}, Allowlist(frozenset(prices), test_mode))


@pytest.mark.parametrize(
    ("change", "reason", "doubtful"),
    [
        (event("evt", subscription(), type="checkout.session.completed"), guards.UNEXPECTED_TYPE, False),
        (event("evt", subscription(), livemode=False), guards.TEST_MODE, False),
        (event("evt", subscription(), livemode="true"), guards.UNKNOWN_SHAPE, True),
        (
            {"id": "evt", "object": "v2.core.event", "type": "v1.billing.meter.no_meter_found"},
            guards.UNKNOWN_SHAPE,
            False,
        ),
        (event("evt", subscription(items=None)), guards.UNKNOWN_SHAPE, True),
        (event("evt", subscription("sub_1", item(quantity="2"))), guards.UNKNOWN_SHAPE, True),
        (event("evt", invoice(), type="customer.subscription.updated"), guards.UNKNOWN_SHAPE, True),
        (event("evt", capped(subscription("sub_1", *[item()] * 11))), guards.INCOMPLETE, True),
        (event("evt", capped(invoice(prices=[OURS] * 11))), guards.INCOMPLETE, True),
        *((event("evt", invoice(of=None, basil=basil)), guards.NO_SUBSCRIPTION, False) for basil in (True, False)),
        *(
            (event("evt", invoice(prices=[None, THEIRS], basil=basil)), guards.FOREIGN, False)
            for basil in (True, False)
        ),
    ],
)
def test_each_guard_says_why(change, reason, doubtful):
    assert judge(CREATED, change)["evt"] == guards.Outcome(None, reason, doubtful)


def test_test_mode_takes_only_test_events():
    outcomes = judge(CREATED, event("evt_1", subscription(), livemode=False), test_mode=True)
    assert outcomes["evt_0"].reason == guards.LIVE_MODE and outcomes["evt_1"].row


def test_both_shapes_give_the_same_rows_with_only_our_lines(project):
    declare(project)
    for basil in (True, False):
        mixed = subscription(f"sub_{basil}", item(quantity=3), item(THEIRS), basil=basil, customer="cus_1")
        bill = invoice(of=f"sub_{basil}", prices=[OURS, THEIRS, None, OURS], basil=basil)
        load(project, event(f"evt_{basil}_1", mixed), event(f"evt_{basil}_2", bill))
    rows = [row | {"id": None, "subscription": None} for row in project.rows("pay")]
    assert rows[:2] == rows[2:] and list(rows[0]) == list(COLUMNS)
    assert rows[0]["period_end"] and [line["quantity"] for line in rows[0]["lines"]] == [3]
    assert rows[1]["amount"] == 4000 and THEIRS not in str(rows)
    assert (gate(project).level, gate(project).evidence["to_review"]) == ("warn", 4)
    assert project.publish().published


def test_a_warning_ends_once_its_event_is_old_and_superseded(lite):
    declare(lite)
    mixed, unreadable = subscription("sub_1", item(), item(THEIRS)), subscription(items=None)
    load(lite, event("evt_1", mixed), event("evt_2", unreadable, 1))
    lite.clock.advance(days=31)
    assert "reviewed" in gate(lite).reason and "may be ours" in gate(lite).reason
    load(lite, event("evt_3", subscription(), 5))
    assert gate(lite).level == "proceed"


def test_another_products_event_is_no_fault(lite):
    declare(lite)
    load(lite, CREATED, FOREIGN)
    assert gate(lite).level == "proceed" and lite.status("pay").state == "ok"
    assert [(one["id"], one["reason"]) for one in lite.ask("rejected", "pay")] == [("evt_f", guards.FOREIGN)]
    assert load(lite, CREATED, FOREIGN).read == 0


def test_an_invoice_waits_for_its_subscription(project):
    declare(project)
    load(project, event("evt_1", invoice()))
    assert rejected(project) == {"evt_1": guards.NOT_OUR_SUBSCRIPTION} and gate(project).level == "warn"
    load(project, CREATED)
    assert accepted(project) == ["evt_0", "evt_1"] and not rejected(project) and gate(project).level == "proceed"


def test_moving_to_a_foreign_price_is_leaving(lite):
    declare(lite)
    theirs = subscription("sub_1", item(THEIRS))
    load(lite, event("evt_2", theirs, 20), CREATED)
    assert statuses(lite) == {"sub_1": "left"} and lite.rows("pay")[-1]["lines"] == []
    load(lite, event("evt_1", theirs, 10))
    assert accepted(lite) == ["evt_0", "evt_1"] and rejected(lite) == {"evt_2": guards.FOREIGN}
    load(lite, event("evt_3", subscription(), 30))
    assert statuses(lite) == {"sub_1": "active"}
    alone = event("evt", theirs, was={"items": subscription()["items"]})
    assert judge(alone)["evt"].row["status"] == "left"


def test_changes_of_one_second_are_ordered_by_what_they_changed_and_not_by_id(lite):
    declare(lite)
    load(
        lite,
        event("evt_z", subscription(status="incomplete"), what="created"),
        event("evt_y", subscription(), was={"status": "incomplete"}),
        event("evt_x", subscription(status="past_due"), was={"status": "active"}),
        event("evt_w", subscription(status="past_due"), was={"status": "active"}),
        event("evt_b", subscription("sub_2")),
        event("evt_a", subscription("sub_2", status="canceled"), what="deleted"),
    )
    assert statuses(lite) == {"sub_1": "past_due", "sub_2": "canceled"} and gate(lite).level == "proceed"


def test_a_tie_that_nothing_settles_is_marked_for_review(lite):
    declare(lite)
    load(lite, event("evt_1", subscription()), event("evt_2", subscription(status="unpaid")))
    assert {row["review"] for row in lite.rows("pay")} == {guards.TIED} and gate(lite).level == "warn"


SUBSCRIPTIONS = st.sampled_from(["sub_1", "sub_2"])
PRICES = st.lists(st.sampled_from([OURS, THEIRS]), min_size=1, max_size=2, unique=True)
STATUSES = st.sampled_from(["active", "past_due", "canceled"])
OBJECTS = st.one_of(
    st.builds(
        lambda name, prices, status: subscription(name, *map(item, prices), status=status),
        SUBSCRIPTIONS,
        PRICES,
        STATUSES,
    ),
    st.builds(invoice, of=SUBSCRIPTIONS, prices=PRICES, basil=st.booleans()),
)
CHANGES = st.tuples(OBJECTS, st.integers(0, 2), st.none(), st.none() | st.fixed_dictionaries({"status": STATUSES}))


@settings(max_examples=25)
@given(st.lists(CHANGES, min_size=4, max_size=9), st.randoms(use_true_random=False))
def test_repeats_ties_order_and_rewinds_change_no_row(changes, random):
    events = [event(f"evt_{number}", *change) for number, change in enumerate(changes)]
    threads = [[one for one in events if name in json.dumps(one)] for name in ('"sub_1"', '"sub_2"')]
    outcomes = {name: outcome for thread in threads for name, outcome in judge(*thread).items()}
    arrivals = random.sample([*events, *events[:2]], len(events) + 2)
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(connector, "ENTRIES_A_PAGE", 2)
        project = Scratch(Path(folder))
        declare(project)
        for start in range(0, len(arrivals), 3):
            load(project, *arrivals[start : start + 3])
        expected = [outcome.row for _, outcome in sorted(outcomes.items()) if outcome.row]
        assert project.rows("pay") == expected
        assert rejected(project) == {name: one.reason for name, one in outcomes.items() if one.reason}
        repairs.rewind(project.context, "pay", 1, lambda loss: False)
        load(project)
        assert project.rows("pay") == expected


def test_a_changed_allowlist_takes_effect_only_once_approved(project):
    declare(project)
    yearly = [event(f"evt_y{n}", subscription(f"sub_y{n}", item(YEARLY))) for n in range(12)]
    load(project, CREATED, *yearly[:-1])
    declare(project, prices=[OURS, YEARLY])
    load(project, yearly[-1])
    assert accepted(project) == ["evt_0"] and gate(project).level == "warn" and not project.publish().published
    (approval,) = approvals.approve(project.context, "pay", "A new plan", by="test").approvals
    assert f"allowlist from [{OURS}] in live mode to [{OURS}, {YEARLY}]" in approval.finding.summary
    assert gate(project).level == "block" and not project.publish().published
    assert load(project).written == 12 and not rejected(project)
    assert project.publish().published

    declare(project)
    assert load(project).deleted == 0
    approvals.approve(project.context, "pay", "Sold", by="test")
    assert load(project).deleted == 12 and accepted(project) == ["evt_0"] and len(rejected(project)) == 12
    repairs.rewind(project.context, "pay", 3, lambda loss: False)
    assert len(accepted(project)) == 13 and gate(project).level == "block"
    load(project)
    assert accepted(project) == ["evt_0"]


def test_in_development_a_changed_allowlist_needs_no_approval(lite):
    lite.variables["INGEST_ENV"] = "development"
    declare(lite)
    load(lite, CREATED, FOREIGN)
    declare(lite, prices=[THEIRS])
    load(lite)
    assert accepted(lite) == ["evt_f"] and lite.publish().published


def test_an_erased_table_is_rebuilt_from_the_inbox(lite):
    declare(lite)
    load(lite, CREATED)
    repairs.erase(lite.context, "pay", lambda loss: True)
    assert load(lite).written == 1
    assert loads.reconcile(lite.context, "pay").outcome == "ok" and accepted(lite) == ["evt_0"]
    declare(lite, prices=[YEARLY])
    approvals.approve(lite.context, "pay", "Sold", by="test")
    repairs.erase(lite.context, "pay", lambda loss: True)
    assert load(lite).skipped == 1 and accepted(lite) == []


def test_an_empty_allowlist_accepts_nothing_and_says_so(lite, caplog):
    declare(lite, prices=[])
    load(lite, CREATED)
    assert (
        accepted(lite) == []
        and rejected(lite) == {"evt_0": guards.EMPTY}
        and "allowlist of pay is empty" in caplog.text
    )
    assert not lite.publish().published and gate(lite).level == "block"
    assert "allowlist of pay is empty" in gate(lite).reason


def test_the_gate_is_an_asset_check_of_stripe_sources_only(lite, api, front):
    declare(lite)
    lite.source(api)
    deliver(lite, event("evt_1", subscription("sub_1", item(), item(THEIRS))))
    assert front.run("pay_incremental").success
    shown = front.check("billing", "pay")
    assert (shown.passed, shown.severity) == (False, dg.AssetCheckSeverity.WARN)
    keys = front.definitions.resolve_asset_graph().asset_check_keys
    assert [key.asset_key.to_user_string() for key in keys if key.name == "billing"] == ["pay"]


def test_prices_can_come_from_one_variable(lite):
    lite.variables["PRICES"] = f"{YEARLY}, {OURS},"
    declare(lite, price_ids="${PRICES}")
    assert lite.context.catalog.source("pay").upstream.price_ids == (OURS, YEARLY)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"stripe": {"price_ids": [OURS]}}, "needs webhook_secret, api_key or both"),
        ({"stripe": {"price_ids": ["prod_1"], "webhook_secret": "x"}}, "no price's"),
        ({"stripe": {"webhook_secret": "x"}, "key": "subscription"}, "merges events by id"),
        ({"stripe": {"webhook_secret": "x"}, "cursor": {"time": "created"}}, "keeps its own place"),
    ],
)
def test_settings_that_cannot_work_are_refused(lite, written, message):
    lite.write("sources/pay.yaml", written)
    with pytest.raises(DefinitionError, match=message):
        lite.context.catalog.source("pay")


@pytest.mark.parametrize("ours", [True, False])
def test_stripes_own_sample_subscription_is_judged_by_its_price(lite, shared_data, ours):
    samples = json.loads((shared_data / "stripe-fixtures/fixtures3.subset.json").read_text())["resources"]
    declare(lite, prices=[samples["price"]["id"] if ours else OURS], test_mode=True)
    about = {"evt_1": samples["subscription"], "evt_2": samples["invoice"]}
    load(lite, samples["event"], *(event(name, one, livemode=False) for name, one in about.items()))
    assert accepted(lite) == ["evt_1"] * ours
    others = {samples["event"]["id"]: guards.UNEXPECTED_TYPE, "evt_2": guards.FOREIGN}
    assert rejected(lite) == others | ({} if ours else {"evt_1": guards.FOREIGN})
