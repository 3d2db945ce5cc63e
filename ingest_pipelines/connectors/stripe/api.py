"""A client for the few Stripe endpoints that the connector reads."""

import math
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal
from urllib.parse import quote, urlencode

from ingest_pipelines.connectors.stripe.entries import at, identifier
from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.http import Auth, Basic
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, Response, StatusError

_MOST_A_PAGE = 100
_ADVICE = "The next run tries again; if it lasts, check stripe.api_url and Stripe's status."


class GoneError(UpstreamError):
    """Stripe no longer has the object that a request names."""


class ForbiddenError(UpstreamError):
    """The API key lacks permission for this request."""


@dataclass(frozen=True)
class ListPage:
    objects: list[dict[str, Any]]
    after: str | None
    """The id after which the next page starts, or None at the end."""
    asked_at: int
    """A time on Stripe's clock that is no later than when the objects were read."""


class StripeApi:
    def __init__(self, source: Source, url: str, key: str, now: Callable[[], datetime], deadline: Deadline) -> None:
        self._url, self._now, self._deadline = url.rstrip("/").removesuffix("/v1"), now, deadline
        auth = Auth(basic=Basic(user=key))
        self._client = Client(source, self._url, accept="application/json", auth=auth, retries=_should_retry)
        self._asked: set[tuple[str, str]] = set()

    def page(self, path: str, params: Mapping[str, Any], after: str | None) -> ListPage:
        if after is None:
            self._asked = {asked for asked in self._asked if asked[0] != path}
        given = {"limit": _MOST_A_PAGE, **params, "starting_after": after}
        query = urlencode({name: value for name, value in given.items() if value is not None}, doseq=True)
        body, asked_at = self._get(f"{path}{'&' if '?' in path else '?'}{query}")
        objects, more = at(body, "data"), at(body, "has_more")
        if not (isinstance(objects, list) and isinstance(more, bool) and all(map(_has_id, objects))):
            raise UpstreamError(f"{self._shown(path)} sent no list of objects with ids. {_ADVICE}", code="malformed")
        if not more:
            return ListPage(objects, None, asked_at)
        if not objects:
            raise UpstreamError(
                f"{self._shown(path)} says that there is more, and sends none of it. {_ADVICE}", code="ended_early"
            )
        if (path, last := objects[-1]["id"]) in self._asked or last == after:
            raise UpstreamError(f"The pages of {self._shown(path)} go round in a loop. {_ADVICE}", code="page_loop")
        self._asked.add((path, last))
        return ListPage(objects, last, asked_at)

    def retrieve(self, kind: Literal["subscription", "customer"], name: str) -> ListPage:
        path = f"/v1/{kind}s/{quote(name, safe='')}"
        body, asked_at = self._get(path)
        if at(body, "id") != name:
            raise UpstreamError(
                f"{self._shown(path)} sent something other than that {kind}. {_ADVICE}", code="malformed"
            )
        return ListPage([body], None, asked_at)

    def rest_of(self, listing: Any) -> list[Any] | None:
        """Fetch the rest of a truncated embedded list. Return None if that is impossible, as when its last item is
        gone.
        """
        path, shown = at(listing, "url"), at(listing, "data")
        # The path comes from an event, and the request carries the key. It may name only these two lists.
        is_a_list = isinstance(path, str) and re.fullmatch(
            r"/v1/(invoices/\w+/lines|subscription_items\?subscription=\w+)", path, re.ASCII
        )
        if not (is_a_list and isinstance(shown, list) and all(map(_has_id, shown))):
            return None
        self._asked.clear()
        try:
            answer = self.page(path, {}, shown[-1]["id"] if shown else None)
            rest = answer.objects
            while answer.after:
                answer = self.page(path, {}, answer.after)
                rest += answer.objects
        except GoneError:
            return None
        return rest

    def _get(self, target: str) -> tuple[Any, int]:
        began = time.monotonic()
        try:
            response = self._client.get(self._url + target, self._deadline)
        except StatusError as error:
            if error.status in (400, 404) and re.search(rb"resource_missing|starting_after", error.response.body):
                raise GoneError(str(error), code=error.code) from None
            if error.status == 403:
                raise ForbiddenError(str(error), code=error.code) from None
            raise
        asked_at = int((response.as_of or self._now()).timestamp()) - math.ceil(time.monotonic() - began)
        try:
            return exact_json.decode(response.body), asked_at
        except ValueError:
            raise UpstreamError(
                f"{self._shown(target)} sent a response that is not JSON. {_ADVICE}", code="malformed"
            ) from None

    def _shown(self, path: str) -> str:
        return self._client.shown(self._url + path)


def _has_id(value: Any) -> bool:
    return isinstance(at(value, "id"), str) and identifier(value) is not None


def _should_retry(response: Response) -> bool | None:
    return (
        {"true": True, "false": False}.get(response.headers.get("stripe-should-retry", ""))
        if response.status >= 400
        else None
    )
