"""The `verify` checks that look at a table's rows. They apply to any node that has a revisioned table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from ingest_pipelines.domain import CLOCK_SKEW, Record, Remark, Revision, Table, Verdict, exact_json
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import DeadlineError, QueryError
from ingest_pipelines.gates import screening
from ingest_pipelines.gates.protocol import CheckedTable
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.store import Store
from ingest_pipelines.store.backends.database import quote
from ingest_pipelines.store.data.schema import SNAPSHOT_AT

ROWS_SHOWN = 10
_ROWS_COMPARED = 1000


@dataclass(frozen=True)
class Failure:
    summary: str
    identity: Any
    """The value that an approval covers.

    The same offending rows stay approved, but a further row needs a new approval.
    """
    remark: Remark
    rows: Sequence[Record] = ()
    is_warning: bool = False
    remedy: str = ""
    """The next step, if correcting the rows would not help."""


class RowChecks:
    """The checks of one revision's rows. Each check is a query for the offending rows."""

    def __init__(self, store: Store, table: CheckedTable, revision: Revision, deadline: Deadline) -> None:
        self._store, self._checked, self._revision, self._deadline = store, table, revision, deadline
        schema = store.rows(table.name).state().schema.at(revision.number)
        self._schema = replace(schema, key=()) if table.has_valid_keys else schema
        self._table = quote(table.name)
        self._is_screened = screening.passes(store, table, self._schema, revision.number)

    def failures(self) -> Iterator[Failure]:
        rules = self._checked.rules
        key, required = ((), ()) if self._is_screened else (self._schema.key, rules.required)
        for setting in dict.fromkeys([*key, *required]):
            column = self._schema.find(setting)
            if column:
                yield from self._where(f"without {setting}", screening.is_missing(self._checked, setting, column))
            else:
                yield from self._of_rule(f"without {setting}")
        for settings in filter(None, (key, rules.unique)):
            yield from self._duplicates(settings)
        for setting, allowed in rules.dates.items():
            column, (first, last) = self._schema.find(setting), allowed.resolved(self._store.now())
            if column is None or column.type not in ("timestamp", "date", None):
                advice = f"Check its name, and declare it under columns in {self._checked.file}"
                yield from self._of_rule(f"in which {setting} is not a date or a timestamp. {advice}")
                continue
            outside = [f"{quote(column.name)} < '{first}'"] if first else []
            outside += [f"{quote(column.name)} >= '{last + timedelta(days=1)}'"] if last else []
            yield from self._where(f"with {setting} outside its declared range", " or ".join(outside) or "false")
        for name, rule in rules.assertions.items():
            for failure in self._offending(f"breaking the assertion {name}", rule.sql, self._deadline):
                yield replace(failure, is_warning=rule.severity == "warn")

    def future_dated(self) -> int:
        """Return the number of rows that are dated in the future."""
        setting = self._checked.record_time
        if self._is_screened or not (column := setting and self._schema.find(setting)) or column.type != "timestamp":
            return 0
        latest = (self._store.now() + CLOCK_SKEW).isoformat()
        ((count,),) = self._query(f"select count(*) from {self._table} where {quote(column.name)} > '{latest}'").rows
        return int(count)

    def _where(self, what: str, condition: str) -> Iterator[Failure]:
        return self._offending(what, f"select * from {self._table} where {condition} limit {_ROWS_COMPARED + 1}")

    def _of_rule(self, what: str) -> Iterator[Failure]:
        """Fail every row, because a rule names a column that is missing or has another type."""
        remedy = f"check the column's name and type in {self._checked.file}"
        return (replace(failure, remedy=remedy) for failure in self._where(what, "true"))

    def _duplicates(self, settings: Sequence[str]) -> Iterator[Failure]:
        what, columns = f"repeating a value of {', '.join(settings)}", [self._schema.find(name) for name in settings]
        if not all(columns):
            return self._of_rule(f"without {', '.join(settings)}")
        names = [quote(column.name) for column in columns if column]
        listed = ", ".join([*names, *([SNAPSHOT_AT] if self._schema.mode == "snapshot" else [])])
        present = " and ".join(f"{name} is not null" for name in names)
        grouped = f"from {self._table} where {present} group by {listed} having count(*) > 1"
        return self._offending(what, f"select {listed}, count(*) as times {grouped} limit {_ROWS_COMPARED + 1}")

    def _offending(self, what: str, sql: str, deadline: Deadline | None = None) -> Iterator[Failure]:
        name, changed_in = self._checked.name, self._revision.changed_in
        try:
            rows = self._query(sql, deadline).records()
        except (QueryError, DeadlineError) as error:
            cause = error if isinstance(error, QueryError) else "its query did not end before the deadline"
            yield Failure(
                f"{name} could not be checked for rows {what}: {cause}.",
                [what, sql, changed_in],
                Remark("unchecked", f"the search for rows {what}"),
                remedy=f"fix the query under verify in {self._checked.file}",
            )
            return
        if len(rows) > _ROWS_COMPARED:
            found = f"over {_ROWS_COMPARED:,} rows {what}"
            yield Failure(f"{name} has {found}.", [what, changed_in], Remark("rule", found), shown_rows(rows))
        elif rows:
            identity = sorted(exact_json.canonical({k: v for k, v in row.items() if v is not None}) for row in rows)
            found = f"{counted(len(rows), 'row')} {what}"
            yield Failure(f"{name} has {found}.", [what, identity], Remark("rule", found), shown_rows(rows))

    def _query(self, sql: str, deadline: Deadline | None = None) -> Table:
        readable = self._checked.readable
        tables = replace(readable, revisions={**readable.revisions, self._checked.name: self._revision.number})
        (result,) = self._store.database.query(self._store.queries.over(tables, sql, deadline))
        return result


def shown_rows(rows: Sequence[Record]) -> list[Record]:
    """Return the first rows as plain JSON values, with long texts cut."""

    def plain(value: Any) -> Any:
        text = exact_json.document(value).decode() if isinstance(value, list | dict) else exact_json.for_output(value)
        return text if text is None or isinstance(text, int | float) else str(text)[:200]

    return [{name: plain(value) for name, value in row.items()} for row in rows[:ROWS_SHOWN]]


def with_rows(text: str, verdict: Verdict | None) -> str:
    """Return a text followed by a verdict's offending rows, for a terminal. `forget` cannot find them in a log."""
    rows = verdict.evidence.get("rows", ()) if verdict else ()
    return "\n  ".join([text, *(exact_json.document(row).decode() for row in rows)])
