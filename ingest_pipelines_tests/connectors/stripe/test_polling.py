"""With an API key, a missed webhook loses nothing."""

import pytest

from ingest_pipelines.connectors.stripe import connector, guards
from ingest_pipelines.operations.sources import loads
from ingest_pipelines.testing import ConnectorSuite, Example
from ingest_pipelines_tests.connectors.stripe.kit import accepted, declare, gate, load, rejected, statuses
from ingest_pipelines_tests.connectors.stripe.stand_in import (
    DAY,
    KEY,
    OURS,
    THEIRS,
    Stripe,
    error,
    event,
    invoice,
    item,
    subscription,
)
from ingest_pipelines_tests.upstream import Response


def assumptions(project):
    with project.store() as store:
        return " ".join(store.sources.get("pay").assumptions)


def test_the_first_load_lists_subscriptions_whose_events_are_gone(project):
    with Stripe(project.clock, page_size=2) as stripe:
        for number in range(5):
            stripe.happen(f"evt_{number}", subscription(f"sub_{number}", item(OURS if number else THEIRS)), -90 * DAY)
        stripe.happen("evt_paid", invoice())
        declare(project, stripe)
        load(project)
        assert statuses(project) == {f"sub_{number}": "active" for number in range(1, 5)}
        assert accepted(project) == ["evt_paid"]
        assert load(project).read == 0 and len(stripe.asked("/v1/subscriptions")) == 3


def test_a_missed_webhook_is_polled_and_a_delivered_one_counts_once(lite, stripe):
    declare(lite, stripe)
    load(lite)
    lite.clock.advance(days=2)
    delivered = stripe.happen("evt_1", subscription(), 2 * DAY)
    stripe.happen("evt_2", subscription(status="canceled"), 2 * DAY + 5, "deleted")
    assert load(lite, delivered).read == 2 and statuses(lite) == {"sub_1": "canceled"}
    assert "created[gte]" in stripe.asked("/v1/events")[-1] and len(stripe.asked("/v1/subscriptions")) == 1


def test_a_gap_beyond_thirty_days_is_repaired(lite, stripe):
    declare(lite, stripe)
    stripe.happen("evt_1", subscription())
    stripe.happen("evt_2", subscription("sub_2"))
    load(lite)
    stripe.happen("evt_3", subscription(status="canceled"), 3 * DAY, "deleted")
    stripe.happen("evt_4", subscription("sub_2", item(THEIRS)), 3 * DAY)
    stripe.happen("evt_5", subscription("sub_3"), 3 * DAY)
    lite.clock.advance(days=45)
    load(lite)
    assert statuses(lite) == {"sub_1": "canceled", "sub_2": "left", "sub_3": "active"}
    assert f"listed on {lite.clock():%Y-%m}" in assumptions(lite) and lite.publish().published


def test_without_a_key_the_reliance_on_webhooks_is_recorded_until_one_is_added(lite, stripe):
    declare(lite, api_url=stripe.origin)
    stripe.happen("evt_1", subscription(), -90 * DAY)
    load(lite)
    assert "every webhook is assumed to have arrived" in assumptions(lite) and not stripe.calls
    declare(lite, stripe)
    load(lite)
    assert statuses(lite) == {"sub_1": "active"} and "assumed" not in assumptions(lite) and lite.publish().published


@pytest.mark.parametrize("expires", [False, True])
def test_a_failed_poll_goes_on_where_it_stopped(lite, stripe, expires):
    stripe.page_size = 2
    declare(lite, stripe)
    for number in range(7):
        stripe.happen(f"evt_{number}", subscription(), number)
    stripe.hook = lambda call: error(500, "down") if call.query.get("starting_after") == "evt_3" else None
    assert lite.sync("pay").outcome == "failed"
    stripe.hook, stripe.calls[:] = None, []
    if expires:
        del stripe.events[3]
    load(lite)
    assert stripe.calls[0].query["starting_after"] == "evt_3" and len(accepted(lite)) == 7


def test_a_long_list_is_completed_before_it_is_judged(lite, stripe):
    stripe.page_size = 2
    declare(lite, stripe)
    stripe.happen("evt_1", subscription("sub_1", *(item(f"price_{number}") for number in range(14)), item()))
    stripe.happen("evt_2", invoice(prices=[THEIRS] * 14 + [OURS]))
    load(lite)
    assert accepted(lite) == ["evt_1", "evt_2"] and {len(row["lines"]) for row in lite.rows("pay")} == {1}


def test_a_list_that_cannot_be_completed_is_rejected_and_no_other_address_is_asked(lite, stripe):
    declare(lite, stripe)
    gone, elsewhere = (stripe.happen(f"evt_{n}", invoice(f"in_{n}", prices=[OURS] * 11)) for n in (1, 2))
    del stripe.lists[gone["data"]["object"]["lines"]["url"]]
    elsewhere["data"]["object"]["lines"]["url"] = "/v1/customers"
    load(lite)
    assert set(rejected(lite).values()) == {guards.INCOMPLETE} and gate(lite).level == "warn"
    assert not stripe.asked("/v1/customers")


def test_a_tie_is_settled_by_asking_for_the_subscription(lite, stripe):
    declare(lite, stripe)
    load(lite)
    lite.clock.advance(days=2)
    stripe.happen("evt_2", subscription(), 2 * DAY)
    stripe.happen("evt_1", subscription(status="unpaid"), 2 * DAY)
    load(lite)
    assert statuses(lite) == {"sub_1": "unpaid"} and gate(lite).level == "proceed"
    load(lite)
    assert len(stripe.asked("/v1/subscriptions/sub_1")) == 1


def test_reconciling_lists_the_subscriptions_again(lite, stripe):
    declare(lite, stripe)
    stripe.happen("evt_1", subscription())
    load(lite)
    stripe.subscriptions["sub_1"]["status"] = "unpaid"
    lite.clock.advance(hours=1)
    assert loads.reconcile(lite.context, "pay").outcome == "ok" and statuses(lite) == {"sub_1": "unpaid"}
    assert load(lite).written == 0


@pytest.mark.parametrize(
    ("reply", "calls", "message"),
    [
        (error(429, "rate_limit"), 2, "HTTP 429"),
        (error(409, "lock_timeout", **{"Stripe-Should-Retry": "true"}), 2, "HTTP 409"),
        (error(500, "api_error", **{"Stripe-Should-Retry": "false"}), 1, "HTTP 500"),
        (error(401, f"Invalid API Key provided: {KEY}"), 1, "credentials"),
        (Response({"error": {}}), 1, "sent no list"),
        (Response(b"<html>"), 1, "not JSON"),
        (Response({"data": [], "has_more": True}), 1, "says that there is more"),
        (Response({"data": [subscription()], "has_more": True}), 2, "in a loop"),
    ],
)
def test_a_bad_reply_fails_the_sync(lite, stripe, reply, calls, message):
    declare(lite, stripe)
    stripe.hook = lambda call: reply
    loaded = lite.sync("pay")
    assert (loaded.outcome, len(stripe.calls)) == ("failed", calls)
    assert message in loaded.message and KEY not in loaded.message


class TestConformance(ConnectorSuite):
    @pytest.fixture
    def example(self, lite, stripe, monkeypatch):
        monkeypatch.setattr(connector, "ENTRIES_A_PAGE", 2)
        stripe.page_size = 2
        stripe.events = [event(f"evt_{number}", subscription(f"sub_{number}"), number) for number in range(5)]
        declare(lite, stripe)
        return Example(lite.folder, "pay", keys=[one["id"] for one in stripe.events], variables=lite.variables)
