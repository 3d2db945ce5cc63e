"""Reads a Stripe source: fills the inbox from the API, then turns new inbox entries into rows."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta

from ingest_pipelines.connectors.stripe.api import StripeApi
from ingest_pipelines.connectors.stripe.decisions import judge_stretch
from ingest_pipelines.connectors.stripe.poller import KEPT, Poller
from ingest_pipelines.connectors.stripe.progress import Progress, allowlist_in_force, mark_of
from ingest_pipelines.connectors.stripe.rows import moment
from ingest_pipelines.connectors.stripe.settings import Allowlist, Stripe
from ingest_pipelines.domain import Page, Window
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store import Store

log = logging.getLogger(__name__)

ENTRIES_A_PAGE = 500
_NO_CUSTOMERS = "The key may not read customers, so one is assumed to have no discount until an event says so."


class StripeConnector:
    def __init__(self, source: Source, stripe: Stripe, open_store: Callable[[], Store], *, development: bool) -> None:
        self._source, self._stripe, self._open_store, self._development = source, stripe, open_store, development

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        deadline.check()
        source, stripe = self._source, self._stripe
        with self._open_store() as store:
            allowlist = allowlist_in_force(store, source, stripe, development=self._development)
            if allowlist != stripe.allowlist:
                log.warning(
                    "The changed allowlist of %s is not in force yet. See: ingest approve %s", *[source.name] * 2
                )
            elif not allowlist.prices:
                log.warning("The allowlist of %s is empty, so it accepts nothing. Set stripe.price_ids.", source.name)
            read = _InboxReader(store, source.name, allowlist, Progress.read(resume or window.token), deadline)
            unread = []
            if stripe.api_key:
                poller = Poller(store, source, StripeApi(source, stripe.api_url, stripe.api_key, store.now, deadline))
                yield from read.polled(poller.poll(read.progress))
                yield from read.aside(poller.complete_lists())
                yield from read.judged()
                yield from read.aside(poller.settle_ties())
                yield from read.aside(poller.complete_lists())
                yield from read.judged()
                yield from read.aside(poller.look_up_customers())
                unread = [] if poller.reads_customers else [_NO_CUSTOMERS]
            yield from read.judged()
            yield read.page(Page(done=True, assumptions=[*_assumptions(stripe, read.progress), *unread]))


class _InboxReader:
    """Yields the pages of a sweep, each with the current progress as its token."""

    def __init__(self, store: Store, source: str, allowlist: Allowlist, progress: Progress, deadline: Deadline) -> None:
        self._store, self._source, self._allowlist, self._deadline = store, source, allowlist, deadline
        mark = mark_of(allowlist)
        self.progress = progress if progress.allowlist == mark else replace(progress, allowlist=mark, judged=0)

    def polled(self, steps: Iterator[Progress]) -> Iterator[Page]:
        for self.progress in steps:
            yield self.page(Page(as_of=None if self.progress.walk else moment(self.progress.polled)))

    def aside(self, steps: Iterator[None]) -> Iterator[Page]:
        """Yield an empty page for each lookup. The token must change, or an interrupted cycle would look stalled."""
        for _ in steps:
            self.progress = replace(self.progress, lookups=self.progress.lookups + 1)
            yield self.page(Page())

    def judged(self) -> Iterator[Page]:
        head = self._store.inbox.head(self._source)
        while (after := self.progress.judged) < head:
            self._deadline.check()
            through = min(head, after + ENTRIES_A_PAGE)
            page = judge_stretch(self._store, self._source, self._allowlist, after=after, through=through, head=head)
            self.progress = replace(self.progress, judged=through)
            yield self.page(page)

    def page(self, page: Page) -> Page:
        return replace(page, resume=self.progress.token, token=self.progress.token)


def _assumptions(stripe: Stripe, progress: Progress) -> list[str]:
    if not (stripe.api_key and (repaired := moment(progress.repaired))):
        return [
            "Without stripe.api_key, every webhook is assumed to have arrived. A missed one stays missed, "
            "and a subscription is unknown until it has an event."
        ]
    return [
        f"Subscriptions were listed on {repaired:%Y-%m-%d}. Their changes and invoices from before "
        f"{repaired - timedelta(seconds=KEPT):%Y-%m-%d} are known only as far as they had been received."
    ]
