"""Call a project's functions in a separate process, under a deadline."""

import logging
import os
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from typing import Any, Self

from ingest_pipelines.errors import DeadlineError, DefinitionError, UserCodeError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.runtime.process import Child, Owner, Supervisor
from ingest_pipelines.runtime.redaction import Secrets
from ingest_pipelines.runtime.wire import Function, take_frames

Task = Callable[..., Iterator[Any]]
"""A generator of ours that runs in the function's process. Its first argument is the `Function`."""

# -P keeps the project's files from shadowing the standard library.
_WORKER = (sys.executable, "-P", "-u", "-m", "ingest_pipelines.runtime.worker")
_SECONDS_TO_EXIT = 1.0


class UserCode:
    """A worker process that starts on first use, and ends with the `with` block or the deadline.

    Any thread may call `run`. The calls are served one at a time.
    """

    def __init__(self, owner: Owner, name: str, secrets: Secrets, deadline: Deadline) -> None:
        self._owner, self._deadline = owner, deadline
        self._function = Function(owner.folder.resolve(), name, secrets)
        self._lock, self._resources = threading.Lock(), ExitStack()
        self._child: Child | None = None
        self._is_idle, self._is_closed = True, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        if self._child and not self._is_idle:
            self._child.kill()
        with self._lock, self._resources:
            if self._child and self._is_idle:
                self._child.close_input()
                with suppress(DeadlineError):
                    self._child.wait(_SECONDS_TO_EXIT)  # let the function flush its files

    def run(self, task: Task, *arguments: Any) -> list[Any]:
        """Return what the task yields. A value that no column can store is replaced by the reason, as text.

        Raises `DefinitionError` if the function cannot be loaded, and `UserCodeError` if it exits.
        """
        request = pickle.dumps((self._function, task, arguments))
        with self._lock:
            self._is_idle = False
            child = self._child or self._start()
            if self._is_closed:
                child.kill()
                self._resources.close()
                raise DeadlineError
            child.send(request)
            items, received = [], bytearray()
            for piece in child.output():
                received += piece
                for kind, content in take_frames(received):
                    if kind == "record":
                        items.append(content)
                        continue
                    self._is_idle = True
                    if kind == "end":
                        return items
                    raise (DefinitionError if kind == "undefined" else UserCodeError)(content)
            if child.wait(_SECONDS_TO_EXIT) is None:
                child.kill()
                child.wait()
            raise UserCodeError(f"{self._function.name} did not return: its process {child.ending}.")

    def _start(self) -> Child:
        supervisor = Supervisor(self._owner, self._function.secrets, self._deadline, logging.WARNING)
        self._resources.enter_context(supervisor)
        running = supervisor.run(_WORKER, os.environ, self._function.name, is_worker=True)
        self._child = self._resources.enter_context(running)
        return self._child
