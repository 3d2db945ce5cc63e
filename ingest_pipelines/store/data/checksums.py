"""The checksums that an upstream had when its rows were read, and the matching tallies of the stored rows."""

from typing import Any, Literal

import sqlalchemy as sa

from ingest_pipelines.domain.checksums import KEY_MASK, Checksums, KeyRanges, Tally
from ingest_pipelines.store.backends.database import Database, quote
from ingest_pipelines.store.data.rows import Rows
from ingest_pipelines.store.data.schema import Column
from ingest_pipelines.store.data.sql_parts import ordinal
from ingest_pipelines.store.lifecycle import delete, keep, lifecycle
from ingest_pipelines.store.repository import Repository, Stored, table
from ingest_pipelines.store.state.nodes import NodeRef

Stage = Literal["pending", "confirmed"]
"""Checksums are taken before the rows are read, and are confirmed once those rows are stored."""

checksums = table(
    "checksums",
    sa.Column("source", NodeRef, primary_key=True),
    sa.Column("stage", sa.Text, primary_key=True),
    sa.Column("checksums", Stored(Checksums), nullable=False),
)
lifecycle(checksums, drop=delete, reset=delete, rewind=delete, erase=delete, prune=keep)


class StoredChecksums(Repository):
    def __init__(self, database: Database, rows: Rows) -> None:
        super().__init__(database)
        self._rows = rows

    def get(self, stage: Stage) -> Checksums | None:
        query = sa.select(checksums.c.checksums).filter_by(source=self._rows.name, stage=stage)
        found: Checksums | None = self._db.execute(query).scalar()
        return found

    def put(self, stage: Stage, value: Checksums | None) -> None:
        if value:
            self._put(checksums, source=self._rows.name, stage=stage, checksums=value)
        else:
            self._write(checksums.delete().filter_by(source=self._rows.name, stage=stage))

    def confirm(self) -> None:
        self.put("confirmed", self.get("pending"))
        self.put("pending", None)

    def tallies(self, shift: int | None) -> dict[int, Tally] | None:
        """Count the stored rows by bucket. Return None if the upstream's integer key is stored as another type."""
        key = _integer_key(self._db, self._rows)
        if shift is not None and key is None:
            return None
        bucket, total = ("0", "0") if shift is None else (f"{key} >> {shift}", f"sum({key} & {KEY_MASK})")
        query = f"select {bucket}, count(*), {total} from {quote(self._rows.current_table)} as r group by 1"
        return {bucket: Tally(rows, int(key_sum)) for bucket, rows, key_sum in self._db.fetch(query)}

    def highest_outside(self, cursor: Column, ranges: KeyRanges) -> Any:
        """Return the highest cursor value among the rows whose key is in none of these ranges."""
        value, outside = ordinal(self._db.stored(cursor), "r"), f"not {in_ranges(self._db, self._rows, ranges)}"
        return self._db.fetch(f"select max({value}) from {quote(self._rows.current_table)} as r where {outside}")[0][0]


def in_ranges(database: Database, rows: Rows, ranges: KeyRanges | None) -> str:
    """Return SQL for whether the key of the row `r` is in one of these ranges. None stands for all keys."""
    if not ranges:
        return "true" if ranges is None else "false"
    key = _integer_key(database, rows)
    return f"({' or '.join(f'{key} between {low} and {high}' for low, high in ranges)})" if key else "false"


def _integer_key(database: Database, rows: Rows) -> str | None:
    schema = rows.state().schema
    column = schema.find(schema.key[0])
    return f"r.{database.stored_name(column)}" if column and column.type == "integer" else None
