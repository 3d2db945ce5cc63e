"""Queries for sources that read another source's rows: enrichments, with their cache of answers, and children."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from ingest_pipelines.domain import CLOCK_SKEW, exact_json
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Moment, Repository, table
from ingest_pipelines.store.state.nodes import NodeRef

answers = table(
    "answers",
    sa.Column("enrichment", NodeRef, primary_key=True),
    sa.Column("question", sa.Text, primary_key=True),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("at", Moment, nullable=False),
)
lifecycle(answers, drop=delete, reset=delete, rewind=keep, erase=delete, prune=keep)


@dataclass(frozen=True)
class Candidate:
    key: str
    digest: str | None
    """The digest of the inputs from which the existing enriched row was computed, if there is one."""
    values: Sequence[Any]


class Derived(Repository):
    def candidates(
        self,
        parent: Rows,
        derived: Rows,
        *,
        revision: int,
        written_after: int,
        columns: Sequence[Column],
        digest: Column | None,
        after_key: str,
        limit: int,
    ) -> list[Candidate]:
        """Return a revision's rows that were written after `written_after` or are not enriched yet, in key order."""
        enriched = f"from {quote(derived.current_table)} as e where e._key = p._key"
        known = f"(select e.{quote(digest.name)} {enriched})" if digest else "null"
        listed = ", ".join(["p._key", known, *(f"p.{self._db.stored_name(column)}" for column in columns)])
        behind = f"p._key > {self._db.text(after_key)} and (p._rev > {written_after} or {known} is null)"
        fetched = [
            row
            for part in parent.parts(revision, alias="p")
            for row in self._db.fetch(f"select {listed} {part} and {behind} order by p._key limit {limit}")
        ]
        fetched = sorted({row[0]: row for row in fetched}.items())[:limit]
        return [Candidate(key, row[1], exact(columns, row[2:])) for key, row in fetched]

    def rows_after(
        self, rows: Rows, revision: int, columns: Sequence[Column], after_key: str | None, limit: int
    ) -> dict[str, list[Any]]:
        """Return the next rows of a revision by their keys, in key order."""
        condition = "true" if after_key is None else f"_key > {self._db.text(after_key)}"
        return self._by_key(rows, revision, columns, condition, limit)

    def rows_of(
        self, rows: Rows, revision: int, columns: Sequence[Column], keys: Sequence[str]
    ) -> dict[str, list[Any]]:
        """Return the rows of a revision that have these keys."""
        condition = f"_key in ({', '.join(map(self._db.text, keys))})"
        return self._by_key(rows, revision, columns, condition, len(keys)) if keys else {}

    def _by_key(
        self, rows: Rows, revision: int, columns: Sequence[Column], condition: str, limit: int
    ) -> dict[str, list[Any]]:
        listed = ", ".join(["_key", *map(self._db.stored_name, columns)])
        fetched = {
            row[0]: row[1:]
            for part in rows.parts(revision)
            for row in self._db.fetch(f"select {listed} {part} and {condition} order by _key limit {limit}")
        }
        return {key: exact(columns, fetched[key]) for key in sorted(fetched)[:limit]}

    def orphans(self, parent: Rows, derived: Rows, revision: int, key: Sequence[Column]) -> list[Sequence[Any]]:
        """Return the keys of the enriched rows whose parent row is not in this revision."""
        live = " union all ".join(f"select _key {part}" for part in parent.parts(revision))
        gone = f"select _key from {quote(derived.current_table)} except select _key from ({live}) as live"
        listed = ", ".join(map(self._db.stored_name, key))
        rows = self._db.fetch(f"select {listed} from {quote(derived.current_table)} where _key in ({gone})")
        return [exact(key, row) for row in rows]

    def cached(self, enrichment: str, questions: Sequence[str], since: datetime) -> dict[str, Any]:
        is_recent = sa.and_(answers.c.at > since, answers.c.at <= self._db.now() + CLOCK_SKEW)
        wanted = (answers.c.enrichment == enrichment, answers.c.question.in_(questions), is_recent)
        rows = self._db.execute(sa.select(answers.c.question, answers.c.answer).where(*wanted))
        return {question: exact_json.decode(answer) for question, answer in rows}

    def remember(self, enrichment: str, by_question: Mapping[str, Any]) -> None:
        with self._db.transaction():
            for question, answer in by_question.items():
                text = exact_json.canonical(answer)
                self._put(answers, enrichment=enrichment, question=question, answer=text, at=self._db.now())

    def forget(self, enrichment: str, before: datetime) -> None:
        self._write(answers.delete().where(answers.c.enrichment == enrichment, answers.c.at <= before))


def exact(columns: Sequence[Column], values: Sequence[Any]) -> list[Any]:
    """Convert the values of decimal columns, which SQLite returns as text, to `Decimal`."""
    return [
        Decimal(value) if column.type == "decimal" and value is not None else value
        for column, value in zip(columns, values, strict=True)
    ]
