"""How an upstream's field names become column names, and how settings find fields."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ingest_pipelines.domain.json_records import JsonRecords

_LONGEST_NAME = 58
"""PostgreSQL keeps 63 bytes of a name. The rest is room for the suffix that tells colliding names apart."""
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


@lru_cache(maxsize=4096)
def snake_case(name: str) -> str:
    words = _WORD_START.sub("_", unicodedata.normalize("NFC", name)).lower()
    return re.sub(r"_?\W+_?", "_", words).strip("_") or "column"


def column_name(path: Sequence[str]) -> str:
    """Return the column for a field, such as `customer__plan_name` for `("customer", "PlanName")`.

    No name starts with an underscore and a letter.
    """
    name = "__".join(map(snake_case, path))
    if name[0].isdigit():
        name = f"_{name}"
    if len(encoded := name.encode()) > _LONGEST_NAME:
        name = f"{encoded[: _LONGEST_NAME - 9].decode(errors='ignore')}_{hashlib.sha256(encoded).hexdigest()[:8]}"
    return name


@lru_cache(maxsize=4096)
def _loose(name: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFC", name).casefold())


def folded(name: str) -> str:
    """Normalize a heading, so that `Order ID`, `order_id` and `OrderId` are equal."""
    return re.sub(r"[\s_]+|(?<=\w)-(?=[^\W\d])", "", unicodedata.normalize("NFC", name).casefold())


def likeness(setting: str, path: Sequence[str]) -> int:
    """Score how well a setting names a field: 3 is exact, 2 ignores case, 1 matches its column, 0 is no match."""
    return _likeness(setting, tuple(path))


@lru_cache(maxsize=16384)
def _likeness(setting: str, path: tuple[str, ...]) -> int:
    dotted = ".".join(path)
    if setting == dotted:
        return 3
    if setting.casefold() == dotted.casefold():
        return 2
    if column_name(setting.split(".")) == column_name(path):
        return 1
    return int([_loose(part) for part in re.split(r"\.|__", setting)] == [_loose(part) for part in path] != [""])


def dig(document: Any, dotted: str) -> Any:
    """Return the value at a dotted path, ignoring case. A number indexes a list. Raises `KeyError` if it is absent."""
    if isinstance(document, dict) and dotted in document:
        return document[dotted]
    if isinstance(document, list | JsonRecords):
        head, _, rest = dotted.partition(".")
        if re.fullmatch(r"-?\d+", head) and -len(document) <= int(head) < len(document):
            return dig(document[int(head)], rest) if rest else document[int(head)]
    elif isinstance(document, dict):
        parts = dotted.split(".")
        for depth in range(len(parts), 0, -1):  # a name may hold dots itself, as `@odata.nextLink` does
            head, rest = ".".join(parts[:depth]), ".".join(parts[depth:])
            name = head if head in document else max(document, key=lambda n: likeness(head, [str(n)]), default=None)
            if name is not None and likeness(head, [str(name)]):
                return dig(document[name], rest) if rest else document[name]
    raise KeyError(dotted)
