"""Drafting the `rest` settings of a JSON API: its list, its paging and a filter that works."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from ingest_pipelines import connectors
from ingest_pipelines.connectors.rest.response_body import NullListError, has_null_list
from ingest_pipelines.connectors.rest.settings import Rest
from ingest_pipelines.discovery.access import ADVICE, Access
from ingest_pipelines.discovery.draft import Draft
from ingest_pipelines.discovery.fields import Times, fields_of, read_times
from ingest_pipelines.discovery.pagination import beside, find_paging, find_records, records_at, stated_totals
from ingest_pipelines.discovery.sample import Sample, take
from ingest_pipelines.domain import Order, Window, exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import RateLimitedError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.times import TimeFormat
from ingest_pipelines.transport import Client, Request, Response, StatusError, urls

_SINCE = ("since", "updated_since", "updated_after", "modified_since")
_STRONG_EVIDENCE = 30
"""The number of distinct times that must arrive in order before an unrequested order is trusted."""


class ApiSampler:
    def __init__(
        self, draft: Draft, url: str, access: Access, deadline: Deadline, connect: Connect = connectors.connect
    ) -> None:
        self._draft, self._deadline, self._connect = draft, deadline, connect
        self.rest: dict[str, Any] = {"url": url, **access}
        self.key: list[str] = []
        """The key that the upstream declares, if any."""
        self.is_datasette = self.is_partial = False

    def get(self, **parameters: str) -> Response:
        source = self._draft.source(rest=self.rest)
        rest = source.upstream
        assert isinstance(rest, Rest)
        url = rest.url
        for name, value in parameters.items():
            url = urls.with_parameter(url, name, value)
        client = Client(source, rest.url, rest.headers, accept="application/json, */*;q=0.5", auth=rest.auth)
        try:
            return client.send(Request(url, is_for_a_page=True), self._deadline)
        except StatusError as error:
            if error.status in (401, 403) and not rest.auth:
                raise StatusError(f"{error} {ADVICE}", error.response) from None
            raise

    def leave_page_for_json(self, response: Response) -> Response:
        """Switch to the JSON version of a Datasette page, which its Link header announces."""
        address, mark, query = self.rest["url"].partition("?")
        if "application/json+datasette" not in response.headers.get("link", ""):
            return response
        self.rest["url"], self.is_datasette = f"{address.rstrip('/')}.json{mark}{query}", True
        return self.get()

    def describe(self, body: Any, response: Response) -> None:
        shaped = "_shape" in map(urls.name_of, urls.pairs_of(self.rest["url"]))
        if self.is_datasette or shaped or (isinstance(body, dict) and {"rows", "next", "truncated"} <= {*body}):
            self._describe_datasette()
            return
        place = find_records(body, self._draft)
        if not (records := records_at(body, place)):
            raise UpstreamError("The list is empty, so there is nothing to learn from. Try again once it has records.")

        def ask(parameter: str, value: str) -> list[Any] | None:
            try:
                page = exact_json.decode(self.get(**{parameter: value}).body)
                return [] if has_null_list(page, place.get("records")) else records_at(page, place)
            except StatusError as error:
                if error.response.is_transient:  # an outage must not pass for the absence of paging
                    raise
            except ValueError:
                pass  # a response that is not JSON also counts as a refusal
            return None

        envelope = beside(body, place)
        pages = find_paging(envelope, response.headers, records, ask)
        self.rest |= place | ({"pages": pages} if pages else {})
        if pages:
            self._without(pages.get("offset"), pages.get("page"), pages.get("param"))
        elif (total := max(stated_totals(envelope).values(), default=0)) > len(records):
            self.is_partial = True
            self._draft.doubts.append(
                f"The response counts {counted(total, 'record')} but holds {len(records):,}, "
                "and no way to others was found. "
                "If there are more pages, set rest.pages."
            )
        else:
            self._draft.doubts.append("No paging was found, so one response is taken to be everything.")

    def sample(self) -> Sample:
        """Read the first pages with the drafted settings. An API that sends null for an empty list is noted as such."""
        try:
            return take(self._draft.source(rest=self.rest), self._deadline)
        except NullListError:
            self.rest["list_may_be"] = "missing"
            self._draft.doubts.append("A page has null in place of its list, which is taken to mean no records.")
            return take(self._draft.source(rest=self.rest), self._deadline)

    def _describe_datasette(self) -> None:
        self._without("_shape", "_next", "_nl")
        table = None
        with suppress(ValueError):
            table = exact_json.decode(self.get(_shape="objects", _size="1").body)
        if not (isinstance(table, dict) and "rows" in table and "next" in table):
            raise UpstreamError("This is not a Datasette table or view, so it has no pages. Give a table's URL.")
        size = {} if "_size=" in self.rest["url"] else {"_size": "max"}
        self.rest |= {"params": {"_shape": "array"} | size, "pages": {"link_header": "next"}}
        self.key, self.is_datasette = [name for name in table.get("primary_keys", ()) if "{" not in name], True

    def _without(self, *names: str | None) -> None:
        url = self.rest["url"]
        self.rest["url"] = urls.with_pairs(url, (p for p in urls.pairs_of(url) if urls.name_of(p) not in names))

    def follow(
        self, times: Times, sample: Sample, key: list[str], documented: Sequence[str] | None = None
    ) -> dict[str, Any] | None:
        """Return a cursor on this field, and adopt a filter for it, if a request shows that the filter works.

        If the API's parameters are `documented`, only those are tried.
        """
        distinct = sorted(set(times.moments))
        if len(distinct) < 2:
            return None
        given = {urls.name_of(pair): urls.value_of(pair) for pair in urls.pairs_of(self.rest["url"])}
        field, stem = times.field, snake_case(times.field).removesuffix("_at")
        names = [*_SINCE, f"{stem}_since", f"{stem}_after", f"{field}__gte", f"{field}_gte", f"{field}[gte]"]
        names = names if documented is None else list(documented)
        sort: dict[str, str] = {}
        if self.is_datasette:
            names, sort = [f"{field}__gte"], {} if {"_sort", "_sort_desc"} & {*given} else {"_sort": field}
        spellings = [times.spelling] if self.is_datasette else dict.fromkeys((times.spelling, times.format))
        for name in (name for name in dict.fromkeys(names) if name not in given):
            for spelling in spellings:
                rest = self.rest | {"params": self.rest.get("params", {}) | sort | {name: "{since}"}}
                cursor = {"time": field} | ({} if spelling == "iso" else {"format": spelling})
                if filtered := self._filtered(rest, cursor, times, sample, key, distinct[len(distinct) // 2]):
                    self.rest.update(rest)
                    asked = any(
                        re.search("sort|order", name, re.I) and re.search(rf"\b{re.escape(stem)}", snake_case(value))
                        for name, value in (given | sort).items()
                    )
                    order = _order(filtered, key, field, times.format, asked=asked)
                    return cursor | ({} if order == "unordered" else {"order": order})
        return None

    def _filtered(
        self, rest: dict[str, Any], cursor: dict[str, str], times: Times, whole: Sample, key: list[str], at: datetime
    ) -> Sample | None:
        """Return the records from `at` on, or None unless the upstream left out exactly the older ones."""
        spelling = TimeFormat(cursor.get("format", "iso"))
        floor = spelling.read(spelling.write(at))

        def has_older(records: Any) -> bool:
            moments = read_times(fields_of(records).get(times.field, [None] * len(records)), times.format)
            return moments is None or any(moment < floor for moment in moments)

        if min(times.moments) >= floor:
            return None
        source = self._draft.source(rest=rest, cursor=cursor, retry={"attempts": 1})
        try:
            filtered = take(
                source, self._deadline, Window(since=at), self._connect, enough=lambda page: has_older(page.records)
            )
        except RateLimitedError:
            raise
        except UpstreamError:
            return None  # the parameter is refused
        if not filtered.records or has_older(filtered.records):
            return None
        self._deadline.check("The upstream is too slow to be sampled. Try again, or write the source by hand.")
        due = {identity for identity, moment in zip(_keys(whole, key), times.moments, strict=False) if moment >= floor}
        arrived = set(_keys(filtered, key))
        return filtered if due <= arrived or (not filtered.is_whole and due & arrived) else None


def _keys(sample: Sample, key: list[str]) -> list[str]:
    fields = fields_of(sample.records)
    return list(map(exact_json.canonical, zip(*(fields.get(name, ()) for name in key), strict=False)))


def _order(sample: Sample, key: list[str], field: str, pattern: str, *, asked: bool) -> Order:
    """Infer the order of a time field. If the key or creation time explains it too, an edit would break it."""
    fields = fields_of(sample.records)
    moments = read_times(fields[field], pattern) or []
    rivals = [values for name, values in fields.items() if name != field and (name in key or "creat" in name.lower())]
    ranks = [[(len(str(value)), str(value)) for value in values] for values in rivals]
    is_explained = any(rank in (sorted(rank), sorted(rank, reverse=True)) for rank in ranks)
    if len(set(moments)) < (2 if asked else _STRONG_EVIDENCE) or (is_explained and not asked):
        return "unordered"
    if moments == sorted(moments):
        return "ascending"
    return "descending" if moments == sorted(moments, reverse=True) else "unordered"
