"""Turns an accepted event into a row, for both API versions. Lines of other products are left out."""

from datetime import UTC, datetime

from ingest_pipelines.connectors.stripe.settings import COLUMNS, Allowlist
from ingest_pipelines.connectors.stripe.shapes import Invoice, Item, StripeEvent, Subscription, id_of
from ingest_pipelines.domain import Record

LEFT = "left"
"""The status of a subscription that has moved to other prices."""


def moment(epoch: int | None) -> datetime | None:
    return None if epoch is None else datetime.fromtimestamp(epoch, UTC)


def of_subscription(
    event: StripeEvent, subscription: Subscription, allowlist: Allowlist, sequence: int, review: str | None
) -> Record:
    items = [item for item in subscription.items.data if item.price.id in allowlist.prices]
    ends = [item.current_period_end or subscription.current_period_end for item in items]
    return _row(event, subscription, sequence, review) | {
        "subscription": subscription.id,
        "status": subscription.status if items else LEFT,
        "currency": subscription.currency or next((item.price.currency for item in items), None),
        "period_end": moment(min(filter(None, ends), default=None)),
        "lines": [_line(item, subscription) for item in items],
    }


def of_invoice(
    event: StripeEvent, invoice: Invoice, subscription: str, allowlist: Allowlist, sequence: int, review: str | None
) -> Record:
    lines = [line for line in invoice.lines.data if line.price_id in allowlist.prices]
    return _row(event, invoice, sequence, review) | {
        "subscription": subscription,
        "invoice": invoice.id,
        "status": invoice.status,
        "currency": invoice.currency,
        "amount": sum(line.amount for line in lines),
        "period_end": moment(max(filter(None, (line.period.end for line in lines if line.period)), default=None)),
        "lines": [{"price": line.price_id, "quantity": line.quantity, "amount": line.amount} for line in lines],
    }


def _row(event: StripeEvent, about: Subscription | Invoice, sequence: int, review: str | None) -> Record:
    return dict.fromkeys(COLUMNS) | {
        "id": event.id,
        "type": event.type,
        "created": moment(event.created),
        "sequence": sequence,
        "customer": id_of(about.customer),
        "review": review,
    }


def _line(item: Item, subscription: Subscription) -> Record:
    price, recurring, packaging = item.price, item.price.recurring, item.price.transform_quantity
    return {
        "price": price.id,
        "quantity": item.quantity,
        "unit_amount": price.unit_amount_decimal if price.unit_amount is None else str(price.unit_amount),
        "currency": price.currency,
        "billing_scheme": price.billing_scheme,
        "interval": recurring.interval if recurring else None,
        "interval_count": recurring.interval_count if recurring else None,
        "usage_type": recurring.usage_type if recurring else None,
        "divide_by": packaging.divide_by if packaging else None,
        "round": packaging.round if packaging else None,
        "discounted": bool(item.discounts or subscription.discounts or subscription.discount),
    } | ({"cancel_at_period_end": True} if subscription.cancel_at_period_end else {})
