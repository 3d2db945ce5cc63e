"""Reading a feed's entries as plain XML, because feedparser drops repeated elements and lets some replace others."""

import re
from collections.abc import Iterator
from html.entities import html5
from typing import Any

from ingest_pipelines.connectors import xml_tree
from ingest_pipelines.connectors.xml_tree import as_list
from ingest_pipelines.domain import Record

Element = dict[str, Any]

_LENIENT = re.compile(
    r"<!\[CDATA\[.*?\]\]>|(?P<dropped><!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>|[\0-\x08\x0b\x0c\x0e-\x1f])|&(?!#)(?P<name>\w+;)?",
    re.S,
)
_CORE = {
    *("id", "guid", "title", "link", "author", "contributor", "category", "source", "enclosure", "comments"),
    *("published", "updated", "pubdate", "issued", "modified", "created", "date"),
}
"""These elements have columns of their own, in which their values are normalized."""
_EXTENSION_TAG = re.compile(r"<!\[CDATA\[.*?\]\]>|<(/?)([\w.-]+):(description|summary|title)(?=[\s/>])", re.S)
_EXTENSION_NAMESPACE = re.compile(
    r"""xmlns:([\w.-]+)\s*=\s*["'][^"']*(?:search\.yahoo\.com/mrss|itunes\.com/dtds|purl\.org/dc/)""", re.I
)


def mask_extensions(text: str) -> str:
    """Rename the elements, such as `media:description`, that feedparser would take for an entry's summary or title."""
    prefixes = {"media", "itunes", "dc", *_EXTENSION_NAMESPACE.findall(text)}
    return _EXTENSION_TAG.sub(lambda tag: f"<{tag[1]}{tag[2]}:masked" if tag[2] in prefixes else tag[0], text)


def entries_in(text: str) -> list[Element] | None:
    """Return the entries, or None if the XML has worse faults than a bare `&` or an HTML entity."""
    try:
        (root,) = xml_tree.parse(_LENIENT.sub(_well_formed, text)).values()
    except ValueError:
        return None
    holders = (root, *_children(root, "channel"))
    found = (entry for holder in holders for name in ("item", "entry") for entry in _children(holder, name))
    return [entry if isinstance(entry, dict) else {} for entry in found]


def _well_formed(found: re.Match[str]) -> str:
    if not found[0].startswith("&"):
        return "" if found["dropped"] else found[0]
    return "".join(f"&#{ord(sign)};" for sign in html5.get(found["name"] or "", found[0]))


def _children(element: Any, name: str) -> list[Any]:
    named = (
        (value for tag, value in element.items() if tag.rpartition(":")[2] == name) if isinstance(element, dict) else ()
    )
    return [child for value in named for child in as_list(value)]


def own_id(entry: Element) -> str | None:
    """Return the id as written. feedparser resolves it against `xml:base`, so a site's move would change every key."""
    return next(filter(None, map(_text, (*_children(entry, "id"), *_children(entry, "guid")))), None)


def lost(entry: Element, record: Record) -> Record:
    """Return the elements that the record does not hold in full, under the names that `extra` gives them."""
    kept, found = set(_texts(record)), {}
    for name, value in entry.items():
        key, (prefix, _, local) = name.replace(":", "_").lower(), name.lower().rpartition(":")
        is_standard, is_repeated = prefix in ("", "atom", "dc", "dcterms"), isinstance(value, list)
        if name[0] in "@#" or (is_standard and local in _CORE and not is_repeated):
            continue
        if is_standard and local in (*_CORE, "summary", "content", "description", "rights"):
            # Their attributes only say how to read them, and markup in them is kept as text.
            is_lost = not kept.issuperset(filter(None, map(_text, as_list(value)))) and (
                is_repeated or not _has_markup(value)
            )
        else:
            is_lost = not kept.issuperset(_texts(value)) or (is_repeated and isinstance(record["extra"].get(key), str))
        if is_lost:
            found[key] = value
    return found


def _has_markup(element: Any) -> bool:
    return isinstance(element, dict) and (element.get("@mode") == "base64" or any(n[0] not in "@#" for n in element))


def _text(element: Any) -> str:
    return ((element.get("#text") if isinstance(element, dict) else element) or "").strip()


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
