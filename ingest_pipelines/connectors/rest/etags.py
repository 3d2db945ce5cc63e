"""Uses ETags to detect cheaply that nothing has changed.

A 304 covers one page only. So the validators of all pages are stored, and a sweep is skipped only if all still match.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

import msgspec

from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, digest
from ingest_pipelines.connectors.rest.request import PageRequest
from ingest_pipelines.connectors.rest.response_body import ResponseBody
from ingest_pipelines.connectors.rest.settings import IN_HEADER, Endpoint
from ingest_pipelines.domain import Page
from ingest_pipelines.transport import Request, Response, StatusError

_MOST_PAGES = 20
_NONE = "{}"
"""The empty token. It replaces old validators as soon as rows change, because the upstream might change back."""


class Validator(msgspec.Struct, array_like=True):
    url: str
    headers: dict[str, str]
    etag: str
    paging: str | None = None
    """A digest of the paging headers, if only they showed that this page is the last. An ETag does not cover them."""


class Validators(msgspec.Struct, omit_defaults=True):
    subject: str = ""
    pages: list[Validator] = []
    as_of: datetime | None = None
    """The time stated in the body. A 304 must not make the data look newer than this."""


class Watch:
    """Checks and collects the ETags of one sweep. `subject` is a hash of the settings that they are valid for."""

    def __init__(self, rest: Endpoint, subject: str) -> None:
        self._rest, self._subject = rest, subject
        pages = rest.pages
        paths = (pages.next_url, pages.token, pages.has_more, pages.total, pages.last_page) if pages else ()
        self._paging_headers = [path.removeprefix(IN_HEADER) for path in paths if path and path.startswith(IN_HEADER)]
        self._paging_headers += ["link"] if pages and pages.link_header else []
        self._width = (pages and pages.size) or 0
        self._seen: dict[str, Validator] | None = {}

    def unchanged(self, token: str | None, send: Callable[[Request], Response]) -> Page | None:
        """Return a final, empty page if every validator in `token` still matches, or else None."""
        try:
            known = msgspec.json.decode(token or _NONE, type=Validators)
        except msgspec.DecodeError:
            return None
        if known.subject != self._subject:
            return None
        times = [known.as_of]
        for page in known.pages:
            condition = {} if page.paging else {"If-None-Match": page.etag}
            try:
                response = send(Request(page.url, headers=page.headers | condition))
            except StatusError as error:
                if error.response.is_transient:
                    raise
                return None  # the page has gone or its link has expired; a full read says which
            if response.status != 304 and (response.headers.get("etag"), self._paging(response)) != (
                page.etag,
                page.paging,
            ):
                return None
            times.append(response.as_of)
        return Page(done=True, token=token, as_of=min(filter(None, times), default=None))

    def read(self, pages: Callable[[Fetch], Iterator[Page]], fetch: Fetch, *, resumed: bool) -> Iterator[Page]:
        def noting(ask: PageRequest) -> ResponseBody:
            body = fetch(ask)
            self._note(ask, body)
            return body

        as_of = None
        for page in pages(noting):
            if self._rest.as_of:
                as_of = min(filter(None, (as_of, page.as_of)), default=None)
            if page.done and self._seen and not resumed:
                known = Validators(self._subject, list(self._seen.values()), as_of)
                yield replace(page, token=json.dumps(msgspec.to_builtins(known)))
            else:
                yield replace(page, token=_NONE)

    def _note(self, ask: PageRequest, body: ResponseBody) -> None:
        if self._seen is None:
            return
        etag, name, length = body.response.headers.get("etag", ""), digest(ask), len(body.records)
        earlier = self._seen.get(name)
        if not (etag and etag.isascii()) or (earlier and earlier.etag != etag) or len(self._seen) >= _MOST_PAGES:
            self._seen = None
            return
        for known in self._seen.values() if not earlier else ():
            known.paging = None  # a later page follows it
        may_be_full = self._paging_headers and length >= max(self._width, 1)
        paging = self._paging(body.response) if may_be_full else None
        self._seen.setdefault(name, Validator(ask.url, dict(ask.headers), etag, paging))
        self._width = max(self._width, length)

    def _paging(self, response: Response) -> str:
        return digest([response.headers.get(name) for name in self._paging_headers])
