"""Temporary files whose failures are explained as our own, and never blamed on an upstream."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, Any

from ingest_pipelines.errors import TemporaryFileError


@contextmanager
def temporary_file() -> Iterator[IO[bytes]]:
    """Yield a file without a name. It raises `TemporaryFileError`, which no handler of `OSError` can mistake."""
    with explain_temporary_files():
        file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - closed below
    # Closing the raw file discards the buffer, whose flush would fail again on a full disk.
    with file, closing(_ExplainedFile(file.fileno(), "r+", closefd=False)) as raw:
        yield io.BufferedRandom(raw)


@contextmanager
def explain_temporary_files() -> Iterator[None]:
    """Explain an `OSError` of code that touches nothing but the temporary folder."""
    try:
        yield
    except OSError as error:
        folder = tempfile.tempdir or "the temporary folder"
        raise TemporaryFileError(
            f"A temporary file in {folder} could not be used: {error.strerror or error}. "
            "Free some space there, or set TMPDIR to a writable folder with more room. The next run tries again."
        ) from error


class _ExplainedFile(io.FileIO):
    def write(self, data: Any) -> int:
        with explain_temporary_files():
            return super().write(data)

    def readinto(self, buffer: Any) -> int | None:
        with explain_temporary_files():
            return super().readinto(buffer)

    def readall(self) -> bytes:
        with explain_temporary_files():
            return super().readall()
