"""Limits the rate of requests to a host, with a log of request times that all processes share."""

import struct
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from ingest_pipelines.errors import RateLimitedError, ShareSpentError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.http import MOST_REQUESTS, Allowance
from ingest_pipelines.spec.source import fingerprint
from ingest_pipelines.transport.private_files import locked

_ENTRY = struct.Struct("d")
_KEPT = MOST_REQUESTS * _ENTRY.size
_BRIEF_WAIT = 5.0
"""A wait of up to this many seconds is normal pacing. A deadline during it is not reported as a rate limit."""


class RateLimiter:
    def __init__(self, state_folder: Path, host: str, rate: str, clock: Callable[[], float] = time.time) -> None:
        self._path = state_folder / "rates" / fingerprint(host)
        self._rate, self._allowance, self._clock = rate, Allowance.of(rate), clock

    def spend(self, shown: str, deadline: Deadline) -> None:
        """Wait until the rate allows another request, and record it. `shown` is the URL for messages."""
        problem = f"The quota for {shown} is spent: its rate is {self._rate}."
        while True:
            with locked(self._path, deadline, problem) as log:
                wait = self._book(log)
            if not wait:
                return
            if wait > max(deadline.remaining(), _BRIEF_WAIT):
                free = datetime.fromtimestamp(self._clock() + wait, UTC)
                raise RateLimitedError(f"{problem} Run again after {free:%Y-%m-%d %H:%M:%S} UTC.", free)
            deadline.sleep(wait, problem)

    def _book(self, log: BinaryIO) -> float:
        """Record a request and return zero, or return the seconds to wait if the rate does not allow one yet."""
        now, period = self._clock(), self._allowance.period.total_seconds()
        size = log.seek(0, 2)
        if torn := size % _ENTRY.size:
            size = log.truncate(size - torn)
        if size >= (span := self._allowance.requests * _ENTRY.size):
            log.seek(size - span)
            (oldest,) = _ENTRY.unpack(log.read(_ENTRY.size))
            if 0 <= now - oldest < period:  # an entry from the future was made by a wrong clock
                return float(period - (now - oldest))
        if size > 2 * _KEPT:
            log.seek(size - _KEPT)
            recent = log.read()
            log.truncate(0)
            log.write(recent)
        log.write(_ENTRY.pack(now))
        return 0.0


class HalfRateLimiter(RateLimiter):
    """Lets the scheduled reconciliations of a host use half of its rate between them, and leaves the rest to loads."""

    def __init__(self, state_folder: Path, host: str, rate: str, clock: Callable[[], float] = time.time) -> None:
        super().__init__(state_folder, f"{host} reconciliations", rate, clock)
        self._whole = RateLimiter(state_folder, host, rate, clock)
        requests, period = self._allowance.requests, self._allowance.period
        self._allowance = Allowance(requests // 2, period) if requests > 1 else Allowance(1, 2 * period)

    def spend(self, shown: str, deadline: Deadline) -> None:
        try:
            super().spend(shown, deadline)
        except RateLimitedError as spent:
            problem = f"The reconciliation has used its half of the rate {self._rate} for {shown}, and goes on later."
            raise ShareSpentError(problem, spent.not_before) from None
        self._whole.spend(shown, deadline)
