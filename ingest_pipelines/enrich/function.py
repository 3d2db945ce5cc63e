"""Enrich rows by calling a project's function on pandas batches."""

from collections.abc import Iterator, Sequence

from ingest_pipelines.domain import Record, Table
from ingest_pipelines.domain.frames import as_frame, as_table
from ingest_pipelines.enrich.base import Failed
from ingest_pipelines.errors import DefinitionError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.tasks import file_digest
from ingest_pipelines.runtime.user_code import UserCode
from ingest_pipelines.runtime.wire import Function
from ingest_pipelines.spec.fields import column_name


class FunctionEnricher:
    def __init__(self, code: UserCode) -> None:
        self._code = code
        (self.version,) = code.run(file_digest)

    def enrich(self, rows: Sequence[Record], deadline: Deadline) -> list[Record | Failed]:
        batch = Table(tuple(column_name(field.split(".")) for field in rows[0]), [tuple(row.values()) for row in rows])
        return [Failed(result) if isinstance(result, str) else result for result in self._code.run(_results, batch)]


def _results(function: Function, batch: Table) -> Iterator[Record | str]:
    """Yield each row's result. Bisect a batch that raises, so that only the rows which cause it fail."""
    import pandas as pd

    call, size = function.call, len(batch.rows)
    try:
        returned = call(as_frame(batch))
    except Exception as error:  # noqa: BLE001 - the rows are recorded as failed with it
        if size == 1:
            yield function.describe(error)
        else:
            for half in (batch.rows[: size // 2], batch.rows[size // 2 :]):
                yield from _results(function, Table(batch.columns, half))
        return
    if isinstance(returned, pd.Series):
        returned = returned.to_frame(returned.name or "value")
    if not isinstance(returned, pd.DataFrame) or len(returned) != size or set(returned.index) != {*range(size)}:
        raise DefinitionError(
            f"{function.name} should return a DataFrame with one row for each that it was given, under the same index."
        )
    ordered = returned.sort_index().reset_index(drop=True)
    yield from as_table(ordered.astype(object).where(ordered.notna(), None)).records()
