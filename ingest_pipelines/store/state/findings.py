"""The findings that loads recorded, and the approvals of all findings, which are kept permanently."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

import sqlalchemy as sa

from ingest_pipelines.domain import Finding
from ingest_pipelines.store.lifecycle import delete, delete_where, keep, lifecycle, redact
from ingest_pipelines.store.repository import Moment, Repository, Stored, serial, table
from ingest_pipelines.store.state.nodes import NodeRef


@dataclass(frozen=True)
class Approval:
    finding: Finding
    by: str
    reason: str
    at: datetime


findings = table(
    "findings",
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("subject", NodeRef, nullable=False, index=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("summary", sa.Text, nullable=False),
)
approvals = table(
    "approvals",
    serial(),
    sa.Column("subject", NodeRef, nullable=False, index=True),
    sa.Column("finding_id", sa.Text, nullable=False, index=True),
    sa.Column("finding", Stored(Finding), nullable=False),
    sa.Column("by", sa.Text, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
    sa.Column("at", Moment, nullable=False),
)
lifecycle(
    findings,
    drop=delete,
    reset=delete_where(lambda event: findings.c.kind == "missing-column"),
    rewind=keep,
    erase=redact("summary"),
    prune=keep,
)
lifecycle(approvals, drop=keep, reset=keep, rewind=keep, erase=redact("finding.summary", "reason"), prune=keep)


class Findings(Repository):
    def record(self, finding: Finding) -> None:
        self._put(findings, **vars(finding))

    def recorded(self, subject: str | None = None, kind: str | None = None) -> list[Finding]:
        """Return the recorded findings, whether or not they are approved."""
        return self._select(subject, kind, with_approved=True)

    def unapproved(self, subject: str | None = None, kind: str | None = None) -> list[Finding]:
        return self._select(subject, kind, with_approved=False)

    def withdraw(self, finding: Finding) -> None:
        self._write(findings.delete().where(findings.c.id == finding.id))

    def approve(self, approval: Approval) -> None:
        self._add(approvals, subject=approval.finding.subject, finding_id=approval.finding.id, **vars(approval))

    def is_approved(self, finding: Finding) -> bool:
        return bool(self._db.execute(sa.select(approvals.c.id).where(approvals.c.finding_id == finding.id)).first())

    def approvals(self, subject: str) -> list[Approval]:
        """Return a subject's approvals, oldest first."""
        query = sa.select(approvals.c.finding, approvals.c.by, approvals.c.reason, approvals.c.at)
        rows = self._db.execute(query.where(approvals.c.subject == subject).order_by(approvals.c.id))
        return [Approval(replace(finding, subject=subject), *rest) for finding, *rest in rows]

    def _select(self, subject: str | None, kind: str | None, *, with_approved: bool) -> list[Finding]:
        wanted = {name: value for name, value in {"subject": subject, "kind": kind}.items() if value}
        return [Finding(**row._mapping) for row in self._db.execute(_query(tuple(wanted), with_approved), **wanted)]


@cache
def _query(filters: tuple[str, ...], with_approved: bool) -> sa.Executable:
    query = findings.select().filter_by(**{name: sa.bindparam(name) for name in filters}).order_by(findings.c.id)
    return query if with_approved else query.where(findings.c.id.not_in(sa.select(approvals.c.finding_id)))
