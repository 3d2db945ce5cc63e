"""Paging by next links.

A link that only increments an offset skips rows when the list shifts, so it is checked like declared offset paging.
Page numbers are checked only if the list can be requested again from a cursor value, because otherwise checking doubles
the requests.
"""

import re
from collections.abc import Callable
from dataclasses import replace

import msgspec

from ingest_pipelines.connectors.rest.pagination.cursor import CursorPaginator, NextLink, Trail
from ingest_pipelines.connectors.rest.pagination.offset import OffsetPaginator, Place
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, Step
from ingest_pipelines.connectors.rest.request import PageRequest
from ingest_pipelines.connectors.rest.response_body import ResponseBody
from ingest_pipelines.connectors.rest.settings import PAGE_SIZE, Pages
from ingest_pipelines.transport import urls
from ingest_pipelines.transport.credentials import Credentials

OFFSET = re.compile(r"[$_]?(offset|skip|start(_?(at|index))?|page\[offset\])", re.I)
PAGE_NUMBER = re.compile(r"_?page([-_\[]?(number|num|no)\]?)?", re.I)
_UNCHECKED = (
    "No row moved between pages during the read. The next links count rows or pages and were followed "
    "unchecked: to have each page checked, declare pages.offset or pages.page."
)


class Route(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    trail: Trail = msgspec.field(default_factory=Trail)
    counter: tuple[str, int] | None = None
    """The parameter that the links count up, and its first value."""
    place: Place = msgspec.field(default_factory=Place)


class LinkPaginator:
    """Follows next links. `can_anchor` means that the list can be requested again from the last row's cursor value."""

    def __init__(
        self,
        first: PageRequest,
        pages: Pages,
        credentials: Credentials,
        counted: Callable[[Pages, Place], OffsetPaginator],
        state: Route,
        *,
        can_anchor: bool,
    ) -> None:
        self._first, self._pages, self._credentials, self.state = first, pages, credentials, state
        self._counted_by, self._can_anchor = counted, can_anchor
        self._links = NextLink(pages, credentials)
        self._chained = CursorPaginator(first, self._links, state.trail)
        self._counted = self._count(*state.counter) if state.counter else None

    @property
    def depth(self) -> int:
        return (self._counted or self._chained).depth

    def step(self, fetch: Fetch) -> Step:
        if self._counted:
            return self._count_on(self._counted, fetch)
        is_first = self.state.trail.onward is None
        step = self._chained.step(fetch)
        if (link := self.state.trail.onward) is None:
            return step
        if is_first and (counter := self._counter_in(step.body, link)):
            self.state.counter, self.state.trail.onward = counter, None
            self._counted = self._count(*counter)
            return self._count_on(self._counted, lambda ask: step.body)
        return replace(step, assumptions=[_UNCHECKED]) if _only_counts(_changes(step.body.response.url, link)) else step

    def _count(self, name: str, start: int) -> OffsetPaginator:
        kind = "page" if PAGE_NUMBER.fullmatch(name) else "offset"
        return self._counted_by(self._pages.model_copy(update={kind: name, "start": start}), self.state.place)

    def _count_on(self, counted: OffsetPaginator, fetch: Fetch) -> Step:
        def with_more(ask: PageRequest) -> ResponseBody:
            body = fetch(ask)
            return replace(body, more=self._links.onward(body, None) is not None)

        step = counted.step(with_more)
        link = None if step.done or self.state.place.searched else self._links.onward(step.body, None)
        ignores_the_filter = self.state.place.unanchored and PAGE_NUMBER.fullmatch((self.state.counter or ("",))[0])
        if link and (ignores_the_filter or not self._counts_up(step.body, link)):
            self.state.counter, self._counted = None, None
            self.state.trail.onward, self.state.trail.arrived = link, self.state.place.reach
            return replace(step, assumptions=[*step.assumptions, _UNCHECKED])
        return step

    def _counts_up(self, body: ResponseBody, link: str) -> tuple[str, int] | None:
        """Return the parameter and its new value, if `link` differs from the request only by a higher count."""
        sign, asked = self._credentials.sign, body.response.url
        link = self._credentials.complete(link)
        same_path = urls.without_query(link) == urls.without_query(asked)
        if not self._credentials.belong_to(link) or not (same_path or self._can_anchor):
            return None
        changes = _changes(sign(asked), sign(link))
        if not _only_counts(changes) or not _query(asked).keys() <= _query(sign(link)).keys():
            return None
        ((name, value),) = changes.items()
        before = _query(asked).get(name, ["0"])[0]
        return (name, int(value[0])) if before.isdecimal() and int(value[0]) > int(before) else None

    def _counter_in(self, body: ResponseBody, link: str) -> tuple[str, int] | None:
        if not (found := self._counts_up(body, link)) or self._first.body is not None or self._first.form is not None:
            return None
        name, value = found
        is_page = bool(PAGE_NUMBER.fullmatch(name))
        if is_page and not self._can_anchor:
            return None
        start = value - (1 if is_page else len(body.records))
        return (name, start) if body.records and start in ((0, 1) if is_page else (0,)) else None


def _query(url: str) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for pair in urls.pairs_of(url):
        values.setdefault(urls.name_of(pair), []).append(urls.value_of(pair))
    return values


def _changes(asked: str, link: str) -> dict[str, list[str]]:
    before = _query(asked)
    changed = {name: values for name, values in _query(link).items() if before.get(name) != values}
    return {name: values for name, values in changed.items() if not PAGE_SIZE.fullmatch(name)}


def _only_counts(changes: dict[str, list[str]]) -> bool:
    return len(changes) == 1 and all(
        (OFFSET.fullmatch(name) or PAGE_NUMBER.fullmatch(name)) and re.fullmatch(r"\d{1,9}", ",".join(values))
        for name, values in changes.items()
    )
