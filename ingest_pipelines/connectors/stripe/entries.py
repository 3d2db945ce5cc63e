"""Builds inbox entries from events, listed subscriptions, and the remainders of truncated lists."""

import re
from typing import Any

from ingest_pipelines.connectors.stripe.shapes import ID_PATTERN
from ingest_pipelines.domain import exact_json
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.store.state.inbox import Entry

SUBSCRIPTION_TYPES = tuple(
    f"customer.subscription.{what}"
    for what in (
        *("created", "updated", "deleted", "paused", "resumed"),
        *("trial_will_end", "pending_update_applied", "pending_update_expired"),
    )
)
INVOICE_TYPES = tuple(
    f"invoice.{what}"
    for what in (
        *("created", "updated", "finalized", "paid", "voided", "marked_uncollectible"),
        *("payment_succeeded", "payment_failed", "payment_action_required"),
    )
)
DISCOUNT_TYPES = tuple(f"customer.discount.{what}" for what in ("created", "updated", "deleted"))
STRIPE_TYPES = (*SUBSCRIPTION_TYPES, *INVOICE_TYPES)
LISTED = "subscription.listed"
"""The type of our own pseudo-event for a subscription that was read from the API."""
CUSTOMER_LISTED = "customer.listed"
"""The type of our own pseudo-event for a customer that was read from the API. Only the discount is kept."""
REST = " rest"
"""The id suffix of an entry that completes an event's truncated list. No event id contains a space."""


def at(document: Any, *path: str) -> Any:
    """Return the value at a path of fields, or None."""
    for name in path:
        document = document.get(name) if isinstance(document, dict) else None
    return document


def identifier(value: Any) -> str | None:
    """Return a valid id from a string or from an object's `id`, or else None."""
    value = value.get("id") if isinstance(value, dict) else value
    return value if isinstance(value, str) and re.match(ID_PATTERN, value) else None


def subscription_of(event: Any) -> str | None:
    about = at(event, "data", "object")
    if at(event, "type") in INVOICE_TYPES:
        return identifier(at(about, "parent", "subscription_details", "subscription") or at(about, "subscription"))
    return identifier(at(about, "id")) if at(event, "type") in (*SUBSCRIPTION_TYPES, LISTED) else None


def customer_of(event: Any) -> str | None:
    """Return the customer of an event about a discount on all their subscriptions, or else None."""
    about = at(event, "data", "object")
    if at(event, "type") not in (*DISCOUNT_TYPES, CUSTOMER_LISTED) or type(at(event, "created")) is not int:
        return None
    is_narrower = any(at(about, name) for name in ("subscription", "subscription_item", "invoice", "invoice_item"))
    return None if is_narrower else identifier(at(about, "customer"))


def embedded_list(event: Any) -> Any:
    return at(event, "data", "object", "lines" if at(event, "type") in INVOICE_TYPES else "items")


def of_event(event: Any, secrets: Secrets) -> Entry | None:
    """Build an event's entry, or None if it has no id. Entries are grouped in threads by subscription or customer."""
    name = at(event, "id")
    if not (isinstance(name, str) and identifier(name)):
        return None
    subscription = subscription_of(event)
    truncated = bool(subscription) and at(embedded_list(event), "has_more") is True
    return Entry(name, subscription or customer_of(event) or name, _body(event, secrets), truncated)


def as_event(subscription: dict[str, Any], seen: int) -> dict[str, Any]:
    return {
        "id": f"{subscription['id']}@{seen}",
        "type": LISTED,
        "created": seen,
        "livemode": subscription.get("livemode"),
        "data": {"object": subscription},
    }


def customer_as_event(customer: dict[str, Any], seen: int) -> dict[str, Any]:
    about = {"customer": customer["id"], "has_discount": bool(customer.get("discount"))}
    return {"id": f"{customer['id']}@{seen}", "type": CUSTOMER_LISTED, "created": seen, "data": {"object": about}}


def rest_of(entry: Entry, elements: list[Any], secrets: Secrets) -> Entry:
    return Entry(entry.id + REST, entry.thread, _body(elements, secrets))


def events_in(thread: list[Entry]) -> dict[str, Any]:
    """Return a thread's events by id, with truncated lists completed where the remainder was fetched."""
    bodies = {entry.id: exact_json.decode(entry.body) for entry in thread}
    events = {name: body for name, body in bodies.items() if not name.endswith(REST)}
    for name, event in events.items():
        if name + REST in bodies:
            listing = embedded_list(event)
            listing.update(data=[*listing["data"], *bodies[name + REST]], has_more=False)
    return events


def _body(value: Any, secrets: Secrets) -> str:
    text = exact_json.canonical(value)
    return exact_json.canonical(secrets.hide_in_data(value)) if secrets.found_in_data(text) else text
