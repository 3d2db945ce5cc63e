"""The record of every cycle, and the summaries that outlive it."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from datetime import date, datetime
from functools import cache
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import Counts, Cursor, Outcome
from ingest_pipelines.store.lifecycle import Erase, Prune, Scope, delete, in_turn, keep, lifecycle, redact
from ingest_pipelines.store.repository import Day, Moment, Repository, Stored, serial, table
from ingest_pipelines.store.state.nodes import NodeRef


@dataclass(frozen=True)
class Timings:
    """Seconds spent waiting for the upstream, normalizing, and writing."""

    read: float = 0
    transform: float = 0
    commit: float = 0


@dataclass(frozen=True)
class Run:
    """The record of one cycle. It has no outcome while it runs, or until it is found to have been killed."""

    source: str
    kind: str
    started_at: datetime
    version: str
    """The version of the product."""
    definition_hash: str
    id: int = 0
    ended_at: datetime | None = None
    """When it ended. While it runs, this is the time of its last commit."""
    outcome: Outcome | None = None
    abandoned: bool = False
    counts: Counts = Counts()
    timings: Timings = Timings()
    cursor: Cursor | None = None
    revision: int | None = None
    """The revision that it sealed."""
    error: str | None = None
    error_code: str | None = None
    """The code of the error, if the run failed."""
    reasons: dict[str, int] = field(default_factory=dict)
    """Why records failed: the commonest reasons, each with its count."""

    @property
    def seconds(self) -> float:
        return max(0.0, ((self.ended_at or self.started_at) - self.started_at).total_seconds())


@dataclass(frozen=True)
class Summary:
    """The totals of several runs."""

    ok: int = 0
    degraded: int = 0
    failed: int = 0
    abandoned: int = 0
    records_written: int = 0
    records_skipped: int = 0
    records_failed: int = 0
    records_deleted: int = 0
    seconds: float = 0

    @property
    def runs(self) -> int:
        return self.ok + self.degraded + self.failed


def _sums() -> list[sa.Column[Any]]:
    return [sa.Column(f.name, sa.Double if f.type is float else sa.BigInteger, nullable=False) for f in fields(Summary)]


runs = table(
    "runs",
    serial(),
    sa.Column("source", NodeRef, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("started_at", Moment, nullable=False),
    sa.Column("ended_at", Moment),
    sa.Column("outcome", sa.Text),
    sa.Column("abandoned", sa.Boolean, nullable=False),
    sa.Column("counts", Stored(Counts), nullable=False),
    sa.Column("timings", Stored(Timings), nullable=False),
    sa.Column("cursor", Stored(Cursor)),
    sa.Column("revision", sa.Integer),
    sa.Column("error", sa.Text),
    sa.Column("error_code", sa.Text),
    sa.Column("reasons", Stored(dict[str, int]), nullable=False),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("definition_hash", sa.Text, nullable=False),
    sa.Index("_ingest_runs_by_source", "source", "id"),
    sa.Index("_ingest_runs_by_kind", "source", "kind", "id"),
)
_UNFINISHED = runs.c.outcome.is_(None)
# The index is partial, because the planner would ignore a full index in which nearly all runs end well.
sa.Index("_ingest_runs_unfinished", runs.c.source, sqlite_where=_UNFINISHED, postgresql_where=_UNFINISHED)
days = table(
    "run_days", sa.Column("day", Day, primary_key=True), sa.Column("source", NodeRef, primary_key=True), *_sums()
)
totals = table("run_totals", sa.Column("source", NodeRef, primary_key=True), *_sums())


def _erase(scope: Scope, event: Erase) -> None:
    """Clear the reasons of failed records whole, because they may show other fields of an erased record."""
    scope.db.execute(runs.update().where(scope.rows).values(reasons={}))


def _prune(scope: Scope, event: Prune) -> None:
    # Ids grow with time, so the first run to keep is found without reading the ones after it.
    kept = sa.select(runs.c.id).where(scope.rows, runs.c.started_at.between(event.runs_before, event.now))
    first_kept = kept.order_by(runs.c.id).limit(1).scalar_subquery()
    scope.db.execute(runs.delete().where(scope.rows, runs.c.id < first_kept))


lifecycle(runs, drop=delete, reset=keep, rewind=keep, erase=in_turn(_erase, redact("error")), prune=_prune)
lifecycle(days, totals, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)

_UPDATE = runs.update().where(runs.c.id == sa.bindparam("run"))
_UNFINISHED_OF = runs.select().where(_UNFINISHED, runs.c.source == sa.bindparam("node"))


class Runs(Repository):
    def start(self, run: Run) -> int:
        return self._add(runs, **_columns(run))

    def update(self, run: Run) -> None:
        self._write(_UPDATE, run=run.id, **_columns(run))

    def finish(self, run: Run) -> None:
        summary = Summary(
            int(run.outcome == "ok"),
            int(run.outcome == "degraded"),
            int(run.outcome == "failed"),
            int(run.abandoned),
            run.counts.written,
            run.counts.skipped,
            run.counts.failed,
            run.counts.deleted,
            run.seconds,
        )
        with self._db.transaction():
            self.update(run)
            for target, key in ((days, {"day": run.started_at.date()}), (totals, {})):
                self._write(_add_to_sums(self._db.insert, target), [{"source": run.source, **key, **vars(summary)}])

    def unfinished(self, source: str | None = None) -> list[Run]:
        """Return the runs without an outcome, oldest first. Sorting in SQL would keep SQLite from using their index."""
        query = runs.select().where(_UNFINISHED) if source is None else _UNFINISHED_OF
        return sorted((Run(**row._mapping) for row in self._db.execute(query, node=source)), key=lambda run: run.id)

    def recent(self, source: str, limit: int = 20) -> list[Run]:
        """Return a source's latest runs, newest first."""
        return self._select(runs.c.source == source, limit=limit)

    def recent_of_kind(self, source: str, kind: str, limit: int = 20) -> list[Run]:
        """Return a source's latest runs of one kind, newest first."""
        return self._select(runs.c.source == source, runs.c.kind == kind, limit=limit)

    def concluded_reconciliations(self, source: str, limit: int) -> list[Run]:
        """Return the latest cycles in which a reconciliation finished or failed, newest first."""
        has_concluded = sa.or_(runs.c.outcome == "failed", sa.and_(~_UNFINISHED, ~runs.c.abandoned))
        return self._select(runs.c.source == source, runs.c.kind == "reconcile", has_concluded, limit=limit)

    def reconciliation_error(self, source: str) -> str | None:
        """Return the error of a failed reconciliation, until a later one finishes."""
        return next((run.error for run in self.concluded_reconciliations(source, 1) if run.outcome == "failed"), None)

    def that_sealed(self, source: str, revision: int) -> Run | None:
        return next(iter(self._select(runs.c.source == source, runs.c.revision == revision, limit=1)), None)

    def by_day(self, since: date) -> dict[str, dict[date, Summary]]:
        summaries: dict[str, dict[date, Summary]] = {}
        for day, source, *sums in self._db.execute(days.select().where(days.c.day >= since)):
            summaries.setdefault(source, {})[day] = Summary(*sums)
        return summaries

    def totals(self) -> dict[str, Summary]:
        return {source: Summary(*sums) for source, *sums in self._db.execute(totals.select())}

    def _select(self, *conditions: sa.ColumnElement[bool], limit: int | None = None) -> list[Run]:
        query = runs.select().where(*conditions).order_by(runs.c.id.desc()).limit(limit)
        return [Run(**row._mapping) for row in self._db.execute(query)]


@cache
def _add_to_sums(insert_into: Callable[[sa.Table], Any], target: sa.Table) -> Any:
    insert = insert_into(target)
    added = {total.name: target.c[total.name] + insert.excluded[total.name] for total in fields(Summary)}
    return insert.on_conflict_do_update(index_elements=list(target.primary_key), set_=added)


def _columns(run: Run) -> dict[str, Any]:
    return {name: value for name, value in vars(run).items() if name != "id"}
