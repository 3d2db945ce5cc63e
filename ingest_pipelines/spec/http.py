"""Settings shared by HTTP connectors: addresses, headers, authentication and a rate limit."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ingest_pipelines.spec.values import Settings, Text, parse_duration

PLACEHOLDER = re.compile(r"(?<!\$)\{(since|until|cursor|parent\.[^{}\s\"]+)\}")
MOST_REQUESTS = 100_000


def whole_address(text: str) -> str:
    if text.startswith("${"):
        return text
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and ("${" in parts.netloc or (parts.hostname and parts.port != 0))
    except ValueError:
        usable = False
    if not usable or not text.isprintable() or " " in parts.netloc:
        raise ValueError("should be a whole address, such as https://example.com/api/tickets")
    if PLACEHOLDER.search(parts.netloc):
        raise ValueError("a placeholder is allowed in the path or the query, but not in the host")
    return text


def word(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def header_name(name: str) -> str:
    if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
        raise ValueError(f"{name!r} is not the name of a header")
    return name


def _header_value(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("should be one line of ASCII text")
    if PLACEHOLDER.search(text):
        raise ValueError("placeholders do not work in headers")
    return text.strip()


@dataclass(frozen=True)
class Allowance:
    requests: int
    period: timedelta

    @classmethod
    def of(cls, rate: str) -> Self:
        found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*([\d.]*)\s*(ms|s|m|h|d)\s*", rate)
        period = found and parse_duration(f"{found[2] or 1}{found[3]}")
        if not (found and period and 0 < int(found[1]) <= MOST_REQUESTS):
            raise ValueError(f"should be 1 to {MOST_REQUESTS:,} requests in a span, as in 5/s, 100/10m or 3600/h")
        return cls(int(found[1]), period)


def _rate(text: str) -> str:
    Allowance.of(text)
    return text


Word = Annotated[Text, BeforeValidator(word)]
HeaderValue = Annotated[Word, AfterValidator(_header_value)]
Headers = dict[Annotated[str, AfterValidator(header_name)], HeaderValue]
Rate = Annotated[str, AfterValidator(_rate)]


class Basic(Settings):
    user: Text
    password: str = ""


class OAuth2(Settings):
    """OAuth2 settings. The refresh-token grant is used if there is a `refresh_token`, or else client credentials."""

    token_url: Annotated[str, AfterValidator(whole_address)]
    client_id: Text
    client_secret: Text | None = None
    refresh_token: Text | None = None
    scope: Text | None = None
    params: dict[Text, Word] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_a_secret(self) -> Self:
        if not (self.client_secret or self.refresh_token):
            raise ValueError("needs client_secret, refresh_token or both")
        return self


class Auth(Settings):
    bearer: HeaderValue | None = None
    basic: Basic | None = None
    oauth2: OAuth2 | None = None
    header: Headers = Field(default_factory=dict)
    query: dict[Text, Text] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.authorizations > 1:
            raise ValueError("only one of bearer, basic, oauth2 and an Authorization header can be sent. Remove one")
        if not (self.authorizations or self.header or self.query):
            raise ValueError("needs one of: bearer, basic, oauth2, header, query")
        return self

    @property
    def authorizations(self) -> int:
        """Count the configured methods that set the Authorization header."""
        return sum(map(bool, (self.bearer, self.basic, self.oauth2, "authorization" in map(str.lower, self.header))))
