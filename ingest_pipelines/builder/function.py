"""A publication's Python function, as it is called in its own process."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

from ingest_pipelines.builder import values
from ingest_pipelines.builder.spool import settle
from ingest_pipelines.domain import Table, frames
from ingest_pipelines.errors import UserCodeError
from ingest_pipelines.runtime.wire import Function


def result_and_summary(function: Function, inputs: Mapping[str, Table]) -> Iterator[Any]:
    """Call the function, and yield its result and then its summary, each as columns and rows."""
    import pandas as pd

    name, call = function.name, function.call
    try:
        inspect.signature(call).bind(**inputs)
    except (TypeError, ValueError) as error:
        raise UserCodeError(f"{name} should take its sources by name ({', '.join(inputs)}): {error}.") from error
    returned = call(**{source: frames.as_frame(table) for source, table in inputs.items()})
    parts = returned if isinstance(returned, tuple) else (returned, {})
    if len(parts) != 2 or not isinstance(parts[0], pd.DataFrame) or not isinstance(parts[1], Mapping):
        found = ", ".join(type(part).__name__ for part in (returned if isinstance(returned, tuple) else [returned]))
        raise UserCodeError(f"{name} returned {found}, and should return a DataFrame, or a DataFrame and a dict.")
    summary = Table(tuple(map(str, parts[1])), [tuple(parts[1].values())])
    try:
        tables = settle([frames.as_table(parts[0])]).table(), settle([summary], "The summary figure").table()
    except values.UnfitError as error:
        raise UserCodeError(str(error)) from error
    yield from ((table.columns, table.rows) for table in tables)
