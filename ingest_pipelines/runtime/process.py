"""Run child processes that never outlive their deadline or this process."""

import logging
import os
import selectors
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol, Self

from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.redaction import Secrets, inert
from ingest_pipelines.runtime.temporary import explain_temporary_files

log = logging.getLogger(__name__)

_TICK = 0.05
_LINGER = 1.0
"""Seconds to wait for a pipe that something else holds open after the program has ended."""
_LONGEST_LINE = 2**16
_WATCHDOG = (
    "trap '' TERM INT HUP; group=; while read line; do group=$line; done; "
    '[ -z "$group" ] || kill -s KILL -- "-$group"; rm -rf -- "$1"'
)
"""A watchdog script that kills the last process group it was sent and removes the temporary folder.

It acts when its input closes, which happens even if this process is killed.
"""


class Owner(Protocol):
    """The source or publication that a program runs for."""

    @property
    def name(self) -> str: ...
    @property
    def file(self) -> str: ...
    @property
    def folder(self) -> Path: ...


class Child:
    """A running program."""

    def __init__(self, process: subprocess.Popen[bytes], deadline: Deadline, waiting: str) -> None:
        self._process, self._deadline, self._waiting = process, deadline, waiting
        self.last_lines: deque[str] = deque(maxlen=20)
        """The last lines of the program's standard error, with secrets hidden."""

    def send(self, data: bytes) -> None:
        assert self._process.stdin is not None
        with suppress(BrokenPipeError):  # it has ended, which its output will show
            self._process.stdin.write(data)
            self._process.stdin.flush()

    def close_input(self) -> None:
        assert self._process.stdin is not None
        with suppress(BrokenPipeError):
            self._process.stdin.close()

    def output(self) -> Iterator[bytes]:
        """Yield standard output until it ends. While the program is silent, yield an empty chunk regularly."""
        assert self._process.stdout is not None
        pipe, heard = self._process.stdout.fileno(), time.monotonic()
        with selectors.DefaultSelector() as selector:
            selector.register(pipe, selectors.EVENT_READ)
            while True:
                ready = selector.select(_TICK)
                self._deadline.check(self._waiting)
                piece = os.read(pipe, 2**20) if ready else b""
                if ready and not piece:
                    return
                if piece or self._process.poll() is None:
                    heard = time.monotonic()
                elif time.monotonic() - heard > _LINGER:
                    return
                yield piece

    def wait(self, seconds: float | None = None) -> int | None:
        """Return the exit code, or None if the program is still running after `seconds`."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        self._deadline.check(self._waiting)
        return self._process.returncode

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses for a group that is already dead
            os.killpg(self._process.pid, signal.SIGKILL)

    @property
    def ending(self) -> str:
        code = self._process.returncode
        how = f"was ended by signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with code {code}"
        said = " | ".join(line[:300] for line in list(self.last_lines)[-3:])
        return f"{how}, after saying: {said.rstrip('.')}" if said else how


class Supervisor:
    """Runs programs one after another, and keeps a folder for them that only this user can read."""

    def __init__(self, owner: Owner, secrets: Secrets, deadline: Deadline, log_level: int) -> None:
        self._owner, self._secrets, self._deadline, self._log_level = owner, secrets, deadline, log_level

    def __enter__(self) -> Self:
        self._deadline.check()
        with explain_temporary_files():
            self._folder = Path(tempfile.mkdtemp(prefix="ingest-")).resolve()
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "keeper", self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._watchdog.communicate()

    def write(self, name: str, content: bytes) -> Path:
        file = self._folder / name
        with explain_temporary_files():
            file.touch(0o600)
            file.write_bytes(content)
        return file

    @contextmanager
    def run(
        self, command: Sequence[str | Path], environment: Mapping[str, str], label: str, *, is_worker: bool = False
    ) -> Iterator[Child]:
        """Start a program, and kill it and all its children when the block ends.

        A worker takes input and runs in the current folder. Any other program runs in the project's folder.
        """
        assert self._watchdog.stdin is not None
        try:
            process = subprocess.Popen(
                command,
                cwd=None if is_worker else self._owner.folder,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise UpstreamError(
                f"{label} could not be started: {error.strerror}. Install it, or give its path in {self._owner.file}, "
                "with each argument as an item of a list.",
                code="not_started",
            ) from None
        self._watchdog.stdin.write(b"%d\n" % process.pid)
        child = Child(process, self._deadline, f"It was waiting for {label}.")
        if not is_worker:
            child.close_input()
        listener = threading.Thread(target=self._listen, args=(process.stderr, child), daemon=True)
        listener.start()
        try:
            with self._deadline.interrupting(child.kill):
                yield child
        finally:
            child.kill()
            self._watchdog.stdin.write(b"\n")
            process.wait()
            child.close_input()
            assert process.stdout is not None
            process.stdout.close()
            listener.join(_LINGER)

    def _listen(self, errors: IO[bytes], child: Child) -> None:
        with errors:
            while start := errors.readline(_LONGEST_LINE):
                rest = start
                while rest and not rest.endswith(b"\n"):
                    rest = errors.readline(_LONGEST_LINE)
                if line := inert(self._secrets.hide(start.decode(errors="replace")).rstrip()[:2000]):
                    child.last_lines.append(line)
                    log.log(self._log_level, "%s: %s", self._owner.name, line)
