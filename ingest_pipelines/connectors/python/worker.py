"""The process that runs a source's function. It sends each record at once, in case the function then hangs."""

import asyncio
import inspect
import os
import pickle
import sys
from collections.abc import AsyncIterable, Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any, get_args

from ingest_pipelines import error_codes
from ingest_pipelines.domain import ColumnType, Page
from ingest_pipelines.errors import DefinitionError, IngestError
from ingest_pipelines.runtime.wire import Function, UnstorableError, frame


class _MisuseError(Exception):
    """The function broke the connector's contract. The message is shown after the function's name."""


def serve(messages: Callable[..., Iterator[bytes]]) -> None:
    """Call `messages` with the function and the arguments in the file that the command names, and send its frames."""
    with os.fdopen(os.dup(1), "wb") as channel:
        os.dup2(2, 1)  # keep everything that the function prints out of the message channel
        function, *arguments = pickle.loads(Path(sys.argv.pop()).read_bytes())
        function.extend_import_path()
        for message in messages(function, *arguments):
            channel.write(message)
            channel.flush()


def _messages(function: Function, declared: Mapping[str, Any], offered: Mapping[str, Any]) -> Iterator[bytes]:
    try:
        arguments = _arguments(function, declared, offered)
    except DefinitionError as error:
        yield frame("undefined", (str(error), "function"))
        return
    try:
        yield from frames_of(function.call(**arguments), function, resumes="resume" in arguments)
    except _MisuseError as error:
        yield frame("failure", (f"{function.name} {error}", "function"))
    except GeneratorExit:
        raise
    except BaseException as error:  # noqa: BLE001 - even sys.exit(0) is a failure, as records may be missing
        code = str(error.code) if isinstance(error, IngestError) else error_codes.of_exception(error, "function")
        yield frame("failure", (f"{function.name} failed: {function.describe(error)}.", code))


def _arguments(function: Function, declared: Mapping[str, Any], offered: Mapping[str, Any]) -> dict[str, Any]:
    """Build the call's arguments. An `offered` argument is passed only if the function has a parameter for it."""
    signature, arguments = inspect.signature(function.call), dict(declared)
    for name, value in offered.items():
        if parameter := signature.parameters.get(name):
            arguments[name] = parameter.default if value is None and parameter.default is not parameter.empty else value
    try:
        signature.bind(**arguments)
    except TypeError as error:
        raise DefinitionError(
            f"{function.name} cannot be called: {error}. It may take {', '.join(offered)}, "
            "and what python.arguments gives it."
        ) from None
    return arguments


def frames_of(result: Any, function: Function, *, resumes: bool) -> Iterator[bytes]:
    last, paged = frame("end"), False
    with closing(_items(result)) as items:
        for item in items:
            if type(item) is dict:
                yield _record(item, function)
            elif not isinstance(item, Page):
                many = isinstance(item, list) or _is_table(item)
                yield from (_record(record, function) for record in (rows_of(item) if many else [item]))
            elif item.done:
                last = _page(item, function, resumes)  # sent once the function has cleaned up, which may yet fail
                break
            else:
                paged = True
                yield _page(item, function, resumes)
        else:
            if paged:
                raise _MisuseError("stopped without saying that it reached the end. Give its last Page done=True.")
    yield last


def _items(result: Any) -> Generator[Any, None, None]:
    if inspect.iscoroutine(result) or isinstance(result, AsyncIterable):
        yield from _awaited(result)
    elif isinstance(result, Page) or _is_table(result):
        yield result
    elif isinstance(result, Iterable) and not isinstance(result, str | bytes | Mapping):
        yield from result
    else:
        returned = "nothing" if result is None else f"a {type(result).__name__}"
        raise _MisuseError(f"returned {returned}. It should yield records, or return a list of them.")


def _awaited(result: Any) -> Iterator[Any]:
    with asyncio.Runner() as runner:
        if inspect.iscoroutine(result):
            yield from _items(runner.run(result))
            return
        loop, end = runner.get_loop(), object()
        wanted: asyncio.Queue[asyncio.Future[Any]] = asyncio.Queue()

        async def drive() -> None:
            """Run the whole generator in one task, because timeouts and task groups are tied to their task."""
            items, item = aiter(result), None
            while item is not end:
                asker = await wanted.get()
                asker.set_result(item := await anext(items, end))

        driver = loop.create_task(drive())
        while True:
            wanted.put_nowait(answer := loop.create_future())
            loop.run_until_complete(asyncio.wait([answer, driver], return_when=asyncio.FIRST_COMPLETED))
            if driver.done():
                driver.result()
                return
            yield answer.result()


def _is_table(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.DataFrame)


def rows_of(records: Any) -> Iterable[Any]:
    if _is_table(records):
        table = records.reset_index() if {*records.index.names} - {None, *records.columns} else records
        if not table.columns.is_unique:
            raise _MisuseError("gave a DataFrame in which two columns have one name. Rename one.")
        records = table.astype(object).where(table.notna(), None).to_dict("records")
    if isinstance(records, str | bytes | Mapping) or not isinstance(records, Iterable):
        raise _MisuseError(f"gave a Page a {type(records).__name__} where it takes a list.")
    return records


def _record(record: Any, function: Function) -> bytes:
    try:
        return frame("record", record)
    except UnstorableError as error:
        return frame("reject", (function.secrets.hide(repr(record)), str(error)))
    except RecursionError:
        return frame("reject", (f"a {type(record).__name__}", "it is nested too deeply"))


def _page(page: Page, function: Function, resumes: bool) -> bytes:
    for name in ("resume", "token"):
        if not isinstance(getattr(page, name), str | None):
            raise _MisuseError(f"gave a Page a {name} that is not text. Use str() or json.dumps().")
    for name in ("as_of", "not_before"):
        if (moment := getattr(page, name)) is not None and not (isinstance(moment, datetime) and moment.tzinfo):
            raise _MisuseError(f"gave a Page an {name} that is not a datetime with a time zone.")
    if page.resume and not resumes:
        raise _MisuseError("gave a Page a resume token, but has no parameter named resume to take it back. Add one.")
    for kind in {*page.types.values()} - {*get_args(ColumnType)}:
        raise _MisuseError(f"gave a Page the type {kind!r}. Choose from: {', '.join(get_args(ColumnType))}.")
    texts = {name: list(map(function.secrets.hide, rows_of(getattr(page, name)))) for name in ("gaps", "assumptions")}
    lists = {name: list(rows_of(getattr(page, name))) for name in ("deletions", "rejects")}
    records = b"".join(_record(record, function) for record in rows_of(page.records))
    return frame("page", vars(page) | texts | lists | {"records": records, "place": function.secrets.hide(page.place)})


if __name__ == "__main__":
    serve(_messages)
