"""Converts XML to plain values: an element is its text, or a mapping of its `@attributes`, children and `#text`."""

import re
from collections.abc import Iterator
from typing import Any
from xml.parsers import expat

from ingest_pipelines.domain import Repeated
from ingest_pipelines.domain.text import decode

Path = tuple[str, ...]

_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+)""")
_DEEPEST = 200


class DoctypeError(ValueError):
    """The document has a DOCTYPE, which is refused because it could declare entities."""


class NestingError(ValueError):
    """Elements nest too deeply."""


def text_of(body: bytes, charset: str | None) -> str:
    """Decode XML by its declared encoding, or else by `charset`. Raises `ValueError` or `LookupError`."""
    declared = _DECLARATION.match(body)
    return decode(body, declared[1].decode() if declared else charset, "strict")


def parse(text: str) -> dict[str, Any]:
    """Parse XML. A repeated child becomes a list, and names keep their prefixes. Raises `ValueError`."""
    document: dict[str, Any] = {}
    open_elements: list[tuple[dict[str, Any], list[str]]] = [(document, [])]

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > _DEEPEST:
            raise NestingError
        open_elements.append(({f"@{key}": value for key, value in attributes.items() if key[:5] != "xmlns"}, []))

    def end(name: str) -> None:
        fields, pieces = open_elements.pop()
        content, siblings = "".join(pieces), open_elements[-1][0]
        if fields and content.strip():
            fields["#text"] = content
        value = fields or (content if content.strip() else None)
        if isinstance(siblings.get(name), list):
            siblings[name].append(value)
        else:
            siblings[name] = [siblings[name], value] if name in siblings else value

    def refuse_doctype(*_: object) -> None:
        raise DoctypeError

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda piece: open_elements[-1][1].append(piece)
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise ValueError(str(error)) from None
    return document


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def repeated_in(element: Any, path: Path = ()) -> Iterator[Path]:
    for name, value in element.items() if isinstance(element, dict) else ():
        if isinstance(value, list):
            yield (*path, name)
        for child in as_list(value):
            yield from repeated_in(child, (*path, name))


def with_lists(element: Any, declared: set[Path], seen: set[Path], path: Path = ()) -> Any:
    """Wrap values in lists: a single child at a `declared` path, and a single text at a path `seen` as a list."""
    if not isinstance(element, dict):
        return element
    fields = {}
    for name, value in element.items():
        child_path = (*path, name)
        children = Repeated(with_lists(child, declared, seen, child_path) for child in as_list(value))
        is_list = (
            isinstance(value, list)
            or (value and child_path in declared)
            or (isinstance(value, str) and child_path in seen)
        )
        fields[name] = children if is_list else children[0]
    return fields
