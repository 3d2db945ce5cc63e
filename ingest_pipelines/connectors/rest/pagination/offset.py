"""Paging by offset or page number, which skips rows when the list shifts unless every page is checked.

A page is taken only if nothing unread can stand before it, which is so when
- it is the start of the list. An ascending list with a filter is asked for anew from the last row read;
- it holds a row that was already read, or starts before the last one in the declared order. Offsets overlap for this;
- or the page before it, read once more, still ends with the same row.
Otherwise the rows have moved, and pages nearby are searched for the place where reading stopped.
"""

from dataclasses import replace
from decimal import Decimal

import msgspec

from ingest_pipelines.connectors.rest.pagination.overlap import OverlapDetector, Row, ranks_in_order
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, Step, digest
from ingest_pipelines.connectors.rest.request import Template
from ingest_pipelines.connectors.rest.response_body import InconsistentError, Numeral, ResponseBody
from ingest_pipelines.connectors.rest.settings import Pages
from ingest_pipelines.domain import Order, Window
from ingest_pipelines.domain.columnar import take
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import StatusError

_MOST_REPEATS = 4
_MOST_MISSES = 60
_MOST_UPSETS = 3
_SEARCH_RADIUS = 10
_BY_NAME = "Rows keep their order during a read. They differ in every response, so only their keys could be compared."
_BY_RECHECK = (
    "Page numbers skipped no row. Each page was checked against the one before, but with no filter and no total, "
    "changes that cancel out between two requests cannot be seen."
)


class Place(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    position: int = 0
    """The zero-based position of the next request: in rows for offsets, and in pages for page numbers."""
    anchor: str | None = None
    """The value that is sent as `{since}` instead of the window's start."""
    unanchored: bool = False
    """The API turned out not to filter by `{since}`, so anchors are not used."""
    before: tuple[int, int, str] | None = None
    """The position, length and last row of the previous page, if the next page does not overlap it."""
    after_gap: bool = False
    """The last page was empty but not final, so the next page cannot be checked against it."""
    frontier: Decimal | None = None
    """The highest rank read."""
    tail: list[tuple[str, str]] = []
    by_name: bool = False
    width: int = 0
    """The length of the longest page so far, which may be less than `size`."""
    reach: int = 0
    """The number of rows up to the end of the last page, for comparison with `total`."""
    total: int | None = None
    has_extras: bool = False
    """Some row had no cursor value. `total` may leave such rows out, so reaching it does not end the read."""
    lost_at: int = 0
    searched: int = 0
    """How many pages around `lost_at` were tried."""
    misses: int = 0
    """The number of pages rejected since a new row last arrived."""
    upsets: int = 0
    """How often a search for the position failed, or rows came back in a different order."""
    content: str = ""
    repeats: int = 0


class OffsetPaginator:
    def __init__(
        self, source: Source, pages: Pages, order: Order, template: Template, window: Window, state: Place
    ) -> None:
        self._pages, self._template, self._window, self.state = pages, template, window, state
        self._parameter = pages.offset or pages.page or ""
        self._start = (1 if pages.page else 0) if pages.start is None else pages.start
        self._skipped = self._start - bool(pages.page) if self._start > 1 else 0
        self._overlap = OverlapDetector(source, order, state.tail)
        self._overlap.by_name = state.by_name
        self._can_anchor = order == "ascending" and template.takes_since and not self._skipped

    @property
    def depth(self) -> int:
        return self.state.reach if self.state.position or not self.state.anchor else 0

    def step(self, fetch: Fetch) -> Step:
        place = self.state
        body = self._fetch_next(fetch)
        rows = self._overlap.rows(body.records)
        if place.before and not any(map(self._overlap.knows, rows)):
            return self._recheck(fetch, body, rows, *place.before)
        return self._take_or_search(body, rows)

    def _fetch_next(self, fetch: Fetch) -> ResponseBody:
        place = self.state
        try:
            return self._fetch(fetch, place.position)
        except StatusError as error:
            # Some APIs have no empty page after a last, short one.
            if error.status not in (404, 416) or not place.before or place.before[1] >= self._full_length:
                raise
            return replace(self._fetch(fetch, place.before[0]), records=[])

    def _recheck(
        self, fetch: Fetch, body: ResponseBody, rows: list[Row], position: int, length: int, last: str
    ) -> Step:
        """Check a page that overlaps nothing, by reading the previous page again to see whether it has moved."""
        place = self.state
        if not rows and (length < place.width or length == 1 < self._full_length):
            return self._take(body, rows)
        again = self._fetch(fetch, position)
        earlier = self._overlap.rows(again.records)
        steady = again.total == body.total or place.misses >= 2  # the total of a busy list may never stop changing
        if steady and earlier and earlier[-1].name == last:
            behind = self._starts_behind(earlier[-1:])
            if behind or self._overlap.knows(earlier[-1]):
                step = self._take(body, rows, adjoins=not behind)
                blind = body.total is None and (place.unanchored or not self._template.takes_since)
                return replace(step, assumptions=[*step.assumptions, _BY_RECHECK]) if blind else step
        if self._starts_behind(rows):
            return self._take(body, rows)
        self._miss(again)
        place.position, place.content = position, ""
        return self._take_or_search(again, earlier)

    def _take_or_search(self, body: ResponseBody, rows: list[Row]) -> Step:
        place = self.state
        if place.position == 0 and self._overlap.all_changed(rows):
            place.by_name = self._overlap.by_name = True
        if place.position == 0 or place.after_gap or any(map(self._overlap.knows, rows)) or self._starts_behind(rows):
            return self._take(body, rows)
        self._search(body)
        return Step(body, [], done=False)

    @property
    def _full_length(self) -> int:
        return max(self.state.width, self._pages.size or 0)

    def _fetch(self, fetch: Fetch, position: int) -> ResponseBody:
        number = self._start + position
        ask = self._template.ask(self._window, self.state.anchor)
        body = fetch(ask.with_parameter(self._parameter, Numeral(number)))
        if (last_page := body.count(self._pages.last_page)) is None:
            return body
        return replace(body, more=number + (self._start == 0) < last_page)

    def _starts_behind(self, rows: list[Row]) -> bool:
        ranks, frontier = ranks_in_order(rows), self.state.frontier
        return bool(ranks) and frontier is not None and ranks[0] < frontier

    def _take(self, body: ResponseBody, rows: list[Row], *, adjoins: bool = False) -> Step:
        """Accept a page. If it `adjoins` the last row read it repeats nothing, so out-of-order rows are passed on."""
        place, ranks = self.state, ranks_in_order(rows)
        place.upsets += self._overlap.are_shuffled(rows)
        if place.upsets > _MOST_UPSETS:
            raise _unsteady(body)
        unread = self._overlap.unread(rows)
        if ranks and place.frontier is not None and not adjoins:
            unread = [row for row in unread if row.rank is None or row.rank >= place.frontier]
        self._overlap.remember(unread)
        place.tail, place.searched = self._overlap.tail, 0
        place.misses = 0 if unread else place.misses
        place.has_extras |= 0 < len(ranks) < len(rows)
        place.width = max(place.width, len(rows))
        if ranks:
            place.frontier = ranks[-1] if place.frontier is None else max(place.frontier, ranks[-1])
        if not (done := self._is_last(body, len(rows), len(unread))):
            self._refuse_repeats(body, rows)
            self._advance(rows, ranks)
        wanted = set(map(id, unread))
        records = take(body.records, [at for at, row in enumerate(rows) if id(row) in wanted])
        return Step(body, records, done, [_BY_NAME] if place.by_name else [])

    def _is_last(self, body: ResponseBody, length: int, unread: int) -> bool:
        place, has_more, total = self.state, body.has_more, body.total
        if length or place.position == 0:
            place.reach = (self._skipped + place.position) * (place.width if self._pages.page else 1) + length
            place.total = total
        elif total is not None and place.total is not None:
            place.total = min(place.total, total)
        if has_more is None:
            # A short page is not yet the end: the API may be serving less than it was asked for.
            is_all = place.reach == total and not place.has_extras
            has_more = length > 0 and not is_all and (unread > 0 or length == place.width)
        if not has_more:
            body.check_total(place.total, place.reach)
        return not has_more

    def _refuse_repeats(self, body: ResponseBody, rows: list[Row]) -> None:
        place, content = self.state, digest([row.name for row in rows])
        place.content, place.repeats = content, place.repeats + 1 if content == place.content else 0
        if place.repeats >= (_MOST_REPEATS if rows else _MOST_MISSES):
            raise InconsistentError(
                f"{body.where} sends the same page whatever {self._parameter} is. Check that parameter's name; "
                "if the API repeats its last page, set pages.total or pages.has_more."
            )

    def _advance(self, rows: list[Row], ranks: list[Decimal]) -> None:
        place = self.state
        place.before, place.after_gap = None, not rows
        if anchor := self._next_anchor(ranks):
            place.anchor, place.position = anchor, 0
            return
        overlap = min(len(rows) - 1, max(2, len(rows) // 20)) if self._pages.offset and rows else 0
        if rows and not overlap:
            place.before = (place.position, len(rows), rows[-1].name)
        place.position += 1 if self._pages.page else (len(rows) or self._full_length or 1) - overlap

    def _next_anchor(self, ranks: list[Decimal]) -> str | None:
        """Return a later `{since}` that excludes part of this page, or None if ties leave no such value."""
        place = self.state
        if not (self._can_anchor and ranks) or place.unanchored:
            return None
        current = self._overlap.rank(place.anchor or self._template.since(self._window))
        if current is not None and ranks[0] < current:
            place.unanchored = True
            return None
        anchor = self._overlap.just_before(ranks[-1])
        rank = self._overlap.rank(anchor)
        return anchor if rank is not None and ranks[0] < rank <= ranks[-1] else None

    def _search(self, body: ResponseBody) -> None:
        """Choose where to look next for the rows last read."""
        place = self.state
        self._miss(body)
        if place.searched == 0:
            place.lost_at = place.position
        place.before, place.content, place.searched = None, "", place.searched + 1
        stride = 1 if self._pages.page else max(place.width - 1, 1)
        if place.frontier is not None:  # going back too far is harmless, because the order shows which rows were read
            pages = -(2 ** (place.searched - 1))
        elif place.searched <= 2 * _SEARCH_RADIUS:
            pages = (place.searched + 1) // 2 * (-1 if place.searched % 2 else 1)
        else:
            pages, place.upsets = -place.lost_at, place.upsets + 1
        place.position = max(place.lost_at + pages * stride, 0)

    def _miss(self, body: ResponseBody) -> None:
        self.state.misses += 1
        if self.state.misses > _MOST_MISSES:
            raise _unsteady(body)


def _unsteady(body: ResponseBody) -> InconsistentError:
    return InconsistentError(
        f"The rows of {body.where} keep moving between pages, so some could be missed. "
        "Ask the API for a fixed order under params, such as by id."
    )
