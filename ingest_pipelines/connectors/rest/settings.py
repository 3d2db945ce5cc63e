"""The settings of the `rest` connector."""

import difflib
import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self
from urllib.parse import unquote

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from ingest_pipelines.connectors.rest.base_url import base_address, with_whole_urls
from ingest_pipelines.spec.connector import Capabilities, ConnectorSettings
from ingest_pipelines.spec.http import PLACEHOLDER, Auth, Headers, Rate, Word, header_name, whole_address, word
from ingest_pipelines.spec.parent_table import ParentTable
from ingest_pipelines.spec.source import SourceSettings
from ingest_pipelines.spec.values import Names, Settings, Text

IN_HEADER, IN_BODY, OF_PARENT = "header:", "body:", "parent."
AS_PATH = ":path"
"""The suffix of a parent placeholder whose slashes are not escaped."""
PAGE_SIZE = re.compile(r"[$_]?(limit|top|size|count|per_?page|page[-_\[]?(size|limit)\]?|max_?results)", re.I)
_KINDS = ("next_url", "link_header", "token", "last_record", "offset", "page")
_TUNING = {"size", "has_more", "total", "last_page", "cap", "stop_at_since"}


def _known_placeholders(text: str) -> str:
    """Reject misspelt placeholders. Other braces are left for the API, as in a JSON filter."""
    for name in re.findall(r"(?<!\$)\{(\s*\w+\s*)\}", PLACEHOLDER.sub("", text)):
        close = difflib.get_close_matches(name.strip().lower(), ("since", "until", "cursor"), cutoff=0.7)
        if close or text == f"{{{name}}}":
            raise ValueError(
                f"{{{name}}} is not a placeholder. Use {{since}}, {{until}}, {{cursor}} or {{parent.FIELD}}"
            )
    return text


def _parameter(value: Any) -> tuple[str, ...]:
    values = value if isinstance(value, list | tuple) else [] if value is None else [value]
    if not all(isinstance(item, str | int | float) for item in values):
        raise ValueError("should be text, a number or a list of them. Put quotes around a value that holds {")
    return tuple(_known_placeholders(str(word(item))) for item in values)


def _body(value: Any) -> Any:
    """Check a request body. Only a lone placeholder is checked for typos, since GraphQL is full of braces."""
    if isinstance(value, dict) and len(value) == 1 and None in value.values():
        if PLACEHOLDER.fullmatch(meant := f"{{{next(iter(value))}}}"):
            raise ValueError(f"put quotes around {meant}")
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _body(item)
    elif isinstance(value, str) and re.fullmatch(r"\{\w+\}", value):
        _known_placeholders(value)
    return value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _without_page_size(body: Any) -> Any:
    if not isinstance(body, dict):
        return body
    return {name: _without_page_size(item) for name, item in body.items() if not PAGE_SIZE.fullmatch(name)}


Parameter = Annotated[
    tuple[str, ...], BeforeValidator(_parameter, json_schema_input_type=str | float | bool | list[str | float] | None)
]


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
    last_page: Text | None = None
    cap: int | None = Field(None, ge=1)
    stop_at_since: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in _KINDS) != 1:
            raise ValueError(f"needs exactly one of: {', '.join(_KINDS)}")
        if (self.token or self.last_record) and not self.param:
            raise ValueError("needs param, the name of the parameter that carries the value back")
        if self.param and not (self.token or self.last_record):
            raise ValueError("param goes with token or last_record only")
        if self.size and not (self.offset or self.page or self.link_header):
            raise ValueError("size goes with link_header, offset or page only. Ask for a page size under params")
        if self.start is not None and not (self.offset or self.page):
            raise ValueError("start goes with offset or page only")
        if self.last_page and not self.page:
            raise ValueError("last_page goes with page only")
        if self.parameter.startswith(IN_HEADER):
            header_name(self.parameter.removeprefix(IN_HEADER))
        return self

    @property
    def parameter(self) -> str:
        """Return the request parameter that carries the position. It is empty when paging by links."""
        return self.param or self.offset or self.page or ""


def _can_mean_empty(status: int) -> int:
    if status in (401, 408, 429) or not (status == 204 or 400 <= status < 500):
        raise ValueError(f"{status} cannot mean that a list is empty. Use 204, or a 4xx status but 401, 408 and 429")
    return status


def _parent(given: Any) -> Any:
    """Choose between the two forms of `parent`, so that an error describes only the one that was meant."""
    given = {"table": given} if isinstance(given, str) else given
    if isinstance(given, dict):
        return (ParentTable if "table" in given else Parent).model_validate(given)
    if not isinstance(given, Parent | ParentTable | None):
        raise ValueError("should be the name of a table, or a mapping with table or url")
    return given


class Errors(Settings):
    code: Text | None = None
    retry_codes: Names = ()
    retry_statuses: tuple[Annotated[int, Field(ge=201, le=599)], ...] | None = None
    empty_statuses: tuple[Annotated[int, AfterValidator(_can_mean_empty)], ...] = ()
    """The statuses that mean that a list has no records, if they answer its first request."""
    ignore: Names = ()

    @model_validator(mode="after")
    def _codes_have_a_place(self) -> Self:
        if self.retry_codes and not self.code:
            raise ValueError("retry_codes needs code, the path of the error's code in a response")
        if both := set(self.empty_statuses).intersection(self.retry_statuses or ()):
            raise ValueError(f"{min(both)} is in both empty_statuses and retry_statuses. Remove it from one")
        return self


class Endpoint(Settings):
    """The settings of one list: how to request it, and how to read the responses."""

    url: Annotated[str, AfterValidator(whole_address), AfterValidator(_known_placeholders)]
    params: dict[Text, Parameter] = Field(default_factory=dict)
    body: Annotated[dict[str, JsonValue] | list[JsonValue] | None, BeforeValidator(_body)] = None
    form: dict[Text, Parameter] | None = None
    format: Literal["json", "jsonl", "csv", "xml"] = "json"
    records: Text | None = None
    list_may_be: Annotated[
        tuple[Literal["missing", "object"], ...],
        BeforeValidator(lambda value: [value] if isinstance(value, str) else value, str | list[str]),
    ] = ()
    keyed_by: Text | None = None
    """If the records are the values of an object keyed by id, the field that receives each record's id."""
    lists: Names = ()
    """The XML elements of a record that are read as lists, even if they occur only once."""
    pages: Pages | None = None
    as_of: Text | None = None
    expect: dict[Text, Word] = Field(default_factory=dict)
    parent: Annotated[
        "Parent | ParentTable | None",
        BeforeValidator(_parent, json_schema_input_type="str | Parent | ParentTable | None"),
    ] = None

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.body is not None and self.form is not None:
            raise ValueError("body and form cannot both be sent. Remove one")
        if self.pages and self.pages.parameter.startswith(IN_BODY) and not self.posts:
            raise ValueError(f"pages names {self.pages.parameter}, but there is no body. Add body or form")
        if self.format in ("jsonl", "csv") and self.records:
            raise ValueError(f"in {self.format} each line is a record. Remove records")
        if (self.lists and self.format != "xml") or (self.keyed_by and self.format != "json"):
            raise ValueError("lists goes with the format xml only, and keyed_by with json")
        if any(name.endswith(AS_PATH) for text in self._texts_beside_the_path for name in PLACEHOLDER.findall(text)):
            raise ValueError(f"a placeholder with {AS_PATH} is allowed only in the path of url")
        if self.format == "xml" and not self.records:
            raise ValueError("xml needs records, the path of the repeated element, as in catalog.book")
        if bool(self.parent) != bool(self.parent_paths):
            raise ValueError("parent and a placeholder such as {parent.id} go together. Add the one that is missing")
        if isinstance(self, Parent) and isinstance(self.parent, ParentTable):
            raise ValueError("an inline parent cannot take its own parents from a table. Declare it under tables too")
        if isinstance(self.parent, Parent) and self.parent.window_placeholders:
            raise ValueError("a parent is always read whole: move {since}, {until} and {cursor} out of it")
        return self

    @property
    def posts(self) -> bool:
        return self.body is not None or self.form is not None

    @property
    def _texts_beside_the_path(self) -> Iterator[str]:
        return _texts([self.url.partition("?")[2], self.params, self.body, self.form])

    @property
    def _placeholders(self) -> set[str]:
        texts = (self.url.partition("?")[0], *self._texts_beside_the_path)
        return {name.removesuffix(AS_PATH) for text in texts for name in PLACEHOLDER.findall(text)}

    @property
    def window_placeholders(self) -> set[str]:
        return {name for name in self._placeholders if not name.startswith(OF_PARENT)}

    @property
    def parent_paths(self) -> list[str]:
        """Return the parent's fields that the request uses."""
        return sorted(name.removeprefix(OF_PARENT) for name in self._placeholders if name.startswith(OF_PARENT))

    def identity(self) -> Any:
        def decides(name: str) -> bool:
            """Return whether a parameter affects which records exist. A page size does so only without paging."""
            return not (self.pages and PAGE_SIZE.fullmatch(name))

        address, _, query = self.url.partition("?")
        body: Any = self.form if self.body is None else self.body
        identity: dict[str, Any] = {
            "url": address,
            "query": [pair for pair in query.split("&") if pair and decides(unquote(pair.partition("=")[0]))],
            "params": {name: list(values) for name, values in self.params.items() if values and decides(name)},
            "records": self.records,
            "pages": self.pages and self.pages.model_dump(exclude=_TUNING, exclude_none=True),
        }
        if body := _without_page_size(body) if self.pages else body:
            identity["body"] = body
        if isinstance(self.parent, ParentTable):
            identity["parent"] = self.parent.model_dump(mode="json", include={"skip", "fields"}, exclude_defaults=True)
        elif self.parent:
            identity["parent"] = [self.parent.identity(), self.parent.fields]
        return identity | self.model_dump(include={"keyed_by", "lists"}, exclude_defaults=True)


class Parent(Endpoint):
    fields: dict[Text, Text] | None = None
    """The fields to add to each child record, each mapped to the parent's field that supplies it."""
    vanished: Literal["fail", "skip"] = "fail"


class Rest(Endpoint, ConnectorSettings):
    table_setting: ClassVar[str] = "url"

    base_url: Annotated[str, AfterValidator(base_address)] | None = Field(None, exclude=True)
    """The address that `url` is relative to. It is in no dump, because `url` holds the whole address once read."""
    auth: Auth | None = None
    headers: Headers = Field(default_factory=dict)
    rate: Rate | None = None
    errors: Errors = Field(default_factory=Errors)
    etag: bool = False
    lists_everything: bool = True

    @model_validator(mode="before")
    @classmethod
    def _with_whole_urls(cls, given: Any) -> Any:
        base = given.get("base_url") if isinstance(given, dict) else None
        return with_whole_urls(given, base) if isinstance(base, str) else given

    @model_validator(mode="after")
    def _compatible(self) -> Self:
        if self.auth and self.auth.authorizations and "authorization" in map(str.lower, self.headers):
            raise ValueError("auth and an Authorization header cannot both be sent. Remove one")
        if self.etag and (self.posts or self.parent):
            raise ValueError("etag works without body, form and parent only")
        return self

    def parent_table(self) -> tuple[ParentTable, list[str]] | None:
        return (self.parent, self.parent_paths) if isinstance(self.parent, ParentTable) else None

    def check_source(self, source: SourceSettings) -> None:
        main = next(iter(source.declared().values())).parent_table()
        if (own := self.parent_table()) and not (main and main[0] == own[0] and {*own[1]} <= {*main[1]}):
            raise ValueError("reconcile can use only the source's own parent table, and the same fields of it")
        if own and source.history:
            raise ValueError("history does not work with a parent table. Remove one")
        if own and source.cursor and not source.cursor.time and self.capabilities().takes_since:
            raise ValueError("only a time cursor can be shared by several parents. Use cursor.time, or no cursor")

    def capabilities(self) -> Capabilities:
        used = self.window_placeholders
        out_of_reach = bool(self.pages and self.pages.cap and not used)
        return Capabilities(
            bool(used - {"until"}), "until" in used, lists_everything=self.lists_everything and not out_of_reach
        )
