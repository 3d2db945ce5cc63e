"""The record that a destination keeps with each table. To a kind of destination it is opaque text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec

from ingest_pipelines.domain.changeset import KEY, Batches, Changeset, Field, arrow_schema
from ingest_pipelines.domain.ownership import Owner
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.store import Store
from ingest_pipelines.store.state.reconciliations import Baseline

KEYS = (Field(KEY, "text"),)


@dataclass(frozen=True)
class Record:
    """What a delivered table holds. Revisions in which no row changed share one record."""

    revision: int
    sealed_at: datetime | None
    """Another store, or a restored one, may use the same revision number, but not with this time."""
    stored: Mapping[str, str]
    """The type of each column in the store."""
    fields: tuple[Field, ...]
    rewritten_at: datetime | None = None
    """When an operator last changed rows in every revision. A table from before that is written whole."""
    owner: Owner | None = None
    """The store that may write the table. Records written by format 2 lack this and the fields below."""
    rows: int | None = None
    paths: Mapping[str, tuple[str, ...]] | None = None
    """The upstream field behind each column. A column can take over the name of another."""

    def encode(self) -> str:
        """Return the record as JSON. Dollar signs are escaped, since Snowflake's emulator reads them as variables."""
        return msgspec.json.encode(self).decode().replace("$", "\\u0024")

    def shape(self, hashed: Sequence[Field]) -> str:
        """Return a fingerprint of what a checksum of these columns depends on, besides the rows."""
        return fingerprint(msgspec.json.encode([self.stored, self.paths, hashed]).decode())

    def baseline(self, hashed: Sequence[Field], checksum: int) -> Baseline:
        return Baseline(self.revision, self.sealed_at, self.rewritten_at, self.shape(hashed), str(checksum))

    def is_known_to(self, store: Store, source: str) -> bool:
        """Return whether this store, or the one that it was copied from, sealed the record's revision."""
        return store.revisions.changed_at(source, self.revision) == self.sealed_at


@dataclass(frozen=True)
class HeldTable:
    """A table that a delivery created, as the destination now has it."""

    source: str
    text: str
    """The record as the destination returned it."""
    rows: int | None = None
    """The number of rows that the destination counted, if it was asked and can count."""

    @property
    def record(self) -> Record | None:
        """Return the decoded record, or None if the table's contents are unknown."""
        try:
            return msgspec.json.decode(self.text, type=Record)
        except msgspec.DecodeError:
            return None


def record_update(table: str, held: HeldTable, record: Record) -> Changeset:
    """Return a changeset that replaces a table's record and changes no row."""
    deletes, inserts = (Batches(0, arrow_schema(fields).empty_table().to_reader) for fields in (KEYS, record.fields))
    return Changeset(table, "merge", record.fields, (), deletes, inserts, held.text, record.encode())
