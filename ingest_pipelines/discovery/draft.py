"""A draft source definition, and its rendering as commented YAML."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from ingest_pipelines.errors import UsageError
from ingest_pipelines.runtime.redaction import inert_line
from ingest_pipelines.spec.loader.document import Document
from ingest_pipelines.spec.loader.environment import VARIABLE, fill
from ingest_pipelines.spec.loader.validation import validate_source
from ingest_pipelines.spec.source import Source

_PLAIN = re.compile(r"(?!(true|false|null|yes|no|on|off)\Z)[a-z_][\w./-]*", re.I | re.ASCII)
_WHILE_SAMPLING = {"retry": {"attempts": 2}}
_LONGEST_NAME_WITH_TABLES = 36
_DEEPEST_BLOCK = 3


@dataclass
class Draft:
    name: str
    folder: Path
    environment: Mapping[str, str] = field(repr=False)
    settings: dict[str, Any] = field(default_factory=dict)
    """The settings as they will be written, with each `${NAME}` unexpanded."""
    reasons: dict[str, str] = field(default_factory=dict)
    """The comment above a setting."""
    doubts: list[str] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """The endpoints of an API that got no table, each with the reason."""
    credentials: list[str] = field(default_factory=list)
    """The dotted paths of the fields that hold credentials."""
    dialect: Mapping[str, Any] = field(default_factory=dict)
    """Settings of the `file` connector that the user has given."""
    implies_a_point: bool = False
    """True if the file format implies a decimal point, as comma-separated values do."""

    @property
    def file(self) -> str:
        return f"sources/{self.name}.yaml"

    @property
    def variables(self) -> list[str]:
        return list(dict.fromkeys(VARIABLE.findall(repr(self.settings))))

    def put(self, setting: str, value: Any, reason: str) -> None:
        self.settings[setting], self.reasons[setting] = value, reason

    def source(self, **instead: Any) -> Source:
        """Build a source from the settings drafted so far, overridden by `instead`."""
        key = {} if "mode" in self.settings else {"key": "not known yet"}
        filled = fill(Document(self.file, _WHILE_SAMPLING | key | self.settings | instead), self.environment)
        settings = validate_source(filled, self.folder)
        unset = tuple(message.partition(": ")[2] for message in filled.unset.values())
        source = Source(self.name, settings, self.folder, self.file, secrets=filled.secrets, unset=unset)
        source.require_variables()
        return source

    def shown_doubts(self) -> list[str]:
        secrets = fill(Document(self.file, self.settings), self.environment).secrets
        return [inert_line(secrets.hide(doubt)) for doubt in dict.fromkeys(self.doubts)]

    def shown_left_out(self) -> dict[str, list[str]]:
        """Return the endpoints that are left out, grouped by the reason. The rarest reasons come first."""
        secrets = fill(Document(self.file, self.settings), self.environment).secrets
        groups: dict[str, list[str]] = {}
        for path, reason in self.left_out.items():
            groups.setdefault(inert_line(secrets.hide(reason)), []).append(inert_line(path))
        return dict(sorted(groups.items(), key=lambda group: len(group[1])))

    def text(self) -> str:
        lines = _comment(f"Variables: {', '.join(self.variables) or 'none'}")
        lines += ["#", f"# Drafted from a sample. After an edit, try it with: ingest check {self.name} --live"]
        for doubt in self.shown_doubts():
            lines += ["#", *_comment(f"Unsure: {doubt}")]
        for setting, value in self.settings.items():
            lines += ["", *_comment(self.reasons[setting]), *_block(setting, value)]
        for reason, paths in self.shown_left_out().items():
            lines += ["", *_comment(f"Left out: {reason}"), *(f"#   {path}" for path in paths)]
        return "\n".join([*lines, ""])


def require_room_for_tables(draft: Draft) -> None:
    if len(draft.name) > _LONGEST_NAME_WITH_TABLES:
        raise UsageError(f"Each table's name is added to {draft.name}, so choose a shorter one.")


def can_be_named(name: str) -> bool:
    """Return whether a name can be used in a setting. Braces would make it a variable or a placeholder."""
    return bool(name) and name.isprintable() and name == name.strip() and "{" not in name and len(name) < 200


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(inert_line(text), 108, break_on_hyphens=False)]


def _block(name: str, value: Any, indent: str = "") -> list[str]:
    if not (isinstance(value, dict) and value) or len(indent) >= 2 * _DEEPEST_BLOCK:
        return [f"{indent}{_inline(name)}: {_inline(value)}"]
    return [f"{indent}{_inline(name)}:", *(line for item in value.items() for line in _block(*item, f"{indent}  "))]


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_inline(name)}: {_inline(item)}' for name, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if not isinstance(value, str):
        return "null" if value is None else str(value).lower()
    if _PLAIN.fullmatch(value):
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=value.isprintable(), width=2**30).strip()
