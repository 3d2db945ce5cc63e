"""Reading a window of an HTTP API: one list, or one for each parent."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ingest_pipelines.connectors.rest.absent_lists import noticing_absence, or_empty
from ingest_pipelines.connectors.rest.etags import Watch
from ingest_pipelines.connectors.rest.formats import ACCEPT
from ingest_pipelines.connectors.rest.listing import Listing
from ingest_pipelines.connectors.rest.pagination.paginator import Fetch, digest
from ingest_pipelines.connectors.rest.parents import ParentListing
from ingest_pipelines.connectors.rest.request import Template
from ingest_pipelines.connectors.rest.response_body import read_body, should_retry
from ingest_pipelines.connectors.rest.settings import Endpoint, Parent, Rest
from ingest_pipelines.connectors.rest.table_parents import TableListing
from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.parent_table import Parents
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, Request, Response


class RestConnector:
    def __init__(self, source: Source, upstream: Rest, order: Order, parents: Parents | None = None) -> None:
        source.require_variables()
        if conflict := _conflict(source, upstream, order):
            raise DefinitionError(f"{source.file or source.name}: {conflict}")
        self._source, self._rest, self._order, self._parents = source, upstream, order, parents
        self._template = Template(source, upstream)
        retries = partial(should_retry, upstream, upstream.errors)
        self._client = Client(
            source, self._template.constant, upstream.headers, auth=upstream.auth, rate=upstream.rate, retries=retries
        )

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        rest, cursor, validators = self._rest, self._source.settings.cursor, window.token
        if rest.parent_table():
            yield from self._read_children(window, deadline, resume)
            return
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
        fetch = self._fetch(self._source, rest, deadline, resume)
        yield from watch.read(lambda noting: or_empty(listing.pages(resume, noting)), fetch, resumed=bool(resume))

    def _read_children(self, window: Window, deadline: Deadline, resume: str | None) -> Iterator[Page]:
        source, link = self._source, self._source.parent_table
        if not (link and self._parents):
            raise DefinitionError(f"{source.name} takes its parents from a table, so it needs a project's store.")
        # Paging tells records apart by their key, before they have the parent's fields.
        own_key = tuple(field for field in source.settings.key if field not in link.columns)
        as_listed = replace(source, settings=source.settings.model_copy(update={"key": own_key}))
        listing = TableListing(source, self._rest, link, window, partial(self._list, as_listed, self._rest, deadline))
        for page in listing.pages(self._parents, resume):
            yield replace(page, not_before=self._client.not_before)

    def _read(
        self, source: Source, rest: Endpoint, window: Window, deadline: Deadline, resume: str | None
    ) -> Iterator[Page]:
        def one_list(parent: Mapping[str, Any], place: str | None) -> Iterator[Page]:
            return or_empty(self._list(source, rest, deadline, parent, window, place))

        if not isinstance(rest.parent, Parent):
            return one_list({}, resume)
        # The source's key, cursor and columns do not apply to the parent's records.
        plain = source.settings.model_copy(update={"cursor": None, "columns": {}, "key": tuple(rest.parent_paths)})
        parents = partial(self._read, replace(source, settings=plain), rest.parent, Window(), deadline)
        return ParentListing(rest, rest.parent, parents, one_list).pages(resume)

    def _list(
        self,
        source: Source,
        rest: Endpoint,
        deadline: Deadline,
        parent: Mapping[str, Any],
        window: Window,
        resume: str | None,
    ) -> Iterator[Page]:
        listing = Listing(source, rest, self._order, Template(source, rest, parent), self._client, window)
        return listing.pages(resume, self._fetch(source, rest, deadline, resume))

    def _fetch(self, source: Source, rest: Endpoint, deadline: Deadline, resume: str | None) -> Fetch:
        """Return the function that fetches the pages of one list."""
        errors, send = self._rest.errors, partial(self._send, rest, deadline)
        # An inline parent that answers with an empty status has failed: all of its children would be lost.
        noticing = noticing_absence(send, errors, resumed=bool(resume)) if rest is self._rest else send
        return lambda ask: read_body(noticing(ask.request), source, rest, errors)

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
