"""The bookkeeping that may quote a record: messages, evidence and the inbox."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import sqlalchemy as sa

from ingest_pipelines.store.repository import Repository
from ingest_pipelines.store.state.erasures import Erased
from ingest_pipelines.store.state.event_decisions import event_decisions
from ingest_pipelines.store.state.findings import approvals, findings
from ingest_pipelines.store.state.inbox import inbox
from ingest_pipelines.store.state.nodes import Nodes
from ingest_pipelines.store.state.publications import pointers
from ingest_pipelines.store.state.runs import runs
from ingest_pipelines.store.state.sources import sources
from ingest_pipelines.store.state.verdicts import verdicts


class Quotes(Repository):
    def erase(self, source: str, erased: Erased) -> None:
        """Evidence and the reasons of dead letters go whole, as they may show a record's other fields."""
        self._write(verdicts.delete().filter_by(subject=source))
        self._write(runs.update().filter_by(source=source).values(reasons={}))
        for column, owner in ((runs.c.error, runs.c.source), (findings.c.summary, findings.c.subject)):
            for text in self._db.execute(sa.select(column).where(owner == source).distinct()).scalars().all():
                if text and erased.is_in(text):
                    self._write(column.table.update().where(column == text).values({column: erased.hide(text)}))
        for row in self._db.execute(approvals.select().filter_by(subject=source)).all():
            finding = replace(row.finding, summary=erased.hide(row.finding.summary))
            self._write(approvals.update().filter_by(id=row.id).values(finding=finding, reason=erased.hide(row.reason)))
        for state in self._db.execute(sa.select(sources.c.state).filter_by(name=source)).scalars().all():
            health = replace(state.health, last_error=state.health.last_error and erased.hide(state.health.last_error))
            self._put(sources, name=source, state=replace(state, health=health))
        for name, pointer in self._db.execute(pointers.select()).all():
            if pointer.blocked_by and erased.is_in(pointer.blocked_by):
                self._put(
                    pointers, publication=name, pointer=replace(pointer, blocked_by=erased.hide(pointer.blocked_by))
                )

    def threads_with(self, source: str, ids: Collection[str], erased: Erased) -> tuple[list[str], list[str]]:
        """Of the inbox, those that have one of these entries or quote an erased value, and all their entries' ids."""
        mine = f"from {inbox.name} where source = {self._db.text(Nodes(self._db).id_of(source) or '')}"
        threads = {
            thread
            for batch in self._db.fetch_in_batches(f"select id, thread, body {mine}", 1000)
            for entry, thread, body in batch
            if entry in ids or erased.is_in(body)
        }
        every = self._db.fetch(f"select id, thread {mine}") if threads else []
        return sorted(threads), [entry for entry, thread in every if thread in threads]

    def drop_threads(self, source: str, threads: Sequence[str]) -> None:
        for table in (inbox, event_decisions) if threads else ():
            wanted = table.delete().where(table.c.source == source, table.c.thread == sa.bindparam("wanted"))
            self._write(wanted, [{"wanted": thread} for thread in threads])
