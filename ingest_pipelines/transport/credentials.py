"""Adds credentials to requests, and keeps them from reaching any origin but the configured one."""

import re
from base64 import b64encode
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.http import Auth
from ingest_pipelines.transport import urls

_CREDENTIAL_NAME = re.compile(r"(api|app|access|auth)?[-_]?(key|token)|.*(secret|password)", re.I)


def basic_header(user: str, password: str, secrets: Secrets) -> dict[str, str]:
    encoded = b64encode(f"{user}:{password}".encode(errors="surrogateescape")).decode()
    secrets.learn("BASIC_AUTH", encoded)
    return {"Authorization": f"Basic {encoded}"}


class Credentials:
    """The declared auth and headers, the URL's user, and the secrets in its query."""

    def __init__(self, url: str, headers: Mapping[str, str], secrets: Secrets, auth: Auth | None = None) -> None:
        self._origin = urls.origin_of(url)
        self._secrets = secrets
        self._headers = dict(headers)
        self._keys = auth.query if auth else {}
        self._has_auth = auth is not None
        if auth:
            for key in (auth.bearer or "", *auth.header.values(), *auth.query.values()):
                secrets.learn("AUTH", key)
            self._headers |= auth.header
            if auth.bearer:
                self._headers["Authorization"] = f"Bearer {auth.bearer}"
            if auth.basic:
                self._headers |= basic_header(auth.basic.user, auth.basic.password, secrets)
        if (parts := urlsplit(url)).username is not None and "authorization" not in map(str.lower, self._headers):
            self._headers |= basic_header(unquote(parts.username), unquote(parts.password or ""), secrets)
        self._pairs = [
            pair
            for pair in urls.pairs_of(url)
            if urls.value_of(pair) and (_CREDENTIAL_NAME.fullmatch(urls.name_of(pair)) or secrets.hide(pair) != pair)
        ]

    def belong_to(self, url: str) -> bool:
        return urls.origin_of(url) == self._origin

    def sign(self, url: str) -> str:
        """Add the query parameters of `auth` to `url`, if it belongs to the configured origin."""
        for name, key in self._keys.items() if self.belong_to(url) else ():
            url = urls.with_parameter(url, name, key)
        return url

    def headers_for(self, url: str) -> Mapping[str, str]:
        """Return the headers to send to `url`. Raises `UpstreamError` if the URL would leak a secret elsewhere."""
        if self.belong_to(url):
            return self._headers
        values = {urls.value_of(pair) for pair in self._pairs}
        spelled = unquote(unquote(url))  # a secret may sit inside a URL that is itself a parameter
        if (
            self._secrets.found_in_data(f"{url} {spelled}")
            or any(len(value) >= 8 and value in spelled for value in values)
            or values.intersection(map(urls.value_of, urls.pairs_of(url)))
        ):
            raise self._refusal(url)
        return {}

    def complete(self, link: str) -> str:
        """Add the credentials that a next link has dropped.

        If there are credentials, a link to another origin is refused. Without them it could silently list fewer
        records.
        """
        origin = urls.origin_of(link)
        if self._origin.scheme == "https" and origin == ("http", self._origin.host, 80):
            link = f"https:{link.partition(':')[2]}"  # an API behind a proxy often misnames its own scheme
        if urls.origin_of(link) != self._origin:
            if self._headers or self._pairs or self._has_auth:
                raise self._refusal(link)
            return link
        pairs = urls.pairs_of(link)
        present = set(map(urls.name_of, pairs))
        dropped = [pair for pair in self._pairs if urls.name_of(pair) not in present]
        return urls.with_pairs(link, pairs + dropped) if dropped else link

    def _refusal(self, url: str) -> UpstreamError:
        return UpstreamError(
            self._secrets.hide(
                f"{self._origin.host} points to another origin, {urls.without_query(url)}, and credentials go only "
                "to the configured one. If the API has moved, change the source's url."
            )
        )
