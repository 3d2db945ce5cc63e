"""What Snowflake and BigQuery share: rows are staged first, DDL commits by itself, and columns can have policies."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ingest_pipelines.destinations.hashing import Obstacles, Rows
from ingest_pipelines.destinations.kinds.sql import KEYS, RECORDS, STANDINGS, SqlWriter
from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.domain.changeset import Batches, Changeset, Field
from ingest_pipelines.errors import DestinationError

UNKNOWN = ""
"""The record of a table that is ours, while it is being created or redefined."""


@dataclass(frozen=True)
class ExistingColumn:
    type: str
    """The type as `SqlWriter.type_of` spells it."""
    policy: str | None = None
    """The name of an access policy that applies to the column."""


@dataclass(frozen=True)
class Redefinition:
    """How a table's columns differ from those that a changeset needs. A column with a new type is in both lists."""

    obsolete: Sequence[str]
    missing: Sequence[Field]


@dataclass(frozen=True)
class TableWrite:
    """One table's part of a transaction."""

    table: str
    before: str | None
    """The record that the table must still have, if it has one."""
    record: str
    statements: Sequence[str] = ()
    rows: int | None = None
    """The number of rows that the statements must leave, if it is known."""


class WarehouseWriter(SqlWriter):
    @abstractmethod
    def stage(self, fields: Sequence[Field], rows: Batches) -> str:
        """Load rows into a table that is dropped later. Returns its name as SQL."""

    @abstractmethod
    def commit(self, writes: Sequence[TableWrite], statements: Sequence[str]) -> None:
        """Run the writes' statements and then `statements` in one transaction, unless `mismatches` finds any."""

    @abstractmethod
    def describe(self, table: str) -> Mapping[str, ExistingColumn]:
        """Return the columns of a table that exists."""

    @abstractmethod
    def must_redefine(self, changeset: Changeset, columns: Mapping[str, ExistingColumn], change: Redefinition) -> bool:
        """Return whether to call `redefine`. Raise `DestinationError` if it is needed but would remove a policy."""

    @abstractmethod
    def redefine(self, changeset: Changeset, change: Redefinition, staged: str) -> None:
        """Give a table the changeset's columns and the staged rows. No reader may see a column without its values."""

    def obstacles(self, table: str, fields: Sequence[Field]) -> Obstacles:
        columns = self.describe(table)
        missing = tuple(field for field in fields if field.name not in columns)
        return Obstacles(
            missing, tuple(field for field in fields if field not in missing and columns[field.name].policy)
        )

    @contextmanager
    def relation(self, rows: Rows, fields: Sequence[Field]) -> Iterator[str]:
        yield self.qualified(rows) if isinstance(rows, str) else self.stage(fields, rows)

    def transactions(self, writes: Sequence[TableWrite]) -> Sequence[Sequence[TableWrite]]:
        """Divide writes among as few transactions as the warehouse allows, and at least one."""
        return [writes]

    def mismatches(self, writes: Sequence[TableWrite]) -> str:
        """Return a query for the number of tables that no longer have the record that their write expects."""
        matches = [
            f"name = {self.literal(write.table)} and record = {self.literal(write.before)}"
            for write in writes
            if write.before is not None
        ]
        return (
            f"select {len(matches)} - count(*) from {self.qualified(RECORDS)} where {' or '.join(matches) or 'false'}"
        )

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        self.prepare()
        self.require_unchanged(changesets)
        plans = [self._plan(changeset) for changeset in changesets]
        writes, defined = [], []
        for changeset, (change, needs_definition) in zip(changesets, plans, strict=True):
            if needs_definition:
                defined.append((changeset, change, self.stage(changeset.fields, changeset.inserts)))
                writes.append(TableWrite(changeset.table, UNKNOWN, changeset.record))
            else:
                writes.append(self._write(changeset, change.missing))
        *earlier, last = self.transactions(writes)
        if defined or earlier:
            self._retain(freshness, [changeset for changeset, _, _ in defined])
        for changeset, change, staged in defined:
            if changeset.before is None:
                self.run(f"create table {self.qualified(changeset.table)} as select * from {staged}")
            else:
                self.redefine(changeset, change, staged)
        for group in earlier:
            self._commit_with_records(group)
        self._commit_with_records(last, freshness)

    def _plan(self, changeset: Changeset) -> tuple[Redefinition, bool]:
        """Return how a table's columns must change, and whether that takes more than adding some.

        It raises `DestinationError` if the change would expose protected values.
        """
        if changeset.before is None or (changeset.action != "create" and not changeset.renamed):
            return Redefinition((), changeset.added), changeset.before is None
        columns = self.describe(changeset.table)
        wanted = {field.name: self.type_of(field) for field in changeset.fields}
        obsolete = [name for name, column in columns.items() if column.type != wanted.get(name)]
        missing = [field for field in changeset.fields if field.name not in columns or field.name in obsolete]
        for old, new in changeset.renamed.items():
            if old in columns and (policy := columns[old].policy) and not (new in columns and columns[new].policy):
                raise DestinationError(
                    f"the values of {changeset.table}.{old} are protected by {policy}, and would move to the column "
                    f"{new}, which is not. Nothing was changed. Rename {old} to {new} there, or protect {new} too"
                )
        change = Redefinition(obsolete, missing)
        return change, self.must_redefine(changeset, columns, change)

    def policy_refusal(self, changeset: Changeset, change: Redefinition, policy: str) -> DestinationError:
        additions = f", add {self.definitions(change.missing)} with the policies they need" * bool(change.missing)
        return DestinationError(
            f"the columns of {changeset.table} must change, and that would remove {policy}. Nothing was changed. "
            f"Change the table yourself: drop {', '.join(change.obsolete)}{additions}"
        )

    def _write(self, changeset: Changeset, added: Sequence[Field]) -> TableWrite:
        """Add the new columns, which stay null until the transaction, and stage the rows."""
        self.add_columns(changeset.table, added)
        statements = []
        if changeset.action != "merge":
            statements.append(self.removal(changeset, ""))
        elif changeset.deletes.count:
            statements.append(self.removal(changeset, self.stage(KEYS, changeset.deletes)))
        if changeset.inserts.count:
            statements.append(self.insertion(changeset, self.stage(changeset.fields, changeset.inserts)))
        rows = changeset.rows if statements else None
        return TableWrite(changeset.table, changeset.before, changeset.record, statements, rows)

    def _retain(self, freshness: Sequence[FreshnessStatus], defined: Sequence[Changeset]) -> None:
        """Prepare for several commits: no source is current, and each table to be defined is known to be ours."""
        names = ", ".join(self.literal(standing.name) for standing in freshness) or "null"
        retain = (
            f"update {self.qualified(STANDINGS)} set state = 'retained' where state <> 'none' and name in ({names})"
        )
        for group in self.transactions(
            [TableWrite(changeset.table, changeset.before, UNKNOWN) for changeset in defined]
        ):
            self.commit(group, [*self.bookkeeping({write.table: write.record for write in group}, ()), retain])

    def _commit_with_records(self, writes: Sequence[TableWrite], freshness: Sequence[FreshnessStatus] = ()) -> None:
        self.commit(writes, list(self.bookkeeping({write.table: write.record for write in writes}, freshness)))

    def erase(self, tables: Sequence[str]) -> str:
        return "earlier versions, until the warehouse's periods of time travel and fail-safe have passed"
