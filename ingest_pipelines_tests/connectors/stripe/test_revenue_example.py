"""examples/revenue, as it is shipped but for Stripe's address."""

import json
import shutil
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from ingest_pipelines.operations.project import notifications
from ingest_pipelines.operations.results import publications
from ingest_pipelines_tests.connectors.stripe.stand_in import (
    DAY,
    KEY,
    OURS,
    SECRET,
    T0,
    THEIRS,
    YEARLY,
    error,
    invoice,
    item,
    sign,
    subscription,
)

EXAMPLE = Path(__file__).parents[3] / "examples" / "revenue"


@pytest.fixture
def shop(lite, stripe, hook):
    shutil.copytree(EXAMPLE, lite.folder, dirs_exist_ok=True)
    source = lite.folder / "sources/stripe.yaml"
    source.write_text(source.read_text().replace("\nstripe:\n", f"\nstripe:\n  api_url: {stripe.origin}\n"))
    lite.variables |= {"STRIPE_PRICE_IDS": f"{OURS},{YEARLY}", "STRIPE_WEBHOOK_SECRET": SECRET, "STRIPE_API_KEY": KEY}
    lite.variables["ALERT_URL"] = f"json://{hook.address}"
    return lite


def refresh(shop):
    shop.sync("stripe")
    attempt = shop.publish("revenue")
    assert notifications.deliver_due(shop.context).warnings == ()
    return attempt


def figures(shop):
    state, rows = shop.shown("revenue")
    return state, {row["currency"]: (Decimal(row["mrr"]), row["subscribers"]) for row in rows}


def test_a_good_day(shop, stripe, hook, visit):
    yearly = item(YEARLY, amount=10000, interval="year")
    before = [
        subscription("sub_1", item(quantity=3), item(THEIRS)),
        *(subscription(f"sub_year_{number}", yearly, customer="cus_sub_1", basil=False) for number in range(3)),
        subscription("sub_late", status="past_due"),
        subscription("sub_trial", status="trialing"),
        subscription("sub_theirs", item(THEIRS)),
        subscription("sub_yen", item(amount=1500, currency="jpy"), currency="jpy"),
    ]
    for number, one in enumerate(before):
        stripe.happen(f"evt_{number}", one, -60 * DAY)
    shop.run("run")
    assert figures(shop) == ("current", {"jpy": (1500, 1), "usd": (Decimal("105.00"), 2)})

    shop.clock.advance(hours=5)
    client, noon = visit(shop), DAY + 4 * 3600
    paid = stripe.happen("evt_paid", invoice(of="sub_new"), noon)
    joined = stripe.happen("evt_new", subscription("sub_new", item(amount=999)), noon, "created")
    stripe.happen("evt_missed", subscription("sub_late", status="canceled"), noon, "deleted")
    moved = stripe.happen("evt_moved", subscription("sub_yen", item(THEIRS), currency="jpy"), noon)
    for body in (json.dumps(one).encode() for one in (paid, moved, joined, joined)):
        headers = {"Stripe-Signature": sign(body, int(shop.clock().timestamp()))}
        assert client.post("/webhooks/stripe", content=body, headers=headers).status_code == 200
    refresh(shop)
    assert figures(shop) == ("current", {"usd": (Decimal("94.99"), 2)})
    assert [alert["title"] for alert in hook.received] == ["Warning: stripe has billing events to review"]  # sub_1


def test_an_outage_keeps_the_figures_and_is_told_at_the_second_failure(shop, stripe, hook):
    stripe.happen("evt_1", subscription())
    refresh(shop)
    stripe.hook = lambda call: error(401, "api_key_expired")
    stripe.happen("evt_2", subscription("sub_2"), DAY + 60)
    for told in ([], [True], [True]):
        shop.clock.advance(hours=5)
        assert not refresh(shop).published
        assert figures(shop) == ("retained", {"usd": (20, 1)})
        assert ["stripe fails to refresh" in alert["title"] for alert in hook.received] == told
    stripe.hook = None
    refresh(shop)
    assert figures(shop) == ("current", {"usd": (40, 2)}) and "Recovered" in hook.received[-1]["title"]


def test_odd_prices_are_exact(shop, stripe):
    cases = {
        "usd": (item(amount=None, unit_amount_decimal="0.125", quantity=1000), "1.25"),
        "eur": (item(quantity=11, transform_quantity={"divide_by": 5, "round": "up"}), "60"),
        "gbp": (item(quantity=11, transform_quantity={"divide_by": 5, "round": "down"}), "40"),
        "chf": (item(amount=1200, interval="week", count=2), "26"),
        "kwd": (item(amount=3500, count=3), "1.167"),
        "ugx": (item(amount=500000), "5000"),
        "cad": (item(amount=None, quantity=None, usage="metered", billing_scheme="tiered"), None),
    }
    for currency, (one, _) in cases.items():
        one["price"]["currency"] = currency
        stripe.happen(f"evt_{currency}", subscription(f"sub_{currency}", one, currency=currency))
    refresh(shop)
    assert figures(shop)[1] == {currency: (Decimal(mrr), 1) for currency, (_, mrr) in cases.items() if mrr}


@pytest.mark.parametrize(
    ("odd", "named"),
    [
        (subscription("sub_odd", item(amount=None, billing_scheme="tiered")), "tiered"),
        (subscription("sub_odd", currency="eur"), "currency_options"),
        (subscription("sub_odd", discounts=["di_1"]), "discount"),
        (subscription("sub_odd", basil=False, discount={"id": "di_1"}), "discount"),
    ],
)
def test_what_cannot_be_priced_blocks_and_is_named(shop, stripe, odd, named):
    stripe.happen("evt_1", odd)
    attempt = refresh(shop)
    assert (
        not attempt.published
        and "sub_odd" in publications.describe(attempt)
        and named in publications.describe(attempt)
    )


@pytest.mark.parametrize("known_from", ["the listing", "a look-up", "an event"])
def test_a_coupon_on_the_customer_is_never_counted_at_list_price(shop, stripe, known_from):
    now = int(shop.clock().timestamp()) + 600 - T0
    stripe.happen("evt_1", subscription())
    if known_from == "an event":
        stripe.happen("evt_2", subscription("sub_odd"))
    if known_from != "the listing":
        assert refresh(shop).published
    stripe.discount("evt_3", "cus_sub_odd", now if known_from == "an event" else -90 * DAY)
    if known_from != "an event":
        stripe.happen("evt_2", subscription("sub_odd"), now)
    shop.clock.advance(hours=1)
    assert "sub_odd cannot be priced: price_ours has a discount" in publications.describe(refresh(shop))
    assert len(stripe.asked("/v1/customers/cus_sub_odd")) == (known_from == "a look-up")
    stripe.discount("evt_4", "cus_sub_odd", now + 6000, "deleted")
    stripe.discount("evt_5", "cus_sub_odd", now + 6001, subscription="sub_of_another_product")
    shop.clock.advance(hours=1)
    refresh(shop)
    assert figures(shop) == ("current", {"usd": (40, 2)})
    assert b"private@example.com" not in b"".join(file.read_bytes() for file in shop.folder.glob(".ingest/store.db*"))


def test_a_key_that_may_not_read_customers_goes_on_under_an_assumption(shop, stripe):
    stripe.reads_customers = False
    stripe.happen("evt_1", subscription())
    assert refresh(shop).published
    with shop.store() as store:
        assert "may not read customers" in store.sources.get("stripe").assumptions[-1]


def test_as_in_stripes_mrr_a_subscription_stops_counting_when_it_is_set_to_cancel(shop, stripe):
    stripe.happen("evt_1", subscription())
    stripe.happen("evt_2", subscription("sub_leaving", cancel_at_period_end=True))
    refresh(shop)
    assert figures(shop) == ("current", {"usd": (20, 1)})


def test_the_last_subscriber_leaving_is_a_quiet_result(shop, stripe):
    stripe.happen("evt_1", subscription(status="canceled"), what="deleted")
    refresh(shop)
    assert figures(shop) == ("quiet", {})


def test_it_runs_on_weekdays_by_new_york_time_and_passes_the_audit(shop):
    source = shop.context.catalog.source("stripe")
    sunday, july = datetime(2026, 1, 11, 20, tzinfo=UTC), datetime(2026, 7, 6, 17, 30, tzinfo=UTC)
    assert source.settings.schedule.slot(sunday) == datetime(2026, 1, 9, 23, tzinfo=UTC)
    assert source.settings.schedule.slot(july) == datetime(2026, 7, 6, 17, tzinfo=UTC)
    assert "problem" not in shop.run("audit").stdout.replace("no problem", "")
    listed = {line.partition("=")[0] for line in (EXAMPLE / ".env.example").read_text().splitlines() if "=" in line}
    assert listed == shop.variables.keys()
