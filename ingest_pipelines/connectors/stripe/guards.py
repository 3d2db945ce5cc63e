"""Decides which events belong to the allowlisted product, and builds their rows.

A subscription's events are judged together as a set, so duplicates and the order of arrival do not matter.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from ingest_pipelines.connectors.stripe import entries, rows
from ingest_pipelines.connectors.stripe.event_order import State, in_order
from ingest_pipelines.connectors.stripe.settings import Allowlist
from ingest_pipelines.connectors.stripe.shapes import Invoice, StripeEvent, Subscription
from ingest_pipelines.domain import Record

EMPTY = "the allowlist is empty"
UNKNOWN_SHAPE = "its shape is unknown"
UNEXPECTED_TYPE = "its type is not expected"
TEST_MODE = "it is in test mode, and test_mode is not declared"
LIVE_MODE = "it is in live mode, and test_mode is declared"
INCOMPLETE = "its list of items is incomplete"
FOREIGN = "none of its prices is allowlisted"
NO_SUBSCRIPTION = "it is an invoice without a subscription"
NOT_OUR_SUBSCRIPTION = "its subscription is not known to be ours"

MIXED = "it has prices of ours and others"
TIED = "its order among the changes of that second is unknown"

_INVOICE_STAGES = {None: 0, "draft": 0, "open": 1, "uncollectible": 2}
_LAST_STAGE = 3


@dataclass(frozen=True)
class Outcome:
    """A row, or the reason why there is none."""

    row: Record | None = None
    reason: str | None = None
    doubtful: bool = False


def judge(events: Mapping[str, Any], allowlist: Allowlist) -> dict[str, Outcome]:
    """Return the outcome of each event. `events` holds the events of one thread, by id."""
    outcomes: dict[str, Outcome] = {}
    states, invoices, incomplete = [], [], []
    for name, raw in events.items():
        match _admit(raw, allowlist):
            case Outcome() as refusal:
                outcomes[name] = refusal
            case (event, Subscription() as subscription) if not subscription.items.has_more:
                states.append(State.of(event, subscription))
            case (event, Invoice() as invoice) if not invoice.lines.has_more:
                invoices.append((event, invoice))
            case (event, about):
                incomplete.append((event, about))
    outcomes |= _judge_states(states, allowlist)
    is_ours = any(outcome.row for outcome in outcomes.values())
    outcomes |= _judge_invoices(invoices, allowlist, is_ours, events)
    for event, about in incomplete:
        outcomes[event.id] = Outcome(reason=INCOMPLETE, doubtful=is_ours or bool(allowlist.prices & _prices(about)))
    return outcomes


def _admit(raw: Any, allowlist: Allowlist) -> Outcome | tuple[StripeEvent, Subscription | Invoice]:
    """Apply the checks that need no other event. Return a rejection, or the parsed event and its object."""
    if not allowlist.prices:
        return Outcome(reason=EMPTY)
    is_expected = entries.at(raw, "type") in (*entries.STRIPE_TYPES, entries.LISTED)
    try:
        event = msgspec.convert(raw, StripeEvent)
        if not is_expected:
            return Outcome(reason=UNEXPECTED_TYPE)
        if event.livemode == allowlist.test_mode:
            return Outcome(reason=LIVE_MODE if event.livemode else TEST_MODE)
        if event.type in entries.INVOICE_TYPES:
            return event, msgspec.convert(event.data.object, Invoice)
        return event, msgspec.convert(event.data.object, Subscription)
    except (msgspec.ValidationError, UnicodeError):
        return Outcome(reason=UNKNOWN_SHAPE, doubtful=is_expected)


def _judge_states(states: Sequence[State], allowlist: Allowlist) -> Iterator[tuple[str, Outcome]]:
    ordered, certain = in_order(states)
    last_second = [state for state in ordered if state.place == ordered[-1].place]
    was_ours, in_its_second = False, Counter[int]()
    for state in ordered:
        event, prices = state.event, _prices(state.subscription)
        is_ours = bool(prices & allowlist.prices)
        says_it_was = state.before and any(price in allowlist.prices for price, *_ in state.before.items)
        if is_ours or was_ours or says_it_was:
            tied = not certain and state in last_second
            review = TIED if tied else MIXED if is_ours and prices - allowlist.prices else None
            row = rows.of_subscription(event, state.subscription, allowlist, in_its_second[event.created], review)
            in_its_second[event.created] += 1
            yield event.id, Outcome(row, doubtful=tied)
        else:
            yield event.id, Outcome(reason=FOREIGN)
        was_ours = is_ours


def _judge_invoices(
    invoices: Sequence[tuple[StripeEvent, Invoice]], allowlist: Allowlist, is_ours: bool, raw: Mapping[str, Any]
) -> Iterator[tuple[str, Outcome]]:
    in_its_second = Counter[tuple[str, int]]()
    for event, invoice in sorted(
        invoices, key=lambda pair: (_INVOICE_STAGES.get(pair[1].status, _LAST_STAGE), pair[0].id)
    ):
        prices, subscription = _prices(invoice), entries.subscription_of(raw[event.id])
        if not prices & allowlist.prices:
            yield event.id, Outcome(reason=FOREIGN)
        elif subscription is None:
            yield event.id, Outcome(reason=NO_SUBSCRIPTION)
        elif not is_ours:
            yield event.id, Outcome(reason=NOT_OUR_SUBSCRIPTION, doubtful=True)
        else:
            sequence, review = in_its_second[invoice.id, event.created], MIXED if prices - allowlist.prices else None
            in_its_second[invoice.id, event.created] += 1
            yield event.id, Outcome(rows.of_invoice(event, invoice, subscription, allowlist, sequence, review))


def _prices(about: Subscription | Invoice) -> set[str | None]:
    if isinstance(about, Invoice):
        return {line.price_id for line in about.lines.data}
    return {item.price.id for item in about.items.data}
