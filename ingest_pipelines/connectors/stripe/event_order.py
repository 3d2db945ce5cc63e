"""Orders a subscription's states. `created` is not enough, because it has a resolution of one second."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, permutations

import msgspec

from ingest_pipelines.connectors.stripe.entries import LISTED
from ingest_pipelines.connectors.stripe.shapes import StripeEvent, Subscription

_MOST_TRIED = 6
"""If at most this many states share a second, every order of them is tried."""


@dataclass(frozen=True)
class SubscriptionTerms:
    """The parts of a subscription that published figures can depend on."""

    status: str
    items: frozenset[tuple[str, int | None, bool]]
    """Each item's price, its quantity, and whether it has a discount."""
    is_ending: bool

    @classmethod
    def of(cls, subscription: Subscription) -> "SubscriptionTerms":
        whole = bool(subscription.discount or subscription.discounts)
        items = ((item.price.id, item.quantity, whole or bool(item.discounts)) for item in subscription.items.data)
        return cls(subscription.status, frozenset(items), bool(subscription.cancel_at_period_end))


@dataclass(frozen=True)
class State:
    event: StripeEvent
    subscription: Subscription
    after: SubscriptionTerms
    before: SubscriptionTerms | None
    """The terms before the event, or None if the event does not say what it changed."""

    @classmethod
    def of(cls, event: StripeEvent, subscription: Subscription) -> "State":
        changed = event.data.previous_attributes
        try:
            before = (
                SubscriptionTerms.of(msgspec.convert(event.data.object | changed, Subscription)) if changed else None
            )
        except msgspec.ValidationError:
            before = None
        return cls(event, subscription, SubscriptionTerms.of(subscription), before)

    @property
    def place(self) -> tuple[int, int]:
        """Return the sort key. Within a second the order is: listing, creation, updates, ending."""
        if self.event.type == LISTED:
            return self.event.created, 0
        if self.after.status in ("canceled", "incomplete_expired"):
            return self.event.created, 3
        return self.event.created, 1 if self.event.type.endswith(".created") else 2


def in_order(states: Iterable[State]) -> tuple[list[State], bool]:
    """Return the states oldest first, and whether the current state is certain."""
    ordered: list[State] = []
    certain = True
    for _, tied in groupby(
        sorted(states, key=lambda state: (state.place, state.event.id)), key=lambda state: state.place
    ):
        chosen, certain = _untie(list(tied), ordered[-1].after if ordered and certain else None)
        ordered += chosen
    return ordered, certain


def _untie(tied: Sequence[State], start: SubscriptionTerms | None) -> tuple[Sequence[State], bool]:
    """Order the states of one second so that each starts from the previous one's result. Ids break any tie."""
    if len({state.after for state in tied}) == 1:
        return tied, True
    orders = permutations(tied) if len(tied) <= _MOST_TRIED else ()
    chains = [order for order in orders if all(_follows(*pair) for pair in pairwise(order))]
    chains = [order for order in chains if start is None or order[0].before in (start, None)] or chains
    return chains[0] if chains else tied, len({order[-1].after for order in chains}) == 1


def _follows(first: State, second: State) -> bool:
    is_the_same_change = (first.before, first.after) == (second.before, second.after)
    return second.before in (first.after, None) or is_the_same_change
