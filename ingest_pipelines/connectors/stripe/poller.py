"""Filling the inbox from the API, so that a missed webhook loses nothing."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from ingest_pipelines.connectors.stripe import entries
from ingest_pipelines.connectors.stripe.api import ForbiddenError, GoneError, ListPage, StripeApi
from ingest_pipelines.connectors.stripe.progress import Progress, Walk
from ingest_pipelines.domain import exact_json
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store

KEPT = int(timedelta(days=29).total_seconds())
"""How far back the events list is relied on. Stripe keeps 30 days."""
_OVERLAP = int(timedelta(hours=1).total_seconds())
"""How far each poll overlaps the previous one, to catch events that appear in the list late."""
_AT_ONCE = 100


class Poller:
    """Polls the API. Entries are stored before progress is, so a crash only repeats a page."""

    def __init__(self, store: Store, source: Source, api: StripeApi) -> None:
        self._store, self._source, self._api = store, source, api
        self.reads_customers = True
        """False once a restricted key has been refused access to customers."""

    def poll(self, progress: Progress) -> Iterator[Progress]:
        """Yield progress after each page. Subscriptions are listed first, so events cover changes made meanwhile."""
        usual = Walk("subscriptions") if progress.polled is None else Walk("events", progress.polled - _OVERLAP)
        progress, restarted = replace(progress, walk=progress.walk or usual), False
        while walk := progress.walk:
            try:
                progress = self._step(progress, walk)
            except GoneError:
                if restarted or walk.after is None:
                    raise
                progress, restarted = replace(progress, walk=Walk(walk.over, walk.since)), True
            yield progress

    def complete_lists(self) -> Iterator[None]:
        """Fetch the remainder of each truncated list, and yield after each event."""
        inbox, name = self._store.inbox, self._source.name
        while truncated := inbox.truncated(name, _AT_ONCE):
            for entry in truncated:
                rest = self._api.rest_of(entries.embedded_list(exact_json.decode(entry.body)))
                inbox.complete(
                    name, entry, None if rest is None else entries.rest_of(entry, rest, self._source.secrets)
                )
                yield

    def settle_ties(self) -> Iterator[None]:
        """Fetch each subscription whose events have an ambiguous order, and yield after each."""
        for name in sorted(
            {
                decision.thread
                for decision in self._store.event_decisions.doubtful(self._source.name)
                if not decision.reason
            }
        ):
            try:
                self._keep_states(self._api.retrieve("subscription", name))
            except GoneError:
                continue  # its events stay marked for review
            yield

    def look_up_customers(self) -> Iterator[None]:
        """Fetch each new subscriber, whose discount may be older than any event, and yield after each."""
        for name in self._store.event_decisions.unknown_customers(self._source.name):
            try:
                answer = self._api.retrieve("customer", name)
            except GoneError:
                answer = ListPage([{"id": name}], None, int(self._store.now().timestamp()))
            except ForbiddenError:
                self.reads_customers = False
                return
            self._keep([entries.customer_as_event(answer.objects[0], answer.asked_at)])
            yield

    def _subscriptions(self, after: str | None) -> ListPage:
        """Fetch a page of subscriptions, with their customers if the key may read those."""
        if self.reads_customers:
            with suppress(ForbiddenError):
                return self._api.page("/v1/subscriptions", {"status": "all", "expand[]": "data.customer"}, after)
            self.reads_customers = False
        return self._api.page("/v1/subscriptions", {"status": "all"}, after)

    def _step(self, progress: Progress, walk: Walk) -> Progress:
        if walk.over == "subscriptions":
            answer = self._subscriptions(walk.after)
            self._keep_states(answer)
        else:
            wanted = {"types[]": (*entries.STRIPE_TYPES, *entries.DISCOUNT_TYPES), "created[gte]": walk.since}
            answer = self._api.page("/v1/events", wanted, walk.after)
            self._keep(answer.objects)
            # List the subscriptions again if the last poll is too old for the events list, or lies in the future.
            if progress.polled is None or not -_OVERLAP < answer.asked_at - progress.polled <= KEPT:
                return replace(progress, walk=Walk("subscriptions"))
        began = walk.began or answer.asked_at
        if answer.after:
            return replace(progress, walk=replace(walk, began=began, after=answer.after))
        if walk.over == "subscriptions":
            return replace(progress, polled=began, repaired=began, walk=Walk("events"))
        return replace(progress, polled=began, walk=None)

    def _keep_states(self, answer: ListPage) -> None:
        events = []
        for subscription in answer.objects:
            if isinstance(customer := subscription.get("customer"), dict) and entries.identifier(customer):
                events.append(entries.customer_as_event(customer, answer.asked_at))
                subscription = subscription | {"customer": customer["id"]}
            events.append(entries.as_event(subscription, answer.asked_at))
        self._keep(events)

    def _keep(self, events: list[dict[str, Any]]) -> None:
        found = (entries.of_event(event, self._source.secrets) for event in events)
        self._store.inbox.add(self._source.name, list(filter(None, found)))
