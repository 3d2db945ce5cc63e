"""Parquet files for a warehouse's bulk load."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow.parquet as pq

from ingest_pipelines.domain.changeset import Batches

_BYTES_PER_FILE = 100 * 2**20


def parquet_files(rows: Batches, names: Sequence[str]) -> Iterator[Path]:
    """Yield temporary Parquet files of the rows. Each is deleted when the next is requested."""
    batches = (batch.rename_columns(names) for batch in rows.read())
    with TemporaryDirectory(prefix="ingest-") as folder:
        for number, first in enumerate(batches):
            with (
                (file := Path(folder, f"{number}.parquet")).open("wb") as sink,
                pq.ParquetWriter(sink, first.schema) as writer,
            ):
                for batch in chain([first], batches):
                    writer.write_batch(batch)
                    if sink.tell() >= _BYTES_PER_FILE:
                        break
            yield file
            file.unlink()
