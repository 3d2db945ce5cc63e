"""Each node's pointer to its verified revision, and the only computation of a node's state and age.

The state is a query over plain columns, so it stays true while no process of ours is running.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import CLOCK_SKEW, FreshnessStatus, ReasonCode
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
"""Every node that has been judged has a row. A publication's `revision` is its version, and a union has none."""
inputs = table(
    "verified_inputs",
    sa.Column("name", NodeRef, primary_key=True),
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
)
"""The revisions behind each node's verified table, at any depth. A source lists itself too."""
lifecycle(pointers, inputs, drop=delete, reset=delete, rewind=keep, erase=keep, prune=keep)


def _expiry(pointer: sa.FromClause) -> sa.ColumnElement[Any]:
    """Return SQL for when a pointer expires. A limit that was loosened after verification makes nothing fresher."""
    is_tightened = pointer.c.tightened_to < pointer.c.expires_at
    return sa.case((is_tightened, pointer.c.tightened_to), else_=pointer.c.expires_at)


def _reason_and_cause(now: datetime | None) -> tuple[sa.ColumnElement[Any], sa.ColumnElement[Any]]:
    """Return SQL for why a node is retained, which is null if it is not, and for the id of the first cause."""
    clock: sa.ColumnElement[Any] = sa.func.statement_timestamp() if now is None else sa.bindparam("now", now, Moment)
    skew = sa.text(f"interval '{CLOCK_SKEW.total_seconds()} s'")
    latest_plausible = clock + skew if now is None else sa.bindparam("latest", now + CLOCK_SKEW, Moment)

    def reason_in(pointer: sa.FromClause) -> sa.ColumnElement[Any]:
        return sa.case(
            (pointer.c.is_held, "held"),
            (pointer.c.data_as_of > latest_plausible, "future"),
            (clock > _expiry(pointer), "stale"),
            (clock > pointer.c.deliver_by, "undelivered"),
        )

    def has_revision(*conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
        return sa.exists().where(revisions.c.source == inputs.c.source, *conditions).correlate(inputs)

    input_pointer, further = pointers.alias("input_pointer"), inputs.alias("further")
    input_reason = sa.case(
        (sources.c.is_failing, "failed"),
        (~has_revision(revisions.c.number == inputs.c.revision), "undone"),
        (has_revision(revisions.c.number == inputs.c.revision, revisions.c.cause == "sample"), "sample"),
        (has_revision(revisions.c.number > inputs.c.revision, revisions.c.rewound_to < inputs.c.revision), "undone"),
        else_=reason_in(input_pointer),
    )
    # A node has more inputs than any node that it reads, so the one with the fewest is furthest upstream.
    depth = sa.select(sa.func.count()).where(further.c.name == inputs.c.source).correlate(inputs).scalar_subquery()
    joined = inputs.outerjoin(input_pointer, input_pointer.c.name == inputs.c.source).outerjoin(
        sources, sources.c.name == inputs.c.source
    )

    def of_first_input(column: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
        query = sa.select(column).select_from(joined).where(inputs.c.name == pointers.c.name, input_reason.is_not(None))
        return query.order_by(depth, inputs.c.source).limit(1).correlate(pointers).scalar_subquery()

    cause = sa.func.coalesce(of_first_input(sa.type_coerce(inputs.c.source, sa.Text)), nodes.c.id)
    return sa.func.coalesce(of_first_input(input_reason), reason_in(pointers)), cause


def _reconciled_at() -> sa.ColumnElement[Any]:
    """Return SQL for the oldest comparison among the sources behind a node, which is null if any has had none."""
    further = inputs.alias("derived")
    is_derived = sa.exists().where(further.c.name == inputs.c.source, further.c.source != further.c.name)
    is_shown = sa.and_(revisions.c.source == inputs.c.source, revisions.c.number == inputs.c.revision)
    time = revisions.c.reconciled_at
    oldest = sa.select(sa.case((sa.func.count(time) == sa.func.count(), sa.func.min(time))))
    behind = oldest.select_from(inputs.outerjoin(revisions, is_shown)).where(inputs.c.name == pointers.c.name)
    has_upstream = sa.or_(~is_derived.correlate(inputs), revisions.c.has_parent_table)
    return behind.where(has_upstream).correlate(pointers).scalar_subquery()


def standings(now: datetime | None, declared: Collection[str] = ()) -> sa.Select[Any]:
    """Return the query behind `verified._freshness`. Without `now`, it reads PostgreSQL's clock.

    The `declared` names have a row even if nothing is stored of them yet.
    """
    reason, _ = _reason_and_cause(now)
    state = sa.case(
        (pointers.c.data_as_of.is_(None), "none"),
        (reason.is_not(None), "retained"),
        (pointers.c.is_empty, "quiet"),
        else_="current",
    )
    times = (pointers.c.data_as_of, _expiry(pointers).label("expires_at"), _reconciled_at().label("reconciled_at"))
    shown = (nodes.c.name, state.label("state"), pointers.c.revision, *times)
    known = nodes.outerjoin(pointers, pointers.c.name == nodes.c.id)
    is_loaded = sa.exists().where(sources.c.name == nodes.c.id).correlate(nodes)
    has_state = sa.or_(pointers.c.name.is_not(None), is_loaded)
    is_listed = sa.or_(has_state, nodes.c.name.in_(declared)) if declared else has_state
    return sa.select(*shown).select_from(known).where(is_listed, sa.func.substr(nodes.c.name, 1, 1) != "_")


@cache
def _standings(of_one_node: bool) -> sa.Executable:
    """Return `standings` with its times as parameters. Building it takes much longer than running it."""
    query = standings(datetime.now(UTC))
    return query.where(nodes.c.name == sa.bindparam("node")) if of_one_node else query


@dataclass(frozen=True)
class Objection:
    """Why a node is retained."""

    code: ReasonCode
    cause: str
    """The node furthest upstream that the code applies to. It can be the retained node itself."""


@dataclass(frozen=True)
class VerifiedSpan:
    """The time during which a source's verified tables showed one revision."""

    revision: int
    since: datetime
    until: datetime | None


class Verified(Repository):
    def standings(self, name: str | None = None) -> dict[str, FreshnessStatus]:
        now = self._db.now()
        found = self._db.execute(_standings(name is not None), now=now, latest=now + CLOCK_SKEW, node=name)
        return {row.name: FreshnessStatus(*row) for row in found}

    def explained(self, name: str | None = None) -> dict[str, tuple[FreshnessStatus, Objection | None]]:
        """Return the same rows as `standings`, each with the reason why it is retained or held."""
        now = self._db.now()
        reason, cause = _reason_and_cause(now)
        named = sa.select(nodes.c.id, nodes.c.last_name)
        query = standings(now).add_columns(reason, cause)
        rows = self._db.execute(query if name is None else query.where(nodes.c.name == name)).all()
        causes = {cause_id for *_, code, cause_id in rows if code}
        names = dict(self._db.execute(named.where(nodes.c.id.in_(causes))).all()) if causes else {}
        return {
            fields[0]: (FreshnessStatus(*fields), code and Objection(code, names[cause_id]))
            for *fields, code, cause_id in rows
        }

    def inputs_of(self, names: Collection[str]) -> dict[str, int]:
        """Return the revisions behind the verified tables of these nodes, at any depth."""
        query = sa.select(inputs.c.source, inputs.c.revision).join(nodes, nodes.c.id == inputs.c.name)
        rows = self._db.execute(query.where(nodes.c.name.in_(names)).order_by(inputs.c.revision.desc()))
        return dict(rows.all())  # of several revisions of a node, the oldest comes last and stays

    def standing(self, name: str) -> FreshnessStatus:
        return self.standings(name).get(name, FreshnessStatus(name))

    def revision(self, source: str) -> int | None:
        revision: int | None = self._db.execute(sa.select(pointers.c.revision).filter_by(name=source)).scalar()
        return revision

    def spans(self, source: str) -> list[VerifiedSpan]:
        """Return the kept revisions that have been verified, newest first."""
        columns = sa.select(revisions.c.number, revisions.c.verified_since, revisions.c.verified_until)
        query = columns.where(revisions.c.source == source, revisions.c.verified_since.is_not(None))
        return [VerifiedSpan(*row) for row in self._db.execute(query.order_by(revisions.c.number.desc()))]

    def _begin_span(self, source: str, revision: int) -> None:
        now, update = self._db.now(), revisions.update().filter_by(source=source)
        if (previous := self.revision(source)) not in (None, revision):
            self._write(update.filter_by(number=previous).values(verified_until=now))
        self._write(update.filter_by(number=revision, verified_since=None).values(verified_since=now))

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
        """Point a node at a revision. `shows` has the revisions that it reads, whose own inputs are added here."""
        times = {"data_as_of": data_as_of, "expires_at": expires_at, "tightened_to": None, "deliver_by": None}
        with self._db.transaction():
            if revision is not None and name in shows:
                self._begin_span(name, revision)
            self._put(pointers, name=name, revision=revision, is_empty=is_empty, is_held=False, **times)
            upstream = shows.keys() - {name}
            behind = {**(self.inputs_of(upstream) if upstream else {}), **shows}
            self._write(inputs.delete().filter_by(name=name))
            self._put_all(inputs, [{"name": name, "source": node, "revision": behind[node]} for node in behind])

    def is_at(self, name: str, shows: Mapping[str, int], data_as_of: datetime, expires_at: datetime) -> bool:
        """Return whether `move` would change nothing, given all the revisions behind a node."""
        times = {"data_as_of": data_as_of, "expires_at": expires_at, "tightened_to": None}
        is_same = self._db.execute(sa.select(pointers.c.revision).filter_by(name=name, is_held=False, **times)).first()
        return is_same is not None and self.inputs_of([name]) == shows

    def source_times(self, names: Collection[str]) -> dict[str, list[tuple[str, int, datetime]]]:
        """Return, for each of these nodes, the loaded revisions behind it: each one's node, number and freshness."""
        same = (revisions.c.source == inputs.c.source) & (revisions.c.number == inputs.c.revision)
        query = sa.select(nodes.c.name, inputs.c.source, inputs.c.revision, revisions.c.fresh_as_of)
        query = query.select_from(inputs.join(nodes, nodes.c.id == inputs.c.name).join(revisions, same))
        is_loaded = (revisions.c.cause != "build", revisions.c.fresh_as_of.is_not(None))
        found: dict[str, list[tuple[str, int, datetime]]] = {}
        for name, source, revision, fresh_as_of in self._db.execute(query.where(nodes.c.name.in_(names), *is_loaded)):
            found.setdefault(name, []).append((source, revision, fresh_as_of))
        return found

    def mark(self, name: str, *, is_held: bool, deliver_by: datetime | None = None) -> None:
        self._put(pointers, name=name, is_held=is_held, deliver_by=deliver_by)

    def tighten(self, name: str, revision: int | None, to: datetime) -> None:
        """Record when a node expires under the limits that are declared now. Write only if that has changed."""
        is_node = (pointers.c.name == name, pointers.c.revision == revision)
        row = self._db.execute(sa.select(pointers.c.expires_at, pointers.c.tightened_to).where(*is_node)).first()
        if row and row.expires_at and row.tightened_to != (earlier := to if to < row.expires_at else None):
            self._write(pointers.update().where(*is_node).values(tightened_to=earlier))

    def forget(self, source: str) -> None:
        self._write(pointers.delete().filter_by(name=source))
        self._write(inputs.delete().filter_by(name=source))
