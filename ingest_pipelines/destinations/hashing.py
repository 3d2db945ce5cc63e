"""Hashing rows, so that a delivered table can be compared with the store's rows.

The destination hashes both sides, each after it has converted the rows to its own types. So a conversion never looks
like a difference. A table's checksum is the sum of its rows' hashes, so rows can be added to it and subtracted from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol, runtime_checkable

import numpy as np
import pyarrow as pa

from ingest_pipelines.domain.changeset import KEY, Batches, Field, arrow_schema
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.destination import ReadsRows, Writer

HASHES = pa.schema([(KEY, pa.string()), ("hash", pa.int64())])
"""The schema of a batch of hashes. A row that has no key gets the empty one."""
MODULUS = 2**64
ROWS_PER_BATCH = 10_000

Rows = str | Batches
"""The name of a delivered table, or rows from the store."""


@dataclass(frozen=True)
class Obstacles:
    """The columns of a delivered table that cannot be compared."""

    missing: tuple[Field, ...] = ()
    protected: tuple[Field, ...] = ()
    """The columns that have an access policy, which may mask their values."""


@runtime_checkable
class HashesRows(Protocol):
    def obstacles(self, table: str, fields: Sequence[Field]) -> Obstacles: ...

    def checksum(self, rows: Rows, fields: Sequence[Field]) -> int:
        """Return the sum of the rows' hashes, modulo `MODULUS`."""

    def hashes(self, rows: Rows, fields: Sequence[Field]) -> Iterator[Any]:
        """Yield the key and the hash of each row, in batches that have the schema `HASHES`."""


def hasher_of(writer: Writer, deadline: Deadline) -> HashesRows | None:
    """Return what hashes this destination's rows, or None if it can neither hash nor read them."""
    if isinstance(writer, HashesRows):
        return writer
    return _LocalHasher(writer, deadline) if isinstance(writer, ReadsRows) else None


def in_batches(hashes: Iterable[Sequence[Any]]) -> Iterator[Any]:
    """Gather pairs of a key and a hash into batches."""
    remaining = iter(hashes)
    while pairs := list(islice(remaining, ROWS_PER_BATCH)):
        yield pa.record_batch([[pair[0] for pair in pairs], [int(pair[1]) for pair in pairs]], schema=HASHES)


def sum_of(batches: Iterable[Any]) -> int:
    return sum(int(batch["hash"].to_numpy().sum()) for batch in batches) % MODULUS


@dataclass(frozen=True)
class _LocalHasher:
    """Hashes in this process, for a destination that has no query engine."""

    writer: ReadsRows
    deadline: Deadline

    def obstacles(self, table: str, fields: Sequence[Field]) -> Obstacles:
        with self.writer.read_rows(table) as reader:
            return Obstacles(tuple(field for field in fields if field.name not in reader.schema.names))

    def checksum(self, rows: Rows, fields: Sequence[Field]) -> int:
        return sum_of(self.hashes(rows, fields))

    def hashes(self, rows: Rows, fields: Sequence[Field]) -> Iterator[Any]:
        from pandas.util import hash_array

        with self.writer.read_rows(rows) if isinstance(rows, str) else rows.read() as reader:
            for batch in reader:
                self.deadline.check()
                hashes = np.zeros(len(batch), np.uint64)
                for field in arrow_schema(fields):
                    column = batch[field.name]
                    values = hash_array(_hashable(column, field.type), categorize=False)
                    hashes = hash_array(hashes + np.where(column.is_null(), np.uint64(MODULUS // 3), values))
                keys = batch[KEY].cast(pa.string()).fill_null("")
                yield pa.record_batch([keys, hashes.view(np.int64)], schema=HASHES)


def _hashable(column: Any, kind: Any) -> Any:
    """Return a column as a NumPy array that is the same for the same values, however the destination encodes them."""
    try:
        column = column.cast(kind)
    except pa.ArrowInvalid:  # Someone has retyped the column, and it has values that we cannot have delivered.
        column = column.cast(kind := pa.string())
    if pa.types.is_decimal(kind) or pa.types.is_boolean(kind):
        column = column.cast(kind := pa.string())
    if kind in (pa.string(), pa.binary()):
        return column.cast(pa.binary()).fill_null(b"").to_numpy(zero_copy_only=False)
    return column.view(pa.int32() if kind == pa.date32() else pa.int64()).fill_null(0).to_numpy()
