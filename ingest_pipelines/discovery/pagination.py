"""Find the list of records in a response, and how to request the next page."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ingest_pipelines.connectors.keyed_records import with_keys
from ingest_pipelines.connectors.rest.pagination.link import OFFSET, PAGE_NUMBER
from ingest_pipelines.connectors.rest.settings import IN_HEADER
from ingest_pipelines.discovery.draft import Draft, can_be_named
from ingest_pipelines.discovery.fields import fields_of, guess_key, leaves, word
from ingest_pipelines.domain import exact_json
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.spec.fields import dig, snake_case
from ingest_pipelines.transport.links import find_link

Ask = Callable[[str, str], list[Any] | None]
"""A function that requests the records with one extra parameter, and returns None if that is refused."""

LISTS = ("data", "results", "items", "records", "rows", "features", "value", "entries", "hits", "nodes")
BESIDE_THE_DATA = ("errors", "warnings", "links", "included", "facets", "columns", "fields")
_NEXT = re.compile(r"(^|_)(next|after|continuation|end_cursor|cursor)(_|$)")
_NEXT_LINK = re.compile(r"(^|_)next(_page)?(_(url|uri|link|href))?$")
_NEXT_HEADER = re.compile(r"(x-)?([a-z]+-)?(next-(page|link|url|cursor|token|page-token)|continuation(-?token)?)")
_MORE = ("has_more", "has_next", "has_next_page", "more")
_TOTALS = ("total", "total_count", "count", "total_results", "total_items", "total_records")
_TOKEN_PARAMETERS = ("cursor", "after", "page_token", "pageToken", "next", "starting_after", "offset")
TOKEN_PARAMETER = re.compile(
    r"(page\[)?(starting_?)?after\]?|(.*[-_\[]|start|next|page)?cursor\]?"
    r"|(next|page|continuation)[-_a-z]*token|_token|marker|next",
    re.I,
)


def find_records(body: Any, draft: Draft) -> dict[str, str]:
    """Return the settings `records` and `keyed_by`, where they are needed."""
    if isinstance(body, list):
        is_headed = len(body) == 2 and isinstance(body[0], dict) and isinstance(body[1], list)
        return {"records": "1"} if is_headed else {}
    if keyed := next(_keyed_by_id(body), None):
        return keyed
    lists = {
        path: items
        for path, items in (leaves(body) if isinstance(body, dict) else ())
        if _is_list_of_records(items) and word(path) not in BESIDE_THE_DATA
    }
    if not lists:
        raise UpstreamError("The JSON holds no list of records to learn from. Name a list that has some.")
    best, *others = sorted(lists, key=lambda path: (word(path) not in (draft.name, *LISTS), -len(lists[path])))
    if others:
        draft.doubts.append(f"The records are taken from {best}, but there are also lists at {', '.join(others[:5])}.")
    return {"records": best}


def _keyed_by_id(value: Any, path: tuple[str, ...] = ()) -> Iterator[dict[str, str]]:
    """Yield settings for each object that maps ids to records with similar fields."""
    if not isinstance(value, dict) or len(path) > 2 or any(map(_is_list_of_records, value.values())):
        return
    if value and all(isinstance(record, dict) for record in value.values()):
        are_ids = all(re.search(r"\d", key) or key in record.values() for key, record in value.items())
        is_data = len(value) > 2 or word(".".join(path)) in LISTS
        if set.intersection(*map(set, value.values())) and (are_ids or (len(value) > 1 and is_data)):
            free = (
                name
                for name in ("id", "key", "object_key")
                if all(str(record.get(name, key)) == key for key, record in value.items())
            )
            yield ({"records": ".".join(path)} if path else {}) | {"keyed_by": next(free, "_key")}
    for name, item in value.items():
        if can_be_named(name) and name not in BESIDE_THE_DATA:
            yield from _keyed_by_id(item, (*path, name))


def _is_list_of_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def records_at(body: Any, place: dict[str, str]) -> list[Any] | None:
    with suppress(KeyError):
        value = dig(body, place["records"]) if "records" in place else body
        if "keyed_by" in place and isinstance(value, dict):
            return with_keys(value, place["keyed_by"], "the sample")
        return value if isinstance(value, list) else None
    return None


def beside(body: Any, place: dict[str, str]) -> Any:
    """Return the response without its keyed records, whose fields could be mistaken for paging fields."""
    if "keyed_by" not in place:
        return body
    inside = f"{place['records']}." if "records" in place else ""
    return {path: value for path, value in leaves(body) if not path.startswith(inside)}


def find_paging(
    body: Any, headers: Mapping[str, str], records: list[Any], ask: Ask, documented: Sequence[str] = ()
) -> dict[str, Any] | None:
    """Return the `pages` setting. A parameter is adopted only if a request shows that it gets the next page.

    The `documented` parameters are tried as well as the usual ones.
    """
    with suppress(ValueError):  # a malformed Link header is ignored
        if find_link(headers.get("link", ""), "next"):
            return {"link_header": "next"}
    envelope = _envelope(body) | {
        IN_HEADER + name: text for name, text in headers.items() if _NEXT_HEADER.fullmatch(name)
    }
    pointers = {
        path: value
        for path, value in envelope.items()
        if _NEXT.search(snake_case(path)) and not isinstance(value, bool | list) and "prev" not in path.lower()
    }
    more = next((path for path in envelope if word(path) in _MORE and isinstance(envelope[path], bool)), None)
    for path, value in pointers.items():
        if isinstance(value, str) and value.startswith(("http://", "https://", "/", "?")):
            return {"next_url": path}
    key, _ = guess_key(fields_of(records), "")
    for pages in _by_parameter(pointers, records, key, ask, documented):
        return pages | ({"has_more": more} if more else {})
    if (more and envelope[more]) or any(value for path, value in pointers.items() if "next" in path.lower()):
        raise UpstreamError(
            "The response says that there are more pages, but none of the usual parameters leads to them. "
            "Write the source by hand, with rest.pages as the API's manual describes it."
        )
    return next(({"next_url": path} for path in pointers if _NEXT_LINK.search(snake_case(path))), None)


def stated_totals(body: Any) -> dict[str, int]:
    return {path: value for path, value in _envelope(body).items() if word(path) in _TOTALS and type(value) is int}


def _envelope(body: Any) -> dict[str, Any]:
    return dict(leaves(body)) if isinstance(body, dict) else {}


def _by_parameter(
    pointers: dict[str, Any], records: list[Any], key: list[str], ask: Ask, documented: Sequence[str]
) -> Iterator[dict[str, Any]]:
    def identities(page: list[Any]) -> set[str]:
        fields = fields_of(page)
        rows = zip(*(fields.get(name, ()) for name in key), strict=False) if key else page
        return set(map(exact_json.canonical, rows))

    def leads_on(parameter: str, value: Any, *, may_end: bool = False) -> bool:
        page = ask(parameter, str(value))
        return page is not None and (may_end or bool(page)) and not identities(page) & first

    def stays(parameter: str, value: int) -> bool:
        return identities(ask(parameter, str(value)) or []) == first

    first, size = identities(records), len(records)
    for path, token in pointers.items():
        if isinstance(token, str) and token:
            name = path.removeprefix(IN_HEADER).rpartition(".")[2]
            bare = re.sub(r"^next_?(.)", lambda match: match[1].lower(), name)
            for parameter in dict.fromkeys(
                (bare, name, *filter(TOKEN_PARAMETER.fullmatch, documented), *_TOKEN_PARAMETERS)
            ):
                if leads_on(parameter, token):
                    yield {"token": path, "param": parameter}
            # The second page may be the last, and empty. Only a parameter of the token's own name is trusted then.
            for parameter in dict.fromkeys((bare, name)):
                if ask(parameter, token) == []:
                    yield {"token": path, "param": parameter}
    for parameter in (*filter(OFFSET.fullmatch, documented), "offset", "skip", "$offset", "$skip", "startAt"):
        if leads_on(parameter, size, may_end=True) and stays(parameter, 0):
            yield {"offset": parameter, "size": size}
    for parameter in (*filter(PAGE_NUMBER.fullmatch, documented), "page", "page[number]"):
        if leads_on(parameter, 2, may_end=True):
            if stays(parameter, 1):
                yield {"page": parameter, "size": size}
            elif stays(parameter, 0):
                yield {"page": parameter, "size": size, "start": 0}
    if key == ["id"] and leads_on("starting_after", fields_of(records)["id"][-1]):
        yield {"last_record": "id", "param": "starting_after"}
