"""The one pointer of each source to its verified revision, and the state of all that readers of SQL see.

The state is a query over plain columns, so that it stays true with no process of ours alive.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import CLOCK_SKEW, Standing
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.nodes import NodeRef, nodes
from ingest_pipelines.store.state.revisions import revisions
from ingest_pipelines.store.state.sources import sources

pointers = table(
    "verified_pointers",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer),
    sa.Column("data_as_of", Moment),
    sa.Column("expires_at", Moment),
    sa.Column("tightened_to", Moment),
    sa.Column("deliver_by", Moment),
    sa.Column("is_empty", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("is_held", sa.Boolean, nullable=False, server_default=sa.false()),
)
"""Of sources, unions of variants, and publications, whose `revision` is their version."""
inputs = table(
    "verified_inputs",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
)
"""What each of those shows. A source has itself."""
lifecycle(pointers, inputs, drop=delete, reset=delete, rewind=keep, erase=keep, prune=keep)

_HAS_NOT_FAILED = '"failures_in_a_row":0,'
"""In a source's stored state. Within a JSON string, the quotes would be escaped."""


def _earlier(one: sa.ColumnElement[Any], other: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    return sa.case((other < one, other), else_=one)


EXPIRY = _earlier(_earlier(pointers.c.expires_at, pointers.c.tightened_to), pointers.c.deliver_by)


def is_objected(latest: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
    """Whether a pointer is retained whatever its age. A time after `latest` is a wrong clock's."""
    own, state = revisions.c.source == inputs.c.source, sources.c.state
    objections = (
        sa.exists().where(sources.c.name == inputs.c.source, state == sa.func.replace(state, _HAS_NOT_FAILED, "")),
        ~sa.exists().where(own, revisions.c.number == inputs.c.revision),
        sa.exists().where(own, revisions.c.number > inputs.c.revision, revisions.c.rewound_to < inputs.c.revision),
    )
    of_an_input = sa.exists().where(inputs.c.name == pointers.c.name, sa.or_(*objections)).correlate(pointers)
    return sa.or_(pointers.c.is_held, pointers.c.data_as_of > latest, of_an_input)


def standings(now: datetime | None, declared: Collection[str] = ()) -> sa.Select[Any]:
    """Without `now`, by PostgreSQL's clock. The `declared` names have a row even if the store has not heard of them."""
    clock: sa.ColumnElement[Any] = sa.func.statement_timestamp() if now is None else sa.literal(now, Moment)
    skew = sa.text(f"interval '{CLOCK_SKEW.total_seconds()} s'")
    latest = clock + skew if now is None else sa.literal(now + CLOCK_SKEW, Moment)
    has_state = sa.or_(pointers.c.name.is_not(None), sa.exists().where(sources.c.name == nodes.c.id))
    state = sa.case(
        (pointers.c.data_as_of.is_(None), "none"),
        (sa.or_(clock > EXPIRY, is_objected(latest)), "retained"),
        (pointers.c.is_empty, "quiet"),
        else_="current",
    )
    expiry = _earlier(pointers.c.expires_at, pointers.c.tightened_to).label("expires_at")
    shown = (nodes.c.name, state.label("state"), pointers.c.revision, pointers.c.data_as_of, expiry)
    known = nodes.outerjoin(pointers, pointers.c.name == nodes.c.id)
    is_listed = sa.or_(has_state, nodes.c.name.in_(declared)) if declared else has_state
    return sa.select(*shown).select_from(known).where(is_listed)


@dataclass(frozen=True)
class VerifiedSpan:
    """The time during which a source's verified tables showed one revision."""

    revision: int
    since: datetime
    until: datetime | None


class Verified(Repository):
    def standings(self, name: str | None = None) -> dict[str, Standing]:
        query = standings(self._db.now())
        query = query if name is None else query.where(query.selected_columns.name == name)
        return {row.name: Standing(*row) for row in self._db.execute(query)}

    def standing(self, name: str) -> Standing:
        return self.standings(name).get(name, Standing(name))

    def revision(self, source: str) -> int | None:
        found: int | None = self._db.execute(sa.select(pointers.c.revision).filter_by(name=source)).scalar()
        return found

    def spans(self, source: str) -> list[VerifiedSpan]:
        """Return the kept revisions that have been verified, newest first."""
        columns = sa.select(revisions.c.number, revisions.c.verified_since, revisions.c.verified_until)
        query = columns.where(revisions.c.source == source, revisions.c.verified_since.is_not(None))
        return [VerifiedSpan(*row) for row in self._db.execute(query.order_by(revisions.c.number.desc()))]

    def _begin_span(self, source: str, revision: int) -> None:
        now, own = self._db.now(), revisions.update().filter_by(source=source)
        if (previous := self.revision(source)) not in (None, revision):
            self._write(own.filter_by(number=previous).values(verified_until=now))
        self._write(own.filter_by(number=revision, verified_since=None).values(verified_since=now))

    def move(
        self,
        name: str,
        revision: int | None,
        shows: Mapping[str, int],
        data_as_of: datetime,
        expires_at: datetime,
        *,
        is_empty: bool,
    ) -> None:
        """`shows` has the revision of each source behind it."""
        times = {"data_as_of": data_as_of, "expires_at": expires_at, "tightened_to": None, "deliver_by": None}
        with self._db.transaction():
            if revision is not None and shows == {name: revision}:
                self._begin_span(name, revision)
            self._put(pointers, name=name, revision=revision, is_empty=is_empty, is_held=False, **times)
            self._write(inputs.delete().filter_by(name=name))
            self._put_all(inputs, [{"name": name, "source": one, "revision": shows[one]} for one in shows])

    def mark(self, name: str, *, is_held: bool, deliver_by: datetime | None = None) -> None:
        self._put(pointers, name=name, is_held=is_held, deliver_by=deliver_by)

    def tighten(self, name: str, revision: int | None, to: datetime) -> None:
        """Note when it expires under the limits that are declared now. It writes only if that has changed."""
        mine = (pointers.c.name == name, pointers.c.revision == revision)
        found = self._db.execute(sa.select(pointers.c.expires_at, pointers.c.tightened_to).where(*mine)).first()
        if found and found.expires_at and found.tightened_to != (earlier := to if to < found.expires_at else None):
            self._write(pointers.update().where(*mine).values(tightened_to=earlier))

    def forget(self, source: str) -> None:
        self._write(pointers.delete().filter_by(name=source))
        self._write(inputs.delete().filter_by(name=source))
