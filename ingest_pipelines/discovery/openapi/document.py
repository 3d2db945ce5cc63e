"""Reading an OpenAPI 3 or Swagger 2 document, and following the references inside it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any
from urllib.parse import unquote, urlsplit

import yaml

from ingest_pipelines.domain.text import decode
from ingest_pipelines.errors import UsageError

LARGEST_DOCUMENT = 32 * 2**20
_DEEPEST, _LONGEST_CHAIN, _MOST_PARTS = 200, 20, 50
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}

Node = dict[str, Any]


class ForeignReferenceError(Exception):
    """A `$ref` names another document, which is never fetched."""


class ApiDocument:
    """A parsed document. References are followed on demand, so recursive schemas cost nothing."""

    def __init__(self, content: bytes, shown_as: str) -> None:
        if len(content) > LARGEST_DOCUMENT:
            raise too_large(shown_as)
        self._root = mapping(_parse(content, shown_as))
        if not str(self._root.get("openapi") or self._root.get("swagger")).startswith(("2", "3")):
            raise UsageError(
                f"{shown_as} is not an OpenAPI 3 or Swagger 2 document. Give the JSON or YAML file itself, which is "
                "often called openapi.json or swagger.json."
            )
        self.paths = {path: item for path, item in mapping(self._root.get("paths")).items() if path.startswith("/")}

    @property
    def base_path(self) -> str:
        """Return the path that the document puts before every endpoint. The hosts that it names are never used."""
        address = self._root.get("basePath") or mapping(next(iter(sequence(self._root.get("servers"))), None)).get(
            "url"
        )
        with suppress(ValueError):
            return urlsplit(str(address or "")).path.rstrip("/")
        return ""

    def resolve(self, node: Any) -> Node:
        """Return the object that `node` is or refers to. A reference that leads nowhere gives an empty one."""
        for _ in range(_LONGEST_CHAIN):
            if not isinstance(reference := mapping(node).get("$ref"), str):
                return mapping(node)
            if not reference.startswith("#"):
                raise ForeignReferenceError
            steps = (unquote(step).replace("~1", "/").replace("~0", "~") for step in reference.split("/")[1:])
            node = reduce(_child, steps, self._root)
        return {}

    def schema(self, node: Any) -> Node:
        """Return a schema with its `allOf`, `anyOf` and `oneOf` parts merged into it, and with a single `type`."""
        parts = [self.resolve(node)]
        for part in parts:
            inner = [item for word in ("allOf", "anyOf", "oneOf") for item in sequence(part.get(word))]
            parts += map(self.resolve, inner[: _MOST_PARTS - len(parts)])
        merged = {word: value for part in reversed(parts) for word, value in part.items()}
        types = (kind for part in parts for kind in sequence(part.get("type")) or [part.get("type")])
        return merged | {
            "type": next((str(kind) for kind in types if kind not in (None, "null")), None),
            "properties": {name: item for part in parts for name, item in mapping(part.get("properties")).items()},
        }


def too_large(shown_as: str) -> UsageError:
    return UsageError(
        f"{shown_as} is larger than {LARGEST_DOCUMENT // 2**20} MiB, which is the limit for an OpenAPI document. "
        "Give a copy that has only the paths that you need."
    )


def mapping(value: Any) -> Node:
    return value if isinstance(value, dict) else {}


def sequence(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _child(node: Any, step: str) -> Any:
    return ({str(index): item for index, item in enumerate(sequence(node))} or mapping(node)).get(step)


def _parse(content: bytes, shown_as: str) -> Any:
    text = decode(content, errors="replace")
    try:
        if text.lstrip().startswith("{"):
            return json.loads(text)
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return next((_value(event, events, {}, 0) for event in events if isinstance(event, yaml.NodeEvent)), None)
    except RecursionError:
        raise UsageError(f"{shown_as} is nested too deeply to be an OpenAPI document. Check the file.") from None
    except (ValueError, yaml.YAMLError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else getattr(error, "lineno", 1)
        raise UsageError(f"{shown_as}:{line}: this is not valid JSON or YAML. Give the OpenAPI file itself.") from None


def _value(event: yaml.Event, events: Iterator[yaml.Event], anchors: dict[str | None, Any], depth: int) -> Any:
    """Build the YAML value that starts at `event`. PyYAML's loaders are slower, and deep nesting crashes its C one."""
    assert isinstance(event, yaml.NodeEvent)
    if isinstance(event, yaml.AliasEvent):
        return anchors.get(event.anchor)
    if depth > _DEEPEST:
        raise RecursionError
    value: Any = []
    if isinstance(event, yaml.ScalarEvent):
        value = event.value if event.style else _WORDS.get(event.value, event.value)
    else:
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            value.append(_value(inner, events, anchors, depth + 1))
    if isinstance(event, yaml.MappingStartEvent):
        value = {name: item for name, item in zip(value[::2], value[1::2], strict=True) if isinstance(name, str)}
        for inherited in sequence(merged := value.pop("<<", [])) or [merged]:
            value = mapping(inherited) | value
    anchors[event.anchor] = value
    return value
