"""Remove secrets by value, in every encoding that a URL, a header, JSON or HTML can give them."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from html.entities import html5
from typing import Any
from urllib.parse import quote, quote_plus

_SPELLINGS: dict[str, Callable[[str], str]] = {
    "plain": str,
    "url": lambda value: quote(value, safe=""),
    "path": quote,
    "form": quote_plus,
    "lowerurl": lambda value: re.sub("%..", lambda escape: escape[0].lower(), quote(value, safe="")),
    "json": lambda value: json.dumps(value)[1:-1],
    "slashed": lambda value: json.dumps(value)[1:-1].replace("/", "\\/"),
}
"""The encodings that `Secrets.unseal` can reproduce in a token."""
_MARK = re.compile(r"\$\{(\w*):(\w*)\}")
_SHORTEST_IN_MESSAGES = 4
_SHORTEST_IN_DATA = 8


def inert(text: str) -> str:
    """Escape the characters in upstream text that could control a terminal, or that a database refuses."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)


def inert_line(text: str) -> str:
    """Return upstream text as one inert line, with each run of white space replaced by a space."""
    return inert(" ".join(text.split()))


@cache
def _any_spelling(char: str) -> str:
    """Return a pattern that matches a character in any encoding, including one encoding applied over another."""
    if char.isascii() and char.isalnum():
        return char
    names = [
        f"#0*{ord(char)};",
        f"(?i:#x0*{ord(char):x});",
        *(name for name, text in html5.items() if text == char),
    ]
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in char.encode(errors="surrogatepass"))
    units = char.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    escapes = [
        rf"(?:\\{{0,4}}&|\\{{1,4}}u0026|%26)(?:amp;)?(?:{'|'.join(sorted(names, key=len, reverse=True))})",
        f"(?i:{percent})",
        "(?i:{})".format("".join(rf"\\{{1,4}}u{unit}" for unit in units)),
        rf"\\{{1,4}}(?:{re.escape(json.dumps(char)[-2])}|(?i:x{ord(char):02x}))",
        re.escape(char),
        *([r"\+"] if char == " " else []),
    ]
    return f"(?:{'|'.join(escapes)})"


@dataclass(frozen=True)
class _Secret:
    name: str
    value: str
    in_data: bool

    def is_in(self, text: str) -> bool:
        """Look for the secret. Its longest alphanumeric run is never escaped, so that is a quick first test."""
        return _longest_run(self.value) in text and _pattern(self.value).search(text) is not None


@lru_cache(maxsize=1024)
def _pattern(value: str) -> re.Pattern[str]:
    return re.compile("".join(map(_any_spelling, value)))


@lru_cache(maxsize=1024)
def _longest_run(value: str) -> str:
    return max(re.split("[^A-Za-z0-9]", value), key=len)


def _replaced(text: str, secrets: Iterable[_Secret]) -> str:
    """Replace the secrets in one pass, so that no secret is matched inside the placeholder for another."""
    if not (present := [secret for secret in secrets if secret.is_in(text)]):
        return text
    any_of_them = "|".join(f"({_pattern(secret.value).pattern})" for secret in present)
    return re.sub(any_of_them, lambda match: f"${{{present[(match.lastindex or 1) - 1].name}}}", text)


class Secrets:
    """The variables that one definition uses.

    All of them are hidden in messages and resume tokens. Only credentials are also hidden in records, because a user
    name or a price id from the environment can be legitimate data.
    """

    def __init__(self, values: Mapping[str, str] | None = None, credentials: Iterable[str] = ()) -> None:
        self._values: dict[str, str] = {}
        self._names: dict[str, tuple[str, str]] = {}
        self._all: tuple[_Secret, ...] = ()
        self._in_data: tuple[_Secret, ...] = ()
        self._pattern: re.Pattern[str] | None = None
        credential_names = set(credentials)
        for name, value in (values or {}).items():
            self.add(name, value, credential=name in credential_names)

    def add(self, name: str, value: str, *, credential: bool = True) -> None:
        """Learn a secret that only appears at run time, such as an access token."""
        if len(value) < _SHORTEST_IN_MESSAGES:
            return
        self._values[name] = value
        spelled = {spell(value): (name, spelling) for spelling, spell in reversed(_SPELLINGS.items())}
        self._names = spelled | self._names
        self._pattern = re.compile("|".join(map(re.escape, sorted(self._names, key=len, reverse=True))))
        secret = _Secret(name, value, credential and len(value) >= _SHORTEST_IN_DATA)
        self._all = tuple(sorted(dict.fromkeys([*self._all, secret]), key=lambda known: -len(known.value)))
        self._in_data = tuple(known for known in self._all if known.in_data)

    def learn(self, name: str, value: str) -> None:
        """Add a credential unless it is already known, in which case it keeps its variable's name."""
        if not any(_pattern(secret.value).fullmatch(value) for secret in self._in_data):
            self.add(name, value)

    def printable(self, text: str) -> str:
        """Return a message without secrets or control characters."""
        return inert(self.hide(text))

    def hide(self, text: str) -> str:
        """Replace each value by `${NAME}`. Hide first and shorten afterwards: half a secret is not recognised."""
        return _replaced(text, self._all)

    @property
    def hides_data(self) -> bool:
        return bool(self._in_data)

    def found_in_data(self, text: str) -> bool:
        return any(secret.is_in(text) for secret in self._in_data)

    def may_be_in(self, text: bytes) -> bool:
        """Check UTF-8 bytes quickly for credentials. There may be false positives, but no false negatives."""
        return any(_longest_run(secret.value).encode() in text for secret in self._in_data)

    def hide_in_data(self, value: Any) -> Any:
        """Replace credentials throughout a record or one of its values."""
        if self._in_data and isinstance(value, str):
            return _replaced(value, self._in_data)
        if self._in_data and isinstance(value, dict):
            return {self.hide_in_data(name): self.hide_in_data(item) for name, item in value.items()}
        if self._in_data and isinstance(value, list):
            return [self.hide_in_data(item) for item in value]
        return value

    def seal(self, token: str) -> str:
        """Replace the secrets in a token with placeholders, which `unseal` fills with their current values."""
        pieces = token.split("${")
        if self._pattern is not None:
            pieces = [self._pattern.sub(lambda match: "${{{}:{}}}".format(*self._names[match[0]]), p) for p in pieces]
        return "${:}".join(pieces)

    def unseal(self, token: str) -> str | None:
        """Return the token with its secrets restored, or None if one of them is no longer known."""
        if any(name and name not in self._values for name, _ in _MARK.findall(token)):
            return None
        return _MARK.sub(lambda mark: _SPELLINGS[mark[2]](self._values[mark[1]]) if mark[1] else "${", token)
