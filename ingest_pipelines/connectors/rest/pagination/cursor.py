"""Paging in which each page says where the next one is: by a link, a token or its last record."""

import re
from dataclasses import replace
from typing import Protocol

import msgspec

from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, Step, digest
from ingest_pipelines.connectors.rest.request import PageRequest
from ingest_pipelines.connectors.rest.response_body import InconsistentError, Numeral, ResponseBody, find
from ingest_pipelines.connectors.rest.settings import Pages
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.transport import urls
from ingest_pipelines.transport.credentials import Credentials
from ingest_pipelines.transport.links import find_link

_LOOKS_LIKE_A_LINK = re.compile(r"^(https?://|[/?]|\.\.?/)|\?\S*=|\.json$", re.I)
_MOST_REPEATS = 3
_MOST_EMPTY_PAGES = 1000


class NextPage(Protocol):
    """One way in which a page points to the next."""

    def onward(self, body: ResponseBody, sent: str | None) -> str | None:
        """Return the link or token for the next page, or None at the end. `sent` is the one that led to this page."""

    def ask(self, first: PageRequest, onward: str) -> PageRequest: ...


class NextLink:
    def __init__(self, pages: Pages, credentials: Credentials) -> None:
        self._pages, self._credentials = pages, credentials

    def onward(self, body: ResponseBody, sent: str | None) -> str | None:
        relation = self._pages.link_header
        value = body.response.headers.get("link", "") if relation else body.at(self._pages.next_url)
        try:
            link = find_link(value, relation) if relation else value
            if link is None or link == "":
                return None
            if not (relation or (isinstance(link, str) and _LOOKS_LIKE_A_LINK.search(link.strip()))):
                raise ValueError("not a link")
            return urls.resolve(body.response.url, link)
        except ValueError:
            place = "in its Link header" if relation else f"at {self._pages.next_url}"
            raise UpstreamError(
                f"{body.where} sent {body.quote(value)} {place}, which is not a link. "
                "Check rest.pages; a token needs {token: PATH, param: NAME}.",
                code="malformed",
            ) from None

    def ask(self, first: PageRequest, onward: str) -> PageRequest:
        return replace(first, url=self._credentials.complete(onward))


class Token:
    def __init__(self, path: str, parameter: str) -> None:
        self.path, self._parameter = path, parameter

    def onward(self, body: ResponseBody, sent: str | None) -> str | None:
        token = body.token(body.at(self.path), self.path)
        # Some APIs never stop giving a token: at the end they give the same one, with no records.
        return None if token == sent and not body.records else token

    def ask(self, first: PageRequest, onward: str) -> PageRequest:
        return first.with_parameter(self._parameter, onward)


class LastRecord(Token):
    def onward(self, body: ResponseBody, sent: str | None) -> str | None:
        if not body.records:
            return None
        values = (body.token(find(record, self.path), self.path) for record in reversed(body.records))
        value = next(filter(None, values), None)
        if value is None:
            raise UpstreamError(
                f"No record from {body.where} has a {self.path}. Check pages.last_record.", code="malformed"
            )
        # An API whose bound is inclusive ends with a page that holds only the record that was sent.
        return None if value == sent and len(body.records) == 1 else value


class Trail(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    onward: str | None = None
    is_numeral: bool = False
    pages: int = 0
    arrived: int = 0
    total: int | None = None
    """The smallest total that any page announced. Totals vary, since records come and go during a read."""
    milestone: str = ""
    """The pointer seen at the last power-of-two page. This detects loops across runs (Brent's algorithm)."""
    content: str = ""
    repeats: int = 0
    """How many pages in a row had that same content."""
    is_scroll: bool = False
    """The token never changes, because the server tracks the position. No page can be requested twice."""


class CursorPaginator:
    """Follows each page's pointer to the next. Without a pointer, there is only one page."""

    def __init__(self, first: PageRequest, pointer: NextPage | None, state: Trail) -> None:
        self._first, self._pointer, self.state = first, pointer, state
        self._visited = {digest(first.url), digest(state.onward)}
        self._resumed_at = state.pages

    @property
    def depth(self) -> int:
        return self.state.arrived

    @property
    def next_ask(self) -> PageRequest:
        trail = self.state
        if not (self._pointer and trail.onward):
            return self._first
        return self._pointer.ask(self._first, Numeral(trail.onward) if trail.is_numeral else trail.onward)

    def step(self, fetch: Fetch) -> Step:
        trail, pointer = self.state, self._pointer
        body = fetch(self.next_ask)
        if pointer is None:
            return Step(body, body.records, done=True, assumptions=_signs_of_more(body))
        has_more = body.has_more
        onward = None if has_more is False else pointer.onward(body, trail.onward)
        if type(pointer) is Token:
            self._watch_for_scroll(body, is_same=body.token(body.at(pointer.path), pointer.path) == trail.onward)
        trail.arrived += len(body.records)
        trail.total = min((total for total in (trail.total, body.total) if total is not None), default=None)
        if onward is not None:
            self._refuse_loop(body, onward)
        elif has_more:
            raise UpstreamError(
                f"{body.where} says that there is more, but not where. Check rest.pages.", code="ended_early"
            )
        else:
            body.check_total(trail.total, trail.arrived)
        trail.onward, trail.is_numeral = onward and str(onward), isinstance(onward, Numeral)
        return Step(body, body.records, done=onward is None, can_resume=not trail.is_scroll)

    def _watch_for_scroll(self, body: ResponseBody, *, is_same: bool) -> None:
        """Detect a server-side scroll at its second page, and fail if a lost response may have advanced it."""
        trail, may_be = self.state, is_same and self.state.pages == 1
        trail.is_scroll = trail.is_scroll or (may_be and bool(body.records))
        if (trail.is_scroll and body.response.follows_a_loss) or (may_be and self._resumed_at == 1):
            raise InconsistentError(
                f"{body.where} keeps the place in its list itself, and a page may have been lost on the way. "
                "The next run reads the list again. If it gets the same page each time, check pages.param."
            )

    def _refuse_loop(self, body: ResponseBody, onward: str) -> None:
        trail, records = self.state, body.records
        content = digest((len(records), records[:1], records[-1:]))
        mark = digest((onward, records) if trail.is_scroll else onward)
        trail.content, trail.repeats = content, trail.repeats + 1 if content == trail.content else 0
        stuck = trail.repeats >= (_MOST_REPEATS if records else _MOST_EMPTY_PAGES)
        if stuck or mark in self._visited or mark == trail.milestone:
            raise UpstreamError(
                f"The pages of {body.where} go round in a loop. Check rest.pages; "
                "an API whose next link never ends needs last_record or has_more.",
                code="page_loop",
            )
        self._visited.add(mark)
        trail.pages += 1
        if trail.pages.bit_count() == 1:
            trail.milestone = mark


def pointer_for(pages: Pages | None) -> NextPage | None:
    if pages is None:
        return None
    if pages.token:
        return Token(pages.token, pages.parameter)
    return LastRecord(pages.last_record or "", pages.parameter)


def _signs_of_more(body: ResponseBody) -> list[str]:
    fields = body.body if isinstance(body.body, dict) else {}
    linked = re.search(r'rel="?next', body.response.headers.get("link", ""), re.I)
    if linked or any(fields.get(name) for name in ("next", "next_url", "next_page", "next_cursor", "has_more")):
        return ["The first page holds every record, though it seems to point to another. Add rest.pages if it does."]
    return []
