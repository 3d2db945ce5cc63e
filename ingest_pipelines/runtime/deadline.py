"""A wall-clock limit that interrupts whatever is waiting under it."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Self

from ingest_pipelines.errors import DeadlineError


class Deadline:
    """Passes after `seconds` (never, if None), or as soon as any thread calls `cut`."""

    def __init__(self, seconds: float | None = None) -> None:
        self._ends = math.inf if seconds is None else time.monotonic() + seconds
        self._cut = threading.Event()
        self._interrupts: list[Callable[[], object]] = []
        self._guard = threading.Lock()

    @classmethod
    def after(cls, span: timedelta | None) -> Self:
        """Return a deadline that passes after `span`. Zero means no deadline, as it does in the settings."""
        return cls(span.total_seconds() if span else None)

    def remaining(self) -> float:
        """Seconds left: zero once passed, infinite without a limit."""
        return 0.0 if self._cut.is_set() else max(0.0, self._ends - time.monotonic())

    @property
    def passed(self) -> bool:
        return self.remaining() == 0

    def check(self, doing: str = "") -> None:
        if self.passed:
            raise DeadlineError(doing)

    def sleep(self, seconds: float, doing: str = "") -> None:
        """Wait, but raise `DeadlineError` the moment that the deadline passes."""
        left = self.remaining()
        if self._cut.wait(min(seconds, left)) or seconds >= left:
            raise DeadlineError(doing)

    def cut(self) -> None:
        with self._guard:
            self._cut.set()
            while self._interrupts:
                self._interrupts.pop()()

    @contextmanager
    def interrupting(self, interrupt: Callable[[], object]) -> Iterator[None]:
        """Call `interrupt`, from another thread, if the deadline passes inside the block.

        `interrupt` must be quick and must not raise: shut a socket down, or signal a child process.
        """
        with self._guard:
            self.check()
            self._interrupts.append(interrupt)
        timer = threading.Timer(min(self.remaining(), threading.TIMEOUT_MAX), self.cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            with self._guard:
                if interrupt in self._interrupts:
                    self._interrupts.remove(interrupt)
