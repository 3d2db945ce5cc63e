"""Records that could not be stored."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from ingest_pipelines.domain import CursorValue
from ingest_pipelines.store.lifecycle import (
    Rewind,
    Scope,
    delete,
    delete_among,
    delete_where,
    in_turn,
    lifecycle,
    redact,
)
from ingest_pipelines.store.repository import Moment, Repository, Stored, serial, table
from ingest_pipelines.store.state.nodes import NodeRef

DeadLetterState = Literal["open", "resolved", "discarded"]


@dataclass(frozen=True)
class DeadLetter:
    source: str
    raw: str
    """The record as JSON."""
    reason: str
    place: str
    first_seen_at: datetime
    last_seen_at: datetime
    revision: int
    """The revision that was open when this letter was last opened."""
    key: str | None = None
    cursor_value: CursorValue | None = None
    """The record's cursor value. Like `key`, it is None if it could not be read."""
    replayable: bool = True
    """False if `raw` is input that never became a record."""
    unshaped: bool = False
    """True if the source's function failed on the record, so a replay must shape it again."""
    id: int = 0
    attempts: int = 1
    state: DeadLetterState = "open"
    approved: bool = False
    closed_in: int | None = None
    """The open revision when it was resolved or discarded."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.raw.encode()).hexdigest()[:32]


@dataclass(frozen=True)
class DeadLetterCount:
    open: int = 0
    unapproved: int = 0
    newest_unapproved: int = 0
    """The id of the newest unapproved letter."""


letters = table(
    "dead_letters",
    serial(),
    sa.Column("source", NodeRef, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("raw", sa.Text, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("place", sa.Text, nullable=False),
    sa.Column("first_seen_at", Moment, nullable=False),
    sa.Column("last_seen_at", Moment, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("key", sa.Text),
    sa.Column("cursor_value", Stored(CursorValue)),
    sa.Column("replayable", sa.Boolean, nullable=False),
    sa.Column("unshaped", sa.Boolean, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("approved", sa.Boolean, nullable=False),
    sa.Column("closed_in", sa.Integer),
    sa.UniqueConstraint("source", "digest"),
    sa.Index("_ingest_dead_letters_by_state", "state", "source", "key"),
)
_FIELDS = [column for column in letters.c if column.name != "digest"]
_OPEN = letters.c.state == "open"
_OPEN_KEYS = (
    sa.select(letters.c.key)
    .where(_OPEN, letters.c.source == sa.bindparam("node"), letters.c.key.is_not(None))
    .limit(sa.bindparam("most"))
)
_ANY_OPEN = sa.select(letters.c.id).where(_OPEN, letters.c.source == sa.bindparam("node")).limit(1)


def _rewind(scope: Scope, event: Rewind) -> None:
    """Reopen the letters that an undone revision had resolved, and resolve those that will be read again."""
    update, to = letters.update().where(scope.rows), event.to.number
    undone = (letters.c.state == "resolved", letters.c.revision <= to, letters.c.closed_in > to)
    scope.db.execute(update.where(*undone).values(state="open", closed_in=None))
    scope.db.execute(
        update.where(_OPEN, letters.c.revision > to).values(state="resolved", closed_in=event.open_revision)
    )


lifecycle(
    letters,
    drop=delete,
    reset=delete,
    rewind=_rewind,
    erase=in_turn(delete_among("id", lambda event: event.dead_letters), redact("reason")),
    prune=delete_where(lambda event: ~_OPEN & (letters.c.last_seen_at < event.runs_before)),
)


class DeadLetters(Repository):
    def put(self, incoming: Sequence[DeadLetter]) -> None:
        """Store letters. A letter whose raw record is already stored replaces the old letter and keeps its id."""
        rows = [
            {name: v for name, v in vars(letter).items() if name != "id"} | {"digest": letter.digest}
            for letter in incoming
        ]
        self._put_all(letters, rows, unique=("source", "digest"))

    def with_digests(self, source: str, digests: Sequence[str]) -> dict[str, DeadLetter]:
        return {letter.digest: letter for letter in self._among(source, letters.c.digest, digests)}

    def with_ids(self, source: str, ids: Sequence[int]) -> list[DeadLetter]:
        return list(self._among(source, letters.c.id, ids))

    def open_for_keys(self, source: str, keys: Sequence[str]) -> list[DeadLetter]:
        """Return the open letters with these keys. Every commit calls this, so it looks up the smaller key set."""
        if not (keys and self.has_open(source)):
            return []
        if len(waiting := self._db.execute(_OPEN_KEYS, node=source, most=len(keys)).scalars().all()) < len(keys):
            keys = list(set(waiting).intersection(keys))
        return list(self._among(source, letters.c.key, keys, _OPEN))

    def open(self, source: str, after: int = 0, limit: int | None = None) -> list[DeadLetter]:
        """Return the open letters with an id above `after`, oldest first."""
        if not self.has_open(source):
            return []
        return self._select(_OPEN, letters.c.source == source, letters.c.id > after, limit=limit)

    def has_open(self, source: str) -> bool:
        return self._db.memory.recall(letters, source, lambda: bool(self._db.execute(_ANY_OPEN, node=source).first()))

    def all(self, source: str) -> list[DeadLetter]:
        return self._select(letters.c.source == source)

    def delete(self, ids: Sequence[int]) -> None:
        if ids:
            self._write(
                letters.delete().where(letters.c.id == sa.bindparam("wanted")),
                [{"wanted": letter_id} for letter_id in ids],
            )

    def count(self, source: str) -> DeadLetterCount:
        return self.counts(source).get(source, DeadLetterCount())

    def counts(self, source: str | None = None) -> dict[str, DeadLetterCount]:
        unapproved = sa.case((letters.c.approved, sa.null()), else_=letters.c.id)
        numbers = (sa.func.count(), sa.func.count(unapproved), sa.func.coalesce(sa.func.max(unapproved), 0))
        query = sa.select(letters.c.source, *numbers).where(_OPEN).group_by(letters.c.source)
        if source is not None:
            query = query.where(letters.c.source == source)
        return {name: DeadLetterCount(*totals) for name, *totals in self._db.execute(query)}

    def close(self, ids: Sequence[int], state: DeadLetterState, revision: int) -> None:
        if ids:
            update = letters.update().where(letters.c.id == sa.bindparam("wanted"))
            self._write(update.values(state=state, closed_in=revision), [{"wanted": letter_id} for letter_id in ids])

    def resolve_unseen(self, source: str, since: datetime, until: datetime, revision: int) -> None:
        """Resolve the open letters whose record was not seen between the two times."""
        unseen = (_OPEN, letters.c.source == source, ~letters.c.last_seen_at.between(since, until))
        self._write(letters.update().where(*unseen).values(state="resolved", closed_in=revision))

    def resolve_all(self, source: str, revision: int) -> None:
        self._write(
            letters.update().where(_OPEN, letters.c.source == source).values(state="resolved", closed_in=revision)
        )

    def approve(self, source: str, up_to_id: int) -> None:
        self._write(
            letters.update().where(_OPEN, letters.c.source == source, letters.c.id <= up_to_id).values(approved=True)
        )

    def revoke_approvals(self, source: str, opened_in: int) -> None:
        """Revoke the automatic approval of the letters that were opened in a revision."""
        opened = (_OPEN, letters.c.source == source, letters.c.revision == opened_in)
        self._write(letters.update().where(*opened).values(approved=False))

    def _among(
        self, source: str, column: sa.ColumnElement[Any], values: Sequence[Any], *conditions: sa.ColumnElement[bool]
    ) -> Iterator[DeadLetter]:
        for start in range(0, len(values), 1000):
            some = column.in_(values[start : start + 1000])
            yield from self._select(letters.c.source == source, some, *conditions)

    def _select(self, *conditions: sa.ColumnElement[bool], limit: int | None = None) -> list[DeadLetter]:
        query = sa.select(*_FIELDS).where(*conditions).order_by(letters.c.id).limit(limit)
        return [DeadLetter(**row._mapping) for row in self._db.execute(query)]
