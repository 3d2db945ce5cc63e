"""Edits URLs as text, so that the parts we do not change reach the server exactly as they were written."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, unquote_plus, urljoin, urlsplit


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int


def origin_of(url: str) -> Origin:
    """Return the scheme, host and port. Raises `ValueError` unless `url` is an absolute HTTP address."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("not an HTTP address")
    return Origin(parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80))


def resolve(base: str, link: str) -> str:
    """Resolve `link` against `base`. Raises `ValueError` unless the result is an HTTP address."""
    url = without_user(urljoin(base, link.strip()).partition("#")[0])
    origin_of(url)
    return url


def without_user(url: str) -> str:
    user, at, _ = urlsplit(url).netloc.rpartition("@")
    return url.replace(user + at, "", 1)


def without_query(url: str) -> str:
    return without_user(url).partition("?")[0]


def pairs_of(url: str) -> list[str]:
    """Return the query's `name=value` pairs, still encoded."""
    return [pair for pair in url.partition("?")[2].split("&") if pair]


def name_of(pair: str) -> str:
    return unquote_plus(pair.partition("=")[0])


def value_of(pair: str) -> str:
    return unquote_plus(pair.partition("=")[2])


def escape(value: str) -> str:
    return quote(value, safe="", errors="surrogatepass")


def pair_for(name: str, value: str) -> str:
    return f"{quote(name, safe='$')}={escape(value)}"


def with_pairs(url: str, pairs: Iterable[str]) -> str:
    """Return `url` with its query replaced by these pairs."""
    address, query = url.partition("?")[0], "&".join(pairs)
    return f"{address}?{query}" if query else address


def with_parameter(url: str, name: str, value: str) -> str:
    return with_pairs(url, [*(pair for pair in pairs_of(url) if name_of(pair) != name), pair_for(name, value)])
