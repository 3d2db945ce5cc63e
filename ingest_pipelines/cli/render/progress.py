"""Showing long work on stderr: one live line on a terminal, a plain line every ten seconds elsewhere."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Self

from ingest_pipelines.domain import Counts
from ingest_pipelines.domain.wording import counted
from ingest_pipelines.errors import IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.spec.times import EPOCH
from ingest_pipelines.store.state.sources import Sweep

Share = Callable[[str], float | None]
"""How much of a source's work is done, from 0 to 1, where that can be known."""

_LIVE_SECONDS, _PLAIN_SECONDS = 1.0, 10.0
_ERASE_LINE = "\r\x1b[K"


class Meter:
    """A progress meter. It draws from its own thread, so it keeps updating while an upstream is silent."""

    def __init__(
        self, name: str, share: Share = lambda name: None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.waits_for_rows = False
        self._share, self._clock = share, clock
        self._began = self._counted_at = clock()
        self._latest = (name, 0, self._began)
        """A source, its rows so far, and when work on it began."""
        self._first_shares: dict[str, tuple[float, float]] = {}
        self._live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._drawn = False
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._keep_showing, daemon=True)

    def __enter__(self) -> Self:
        for handler in logging.root.handlers:
            handler.addFilter(self._erase)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(5)
        self._erase()
        for handler in logging.root.handlers:
            handler.removeFilter(self._erase)

    def __call__(self, name: str, counts: Counts) -> None:
        self.count(name, counts.read)

    def count(self, name: str, rows: int) -> None:
        before, _, began = self._latest
        self._latest = (name, rows, began if name == before else self._counted_at)
        self._counted_at = self._clock()

    def line(self) -> str:
        (name, rows, began), now = self._latest, self._clock()
        elapsed = f"{_spell(now - self._began)} so far"
        if not rows:
            return f"{name}: no rows yet, {elapsed}"
        rate = rows / max(now - began, 0.001)
        left = self._seconds_left(name, now)
        estimate = "" if left is None else f", about {_spell(left)} left"
        return f"{name}: {counted(rows, 'row')}, {rate:,.{0 if rate >= 10 else 1}f}/s, {elapsed}{estimate}"

    def _seconds_left(self, name: str, now: float) -> float | None:
        """Estimate the time left from the pace since the first check, because a resumed sweep starts partway."""
        share = self._share(name)
        if share is None or share >= 1:
            return None
        first, then = self._first_shares.setdefault(name, (share, now))
        if share < first:  # it has started over
            self._first_shares[name] = (share, now)
        return (1 - share) * (now - then) / (share - first) if share > first else None

    def _keep_showing(self) -> None:
        with suppress(OSError):  # nobody reads stderr any more, which is no reason to disturb the work
            self._stop.wait(_LIVE_SECONDS if self._live else 0)
            while not self._stop.wait(_LIVE_SECONDS if self._live else _PLAIN_SECONDS):
                name, rows, _ = self._latest
                if name and (rows or not self.waits_for_rows):
                    self._draw(self.line())

    def _draw(self, line: str) -> None:
        if self._live:
            width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            self._drawn = True
            sys.stderr.write(_ERASE_LINE + line[: width - 1])  # a line that wraps cannot be erased
        else:
            sys.stderr.write(f"{line}\n")
        sys.stderr.flush()

    def _erase(self, _: logging.LogRecord | None = None) -> bool:
        """Erase the live line. This is also a logging filter, so that a warning starts on a clean line."""
        if self._drawn:
            self._drawn = False
            with suppress(OSError):
                sys.stderr.write(_ERASE_LINE)
                sys.stderr.flush()
        return True


class Steps(Meter):
    """A progress meter for work that says in words how far it is."""

    _text = "starting"

    def say(self, text: str) -> None:
        self._text = text

    def line(self) -> str:
        return f"{self._latest[0]}: {self._text}, {_spell(self._clock() - self._began)} so far"


def _spell(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def of_load(context: Context, name: str, kind: str) -> Meter:
    def share(member: str) -> float | None:
        try:
            source = context.catalog.source(member)
            with context.open_store() as store:
                if source.parent:
                    wanted = store.rows(source.parent).state().rows
                    return store.rows(member).state().rows / wanted if wanted else None
                sweeps = [sweep for sweep in store.sweeps.open(member).values() if sweep.kind == kind]
        except IngestError:  # the load meets the same fault, and reports it
            return None
        reads_all = kind == "reconcile" or source.settings.cursor is None
        return _share_of(sweeps[0], reads_all=reads_all) if len(sweeps) == 1 else None

    return Meter(name, share)


def _share_of(sweep: Sweep, *, reads_all: bool) -> float | None:
    """Estimate a sweep's progress from the table's previous row count, or else from the time span covered."""
    if reads_all and sweep.rows_before:
        return sweep.read / sweep.rows_before
    end = min(sweep.until or sweep.started_at, sweep.started_at)
    # The time left depends only on the pace and the end, so any early time will do for an unknown start.
    start = sweep.since if isinstance(sweep.since, datetime) else EPOCH
    return (sweep.reached - start) / (end - start) if sweep.reached and end > start else None
