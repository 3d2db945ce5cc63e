"""The process that iterates over one resource of a dlt source, with the state that the store has for it."""

import logging
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dlt.common import json
from dlt.common.configuration.container import Container
from dlt.common.pipeline import StateInjectableContext
from dlt.common.schema import Schema
from dlt.extract import DltResource, DltSource
from dlt.extract.exceptions import PipeException

from ingest_pipelines import error_codes
from ingest_pipelines.connectors.dlt.tokens import keep_rotated_tokens
from ingest_pipelines.connectors.programs import PAGE_SECONDS, PAGE_SIZE, http_watcher
from ingest_pipelines.connectors.python.worker import frames_of, rows_of, serve
from ingest_pipelines.domain import ColumnType, Mode, Page
from ingest_pipelines.errors import DefinitionError, suggest
from ingest_pipelines.runtime.project_modules import load_function
from ingest_pipelines.runtime.wire import Function, frame

_TYPES: dict[str, ColumnType] = {
    "text": "text",
    "bigint": "integer",
    "double": "float",
    "decimal": "decimal",
    "wei": "decimal",
    "bool": "boolean",
    "timestamp": "timestamp",
    "date": "date",
    "json": "json",
}
_NO_PAGING = "dlt was not sure how the API is paged, so it may have read only the first page. Declare its paginator."


@dataclass(frozen=True)
class _Call:
    arguments: Mapping[str, Any]
    resource: str | None
    state: str | None
    mode: Mode
    grants: Path


class _LogListener(logging.Handler):
    """Reports logged errors as signs of lost records, and notices when dlt had to guess the paging."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.assumptions: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:
            http_watcher.report(f"it logged an error: {record.getMessage()}")
        elif record.funcName == "detect_paginator":
            self.assumptions.add(_NO_PAGING)


def _messages(function: Function, task: str, options: Mapping[str, Any]) -> Iterator[bytes]:
    try:
        yield from frames_of(_pages(function, task, _Call(**options)), function, resumes=False)
    except GeneratorExit:
        raise
    except BaseException as raised:  # noqa: BLE001 - even sys.exit(0) is a failure, as records may be missing
        error = raised
        while isinstance(error, PipeException) and error.__cause__:
            error = error.__cause__
        if isinstance(error, DefinitionError):
            yield frame("undefined", (str(error), "function"))
        else:
            code = error_codes.of_exception(error, "function")
            yield frame("failure", (f"{function.name} failed: {function.describe(error)}.", code))


def _pages(function: Function, task: str, call: _Call) -> Iterator[Page]:
    keep_rotated_tokens(call.grants, function.secrets)
    state: Any = json.typed_loads(call.state) if call.state else {}
    with Container().injectable_context(StateInjectableContext(state=state)):
        source, resource = _select(function, call)
        columns = resource.compute_table_schema().get("columns", {})
        if task == "describe":
            key: Any = (resource._hints or {}).get(
                "primary_key"
            )  # the columns do not keep the order of the key's fields
            key = [key] if isinstance(key, str) else key or [n for n, c in columns.items() if c.get("primary_key")]
            yield Page([{"key": list(key)}], done=True)
            return
        listener = _LogListener()
        for logger in (logging.getLogger(), logging.getLogger("dlt")):
            logger.addHandler(listener)
        types = {name: _TYPES[kind] for name, column in columns.items() if (kind := column.get("data_type")) in _TYPES}
        flags = [name for name, column in columns.items() if column.get("hard_delete") and call.mode != "append"]
        usual = Page(types=types, listing=None if resource.incremental else "")
        yield from _paged(_records(source, resource), usual, flags, call.mode)
    # dlt starts a resource that replaces its table from no state, so none is kept for it.
    token = None if resource.write_disposition == "replace" else json.typed_dumps(state, sort_keys=True)
    yield replace(usual, done=True, token=token, assumptions=sorted(listener.assumptions))


def _select(function: Function, call: _Call) -> tuple[DltSource, DltResource]:
    """Return the source with only the wanted resource selected, and that resource."""
    found: Any = load_function(function.folder, function.name, function.secrets.hide, also=(DltSource,))
    if isinstance(found, DltSource) and call.arguments:
        raise DefinitionError(f"{function.name} is a source that takes no arguments. Remove dlt.arguments.")
    if call.arguments or not isinstance(found, DltSource | DltResource):
        found = found(**call.arguments)
    if isinstance(found, DltResource):
        found = DltSource(Schema("resource"), found.section or "resource", [found])
    if not isinstance(found, DltSource):
        raise DefinitionError(f"{function.name} gave no dlt source or resource. Read a plain function with python:.")
    selected = list(found.selected_resources)
    name = call.resource or (selected[0] if len(selected) == 1 else "")
    if name not in found.resources:
        problem = f"has no resource {name}" if name else "has several resources, so set dlt.resource"
        raise DefinitionError(f"{function.name} {problem}. {suggest(name, found.resources)}")
    found.resources.select(name)
    if found.resources[name].has_dynamic_table_name:
        raise _several_tables(name)
    return found, found.resources[name]


def _several_tables(name: str) -> DefinitionError:
    return DefinitionError(
        f"The dlt resource {name} sends its records to several tables, whose keys could collide in one source. "
        "Give each table a resource of its own."
    )


def _records(source: DltSource, resource: DltResource) -> Iterator[Any]:
    tables: set[str | None] = set()

    def require_one_table(items: Any, meta: Any = None) -> Any:
        name = getattr(meta, "table_name", None) or getattr(meta, "hints", {}).get("table_name")
        tables.update([name] if name else [])
        if len(tables) > 1:
            raise _several_tables(resource.name)
        return items

    resource.add_step(require_one_table)
    for item in source:
        if hasattr(item, "to_pylist"):  # an Arrow table or batch
            yield from item.to_pylist()
        elif hasattr(item, "itertuples"):
            yield from rows_of(item)
        else:
            yield item


def _paged(records: Iterator[Any], usual: Page, delete_flags: list[str], mode: Mode) -> Iterator[Page]:
    kept: list[Any] = []
    due = time.monotonic() + PAGE_SECONDS
    for record in records:
        if delete_flags and isinstance(record, dict) and any(record.get(flag) for flag in delete_flags):
            # Deletions are applied last within a page, so a deletion ends its page.
            deletions = [record] if mode == "merge" else []
            yield replace(usual, records=kept, deletions=deletions, skipped=int(not deletions))
            kept = []
            continue
        kept.append(record)
        if len(kept) >= PAGE_SIZE or time.monotonic() >= due:
            yield replace(usual, records=kept)
            kept, due = [], time.monotonic() + PAGE_SECONDS
    yield replace(usual, records=kept)


if __name__ == "__main__":
    serve(_messages)
