"""What an enrichment asks of the store: the rows that it is behind on, and its cache of answers."""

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
    """Of the inputs that its enriched row was computed from, if it has one."""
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
        """In key order, the rows of a revision that were written since another or have no enriched row."""
        enriched = f"from {quote(derived.current_table)} as e where e._key = p._key"
        known = f"(select e.{quote(digest.name)} {enriched})" if digest else "null"
        listed = ", ".join(["p._key", known, *(f"p.{self._db.stored_name(column)}" for column in columns)])
        behind = f"p._key > {self._db.text(after_key)} and (p._rev > {written_after} or {known} is null)"
        found = [
            row
            for part in parent.parts(revision, alias="p")
            for row in self._db.fetch(f"select {listed} {part} and {behind} order by p._key limit {limit}")
        ]
        found = sorted({row[0]: row for row in found}.items())[:limit]
        return [Candidate(key, row[1], exact(columns, row[2:])) for key, row in found]

    def orphans(self, parent: Rows, derived: Rows, revision: int, key: Sequence[Column]) -> list[Sequence[Any]]:
        """The keys of the enriched rows whose row is not in this revision."""
        live = " union all ".join(f"select _key {part}" for part in parent.parts(revision))
        gone = f"select _key from {quote(derived.current_table)} except select _key from ({live}) as live"
        listed = ", ".join(map(self._db.stored_name, key))
        found = self._db.fetch(f"select {listed} from {quote(derived.current_table)} where _key in ({gone})")
        return [exact(key, row) for row in found]

    def cached(self, enrichment: str, questions: Sequence[str], since: datetime) -> dict[str, Any]:
        is_recent = sa.and_(answers.c.at > since, answers.c.at <= self._db.now() + CLOCK_SKEW)
        wanted = (answers.c.enrichment == enrichment, answers.c.question.in_(questions), is_recent)
        found = self._db.execute(sa.select(answers.c.question, answers.c.answer).where(*wanted))
        return {question: exact_json.decode(answer) for question, answer in found}

    def remember(self, enrichment: str, found: Mapping[str, Any]) -> None:
        with self._db.transaction():
            for question, answer in found.items():
                text = exact_json.canonical(answer)
                self._put(answers, enrichment=enrichment, question=question, answer=text, at=self._db.now())

    def forget(self, enrichment: str, before: datetime) -> None:
        self._write(answers.delete().where(answers.c.enrichment == enrichment, answers.c.at <= before))


def exact(columns: Sequence[Column], values: Sequence[Any]) -> list[Any]:
    """SQLite gives decimals as text."""
    return [
        Decimal(value) if column.type == "decimal" and value is not None else value
        for column, value in zip(columns, values, strict=True)
    ]
