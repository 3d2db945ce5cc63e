"""The requests that confirm an API's endpoints: only GET, only below the base URL, and only so many."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urlsplit

from ingest_pipelines.connectors.rest.listing import Listing
from ingest_pipelines.connectors.rest.request import PageRequest, Template
from ingest_pipelines.connectors.rest.response_body import ResponseBody, read_body
from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.discovery.access import Access
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.domain import Order, Page, Window
from ingest_pipelines.errors import IngestError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connector, ConnectorSettings
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, Request, Response, StatusError

MOST_REQUESTS, MOST_MINUTES = 2_000, 10
_ENOUGH_RECORDS = 300
_RETRY = {"attempts": 2, "first_wait": "200ms"}


class LimitReachedError(IngestError):
    """No more requests may be sent."""


class Probe:
    """Sends every request of one `add`. `base_url` and `access` may hold variables."""

    def __init__(self, draft: Draft, base_url: str, access: Access, on_request: Callable[[], None]) -> None:
        self.draft, self.base_url, self.access, self._on_request = draft, base_url, access, on_request
        self.deadline = Deadline(MOST_MINUTES * 60)
        self.requests, self.has_answered = 0, False
        source, rest = self._settings("", {})
        self._base = rest.url
        self._client = Client(source, rest.url, rest.headers, "application/json", auth=rest.auth, admit=self._admit)
        self._answers: dict[str, Response | StatusError] = {}

    def get(self, path: str, params: Mapping[str, Any]) -> Response:
        source, rest = self._settings(path, {"params": params})
        return self.send(Template(source, rest).ask(Window()).url)

    def sample(self, path: str, settings: Mapping[str, Any]) -> Sample:
        """Read the first pages of a list as a load with these `rest` settings would."""
        sizes = []

        def enough(page: Page) -> bool:
            sizes.append(len(page.records))
            return sum(sizes) >= _ENOUGH_RECORDS

        return take(self._settings(path, settings)[0], self.deadline, connect=self.connect, enough=enough)

    def connect(self, source: Source, upstream: ConnectorSettings, order: Order) -> Connector:
        assert isinstance(upstream, Rest)
        return _Reader(self, self._client, source, upstream, order)

    def send(self, url: str) -> Response:
        """Return the response to a GET. The same address is not requested again until `forget` is called."""
        if url not in self._answers:
            try:
                self._answers[url] = self._client.send(Request(url, is_for_a_page=True), self.deadline)
            except StatusError as error:
                self._answers[url] = error
            self.has_answered = True
        if isinstance(answer := self._answers[url], StatusError):
            raise answer
        return answer

    def forget(self) -> None:
        self._answers.clear()

    def _settings(self, path: str, settings: Mapping[str, Any]) -> tuple[Source, Rest]:
        source = self.draft.source(rest={"url": self.base_url + path, **self.access, **settings}, retry=_RETRY)
        assert isinstance(source.upstream, Rest)
        return source, source.upstream

    def _admit(self, url: str) -> None:
        """Count a request that is about to be sent, which may be a retry, a redirect or a next link."""
        path = unquote(urlsplit(url).path)
        is_below = f"{path}/".startswith(f"{unquote(urlsplit(self._base).path)}/") and ".." not in path.split("/")
        if not (is_below and self._client.credentials.belong_to(url)):
            self.has_answered = True
            raise UpstreamError(f"It leads to {self._client.shown(url)}, which is outside the base URL.")
        if self.requests >= MOST_REQUESTS:
            raise LimitReachedError
        self.requests += 1
        self._on_request()


@dataclass(frozen=True)
class _Reader:
    """A connector that pages as the `rest` connector does, but sends its requests through a probe."""

    probe: Probe
    client: Client
    source: Source
    rest: Rest
    order: Order

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        def fetch(ask: PageRequest) -> ResponseBody:
            return read_body(self.probe.send(ask.url), self.source, self.rest, self.rest.errors)

        listing = Listing(self.source, self.rest, self.order, Template(self.source, self.rest), self.client, window)
        return listing.pages(resume, fetch)
