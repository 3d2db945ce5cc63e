"""Reading one list to its end, or to the API's cap on depth."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import count
from typing import Any

import msgspec

from ingest_pipelines.connectors import xml_tree
from ingest_pipelines.connectors.rest.pagination.cursor import CursorPaginator, Trail, pointer_for
from ingest_pipelines.connectors.rest.pagination.keyless import KeylessPaginator
from ingest_pipelines.connectors.rest.pagination.link import LinkPaginator, Route
from ingest_pipelines.connectors.rest.pagination.offset import OffsetPaginator, Place
from ingest_pipelines.connectors.rest.pagination.overlap import OverlapDetector
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, Paginator, Step
from ingest_pipelines.connectors.rest.request import Template
from ingest_pipelines.connectors.rest.response_body import InconsistentError, find
from ingest_pipelines.connectors.rest.settings import Endpoint, Pages
from ingest_pipelines.domain import Order, Page, Reject, Window
from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.errors import ResumeExpiredError, UpstreamError
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, StatusError

_REFUSED_RESUME = (400, 404, 410, 422)
_REFUSED_DEPTH = (400, 416, 422)
_NO_TIME = "The provider's responses are current: they carry no Date header. If the body has a time, set rest.as_of."
_MARGIN = timedelta(microseconds=1)
FOREIGN_TOKEN = "The stored resume token does not fit this kind of paging."


class Bookmark(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    paging: dict[str, Any]
    token: str | None = None
    """The newest token from the provider, if the source has a token cursor."""
    last: Decimal | None = None
    """The rank of the last row read. A rank is a cursor value as a number that grows along the list."""
    anchor: Decimal | None = None
    """The rank from which the list was requested again after reaching the API's cap."""
    width: int = 0
    missing: int = 0
    """The number of records by which the pages before the last fell short of `pages.size`."""


class Listing:
    """Reads one list for one window, page by page."""

    def __init__(
        self, source: Source, rest: Endpoint, order: Order, template: Template, client: Client, window: Window
    ) -> None:
        self._source, self._paging, self._order = source, rest.pages, order
        self._template, self._client, self._window = template, client, window
        self._cap = rest.pages.cap if rest.pages else None
        self._stops_early = bool(rest.pages and rest.pages.stop_at_since)
        self._token_field = source.settings.cursor.token if source.settings.cursor else None
        self._repeated: set[xml_tree.Path] = set()
        # A feed of recent records drops the earliest arrivals first, even if their times are slightly out of order.
        self._is_newest_first = order == "descending" or bool(
            order == "unordered" and source.settings.history and not template.takes_since and not rest.parent
        )
        self._ranks = OverlapDetector(source, "descending" if self._is_newest_first else order, ())

    def pages(self, resume: str | None, fetch: Fetch) -> Iterator[Page]:
        try:
            mark = msgspec.convert(json.loads(resume), Bookmark) if resume else Bookmark({})
            paginator = self._open(mark)
        except (ValueError, msgspec.ValidationError):
            raise ResumeExpiredError(FOREIGN_TOKEN) from None
        can_resume = True
        for number in count():
            try:
                step = paginator.step(fetch)
            except StatusError as error:
                if not (self._cap and error.status in _REFUSED_DEPTH and paginator.depth + mark.width > self._cap):
                    if error.status in (_REFUSED_RESUME if resume and number == 0 else (410,) if number else ()):
                        raise ResumeExpiredError(str(error)) from error
                    raise
                page, is_capped = Page(), True
            except InconsistentError as error:
                if resume:
                    raise ResumeExpiredError(str(error)) from None
                raise
            else:
                page, can_resume = self._page(step, mark), step.can_resume
                is_capped = self._is_capped(step, paginator.depth, mark)
            if (is_capped or self._stops_early) and self._is_past_the_start(mark):
                page = replace(page, done=True)
            elif is_capped and self._move_anchor(mark):
                page, paginator = replace(page, done=False), self._open(mark)
            elif is_capped:
                page = self._overflow(page, mark)
            mark.paging = msgspec.to_builtins(paginator.state)
            yield replace(
                page,
                resume=None if page.done or not can_resume else json.dumps(msgspec.to_builtins(mark)),
                token=mark.token if page.done or self._order == "ascending" else None,
                not_before=self._client.not_before,
            )
            if page.done:
                return

    def _open(self, mark: Bookmark) -> Paginator:
        pages, window, credentials = self._paging, self._remainder(mark), self._client.credentials

        def counted(counting: Pages, place: Place) -> OffsetPaginator:
            kind = OffsetPaginator if self._source.settings.key else KeylessPaginator
            return kind(self._source, counting, self._order, self._template, window, place)

        if pages and (pages.offset or pages.page):
            return counted(pages, msgspec.convert(mark.paging, Place))
        first = self._template.ask(window)
        if pages and (pages.next_url or pages.link_header):
            route, can_anchor = msgspec.convert(mark.paging, Route), self._can_anchor and self._order == "ascending"
            return LinkPaginator(first, pages, credentials, counted, route, can_anchor=can_anchor)
        return CursorPaginator(first, pointer_for(pages), msgspec.convert(mark.paging, Trail))

    def _page(self, step: Step, mark: Bookmark) -> Page:
        records, rejects = step.records, []
        place = self._source.secrets.hide(step.body.response.url)
        if step.body.rest.format in ("jsonl", "csv") and not isinstance(records, JsonRecords):
            rejects = [replace(item, place=f"{place} {item.place}") for item in records if isinstance(item, Reject)]
            records = [item for item in records if not isinstance(item, Reject)]
        if (anchor := mark.anchor) is not None:  # a new request from the anchor repeats some rows
            records = [item for item in records if (rank := self._ranks.rank_of(item)) is None or rank >= anchor]
        if self._cap or self._stops_early:
            ranks = (rank for rank in map(self._ranks.rank_of, reversed(records)) if rank is not None)
            mark.last, mark.width = next(ranks, mark.last), max(mark.width, len(step.body.records))
        mark.token = self._newest_token(step, mark.token)
        assumed = [*self._template.assumptions(self._window), *step.assumptions, *self._unestablished(step, mark.token)]
        if step.body.rest.format == "xml":
            declared = {tuple(path.split(".")) for path in step.body.rest.lists}
            self._repeated.update(*map(xml_tree.repeated_in, records))
            records = [xml_tree.with_lists(record, declared, self._repeated) for record in records]
        page = replace(step.body.notes, records=records, rejects=rejects, done=step.done, place=place)
        return replace(page, as_of=step.body.as_of, assumptions=[*assumed, *page.assumptions])

    def _is_capped(self, step: Step, depth: int, mark: Bookmark) -> bool:
        """Return whether the read has hit the API's cap. Only a total can show that the list really ends there."""
        total, size = step.body.total, self._paging.size if self._paging else None
        if self._cap and size and self._is_newest_first and not self._can_anchor:
            # An API that filters records out of its pages reaches its cap with fewer records, and a short last page.
            mark.missing += 0 if step.done else max(0, size - len(step.body.records))
            depth += mark.missing + (size - 1 if step.done and mark.missing else 0)
        return bool(self._cap and depth >= self._cap) and not (step.done and total is not None and total <= depth)

    def _is_past_the_start(self, mark: Bookmark) -> bool:
        if not self._is_newest_first or mark.last is None or self._window.since is None:
            return False
        start = self._ranks.rank(self._window.since)
        return start is not None and mark.last > start

    @property
    def _can_anchor(self) -> bool:
        return {"ascending": self._template.takes_since, "descending": self._template.takes_until}.get(
            self._order, False
        )

    def _move_anchor(self, mark: Bookmark) -> bool:
        if not self._can_anchor or mark.last is None or (mark.anchor is not None and mark.last <= mark.anchor):
            return False
        mark.anchor, mark.paging = mark.last, {}
        return True

    def _remainder(self, mark: Bookmark) -> Window:
        if mark.anchor is None:
            return self._window
        edge = self._ranks.value(mark.anchor)
        if not isinstance(edge, datetime):
            return replace(self._window, since=edge)
        if self._order == "ascending":
            return replace(self._window, since=edge - _MARGIN)
        return replace(self._window, until=edge + _MARGIN)

    def _overflow(self, page: Page, mark: Bookmark) -> Page:
        """Handle a read that hit the cap. A newest-first feed has lost older records; any other read is incomplete."""
        where = self._client.shown(self._template.constant)
        if not self._is_newest_first or self._can_anchor or mark.last is None:
            raise UpstreamError(
                f"The read is incomplete: {where} serves only {self._cap:,} records of a list, and this one cannot be "
                "narrowed further. Ask for less at a time, or for ascending order with {since}.",
                code="partial_list",
            )
        oldest = self._ranks.value(mark.last)
        lost = f"{where} serves only its newest {self._cap:,} records, and the oldest is at {oldest}."
        since = self._window.since
        if since is None and not self._template.takes_since and not self._source.reads_whole:
            return replace(page, done=True, assumptions=[*page.assumptions, f"Nothing older is needed: {lost}"])
        return replace(
            page, done=True, gaps=[f"{lost} Any {f'from {since} ' if since else ''}before it were not read."]
        )

    def _newest_token(self, step: Step, token: str | None) -> str | None:
        """Return the newest value of a token cursor, from the records or else from the response."""
        if (field := self._token_field) is None:
            return None
        newest_first, body = self._order == "descending", step.body
        values = (find(record, field) for record in (step.records if newest_first else reversed(step.records)))
        if newest := next(filter(None, (body.token(value, field) for value in values)), None):
            return (token or str(newest)) if newest_first else str(newest)
        return str(body.token(body.at(field), field) or "") or token

    def _unestablished(self, step: Step, token: str | None) -> list[str]:
        pages, assumptions = self._paging, []
        if step.body.as_of is None:
            assumptions.append(_NO_TIME)
        if step.done and step.records and self._token_field and token is None:
            assumptions.append(f"No response had a {self._token_field}, so the next sweep reads the same again.")
        if step.records and pages and pages.total and step.body.total is None:
            assumptions.append(f"Every record arrived. A response had no {pages.total} to check that against.")
        return assumptions
