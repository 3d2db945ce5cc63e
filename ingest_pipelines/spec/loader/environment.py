"""Reads `.env`, and substitutes `${NAME}` variables into settings."""

import io
import os
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from dotenv.parser import parse_stream

from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.spec.loader.document import Document, Location
from ingest_pipelines.spec.loader.text import CURLY_QUOTED, read_text

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_CREDENTIAL_SETTING = re.compile(r"^(.*[-_]|api|app|access)?key$|token|secret|passw|authoriz|cookie|signature", re.I)
_CREDENTIAL_VARIABLE = re.compile(r"TOKEN|SECRET|PASSW|API_?KEY|CREDENTIAL|AUTH(?!OR)", re.I)
_PASSWORD = re.compile(r"://[^/:@]*:(.+)@|password=([^\s&]+)")
_PUBLIC_PARTS_OF_AUTH = ("user", "username", "token_url", "scope", "name")


def read_dotenv(folder: Path) -> dict[str, str]:
    """Read the project's `.env` file. Its values are taken literally."""
    variables = {}
    if (folder / ".env").exists():
        for binding in parse_stream(io.StringIO(read_text(folder / ".env", ".env"))):
            if binding.error or (binding.key and (binding.value is None or CURLY_QUOTED.fullmatch(binding.value))):
                text = binding.original.string
                line = binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")
                raise DefinitionError(
                    f".env:{line}: this line should be NAME=value, with any quotes straight and closed."
                )
            if binding.key and binding.value is not None:
                variables[binding.key] = binding.value
    return variables


def read_environment(folder: Path) -> dict[str, str]:
    """Return the project's `.env` variables, overridden by the process's environment."""
    in_file = read_dotenv(folder)
    return in_file | {name: value for name, value in os.environ.items() if value or name not in in_file}


def names_a_credential(name: str) -> bool:
    return bool(_CREDENTIAL_VARIABLE.search(name) or _CREDENTIAL_SETTING.search(name))


@dataclass(frozen=True)
class Filled:
    """A document with its variables filled in."""

    document: Document
    without_credentials: Document
    secrets: Secrets
    unset: dict[Location, str]
    """An error message for each setting whose variable is missing. Such a setting keeps its `${NAME}`."""


def fill(document: Document, environment: Mapping[str, str], ask: Callable[[str], str] = lambda name: "") -> Filled:
    """Substitute variables into a document. `ask` supplies the values that the environment lacks."""
    values: dict[str, str] = {}
    credentials: set[str] = set()
    unset: dict[Location, str] = {}
    for location, text in _texts(document.data, ()):
        for name in VARIABLE.findall(text):
            try:
                value, advice = environment.get(name, "").strip() or ask(name), f"Add {name}=... to .env, or export it."
            except DefinitionError as error:
                value, advice = "", str(error)
            if value:
                values[name] = value
            else:
                unset[location] = f"{document.place(location)}: the variable {name} is not set. {advice}"
            if _is_credential(name, location, text):
                credentials.add(name)
    public = {name: value for name, value in values.items() if name not in credentials}
    return Filled(
        Document(document.file, _substitute(document.data, values), document.places),
        Document(document.file, _substitute(document.data, public), document.places),
        Secrets(values, credentials),
        unset,
    )


def learn_credentials(filled: Filled) -> None:
    """Register credentials that are written literally or inside a URL, so that they are hidden in error messages."""
    texts = dict(_texts(filled.document.data, ()))
    for location, text in texts.items():
        candidates = [text] if _CREDENTIAL_SETTING.search(setting := str(location[-1])) or "pwd" in setting else []
        if setting == "credential":  # Iceberg's CLIENT_ID:SECRET
            candidates += [text, text.partition(":")[2]]
        if location[-3:-1] == ("auth", "custom"):  # arguments of the user's own class, under any name
            candidates.append(text)
        if location[-3:] == ("auth", "basic", "password"):  # a server may quote the header
            user = texts.get((*location[:-1], "username"), "")
            candidates.append(b64encode(f"{user}:{text}".encode()).decode())
        for password in _PASSWORD.findall(text):
            candidates += [*filter(None, password), *map(unquote, filter(None, password))]
        for value in (candidate for candidate in candidates if not VARIABLE.fullmatch(candidate)):
            filled.secrets.learn(re.sub(r"\W", "_", setting), value)


def _is_credential(name: str, location: Location, text: str) -> bool:
    setting = str(location[-1])
    parameter = re.search(rf"([\w-]+)=\$\{{{name}\}}", text)
    return bool(
        ("auth" in location and setting not in _PUBLIC_PARTS_OF_AUTH)
        or ("headers" in location and "auth" in setting.lower())
        or _CREDENTIAL_VARIABLE.search(name)
        or _CREDENTIAL_SETTING.search(parameter[1] if parameter else setting)
        or f":${{{name}}}@" in text
    )


def _texts(value: Any, location: Location) -> list[tuple[Location, str]]:
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return [found for name, item in items for found in _texts(item, (*location, name))]
    return [(location, value)] if isinstance(value, str) else []


def _substitute(value: Any, values: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {name: _substitute(item, values) for name, item in value.items()}
    if isinstance(value, list):
        return [_substitute(item, values) for item in value]
    return VARIABLE.sub(lambda found: values.get(found[1], found[0]), value) if isinstance(value, str) else value
