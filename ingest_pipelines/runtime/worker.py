"""The worker process behind `UserCode`. It answers requests until its input closes."""

import os
import pickle
from collections.abc import Callable, Iterator
from typing import Any

from ingest_pipelines.errors import DefinitionError, UserCodeError
from ingest_pipelines.runtime.wire import Function, UnstorableError, frame


def main() -> None:
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as responses:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)  # send the function's output to stderr, since stdout carries the responses
        loaded = None
        while requests.peek(1):
            function, task, arguments = pickle.load(requests)
            loaded = loaded or function
            function.extend_import_path()
            responses.writelines(_frames(loaded, task, arguments))
            responses.flush()


def _frames(function: Function, task: Callable[..., Iterator[Any]], arguments: tuple[Any, ...]) -> Iterator[bytes]:
    try:
        yield from map(_item, task(function, *arguments))
    except DefinitionError as error:
        yield frame("undefined", str(error))
    except UserCodeError as error:
        yield frame("failure", str(error))
    except GeneratorExit:
        raise
    except BaseException as error:  # noqa: BLE001 - even sys.exit(0) is a failure, as its work is not done
        yield frame("failure", f"{function.name} failed: {function.describe(error)}.")
    else:
        yield frame("end")


def _item(value: Any) -> bytes:
    try:
        return frame("record", value)
    except UnstorableError as error:
        return frame("record", str(error))
    except RecursionError:
        return frame("record", "it is nested too deeply")


if __name__ == "__main__":
    main()
