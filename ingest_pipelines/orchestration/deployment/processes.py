"""Child processes that end together, and that cannot outlive this one."""

import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Self

from ingest_pipelines.errors import IngestError
from ingest_pipelines.runtime.process_tuning import DEDICATED

_GRACE = 20.0
"""Seconds from SIGTERM to SIGKILL."""
_KEEPER = "trap '' TERM INT HUP; read line; kill -s KILL 0"
"""A shell script that kills its process group when its input closes, which happens even if this process is killed."""


class Children:
    """The child processes, in one process group. Their output goes to one rotated file."""

    def __init__(self, log: Path) -> None:
        self.log = log
        self._started: dict[str, subprocess.Popen[bytes]] = {}
        self._keeper = subprocess.Popen(["/bin/sh", "-c", _KEEPER], stdin=subprocess.PIPE, process_group=0)
        reading, self._output = os.pipe()
        self._copier = threading.Thread(target=self._copy, args=[reading], daemon=True)
        self._copier.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._keeper.pid, signal.SIGTERM)
        os.close(self._output)
        self._copier.join(_GRACE)  # the pipe ends when the last descendant has
        with suppress(ProcessLookupError):
            os.killpg(self._keeper.pid, signal.SIGKILL)
        self._keeper.communicate()
        for child in self._started.values():
            child.wait()

    def start(self, name: str, module: str, *arguments: str, folder: Path | None = None) -> None:
        # Avoid the project's folder by default: Dagster would copy `.env` into its environment, and miss edits.
        self._started[name] = subprocess.Popen(
            [sys.executable, "-m", module, *arguments],
            cwd=folder or self.log.parent,
            env=os.environ | {DEDICATED: "1"},
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._output,
            process_group=self._keeper.pid,
        )

    def require_running(self) -> None:
        for name, child in self._started.items():
            if child.poll() is not None:
                raise IngestError(
                    f"{name} ended with code {child.returncode}, so the rest was stopped. "
                    f"See why in {self.log}, then start again."
                )

    def _copy(self, reading: int) -> None:
        file = RotatingFileHandler(self.log, maxBytes=10 * 2**20, backupCount=2, encoding="utf-8")
        with os.fdopen(reading, errors="replace") as lines:
            for line in lines:
                file.handle(logging.makeLogRecord({"msg": line.rstrip()}))
        file.close()


@contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """Set by SIGINT and SIGTERM. Handling them also keeps children from inheriting a shell's order to ignore one."""
    stop = threading.Event()
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
