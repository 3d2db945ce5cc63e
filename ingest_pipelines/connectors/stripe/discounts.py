"""Applies a customer's coupon to their subscriptions, whose own events do not mention it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ingest_pipelines.connectors.stripe import entries
from ingest_pipelines.connectors.stripe.guards import Outcome

_IN_ONE_SECOND = (entries.CUSTOMER_LISTED, "customer.discount.deleted")
"""These types sort first within a second: a listing precedes any change, and replacing a coupon deletes the old one
first.
"""


def subscriber(outcome: Outcome) -> str | None:
    """Return the customer if the outcome is an accepted subscription state, or else None."""
    return outcome.row["customer"] if outcome.row and outcome.row["invoice"] is None else None


def customers(outcomes: Mapping[str, Outcome]) -> set[str]:
    return set(filter(None, map(subscriber, outcomes.values())))


def applied(outcomes: Mapping[str, Outcome], of_customers: Iterable[Any]) -> dict[str, Outcome]:
    """Give each state the discount that its customer had at the time, and the newest state the current discount."""
    history = sorted(filter(entries.customer_of, of_customers), key=_place)
    states = {name: outcome.row for name, outcome in outcomes.items() if outcome.row and subscriber(outcome)}
    newest = max(states.values(), key=lambda row: (row["created"], row["sequence"]), default=None)
    result = dict(outcomes)
    for name, row in states.items():
        events = [event for event in history if entries.customer_of(event) == row["customer"]]
        known = (
            events if row is newest else [event for event in events if event["created"] <= row["created"].timestamp()]
        )
        if known and _has_discount(known[-1]):
            lines = [line | {"discounted": True} for line in row["lines"]]
            result[name] = replace(result[name], row=row | {"lines": lines})
    return result


def _place(event: Any) -> tuple[int, int]:
    kind = event["type"]
    return event["created"], _IN_ONE_SECOND.index(kind) if kind in _IN_ONE_SECOND else len(_IN_ONE_SECOND)


def _has_discount(event: Any) -> bool:
    if event["type"] == entries.CUSTOMER_LISTED:
        return bool(entries.at(event, "data", "object", "has_discount"))
    return bool(event["type"] != "customer.discount.deleted")
