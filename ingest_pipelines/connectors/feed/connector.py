"""Reading a feed to its end, from the web or from files."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import msgspec

from ingest_pipelines.connectors.feed import elements, entries
from ingest_pipelines.connectors.feed.settings import Feed
from ingest_pipelines.domain import Order, Page, Record, Window
from ingest_pipelines.errors import DefinitionError, ResumeExpiredError, UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.source import Source
from ingest_pipelines.transport import Client, Request, Response, StatusError, urls
from ingest_pipelines.transport.response import shorten

_ACCEPT = "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.1"
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_ROOT = re.compile(r"<((?:[\w.-]+:)?(\w[\w.-]*))")
_MALFORMED = "The feed is not well-formed XML. It is whole, and was read leniently."
_UNCOMPARED = "No entry repeats an element. The XML is too faulty to check that, and only the last would be kept."


@dataclass(frozen=True)
class FeedDocument:
    records: list[Record]
    next_link: str | None
    assumptions: list[str]


class FeedConnector:
    def __init__(self, source: Source, upstream: Feed, order: Order = "unordered") -> None:
        source.require_variables()
        self._source, self._url = source, upstream.url

    def pages(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        if "://" in self._url and not self._url.startswith("file://"):
            return self._from_the_web(window, resume, deadline)
        return self._from_files(resume, deadline)

    def _from_the_web(self, window: Window, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        try:
            urls.origin_of(self._url)
        except ValueError:
            raise DefinitionError(f"{self._source.file}: feed.url should be an HTTP address or a path.") from None
        client = Client(self._source, self._url, accept=_ACCEPT)
        url, token = _read_resume(resume) if resume else (self._url, None)
        seen: set[str] = set()
        while True:
            is_first = not (resume or seen)
            seen.add(url)
            try:
                response = self._first(client, window.token, deadline) if is_first else client.get(url, deadline)
            except StatusError as error:
                if resume and len(seen) == 1 and error.status in (400, 404, 410):
                    raise ResumeExpiredError(str(error)) from None
                raise
            if response is None or response.status == 304:
                yield Page(done=True, token=window.token, as_of=response.as_of if response else None, order="unordered")
                return
            if is_first:
                token = json.dumps({name: response.headers[name] for name in _CONDITIONS if name in response.headers})
            shown = client.shown(response.url)
            document = self._parse(
                response.body, response.headers.get("content-type"), urls.without_query(response.url), shown
            )
            try:
                following = document.next_link and urls.resolve(response.url, document.next_link)
            except ValueError:
                raise UpstreamError(
                    f"{shown} sent a next link that is not an HTTP address.", code="malformed"
                ) from None
            yield _page(document, _onward(following, seen, shown), token, shown, response.as_of)
            if not following:
                return
            url = following

    def _first(self, client: Client, token: str | None, deadline: Deadline) -> Response | None:
        """Request the first page. Return a 304 or None if it is unchanged since the sweep that gave `token`."""
        known: dict[str, str] = {}
        with suppress(msgspec.DecodeError):  # a token of another kind only costs a full read
            known = msgspec.json.decode(token or "{}", type=dict[str, str])
        conditions = {header: known[name] for name, header in _CONDITIONS.items() if known.get(name, "é").isascii()}
        try:
            return client.send(Request(self._url, headers=conditions), deadline)
        except StatusError as error:
            if conditions and error.status == 304:
                return None
            raise

    def _from_files(self, resume: str | None, deadline: Deadline) -> Iterator[Page]:
        written = url2pathname(urlsplit(self._url).path) if self._url.startswith("file://") else self._url
        first = self._source.folder / Path(written).expanduser()
        name = _read_resume(resume)[0] if resume else first.name
        seen: set[str] = set()
        while True:
            deadline.check(f"reading {name}")
            seen.add(name)
            shown = self._source.secrets.hide(str(Path(written).with_name(name)))
            document = self._parse(self._read_file(first.parent / name, shown), None, "", shown)
            following = document.next_link
            if following and not re.fullmatch(r"\w[\w. -]*", following):
                raise UpstreamError(
                    f"{shown} says that there is more, but not in a file beside it. Use its web address.",
                    code="ended_early",
                )
            yield _page(document, _onward(following, seen, shown), None, shown, None)
            if not following:
                return
            name = following

    def _read_file(self, path: Path, shown: str) -> bytes:
        limit = self._source.settings.limits.reply_size
        try:
            if path.stat().st_size > limit:
                raise UpstreamError(
                    f"{shown} is larger than {limit:,} bytes. Raise limits.reply_size.", code="too_large"
                )
            return path.read_bytes()
        except OSError as error:
            advice = f"Check feed.url in {self._source.file}."
            raise UpstreamError(f"{shown} could not be read: {error.strerror}. {advice}", code="unreadable") from None

    def _parse(self, body: bytes, content_type: str | None, base: str, shown: str) -> FeedDocument:
        try:
            import feedparser
        except ImportError:
            raise DefinitionError(
                f"{self._source.file} needs feedparser: pip install 'ingest-pipelines[feed]'"
            ) from None

        def parse(data: bytes, media_type: str) -> Any:
            headers = {"content-type": media_type}
            try:
                # Pass a stream, because feedparser would take text, and even bytes, for an address or a path to open.
                return feedparser.parse(
                    io.BytesIO(data), response_headers=headers, sanitize_html=False, resolve_relative_uris=False
                )
            except (ValueError, LookupError, ArithmeticError, AssertionError, RecursionError) as error:
                raise UpstreamError(
                    f"{shown} sent XML that cannot be parsed ({type(error).__name__}).", code="malformed"
                ) from None

        parsed = parse(body, content_type or "application/xml")
        whole = body.decode(parsed.get("encoding") or "utf-8", "replace").removeprefix("\ufeff")
        text = _COMMENT.sub("", whole)
        root = _ROOT.search(text)
        if not root or root[2].lower() not in ("feed", "rss", "rdf") or not parsed.get("version"):
            start = shorten(text[:65536], self._source.secrets) or "(an empty body)"
            raise UpstreamError(
                f"{shown} sent no RSS or Atom feed: {start}. Check feed.url in {self._source.file}.", code="malformed"
            )
        error_met = parsed.get("bozo_exception")
        harmless = (feedparser.CharacterEncodingOverride, feedparser.NonXMLContentType)
        is_well_formed = error_met is None or isinstance(error_met, harmless)
        if not (is_well_formed or (parsed.entries and _is_whole(text, root[1], len(parsed.entries)))):
            cause = shorten(str(error_met), self._source.secrets).removeprefix("<unknown>:")
            raise UpstreamError(
                f"{shown} sent a feed that is cut short or broken: {cause}. Nothing of it was loaded.", code="malformed"
            )
        if len(written := elements.entries_in(whole) or []) != len(parsed.entries):
            written = []
        plain, masked = parsed, elements.mask_extensions(whole)
        if masked != whole:
            plain = parse(masked.encode(), "application/xml; charset=utf-8")
        has_bases = is_well_formed and "xml:base" in text
        records = entries.records_of(parsed, plain, base, written, has_bases=has_bases)
        assumed = [_MALFORMED] * (not is_well_formed) + [_UNCOMPARED] * bool(records and not written)
        following = (link.get("href") for link in parsed.feed.get("links", ()) if link.get("rel") == "next")
        return FeedDocument(records, next(following, None), assumed)


def _is_whole(text: str, root: str, parsed: int) -> bool:
    """Return whether a malformed document reaches its closing tag, and every entry in it was parsed."""
    return text.rstrip().endswith(f"</{root}>") and parsed >= len(re.findall(r"<(?:item|entry)[\s>]", text))


def _onward(following: str | None, seen: set[str], shown: str) -> str | None:
    if following in seen:
        raise UpstreamError(
            f"The next links of {shown} go round in a loop, so its end cannot be reached.", code="page_loop"
        )
    return following or None


def _page(document: FeedDocument, following: str | None, token: str | None, place: str, as_of: datetime | None) -> Page:
    """Build a page. `token` holds the first page's cache validators, and is saved only with the last page."""
    return Page(
        document.records,
        resume=following and json.dumps([following, token]),
        done=following is None,
        token=None if following else token,
        as_of=as_of,
        place=place,
        types=entries.TYPES,
        assumptions=document.assumptions,
        order="unordered",
    )


def _read_resume(resume: str) -> tuple[str, str | None]:
    try:
        following, token = msgspec.json.decode(resume, type=tuple[str, str | None])
    except msgspec.DecodeError:
        raise ResumeExpiredError("The stored resume token is not a page of a feed.") from None
    return following, token
