"""Reads a YAML file as plain values, and records the line of each."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.spec.loader.text import CURLY_QUOTED, read_text

Location = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NO_BREAK_SPACES = re.compile(r"^[ \xa0]+|(?<=[:-])\xa0", re.M)
"""Matches the no-break spaces in text copied from a web page, where YAML needs plain spaces."""
_MOST_VALUES = 100_000


@dataclass(frozen=True)
class Document:
    file: str
    data: dict[str, Any]
    places: dict[Location, str] = field(default_factory=dict)

    def place(self, location: Location) -> str:
        """Return `file:line` for a setting, or for the nearest setting that contains it."""
        while location and location not in self.places:
            location = location[:-1]
        return self.places.get(location, f"{self.file}:1")

    def part(self, *location: str) -> "Document":
        """Return the mapping under `location` as a separate document."""
        data: Any = self.data
        for name in location:
            data = {} if data.get(name) is None else data[name]
            if not isinstance(data, dict):
                raise DefinitionError(f"{self.place(location)}: {'.'.join(location)} should be a mapping of settings.")
        depth = len(location)
        return Document(self.file, data, {at[depth:]: to for at, to in self.places.items() if at[:depth] == location})

    def without(self, name: str) -> "Document":
        return Document(self.file, {key: value for key, value in self.data.items() if key != name}, self.places)

    def over(self, base: "Document") -> "Document":
        """Return these settings, with `base` supplying those that are left out."""
        return Document(self.file, overlay(base.data, self.data), base.places | self.places)


def overlay(base: Any, top: Any) -> Any:
    """Merge mappings recursively. `pages`, `auth` and `schedule` are replaced whole, since their parts do not mix."""
    if not (isinstance(base, dict) and isinstance(top, dict)):
        return top
    whole = ("pages", "auth", "schedule")
    return base | {name: value if name in whole else overlay(base.get(name), value) for name, value in top.items()}


def read_document(folder: Path, file: str) -> Document:
    text = _NO_BREAK_SPACES.sub(lambda found: " " * len(found[0]), read_text(folder / file, file))
    try:
        root = yaml.compose(text, _LOADER)
    except yaml.YAMLError as error:
        raise DefinitionError(_syntax_error(file, text, error)) from None
    places: dict[Location, str] = {}
    data = None if root is None else _convert(root, (), file, places)
    if not isinstance(data, dict | None):
        raise DefinitionError(f"{file}:1: the file should hold settings, one `name: value` a line.")
    return Document(file, data or {}, places)


def _syntax_error(file: str, text: str, error: yaml.YAMLError) -> str:
    mark = getattr(error, "problem_mark", None)
    number = mark.line if mark else 0
    line = "".join(text.split("\n")[number : number + 1])
    if "\t" in line:
        advice = "Indent with spaces, not tabs."
    elif line.startswith("```"):
        advice = "Remove the ``` lines that came with the copied text."
    elif re.search(r"[{*%@`]", line):
        advice = 'Put quotes around a value that holds { or starts with a sign, as in "${TOKEN}" or "*/5 * * * *".'
    else:
        advice = "Check the indentation, quotes and brackets here and just above."
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
    return f"{file}:{number + 1}: this is not valid YAML ({problem}). {advice}"


def _convert(node: yaml.Node, location: Location, file: str, places: dict[Location, str]) -> Any:
    here = places.setdefault(location, f"{file}:{node.start_mark.line + 1}")
    if len(location) > 50 or len(places) > _MOST_VALUES:
        raise DefinitionError(f"{here}: the settings nest or repeat without end. Remove the alias that causes it.")
    if isinstance(node, yaml.ScalarNode):
        if not node.style and CURLY_QUOTED.fullmatch(node.value):
            raise DefinitionError(f'{here}: this value is in curly quotes. Use straight ones (") around it.')
        return node.value if node.style else _scalar(node.value)
    if isinstance(node, yaml.SequenceNode):
        return [_convert(item, (*location, index), file, places) for index, item in enumerate(node.value)]
    inherited: dict[str, Any] = {}
    written: dict[str, Any] = {}
    for key, value in node.value:
        here = f"{file}:{key.start_mark.line + 1}"
        if not isinstance(key, yaml.ScalarNode):
            raise DefinitionError(f'{here}: a name is expected here. A placeholder has single braces: "{{since}}".')
        if key.value in written:
            raise DefinitionError(f"{here}: {key.value} is set twice. Remove one.")
        if key.value == "<<":
            for parent in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if not isinstance(parent, yaml.MappingNode):
                    raise DefinitionError(f"{here}: << should point at a mapping of settings.")
                inherited = _convert(parent, (*location, "<<"), file, places) | inherited
            continue
        places[(*location, key.value)] = here
        written[key.value] = _convert(value, (*location, key.value), file, places)
    if written in ({"since": None}, {"until": None}, {"cursor": None}) and node.value[0][1].value == "" and location:
        return f"{{{next(iter(written))}}}"  # a placeholder written without quotes
    return inherited | written


def _scalar(text: str) -> Any:
    """Convert an unquoted value. `NO`, `0123`, `1.10` and `12:30` stay text, because converting would alter them."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if re.fullmatch(r"0|-?[1-9]\d{0,99}", text):
        return int(text)
    if re.fullmatch(r"-?\d+\.\d+", text) and str(float(text)) == text:
        return float(text)
    return text
