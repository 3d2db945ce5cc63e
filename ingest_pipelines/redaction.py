"""Removing secrets by value, in every spelling that a URL, a header or JSON gives them."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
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
_MARK = re.compile(r"\$\{(\w*):(\w*)\}")
_SHORTEST_IN_MESSAGES = 4
_SHORTEST_IN_DATA = 8


def inert(text: str) -> str:
    """Upstream text with the characters spelled out that could drive a terminal, or that a database refuses."""
    return "".join(sign if sign.isprintable() or sign == "\n" else ascii(sign)[1:-1] for sign in text)


class Secrets:
    """The variables that one definition uses.

    All of them are hidden in messages and resume tokens. Only credentials are hidden in records as well: a user
    name or a price id that comes from the environment is also honest data.
    """

    def __init__(self, values: Mapping[str, str] | None = None, credentials: Iterable[str] = ()) -> None:
        self._values: dict[str, str] = {}
        self._names: dict[str, tuple[str, str]] = {}
        self._in_data: tuple[str, ...] = ()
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
        if credential and len(value) >= _SHORTEST_IN_DATA:
            self._in_data = tuple(sorted({*self._in_data, *spelled}, key=len, reverse=True))

    def learn(self, name: str, value: str) -> None:
        """`add` a credential, unless it is known as one already: it then keeps its variable's name."""
        if value not in self._in_data:
            self.add(name, value)

    def hide(self, text: str) -> str:
        """Replace each value by `${NAME}`. Hide first and shorten afterwards: half a secret is not recognised."""
        if self._pattern is None:
            return text
        return self._pattern.sub(lambda found: f"${{{self._names[found[0]][0]}}}", text)

    def found_in_data(self, text: str) -> bool:
        return any(secret in text for secret in self._in_data)

    def hide_in_data(self, value: Any) -> Any:
        """Replace credentials throughout a record or one of its values."""
        if isinstance(value, str):
            for secret in self._in_data:
                value = value.replace(secret, f"${{{self._names[secret][0]}}}")
        elif self._in_data and isinstance(value, dict):
            return {self.hide_in_data(name): self.hide_in_data(item) for name, item in value.items()}
        elif self._in_data and isinstance(value, list):
            return [self.hide_in_data(item) for item in value]
        return value

    def seal(self, token: str) -> str:
        """Take the secrets out of a token so that `unseal` can put them back, rotated if need be."""
        pieces = token.split("${")
        if self._pattern is not None:
            pieces = [self._pattern.sub(lambda found: "${{{}:{}}}".format(*self._names[found[0]]), p) for p in pieces]
        return "${:}".join(pieces)

    def unseal(self, token: str) -> str | None:
        """The token as the provider gave it, or None if it holds a secret that is no longer known."""
        if any(name and name not in self._values for name, _ in _MARK.findall(token)):
            return None
        return _MARK.sub(lambda mark: _SPELLINGS[mark[2]](self._values[mark[1]]) if mark[1] else "${", token)
