"""The fault that is currently injected, and the keyboard controls that choose it."""

import os
import termios
import threading
import tty
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from ingest_pipelines.demo import faults
from ingest_pipelines.demo.faults import Fault

_LINES_KEPT = 30


class Controls:
    """The demo's state, which the API, its control page, the keyboard and the watcher share."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.fault = faults.HEALED
        self.links: dict[str, str] = {}
        self.story: deque[str] = deque(maxlen=_LINES_KEPT)
        self.say: Callable[[str], object] = lambda line: None
        self._clock = clock
        self.fault_began = clock()
        self._changed = threading.Condition()

    def choose(self, fault: Fault) -> None:
        with self._changed:
            if fault is not self.fault:
                self.fault_began, self.fault = self._clock(), fault
            self._changed.notify_all()
        self.tell(f"> {fault.name}: {fault.effect} Watch: {fault.watch}")

    def tell(self, news: str) -> None:
        self.story.append(line := f"{self._clock().astimezone():%H:%M:%S}  {news}")
        self.say(line)

    def shop_time(self) -> datetime:
        return self.fault_began if self.fault is faults.FROZEN else self._clock()

    def linger(self, seconds: float) -> None:
        """Wait this long, but only while the API is slow."""
        with self._changed:
            self._changed.wait_for(lambda: self.fault is not faults.SLOW, seconds)


@contextmanager
def keyboard(controls: Controls, descriptor: int) -> Iterator[None]:
    """Take single keys from a terminal, and lines from anything else."""
    if not os.isatty(descriptor):
        threading.Thread(target=_read_lines, args=(controls, descriptor), daemon=True).start()
        yield
    elif _in_foreground(descriptor):
        before = termios.tcgetattr(descriptor)
        tty.setcbreak(descriptor)
        try:
            threading.Thread(target=_read_keys, args=(controls, descriptor), daemon=True).start()
            yield
        finally:
            with suppress(termios.error):  # the terminal was closed
                termios.tcsetattr(descriptor, termios.TCSANOW, before)
    else:  # a job in the background is stopped if it touches the terminal
        yield


def _in_foreground(descriptor: int) -> bool:
    try:
        return os.tcgetpgrp(descriptor) == os.getpgrp()
    except OSError:  # it is not this process's controlling terminal, so job control does not apply
        return True


def _read_keys(controls: Controls, descriptor: int) -> None:
    with suppress(OSError):  # the control page still works
        while pressed := os.read(descriptor, 64):
            # Match the whole input, because keys such as Delete send a sequence that contains a digit.
            if fault := faults.named(pressed.decode(errors="replace")):
                controls.choose(fault)


def _read_lines(controls: Controls, descriptor: int) -> None:
    with suppress(OSError), open(descriptor, "rb", buffering=0, closefd=False) as lines:
        for word in filter(None, (line.decode(errors="replace").strip() for line in lines)):
            if fault := faults.named(word):
                controls.choose(fault)
            else:
                controls.say(f"{word[:40]!r} is not one of: {', '.join(choice.name for choice in faults.CHOICES)}.")
