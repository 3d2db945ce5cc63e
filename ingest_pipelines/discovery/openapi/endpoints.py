"""The GET endpoints of an OpenAPI document, and what it says about each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ingest_pipelines.discovery.draft import can_be_named
from ingest_pipelines.discovery.openapi.document import ApiDocument, ForeignReferenceError, Node, mapping, sequence
from ingest_pipelines.discovery.pagination import BESIDE_THE_DATA, LISTS
from ingest_pipelines.spec.fields import snake_case
from ingest_pipelines.spec.http import word

SLOT = re.compile(r"\{([^{}/]+)\}")
"""Matches a parameter in a path."""
SAFE_PATH = re.compile(r"(/(?!\.\.?(/|$))([\w.~:@,=()+-]|\{[\w.-]+\})*)+", re.ASCII)
"""Matches a path that stays below the base URL, and in which nothing can be read as a variable."""
_VERBS = ("search", "list", "all")
_CALLER = ("user", "me", "my", "self", "current_user")
_PREFIX = re.compile(r"api|rest|v?\d+(_\d+)*")
_PLAIN_TYPES = ("string", "integer", "number", "boolean")
_WIDEST_ENVELOPE = 10


class LeftOutError(Exception):
    """An endpoint gets no table. The message is the reason, as a sentence."""


@dataclass(frozen=True)
class Parameter:
    """A query parameter. Its values are text, as they would be sent."""

    name: str
    type: str | None
    is_required: bool
    choices: tuple[str, ...]
    default: str | None
    minimum: int | None
    maximum: int | None
    description: str


@dataclass(frozen=True)
class Endpoint:
    path: str
    query: Mapping[str, Parameter] = field(default_factory=dict)
    statuses: tuple[str, ...] = ()
    records: str = ""
    """The dotted path of the list in a response. It is empty if the response is itself the list."""
    record_type: str | None = None
    """The reference to the records' schema, if they have a named one."""
    fields: Mapping[str, Node] = field(default_factory=dict)
    """The schema of each field of a record, by its dotted path."""
    is_deprecated: bool = False
    problem: str | None = None
    """Why the document alone shows that this cannot be a table."""

    @cached_property
    def slots(self) -> list[str]:
        return SLOT.findall(self.path)

    @cached_property
    def collection(self) -> str:
        """Return the path below which the records have their own paths: `/users` for `/users/search`."""
        above, _, last = (path := outline(self.path)).rpartition("/")
        return above if last in _VERBS and above else path

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.collection)

    @property
    def noun(self) -> str:
        return singular(self.words[-1])

    @property
    def is_personal(self) -> bool:
        """Return whether this lists only the caller's own records, as /user/teams does."""
        return len(self.words) > 1 and self.words[0] in _CALLER and not self.slots


def outline(path: str) -> str:
    """Return a path without the names of its parameters or a format's suffix, so that paths can be compared."""
    return SLOT.sub("{}", path).rstrip("/").removesuffix(".json")


def words_of(path: str) -> list[str]:
    """Return the fixed segments of an outline, without those that only name the API or its version."""
    words = (snake_case(segment) for segment in path.split("/") if segment and "{" not in segment)
    return [segment for segment in words if not _PREFIX.fullmatch(segment)] or ["records"]


def singular(noun: str) -> str:
    return re.sub(r"(?<=ch|sh|ss|us)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"ies$", "y", noun))


def endpoints_of(document: ApiDocument) -> Iterator[Endpoint]:
    for path, node in document.paths.items():
        try:
            if "get" in (item := document.resolve(node)):
                yield _endpoint(document, path, item)
        except ForeignReferenceError:
            yield Endpoint(path, problem="It is described in another document, and a remote $ref is never followed.")
        except LeftOutError as error:
            yield Endpoint(path, problem=str(error))


def _endpoint(document: ApiDocument, path: str, item: Node) -> Endpoint:
    if not SAFE_PATH.fullmatch(path):
        raise LeftOutError("Its path has characters that are not safe in an address.")
    operation = mapping(item["get"])
    responses = mapping(operation.get("responses"))
    response = next((responses[status] for status in ("200", "206", "2XX", "default") if status in responses), None)
    records, record = _list_in(document, path, document.resolve(response))
    declared = map(document.resolve, [*sequence(item.get("parameters")), *sequence(operation.get("parameters"))])
    query = (_parameter(document, node) for node in declared if node.get("in") == "query")
    return Endpoint(
        path,
        {parameter.name: parameter for parameter in query if can_be_named(parameter.name)},
        tuple(responses),
        records,
        _text(mapping(record).get("$ref")),
        dict(_fields(document, record)),
        operation.get("deprecated") is True,
    )


def _list_in(document: ApiDocument, path: str, response: Node) -> tuple[str, Any]:
    """Return where a response has its records, and their schema."""
    content = mapping(response.get("content"))
    media = next((mapping(media) for kind, media in content.items() if "json" in kind or kind == "*/*"), None)
    if content and media is None:
        raise LeftOutError("It does not return JSON.")
    schema = document.schema((media or response).get("schema"))
    if schema["type"] in (None, "object") and not schema["properties"] and outline(path).endswith(("s", *_VERBS)):
        return "", None  # the document does not describe the response, so a request decides
    noun = Endpoint(path).noun
    lists = dict(_lists(document, schema, ()))
    of_records = {place: items for place, items in lists.items() if document.schema(items)["type"] not in _PLAIN_TYPES}
    for place, items in of_records.items():
        name = snake_case(place.rpartition(".")[2])
        is_alone = len(of_records) == 1 and "." not in place and outline(path).endswith(("s", *_VERBS))
        if not place or singular(name) == noun or name in (*LISTS, "values") or is_alone:
            return place, items
    raise LeftOutError(
        "It lists plain values, not records." if "" in lists else "It does not return a list of records."
    )


def _lists(document: ApiDocument, schema: Node, place: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    """Yield the arrays in a response. An object with an id or with many fields is a record, and is not searched."""
    properties = schema["properties"]
    if schema["type"] == "array":
        yield ".".join(place), schema.get("items")
    elif len(place) < 2 and "id" not in properties and len(properties) <= _WIDEST_ENVELOPE:
        for name, node in properties.items():
            if can_be_named(name) and name not in BESIDE_THE_DATA:
                yield from _lists(document, document.schema(node), (*place, name))


def _fields(document: ApiDocument, record: Any) -> Iterator[tuple[str, Node]]:
    for name, node in document.schema(record)["properties"].items():
        yield name, (schema := document.schema(node))
        if len(schema["properties"]) <= 5 * _WIDEST_ENVELOPE:
            yield from ((f"{name}.{inner}", mapping(item)) for inner, item in schema["properties"].items())


def _parameter(document: ApiDocument, node: Node) -> Parameter:
    schema = document.schema(node.get("schema", node))  # Swagger 2 has the schema's keywords on the parameter
    choices = sequence(schema.get("enum") or document.schema(schema.get("items")).get("enum"))
    minimum, maximum = (_text(schema.get(bound)) or "" for bound in ("minimum", "maximum"))
    return Parameter(
        _text(node.get("name")) or "",
        schema["type"],
        node.get("required") is True,
        tuple(filter(None, map(_text, choices))),
        _text(schema.get("default")),
        int(minimum) if re.fullmatch(r"\d{1,9}", minimum) else None,
        int(maximum) if re.fullmatch(r"\d{1,9}", maximum) else None,
        _text(node.get("description"), is_sent=False) or "",
    )


def _text(value: Any, *, is_sent: bool = True) -> str | None:
    """Return a plain value as text. A value that may be sent must also be fit for a setting."""
    text = str(word(value)) if isinstance(value, str | int | float) else None
    return text if text and (not is_sent or can_be_named(text)) else None
