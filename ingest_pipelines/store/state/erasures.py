"""What has to stay out of each source. Only a keyed hash of a value is kept."""

import hmac
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import keep_always
from ingest_pipelines.store.repository import Repository, table
from ingest_pipelines.store.state.nodes import NodeRef, Nodes, nodes

SHORTEST_IN_TEXT = 6
"""A shorter value, such as the id 7, is looked for only in its field. In free text it could be anything."""
_PIECES = (re.compile(r"[^\s,;|\"'\\<>=:()\[\]{}]+"), re.compile(r"[^,;|\"\\\t\r\n]+"), re.compile(r'[^"\\]+'))
"""Words, cells and quoted texts."""


@dataclass(frozen=True)
class Erasure:
    source: str
    field: str
    """A dotted path, or what `key_field` gives."""
    digest: str
    secret: str


erasures = table(
    "erasures",
    sa.Column("source", NodeRef, primary_key=True),
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("field", "digest")),
    sa.Column("secret", sa.Text, nullable=False),
)
keep_always(erasures)


def key_field(key: Sequence[str]) -> str:
    """It names the key's fields, since the same text is another record under another key."""
    return f"$key {' '.join(key)}"


def _digest(secret: str, value: str) -> str:
    """A mail address is the same in any letter case."""
    plain = value.strip().casefold() if "@" in value else value.strip()
    return hmac.digest(secret.encode(), plain.encode(errors="replace"), "sha256").hex()


class Erased:
    """The erasures of one source, to compare with."""

    def __init__(self, found: Iterable[Erasure]) -> None:
        self._digests: dict[str, dict[str, set[str]]] = {}
        for one in found:
            self._digests.setdefault(one.field, {}).setdefault(one.secret, set()).add(one.digest)
        self.fields = [field for field in self._digests if not field.startswith(key_field(()))]

    def __bool__(self) -> bool:
        return bool(self._digests)

    def has(self, field: str, value: str | None) -> bool:
        known = self._digests.get(field, {})
        return value is not None and any(_digest(secret, value) in digests for secret, digests in known.items())

    def hide(self, text: str) -> str:
        def hidden(piece: re.Match[str]) -> str:
            value = piece[0].strip().rstrip(".")
            is_erased = len(value) >= SHORTEST_IN_TEXT and any(self.has(field, value) for field in self.fields)
            return piece[0].replace(value, "[erased]") if is_erased else piece[0]

        for pattern in _PIECES if self.fields else ():
            text = pattern.sub(hidden, text)
        return text

    def is_in(self, text: str) -> bool:
        return self.hide(text) != text


class Erasures(Repository):
    def of(self, source: str) -> Erased:
        """Return a source's erasures. They include those of a dropped source that had the same name."""
        namesakes = sa.select(nodes.c.id).filter_by(last_name=source)
        return Erased(
            Erasure(*row) for row in self._db.execute(erasures.select().where(erasures.c.source.in_(namesakes)))
        )

    def all(self) -> list[Erasure]:
        return [Erasure(*row) for row in self._db.execute(erasures.select())]

    def add(self, source: str, field: str, values: Iterable[str]) -> None:
        secret = self._db.execute(sa.select(erasures.c.secret).limit(1)).scalar() or secrets.token_hex(32)
        self.put([Erasure(source, field, digest, secret) for digest in {_digest(secret, value) for value in values}])

    def put(self, found: Sequence[Erasure]) -> None:
        Nodes(self._db).register({erasure.source: "source" for erasure in found})
        self._put_all(erasures, list(map(vars, found)))
