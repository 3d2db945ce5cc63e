"""Small files under `.ingest/` that a project's threads and processes share, and only their owner can read."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline

_POLL = 0.01


@contextmanager
def locked(path: Path, deadline: Deadline, doing: str) -> Iterator[BinaryIO]:
    """Open the file for reading and appending, under a lock that is released if the process dies."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(path, "a+b", buffering=0, opener=_for_owner) as file:
            while True:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    deadline.sleep(_POLL, doing)
            yield file
    except OSError as error:
        raise UpstreamError(f"{path.parent} cannot be used: {error.strerror}. Check its owner and the disk.") from None


def save(path: Path, content: bytes) -> None:
    """Replace the file atomically and durably. The caller must hold a lock."""
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with open(draft, "xb", opener=_for_owner) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
