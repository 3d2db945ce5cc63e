"""Confirming how an endpoint's lists are paged."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ingest_pipelines.connectors.rest.pagination.link import OFFSET, PAGE_NUMBER
from ingest_pipelines.discovery.openapi.endpoints import Endpoint, LeftOutError
from ingest_pipelines.discovery.openapi.filters import size_parameter
from ingest_pipelines.discovery.openapi.lists import FirstPage, Lists, Params, fingerprints
from ingest_pipelines.discovery.pagination import TOKEN_PARAMETER, beside, find_paging, stated_totals
from ingest_pipelines.discovery.sample import Sample
from ingest_pipelines.errors import RateLimitedError, UpstreamError
from ingest_pipelines.transport import StatusError

Pages = dict[str, Any]

BY_LINK: Pages = {"link_header": "next"}
"""This is also the setting for a list without paging, which is then still read whole if it ever gets a next link."""
_TOTAL_HEADERS = ("x-total-count", "x-total", "x-wp-total", "total-count")
_NO_WAY_ON = "It serves only part of its records at once, and no way to the next page was found."


@dataclass(frozen=True)
class Paged:
    pages: Pages | None
    """The `pages` setting, or None if the lists are too short to show it."""
    samples: Mapping[str, Sample]
    """The first pages of each list, by its path."""


def confirm_paging(lists: Lists, params: Params) -> Paged:
    """Find the paging of the longest list, and read every list with it."""
    firsts = lists.first_pages(params)
    longest = max(firsts, key=lambda page: len(page.records))
    failure: Exception = LeftOutError(_NO_WAY_ON)
    for pages in _candidates(lists, params, longest):
        try:
            samples = {page.path: lists.probe.sample(page.path, lists.settings(params, pages)) for page in firsts}
        except RateLimitedError:
            raise
        except UpstreamError as error:
            failure = error
            continue
        stated = max(_totals(lists, longest).values(), default=0)
        if not (samples[longest.path].is_whole and len(samples[longest.path].records) < stated):
            return Paged(pages, samples)
    raise failure


def assumed_paging(endpoint: Endpoint, confirmed: Sequence[tuple[Endpoint, Pages]]) -> Pages:
    """Return the paging of a list that is too short to show it, from the endpoints that take the same parameters."""
    names = _position_parameters(endpoint)
    alike = [(other, pages) for other, pages in confirmed if names and _position_parameters(other) == names]
    for other, pages in sorted(alike, key=lambda pair: "link_header" in pair[1]):
        if "page" in pages or "offset" in pages:
            return {name: value for name, value in pages.items() if name in ("page", "offset", "start")}
        if other.records == endpoint.records and "link_header" not in pages:
            return {name: value for name, value in pages.items() if name != "total"}
    for name in names:
        parameter = endpoint.query[name]
        first = parameter.default or str(parameter.minimum)
        if PAGE_NUMBER.fullmatch(name) and first in ("0", "1"):
            return {"page": name} | ({"start": 0} if first == "0" else {})
        if OFFSET.fullmatch(name) and parameter.type == "integer":
            return {"offset": name} | ({"start": 1} if first == "1" else {})
    if any("link_header" in pages for _, pages in alike):
        return BY_LINK
    raise LeftOutError(f"{endpoint.path} has too few records to show how it is paged. Try again once it has more.")


def _position_parameters(endpoint: Endpoint) -> list[str]:
    patterns: tuple[re.Pattern[str], ...] = (PAGE_NUMBER, OFFSET, TOKEN_PARAMETER)
    return sorted(name for name in endpoint.query if any(pattern.fullmatch(name) for pattern in patterns))


def _candidates(lists: Lists, params: Params, longest: FirstPage) -> Iterator[Pages | None]:
    """Yield the `pages` settings that are worth a trial, best first."""
    size, names = size_parameter(lists), _position_parameters(lists.endpoint)
    if not longest.records:
        yield None if size or names else BY_LINK
        return

    def ask(parameter: str, value: str) -> list[Any] | None:
        if parameter not in lists.endpoint.query:
            return None
        try:
            return lists.first_page(longest.path, {**params, parameter: value}).records
        except StatusError as error:
            if error.response.is_transient:
                raise
            return [] if error.status in (404, 416) else None

    first = longest
    if size and len(longest.records) > 1:  # a smaller page makes even a short list show its paging
        smaller = {**params, size.name: max(len(longest.records) // 2, size.minimum or 1)}
        if (records := ask(size.name, str(smaller[size.name]))) and len(records) < len(longest.records):
            first, params = lists.first_page(longest.path, smaller), smaller
    stated = _totals(lists, first)
    total = next(({"total": place} for place, count in stated.items() if count > len(first.records)), {})
    is_cut = first is not longest or bool(total)
    envelope = beside(first.body, lists.place)
    for headers in (
        dict(first.response.headers),
        {},
    ):  # a next link may name a host that the server only believes it has
        if pages := find_paging(envelope, headers, first.records, ask, names):
            pages.pop("size", None)  # the connector measures the pages, whose size the server may cap
            yield from [pages | total, pages] if total else [pages]
    counters = [name for name in names if not TOKEN_PARAMETER.fullmatch(name)]
    later = fingerprints([record for name in counters for record in ask(name, "2") or []])
    if not (is_cut or later - fingerprints(first.records)):
        ignores_paging = bool(later) or (size is not None and len(first.records) > max(size.minimum or 1, 1))
        yield BY_LINK if ignores_paging or not (size or names) else None


def _totals(lists: Lists, page: FirstPage) -> dict[str, int]:
    """Return the numbers of records that a response announces, by their place."""
    headers = {f"header:{name}": page.response.headers.get(name, "") for name in _TOTAL_HEADERS}
    in_headers = {place: int(text) for place, text in headers.items() if re.fullmatch(r"\d{1,18}", text)}
    return stated_totals(beside(page.body, lists.place)) | in_headers
