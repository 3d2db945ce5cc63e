"""The settings of the `rest` connector."""

import difflib
import re
from typing import Annotated, Any, Self
from urllib.parse import unquote, urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ingest_pipelines.spec.upstream import Abilities, UpstreamSettings
from ingest_pipelines.spec.values import Settings, Text

PLACEHOLDER = re.compile(r"(?<!\$)\{(since|until|cursor)\}")
_KINDS = ("next_url", "link_header", "token", "last_record", "offset", "page")
_PAGE_SIZE = re.compile(r"[$_]?(limit|top|size|count|per_?page|page[-_\[]?(size|limit)\]?|max_?results)", re.I)


def _known_placeholders(text: str) -> str:
    """Other braces are the API's own, as in a JSON filter, unless they look like a slip."""
    for name in re.findall(r"(?<!\$)\{(\s*\w+\s*)\}", PLACEHOLDER.sub("", text)):
        close = difflib.get_close_matches(name.strip().lower(), ("since", "until", "cursor"), cutoff=0.7)
        if close or text == f"{{{name}}}":
            raise ValueError(f"{{{name}}} is not a placeholder. Use {{since}}, {{until}} or {{cursor}}")
    return text


def _url(text: str) -> str:
    if text.startswith("${"):
        return _known_placeholders(text)
    try:
        parts = urlsplit(text)
        usable = parts.scheme in ("http", "https") and ("${" in parts.netloc or (parts.hostname and parts.port != 0))
    except ValueError:
        usable = False
    if not usable or not text.isprintable() or " " in parts.netloc:
        raise ValueError("should be a whole address, such as https://example.com/api/tickets")
    if PLACEHOLDER.search(parts.netloc):
        raise ValueError("a placeholder can stand in the path or the query, but not in the host")
    return _known_placeholders(text)


def _word(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _parameter(value: Any) -> tuple[str, ...]:
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if not all(isinstance(item, str | int | float) for item in values):
        raise ValueError("should be text, a number or a list of them. Put quotes around a value that holds {")
    return tuple(_known_placeholders(str(_word(item))) for item in values)


def _header_name(name: str) -> str:
    if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
        raise ValueError("is not the name of a header")
    return name


def _header_value(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("should be one line of ASCII text")
    if PLACEHOLDER.search(text):
        raise ValueError("placeholders work in url and params only")
    return text.strip()


Parameter = Annotated[
    tuple[str, ...], BeforeValidator(_parameter, json_schema_input_type=str | float | bool | list[str | float] | None)
]
HeaderValue = Annotated[Text, BeforeValidator(_word), AfterValidator(_header_value)]


class Auth(Settings):
    bearer: HeaderValue


class Pages(Settings):
    next_url: Text | None = None
    link_header: Text | None = None
    token: Text | None = None
    last_record: Text | None = None
    offset: Text | None = None
    page: Text | None = None
    param: Text | None = None
    size: int | None = Field(None, ge=1)
    start: int | None = Field(None, ge=0)
    has_more: Text | None = None
    total: Text | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in _KINDS) != 1:
            raise ValueError(f"needs exactly one of: {', '.join(_KINDS)}")
        if (self.token or self.last_record) and not self.param:
            raise ValueError("needs param, the name of the parameter that carries the value back")
        if self.param and not (self.token or self.last_record):
            raise ValueError("param goes with token or last_record only")
        if (self.size, self.start) != (None, None) and not (self.offset or self.page):
            raise ValueError("size and start go with offset or page only. Ask for a page size under params")
        return self


class Rest(UpstreamSettings):
    url: Annotated[str, AfterValidator(_url)]
    auth: Auth | None = None
    headers: dict[Annotated[str, AfterValidator(_header_name)], HeaderValue] = Field(default_factory=dict)
    params: dict[Text, Parameter] = Field(default_factory=dict)
    records: Text | None = None
    pages: Pages | None = None
    as_of: Text | None = None

    @model_validator(mode="after")
    def _one_authorization(self) -> Self:
        if self.auth and "authorization" in map(str.lower, self.headers):
            raise ValueError("auth and an Authorization header cannot both be sent. Remove one")
        return self

    def abilities(self) -> Abilities:
        texts = [self.url, *(value for values in self.params.values() for value in values)]
        used = {name for text in texts for name in PLACEHOLDER.findall(text)}
        return Abilities(takes_since=bool(used - {"until"}), takes_until="until" in used)

    def identity(self) -> Any:
        def decides(name: str) -> bool:
            """Without paging, a page's size decides which records there are."""
            return not (self.pages and _PAGE_SIZE.fullmatch(name))

        address, _, query = self.url.partition("?")
        return {
            "url": address,
            "query": [pair for pair in query.split("&") if pair and decides(unquote(pair.partition("=")[0]))],
            "params": {name: list(values) for name, values in self.params.items() if values and decides(name)},
            "records": self.records,
            "pages": self.pages and self.pages.model_dump(exclude={"size", "has_more", "total"}, exclude_none=True),
        }
