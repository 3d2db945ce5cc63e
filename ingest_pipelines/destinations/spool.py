"""Rows on their way to a destination. They wait in a file, so a slow one keeps no transaction open in the store."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import pyarrow as pa

from ingest_pipelines.domain.changeset import Batches, Field, arrow_schema
from ingest_pipelines.errors import StoreError
from ingest_pipelines.runtime.deadline import Deadline


@dataclass(frozen=True)
class Spooled:
    schema: Any
    extents: Sequence[tuple[int, int]] = ()
    """The offset and size of each batch."""
    count: int = 0

    @property
    def size(self) -> int:
        return sum(size for _, size in self.extents)


class Spool:
    def __init__(self, file: IO[bytes], folder: Path, deadline: Deadline) -> None:
        self._file, self._folder, self._deadline = file, folder, deadline

    def write(self, schema: Any, batches: Iterable[Any]) -> Spooled:
        extents, count = [], 0
        for batch in batches:
            self._deadline.check()
            with _explained(self._folder):
                extents.append((self._file.tell(), self._file.write(batch.serialize())))
                self._file.flush()
            count += batch.num_rows
        return Spooled(schema, extents, count)

    def read(self, rows: Spooled) -> Iterator[Any]:
        for offset, size in rows.extents:
            self._deadline.check()
            yield pa.ipc.read_record_batch(pa.py_buffer(os.pread(self._file.fileno(), size, offset)), rows.schema)

    def batches(self, rows: Spooled, fields: Sequence[Field]) -> Batches:
        """Return the rows as batches in the types of `fields`. A cast that would change a value fails."""
        schema = arrow_schema(fields)

        def read() -> Any:
            return pa.RecordBatchReader.from_batches(schema, (batch.cast(schema) for batch in self.read(rows)))

        return Batches(rows.count, read, rows.size)


@contextmanager
def spool_in(folder: Path, deadline: Deadline) -> Iterator[Spool]:
    """Open a spool in a folder. Its file has no name, so a killed delivery leaves nothing behind."""
    with _explained(folder):
        folder.mkdir(exist_ok=True)
        file = TemporaryFile(dir=folder)  # noqa: SIM115 - closed below
    try:
        yield Spool(file, folder, deadline)
    finally:
        file.raw.close()  # with nothing flushed, which on a full disk would fail again


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"The changes could not be set aside in {folder}: {error.strerror}. Check its permissions and disk space."
        ) from error
