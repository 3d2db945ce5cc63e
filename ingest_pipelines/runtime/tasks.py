"""The tasks for `UserCode.run` that need no library, so that their process starts quickly."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ingest_pipelines.runtime.wire import Function


def file_digest(function: Function) -> Iterator[str]:
    """Yield the digest of the file that defines the function, or an empty string if there is no such file."""
    file = Path(getattr(getattr(function.call, "__code__", None), "co_filename", ""))
    yield hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else ""


def call_on_each(function: Function, records: Sequence[bytes], quotes_errors: bool) -> Iterator[Any]:
    """Yield, for each pickled record, the function's result, None to skip it, or the reason that it failed."""
    call = function.call
    for record in records:
        try:
            shaped = call(pickle.loads(record))
        except Exception as error:  # noqa: BLE001 - the record becomes a dead letter with it
            yield function.describe(error, with_text=quotes_errors)
        else:
            is_fit = shaped is None or isinstance(shaped, dict)
            yield shaped if is_fit else f"{function.name} returned a {type(shaped).__name__}, not a dict or None"
