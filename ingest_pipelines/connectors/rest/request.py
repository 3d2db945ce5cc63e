"""Builds the HTTP request for a window."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from ingest_pipelines.connectors.rest.response_body import Numeral
from ingest_pipelines.connectors.rest.settings import AS_PATH, IN_BODY, IN_HEADER, OF_PARENT, Endpoint
from ingest_pipelines.domain import CursorValue, Window
from ingest_pipelines.domain.exact_json import JsonFloat
from ingest_pipelines.errors import DefinitionError, UpstreamError
from ingest_pipelines.spec.http import PLACEHOLDER, word
from ingest_pipelines.spec.source import Source
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.transport import Request, urls

_ONE_CONDITION = re.compile(r"""[\w.:@$-]*\s*(?:[<>=]*|g[te] |l[te] )\s*['"]?\{(since|until|cursor)\}['"]?""")
"""Matches a placeholder alone or in one comparison, such as `gte.{since}`. Omitting it only removes that bound."""
_LATEST = datetime(2100, 1, 1, tzinfo=UTC)
_LEFT_OUT = object()


class UnsafeValueError(UpstreamError):
    """A parent's value would make the URL name another path."""


@dataclass(frozen=True)
class PageRequest:
    """A request that paging can still change."""

    url: str
    body: Any = None
    form: list[str] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)

    def with_parameter(self, name: str, value: str) -> "PageRequest":
        if name.startswith(IN_HEADER):
            if not (value.isascii() and value.isprintable()):
                raise UpstreamError(f"A paging token cannot be sent as {name}: it is not one line of ASCII text.")
            return replace(self, headers={name.removeprefix(IN_HEADER): value.strip()})
        if not name.startswith(IN_BODY):
            return replace(self, url=urls.with_parameter(self.url, name, value))
        path = name.removeprefix(IN_BODY)
        if self.form is not None:
            return replace(self, form=urls.pairs_of(urls.with_parameter(urls.with_pairs("", self.form), path, value)))
        return replace(self, body=_put(self.body, path, _typed(value)))

    @property
    def request(self) -> Request:
        if self.form is not None:
            plain = Request.of_form(self.url, self.form)
        else:
            plain = Request(self.url) if self.body is None else Request.of_json(self.url, self.body)
        return replace(plain, headers={**plain.headers, **self.headers})


class Template:
    """Fills the placeholders in `url`, `params` and the body. `parent` has the values for `{parent.FIELD}`."""

    def __init__(self, source: Source, rest: Endpoint, parent: Mapping[str, Any] | None = None) -> None:
        self._source, self._body = source, rest.body
        self._parent = {OF_PARENT + path: value for path, value in (parent or {}).items()}
        self.takes_since = bool(rest.window_placeholders - {"until"})
        self.takes_until = "until" in rest.window_placeholders
        url = rest.url.partition("#")[0]
        self._address = url.partition("?")[0]
        self._pairs = [pair for pair in urls.pairs_of(url) if urls.name_of(pair) not in rest.params]
        self._pairs += _pairs(rest.params)
        self._form = None if rest.form is None else _pairs(rest.form)
        required = (pair for pair in [*self._pairs, *(self._form or ())] if not _is_optional(pair))
        always_sent = [self._address, *required, *_required_texts(rest.body)]
        self._needs_since = any(
            name in ("since", "cursor") for text in always_sent for name in PLACEHOLDER.findall(text)
        )

    @property
    def constant(self) -> str:
        """Return the part of the URL that is the same in every request."""
        return urls.with_pairs(self._address, (pair for pair in self._pairs if not PLACEHOLDER.search(pair)))

    def ask(self, window: Window, since: str | None = None) -> PageRequest:
        """Build the first request for `window`. `since`, already formatted, replaces the window's start."""
        since = self.since(window) if since is None else since
        until = window.until and self._source.times.write_up(window.until)
        bounds = {"since": since, "cursor": since, "until": until}

        def text_of(name: str) -> str:
            return str(word(self._parent[name])) if name in self._parent else bounds[name] or self._open_end(name)

        def escaped(name: str) -> str:
            if not name.endswith(AS_PATH):
                return urls.escape(text_of(name))
            segments = text_of(name.removesuffix(AS_PATH)).split("/")
            if not {"", ".", ".."}.isdisjoint(segments):
                raise UnsafeValueError(
                    f"A value of {{{name}}} has an empty part, . or .., and so would name another path."
                )
            return "/".join(map(urls.escape, segments))

        def fill(text: str) -> str:
            return PLACEHOLDER.sub(lambda found: escaped(found[1]), text)

        def is_sent(text: str) -> bool:
            return not (condition := _ONE_CONDITION.fullmatch(text)) or bool(bounds[condition[1]])

        def filled(pairs: list[str]) -> list[str]:
            return [fill(pair) for pair in pairs if is_sent(urls.value_of(pair))]

        def build(value: Any, *, required: bool = False) -> Any:
            if isinstance(value, dict):
                built = {name: build(item, required=required) for name, item in value.items()}
                return {name: item for name, item in built.items() if item is not _LEFT_OUT} or (value and _LEFT_OUT)
            if isinstance(value, list):  # an element, such as one filter of several, cannot be sent in part
                return [build(item, required=True) for item in value]
            if not isinstance(value, str):
                return value
            if not (required or is_sent(value)):
                return _LEFT_OUT
            if alone := PLACEHOLDER.fullmatch(value):
                text = text_of(alone[1])
                return self._parent.get(alone[1], JsonFloat(text) if self._is_numeric(alone[1]) else text)
            return PLACEHOLDER.sub(lambda found: text_of(found[1]), value)

        address, body = fill(self._address), build(self._body)
        if {".", ".."} & (set(address.split("/")) - set(self._address.split("/"))):
            raise UnsafeValueError("A value of . or .. is not allowed in a URL's path, because it would change it.")
        url = urls.with_pairs(address, filled(self._pairs))
        return PageRequest(url, {} if body is _LEFT_OUT else body, None if self._form is None else filled(self._form))

    def since(self, window: Window) -> str | None:
        return window.token if window.since is None else self._spell(window.since)

    def assumptions(self, window: Window) -> list[str]:
        if self._needs_since and not self.since(window) and not self._start:
            return ["No record is older than 1970, which is sent for want of a cursor.start."]
        return []

    def _is_numeric(self, name: str) -> bool:
        cursor = self._source.settings.cursor
        if cursor is None or name in self._parent:
            return False
        return bool(cursor.number or (cursor.time and cursor.format.startswith("epoch")))

    def _spell(self, cursor_value: CursorValue) -> str:
        return (
            self._source.times.write(cursor_value)
            if isinstance(cursor_value, datetime)
            else f"{Decimal(str(cursor_value)):f}"
        )

    @property
    def _start(self) -> str | None:
        cursor = self._source.settings.cursor
        first = cursor.start_value() if cursor else None
        return (cursor.start if cursor else None) if first is None else self._spell(first)

    def _open_end(self, name: str) -> str:
        """Return a value that means "no bound", for a placeholder that cannot be left out of the request."""
        if name == "until":
            return self._spell(_LATEST)
        if self._start:
            return self._start
        if self._source.time_cursor or (name == "since" and not self._source.settings.cursor):
            return self._spell(EPOCH)
        raise DefinitionError(
            f"{self._source.file or self._source.name}: {{{name}}} has no value yet, and the text around it cannot be "
            "left out of the request. Add cursor.start."
        )


def _is_optional(pair: str) -> bool:
    return bool(_ONE_CONDITION.fullmatch(urls.value_of(pair)))


def _escape_around_placeholders(value: str) -> str:
    pieces = PLACEHOLDER.split(value)
    return "".join(f"{{{piece}}}" if index % 2 else urls.escape(piece) for index, piece in enumerate(pieces))


def _pairs(parameters: Mapping[str, tuple[str, ...]]) -> list[str]:
    return [
        urls.pair_for(name, "") + _escape_around_placeholders(value)
        for name, values in parameters.items()
        for value in values
    ]


def _required_texts(body: Any, *, in_list: bool = False) -> Iterator[str]:
    if isinstance(body, dict | list):
        for item in body.values() if isinstance(body, dict) else body:
            yield from _required_texts(item, in_list=in_list or isinstance(body, list))
    elif isinstance(body, str) and (in_list or not _ONE_CONDITION.fullmatch(body)):
        yield body


def _typed(value: str) -> Any:
    return JsonFloat(value) if isinstance(value, Numeral) else value


def _put(document: Any, path: str, value: Any) -> Any:
    """Return a copy of `document` with `value` at a dotted path."""
    head, _, rest = (path, "", "") if isinstance(document, dict) and path in document else path.partition(".")
    if isinstance(document, list) and head.isdecimal() and int(head) < len(document):
        copy = list(document)
        copy[int(head)] = _put(copy[int(head)], rest, value) if rest else value
        return copy
    if not isinstance(document, dict | None):
        raise DefinitionError(f"The body has no place for {path}: its parent is not a mapping. Check rest.pages.")
    fields = document or {}
    return fields | {head: _put(fields.get(head), rest, value) if rest else value}
