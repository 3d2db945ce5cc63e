"""A feed's entries as records, with the same columns whatever its dialect."""

import hashlib
import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from html.parser import HTMLParser
from typing import Any
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

from ingest_pipelines.model import ColumnType, Record, exact_json

TYPES: dict[str, ColumnType] = {
    **dict.fromkeys(("id", "title", "link", "author", "summary", "content", "comments", "feed_title"), "text"),
    **dict.fromkeys(("published", "updated"), "timestamp"),
    **dict.fromkeys(("authors", "tags", "links", "enclosures", "source", "extra"), "json"),
}
_NOT_EXTRA = re.compile(r".*_(detail|parsed)|guidislink|published|updated")


def records_of(parsed: Any, base: str, with_bases: bytes | None) -> list[Record]:
    """`parsed` is feedparser's result. `with_bases` is the document itself, if it uses `xml:base`."""
    records = [_record(dict(entry), parsed.feed, base) for entry in parsed.entries]
    _identify(records, _ids_as_written(with_bases) if with_bases else [])
    return records


def _record(entry: dict[str, Any], feed: Any, base: str) -> Record:
    def address(link: str | None) -> str | None:
        with suppress(ValueError):  # kept as it is written
            return urljoin(base, link) if link and not urlsplit(link).scheme else link or None
        return link

    links = [{**link, "href": address(link.get("href"))} for link in entry.get("links", ())]
    link = entry.get("link")
    if entry.get("guidislink") and link == entry.get("id") and "://" not in (link or ""):
        link = next((one["href"] for one in links if one.get("rel") == "alternate"), None)  # many a guid is a number
    published, origin = _time(entry, "published"), entry.get("source")
    return {
        "id": entry.get("id") or None,
        "title": _title(entry),
        "link": address(link),
        "published": published,
        "updated": _time(entry, "updated") or published,
        "author": entry.get("author") or feed.get("author"),
        "summary": entry.get("summary"),
        "content": next((part.get("value") for part in entry.get("content", ())), None),
        "comments": address(entry.get("comments")),
        "authors": [dict(author) for author in entry.get("authors", ()) if author],
        "tags": [tag["term"] for tag in entry.get("tags", ()) if tag.get("term")],
        "links": links,
        "enclosures": [one for one in links if one.get("rel") == "enclosure"],
        "source": origin and _source(dict(origin)),
        "feed_title": _title(feed),
        "extra": {name: value for name, value in entry.items() if not (name in TYPES or _NOT_EXTRA.fullmatch(name))},
    }


def _source(origin: dict[str, Any]) -> Record:
    link = origin.get("link") or origin.get("href")
    return {"id": origin.get("id"), "title": _title(origin), "link": link, "updated": _time(origin, "updated")}


def _time(entry: dict[str, Any], name: str) -> str | None:
    """In UTC. What is no time stays as it is written, so that its entry becomes a dead letter."""
    if parts := entry.get(f"{name}_parsed"):
        with suppress(ValueError):
            return datetime(*parts[:6]).replace(tzinfo=UTC).isoformat()  # noqa: DTZ001
    return entry.get(name) or None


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


def _ids_as_written(body: bytes) -> list[str | None]:
    """feedparser resolves ids against `xml:base`, which would change every key when a site moves."""
    try:
        root = ElementTree.fromstring(body)
    except (ElementTree.ParseError, ValueError, LookupError):
        return []
    entries = [*root.iterfind("{*}entry"), *root.iterfind("{*}channel/{*}item")]
    return [(one.findtext("{*}id") or one.findtext("{*}guid") or "").strip() or None for one in entries]


def _identify(records: list[Record], written: list[str | None]) -> None:
    """An entry without an id goes by its link, unless it has none or shares it: then by what it says."""
    if len(written) == len(records):
        for record, own in zip(records, written, strict=True):
            record["id"] = own or record["id"]
    nameless = [record for record in records if record["id"] is None]
    uses = Counter(record["link"] for record in nameless)
    for record in nameless:
        if record["link"] and uses[record["link"]] == 1:
            record["id"] = record["link"]
        else:
            said = [record[name] for name in ("link", "title", "published", "summary", "enclosures")]
            record["id"] = f"sha256:{hashlib.sha256(exact_json.canonical(said).encode()).hexdigest()}"
