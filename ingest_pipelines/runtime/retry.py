"""Retry transient failures with exponential back-off."""

import random
from collections.abc import Callable
from datetime import timedelta
from typing import Protocol, TypeVar

from ingest_pipelines.runtime.deadline import Deadline

T = TypeVar("T")


class RetryPolicy(Protocol):
    @property
    def attempts(self) -> int: ...
    @property
    def first_wait(self) -> timedelta: ...
    @property
    def max_wait(self) -> timedelta: ...


class TransientError(Exception):
    """An attempt failed, and a retry may succeed. With `waits_itself`, the retry needs no back-off."""

    def __init__(self, problem: str, *, code: str = "unreadable", waits_itself: bool = False) -> None:
        super().__init__(problem)
        self.code, self.waits_itself = code, waits_itself


def backoff(failures: int, first: timedelta, longest: timedelta) -> timedelta:
    """Return the wait after this many consecutive failures. It doubles each time, up to `longest`."""
    return timedelta(seconds=min(first.total_seconds() * 2.0 ** min(failures - 1, 60), longest.total_seconds()))


def with_retries(attempt: Callable[[str], T], policy: RetryPolicy, deadline: Deadline) -> T:
    """Call `attempt` with the previous failure's text until it succeeds, or raise the last `TransientError`."""
    problem, longest = "", max(policy.max_wait, policy.first_wait)
    for failures in range(1, policy.attempts):
        try:
            return attempt(problem)
        except TransientError as error:
            problem = str(error)
            if not error.waits_itself:  # jitter keeps clients from retrying in step
                wait = backoff(failures, policy.first_wait, longest) * random.uniform(0.75, 1)
                deadline.sleep(wait.total_seconds(), doing=problem)
    return attempt(problem)
