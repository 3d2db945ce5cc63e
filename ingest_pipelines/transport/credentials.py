"""Which parts of a request belong to the configured origin alone."""

import re
from base64 import b64encode
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.redaction import Secrets
from ingest_pipelines.transport import urls

_CREDENTIAL_NAME = re.compile(r"(api|app|access|auth)?[-_]?(key|token)|.*(secret|password)", re.I)


class Credentials:
    """The declared headers, the URL's user, and the secrets in its query."""

    def __init__(self, url: str, headers: Mapping[str, str], secrets: Secrets) -> None:
        self._origin = urls.origin_of(url)
        self._secrets = secrets
        self._headers = dict(headers)
        if (parts := urlsplit(url)).username is not None and "authorization" not in map(str.lower, headers):
            basic = b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode()
            secrets.add("BASIC_AUTH", basic)
            self._headers["Authorization"] = f"Basic {basic}"
        self._pairs = [
            pair
            for pair in urls.pairs_of(url)
            if urls.value_of(pair) and (_CREDENTIAL_NAME.fullmatch(urls.name_of(pair)) or secrets.hide(pair) != pair)
        ]

    def headers_for(self, url: str) -> Mapping[str, str]:
        """Raises `UpstreamError` if `url` itself would carry a secret to another origin."""
        if urls.origin_of(url) == self._origin:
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
        """A next link, with the credentials that it dropped.

        One that leads elsewhere is refused if there are any: without them it could list fewer records, unnoticed.
        """
        origin = urls.origin_of(link)
        if self._origin.scheme == "https" and origin == ("http", self._origin.host, 80):
            link = f"https:{link.partition(':')[2]}"  # an API behind a proxy often misnames its own scheme
        if urls.origin_of(link) != self._origin:
            if self._headers or self._pairs:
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
