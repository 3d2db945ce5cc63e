"""The values that have been forgotten, and must stay out of each source. Only a keyed hash of a value is kept."""

import hmac
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote, unquote_plus

import sqlalchemy as sa

from ingest_pipelines.store.lifecycle import keep_always
from ingest_pipelines.store.repository import Repository, table
from ingest_pipelines.store.state.events import events
from ingest_pipelines.store.state.nodes import NodeRef, Nodes, nodes

SHORTEST_IN_TEXT = 6
"""The shortest value that is sought in free text. A shorter one, such as the id 7, could mean anything there."""
_WORD = re.compile(r"[^\s,;|\"'\\<>=:()\[\]{}]+")
_CELL = re.compile(r"[^,;|\"\\\t\r\n]+")
_QUOTED = re.compile(r'[^"\\]+')
_URL_PART = re.compile(r"(?<=[/=])[^\s/?&#=,;:\"'()<>]+")
_MOST_WORDS = 8
"""A value of more words is found in a message only if it stands alone in quotes."""
_KEY = "$key "


@dataclass(frozen=True)
class Erasure:
    """An erasure in a form that can be carried to another store, such as a restored one."""

    source: str
    field: str
    """A dotted path, or the result of `key_field`."""
    digest: str
    secret: str
    aliases: tuple[str, ...] = ()
    """The source's id, then its names from the newest to the oldest. Format 2 used the name as the id."""

    @property
    def known_as(self) -> tuple[str, ...]:
        return self.aliases or (self.source,)


erasures = table(
    "erasures",
    sa.Column("source", NodeRef, primary_key=True),
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("field", "digest")),
    sa.Column("secret", sa.Text, nullable=False),
)
keep_always(erasures)


_by_id = sa.table(erasures.name, *(sa.column(column.name, sa.Text) for column in erasures.c))
"""The same table without the translation of names, which format 2 lacks and a dropped node cannot use."""


def key_field(key: Sequence[str]) -> str:
    """Return the field under which keys are erased. It names the key's fields, because the key can be changed."""
    return _KEY + " ".join(key)


def is_distinctive(value: str) -> bool:
    """Return whether a value can be told from the counts and line numbers in a text."""
    return len(value) >= SHORTEST_IN_TEXT or (len(value) > 1 and any(map(str.isalpha, value)))


def _digest(secret: str, value: str) -> str:
    """Hash a value. A mail address has the same hash in any letter case."""
    plain = value.strip().casefold() if "@" in value else value.strip()
    return hmac.digest(secret.encode(), plain.encode(errors="replace"), "sha256").hex()


def _split_key(words: Sequence[str], is_field: Callable[[str], object]) -> list[str] | None:
    """Group words into the names of fields, which may contain spaces. Return None if there is no such grouping."""
    for length in range(1, len(words) + 1):
        if is_field(name := " ".join(words[:length])) and (rest := _split_key(words[length:], is_field)) is not None:
            return [name, *rest]
    return None if words else []


class Erased:
    """The erasures of one source, for comparing values with them."""

    def __init__(self, rows: Iterable[Erasure]) -> None:
        self._digests: dict[str, dict[str, set[str]]] = {}
        for erasure in rows:
            self._digests.setdefault(erasure.field, {}).setdefault(erasure.secret, set()).add(erasure.digest)
        self.fields = [field for field in self._digests if not field.startswith(_KEY)]

    def __bool__(self) -> bool:
        return bool(self._digests)

    def keys(self, is_field: Callable[[str], object]) -> Iterator[list[str]]:
        """Yield the fields of each key under which records were erased, if all of those fields exist."""
        for field in self._digests:
            if field.startswith(_KEY) and (key := _split_key(field.removeprefix(_KEY).split(" "), is_field)):
                yield key

    def has(self, field: str, value: str | None) -> bool:
        known = self._digests.get(field, {})
        return value is not None and any(_digest(secret, value) in digests for secret, digests in known.items())

    def is_in(self, text: str) -> bool:
        """Return whether a long erased value is a word, a cell or a quoted text here."""
        pieces = (piece for pattern in (_WORD, _CELL, _QUOTED) for piece in self._pieces(pattern, text))
        return any(len(piece) >= SHORTEST_IN_TEXT and self._is_value(piece) for piece in pieces)

    def among_cells(self, text: str) -> list[str]:
        """Return the erased values, however short, that fill a whole cell of a line."""
        return list(filter(self._is_value, self._pieces(_CELL, text)))

    def hide(self, message: str) -> str:
        """Replace each erased value in a message, also in a URL's path or query, except for short numbers."""
        words = list(_WORD.finditer(message)) if self.fields else []
        phrases = {
            message[first.start() : last.end()].rstrip(".!?")
            for at, first in enumerate(words)
            for last in words[at : at + _MOST_WORDS]
        }
        phrases.update(self._pieces(_CELL, message), self._pieces(_QUOTED, message))
        found = {*filter(self._is_value, filter(is_distinctive, phrases))}
        for part in self._pieces(_URL_PART, message):
            if any(is_distinctive(text) and self._is_value(text) for text in {unquote(part), unquote_plus(part)}):
                found.add(part)
        for value in sorted(found, key=len, reverse=True):
            message = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", "[erased]", message)
        return message

    def _pieces(self, pattern: re.Pattern[str], text: str) -> Iterator[str]:
        for piece in pattern.findall(text) if self.fields else ():
            yield from {piece.strip(), piece.strip().rstrip(".")}

    def _is_value(self, text: str) -> bool:
        return any(self.has(field, text) for field in self.fields)


_OF_NAMESAKES = erasures.select().where(
    erasures.c.source.in_(sa.select(nodes.c.id).filter_by(last_name=sa.bindparam("node")))
)


class Erasures(Repository):
    def of(self, source: str) -> Erased:
        """Return a source's erasures. They include those of a dropped source that had the same name."""
        rows = self._db.execute(_OF_NAMESAKES, node=source)
        return Erased(Erasure(*row) for row in rows)

    def add(self, source: str, field: str, values: Iterable[str]) -> None:
        secret = self._db.execute(sa.select(erasures.c.secret).limit(1)).scalar() or secrets.token_hex(32)
        common = {"source": source, "field": field, "secret": secret}
        self._put_all(erasures, [common | {"digest": digest} for digest in {_digest(secret, v) for v in values}])

    def adopt(self, source: str) -> None:
        """Copy to a source the erasures of dropped sources of its name, so that they follow it through a rename."""
        rows = self._db.execute(_OF_NAMESAKES, node=source)
        self._put_all(erasures, list({(row.field, row.digest): dict(row._mapping) for row in rows}.values()))

    def pass_on(self, source: str, child: str, fields: Mapping[str, str]) -> None:
        """Erase a source's values in a child too. `fields` maps each field of the child to the one that it copies."""
        rows = self._db.execute(_OF_NAMESAKES, node=source).all()
        copies = {
            (name, row.digest): {**row._mapping, "source": child, "field": name}
            for name, copied in fields.items()
            for row in rows
            if row.field == copied
        }
        self._put_all(erasures, list(copies.values()))

    def export(self) -> list[Erasure]:
        """Return all erasures. This also reads a store of format 2, which a restore is about to replace."""
        if not self._db.has(erasures.name):
            return []
        has_ids = self._db.has(nodes.name)
        names = dict(self._db.execute(sa.select(nodes.c.id, nodes.c.last_name)).all()) if has_ids else {}
        former: dict[str, list[str]] = {}
        renames = sa.select(sa.type_coerce(events.c.subject, sa.Text), events.c.detail).where(
            events.c.kind == "renamed"
        )
        for node_id, detail in self._db.execute(renames.order_by(events.c.id.desc())):
            former.setdefault(node_id, []).append(detail["was"])
        return [
            Erasure(
                name := names.get(node_id, node_id), field, digest, secret, (node_id, name, *former.get(node_id, ()))
            )
            for node_id, field, digest, secret in self._db.execute(_by_id.select())
        ]

    def restore(self, carried: Iterable[Erasure]) -> dict[str, tuple[str, ...]]:
        """Add the erasures that this store lacks. Return the sources that got any, each with its aliases.

        An erasure goes to the node that it was made in, whatever that is called here. It also goes to the node that
        has its name, because the project's files may be newer than the store.
        """
        registry, present = Nodes(self._db), {tuple(row)[:3] for row in self._db.execute(_by_id.select())}
        names = dict(self._db.execute(sa.select(nodes.c.id, nodes.c.last_name)).all())
        live, changed = {node.name: node.id for node in registry.all().values()}, {}
        for erasure in carried:
            ids = [alias for alias in erasure.known_as if alias in names]
            ids += [live[alias] for alias in erasure.known_as if alias in live]
            if not ids:
                registry.register({erasure.source: "source"})
                live[erasure.source] = node_id = registry.all()[erasure.source].id
                names[node_id] = erasure.source
            for node_id in {*ids[:1], *filter(None, [live.get(erasure.source)])}:
                if (row := (node_id, erasure.field, erasure.digest)) not in present:
                    self._write(_by_id.insert().values((*row, erasure.secret)))
                    present.add(row)
                    changed[names[node_id]] = erasure.known_as
        return {name: aliases for name, aliases in changed.items() if name in live}
