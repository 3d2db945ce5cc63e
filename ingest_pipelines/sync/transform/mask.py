"""Select, drop and hash fields before a record reaches the store."""

import hashlib
import hmac
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from ingest_pipelines.domain import exact_json
from ingest_pipelines.spec.fields import likeness
from ingest_pipelines.spec.source import Source

_Action = Literal["keep", "drop", "hash", "enter", "search"]
WITHHELD = "withheld: "
"""The prefix of the placeholder for input that could not be masked field by field."""
_HASH = re.compile(r"[0-9a-f]{64}")


class Mask:
    """Masks records. A setting covers every spelling of its field, also inside the elements of a list."""

    def __init__(self, source: Source, *, again: bool = False) -> None:
        """Set `again` if records may have been masked before, so that a hash is not hashed a second time."""
        self._shape, self._again = source.settings.shape, again
        cursor = source.settings.cursor
        needed = (*source.settings.key, *([cursor.field] if cursor else []), *self._shape.hash, *self._shape.children)
        self._selected = (*self._shape.select, *needed) if self._shape.select else ()
        self._action = lru_cache(maxsize=10_000)(self._decide)

    def __call__(self, record: Any) -> Any:
        """Return the masked record. Input that is not an object has no fields, so only its digest is kept."""
        if not self._shape.withholds:
            return record
        try:
            return self._within(record, ()) if isinstance(record, dict) else self.withheld(record)
        except RecursionError:
            return f"{WITHHELD}nested too deeply to be masked"

    def action(self, path: tuple[str, ...]) -> _Action:
        return self._action(path)

    def value_at(self, path: tuple[str, ...], value: Any) -> Any:
        """Mask the value of the field at `path`."""
        return self._within({path[-1]: value}, path[:-1]).get(path[-1])

    def hashes(self, field: str) -> bool:
        return self._action((field,)) == "hash"

    def keeps(self, field: str) -> bool:
        return self._action((field,)) == "keep"

    def drops(self, path: tuple[str, ...]) -> bool:
        return any(self._action(path[:depth]) == "drop" for depth in range(1, len(path) + 1))

    def withheld(self, raw: Any) -> Any:
        return f"{WITHHELD}{self._hash(raw)}" if self._shape.withholds else raw

    def _within(self, value: Any, parent: tuple[str, ...], *, only_objects: bool = False) -> Any:
        if isinstance(value, list | tuple):
            return [self._within(item, parent, only_objects=only_objects) for item in value]
        if not isinstance(value, dict):
            return None if only_objects else value
        kept = {}
        for name, item in value.items():
            action = self._action(path := (*parent, str(name)))
            if action == "keep":
                kept[name] = item
            elif action == "hash":
                kept[name] = [self._hash(element) for element in item] if isinstance(item, list) else self._hash(item)
            elif action != "drop":
                kept[name] = self._within(item, path, only_objects=action == "search")
        return kept

    def _decide(self, path: tuple[str, ...]) -> _Action:
        if any(likeness(setting, path) for setting in self._shape.drop):
            return "drop"
        if any(likeness(setting, path) for setting in self._shape.hash):
            return "hash"
        prefixes = [path[:depth] for depth in range(1, len(path) + 1)]
        if self._selected and not any(likeness(setting, prefix) for setting in self._selected for prefix in prefixes):
            return "search" if _leads_to(path, self._selected) else "drop"
        return "enter" if _leads_to(path, (*self._shape.drop, *self._shape.hash)) else "keep"

    def _hash(self, value: Any) -> Any:
        if value is None or value == "" or (self._again and isinstance(value, str) and _HASH.fullmatch(value)):
            return value
        text = (value if isinstance(value, str) else exact_json.canonical(value)).encode(errors="surrogatepass")
        if secret := self._shape.hash_secret:
            return hmac.new(secret.encode(), text, "sha256").hexdigest()
        return hashlib.sha256(text).hexdigest()


def _leads_to(path: tuple[str, ...], settings: Sequence[str]) -> bool:
    """Return whether a setting names something inside the field at `path`."""
    return any(
        likeness(setting[: seam.start()], path) for setting in settings for seam in re.finditer(r"\.|__", setting)
    )
