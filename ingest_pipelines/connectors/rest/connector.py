"""Reading a window of an HTTP API: one list, or one for each parent."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ingest_pipelines.connectors.rest.etags import Watch
from ingest_pipelines.connectors.rest.formats import ACCEPT
from ingest_pipelines.connectors.rest.listing import Listing
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, digest
from ingest_pipelines.connectors.rest.parents import ParentListing
from ingest_pipelines.connectors.rest.request import Template
from ingest_pipelines.connectors.rest.response_body import read_body, should_retry
from ingest_pipelines.connectors.rest.settings import Endpoint, Rest
from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, Request, Response


class RestConnector:
    def __init__(self, source: Source, upstream: Rest, order: Order) -> None:
        source.require_variables()
        if conflict := _conflict(source, upstream, order):
            raise DefinitionError(f"{source.file or source.name}: {conflict}")
        self._source, self._rest, self._order = source, upstream, order
        self._template = Template(source, upstream)
        retries = partial(should_retry, upstream, upstream.errors)
        self._client = Client(
            source, self._template.constant, upstream.headers, auth=upstream.auth, rate=upstream.rate, retries=retries
        )

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        rest, cursor, validators = self._rest, self._source.settings.cursor, window.token
        if not (cursor and cursor.token):
            window = replace(window, token=None)
        if not rest.etag:
            yield from self._read(self._source, rest, window, deadline, resume)
            return
        watch = Watch(rest, digest((self._source.definition_hash, self._template.ask(window).url)))
        if not resume and (quiet := watch.unchanged(validators, partial(self._send, rest, deadline))):
            yield replace(quiet, not_before=self._client.not_before)
            return
        listing = Listing(self._source, rest, self._order, self._template, self._client, window)
        yield from watch.read(
            partial(listing.pages, resume), self._fetch(self._source, rest, deadline), resumed=bool(resume)
        )

    def _read(
        self, source: Source, rest: Endpoint, window: Window, deadline: Deadline, resume: str | None
    ) -> Iterator[Page]:
        def one_list(parent: Mapping[str, Any], place: str | None) -> Iterator[Page]:
            listing = Listing(source, rest, self._order, Template(source, rest, parent), self._client, window)
            return listing.pages(place, self._fetch(source, rest, deadline))

        if rest.parent is None:
            return one_list({}, resume)
        # The source's key, cursor and columns do not apply to the parent's records.
        plain = source.settings.model_copy(update={"cursor": None, "columns": {}, "key": tuple(rest.parent_paths)})
        parents = partial(self._read, replace(source, settings=plain), rest.parent, Window(), deadline)
        return ParentListing(rest, rest.parent, parents, one_list).pages(resume)

    def _fetch(self, source: Source, rest: Endpoint, deadline: Deadline) -> Fetch:
        return lambda ask: read_body(self._send(rest, deadline, ask.request), source, rest, self._rest.errors)

    def _send(self, rest: Endpoint, deadline: Deadline, request: Request) -> Response:
        headers = {"Accept": ACCEPT[rest.format], **request.headers}
        return self._client.send(replace(request, headers=headers, is_for_a_page=rest.pages is not None), deadline)


def _conflict(source: Source, rest: Rest, order: Order) -> str | None:
    """Describe any conflict between the connector's settings and the cursor's."""
    cursor = source.settings.cursor
    if cursor and cursor.token and (rest.etag or rest.parent):
        return "a token cursor works without rest.etag and rest.parent only. Remove one."
    if rest.parent and order != "unordered":
        return "the records of several parents come in no one order. Remove cursor.order."
    if rest.pages and rest.pages.stop_at_since and not (cursor and cursor.order == "descending" and not cursor.token):
        return "pages.stop_at_since needs a time or number cursor with order: descending."
    return None
