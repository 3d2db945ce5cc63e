"""Resolves the addresses of a source against its `base_url`."""

import re
from typing import Any
from urllib.parse import unquote

from ingest_pipelines.spec.http import whole_address

_WHOLE = re.compile(r"[a-z][a-z0-9+.-]*://", re.I)


def base_address(text: str) -> str:
    if re.search(r"[?#]|(?<!\$)\{", text):
        raise ValueError("should have no query and no placeholder. Put those in url or params")
    return whole_address(text)


def with_whole_urls(endpoint: dict[str, Any], base: str) -> dict[str, Any]:
    """Return an endpoint's settings as written, with its `url` and those of its inline parents made whole."""
    changes: dict[str, Any] = {}
    if isinstance(url := endpoint.get("url"), str):
        changes["url"] = _under(base.rstrip("/"), url)
    if isinstance(parent := endpoint.get("parent"), dict):
        changes["parent"] = with_whole_urls(parent, base)
    return endpoint | changes


def _under(base: str, url: str) -> str:
    """Join `url` to `base`. The credentials are meant for `base`, so an address outside it is refused."""
    is_whole = bool(_WHOLE.match(url))
    is_elsewhere = is_whole and "${" not in base + url and not re.match(rf"{re.escape(base)}($|[/?])", url)
    if is_elsewhere or ".." in unquote(url.partition("?")[0]).split("/"):
        raise ValueError("url leads outside base_url. Make it a path under base_url, or give it a file of its own")
    return url if is_whole else f"{base}/{url.lstrip('/')}"
