"""A feed's entries as records, with the same columns whatever its dialect."""

import hashlib
import re
from collections import Counter
from contextlib import suppress
from html.parser import HTMLParser
from typing import Any
from urllib.parse import urljoin, urlsplit

from ingest_pipelines.connectors.feed import elements
from ingest_pipelines.connectors.feed.dates import read_time
from ingest_pipelines.connectors.feed.elements import Element
from ingest_pipelines.domain import ColumnType, Record, exact_json

TYPES: dict[str, ColumnType] = {
    **dict.fromkeys(("id", "title", "link", "author", "summary", "content", "comments", "feed_title"), "text"),
    **dict.fromkeys(("published", "updated"), "timestamp"),
    **dict.fromkeys(("authors", "tags", "links", "enclosures", "source", "extra"), "json"),
}
_NOT_EXTRA = re.compile(r".*_(detail|parsed)|guidislink|published|updated")


def records_of(parsed: Any, plain: Any, base: str, written: list[Element], *, has_bases: bool) -> list[Record]:
    """Build the records from feedparser's result, `parsed`.

    `plain` is its result with extension elements masked. `written` has the same entries if they could be read as XML.
    """
    records = [_record(dict(entry), parsed.feed, base) for entry in parsed.entries]
    for record, element in zip(records, written, strict=False):
        record["id"] = (has_bases and elements.own_id(element)) or record["id"]
    _identify(records, parsed.entries)  # first, because stored ids were made of the summary as feedparser gives it
    if plain is not parsed and len(plain.entries) == len(records):
        for record, entry in zip(records, plain.entries, strict=True):
            _prefer_own_text(record, entry)
    for record, element in zip(records, written, strict=False):
        record["extra"] |= elements.lost(element, record)
    return records


def _prefer_own_text(record: Record, entry: Any) -> None:
    """Restore the entry's own title, summary and content. An extension's text stays where the entry has none."""
    record["title"] = _title(entry) or record["title"]
    if summary := entry.get("summary"):
        content = _content(entry)
        if content or summary != record["summary"] or "media_masked" in entry:
            record["content"] = content
        record["summary"] = summary


def _content(entry: dict[str, Any]) -> str | None:
    return next((part.get("value") for part in entry.get("content", ())), None)


def _record(entry: dict[str, Any], feed: Any, base: str) -> Record:
    def address(link: str | None) -> str | None:
        with suppress(ValueError):  # kept as it is written
            return urljoin(base, link) if link and not urlsplit(link).scheme else link or None
        return link

    links = [{**link, "href": address(link.get("href"))} for link in entry.get("links", ())]
    link = entry.get("link")
    if entry.get("guidislink") and link == entry.get("id") and "://" not in (link or ""):
        link = next(
            (other["href"] for other in links if other.get("rel") == "alternate"), None
        )  # a guid may be a number instead of a link
    published, origin = _time(entry, "published"), entry.get("source")
    return {
        "id": entry.get("id") or None,
        "title": _title(entry),
        "link": address(link),
        "published": published,
        "updated": _time(entry, "updated") or published,
        "author": entry.get("author") or feed.get("author"),
        "summary": entry.get("summary"),
        "content": _content(entry),
        "comments": address(entry.get("comments")),
        "authors": [dict(author) for author in entry.get("authors", ()) if author],
        "tags": [tag["term"] for tag in entry.get("tags", ()) if tag.get("term")],
        "links": links,
        "enclosures": [other for other in links if other.get("rel") == "enclosure"],
        "source": origin and _source(dict(origin)),
        "feed_title": _title(feed),
        "extra": {name: value for name, value in entry.items() if not (name in TYPES or _NOT_EXTRA.fullmatch(name))},
    }


def _source(origin: dict[str, Any]) -> Record:
    link = origin.get("link") or origin.get("href")
    return {"id": origin.get("id"), "title": _title(origin), "link": link, "updated": _time(origin, "updated")}


def _time(entry: dict[str, Any], name: str) -> str | None:
    """Return a time in UTC. Text that is not a time is returned as written, so its entry becomes a dead letter."""
    written = entry.get(name) or None
    moment = written and read_time(written, entry.get(f"{name}_parsed"))
    return moment.isoformat() if moment else written


class _Words(HTMLParser):
    text = ""

    def handle_data(self, data: str) -> None:
        self.text += data


def _title(holder: Any) -> str | None:
    title: str | None = holder.get("title")
    if not title or "html" not in holder.get("title_detail", {}).get("type", ""):
        return title
    words = _Words()
    words.feed(title)
    words.close()
    return words.text


def _identify(records: list[Record], entries: list[Any]) -> None:
    """Give each entry without an id its link as the id, or a hash of its text if the link is missing or shared."""
    nameless = [(record, entry) for record, entry in zip(records, entries, strict=True) if record["id"] is None]
    uses = Counter(record["link"] for record, _ in nameless)
    for record, entry in nameless:
        if record["link"] and uses[record["link"]] == 1:
            record["id"] = record["link"]
        else:
            # Stored keys were made of feedparser's reading of the date, right or wrong.
            parts, published = entry.get("published_parsed"), entry.get("published") or None
            published = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}+00:00".format(*parts) if parts else published
            said = [record["link"], record["title"], published, record["summary"], record["enclosures"]]
            record["id"] = f"sha256:{hashlib.sha256(exact_json.canonical(said).encode()).hexdigest()}"
