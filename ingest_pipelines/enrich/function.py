"""Enriching by a project's function, over pandas batches."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from ingest_pipelines.deadline import Deadline
from ingest_pipelines.enrich.base import Failed
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.frames import as_frame, as_table
from ingest_pipelines.model import Record, Table
from ingest_pipelines.spec.fields import column_name
from ingest_pipelines.spec.functions import describe_failure, load_function
from ingest_pipelines.spec.source import Source


class FunctionEnricher:
    def __init__(self, source: Source, name: str) -> None:
        self._source, self._name = source, name
        self._function = load_function(source.folder, name, hide=source.secrets.hide)
        file = Path(getattr(getattr(self._function, "__code__", None), "co_filename", ""))
        self.version = hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else ""

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> list[Record | Failed]:
        """A batch that raises is halved until the rows that cause it are found, so they cost no others."""
        deadline.check()
        names = tuple(column_name(field.split(".")) for field in rows[0])
        try:
            returned = self._function(as_frame(Table(names, [tuple(row.values()) for row in rows])))
        except Exception as error:  # noqa: BLE001 - the rows are recorded as failed with it
            if len(rows) == 1:
                return [Failed(describe_failure(self._source.folder, error, self._source.secrets.hide))]
            half = len(rows) // 2
            return [*self.enrich(rows[:half], deadline), *self.enrich(rows[half:], deadline)]
        if isinstance(returned, pd.Series):
            returned = returned.to_frame(returned.name or "value")
        if (
            not isinstance(returned, pd.DataFrame)
            or len(returned) != len(rows)
            or set(returned.index) != {*range(len(rows))}
        ):
            raise DefinitionError(
                f"{self._name} should return a DataFrame with one row for each that it was given, under the same index."
            )
        ordered = returned.sort_index().reset_index(drop=True)
        return list(as_table(ordered.astype(object).where(ordered.notna(), None)).records())
