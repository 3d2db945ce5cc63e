"""What the table formats share. Each table commits by itself, and there are no views."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

import pyarrow as pa

from ingest_pipelines.destinations.kinds.sql import KEYS, STANDING_FIELDS
from ingest_pipelines.domain import FreshnessStatus
from ingest_pipelines.domain.changeset import Batches, Changeset, arrow_schema
from ingest_pipelines.errors import DestinationError
from ingest_pipelines.spec.destination import FRESHNESS

OWNER, RECORD = "ingest-pipelines", "ingest-pipelines.record"
FILE_SIZE = 32 * 2**20
"""The target file size. A change rewrites each file that it touches in memory."""
MOST_SMALL_FILES = 16
STORED_STATE = "state_when_delivered"
"""A stored state cannot expire by itself as a view's does, so its column's name says when it was true."""
_FRESHNESS_FIELDS = tuple(
    replace(field, name=STORED_STATE) if field.name == "state" else field for field in STANDING_FIELDS
)


class LakeWriter(ABC):
    def __init__(self, keep_versions: int) -> None:
        self._keep_versions = keep_versions

    @abstractmethod
    def records(self, tables: Sequence[str]) -> Mapping[str, str | None]:
        """Return each table's record, and remember its version. A commit fails if the table has moved on since."""

    @abstractmethod
    def read_rows(self, table: str) -> Any:
        """Return a `pyarrow.RecordBatchReader` of the version that `records` has found."""

    @abstractmethod
    def commit(self, changeset: Changeset) -> None: ...

    @abstractmethod
    def expire(self, table: str, keep: int) -> None:
        """Delete the files that only versions before the last `keep` need. It may wait until several are due."""

    @abstractmethod
    def erase_history(self, table: str, record: str) -> str | None:
        """Delete the files and statistics of all earlier versions. Return a description of what had to stay."""

    def apply(self, changesets: Sequence[Changeset], freshness: Sequence[FreshnessStatus]) -> None:
        """Commit each table, in an order that leaves none looking fresher than it is if the process is killed."""
        existing = self.records([FRESHNESS])
        if existing.get(FRESHNESS, "") is None:
            raise DestinationError(f"it has a table {FRESHNESS} that no delivery created. Rename that table")
        held = self._read_freshness() if existing else {}
        if changesets:
            cautious = {new.name: _no_fresher(held[new.name], new) for new in freshness if new.name in held}
            # Some catalogs show a new table empty before its first commit.
            missing = [f"{changeset.table}__" for changeset in changesets if changeset.before is None]
            for name, standing in cautious.items():
                if standing.state != "none" and any(table.startswith(f"{name}__") for table in missing):
                    cautious[name] = replace(standing, state="retained")
            held = self._put_freshness(held, held | cautious)
        for changeset in changesets:
            self.commit(changeset)
        others = {name: standing.at(datetime.now(UTC)) for name, standing in held.items()}
        self._put_freshness(held, others | {standing.name: standing for standing in freshness})
        for table in (*(changeset.table for changeset in changesets), FRESHNESS):
            self.expire(table, self._keep_versions)

    def _read_freshness(self) -> dict[str, FreshnessStatus]:
        """Return the rows by source. A table that has an earlier release's columns is rewritten with today's."""
        table = self.read_rows(FRESHNESS).read_all()
        rows = table.rename_columns(["state" if name == STORED_STATE else name for name in table.column_names])
        held = {row["name"]: FreshnessStatus(**row) for row in rows.to_pylist()}
        if set(table.column_names) != {field.name for field in _FRESHNESS_FIELDS}:
            self._write_freshness(held, "create")
        return held

    def _put_freshness(
        self, held: dict[str, FreshnessStatus], wanted: dict[str, FreshnessStatus]
    ) -> dict[str, FreshnessStatus]:
        if wanted != held:
            self._write_freshness(wanted, "replace" if held else "create")
        return wanted

    def _write_freshness(self, standings: dict[str, FreshnessStatus], action: Literal["replace", "create"]) -> None:
        values = [vars(standing) | {STORED_STATE: standing.state} for standing in standings.values()]
        rows = pa.Table.from_pylist(values, arrow_schema(_FRESHNESS_FIELDS))
        deletes, inserts = Batches(0, arrow_schema(KEYS).empty_table().to_reader), Batches(len(rows), rows.to_reader)
        before = "" if action == "replace" else None
        self.commit(Changeset(FRESHNESS, action, _FRESHNESS_FIELDS, (), deletes, inserts, before, ""))

    def erase(self, tables: Sequence[str]) -> str | None:
        records = self.records(tables)
        left = [self.erase_history(table, record) for table, record in records.items() if record is not None]
        return "; ".join(filter(None, left)) or None


def _no_fresher(old: FreshnessStatus, new: FreshnessStatus) -> FreshnessStatus:
    """Return a standing that is true whether the table has the old revision or the new one."""
    is_older = old.data_as_of and new.data_as_of and new.data_as_of < old.data_as_of
    return replace(new, state="retained") if is_older else old
