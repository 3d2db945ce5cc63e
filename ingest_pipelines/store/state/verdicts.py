"""What the gates last said, and what they compare with: the last verified revision and the approved config."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from ingest_pipelines.domain import Verdict
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef


@dataclass(frozen=True)
class VerifiedSize:
    revision: int
    rows: int


@dataclass(frozen=True)
class ApprovedConfig:
    """The settings under which a source was first loaded, or last approved."""

    settings: dict[str, str]
    since: datetime
    upstream_parts: dict[str, str] = field(default_factory=dict)
    """The hashes that tell which setting has changed when `settings["upstream"]` differs."""


@dataclass(frozen=True)
class Screening:
    """A record that no row of a revision met a suspect condition when it was checked."""

    revision: int
    condition: str
    at: datetime


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    at: datetime


verdicts = table(
    "verdicts",
    sa.Column("subject", NodeRef, primary_key=True),
    sa.Column("gate", sa.Text, primary_key=True),
    sa.Column("verdict", Stored(Verdict), nullable=False),
    sa.Column("at", Moment, nullable=False),
)
verified = table(
    "verified",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("rows", sa.BigInteger, nullable=False),
)
screenings = table(
    "screenings",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("screening", Stored(Screening), nullable=False),
)
configs = table(
    "approved_configs",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("config", Stored(ApprovedConfig), nullable=False),
)
lifecycle(verdicts, drop=delete, reset=keep, rewind=keep, erase=delete, prune=keep)
lifecycle(
    verified,
    drop=delete,
    reset=keep,
    rewind=keep,
    erase=keep,
    prune=lambda scope, event: Verdicts(scope.db).prune(scope.node, event.oldest_revision),
)
lifecycle(screenings, configs, drop=delete, reset=keep, rewind=keep, erase=keep, prune=keep)
_CONFIG = sa.select(configs.c.config).filter_by(source=sa.bindparam("node"))


class Verdicts(Repository):
    def approved_config(self, source: str) -> ApprovedConfig | None:
        found: ApprovedConfig | None = self._db.execute(_CONFIG, node=source).scalar()
        return found

    def approve_config(self, source: str, settings: dict[str, str], upstream_parts: dict[str, str]) -> None:
        self._put(configs, source=source, config=ApprovedConfig(settings, self._db.now(), upstream_parts))

    def record(self, given: Sequence[Verdict]) -> None:
        with self._db.transaction():
            for verdict in sorted(
                given, key=lambda verdict: (verdict.subject, verdict.gate)
            ):  # one order, so no deadlock
                self._put(verdicts, subject=verdict.subject, gate=verdict.gate, verdict=verdict, at=self._db.now())

    def latest(self, subject: str | None = None) -> list[Judgement]:
        query = sa.select(verdicts.c.verdict, verdicts.c.at).order_by(verdicts.c.subject, verdicts.c.gate)
        if subject is not None:
            query = query.where(verdicts.c.subject == subject)
        return [Judgement(*row) for row in self._db.execute(query)]

    def forget(self, subject: str) -> None:
        """Delete a node's verdicts. They come back the next time that its gates run."""
        self._write(verdicts.delete().filter_by(subject=subject))

    def last_verified(self, source: str, up_to: int) -> VerifiedSize | None:
        """Return the size that was last verified at or before revision `up_to`, and the first revision to have it."""
        earlier = (verified.c.source == source, verified.c.revision <= up_to)
        query = sa.select(verified.c.revision, verified.c.rows).where(*earlier).order_by(verified.c.revision.desc())
        found = self._db.execute(query.limit(1)).first()
        return VerifiedSize(*found) if found else None

    def mark_verified(self, source: str, revision: int, rows: int) -> None:
        if (last := self.last_verified(source, revision)) is None or last.rows != rows:
            self._put(verified, source=source, revision=revision, rows=rows)

    def screening(self, source: str) -> Screening | None:
        query = sa.select(screenings.c.screening).filter_by(source=source)
        found: Screening | None = self._db.execute(query).scalar()
        return found

    def mark_screened(self, source: str, screening: Screening) -> None:
        self._put(screenings, source=source, screening=screening)

    def prune(self, source: str, oldest: int) -> None:
        if last := self.last_verified(source, oldest):
            self._write(verified.delete().where(verified.c.source == source, verified.c.revision < last.revision))
